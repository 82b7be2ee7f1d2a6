#include "st-standing.h"

#define UNIT 0.15F
#define WOUND 0.6F
#define DANGER 0.35F
#define LURE 0.4F
#define CLOSENESS 0.3F
#define SHELTER 0.015F
#define PROMISE 0.04F
#define FLEETING 0.3F

static float
weigh_health (const StGame *game, const StUnit *unit, guint figures)
{
  float worth = st_unit_get_worth (game, unit);
  float lost = 1 - (float) figures / unit->full_figures;

  return figures > 0 ? UNIT - (worth + UNIT) * WOUND * lost * (0.8F + 0.4F * lost) : -worth;
}

float
st_standing_weigh_loss (const StGame *game, const StUnit *unit, guint figures)
{
  return weigh_health (game, unit, unit->figures)
         - weigh_health (game, unit, unit->figures - MIN (figures, unit->figures));
}

static float
weigh_side (StFast *fast, const StGame *game, StSide side)
{
  const StPile *hand = &game->armies[side].hand;
  StSituation *situation = &fast->situation;
  float value = st_game_get_score (game, side) - FLEETING * game->armies[side].objective_medals;

  st_fast_read (fast, game, side);
  ST_FOR_EACH_UNIT (game, side, unit)
    {
      StShelter works = st_survey_get_works (situation->survey, game, unit);
      StStance stance;

      st_stance_init (&stance, situation, unit);
      value += weigh_health (game, unit, unit->figures);
      value -= DANGER * st_stake_weigh (stance.stake, st_stance_expect_loss_here (&stance, works));
      value += SHELTER * (st_shelter_total (works) + stance.profile->footing[unit->hex].shelter);
    }
  for (guint i = 0; i < hand->count; i++)
    value += PROMISE * st_card_count_promise (game, side, st_setup_card (game->setup, hand->cards[i]));
  return value;
}

float
st_standing_weigh (StFast *fast, const StGame *game, StSide side)
{
  return weigh_side (fast, game, side) - weigh_side (fast, game, st_side_enemy (side));
}
