/* The records of the catalogue. docs/catalogue.md describes every property as it is written in data. */
#pragma once

#include <stdbool.h>

#include "st-board.h"
#include "st-pairs.h"

#define ST_MAX_RANGE 16
#define ST_MAX_PATH 16
#define ST_MAX_DICE 16

typedef enum
{
  ST_PROVENANCE_OFFICIAL,
  ST_PROVENANCE_FAN,
  ST_PROVENANCE_HOUSE,
} StProvenance;

/* What every record has. Strings are interned. */
typedef struct
{
  const char *id;
  const char *name;   /* translated, as a heading: "Sea wall" */
  const char *noun;   /* translated, inside a sentence: "sea wall" */
  const char *note;   /* translated, or NULL: what the properties do not say */
  const char *doubt;  /* translated, or NULL: what is played on an unconfirmed reading */
  const char *family; /* the id of the first record in its line of "as" */
  const char *group;  /* the ids of its group in lists and of the box that brought it, or NULL */
  const char *box;
  StProvenance provenance;
  const StPairs *look; /* how it is drawn; only src/render reads it */
  GPtrArray *m44;      /* of const StPairs: its spellings in .m44 files; only src/formats reads it */
  guint16 index;       /* its place among the records of its sort */
} StKindInfo;

/* What a unit is to terrain. */
typedef enum
{
  ST_CLASS_INFANTRY,
  ST_CLASS_ARMOR,
  ST_CLASS_GUN,
} StClass;

#define ST_N_CLASSES 3

/* A set of classes, as bits. */
typedef guint8 StClasses;

#define ST_CLASS_BIT(unit_class) ((StClasses) (1U << (unit_class)))
#define ST_ALL_CLASSES ((StClasses) 7)

/* What a unit is to command cards. */
typedef enum
{
  ST_UNIT_INFANTRY,
  ST_UNIT_ARMOR,
  ST_UNIT_ARTILLERY,
  ST_UNIT_SHIP,
  ST_UNIT_TRAIN,
} StUnitType;

#define ST_N_UNIT_TYPES 5

/* A set of unit types, as bits. */
typedef guint8 StUnitTypes;

#define ST_UNIT_TYPE_BIT(type) ((StUnitTypes) (1U << (type)))
#define ST_ALL_UNIT_TYPES ((StUnitTypes) ((1U << ST_N_UNIT_TYPES) - 1))

/* Among the targets that stars hit, besides the types: trucks, half-tracks and cars. */
#define ST_VEHICLES_BIT ST_UNIT_TYPE_BIT (ST_N_UNIT_TYPES)

/* What a unit carries with it, and may lose. */
typedef enum
{
  ST_TOKEN_STAR = 1 << 0,
  ST_TOKEN_CAMOUFLAGE = 1 << 1,
  ST_TOKEN_BOAT = 1 << 2,
  ST_TOKEN_CRAFT = 1 << 3,
  ST_TOKEN_WAGON = 1 << 4, /* which fills the hex behind it */
  ST_TOKEN_DISGUISE = 1 << 5,
  ST_TOKEN_CROSS_HAIR = 1 << 6, /* laid on it by an enemy gun */
} StToken;

/* A set of StToken. */
typedef guint8 StTokens;

/* Terrain */

typedef enum
{
  ST_LAYER_TILE,
  ST_LAYER_STRUCTURE,
  ST_LAYER_OBSTACLE,
  ST_LAYER_MARKER,
} StLayer;

/* A hex holds one piece of each layer but the last, and then this many markers. */
#define ST_MAX_MARKERS 3
#define ST_N_SLOTS (ST_LAYER_MARKER + ST_MAX_MARKERS)

typedef enum
{
  ST_TAG_HILL = 1 << 0,
  ST_TAG_MOUNTAIN = 1 << 1,
  ST_TAG_BEACH = 1 << 2,
  ST_TAG_SEA = 1 << 3,
  ST_TAG_RIVER = 1 << 4,
  ST_TAG_ROAD = 1 << 5,
  ST_TAG_RAIL = 1 << 6,
  ST_TAG_SPAN = 1 << 7, /* cancels the entry ban, stop and hamper of the tile beneath */
  ST_TAG_NO_DIG = 1 << 8,
  ST_TAG_AIRFIELD = 1 << 9,
  ST_TAG_CAVE = 1 << 10,
  ST_TAG_SUNKEN = 1 << 11, /* covers only against the outside, and only guns fire in or out */
  ST_TAG_STATION = 1 << 12,
  ST_TAG_RADAR = 1 << 13,
  ST_TAG_MINE = 1 << 14,
  ST_TAG_HEADQUARTERS = 1 << 15,
} StTag;

