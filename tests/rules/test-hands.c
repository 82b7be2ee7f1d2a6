/* The rules that change hands, cards and the deck. */
#include "st-example.h"
#include "test-rules.h"

static const StWorkedExample hands[] = {
  { "a hand grows to its final size", "cards 2; rule growing-hand side=axis cards=4",
    "wait; hands = 2 2; wait; hands = 2 3; log ~ Axis: the hand grows by one card; wait 2; hands = 2 4; wait "
    "2; hands = 2 4" },
  { "the extra card follows a Recon", "cards 2; first axis; rule growing-hand",
    "turn recon-left; hands = 2 1; keep-first; hands = 2 3" },
  { "Air Power is played as Bombard", "rule air-power-as-bombard; allies artillery G3; axis infantry G5",
    "turn air-power; log ~ Played as Artillery Bombard; battle G3 G5: star*3; battle G3 G5: star*3" },
  { "for one side only, even in a copy", "rule air-power-as-bombard side=axis; first axis; axis artillery G5",
    "turn air-power; ordered = G5; pass; turn counter-attack; asks = allies hex" },
  { "air strikes go with it when it is for both", "rule air-power-as-bombard; rule air-strikes",
    "turn recon-left; asks = allies keep" },
  { "and stay when it is for one", "rule air-power-as-bombard side=allies; rule air-strikes",
    "turn recon-left; do air-strike" },
  { "it needs no warning to a radar",
    "rule air-power-as-bombard; axis infantry G7; radar G7; battle-star G7; allies artillery G3",
    "hold allies air-power; actions ! announce; play air-power; ordered = G3" },
  { "any card can be swapped", "rule card-swap card=barrage played-as=move-out",
    "count barrage = 1; turn barrage; asks = allies order" },
  { "a swap finds the deck's own cards",
    "board breakthrough; rule card-swap card=dig-in played-as=barrage; axis armor G5",
    "turn deep-dig-in; choose G5: star infantry*3; figures G5 = 2" },
  { "a banned card is not dealt", "cards 20; rule card-ban side=both card=probe-center",
    "copies probe-center = 0 0 5; hands = 20 20; log ~ Probe, center may not be held, and is discarded" },
  { "nor drawn", "cards 27; rule card-ban side=both card=probe-center",
    "wait 8; copies probe-center = 0 0 5; hands = 27 27" },
  { "the other side may hold it", "cards 27; rule card-ban card=probe-center",
    "copies probe-center ! 0 0 5; copies probe-center ~ 0 5" },
  { "a card is left out of the deck", "rule card-count", "copies barrage = 0 0 0; piles = 51 0" },
  { "or added to the one that is chosen", "rule card-count copies=3; rule deck deck=breakthrough",
    "piles = 74 0; copies barrage = 0 0 0" },
  { "a Recon is played as Barrage, anywhere", "rule recon-as-barrage; axis infantry G5",
    "turn recon-right; do barrage; choose G5: infantry star*3; figures G5 = 3; asks = axis card; turn "
    "recon-left; do barrage" },
  { "the battle ends with the deck", "cards 29; rule no-reshuffle",
    "states = The battle ends in 2 cards; wait; winner = undecided; wait; log ~ The deck has run out | The "
    "Axis wins" },
  { "Their Finest Hour does not shuffle it", "rule no-reshuffle",
    "turn their-finest-hour: flag*4; piles = 51 1" },
};

void
add_hand_tests (void)
{
  ST_ADD_EXAMPLES ("/rules/hands", hands);
}
