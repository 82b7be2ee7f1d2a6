#include "st-cli-games.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "st-checks.h"

#define BAR_WIDTH 30

/* These also turn off the wrapping of a line that is too long, which could not be drawn over. */
#define START_LINE "\r\033[K\033[?7l"
#define END_LINE "\033[?7h"

gboolean
st_cli_is_in_range (const char *option, int value, int min, int max)
{
  if (value >= min && value <= max)
    return TRUE;
  st_cli_fail (_ ("%s must be from %d to %d"), option, min, max);
  return FALSE;
}

gboolean
st_cli_can_be_played (const StScenario *scenario, const StSetup *setup, const char *path)
{
  g_autoptr (GPtrArray) findings = st_scenario_check (scenario, setup);
  g_autofree char *name = g_filename_display_name (path);
  gboolean playable = TRUE;

  for (guint i = 0; i < findings->len; i++)
    {
      const StFinding *finding = g_ptr_array_index (findings, i);

      if (finding->stops_play)
        {
          /* Translators: the name of a file, and a sentence that says what is wrong with it. */
          st_cli_fail (_ ("%s cannot be played: %s"), name, finding->message);
          playable = FALSE;
        }
    }
  return playable;
}

static gboolean
is_on_terminal (void)
{
  return isatty (STDERR_FILENO) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
}

void
st_cli_show_progress (double fraction, const char *label)
{
  g_autofree char *filled = g_strnfill ((gsize) (fraction * BAR_WIDTH), '#');

  if (is_on_terminal ())
    g_printerr (START_LINE "[%-*s] %3.0f%%  %s" END_LINE, BAR_WIDTH, filled, 100 * fraction, label);
}

void
st_cli_wipe_progress (void)
{
  if (is_on_terminal ())
    g_printerr (START_LINE END_LINE);
}
