/* Each time that GLib 2.74 outgrows its table of quarks, it leaks the old one on purpose. It is built without
 * frame pointers, so no suppression can name that place, and the tables are known by their sizes instead. */
#include <glib.h>

#define TABLE_STEP (2048 * sizeof (char *))
#define MAX_STEPS 16

/* LeakSanitizer's own. The first is NULL without it, and then nothing calls the second. */
void __lsan_ignore_object (const void *block) __attribute__ ((weak));
void __sanitizer_malloc_hook (const void *block, size_t size);

void
__sanitizer_malloc_hook (const void *block, size_t size)
{
  if (__lsan_ignore_object != NULL && size > 0 && size % TABLE_STEP == 0 && size <= MAX_STEPS * TABLE_STEP)
    __lsan_ignore_object (block);
}
