#include "st-typing.h"

#include <string.h>

StTextChange
st_text_change_find (const char *before, const char *after)
{
  const char *before_end = before + strlen (before);
  const char *after_end = after + strlen (after);
  int start = 0;

  while (*before != '\0' && g_utf8_get_char (before) == g_utf8_get_char (after))
    {
      before = g_utf8_next_char (before);
      after = g_utf8_next_char (after);
      start++;
    }
  while (before_end > before && after_end > after
         && g_utf8_get_char (g_utf8_prev_char (before_end)) == g_utf8_get_char (g_utf8_prev_char (after_end)))
    {
      before_end = g_utf8_prev_char (before_end);
      after_end = g_utf8_prev_char (after_end);
    }

  return (StTextChange){
    .start = start,
    .n_removed = (int) g_utf8_strlen (before, before_end - before),
    .n_inserted = (int) g_utf8_strlen (after, after_end - after),
    .inserted = after,
    .inserted_bytes = (int) (after_end - after),
  };
}

void
st_typing_clear (StTyping *self)
{
  g_clear_pointer (&self->text, g_free);
}

const char *
st_typing_get_text (const StTyping *self)
{
  return self->text != NULL ? self->text : "";
}

void
st_typing_reset (StTyping *self, const char *text)
{
  g_free (self->text);
  self->text = g_strdup (text);
  self->running = FALSE;
}

/* Among equal letters a change is found at the last of them, wherever the caret was. */
static gboolean
is_at_caret (const StTyping *self, const StTextChange *change)
{
  int place = change->start + change->n_removed;
  const char *text = st_typing_get_text (self);
  gunichar letter;

  if (place < self->caret || change->n_removed + change->n_inserted != 1)
    return place == self->caret;

  letter = g_utf8_get_char (change->n_inserted > 0 ? change->inserted
                                                   : g_utf8_offset_to_pointer (text, change->start));
  text = g_utf8_offset_to_pointer (text, self->caret);
  for (int i = self->caret; i < place; i++, text = g_utf8_next_char (text))
    if (g_utf8_get_char (text) != letter)
      return FALSE;
  return TRUE;
}

gboolean
st_typing_advance (StTyping *self, const char *text)
{
  StTextChange change = st_text_change_find (st_typing_get_text (self), text);
  gboolean continues =
      self->running && change.n_removed <= 1 && change.n_inserted <= 1 && is_at_caret (self, &change);

  self->caret =
      continues ? self->caret + change.n_inserted - change.n_removed : change.start + change.n_inserted;
  st_typing_reset (self, text);
  self->running = change.n_inserted == 0 || (change.n_inserted == 1 && change.inserted[0] != '\n');
  return !continues;
}
