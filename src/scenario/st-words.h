/* Translated words for what a scenario holds. A kind that the catalogue lacks is called by its id. */
#pragma once

#include "st-content.h"

/* One line for a status bar or a screen reader: "G5: Axis infantry, 4 figures; sandbags; woods". */
char *st_describe_hex (const StScenario *scenario, const StCatalogue *catalogue, StHex hex);

/* The same without the hex's name, and only for @contents; "" if it has none of them. */
char *st_describe_contents (const StScenario *scenario, const StCatalogue *catalogue, StHex hex,
                            StContents contents);

/* "Axis infantry". */
char *st_describe_unit (const StPlacedUnit *unit, const StCatalogue *catalogue);

/* "Axis bunker", or "bunker" if it has no owner. */
char *st_describe_piece (const StPiece *piece, const StCatalogue *catalogue);

/* "Airborne badge"; @badge may be NULL. */
char *st_describe_badge (const char *badge, const StCatalogue *catalogue);

/* "Permanent medal for the Allies", "2 temporary medals for either side". */
char *st_describe_terms (const StObjectiveTerms *terms);

/* Sentences that say how an objective is won and lost. */
char *st_explain_objective (const StObjective *objective, const StBoard *board, const StCatalogue *catalogue);

/* The same without the first, which names its hexes. */
char *st_explain_conditions (const StObjectiveTerms *terms, const StCatalogue *catalogue);

/* Sentences that say who may leave by an exit, and for what. */
char *st_explain_exit (const StExit *way_out, const StBoard *board, const StCatalogue *catalogue);

/* "armor or units with the Rangers badge", for the text of an StUnitFilter that is not empty. */
char *st_describe_unit_filter (const char *text, const StCatalogue *catalogue);

/* "Exit for the Allies". */
const char *st_describe_exit (StSide side);

/* "C3, D3 and E3"; a long list ends with "and 12 more". */
char *st_describe_hexes (const StBoard *board, const GArray *hexes);

/* The same with "or". */
char *st_describe_any_hex (const StBoard *board, const GArray *hexes);

/* Joins @items, an array of strings, as "a, b and c". */
char *st_join_list (const GPtrArray *items);

/* Returns @text, which may be empty, with a capital at its start. */
char *st_capitalize (const char *text);

/* The name or the noun of a record. */
const char *st_kind_name (const StCatalogue *catalogue, StSort sort, const char *id);
const char *st_kind_noun (const StCatalogue *catalogue, StSort sort, const char *id);

/* Headings: "Armor", "Allies" or "Either side", "History", "Western Front". */
const char *st_unit_type_name (StUnitType type);
const char *st_sides_name (StSides sides);
const char *st_text_name (StText text);
const char *st_front_name (const char *front);

/* Returns the figures that @unit is set up with: its own number, or its kind's. */
int st_placed_unit_count_figures (const StPlacedUnit *unit, const StCatalogue *catalogue);

const char *st_rule_entry_title (const StRuleEntry *entry);
