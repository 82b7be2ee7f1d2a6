#include "st-checks-panel.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-finding-row.h"
#include "st-thrift.h"

/* Only so many findings have a row, until more are asked for. */
#define PAGE_SIZE 8

/* The list shares its pane with the inspector, which needs little room while nothing is selected. */
#define MAX_LIST_HEIGHT 270
#define MAX_LIST_HEIGHT_ALONE 540

struct _StChecksPanel
{
  AdwBin parent_instance;

  GtkToggleButton *unfold_button;
  GtkLabel *count_label;
  GtkWidget *calm_box;
  GtkWidget *scroller;
  GtkWidget *findings_box;
  GtkListBox *list;
  GtkButton *more_button;
  GtkToggleButton *dismissed_button;

  StEditor *editor;
  StFollowUp *follow_up;
  GPtrArray *rows; /* of StFindingRow, in order */
  guint limit;
  int height_limit;
};

G_DEFINE_FINAL_TYPE (StChecksPanel, st_checks_panel, ADW_TYPE_BIN)

typedef struct
{
  guint by_level[ST_LEVEL_HINT + 1];
  guint open;
  guint dismissed;
} Tally;

static GPtrArray *
get_findings (StChecksPanel *self)
{
  return st_document_get_findings (st_editor_get_document (self->editor));
}

static Tally
count_findings (const GPtrArray *findings)
{
  Tally tally = { 0 };

  for (guint i = 0; i < findings->len; i++)
    {
      const StFinding *finding = findings->pdata[i];

      if (finding->dismissed)
        tally.dismissed++;
      else
        tally.by_level[finding->level]++;
    }
  tally.open = findings->len - tally.dismissed;
  return tally;
}

