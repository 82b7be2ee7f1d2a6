#include "st-ghost.h"

#include <math.h>

#include "st-bitmap.h"
#include "st-map.h"
#include "st-medal-art.h"

#define OPACITY 0.66

/* Sprites beyond those that the ghost may need are dropped. */
#define SPARE_SPRITES 16

/* What the ghost has on one hex. */
typedef struct
{
  StHex at;
  StCell cell;            /* moved to the origin, so that like cells are equal */
  StObjectiveTerms medal; /* for no side if there is none */
  StSide exit_for;
} Part;

/* Like parts share a sprite wherever they are, so moving a ghost draws nothing. */
typedef struct
{
  Part part;
  GskRenderNode *node;
} Sprite;

struct _StGhost
{
  GArray *parts;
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

  self->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  self->sprites = g_array_new (FALSE, FALSE, sizeof (Sprite));
  g_array_set_clear_func (self->sprites, sprite_clear);
  return self;
}

void
st_ghost_free (StGhost *self)
{
  g_array_unref (self->parts);
  g_array_unref (self->sprites);
  g_free (self);
}

static Part
find_part (const StScenario *scenario, StHex hex)
{
  const StCell *cell = st_scenario_get_cell (scenario, hex);
  Part part = { .at = hex, .exit_for = ST_SIDE_NONE };

  if (cell != NULL)
    part.cell = *cell;
  part.cell.at = st_hex (0, 0);

  for (guint i = 0; i < scenario->objectives->len; i++)
    {
      const StObjective *objective = &g_array_index (scenario->objectives, StObjective, i);

      if (st_hex_equal (g_array_index (objective->hexes, StHex, 0), hex))
        part.medal = objective->terms;
    }
  for (guint i = 0; i < scenario->exits->len; i++)
    if (st_hexes_contain (g_array_index (scenario->exits, StExit, i).hexes, hex))
      part.exit_for = g_array_index (scenario->exits, StExit, i).side;
  return part;
}

/* The arrow of an exit points off the board, so it depends on its place. */
static gboolean
look_alike (const Part *a, const Part *b)
{
  return st_cell_equal (&a->cell, &b->cell) && a->medal.sides == b->medal.sides
         && a->medal.medals == b->medal.medals && a->medal.permanent == b->medal.permanent
         && a->medal.sudden_death == b->medal.sudden_death && a->exit_for == b->exit_for
         && (a->exit_for == ST_SIDE_NONE || st_hex_equal (a->at, b->at));
}

gboolean
st_ghost_set (StGhost *self, const StScenario *edited, const GArray *hexes)
{
  guint n_parts = edited != NULL && hexes != NULL ? hexes->len : 0;
  gboolean changed = n_parts != self->parts->len;

  g_array_set_size (self->parts, n_parts);
  for (guint i = 0; i < n_parts; i++)
    {
      Part part = find_part (edited, g_array_index (hexes, StHex, i));
      Part *old = &g_array_index (self->parts, Part, i);

      changed = changed || !st_hex_equal (part.at, old->at) || !look_alike (&part, old);
      *old = part;
    }

  if (self->sprites->len > n_parts + SPARE_SPRITES)
    g_array_set_size (self->sprites, 0);
  return changed;
}

GdkRectangle
st_sprite_bounds (double width)
{
  return st_layout_hex_bounds (&(StLayout){ .hex_width = width }, st_hex (0, 0), 0.25);
}

GskRenderNode *
st_sprite_place (GskRenderNode *sprite, StPoint at)
{
  g_autoptr (GskTransform) shift =
      gsk_transform_translate (gsk_transform_new (), &GRAPHENE_POINT_INIT (round (at.x), round (at.y)));

  return shift != NULL ? gsk_transform_node_new (sprite, shift) : gsk_render_node_ref (sprite);
}

static void
draw_exit (const StStage *stage, cairo_t *cr, const Part *part)
{
  g_autoptr (GArray) hexes = st_hexes_new ();
  StLayout layout = { .hex_width = stage->layout.hex_width };
  StPoint center = st_layout_center (&layout, part->at);

  layout.origin = st_point (-center.x, -center.y);
  st_hexes_add (hexes, part->at);
  st_draw_exit (stage->art, cr, &(StExit){ .side = part->exit_for, .medals = 1, .hexes = hexes },
                &stage->board, &layout);
}

static GskRenderNode *
draw_sprite (const StGhost *self, const Part *part)
{
  StObjective objective = { .terms = part->medal };
  StHexPreview preview = { .cell = &part->cell,
                           .face = self->face,
                           .objective = part->medal.sides != 0 ? &objective : NULL,
                           .no_ground = TRUE };
  StArt *art = self->stage.art;
  GdkRectangle bounds = st_sprite_bounds (self->stage.layout.hex_width);
  cairo_t *cr = st_bitmap_begin (&bounds, self->stage.scale);

  st_map_draw_preview (art, st_art_get_catalogue (art), cr, &preview, st_point (0, 0),
                       self->stage.layout.hex_width);
  if (part->exit_for != ST_SIDE_NONE)
    draw_exit (&self->stage, cr, part);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_IN);
  st_set_color (cr, ST_COLOR_BLACK, OPACITY);
  cairo_paint (cr);
  return st_bitmap_end (cr, &bounds);
}

static GskRenderNode *
get_sprite (StGhost *self, const Part *part)
{
  Sprite sprite = { .part = *part };

  for (guint i = 0; i < self->sprites->len; i++)
    if (look_alike (part, &g_array_index (self->sprites, Sprite, i).part))
      return g_array_index (self->sprites, Sprite, i).node;

  sprite.node = draw_sprite (self, part);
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

  for (guint i = 0; i < self->parts->len; i++)
    {
      const Part *part = &g_array_index (self->parts, Part, i);
      GdkRectangle bounds = st_layout_hex_bounds (&stage->layout, part->at, 0);

      if (gdk_rectangle_intersect (&bounds, &stage->visible, NULL))
        g_ptr_array_add (
            nodes, st_sprite_place (get_sprite (self, part), st_layout_center (&stage->layout, part->at)));
    }
  return st_nodes_join (nodes);
}
