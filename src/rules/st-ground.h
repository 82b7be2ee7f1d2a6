/* The pieces on a hex, and one step between hexes. Internal to the rules. */
#pragma once

#include "st-steps.h"

/* st-ground.c: the pieces on a hex */

/* Whether @piece, which may be ST_NO_PIECE, is one that st_game_new_bare() keeps. */
gboolean st_piece_is_lasting (const StSetup *setup, StPieceId piece);

/* Merges the properties of @hex's pieces into its passage. */
void st_game_hex_merge (StGameHex *hex, const StSetup *setup);

/* Lays @kind on @hex, unless it is there already or there is no room. */
void st_play_add_piece (StPlay *play, StHexId hex, const StTerrainKind *kind);

void st_play_take_piece (StPlay *play, StHexId hex, const StTerrainKind *kind);

/* Takes @kind from @hex and leaves what it becomes, if anything. @text says so in the log. */
void st_play_destroy_piece (StPlay *play, StHexId hex, const StTerrainKind *kind, const char *text);

/* Returns the first piece on @hex that has one of @tags, or NULL. */
const StSetupPiece *st_game_find_piece (const StGame *game, StHexId hex, StTags tags);

/* A bridge is a span that can be wrecked, as a ford cannot. */
const StSetupPiece *st_game_find_bridge (const StGame *game, StHexId hex);

static inline gboolean
st_hex_is (const StGame *game, StHexId hex, StTags tags)
{
  return hex != ST_NO_HEX && (st_game_hex (game, hex)->passage.tags & tags) != 0;
}

typedef gboolean (*StPieceTest) (const StTerrainKind *kind, const StUnit *unit);

gboolean st_hex_has_piece (const StGame *game, const StUnit *unit, StPieceTest test);
void st_play_remove_pieces (StPlay *play, const StUnit *unit, StPieceTest test);
gboolean st_piece_is_fragile (const StTerrainKind *kind, const StUnit *unit);
gboolean st_piece_is_crushed (const StTerrainKind *kind, const StUnit *unit);
gboolean st_piece_is_cleared_in_battle (const StTerrainKind *kind, const StUnit *unit);
gboolean st_piece_is_clearable (const StTerrainKind *kind, const StUnit *unit);

/* The largest of a property among the pieces of a hex, and the piece that has it. */
typedef struct
{
  int amount;
  const StTerrainKind *source;
} StGroundEffect;

StGroundEffect st_ground_cover (const StGame *game, StHexId hex, const StUnit *attacker);
StGroundEffect st_ground_hamper (const StGame *game, const StUnit *unit);
StGroundEffect st_ground_flags (const StGame *game, const StUnit *unit);

StGroundEffect st_ground_reach (const StGame *game, const StUnit *unit);

/* st-crossing.c */

/* Says whether the terrain lets @unit take a step across @edge, and fills in the rest of @crossing. */
StRefusal st_cross (const StGame *game, const StUnit *unit, StEdge edge, StCrossing *crossing);

/* The same between two hexes that need not be neighbours, from where @unit stands. */
StRefusal st_cross_to (const StGame *game, const StUnit *unit, StHexId to, StGait gait,
                       StCrossing *out_crossing);

/* Returns what a train on @from, with @rear behind it, has behind it after a step to @to. */
StHexId st_train_rear_after (const StGame *game, StHexId from, StHexId rear, StHexId to);

static inline gboolean
st_is_vessel (const StUnit *unit)
{
  return (unit->kind->traits & (ST_TRAIT_OFFSHORE | ST_TRAIT_TRAIN)) != 0;
}

/* The bit of @unit in the classes that terrain names. Ships and trains have none. */
static inline StClasses
st_unit_class_bit (const StUnit *unit)
{
  return st_is_vessel (unit) ? 0 : ST_CLASS_BIT (unit->kind->unit_class);
}

static inline gboolean
st_is_pinned (const StGame *game, const StUnit *unit)
{
  return (st_game_hex (game, unit->hex)->passage.leave_never & st_unit_class_bit (unit)) != 0;
}

static inline gboolean
st_crossing_forbids_battle (const StGame *game, const StUnit *unit, const StCrossing *crossing)
{
  StHexId start = unit->order.moved ? unit->order.from : unit->hex;
  StClasses barred = crossing->entered.no_battle_in;

  if (crossing->entered.no_battle_far != 0 && st_setup_distance (game->setup, start, crossing->to) > 1)
    barred |= crossing->entered.no_battle_far;
  barred = (unit->kind->nimble ? 0 : barred) | st_game_hex (game, crossing->from)->passage.no_battle_out;
  return (barred & st_unit_class_bit (unit)) != 0;
}
