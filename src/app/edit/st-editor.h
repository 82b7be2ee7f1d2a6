/* What the parts of one window share while a scenario is edited: the tool, the brush, the selection and so
 * on. It has no widgets, and none of it is saved with the scenario.
 *
 * Each signal has no arguments unless it says so, and is emitted only on a change: "tool-changed" (also for
 * the eraser's layers and the mirror), "brush-changed" (also for the recent brushes), "selection-changed",
 * "hover-changed", "finding-changed", "picking-changed", and "message" (const char *text).
 * "scenario-changed" follows the document's "changed", once the editor has caught up with it.
 */
#pragma once

#include "st-art.h"
#include "st-brush.h"
#include "st-document.h"

typedef enum
{
  ST_TOOL_SELECT,
  ST_TOOL_BRUSH,
  ST_TOOL_FILL,
  ST_TOOL_ERASER,
  ST_TOOL_PICKER,
  ST_TOOL_LABEL,
} StToolId;

#define ST_N_TOOLS 6
#define ST_MAX_RECENT_BRUSHES 9

/* A boxed StBrush: what a drag from the palette to the map carries, with GDK_ACTION_COPY. */
#define ST_TYPE_DRAGGED_BRUSH (st_dragged_brush_get_type ())

GType st_dragged_brush_get_type (void);

#define ST_TYPE_EDITOR (st_editor_get_type ())

G_DECLARE_FINAL_TYPE (StEditor, st_editor, ST, EDITOR, GObject)

StEditor *st_editor_new (StDocument *document, StArt *art);

StDocument *st_editor_get_document (StEditor *self);
StArt *st_editor_get_art (StEditor *self);

StToolId st_editor_get_tool (StEditor *self);
void st_editor_set_tool (StEditor *self, StToolId tool);

/* What the eraser removes. None stands for the topmost thing where a stroke begins. */
StContents st_editor_get_erased_contents (StEditor *self);
void st_editor_set_erased_contents (StEditor *self, StContents contents);

StMirror st_editor_get_mirror (StEditor *self);
void st_editor_set_mirror (StEditor *self, StMirror mirror);

/* Returns a canvas for @scenario with the document's catalogue and the mirror that is set. */
StCanvas st_editor_get_canvas (StEditor *self, StScenario *scenario);

/* There is always a brush. Setting one also takes up the brush tool, unless the fill tool is in hand. */
const StBrush *st_editor_get_brush (StEditor *self);
void st_editor_set_brush (StEditor *self, const StBrush *brush);

/* The brushes last painted with, as StBrush, the latest first. */
const GArray *st_editor_get_recent_brushes (StEditor *self);
void st_editor_remember_brush (StEditor *self, const StBrush *brush);

/* The selected hexes, as StHex, all on the board and in the order in which they were chosen. */
const GArray *st_editor_get_selection (StEditor *self);

/* @hexes is copied; NULL selects nothing. */
void st_editor_set_selection (StEditor *self, const GArray *hexes);
void st_editor_select_hex (StEditor *self, StHex hex);

/* A selection is of all that its hexes hold, unless it was made by kind. */
StContents st_editor_get_selected_contents (StEditor *self);
void st_editor_select_contents (StEditor *self, const GArray *hexes, StContents contents);

/* The hex under the pointer or the hex cursor; FALSE, or NULL to set, if there is none. */
gboolean st_editor_get_hover (StEditor *self, StHex *out_hex);
void st_editor_set_hover (StEditor *self, const StHex *hex);

/* The finding whose hexes the map shows, or NULL. It is followed by its key through edits until it is
 * mended, and the pointer is valid until the document's next "changed". */
const StFinding *st_editor_get_finding (StEditor *self);
void st_editor_show_finding (StEditor *self, const StFinding *finding);

/* Tells the user a translated sentence of plain text, such as why a click did nothing. */
void st_editor_say (StEditor *self, const char *text);

/* Writes the picked @hexes, which may be none, into @scenario. That is each time a fresh copy of the scenario
 * as it was when picking began, so an index into its objectives stays right. */
typedef void (*StPickFunc) (StScenario *scenario, const GArray *hexes, gpointer user_data);

/* Lets the user toggle hexes on the map, starting from @hexes (may be NULL), under the translated @prompt.
 * The editor calls @func and commits after each change, all as one undo step named @step_name. Picking ends
 * with Done, with another tool, or when anything else changes the document; then @destroy is called. */
void st_editor_begin_picking (StEditor *self, const char *prompt, const char *step_name, const GArray *hexes,
                              StPickFunc func, gpointer user_data, GDestroyNotify destroy);
void st_editor_end_picking (StEditor *self);
gboolean st_editor_is_picking (StEditor *self);

/* These are NULL unless hexes are being picked. */
const char *st_editor_get_pick_prompt (StEditor *self);
const GArray *st_editor_get_picked (StEditor *self);
void st_editor_set_picked (StEditor *self, const GArray *hexes);
