/* A rigid motion of the grid, and what it does to the things that it carries. Private to this layer. */
#pragma once

#include "st-content.h"

/* About @from, it first exchanges left and right if @mirror, then turns; and it takes @from to @to. */
typedef struct
{
  StHex from;
  StHex to;
  gboolean mirror;
  int sixths;          /* counter-clockwise */
  gboolean face_about; /* the baselines change places, so defences turn round */
} StMotion;

StHex st_motion_hex (const StMotion *motion, StHex hex);

/* Turns the pieces of @cell, and leaves it where it is. */
void st_motion_turn_cell (const StMotion *motion, const StCatalogue *catalogue, StCell *cell);

/* Says where @hex goes by changing it, or returns FALSE to drop it. */
typedef gboolean (*StHexMap) (StHex *hex, gconstpointer user_data);

/* An StHexMap that drops what is off @board. */
gboolean st_keep_on_board (StHex *hex, gconstpointer board);

/* These keep the order and leave out repeats. An objective or an exit goes with its last hex, and needs no
 * more hexes than it is left with. */
void st_map_hexes (GArray *hexes, StHexMap map, gconstpointer user_data);
void st_map_objectives (StScenario *scenario, StHexMap map, gconstpointer user_data);
void st_map_exits (StScenario *scenario, StHexMap map, gconstpointer user_data);

/* These two are kept as names, which are read by the board of @scenario and written by @board. */
void st_map_rule_hexes (StScenario *scenario, const StBoard *board, StHexMap map, gconstpointer user_data);
void st_map_dismissed (StScenario *scenario, const StBoard *board, StHexMap map, gconstpointer user_data);

/* Returns NULL unless @entry gives @param a list of hexes that can be read. */
GArray *st_rule_entry_read_hexes (const StRuleEntry *entry, const StParam *param, const StBoard *board);

/* Returns every hex that the parameters of @scenario's rules name, but for those that do not matter. */
GArray *st_list_rule_hexes (const StScenario *scenario);

gboolean st_board_is_rim (const StBoard *board, StHex hex);

/* Puts @hexes in the order of st_hex_compare(), and leaves out repeats. */
void st_hexes_sort (GArray *hexes);

static inline StSide
st_side_exchanged (StSide side)
{
  return side == ST_SIDE_NONE ? side : st_side_enemy (side);
}

static inline StSides
st_sides_exchanged (StSides sides)
{
  return sides == 0 || sides == ST_BOTH_SIDES ? sides : sides ^ ST_BOTH_SIDES;
}
