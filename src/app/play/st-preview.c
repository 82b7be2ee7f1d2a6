#include "st-preview.h"

#include <glib/gi18n.h>
#include <math.h>

#include "st-gestures.h"
#include "st-intent.h"
#include "st-play-marks.h"
#include "st-trial.h"

/* What can happen never reads as 0%, nor what can fail as 100%. */
static int
percent (double chance)
{
  const double slack = 1e-9;

  return CLAMP ((int) lround (chance * 100), chance > slack ? 1 : 0, chance < 1 - slack ? 99 : 100);
}

static char *
describe_attack (const StGame *game, const StAttack *attack)
{
  g_autofree char *sum = st_attack_describe_dice (attack);
  g_autofree char *dice = NULL;
  StOdds odds = st_attack_odds (game, attack);

  if (attack->n_terms > 0)
    /* Translators: as in “2 dice (3 − 1 for woods)”. */
    dice = g_strdup_printf (ngettext ("%d die (%s)", "%d dice (%s)", attack->dice), attack->dice, sum);
  else
    dice = g_strdup_printf (ngettext ("%d die", "%d dice", attack->dice), attack->dice);

  /* Translators: a hex, then the dice, as in “On g4, 2 dice: 75% to hit, …”. */
  return g_strdup_printf (_ ("On %s, %s: %d%% to hit, %d%% to eliminate, %d%% to drive back."),
                          st_setup_hex_name (game->setup, attack->target).text, dice, percent (odds.hit),
                          percent (odds.eliminate), percent (odds.retreat));
}

static void
preview_move (StPreview *self, const StGame *game, const StAction *move)
{
  StHexId end = st_path_end (&move->path, move->hex);
  StHexName name = st_setup_hex_name (game->setup, end);
  g_autoptr (StGame) trial = st_trial_reach_battles (game, move);
  guint n_targets = trial != NULL ? st_mark_targets (trial, end, self->marks) : 0;

  if (n_targets > 0)
    self->remark =
        g_strdup_printf (ngettext ("From %s it has %u target.", "From %s it has %u targets.", n_targets),
                         name.text, n_targets);
  else if (st_intent_move_can_battle (game, move))
    self->remark = g_strdup_printf (_ ("From %s it has no target."), name.text);
  else
    self->remark = g_strdup_printf (_ ("From %s it cannot battle this turn."), name.text);
}

char *
st_preview_describe_card (const StGame *game, StCardId card)
{
  int count = st_game_count_orders (game, st_game_get_decider (game), st_setup_card (game->setup, card));

  if (count < 0)
    return NULL;
  if (count == 0)
    return g_strdup (_ ("This card orders no unit."));
  return g_strdup_printf (ngettext ("This card can order %d unit.", "This card can order %d units.", count),
                          count);
}

/* Where luck has a say, the trial's own would mislead. */
static void
preview_orders (StPreview *self, const StGame *game, const StAction *action)
{
  g_autoptr (StGame) trial = st_trial_new (game, action);

  if (trial != NULL && trial->turn == game->turn && trial->played_as != ST_NO_CARD
      && st_setup_card (game->setup, trial->played_as)->effect != ST_CARD_ROLLED_ORDERS)
    st_mark_orders (trial, self->marks);
  if (action->type == ST_ACTION_PLAY_CARD)
    self->remark = st_preview_describe_card (game, action->card);
}

static void
preview_action (StPreview *self, const StGame *game, const StAction *action)
{
  const StSetupHex *hexes = game->setup->hexes;
  StAttack attack;

  switch (st_gesture_for (action, game))
    {
    case ST_GESTURE_PATH:
      st_mark_path (game, action->hex, &action->path, self->marks);
      break;
    case ST_GESTURE_TARGET:
      if (action->type != ST_ACTION_BATTLE)
        st_mark_path (game, action->hex, &(StPath){ 1, { action->target } }, self->marks);
      else if (st_setup_distance (game->setup, action->hex, action->target) > 1)
        st_marks_add (self->marks, st_mark_sight_line (hexes[action->hex].at, hexes[action->target].at, -1));
      break;
    default:
      if (action->hex == ST_NO_HEX && action->type != ST_ACTION_DONE)
        preview_orders (self, game, action);
    }

  if (action->type == ST_ACTION_MOVE)
    preview_move (self, game, action);
  else if (st_find_attack (game, action, &attack))
    self->remark = describe_attack (game, &attack);
}

/* Returns whether the hex shows a way of its own. */
static gboolean
preview_hex (StPreview *self, StPlan *plan, StHexId hex)
{
  const StGame *game = st_plan_get_game (plan);
  const StUnit *unit = st_game_unit_at (game, hex);
  const StUnit *chosen = st_game_unit_at (game, st_plan_get_chosen (plan));
  g_auto (StIntent) intent = st_intent_at (plan, hex, FALSE);
  gboolean acts = intent.kind == ST_INTENT_ACT || intent.kind == ST_INTENT_FINISH_AND_ACT
                  || intent.kind == ST_INTENT_WAYPOINT;
  gboolean walks = acts && st_gesture_for (&intent.action, game) == ST_GESTURE_PATH;

  if (intent.kind != ST_INTENT_REFUSED && !walks && (unit == NULL || intent.action.type != ST_ACTION_BATTLE))
    st_marks_add (self->marks, st_mark_ring (game->setup->hexes[hex].at, ST_RING_HOVER));

  if (st_plan_get_ruling (plan) != NULL)
    return FALSE;
  if (acts)
    preview_action (self, game, &intent.action);
  else if (intent.kind == ST_INTENT_WITHDRAW_ORDER)
    self->remark = g_strdup (_ ("Pick it again to take its order back."));
  else if (chosen != NULL && unit != NULL && unit->side != chosen->side
           && st_game_get_decision (game).kind == ST_DECIDE_BATTLE)
    self->remark = g_steal_pointer (&intent.reason);
  return walks;
}

/* With no other way in view, the chosen unit shows its waypoints, and its targets from where they end. */
static void
preview_standing (StPreview *self, StPlan *plan)
{
  const StGame *game = st_plan_get_game (plan);
  StAction move = st_action (ST_ACTION_MOVE);
  g_autoptr (StGame) trial = NULL;

  move.hex = st_plan_get_chosen (plan);
  move.path = *st_plan_get_waypoints (plan);
  st_mark_path (game, move.hex, &move.path, self->marks);
  if (st_game_get_decision (game).kind == ST_DECIDE_MOVE)
    trial = st_trial_reach_battles (game, move.path.length > 0 ? &move : NULL);
  if (trial != NULL)
    st_mark_targets (trial, st_path_end (&move.path, move.hex), self->marks);
}

StPreview
st_preview_of (StPlan *plan)
{
  const StGame *game = st_plan_get_game (plan);
  const StAction *action = st_plan_get_pointed_action (plan);
  StPreview preview = { st_marks_new (), NULL };
  gboolean walks = FALSE;

  if (action != NULL)
    {
      preview_action (&preview, game, action);
      walks = st_gesture_for (action, game) == ST_GESTURE_PATH;
    }
  else if (st_plan_get_pointed_hex (plan) < game->setup->n_hexes)
    walks = preview_hex (&preview, plan, st_plan_get_pointed_hex (plan));

  if (!walks && st_plan_get_chosen (plan) != ST_NO_HEX && st_plan_get_ruling (plan) == NULL)
    preview_standing (&preview, plan);
  return preview;
}

void
st_preview_clear (StPreview *self)
{
  g_clear_pointer (&self->marks, g_array_unref);
  g_clear_pointer (&self->remark, g_free);
}
