/* What the parts of the rules core, and special rules, use to carry a game forward. Internal to the rules.
 *
 * What remains of a turn is a stack of steps. The engine pops and finishes steps until the top one has
 * something to decide; a step that needs more done pushes other steps, the last first.
 */
#pragma once

#include "st-attack.h"
#include "st-movement.h"

typedef struct
{
  StGame *game;
  const StTable *table;
} StPlay;

struct _StStepType
{
  StDecisionKind kind; /* ST_DECIDE_NOTHING if it only has @finish */
  const char *prompt;  /* untranslated */
  const char *done;    /* untranslated; if set, ST_ACTION_DONE is legal, and finishes the step */
  gboolean secret;
  gboolean mid_battle; /* the umpire may not change the board meanwhile */

  /* Whether there is anything to decide. It is asked again after every action; NULL means always. */
  gboolean (*is_open) (const StGame *game, const StStep *step);

  /* These three never see ST_ACTION_DONE. @apply pops the step itself, if it is spent. */
  void (*list) (const StGame *game, const StStep *step, GArray *actions);
  StRefusal (*check) (const StGame *game, const StStep *step, const StAction *action);
  void (*apply) (StPlay *play, StStep *step, const StAction *action);

  /* Runs after the engine has popped the step. It may be NULL. */
  void (*finish) (StPlay *play, const StStep *step);
};

/* How far a unit may go under its order. */
typedef struct
{
  int move;
  int fight_move;
  gboolean ignores_terrain;
} StAllowance;

/* What the flags of one roll ask of a unit. */
typedef struct
{
  int flags;
  int may_ignore;
  int hexes_each; /* the most that one flag may move it */
} StFlagTerms;

/* Where a special rule attaches. Any may be NULL. Those that take an StPlay may push steps. */
struct _StRuleHooks
{
  void (*before_battle) (const StRuleUse *use, StPlay *play); /* after the deal */
  void (*turn_starts) (const StRuleUse *use, StPlay *play);   /* before the card */
  void (*turn_ends) (const StRuleUse *use, StPlay *play);     /* after the draw */

  StRefusal (*check_order) (const StRuleUse *use, const StGame *game, const StUnit *unit);
  void (*alter_allowance) (const StRuleUse *use, const StGame *game, const StUnit *unit,
                           StAllowance *allowance);

  /* Adds dice with st_attack_add_dice(), changes what hits, or refuses, as for want of sight. */
  void (*alter_attack) (const StRuleUse *use, const StGame *game, const StUnit *attacker, StAttack *attack);
  void (*alter_flags) (const StRuleUse *use, const StGame *game, const StUnit *unit, StFlagTerms *terms);
};

static inline const StRuleUse *
st_game_rule (const StGame *game, guint index)
{
  return (const StRuleUse *) (gconstpointer) game->setup->rules->data + index;
}

/* Calls @hook of every rule in use that has it. */
#define ST_CALL_RULES(game, hook, ...)                                                                       \
  for (guint rule_index = 0; rule_index < (game)->setup->rules->len; rule_index++)                           \
    if (st_game_rule (game, rule_index)->rule->hooks->hook != NULL)                                          \
  st_game_rule (game, rule_index)->rule->hooks->hook (st_game_rule (game, rule_index), __VA_ARGS__)

/* The state_size bytes that a rule has to itself; they start as zeroes. */
static inline gpointer
st_rule_state (const StRuleUse *use, const StGame *game)
{
  return (char *) game + use->state_offset;
}

/* Reports an StEvent from its type, its side and other named fields, which cost nothing when nobody listens.
 */
#define ST_EMIT(play, event_type, ...)                                                                       \
  ((play)->table->on_event != NULL ? (play)->table->on_event (                                               \
       &(StEvent){ .type = (event_type), .side = __VA_ARGS__ }, (play)->table->user_data)                    \
                                   : (void) 0)

/* st-game.c */

/* Returns the new top step, for the caller to fill in. */
StStep *st_play_push (StPlay *play, const StStepType *type, StSide side);
StStep st_play_pop (StPlay *play);

StRoll st_play_roll (StPlay *play, guint n_dice);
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

/* st-ground.c: the pieces on a hex */

/* Merges the properties of @hex's pieces into its passage. */
void st_game_hex_merge (StGameHex *hex, const StSetup *setup);

/* Lays @kind on @hex, unless it is there already or there is no room. */
void st_play_add_piece (StPlay *play, StHexId hex, const StTerrainKind *kind);

