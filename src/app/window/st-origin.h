/* The file that an open scenario came from. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  GFile *file; /* NULL for a scenario that has none */

  /* The state of the file when it was last read or written. It is NULL for a file that Save must leave alone,
   * such as a .m44 file or a bundled scenario. */
  char *version;
} StOrigin;

void st_origin_set (StOrigin *self, GFile *file, const char *version);
void st_origin_clear (StOrigin *self);

/* Returns a text that changes whenever @file does; "" if there is no telling. It blocks. */
char *st_file_query_version (GFile *file, GCancellable *cancellable);

/* Whether @file is compiled into the program. */
gboolean st_file_is_bundled (GFile *file);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StOrigin, st_origin_clear)
