#include "st-situation.h"

#include <math.h>
#include <string.h>

/* No goal lures more than one of this value. */
#define BEST_GOAL 4.0F

/* A weak unit that is this far from a good shot has withdrawn far enough. */
#define SAFE_EFFORT 11

/* Turns that may pass before any figure is lost and for each that is, and the further idle ones that halve a
 * side's prudence. These keep a battle going, which is no matter of strength, so they are not tuned. */
#define OPENING_TURNS 6
#define TURNS_FOR_A_FIGURE 0.7F
#define IDLE_TURNS 8.0F
#define LONG_BATTLE 60

/* A unit that fires farther than this can hit without being hit back. */
#define LONG_RANGE 4

void
st_temper_init (StTemper *self, const StWeights *weights)
{
  float fade = expf (-weights->fade);
  float near = weights->prospect;
  float lure = weights->lure * BEST_GOAL;

  self->weights = *weights;
  self->losses = st_loss_table_get ();
  for (guint i = 0; i <= G_MAXUINT8; i++)
    {
      float dice = (float) i / ST_THREAT_DIE;
      float expected = ST_DIE * dice * weights->exposure / (1 + dice / weights->saturation);

      self->exposure[i] = MIN (expected + 0.5F, ST_MOST_EIGHTHS);
      self->closeness[i] = near - weights->drive * i;
      self->nearness[i] = self->closeness[MIN (i, SAFE_EFFORT)];
      self->lure[i] = lure - weights->march * i;
      self->jitter[i] = weights->noise * (guint8) (i * (2 * i + 1) * 167 ^ i >> 3) / G_MAXUINT8;
      near *= 0.8F;
      lure = lure > 1e-6F ? lure * fade : 0;
    }
}

guint8
st_temper_get_handicap (const StTemper *self, float value)
{
  if (value < 0.02F)
    return ST_FAR;
  return value >= BEST_GOAL ? 0 : MIN (logf (BEST_GOAL / value) / self->weights.fade + 0.5F, ST_FAR);
}

void
st_situation_clear (StSituation *self)
{
  g_clear_pointer (&self->atlas, st_atlas_free);
  g_clear_pointer (&self->prizes, g_array_unref);
  g_free (self->foes);
  g_free (self->own_hexes);
  g_free (self->foe_places);
  g_free (self->prize_at);
  g_free (self->threat);
  memset (self, 0, sizeof *self);
}

static gsize
map_size (const StSetup *setup)
{
  return setup->n_hexes + ST_BLOCK;
}

static void
take_up_setup (StSituation *self, const StSetup *setup)
{
  st_situation_clear (self);
  self->setup = setup;
  self->atlas = st_atlas_new (setup);
  self->foes = g_new (StFoe, setup->max_units);
  self->own_hexes = g_new (StHexId, setup->max_units);
  self->foe_places = g_new0 (guint16, setup->max_units);
  self->prizes = g_array_new (FALSE, FALSE, sizeof (StPrize));
  self->prize_at = g_new0 (guint16, setup->n_hexes);
  self->threat = g_malloc (3 * map_size (setup));
  self->support = self->threat + map_size (setup);
  self->contact = self->support + map_size (setup);
}

/* Units */

static float
count_medals (const StGame *game, const StUnit *unit)
{
  float medals = st_unit_get_worth (game, unit);

  return unit->kind->medal_every > 0 ? medals + (float) unit->full_figures / unit->kind->medal_every : medals;
}

StStake
st_situation_get_stake (const StSituation *self, const StUnit *unit, const StProfile *profile)
{
  const StWeights *weights = self->weights;
  float medals = count_medals (self->game, unit);
  float whole = medals + weights->might * profile->might;
  float share = 1.0F / unit->full_figures;
  StStake stake = { whole * (1 - weights->wound), whole * weights->wound * share };

  stake.figure *= 1 + weights->weakened * (1 - unit->figures * share);
  if (medals >= self->needed[st_side_enemy (unit->side)] || self->game->armies[unit->side].n_units == 1)
    stake.kill += unit->side == self->side ? weights->losing : weights->winning;
  return stake;
}

/* A unit that is about to score by leaving is worth stopping. */
static float
weigh_escape (const StSituation *self, const StFoe *foe)
{
  const guint8 *to_exit = foe->profile->to_exit;

  return to_exit != NULL ? self->weights->intercept * MAX (0, 1 - to_exit[foe->hex] / 12.0F) : 0;
}

