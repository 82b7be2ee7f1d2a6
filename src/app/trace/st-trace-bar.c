#include "st-trace-bar.h"

#include <glib/gi18n.h>

#include "st-align-dialog.h"
#include "st-config.h"
#include "st-look-alikes.h"
#include "st-preferences.h"
#include "st-shortcuts.h"
#include "st-straighten.h"
#include "st-toast.h"

#define OPACITY_KEY "trace.opacity"
#define USUAL_OPACITY 60

struct _StTraceBar
{
  AdwBin parent_instance;

  GtkToggleButton *show_button;
  GtkAdjustment *opacity;
  GtkLabel *status_label;
  GtkWidget *offer_box;

  StToolDriver *driver;
  StBench *bench;
  StLookAlikes *look_alikes;

  /* What is shown, or being made ready. */
  StUnderlay *underlay;
  StBoard board;
  GCancellable *preparing; /* NULL once it is */
  char *failure;
};

G_DEFINE_FINAL_TYPE (StTraceBar, st_trace_bar, ADW_TYPE_BIN)

/* The thread fills in what follows the board. */
typedef struct
{
  StUnderlay *underlay;
  StBoard board;
  cairo_surface_t *straightened;
  StLayout layout;
  StHexLooks *looks;
} Preparation;

static char *
describe (StTraceBar *self, const GArray *hexes)
{
  if (self->failure != NULL)
    return g_strdup (self->failure);
  if (self->preparing != NULL)
    return g_strdup (_ ("Straightening the picture…"));
  if (hexes != NULL && hexes->len > 0)
    return g_strdup_printf (
        ngettext ("%u more hex looks the same", "%u more hexes look the same", hexes->len), hexes->len);
  if (hexes != NULL)
    return g_strdup (_ ("No more hexes look the same"));
  if (st_editor_get_tool (self->bench->editor) == ST_TOOL_BRUSH
      && !st_look_alikes_suit_brush (self->look_alikes))
    return g_strdup ("");
  return g_strdup (_ ("Paint one hex of a kind, and those that look the same are marked"));
}

static void
update (StTraceBar *self)
{
  g_autoptr (GArray) hexes = st_look_alikes_dup_hexes (self->look_alikes);
  g_autoptr (GArray) marks = st_marks_new ();
  g_autofree char *status = describe (self, hexes);

  for (guint i = 0; hexes != NULL && i < hexes->len; i++)
    st_marks_add (marks, st_mark_ring (g_array_index (hexes, StHex, i), ST_RING_ACTIVE));
  st_board_view_set_marks (self->bench->view, "look-alikes", (const StMark *) marks->data, marks->len);

  gtk_label_set_label (self->status_label, status);
  gtk_widget_set_visible (self->offer_box, hexes != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "trace.paint", marks->len > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "trace.loosen", hexes != NULL);
}

static void
show_opacity (StTraceBar *self)
{
  gboolean shown = gtk_toggle_button_get_active (self->show_button);

  st_board_view_set_underlay_opacity (self->bench->view,
                                      shown ? gtk_adjustment_get_value (self->opacity) / 100 : 0);
}

static void
opacity_changed_cb (StTraceBar *self)
{
  st_preferences_set_int (OPACITY_KEY, (int) gtk_adjustment_get_value (self->opacity));
  gtk_toggle_button_set_active (self->show_button, TRUE);
  show_opacity (self);
}

/* The picture */

static void
preparation_free (gpointer data)
{
  Preparation *job = data;

  st_underlay_unref (job->underlay);
  g_clear_pointer (&job->straightened, cairo_surface_destroy);
  g_clear_pointer (&job->looks, st_hex_looks_unref);
  g_free (job);
}

static void
prepare_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Preparation *job = data;
  g_autoptr (StPage) page = st_page_read_underlay (job->underlay->image, NULL);

  if (page != NULL && !g_cancellable_is_cancelled (cancellable))
    job->straightened = st_straighten (page->picture, job->underlay->pins, &job->board, &job->layout);
  if (job->straightened == NULL)
    {
      g_task_return_new_error (task, ST_PAGE_ERROR, ST_PAGE_ERROR_DAMAGED, "%s",
                               page == NULL ? _ ("The picture in this file cannot be read")
                                            : _ ("The picture must be aligned again"));
      return;
    }
  job->looks = st_hex_looks_new (job->straightened, &job->board, &job->layout);
  st_straightened_add_grid (job->straightened, &job->board, &job->layout);
  g_task_return_boolean (task, TRUE);
}

static void
prepared_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  const Preparation *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  StTraceBar *self = data;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&self->preparing);
  self->failure = error != NULL ? g_strdup (error->message) : NULL;
  st_board_view_set_underlay (self->bench->view, job->straightened, &job->layout);
  st_look_alikes_set_looks (self->look_alikes, job->looks);
}

static void
prepare (StTraceBar *self)
{
  Preparation job = { .underlay = st_underlay_ref (self->underlay), .board = self->board };
  g_autoptr (GTask) task = NULL;

  self->preparing = g_cancellable_new ();
  task = g_task_new (NULL, self->preparing, prepared_cb, self);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), preparation_free);
  g_task_run_in_thread (task, prepare_in_thread);
}

