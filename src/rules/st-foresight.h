/* What a player who names no rule needs to know: what a choice is for, what wins, and what would happen if.
 * Nothing here reads a secret. */
#pragma once

#include "st-game.h"

/* What a deed, or a choice of a hex or of sections, is for. */
typedef enum
{
  ST_PURPOSE_UNSAID,     /* a player can only try it and see */
  ST_PURPOSE_ANY,        /* one answer is as good as another */
  ST_PURPOSE_STRIKE,     /* attacks with no unit */
  ST_PURPOSE_HEAL,       /* gives figures back to a unit */
  ST_PURPOSE_STRENGTHEN, /* makes a unit fight better */
  ST_PURPOSE_LOSE_FIGURE,
  ST_PURPOSE_GIVE_GROUND,
  ST_PURPOSE_DEPLOY,   /* brings a unit onto the board */
  ST_PURPOSE_DROP,     /* the same, but it scatters */
  ST_PURPOSE_ADVANCE,  /* a unit that may battle again takes a step */
  ST_PURPOSE_DEMOLISH, /* closes a way */
  ST_PURPOSE_BRIDGE,   /* opens one */
  ST_PURPOSE_SCREEN,   /* blocks sight */
  ST_PURPOSE_SCORE,    /* works toward one of the goals */
  ST_PURPOSE_PREPARE,  /* costs nothing, and allows something later */
  ST_PURPOSE_ASSIGN,   /* says where a card is played */
  ST_PURPOSE_INITIATIVE,
} StPurpose;

/* The decision at hand, without its words. */
typedef struct
{
  StDecisionKind kind;
  StSide side;
  StPurpose purpose;
  const StUnit *unit;       /* the one that it concerns, or NULL */
  StHexId target;           /* as in StDecision */
  const StCommand *command; /* the card that it serves, if it serves one */
} StQuestion;

StQuestion st_game_get_question (const StGame *self);

/* The kind of unit that the rule behind the present decision brings, or NULL. */
const StUnitKind *st_game_get_arriving (const StGame *self);

StPurpose st_deed_get_purpose (const StDeed *deed);

/* Replaces the contents of @actions with the legal deeds alone. */
void st_game_list_deeds (const StGame *self, GArray *actions);

#define ST_MAX_GOALS 64

/* A hex where a side gains by standing, under a special rule. */
typedef struct
{
  StHexId hex;
  StSide side;
  StUnitTypes types;
  guint8 medals; /* 0 for a gain of another kind */
  bool lasts;    /* the unit must stay for it */
} StGoal;

/* What the special rules, as they now stand, add to the ways to win. */
typedef struct
{
  guint turns_left;    /* of both sides, with the present one; 0 if there is no limit */
  StSide wins_on_time; /* if it ended now; may be ST_SIDE_NONE */
  guint visibility;    /* the farthest that any unit battles; 0 if there is no limit */
  guint exits_needed[ST_N_SIDES];
  StSides exits_win;               /* the last of those exits wins at once */
  StSections to_clear[ST_N_SIDES]; /* that score when no enemy is left in them */
  guint n_goals;
  StGoal goals[ST_MAX_GOALS];
} StAims;

void st_game_get_aims (const StGame *self, StAims *aims);

/* Cards */

/* Returns what @card would be if @side played it now in @sections. */
StCommand st_game_preview_card (const StGame *self, StSide side, StCardId card, StSections sections);

/* Fills in the orders that @command gives @side, at most ST_MAX_QUOTAS, and returns how many quotas they are.
 */
guint st_command_list_quotas (const StGame *game, StSide side, const StCommand *command, StQuota *quotas);

/* Whether @unit is one that @quota can order, and whether it can take an order at all. */
StRefusal st_quota_check_fit (const StGame *game, const StQuota *quota, const StUnit *unit);
StRefusal st_check_can_take_order (const StGame *game, const StUnit *unit);

/* Turns ST_DICE_FOR_HAND into a number for the active side, whose cards on the table count as held. */
guint st_game_count_dice (const StGame *game, guint dice);

/* Dice that stand in for the hand count where there are generals. */
#define ST_GENERALS_DICE 4

#define ST_MAX_PLACES 10

/* Fills in where the active side could play @card as its next, and returns how many places there are. */
guint st_game_list_places (const StGame *self, const StCardKind *card, StSections *out_places);

/* Whether some rule lets a card be spent on a deed. */
gboolean st_game_has_card_deeds (const StGame *self);

/* Puts @command on the table of a copy that is at the choice of a card, so that the copy offers the deeds
 * that the card could be spent on. */
void st_game_suppose_command (StGame *copy, const StCommand *command);

/* Objectives */

/* The units on the hexes of an objective. */
typedef struct
{
  guint present[ST_N_SIDES];
  guint holding[ST_N_SIDES]; /* those of them that may hold it */
} StPresence;

StPresence st_game_get_presence (const StGame *self, guint objective);

/* Who would hold @objective with @presence on it, when it is next judged in a turn of @active. */
StSide st_game_predict_holder (const StGame *self, guint objective, const StPresence *presence,
                               StSide active);

/* Ground */

/* Returns the board of @game with no units, and without the pieces that come and go and close no way, such as
 * sandbags and wire. It is the same for all games of a setup with the same @rules_on and @ground_key. With
 * @plain_battles, no rule alters an attack. */
StGame *st_game_new_bare (const StGame *game, gboolean plain_battles);

/* What a step of @unit across @edge takes out of its march, in halves of an open hex; 0 if it cannot be made.
 * Other units are no obstacle. */
guint st_step_effort (const StGame *game, const StUnit *unit, StEdge edge);

/* Dice */

/* How many of a die's six faces show one of @symbols. */
guint st_count_faces (StDieSet symbols);

/* How far some flags drive a unit, and what they cost it. */
typedef struct
{
  guint shortest;
  guint longest;
  guint losses;
  const char *note; /* for the log, if a rule has changed the terms */
} StRetreatTerms;

StRetreatTerms st_retreat_terms (const StGame *game, const StUnit *unit, guint flags, gboolean routs);

/* The edges across which @unit could begin a retreat. */
StEdges st_unit_get_retreats (const StGame *game, const StUnit *unit);
