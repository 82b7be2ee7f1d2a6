/* Figures that a unit loses and regains. */
#include <glib/gi18n.h>

#include "st-engine.h"

void
st_play_hit (StPlay *play, StUnit *unit, guint hits, StEventType cause)
{
  if (hits > 0 && unit->kind->save != 0)
    hits = ST_ROLL (play, st_side_enemy (unit->side), unit->hex, hits, unit->kind->save,
                    N_ ("The hits on {unit} {hex} are rolled again"), .unit = unit->kind);
  st_play_lose_figures (play, unit, hits, cause);
}

void
st_play_lose_figures (StPlay *play, StUnit *unit, guint figures, StEventType cause)
{
  StGame *game = play->game;
  StSide enemy = st_side_enemy (unit->side);
  StHexId hex = unit->hex;

  if (figures > 0)
    ST_CALL_RULES (game, alter_losses, play, unit, &figures);
  figures = MIN (figures, unit->figures);
  if (figures == 0)
    return;
  unit->figures -= figures;
  game->armies[enemy].figures_removed += figures;
  ST_EMIT (play, cause, unit->side, .unit = unit->kind, .hex = hex, .value = (int) figures);

  if (unit->figures == 0)
    {
      ST_EMIT (play, ST_EVENT_ELIMINATED, unit->side, .unit = unit->kind, .hex = hex);
      st_play_place_unit (play, unit, ST_NO_HEX);
      st_play_score_unit (play, unit, ST_MEDAL_KILL, hex);
    }
  else if (unit->figures == 1 && (unit->tokens & ST_TOKEN_WAGON) != 0)
    {
      ST_TELL (play, unit->side, unit->rear, N_ ("The wagon at {hex} is destroyed"));
      st_game_uncouple (game, unit);
    }
  ST_CALL_RULES (game, unit_hurt, play, unit, hex, figures);
  if (unit->figures == 0 || unit->rear != ST_NO_HEX || ST_RULES_WITH (game, unit_hurt) != 0)
    st_play_settle (play, ST_SETTLE_OBJECTIVES);
}

StRefusal
st_check_can_heal (const StUnit *unit)
{
  if (unit->figures >= unit->full_figures)
    return ST_REFUSED_FULL_STRENGTH;
  return unit->kind->traits & ST_TRAIT_NO_HEAL ? ST_REFUSED_NO_HEALING : ST_ALLOWED;
}

guint
st_play_heal (StPlay *play, StUnit *unit, guint figures)
{
  figures = MIN (figures, (guint) (unit->full_figures - unit->figures));
  unit->figures += figures;
  ST_EMIT (play, ST_EVENT_HEALED, unit->side, .unit = unit->kind, .hex = unit->hex, .value = (int) figures);
  return figures;
}
