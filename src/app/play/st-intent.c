#include "st-intent.h"

#include <glib/gi18n.h>

#include "st-attack.h"
#include "st-gestures.h"
#include "st-movement.h"
#include "st-play-sections.h"
#include "st-trial.h"

static StIntent
intend (StIntentKind kind, StHexId hex, const StAction *action)
{
  return (StIntent){ kind, hex, action != NULL ? *action : st_action (ST_ACTION_DONE), NULL };
}

static StIntent
refuse_with (const char *reason)
{
  return (StIntent){ ST_INTENT_REFUSED, ST_NO_HEX, st_action (ST_ACTION_DONE), g_strdup (reason) };
}

static StIntent
refuse (StRefusal refusal)
{
  return refuse_with (st_refusal_describe (refusal != ST_ALLOWED ? refusal : ST_REFUSED_NOT_A_TARGET));
}

static StIntent
act_or_refuse (const StGame *game, StHexId hex, const StAction *action)
{
  StRefusal refusal = st_game_check_action (game, action);

  return refusal == ST_ALLOWED ? intend (ST_INTENT_ACT, hex, action) : refuse (refusal);
}

static StIntent
rule_at (const StGame *game, const StRuling *ruling, StHexId hex)
{
  const StUnit *unit = st_game_unit_at (game, hex);
  StAction action = ruling->action;

  if (action.hex != ST_NO_HEX)
    {
      action.target = hex;
      return act_or_refuse (game, hex, &action);
    }

  action.hex = hex;
  if (action.type == ST_ACTION_RELOCATE_UNIT && unit != NULL
      && st_game_check_action (game, &action) != ST_REFUSED_MID_BATTLE)
    return intend (ST_INTENT_GO_ON_RULING, hex, &action);
  if (action.type == ST_ACTION_SET_FIGURES && action.value != 0 && unit != NULL)
    action.value += unit->figures;
  return act_or_refuse (game, hex, &action);
}

gboolean
st_intent_move_can_battle (const StGame *game, const StAction *move)
{
  StRoute route;

  return move->type == ST_ACTION_MOVE
         && st_check_route (game, st_game_unit_at (game, move->hex), &move->path, FALSE, &route) == ST_ALLOWED
         && route.can_battle;
}

const StAction *
st_intent_find_way (StPlan *plan, StHexId hex, StActionType type)
{
  const StGame *game = st_plan_get_game (plan);
  const StAction *best = NULL;
  int best_worth = G_MININT;

  ST_FOR_EACH (const StAction, option, st_plan_get_options (plan))
    if (option->type == type && st_gesture_hex (option, game) == hex)
      {
        int worth = (st_intent_move_can_battle (game, option) ? ST_MAX_PATH : 0) - option->path.length;

        if (worth > best_worth)
          {
            best = option;
            best_worth = worth;
          }
      }
  return best;
}

static StIntent
walk_to (StPlan *plan, const StAction *option, StHexId hex, gboolean waypoint)
{
  const StAction *move = st_intent_find_way (plan, hex, ST_ACTION_MOVE);
  const StAction *way = move != NULL ? move : st_intent_find_way (plan, hex, option->type);
  gboolean is_new = way->path.length > st_plan_get_waypoints (plan)->length;

  /* On an exit the unit may stop or leave, so the player is asked which. */
  waypoint |= move != NULL && st_intent_find_way (plan, hex, ST_ACTION_EXIT) != NULL;
  return intend (waypoint && is_new ? ST_INTENT_WAYPOINT : ST_INTENT_ACT, hex, way);
}

/* A retreat may be told to pass a hex where it cannot end. */
static StIntent
pass_through (StPlan *plan, StHexId hex)
{
  ST_FOR_EACH (const StAction, option, st_plan_get_options (plan))
    for (guint i = 0; option->type == ST_ACTION_RETREAT && i < option->path.length; i++)
      if (option->path.hexes[i] == hex)
        {
          StIntent intent = intend (ST_INTENT_WAYPOINT, hex, option);

          intent.action.path.length = i + 1;
          return intent;
        }
  return intend (ST_INTENT_NOTHING, hex, NULL);
}

