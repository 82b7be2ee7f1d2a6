#include "st-date-text.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <string.h>

#include "st-search.h"

#define N_PARTS 3

typedef struct
{
  guint n_numbers;
  int numbers[N_PARTS];
  int month; /* if it was given by name, else 0 */
} Parts;

static gboolean
names_month (const char *word, int month)
{
  static const char *const english[] = {
    "january", "february", "march",     "april",   "may",      "june",
    "july",    "august",   "september", "october", "november", "december"
  };
  g_autoptr (GDateTime) day = g_date_time_new_utc (1944, month, 1, 0, 0, 0);
  g_autofree char *local = g_date_time_format (day, "%B %OB");
  g_autofree char *names = g_strjoin (" ", english[month - 1], local, NULL);
  g_autofree char *folded = st_search_fold (names);
  g_autofree char *query = st_search_fold (word);

  return st_search_match (query, folded) == ST_MATCH_START;
}

/* Returns the one month whose name begins with @word, or 0. */
static int
find_month (const char *word)
{
  int found = 0;

  for (int month = G_DATE_JANUARY; month <= G_DATE_DECEMBER; month++)
    if (names_month (word, month))
      {
        if (found != 0)
          return 0;
        found = month;
      }
  return found;
}

/* Words that name no month, such as "th", "of" and "Tuesday", are passed over. */
static gboolean
add_part (Parts *parts, const char *word)
{
  if (g_ascii_isdigit (*word))
    {
      if (parts->n_numbers == N_PARTS || strlen (word) > 4)
        return FALSE;
      parts->numbers[parts->n_numbers++] = (int) g_ascii_strtoll (word, NULL, 10);
      return TRUE;
    }
  if (g_utf8_strlen (word, -1) <= 2 || find_month (word) == 0)
    return TRUE;
  if (parts->month != 0)
    return FALSE;
  parts->month = find_month (word);
  return TRUE;
}

static gboolean
split (const char *text, Parts *parts)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("[0-9]+|[\\p{L}\\p{M}]+", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, G_REGEX_MATCH_DEFAULT, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *word = g_match_info_fetch (match, 0);

      if (!add_part (parts, word))
        return FALSE;
    }
  return parts->n_numbers == (parts->month != 0 ? N_PARTS - 1 : N_PARTS);
}

static gboolean
is_month_first (const char *text, const int *numbers)
{
  if (numbers[0] > G_DATE_DECEMBER || numbers[1] > G_DATE_DECEMBER)
    return numbers[1] > G_DATE_DECEMBER;
  return strchr (text, '.') == NULL && g_str_has_prefix (nl_langinfo (D_FMT), "%m");
}

static const char *
make_date (int year, int month, int day)
{
  g_autofree char *text = NULL;

  if (year < 100)
    year += 1900;
  if (year < 1000 || day > 31 || !g_date_valid_dmy (day, month, year))
    return NULL;
  text = g_strdup_printf ("%04d-%02d-%02d", year, month, day);
  return g_intern_string (text);
}

const char *
st_date_parse (const char *text)
{
  Parts parts = { 0 };
  const int *n = parts.numbers;
  gboolean year_first;

  if (!split (text, &parts))
    return NULL;

  year_first = n[0] > 31;
  if (parts.month != 0)
    return year_first ? make_date (n[0], parts.month, n[1]) : make_date (n[1], parts.month, n[0]);
  if (year_first)
    return make_date (n[0], n[1], n[2]);
  return is_month_first (text, n) ? make_date (n[2], n[0], n[1]) : make_date (n[2], n[1], n[0]);
}

char *
st_date_spell_out (const char *date)
{
  g_autofree char *noon = g_strconcat (date, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) day = g_date_time_new_from_iso8601 (noon, NULL);

  /* Translators: a date, as "6 June 1944". See g_date_time_format(). */
  return day != NULL ? g_date_time_format (day, _ ("%-d %B %Y")) : g_strdup (date);
}
