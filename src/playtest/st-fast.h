/* The fast player, for the other files of the players. It looks no further than its own turn and the enemy's
 * reply, and it remembers nothing but the plans of the turn in hand. */
#pragma once

#include "st-plan.h"

typedef struct
{
  gboolean has_plain; /* the plan under an ordinary order is known */
  gboolean settled;   /* it has been decided that the unit stays */
  StCardId card;      /* of @special, or ST_NO_CARD */
  StPlan plain;
  StPlan special;
} StUnitNotes;

/* How many units a side has. */
typedef struct
{
  guint in_flank[ST_N_FLANKS];
  guint of_type[ST_N_UNIT_TYPES];
} StMuster;

void st_muster_add (StMuster *muster, const StSetup *setup, const StUnit *unit);
StMuster st_muster (const StGame *game, StSide side);

/* How many of them @card, which gives orders, would order. */
guint st_muster_count_orders (const StMuster *muster, const StCardKind *card);

/* It starts as zeroes, but for @temper. */
typedef struct
{
  const StTemper *temper;
  StSituation situation;
  StRandom *random; /* during a choice */
  GArray *actions;

  guint64 expected; /* the signature of the position that the notes are for, or 0 */
  gboolean prizes_changed;
  guint64 planned_stamp; /* of the prizes that the notes began with */
  StUnitNotes *notes;    /* by unit id */
  StLanes lanes;
  gboolean has_muster;
  StMuster muster;
  gboolean replans; /* the notes are from before some unit was committed */
} StFast;

void st_fast_clear (StFast *self);
StAction st_fast_choose (StFast *self, const StGame *game, StRandom *random);

/* Plays both sides until @game is over or past @last_turn. */
void st_fast_play_until (StFast *self, StGame *game, guint last_turn, const StTable *table, StRandom *random);

/* Sizes up @game afresh for @side. */
void st_fast_read (StFast *self, const StGame *game, StSide side);

/* A hash of where the units are, how strong they are and which turn it is. */
guint64 st_position_sign (const StGame *game);

/* The plan of @unit under an order from the card @id, which may be ST_NO_CARD. */
const StPlan *st_fast_get_plan (StFast *self, const StUnit *unit, StCardId id);

/* Keeps the best of some actions. */
typedef struct
{
  const StAction *action;
  float value;
} StBest;

static inline void
st_best_offer (StBest *best, const StAction *action, float value)
{
  if (best->action == NULL || value > best->value)
    *best = (StBest){ action, value };
}

/* Each of these weighs one legal action against the others of its decision. Declining is worth 0. */

/* For any decision but moves and battles. */
float st_fast_weigh_action (StFast *self, const StQuestion *question, const StAction *action);

/* st-fast-cards.c */
float st_fast_weigh_card (StFast *self, StCardId id);
float st_fast_weigh_keeping (StFast *self, StCardId id);
float st_fast_weigh_command (StFast *self, const StCommand *command);
float st_fast_weigh_initiative (StFast *self, StSections sections);

/* What the first target of a strike, or a later one, is worth with the best that could follow it. */
float st_fast_weigh_strike (StFast *self, const StCardKind *card, StHexId first);

/* About how many orders @card would be worth to an army in a later turn. */
float st_card_count_promise (const StCardKind *card, const StMuster *muster);

/* st-fast-battles.c */
StAction st_fast_choose_battle (StFast *self, const StGame *game, const StQuestion *question);
float st_fast_weigh_retreat (StFast *self, const StUnit *unit, const StPath *path);
float st_fast_weigh_advance (StFast *self, const StUnit *unit, StHexId hex);
float st_fast_weigh_ambush (StFast *self, const StUnit *unit, StHexId attacker);

/* st-fast-deeds.c */
float st_fast_weigh_deed (StFast *self, const StAction *deed);
float st_fast_weigh_hex (StFast *self, const StQuestion *question, const StAction *choice);
float st_fast_weigh_healing (StFast *self, const StUnit *unit, float figures);
float st_fast_weigh_figure (StFast *self, const StUnit *unit);

/* What the best deed that @command could be spent on is worth, or 0. */
float st_fast_weigh_card_deeds (StFast *self, const StCommand *command);

/* Tries @action on copies of @game with guessed secrets, and returns how it changes the medals and the units.
 */
float st_fast_try (StFast *self, const StGame *game, const StAction *action);
