/* Rivers, roads and rails: how they are laid, joined and bridged. Private to this layer. */
#pragma once

#include "st-brush.h"
#include "st-track-shape.h"

/* Whether the tile on @hex carries @track, and across which edges. */
gboolean st_track_get_edges (const StScenario *scenario, const StCatalogue *catalogue, StHex hex,
                             StTrack track, StEdges *out_edges);

/* Returns the first kind of structure that carries @track over a river, or NULL. */
const StTerrainKind *st_track_find_bridge (const StCatalogue *catalogue, StTrack track);

/* Draws the track of @tile along @stroke. */
void st_track_draw (const StCanvas *canvas, const StPiece *tile, const GArray *stroke);

/* Joins the tile or the bridge on @hex to the loose ends of @track beside it. */
void st_track_join (const StCanvas *canvas, StHex hex, StTrack track);

/* Turns the span on @hex, if there is one, to cross its river and meet its road. */
void st_track_turn_span (const StCanvas *canvas, StHex hex);

/* Tidies the tracks that ran into @hex and now meet nothing there. */
void st_track_mend_around (const StCanvas *canvas, StHex hex);
