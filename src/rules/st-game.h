/* A game as a state machine: it names who must decide what, lists the legal actions and applies one.
 *
 * The state is one flat block, sized for its setup and copied with memcpy(). Anyone may read it, and
 * only the rules write it. It does not keep its setup alive.
 */
#pragma once

#include "st-chance.h"
#include "st-event.h"

#define ST_MAX_PENDING 32
#define ST_MAX_QUOTAS 12
#define ST_MAX_COMMANDS 3

/* The place of a unit in StGame.units. The units of the setup come first, in its order. */
typedef guint16 StUnitId;

#define ST_NO_UNIT ((StUnitId) G_MAXUINT16)

/* What a unit has been told and has done this turn. */
typedef struct
{
  guint8 ordered : 1;
  guint8 moved : 1;     /* or taken ground */
  guint8 on_road : 1;   /* its whole move followed a road */
  guint8 halted : 1;    /* terrain stopped it, so it takes no ground */
  guint8 no_battle : 1; /* terrain that it entered or left forbids battle */
  guint8 finished : 1;  /* it has no battle left to start */
  guint8 targeted : 1;  /* a strike has named it */
  guint8 arriving : 1;  /* it takes no order */
  guint8 move_only : 1; /* its order is one "on the move" */
  guint8 no_overrun : 1;
  guint8 tended : 1; /* a card has rolled to heal it */
  guint8 spent;      /* hexes of movement */
  guint8 battles;
  StCardId card;       /* whose bonuses and limits it has, or ST_NO_CARD for an ordinary order */
  guint8 quota;        /* 1 more than the StGame.quotas entry that its order came from, while that is open */
  StSections sections; /* that its order was given for */
  StHexId from;        /* where it began the turn, if it has moved */
} StOrder;

typedef struct
{
  const StUnitKind *kind;
  StUnitId id;
  StHexId hex; /* ST_NO_HEX once it has left the board */
  StSide side;
  guint8 figures;
  guint8 full_figures;
  StHexId rear; /* of a train: the track behind it, which its wagon fills if it has one; or ST_NO_HEX */
  StTokens tokens;
  StOrder order;
} StUnit;

typedef struct
{
  StPassage passage;
  StPieceId pieces[ST_N_SLOTS];
  StUnitId unit;
  StEdges road;
  StEdges rail;
  StEdges closed;    /* that no unit crosses */
  guint8 strength;   /* of a mine that has been turned up, or 0 */
  guint8 sloped : 1; /* a piece here has an StSlope */
  guint8 hazard : 1; /* one rolls against whoever enters */
} StGameHex;

/* Cards in no order: a draw picks one by chance, so the deck has no order to give away. */
typedef struct
{
  guint8 count;
  StCardId cards[ST_MAX_CARDS];
} StPile;

/* A card on the table. There is one in a turn, but up to three where a side has generals. */
typedef struct
{
  StCardId card;
  StCardId stands_for; /* the same, unless it is a copy; ST_NO_CARD if the enemy cannot copy it */
  StCardId played_as;  /* the same again, unless a rule has changed it; ST_NO_CARD if it has no effect */
  StSections sections; /* that it is played in */
  StSections aim;      /* where the first target of a strike must be */
  guint8 extra;        /* units that it orders beyond its number */
  bool no_draw;        /* it is not replaced */
} StCommand;

/* A number of orders that the card in play gives to certain units. */
typedef struct
{
  StSections sections;
  StUnitTypes types;
  StCardId card; /* whose bonuses and limits they carry, or ST_NO_CARD */
  guint8 count;  /* or ST_ALL_UNITS */
  guint8 used;
  bool move_only;
} StQuota;

typedef enum
{
  ST_DECIDE_NOTHING, /* the game is over, or is a bare position */
  ST_DECIDE_CARD,
  ST_DECIDE_FLANK,
  ST_DECIDE_ORDER,
  ST_DECIDE_MOVE,
  ST_DECIDE_BATTLE,
  ST_DECIDE_AMBUSH,
  ST_DECIDE_RETREAT,
  ST_DECIDE_TAKE_GROUND,
  ST_DECIDE_HEX,
  ST_DECIDE_KEEP_CARD,
  ST_DECIDE_OPTION, /* among a few actions that st_action_describe() names */
} StDecisionKind;

typedef struct
{
  StDecisionKind kind;
  StSide side;
  StHexId hex;        /* of the one unit that it concerns, or ST_NO_HEX */
  StHexId target;     /* the attacker of an ambusher, the ground to take, or ST_NO_HEX */
  const char *prompt; /* a translated sentence that says what is asked */
  const char *done;   /* a translated label for ST_ACTION_DONE, or NULL if it is not an answer */
  gboolean secret;    /* it is asked even when it has one answer, so that asking gives nothing away */
} StDecision;

typedef struct _StStepType StStepType;

/* Something that remains to be done or decided. */
typedef struct
{
  const StStepType *type;
  StSide side;
  StUnitId unit;
  StUnitId other;
  StHexId hex;
  StHexId target;
  gint16 value;
  gint16 limit;
  guint8 command; /* the place in StGame.commands of the card that it serves */
  guint8 rule;    /* the place in StSetup.rules of the rule that it belongs to */
} StStep;

typedef struct
{
  StPile hand;
  gint16 won_medals;       /* from kills, exits and the umpire */
  gint16 objective_medals; /* held now */
  guint16 n_units;         /* on the board */
  guint16 figures_removed; /* from the enemy */
  guint16 n_exited;
  guint8 hand_size; /* that it draws back up to */
  guint8 n_last;
  StCommand last[ST_MAX_COMMANDS]; /* of its last turn */
  StCardId ambush;                 /* played in this turn, */
  guint8 n_ambushes;               /* this many times */
} StArmy;

