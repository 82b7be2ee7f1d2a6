/* The map, as a widget. It shows a scenario and marks; its clients add their own gestures to it.
 *
 * It is a GtkScrollable: put it straight into a GtkScrolledWindow. It handles the wheel, Ctrl+wheel, pinch,
 * a drag with the middle button, the arrow keys, Enter and Space, and nothing else. A click gives it the
 * focus. All points are in the widget's own coordinates.
 *
 * Properties, which notify only on change:
 *   "sheet", "hex-names", "flank-lines" (booleans, all TRUE at first). Without "sheet" the map is bare;
 *   "zoom" (read only, 1 when the whole map fits), "can-zoom-in", "can-zoom-out" (read only);
 *   "hovered" (read only, an StHexId; ST_NO_HEX when the pointer is over none).
 * Signals:
 *   "cursor-moved" (GdkModifierType), when a key has moved the hex cursor;
 *   "cursor-activated" (GdkModifierType), for Enter or Space;
 *   "slide-finished", see st_board_view_slide_unit().
 * Actions: "board.zoom-in", "board.zoom-out", "board.zoom-fit". Their keys work wherever the focus is.
 */
#pragma once

#include <gtk/gtk.h>

#include "st-mark.h"
#include "st-scenario.h"

#define ST_TYPE_BOARD_VIEW (st_board_view_get_type ())

G_DECLARE_FINAL_TYPE (StBoardView, st_board_view, ST, BOARD_VIEW, GtkWidget)

GtkWidget *st_board_view_new (void);

/* Call it before the first scenario is set. @catalogue outlives the view. */
void st_board_view_set_catalogue (StBoardView *self, const StCatalogue *catalogue);

/* Keeps a reference to @scenario, which may be NULL, and repaints only what differs from the last one. */
void st_board_view_set_scenario (StBoardView *self, const StScenario *scenario);
const StScenario *st_board_view_get_scenario (StBoardView *self);

/* The language of the title on the sheet; NULL for the user's. */
void st_board_view_set_language (StBoardView *self, const char *language);

void st_board_view_set_sheet (StBoardView *self, gboolean sheet);
void st_board_view_set_hex_names (StBoardView *self, gboolean hex_names);
void st_board_view_set_flank_lines (StBoardView *self, gboolean flank_lines);

/* Keeps the fitted map clear of whatever floats over the edges of the view. */
void st_board_view_set_insets (StBoardView *self, const GtkBorder *insets);

/* Lays a straightened picture, whose hexes are where @layout says, over the landscape and under the pieces. A
 * NULL @image takes it away. Its opacity is 0 at first, and is reported so while there is none. */
void st_board_view_set_underlay (StBoardView *self, cairo_surface_t *image, const StLayout *layout);
void st_board_view_set_underlay_opacity (StBoardView *self, double opacity);
double st_board_view_get_underlay_opacity (StBoardView *self);

/* Zoom */

double st_board_view_get_zoom (StBoardView *self);

/* Keeps the part of the map that is at @anchor where it is; NULL stands for the middle of the view. */
void st_board_view_set_zoom (StBoardView *self, double zoom, const graphene_point_t *anchor);
void st_board_view_zoom_in (StBoardView *self);
void st_board_view_zoom_out (StBoardView *self);
void st_board_view_zoom_fit (StBoardView *self);

/* Scrolls as little as will show all of @hex. */
void st_board_view_scroll_to (StBoardView *self, StHex hex);

/* Geometry */

/* Returns whether the point is on the board. @out_hex is set either way, as the grid is endless. */
gboolean st_board_view_hex_at (StBoardView *self, double x, double y, StHex *out_hex);
graphene_point_t st_board_view_get_hex_center (StBoardView *self, StHex hex);
GdkRectangle st_board_view_get_hex_rect (StBoardView *self, StHex hex);
double st_board_view_get_hex_width (StBoardView *self);

/* Returns the col, as in StHex and StBoard.flank_lines, that passes through @x. It need not be whole. */
double st_board_view_col_at (StBoardView *self, double x);

/* FALSE when the pointer is over no hex. */
gboolean st_board_view_get_hovered (StBoardView *self, StHex *out_hex);

/* The hex cursor. It is always on the board, follows clicks, and shows once a key has moved it. */

StHex st_board_view_get_cursor (StBoardView *self);
void st_board_view_set_cursor (StBoardView *self, StHex hex);
gboolean st_board_view_get_cursor_visible (StBoardView *self);

/* Shows it and scrolls to it, as a key does that moves it. */
void st_board_view_show_cursor (StBoardView *self);

/* Marks */

/* Replaces the marks of @group, a name of the client's choosing, with a copy of @marks. Marks that have not
 * changed cost nothing. Within a layer, groups are drawn in the order in which they were first set. */
void st_board_view_set_marks (StBoardView *self, const char *group, const StMark *marks, guint n_marks);
void st_board_view_clear_marks (StBoardView *self, const char *group);

/* Returns the marks of @group, valid until it is next set. */
const StMark *st_board_view_get_marks (StBoardView *self, const char *group, guint *out_n_marks);

/* Shows, translucent, what @edited has on @hexes, an array of StHex: pieces, units, medals and exits. NULL
 * for either clears it. */
void st_board_view_set_ghost_of (StBoardView *self, const StScenario *edited, const GArray *hexes);

/* Slides the unit that the scenario has on the last hex of @path there from the first: set the scenario
 * after the move, then call this. "slide-finished" follows, at once if animations are off. Setting another
 * scenario or starting another slide finishes it early. */
void st_board_view_slide_unit (StBoardView *self, const StHex *path, guint n_hexes);

/* Whether everything in view is painted, sharp and up to date. Painting goes on in the background. */
gboolean st_board_view_is_settled (StBoardView *self);
