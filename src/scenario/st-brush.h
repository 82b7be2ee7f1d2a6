/* Drawing on the map. Each function changes a copy of a scenario, which the caller then commits.
 *
 * A drag is redrawn whole at each step: extend its stroke, copy the scenario as it was when the gesture
 * began, and paint or erase the stroke on that. A click is a stroke of one hex, and a ghost is a click on a
 * copy that is never committed.
 */
#pragma once

#include "st-content.h"

typedef enum
{
  ST_MIRROR_NONE,
  ST_MIRROR_LEFT_RIGHT,
  ST_MIRROR_HALF_TURN, /* with the sides exchanged */
} StMirror;

/* What is drawn on. With a mirror, whatever is drawn or erased is done at its mirror image too. */
typedef struct
{
  StScenario *scenario;
  const StCatalogue *catalogue;
  StMirror mirror;
} StCanvas;

StHex st_mirror_hex (StMirror mirror, const StBoard *board, StHex hex);

typedef enum
{
  ST_BRUSH_PIECE,
  ST_BRUSH_UNIT,
  ST_BRUSH_BADGE,
  ST_BRUSH_MEDAL,
  ST_BRUSH_EXIT,
  ST_BRUSH_LABEL,
} StBrushType;

/* A plain value, copied by assignment. Only the fields of its type are set. */
typedef struct
{
  StBrushType type;
  StPiece piece;          /* its edges, and the angle of a piece that turns, are worked out when it is laid */
  StPlacedUnit unit;      /* a badge brush has only the badge */
  StObjectiveTerms terms; /* of a medal; an exit has only the sides, the medals and the units */
  gboolean by_figure;     /* of an exit */
  const char *label;      /* interned */
} StBrush;

StBrush st_brush_for_piece (const char *kind);
StBrush st_brush_for_unit (const char *kind, StSide side);
StBrush st_brush_for_badge (const char *badge);
StBrush st_brush_for_medal (StSides sides, gboolean permanent);
StBrush st_brush_for_exit (StSide side);
StBrush st_brush_for_label (const char *text);

gboolean st_brush_equal (const StBrush *a, const StBrush *b);

/* Returns ST_SIDE_NONE unless it lays a unit, a piece, a medal or an exit of one side. */
StSide st_brush_get_side (const StBrush *brush);

/* Takes up the topmost of the @contents of @hex; FALSE if it has none. */
gboolean st_brush_pick (const StScenario *scenario, StHex hex, StContents contents, StBrush *out_brush);

/* Returns what @brush lays. */
StContent st_brush_get_content (const StBrush *brush, const StCatalogue *catalogue);

/* Whether it draws a river, road or rail, which follows the stroke and does not flood. */
gboolean st_brush_draws_track (const StBrush *brush, const StCatalogue *catalogue);

/* Translated: "Axis infantry", and for the undo step "Place Axis infantry". */
char *st_brush_describe (const StBrush *brush, const StCatalogue *catalogue);
char *st_brush_describe_step (const StBrush *brush, const StCatalogue *catalogue);

/* Returns NULL if @brush can be used on @hex, or else a translated sentence that says why not. What is only
 * unwise, such as a unit in a river, is left to the checks; a ship ashore or a train off the rails is not. */
const char *st_brush_refusal (const StBrush *brush, const StScenario *scenario, const StCatalogue *catalogue,
                              StHex hex);

/* A stroke is a GArray of StHex in the order that the pointer met them; begin with st_hexes_new(). This adds
 * @hex, which may be off the board, and the hexes on the way to it, so that a quick drag leaves no gaps. */
void st_stroke_extend (GArray *stroke, StHex hex);

/* Uses @brush on each hex of @stroke that does not refuse it, replacing what is on its layer.
 *
 * A track follows the stroke, without its detours and sharp corners, and joins its like, crosses the others
 * and runs off the rim; a single hex joins the loose ends beside it. A road or rail that begins or ends on
 * other terrain, such as a town, runs into it and leaves it there. A bridge turns to span its river, and
 * defences face the enemy. The hexes of one stroke are one exit, and each is a medal of its own. A train is
 * laid on the first hex alone, with its wagon on the next or else toward its own edge. */
void st_canvas_paint (const StCanvas *canvas, const StBrush *brush, const GArray *stroke);
void st_canvas_paint_hex (const StCanvas *canvas, const StBrush *brush, StHex hex);

/* Returns the connected hexes that are like @hex, in their tile and in what @brush would replace. */
GArray *st_brush_flood_area (const StBrush *brush, const StScenario *scenario, const StCatalogue *catalogue,
                             StHex hex);
void st_canvas_fill (const StCanvas *canvas, const StBrush *brush, StHex hex);

/* Removes @contents from each of @hexes and mends the tracks beside them. To erase the topmost thing, ask
 * st_contents_topmost() about the hex where the drag began, so that the drag keeps to that layer. */
void st_canvas_erase (const StCanvas *canvas, const GArray *hexes, StContents contents);
void st_canvas_erase_hex (const StCanvas *canvas, StHex hex, StContents contents);

/* Moves one thing to another hex of the board, replacing its like there; FALSE if nothing moved. It ignores
 * the mirror. */
gboolean st_canvas_move (const StCanvas *canvas, StContent content, StHex from, StHex to);