typedef struct
{
  const StSetup *setup;
  gboolean over;
  gboolean sudden_death;
  StSide winner;
  StSide active;
  guint turn; /* counts both sides' turns from 1; 0 before the first */

  StArmy armies[ST_N_SIDES];
  StPile deck;
  StPile discards;
  StPile drawn; /* two cards, of which one will be kept */
  guint8 n_commands;
  StCommand commands[ST_MAX_COMMANDS];
  StCardId next_card; /* the umpire's choices */
  StRoll next_dice;

  StRuleSet rules_on;
  StRuleSet rules_begun;
  guint64 ground_key; /* a hash of the lasting changes to the ground, such as a blown bridge */

  guint8 n_quotas;
  StQuota quotas[ST_MAX_QUOTAS];
  guint8 n_pending;
  StStep pending[ST_MAX_PENDING];

  guint n_units;
  StUnit units[]; /* then the hexes, the holders of the objectives and the rules' own state */
} StGame;

/* Where an action gets its luck, and who hears what happens. @on_event may be NULL. */
typedef struct
{
  StChance *chance;
  StEventFunc on_event;
  gpointer user_data;
} StTable;

/* Returns the position as set up, with no cards dealt: enough for every question of reach and sight. */
StGame *st_game_new (const StSetup *setup);
StGame *st_game_copy (const StGame *self);
void st_game_free (StGame *self);

/* Copies @source over a game of the same setup. */
void st_game_assign (StGame *self, const StGame *source);
gboolean st_game_equal (const StGame *a, const StGame *b);

/* Deals the hands of a new game and plays on to its first decision. */
void st_game_start (StGame *self, const StTable *table);

StDecision st_game_get_decision (const StGame *self);

/* The side of that decision alone, which is quick to find. */
StSide st_game_get_decider (const StGame *self);

/* Replaces the contents of @actions with the legal ones. Moves and retreats are listed with one path for
 * each destination and distinct outcome, but any legal path may be applied. */
void st_game_list_actions (const StGame *self, GArray *actions);

/* Says whether @action is legal, or why not. Any values are safe. */
StRefusal st_game_check_action (const StGame *self, const StAction *action);

/* Applies a legal action and plays on to the next decision. It allocates nothing. */
void st_game_apply (StGame *self, const StAction *action, const StTable *table);

/* Deals afresh the cards that @viewer cannot see, in a copy that is meant for that side's player. */
void st_game_hide_secrets (StGame *self, StSide viewer, StRandom *random);

/* The number of the turn as people count it, once for both sides; 0 before the first. */
static inline guint
st_game_get_round (const StGame *self)
{
  return (self->turn + 1) / 2;
}

/* A translated label for a button that takes the legal @action: "Seal Cave", "Left general". */
char *st_action_describe (const StAction *action, const StGame *game);

/* How the special rules stand, as far as @viewers may know: a translated line for each that has a state. */
GStrv st_game_describe_rules (const StGame *self, StSides viewers);

/* How many copies of @card in its hand @side has bound itself to play. Only that side may know. */
guint st_game_count_committed (const StGame *self, StSide side, StCardId card);

/* What the enemy gains by eliminating @unit. */
int st_unit_get_worth (const StGame *game, const StUnit *unit);

/* What @unit gains by leaving the board from @hex, or -1 if that is no exit for it. */
int st_unit_get_exit_worth (const StGame *game, const StUnit *unit, StHexId hex);

gboolean st_unit_fits (const StGame *game, const StUnit *unit, const StUnitFilter *filter);

/* The medals held, never above the target. */
guint st_game_get_score (const StGame *self, StSide side);
StSide st_game_get_holder (const StGame *self, guint objective);

/* Returns the side that has won as the units are set up, or ST_SIDE_NONE. */
StSide st_game_winner_at_start (const StSetup *setup);

/* Returns how many more units the card in play can order, at most. */
guint st_game_count_orders_left (const StGame *self);

/* Returns the most of @side's units that @card would order in the position as it stands, leaving aside those
 * "on the move". A card that orders none by its nature, or by luck, gives -1. */
int st_game_count_orders (const StGame *self, StSide side, const StCardKind *card);

static inline const StGameHex *
st_game_hex (const StGame *self, StHexId hex)
{
  return (const StGameHex *) (gconstpointer) ((const char *) self + self->setup->hexes_offset) + hex;
}

/* Goes through the units of @of_side that are on the board. */
#define ST_FOR_EACH_UNIT(game, of_side, unit)                                                                \
  for (const StUnit *(unit) = (game)->units; (unit) < (game)->units + (game)->n_units; (unit)++)             \
    if ((unit)->side == (of_side) && (unit)->hex != ST_NO_HEX)

/* Returns NULL for an empty hex, or one that is off the board. A train is on its wagon's hex too. */
static inline const StUnit *
st_game_unit_at (const StGame *self, StHexId hex)
{
  StUnitId id = hex < self->setup->n_hexes ? st_game_hex (self, hex)->unit : ST_NO_UNIT;

  return id != ST_NO_UNIT ? &self->units[id] : NULL;
}

/* Returns a unit that is not in the game, for asking what one could do from @hex. */
StUnit st_unit_imagined (const StUnitKind *kind, StSide side, StHexId hex);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StGame, st_game_free)
