/* Breakthrough and Overlord. On the Overlord board the sections are 1 to 6 from the left of the map: A to D,
 * E to I, J to M, N to Q, R to V and W to Z. */
#include "st-example.h"
#include "test-rules.h"

#define DEEP "board breakthrough; "
#define WIDE "board overlord; cards 8; "
#define LINE WIDE "allies infantry B3 C3 D3 F3 G3 H3 K3 L3 O3 P3; "

static const StWorkedExample breakthrough[] = {
  { "C22 a Probe puts two more on the move",
    DEEP "alone; allies infantry B3 C3 G3 K3; allies armor D1; axis infantry G5 B5",
    "turn deep-probe-left; choices = B3 C3 D1; order B3; order D1; choices = C3 G3 K3; order G3; order C3; "
    "asks = allies move; "
    "reach B3 b4 = battle in 1; reach G3 g4 = move in 1; move G3 g4; done; try battle g4 G5 ~ do not battle; "
    "choices = B3" },
  { "its deck is the usual one", DEEP, "piles = 72 0" },
  { "a scenario may name the standard deck", DEEP "rule deck", "piles = 52 0" },
  { "a Recon has two on the move, and draws two", DEEP "allies infantry B3 G3 H3",
    "turn deep-recon-left; order B3; order G3; order H3; done; asks = allies keep" },
  { "an Attack has one, even with its section empty", DEEP "allies infantry G3 H3",
    "turn deep-attack-left; order G3; asks = allies move" },
  { "an Assault has none", DEEP "allies infantry B3 G3",
    "turn assault-left; ordered = B3; asks = allies move" },
  { "a unit on the move takes objectives and exits",
    DEEP "allies infantry G3 G17; medal allies H3; exit allies G17",
    "turn deep-probe-left; order G3; order G17; move G3 H3; exit G17; score = 2 0" },
  { "it clears neither wire nor mines", DEEP "allies engineers G3 G5; wire H3; minefield@axis H5",
    "turn deep-probe-left; order G3; order G5; move G3 H3; picks 3 of 9; move G5 H5: star; asks = axis "
    "card" },
  { "Counter-Attack copies those orders", DEEP "first axis; allies infantry B3 G3",
    "turn deep-probe-right; pass; turn counter-attack; choices = B3; order B3; choices = G3 M1" },
  { "Air Power rolls two dice for the Axis too", DEEP "first axis; allies infantry G3",
    "turn deep-air-power; choose G3: star*2; figures G3 = 2" },
  { "C16 the stars of Barrage hit", DEEP "axis infantry G5; sandbags G5",
    "turn deep-barrage; choose G5: infantry star armor flag; figures G5 = 2" },
  { "Dig-In is for artillery too", DEEP "alone; allies artillery G3; allies armor H3; axis infantry A9",
    "turn deep-dig-in; choices = G3; order G3; pieces G3 = sandbags" },
  { "its fall-back needs neither type", DEEP "alone; allies armor H3; axis infantry A9",
    "turn deep-dig-in; order H3; asks = allies move" },
  { "Medics shares four dice, and orders all that it heals",
    DEEP "cards 2; allies infantry B3; allies armor C3; allies artillery D3",
    "set-figures B3 1; set-figures C3 1; set-figures D3 1; turn deep-medics-and-mechanics: infantry armor "
    "star grenade; "
    "choose B3; choose D3; choices = C3; choose C3; ordered = B3 C3 D3; figures B3 = 2; figures D3 = 2; asks "
    "= allies move" },
  { "one unit may take several, and the rest no order", DEEP "allies infantry B3 C3; allies armor D3",
    "set-figures B3 1; set-figures C3 1; set-figures D3 1; turn deep-medics-and-mechanics: infantry*2 "
    "flag*2; choices = B3 C3; "
    "choose B3; choose B3; figures B3 = 3; ordered = B3" },
  { "two Ambushes meet two attacks", DEEP "allies infantry G3 H3; axis infantry g4",
    "hold axis ambush ambush; ready G3 H3; declare-battle G3 g4; ambush: star*3 / star*3; hands = 3 3; "
    "declare-battle H3 g4; "
    "ambush: star*3 / star*3; hands = 4 4" },
};

