/* What the fast player makes of special rules: deeds and choices of a hex, judged by their purpose. What has
 * no purpose that it knows, it tries on a copy. */
#include "st-fast.h"

#define TRIALS 8

/* In medals: a fresh unit, which is better than any order; a step toward a goal; and a way that is closed to
 * an enemy who is near it. */
#define REINFORCEMENT 2.0F
#define SCORING 0.6F
#define DEMOLITION 0.3F

/* Trying */

static float
weigh_material (StFast *self, const StGame *game)
{
  const StWeights *weights = self->situation.weights;
  StSide side = self->situation.side;
  float value =
      (float) st_game_get_score (game, side) - (float) st_game_get_score (game, st_side_enemy (side));

  if (game->over && game->winner != ST_SIDE_NONE)
    return game->winner == side ? ST_VICTORY : -ST_VICTORY;
  for (const StUnit *unit = game->units; unit < game->units + game->n_units; unit++)
    {
      float health = (float) unit->figures / unit->full_figures;

      if (unit->hex != ST_NO_HEX)
        value += (unit->side == side ? 1 : -1) * (weights->might - weights->wound * (1 - health));
    }
  return value;
}

float
st_fast_try (StFast *self, const StGame *game, const StAction *action)
{
  g_autoptr (StGame) copy = st_game_copy (game);
  StChance chance = st_chance_seeded (self->situation.salt, 0);
  float total = 0;

  for (guint i = 0; i < TRIALS; i++)
    {
      st_game_assign (copy, game);
      st_game_hide_secrets (copy, self->situation.side, &chance.random);
      st_game_apply (copy, action, &(StTable){ .chance = &chance });
      total += weigh_material (self, copy);
    }
  return total / TRIALS - weigh_material (self, game);
}

/* Units */

float
st_fast_weigh_figure (StFast *self, const StUnit *unit)
{
  StStake stake =
      st_situation_get_stake (&self->situation, unit, st_survey_get_profile (self->situation.survey, unit));

  return stake.figure + stake.kill / (unit->figures * unit->figures * unit->figures);
}

float
st_fast_weigh_healing (StFast *self, const StUnit *unit, float figures)
{
  float missing = unit->full_figures - unit->figures;

  if (missing == 0 || (unit->kind->traits & ST_TRAIT_NO_HEAL) != 0)
    return 0;

  /* A roll may fall short of its mean, but cannot give back more than was lost. */
  figures = figures * missing / (MAX (figures, missing) + MIN (figures, missing) / 4);
  return self->situation.weights->heal * figures
         * st_situation_get_stake (&self->situation, unit,
                                   st_survey_get_profile (self->situation.survey, unit))
               .figure;
}

static float
weigh_giving_ground (StFast *self, const StUnit *unit)
{
  StStance stance;

  if (st_retreat_terms (self->situation.game, unit, 1, TRUE).losses > 0)
    return -st_fast_weigh_figure (self, unit);
  st_stance_init (&stance, &self->situation, unit);
  return MIN (0, st_stance_weigh_hex (&stance, unit->hex) - st_stance_weigh_staying (&stance))
         - (self->situation.prize_at[unit->hex] != 0 ? SCORING
                                                     : 0.1F / (1 + stance.profile->to_foe[unit->hex]));
}

/* Arrivals */

static float
weigh_arrival (StFast *self, const StUnit *unit, StHexId hex, gboolean battles)
{
  StUnit placed = *unit;
  StStance stance;

  placed.hex = hex;
  st_stance_init (&stance, &self->situation, unit);
  return st_stance_weigh_hex (&stance, hex)
         + (battles ? st_plan_weigh_battle (&self->situation, &placed) / 2 : 0);
}

/* Weighs the hexes around the aim, the nearer the likelier. A unit that misses open ground is lost. */
static float
weigh_drop (StFast *self, const StUnit *unit, StHexId aim)
{
  static const float shares[] = { 0.09F, 0.075F, 0.038F };
  const StGame *game = self->situation.game;
  StHex center = game->setup->hexes[aim].at;
  StStance stance;
  float total = 0;

  st_stance_init (&stance, &self->situation, unit);
  for (int row = -2; row <= 2; row++)
    for (int col = ABS (row) - 4; col <= 4 - ABS (row); col += 2)
      {
        StHex at = st_hex (center.col + col, center.row + row);
        StHexId hex = st_board_hex_id (&game->setup->board, at);
        gboolean lands = hex != ST_NO_HEX && st_game_unit_at (game, hex) == NULL
                         && st_can_enter (game, unit, hex)
                         && (st_game_hex (game, hex)->passage.tags & ST_TAG_SEA) == 0;
        float lost = self->situation.temper->lure[stance.profile->to_goal[aim]]
                     + stance.drive * stance.closeness[stance.profile->to_foe[aim]] - 1;

        total += shares[st_hex_distance (center, at)] * (lands ? st_stance_weigh_hex (&stance, hex) : lost);
      }
  return total;
}

