#include "st-captions.h"

#include <glib/gi18n.h>
#include <string.h>

#include "st-scenario-file.h"

char *
st_file_name_stem (const char *name)
{
  static const char *const suffixes[] = { ST_NATIVE_SUFFIX, ST_M44_SUFFIX, ".xml" };
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    if (g_str_has_suffix (lower, suffixes[i]))
      return g_strndup (name, strlen (name) - strlen (suffixes[i]));
  return g_strdup (name);
}

char *
st_caption_file (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}

/* Returns NULL if it is blank. */
static char *
dup_title (const StScenario *scenario, const char *language)
{
  g_autofree char *title = g_strdup (st_scenario_get_text (scenario, language, ST_TEXT_TITLE));

  return *g_strstrip (g_strdelimit (title, "\r\n\t", ' ')) != '\0' ? g_steal_pointer (&title) : NULL;
}

char *
st_caption_title (const StScenario *scenario, const char *language, GFile *file)
{
  char *title = dup_title (scenario, language);
  g_autofree char *name = NULL;

  for (guint i = 0; title == NULL && i < scenario->briefings->len; i++)
    title = dup_title (scenario, g_array_index (scenario->briefings, StBriefing, i).language);
  if (title != NULL)
    return title;
  if (file == NULL)
    return g_strdup (_ ("Untitled Scenario"));
  name = st_caption_file (file);
  return st_file_name_stem (name);
}

static char *
dup_board_name (const StBoard *board)
{
  switch (st_board_get_preset (board))
    {
    case ST_BOARD_STANDARD:
      return g_strdup (_ ("Standard board"));
    case ST_BOARD_BREAKTHROUGH:
      return g_strdup (_ ("Breakthrough board"));
    case ST_BOARD_OVERLORD:
      return g_strdup (_ ("Overlord board"));
    default:
      /* Translators: columns by rows of hexes. */
      return g_strdup_printf (_ ("%u × %u board"), board->columns, board->rows);
    }
}

char *
st_caption_board (const StScenario *scenario, const StCatalogue *catalogue)
{
  const StFace *face = st_catalogue_find (catalogue, ST_SORT_FACE, scenario->face);
  g_autofree char *board = dup_board_name (&scenario->board);

  return face != NULL ? g_strdup_printf ("%s · %s", board, face->info.name) : g_steal_pointer (&board);
}

char *
st_format_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return g_date_time_format (now, "%Y-%m-%d");
}
