#include "st-sentences.h"

#include <string.h>

#include "st-types.h"

/* What follows so many sentences is left in one piece, so that no text can stall the checks. */
#define MAX_SENTENCES 400

static gboolean
follows_abbreviation (const char *start, const char *stop)
{
  static const char *const abbreviations[] = { "st", "ste", "mt",  "ft",  "pt",  "p",  "pp", "cf",
                                               "vs", "lt",  "col", "gen", "sgt", "mr", NULL };
  const char *word = stop;
  char letters[4] = "";

  while (word > start && g_ascii_isalpha (word[-1]))
    word--;
  if (stop - word >= (gssize) sizeof letters || (word > start && (guchar) word[-1] >= 0x80))
    return FALSE;
  memcpy (letters, word, stop - word);
  /* The last letter of "U.S." or "e.g." */
  return st_find_word (abbreviations, letters) >= 0 || (stop - word == 1 && word > start && word[-1] == '.');
}

static gunichar
peek_past_spaces (const char *text)
{
  return g_utf8_get_char (text + strspn (text, " \t\r"));
}

static gboolean
ends_sentence (const char *start, const char *at, guint depth)
{
  gunichar next = peek_past_spaces (at + 1);

  /* A line that was wrapped by hand goes on in lower case. */
  if (*at == '\n')
    return !g_unichar_islower (next);
  if ((*at != '.' && *at != '!') || depth > 0)
    return FALSE;
  if (next == '\n' || next == '\0')
    return TRUE;
  if (!g_ascii_isspace (at[1]))
    return g_unichar_isupper (next) && at > start && g_ascii_islower (at[-1])
           && !follows_abbreviation (start, at);
  return !g_unichar_islower (next) && next != '-' && !follows_abbreviation (start, at);
}

static void
add_sentence (GPtrArray *sentences, const char *start, const char *end)
{
  GString *text = g_string_sized_new (end - start);
  gboolean has_word = FALSE;

  for (const char *at = start; at < end; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      gboolean is_bullet = c == '-' || c == '*' || c == 0x2022 || c == 0x2013;

      has_word = has_word || g_unichar_isalnum (c);
      if (!g_unichar_isspace (c) && (text->len > 0 || !is_bullet))
        g_string_append_unichar (text, c);
      else if (text->len > 0 && text->str[text->len - 1] != ' ')
        g_string_append_c (text, ' ');
    }
  if (has_word)
    g_ptr_array_add (sentences, g_strchomp (g_string_free (text, FALSE)));
  else
    g_string_free (text, TRUE);
}

GPtrArray *
st_split_sentences (const char *text)
{
  GPtrArray *sentences = g_ptr_array_new_with_free_func (g_free);
  const char *start = text;
  guint depth = 0;

  if (text == NULL)
    return sentences;
  for (const char *at = text; *at != '\0' && sentences->len < MAX_SENTENCES; at++)
    if (*at == '(')
      depth++;
    else if (*at == ')')
      depth -= depth > 0;
    else if (strchr (".!\n", *at) != NULL && ends_sentence (start, at, depth))
      {
        add_sentence (sentences, start, at + 1);
        start = at + 1;
        depth = 0;
      }
  add_sentence (sentences, start, start + strlen (start));
  return sentences;
}

static void
append_word (GString *folded, const char *word)
{
  /* "Un" and "une" are articles more often than numbers. */
  static const char *const english[] = { "zero",  "one",   "two",  "three", "four",   "five",   "six",
                                         "seven", "eight", "nine", "ten",   "eleven", "twelve", NULL };
  static const char *const french[] = { "0",    "1",    "deux", "trois", "quatre", "cinq",  "six",
                                        "sept", "huit", "neuf", "dix",   "onze",   "douze", NULL };
  int number = MAX (st_find_word (english, word), st_find_word (french, word));

  if (folded->len > 0 && strchr (",;:", *word) == NULL)
    g_string_append_c (folded, ' ');
  if (number >= 0)
    g_string_append_printf (folded, "%d", number);
  else
    g_string_append (folded, word);
}

/* Returns how many of @words, which follow a bracket, make up a reference; 0 if they are something else. */
static guint
append_reference (GString *folded, char **words)
{
  static const char *const topics[] = { "actions",  "action",  "nations", "nation", "troops", "troupes",
                                        "terrains", "terrain", "swas",    "swa",    NULL };
  static const char *const pointers[] = { "see", "p", "page", "refer", "voir", "cf", NULL };
  int topic = words[0] != NULL ? st_find_word (topics, words[0]) : -1;
  guint length = 0;

  if (topic >= 0 && words[1] != NULL && g_ascii_isdigit (*words[1]))
    g_string_append_printf (folded, " @%s %s", topics[topic - topic % 2], words[1]);
  else if (words[0] == NULL || st_find_word (pointers, words[0]) < 0)
    return 0;
  while (words[length] != NULL && *words[length] != ')')
    length++;
  return length;
}

char *
st_fold_sentence (const char *text)
{
  g_autofree char *decomposed = g_utf8_normalize (text, -1, G_NORMALIZE_NFKD);
  g_autoptr (GString) plain = g_string_new (NULL);
  GString *folded = g_string_new (NULL);
  g_auto (GStrv) words = NULL;

  for (const char *at = decomposed; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    if (g_ascii_isalnum (*at))
      g_string_append_c (plain, g_ascii_tolower (*at));
    else if (strchr (",;:()", *at) != NULL)
      g_string_append_printf (plain, " %c ", *at);
    else if (!g_unichar_ismark (g_utf8_get_char (at)))
      g_string_append_c (plain, ' ');

  words = st_split_words (plain->str);
  for (guint i = 0; words[i] != NULL; i++)
    if (*words[i] == '(')
      i += append_reference (folded, words + i + 1);
    else if (*words[i] != ')')
      append_word (folded, words[i]);
  return g_string_free (folded, FALSE);
}
