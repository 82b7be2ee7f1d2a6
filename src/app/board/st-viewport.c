#include "st-viewport.h"

#include <math.h>

#define PADDING 4
#define WIDEST_HEX 240.0
#define LEAST_MAX_ZOOM 2.0

/* The title and legend go when the hexes would be narrower than this, and noticeably wider without them. */
#define ROOMY_HEX 58.0
#define NOTICEABLE_GAIN 1.04

/* Enough to show the names on the rim beside a hex that is revealed. */
#define REVEAL_MARGIN 0.4

static int
inset_before (const StViewport *self, int axis)
{
  return PADDING + (axis == GTK_ORIENTATION_HORIZONTAL ? self->insets.left : self->insets.top);
}

static int
room (const StViewport *self, int axis)
{
  int after = PADDING + (axis == GTK_ORIENTATION_HORIZONTAL ? self->insets.right : self->insets.bottom);

  return MAX (1, self->view_size[axis] - inset_before (self, axis) - after);
}

static double
fitting_width (const StViewport *self, StExtent extent)
{
  return st_layout_to_fit (&self->board, extent, room (self, GTK_ORIENTATION_HORIZONTAL),
                           room (self, GTK_ORIENTATION_VERTICAL))
      .hex_width;
}

static StExtent
choose_extent (const StViewport *self)
{
  double framed = fitting_width (self, ST_EXTENT_SHEET);
  gboolean cramped = framed < ROOMY_HEX && fitting_width (self, ST_EXTENT_RIM) > framed * NOTICEABLE_GAIN;

  return self->wants_sheet && !cramped ? ST_EXTENT_SHEET : ST_EXTENT_RIM;
}

/* Whole pixels make every hex of a row look alike; for tiny hexes they would waste too much room. */
static double
snap_width (double width)
{
  double steps = width < 24 ? 4 : 1;

  return MAX (1, floor (width * steps + 1e-6) / steps);
}

static void
place_on_axis (StViewport *self, int axis)
{
  int spare = room (self, axis) - self->map_size[axis];

  self->max_scroll[axis] = MAX (0, -spare);
  self->scroll[axis] = CLAMP (self->scroll[axis], 0, self->max_scroll[axis]);
  self->offset[axis] = inset_before (self, axis) + MAX (0, spare) / 2 - (int) lround (self->scroll[axis]);
}

void
st_viewport_update (StViewport *self)
{
  double fit;
  cairo_rectangle_t area;

  self->extent = choose_extent (self);
  fit = snap_width (fitting_width (self, self->extent));
  self->max_zoom = MAX (LEAST_MAX_ZOOM, WIDEST_HEX / fit);
  self->zoom = CLAMP (self->zoom, 1, self->max_zoom);
  self->layout = st_layout_for_width (&self->board, self->extent, snap_width (fit * self->zoom));

  area = st_layout_extent (&self->layout, &self->board, self->extent);
  self->map_size[GTK_ORIENTATION_HORIZONTAL] = (int) floor (area.width);
  self->map_size[GTK_ORIENTATION_VERTICAL] = (int) floor (area.height);
  for (int axis = 0; axis < ST_N_AXES; axis++)
    place_on_axis (self, axis);
}

void
st_viewport_zoom (StViewport *self, double zoom, StPoint anchor)
{
  const double at[ST_N_AXES] = { anchor.x, anchor.y };
  double in_hexes[ST_N_AXES];

  /* The part of a pixel that the offset rounds away is counted, or many small steps would drift. */
  for (int axis = 0; axis < ST_N_AXES; axis++)
    in_hexes[axis] = (at[axis] - self->offset[axis] + self->scroll[axis] - round (self->scroll[axis]))
                     / self->layout.hex_width;

  self->zoom = zoom;
  st_viewport_update (self);
  for (int axis = 0; axis < ST_N_AXES; axis++)
    {
      self->scroll[axis] = inset_before (self, axis) + in_hexes[axis] * self->layout.hex_width - at[axis];
      place_on_axis (self, axis);
    }
}

void
st_viewport_reveal (StViewport *self, StHex hex)
{
  GdkRectangle bounds = st_layout_hex_bounds (&self->layout, hex, REVEAL_MARGIN);
  const int start[ST_N_AXES] = { bounds.x, bounds.y };
  const int end[ST_N_AXES] = { bounds.x + bounds.width, bounds.y + bounds.height };

  for (int axis = 0; axis < ST_N_AXES; axis++)
    {
      self->scroll[axis] = MIN (MAX (self->scroll[axis], end[axis] - room (self, axis)), start[axis]);
      place_on_axis (self, axis);
    }
}

StLayout
st_viewport_get_view_layout (const StViewport *self)
{
  StLayout layout = self->layout;

  layout.origin.x += self->offset[GTK_ORIENTATION_HORIZONTAL];
  layout.origin.y += self->offset[GTK_ORIENTATION_VERTICAL];
  return layout;
}

GdkRectangle
st_viewport_get_visible (const StViewport *self)
{
  return (GdkRectangle){ -self->offset[GTK_ORIENTATION_HORIZONTAL], -self->offset[GTK_ORIENTATION_VERTICAL],
                         self->view_size[GTK_ORIENTATION_HORIZONTAL],
                         self->view_size[GTK_ORIENTATION_VERTICAL] };
}