static StIntent
use_option (StPlan *plan, StHexId hex, gboolean waypoint)
{
  const StGame *game = st_plan_get_game (plan);

  ST_FOR_EACH (const StAction, option, st_plan_get_options (plan))
    if (st_gesture_hex (option, game) == hex)
      return st_gesture_for (option, game) == ST_GESTURE_PATH ? walk_to (plan, option, hex, waypoint)
                                                              : intend (ST_INTENT_ACT, hex, option);
  return waypoint ? pass_through (plan, hex) : intend (ST_INTENT_NOTHING, hex, NULL);
}

static StIntent
use_hex (StPlan *plan, StHexId hex)
{
  const StAction *found = NULL;
  guint count = 0;

  ST_FOR_EACH (const StAction, action, st_session_get_actions (st_plan_get_session (plan)))
    if (action->hex == hex)
      {
        found = action;
        count++;
      }
  if (count == 1 && st_gesture_for (found, st_plan_get_game (plan)) == ST_GESTURE_HEX)
    return intend (ST_INTENT_ACT, hex, found);
  if (count == 0 && st_session_can_withdraw_order (st_plan_get_session (plan), hex))
    return intend (ST_INTENT_WITHDRAW_ORDER, hex, NULL);
  return intend (count > 0 ? ST_INTENT_CHOOSE : ST_INTENT_NOTHING, hex, NULL);
}

static StIntent
refuse_attack (const StGame *game, const StUnit *attacker, StHexId target)
{
  StAttack attack = st_assess_attack (game, attacker, target);
  g_autofree char *reason = st_attack_describe_refusal (&attack, game->setup);

  return attack.refusal != ST_ALLOWED ? refuse_with (reason) : refuse (ST_REFUSED_NOT_NOW);
}

/* The last unit to move may stay where it is and battle, with one click on its target. */
static StIntent
battle_at_once (StPlan *plan, const StUnit *unit, StHexId target)
{
  const StGame *game = st_plan_get_game (plan);
  g_autoptr (StGame) trial = st_trial_reach_battles (game, NULL);
  StAction battle = st_action (ST_ACTION_BATTLE);

  battle.hex = unit->hex;
  battle.target = target;
  if (trial == NULL || st_game_check_action (trial, &battle) != ST_ALLOWED)
    return refuse_attack (game, unit, target);
  if (st_plan_has_other_movers (plan) || st_plan_get_waypoints (plan)->length > 0)
    return refuse_with (_ ("All moves come before battles, so finish moving first."));
  return intend (ST_INTENT_FINISH_AND_ACT, target, &battle);
}

static StIntent
explain_move (StPlan *plan, const StUnit *chosen, StHexId hex)
{
  const StGame *game = st_plan_get_game (plan);
  const StUnit *unit = st_game_unit_at (game, hex);
  StAction stay = st_action (ST_ACTION_MOVE);
  StRefusal refusal;

  if (chosen != NULL && unit != NULL && unit->side != chosen->side)
    return battle_at_once (plan, chosen, hex);
  if (chosen != NULL && unit == NULL && st_plan_get_waypoints (plan)->length > 0)
    return refuse_with (_ ("That cannot be reached by way of the waypoints."));
  if (chosen != NULL && unit == NULL)
    return refuse (st_explain_no_route (game, chosen, hex));

  stay.hex = hex;
  refusal = st_game_check_action (game, &stay);
  if (refusal == ST_ALLOWED || refusal == ST_REFUSED_BROKEN_PATH)
    return refuse_with (_ ("That unit has nowhere to go."));
  return refuse (refusal);
}

static StIntent
explain_battle (const StGame *game, const StUnit *chosen, StHexId hex)
{
  const StUnit *unit = st_game_unit_at (game, hex);
  StAction aimless = st_action (ST_ACTION_BATTLE);
  StRefusal refusal;

  if (chosen != NULL && (unit == NULL || unit->side != chosen->side))
    return refuse_attack (game, chosen, hex);

  aimless.hex = hex;
  refusal = st_game_check_action (game, &aimless);
  if (unit != NULL && refusal == ST_REFUSED_NO_UNIT)
    return refuse_with (_ ("That unit has no target."));
  return refuse (refusal);
}

static StPath
straight_path (const StSetup *setup, StHexId from, StHexId to)
{
  StPath path = { .length = MIN (st_setup_distance (setup, from, to), ST_MAX_PATH) };

  for (int i = 0; i < path.length; i++)
    path.hexes[i] =
        st_board_hex_id (&setup->board, st_hex_on_line (setup->hexes[from].at, setup->hexes[to].at, i + 1));
  return path;
}

