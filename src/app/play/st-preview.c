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
describe_dice (const StAttack *attack)
{
  g_autofree char *sum = st_attack_describe_dice (attack);

  if (attack->n_terms == 0)
    return g_strdup_printf (ngettext ("%d die", "%d dice", attack->dice), attack->dice);
  /* Translators: as in “2 dice (3 − 1 for woods)”. */
  return g_strdup_printf (ngettext ("%d die (%s)", "%d dice (%s)", attack->dice), attack->dice, sum);
}

/* "75% to hit, 11% to eliminate, 20% to drive back". */
static char *
describe_odds (StOdds odds)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (3, g_free, TRUE);

  g_ptr_array_add (parts, g_strdup_printf (_ ("%d%% to hit"), percent (odds.hit)));
  if (percent (odds.eliminate) > 0)
    g_ptr_array_add (parts, g_strdup_printf (_ ("%d%% to eliminate"), percent (odds.eliminate)));
  if (percent (odds.retreat) > 0)
    g_ptr_array_add (parts, g_strdup_printf (_ ("%d%% to drive back"), percent (odds.retreat)));
  return g_strjoinv (", ", (GStrv) parts->pdata);
}

static void
preview_attack (StPreview *self, const StGame *game, const StAttack *attack)
{
  g_autofree char *dice = describe_dice (attack);
  g_autofree char *odds = describe_odds (st_attack_odds (game, attack));

  /* Translators: dice and a hex, as in “2 dice (3 − 1 for woods) on g4.” */
  self->words.headline =
      g_strdup_printf (_ ("%s on %s."), dice, st_setup_hex_name (game->setup, attack->target).text);
  self->words.detail = g_strconcat (odds, ".", NULL);
}

/* Finds the attack from @hex that would do most harm. */
static gboolean
find_best_attack (const StGame *game, StHexId hex, StAttack *out_best)
{
  g_autoptr (GArray) actions = st_actions_new ();
  double most = -1;
  StAttack attack;

  st_game_list_actions (game, actions);
  ST_FOR_EACH (const StAction, action, actions)
    if (action->hex == hex && st_find_attack (game, action, &attack)
        && st_attack_odds (game, &attack).mean_losses > most)
      {
        most = st_attack_odds (game, &attack).mean_losses;
        *out_best = attack;
      }
  return most >= 0;
}

static void
preview_move (StPreview *self, const StGame *game, const StAction *move)
{
  StHexId end = st_path_end (&move->path, move->hex);
  StHexName name = st_setup_hex_name (game->setup, end);
  g_autoptr (StGame) trial = st_trial_reach_battles (game, move);
  g_autofree char *dice = NULL;
  StAttack best = { 0 };

  self->words.headline = g_strdup_printf (_ ("Move to %s."), name.text);
  if (trial == NULL || !find_best_attack (trial, end, &best))
    {
      self->words.detail =
          g_strdup (st_intent_move_can_battle (game, move) ? _ ("It has no target there.")
                                                           : _ ("It cannot battle after that."));
      return;
    }

  dice = describe_dice (&best);
  self->words.detail = g_strdup_printf (
      /* Translators: dice and a hex, as in “Then 2 dice on g4: 75% to hit.” */
      st_mark_targets (trial, end, self->marks) > 1 ? _ ("Then at best %s on %s: %d%% to hit.")
                                                    : _ ("Then %s on %s: %d%% to hit."),
      dice, st_setup_hex_name (game->setup, best.target).text, percent (st_attack_odds (trial, &best).hit));
}

static char *
describe_card (const StGame *game, StCardId card)
{
  const StCardKind *kind = st_setup_card (game->setup, card);
  int count = st_game_count_orders (game, st_game_get_decider (game), kind);

  if (count < 0)
    return g_strdup (kind->info.note);
  if (count == 0)
    return g_strdup (_ ("It orders no unit."));
  return g_strdup_printf (ngettext ("It can order %d unit.", "It can order %d units.", count), count);
}

static void
preview_orders (StPreview *self, const StGame *game, const StAction *action)
{
  g_autoptr (StGame) trial = st_trial_new (game, action);

  if (trial != NULL && trial->turn == game->turn)
    st_mark_orders (trial, self->marks);
  if (action->type != ST_ACTION_PLAY_CARD)
    return;
  self->words.headline =
      g_strdup_printf (_ ("Play %s."), st_setup_card (game->setup, action->card)->info.noun);
  self->words.detail = describe_card (game, action->card);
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
    preview_attack (self, game, &attack);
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
    st_marks_add (self->marks,
                  st_mark_ring (game->setup->hexes[hex].at, unit != NULL ? ST_RING_HOVER : ST_RING_SELECTED));

  if (st_plan_get_ruling (plan) != NULL)
    return FALSE;
  if (acts)
    preview_action (self, game, &intent.action);
  else if (intent.kind == ST_INTENT_WITHDRAW_ORDER)
    self->words.detail = g_strdup (_ ("Pick it again to take its order back."));
  else if (chosen != NULL && unit != NULL && unit->side != chosen->side
           && st_game_get_decision (game).kind == ST_DECIDE_BATTLE)
    self->words.detail = g_steal_pointer (&intent.reason);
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
  StPreview preview = { .marks = st_marks_new () };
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
  st_prompt_clear (&self->words);
}