static char *
describe_tally (const Tally *tally)
{
  const guint *counts = tally->by_level;
  g_autoptr (GPtrArray) parts =
      g_ptr_array_new_null_terminated (G_N_ELEMENTS (tally->by_level), g_free, TRUE);
  guint n;

  if ((n = counts[ST_LEVEL_ERROR]) > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%u error", "%u errors", n), n));
  if ((n = counts[ST_LEVEL_WARNING]) > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%u warning", "%u warnings", n), n));
  if ((n = counts[ST_LEVEL_HINT]) > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%u hint", "%u hints", n), n));

  /* Translators: what stands between the counts in "1 error, 2 warnings". */
  return g_strjoinv (C_ ("list", ", "), (GStrv) parts->pdata);
}

static int
compare_rows (GtkListBoxRow *a, GtkListBoxRow *b, gpointer user_data)
{
  StChecksPanel *self = user_data;
  guint places[2] = { G_MAXINT, G_MAXINT };

  g_ptr_array_find (self->rows, a, &places[0]);
  g_ptr_array_find (self->rows, b, &places[1]);
  return (int) places[0] - (int) places[1];
}

static void
choose_page (GArray *chosen, const GPtrArray *findings, gboolean dismissed, guint limit)
{
  for (guint i = 0; i < findings->len && limit > 0; i++)
    if (((const StFinding *) findings->pdata[i])->dismissed == dismissed)
      {
        g_array_append_val (chosen, i);
        limit--;
      }
}

/* Returns the places among @findings of those that get a row. Dismissed ones that are asked for come first,
 * where they are seen without scrolling. */
static GArray *
choose_findings (StChecksPanel *self, const GPtrArray *findings)
{
  GArray *chosen = g_array_new (FALSE, FALSE, sizeof (guint));

  if (!gtk_toggle_button_get_active (self->unfold_button))
    return chosen;
  if (gtk_toggle_button_get_active (self->dismissed_button))
    choose_page (chosen, findings, TRUE, self->limit);
  choose_page (chosen, findings, FALSE, self->limit);
  return chosen;
}

static gboolean
row_has_key (gconstpointer row, gconstpointer key)
{
  return st_finding_row_get_key ((StFindingRow *) row) == key;
}

static StFindingRow *
take_any_row (StChecksPanel *self, GPtrArray *spare)
{
  StFindingRow *row;

  if (spare->len > 0)
    return g_ptr_array_steal_index (spare, 0);

  row = st_finding_row_new (self->editor);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  return row;
}

static gboolean
rows_are_in_order (StChecksPanel *self)
{
  for (guint i = 1; i < self->rows->len; i++)
    if (gtk_list_box_row_get_index (self->rows->pdata[i - 1])
        > gtk_list_box_row_get_index (self->rows->pdata[i]))
      return FALSE;
  return TRUE;
}

/* A finding keeps its row for as long as it lasts, so that an edit lays out only the text that it changed. */
static void
update_rows (StChecksPanel *self, const GPtrArray *findings, const GArray *chosen)
{
  g_autoptr (GPtrArray) spare = g_steal_pointer (&self->rows);

  self->rows = g_ptr_array_new ();
  for (guint i = 0; i < chosen->len; i++)
    {
      const StFinding *finding = findings->pdata[g_array_index (chosen, guint, i)];
      guint place;
      gboolean kept = g_ptr_array_find_with_equal_func (spare, finding->key, row_has_key, &place);

      g_ptr_array_add (self->rows, kept ? g_ptr_array_steal_index (spare, place) : NULL);
    }
  for (guint i = 0; i < chosen->len; i++)
    {
      guint index = g_array_index (chosen, guint, i);

      if (self->rows->pdata[i] == NULL)
        self->rows->pdata[i] = take_any_row (self, spare);
      st_finding_row_show (self->rows->pdata[i], findings->pdata[index], index);
    }
  for (guint i = 0; i < spare->len; i++)
    gtk_list_box_remove (self->list, spare->pdata[i]);
  if (!rows_are_in_order (self))
    gtk_list_box_invalidate_sort (self->list);
}

static void
mark_shown_finding (StChecksPanel *self)
{
  const StFinding *finding = st_editor_get_finding (self->editor);

  for (guint i = 0; i < self->rows->len; i++)
    {
      if (finding != NULL && row_has_key (self->rows->pdata[i], finding->key))
        gtk_widget_add_css_class (self->rows->pdata[i], "shown");
      else
        gtk_widget_remove_css_class (self->rows->pdata[i], "shown");
    }
}

static void
show_button (gpointer button, guint count, const char *label)
{
  if (count > 0 && g_strcmp0 (gtk_button_get_label (button), label) != 0)
    gtk_button_set_label (button, label);
  gtk_widget_set_visible (button, count > 0);
}

static void
show_counts (StChecksPanel *self, const Tally *tally)
{
  guint n_listed =
      tally->open + (gtk_toggle_button_get_active (self->dismissed_button) ? tally->dismissed : 0);
  guint n_more = n_listed - self->rows->len;
  g_autofree char *counts = describe_tally (tally);
  g_autofree char *more = g_strdup_printf (ngettext ("%u More", "%u More", n_more), n_more);
  g_autofree char *dismissed =
      g_strdup_printf (ngettext ("%u Dismissed", "%u Dismissed", tally->dismissed), tally->dismissed);

  gtk_label_set_label (self->count_label, counts);
  show_button (self->more_button, n_more, more);
  show_button (self->dismissed_button,
               gtk_toggle_button_get_active (self->unfold_button) ? tally->dismissed : 0, dismissed);
  gtk_widget_set_visible (self->scroller, self->rows->len > 0);
  gtk_widget_set_visible (self->calm_box, tally->open == 0);
}

static void
update_height_limit (StChecksPanel *self)
{
  int limit = st_editor_get_selection (self->editor)->len > 0 ? MAX_LIST_HEIGHT : MAX_LIST_HEIGHT_ALONE;

  if (limit != self->height_limit)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->height_limit = limit;
}

static void
update (StChecksPanel *self)
{
  g_autoptr (GArray) chosen = NULL;
  gboolean had_focus;
  Tally tally;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  tally = count_findings (get_findings (self));
  if (tally.dismissed == 0)
    gtk_toggle_button_set_active (self->dismissed_button, FALSE);
  if (get_findings (self)->len <= PAGE_SIZE)
    self->limit = PAGE_SIZE;

  had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL;
  chosen = choose_findings (self, get_findings (self));
  update_rows (self, get_findings (self), chosen);
  show_counts (self, &tally);
  mark_shown_finding (self);
  update_height_limit (self);
  if (had_focus && gtk_widget_get_focus_child (GTK_WIDGET (self->list)) == NULL && self->rows->len > 0)
    gtk_widget_grab_focus (self->rows->pdata[0]);
}

/* The map marks a new finding at once, and its words follow. */
static void
update_soon (StChecksPanel *self)
{
  st_follow_up_ask (self->follow_up);
}

static void
row_activated_cb (StChecksPanel *self, StFindingRow *row)
{
  const StFinding *finding = g_ptr_array_index (get_findings (self), st_finding_row_get_index (row));

  st_editor_show_finding (self->editor, finding != st_editor_get_finding (self->editor) ? finding : NULL);
}

static void
more_clicked_cb (StChecksPanel *self)
{
  self->limit += 2 * PAGE_SIZE;
  update (self);
}

static GtkSizeRequestMode
get_request_mode_cb (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A scrolled window does not work out how tall its wrapped text is at a given width. */
static void
measure_cb (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
            int *minimum_baseline, int *natural_baseline)
{
  StChecksPanel *self = ST_CHECKS_PANEL (widget);
  int scroller_height;
  int text_height;

  gtk_widget_measure (adw_bin_get_child (ADW_BIN (self)), orientation, for_size, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL || for_size < 0 || !gtk_widget_get_visible (self->scroller))
    return;

  gtk_widget_measure (self->scroller, orientation, for_size, NULL, &scroller_height, NULL, NULL);
  gtk_widget_measure (self->findings_box, orientation, for_size, &text_height, NULL, NULL, NULL);
  *natural += MAX (0, MIN (text_height, self->height_limit) - scroller_height);
}

static void
allocate_cb (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), width, height, baseline, NULL);
}

static void
st_checks_panel_finalize (GObject *object)
{
  StChecksPanel *self = ST_CHECKS_PANEL (object);

  g_ptr_array_unref (self->rows);
  g_clear_object (&self->editor);
  G_OBJECT_CLASS (st_checks_panel_parent_class)->finalize (object);
}

static void
st_checks_panel_class_init (StChecksPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_checks_panel_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-checks-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, StChecksPanel, unfold_button);
  gtk_widget_class_bind_template_child (widget_class, StChecksPanel, count_label);
  gtk_widget_class_bind_template_child (widget_class, StChecksPanel, calm_box);
  gtk_widget_class_bind_template_child (widget_class, StChecksPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, StChecksPanel, findings_box);
  gtk_widget_class_bind_template_child (widget_class, StChecksPanel, list);
  gtk_widget_class_bind_template_child (widget_class, StChecksPanel, more_button);
  gtk_widget_class_bind_template_child (widget_class, StChecksPanel, dismissed_button);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, more_clicked_cb);
}

static void
st_checks_panel_init (StChecksPanel *self)
{
  self->rows = g_ptr_array_new ();
  self->limit = PAGE_SIZE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode_cb, measure_cb, allocate_cb));
  gtk_list_box_set_sort_func (self->list, compare_rows, self, NULL);
}

GtkWidget *
st_checks_panel_new (StEditor *editor)
{
  StChecksPanel *self = g_object_new (ST_TYPE_CHECKS_PANEL, NULL);

  self->editor = g_object_ref (editor);
  self->follow_up = st_follow_up_new (self, (StFollowUpFunc) update);
  g_signal_connect_object (st_editor_get_document (editor), "changed", G_CALLBACK (update_soon), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "selection-changed", G_CALLBACK (update_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "finding-changed", G_CALLBACK (mark_shown_finding), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
