/* What the parts of the rules core, and special rules, use to carry a game forward. Internal to the rules.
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

  gboolean (*may_finish) (const StGame *game,
                          const StStep *step); /* whether @done is legal; NULL means always */

  /* For a choice of one hex, in place of @list and @check. The step is open only while some hex is allowed.
   */
  StRefusal (*check_hex) (const StGame *game, const StStep *step, StHexId hex);

  /* These three never see ST_ACTION_DONE or a deed. @apply pops the step itself, if it is spent. */
  void (*list) (const StGame *game, const StStep *step, GArray *actions);
  StRefusal (*check) (const StGame *game, const StStep *step, const StAction *action);
  void (*apply) (StPlay *play, StStep *step, const StAction *action);

  /* Runs after the engine has popped the step. It may be NULL. */
  void (*finish) (StPlay *play, const StStep *step);
};

/* Reports an StEvent from its type, its side and other named fields, which cost nothing when nobody listens.
 */
#define ST_EMIT(play, event_type, ...)                                                                       \
  ((play)->table->on_event != NULL ? (play)->table->on_event (                                               \
       &(StEvent){ .type = (event_type), .side = __VA_ARGS__ }, (play)->table->user_data)                    \
                                   : (void) 0)

/* Says in the log that a rule acts. @where may be ST_NO_HEX, and further fields of the event may follow. */
#define ST_TELL(play, whose, where, ...)                                                                     \
  ST_EMIT (play, ST_EVENT_RULE, whose, .hex = (where), .text = __VA_ARGS__)

/* st-setup.c */

/* Returns a copy of @record that lasts as long as the setup. */
gpointer st_setup_add_variant (StSetup *self, gconstpointer record, gsize size);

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

/* Rolls in the open for @side, outside any battle, and returns how many of the dice show one of @symbols. */
guint st_play_roll_for (StPlay *play, StSide side, guint n_dice, StDieSet symbols);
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

/* st-rule-steps.c: running the rules, and the deeds that they offer */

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

/* Whether @hex, which may be ST_NO_HEX, is among @hexes, an array of StHex. */
gboolean st_setup_is_among (const StSetup *setup, StHexId hex, const GArray *hexes);

/* st-foresight.c: for a rule's advice. A goal that names no types is for all. */

void st_aims_add_goal (StAims *aims, StGoal goal);
void st_aims_add_goals (StAims *aims, const StSetup *setup, const GArray *hexes, StGoal goal);
void st_aims_limit_time (StAims *aims, guint turns_left, StSide winner);

/* st-ground.c: the pieces on a hex */

/* Whether @piece, which may be ST_NO_PIECE, is one that st_game_new_bare() keeps. */
gboolean st_piece_is_lasting (const StSetup *setup, StPieceId piece);

/* Merges the properties of @hex's pieces into its passage. */
void st_game_hex_merge (StGameHex *hex, const StSetup *setup);

/* Lays @kind on @hex, unless it is there already or there is no room. */
void st_play_add_piece (StPlay *play, StHexId hex, const StTerrainKind *kind);

/* Takes @kind from @hex, and leaves what it becomes if @leaves_remains. */
void st_play_take_piece (StPlay *play, StHexId hex, const StTerrainKind *kind, gboolean leaves_remains);

/* Returns the first piece on @hex that has one of @tags, or NULL. */
const StSetupPiece *st_game_find_piece (const StGame *game, StHexId hex, StTags tags);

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

static inline gboolean
st_crossing_forbids_battle (const StGame *game, const StUnit *unit, const StCrossing *crossing)
{
  StHexId start = unit->order.moved ? unit->order.from : unit->hex;
  StClasses barred = crossing->entered.no_battle_in;

  if (crossing->entered.no_battle_far != 0 && st_setup_distance (game->setup, start, crossing->to) > 1)
    barred |= crossing->entered.no_battle_far;
  barred = (unit->kind->nimble ? 0 : barred) | st_game_hex (game, crossing->from)->passage.no_battle_out;
  return (barred & ST_CLASS_BIT (unit->kind->unit_class)) != 0;
}

/* st-units.c: what befalls a unit. Each may end the game. */

