/* The records of the catalogue. docs/catalogue.md describes every property as it is written in data. */
#pragma once

#include <stdbool.h>

#include "st-board.h"
#include "st-pairs.h"

#define ST_MAX_RANGE 16
#define ST_MAX_PATH 16
#define ST_MAX_DICE 16

/* What every record has. Strings are interned. */
typedef struct
{
  const char *id;
  const char *name;    /* translated, as a heading: "Sea wall" */
  const char *noun;    /* translated, inside a sentence: "sea wall" */
  const char *note;    /* translated, or NULL: what the properties do not say */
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
} StUnitType;

#define ST_N_UNIT_TYPES 3

/* A set of unit types, as bits. */
typedef guint8 StUnitTypes;

#define ST_UNIT_TYPE_BIT(type) ((StUnitTypes) (1U << (type)))
#define ST_ALL_UNIT_TYPES ((StUnitTypes) ((1U << ST_N_UNIT_TYPES) - 1))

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
} StTrack;

/* From the weakest to the strictest. */
typedef enum
{
  ST_SIGHT_CLEAR,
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
  StClasses no_battle_here;
  guint8 cap; /* the longest move that may enter; 0 is any */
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

/* A tile, structure, obstacle or marker. */
typedef struct
{
  StKindInfo info;
  StLayer layer;
  gboolean printed; /* part of a board's face, and not offered as a piece */
  StTurning turning;

  StTrack track;       /* what a placed piece's edges carry; on a structure, what it carries over a river */
  StTrack other_track; /* what its other edges carry, as the rails of a level crossing */
  const char *over;    /* the id of the tile that becomes this one when @track is drawn across it */

  StPassage passage;
  StSlope slope;
  guint8 cover[ST_N_CLASSES]; /* by the attacker's class */
  gboolean cover_from_below;  /* only against a lower attacker */
  guint8 hamper[ST_N_CLASSES];
  guint8 flags[ST_N_CLASSES];
  gboolean owned;       /* cover and flags serve the placed piece's owner alone */
  gboolean fragile;     /* goes when its occupant does */
  StClasses cleared_by; /* may remove it instead of battling */
  StClasses crushed_by; /* remove it by entering */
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

typedef struct
{
  StKindInfo info;
  StUnitType type;
  StClass unit_class;
  guint8 figures;
  guint8 max_figures;
  guint8 move;
  guint8 fight_move; /* the longest move after which it may battle */
  guint8 range;
  guint8 dice[ST_MAX_RANGE]; /* from a distance of 1 */
  gboolean indirect;         /* needs no line of sight */
  gboolean nimble;           /* may battle on entering any terrain */
  StDieSet hit_by;
  StAdvance advance;
  guint8 retreat; /* the most hexes that one flag may move it */
  guint8 steady;  /* flags that it may ignore anywhere */
  guint8 medals;
  const char *badge; /* the id of the badge that it wears unless it is given another, or NULL */
} StUnitKind;

/* An emblem on a unit, with no effect. */
typedef struct
{
  StKindInfo info;
} StBadge;

typedef struct
{
  StKindInfo info;
  StSide side; /* the side that it usually fights on */
} StNation;

/* Command cards */

typedef enum
{
  ST_CARD_ORDERS,        /* orders units by flank or by type */
  ST_CARD_ROLLED_ORDERS, /* dice say which units */
  ST_CARD_HEAL,
  ST_CARD_STRIKE, /* attacks with no unit */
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

  gboolean draws_two;
  gboolean reshuffles;
} StCardKind;

/* The index of a card's record. Copies of a card are not told apart. */
typedef guint8 StCardId;

#define ST_NO_CARD ((StCardId) G_MAXUINT8)

typedef struct
{
  StKindInfo info;
  guint n_cards;
  StCardId cards[ST_MAX_CARDS];
} StDeck;

/* Returns the terrain that @face prints on @row of @board, or NULL for open ground. */
const StTerrainKind *st_face_terrain_at (const StFace *face, const StBoard *board, int row);

/* State a record's rules in translated sentences, one to a line, from the properties that are played. */
char *st_terrain_kind_describe (const StTerrainKind *kind);
char *st_unit_kind_describe (const StUnitKind *kind);
