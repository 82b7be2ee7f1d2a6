#include "st-page-prose.h"

#include <string.h>

/* A line that ends a sentence and fills less of its column than this also ends a paragraph. */
#define FULL_LINE 0.8

static const struct
{
  StText text;
  const char *pattern;
} headings[] = {
  { ST_TEXT_HISTORY, "historical (background|context)|history|background|(contexte |rappel )?historique" },
  { ST_TEXT_BRIEFING, "briefing|orders|ordres" },
  { ST_TEXT_VICTORY, "conditions? of victory|victory( conditions?)?|conditions? de victoire" },
  { ST_TEXT_RULES, "special rules?|r[èe]gles? sp[ée]ciales?" },
  { ST_TEXT_SOURCE, "bibliograph(y|ie)|sources?" },
};

/* A heading is a line by itself, and begins with a capital as the last word of a sentence does not. */
static gboolean
find_heading (const char *line, StText *out_text)
{
  for (gsize i = 0; g_unichar_isupper (g_utf8_get_char (line)) && i < G_N_ELEMENTS (headings); i++)
    {
      g_autofree char *pattern = g_strdup_printf ("^(%s)\\s*:?$", headings[i].pattern);

      if (g_regex_match_simple (pattern, line, G_REGEX_CASELESS, 0))
        {
          *out_text = headings[i].text;
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
ends_paragraph (const char *line, const char *next, glong column_width)
{
  gboolean is_short = (double) g_utf8_strlen (line, -1) < FULL_LINE * (double) column_width;

  if (g_regex_match_simple ("^[•▪–*-]\\s", next, 0, 0))
    return TRUE;
  return is_short
         && (g_regex_match_simple ("[.!?:][”»\")]?$", line, 0, 0)
             || g_unichar_isupper (g_utf8_get_char (next)));
}

/* Takes out the line ends that only the width of the column made. */
static char *
unwrap (const GPtrArray *lines)
{
  GString *text = g_string_new (NULL);
  glong column_width = 0;

  for (guint i = 0; i < lines->len; i++)
    column_width = MAX (column_width, g_utf8_strlen (lines->pdata[i], -1));
  for (guint i = 0; i < lines->len; i++)
    {
      if (i > 0 && ends_paragraph (lines->pdata[i - 1], lines->pdata[i], column_width))
        g_string_append_c (text, '\n');
      else if (i > 0 && !g_regex_match_simple ("\\w[-‐]$", lines->pdata[i - 1], 0, 0))
        g_string_append_c (text, ' ');
      g_string_append (text, lines->pdata[i]);
    }
  return g_string_free (text, FALSE);
}

/* Empties @lines into a text. Bringing the same page in twice adds nothing. */
static StTexts
add_lines (StBriefing *briefing, StText which, GPtrArray *lines)
{
  g_autofree char *added = unwrap (lines);
  const char *old = briefing->texts[which] != NULL ? briefing->texts[which] : "";
  g_autofree char *whole = g_strconcat (old, *old != '\0' ? "\n\n" : "", added, NULL);

  g_ptr_array_set_size (lines, 0);
  if (strstr (old, added) != NULL)
    return 0;
  st_briefing_set_text (briefing, which, whole);
  return 1U << which;
}

StTexts
st_briefing_add_page (StBriefing *briefing, const char *title, const char *text)
{
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n\f", -1);
  g_autoptr (GPtrArray) part = g_ptr_array_new ();
  gboolean under_heading = FALSE;
  StText which = ST_TEXT_HISTORY, next;
  StTexts changed = 0;

  if (title != NULL && briefing->texts[ST_TEXT_TITLE] == NULL)
    {
      st_briefing_set_text (briefing, ST_TEXT_TITLE, title);
      changed |= 1U << ST_TEXT_TITLE;
    }
  for (char **line = lines; *line != NULL; line++)
    if (find_heading (g_strstrip (*line), &next))
      {
        if (!under_heading)
          g_ptr_array_set_size (part, 0);
        changed |= add_lines (briefing, which, part);
        which = next;
        under_heading = TRUE;
      }
    else if (**line != '\0' && g_strcmp0 (*line, title) != 0)
      g_ptr_array_add (part, *line);
  return changed | add_lines (briefing, which, part);
}
