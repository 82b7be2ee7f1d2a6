#include "st-search.h"

#include <string.h>

char *
st_search_fold (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *decomposed = g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
  GString *words = g_string_new (NULL);
  gboolean in_word = FALSE;

  for (const char *at = decomposed; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);

      if (g_unichar_ismark (letter))
        continue;
      if (g_unichar_isalnum (letter) && !in_word)
        g_string_append_c (words, ' ');
      in_word = g_unichar_isalnum (letter);
      if (in_word)
        {
          /* Letters such as ł and ø have no accent to take off, but a plain spelling. */
          g_autofree char *alone = g_strndup (at, g_utf8_next_char (at) - at);
          g_autofree char *plain = g_str_to_ascii (alone, "C");

          g_string_append (words, g_unichar_get_script (letter) == G_UNICODE_SCRIPT_LATIN && *plain != '?'
                                      ? plain
                                      : alone);
        }
    }
  return g_string_free (words, FALSE);
}

StMatch
st_search_match (const char *query, const char *text)
{
  StMatch match = ST_MATCH_START;

  while (*query != '\0')
    {
      gsize length = 1 + strcspn (query + 1, " ");
      g_autofree char *word = g_strndup (query, length);

      if (strstr (text, word + 1) == NULL)
        return ST_MATCH_NONE;
      if (strstr (text, word) == NULL)
        match = ST_MATCH_INSIDE;
      query += length;
    }
  return match;
}
