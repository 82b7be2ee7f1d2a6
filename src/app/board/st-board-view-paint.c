/* What a board view shows, from the paper up. */

#include "st-board-view-private.h"

/* In microseconds, the longest that a frame waits for an edit to be painted. */
#define EDIT_PATIENCE 12000

#define RIM_ON_DARK 0xc4bba2U

static StMarkGroup *
find_group (StBoardView *self, const char *name)
{
  for (guint i = 0; i < self->groups->len; i++)
    if (g_str_equal (st_mark_group_get_name (g_ptr_array_index (self->groups, i)), name))
      return g_ptr_array_index (self->groups, i);
  return NULL;
}

void
st_board_view_set_marks (StBoardView *self, const char *group, const StMark *marks, guint n_marks)
{
  StMarkGroup *found;

  g_return_if_fail (ST_IS_BOARD_VIEW (self));
  g_return_if_fail (group != NULL);

  found = find_group (self, group);
  if (found == NULL)
    {
      found = st_mark_group_new (group);
      g_ptr_array_add (self->groups, found);
    }
  if (st_mark_group_set_marks (found, marks, n_marks))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
st_board_view_clear_marks (StBoardView *self, const char *group)
{
  st_board_view_set_marks (self, group, NULL, 0);
}

const StMark *
st_board_view_get_marks (StBoardView *self, const char *group, guint *out_n_marks)
{
  const StMarkGroup *found = find_group (self, group);
  const GArray *marks = found != NULL ? st_mark_group_get_marks (found) : NULL;

  *out_n_marks = marks != NULL ? marks->len : 0;
  return *out_n_marks > 0 ? &g_array_index (marks, StMark, 0) : NULL;
}

void
st_board_view_set_ghost_of (StBoardView *self, const StScenario *edited, const GArray *hexes)
{
  g_return_if_fail (ST_IS_BOARD_VIEW (self));

  if (st_ghost_set (self->ghost, edited, hexes))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static GdkRectangle
get_map_bounds (StBoardView *self)
{
  return (GdkRectangle){ 0, 0, self->viewport.map_size[GTK_ORIENTATION_HORIZONTAL],
                         self->viewport.map_size[GTK_ORIENTATION_VERTICAL] };
}

static guint32
get_rim_color (StBoardView *self)
{
  GdkRGBA text;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &text);
  return !self->viewport.wants_sheet && text.green > 0.5 ? RIM_ON_DARK : 0;
}

void
st_board_view_aim_caches (StBoardView *self)
{
  GdkRectangle bounds = get_map_bounds (self);
  GdkRectangle visible = st_viewport_get_visible (&self->viewport);
  StMapLook land = { .layout = self->viewport.layout,
                     .scale = gtk_widget_get_scale_factor (GTK_WIDGET (self)) };
  StMapLook pieces = land;

  if (self->scenario == NULL || visible.width <= 0 || visible.height <= 0)
    return;

  land.layers = ST_MAP_LANDSCAPE | (self->flank_lines ? ST_MAP_FLANK_LINES : 0);
  if (self->viewport.extent == ST_EXTENT_SHEET)
    {
      land.layers |= ST_MAP_SHEET;
      land.language = self->language;
    }
  pieces.layers = ST_MAP_PIECES | (self->hex_names ? ST_MAP_RIM : 0);
  pieces.rim_color = get_rim_color (self);

  st_map_cache_set_view (self->land, &land, &bounds, &visible);
  st_map_cache_set_view (self->pieces, &pieces, &bounds, &visible);
}

static void
append_and_unref (GtkSnapshot *snapshot, GskRenderNode *node)
{
  gtk_snapshot_append_node (snapshot, node);
  gsk_render_node_unref (node);
}

static void
snapshot_paper (StBoardView *self, GtkSnapshot *snapshot)
{
  const GdkRGBA shadow = { 0, 0, 0, 0.14F };
  const GdkRGBA paper = { (ST_COLOR_PAPER >> 16) / 255.0F, (ST_COLOR_PAPER >> 8 & 0xff) / 255.0F,
                          (ST_COLOR_PAPER & 0xff) / 255.0F, 1 };
  GdkRectangle sheet = get_map_bounds (self);
  GskRoundedRect edge;

  gsk_rounded_rect_init_from_rect (&edge, &GRAPHENE_RECT_INIT (-1, -1, sheet.width + 2, sheet.height + 4), 0);
  gtk_snapshot_append_border (snapshot, &edge, (const float[]){ 1, 1, 3, 1 },
                              (const GdkRGBA[]){ shadow, shadow, shadow, shadow });
  gtk_snapshot_append_color (snapshot, &paper, &GRAPHENE_RECT_INIT (0, 0, sheet.width, sheet.height));
}

static void
snapshot_marks (StBoardView *self, GtkSnapshot *snapshot, StDepth depth, const StStage *stage)
{
  for (guint i = 0; i < self->groups->len; i++)
    append_and_unref (
        snapshot, st_mark_group_to_node (g_ptr_array_index (self->groups, i), depth, stage, self->scenario));
  append_and_unref (snapshot, st_mark_group_to_node (self->cursor_group, depth, stage, self->scenario));
}

static void
snapshot_sharply (StBoardView *self, GtkSnapshot *snapshot, const StStage *stage)
{
  st_map_cache_snapshot (self->land, snapshot);
  st_board_view_snapshot_underlay (self, snapshot, stage);
  snapshot_marks (self, snapshot, ST_DEPTH_UNDER_PIECES, stage);
  st_map_cache_snapshot (self->pieces, snapshot);
  st_slide_snapshot (&self->slide, stage, snapshot);
  append_and_unref (snapshot, st_ghost_to_node (self->ghost, stage, self->scenario->face));
  snapshot_marks (self, snapshot, ST_DEPTH_OVER_PIECES, stage);
}

static void
draw_marks_roughly (StBoardView *self, cairo_t *cr, StDepth depth, const StStage *stage)
{
  for (guint i = 0; i < self->groups->len; i++)
    st_mark_group_draw_roughly (g_ptr_array_index (self->groups, i), depth, stage, self->scenario, cr);
  st_mark_group_draw_roughly (self->cursor_group, depth, stage, self->scenario, cr);
}

/* The layers share one node, since each node costs the software renderer a bitmap of its size. */
static void
snapshot_roughly (StBoardView *self, GtkSnapshot *snapshot, const StStage *stage)
{
  GdkRectangle area = get_map_bounds (self);
  graphene_rect_t bounds;
  cairo_t *cr;

  gdk_rectangle_intersect (&area, &stage->visible, &area);
  bounds = st_rectangle_to_graphene (&area);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  st_map_cache_draw_roughly (self->land, cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  st_board_view_draw_underlay_roughly (self, cr);
  draw_marks_roughly (self, cr, ST_DEPTH_UNDER_PIECES, stage);
  st_map_cache_draw_roughly (self->pieces, cr);
  draw_marks_roughly (self, cr, ST_DEPTH_OVER_PIECES, stage);
  cairo_destroy (cr);
  st_slide_snapshot (&self->slide, stage, snapshot);
}

void
st_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  StBoardView *self = ST_BOARD_VIEW (widget);
  gint64 deadline = g_get_monotonic_time () + EDIT_PATIENCE;
  StStage stage = { self->art, self->viewport.board, self->viewport.layout,
                    gtk_widget_get_scale_factor (widget), st_viewport_get_visible (&self->viewport) };

  if (self->scenario == NULL)
    return;

  st_board_view_aim_caches (self);
  st_map_cache_catch_up (self->pieces, deadline);
  st_map_cache_catch_up (self->land, deadline);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-stage.visible.x, -stage.visible.y));
  if (self->viewport.wants_sheet)
    snapshot_paper (self, snapshot);
  if (st_map_cache_is_rough (self->land) || st_map_cache_is_rough (self->pieces))
    snapshot_roughly (self, snapshot, &stage);
  else
    snapshot_sharply (self, snapshot, &stage);
  gtk_snapshot_restore (snapshot);
}

gboolean
st_board_view_is_settled (StBoardView *self)
{
  g_return_val_if_fail (ST_IS_BOARD_VIEW (self), FALSE);

  if (self->scenario == NULL)
    return TRUE;

  st_board_view_aim_caches (self);
  return st_map_cache_is_settled (self->land) && st_map_cache_is_settled (self->pieces)
         && (self->underlay == NULL || st_backdrop_is_settled (self->underlay));
}

gsize
st_board_view_count_cached_bytes (StBoardView *self)
{
  return self->scenario != NULL
             ? st_map_cache_count_bytes (self->land) + st_map_cache_count_bytes (self->pieces)
             : 0;
}