typedef gboolean (*StPieceTest) (const StTerrainKind *kind, const StUnit *unit);

gboolean st_hex_has_piece (const StGame *game, const StUnit *unit, StPieceTest test);
void st_play_remove_pieces (StPlay *play, const StUnit *unit, StPieceTest test);
gboolean st_piece_is_fragile (const StTerrainKind *kind, const StUnit *unit);
gboolean st_piece_is_crushed (const StTerrainKind *kind, const StUnit *unit);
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

typedef enum
{
  ST_GAIT_MOVE,
  ST_GAIT_RETREAT,
  ST_GAIT_TAKE_GROUND,
} StGait;

/* Returns what the step between two neighbours costs @unit, or ST_STEP_FORBIDDEN. */
guint st_ground_step_cost (const StGame *game, const StUnit *unit, StHexId from, StHexId to, StGait gait);

static inline gboolean
st_step_forbids_battle (const StUnit *unit, const StPassage *left, const StPassage *entered)
{
  StClasses barred = left->no_battle_out | (unit->kind->nimble ? 0 : entered->no_battle_in);

  return (barred & ST_CLASS_BIT (unit->kind->unit_class)) != 0;
}

/* st-units.c: what befalls a unit. Each may end the game. */

/* Returns NULL if the state has no room for another unit. */
StUnit *st_game_add_unit (StGame *game, const StUnitKind *kind, StSide side, guint figures, StHexId hex);
StUnit *st_play_bring_unit (StPlay *play, const StUnitKind *kind, StSide side, StHexId hex);

/* Takes @unit from its hex to @hex, or off the board, with no event. The caller settles the score. */
void st_play_place_unit (StPlay *play, StUnit *unit, StHexId hex);
void st_play_walk (StPlay *play, StUnit *unit, const StPath *path, StGait gait);
void st_play_lose_figures (StPlay *play, StUnit *unit, guint figures, StEventType cause);

/* st-victory.c */

void st_play_add_medals (StPlay *play, StSide side, int medals, StMedalSource source, StHexId hex);

typedef enum
{
  ST_SETTLE_MEDALS,     /* no objective's hex has changed hands */
  ST_SETTLE_OBJECTIVES, /* one may have */
  ST_SETTLE_TURN_START,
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
void st_play_reshuffle (StPlay *play);

/* Draws a card for @side into @pile, if any is left. */
void st_play_draw (StPlay *play, StSide side, StPile *pile);

/* The steps of a turn */

void st_play_push_turn (StPlay *play, StSide side);       /* st-turn.c */
void st_play_card (StPlay *play, const StCardKind *card); /* st-cards.c */
void st_play_push_strike (StPlay *play);                  /* st-strike.c */
void st_play_push_moves (StPlay *play);                   /* st-move-step.c */
void st_play_push_battles (StPlay *play);                 /* st-battle.c */

/* st-orders.c */

void st_game_add_quota (StGame *game, StFlanks flanks, StUnitTypes types, StCardId card, guint count);

/* Adds the quotas of the active side's @card, or its fall-back. A card for anywhere keeps to @flanks. */
void st_game_add_card_quotas (StGame *game, const StCardKind *card, StFlanks flanks);
void st_game_clear_orders (StGame *game, StSide side);
gboolean st_game_has_units (const StGame *game, StSide side, StUnitTypes types, StFlanks flanks);
StRefusal st_check_can_take_order (const StGame *game, const StUnit *unit);

/* Gives the orders that need no choice, and pushes the choice of the others. */
void st_play_push_orders (StPlay *play);
void st_play_order (StPlay *play, StUnit *unit, StCardId card);

/* st-battle.c and st-retreat.c */

/* Rolls @attack for @side, and applies its hits and flags. @attacker is NULL for a strike. */
void st_play_roll_attack (StPlay *play, StSide side, const StUnit *attacker, const StAttack *attack);
void st_play_flags (StPlay *play, StUnit *unit, guint flags, gboolean routs);

/* Works out how far @flags drive @unit, and what they cost it. */
typedef struct
{
  guint shortest;
  guint longest;
  guint losses;
} StRetreatTerms;

StRetreatTerms st_retreat_terms (const StGame *game, const StUnit *unit, guint flags, gboolean routs);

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

/* st-umpire.c */

StRefusal st_umpire_check (const StGame *game, const StAction *action);
void st_umpire_apply (StPlay *play, const StAction *action);
