#include "st-boxes-dialog.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-owned-boxes.h"
#include "st-switch-row.h"

struct _StBoxesDialog
{
  AdwWindow parent_instance;

  AdwPreferencesGroup *group;
};

G_DEFINE_FINAL_TYPE (StBoxesDialog, st_boxes_dialog, ADW_TYPE_WINDOW)

static void
st_boxes_dialog_class_init (StBoxesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-boxes-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, StBoxesDialog, group);
}

static void
st_boxes_dialog_init (StBoxesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
edited_cb (StSwitchRow *row, const char *box)
{
  st_owned_boxes_set (st_owned_boxes_get_default (), box, st_switch_row_is_on (row));
}

static guint
count_kinds (const StCatalogue *catalogue, StSort sort, const char *box)
{
  guint count = 0;

  for (guint i = 0; i < st_catalogue_count (catalogue, sort); i++)
    count += ((const StKindInfo *) st_catalogue_at (catalogue, sort, i))->box == box;
  return count;
}

static void
add_box (StBoxesDialog *self, const StKindInfo *box, const StCatalogue *catalogue)
{
  guint kinds =
      count_kinds (catalogue, ST_SORT_TERRAIN, box->id) + count_kinds (catalogue, ST_SORT_UNIT, box->id);
  g_autofree char *contents =
      g_strdup_printf (ngettext ("%u kind of piece", "%u kinds of piece", kinds), kinds);
  StSwitchRow *row = g_object_new (ST_TYPE_SWITCH_ROW, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), box->name);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), kinds > 0 ? contents : _ ("No pieces of its own"));
  st_switch_row_show (row, st_owned_boxes_has (st_owned_boxes_get_default (), box->id));
  g_signal_connect (row, "edited", G_CALLBACK (edited_cb), (gpointer) box->id);

  /* Every expansion needs the base game, which comes first. */
  gtk_widget_set_sensitive (GTK_WIDGET (row), box->index > 0 || !st_switch_row_is_on (row));
  adw_preferences_group_add (self->group, GTK_WIDGET (row));
}

void
st_boxes_dialog_open (GtkWidget *parent, const StCatalogue *catalogue)
{
  StBoxesDialog *self =
      g_object_new (ST_TYPE_BOXES_DIALOG, "transient-for", gtk_widget_get_root (parent), NULL);

  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_BOX); i++)
    add_box (self, st_catalogue_at (catalogue, ST_SORT_BOX, i), catalogue);
  gtk_window_present (GTK_WINDOW (self));
}