static void
add_foe (StSituation *self, const StUnit *unit)
{
  StFoe *foe = &self->foes[self->n_foes];
  StProfile *profile = st_survey_get_profile (self->survey, unit);
  guint trapped = st_profile_is_trapped (profile, self->game, unit->id, unit->hex);
  float ground = 0;

  self->foe_places[unit->id] = self->n_foes++;
  foe->id = unit->id;
  foe->hex = unit->hex;
  foe->profile = profile;
  foe->works = st_survey_get_works (self->survey, self->game, unit);
  foe->losses =
      st_losses (self->temper->losses, profile->faces + (trapped && foe->works.flags == 0), unit->figures);
  foe->stake = st_situation_get_stake (self, unit, profile);
  foe->aimed = 0;
  ST_FOR_EACH_PRIZE (self, unit->hex, prize)
    ground += prize->evict;
  ground = self->weights->evict * MIN (ground, BEST_GOAL) + weigh_escape (self, foe);
  if (self->setup->hexes[unit->hex].sections & self->aims.to_clear[self->side])
    ground += self->weights->intercept;
  foe->stake.kill += ground;
  foe->stake.figure += ground / (2 * unit->full_figures);
  foe->push = trapped ? 0 : (self->weights->push + ground) * (foe->works.flags > 0 ? 0.3F : 1);
}

float
st_situation_weigh_attack (const StSituation *self, const StAttack *attack, guint others)
{
  const StFoe *foe = st_situation_get_foe (self, attack->target);
  const StUnit *unit = &self->game->units[foe->id];
  const StLoss *losses = foe->losses;

  if (attack->hits != unit->kind->hit_by)
    losses =
        st_losses (self->temper->losses,
                   st_count_faces (attack->hits) + foe->profile->footing[foe->hex].trapped, unit->figures);
  return st_foe_weigh_dice (foe, losses, others, attack->dice);
}

float
st_situation_weigh_exit (const StSituation *self, const StUnit *unit, const StProfile *profile, StHexId hex)
{
  const StWeights *weights = self->weights;
  int medals = st_unit_get_exit_worth (self->game, unit, hex);
  guint required = self->aims.exits_needed[self->side];
  gboolean exits_win = (self->aims.exits_win & ST_SIDE_BIT (self->side)) != 0;

  if ((required <= 1 && medals >= self->needed[self->side]) || (required == 1 && exits_win))
    return ST_VICTORY;

  /* A side with no unit on the board has lost. */
  if (self->game->armies[self->side].n_units == 1)
    return -ST_VICTORY;
  if (required > 0)
    medals +=
        MAX (1, exits_win ? self->needed[self->side] / (int) required : 2 - self->needed[self->side] / 2);
  return medals
         - self->prudence * weights->leave * weights->might * profile->might * unit->figures
               / unit->full_figures;
}

/* The side's mood */

static float
find_impatience (const StGame *game)
{
  int turn = (int) game->turn;
  float losses = game->armies[ST_SIDE_ALLIES].figures_removed + game->armies[ST_SIDE_AXIS].figures_removed;
  float idle = turn - OPENING_TURNS - TURNS_FOR_A_FIGURE * losses;

  return (MAX (0, idle) + MAX (0, turn - LONG_BATTLE) / 4.0F) / IDLE_TURNS;
}

static void
find_mood (StSituation *self)
{
  const StGame *game = self->game;
  StSide enemy = st_side_enemy (self->side);
  float figures[ST_N_SIDES] = { 1, 1 };
  float guns[ST_N_SIDES] = { 0 };
  float pressure = find_impatience (game);

  for (const StUnit *unit = game->units; unit < game->units + game->n_units; unit++)
    if (unit->hex != ST_NO_HEX)
      {
        figures[unit->side] += unit->figures;
        guns[unit->side] += unit->kind->range > LONG_RANGE;
      }
  pressure += self->weights->outgunned * MAX (0, guns[enemy] - guns[self->side]) / (guns[enemy] + 1);
  self->drive = 1
                + self->weights->superiority * 2 * (figures[self->side] - figures[enemy])
                      / (figures[self->side] + figures[enemy]);
  self->drive = MAX (self->drive, 0.2F);
  if (self->aims.turns_left > 0 && self->aims.wins_on_time == self->side)
    {
      /* Time is on its side, and will end the battle. */
      self->drive *= 0.4F;
      pressure = 0;
    }
  else if (self->aims.turns_left > 0)
    pressure += self->weights->haste * 2 * MAX (self->needed[self->side], 1) / self->aims.turns_left;
  self->prudence = 1 / (1 + pressure);
}