static void
forget_picture (StTraceBar *self)
{
  g_cancellable_cancel (self->preparing);
  g_clear_object (&self->preparing);
  g_clear_pointer (&self->underlay, st_underlay_unref);
  g_clear_pointer (&self->failure, g_free);
}

static void
scenario_changed_cb (StTraceBar *self)
{
  const StScenario *scenario = st_document_get_scenario (self->bench->document);

  if (scenario->underlay == self->underlay && scenario->board.columns == self->board.columns
      && scenario->board.rows == self->board.rows)
    return;

  forget_picture (self);
  self->board = scenario->board;
  if (scenario->underlay != NULL)
    {
      self->underlay = st_underlay_ref (scenario->underlay);
      gtk_toggle_button_set_active (self->show_button, TRUE);
      prepare (self);
    }
  st_board_view_set_underlay (self->bench->view, NULL, NULL);
  st_look_alikes_set_looks (self->look_alikes, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), self->underlay != NULL);
}

/* Actions */

static void
flick_cb (GtkWidget *widget, const char *name, GVariant *unused)
{
  GtkToggleButton *button = ST_TRACE_BAR (widget)->show_button;

  gtk_toggle_button_set_active (button, !gtk_toggle_button_get_active (button));
}

static void
align_cb (GtkWidget *widget, const char *name, GVariant *unused)
{
  st_align_dialog_present (widget, st_tool_driver_settle (ST_TRACE_BAR (widget)->driver)->document, NULL);
}

static void
remove_cb (GtkWidget *widget, const char *name, GVariant *unused)
{
  StBench *bench = st_tool_driver_settle (ST_TRACE_BAR (widget)->driver);
  g_autoptr (StScenario) edited = st_document_edit (bench->document);

  gtk_widget_grab_focus (GTK_WIDGET (bench->view));
  st_scenario_set_underlay (edited, NULL);
  st_document_commit (bench->document, edited, _ ("Remove picture"));
  st_toast_with_undo (GTK_WIDGET (bench->view), _ ("Picture removed"));
}

static void
paint_cb (GtkWidget *widget, const char *name, GVariant *unused)
{
  StTraceBar *self = ST_TRACE_BAR (widget);

  st_tool_driver_settle (self->driver);
  st_look_alikes_paint (self->look_alikes);
}

static void
loosen_cb (GtkWidget *widget, const char *name, GVariant *steps)
{
  st_look_alikes_loosen (ST_TRACE_BAR (widget)->look_alikes, g_variant_get_int32 (steps));
}

/* The widget */

static void
st_trace_bar_dispose (GObject *object)
{
  StTraceBar *self = ST_TRACE_BAR (object);

  forget_picture (self);
  g_clear_object (&self->look_alikes);
  g_clear_object (&self->driver);

  G_OBJECT_CLASS (st_trace_bar_parent_class)->dispose (object);
}

static void
st_trace_bar_class_init (StTraceBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_trace_bar_dispose;

  gtk_widget_class_install_action (widget_class, "trace.flick", NULL, flick_cb);
  gtk_widget_class_install_action (widget_class, "trace.align", NULL, align_cb);
  gtk_widget_class_install_action (widget_class, "trace.remove", NULL, remove_cb);
  gtk_widget_class_install_action (widget_class, "trace.paint", NULL, paint_cb);
  gtk_widget_class_install_action (widget_class, "trace.loosen", "i", loosen_cb);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-trace-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, StTraceBar, show_button);
  gtk_widget_class_bind_template_child (widget_class, StTraceBar, opacity);
  gtk_widget_class_bind_template_child (widget_class, StTraceBar, status_label);
  gtk_widget_class_bind_template_child (widget_class, StTraceBar, offer_box);
  gtk_widget_class_bind_template_callback (widget_class, show_opacity);
  gtk_widget_class_bind_template_callback (widget_class, opacity_changed_cb);
}

static void
st_trace_bar_init (StTraceBar *self)
{
  static const StShortcut shortcuts[] = {
    { "u", "trace.flick" },          { "<Shift>u", "trace.align" },   { "l", "trace.paint" },
    { "comma", "trace.loosen(-1)" }, { "period", "trace.loosen(1)" },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  st_add_shortcuts (GTK_WIDGET (self), shortcuts, G_N_ELEMENTS (shortcuts));
}

GtkWidget *
st_trace_bar_new (StToolDriver *driver)
{
  StTraceBar *self = g_object_new (ST_TYPE_TRACE_BAR, NULL);

  self->driver = g_object_ref (driver);
  self->bench = st_tool_driver_get_bench (driver);
  self->look_alikes = st_look_alikes_new (self->bench->editor);
  gtk_adjustment_set_value (self->opacity, st_preferences_get_int (OPACITY_KEY, USUAL_OPACITY));
  show_opacity (self);

  g_signal_connect_object (self->look_alikes, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->bench->editor, "scenario-changed", G_CALLBACK (scenario_changed_cb), self,
                           G_CONNECT_SWAPPED);
  scenario_changed_cb (self);
  return GTK_WIDGET (self);
}
