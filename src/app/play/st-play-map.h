/* The map of a game: it shows the position and the choices, and turns clicks and keys into intents.
 *
 * Signal: "context-menu", for the hex at the cursor.
 */
#pragma once

#include <adwaita.h>

#include "st-board-view.h"
#include "st-plan.h"

#define ST_TYPE_PLAY_MAP (st_play_map_get_type ())

G_DECLARE_FINAL_TYPE (StPlayMap, st_play_map, ST, PLAY_MAP, AdwBin)

void st_play_map_set_plan (StPlayMap *self, StPlan *plan, const StCatalogue *catalogue);

void st_play_map_show_position (StPlayMap *self);
void st_play_map_show_choices (StPlayMap *self);

/* @marks is an array of StMark. */
void st_play_map_show_preview (StPlayMap *self, const GArray *marks);

StHexId st_play_map_get_cursor (StPlayMap *self);

/* Puts the cursor on the next hex that a click would act on. */
void st_play_map_go_to_next_mark (StPlayMap *self, gboolean forward);

/* Shows @menu at the cursor. */
void st_play_map_pop_up (StPlayMap *self, GMenuModel *menu);
