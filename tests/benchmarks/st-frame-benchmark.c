/* Each step is taken at the start of a frame of the real window, and timed until the display has the picture.
 */
#include <math.h>

#include "st-battlefield.h"
#include "st-benchmarks.h"
#include "st-floor.h"
#include "st-stopwatch.h"
#include "st-window.h"

#define N_STEPS 200
#define FRAME_TARGET 16.0

typedef struct _Rig Rig;

typedef void (*StepFunc) (Rig *rig);

struct _Rig
{
  GtkWindow *window;
  StEditor *editor;
  StBoardView *view;
  GRand *rand;
  guint n_steps; /* taken so far */
  GArray *times;
  GArray *sequels; /* the times of the frames that follow edits */

  StepFunc step;
  StTime start;      /* of the last frame */
  gboolean waiting;  /* for the frame of @step */
  GArray *recording; /* takes the time of every frame, unless it is NULL */
};

static void
record (GArray *times, StTime start)
{
  StTime time = st_time_since (start);

  g_array_append_val (times, time);
}

static void
before_paint_cb (Rig *rig)
{
  rig->start = st_time_now ();
  if (rig->step != NULL)
    rig->step (rig);
  rig->step = NULL;
}

static void
after_paint_cb (Rig *rig)
{
  gdk_display_sync (gdk_display_get_default ());
  rig->waiting = FALSE;
  if (rig->recording != NULL)
    record (rig->recording, rig->start);
}

/* Returns when the frame began. @step may be NULL. */
static StTime
run_frame (Rig *rig, StepFunc step)
{
  rig->step = step;
  rig->waiting = TRUE;
  gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (GTK_WIDGET (rig->window)),
                                 GDK_FRAME_CLOCK_PHASE_BEFORE_PAINT | GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (rig->waiting)
    g_main_context_iteration (NULL, TRUE);
  return rig->start;
}

static void
settle (Rig *rig)
{
  if (st_board_view_is_settled (rig->view))
    return;
  while (!st_board_view_is_settled (rig->view))
    g_main_context_iteration (NULL, TRUE);
  run_frame (rig, NULL);
}

/* Times every frame, those that bring in what was painted in the background too. */
static void
run_steps (Rig *rig, StepFunc step, guint n_steps)
{
  rig->recording = rig->times;
  for (guint i = 0; i < n_steps; i++, rig->n_steps++)
    run_frame (rig, step);
  if (rig->view != NULL)
    settle (rig);
  rig->recording = NULL;
}

static void
move_pointer (Rig *rig, graphene_point_t to)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (rig->view));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_MOTION (controller))
        g_signal_emit_by_name (controller, "motion", (double) to.x, (double) to.y);
    }
}

static void
hover_step (Rig *rig)
{
  StHex hex = st_random_hex (rig->rand, &st_board_view_get_scenario (rig->view)->board);

  move_pointer (rig, st_board_view_get_hex_center (rig->view, hex));
  st_board_view_set_cursor (rig->view, hex);
}

static void
edit_step (Rig *rig)
{
  g_signal_emit_by_name (rig->view, "cursor-activated", 0);
}

static void
undo_step (Rig *rig)
{
  st_document_undo (st_editor_get_document (rig->editor));
}

static void
pan_step (Rig *rig)
{
  GtkAdjustment *across = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (rig->view));
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (rig->view));
  double angle = 2 * G_PI * rig->n_steps / N_STEPS;

  gtk_adjustment_set_value (across, gtk_adjustment_get_value (across) + 16 * cos (angle));
  gtk_adjustment_set_value (down, gtk_adjustment_get_value (down) + 8 * cos (2 * angle));
}

static void
zoom_step (Rig *rig)
{
  double factor = rig->n_steps % 40 < 20 ? 1.07 : 1 / 1.07;

  st_board_view_set_zoom (rig->view, st_board_view_get_zoom (rig->view) * factor,
                          &GRAPHENE_POINT_INIT (400, 400));
}

/* An edit that misses its own frame is timed until the one that shows it. */
static void
time_edit (Rig *rig, StepFunc step)
{
  StDocument *document = st_editor_get_document (rig->editor);
  g_autoptr (StScenario) before = st_scenario_ref (st_document_get_scenario (document));
  StTime start = run_frame (rig, step);

  settle (rig);
  st_document_get_findings (document);
  if (st_document_get_scenario (document) == before)
    return;
  record (rig->times, start);

  /* What follows an edit is timed with the frame that shows it, as if there were no pause before that. */
  start = st_time_now ();
  while (g_main_context_pending (NULL) && rig->start.wall < start.wall)
    g_main_context_iteration (NULL, FALSE);
  if (rig->start.wall < start.wall)
    {
      StTime work = st_time_since (start);

      start = run_frame (rig, NULL);
      start = (StTime){ start.wall - work.wall, start.cpu - work.cpu };
    }
  record (rig->sequels, start);
}

