#include "st-stance.h"

/* What a player expects of a minefield that is still face down. */
#define UNKNOWN_MINE_DICE 1.5F

void
st_stance_init (StStance *self, StSituation *situation, const StUnit *unit)
{
  const StWeights *weights = situation->weights;
  StProfile *profile = st_survey_get_profile (situation->survey, unit);
  float lost = 1 - (float) unit->figures / unit->full_figures;
  float caution = weights->caution * (1 + weights->wariness * lost) * situation->prudence;

  st_situation_draw_maps (situation);
  st_situation_draw_pulls (situation, profile);
  self->situation = situation;
  self->unit = unit;
  self->profile = profile;
  self->losses[0] = st_losses (situation->temper->losses, profile->faces, unit->figures);
  self->losses[1] = st_losses (situation->temper->losses, profile->faces + 1, unit->figures);
  self->exposure = profile->unsaved < 1 ? self->own_exposure : situation->temper->exposure;
  for (guint i = 0; profile->unsaved < 1 && i <= G_MAXUINT8; i++)
    self->own_exposure[i] = st_round (situation->temper->exposure[i] * profile->unsaved);
  self->stake = st_situation_get_stake (situation, unit, profile);
  self->fear = (StStake){ caution * self->stake.kill, caution * self->stake.figure };
  self->drive = situation->drive * (1 - weights->shyness * lost * situation->prudence);
  self->closeness = self->drive > 0 ? situation->temper->closeness : situation->temper->nearness;
  self->shelter = weights->shelter * situation->prudence;
}

static gboolean
can_hold (const StStance *self, const StPrize *prize)
{
  return (prize->types & ST_UNIT_TYPE_BIT (self->unit->kind->type)) != 0
         && (prize->only == NULL || st_unit_fits (self->situation->game, self->unit, prize->only));
}

static gboolean
is_in_group (const StSituation *situation, StHexId hex, guint group)
{
  if (hex == ST_NO_HEX)
    return FALSE;
  ST_FOR_EACH_PRIZE (situation, hex, prize)
    {
      if (prize->group == group)
        return TRUE;
    }
  return FALSE;
}

float
st_stance_weigh_prizes (const StStance *self, StHexId hex)
{
  const float *lure = self->situation->temper->lure;
  guint to_goal = self->profile->to_goal[hex];
  float value = -lure[to_goal];

  ST_FOR_EACH_PRIZE (self->situation, hex, prize)
    {
      if (!can_hold (self, prize))
        value += prize->block;
      else if (is_in_group (self->situation, self->unit->hex, prize->group))
        {
          /* What it holds must lure it as much as what it could hold, or it would go from one to the next. */
          value += prize->keep;
          to_goal = MIN (to_goal, prize->keep_handicap);
        }
      else
        value += prize->gain;
    }
  return value + lure[to_goal];
}

StLoss
st_stance_expect_loss_here (const StStance *self, StShelter works)
{
  const StSituation *situation = self->situation;
  StHexId hex = self->unit->hex;
  int threat = situation->threat[hex];

  for (guint i = 0; st_shelter_total (works) > 0 && threat > 0 && i < situation->n_foes; i++)
    {
      const StFoe *foe = &situation->foes[i];
      int dice = st_patch_at (st_profile_get_threat (foe->profile, foe->hex), hex);

      threat -= (MIN (dice, ST_THREAT_DIE * works.cover[foe->profile->model.kind->unit_class])
                     * (int) foe->attention
                 + 8)
                / 16;
    }
  return st_stance_expect_loss (
      self, MAX (threat, 0),
      works.flags == 0 && st_profile_is_trapped (self->profile, situation->game, self->unit->id, hex));
}

float
st_stance_weigh_staying (const StStance *self)
{
  const StSituation *situation = self->situation;
  StShelter works = st_survey_get_works (situation->survey, situation->game, self->unit);

  /* Like sandbags, camouflage is lost by moving. */
  if (self->unit->tokens & ST_TOKEN_CAMOUFLAGE)
    works.cover[ST_CLASS_GUN] = works.cover[ST_CLASS_ARMOR] = works.cover[ST_CLASS_INFANTRY] = 1;
  return st_stance_weigh_ground (self, self->unit->hex)
         - st_stake_weigh (self->fear, st_stance_expect_loss_here (self, works))
         + situation->weights->works * situation->prudence * st_shelter_total (works);
}

float
st_stance_weigh_passing (const StStance *self, const StPath *path)
{
  float best = 0;

  for (guint i = 0; i + 1 < path->length; i++)
    ST_FOR_EACH_PRIZE (self->situation, path->hexes[i], prize)
      {
        if (prize->in_passing && can_hold (self, prize)
            && !is_in_group (self->situation, path->hexes[path->length - 1], prize->group))
          best = MAX (best, prize->gain * (1 + self->situation->weights->lure));
      }
  return best;
}

/* Returns the hits that the unit can expect on entering @hex. */
static float
expect_hits (const StStance *self, StHexId hex, gboolean sets_off_mines)
{
  const StGame *game = self->situation->game;
  const StGameHex *place = st_game_hex (game, hex);
  float faces = 0;

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    {
      const StSetupPiece *piece = st_setup_piece (game->setup, place->pieces[slot]);

      if (piece->kind != NULL && place->hazard)
        faces += piece->kind->hazard_dice * st_count_faces (piece->kind->hazard_hits);
      if (piece->kind != NULL && sets_off_mines && (piece->kind->passage.tags & ST_TAG_MINE) != 0
          && piece->owner != self->unit->side)
        faces += (place->strength > 0 ? place->strength : UNKNOWN_MINE_DICE) * self->profile->faces;
    }
  return faces / 6;
}

float
st_stance_weigh_hazards (const StStance *self, const StPath *path, gboolean retreats)
{
  const StSituation *situation = self->situation;
  gboolean fears_mines = !retreats && (self->unit->kind->traits & ST_TRAIT_MINESWEEPER) == 0;
  float hits = 0;
  guint eighths;

  for (guint i = 0; i < path->length; i++)
    {
      const StGameHex *place = st_game_hex (situation->game, path->hexes[i]);

      if (place->hazard || (place->passage.tags & ST_TAG_MINE) != 0)
        hits += expect_hits (self, path->hexes[i], fears_mines && i + 1 == path->length);
    }
  if (hits == 0)
    return 0;
  eighths = MIN (hits * self->profile->unsaved * 6 * ST_DIE / MAX (self->profile->faces, 1), ST_MOST_EIGHTHS);
  return situation->weights->risk * situation->prudence
         * st_stake_weigh (self->stake, self->losses[0][eighths]);
}
