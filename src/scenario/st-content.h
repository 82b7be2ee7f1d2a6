/* The separate things that a hex can hold, for tools that work on some and leave the others. */
#pragma once

#include "st-scenario.h"

/* From the lowest to the topmost. The first four are the values of StLayer. */
typedef enum
{
  ST_CONTENT_TILE,
  ST_CONTENT_STRUCTURE,
  ST_CONTENT_OBSTACLE,
  ST_CONTENT_MARKER,
  ST_CONTENT_EXIT,
  ST_CONTENT_LABEL,
  ST_CONTENT_MEDAL, /* an objective, on the first of its hexes */
  ST_CONTENT_UNIT,
} StContent;

#define ST_N_CONTENTS 8

/* A set of StContent, as bits. */
typedef guint8 StContents;

#define ST_CONTENT_BIT(content) ((StContents) (1U << (content)))
#define ST_ALL_CONTENTS ((StContents) 0xff)

/* Those that are no part of a cell, since one record may cover several hexes. */
#define ST_RECORD_CONTENTS (ST_CONTENT_BIT (ST_CONTENT_MEDAL) | ST_CONTENT_BIT (ST_CONTENT_EXIT))

static inline gboolean
st_contents_have (StContents contents, StContent content)
{
  return (contents & ST_CONTENT_BIT (content)) != 0;
}

/* Translated, for a list of layers: "Terrain", "Units". */
const char *st_content_name (StContent content);

/* Returns what a slot of StCell.pieces holds. */
StContent st_slot_content (guint slot);

/* @cell may be NULL. */
StContents st_cell_get_contents (const StCell *cell);
void st_cell_clear (StCell *cell, StContents contents);

StContents st_scenario_contents_at (const StScenario *self, StHex hex);

/* Returns the topmost of @contents alone, or 0 if there is none. */
StContents st_contents_topmost (StContents contents);

/* Returns the hex on which its medal lies. */
StHex st_objective_get_hex (const StObjective *objective);

/* These return the place of a record in its array, or -1: the last objective whose medal lies on @hex, else
 * the last that counts @hex; and the last exit through @hex. */
int st_scenario_find_objective (const StScenario *self, StHex hex);
int st_scenario_find_exit (const StScenario *self, StHex hex);

/* Removes @contents from @hex and mends nothing. An exit loses the hex, and goes with its last one. */
void st_scenario_clear_hex (StScenario *self, StHex hex, StContents contents);

/* Returns a piece of a cell; its kind is NULL if there is none. */
const StPiece *st_scenario_get_piece (const StScenario *self, StHex hex, StLayer layer);

/* Puts @piece in a slot of its layer. A marker replaces one of its own kind, or else the last if all their
 * slots are taken. */
StPiece *st_cell_lay_piece (StCell *cell, StLayer layer, const StPiece *piece);

/* Removes the marker of @kind, which must be there, and returns it. The others close up. */
StPiece st_cell_take_marker (StCell *cell, const char *kind);

/* Returns the side whose unit stands on @hex, or else the one whose half of the board it is in. */
StSide st_scenario_guess_holder (const StScenario *self, StHex hex);

/* Returns the ids of the letter badges that its units wear, sorted and each once. */
GPtrArray *st_scenario_list_letter_badges (const StScenario *self);

/* Returns the place of the first use of @rule, or -1. */
int st_scenario_find_rule (const StScenario *self, const StRule *rule);

/* Returns @kind, the record of @piece, with the piece's own properties; bad ones are left out. */
StTerrainKind st_piece_get_kind (const StPiece *piece, const StTerrainKind *kind);

/* Returns @kind, the record of @unit, with the unit's own properties; a bad one is left out. */
StUnitKind st_placed_unit_get_kind (const StPlacedUnit *unit, const StUnitKind *kind);

/* Returns the slot of the topmost piece of @content, which must be a layer of pieces. */
guint st_cell_find_top_slot (const StCell *cell, StContent content);

/* Whether it has fewer than ST_MAX_UNITS. */
gboolean st_scenario_has_room_for_unit (const StScenario *self);
