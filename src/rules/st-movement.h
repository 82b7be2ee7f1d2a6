/* Where a unit can go. The unit may be a changed copy or an imagined one; if it has no order, it is
 * taken to have an ordinary one. */
#pragma once

#include "st-game.h"

typedef struct
{
  StPath path;
  gboolean exits;      /* it leaves the board from the end of @path */
  gboolean can_battle; /* as far as distance, terrain and its card go */
  StOrder order;       /* the unit's, after the move */
} StRoute;

/* Returns an empty GArray of StRoute. */
GArray *st_routes_new (void);

/* Appends a route for each destination and distinct outcome. If @via is not NULL, they all go on from it. */
void st_list_routes (const StGame *game, const StUnit *unit, const StPath *via, GArray *routes);

/* Finds the route that st_list_routes() would give to @goal, or off the board from it, at a part of the cost.
 */
gboolean st_find_route (const StGame *game, const StUnit *unit, StHexId goal, gboolean exits,
                        StRoute *out_route);

/* Follows @path, and then leaves the board if @exits. @out_route may be NULL. */
StRefusal st_check_route (const StGame *game, const StUnit *unit, const StPath *path, gboolean exits,
                          StRoute *out_route);

/* Says why no route of @unit ends on @hex. */
StRefusal st_explain_no_route (const StGame *game, const StUnit *unit, StHexId hex);

/* Returns @unit as it would stand after @route. */
StUnit st_unit_after_route (const StUnit *unit, const StRoute *route);

/* Whether the terrain of @hex lets @unit in. */
gboolean st_can_enter (const StGame *game, const StUnit *unit, StHexId hex);

#define ST_NEVER G_MAXUINT8

/* Lowers each of @turns, one for each hex, to the ordinary orders that @unit needs to get there with no
 * other unit in the way. Start them at ST_NEVER. Several units of one kind and side are measured at once by
 * naming their hexes in @starts. */
void st_measure_march (const StGame *game, const StUnit *unit, const StHexId *starts, guint n_starts,
                       guint8 *turns);
