#include "st-hand-faces.h"

#include "st-commands.h"
#include "st-gestures.h"
#include "st-trial.h"

/* A hand of more cards than this is sorted. */
#define SMALL_HAND 7

static StCardFace
new_face (const StGame *game, StSide side, StCardId card, StCardRole role)
{
  return (StCardFace){ .kind = role != ST_CARD_HIDDEN ? st_setup_card (game->setup, card) : NULL,
                       .role = role,
                       .seen_from_top = side == game->setup->top };
}

static void
list_cards_in_play (const StGame *game, GArray *faces)
{
  for (guint i = 0; i < game->n_commands; i++)
    {
      const StCommand *command = &game->commands[i];
      StCardFace face =
          new_face (game, game->active, st_command_get_face (game, command)->info.index, ST_CARD_IN_PLAY);

      face.number = st_board_has_generals (&game->setup->board) ? i + 1 : 0;
      if (st_command_is_generals (game, command))
        face.remark = st_sections_name (game->setup, game->active, command->sections);
      g_array_append_val (faces, face);
    }
}

static void
list_drawn (StPlan *plan, StSide side, GArray *faces)
{
  const StGame *game = st_plan_get_game (plan);

  for (guint i = 0; i < game->drawn.count; i++)
    if (st_plan_find_card_action (plan, game->drawn.cards[i]) != NULL)
      {
        StCardFace face = new_face (game, side, game->drawn.cards[i], ST_CARD_OFFERED);

        g_array_append_val (faces, face);
      }
}

/* Returns the kind of action that cards of the hand are offered for, or NULL. An Ambush bars no other. */
static const StAction *
find_sample_offer (StPlan *plan)
{
  ST_FOR_EACH (const StAction, action, st_session_get_actions (st_plan_get_session (plan)))
    if (st_gesture_for (action, st_plan_get_game (plan)) == ST_GESTURE_CARD
        && action->type != ST_ACTION_AMBUSH)
      return action;
  return NULL;
}

gboolean
st_hand_face_get_action (StPlan *plan, const StCardFace *face, StAction *out_action)
{
  const StAction *action = NULL;

  if (face->role == ST_CARD_OFFERED)
    action = st_plan_find_card_action (plan, face->kind->info.index);
  else if (face->role == ST_CARD_BARRED)
    action = find_sample_offer (plan);
  if (action == NULL)
    return FALSE;
  *out_action = *action;
  out_action->card = face->kind->info.index;
  return TRUE;
}

static void
judge_face (StPlan *plan, StCardFace *face)
{
  const StGame *game = st_plan_get_game (plan);
  StAction action;

  if (st_plan_find_card_action (plan, face->kind->info.index) != NULL)
    face->role = ST_CARD_OFFERED;
  else if (find_sample_offer (plan) != NULL)
    face->role = ST_CARD_BARRED;

  if (!st_hand_face_get_action (plan, face, &action))
    return;
  if (face->role == ST_CARD_BARRED)
    face->remark = st_explain_barred_card (game, &action);
  else if (action.type == ST_ACTION_PLAY_CARD)
    face->idle = st_trial_card_is_idle (game, &action);
}

/* Section cards lie as their sections do on the screen, and the others after them. */
static int
find_place (const StCardFace *face)
{
  const guint8 *orders = face->kind->flank_orders;
  int n_flanks = (orders[ST_FLANK_LEFT] > 0) + (orders[ST_FLANK_CENTER] > 0) + (orders[ST_FLANK_RIGHT] > 0);
  int from_left =
      (orders[ST_FLANK_CENTER] > 0) + 2 * (orders[face->seen_from_top ? ST_FLANK_LEFT : ST_FLANK_RIGHT] > 0);

  return (n_flanks == 1 ? from_left : ST_N_FLANKS + (n_flanks == 0)) * ST_NO_CARD + face->kind->info.index;
}

static int
compare_faces (gconstpointer a, gconstpointer b)
{
  return find_place (a) - find_place (b);
}

static void
list_hand (StPlan *plan, StSide side, gboolean may_be_offered, GArray *faces)
{
  const StGame *game = st_plan_get_game (plan);
  const StPile *hand = &game->armies[side].hand;
  gboolean seen = st_seats_can_see (st_session_get_seats (st_plan_get_session (plan)), side);
  g_autoptr (GArray) held = g_array_new (FALSE, FALSE, sizeof (StCardFace));
  guint8 copies[ST_NO_CARD] = { 0 };

  for (guint i = 0; i < hand->count; i++)
    {
      StCardId card = hand->cards[i];
      StCardFace face = new_face (game, side, card, seen ? ST_CARD_HELD : ST_CARD_HIDDEN);

      face.committed = seen && copies[card]++ < st_game_count_committed (game, side, card);
      if (seen && may_be_offered)
        judge_face (plan, &face);
      g_array_append_val (held, face);
    }
  if (seen && game->armies[side].hand_size > SMALL_HAND)
    g_array_sort (held, compare_faces);
  g_array_append_vals (faces, held->data, held->len);
}

StHandFaces
st_hand_faces (StPlan *plan)
{
  StSide side = st_session_get_hand_side (st_plan_get_session (plan));
  StHandFaces hand = { .faces = g_array_new (FALSE, FALSE, sizeof (StCardFace)) };

  list_drawn (plan, side, hand.faces);
  hand.n_loose = hand.faces->len;
  if (hand.n_loose == 0)
    list_cards_in_play (st_plan_get_game (plan), hand.faces);
  hand.n_in_play = hand.faces->len - hand.n_loose;
  list_hand (plan, side, hand.n_loose == 0, hand.faces);
  return hand;
}
