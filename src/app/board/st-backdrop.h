/* A large picture that a widget shows at any size. It is scaled well in the background, and roughly until
 * then.
 */
#pragma once

#include <gtk/gtk.h>

#include "st-layout.h"

typedef struct _StBackdrop StBackdrop;

/* Where the picture lies. */
typedef struct
{
  StPoint corner; /* its top left */
  double scale;
} StPlacement;

/* @widget is redrawn when the sharp picture is ready. @image is not drawn on again. */
StBackdrop *st_backdrop_new (GtkWidget *widget, cairo_surface_t *image);
void st_backdrop_free (StBackdrop *self);

void st_backdrop_snapshot (StBackdrop *self, GtkSnapshot *snapshot, const StPlacement *placement,
                           const GdkRectangle *visible);
void st_backdrop_draw_roughly (const StBackdrop *self, cairo_t *cr, const StPlacement *placement,
                               double opacity);

/* Whether no sharper picture is on its way. */
gboolean st_backdrop_is_settled (const StBackdrop *self);
