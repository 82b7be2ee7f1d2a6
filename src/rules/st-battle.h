/* Moves, attacks and retreats. Internal to the rules. */
#pragma once

#include "st-steps.h"

/* st-battle.c, st-exchange.c, st-ambush.c, st-advance.c and st-retreat.c */

void st_play_push_attack (StPlay *play, const StUnit *attacker, StHexId target);
void st_play_push_ambush (StPlay *play, const StUnit *defender, StHexId attacker);
void st_play_push_taking_ground (StPlay *play, const StUnit *unit, StHexId hex);
void st_play_push_extra_battle (StPlay *play, StUnit *unit);

/* Tells the attack that is the top step that it has met an Ambush. */
void st_play_note_ambush (StPlay *play);

/* Rolls @attack for @side, and applies its hits and flags. @attacker is NULL for a strike. */
void st_play_roll_attack (StPlay *play, StSide side, StUnit *attacker, const StAttack *attack);

/* Says why @unit cannot step onto @hex, next to it, as when taking ground; and takes that step. */
StRefusal st_check_advance (const StGame *game, const StUnit *unit, StHexId hex);
void st_play_advance (StPlay *play, StUnit *unit, StHexId hex);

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

/* Whether @unit has moved so far that it can make a close assault at most. */
gboolean st_has_charged (const StGame *game, const StUnit *unit);

/* Whether @unit could give up its battle for something else. */
gboolean st_can_act_instead (const StGame *game, const StUnit *unit);

void st_attack_add_dice (StAttack *attack, int dice, const char *reason);

/* Gives the target @cover, if that is more than it has and @attacker does not pierce it. */
void st_attack_raise_cover (StAttack *attack, const StUnit *attacker, int cover, const char *reason);
