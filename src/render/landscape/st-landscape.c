#include "st-landscape.h"

#include "st-clip.h"
#include "st-painters.h"
#include "st-strip.h"

#include <math.h>

#define GRID_WIDTH 0.015
#define RIM_WIDTH 0.022
#define PALENESS 0.5
#define WIDEST_SHAPE (1 + 2 * ST_SITE_MAX_REACH)

/* In hex widths, how far beyond its hexes the outline of a board shows. */
#define RIM_REACH 0.03

gboolean
st_scene_shows (const StScene *scene, StPoint point, double distance)
{
  StBox near = st_box_inset (scene->visible, -distance - scene->pixel);

  return point.x > near.x && point.x < near.x + near.width && point.y > near.y
         && point.y < near.y + near.height;
}

void
st_scene_stamp (const StScene *scene, const StSprite *sprite, StPoint at)
{
  if (sprite != NULL)
    st_art_draw_sprite (scene->art, scene->cr, sprite->name, at, 1, &sprite->tint);
}

void
st_scene_stroke (const StScene *scene, StColor color, double opacity, double width)
{
  st_set_color (scene->cr, color, opacity);
  cairo_set_line_width (scene->cr, MAX (width, 0.6 * scene->pixel));
  cairo_stroke (scene->cr);
}

void
st_scene_fill (const StScene *scene, StColor color, double opacity)
{
  st_set_color (scene->cr, color, opacity);
  cairo_fill (scene->cr);
}

static const StLayout unit_layout = { .hex_width = 1 };

static void
add_edges (cairo_t *cr, StHex hex, StEdges edges)
{
  /* From the west, so that the three edges which each hex draws of the grid make one line. */
  for (int edge = ST_EDGE_W; edge < ST_EDGE_W + ST_N_EDGES; edge++)
    {
      StPoint from = st_land_corner (hex, edge);
      StPoint to = st_land_corner (hex, edge + 1);

      if (!st_edges_hold (edges, edge))
        continue;
      if (edge == ST_EDGE_W || !st_edges_hold (edges, edge - 1))
        cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
    }
}

static void
paint_grid (const StScene *scene)
{
  const StEdges own = ST_EDGE_BIT (ST_EDGE_SW) | ST_EDGE_BIT (ST_EDGE_SE) | ST_EDGE_BIT (ST_EDGE_E);
  double width = MAX (GRID_WIDTH, scene->pixel);

  /* On a thumbnail a whole pixel of grid would swamp the hexes. */
  double opacity = 0.5 * MIN (1, 0.03 / width);

  for (const StSite *site = scene->sites; site < scene->sites + scene->n_sites; site++)
    {
      add_edges (scene->cr, site->hex, own & ~site->rim & ~site->dark);
      st_scene_stroke (scene, ST_COLOR_GRID, opacity, width);
      if ((own & site->dark) != 0)
        {
          add_edges (scene->cr, site->hex, own & site->dark);
          st_scene_stroke (scene, ST_COLOR_CREAM, opacity, width);
        }
    }
}

static void
paint_rim (const StScene *scene)
{
  cairo_set_line_cap (scene->cr, CAIRO_LINE_CAP_ROUND);
  for (const StSite *site = scene->sites; site < scene->sites + scene->n_sites; site++)
    if (site->rim != 0)
      {
        add_edges (scene->cr, site->hex, site->rim);
        st_scene_stroke (scene, 0x5c4f2f, 1, CLAMP (1.2 * scene->pixel, RIM_WIDTH, 2 * RIM_REACH));
      }
}

/* Rubs out one hex beyond the board. Corners that touch no hex of the board are pushed out over the next
 * hexes to be rubbed out, which leaves no seam. */
static void
rub_out (const StScene *scene, StHex hex)
{
  StPoint center = st_land_center (hex);
  StPoint corners[ST_N_EDGES];
  StEdges land = 0;

  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    if (st_land_contains (scene->land, st_hex_neighbour (hex, edge)))
      land |= ST_EDGE_BIT (edge);

  for (int i = 0; i < ST_N_EDGES; i++)
    corners[i] = st_point_between (center, st_land_corner (hex, i),
                                   st_edges_hold (land, i) || st_edges_hold (land, i - 1) ? 1 : 1.4);
  st_path_polygon (scene->cr, corners, ST_N_EDGES);
  cairo_fill (scene->cr);
}

/* This is much quicker than painting through a clip in the shape of the board. */
static void
rub_out_surroundings (const StScene *scene)
{
  const StBox *box = &scene->visible;
  StHexRange range = {
    st_hex ((int) ceil ((box->x - 0.71) * 2), (int) ceil ((box->y - 0.81) / ST_ROW_STEP)),
    st_hex ((int) floor ((box->x + box->width + 0.71) * 2),
            (int) floor ((box->y + box->height + 0.81) / ST_ROW_STEP)),
  };

  cairo_set_operator (scene->cr, CAIRO_OPERATOR_CLEAR);
  for (StHex hex = st_hex_range_start (&range); st_hex_range_next (&range, &hex);)
    if (!st_land_contains (scene->land, hex))
      rub_out (scene, hex);
  cairo_set_operator (scene->cr, CAIRO_OPERATOR_OVER);
}

static void
clip_to_land (const StScene *scene)
{
  if (scene->land->lone != NULL)
    st_layout_hex_path (&unit_layout, scene->cr, scene->land->lone->at, 0);
  else
    st_layout_board_path (&unit_layout, scene->cr, scene->land->board);
  cairo_clip (scene->cr);
}

