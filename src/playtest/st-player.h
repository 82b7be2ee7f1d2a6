/* Computer players. docs/players.md describes how they play.
 *
 * A player answers any decision of any position, one action at a time and for whichever side is to decide. So
 * a side may be handed over in mid-turn, actions may be taken back, and a hint is just a choice that is not
 * applied. It sees only what the deciding side may see, whatever the game holds.
 *
 * A player may be used on any thread, but on one at a time, and the game must not change during a call: give
 * a worker a copy. Keep one player for many calls, because it learns the ground of a setup as it goes.
 */
#pragma once

#include "st-game.h"

/* A game that lasts this many turns, counting both sides', is won by neither. */
#define ST_MAX_TURNS 2000

/* What the strong player spends on a turn, unless it is told otherwise. */
#define ST_DEFAULT_ROLLOUTS 2000

typedef enum
{
  ST_PLAYER_RANDOM, /* takes any legal action, each as likely as the next */
  ST_PLAYER_FAST,   /* weighs what each unit can do, in microseconds */
  ST_PLAYER_STRONG, /* tries the fast player's best ideas by playing on from them */
} StPlayerKind;

#define ST_N_PLAYER_KINDS 3

/* How the fast player weighs its own losses against closing with the enemy. */
typedef enum
{
  ST_STYLE_NORMAL,
  ST_STYLE_CAUTIOUS,
  ST_STYLE_BOLD,
} StPlayerStyle;

#define ST_N_STYLES 3

typedef struct _StPlayer StPlayer;
typedef struct _StWeights StWeights;

/* Returns TRUE once long work should stop. It is called on the thread that does the work. */
typedef gboolean (*StStopFunc) (gpointer user_data);

/* The words that name the kinds and the styles on the command line, in their order and ending with NULL. */
const char *const *st_player_kind_ids (void);
const char *const *st_player_style_ids (void);

/* Translated: "Fast", "Cautious". */
const char *st_player_kind_name (StPlayerKind kind);
const char *st_player_style_name (StPlayerStyle style);

/* It starts in the normal style. */
StPlayer *st_player_new (StPlayerKind kind);
void st_player_free (StPlayer *self);

void st_player_set_style (StPlayer *self, StPlayerStyle style);
void st_player_set_weights (StPlayer *self, const StWeights *weights);

/* The strong player's budget for a turn; 0 for the default. */
void st_player_set_rollouts (StPlayer *self, guint rollouts);

/* Once @should_stop says so, a call returns at once with the best that it has, which is still legal. */
void st_player_set_stop_func (StPlayer *self, StStopFunc should_stop, gpointer user_data);

/* Returns a legal action for the decision that @game asks, which must not be over. Any luck of its own comes
 * from
 * @random, so the same calls with the same seed give the same choices. */
StAction st_player_choose (StPlayer *self, const StGame *game, StRandom *random);

/* Plays @game on, with @players by side, until it is over or has lasted ST_MAX_TURNS. */
void st_players_finish_game (StPlayer *const *players, StGame *game, const StTable *table, StRandom *random);

typedef struct
{
  guint games;                   /* that were played; fewer than were asked for if it was stopped */
  double shares[ST_N_SIDES + 1]; /* of wins, from 0 to 1, by StSide with ST_SIDE_NONE included */
} StChances;

/* Estimates each side's chances by playing a started @game to its end @n_games times, with the fast player in
 * this player's style on both sides. Cards that none of @viewers can see are guessed afresh for each. */
StChances st_player_estimate_chances (StPlayer *self, const StGame *game, StSides viewers, guint n_games,
                                      StRandom *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StPlayer, st_player_free)
