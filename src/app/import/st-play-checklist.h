/* The checklist beside a game, so that a playtest never seems to cover it. It is hidden if nothing is left.
 */
#pragma once

#include "st-checklist.h"

#define ST_TYPE_PLAY_CHECKLIST (st_play_checklist_get_type ())

G_DECLARE_FINAL_TYPE (StPlayChecklist, st_play_checklist, ST, PLAY_CHECKLIST, AdwBin)

void st_play_checklist_set_document (StPlayChecklist *self, StDocument *document);
