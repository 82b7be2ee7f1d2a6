/* Keeps some layers of a map painted where a view looks at them.
 *
 * Painting is done in the background. Until it is, the picture is the old one after an edit, and a stretched
 * one after a zoom. Only what is in view or near it is kept, so memory follows the view and not the map.
 */
#pragma once

#include "st-map-painter.h"

typedef struct _StMapCache StMapCache;

/* @widget is redrawn whenever the picture changes. */
StMapCache *st_map_cache_new (const StCatalogue *catalogue, GtkWidget *widget);
void st_map_cache_free (StMapCache *self);

/* @art is only used to measure what has changed. */
void st_map_cache_set_scenario (StMapCache *self, const StScenario *scenario, StArt *art);

/* @bounds is the whole map and @visible the part in view, both in the coordinates of @look. */
void st_map_cache_set_view (StMapCache *self, const StMapLook *look, const GdkRectangle *bounds,
                            const GdkRectangle *visible);

/* If the scenario has changed since the last call, waits for it to be painted, but not past @deadline. A
 * small edit thus shows in the very next frame, and a large one does not hold the frame up. */
void st_map_cache_catch_up (StMapCache *self, gint64 deadline);

void st_map_cache_snapshot (StMapCache *self, GtkSnapshot *snapshot);

/* Whether what is in view is sharp and up to date. */
gboolean st_map_cache_is_settled (const StMapCache *self);

/* Whether it has changed size, and what is in view is not yet painted again. Drawing it roughly stretches the
 * picture that it had. */
gboolean st_map_cache_is_rough (const StMapCache *self);
void st_map_cache_draw_roughly (const StMapCache *self, cairo_t *cr);

gsize st_map_cache_count_bytes (const StMapCache *self);
