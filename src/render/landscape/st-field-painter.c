/* Furrowed fields within hedges, and the hatching of a tile that has no picture. */

#include "st-painters.h"

#include <math.h>

#define HEDGE_INSET 0.048
#define BUSH_SPACING 0.068
#define N_FIELDS 4

/* Convex. Each cut adds at most one corner to a hexagon. */
typedef struct
{
  guint n;
  StPoint corners[ST_N_EDGES + 2];
} Field;

typedef struct
{
  StPoint through;
  StPoint normal;
} Cut;

static Field
hex_field (StHex hex, double inset)
{
  Field field = { .n = ST_N_EDGES };

  for (int i = 0; i < ST_N_EDGES; i++)
    field.corners[i] =
        st_point_along (st_land_center (hex), st_heading (60 * i - 30), ST_HEX_RADIUS * (1 - 2 * inset));
  return field;
}

static double
get_side (const Cut *cut, StPoint point)
{
  return (point.x - cut->through.x) * cut->normal.x + (point.y - cut->through.y) * cut->normal.y;
}

/* Finds where @cut enters and leaves @field, and the parts on either side. FALSE if it misses. */
static gboolean
divide (const Field *field, const Cut *cut, StPoint out_ends[2], Field *out_parts)
{
  Field parts[2] = { { 0 }, { 0 } };
  guint n_ends = 0;

  for (guint i = 0; i < field->n; i++)
    {
      StPoint from = field->corners[i];
      StPoint to = field->corners[(i + 1) % field->n];
      double here = get_side (cut, from);
      double there = get_side (cut, to);
      Field *part = &parts[here < 0];

      if (out_parts != NULL)
        part->corners[part->n++] = from;
      if ((here < 0) == (there < 0) || n_ends == 2)
        continue;

      out_ends[n_ends++] = st_point_between (from, to, here / (here - there));
      for (int side = 0; side < 2 && out_parts != NULL; side++)
        parts[side].corners[parts[side].n++] = out_ends[n_ends - 1];
    }

  for (int side = 0; side < 2 && out_parts != NULL; side++)
    out_parts[side] = parts[side];
  return n_ends == 2;
}

static void
add_furrows (cairo_t *cr, const Field *field, StPoint center, StPoint across, double spacing)
{
  int count = (int) (ST_HEX_RADIUS / spacing);

  for (int i = -count; i <= count; i++)
    {
      StPoint ends[2];

      if (divide (field, &(Cut){ st_point_along (center, across, i * spacing), across }, ends, NULL))
        st_path_polyline (cr, ends, 2);
    }
}

static void
plant_hedge (const StScene *scene, const StSprites *bushes, StPoint from, StPoint to, StWhim *whim)
{
  int count = MAX (1, (int) lround (hypot (to.x - from.x, to.y - from.y) / BUSH_SPACING));

  for (int i = 0; i < count; i++)
    {
      const StSprite *bush = st_whim_pick (whim, bushes);

      st_scene_stamp (scene, bush,
                      st_whim_nudge (whim, st_point_between (from, to, (double) i / count), 0.007));
    }
}

static void
paint_hedges (const StScene *scene, const StSprites *bushes, const Field *whole, StPoint inner[][2],
              StWhim *whim)
{
  st_path_polygon (scene->cr, whole->corners, whole->n);
  for (int i = 0; i < N_FIELDS - 1; i++)
    st_path_polyline (scene->cr, inner[i], 2);
  st_scene_stroke (scene, st_color_mix (bushes->at[0].tint.ink, ST_COLOR_BLACK, 0.45), 1, 0.05);

  for (int i = 0; i < N_FIELDS - 1; i++)
    plant_hedge (scene, bushes, inner[i][0], inner[i][1], whim);
  for (guint i = 0; i < whole->n; i++)
    plant_hedge (scene, bushes, whole->corners[i], whole->corners[(i + 1) % whole->n], whim);
}

static void
paint_farm (const StScene *scene, const StSite *site)
{
  const StColors *crops = &site->look->fields;
  StWhim whim = st_whim_at (site->hex, ST_WHIM_FIELDS);
  StPoint center = st_land_center (site->hex);
  double bearing = st_whim_between (&whim, 0, 180);
  guint first_crop = st_whim_below (&whim, crops->n);
  Field whole = hex_field (site->hex, HEDGE_INSET);
  Field halves[2], fields[N_FIELDS];
  StPoint hedges[N_FIELDS - 1][2] = { 0 };

  divide (&whole, &(Cut){ st_whim_nudge (&whim, center, 0.05), st_heading (bearing) }, hedges[0], halves);
  for (int half = 0; half < 2; half++)
    {
      double stagger = st_whim_between (&whim, 0.04, 0.15) * (half == 0 ? 1 : -1);
      StPoint normal = st_heading (bearing + st_whim_between (&whim, 76, 104));

      divide (&halves[half], &(Cut){ st_point_along (center, normal, stagger), normal }, hedges[half + 1],
              &fields[2 * half]);
    }

  for (guint i = 0; i < N_FIELDS; i++)
    {
      StColor crop = crops->at[(first_crop + i) % crops->n];

      st_path_polygon (scene->cr, fields[i].corners, fields[i].n);
      st_scene_fill (scene, crop, 1);
      add_furrows (scene->cr, &fields[i], center, st_heading (bearing + (i % 3 == 0 ? 90 : 0)),
                   MAX (0.055, 2.6 * scene->pixel));
      st_scene_stroke (scene, st_color_mix (crop, ST_COLOR_INK, 0.2), 0.8, 0.011);
    }

  if (site->look->hedge.n > 0)
    paint_hedges (scene, &site->look->hedge, &whole, hedges, &whim);
}

static void
paint_hatching (const StScene *scene, const StSite *site)
{
  Field whole = hex_field (site->hex, 0.04);

  st_path_polygon (scene->cr, whole.corners, whole.n);
  st_scene_fill (scene, ST_COLOR_PAPER, 0.6);
  add_furrows (scene->cr, &whole, st_land_center (site->hex), st_heading (135), 0.1);
  st_path_polygon (scene->cr, whole.corners, whole.n);
  st_scene_stroke (scene, ST_COLOR_RIM_NAMES, 0.35, 0.014);
}

void
st_paint_fields (const StScene *scene)
{
  for (const StSite *site = scene->sites; site < scene->sites + scene->n_sites; site++)
    if (site->look != NULL && site->look->unknown)
      paint_hatching (scene, site);
    else if (site->look != NULL && site->look->fields.n > 0)
      paint_farm (scene, site);
}