static void
paint_land (const StScene *scene)
{
  const StBox *box = &scene->visible;

  st_paint_ground (scene);
  st_paint_footings (scene);
  st_paint_relief (scene);
  st_paint_summits (scene);
  st_paint_blobs (scene);
  st_paint_fields (scene);
  st_paint_tracks (scene);
  st_paint_scatter (scene);
  if (scene->land->pale)
    {
      cairo_rectangle (scene->cr, box->x - 0.1, box->y - 0.1, box->width + 0.2, box->height + 0.2);
      st_scene_fill (scene, ST_COLOR_WHITE, PALENESS);
    }
  paint_grid (scene);
}

static void
paint_scene (const StScene *scene, gboolean on_strip)
{
  cairo_t *cr = scene->cr;

  cairo_save (cr);
  if (on_strip)
    {
      paint_land (scene);
      rub_out_surroundings (scene);
    }
  else if (st_draws_on_document (cr))
    {
      /* Clipped shape by shape, the file would repeat the outline of the board thousands of times. */
      cairo_rectangle (cr, scene->visible.x, scene->visible.y, scene->visible.width, scene->visible.height);
      cairo_clip (cr);
      cairo_push_group (cr);
      paint_land (scene);
      cairo_pop_group_to_source (cr);
      clip_to_land (scene);
      cairo_paint (cr);
    }
  else
    {
      clip_to_land (scene);
      paint_land (scene);
    }
  cairo_restore (cr);
  paint_rim (scene);
}

/* Returns what shows of @land, which may be empty, and the hexes that can draw there. */
static StBox
find_visible (cairo_t *cr, const StLand *land, StHexRange *out_range)
{
  if (land->lone != NULL)
    {
      *out_range = (StHexRange){ land->lone->at, land->lone->at };
      return st_clip_box (
          cr, st_box_inset (st_box_about (st_land_center (land->lone->at), 1, ST_HEX_HEIGHT), -RIM_REACH));
    }
  *out_range = st_layout_hexes_in_clip (&unit_layout, land->board, cr, ST_SITE_MAX_REACH);
  return st_clip_box (cr, st_layout_extent (&unit_layout, land->board, ST_EXTENT_BOARD));
}

void
st_landscape_draw (StArt *art, cairo_t *cr, const StLand *land, const StLayout *layout)
{
  g_autoptr (GArray) sites = g_array_new (FALSE, FALSE, sizeof (StSite));
  StScene scene = { .art = art, .land = land };
  StHexRange range;
  StStrip strip;

  cairo_save (cr);
  cairo_translate (cr, layout->origin.x, layout->origin.y);
  cairo_scale (cr, layout->hex_width, layout->hex_width);
  scene.visible = find_visible (cr, land, &range);
  for (StHex hex = st_hex_range_start (&range); st_hex_range_next (&range, &hex);)
    {
      StSite site = st_land_get_site (land, hex);

      if (st_clip_meets_box (cr, st_box_inset (st_site_get_bounds (&site), -1 / layout->hex_width)))
        g_array_append_val (sites, site);
    }

  if (sites->len > 0 && scene.visible.width > 0 && scene.visible.height > 0)
    {
      scene.sites = &g_array_index (sites, StSite, 0);
      scene.n_sites = sites->len;
      scene.cr = st_strip_begin (&strip, cr, scene.visible, st_box_inset (scene.visible, -WIDEST_SHAPE));
      scene.pixel = strip.pixel;
      cairo_set_line_cap (scene.cr, CAIRO_LINE_CAP_BUTT);
      cairo_set_line_join (scene.cr, CAIRO_LINE_JOIN_BEVEL);
      cairo_set_fill_rule (scene.cr, CAIRO_FILL_RULE_WINDING);
      cairo_set_dash (scene.cr, NULL, 0, 0);
      paint_scene (&scene, scene.cr != cr);
      st_strip_end (&strip);
    }
  cairo_restore (cr);
}

/* A sprite may land a pixel beyond its place. */
static void
add_site (cairo_region_t *region, const StSite *site, const StLayout *layout)
{
  StBox box = st_site_get_bounds (site);
  StPoint corner = st_point_offset (layout->origin, box.x, box.y, layout->hex_width);

  st_region_add_box (region, st_box_inset ((StBox){ corner.x, corner.y, box.width * layout->hex_width,
                                                    box.height * layout->hex_width },
                                           -1));
}

/* Returns whether the water of @hex now wets other corners. */
static gboolean
add_if_changed (cairo_region_t *region, const StLand *before, const StLand *after, StHex hex,
                const StLayout *layout)
{
  StSite old, new;

  if (!st_land_contains (after, hex))
    return FALSE;
  old = st_land_get_site (before, hex);
  new = st_land_get_site (after, hex);
  if (!st_site_equal (&old, &new))
    {
      add_site (region, &old, layout);
      add_site (region, &new, layout);
    }
  return old.shore.corners != new.shore.corners;
}

void
st_landscape_add_stale (const StLand *before, const StLand *after, StHex changed, const StLayout *layout,
                        cairo_region_t *stale)
{
  cairo_region_t *around = cairo_region_create ();
  cairo_rectangle_int_t bounds;

  add_if_changed (around, before, after, changed, layout);
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      StHex next = st_hex_neighbour (changed, edge);

      /* A shore that has moved may no longer meet those beyond it. */
      if (add_if_changed (around, before, after, next, layout))
        for (int turn = -1; turn <= 1; turn++)
          add_if_changed (around, before, after,
                          st_hex_neighbour (next, (edge + ST_N_EDGES + turn) % ST_N_EDGES), layout);
    }

  /* One rectangle is quicker to repaint than the several that would fit more closely. */
  cairo_region_get_extents (around, &bounds);
  cairo_region_union_rectangle (stale, &bounds);
  cairo_region_destroy (around);
}
