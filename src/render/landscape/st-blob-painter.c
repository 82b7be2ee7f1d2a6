/* Flat shapes that merge: the floor of a wood, the ground of a town, sand and standing water. */

#include "st-contour.h"
#include "st-painters.h"

void
st_paint_blobs (const StScene *scene)
{
  for (guint layer = 0; layer < ST_LOOK_MAX_ITEMS; layer++)
    for (const StSite *site = scene->sites; site < scene->sites + scene->n_sites; site++)
      {
        const StStripe *stripe;
        StContour contour;

        if (site->look == NULL || layer >= site->look->blob.n)
          continue;

        stripe = &site->look->blob.at[layer];
        st_contour_init (&contour, site);
        st_contour_path (&contour, scene->cr, &(StLevelLine){ .inset = stripe->size, .jitter = 0.022 });
        st_scene_fill (scene, stripe->color, 1);
      }
}
