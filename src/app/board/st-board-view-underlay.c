/* The picture that is traced. The landscape is opaque, so the picture lies over it and under the pieces. */
#include "st-board-view-private.h"

void
st_board_view_set_underlay (StBoardView *self, cairo_surface_t *image, const StLayout *layout)
{
  g_return_if_fail (ST_IS_BOARD_VIEW (self));

  g_clear_pointer (&self->underlay, st_backdrop_free);
  if (image != NULL)
    {
      self->underlay = st_backdrop_new (GTK_WIDGET (self), image);
      self->underlay_layout = *layout;
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
st_board_view_set_underlay_opacity (StBoardView *self, double opacity)
{
  g_return_if_fail (ST_IS_BOARD_VIEW (self));

  self->underlay_opacity = opacity;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

double
st_board_view_get_underlay_opacity (StBoardView *self)
{
  return self->underlay != NULL ? self->underlay_opacity : 0;
}

static StPlacement
place (StBoardView *self)
{
  const StLayout *own = &self->underlay_layout, *map = &self->viewport.layout;
  double scale = map->hex_width / own->hex_width;

  return (StPlacement){ { map->origin.x - own->origin.x * scale, map->origin.y - own->origin.y * scale },
                        scale };
}

void
st_board_view_snapshot_underlay (StBoardView *self, GtkSnapshot *snapshot, const StStage *stage)
{
  StPlacement placement;

  if (st_board_view_get_underlay_opacity (self) <= 0)
    return;
  placement = place (self);
  gtk_snapshot_push_opacity (snapshot, self->underlay_opacity);
  st_backdrop_snapshot (self->underlay, snapshot, &placement, &stage->visible);
  gtk_snapshot_pop (snapshot);
}

void
st_board_view_draw_underlay_roughly (StBoardView *self, cairo_t *cr)
{
  StPlacement placement;

  if (st_board_view_get_underlay_opacity (self) <= 0)
    return;
  placement = place (self);
  st_backdrop_draw_roughly (self->underlay, cr, &placement, self->underlay_opacity);
}