/* Returns NULL if the state has no room for another unit. */
StUnit *st_game_add_unit (StGame *game, const StSetupUnit *placed);
StUnit *st_game_add_fresh_unit (StGame *game, const StUnitKind *kind, StSide side, StHexId hex);
StUnit *st_play_bring_unit (StPlay *play, const StUnitKind *kind, StSide side, StHexId hex);

/* Takes @unit from its hex to @hex, or off the board, with no event. The caller settles the score. */
void st_play_place_unit (StPlay *play, StUnit *unit, StHexId hex);
void st_game_uncouple (StGame *game, StUnit *train);
void st_play_walk (StPlay *play, StUnit *unit, const StPath *path, StGait gait);

/* Hits may be saved; figures that are simply lost may not. */
void st_play_hit (StPlay *play, StUnit *unit, guint hits, StEventType cause);
void st_play_lose_figures (StPlay *play, StUnit *unit, guint figures, StEventType cause);

/* Says why @unit can regain no figure. */
StRefusal st_check_can_heal (const StUnit *unit);

/* Returns how many of @figures it could take back. */
guint st_play_heal (StPlay *play, StUnit *unit, guint figures);

/* Says why a unit of @kind cannot be brought onto @hex. */
StRefusal st_check_arrival (const StGame *game, const StUnitKind *kind, StSide side, StHexId hex);

/* Returns the hex where @unit was set up, or ST_NO_HEX if it came later. */
StHexId st_unit_get_start (const StGame *game, const StUnit *unit);
const char *st_unit_get_nation (const StGame *game, const StUnit *unit);

/* Infantry that marches, and does not ride in a vehicle. */
static inline gboolean
st_is_on_foot (const StUnitKind *kind)
{
  return kind->type == ST_UNIT_INFANTRY && (kind->traits & ST_TRAIT_VEHICLE) == 0;
}

/* st-victory.c */

void st_play_add_medals (StPlay *play, StSide side, int medals, StMedalSource source, StHexId hex);

typedef enum
{
  ST_SETTLE_MEDALS,     /* no objective's hex has changed hands */
  ST_SETTLE_OBJECTIVES, /* one may have */
  ST_SETTLE_TURN_START,
  ST_SETTLE_TURN_END,
} StSettling;

/* Brings the objectives up to date, and ends the game if it is won. */
void st_play_settle (StPlay *play, StSettling settling);
void st_play_end (StPlay *play, StSide winner);

/* The objectives that a unit would change just by passing through. Paths that touch different ones have
 * different outcomes. Only the first few are told apart, to bound a search. */
#define ST_MAX_WAYMARKS 3

typedef struct
{
  guint count;
  guint objectives[ST_MAX_WAYMARKS];
} StWaymarks;

/* Returns a bit for each such objective on @hex, and adds new ones to @marks. */
guint8 st_waymarks_at (StWaymarks *marks, const StGame *game, StSide side, StHexId hex);

/* st-piles.c */

gboolean st_pile_has (const StPile *pile, StCardId card);
void st_pile_add (StPile *pile, StCardId card);
void st_pile_remove (StPile *pile, StCardId card);

/* Appends an action of @type for each different card of @pile. */
void st_pile_list (const StPile *pile, StActionType type, GArray *actions);

/* The same for the cards in the hand of the step's side that its check allows. @actions is empty. */
void st_pile_list_allowed (const StGame *game, const StStep *step, StActionType type, GArray *actions);
void st_play_reshuffle (StPlay *play);

/* Draws a card for @side into @pile, if any is left. */
void st_play_draw (StPlay *play, StSide side, StPile *pile);

void st_play_replace_ambushes (StPlay *play, StSide side); /* st-turn.c */

/* Changes the size of @side's hand for good. It draws at once, or loses cards by chance, but never its last.
 */
void st_play_resize_hand (StPlay *play, StSide side, int change);

/* Returns the deck's own version of @card, or else @card. */
const StCardKind *st_setup_find_like (const StSetup *setup, const StCardKind *card);

/* The steps of a turn */

void st_play_push_turn (StPlay *play, StSide side);      /* st-turn.c */
void st_play_push_card_choice (StPlay *play);            /* st-card-choice.c */
void st_play_push_commands (StPlay *play);               /* st-cards.c: all that the cards on the table do */
void st_play_push_healing (StPlay *play, guint command); /* st-healing.c */
void st_play_push_strike (StPlay *play, guint command);  /* st-strike.c */
void st_play_push_moves (StPlay *play);                  /* st-move-step.c */
void st_play_push_battles (StPlay *play);                /* st-battle.c */

