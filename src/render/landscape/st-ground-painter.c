/* Open ground, and the bands of beach and sea that a face prints across it. */

#include "st-painters.h"

#include <math.h>

#define PATCH_RADIUS 0.75
#define MARKS_A_HEX 4
#define COAST_STEPS 10
#define SLICE_HEIGHT 0.025

/* The rows of one printed terrain. */
typedef struct
{
  const StLook *look;
  int first_row;
  double top;
  double bottom;
} Band;

/* A wavy line across the board, and how far below it to fill. */
typedef struct
{
  double y;
  double height;
  double phase;
  double down_to;
} Tideline;

static gboolean
shows_rows (const StScene *scene, double top, double bottom)
{
  return top < scene->visible.y + scene->visible.height && bottom > scene->visible.y;
}

/* Patches reach further than sites do, but depend on nothing that an edit of a hex can change. */
static void
paint_patches (const StScene *scene)
{
  const StBox *box = &scene->visible;
  StHexRange range = {
    st_hex ((int) floor ((box->x - PATCH_RADIUS) * 2), (int) ceil ((box->y - PATCH_RADIUS) / ST_ROW_STEP)),
    st_hex ((int) ceil ((box->x + box->width + PATCH_RADIUS) * 2),
            (int) floor ((box->y + box->height + PATCH_RADIUS) / ST_ROW_STEP)),
  };

  for (StHex hex = st_hex_range_start (&range); st_hex_range_next (&range, &hex);)
    {
      StWhim whim = st_whim_at (hex, ST_WHIM_PATCH);
      const StSprite *patch = st_whim_pick (&whim, &scene->land->ground->patches);

      if (st_land_contains (scene->land, hex) && st_land_get_printed (scene->land, hex.row) == NULL)
        st_scene_stamp (scene, patch, st_whim_nudge (&whim, st_land_center (hex), 0.1));
    }
}

static double
tideline_at (const Tideline *line, double x)
{
  return line->y + line->height * st_swell (st_point (x * 0.62, 0), line->phase);
}

/* A coast is drawn in columns one hex wide. */
static int
first_column (const StScene *scene)
{
  return (int) floor (scene->visible.x - 0.3);
}

static gboolean
shows_column (const StScene *scene, int column)
{
  return column < scene->visible.x + scene->visible.width + 0.3;
}

static void
fill_below (const StScene *scene, const Tideline *line, StColor color, double opacity)
{
  /* Opaque pieces overlap to hide their seams; translucent ones must not. */
  int steps = opacity < 1 ? COAST_STEPS : COAST_STEPS + 1;

  if (!shows_rows (scene, line->y - line->height, line->down_to))
    return;

  for (int column = first_column (scene); shows_column (scene, column); column++)
    {
      cairo_move_to (scene->cr, column + (double) steps / COAST_STEPS, line->down_to);
      cairo_line_to (scene->cr, column, line->down_to);
      for (int step = 0; step <= steps; step++)
        {
          double x = column + (double) step / COAST_STEPS;

          cairo_line_to (scene->cr, x, tideline_at (line, x));
        }
      st_scene_fill (scene, color, opacity);
    }
}

/* A crest of foam that tapers to both ends, with a ragged trail behind it. */
static void
paint_breaker (const StScene *scene, StWhim *whim, StPoint middle, double strength)
{
  enum
  {
    STEPS = 14
  };
  Tideline crest = { middle.y, 0.045, middle.y * 9, 0 };
  double length = st_whim_between (whim, 0.75, 1.15);
  StPoint outline[2 * STEPS];

  for (int i = 0; i <= STEPS; i++)
    {
      double x = middle.x + length * ((double) i / STEPS - 0.5);
      double thickness = sin (G_PI * i / STEPS) * st_whim_between (whim, 0.03, 0.075) * strength;

      outline[i] = st_point (x, tideline_at (&crest, x));
      if (i > 0 && i < STEPS)
        outline[2 * STEPS - i] = st_point (x, outline[i].y + thickness);
    }
  st_path_polygon (scene->cr, outline, G_N_ELEMENTS (outline));
  st_scene_fill (scene, ST_COLOR_WHITE, 0.9 * strength);
}

static void
paint_breakers (const StScene *scene, const Band *band)
{
  for (int row = 0; row < 3; row++)
    {
      double y = band->top + 0.2 + 0.27 * row;

      if (!shows_rows (scene, y - 0.1, y + 0.2))
        continue;
      for (int column = first_column (scene); shows_column (scene, column); column++)
        {
          StWhim whim = st_whim_at (st_hex (column, row), ST_WHIM_SURF);
          StPoint middle = st_whim_nudge (&whim, st_point (column + 0.35 + 0.3 * (row % 2), y), 0.035);

          if (st_whim_below (&whim, 8) > (guint) row / 2)
            paint_breaker (scene, &whim, middle, 1 - 0.17 * row);
        }
    }
}

