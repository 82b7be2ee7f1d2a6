/* Where special rules and the behaviours of pieces attach to the game. Internal to the rules. */
#pragma once

#include "st-attack.h"
#include "st-foresight.h"
#include "st-movement.h"

typedef struct
{
  StGame *game;
  const StTable *table;
} StPlay;

/* How far a unit may go under its order. */
typedef struct
{
  int move;
  int fight_move;
  int charge_move; /* the longest move after which it may still make a close assault, if that is more */
  int road_bonus;
  gboolean ignores_terrain;
  StTags tunnels; /* as its whole move, it may go from a hex with such a tag to any other */
} StAllowance;

typedef enum
{
  ST_GAIT_MOVE,
  ST_GAIT_RETREAT,
  ST_GAIT_TAKE_GROUND,
  ST_GAIT_ARRIVE, /* it is put on the hex, and comes from none */
} StGait;

/* One step of a unit. */
typedef struct
{
  StHexId from; /* ST_NO_HEX when it is only asked whether the unit can stand on @to */
  StHexId to;
  StHexId rear; /* as in StUnit: before the step, and then after it */
  StGait gait;
  guint cost;
  StPassage entered; /* what @to is to this unit */
} StCrossing;

/* What the flags of one roll ask of a unit. */
typedef struct
{
  int flags;
  int must_ignore;
  int may_ignore;   /* besides those */
  int hexes_each;   /* the most that one flag may move it; with 0 each costs a figure */
  gboolean routs;   /* none is ignored, whatever the above say */
  const char *note; /* for the log, as with ST_TELL_OF(), if a rule has changed the terms */
} StFlagTerms;

/* What spares a unit besides its own saving roll, for the odds of an attack. */
typedef struct
{
  double hits_stand; /* the chance that the hits of a roll count at all */
  guint spared;      /* of the figures that it would lose */
} StProtection;

/* An attack that is over, retreat and all. Either unit may have left the board. */
typedef struct
{
  StUnit *attacker;
  StUnit *defender;
  StHexId target;
  gboolean close;
  gboolean hurt;
  gboolean ambushed;
} StExchange;

/* What holds for the whole battlefield. */
typedef struct
{
  gboolean dark;
  gboolean no_air_strikes;
  gboolean no_reshuffle;
  gboolean exits_open;
} StConditions;

/* How a side stands, apart from its medals. */
typedef struct
{
  gboolean wins;
  gboolean barred;       /* from winning by medals */
  gboolean awaits_units; /* so it has not lost, though it has none */
} StVerdict;

/* The decisions to which rules can add deeds. */
typedef enum
{
  ST_MOMENT_NONE,
  ST_MOMENT_CARD,
  ST_MOMENT_CARD_USE, /* a card is on the table, and has not yet taken effect */
  ST_MOMENT_ORDERS,
  ST_MOMENT_MOVES,
  ST_MOMENT_BATTLES,
} StMoment;

/* A deed that needs a place pushes a step that asks for it. */
struct _StDeed
{
  const char *name;
  const char *label; /* untranslated, for a button */
  StMoment moment;
  gboolean by_unit; /* an ordered unit does it; otherwise @unit is NULL */
  gboolean (*allows) (const StRuleUse *use, const StGame *game, const StStep *step, const StUnit *unit);
  void (*apply) (const StRuleUse *use, StPlay *play, const StStep *step, StUnit *unit);
  StPurpose purpose;
};

#define ST_DEEDS(...) ((const StDeed *const[]){ __VA_ARGS__, NULL })

/* Rules act in the order of their list, however the author ordered them, and then the behaviours of pieces.
 */
typedef enum
{
  ST_ACTS_FIRST = -1,
  ST_ACTS_IN_ORDER,
  ST_ACTS_LAST,
} StPrecedence;

/* Any may be NULL. Those that take an StPlay may push steps, unless they say otherwise. */
struct _StRuleHooks
{
  /* Changes the setup before it is finished. It is not called for an implied rule. */
  void (*shape) (StRuleUse *use, StSetup *setup);

  /* A rule that has this is on from the moment when such a unit is on the board. */
  gboolean (*concerns) (const StUnit *unit);

  void (*begins) (const StRuleUse *use, StPlay *play); /* after the deal, or at a turn's start if it waited */
  void (*turn_starts) (const StRuleUse *use, StPlay *play); /* before the card */
  void (*cards_chosen) (const StRuleUse *use, StPlay *play);
  void (*moves_end) (const StRuleUse *use, StPlay *play);
  void (*turn_ends) (const StRuleUse *use, StPlay *play); /* after the draw */
  const StDeed *const *deeds;                             /* ending with NULL */

  /* Whether a card that @side draws is thrown away. */
  gboolean (*rejects_card) (const StRuleUse *use, StSide side, const StCardKind *card);

  /* Whether the active side may play @card now; for NULL, whether it may stop playing cards. */
  StRefusal (*check_card) (const StRuleUse *use, const StGame *game, const StCardKind *card);

  /* It changes nothing but @command, though it may write to the log. */
  void (*alter_command) (const StRuleUse *use, StPlay *play, StCommand *command);
  StRefusal (*check_order) (const StRuleUse *use, const StGame *game, const StUnit *unit);

