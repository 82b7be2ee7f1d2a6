#include "st-standing.h"

#include <math.h>
#include <string.h>

#define LIST_FACTOR(name, factor) (factor),

static const float factors[] = { ST_STANDING_TERMS (LIST_FACTOR) };

/* The effort beyond which an enemy is felt no more. */
#define NEAR_FOE 24.0F

static float
count_needed (const StGame *game, StSide side)
{
  return MAX (1, game->setup->medals[side] - (int) st_game_get_score (game, side));
}

float
st_standing_get_scale (const StGame *game)
{
  return 1 / sqrtf (count_needed (game, ST_SIDE_ALLIES) + count_needed (game, ST_SIDE_AXIS));
}

static gboolean
is_engaged (const StSituation *situation, const StStance *stance)
{
  const StPatch *threat = st_profile_get_threat (stance->profile, stance->unit->hex);

  for (guint i = 0; i < situation->n_foes; i++)
    if (st_patch_at (threat, situation->foes[i].hex) >= 2 * (ST_THREAT_DIE - 1))
      return TRUE;
  return FALSE;
}

static float
count_ready (const StMuster *engaged, const StCardKind *card)
{
  if (card->effect == ST_CARD_ORDERS && !card->no_battle)
    return st_muster_count_orders (engaged, card) * (card->battles + 0.35F * card->bonus_dice);
  return card->effect == ST_CARD_ROLLED_ORDERS || card->effect == ST_CARD_STRIKE
                 || card->effect == ST_CARD_COPY
             ? 2
             : 0;
}

static void
measure_hand (const StGame *game, StSide side, const StMuster *engaged, float *terms)
{
  const StPile *hand = &game->armies[side].hand;
  StMuster muster = st_muster (game, side);

  for (guint i = 0; i < hand->count; i++)
    {
      const StCardKind *card = st_setup_card (game->setup, hand->cards[i]);
      float promise = st_card_count_promise (card, &muster);
      float ready = count_ready (engaged, card);

      terms[ST_TERM_PROMISE] += promise;
      terms[ST_TERM_TACTICS] += card->tactic ? promise : 0;
      terms[ST_TERM_READY] = MAX (terms[ST_TERM_READY], ready);
    }
}

static void
measure_unit (StSituation *situation, const StUnit *unit, StMuster *engaged, float *terms)
{
  StShelter works = st_survey_get_works (situation->survey, situation->game, unit);
  float medals = st_unit_get_worth (situation->game, unit);
  float lost = 1 - (float) unit->figures / unit->full_figures;
  StStance stance;
  StLoss loss;
  float danger;
  float lure;

  st_stance_init (&stance, situation, unit);
  loss = st_stance_expect_loss_here (&stance, works);
  danger = medals * (loss.kill + loss.figures / unit->full_figures) / 2;
  lure = MAX (0, situation->temper->lure[stance.profile->to_goal[unit->hex]]);
  terms[ST_TERM_UNITS]++;
  terms[ST_TERM_WOUNDS] += medals * lost;
  terms[ST_TERM_FRAILTY] += medals * lost * lost;
  terms[ST_TERM_OWN_DANGER] += danger;
  terms[ST_TERM_OWN_PERIL] = MAX (terms[ST_TERM_OWN_PERIL], danger);
  terms[ST_TERM_SHELTER] += st_shelter_total (works) + stance.profile->footing[unit->hex].shelter;
  terms[ST_TERM_TRAPPED] += stance.profile->footing[unit->hex].trapped;
  terms[ST_TERM_CLOSENESS] += (1 - lost) * MAX (0, 1 - stance.profile->to_foe[unit->hex] / NEAR_FOE);
  terms[ST_TERM_LURE] += lure;
  terms[ST_TERM_BEST_LURE] = MAX (terms[ST_TERM_BEST_LURE], lure);
  if (is_engaged (situation, &stance))
    st_muster_add (engaged, situation->setup, unit);
}

static void
measure_side (StFast *fast, const StGame *game, StSide side, float *terms)
{
  StMuster engaged = { 0 };

  memset (terms, 0, ST_N_TERMS * sizeof *terms);
  st_fast_read (fast, game, side);
  terms[ST_TERM_MEDALS] = -count_needed (game, side) - fast->situation.aims.exits_needed[side];
  terms[ST_TERM_BRINK] = 1 / count_needed (game, side);
  for (guint i = 0; i < game->setup->objectives->len; i++)
    {
      const StObjectiveTerms *objective = &g_array_index (game->setup->objectives, StSetupObjective, i).terms;

      terms[ST_TERM_FLEETING] +=
          st_game_get_holder (game, i) == side && !objective->permanent ? objective->medals : 0;
    }
  ST_FOR_EACH_UNIT (game, side, unit)
    measure_unit (&fast->situation, unit, &engaged, terms);
  measure_hand (game, side, &engaged, terms);
}

void
st_standing_measure (StFast *fast, const StGame *game, float *terms)
{
  static const StTerm apart[][2] = { { ST_TERM_OWN_DANGER, ST_TERM_FOE_DANGER },
                                     { ST_TERM_OWN_PERIL, ST_TERM_FOE_PERIL },
                                     { ST_TERM_READY, ST_TERM_FOE_READY } };
  float scale = st_standing_get_scale (game);
  float other[ST_N_TERMS];

  measure_side (fast, game, st_side_enemy (game->active), other);
  measure_side (fast, game, game->active, terms);
  terms[ST_TERM_TEMPO] = 1;
  for (gsize i = 0; i < G_N_ELEMENTS (apart); i++)
    {
      terms[apart[i][1]] = other[apart[i][0]];
      other[apart[i][0]] = 0;
    }
  for (StTerm term = 0; term < ST_N_TERMS; term++)
    terms[term] = (terms[term] - other[term]) * scale;
}

float
st_standing_get_chance (StFast *fast, const StGame *game, StSide side)
{
  float terms[ST_N_TERMS];
  float lead = 0;

  st_standing_measure (fast, game, terms);
  for (StTerm term = 0; term < ST_N_TERMS; term++)
    lead += factors[term] * terms[term];
  return 1 / (1 + expf (side == game->active ? -lead : lead));
}