/* A set of StTag. */
typedef guint16 StTags;

/* What runs across a hex from edge to edge, and joins its like in the next. */
typedef enum
{
  ST_TRACK_NONE,
  ST_TRACK_RIVER,
  ST_TRACK_ROAD,
  ST_TRACK_RAIL,
  ST_TRACK_GULLY,
  ST_TRACK_RAVINE,
  ST_TRACK_RUNWAY,
} StTrack;

/* From the weakest to the strictest. */
typedef enum
{
  ST_SIGHT_CLEAR,
  ST_SIGHT_WIDE,    /* blocks a line that crosses two such hexes */
  ST_SIGHT_PLATEAU, /* blocks, unless both ends of the line are on the same high ground */
  ST_SIGHT_BLOCK,
  ST_SIGHT_WALL, /* also stops fire that needs no sight */
} StSight;

/* How a placed piece turns. */
typedef enum
{
  ST_TURNS_NEVER,
  ST_TURNS_FREELY, /* in steps of 30 degrees */
  ST_TURNS_ABOUT,  /* to face the top or the bottom of the board */
} StTurning;

/* The properties that the pieces of a hex merge into one. */
typedef struct
{
  StTags tags;
  StClasses enter[ST_N_SIDES];
  StClasses soft_stop; /* entering ends the move */
  StClasses hard_stop; /* and forbids taking ground this turn */
  StClasses leave_one;
  StClasses leave_never;
  StClasses no_battle_in;
  StClasses no_battle_out;
  StClasses no_battle_far; /* on entering, for a unit that began its turn more than 1 hex away */
  StClasses no_battle_here;
  StClasses blinds; /* cannot see across it, whatever @sight says */
  guint8 cap;       /* the longest move that may enter; 0 is any */
  guint8 height;
  guint8 sight; /* an StSight */
  bool first_step;
  bool no_retreat;
} StPassage;

#define ST_STEP_FORBIDDEN G_MAXUINT8

/* The price of crossing between a hex and certain neighbours. */
typedef struct
{
  gboolean inward;
  gboolean outward;
  StTags tags;     /* of the other hex */
  gboolean unless; /* it applies where the other hex has none of @tags */
  guint8 cost[ST_N_CLASSES];
  gboolean spares_retreats;
  gboolean bars_taking_ground;
} StSlope;

/* As a number of dice: one for each card that the player holds. */
#define ST_DICE_FOR_HAND G_MAXUINT8

/* A tile, structure, obstacle or marker. */
typedef struct
{
  StKindInfo info;
  StLayer layer;
  gboolean printed; /* part of a board's face or laid only in play, and so not offered as a piece */
  StTurning turning;

  StTrack track;       /* what a placed piece's edges carry; on a structure, what it carries over a river */
  StTrack other_track; /* what its other edges carry, as the rails of a level crossing */
  const char *over;    /* the id of the tile that becomes this one when @track is drawn across it */

  StPassage passage;
  StSlope slope;
  gboolean ends_only;         /* entered and left only at the ends of its track or its deck */
  guint8 cover[ST_N_CLASSES]; /* by the attacker's class */
  gboolean cover_from_below;  /* only against a lower attacker */
  guint8 hamper[ST_N_CLASSES];
  guint8 flags[ST_N_CLASSES];
  gboolean owned;       /* cover and flags serve the placed piece's owner alone */
  gboolean neutral;     /* it has an owner only if the author names one */
  gboolean fragile;     /* goes when its occupant does */
  StClasses cleared_by; /* may remove it instead of battling */
  StClasses crushed_by; /* remove it by entering */
  gboolean sapped;      /* a sapper may remove it instead of battling */

  guint8 reach[ST_N_CLASSES]; /* hexes added to its occupant's range */
  guint8 hazard_dice;         /* rolled against a unit that enters */
  StDieSet hazard_hits;
  guint8 recovery_dice; /* that weakened infantry may roll here, or ST_DICE_FOR_HAND */
  guint8 medals;        /* for blowing it, or for finding the first decoy among such mines */
  gboolean blowable;    /* marked for demolition */
  const char *becomes;  /* the id of what is left when it is blown or sealed, or NULL */
  StTokens token;       /* that it gives to the unit that starts with it */
} StTerrainKind;

