/* What a player, or the tester as umpire, can do, and why it may be refused. */
#pragma once

#include "st-setup.h"

/* The hexes that a unit enters, in order, without the one that it starts on. */
typedef struct
{
  guint8 length;
  StHexId hexes[ST_MAX_PATH];
} StPath;

typedef struct
{
  guint8 count;
  guint8 dice[ST_MAX_DICE]; /* each an StDie */
} StRoll;

/* Something that a special rule or a piece lets a player do, such as sealing a cave. */
typedef struct _StDeed StDeed;

/* The comments name the fields of StAction that each type uses. A unit is named by its hex. */
typedef enum
{
  ST_ACTION_DONE,            /* ends a step or declines an offer */
  ST_ACTION_PLAY_CARD,       /* card */
  ST_ACTION_KEEP_CARD,       /* card */
  ST_ACTION_CHOOSE_FLANK,    /* value: an StFlank */
  ST_ACTION_CHOOSE_SECTIONS, /* value: the StSections of a general's card or roll; all for the commander's */
  ST_ACTION_ORDER,           /* hex */
  ST_ACTION_MOVE,            /* hex, path */
  ST_ACTION_EXIT,            /* hex, path to the hex that it leaves the board from; may be empty */
  ST_ACTION_BATTLE,          /* hex, target */
  ST_ACTION_CLEAR,           /* hex: removes its obstacle instead of battling */
  ST_ACTION_AMBUSH,          /* card */
  ST_ACTION_RETREAT,         /* hex, path; empty to stand fast */
  ST_ACTION_TAKE_GROUND,     /* hex, target */
  ST_ACTION_CHOOSE_HEX,      /* hex: a strike's target, a unit to heal, the aim of a drop */
  ST_ACTION_DEED,            /* deed; hex if a unit does it */

  /* The umpire's actions are never listed, and are open whoever is to decide. */
  ST_ACTION_ADD_UNIT,      /* hex, side, value: the index of its kind in the catalogue */
  ST_ACTION_RELOCATE_UNIT, /* hex, target */
  ST_ACTION_SET_FIGURES,   /* hex, value; 0 removes the unit, for no medal */
  ST_ACTION_GIVE_CARD,     /* side, card from the deck or the discards, or ST_NO_CARD for a draw */
  ST_ACTION_TAKE_CARD,     /* side, card */
  ST_ACTION_ADD_MEDALS,    /* side, value, which may be negative */
  ST_ACTION_NEXT_CARD,     /* card: the next to be drawn */
  ST_ACTION_NEXT_DICE,     /* roll: the next to be rolled */
  ST_ACTION_DECLARE,       /* side: the winner, or ST_SIDE_NONE */
} StActionType;

#define ST_N_ACTION_TYPES (ST_ACTION_DECLARE + 1)

typedef struct
{
  StActionType type;
  StSide side;
  StHexId hex;
  StHexId target;
  gint16 value;
  StCardId card;
  union
  {
    StPath path;
    StRoll roll;
    const StDeed *deed;
  };
} StAction;

typedef enum
{
  ST_ALLOWED,
  ST_REFUSED_GAME_OVER,
  ST_REFUSED_NOT_NOW,
  ST_REFUSED_OFF_BOARD,
  ST_REFUSED_NO_UNIT,
  ST_REFUSED_NOT_YOURS,
  ST_REFUSED_NOT_ENEMY,
  ST_REFUSED_WAGON,
  ST_REFUSED_OTHER_UNIT,
  ST_REFUSED_NOT_IN_HAND,
  ST_REFUSED_CARD_UNAVAILABLE,
  ST_REFUSED_BAD_VALUE,
  ST_REFUSED_NO_ROOM,
  ST_REFUSED_MID_BATTLE,

  ST_REFUSED_LAST_CARD,
  ST_REFUSED_GENERAL_BUSY,
  ST_REFUSED_NOT_COMMITTED,
  ST_REFUSED_UNANNOUNCED,
  ST_REFUSED_ANNOUNCED,

  ST_REFUSED_ASLEEP,
  ST_REFUSED_NO_HEALING,
  ST_REFUSED_ALREADY_ORDERED,
  ST_REFUSED_WRONG_SECTION,
  ST_REFUSED_WRONG_TYPE,
  ST_REFUSED_NO_ORDERS_LEFT,
  ST_REFUSED_EMPTY_FLANK,
  ST_REFUSED_IN_CONTACT,
  ST_REFUSED_NOT_IN_CONTACT,
  ST_REFUSED_JUST_ARRIVED,
  ST_REFUSED_FULL_STRENGTH,
  ST_REFUSED_NOT_ORDERED,

  ST_REFUSED_ALREADY_MOVED,
  ST_REFUSED_CARD_FORBIDS_MOVE,
  ST_REFUSED_CANNOT_LEAVE,
  ST_REFUSED_BROKEN_PATH,
  ST_REFUSED_OCCUPIED,
  ST_REFUSED_IMPASSABLE,
  ST_REFUSED_WAY_BLOCKED,
  ST_REFUSED_TOO_STEEP,
  ST_REFUSED_STOPPED,
  ST_REFUSED_FIRST_STEP_ONLY,
  ST_REFUSED_TOO_FAR,
  ST_REFUSED_SLOWED,
  ST_REFUSED_NOT_AN_EXIT,
  ST_REFUSED_NO_WAY_IN,
  ST_REFUSED_OFF_TRACK,

  ST_REFUSED_ALREADY_BATTLED,
  ST_REFUSED_CARD_FORBIDS_BATTLE,
  ST_REFUSED_MOVED_TOO_FAR,
  ST_REFUSED_TERRAIN_FORBIDS_BATTLE,
  ST_REFUSED_OUT_OF_RANGE,
  ST_REFUSED_ENEMY_ADJACENT,
  ST_REFUSED_NO_SIGHT,
  ST_REFUSED_TOO_DARK,
  ST_REFUSED_CLOSE_ONLY,
  ST_REFUSED_HIDDEN,
  ST_REFUSED_SUNKEN,
  ST_REFUSED_ARMORED,
  ST_REFUSED_UNARMED,
  ST_REFUSED_NO_DICE,
  ST_REFUSED_NOTHING_TO_CLEAR,
  ST_REFUSED_ALREADY_TARGETED,
  ST_REFUSED_NOT_CONNECTED,
  ST_REFUSED_NOT_A_TARGET,

  ST_REFUSED_NOT_REARWARD,
  ST_REFUSED_RETREAT_LENGTH,
  ST_REFUSED_BY_RULE,
} StRefusal;

/* Returns an action of @type with no hex, card or side. */
StAction st_action (StActionType type);

/* Returns an empty GArray of StAction. */
GArray *st_actions_new (void);

static inline gboolean
st_action_is_umpire (const StAction *action)
{
  return action->type >= ST_ACTION_ADD_UNIT;
}

/* Returns the hex where a unit on @start stands after @path. */
static inline StHexId
st_path_end (const StPath *path, StHexId start)
{
  return path->length > 0 ? path->hexes[path->length - 1] : start;
}

/* An action as a record spells it: "move G3 g4 G5", "play probe-left". */
char *st_action_to_string (const StAction *action, const StSetup *setup);
gboolean st_action_parse (const char *text, const StSetup *setup, StAction *out_action, GError **error);

/* A translated sentence. */
const char *st_refusal_describe (StRefusal refusal);
