/* Flat shapes that merge: the floor of a wood, the ground of a town, sand and standing water. */

#include "st-contour.h"
#include "st-painters.h"

static void
fill_blob (const StScene *scene, const StSite *site, double inset, StColor color)
{
  StContour contour;

  st_contour_init (&contour, site);
  st_contour_path (&contour, scene->cr, &(StLevelLine){ .inset = inset, .jitter = 0.022 });
  st_scene_fill (scene, color, 1);
}

static gboolean
lies_in_surf (const StScene *scene, const StSite *site)
{
  const StLook *printed = st_land_get_printed (scene->land, site->hex.row);

  return printed != NULL && printed->coast == ST_COAST_SURF && site->look != printed;
}

void
st_paint_foam (const StScene *scene)
{
  for (const StSite *site = scene->sites; site < scene->sites + scene->n_sites; site++)
    if (site->look != NULL && site->look->blob.n + site->look->slope.n > 0 && lies_in_surf (scene, site))
      fill_blob (scene, site, -0.035, ST_COLOR_WHITE);
}

void
st_paint_blobs (const StScene *scene)
{
  for (guint layer = 0; layer < ST_LOOK_MAX_ITEMS; layer++)
    for (const StSite *site = scene->sites; site < scene->sites + scene->n_sites; site++)
      if (site->look != NULL && layer < site->look->blob.n)
        fill_blob (scene, site, site->look->blob.at[layer].size, site->look->blob.at[layer].color);
}