static const StWorkedExample giving[] = {
  { "C23 three cards leave seven", LINE,
    "give probe-left 1; give probe-center 3; give probe-right 5; pass; hands = 7 8" },
  { "C23 with a Recon they leave eight", LINE,
    "give recon-left 1; give probe-center 3; give probe-right 5; pass; hands = 8 8" },
  { "C23 one leaves eight", LINE, "give probe-left 1; pass; hands = 8 8" },
  { "C24 a general takes a card for each section", LINE,
    "give probe-left 1; turn attack-left; actions = sections 2; sections 2; done; done; choices = B3 C3 D3; "
    "order B3; order C3; choices = F3 G3 H3" },
  { "C24 but no tactic card besides", LINE,
    "give probe-left 1; turn armor-assault; actions = sections 3 4 | sections 5 6" },
  { "C24 nor a card after one", LINE,
    "give armor-assault 1 2; hold allies probe-left; try play probe-left ~ still free" },
  { "several Recons still draw three", LINE,
    "give probe-left 1; give probe-center 3; give probe-right 5; pass; give probe-left 6; pass; give "
    "recon-left 1; give recon-left 2; give recon-center 3; pass; hands = 7 8" },
  { "a short hand draws two for one", LINE,
    "give probe-left 1; give probe-center 3; give probe-right 5; pass; give probe-left 6; pass; give "
    "probe-left 1; pass; hands = 8 8" },
  { "three is the most", LINE,
    "give probe-left 1; give probe-left 2; give probe-center 3; asks = allies option" },
  { "the commander keeps a card", "board overlord; cards 2", "give probe-left 1; asks = allies option" },
  { "a section card goes to its own general", WIDE,
    "turn probe-left; buttons = Left general, outer section | Left general, inner section; try sections 3 ~ "
    "still free" },
  { "as the top player sees it", WIDE "first axis",
    "turn probe-left; actions = sections 5 | sections 6; sections 6; log = Left general, outer section: "
    "Probe, left" },
  { "a section takes one card", LINE,
    "give probe-left 1; give probe-left 2; hold allies attack-left probe-right; try play attack-left ~ still "
    "free" },
  { "an Assault orders one section", LINE, "give assault-left 2; done; done; ordered = F3 G3 H3" },
  { "Recon in Force orders one in each of any general's", LINE,
    "count recon-in-force = 2; give recon-in-force 3 4; done; done; order K3; choices = O3 P3" },
  { "General Advance two", LINE,
    "count general-advance = 4; count probe-left = 2; give general-advance 1 2; done; done; order B3; order "
    "C3; choices = F3 G3 H3" },
  { "Pincer Move takes one section of a flank", LINE,
    "turn pincer-move; actions = sections 1 | sections 2 | sections 5 | sections 6; sections 2; done; done; "
    "order F3; order G3; asks = allies move" },
  { "a tactic card is for the general's own units", LINE,
    "give move-out 3 4; done; done; choices = K3 L3 O3 P3" },
  { "so is its fall-back", LINE "allies armor B1",
    "give armor-assault 3 4; done; done; choices = K3 L3 O3 P3; order K3; asks = allies move" },
  { "Firefight keeps its die", LINE "axis infantry K5",
    "give firefight 3 4; done; done; order K3; dice K3 K5 = 3" },
  { "Infantry Assault is for one section, and takes up both", LINE,
    "give infantry-assault 1; hold allies probe-left; try play probe-left ~ still free; done; done; ordered "
    "= B3 C3 D3" },
  { "Medics rolls four dice for one of his units", LINE,
    "set-figures B3 1; set-figures K3 1; give medics-and-mechanics 3 4; done; done; choices = K3; choose K3: "
    "star flag*3; ordered = K3" },
  { "a unit between two generals is ordered by one", WIDE "allies infantry i4 K3",
    "give probe-left 2; give probe-center 3; done; done; order i4; choices = K3" },
  { "all order, then move, and each has its own card's bonus", WIDE "allies armor I3 K3; axis infantry J3",
    "give armor-assault 1 2; give probe-center 3; done; done; order I3; order K3; choices = I3 K3; battle K3 "
    "J3: star*3; battle I3 J3: star*4" },
};

