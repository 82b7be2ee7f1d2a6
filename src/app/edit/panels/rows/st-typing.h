/* Follows the text of a field, to tell where it changed and where one undo step should end. */
#pragma once

#include <glib.h>

/* The smallest stretch in which two texts differ, counted in characters. */
typedef struct
{
  int start;
  int n_removed;
  int n_inserted;
  const char *inserted; /* points into the later text */
  int inserted_bytes;
} StTextChange;

StTextChange st_text_change_find (const char *before, const char *after);

/* Starts zeroed. */
typedef struct
{
  char *text;
  gboolean running;
  int caret; /* where typing would go on */
} StTyping;

void st_typing_clear (StTyping *self);
const char *st_typing_get_text (const StTyping *self);

/* Notes a text that the user did not type. */
void st_typing_reset (StTyping *self, const char *text);

/* Notes that the user changed the text, and returns whether that begins an undo step. A step lasts while they
 * type and correct at one place, to the end of a paragraph; a paste or a cut begins another. */
gboolean st_typing_advance (StTyping *self, const char *text);
