#include "st-card-button.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-look-up.h"
#include "st-play-pictures.h"
#include "st-play-widgets.h"

#define LEGIBLE_WIDTH 110

struct _StCardButton
{
  GtkButton parent_instance;

  StPicture *picture;
  GtkLabel *tag;
  GtkLabel *number;

  StCardFace face;
};

G_DEFINE_FINAL_TYPE (StCardButton, st_card_button, GTK_TYPE_BUTTON)

/* Only a narrow card may be hard to read, or lie under the next. */
static gboolean
st_card_button_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const StCardFace *face = &ST_CARD_BUTTON (widget)->face;
  g_autofree char *text = NULL;

  if (face->kind == NULL || (face->remark == NULL && gtk_widget_get_width (widget) >= LEGIBLE_WIDTH))
    return FALSE;
  text = g_strjoin ("\n", face->kind->info.noun, face->kind->info.note, face->remark, NULL);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
st_card_button_class_init (StCardButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->query_tooltip = st_card_button_query_tooltip;

  g_type_ensure (ST_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-card-button.ui");
  gtk_widget_class_bind_template_child (widget_class, StCardButton, picture);
  gtk_widget_class_bind_template_child (widget_class, StCardButton, tag);
  gtk_widget_class_bind_template_child (widget_class, StCardButton, number);
}

static void
look_up_cb (gpointer self, GPtrArray *keys)
{
  const StCardKind *kind = ST_CARD_BUTTON (self)->face.kind;

  st_keys_add_record (keys, ST_SORT_CARD, kind != NULL ? kind->info.id : NULL);
}

static void
st_card_button_init (StCardButton *self)
{
  st_look_up_offer (self, look_up_cb, self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
dup_name (const StCardFace *face)
{
  if (face->kind == NULL)
    return g_strdup (_ ("Hidden card"));
  if (face->role == ST_CARD_IN_PLAY)
    /* Translators: here and below, %s is the name of a card. */
    return g_strdup_printf (_ ("%s, in play"), face->kind->info.noun);
  if (face->committed)
    return g_strdup_printf (_ ("%s, committed"), face->kind->info.noun);
  if (face->idle)
    return g_strdup_printf (_ ("%s, which orders no unit"), face->kind->info.noun);
  return g_strdup (face->kind->info.noun);
}

void
st_card_button_show (StCardButton *self, StArt *art, const StCardFace *face)
{
  g_autofree char *name = dup_name (face);
  g_autofree char *number = face->number > 0 ? g_strdup_printf (_ ("Card %u"), face->number) : NULL;
  const char *note = face->kind != NULL ? face->kind->info.note : NULL;
  const char *idle_tag = face->idle ? _ ("Orders no unit") : NULL;

  note = face->remark != NULL ? face->remark : note;
  self->face = *face;
  st_picture_show_card (self->picture, art, face->kind, face->seen_from_top);
  st_show_text (self->tag, face->committed ? _ ("Committed") : idle_tag);
  st_show_text (self->number, number);
  st_set_css_class (self, "committed", face->committed);
  st_set_css_class (self, "barred", face->role == ST_CARD_BARRED);
  gtk_widget_set_focusable (GTK_WIDGET (self), face->role != ST_CARD_HIDDEN);
  st_set_css_class (self, "offered", face->role == ST_CARD_OFFERED);
  st_set_css_class (self, "in-play", face->role == ST_CARD_IN_PLAY);
  st_set_css_class (self, "idle", face->idle);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, note != NULL ? note : "", -1);
}

const StCardFace *
st_card_button_get_face (StCardButton *self)
{
  return &self->face;
}