static const StWorkedExample commander[] = {
  { "his card is resolved before any general acts", LINE "axis infantry T5",
    "give probe-left 1; turn barrage; buttons = Commander; sections 1 2 3 4 5 6; done; choose T5: grenade "
    "star*3; asks = allies option; done; choices = B3 C3 D3" },
  { "he plays one at most", LINE,
    "give barrage; hold allies air-power probe-left; try play air-power ~ still free" },
  { "Their Finest Hour takes the whole turn", LINE "axis infantry K5",
    "give their-finest-hour: infantry flag*3 / star flag*3 / armor flag*3; log ~ Left general rolls for "
    "orders: infantry, flag, flag, flag | Center general rolls; "
    "order B3; choices = K3 L3 O3 P3; order K3; dice K3 K5 = 3; pass; piles = 44 0" },
  { "it follows no other card", LINE,
    "give probe-left 1; hold allies their-finest-hour probe-right; try play their-finest-hour ~ still free" },
  { "an Ambush is replaced at once", WIDE "allies infantry B3 C3; axis infantry b4",
    "give probe-left 1; done; done; order B3; order C3; declare-battle B3 b4; ambush: star*3 / star*3; asks "
    "= allies battle; hands = 7 8" },
  { "a general's Counter-Attack answers the sections opposite", LINE "first axis",
    "give probe-right 1; give attack-right 2; pass; turn counter-attack; actions = sections 1 | sections 2 | "
    "sections 1 2 3 4 5 6; sections 2; "
    "hold allies probe-left probe-right; try play probe-left ~ still free; done; done; log ~ Played as "
    "Attack, left; choices = F3 G3 H3" },
  { "it copies a tactic card for both", LINE "first axis",
    "give move-out 3 4; pass; give counter-attack 3 4; done; done; choices = K3 L3 O3 P3" },
  { "the commander's copies the commander's", LINE "first axis",
    "give probe-right 1; give barrage; pass; give counter-attack; done; log ~ Played as Barrage; choices = "
    "A9" },
  { "Their Finest Hour too", LINE "first axis",
    "give their-finest-hour: flag*4 / flag*4 / flag*4; give counter-attack: flag*4 / flag*4 / flag*4; asks = "
    "axis card" },
  { "a general calls an air strike in his section", LINE "rule air-strikes; axis infantry G5",
    "give recon-left 2; done; done; do air-strike; choices = G5" },
};

#define ROLL "give probe-left 1; done; sections 3 4"

static const StWorkedExample initiative[] = {
  { "each general with no card may roll once", LINE,
    "give probe-left 1; done; buttons = Center general | Right general | No More Rolls; sections 3 4: armor; "
    "log = Center general rolls for initiative: armor; "
    "buttons = Right general | No More Rolls; done; choices = B3 C3 D3" },
  { "a symbol orders one of his units of that type", LINE "allies armor N3",
    ROLL ": armor; choices = N3; order N3; done; done; asks = allies move" },
  { "a star orders any", LINE "allies artillery N3",
    ROLL ": star; choices = K3 L3 N3 O3 P3; order N3; asks = allies option" },
  { "a flag drives one back, whatever its cover", LINE "sandbags K3",
    ROLL ": flag; choices = K3 L3 O3 P3; choose K3; choices = j2 k2" },
  { "a blocked retreat costs a figure", WIDE "allies infantry K1", ROLL ": flag; choose K1; figures K1 = 3" },
  { "a grenade costs one, and perhaps a medal", WIDE "allies armor K3(1)",
    ROLL ": grenade; choose K3; score = 0 1" },
  { "a roll cannot be copied", WIDE "allies infantry K3; axis infantry K7",
    ROLL ": infantry; order K3; pass; turn counter-attack; actions = sections 1 | sections 1 2 3 4 5 6" },
};

void
add_large_board_tests (void)
{
  ST_ADD_EXAMPLES ("/rules/breakthrough", breakthrough);
  ST_ADD_EXAMPLES ("/rules/overlord/giving", giving);
  ST_ADD_EXAMPLES ("/rules/overlord/commander", commander);
  ST_ADD_EXAMPLES ("/rules/overlord/initiative", initiative);
}
