#include "st-play-marks.h"

#include "st-foresight.h"
#include "st-gestures.h"
#include "st-intent.h"
#include "st-play-sections.h"

static StHex
place_of (const StGame *game, StHexId hex)
{
  return game->setup->hexes[hex].at;
}

static gboolean
is_marked (const GArray *marks, StHex hex)
{
  ST_FOR_EACH (const StMark, mark, marks)
    if (st_hex_equal (mark->hex, hex))
      return TRUE;
  return FALSE;
}

/* The first mark on a hex stands. */
static void
add_once (GArray *marks, StMark mark)
{
  if (!is_marked (marks, mark.hex))
    st_marks_add (marks, mark);
}

/* A train is ringed with its wagon. */
static void
add_ring (const StGame *game, StHexId hex, StRing ring, GArray *marks)
{
  const StUnit *unit = st_game_unit_at (game, hex);

  if (hex != ST_NO_HEX)
    add_once (marks, st_mark_ring (place_of (game, hex), ring));
  if (unit != NULL && unit->hex == hex && (unit->tokens & ST_TOKEN_WAGON) != 0)
    add_once (marks, st_mark_ring (place_of (game, unit->rear), ring));
}

gboolean
st_find_attack (const StGame *game, const StAction *action, StAttack *out_attack)
{
  const StCardKind *card = st_game_get_strike (game);

  if (action->type == ST_ACTION_BATTLE)
    *out_attack = st_assess_attack (game, st_game_unit_at (game, action->hex), action->target);
  else if (action->type == ST_ACTION_CHOOSE_HEX && card != NULL)
    *out_attack = st_assess_strike (game, st_game_get_decider (game), card, action->hex);
  else
    return FALSE;
  return out_attack->refusal == ST_ALLOWED;
}

static gboolean
mark_attack (const StGame *game, const StAction *action, GArray *marks)
{
  StAttack attack;
  double chance;

  if (!st_find_attack (game, action, &attack))
    return FALSE;
  chance = st_attack_odds (game, &attack).eliminate;
  st_marks_add (marks,
                st_mark_target (place_of (game, attack.target), attack.dice, chance > 0 ? chance : -1));
  return TRUE;
}

guint
st_mark_targets (const StGame *game, StHexId hex, GArray *marks)
{
  g_autoptr (GArray) actions = st_actions_new ();
  guint count = 0;

  st_game_list_actions (game, actions);
  ST_FOR_EACH (const StAction, action, actions)
    count += action->hex == hex && action->type == ST_ACTION_BATTLE && mark_attack (game, action, marks);
  return count;
}

void
st_mark_path (const StGame *game, StHexId start, const StPath *path, GArray *marks)
{
  for (guint i = 0; i < path->length; i++)
    st_marks_add (marks, st_mark_step (place_of (game, i > 0 ? path->hexes[i - 1] : start),
                                       place_of (game, path->hexes[i]), i + 1 == path->length));
}

static void
mark_ordered (const StGame *game, GArray *marks)
{
  ST_FOR_EACH_UNIT (game, game->active, unit)
    if (unit->order.ordered)
      add_ring (game, unit->hex, ST_RING_ORDERED, marks);
}

void
st_mark_orders (const StGame *game, GArray *marks)
{
  g_autoptr (GArray) actions = st_actions_new ();

  mark_ordered (game, marks);
  st_game_list_actions (game, actions);
  ST_FOR_EACH (const StAction, action, actions)
    {
      if (st_gesture_for (action, game) != ST_GESTURE_HEX)
        continue;
      if (st_game_unit_at (game, action->hex) == NULL
          || st_game_get_question (game).purpose == ST_PURPOSE_DROP)
        st_marks_add (marks, st_mark_outline (place_of (game, action->hex), ST_RING_CAN_ORDER));
      else if (!mark_attack (game, action, marks))
        add_ring (game, action->hex, ST_RING_CAN_ORDER, marks);
    }
}

static StReachMark
reach_of (StPlan *plan, const StAction *option, StHexId hex)
{
  const StGame *game = st_plan_get_game (plan);

  if (option->type == ST_ACTION_RETREAT)
    return place_of (game, hex).row < place_of (game, option->hex).row ? ST_REACH_RETREAT_UP
                                                                       : ST_REACH_RETREAT;
  if (st_intent_find_way (plan, hex, ST_ACTION_EXIT) != NULL)
    return ST_REACH_EXIT;
  return st_intent_move_can_battle (game, st_intent_find_way (plan, hex, option->type)) ? ST_REACH_BATTLE
                                                                                        : ST_REACH_NO_BATTLE;
}

static void
mark_options (StPlan *plan, GArray *marks)
{
  const StGame *game = st_plan_get_game (plan);

  ST_FOR_EACH (const StAction, option, st_plan_get_options (plan))
    {
      StHexId hex = st_gesture_hex (option, game);

      if (st_gesture_for (option, game) == ST_GESTURE_PATH)
        add_once (marks, st_mark_reach (place_of (game, hex), reach_of (plan, option, hex)));
      else if (option->type == ST_ACTION_BATTLE)
        mark_attack (game, option, marks);
      else
        add_ring (game, hex, ST_RING_CAN_ORDER, marks);
    }
}

