#include "st-ghost.h"

#include <math.h>

#include "st-bitmap.h"
#include "st-map.h"

#define OPACITY 0.66

/* Sprites beyond those that the ghost may need are dropped. */
#define SPARE_SPRITES 16

/* Like cells share a sprite wherever they are, so moving a ghost draws nothing. */
typedef struct
{
  StCell cell;
  GskRenderNode *node;
} Sprite;

struct _StGhost
{
  GArray *cells;
  GArray *sprites;
  StStage stage;
  const char *face;
};

static void
sprite_clear (gpointer data)
{
  gsk_render_node_unref (((Sprite *) data)->node);
}

StGhost *
st_ghost_new (void)
{
  StGhost *self = g_new0 (StGhost, 1);

  self->cells = g_array_new (FALSE, FALSE, sizeof (StCell));
  self->sprites = g_array_new (FALSE, FALSE, sizeof (Sprite));
  g_array_set_clear_func (self->sprites, sprite_clear);
  return self;
}

void
st_ghost_free (StGhost *self)
{
  g_array_unref (self->cells);
  g_array_unref (self->sprites);
  g_free (self);
}

gboolean
st_ghost_set_cells (StGhost *self, const StCell *cells, guint n_cells)
{
  gboolean same = n_cells == self->cells->len;

  for (guint i = 0; same && i < n_cells; i++)
    {
      const StCell *old = &g_array_index (self->cells, StCell, i);

      same = st_hex_equal (cells[i].at, old->at) && st_cell_equal (&cells[i], old);
    }
  if (same)
    return FALSE;

  g_array_set_size (self->cells, 0);
  g_array_append_vals (self->cells, cells, n_cells);
  if (self->sprites->len > n_cells + SPARE_SPRITES)
    g_array_set_size (self->sprites, 0);
  return TRUE;
}

GdkRectangle
st_sprite_bounds (double width)
{
  return st_layout_hex_bounds (&(StLayout){ .hex_width = width }, st_hex (0, 0), 0.1);
}

GskRenderNode *
st_sprite_place (GskRenderNode *sprite, StPoint at)
{
  g_autoptr (GskTransform) shift =
      gsk_transform_translate (gsk_transform_new (), &GRAPHENE_POINT_INIT (round (at.x), round (at.y)));

  return shift != NULL ? gsk_transform_node_new (sprite, shift) : gsk_render_node_ref (sprite);
}

static GskRenderNode *
draw_sprite (const StGhost *self, const StCell *cell)
{
  StHexPreview preview = { .cell = cell, .face = self->face, .no_ground = TRUE };
  StArt *art = self->stage.art;
  GdkRectangle bounds = st_sprite_bounds (self->stage.layout.hex_width);
  cairo_t *cr = st_bitmap_begin (&bounds, self->stage.scale);

  st_map_draw_preview (art, st_art_get_catalogue (art), cr, &preview, st_point (0, 0),
                       self->stage.layout.hex_width);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_IN);
  st_set_color (cr, ST_COLOR_BLACK, OPACITY);
  cairo_paint (cr);
  return st_bitmap_end (cr, &bounds);
}

static GskRenderNode *
get_sprite (StGhost *self, const StCell *cell)
{
  Sprite sprite = { .cell = *cell };

  sprite.cell.at = st_hex (0, 0);
  for (guint i = 0; i < self->sprites->len; i++)
    if (st_cell_equal (&sprite.cell, &g_array_index (self->sprites, Sprite, i).cell))
      return g_array_index (self->sprites, Sprite, i).node;

  sprite.node = draw_sprite (self, &sprite.cell);
  g_array_append_val (self->sprites, sprite);
  return sprite.node;
}

GskRenderNode *
st_ghost_to_node (StGhost *self, const StStage *stage, const char *face)
{
  GPtrArray *nodes = g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);

  if (!st_stage_draws_alike (stage, &self->stage) || face != self->face)
    g_array_set_size (self->sprites, 0);
  self->stage = *stage;
  self->face = face;

  for (guint i = 0; i < self->cells->len; i++)
    {
      const StCell *cell = &g_array_index (self->cells, StCell, i);
      GdkRectangle bounds = st_layout_hex_bounds (&stage->layout, cell->at, 0);

      if (gdk_rectangle_intersect (&bounds, &stage->visible, NULL))
        g_ptr_array_add (
            nodes, st_sprite_place (get_sprite (self, cell), st_layout_center (&stage->layout, cell->at)));
    }
  return st_nodes_join (nodes);
}
