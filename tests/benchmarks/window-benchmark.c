/* Usage: window-benchmark launch EMPTY-WINDOW FILE
 *        window-benchmark frames [FILTER]
 *        window-benchmark open FILE          one launch, as `sandtable FILE` makes it
 */
#include <locale.h>

#include "st-benchmarks.h"
#include "st-floor.h"
#include "st-window.h"

static gboolean
is_board_drawn (GtkWindow *window)
{
  StEditView *view = st_window_get_edit_view (ST_WINDOW (window));

  return view != NULL && st_board_view_is_settled (st_edit_view_get_board_view (view));
}

static int
open_file (int argc, char **argv)
{
  g_autoptr (StApplication) application = st_application_new ();

  st_report_launch (GTK_APPLICATION (application), is_board_drawn);
  return g_application_run (G_APPLICATION (application), argc, argv);
}

int
main (int argc, char **argv)
{
  const char *command = argc > 1 ? argv[1] : "";

  (void) setlocale (LC_ALL, "");
  if (g_str_equal (command, "open") && argc == 3)
    return open_file (argc - 1, argv + 1);
  if (g_str_equal (command, "launch") && argc == 4)
    return !st_benchmark_launch ((const char *[]){ argv[2], NULL },
                                 (const char *[]){ argv[0], "open", argv[3], NULL });
  if (g_str_equal (command, "frames") && argc <= 3)
    return !st_benchmark_frames (argv[2]);

  g_printerr ("Usage: %s launch EMPTY-WINDOW FILE | frames [FILTER] | open FILE\n", argv[0]);
  return 2;
}