  void (*alter_allowance) (const StRuleUse *use, const StGame *game, const StUnit *unit,
                           StAllowance *allowance);
  void (*alter_crossing) (const StRuleUse *use, const StGame *game, const StUnit *unit, StCrossing *crossing);

  /* @unit is about to leave its hex, for whatever cause. It pushes no step. */
  void (*unit_leaves) (const StRuleUse *use, StPlay *play, StUnit *unit);

  /* @unit has taken one step; @last says that it takes no more. */
  void (*unit_entered) (const StRuleUse *use, StPlay *play, StUnit *unit, StHexId from, StGait gait,
                        gboolean last);

  /* Adds dice with st_attack_add_dice(), changes what hits, or refuses. @attacker is NULL for a strike, and
   * the target may be an empty hex. */
  void (*alter_attack) (const StRuleUse *use, const StGame *game, const StUnit *attacker, StAttack *attack);
  void (*attack_begins) (const StRuleUse *use, StPlay *play, StUnit *attacker, const StAttack *attack);

  /* The hits of an attack; figures that are lost from any cause; and what those two do to the odds. */
  void (*alter_hits) (const StRuleUse *use, StPlay *play, StUnit *unit, guint *hits);
  void (*alter_losses) (const StRuleUse *use, StPlay *play, StUnit *unit, guint *figures);
  void (*alter_protection) (const StRuleUse *use, const StGame *game, const StUnit *unit,
                            StProtection *protection);

  /* @unit has lost @figures on @hex, and has left the board if they were its last. */
  void (*unit_hurt) (const StRuleUse *use, StPlay *play, StUnit *unit, StHexId hex, guint figures);
  void (*alter_flags) (const StRuleUse *use, const StGame *game, const StUnit *unit, StFlagTerms *terms);
  void (*attack_ends) (const StRuleUse *use, StPlay *play, const StExchange *exchange);
  void (*took_ground) (const StRuleUse *use, StPlay *play, StUnit *unit);

  /* What the elimination or the exit of @unit scores. */
  void (*alter_worth) (const StRuleUse *use, const StGame *game, const StUnit *unit, StMedalSource source,
                       int *medals);

  /* The board or the score has changed, and victory is about to be tested. It pushes no step. */
  void (*settles) (const StRuleUse *use, StPlay *play);
  void (*alter_verdict) (const StRuleUse *use, const StGame *game, StSide side, StVerdict *verdict);
  void (*alter_conditions) (const StRuleUse *use, const StGame *game, StConditions *conditions);

  /* Makes up afresh whatever of its state @viewer cannot know. The unseen cards are already dealt anew. */
  void (*hide_secrets) (const StRuleUse *use, StGame *game, StSide viewer, StRandom *random);

  /* Tells the computer players what the rule now adds to the ways to win. */
  void (*advise) (const StRuleUse *use, const StGame *game, StAims *aims);

  /* How many copies of @card in the hand of @side are set aside to be played. */
  guint (*count_committed) (const StRuleUse *use, const StGame *game, StSide side, StCardId card);

  /* Returns a translated line on how the rule stands, or NULL. */
  char *(*describe) (const StRuleUse *use, const StGame *game, StSides viewers);

  /* What the checks ask before the battle; st-needs.h describes them. */
  const char *(*find_lack) (const StRuleUse *use, const StGame *game, const GArray *forces);
  void (*sharpen) (const StRuleUse *use, const StGame *game, StRuleOutlook *outlook, GArray *zone);
  guint (*count_exits) (const StRuleUse *use, StSide side);

  StPrecedence precedence; /* it is no hook, and stays after them all, as does the next */
  gboolean blows_bridges;
};

static inline const StRuleUse *
st_game_rule (const StGame *game, guint index)
{
  return (const StRuleUse *) (gconstpointer) game->setup->rules->data + index;
}

/* The rules that are on and have @hook. */
#define ST_RULES_WITH(game, hook) (ST_ALL_RULES_WITH (game, hook) & (game)->rules_on)
#define ST_ALL_RULES_WITH(game, hook)                                                                        \
  ((game)->setup->hooked[offsetof (StRuleHooks, hook) / sizeof (gpointer)])

/* Takes the first of @rules, and returns it or NULL. */
static inline const StRuleUse *
st_game_next_rule (const StGame *game, StRuleSet *rules)
{
  StRuleSet all = *rules;

  *rules &= all - 1;
  return all != 0 ? st_game_rule (game, __builtin_ctzll (all)) : NULL;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be put in parentheses */
#define ST_FOR_EACH_RULE(game, hook, use)                                                                    \
  for (StRuleSet use##_left = ST_RULES_WITH (game, hook); use##_left != 0; use##_left = 0)                   \
    for (const StRuleUse *use; (use = st_game_next_rule (game, &use##_left)) != NULL;)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Calls @hook of every rule that is on and has it. */
#define ST_CALL_RULES(game, hook, ...)                                                                       \
  ST_FOR_EACH_RULE (game, hook, hooked_use)                                                                  \
  hooked_use->rule->hooks->hook (hooked_use, __VA_ARGS__)

/* The state_size bytes that a rule has to itself; they start as zeroes. */
static inline gpointer
st_rule_state (const StRuleUse *use, const StGame *game)
{
  return (char *) game + use->state_offset;
}
