/* A badge that an author makes from a few letters and a colour. It has no record and no effect: all of it is
 * in its id, "letters:#rrggbb:TEXT", which stands wherever the id of a badge may. */
#pragma once

#include <glib.h>

/* Of any script. A letter with its accents or vowel signs counts as one. */
#define ST_MAX_BADGE_LETTERS 3

typedef struct
{
  guint32 color; /* 0xRRGGBB */
  char text[64];
} StLetterBadge;

/* Returns the interned id of the badge, with @text trimmed and composed. Returns NULL if @text is blank, has
 * too many letters, or has one that cannot be printed. */
const char *st_letter_badge_id (guint32 color, const char *text);

/* Returns whether @id is that of such a badge. Both @id and @badge may be NULL. */
gboolean st_letter_badge_parse (const char *id, StLetterBadge *badge);
