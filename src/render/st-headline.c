#include "st-headline.h"

#include <glib/gi18n.h>

#define LONGEST_LINE 120
#define SHARP_S 0xdf

char *
st_dup_one_line (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) words = st_split_words (valid);
  g_autofree char *line = g_strjoinv (" ", words);

  return g_utf8_strlen (line, -1) > LONGEST_LINE ? g_utf8_substring (line, 0, LONGEST_LINE)
                                                 : g_steal_pointer (&line);
}

/* Under a Turkish locale, g_utf8_strup() would put a dot on every I. */
char *
st_dup_capitals (const char *text)
{
  GString *capitals = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    if (g_utf8_get_char (c) == SHARP_S)
      g_string_append (capitals, "SS");
    else
      g_string_append_unichar (capitals, g_unichar_toupper (g_utf8_get_char (c)));
  return g_string_free (capitals, FALSE);
}

char *
st_dup_date (const char *iso)
{
  /* Translators: the months as they stand in a date. */
  static const char *const months[] = {
    NC_ ("in a date", "January"), NC_ ("in a date", "February"), NC_ ("in a date", "March"),
    NC_ ("in a date", "April"),   NC_ ("in a date", "May"),      NC_ ("in a date", "June"),
    NC_ ("in a date", "July"),    NC_ ("in a date", "August"),   NC_ ("in a date", "September"),
    NC_ ("in a date", "October"), NC_ ("in a date", "November"), NC_ ("in a date", "December"),
  };
  g_autofree char *noon = g_strconcat (iso != NULL ? iso : "", "T12:00:00Z", NULL);
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (noon, NULL);

  if (date == NULL)
    return NULL;
  /* Translators: the day, month and year of a battle, as "6 June 1944". */
  return g_strdup_printf (C_ ("date", "%d %s %d"), g_date_time_get_day_of_month (date),
                          g_dpgettext2 (NULL, "in a date", months[g_date_time_get_month (date) - 1]),
                          g_date_time_get_year (date));
}

void
st_append_part (GString *line, const char *part)
{
  if (part != NULL && part[0] != '\0')
    g_string_append_printf (line, line->len > 0 ? " · %s" : "%s", part);
}

char *
st_dup_terms (const StScenario *scenario, StSide side)
{
  const StForce *force = &scenario->forces[side];
  g_autofree char *cards = g_strdup_printf (ngettext ("%u card", "%u cards", force->cards), force->cards);
  g_autofree char *medals =
      g_strdup_printf (ngettext ("%u medal", "%u medals", force->medals), force->medals);
  GString *line = g_string_new (cards);

  st_append_part (line, medals);
  if (scenario->first == side)
    /* Translators: on the map, under the name of the side that starts: "5 cards · 6 medals · first to play".
     */
    st_append_part (line, _ ("first to play"));
  return g_string_free (line, FALSE);
}