/* Ground */

static int
find_nearest (const StGame *game, StSide side, StHexId hex)
{
  int nearest = ST_FAR;

  ST_FOR_EACH_UNIT (game, side, unit)
    nearest = MIN (nearest, st_setup_distance (game->setup, unit->hex, hex));
  return nearest;
}

static float
weigh_demolition (StFast *self, const StGame *game, const StAction *choice)
{
  const StSituation *situation = &self->situation;
  float value = st_fast_try (self, game, choice);

  /* It is wanted when the enemy is about to use it, and never when the side needs it for a medal. */
  if (find_nearest (game, st_side_enemy (situation->side), choice->hex) <= 3)
    value += DEMOLITION;
  ST_FOR_EACH_PRIZE (situation, choice->hex, prize)
    value += 2 * prize->block - MAX (prize->gain, prize->keep) + prize->evict;
  return value;
}

/* How much nearer a way across @hex brings a unit on @from, by one of its maps. */
static float
find_short_cut (const StSetup *setup, const guint8 *map, StHexId from, StHexId hex)
{
  int beyond = ST_FAR;

  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    if (setup->hexes[hex].neighbours[edge] != ST_NO_HEX)
      beyond = MIN (beyond, map[setup->hexes[hex].neighbours[edge]]);
  return CLAMP (MIN (map[from], beyond + 24) - beyond - 2 * (st_setup_distance (setup, from, hex) + 1), 0,
                16);
}

static float
weigh_bridge (StFast *self, StHexId hex)
{
  StSituation *situation = &self->situation;
  float value = 0;

  ST_FOR_EACH_UNIT (situation->game, situation->side, unit)
    {
      StProfile *profile = st_survey_get_profile (situation->survey, unit);

      st_situation_draw_pulls (situation, profile);
      value += situation->weights->drive
               * MAX (find_short_cut (situation->setup, profile->to_foe, unit->hex, hex),
                      find_short_cut (situation->setup, profile->to_goal, unit->hex, hex));
    }
  return value;
}

/* A screen is good just in front of the units that are most under fire. */
static float
weigh_screen (StFast *self, StHexId hex)
{
  StSituation *situation = &self->situation;
  const StGame *game = situation->game;
  int to_enemy = find_nearest (game, st_side_enemy (situation->side), hex);
  float value = 0;

  st_situation_draw_maps (situation);
  ST_FOR_EACH_UNIT (game, situation->side, unit)
    {
      int distance = st_setup_distance (game->setup, unit->hex, hex);

      if (distance > 0 && distance <= 3 && to_enemy > 0
          && find_nearest (game, st_side_enemy (situation->side), unit->hex) > to_enemy)
        value += (1.0F + situation->threat[unit->hex]) / (100 * distance);
    }
  return value;
}

/* @game is the situation's, or a copy with the same board. */
static float
weigh_hex_in (StFast *self, const StGame *game, const StQuestion *question, const StAction *choice)
{
  const StUnit *unit = st_game_unit_at (game, choice->hex);
  const StUnitKind *kind = question->purpose == ST_PURPOSE_DEPLOY || question->purpose == ST_PURPOSE_DROP
                               ? st_game_get_arriving (game)
                               : NULL;

  if (kind != NULL)
    {
      StUnit arriving = st_unit_imagined (kind, question->side, ST_NO_HEX);

      return ST_VICTORY
             + (question->purpose == ST_PURPOSE_DROP ? weigh_drop (self, &arriving, choice->hex)
                                                     : weigh_arrival (self, &arriving, choice->hex, TRUE));
    }
  switch (question->purpose)
    {
    case ST_PURPOSE_STRIKE:
      return 1e-4F + st_fast_weigh_strike (self, st_game_get_strike (game), choice->hex);
    case ST_PURPOSE_HEAL:
      return st_fast_weigh_healing (self, unit, 1.5F) + st_fast_weigh_figure (self, unit) / 8;
    case ST_PURPOSE_STRENGTHEN:
      return unit->figures;
    case ST_PURPOSE_LOSE_FIGURE:
      return -st_fast_weigh_figure (self, unit)
             + find_nearest (game, st_side_enemy (unit->side), unit->hex) / 200.0F;
    case ST_PURPOSE_GIVE_GROUND:
      return weigh_giving_ground (self, unit);
    case ST_PURPOSE_ADVANCE:
      return st_fast_weigh_advance (self, question->unit, choice->hex);
    case ST_PURPOSE_DEMOLISH:
      return weigh_demolition (self, game, choice);
    case ST_PURPOSE_BRIDGE:
      return weigh_bridge (self, choice->hex);
    case ST_PURPOSE_SCREEN:
      return weigh_screen (self, choice->hex);
    default:
      return st_fast_try (self, game, choice);
    }
}

