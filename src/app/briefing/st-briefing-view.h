/* The Briefing view: the scenario's prose, its sides and its special rules. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_BRIEFING_VIEW (st_briefing_view_get_type ())

G_DECLARE_FINAL_TYPE (StBriefingView, st_briefing_view, ST, BRIEFING_VIEW, AdwBin)

/* Make it when it is first shown. A rule's hexes are chosen through the editor's picking mode, so the window
 * shows the map while that lasts, and this view again afterwards. */
GtkWidget *st_briefing_view_new (StEditor *editor);
