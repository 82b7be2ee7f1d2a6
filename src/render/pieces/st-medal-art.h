/* Medals, and the stretches of the map that belong to an objective, an exit or a special rule. Sets of hexes
 * are GArrays of StHex. */
#pragma once

#include "st-art.h"
#include "st-scenario.h"

typedef struct
{
  StSides sides; /* that can win it */
  gboolean permanent;
  gboolean sudden_death;
  guint value; /* shown if above 1 */
} StMedal;

StMedal st_medal_for_terms (const StObjectiveTerms *terms);

/* These fill a square of @size about @center. A slot is the place of a medal not yet won, in a translucent
 * grey that suits light and dark backgrounds. */
void st_draw_medal (StArt *art, cairo_t *cr, const StMedal *medal, StPoint center, double size);
void st_draw_medal_slot (cairo_t *cr, StSide side, StPoint center, double size);

/* Outlines the hexes of @objective, with a stud on each that lacks the medal. One hex alone gets nothing. */
void st_draw_objective_outline (cairo_t *cr, const StObjective *objective, const StLayout *layout);

/* Draws an arrow off the rim of @board from each hex of @way_out, reaching 0.65 widths from its centre. */
void st_draw_exit (StArt *art, cairo_t *cr, const StExit *way_out, const StBoard *board,
                   const StLayout *layout);

/* Tints @hexes and runs a dashed line round them, @inset hex widths from their border. */
void st_draw_area (cairo_t *cr, const GArray *hexes, const StLayout *layout, double inset, StColor dashes,
                   StColor keyline);

/* Draws the zones of the rules of @scenario: each in the colour of its role, with that role's sign on every
 * hex and the name of its rule on one. */
void st_draw_rule_zones (StArt *art, cairo_t *cr, const StScenario *scenario, const StLayout *layout);