/* For a step whose orders come from no card. */
#define ST_NO_COMMAND ST_MAX_COMMANDS

/* Returns the card that the step's command is played as, or NULL. */
static inline const StCardKind *
st_step_card (const StGame *game, const StStep *step)
{
  StCardId card = step->command < game->n_commands ? game->commands[step->command].played_as : ST_NO_CARD;

  return card != ST_NO_CARD ? st_setup_card (game->setup, card) : NULL;
}

/* st-overlord.c */

/* Says why the active side can give @card to nobody, besides the first @n_given of its commands. */
StRefusal st_overlord_check_card (const StGame *game, const StCardKind *card, guint n_given);
void st_play_push_giving (StPlay *play, guint command);
void st_play_push_initiative (StPlay *play);

/* st-orders.c */

/* Ends the quotas that were open, so that the next card's orders stand apart. */
void st_game_close_quotas (StGame *game);
void st_game_add_quota (StGame *game, StSections sections, StUnitTypes types, StCardId card, guint count);

/* Adds a quota for each symbol of @roll that orders a unit. */
void st_game_add_rolled_quotas (StGame *game, const StRoll *roll, StSections sections, StCardId card);

/* Adds the quotas of the active side's @command, or of its fall-back. */
void st_game_add_card_quotas (StGame *game, const StCommand *command);

/* The sections in which the active side's @command orders units, if it is a section card; otherwise none. */
StSections st_command_get_sections (const StGame *game, const StCommand *command);
void st_game_clear_orders (StGame *game, StSide side);
gboolean st_game_has_units (const StGame *game, StSide side, StUnitTypes types, StSections sections);

static inline gboolean
st_unit_is_in (const StGame *game, const StUnit *unit, StSections sections)
{
  return (game->setup->hexes[unit->hex].sections & sections) != 0;
}

/* Gives the orders that need no choice, and pushes the choice of the others. */
void st_play_push_orders (StPlay *play, guint command);
void st_play_push_move_orders (StPlay *play, guint count);
void st_play_order (StPlay *play, StUnit *unit, StCardId card);

/* Whether an open quota has an order for @unit, which may be imagined; and using that order up. */
gboolean st_game_has_order_for (const StGame *game, const StUnit *unit);
void st_game_spend_order (StGame *game, const StUnit *unit);
void st_play_order_from_quota (StPlay *play, StUnit *unit);

/* st-battle.c and st-retreat.c */

/* Rolls @attack for @side, and applies its hits and flags. @attacker is NULL for a strike. */
void st_play_roll_attack (StPlay *play, StSide side, StUnit *attacker, const StAttack *attack);

/* Says why @unit cannot step onto @hex, next to it, as when taking ground; and takes that step. */
StRefusal st_check_advance (const StGame *game, const StUnit *unit, StHexId hex);
void st_play_advance (StPlay *play, StUnit *unit, StHexId hex);

/* Whether @unit could give up its battle for something else. */
gboolean st_can_act_instead (const StGame *game, const StUnit *unit);
void st_play_flags (StPlay *play, StUnit *unit, guint flags, gboolean routs);

/* st-walk.c, st-movement.c and st-attack.c */

StAllowance st_unit_allowance (const StGame *game, const StUnit *unit);

/* Says why @unit cannot move at all. */
StRefusal st_check_can_move (const StGame *game, const StUnit *unit);
gboolean st_has_route (const StGame *game, const StUnit *unit);

typedef void (*StRouteFunc) (const StRoute *route, const StUnit *unit, gpointer user_data);

/* As st_list_routes(), with a call for each. */
void st_visit_routes (const StGame *game, const StUnit *unit, const StPath *via, StRouteFunc visit,
                      gpointer user_data);

void st_attack_add_dice (StAttack *attack, int dice, const char *reason);

/* Gives the target @cover, if that is more than it has and @attacker does not pierce it. */
void st_attack_raise_cover (StAttack *attack, const StUnit *attacker, int cover, const char *reason);

/* st-umpire.c */

StRefusal st_umpire_check (const StGame *game, const StAction *action);
void st_umpire_apply (StPlay *play, const StAction *action);
