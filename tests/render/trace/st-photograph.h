/* Photographs of our own maps, made up from a seed, and how well they are traced. */
#pragma once

#include "st-likeness.h"
#include "st-map.h"
#include "st-underlay.h"

typedef struct
{
  GBytes *jpeg;
  StPin pins[ST_N_PINS]; /* where the corner hexes truly are */
  double hex_width;      /* roughly, in pixels */
} StPhotograph;

/* Draws the sheet of @scenario with hexes of 45 to 110 pixels, turns it by up to 5°, moves each corner by up
 * to 6% of the shorter side, and saves it at a quality of 60 to 90. @shade, from 0 to 1, is how much light is
 * lost from one side to the other. */
StPhotograph st_photograph_take (StArt *art, const StCatalogue *catalogue, const StScenario *scenario,
                                 double shade, GRand *rand);
void st_photograph_clear (StPhotograph *self);

/* Reads it as the window does, with each corner clicked up to 5% of a hex off in each direction. */
StHexLooks *st_photograph_look (const StPhotograph *self, const StBoard *board, GRand *rand);

/* Returns a PDF with a cover and then an A4 page: the title "Mill Crossing", the board of @scenario, and
 * three headings with their text. @out_pins is where the corner hexes are, once that page is read. */
GBytes *st_booklet_print (StArt *art, const StCatalogue *catalogue, const StScenario *scenario,
                          StPin out_pins[ST_N_PINS]);

typedef struct
{
  guint sought; /* hexes like the example; for terrain, those without a unit */
  guint found;
  guint bare; /* those of the sought that hold nothing else: no obstacle, medal or name */
  guint bare_found;
  guint marked;
  guint wrong;         /* marked hexes that hold something other than the example does */
  GPtrArray *mistaken; /* if given, gets the kind of terrain of each wrong hex */
} StTally;

/* Takes one hex at random that shows nothing but the terrain @kind, and adds what it finds to @tally. */
void st_tally_terrain (StTally *tally, const StHexLooks *looks, const StScenario *scenario, const char *kind,
                       GRand *rand);

/* The same for the units of one @kind and @side. */
void st_tally_units (StTally *tally, const StHexLooks *looks, const StScenario *scenario, const char *kind,
                     StSide side, GRand *rand);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StPhotograph, st_photograph_clear)
