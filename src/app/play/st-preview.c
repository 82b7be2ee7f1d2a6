#include "st-preview.h"

#include <glib/gi18n.h>
#include <math.h>

#include "st-commands.h"
#include "st-gestures.h"
#include "st-intent.h"
#include "st-play-marks.h"
#include "st-play-sections.h"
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

/* Returns the piece on the way of @move that calls for dice, or NULL. */
static const StTerrainKind *
find_danger (const StGame *game, const StAction *move)
{
  g_autoptr (StGame) trial = st_trial_new (game, move);

  for (guint i = move->path.length; trial == NULL && i-- > 0;)
    for (guint slot = 0; slot < ST_N_SLOTS; slot++)
      {
        const StTerrainKind *kind =
            st_setup_piece (game->setup, st_game_hex (game, move->path.hexes[i])->pieces[slot])->kind;

        if (kind != NULL && (kind->hazard_dice > 0 || (kind->passage.tags & ST_TAG_MINE) != 0))
          return kind;
      }
  return NULL;
}

static char *
describe_move (const StGame *game, const StAction *move)
{
  StHexId end = st_path_end (&move->path, move->hex);
  StHexName name = st_setup_hex_name (game->setup, end);
  const StTerrainKind *danger = find_danger (game, move);

  if (danger != NULL)
    /* Translators: a hex and a piece, as in “Move to g4, at the risk of the minefield.” */
    return g_strdup_printf (_ ("Move to %s, at the risk of the %s."), name.text, danger->info.noun);
  if (st_setup_distance (game->setup, move->hex, end) > move->path.length)
    return g_strdup_printf (_ ("Take the tunnel to %s."), name.text);
  return g_strdup_printf (_ ("Move to %s."), name.text);
}

static void
preview_move (StPreview *self, const StGame *game, const StAction *move)
{
  StHexId end = st_path_end (&move->path, move->hex);
  g_autoptr (StGame) trial = st_trial_reach_battles (game, move);
  g_autofree char *dice = NULL;
  StAttack best = { 0 };

  self->words.headline = describe_move (game, move);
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
describe_orders (const StCardOutlook *outlook)
{
  guint on_the_move = outlook->played_as != NULL ? outlook->played_as->on_the_move : 0;

  if (outlook->played_as != NULL && outlook->n_orders < 0)
    return g_strconcat (outlook->played_as->info.note, ".", NULL);
  if (outlook->n_orders == 0)
    return g_strdup (on_the_move > 0 ? _ ("It can only put units on the move.") : _ ("It orders no unit."));
  return g_strdup_printf (
      on_the_move > 0 ? ngettext ("It can order %d unit, and put others on the move.",
                                  "It can order %d units, and put others on the move.", outlook->n_orders)
                      : ngettext ("It can order %d unit.", "It can order %d units.", outlook->n_orders),
      outlook->n_orders);
}

/* Foresees @card in @sections or, with none, wherever it can go. Returns what it would be played as. */
static const StCardKind *
preview_card (StPreview *self, const StGame *game, StCardId card, StSections sections)
{
  g_autoptr (GArray) units = st_hexes_new ();
  StCardOutlook outlook = st_card_outlook (game, card, sections, units);

  ST_FOR_EACH (const StHex, hex, units)
    st_marks_add (self->marks, st_mark_ring (*hex, ST_RING_CAN_ORDER));
  self->words.detail = describe_orders (&outlook);
  return outlook.played_as;
}

static void
mark_outcome (StPreview *self, const StGame *game, const StAction *action)
{
  g_autoptr (StGame) trial = st_trial_new (game, action);

  if (trial != NULL && trial->turn == game->turn)
    st_mark_orders (trial, self->marks);
}

static void
preview_play (StPreview *self, const StGame *game, const StAction *play)
{
  const StCardKind *card = st_setup_card (game->setup, play->card);
  const StCardKind *played_as = preview_card (self, game, play->card, 0);

  if (played_as != NULL && played_as != card)
    /* Translators: two cards. */
    self->words.headline = g_strdup_printf (_ ("Play %s as %s."), card->info.noun, played_as->info.noun);
  else
    self->words.headline = g_strdup_printf (_ ("Play %s."), card->info.noun);
  if (played_as != NULL && played_as->effect != ST_CARD_ORDERS
      && !st_board_has_generals (&game->setup->board))
    mark_outcome (self, game, play);
}

static void
preview_sections (StPreview *self, const StGame *game, StSections sections)
{
  StQuestion question = st_game_get_question (game);

  if (sections != ST_ALL_SECTIONS)
    st_mark_sections (game, sections, ST_RING_SELECTED, self->marks);
  self->words.headline = g_strconcat (st_sections_name (game->setup, question.side, sections), ".", NULL);
  if (question.purpose == ST_PURPOSE_ASSIGN)
    preview_card (self, game, question.command->card, sections);
}

/* For an action that has no hex. */
static void
preview_choice (StPreview *self, const StGame *game, const StAction *action)
{
  if (action->type == ST_ACTION_PLAY_CARD)
    preview_play (self, game, action);
  else if (action->type == ST_ACTION_CHOOSE_SECTIONS)
    preview_sections (self, game, action->value);
  else if (action->type != ST_ACTION_DONE && action->type != ST_ACTION_KEEP_CARD)
    mark_outcome (self, game, action);
}

static StHexId
find_gun (const StGame *game, StHexId hex)
{
  const StUnit *unit = st_game_unit_at (game, hex);

  return (unit->tokens & ST_TOKEN_WAGON) != 0 ? unit->rear : hex;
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
        st_marks_add (self->marks, st_mark_sight_line (hexes[find_gun (game, action->hex)].at,
                                                       hexes[action->target].at, -1));
      break;
    default:
      if (action->hex == ST_NO_HEX)
        preview_choice (self, game, action);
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

  if (intent.kind != ST_INTENT_REFUSED && !walks && intent.action.type != ST_ACTION_CHOOSE_SECTIONS
      && (unit == NULL || intent.action.type != ST_ACTION_BATTLE))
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

  if (action != NULL && st_game_check_action (game, action) != ST_ALLOWED)
    preview.words.detail = g_strdup (st_explain_barred_card (game, action));
  else if (action != NULL)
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
