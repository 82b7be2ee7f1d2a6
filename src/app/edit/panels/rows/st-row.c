#include "st-row.h"

#include "st-angle-row.h"
#include "st-choice-row.h"
#include "st-date-row.h"
#include "st-edges-row.h"
#include "st-hexes-row.h"
#include "st-number-row.h"
#include "st-prose-row.h"
#include "st-switch-row.h"
#include "st-text-row.h"
#include "st-units-row.h"

#define RUN_KEY "st-run"
#define SCROLL_MARGIN 24

void
st_rows_ensure_types (void)
{
  g_type_ensure (ST_TYPE_ANGLE_ROW);
  g_type_ensure (ST_TYPE_CHOICE_ROW);
  g_type_ensure (ST_TYPE_DATE_ROW);
  g_type_ensure (ST_TYPE_EDGES_ROW);
  g_type_ensure (ST_TYPE_HEXES_ROW);
  g_type_ensure (ST_TYPE_NUMBER_ROW);
  g_type_ensure (ST_TYPE_PROSE_ROW);
  g_type_ensure (ST_TYPE_SWITCH_ROW);
  g_type_ensure (ST_TYPE_TEXT_ROW);
  g_type_ensure (ST_TYPE_UNITS_ROW);
}

guint
st_row_class_add_edited_signal (gpointer row_class)
{
  return g_signal_new ("edited", G_TYPE_FROM_CLASS (row_class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

static void
title_changed_cb (AdwPreferencesRow *row, GParamSpec *pspec, GtkAccessible *control)
{
  st_set_accessible_name (control, adw_preferences_row_get_title (row));
}

void
st_row_name_control (AdwPreferencesRow *row, GtkWidget *control)
{
  g_signal_connect_object (row, "notify::title", G_CALLBACK (title_changed_cb), control, G_CONNECT_DEFAULT);
}

void
st_row_begin_run (gpointer row)
{
  g_object_set_data_full (row, RUN_KEY, g_uuid_string_random (), g_free);
}

void
st_row_join_run (gpointer row, gpointer field)
{
  g_object_set_data_full (row, RUN_KEY, g_strdup (g_object_get_data (field, RUN_KEY)), g_free);
}

void
st_row_commit (gpointer row, StEditor *editor, const StScenario *edited, const char *step_name)
{
  StDocument *document = st_editor_get_document (editor);
  const char *run = g_object_get_data (row, RUN_KEY);
  const char *language = st_document_get_language (document);
  g_autofree char *selection = NULL;
  g_autofree char *merge_key = NULL;

  if (run == NULL)
    {
      st_document_commit (document, edited, step_name);
      return;
    }

  /* One row serves every hex and every language, and a run is about one of them. */
  selection = st_board_hexes_to_string (&edited->board, st_editor_get_selection (editor));
  merge_key = g_strjoin (" ", run, selection, language, NULL);
  st_document_commit_merging (document, edited, step_name, merge_key);
}

void
st_form_undo (GtkWidget *widget, StDocument *document)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  GtkWidget *date_row = focus != NULL ? gtk_widget_get_ancestor (focus, ST_TYPE_DATE_ROW) : NULL;

  if (date_row == NULL || !st_date_row_revert (ST_DATE_ROW (date_row)))
    st_document_undo (document);
}

static gboolean
undo_cb (GtkWidget *form, GVariant *args, gpointer document)
{
  st_form_undo (form, document);
  return TRUE;
}

static gboolean
redo_cb (GtkWidget *form, GVariant *args, gpointer document)
{
  st_document_redo (document);
  return TRUE;
}

static void
add_shortcut (GtkEventController *controller, const char *keys, GtkShortcutFunc func, StDocument *document)
{
  GtkShortcutAction *action = gtk_callback_action_new (func, g_object_ref (document), g_object_unref);

  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller),
                                        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), action));
}

void
st_form_share_undo (GtkWidget *form, StDocument *document)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  /* A text field would take the keys for a history of its own, which knows nothing of the document's. */
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  add_shortcut (controller, "<Control>z", undo_cb, document);
  add_shortcut (controller, "<Control><Shift>z|<Control>y", redo_cb, document);
  gtk_widget_add_controller (form, controller);
}

void
st_form_scroll_to (GtkWidget *widget, double top, double bottom)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  double x;
  double y;

  if (viewport != NULL
      && gtk_widget_translate_coordinates (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), 0, 0, &x,
                                           &y))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               y + top - SCROLL_MARGIN, y + bottom + SCROLL_MARGIN);
}

static GtkWidget *
find_first_row (GtkWidget *widget)
{
  GtkWidget *row = GTK_IS_LIST_BOX_ROW (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); row == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child))
      row = find_first_row (child);
  return row;
}

static gboolean
focus_when_laid_out_cb (gpointer form)
{
  GtkWidget *row = gtk_widget_get_mapped (form) ? find_first_row (form) : NULL;

  if (row != NULL)
    {
      /* In this order, or the scroll that follows the focus would win. */
      st_form_scroll_to (form, 0, gtk_widget_get_height (form));
      gtk_widget_child_focus (row, GTK_DIR_TAB_FORWARD);
    }
  return G_SOURCE_REMOVE;
}

/* An idle that is added during a frame runs after that frame's layout. */
static gboolean
next_frame_cb (GtkWidget *form, GdkFrameClock *clock, gpointer user_data)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, focus_when_laid_out_cb, g_object_ref (form), g_object_unref);
  return G_SOURCE_REMOVE;
}

void
st_form_focus_first_row (GtkWidget *form)
{
  gtk_widget_add_tick_callback (form, next_frame_cb, NULL, NULL);
}
