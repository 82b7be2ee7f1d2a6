/* Feeds the tools from the pointer, the hex cursor and pieces dropped from the palette.
 *
 * Signals: "menu-wanted" (const StAim *aim), for a secondary click or a long press with the select tool.
 */
#pragma once

#include "st-tool-driver.h"

#define ST_TYPE_MAP_INPUT (st_map_input_get_type ())

G_DECLARE_FINAL_TYPE (StMapInput, st_map_input, ST, MAP_INPUT, GObject)

/* Adds its controllers to the driver's view. */
StMapInput *st_map_input_new (StToolDriver *driver);
