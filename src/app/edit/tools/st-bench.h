/* What the tools have in common. */
#pragma once

#include "st-tool.h"

const StScenario *st_bench_get_scenario (StBench *bench);
const StCatalogue *st_bench_get_catalogue (StBench *bench);

/* Returns a copy of the scenario as it was when the drag began. */
StScenario *st_bench_restart (StBench *bench);

/* Whether the drag has left the hex where it began. */
gboolean st_bench_has_moved (StBench *bench);

/* Returns the one thing that is drawn at @aim, or else the topmost on its hex; 0 if the hex is bare. */
StContents st_bench_content_at (StBench *bench, const StAim *aim);

/* Returns whether @brush is refused on @hex, and then tells the user why. */
gboolean st_bench_refuse (StBench *bench, const StBrush *brush, StHex hex);

/* A preview is a ghost and some marks. It is cleared before each hover and after each drag. */
void st_bench_show_ghost (StBench *bench, const StScenario *edited, const GArray *hexes);
void st_bench_show_marks (StBench *bench, const StMark *marks, guint n_marks);
void st_bench_show_outline (StBench *bench, const GArray *hexes, StRing ring);
void st_bench_clear_preview (StBench *bench);

/* Returns @hex and, if the mirror is on, its image. */
GArray *st_bench_mirror_hex (StBench *bench, StHex hex);

void st_bench_restore_selection (StBench *bench);

/* Returns the aim of the hex cursor at @hex. */
StAim st_aim_by_key (StHex hex, GdkModifierType modifiers);
