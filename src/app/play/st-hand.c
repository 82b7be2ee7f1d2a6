#include "st-hand.h"

#include <glib/gi18n.h>
#include <math.h>

#include "st-card-row.h"
#include "st-config.h"
#include "st-hand-faces.h"
#include "st-play-pictures.h"
#include "st-play-widgets.h"

/* With more cards than this, the caption gives them its room. */
#define MAX_CAPTIONED 9

struct _StHand
{
  GtkBox parent_instance;

  GtkLabel *caption;
  GtkLabel *count;
  StCardRow *row;
  StPicture *deck;
  GtkLabel *deck_count;

  StPlan *plan;
  StArt *art;
  GPtrArray *buttons; /* in the row; the spare ones are hidden */
  guint32 press_time;
  double press_x;
};

G_DEFINE_FINAL_TYPE (StHand, st_hand, GTK_TYPE_BOX)

/* The second press of a double click would land on a card that has only just turned over or moved there. */
static gboolean
pressed_cb (StHand *self, GdkEvent *event)
{
  guint32 time = gdk_event_get_time (event);
  int longest = 0;
  int farthest = 0;
  double x = 0;
  double y = 0;

  if (gdk_event_get_event_type (event) != GDK_BUTTON_PRESS || !gdk_event_get_position (event, &x, &y))
    return GDK_EVENT_PROPAGATE;
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &longest,
                "gtk-double-click-distance", &farthest, NULL);
  if (time - self->press_time < (guint) longest && fabs (x - self->press_x) <= farthest)
    return GDK_EVENT_STOP;
  self->press_time = time;
  self->press_x = x;
  return GDK_EVENT_PROPAGATE;
}

static void
left_cb (StHand *self)
{
  self->press_x = G_MAXDOUBLE;
}

static void
clicked_cb (StHand *self, StCardButton *button)
{
  const StCardFace *face = st_card_button_get_face (button);

  if (face->role == ST_CARD_HIDDEN)
    st_session_show_hand (st_plan_get_session (self->plan));
  else if (face->role == ST_CARD_OFFERED)
    st_plan_pick_card (self->plan, face->kind->info.index);
  else if (face->role == ST_CARD_IN_PLAY)
    st_plan_refuse (self->plan, _ ("That card is already in play."));
  else
    st_plan_refuse (self->plan, face->remark != NULL ? face->remark : _ ("That card cannot be played now."));
}

static void
card_state_cb (StHand *self, GtkStateFlags before, StCardButton *button)
{
  StAction action;

  if (self->plan == NULL)
    return;
  st_follow_pointer (self->plan, GTK_WIDGET (button), before,
                     st_hand_face_get_action (self->plan, st_card_button_get_face (button), &action) ? &action
                                                                                                     : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->row));
}

static void
show_faces (StHand *self, const GArray *faces)
{
  while (self->buttons->len < faces->len)
    {
      GtkWidget *button = g_object_new (ST_TYPE_CARD_BUTTON, NULL);

      gtk_widget_set_parent (button, GTK_WIDGET (self->row));
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked_cb), self);
      g_signal_connect_swapped (button, "state-flags-changed", G_CALLBACK (card_state_cb), self);
      g_ptr_array_add (self->buttons, button);
    }
  for (guint i = 0; i < self->buttons->len; i++)
    {
      if (i < faces->len)
        st_card_button_show (self->buttons->pdata[i], self->art, &g_array_index (faces, StCardFace, i));
      gtk_widget_set_visible (self->buttons->pdata[i], i < faces->len);
    }
}

static void
show_caption (StHand *self, StSide side, guint n_in_play, guint n_loose)
{
  const StGame *game = st_plan_get_game (self->plan);
  guint n_cards = game->armies[side].hand.count;
  guint n_ordered = 0;
  g_autofree char *count = NULL;

  ST_FOR_EACH_UNIT (game, game->active, unit)
    n_ordered += unit->order.ordered;

  if (n_loose > 0)
    gtk_label_set_label (self->caption, _ ("Choose"));
  else if (n_in_play > 0)
    {
      gtk_label_set_label (self->caption, _ ("In play"));
      if (n_ordered > 0)
        count = g_strdup_printf (ngettext ("%u ordered", "%u ordered", n_ordered), n_ordered);
    }
  else
    {
      gtk_label_set_label (self->caption, st_side_name (side));
      count = g_strdup_printf (ngettext ("%u card", "%u cards", n_cards), n_cards);
    }
  st_show_text (self->count, count);
}

static void
show_deck (StHand *self, const StGame *game)
{
  /* Translators: the cards that are left in the deck. */
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u left", "%u left", game->deck.count), game->deck.count);

  st_picture_show_deck (self->deck, self->art, game->deck.count);
  gtk_label_set_label (self->deck_count, count);
}

void
st_hand_update (StHand *self)
{
  StSession *session = st_plan_get_session (self->plan);
  guint hand_size = st_session_get_game (session)->armies[st_session_get_hand_side (session)].hand_size;
  StHandFaces hand = st_hand_faces (self->plan);
  g_autoptr (GArray) faces = hand.faces;

  st_card_row_set_n_apart (self->row, hand.n_loose + hand.n_in_play);
  show_faces (self, faces);
  show_caption (self, st_session_get_hand_side (session), hand.n_in_play, hand.n_loose);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->caption)),
                          MAX (faces->len, hand_size) <= MAX_CAPTIONED);
  show_deck (self, st_session_get_game (session));
}

static gboolean
has_role (StCardButton *button, StCardRole role)
{
  return gtk_widget_get_visible (GTK_WIDGET (button)) && st_card_button_get_face (button)->role == role;
}

void
st_hand_pick (StHand *self, guint place)
{
  for (guint i = 0; i < self->buttons->len && gtk_widget_get_visible (self->buttons->pdata[i]); i++)
    if (!has_role (self->buttons->pdata[i], ST_CARD_IN_PLAY) && place-- == 0)
      {
        clicked_cb (self, self->buttons->pdata[i]);
        return;
      }
}

gboolean
st_hand_focus_offer (StHand *self)
{
  for (guint i = 0; i < self->buttons->len; i++)
    if (has_role (self->buttons->pdata[i], ST_CARD_OFFERED))
      return gtk_widget_grab_focus (self->buttons->pdata[i]);
  return FALSE;
}

static void
st_hand_dispose (GObject *object)
{
  StHand *self = ST_HAND (object);

  g_clear_object (&self->plan);
  g_clear_pointer (&self->art, st_art_unref);
  g_clear_pointer (&self->buttons, g_ptr_array_unref);

  G_OBJECT_CLASS (st_hand_parent_class)->dispose (object);
}

static void
st_hand_class_init (StHandClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_hand_dispose;

  g_type_ensure (ST_TYPE_CARD_ROW);
  g_type_ensure (ST_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-hand.ui");
  gtk_widget_class_bind_template_child (widget_class, StHand, caption);
  gtk_widget_class_bind_template_child (widget_class, StHand, count);
  gtk_widget_class_bind_template_child (widget_class, StHand, row);
  gtk_widget_class_bind_template_child (widget_class, StHand, deck);
  gtk_widget_class_bind_template_child (widget_class, StHand, deck_count);
}

static void
st_hand_init (StHand *self)
{
  GtkEventController *presses = gtk_event_controller_legacy_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->buttons = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_event_controller_set_propagation_phase (presses, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (presses, "event", G_CALLBACK (pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), presses);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (left_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}

void
st_hand_set_plan (StHand *self, StPlan *plan, StArt *art)
{
  self->plan = g_object_ref (plan);
  self->art = st_art_ref (art);
}
