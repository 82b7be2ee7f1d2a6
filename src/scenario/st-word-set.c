#include "st-word-set.h"

const char *
st_filter_word (StSort sort, const char *id)
{
  g_autofree char *word = NULL;

  if (sort == ST_SORT_UNIT)
    return g_intern_string (id);
  word = g_strconcat (sort == ST_SORT_BADGE ? "badge:" : "nation:", id, NULL);
  return g_intern_string (word);
}

const char *
st_word_set_with (const char *text, const char *word, gboolean wanted)
{
  g_auto (GStrv) words = st_split_words (text != NULL ? text : "");
  g_autoptr (GString) kept = g_string_new (NULL);

  for (guint i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp (words[i], word) != 0)
      g_string_append_printf (kept, "%s ", words[i]);
  g_string_append (kept, wanted ? word : "");
  return kept->len > 0 ? g_intern_string (g_strchomp (kept->str)) : NULL;
}

gboolean
st_word_set_has (const char *text, const char *word)
{
  g_auto (GStrv) words = st_split_words (text != NULL ? text : "");

  return st_find_word ((const char *const *) words, word) >= 0;
}
