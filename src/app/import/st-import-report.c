#include "st-import-report.h"

#include "st-config.h"
#include "st-prose-review.h"
#include "st-row.h"
#include "st-scenario-file.h"

struct _StImportReport
{
  AdwWindow parent_instance;

  AdwWindowTitle *window_title;
  GtkBox *sections;
  GtkLabel *read_label;
  GtkWidget *kept_box;
  GtkLabel *kept_label;
  GtkWidget *all_played_label;
};

G_DEFINE_FINAL_TYPE (StImportReport, st_import_report, ADW_TYPE_WINDOW)

static void
st_import_report_class_init (StImportReportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-import-report.ui");
  gtk_widget_class_bind_template_child (widget_class, StImportReport, window_title);
  gtk_widget_class_bind_template_child (widget_class, StImportReport, sections);
  gtk_widget_class_bind_template_child (widget_class, StImportReport, read_label);
  gtk_widget_class_bind_template_child (widget_class, StImportReport, kept_box);
  gtk_widget_class_bind_template_child (widget_class, StImportReport, kept_label);
  gtk_widget_class_bind_template_child (widget_class, StImportReport, all_played_label);
}

static void
st_import_report_init (StImportReport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_lines (GtkLabel *label, GStrv lines)
{
  g_autofree char *text = g_strjoinv ("\n", lines);

  gtk_label_set_text (label, text);
}

void
st_import_report_present (GtkWindow *parent, StDocument *document)
{
  StImportReport *self = g_object_new (ST_TYPE_IMPORT_REPORT, "transient-for", parent, NULL);
  const StScenario *scenario = st_document_get_scenario (document);
  const StCatalogue *catalogue = st_document_get_catalogue (document);
  g_auto (GStrv) contents = st_scenario_list_contents (scenario, catalogue);
  g_auto (GStrv) kept = st_scenario_list_unplayed (scenario, catalogue);
  GtkWidget *review = st_prose_review_new (document);

  adw_window_title_set_subtitle (self->window_title, st_scenario_get_text (scenario, NULL, ST_TEXT_TITLE));
  show_lines (self->read_label, contents);
  show_lines (self->kept_label, kept);
  gtk_widget_set_visible (self->kept_box, kept[0] != NULL);
  gtk_box_append (self->sections, review);
  g_object_bind_property (review, "visible", self->all_played_label, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  st_form_share_undo (GTK_WIDGET (self), document);

  /* A report with nothing to decide is short. */
  gtk_window_set_default_size (GTK_WINDOW (self), 640, gtk_widget_get_visible (review) ? 580 : 340);
  gtk_window_present (GTK_WINDOW (self));
}