static void
measure_edits (Rig *rig)
{
  const StBrush brushes[] = {
    st_brush_for_piece ("woods"), st_brush_for_unit ("infantry", ST_SIDE_ALLIES),
    st_brush_for_piece ("hill"),  st_brush_for_piece ("sandbags"),
    st_brush_for_piece ("town"),  st_brush_for_unit ("armor", ST_SIDE_AXIS),
    st_brush_for_piece ("river"), st_brush_for_piece ("road"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (brushes); i++)
    {
      st_editor_set_brush (rig->editor, &brushes[i]);
      for (gsize k = 0; k < N_STEPS / G_N_ELEMENTS (brushes); k++)
        {
          run_frame (rig, hover_step);
          time_edit (rig, edit_step);
        }
      while (st_document_get_undo_name (st_editor_get_document (rig->editor)) != NULL)
        time_edit (rig, undo_step);
    }
}

static void
measure_hovering (Rig *rig)
{
  StBrush woods = st_brush_for_piece ("woods");

  st_editor_set_brush (rig->editor, &woods);
  run_frame (rig, NULL);
  run_steps (rig, hover_step, N_STEPS);
}

static void
measure_panning (Rig *rig)
{
  st_board_view_set_zoom (rig->view, 3, NULL);
  settle (rig);
  run_steps (rig, pan_step, N_STEPS);
}

static void
measure_zooming (Rig *rig)
{
  for (guint i = 0; i < N_STEPS / 20; i++)
    run_steps (rig, zoom_step, 20);
}

/* As the heaviest overlays do, this marks every hex. */
static void
measure_marked_zooming (Rig *rig)
{
  const StBoard *board = &st_board_view_get_scenario (rig->view)->board;
  g_autoptr (GArray) marks = st_marks_new ();

  for (guint id = 0; id < st_board_count_hexes (board); id++)
    {
      st_marks_add (marks, st_mark_heat (st_board_hex_at (board, id), id % 7 / 6.0));
      st_marks_add (marks, st_mark_number (st_board_hex_at (board, id), id % 7));
    }
  st_board_view_set_marks (rig->view, "benchmark", &g_array_index (marks, StMark, 0), marks->len);
  run_frame (rig, NULL);
  settle (rig);
  measure_zooming (rig);
}

/* Begins a row, and returns the figure that is judged. */
static double
print_times (const char *name, const GArray *times)
{
  StTime median = st_times_percentile (times, 0.5);
  StTime high = st_times_percentile (times, 0.95);

  g_print ("%-28s %6u %7.1f %5.1f %5.1f %7.1f %5.1f", name, times->len, median.wall, high.wall,
           st_times_percentile (times, 1).wall, median.cpu, high.cpu);
  return high.wall;
}

static void
rig_init (Rig *rig, GtkWindow *window)
{
  *rig = (Rig){
    .window = window, .rand = g_rand_new_with_seed (44), .times = st_times_new (), .sequels = st_times_new ()
  };
  gtk_window_present (window);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "before-paint",
                            G_CALLBACK (before_paint_cb), rig);
  g_signal_connect_data (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                         G_CALLBACK (after_paint_cb), rig, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  run_frame (rig, NULL);
}

static void
rig_clear (Rig *rig)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (GTK_WIDGET (rig->window)), rig);
  gtk_window_destroy (rig->window);
  g_rand_free (rig->rand);
  g_array_unref (rig->times);
  g_array_unref (rig->sequels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Rig, rig_clear)

static void
recolor_step (Rig *rig)
{
  if (rig->n_steps % 2 == 0)
    gtk_widget_add_css_class (GTK_WIDGET (rig->window), "view");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (rig->window), "view");
}

static void
print_floor (StApplication *application)
{
  g_auto (Rig) rig;

  rig_init (&rig, st_empty_window_new (GTK_APPLICATION (application)));
  run_steps (&rig, recolor_step, N_STEPS / 4);
  print_times ("Empty window, repainted", rig.times);
  g_print ("\n");
}

static gboolean
print_row (StApplication *application, const StScenario *scenario, const char *name, StepFunc measure,
           double target)
{
  StWindow *window = st_window_new (application);
  g_auto (Rig) rig;
  gboolean met;

  st_window_set_scenario (window, scenario, NULL);
  rig_init (&rig, GTK_WINDOW (window));
  rig.editor = st_window_get_editor (window);
  rig.view = st_edit_view_get_board_view (st_window_get_edit_view (window));
  settle (&rig);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  run_frame (&rig, NULL);
  measure (&rig);
  met = st_print_verdict (print_times (name, rig.times), target, "ms");
  if (rig.sequels->len > 0)
    {
      print_times ("  then the side panels", rig.sequels);
      g_print ("\n");
    }
  return met;
}

static gboolean
print_board (StApplication *application, const char *filter, const char *board_name, StBoard board,
             guint n_units, double edit_target)
{
  const struct
  {
    const char *name;
    StepFunc measure;
    double target;
  } rows[] = {
    { "edit", measure_edits, edit_target },
    { "hover", measure_hovering, FRAME_TARGET },
    { "pan", measure_panning, FRAME_TARGET },
    { "zoom", measure_zooming, FRAME_TARGET },
    { "marked zoom", measure_marked_zooming, FRAME_TARGET },
  };
  g_autoptr (StScenario) scenario =
      st_battlefield_new (st_application_get_catalogue (application), board, n_units);
  gboolean met = TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *name = g_strdup_printf ("%s: %s", board_name, rows[i].name);

      if (filter == NULL || strstr (name, filter) != NULL)
        met &= print_row (application, scenario, name, rows[i].measure, rows[i].target);
    }
  return met;
}

gboolean
st_benchmark_frames (const char *filter)
{
  /* It is kept: only g_application_run() could unregister it. */
  StApplication *application = st_application_new ();
  g_autoptr (GError) error = NULL;
  gboolean met = TRUE;

  if (!g_application_register (G_APPLICATION (application), NULL, &error))
    g_error ("%s", error->message);

  g_print ("%-35s %-19s %-13s\n", "", " Wall (ms)", " Processor");
  g_print ("%-28s Frames  median   p95   max  median   p95   Target for p95\n", "");
  print_floor (application);
  met &= print_board (application, filter, "Overlord", st_board_preset (ST_BOARD_OVERLORD), 60, 8);
  met &= print_board (application, filter, "39 by 29", st_board_sized (39, 29), 200, 16);
  g_signal_emit_by_name (application, "shutdown");
  return met;
}
