/* The fast player's battles, and the choices that follow from them. */
#include "st-fast.h"

/* What an Ambush must be worth, in medals, not to be kept for a better one. */
#define WORTH_AN_AMBUSH 0.1F

/* Clearing an obstacle is for a unit with nothing better to do. */
#define CLEARING 0.02F

/* The dice that each unit could roll at each target. */
typedef struct
{
  StAttack attack;
  guint n_targets; /* of the same unit */
  guint share;     /* of its dice, in eighths, if it chose by lot */
} Option;

static gboolean
is_battle (const GArray *actions, guint index)
{
  return g_array_index (actions, StAction, index).type == ST_ACTION_BATTLE;
}

/* Counts in each foe's @aimed, in eighths, the dice that would come its way if each unit chose by lot. */
static void
assess_options (StFast *self, const StGame *game, Option *options)
{
  const StAction *actions = (const StAction *) (gconstpointer) self->actions->data;

  for (guint first = 0, end; first < self->actions->len; first = end)
    {
      for (end = first + 1; end < self->actions->len && is_battle (self->actions, first)
                            && is_battle (self->actions, end) && actions[end].hex == actions[first].hex;)
        end++;
      for (guint i = first; i < end && is_battle (self->actions, i); i++)
        {
          options[i] =
              (Option){ st_assess_attack (game, st_game_unit_at (game, actions[i].hex), actions[i].target),
                        .n_targets = end - first };
          options[i].share = options[i].attack.dice * ST_DIE / (end - first);
          st_situation_get_foe (&self->situation, actions[i].target)->aimed += options[i].share;
        }
    }
}

static float
weigh_battle (const StFast *self, const StUnit *attacker, const Option *option)
{
  const StSituation *situation = &self->situation;
  const StAttack *attack = &option->attack;
  StFoe foe = *st_situation_get_foe (situation, attack->target);
  const StUnit *defender = &situation->game->units[foe.id];
  StRetreatTerms retreat = st_retreat_terms (situation->game, defender, 1, FALSE);
  const StLoss *losses =
      st_losses (self->temper->losses, st_count_faces (attack->hits) + retreat.losses, defender->figures);
  guint others = situation->weights->focus * foe.profile->unsaved * (foe.aimed - option->share);
  float value;

  foe.push *= retreat.shortest > 0 ? 1 : 0.3F;

  /* Whoever rolls first, the two together do the same; each is given half of what the other adds. */
  value = (st_foe_weigh_dice (&foe, losses, 0, attack->dice)
           + st_foe_weigh_dice (&foe, losses, others, attack->dice))
          / 2;
  if (attack->distance == 1 && attacker->kind->advance == ST_ADVANCE_OVERRUN && attacker->order.battles == 0)
    value *= 1 + situation->weights->overrun;
  return value + 1e-4F;
}

static float
weigh_option (StFast *self, const StGame *game, const StAction *action, const Option *option)
{
  switch (action->type)
    {
    case ST_ACTION_BATTLE:
      return weigh_battle (self, st_game_unit_at (game, action->hex), option);
    case ST_ACTION_CLEAR:
      return CLEARING;
    case ST_ACTION_DEED:
      return st_fast_weigh_deed (self, action);
    default:
      return 0;
    }
}

/* Whether there is no choice, or only one of the order of battles that have nothing to do with one another.
 */
static gboolean
is_foregone (const GArray *actions)
{
  const StAction *first = &g_array_index (actions, StAction, 0);

  for (guint i = 0; i + 1 < actions->len; i++)
    {
      if (!is_battle (actions, i))
        return FALSE;
      for (guint j = 0; j < i; j++)
        if (first[i].hex == first[j].hex || first[i].target == first[j].target)
          return FALSE;
    }
  return actions->len == 1 || first[actions->len - 1].type == ST_ACTION_DONE;
}

StAction
st_fast_choose_battle (StFast *self, const StGame *game, const StQuestion *question)
{
  const StWeights *weights = &self->temper->weights;
  g_autofree Option *options = NULL;
  StBest best = { 0 };

  st_game_list_actions (game, self->actions);
  self->expected = 0;
  if (is_foregone (self->actions))
    return g_array_index (self->actions, StAction, 0);

  st_fast_read (self, game, question->side);
  options = g_new0 (Option, self->actions->len);
  assess_options (self, game, options);
  for (guint i = 0; i < self->actions->len; i++)
    {
      const StAction *action = &g_array_index (self->actions, StAction, i);
      float value = weigh_option (self, game, action, &options[i]);

      /* These only put the units in order, so they must not sway a unit's choice between a battle and a deed.
       */
      if (action->type == ST_ACTION_BATTLE)
        value *= 1
                 + 4
                       * ((options[i].n_targets == 1 ? weights->bound_first : 0)
                          + (options[i].attack.distance > 1 ? weights->fire_first : 0));
      st_best_offer (
          &best, action,
          value + (action->type != ST_ACTION_DONE ? st_situation_jitter (&self->situation, i) / 4 : 0));
    }
  g_assert (best.action != NULL);
  return *best.action;
}

float
st_fast_weigh_retreat (StFast *self, const StUnit *unit, const StPath *path)
{
  StStance stance;

  st_stance_init (&stance, &self->situation, unit);
  if (path->length == 0)
    return st_stance_weigh_staying (&stance);
  return st_stance_weigh_hex (&stance, st_path_end (path, unit->hex))
         + st_stance_weigh_passing (&stance, path) - st_stance_weigh_hazards (&stance, path, TRUE)
         + st_situation_jitter (&self->situation, st_path_end (path, unit->hex));
}

float
st_fast_weigh_advance (StFast *self, const StUnit *unit, StHexId hex)
{
  StSituation *situation = &self->situation;
  const StPassage *entered = &st_game_hex (situation->game, hex)->passage;
  StUnit moved = *unit;
  StStance stance;
  float value;

  st_stance_init (&stance, situation, unit);
  value = st_stance_weigh_hex (&stance, hex) - st_stance_weigh_staying (&stance)
          - st_stance_weigh_hazards (&stance, &(StPath){ 1, { hex } }, FALSE);
  if (unit->kind->advance != ST_ADVANCE_OVERRUN || unit->order.battles > 1 || unit->order.no_overrun)
    return value;

  moved.hex = hex;
  moved.order.moved = TRUE;
  moved.order.finished = FALSE;
  moved.order.no_battle |=
      !unit->kind->nimble && (entered->no_battle_in & ST_CLASS_BIT (unit->kind->unit_class)) != 0;
  return value + st_plan_weigh_battle (situation, &moved) - st_plan_weigh_battle (situation, unit);
}

float
st_fast_weigh_ambush (StFast *self, const StUnit *unit, StHexId attacker)
{
  const StGame *game = self->situation.game;
  StAttack ambush = st_assess_attack (game, unit, attacker);
  StAttack attack = st_assess_attack (game, st_game_unit_at (game, attacker), unit->hex);
  StProfile *profile = st_survey_get_profile (self->situation.survey, unit);
  float feared =
      st_stake_weigh (st_situation_get_stake (&self->situation, unit, profile),
                      st_losses (self->temper->losses, profile->faces, unit->figures)[attack.dice * ST_DIE]);

  /* An attacker that is driven back does not attack. */
  return st_situation_weigh_attack (&self->situation, &ambush, 0) + st_flag_chance (ambush.dice) * feared
         - WORTH_AN_AMBUSH;
}
