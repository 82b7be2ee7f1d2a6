/* Chooses the tool for each press on the map, and takes it through the drag that follows.
 *
 * Signals: "changed", when the hint or the floating paste may have changed.
 */
#pragma once

#include "st-tool.h"

#define ST_TYPE_TOOL_DRIVER (st_tool_driver_get_type ())

G_DECLARE_FINAL_TYPE (StToolDriver, st_tool_driver, ST, TOOL_DRIVER, GObject)

/* @view outlives the driver. */
StToolDriver *st_tool_driver_new (StEditor *editor, StBoardView *view);

StBench *st_tool_driver_get_bench (StToolDriver *self);
char *st_tool_driver_dup_hint (StToolDriver *self);

/* Says where the pointer or the hex cursor is; NULL if it has left. During a drag, this drags. */
void st_tool_driver_aim (StToolDriver *self, const StAim *aim);

/* Returns where the pointer is on the board, or else where the hex cursor is. */
StAim st_tool_driver_get_aim (StToolDriver *self);

/* Begins a drag with @tool, or with the tool in hand if that is NULL. */
void st_tool_driver_press (StToolDriver *self, const StAim *aim, const StTool *tool);
void st_tool_driver_double_click (StToolDriver *self, const StAim *aim);
gboolean st_tool_driver_is_dragging (StToolDriver *self);

/* These end the drag, keeping or taking back what it did. Outside a drag they do nothing. */
void st_tool_driver_release (StToolDriver *self);
void st_tool_driver_cancel (StToolDriver *self);

/* Releases any drag, as a command must before it edits, and returns the bench. */
StBench *st_tool_driver_settle (StToolDriver *self);

/* Floats @fragment under the pointer until it is placed; NULL drops it. */
void st_tool_driver_set_floating (StToolDriver *self, const StScenario *fragment);
