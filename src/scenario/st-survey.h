/* What a position means for a whole side: the answers behind the overlays, all asked of the rules. */
#pragma once

#include "st-movement.h"

/* Fills @dice, one for each hex, with the dice that @side can bring next turn on an enemy standing there.
 *
 * Each unit is given an ordinary order, whatever the cards, makes whichever move lets it roll the most at
 * that hex, with all other units where they stand, and battles once. The units' dice are added up, though two
 * may have counted on the same hex to fire from. A hex that @side holds has 0. */
void st_survey_threat (const StGame *game, StSide side, guint8 *dice);

/* Fills @turns, one for each hex, with the fewest turns in which a unit of @side, ordered every turn and with
 * no other unit in its way, can stand there; ST_NEVER if none can. */
void st_survey_march (const StGame *game, StSide side, guint8 *turns);

/* The same for one kind of unit at each call, for a caller that may stop early; FALSE when none is left.
 * Start
 * @cursor at 0 and @turns at ST_NEVER. Unless @only is NULL, other units are left out. */
gboolean st_survey_march_next_kind (const StGame *game, StSide side, const StUnitFilter *only, guint *cursor,
                                    guint8 *turns);

/* Returns the turn by which enough hexes of @objective can be reached, or ST_NEVER. @turns is from
 * st_survey_march(). */
guint st_survey_objective_turns (const StSetupObjective *objective, const guint8 *turns);

typedef struct
{
  guint units;
  guint figures;
  guint by_type[ST_N_UNIT_TYPES]; /* units */
} StStrength;

/* Sections are counted from the left of the map, and there is one more than there are flank lines. A unit on
 * a line counts in both. */
StStrength st_survey_section (const StGame *game, StSide side, guint section);

/* The same for a flank as @side sees it. */
StStrength st_survey_flank (const StGame *game, StSide side, StFlank flank);
StStrength st_survey_army (const StGame *game, StSide side);
