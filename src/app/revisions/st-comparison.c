#include "st-comparison.h"

#include <glib/gi18n.h>

#include "st-board-view.h"
#include "st-config.h"
#include "st-diff.h"

/* More rows than this take too long to make, and nobody reads them. The map still marks every hex. */
#define MAX_ROWS 200

struct _StComparison
{
  AdwBin parent_instance;

  StBoardView *board_view;
  GtkToggleButton *earlier_button;
  GtkLabel *count_label;
  GtkListBox *change_list;
  GtkLabel *more_label;

  StScenario *earlier;
  StScenario *now;
  GPtrArray *changes; /* of StChange */
};

G_DEFINE_FINAL_TYPE (StComparison, st_comparison, ADW_TYPE_BIN)

static const struct
{
  StRing ring;
  const char *icon;
  const char *style;
  const char *name;
} looks[] = {
  [ST_CHANGE_ADDED] = { ST_RING_ADDED, "list-add-symbolic", "success", N_ ("Added") },
  [ST_CHANGE_REMOVED] = { ST_RING_REMOVED, "list-remove-symbolic", "error", N_ ("Removed") },
  [ST_CHANGE_ALTERED] = { ST_RING_CHANGED, "document-edit-symbolic", "warning", N_ ("Changed") },
};

static void
show_map (StComparison *self)
{
  const StScenario *shown = gtk_toggle_button_get_active (self->earlier_button) ? self->earlier : self->now;
  g_autoptr (GArray) marks = st_marks_new ();

  for (guint i = 0; i < self->changes->len; i++)
    {
      const StChange *change = self->changes->pdata[i];

      if (change->on_hex && st_board_contains (&shown->board, change->hex))
        st_marks_add (marks, st_mark_ring (change->hex, looks[change->type].ring));
    }
  st_board_view_set_scenario (self->board_view, shown);
  st_board_view_set_marks (self->board_view, "changes", (const StMark *) marks->data, marks->len);
}

static void
change_selected_cb (StComparison *self, GtkListBoxRow *row)
{
  const StChange *change = row != NULL ? self->changes->pdata[gtk_list_box_row_get_index (row)] : NULL;

  if (change != NULL && change->on_hex)
    {
      StMark mark = st_mark_ring (change->hex, ST_RING_SELECTED);

      st_board_view_set_marks (self->board_view, "chosen", &mark, 1);
      st_board_view_scroll_to (self->board_view, change->hex);
    }
  else
    st_board_view_clear_marks (self->board_view, "chosen");
}

static GtkWidget *
change_row_new (const StChange *change)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", looks[change->type].icon, "tooltip-text",
                                  _ (looks[change->type].name), NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_widget_add_css_class (icon, looks[change->type].style);
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", change->text, "xalign", 0.0, "wrap",
                                               TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, change->text, -1);
  return row;
}

static void
show_words (StComparison *self)
{
  guint count = self->changes->len;
  guint left_out = count - MIN (count, MAX_ROWS);
  g_autofree char *heading = g_strdup_printf (ngettext ("%u Change Since", "%u Changes Since", count), count);
  g_autofree char *more = g_strdup_printf (ngettext ("and %u more", "and %u more", left_out), left_out);
  GtkListBoxRow *row = NULL;

  while ((row = gtk_list_box_get_row_at_index (self->change_list, 0)) != NULL)
    gtk_list_box_remove (self->change_list, GTK_WIDGET (row));
  for (guint i = 0; i < count - left_out; i++)
    gtk_list_box_append (self->change_list, change_row_new (self->changes->pdata[i]));
  gtk_label_set_label (self->count_label, count > 0 ? heading : _ ("No Changes Since"));
  gtk_label_set_label (self->more_label, more);
  gtk_widget_set_visible (GTK_WIDGET (self->more_label), left_out > 0);
}

static void
forget (StComparison *self)
{
  g_clear_pointer (&self->earlier, st_scenario_unref);
  g_clear_pointer (&self->now, st_scenario_unref);
  g_clear_pointer (&self->changes, g_ptr_array_unref);
}

void
st_comparison_show (StComparison *self, const StScenario *earlier, StDocument *document)
{
  const StCatalogue *catalogue = st_document_get_catalogue (document);

  if (self->now == NULL)
    st_board_view_set_catalogue (self->board_view, catalogue);
  gtk_list_box_select_row (self->change_list, NULL);
  forget (self);
  self->earlier = st_scenario_ref (earlier);
  self->now = st_scenario_copy_for_sharing (st_document_get_scenario (document));
  self->changes = st_diff_describe (self->earlier, self->now, catalogue);
  show_words (self);
  show_map (self);
}

gboolean
st_comparison_differs (StComparison *self)
{
  return !st_scenario_equal (self->earlier, self->now);
}

static void
st_comparison_dispose (GObject *object)
{
  StComparison *self = ST_COMPARISON (object);

  if (self->change_list != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->change_list), self);
  forget (self);

  G_OBJECT_CLASS (st_comparison_parent_class)->dispose (object);
}

static void
st_comparison_class_init (StComparisonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_comparison_dispose;

  g_type_ensure (ST_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-comparison.ui");
  gtk_widget_class_bind_template_child (widget_class, StComparison, board_view);
  gtk_widget_class_bind_template_child (widget_class, StComparison, earlier_button);
  gtk_widget_class_bind_template_child (widget_class, StComparison, count_label);
  gtk_widget_class_bind_template_child (widget_class, StComparison, change_list);
  gtk_widget_class_bind_template_child (widget_class, StComparison, more_label);
  gtk_widget_class_bind_template_callback (widget_class, show_map);
  gtk_widget_class_bind_template_callback (widget_class, change_selected_cb);
}

static void
st_comparison_init (StComparison *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
