#include "st-finding-row.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-thrift.h"

static const struct
{
  const char *name;
  const char *icon_name;
  const char *style;
} levels[] = {
  [ST_LEVEL_ERROR] = { N_ ("Error"), "st-level-error-symbolic", "error" },
  [ST_LEVEL_WARNING] = { N_ ("Warning"), "st-level-warning-symbolic", "warning" },
  [ST_LEVEL_HINT] = { N_ ("Hint"), "st-level-hint-symbolic", "accent" },
};

struct _StFindingRow
{
  GtkListBoxRow parent_instance;

  GtkImage *level_image;
  GtkLabel *title_label;
  GtkLabel *message_label;
  GtkWidget *fix_button;
  GtkLabel *fix_label;
  GtkWidget *dismiss_button;
  GtkWidget *restore_button;

  StEditor *editor;
  guint index;
  const char *key;
};

G_DEFINE_FINAL_TYPE (StFindingRow, st_finding_row, GTK_TYPE_LIST_BOX_ROW)

static const StFinding *
get_finding (StFindingRow *self)
{
  return g_ptr_array_index (st_document_get_findings (st_editor_get_document (self->editor)), self->index);
}

static void
fix_clicked_cb (StFindingRow *self)
{
  StDocument *document = st_editor_get_document (self->editor);
  const StFinding *finding = get_finding (self);
  g_autoptr (StScenario) edited = st_document_edit (document);
  /* Translators: %s is the title of a finding, such as "Armor in the river at C3". */
  g_autofree char *step_name = g_strdup_printf (_ ("Fix “%s”"), finding->title);

  st_finding_apply_fix (finding, edited);
  st_document_commit (document, edited, step_name);
}

static void
toggle_dismissed_cb (StFindingRow *self)
{
  StDocument *document = st_editor_get_document (self->editor);
  const StFinding *finding = get_finding (self);
  g_autoptr (StScenario) edited = st_document_edit (document);
  gboolean dismiss = !finding->dismissed;

  if (dismiss && st_editor_get_finding (self->editor) == finding)
    st_editor_show_finding (self->editor, NULL);
  st_finding_set_dismissed (finding, edited, dismiss);
  st_document_commit (document, edited, dismiss ? _ ("Dismiss finding") : _ ("Bring back finding"));
}

static void
st_finding_row_finalize (GObject *object)
{
  g_clear_object (&ST_FINDING_ROW (object)->editor);
  G_OBJECT_CLASS (st_finding_row_parent_class)->finalize (object);
}

static void
st_finding_row_class_init (StFindingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_finding_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-finding-row.ui");
  gtk_widget_class_bind_template_child (widget_class, StFindingRow, level_image);
  gtk_widget_class_bind_template_child (widget_class, StFindingRow, title_label);
  gtk_widget_class_bind_template_child (widget_class, StFindingRow, message_label);
  gtk_widget_class_bind_template_child (widget_class, StFindingRow, fix_button);
  gtk_widget_class_bind_template_child (widget_class, StFindingRow, fix_label);
  gtk_widget_class_bind_template_child (widget_class, StFindingRow, dismiss_button);
  gtk_widget_class_bind_template_child (widget_class, StFindingRow, restore_button);
  gtk_widget_class_bind_template_callback (widget_class, fix_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, toggle_dismissed_cb);
}

static void
st_finding_row_init (StFindingRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  st_label_take_any_width (self->title_label);
  st_label_take_any_width (self->message_label);
}

StFindingRow *
st_finding_row_new (StEditor *editor)
{
  StFindingRow *self = g_object_new (ST_TYPE_FINDING_ROW, NULL);

  self->editor = g_object_ref (editor);
  return self;
}

static void
show_level (StFindingRow *self, const StFinding *finding)
{
  const char *styles[] = { finding->dismissed ? "dim-label" : levels[finding->level].style, NULL };
  GtkWidget *image = GTK_WIDGET (self->level_image);

  if (gtk_widget_has_css_class (image, styles[0])
      && g_strcmp0 (gtk_image_get_icon_name (self->level_image), levels[finding->level].icon_name) == 0)
    return;

  gtk_image_set_from_icon_name (self->level_image, levels[finding->level].icon_name);
  gtk_widget_set_css_classes (image, styles);
  gtk_accessible_update_property (GTK_ACCESSIBLE (image), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (levels[finding->level].name), -1);
}

void
st_finding_row_show (StFindingRow *self, const StFinding *finding, guint index)
{
  self->index = index;
  self->key = finding->key;

  show_level (self, finding);
  gtk_label_set_label (self->title_label, finding->title);
  gtk_label_set_label (self->message_label, finding->message);
  if (finding->fix_label != NULL)
    gtk_label_set_label (self->fix_label, finding->fix_label);
  gtk_widget_set_visible (self->fix_button, finding->fix_label != NULL && !finding->dismissed);
  gtk_widget_set_visible (self->dismiss_button, finding->level != ST_LEVEL_ERROR && !finding->dismissed);
  gtk_widget_set_visible (self->restore_button, finding->dismissed);
}

guint
st_finding_row_get_index (StFindingRow *self)
{
  return self->index;
}

const char *
st_finding_row_get_key (StFindingRow *self)
{
  return self->key;
}
