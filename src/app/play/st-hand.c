#include "st-hand.h"

#include <glib/gi18n.h>
#include <string.h>

#include "st-card-button.h"
#include "st-card-row.h"
#include "st-config.h"
#include "st-gestures.h"
#include "st-play-pictures.h"
#include "st-play-widgets.h"
#include "st-trial.h"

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
};

G_DEFINE_FINAL_TYPE (StHand, st_hand, GTK_TYPE_BOX)

static void
add_face (GArray *faces, const StGame *game, StSide side, StCardId card, StCardRole role)
{
  StCardFace face = { NULL, role, side == game->setup->top, FALSE };

  if (role != ST_CARD_HIDDEN)
    face.kind = st_setup_card (game->setup, card);
  g_array_append_val (faces, face);
}

/* A copy is shown as what it became. */
static void
list_cards_in_play (StSession *session, GArray *faces)
{
  const GArray *events = st_session_get_events (session);

  for (guint i = st_session_get_turn_start (session); i < events->len; i++)
    {
      const StEvent *event = &g_array_index (events, StEvent, i);
      gboolean copies = event->type == ST_EVENT_CARD_COPIED && event->card != ST_NO_CARD && faces->len > 0;

      if (copies)
        g_array_set_size (faces, faces->len - 1);
      if (copies || (event->type == ST_EVENT_CARD_PLAYED && !event->secret))
        add_face (faces, st_session_get_game (session), event->side, event->card, ST_CARD_IN_PLAY);
    }
}

static gboolean
holds (const StPile *pile, StCardId card)
{
  return memchr (pile->cards, card, pile->count) != NULL;
}

/* Lists the cards that are offered from elsewhere than the hand, such as two that were drawn. */
static void
list_loose_offers (StSession *session, StSide side, GArray *faces)
{
  const StGame *game = st_session_get_game (session);
  gboolean loose = st_game_get_decision (game).kind == ST_DECIDE_KEEP_CARD;
  StPile offered = { 0 };

  ST_FOR_EACH (const StAction, action, st_session_get_actions (session))
    if (st_gesture_for (action, game) == ST_GESTURE_CARD && !holds (&offered, action->card))
      {
        offered.cards[offered.count++] = action->card;
        loose |= !holds (&game->armies[side].hand, action->card);
      }
  for (guint i = 0; loose && i < offered.count; i++)
    add_face (faces, game, side, offered.cards[i], ST_CARD_OFFERED);
}

static void
list_hand (StHand *self, StSide side, gboolean may_be_offered, GArray *faces)
{
  const StGame *game = st_plan_get_game (self->plan);
  const StPile *hand = &game->armies[side].hand;
  gboolean seen = st_seats_can_see (st_session_get_seats (st_plan_get_session (self->plan)), side);

  for (guint i = 0; i < hand->count; i++)
    {
      const StAction *offer = may_be_offered ? st_plan_find_card_action (self->plan, hand->cards[i]) : NULL;
      StCardRole role = offer != NULL ? ST_CARD_OFFERED : ST_CARD_HELD;

      add_face (faces, game, side, hand->cards[i], seen ? role : ST_CARD_HIDDEN);
      if (offer != NULL && offer->type == ST_ACTION_PLAY_CARD)
        g_array_index (faces, StCardFace, faces->len - 1).idle = st_trial_card_is_idle (game, offer);
    }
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
    st_plan_refuse (self->plan, _ ("That card cannot be played now."));
}

static void
card_state_cb (StHand *self, GtkStateFlags before, StCardButton *button)
{
  const StCardFace *face = st_card_button_get_face (button);
  const StAction *action = NULL;

  if (self->plan == NULL)
    return;
  if (face->role == ST_CARD_OFFERED)
    action = st_plan_find_card_action (self->plan, face->kind->info.index);
  st_follow_pointer (self->plan, GTK_WIDGET (button), before, action);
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
  StSide side = st_session_get_hand_side (session);
  g_autoptr (GArray) faces = g_array_new (FALSE, FALSE, sizeof (StCardFace));
  guint n_in_play = 0;
  guint n_loose;

  list_loose_offers (session, side, faces);
  n_loose = faces->len;
  if (n_loose == 0)
    {
      list_cards_in_play (session, faces);
      n_in_play = faces->len;
    }
  st_card_row_set_n_apart (self->row, faces->len);
  list_hand (self, side, n_loose == 0, faces);

  show_faces (self, faces);
  show_caption (self, side, n_in_play, n_loose);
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
  self->buttons = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
st_hand_set_plan (StHand *self, StPlan *plan, StArt *art)
{
  self->plan = g_object_ref (plan);
  self->art = st_art_ref (art);
}
