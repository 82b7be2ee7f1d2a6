/* Flat shapes that merge: the floor of a wood, the ground of a town, sand, marsh and hollows. */

#include "st-contour.h"
#include "st-painters.h"

static void
fill_blob (const StScene *scene, StHex hex, StEdges joined, const StStripe *layer)
{
  StLevelLine line = st_blob_line (layer->size);
  StContour contour;

  st_contour_init (&contour, hex, joined);
  st_contour_path (&contour, scene->cr, &line);
  st_scene_fill (scene, layer->color, 1);
}

static gboolean
lies_in_surf (const StScene *scene, const StSite *site)
{
  const StLook *printed = st_land_get_printed (scene->land, site->hex.row);

  return printed != NULL && printed->coast == ST_COAST_SURF && site->look != printed;
}

/* What a tile stands on where the face prints water: foam in the sea, and dry land in a flood. */
void
st_paint_footings (const StScene *scene)
{
  const StSite *end = scene->sites + scene->n_sites;

  for (const StSite *site = scene->sites; site < end; site++)
    if (site->look != NULL && site->look->blob.n + site->look->slope.n > 0 && lies_in_surf (scene, site))
      fill_blob (scene, site->hex, site->joined, &(StStripe){ -0.035, ST_COLOR_WHITE, 1 });

  for (guint layer = 0; layer < ST_LOOK_MAX_ITEMS; layer++)
    for (const StSite *site = scene->sites; site < end; site++)
      if (site->flood != NULL && layer < site->flood->islands.n)
        {
          StStripe island = site->flood->islands.at[layer];

          /* It shows a little way round the tile. */
          island.size -= 0.035;
          fill_blob (scene, site->hex, site->tiled | site->rim, &island);
        }
}

/* They hang from the lip of a hollow toward its floor. */
static void
paint_teeth (const StScene *scene, const StSite *site)
{
  const StStripes *blob = &site->look->blob;
  StWhim whim = st_whim_at (site->hex, ST_WHIM_RELIEF);
  StLevelLine lip = st_blob_line (blob->at[0].size + 0.005);
  StContour contour;

  st_contour_init (&contour, site->hex, site->joined);
  for (int edge = 0; edge < ST_N_EDGES; edge++)
    for (int step = 0; step < ST_CONTOUR_STEPS && !st_edges_hold (site->joined, edge); step++)
      {
        const StRay *rays = &contour.rays[edge][step];
        StLevelLine tip = st_blob_line (blob->at[blob->n - 1].size * st_whim_between (&whim, 0.55, 0.9));
        StPoint from = st_ray_at (&rays[0], &lip);
        StPoint to = st_ray_at (&rays[1], &lip);
        const StPoint corners[] = {
          st_point_between (from, to, 0.2),
          st_point_between (from, to, 0.8),
          st_point_between (st_ray_at (&rays[0], &tip), st_ray_at (&rays[1], &tip), 0.5),
        };

        st_path_polygon (scene->cr, corners, G_N_ELEMENTS (corners));
      }
  st_scene_fill (scene, site->look->teeth.at[0], 0.8);
}

void
st_paint_blobs (const StScene *scene)
{
  const StSite *end = scene->sites + scene->n_sites;

  /* The sand of a coast reaches as far as its sea does. */
  for (guint layer = 0; layer < ST_LOOK_MAX_ITEMS; layer++)
    for (const StSite *site = scene->sites; site < end; site++)
      if (site->look != NULL && layer < site->look->blob.n)
        fill_blob (scene, site->hex, site->joined | site->shore.open, &site->look->blob.at[layer]);

  for (const StSite *site = scene->sites; site < end; site++)
    if (site->look != NULL && site->look->blob.n > 0 && site->look->teeth.n > 0)
      paint_teeth (scene, site);
}
