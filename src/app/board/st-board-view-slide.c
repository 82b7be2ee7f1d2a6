/* A unit that slides along a path. Meanwhile the map is painted without it. */

#include "st-board-view-private.h"

#include "st-piece-art.h"

#define START_MS 120
#define STEP_MS 90

void
st_slide_clear (StSlide *slide)
{
  if (slide->animation != NULL)
    {
      g_signal_handlers_disconnect_by_func (slide->animation, st_board_view_finish_slide,
                                            adw_animation_get_widget (slide->animation));
      adw_animation_reset (slide->animation);
    }
  g_clear_object (&slide->animation);
  g_clear_pointer (&slide->path, g_array_unref);
  g_clear_pointer (&slide->sprite, gsk_render_node_unref);
}

void
st_board_view_finish_slide (StBoardView *self)
{
  if (self->slide.path == NULL)
    return;

  st_slide_clear (&self->slide);
  st_map_cache_set_scenario (self->pieces, self->scenario, self->art);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "slide-finished");
}

static void
progress_cb (double value, gpointer user_data)
{
  StBoardView *self = user_data;

  self->slide.progress = value;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static StCell
lift_unit (StBoardView *self, StHex hex)
{
  g_autoptr (StScenario) without = st_scenario_copy (self->scenario);
  StCell lifted = st_cell_lift_unit (self->art, st_scenario_edit_cell (without, hex));

  st_map_cache_set_scenario (self->pieces, without, self->art);
  return lifted;
}

void
st_board_view_slide_unit (StBoardView *self, const StHex *path, guint n_hexes)
{
  StSlide *slide = &self->slide;
  g_autoptr (AdwAnimation) animation = NULL;
  const StCell *cell;

  g_return_if_fail (ST_IS_BOARD_VIEW (self));
  g_return_if_fail (self->scenario != NULL);

  st_board_view_finish_slide (self);
  cell = n_hexes >= 2 ? st_scenario_get_cell (self->scenario, path[n_hexes - 1]) : NULL;
  if (cell == NULL || cell->unit.kind == NULL)
    {
      g_signal_emit_by_name (self, "slide-finished");
      return;
    }

  animation = adw_timed_animation_new (GTK_WIDGET (self), 0, n_hexes - 1, START_MS + STEP_MS * (n_hexes - 1),
                                       adw_callback_animation_target_new (progress_cb, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (animation), ADW_EASE_IN_OUT_SINE);
  g_signal_connect_swapped (animation, "done", G_CALLBACK (st_board_view_finish_slide), self);

  *slide = (StSlide){ .path = st_hexes_new (), .animation = g_object_ref (animation) };
  g_array_append_vals (slide->path, path, n_hexes);
  slide->cell = lift_unit (self, cell->at);
  adw_animation_play (animation);
}

void
st_slide_snapshot (StSlide *slide, const StStage *stage, GtkSnapshot *snapshot)
{
  g_autoptr (GskRenderNode) placed = NULL;
  guint step;
  StPoint from;
  StPoint to;

  if (slide->path == NULL)
    return;

  if (slide->sprite == NULL || !st_stage_draws_alike (stage, &slide->stage))
    {
      GdkRectangle bounds = st_sprite_bounds (stage->layout.hex_width);
      cairo_t *cr = st_bitmap_begin (&bounds, stage->scale);

      st_draw_cell_unit (stage->art, cr, &slide->cell, st_point (0, 0), stage->layout.hex_width);
      g_clear_pointer (&slide->sprite, gsk_render_node_unref);
      slide->sprite = st_bitmap_end (cr, &bounds);
      slide->stage = *stage;
    }

  step = MIN ((guint) slide->progress, slide->path->len - 2);
  from = st_layout_center (&stage->layout, g_array_index (slide->path, StHex, step));
  to = st_layout_center (&stage->layout, g_array_index (slide->path, StHex, step + 1));
  placed = st_sprite_place (slide->sprite,
                            st_point_offset (from, to.x - from.x, to.y - from.y, slide->progress - step));
  gtk_snapshot_append_node (snapshot, placed);
}