static void
mark_offers (StPlan *plan, GArray *marks)
{
  const StGame *game = st_plan_get_game (plan);
  const GArray *offers = st_session_get_actions (st_plan_get_session (plan));
  gboolean is_area = FALSE;

  /* Where empty hexes are offered too, it is an area that is meant, and one line runs round it. */
  ST_FOR_EACH (const StAction, action, offers)
    is_area |= action->hex != ST_NO_HEX && st_game_unit_at (game, action->hex) == NULL;

  ST_FOR_EACH (const StAction, action, offers)
    {
      if (action->hex == ST_NO_HEX)
        continue;
      if (is_area)
        st_marks_add (marks, st_mark_outline (place_of (game, action->hex), ST_RING_CAN_ORDER));
      else if (st_gesture_for (action, game) != ST_GESTURE_HEX || !mark_attack (game, action, marks))
        add_ring (game, action->hex, ST_RING_CAN_ORDER, marks);
    }
  ST_FOR_EACH_UNIT (game, st_side_enemy (game->active), enemy)
    if (enemy->order.targeted)
      add_ring (game, enemy->hex, ST_RING_ACTIVE, marks);
}

static gboolean
is_loss (const StEvent *event)
{
  return event->type == ST_EVENT_LOSS || event->type == ST_EVENT_TRAPPED;
}

static void
mark_losses (StSession *session, GArray *marks)
{
  const GArray *events = st_session_get_events (session);
  g_autoptr (GArray) losses = st_marks_new ();

  for (guint i = st_session_get_first_news (session); i < events->len; i++)
    {
      const StEvent *event = &g_array_index (events, StEvent, i);
      StMark *last = losses->len > 0 ? &g_array_index (losses, StMark, losses->len - 1) : NULL;
      StHex hex;

      if (!is_loss (event) || event->value == 0)
        continue;
      hex = place_of (st_session_get_game (session), event->hex);
      if (last != NULL && st_hex_equal (last->hex, hex))
        last->value -= event->value;
      else
        st_marks_add (losses, st_mark_number (hex, -event->value));
    }

  /* A target's chip is in the same place. */
  ST_FOR_EACH (const StMark, loss, losses)
    {
      gboolean covered = FALSE;

      ST_FOR_EACH (const StMark, mark, marks)
        covered |= mark->kind == ST_MARK_TARGET && st_hex_equal (mark->hex, loss->hex);
      if (!covered)
        st_marks_add (marks, *loss);
    }
}

/* The diamond says "no battle", as it does on a hex to move to. Its tint goes under the rings. */
static void
mark_on_the_move (const StGame *game, GArray *marks)
{
  ST_FOR_EACH_UNIT (game, game->active, unit)
    if (unit->order.move_only)
      g_array_prepend_vals (marks,
                            (StMark[]){ st_mark_reach (place_of (game, unit->hex), ST_REACH_NO_BATTLE) }, 1);
}

/* A dashed line alone would be lost among the zones that are drawn on the map. */
static void
dim_other_hexes (StPlan *plan, GArray *marks)
{
  const StGame *game = st_plan_get_game (plan);
  g_autofree gboolean *offered = g_new0 (gboolean, game->setup->n_hexes);

  ST_FOR_EACH (const StAction, action, st_session_get_actions (st_plan_get_session (plan)))
    if (action->hex != ST_NO_HEX)
      offered[action->hex] = TRUE;
  for (guint hex = 0; hex < game->setup->n_hexes; hex++)
    if (!offered[hex])
      g_array_prepend_vals (marks, (StMark[]){ st_mark_shade (place_of (game, hex)) }, 1);
}

static gboolean
is_choice_of_place (const StGame *game)
{
  StQuestion question = st_game_get_question (game);

  return question.kind == ST_DECIDE_HEX
         && (question.purpose == ST_PURPOSE_DEPLOY || question.purpose == ST_PURPOSE_DROP
             || question.purpose == ST_PURPOSE_SCREEN || question.purpose == ST_PURPOSE_BRIDGE
             || question.purpose == ST_PURPOSE_DEMOLISH);
}

static void
mark_arrivals (StSession *session, GArray *marks)
{
  const GArray *events = st_session_get_events (session);

  for (guint i = st_session_get_first_news (session); i < events->len; i++)
    if (g_array_index (events, StEvent, i).type == ST_EVENT_ARRIVED)
      add_ring (st_session_get_game (session), g_array_index (events, StEvent, i).hex, ST_RING_SELECTED,
                marks);
}

void
st_mark_choices (StPlan *plan, GArray *marks)
{
  const StGame *game = st_plan_get_game (plan);
  StDecision decision = st_game_get_decision (game);

  if (st_plan_get_ruling (plan) != NULL)
    {
      add_ring (game, st_plan_get_ruling (plan)->action.hex, ST_RING_SELECTED, marks);
      return;
    }

  /* A train may back onto the hex of its wagon, so the options come first. */
  mark_options (plan, marks);
  add_ring (game, st_plan_get_chosen (plan), ST_RING_ACTIVE, marks);
  if (decision.kind == ST_DECIDE_ORDER)
    mark_ordered (game, marks);
  mark_offers (plan, marks);
  if (decision.kind == ST_DECIDE_AMBUSH)
    st_marks_add (marks,
                  st_mark_sight_line (place_of (game, decision.target), place_of (game, decision.hex), -1));
  else
    add_ring (game, decision.target, ST_RING_CAN_ORDER, marks);
  mark_arrivals (st_plan_get_session (plan), marks);
  if (decision.kind == ST_DECIDE_ORDER || decision.kind == ST_DECIDE_MOVE)
    mark_on_the_move (game, marks);
  st_mark_commands (plan, marks);
  mark_losses (st_plan_get_session (plan), marks);
  if (is_choice_of_place (game))
    dim_other_hexes (plan, marks);
}
