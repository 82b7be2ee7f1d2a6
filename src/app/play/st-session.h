/* The game that the Play view shows. It has no widgets, and answers for the players wherever there is nothing
 * to choose. A step is one thing that a player did, with all that followed by itself.
 *
 * Signal: "changed". All but the first six functions need a game.
 */
#pragma once

#include <glib-object.h>

#include "st-history.h"
#include "st-match.h"
#include "st-seats.h"

#define ST_TYPE_SESSION (st_session_get_type ())

G_DECLARE_FINAL_TYPE (StSession, st_session, ST, SESSION, GObject)

StSession *st_session_new (const StCatalogue *catalogue, StSeats seats);

/* @first is the result of the first battle if this is the second of a match, and otherwise NULL. */
void st_session_start (StSession *self, const StScenario *scenario, const StBattleResult *first);

/* Shows @game at its last step or, to @review it, at its first. If it fails, nothing has changed. */
gboolean st_session_resume (StSession *self, const StKeptGame *game, gboolean review, GError **error);

void st_session_set_open_hands (StSession *self, gboolean open_hands);
void st_session_set_people (StSession *self, StSides people);

/* NULL before the first game. */
const StGame *st_session_get_game (StSession *self);

/* How many games it has started or resumed, which tells one from the next. */
guint st_session_count_games (StSession *self);

/* The scenario that is being played, as from st_scenario_copy_battle(). */
const StScenario *st_session_get_battle (StSession *self);
const StBattleResult *st_session_get_first_battle (StSession *self);
const StSeats *st_session_get_seats (StSession *self);

/* Returns the game up to the present step, sharing its setup with the games of @scenario. */
StKeptGame *st_session_dup_game (StSession *self, const StScenario *scenario);

/* Every StEvent so far. Those from st_session_get_first_news() on have only just happened. */
const GArray *st_session_get_events (StSession *self);
guint st_session_get_first_news (StSession *self);

/* The place among them where the present turn begins. */
guint st_session_get_turn_start (StSession *self);

/* Deciding */

/* The StActions that the person at the screen is offered. None gives away a hidden hand. */
const GArray *st_session_get_actions (StSession *self);

/* Whether the decision waits for its side to look at a hidden hand. */
gboolean st_session_is_curtained (StSession *self);

/* The side whose hand belongs on the screen, face up or down. */
StSide st_session_get_hand_side (StSession *self);
void st_session_show_hand (StSession *self);

/* Applies @action as a new step, or as the rest of the last one. */
StRefusal st_session_act (StSession *self, const StAction *action);
StRefusal st_session_follow_up (StSession *self, const StAction *action);

/* While orders are being given, one of them can be taken back without the others. */
gboolean st_session_can_withdraw_order (StSession *self, StHexId hex);
void st_session_withdraw_order (StSession *self, StHexId hex);

/* Going back and forth */

guint st_session_get_step (StSession *self);
guint st_session_get_last_step (StSession *self);
void st_session_go_to (StSession *self, guint step);

/* Goes to the nearest step at which a person decides, over those of the computer. */
void st_session_go_to_person (StSession *self, gboolean forward);

/* Goes to the nearest start of a turn, or else to the first or the last step. */
void st_session_go_to_turn (StSession *self, gboolean forward);

/* The action that was taken back from here, or NULL. */
const StAction *st_session_get_next_action (StSession *self);
