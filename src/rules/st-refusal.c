/* Why an action is refused, in words. */
#include <glib/gi18n.h>

#include "st-action.h"

static const char *const reasons[] = {
  [ST_ALLOWED] = N_ ("That is allowed."),
  [ST_REFUSED_GAME_OVER] = N_ ("The battle is over."),
  [ST_REFUSED_NOT_NOW] = N_ ("That cannot be done at this point of the turn."),
  [ST_REFUSED_OFF_BOARD] = N_ ("That is off the board."),
  [ST_REFUSED_NO_UNIT] = N_ ("There is no unit there."),
  [ST_REFUSED_NOT_YOURS] = N_ ("That unit belongs to the other side."),
  [ST_REFUSED_NOT_ENEMY] = N_ ("That unit is not an enemy."),
  [ST_REFUSED_WAGON] = N_ ("A train is named by its locomotive."),
  [ST_REFUSED_OTHER_UNIT] = N_ ("Another unit must finish first."),
  [ST_REFUSED_NOT_IN_HAND] = N_ ("That card is not in the hand."),
  [ST_REFUSED_CARD_UNAVAILABLE] = N_ ("That card is in neither the deck nor the discards."),
  [ST_REFUSED_BAD_VALUE] = N_ ("That value is out of range."),
  [ST_REFUSED_NO_ROOM] = N_ ("No more units can be added to this game."),
  [ST_REFUSED_MID_BATTLE] = N_ ("Finish this attack before changing the board."),

  [ST_REFUSED_LAST_CARD] = N_ ("The commander must keep a card in hand."),
  [ST_REFUSED_GENERAL_BUSY] = N_ ("Nobody who could play that card is still free."),
  [ST_REFUSED_NOT_COMMITTED] = N_ ("That card has not waited under the commissar chip."),
  [ST_REFUSED_UNANNOUNCED] = N_ ("Against the enemy’s radar, that card must be announced a turn ahead."),
  [ST_REFUSED_ANNOUNCED] = N_ ("The card that was announced must be played now."),

  [ST_REFUSED_ASLEEP] = N_ ("That unit takes no orders until it is woken."),
  [ST_REFUSED_NO_HEALING] = N_ ("That unit cannot regain figures."),
  [ST_REFUSED_ALREADY_ORDERED] = N_ ("That unit already has an order."),
  [ST_REFUSED_WRONG_SECTION] = N_ ("That unit is not in a section that the card orders."),
  [ST_REFUSED_WRONG_TYPE] = N_ ("The card does not order that type of unit."),
  [ST_REFUSED_NO_ORDERS_LEFT] = N_ ("The card has no order left for that unit."),
  [ST_REFUSED_EMPTY_FLANK] = N_ ("That section has no unit that the card orders."),
  [ST_REFUSED_IN_CONTACT] = N_ ("This card is only for units that have no enemy next to them."),
  [ST_REFUSED_NOT_IN_CONTACT] = N_ ("This card is only for units that have an enemy next to them."),
  [ST_REFUSED_JUST_ARRIVED] = N_ ("That unit has just arrived, and takes no order this turn."),
  [ST_REFUSED_FULL_STRENGTH] = N_ ("That unit has lost no figures."),
  [ST_REFUSED_NOT_ORDERED] = N_ ("That unit has no order this turn."),

  [ST_REFUSED_ALREADY_MOVED] = N_ ("That unit has already moved."),
  [ST_REFUSED_CARD_FORBIDS_MOVE] = N_ ("Units do not move under this card."),
  [ST_REFUSED_CANNOT_LEAVE] = N_ ("That unit cannot leave its hex."),
  [ST_REFUSED_BROKEN_PATH] = N_ ("A move goes from each hex to a neighboring one."),
  [ST_REFUSED_OCCUPIED] = N_ ("Another unit is on that hex."),
  [ST_REFUSED_IMPASSABLE] = N_ ("That terrain is closed to this unit."),
  [ST_REFUSED_WAY_BLOCKED] = N_ ("The way there is blocked, and the way round is too long."),
  [ST_REFUSED_TOO_STEEP] = N_ ("That slope is too steep for this unit."),
  [ST_REFUSED_STOPPED] = N_ ("Terrain on the way ends the move."),
  [ST_REFUSED_FIRST_STEP_ONLY] = N_ ("That terrain can be entered only as a unit’s first step."),
  [ST_REFUSED_TOO_FAR] = N_ ("That is farther than the unit can move."),
  [ST_REFUSED_SLOWED] = N_ ("Terrain on the way shortens the move."),
  [ST_REFUSED_NOT_AN_EXIT] = N_ ("That hex is not an exit for this unit."),
  [ST_REFUSED_NO_WAY_IN] = N_ ("That hex is entered and left only at its ends."),
  [ST_REFUSED_OFF_TRACK] = N_ ("A train keeps to clear, connected track."),

  [ST_REFUSED_ALREADY_BATTLED] = N_ ("That unit has already battled."),
  [ST_REFUSED_CARD_FORBIDS_BATTLE] = N_ ("Units do not battle under this card."),
  [ST_REFUSED_MOVED_TOO_FAR] = N_ ("That unit has moved too far to battle."),
  [ST_REFUSED_TERRAIN_FORBIDS_BATTLE] = N_ ("The terrain keeps that unit from battling this turn."),
  [ST_REFUSED_OUT_OF_RANGE] = N_ ("That is out of range."),
  [ST_REFUSED_ENEMY_ADJACENT] = N_ ("A unit with an enemy next to it cannot fire at one farther away."),
  [ST_REFUSED_NO_SIGHT] = N_ ("There is no line of sight."),
  [ST_REFUSED_TOO_DARK] = N_ ("It is too dark to see that far."),
  [ST_REFUSED_CLOSE_ONLY] = N_ ("After so long a move, that unit can only make a close assault."),
  [ST_REFUSED_HIDDEN] = N_ ("A camouflaged unit can be attacked only in close assault."),
  [ST_REFUSED_SUNKEN] = N_ ("Only guns can fire into or out of sunken ground from a distance."),
  [ST_REFUSED_ARMORED] = N_ ("A sniper cannot harm armor or ships."),
  [ST_REFUSED_UNARMED] = N_ ("That unit has nothing to battle with."),
  [ST_REFUSED_NO_DICE] = N_ ("No dice are left to roll."),
  [ST_REFUSED_NOTHING_TO_CLEAR] = N_ ("There is nothing here that this unit can remove."),
  [ST_REFUSED_ALREADY_TARGETED] = N_ ("That unit is already a target."),
  [ST_REFUSED_NOT_CONNECTED] = N_ ("Each further target must be next to one already chosen."),
  [ST_REFUSED_NOT_A_TARGET] = N_ ("That hex is not one of the targets."),

  [ST_REFUSED_NOT_REARWARD] = N_ ("Each step of a retreat goes one row toward the unit’s own edge."),
  [ST_REFUSED_RETREAT_LENGTH] =
      N_ ("The retreat must be as long as the flags demand, where the way is open."),
  [ST_REFUSED_BY_RULE] = N_ ("A special rule of this scenario forbids that."),
};

G_STATIC_ASSERT (G_N_ELEMENTS (reasons) == ST_REFUSED_BY_RULE + 1);

const char *
st_refusal_describe (StRefusal refusal)
{
  return _ (reasons[refusal]);
}
