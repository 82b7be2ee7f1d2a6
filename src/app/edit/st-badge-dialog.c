#include "st-badge-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "st-badge-art.h"
#include "st-config.h"
#include "st-letter-badge.h"
#include "st-picture.h"
#include "st-row.h"

#define SWATCH_SIZE 22

static const struct
{
  StColor color;
  const char *name;
} swatches[] = {
  { 0xa3261c, N_ ("Red") },   { 0xd9730d, N_ ("Orange") }, { 0xe8c232, N_ ("Yellow") },
  { 0x3d7a2a, N_ ("Green") }, { 0x1f5fa8, N_ ("Blue") },   { 0x5d2f8c, N_ ("Purple") },
  { 0x26282c, N_ ("Black") },
};

struct _StBadgeDialog
{
  AdwMessageDialog parent_instance;

  StPicture *preview;
  GtkEditable *letters_entry;
  GtkBox *swatches_box;
  GtkColorChooser *color_button;

  StArt *art;
  StColor color;
  GtkToggleButton *swatch_buttons[G_N_ELEMENTS (swatches)];
};

G_DEFINE_FINAL_TYPE (StBadgeDialog, st_badge_dialog, ADW_TYPE_MESSAGE_DIALOG)

static guint made_signal;

const char *
st_badge_dialog_get_badge (StBadgeDialog *self)
{
  return st_letter_badge_id (self->color, gtk_editable_get_text (self->letters_entry));
}

static void
changed_cb (StBadgeDialog *self)
{
  gboolean good = st_badge_dialog_get_badge (self) != NULL;

  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "make", good);
  if (good || *gtk_editable_get_text (self->letters_entry) == '\0')
    gtk_widget_remove_css_class (GTK_WIDGET (self->letters_entry), "error");
  else
    gtk_widget_add_css_class (GTK_WIDGET (self->letters_entry), "error");
  st_picture_invalidate (self->preview);
}

static void
set_color (StBadgeDialog *self, StColor color)
{
  GdkRGBA rgba = { (float) (color >> 16) / 255, (float) (color >> 8 & 0xff) / 255,
                   (float) (color & 0xff) / 255, 1 };

  self->color = color;
  gtk_color_chooser_set_rgba (self->color_button, &rgba);
  for (gsize i = 0; i < G_N_ELEMENTS (swatches); i++)
    gtk_toggle_button_set_active (self->swatch_buttons[i], swatches[i].color == color);
  changed_cb (self);
}

static void
swatch_clicked_cb (StBadgeDialog *self, GtkToggleButton *button)
{
  for (gsize i = 0; i < G_N_ELEMENTS (swatches); i++)
    if (self->swatch_buttons[i] == button)
      set_color (self, swatches[i].color);
}

static void
color_set_cb (StBadgeDialog *self)
{
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (self->color_button, &rgba);
  set_color (self,
             lroundf (rgba.red * 255) << 16 | lroundf (rgba.green * 255) << 8 | lroundf (rgba.blue * 255));
}

static void
response_cb (StBadgeDialog *self, const char *response)
{
  if (g_str_equal (response, "make") && st_badge_dialog_get_badge (self) != NULL)
    g_signal_emit (self, made_signal, 0);
}

static void
draw_preview_cb (cairo_t *cr, double width, double height, gpointer user_data)
{
  StBadgeDialog *self = user_data;
  const char *badge = st_badge_dialog_get_badge (self);

  st_draw_badge (self->art, cr, badge != NULL ? badge : st_letter_badge_id (self->color, "?"),
                 st_point (width / 2, height / 2), MIN (width, height));
}

static void
draw_swatch_cb (cairo_t *cr, double width, double height, gpointer color)
{
  st_path_circle (cr, st_point (width / 2, height / 2), MIN (width, height) / 2 - 1);
  st_fill_with_keyline (cr, GPOINTER_TO_UINT (color), ST_COLOR_WHITE, 1);
}

static void
st_badge_dialog_finalize (GObject *object)
{
  g_clear_pointer (&ST_BADGE_DIALOG (object)->art, st_art_unref);

  G_OBJECT_CLASS (st_badge_dialog_parent_class)->finalize (object);
}

static void
st_badge_dialog_class_init (StBadgeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_badge_dialog_finalize;

  made_signal =
      g_signal_new ("made", ST_TYPE_BADGE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (ST_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-badge-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, StBadgeDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, StBadgeDialog, letters_entry);
  gtk_widget_class_bind_template_child (widget_class, StBadgeDialog, swatches_box);
  gtk_widget_class_bind_template_child (widget_class, StBadgeDialog, color_button);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, color_set_cb);
  gtk_widget_class_bind_template_callback (widget_class, response_cb);
}

static void
st_badge_dialog_init (StBadgeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  st_picture_set_draw_func (self->preview, draw_preview_cb, self, NULL);
  st_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->color_button)), _ ("Another Color"));

  for (gsize i = 0; i < G_N_ELEMENTS (swatches); i++)
    {
      GtkWidget *picture = st_picture_new (SWATCH_SIZE, SWATCH_SIZE);
      gpointer button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", picture, "has-frame", FALSE,
                                      "tooltip-text", _ (swatches[i].name), NULL);

      st_picture_set_draw_func (ST_PICTURE (picture), draw_swatch_cb, GUINT_TO_POINTER (swatches[i].color),
                                NULL);
      st_set_accessible_name (button, _ (swatches[i].name));
      gtk_widget_add_css_class (button, "circular");
      gtk_box_append (self->swatches_box, button);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (swatch_clicked_cb), self);
      self->swatch_buttons[i] = button;
    }
}

StBadgeDialog *
st_badge_dialog_open (GtkWidget *parent, StArt *art, const char *badge)
{
  StBadgeDialog *self =
      g_object_new (ST_TYPE_BADGE_DIALOG, "transient-for", gtk_widget_get_root (parent), NULL);
  StLetterBadge letters = { .color = swatches[0].color };

  self->art = st_art_ref (art);
  st_letter_badge_parse (badge, &letters);
  gtk_editable_set_text (self->letters_entry, letters.text);
  set_color (self, letters.color);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->letters_entry));
  return self;
}
