/* Medals, objectives and the end of the battle. Internal to the rules. */
#pragma once

#include "st-steps.h"

void st_play_add_medals (StPlay *play, StSide side, int medals, StMedalSource source, StHexId hex);

/* Gives the medals for the elimination of @unit on @hex, or for its exit from there. */
void st_play_score_unit (StPlay *play, const StUnit *unit, StMedalSource source, StHexId hex);

/* The medals held, even beyond the target. */
static inline int
st_game_count_medals (const StGame *game, StSide side)
{
  return game->armies[side].won_medals + game->armies[side].objective_medals;
}

typedef enum
{
  ST_SETTLE_MEDALS,     /* no objective's hex has changed hands */
  ST_SETTLE_OBJECTIVES, /* one may have */
  ST_SETTLE_TURN_START,
  ST_SETTLE_TURN_END,
} StSettling;

/* Brings the objectives up to date, and ends the game if it is won. */
void st_play_settle (StPlay *play, StSettling settling);
void st_play_end (StPlay *play, StSide winner);

/* st-objectives.c */

/* Returns the sides that now win by sudden death. */
StSides st_play_update_objectives (StPlay *play, StSettling settling);
gboolean st_game_lacks_compulsory_objective (const StGame *game, StSide side);

/* The objectives that a unit would change just by passing through. Paths that touch different ones have
 * different outcomes. Only the first few are told apart, to bound a search. */
#define ST_MAX_WAYMARKS 3

typedef struct
{
  guint count;
  guint objectives[ST_MAX_WAYMARKS];
} StWaymarks;

/* Returns a bit for each such objective on @hex, and adds new ones to @marks. */
guint8 st_waymarks_at (StWaymarks *marks, const StGame *game, StSide side, StHexId hex);
