/* The steps that carry a game forward, and how they report. Internal to the rules.
 *
 * What remains of a turn is a stack of steps. The engine pops and finishes steps until the top one has
 * something to decide; a step that needs more done pushes other steps, the last first.
 */
#pragma once

#include "st-hooks.h"

struct _StStepType
{
  StDecisionKind kind; /* ST_DECIDE_NOTHING if it only has @finish */
  const char *prompt;  /* untranslated */
  const char *done;    /* untranslated; if set, ST_ACTION_DONE is legal, and finishes the step */
  StMoment moment;     /* of the deeds that are on offer with it */
  StPurpose purpose;   /* of a choice of a hex or of sections */
  gboolean secret;
  gboolean mid_battle; /* the umpire may not change the board meanwhile */

  /* Whether there is anything to decide. It is asked again after every action; NULL means always. */
  gboolean (*is_open) (const StGame *game, const StStep *step);

  /* Whether @done is legal; NULL means always. */
  gboolean (*may_finish) (const StGame *game, const StStep *step);

  /* For a choice of one hex, in place of @list and @check. The step is open while some hex is allowed. */
  StRefusal (*check_hex) (const StGame *game, const StStep *step, StHexId hex);

  /* These three never see ST_ACTION_DONE or a deed. @apply pops the step itself, if it is spent. */
  void (*list) (const StGame *game, const StStep *step, GArray *actions);
  StRefusal (*check) (const StGame *game, const StStep *step, const StAction *action);
  void (*apply) (StPlay *play, StStep *step, const StAction *action);

  /* Runs after the engine has popped the step. It may be NULL. */
  void (*finish) (StPlay *play, const StStep *step);
};

/* Reports an StEvent from its type, its side and other named fields. It costs nothing if nobody listens. */
#define ST_EMIT(play, event_type, ...)                                                                       \
  ((play)->table->on_event != NULL ? (play)->table->on_event (                                               \
       &(StEvent){ .type = (event_type), .side = __VA_ARGS__ }, (play)->table->user_data)                    \
                                   : (void) 0)

/* Say in the log that a rule acts, with a text as in StEvent. @where may be ST_NO_HEX, and further fields of
 * the event may follow. */
#define ST_TELL(play, whose, where, ...)                                                                     \
  ST_EMIT (play, ST_EVENT_RULE, whose, .hex = (where), .text = __VA_ARGS__)
#define ST_TELL_OF(play, subject, ...)                                                                       \
  ST_TELL (play, (subject)->side, (subject)->hex, __VA_ARGS__, .unit = (subject)->kind)

/* Rolls in the open, outside any battle, and returns how many dice show one of @symbols. A text says what
 * for, as with ST_TELL(). */
#define ST_ROLL(play, whose, where, n_dice, symbols, ...)                                                    \
  st_play_roll_openly (                                                                                      \
      play, n_dice, &(StEvent){ .side = (whose), .hex = (where), .hits = (symbols), .text = __VA_ARGS__ })

/* st-game.c */

/* Returns the step that is being decided, or NULL. */
static inline const StStep *
st_game_top_step (const StGame *game)
{
  return !game->over && game->n_pending > 0 ? &game->pending[game->n_pending - 1] : NULL;
}

/* Returns the new top step, for the caller to fill in. */
StStep *st_play_push (StPlay *play, const StStepType *type, StSide side);
StStep st_play_pop (StPlay *play);

/* Whether the step's check_hex allows any hex. */
gboolean st_step_has_hex (const StGame *game, const StStep *step);

/* An is_open for a step whose @value counts what remains to be done. */
gboolean st_step_has_more (const StGame *game, const StStep *step);

StRoll st_play_roll (StPlay *play, guint n_dice);

/* Does the work of ST_ROLL(), and leaves the dice in @event. */
guint st_play_roll_openly (StPlay *play, guint n_dice, StEvent *event);
guint st_roll_count (const StRoll *roll, StDieSet symbols);

/* Appends an action of @type on @hex, and returns it for the caller to fill in. */
StAction *st_actions_add (GArray *actions, StActionType type, StHexId hex);

/* Finds the unit of @side on @hex, or says why there is none. */
StRefusal st_find_own_unit (const StGame *game, StSide side, StHexId hex, const StUnit **out_unit);
StRefusal st_find_enemy_unit (const StGame *game, StSide side, StHexId hex, const StUnit **out_unit);

/* Returns the card whose bonuses and limits @unit has, or NULL. */
static inline const StCardKind *
st_order_card (const StGame *game, const StUnit *unit)
{
  return unit->order.ordered && unit->order.card != ST_NO_CARD ? st_setup_card (game->setup, unit->order.card)
                                                               : NULL;
}

static inline StUnit *
st_play_unit_at (StPlay *play, StHexId hex)
{
  return &play->game->units[st_game_hex (play->game, hex)->unit];
}

/* st-rule-steps.c and st-deeds.c */

typedef enum
{
  ST_OCCASION_BEGINNING,
  ST_OCCASION_TURN_START,
  ST_OCCASION_CARDS_CHOSEN,
  ST_OCCASION_TURN_END,
} StOccasion;

/* Has each rule act in its turn, with all the steps of one finished before the next. */
void st_play_push_rules (StPlay *play, StOccasion occasion);

/* Return a step of @use: one that is pushed, or one to ask st_step_has_hex() about. */
StStep *st_rule_push (const StRuleUse *use, StPlay *play, const StStepType *type, StSide side);
StStep st_rule_step (const StRuleUse *use, const StGame *game, const StStepType *type, StSide side);

static inline const StRuleUse *
st_step_rule (const StGame *game, const StStep *step)
{
  return st_game_rule (game, step->rule);
}

/* Appends the deeds on offer with @step to @actions; without them, only says whether there are any. */
gboolean st_find_deeds (const StGame *game, const StStep *step, GArray *actions);

/* Returns the rule that allows the deed of @action, or NULL. */
const StRuleUse *st_check_deed (const StGame *game, const StStep *step, const StAction *action);
const StDeed *st_setup_find_deed (const StSetup *setup, const char *name);
StConditions st_game_get_conditions (const StGame *game);

/* st-setup.c and st-setup-units.c */

void st_setup_equip_unit (StSetup *self, StSetupUnit *unit);

/* Returns a copy of @record that lasts as long as the setup. */
gpointer st_setup_add_variant (StSetup *self, gconstpointer record, gsize size);

/* Returns @kind as @overrides, which may be NULL, change it. */
const StUnitKind *st_setup_vary_unit (StSetup *self, const StUnitKind *kind, const StPairs *overrides);

/* Whether @hex, which may be ST_NO_HEX, is among @hexes, an array of StHex. */
gboolean st_setup_is_among (const StSetup *setup, StHexId hex, const GArray *hexes);

/* st-foresight.c: for a rule's advice. A goal that names no types is for all. */

void st_aims_add_goal (StAims *aims, StGoal goal);
void st_aims_add_goals (StAims *aims, const StSetup *setup, const GArray *hexes, StGoal goal);
void st_aims_limit_time (StAims *aims, guint turns_left, StSide winner);

/* st-umpire.c */

StRefusal st_umpire_check (const StGame *game, const StAction *action);
void st_umpire_apply (StPlay *play, const StAction *action);
