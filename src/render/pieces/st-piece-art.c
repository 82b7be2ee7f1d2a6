#include "st-piece-art.h"

#include "st-lettering.h"
#include "st-placing.h"

static void
draw_at (StArt *art, cairo_t *cr, const char *sprite, StSpot spot, StPoint center, double width)
{
  st_art_draw_sprite (art, cr, sprite, st_point_offset (center, spot.x, spot.y, width), width * spot.scale,
                      NULL);
}

static void
paint_turned (StArt *art, cairo_t *cr, const char *sprite, StPoint at, double radians)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, radians);
  st_art_draw_sprite (art, cr, sprite, st_point (0, 0), ST_HEX_UNITS, NULL);
  cairo_restore (cr);
}

/* A span's sprite runs from left to right and shows its lower face. Of the two ways to lay it, this takes the
 * one that keeps that face down or to the right; the shadow falls the same way at any angle. */
static void
paint_span (StArt *art, cairo_t *cr, gconstpointer data)
{
  const StFigure *span = data;
  double radians = ((int) (span->angle % 180) - 90) * G_PI / 180;

  paint_turned (art, cr, st_pairs_get (span->look, "shadow"), st_point (3, 4.5), radians);
  paint_turned (art, cr, span->sprite, st_point (0, 0), radians);
}

static void
draw_span (StArt *art, cairo_t *cr, const StFigure *span, StPoint center, double width)
{
  const char *shadow = st_pairs_get (span->look, "shadow");
  g_autofree char *key =
      g_strdup_printf ("span %u %s %s", span->angle % 180, span->sprite, shadow != NULL ? shadow : "");

  st_art_stamp (art, cr, key, center, width / ST_HEX_UNITS, (StBox){ -58, -58, 116, 116 }, paint_span, span);
}

static void
draw_scatter (StArt *art, cairo_t *cr, const char *sprite, gboolean crowded, StPoint center, double width)
{
  static const StSpot apart[] = { { 0, -0.21, 1 }, { -0.2, 0.12, 1 }, { 0.2, 0.14, 1 } };
  static const StSpot around[] = { { 0, -0.385, 0.74 }, { -0.115, 0.375, 0.7 }, { 0.105, 0.385, 0.7 } };

  for (guint i = 0; i < G_N_ELEMENTS (apart); i++)
    draw_at (art, cr, sprite, crowded ? around[i] : apart[i], center, width);
}

/* The emblem keeps clear of a unit: at the middle of a wall, and on the shoulder of anything else. */
static void
draw_owner (StArt *art, cairo_t *cr, const StFigure *figure, StPoint at, double width)
{
  if (figure->place == ST_PLACE_WALL)
    at = st_point_offset (at, 0, figure->spot.y > 0 ? 0.05 : -0.05, width);
  else
    at = st_point_offset (at, -0.29, -0.09, width);
  st_draw_side_emblem (art, cr, figure->owner, at, 0.21 * width);
}

static void
paint_number (StArt *art, cairo_t *cr, gconstpointer number)
{
  st_path_circle (cr, st_point (0, 0), 16);
  st_set_color (cr, ST_COLOR_CREAM, 1);
  cairo_fill (cr);
  st_set_color (cr, ST_COLOR_BLACK, 1);
  st_draw_lettering (cr, ST_LETTERS_NUMBER, number, st_point (0, 0), 36, 26);
}

static void
draw_number (StArt *art, cairo_t *cr, const char *number, StPoint at, double width)
{
  g_autofree char *key = g_strconcat ("piece number ", number, NULL);

  st_art_stamp (art, cr, key, at, width / ST_HEX_UNITS, (StBox){ -20, -20, 40, 40 }, paint_number, number);
}

static void
draw_figure (StArt *art, cairo_t *cr, const StFigure *figure, StPoint center, double width)
{
  StPoint at = st_point_offset (center, figure->spot.x, figure->spot.y, width);
  double own_width = figure->spot.scale * width;

  if (figure->place == ST_PLACE_SPAN)
    draw_span (art, cr, figure, center, width);
  else if (figure->place == ST_PLACE_SCATTER)
    draw_scatter (art, cr, figure->sprite, figure->crowded, center, width);
  else if (figure->place == ST_PLACE_COUNTER)
    st_draw_plate (art, cr, figure->sprite, figure->owner, at, own_width);
  else
    st_art_draw_sprite (art, cr, figure->sprite, at, own_width, NULL);

  if (figure->shows_owner)
    draw_owner (art, cr, figure, at, own_width);
  if (figure->number != NULL)
    draw_number (art, cr, figure->number, at, own_width);
}

