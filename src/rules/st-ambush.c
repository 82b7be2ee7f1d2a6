/* Ambush. The step's @unit is the defender, and @hex the one that it is attacked from. */
#include <glib/gi18n.h>

#include "st-engine.h"

static StCardId
find_ambush (const StGame *game, const StPile *pile)
{
  for (guint i = 0; i < pile->count; i++)
    if (st_setup_card (game->setup, pile->cards[i])->effect == ST_CARD_AMBUSH)
      return pile->cards[i];
  return ST_NO_CARD;
}

/* Looks only at what both players know, so that the pause does not tell who holds the card. */
static gboolean
may_ambush (const StGame *game, const StStep *step)
{
  return game->armies[step->side].hand.count > 0
         && (find_ambush (game, &game->armies[ST_SIDE_ALLIES].hand) != ST_NO_CARD
             || find_ambush (game, &game->armies[ST_SIDE_AXIS].hand) != ST_NO_CARD
             || find_ambush (game, &game->deck) != ST_NO_CARD)
         && st_assess_attack (game, &game->units[step->unit], step->hex).refusal == ST_ALLOWED;
}

static void
list_ambush (const StGame *game, const StStep *step, GArray *actions)
{
  StCardId card = find_ambush (game, &game->armies[step->side].hand);

  if (card != ST_NO_CARD)
    st_actions_add (actions, ST_ACTION_AMBUSH, ST_NO_HEX)->card = card;
}

static StRefusal
check_ambush (const StGame *game, const StStep *step, const StAction *action)
{
  if (action->type != ST_ACTION_AMBUSH)
    return ST_REFUSED_NOT_NOW;
  return action->card != ST_NO_CARD && action->card == find_ambush (game, &game->armies[step->side].hand)
             ? ST_ALLOWED
             : ST_REFUSED_NOT_IN_HAND;
}

static void
ambush (StPlay *play, StStep *step, const StAction *action)
{
  StStep sprung = st_play_pop (play);
  StArmy *army = &play->game->armies[sprung.side];
  StUnit *ambusher = &play->game->units[sprung.unit];
  StAttack attack = st_assess_attack (play->game, ambusher, sprung.hex);

  st_pile_remove (&army->hand, action->card);
  army->ambush = action->card;
  army->n_ambushes++;
  ST_EMIT (play, ST_EVENT_AMBUSH, sprung.side, .card = action->card);
  st_play_note_ambush (play);
  if (st_board_has_generals (&play->game->setup->board))
    st_play_replace_ambushes (play, sprung.side);
  st_play_roll_attack (play, sprung.side, ambusher, &attack);
}

static const StStepType ambush_step = {
  .kind = ST_DECIDE_AMBUSH,
  .prompt = N_ ("The defender may play Ambush."),
  .done = N_ ("No Ambush"),
  .secret = TRUE,
  .mid_battle = TRUE,
  .is_open = may_ambush,
  .list = list_ambush,
  .check = check_ambush,
  .apply = ambush,
};

void
st_play_push_ambush (StPlay *play, const StUnit *defender, StHexId attacker)
{
  StStep *step = st_play_push (play, &ambush_step, defender->side);

  step->unit = defender->id;
  step->hex = attacker;
}