static void
paint_coast (const StScene *scene, const Band *band)
{
  StColor color = band->look->band.at[0];
  double top = band->top;

  if (band->look->coast == ST_COAST_SURF)
    {
      fill_below (scene, &(Tideline){ top - 0.2, 0.06, 0.5, top + 0.1 }, 0xa98a52, 0.14);
      fill_below (scene, &(Tideline){ top - 0.11, 0.055, 0.2, top + 0.1 }, 0xa98a52, 0.18);
      fill_below (scene, &(Tideline){ top - 0.035, 0.055, 0, top + 0.1 }, ST_COLOR_WHITE, 1);
      fill_below (scene, &(Tideline){ top + 0.015, 0.05, 0.16, top + 0.15 }, color, 1);
      return;
    }

  for (int i = 0; i < 4; i++)
    fill_below (scene, &(Tideline){ top - 0.33 + 0.09 * i, 0.06, i, top + 0.15 }, color, 0.2 + 0.09 * i);
  fill_below (scene, &(Tideline){ top + 0.03, 0.05, 4, top + 0.15 }, color, 1);
}

/* Thin slices, each lapping under the next, where a gradient would round its colours according to the clip.
 */
static void
paint_depths (const StScene *scene, const StColors *colors, double top, double bottom)
{
  int slices = (int) ceil ((bottom - top) / SLICE_HEIGHT);

  for (int i = 0; i < slices; i++)
    {
      double y = top + i * SLICE_HEIGHT;
      double height = i < slices - 1 ? SLICE_HEIGHT + 1.5 * scene->pixel : 0.3;
      double depth = (colors->n - 1.0) * i / slices;
      guint stop = (guint) depth;

      if (!shows_rows (scene, y, y + height))
        continue;
      cairo_rectangle (scene->cr, scene->visible.x - 0.1, y, scene->visible.width + 0.2, height);
      st_scene_fill (scene, st_color_mix (colors->at[stop], colors->at[stop + 1], depth - stop), 1);
    }
}

static void
paint_band (const StScene *scene, const Band *band)
{
  if (!shows_rows (scene, band->top - 0.5, band->bottom + 0.5))
    return;

  paint_coast (scene, band);
  paint_depths (scene, &band->look->band, band->top + 0.1, band->bottom);
  if (band->look->coast == ST_COAST_SURF)
    paint_breakers (scene, band);
}

static void
paint_bands (const StScene *scene)
{
  int rows = scene->land->board != NULL ? scene->land->board->rows : 0;

  for (int row = 0; row < rows;)
    {
      Band band = { st_land_get_printed (scene->land, row), row, (row - 0.5) * ST_ROW_STEP, 0 };

      while (row < rows && st_land_get_printed (scene->land, row) == band.look)
        row++;
      band.bottom = (row - 0.5) * ST_ROW_STEP;
      if (band.first_row == 0)
        band.top -= 0.3;
      if (band.look != NULL && band.look->band.n > 0)
        paint_band (scene, &band);
    }
}

static void
paint_marks (const StScene *scene, const StSite *site)
{
  const StLook *printed = st_land_get_printed (scene->land, site->hex.row);
  const StLook *look = printed != NULL ? printed : scene->land->ground;
  StWhim whim = st_whim_at (site->hex, ST_WHIM_MARKS);
  StPoint center = st_land_center (site->hex);
  double turn = st_whim_between (&whim, 0, 360);
  const StSprite *feature = st_whim_pick (&whim, &look->features);
  StPoint feature_at = st_whim_nudge (&whim, center, 0.1);

  /* The breakers have the first row of the sea to themselves. */
  if (look->coast == ST_COAST_SURF && st_land_get_printed (scene->land, site->hex.row - 1) != look)
    return;

  if (st_whim_below (&whim, 5) == 0 && site->look == NULL)
    st_scene_stamp (scene, feature, feature_at);
  for (int i = 0; i < MARKS_A_HEX; i++)
    {
      const StSprite *mark = st_whim_pick (&whim, &look->marks);
      StPoint at = st_point_along (center, st_heading (turn + 360.0 * i / MARKS_A_HEX), 0.29);

      st_scene_stamp (scene, mark, st_whim_nudge (&whim, at, 0.08));
    }
}

void
st_paint_ground (const StScene *scene)
{
  const StLook *ground = scene->land->ground;
  const StBox *box = &scene->visible;

  cairo_rectangle (scene->cr, box->x - 0.1, box->y - 0.1, box->width + 0.2, box->height + 0.2);
  if (scene->land->pale)
    {
      st_scene_fill (scene, ST_COLOR_WHITE, 1);
      paint_bands (scene);
      return;
    }
  st_scene_fill (scene, ground->ground.n > 0 ? ground->ground.at[0] : ST_COLOR_PAPER, 1);
  paint_patches (scene);
  paint_bands (scene);
  for (guint i = 0; i < scene->n_sites; i++)
    paint_marks (scene, &scene->sites[i]);
}