/* When a figure is drawn, from first to last. */
typedef enum
{
  STAGE_UNDER_WORKS,
  STAGE_WORKS,
  STAGE_UNDER_UNIT,
  STAGE_OVER_UNIT,
  STAGE_CORNERS,
} Stage;

/* A token in a corner would be half hidden by a counter, so it is drawn after one, carried or not. */
static Stage
get_stage (const StPlacing *placing, const StFigure *figure)
{
  if (figure->in_corner && placing->has_unit && figure->look != NULL)
    return STAGE_CORNERS;
  if (figure->place == ST_PLACE_COVER)
    return figure->carried ? STAGE_OVER_UNIT : STAGE_UNDER_WORKS;
  return figure->carried ? STAGE_UNDER_UNIT : STAGE_WORKS;
}

static void
draw_stage (StArt *art, cairo_t *cr, const StPlacing *placing, Stage stage, StPoint center, double width)
{
  for (guint i = 0; i < placing->n_figures; i++)
    if (get_stage (placing, &placing->figures[i]) == stage)
      draw_figure (art, cr, &placing->figures[i], center, width);
}

void
st_draw_pieces (StArt *art, cairo_t *cr, const StCell *cell, StPoint center, double width)
{
  StPlacing placing = st_place_cell (art, cell);

  draw_stage (art, cr, &placing, STAGE_UNDER_WORKS, center, width);
  for (guint i = 0; i < placing.n_figures; i++)
    st_art_draw_sprite (art, cr, st_pairs_get (placing.figures[i].look, "field"), center, width, NULL);
  draw_stage (art, cr, &placing, STAGE_WORKS, center, width);
}

void
st_draw_cell_unit (StArt *art, cairo_t *cr, const StCell *cell, StPoint center, double width)
{
  StPlacing placing = st_place_cell (art, cell);
  StSpot spot = placing.unit;

  if (!placing.has_unit)
    return;
  draw_stage (art, cr, &placing, STAGE_UNDER_UNIT, center, width);
  st_draw_unit (art, cr, &cell->unit, st_point_offset (center, spot.x, spot.y, width), spot.scale * width);
  draw_stage (art, cr, &placing, STAGE_OVER_UNIT, center, width);
  draw_stage (art, cr, &placing, STAGE_CORNERS, center, width);
}

StCell
st_cell_lift_unit (StArt *art, StCell *cell)
{
  StPlacing placing = st_place_cell (art, cell);
  StCell lifted = st_cell (cell->at);

  lifted.unit = cell->unit;
  cell->unit = (StPlacedUnit){ 0 };
  for (const StFigure *figure = placing.figures; figure < placing.figures + placing.n_figures; figure++)
    if (figure->carried)
      {
        lifted.pieces[figure->slot] = cell->pieces[figure->slot];
        cell->pieces[figure->slot] = st_piece (NULL);
      }
    else if (!figure->in_corner)
      lifted.pieces[figure->slot] = cell->pieces[figure->slot];
  return lifted;
}

void
st_draw_cell_medal (StArt *art, cairo_t *cr, const StCell *cell, const StMedal *medal, guint index,
                    StPoint center, double width)
{
  static const StSpot alone = { 0, -0.02, 0.58 };
  static const StSpot by_piece = { 0.26, -0.27, 0.43 };
  static const StSpot corners[] = { { 0.35, -0.25, 0.36 }, { -0.35, -0.25, 0.36 }, { 0, -0.4, 0.36 } };
  StPlacing placing = st_place_cell (art, cell);
  StSpot spot = corners[index % G_N_ELEMENTS (corners)];

  if (index == 0 && !placing.has_unit)
    spot = placing.n_figures > 0 ? by_piece : alone;
  st_draw_medal (art, cr, medal, st_point_offset (center, spot.x, spot.y, width), spot.scale * width);
}