#define ST_MAX_FACE_BANDS 2

/* The printed side of a board: open ground, with bands of terrain along the bottom. */
typedef struct
{
  StKindInfo info;
  guint n_bands;
  struct
  {
    const StTerrainKind *terrain;
    guint8 rows;
    guint8 deep_rows;         /* on a board at least as deep as Breakthrough */
  } bands[ST_MAX_FACE_BANDS]; /* from the bottom up */
} StFace;

/* Units */

/* What a unit may do after it wins a close assault. */
typedef enum
{
  ST_ADVANCE_NONE,
  ST_ADVANCE_GROUND,
  ST_ADVANCE_OVERRUN,
} StAdvance;

/* How much of its target's cover a unit ignores. */
typedef enum
{
  ST_PIERCE_NONE,
  ST_PIERCE_CLOSE_TO_ONE, /* in close assault, all but 1 die */
  ST_PIERCE_CLOSE,
  ST_PIERCE_ALL,
} StPierce;

/* What a unit has only in a turn in which it has not moved. */
typedef enum
{
  ST_STILL_STARS = 1 << 0,
  ST_STILL_PIERCE = 1 << 1,
  ST_STILL_INDIRECT = 1 << 2,
  ST_STILL_LAST_HEX = 1 << 3, /* of its range */
  ST_STILL_EXTRA_DIE = 1 << 4,
} StStill;

/* Abilities that need code. */
typedef enum
{
  ST_TRAIT_SAPPER = 1 << 0,      /* clears obstacles as it battles, and road blocks instead */
  ST_TRAIT_MINESWEEPER = 1 << 1, /* must clear a mine instead of battling */
  ST_TRAIT_SNIPER = 1 << 2,
  ST_TRAIT_RANGING = 1 << 3,
  ST_TRAIT_RESUPPLY = 1 << 4,
  ST_TRAIT_OFFSHORE = 1 << 5,
  ST_TRAIT_TRAIN = 1 << 6,
  ST_TRAIT_NO_HEAL = 1 << 7,
  ST_TRAIT_NO_EXIT = 1 << 8,
  ST_TRAIT_VEHICLE = 1 << 9,
  ST_TRAIT_FIGHTS_AFLOAT = 1 << 10,
} StTrait;

/* A set of StTrait. */
typedef guint16 StTraits;

/* Which rules a weapon follows. */
typedef enum
{
  ST_ERA_ANY,
  ST_ERA_EARLY, /* to 1942 */
  ST_ERA_LATE,
} StEra;

typedef struct
{
  StKindInfo info;
  StUnitType type;
  StClass unit_class;
  guint8 figures;
  guint8 max_figures;
  guint8 move;
  guint8 fight_move; /* the longest move after which it may battle */
  guint8 road_bonus;
  guint8 range;
  guint8 dice[ST_MAX_RANGE]; /* from a distance of 1 */
  gboolean indirect;         /* needs no line of sight */
  gboolean nimble;           /* may battle on entering any terrain */
  StPierce pierce;
  StAdvance advance;
  StUnitTypes stars; /* the targets that its stars hit, with ST_VEHICLES_BIT */
  guint8 still;      /* a set of StStill */
  StDieSet hit_by;
  StDieSet save;  /* if any, each hit on it is rolled again and stands only on these */
  guint8 retreat; /* the most hexes that one flag may move it */
  guint8 steady;  /* flags that it may ignore anywhere */
  guint8 medals;
  guint8 medal_every; /* unless 0, a medal for so many figures of this kind, across units */
  StTraits traits;
  StTokens tokens; /* that it starts with */
  StEra era;
  const char *other_era; /* the id of the same weapon in the other era, or NULL */
  const char *badge;     /* the id of the badge that it wears unless it is given another, or NULL */
} StUnitKind;

/* An emblem on a unit. */
typedef struct
{
  StKindInfo info;
  const char *nation; /* the id of the army that it marks its wearer as part of, or NULL */
} StBadge;

typedef struct
{
  StKindInfo info;
  StSide side;          /* the side that it usually fights on */
  gboolean holds_caves; /* its infantry knows the tunnels */
} StNation;