/* Asks the rules about an action like the listed ones, but for @hex. */
static StIntent
explain_by_example (StPlan *plan, StHexId hex)
{
  const StGame *game = st_plan_get_game (plan);

  ST_FOR_EACH (const StAction, listed, st_session_get_actions (st_plan_get_session (plan)))
    {
      StGesture gesture = st_gesture_for (listed, game);
      StAction action = *listed;

      if (gesture == ST_GESTURE_HEX)
        action.hex = hex;
      else if (gesture == ST_GESTURE_TARGET)
        action.target = hex;
      else if (gesture == ST_GESTURE_PATH)
        action.path = straight_path (game->setup, action.hex, hex);
      else
        continue;
      return refuse (st_game_check_action (game, &action));
    }
  if (game->over)
    return refuse (ST_REFUSED_GAME_OVER);
  return refuse_with (_ ("There is nothing to pick on the map just now."));
}

static StIntent
choose_flank (const StGame *game, StHexId hex)
{
  StFlanks flanks = game->setup->hexes[hex].flanks[st_game_get_decider (game)];
  StAction choice = st_action (ST_ACTION_CHOOSE_FLANK);

  choice.value = g_bit_nth_lsf (flanks, -1);
  if (flanks != ST_FLANK_BIT (choice.value))
    return refuse_with (_ ("That hex is in two sections."));
  return act_or_refuse (game, hex, &choice);
}

static StIntent
choose_sections (StPlan *plan, StHexId hex)
{
  const char *reason = NULL;
  const StAction *choice = st_sections_find_choice (plan, hex, &reason);

  return choice != NULL ? intend (ST_INTENT_ACT, hex, choice) : refuse_with (reason);
}

StIntent
st_intent_at (StPlan *plan, StHexId hex, gboolean waypoint)
{
  const StGame *game = st_plan_get_game (plan);
  const StUnit *chosen = st_game_unit_at (game, st_plan_get_chosen (plan));
  const StUnit *unit = st_game_unit_at (game, hex);
  StIntent intent;

  if (st_plan_get_ruling (plan) != NULL)
    return rule_at (game, st_plan_get_ruling (plan), hex);

  if (st_sections_are_asked (game))
    return choose_sections (plan, hex);

  intent = use_option (plan, hex, waypoint);
  if (intent.kind == ST_INTENT_NOTHING)
    intent = use_hex (plan, hex);

  /* A wagon stands for its train. */
  if (intent.kind == ST_INTENT_NOTHING && unit != NULL && unit->hex != hex)
    intent = use_hex (plan, unit->hex);
  if (intent.kind != ST_INTENT_NOTHING)
    return intent;

  switch (st_game_get_decision (game).kind)
    {
    case ST_DECIDE_FLANK:
      return choose_flank (game, hex);
    case ST_DECIDE_MOVE:
      return explain_move (plan, chosen, hex);
    case ST_DECIDE_BATTLE:
      return explain_battle (game, chosen, hex);
    default:
      return explain_by_example (plan, hex);
    }
}

void
st_intent_clear (StIntent *self)
{
  g_clear_pointer (&self->reason, g_free);
}

void
st_intent_click (StPlan *plan, StHexId hex, gboolean waypoint)
{
  g_auto (StIntent) intent = st_intent_at (plan, hex, waypoint);
  StSession *session = st_plan_get_session (plan);
  StAction done = st_action (ST_ACTION_DONE);

  switch (intent.kind)
    {
    case ST_INTENT_REFUSED:
      st_plan_refuse (plan, intent.reason);
      break;
    case ST_INTENT_CHOOSE:
      st_plan_choose (plan, intent.hex);
      break;
    case ST_INTENT_WAYPOINT:
      st_plan_set_waypoints (plan, &intent.action.path);
      break;
    case ST_INTENT_WITHDRAW_ORDER:
      st_session_withdraw_order (session, intent.hex);
      break;
    case ST_INTENT_ACT:
      st_plan_act (plan, &intent.action);
      break;
    case ST_INTENT_FINISH_AND_ACT:
      if (st_session_act (session, &done) == ST_ALLOWED)
        st_session_follow_up (session, &intent.action);
      break;
    case ST_INTENT_GO_ON_RULING:
      st_plan_set_ruling (plan, &(StRuling){ intent.action, _ ("Pick the hex to put it on.") });
      break;
    case ST_INTENT_NOTHING:
      break;
    }
}
