#include "st-pick-dialog.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-play-pictures.h"
#include "st-play-widgets.h"
#include "st-words.h"

#define CARD_WIDTH 132
#define CARD_HEIGHT 106
#define UNIT_HEIGHT 60

struct _StPickDialog
{
  AdwWindow parent_instance;

  GtkFlowBox *tiles;
  GtkEditable *search;

  GArray *choices; /* of StAction */
};

G_DEFINE_FINAL_TYPE (StPickDialog, st_pick_dialog, ADW_TYPE_WINDOW)

static const char *
name_of (GtkFlowBoxChild *tile)
{
  return g_object_get_data (G_OBJECT (tile), "st-name");
}

static gboolean
matches_cb (GtkFlowBoxChild *tile, gpointer user_data)
{
  return g_str_match_string (gtk_editable_get_text (ST_PICK_DIALOG (user_data)->search), name_of (tile),
                             TRUE);
}

static void
search_changed_cb (StPickDialog *self)
{
  gtk_flow_box_invalidate_filter (self->tiles);
}

static void
tile_activated_cb (StPickDialog *self, GtkFlowBoxChild *tile)
{
  g_signal_emit_by_name (self, "picked",
                         &g_array_index (self->choices, StAction, gtk_flow_box_child_get_index (tile)));
  gtk_window_close (GTK_WINDOW (self));
}

static void
search_activated_cb (StPickDialog *self)
{
  for (guint i = 0; i < self->choices->len; i++)
    if (matches_cb (gtk_flow_box_get_child_at_index (self->tiles, (int) i), self))
      {
        tile_activated_cb (self, gtk_flow_box_get_child_at_index (self->tiles, (int) i));
        return;
      }
}

static char *
show_unit (GtkBox *box, const StAction *choice, const StSetup *setup, StArt *art)
{
  const StUnitKind *kind = st_catalogue_at (setup->catalogue, ST_SORT_UNIT, choice->value);
  StPlacedUnit unit = st_placed_unit (kind->info.id, choice->side);
  GtkWidget *picture = st_picture_new (CARD_WIDTH, UNIT_HEIGHT);
  char *name = st_describe_unit (&unit, setup->catalogue);

  st_picture_show_unit (ST_PICTURE (picture), art, kind, choice->side);
  gtk_box_append (box, picture);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "justify",
                                     GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL));
  return name;
}

static char *
show_card (GtkBox *box, const StAction *choice, const StSetup *setup, StArt *art)
{
  const StCardKind *card = choice->card != ST_NO_CARD ? st_setup_card (setup, choice->card) : NULL;
  GtkWidget *picture = st_picture_new (CARD_WIDTH, CARD_HEIGHT);
  const char *name = card != NULL ? card->info.noun : _ ("Leave it to chance");

  st_picture_show_card (ST_PICTURE (picture), art, card, choice->side == setup->top);
  gtk_box_append (box, picture);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "max-width-chars", 1, NULL));
  return g_strdup (name);
}

static GtkWidget *
tile_new (const StAction *choice, const StSetup *setup, StArt *art)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  GtkWidget *tile = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
  char *name = (choice->type == ST_ACTION_ADD_UNIT ? show_unit : show_card) (box, choice, setup, art);

  st_set_accessible_name (tile, name);
  g_object_set_data_full (G_OBJECT (tile), "st-name", name, g_free);
  return tile;
}

static void
st_pick_dialog_dispose (GObject *object)
{
  StPickDialog *self = ST_PICK_DIALOG (object);

  g_clear_pointer (&self->choices, g_array_unref);

  G_OBJECT_CLASS (st_pick_dialog_parent_class)->dispose (object);
}

static void
st_pick_dialog_class_init (StPickDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_pick_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-pick-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, StPickDialog, tiles);
  gtk_widget_class_bind_template_child (widget_class, StPickDialog, search);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, tile_activated_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_signal_new ("picked", ST_TYPE_PICK_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

static void
st_pick_dialog_init (StPickDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
st_pick_dialog_new (GtkWindow *parent, const char *title, const GArray *choices, const StSetup *setup,
                    StArt *art)
{
  StPickDialog *self = g_object_new (ST_TYPE_PICK_DIALOG, "transient-for", parent, "title", title, NULL);

  self->choices = g_array_copy ((GArray *) choices);
  ST_FOR_EACH (const StAction, choice, choices)
    gtk_flow_box_append (self->tiles, tile_new (choice, setup, art));
  gtk_flow_box_set_filter_func (self->tiles, matches_cb, self, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  return GTK_WINDOW (self);
}