/* What is in a box */

/* The way that a track takes across its tile. */
typedef enum
{
  ST_SHAPE_NONE,
  ST_SHAPE_STRAIGHT,
  ST_SHAPE_CURVE,
  ST_SHAPE_BRANCH, /* off a straight */
  ST_SHAPE_FORK,
  ST_SHAPE_CROSSING,
  ST_SHAPE_SOURCE,
  ST_SHAPE_UNREAL, /* no real tile has it */
} StShape;

typedef enum
{
  ST_SUPPLY_PIECES,
  ST_SUPPLY_FIGURES, /* for each army */
  ST_SUPPLY_BADGES,
  ST_SUPPLY_MEDALS,
} StSupplyOf;

/* How many of something the box of its info holds. One piece may count against several supplies. */
typedef struct
{
  StKindInfo info;
  StSupplyOf of;
  guint8 count;
  gboolean confirmed; /* otherwise the box holds at least so many */
  const char *kinds;  /* for pieces: the ids of those that it serves for, with spaces between them */
  StShape shape;      /* for pieces: theirs, or ST_SHAPE_NONE for any */
  StUnitType type;    /* for figures */
} StSupply;

/* Command cards */

typedef enum
{
  ST_CARD_ORDERS,        /* orders units by flank or by type */
  ST_CARD_ROLLED_ORDERS, /* dice say which units */
  ST_CARD_HEAL,
  ST_CARD_SHARED_HEAL, /* the dice are rolled first, and shared among units */
  ST_CARD_STRIKE,      /* attacks with no unit */
  ST_CARD_AMBUSH,
  ST_CARD_COPY,
} StCardEffect;

typedef enum
{
  ST_CONTACT_ANY,
  ST_CONTACT_ADJACENT, /* only units next to an enemy, and their first battle is a close assault */
  ST_CONTACT_APART,    /* only units that are not, and they only fire */
} StContact;

typedef enum
{
  ST_BONUS_ALWAYS,
  ST_BONUS_CLOSE,
  ST_BONUS_FIRST,
} StBonusWhen;

#define ST_ALL_UNITS G_MAXUINT8

typedef struct
{
  StKindInfo info; /* @note is the text on the card */
  StCardEffect effect;
  gboolean tactic;

  guint8 flank_orders[ST_N_FLANKS]; /* a number of units, or ST_ALL_UNITS */
  guint8 orders;                    /* the same, anywhere on the board */
  gboolean one_flank;               /* @orders go to a flank of the player's choice */
  guint8 on_the_move;               /* further orders, anywhere, that allow no battle */
  guint8 dice;                      /* rolled for orders or healing, or ST_DICE_FOR_HAND */
  StUnitTypes types;
  StContact contact;
  gboolean fall_back; /* with no unit of @types, it orders any one unit */

  gboolean no_move;
  gboolean no_battle;
  guint8 move;       /* replaces the unit's longest move, unless 0 */
  guint8 fight_move; /* likewise */
  guint8 move_bonus;
  gboolean ignores_terrain; /* terrain neither stops nor caps the move */
  gboolean moves_again;     /* after its battle */
  guint8 battles;
  guint8 bonus_dice;
  StBonusWhen bonus_when;
  const StTerrainKind *builds;

  guint8 targets;
  guint8 strike_dice[ST_N_SIDES];
  gboolean stars_hit;
  gboolean from_air;

  gboolean draws_two;
  gboolean reshuffles;
} StCardKind;

/* The index of a card's record. Copies of a card are not told apart. */
typedef guint8 StCardId;

#define ST_NO_CARD ((StCardId) G_MAXUINT8)

typedef struct
{
  StKindInfo info;
  guint8 usual_from_rows; /* it is the usual deck of a board with at least this many rows */
  guint n_cards;
  StCardId cards[ST_MAX_CARDS];
} StDeck;

/* Returns the terrain that @face prints on @row of @board, or NULL for open ground. */
const StTerrainKind *st_face_terrain_at (const StFace *face, const StBoard *board, int row);

/* Whether it matters which side a placed piece belongs to. */
gboolean st_terrain_kind_has_owner (const StTerrainKind *kind);

/* State a record's rules in translated sentences, one to a line, from the properties that are played. */
char *st_terrain_kind_describe (const StTerrainKind *kind);
char *st_unit_kind_describe (const StUnitKind *kind);