float
st_fast_weigh_hex (StFast *self, const StQuestion *question, const StAction *choice)
{
  return weigh_hex_in (self, self->situation.game, question, choice)
         + st_situation_jitter (&self->situation, choice->hex) / 4;
}

/* Deeds */

/* For a deed that goes on to ask for a hex. Returns FALSE if it does not. */
static gboolean
weigh_best_hex (StFast *self, const StGame *game, const StAction *deed, float *out_value)
{
  g_autoptr (StGame) copy = st_game_copy (game);
  g_autoptr (GArray) choices = st_actions_new ();
  StChance chance = st_chance_seeded (self->situation.salt, 0);
  StQuestion question;
  StBest best = { 0 };

  st_game_hide_secrets (copy, self->situation.side, &chance.random);
  st_game_apply (copy, deed, &(StTable){ .chance = &chance });
  question = st_game_get_question (copy);
  if (question.kind != ST_DECIDE_HEX || question.side != self->situation.side
      || st_position_sign (copy) != st_position_sign (game))
    return FALSE;
  st_game_list_actions (copy, choices);
  for (guint i = 0; i < choices->len; i++)
    {
      const StAction *choice = &g_array_index (choices, StAction, i);

      if (choice->type == ST_ACTION_CHOOSE_HEX)
        st_best_offer (&best, choice, weigh_hex_in (self, copy, &question, choice));
    }
  *out_value = best.value;
  return TRUE;
}

static float
weigh_deed_in (StFast *self, const StGame *game, const StAction *deed)
{
  StPurpose purpose = st_deed_get_purpose (deed->deed);
  const StUnit *unit = st_game_unit_at (game, deed->hex);
  float value;

  if (purpose == ST_PURPOSE_DEPLOY || purpose == ST_PURPOSE_DROP)
    return REINFORCEMENT;
  if (purpose == ST_PURPOSE_PREPARE)
    return ST_VICTORY;
  if (purpose == ST_PURPOSE_SCORE)
    return SCORING + st_fast_try (self, game, deed);

  /* A unit that heals another pays for it with figures of its own, which matter if it can fight. */
  if (weigh_best_hex (self, game, deed, &value))
    return purpose == ST_PURPOSE_HEAL && unit != NULL && unit->kind->range > 0
               ? value - st_fast_weigh_figure (self, unit)
               : value;
  if (purpose == ST_PURPOSE_HEAL && unit != NULL)
    return st_fast_weigh_healing (self, unit, 2);
  return st_fast_try (self, game, deed) + (purpose == ST_PURPOSE_DEMOLISH ? DEMOLITION / 2 : 0);
}

float
st_fast_weigh_deed (StFast *self, const StAction *deed)
{
  return weigh_deed_in (self, self->situation.game, deed);
}

float
st_fast_weigh_card_deeds (StFast *self, const StCommand *command)
{
  const StGame *game = self->situation.game;
  g_autoptr (StGame) copy = NULL;
  g_autoptr (GArray) deeds = NULL;
  float best = 0;

  if (command->played_as == ST_NO_CARD || !st_game_has_card_deeds (game))
    return 0;
  copy = st_game_copy (game);
  deeds = st_actions_new ();
  st_game_suppose_command (copy, command);
  st_game_list_deeds (copy, deeds);
  for (guint i = 0; i < deeds->len; i++)
    {
      float value = weigh_deed_in (self, copy, &g_array_index (deeds, StAction, i));

      best = MAX (best, value);
    }
  return best;
}