void
st_situation_read (StSituation *self, const StGame *game, StSide side, const StTemper *temper)
{
  if (self->setup != game->setup)
    take_up_setup (self, game->setup);
  self->game = game;
  self->side = side;
  self->temper = temper;
  self->weights = &temper->weights;
  self->has_maps = FALSE;
  st_game_get_aims (game, &self->aims);
  self->survey = st_atlas_get_survey (self->atlas, game, self->aims.visibility);
  for (StSide each = 0; each < ST_N_SIDES; each++)
    self->needed[each] = game->setup->medals[each] - (int) st_game_get_score (game, each);
  find_mood (self);
  st_situation_read_prizes (self);
  self->n_foes = 0;
  ST_FOR_EACH_UNIT (game, st_side_enemy (side), unit)
    add_foe (self, unit);
}

/* Maps. The inner loops are of one block, which a compiler turns into a few vector instructions. */

#define WHOLE 16

static void
add_patch (guint8 *restrict map, const StPatch *restrict patch, guint8 sixteenths)
{
  map += patch->first;
  for (const guint8 *values = patch->values, *end = values + patch->count; values < end;
       values += ST_BLOCK, map += ST_BLOCK)
    for (guint i = 0; i < ST_BLOCK; i++)
      {
        guint8 room = ~map[i];
        guint8 value = (guint16) (values[i] * sixteenths + WHOLE / 2) >> 4;

        map[i] += MIN (value, room);
      }
}

static void
lower_map (guint8 *restrict map, const guint8 *restrict efforts, guint8 handicap, gsize n_hexes)
{
  guint8 most = ST_FAR - handicap;

  for (const guint8 *end = map + n_hexes; map < end; map += ST_BLOCK, efforts += ST_BLOCK)
    for (guint i = 0; i < ST_BLOCK; i++)
      {
        guint8 effort = MIN (efforts[i], most) + handicap;

        map[i] = MIN (map[i], effort);
      }
}

static void
add_threat (StSituation *self, StFoe *foe, guint n_own)
{
  const StPatch *threat = st_profile_get_threat (foe->profile, foe->hex);
  int targets = 0;

  for (guint i = 0; i < n_own; i++)
    targets += st_patch_at (threat, self->own_hexes[i]) > ST_THREAT_DIE;
  foe->attention = st_round (WHOLE / (1 + self->weights->crowd * MAX (0, targets - 1)));
  add_patch (self->threat, threat, foe->attention);
}

void
st_situation_draw_maps (StSituation *self)
{
  guint n_own = 0;

  if (self->has_maps)
    return;
  self->has_maps = TRUE;
  memset (self->threat, 0, 3 * map_size (self->setup));
  ST_FOR_EACH_UNIT (self->game, self->side, unit)
    {
      add_patch (self->support, st_profile_get_threat (st_survey_get_profile (self->survey, unit), unit->hex),
                 WHOLE);
      self->own_hexes[n_own++] = unit->hex;
    }
  for (StFoe *foe = self->foes; foe < self->foes + self->n_foes; foe++)
    {
      const StHexId *neighbours = self->setup->hexes[foe->hex].neighbours;

      add_threat (self, foe, n_own);
      for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
        self->contact[MIN (neighbours[edge], self->setup->n_hexes)] = 1;
    }
}

static void
draw_goals (const StSituation *self, StProfile *profile)
{
  const StGame *game = self->game;

  memset (profile->to_goal, ST_FAR, game->setup->n_hexes);
  for (guint i = 0; i < self->prizes->len; i++)
    {
      const StPrize *prize = &g_array_index (self->prizes, StPrize, i);

      if (prize->gain_handicap != ST_FAR && (prize->types & ST_UNIT_TYPE_BIT (profile->model.kind->type)) != 0
          && (prize->only == NULL || st_unit_fits (game, &profile->model, prize->only)))
        lower_map (profile->to_goal, st_profile_get_march (profile, prize->hex), prize->gain_handicap,
                   game->setup->n_hexes);
    }
  if (profile->to_exit != NULL)
    lower_map (profile->to_goal, profile->to_exit,
               st_temper_get_handicap (
                   self->temper, st_situation_weigh_exit (self, &profile->model, profile, profile->exit)),
               game->setup->n_hexes);
}

void
st_situation_draw_pulls (StSituation *self, StProfile *profile)
{
  if (profile->stamp == self->stamp)
    return;
  profile->stamp = self->stamp;
  memset (profile->to_foe, ST_FAR, self->setup->n_hexes);
  for (const StFoe *foe = self->foes; foe < self->foes + self->n_foes; foe++)
    {
      float shortfall = 1 - st_stake_weigh (foe->stake, foe->losses[4 * ST_DIE]);

      lower_map (profile->to_foe, st_profile_get_approach (profile, foe->hex),
                 MIN (self->weights->choosiness * MAX (shortfall, 0), 64), self->setup->n_hexes);
    }
  draw_goals (self, profile);
}
