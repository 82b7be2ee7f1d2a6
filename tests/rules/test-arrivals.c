/* The rules that bring units onto the board, and triggers. */
#include "st-example.h"
#include "test-rules.h"

#define LATER "rule later-paradrop units=2 scatter=0 "
#define TRAIN                                                                                                \
  "rule supply-train; railroad/e,w C5 D5 E5 G5 H5; station/e,w F5; allies supply-train D5; wagon C5; "
#define BREAKTHROUGH "first axis; rule armor-breakthrough; "

/* The steps of scatter are east, north-east, north-west, west, south-west, south-east and none. */
static const StWorkedExample drops[] = {
  { "a paradrop comes before the first turn", "first axis; rule paradrop units=1 drops=2 scatter=0",
    "outlook = units 2 0, medals 0 0; asks = allies hex; choose G5; log = Allies aim a paradrop at G5 | "
    "Arrival at G5: infantry; "
    "choose C5; figures G5 = 4; units = 3 1; asks = axis card" },
  { "each unit scatters by itself", "rule paradrop units=2 scatter=2",
    "picks 0 0 1 6 of 7; choose A5; figures C5 = 4; figures a6 = 4" },
  { "one may drift off the board, or off and back", "rule paradrop units=2 scatter=2",
    "picks 3 6 3 0 of 7; choose A5; log ~ drifts off the board and is lost | Arrival at A5: infantry; units "
    "= "
    "2 1" },
  { "a dropped unit is lost for no medal",
    "face beach; axis infantry G7; river C7; rule paradrop units=1 drops=3 scatter=0",
    "choose G7; log ~ falls on the unit at G7; choose C7; log ~ falls at C7, where it cannot stand; choose "
    "G1; units = 1 2; score = 0 0" },
  { "two cannot land on one hex", "rule paradrop units=2 scatter=0", "choose G5; units = 2 1" },
  { "landing sets off no mine and breaks no ice",
    "rule paradrop units=1 drops=2 scatter=0; minefield@axis G5; frozen-river C5",
    "choose G5; log ! minefield; choose C5; units = 3 1" },
  { "a drop can take an objective", "medal allies G5; rule paradrop units=1 scatter=0",
    "choose G5; score = 1 0" },
  { "or a headquarters", "headquarters@axis G5; rule paradrop units=1 scatter=0", "choose G5; hands = 4 3" },
  { "a drop keeps to its zone", "rule paradrop aim=G5,C5 must-aim=true",
    "choices = C5 G5; try choose H5 ~ special rule" },
  { "dropped units take orders at once", "rule paradrop units=1 scatter=0 unit=special-forces",
    "choose G5; unit G5 = special-forces; ready G5" },
  { "or may have to wait", "first axis; rule paradrop units=1 scatter=0 wait=true",
    "choose G5; wait; turn probe-center; asks = axis card; wait; turn probe-center; choices = G5" },
  { "a side may be wholly in the air", "alone; axis infantry A9; rule paradrop units=1 scatter=0",
    "winner = undecided; choose G5; asks = allies card" },
  { "a later drop costs orders that cover its aim", LATER "; allies infantry B3",
    "states = Allies: 2 units still to arrive; turn probe-left; do drop; try choose G5 ~ not in a section; "
    "choose B5; ordered = B5; "
    "order B3; asks = allies move; states = Allies: 1 unit still to arrive; pass; wait; turn probe-center; "
    "do drop; choose G5; states =; asks = allies move" },
  { "it waits for full day", LATER "; rule night; allies infantry B3",
    "start: star*4; turn probe-left; actions ! drop; pass; wait: star flag*3; turn probe-left; actions ~ do "
    "drop" },
  { "it may come free, once, in the turn that day breaks", LATER "costs-orders=false; rule night",
    "start: star*4; asks = allies card; wait 2: star flag*3; asks = allies hex; choose G5; units = 2 1; wait "
    "2; asks = allies card" },
};

static const StWorkedExample reinforcements[] = {
  { "one unit lands on each airfield", "rule airfield-reinforcements; airfield B5 C5 K5",
    "turn direct-from-hq; do land; choose B5; do land; choices = K5; choose K5; actions = order M1 | done" },
  { "an enemy anywhere on it keeps it closed",
    "rule airfield-reinforcements; airfield B5 C5 D5; axis infantry D5",
    "turn direct-from-hq; actions ! land" },
  { "an airfield may serve one side", "rule airfield-reinforcements side=axis; airfield B5",
    "turn direct-from-hq; actions ! land; pass; turn counter-attack; do land; choose B5; units = 1 2" },
  { "medals bring units to the edge in the next turn",
    "rule medal-reinforcements; river A1 B1 C1 D1 E1 F1 G1 H1 I1",
    "states = Allies: 2 units still to arrive; add-medals allies 4; log ! reinforcements; add-medals allies "
    "1; "
    "log ~ reinforcements are on their way; add-medals allies -1; wait 2; choices = J1 K1 L1; choose J1; "
    "choose K1; ready J1; states =" },
  { "or free units that were there from the start",
    "rule medal-reinforcements then=wake hexes=G3 score=1; allies armor G3",
    "turn direct-from-hq; try order G3 ~ until it is woken; add-medals allies 1; order G3" },
  { "a train unloads at a station, once", TRAIN,
    "states = Allies: 2 units still to arrive; outlook = units 2 0, medals 0 0; ready D5; move D5 E5 F5; log "
    "~ The train at F5 unloads; "
    "choices = d6 e6 f6 D5 G5 d4 e4 f4; choose f6; choose d4; asks = axis card; states =; wait; ready F5; "
    "move F5 G5; asks = axis card" },
  { "its wagon may be what stands there", TRAIN, "ready D5; move D5 E5 F5 G5; asks = allies hex" },
  { "it does not unload in passing", TRAIN,
    "ready D5; move D5 E5; wait; ready E5; move E5 F5 G5 H5; asks = axis card" },
  { "units that find no room are lost", TRAIN "river d6 e6 f6 d4 e4 f4; allies infantry G5",
    "ready D5; move D5 E5 F5; choose D5; asks = axis card; states =" },
  { "a part that is destroyed delivers nothing", TRAIN "first axis",
    "turn barrage; choose D5: grenade*3 star; states = Allies: 1 unit still to arrive; ready D5; move D5 E5 "
    "F5; choose f6; asks = axis card; units = 3 1" },
  { "nor does a train that is", TRAIN "first axis", "turn barrage; choose D5: grenade*4; states =" },
  { "armor breaks through on the enemy's edge", BREAKTHROUGH "bunker B1; allies infantry c2",
    "outlook = units 0 2, medals 0 0; turn probe-right; do break-through; choices = A1 C1 D1; choose C1; "
    "log ~ Axis forces break through at the enemy’s edge | Arrival at C1: armor; states = Axis: 1 unit still "
    "to "
    "arrive; order A9; "
    "try move C1 D1 ~ already moved; battle C1 c2: grenade*3" },
  { "it takes ground, and does not overrun", BREAKTHROUGH "allies infantry g2(1) G3",
    "turn probe-center; do break-through; choose G1; battle G1 g2: grenade*3; take-ground G1 g2; asks = "
    "allies card" },
  { "terrain acts on it", BREAKTHROUGH "allies infantry g2; woods G1; wire C1; minefield@allies C1",
    "turn recon-in-force; do break-through; choose G1; dice G1 g2 ~ terrain keeps; do break-through; picks 3 "
    "of 9; choose C1: armor; figures C1 = 2; pieces C1 = minefield" },
  { "the units come over several turns, and no more", BREAKTHROUGH,
    "turn probe-center; do break-through; choose F1; pass; wait; turn assault-center; do break-through; "
    "choose G1; asks = axis move" },
  { "only with a section card", BREAKTHROUGH, "turn direct-from-hq; actions ! break-through" },
  { "they may be barred from exits", "first axis; rule armor-breakthrough may-exit=false; exit axis G1",
    "turn recon-center; do break-through; choose G1; keep-first; wait; ready G1; try exit G1 ~ not an exit" },
};

static const StWorkedExample conditions[] = {
  { "two tanks arrive on turn 4, and the Axis holds until turn 10",
    "rule trigger hexes=F1,G1,H1; rule turn-limit",
    "states = Allies: 2 units arrive in turn 4 | The battle ends after turn 10; outlook = units 2 0, medals "
    "0 0; wait 5; units = 1 1; wait; "
    "log ~ Turn 4: Allies | Allies: reinforcements are on their way; choices = F1 G1 H1; choose F1; choose "
    "H1; unit H1 = armor; "
    "ready F1; pass; wait 12; winner = undecided; wait; winner = axis" },
  { "the turn is that of the side that is watched", "rule trigger side=axis turn=1 units=1",
    "states = Allies: 1 unit arrives in turn 2; wait; asks = axis card; wait; asks = allies hex" },
  { "a roll is made each turn until it succeeds",
    "rule trigger when=roll turn=2 dice=3 symbol=flag then=medal",
    "wait; wait: star*3; log ~ Allies roll for an event: star, star, star; score = 0 0; wait 2: star flag*2; "
    "score = 1 0; wait 2; score = 1 0" },
  { "a medal count is met at once",
    "rule trigger when=medals side=axis score=1 then=hand cards=6; first axis; axis artillery G5; allies "
    "infantry G3(1)",
    "ready G5 A9; battle G5 G3: grenade*3; hands = 6 4" },
  { "a hex is taken, even in passing, and only once",
    "rule trigger when=hex watch=H3,A1 then=medal; allies armor G3",
    "ready G3; move G3 H3 I3; score = 1 0; wait; ready I3; move I3 H3; score = 1 0" },
  { "the other side does not take it", "rule trigger when=hex watch=H7 then=medal; first axis; axis armor G7",
    "ready G7; move G7 H7; score = 0 0" },
  { "one trigger's medal sets off another",
    "rule trigger when=medals score=1 then=remind text=Dawn; rule trigger when=hex watch=H3 then=medal; "
    "allies armor G3",
    "ready G3 M1; move G3 H3; log ~ Reminder: Dawn" },
};

static const StWorkedExample effects[] = {
  { "units with no room try again", "rule trigger turn=1 hexes=G1",
    "choose G1; states = Allies: 1 unit still to arrive; ready G1; move G1 H1; wait; choose G1; units = 3 1; "
    "states =" },
  { "with no hexes they come on their own edge",
    "rule trigger turn=1 for=axis unit=artillery; river B9 C9 D9 E9 F9 G9 H9 I9 J9 K9",
    "wait; choices = L9 M9" },
  { "a side that awaits units has not lost", "alone; axis infantry A9; rule trigger turn=2",
    "wait; winner = undecided; wait; asks = allies hex" },
  { "one that would have to earn them has", "alone; axis infantry A9; rule trigger when=medals",
    "winner = axis" },
  { "units wake where they stand", "rule trigger turn=2 then=wake hexes=G3; allies infantry G3 H3",
    "states = Allies: some units cannot yet be ordered; turn assault-center; ordered = H3; pass; wait; log ~ "
    "the waiting units can now be ordered; "
    "states =; turn assault-center; ordered = G3 H3" },
  { "a unit that was driven off its hex still sleeps",
    "first axis; rule trigger then=wake hexes=G3; allies infantry G3",
    "turn barrage; choose G3: flag star*3; retreat G3 g2; turn direct-from-hq; choices = M1" },
  { "a hand grows", "rule trigger turn=2 then=hand cards=6",
    "wait 2; log ~ Allies: the size of the hand is now 6; hands = 6 4; wait 2; hands = 6 4" },
  { "a hand shrinks", "rule trigger turn=1 then=hand for=axis cards=2", "hands = 4 2; wait 2; hands = 4 2" },
  { "a rule is off until it starts, and then acts in that turn",
    "rule night; rule trigger turn=2 then=start-rule rule=night; allies artillery G3; axis infantry G5",
    "dice G3 G5 = 3; states =; wait 2: flag*4; log ~ A rule starts: Night; dice G3 G5 ~ too dark" },
  { "a rule ends, and does not act in that turn",
    "rule night; rule trigger turn=2 then=end-rule rule=night; allies artillery G3; axis infantry G5",
    "start: flag*4; wait 2; log ~ A rule ends: Night; dice G3 G5 = 3; states =" },
  { "a paradrop that is started comes then",
    "rule paradrop units=1 scatter=0; rule trigger turn=2 then=start-rule rule=paradrop",
    "asks = allies card; wait 2; choose G5; ready G5" },
  { "exits on the map can open late",
    "rule trigger turn=2 then=start-rule rule=exits; exit allies G9; allies infantry G9",
    "ready G9; try exit G9 ~ not an exit; pass; wait; ready G9; exit G9" },
  { "a rule that the scenario lacks does not start", "rule trigger turn=1 then=start-rule rule=fog",
    "log ! A rule starts" },
  { "a medal can win the battle", "rule trigger turn=2 then=medal for=axis medals=6",
    "outlook = units 0 0, medals 0 6; wait 2; log ~ Axis forces have met a condition of the scenario | Axis "
    "forces gain 6 "
    "medals | The Axis wins" },
  { "a reminder is shown as it was written", "rule trigger turn=2 then=remind text=Tide+{side}+100%s",
    "wait 2; log ~ Reminder: Tide {side} 100%s; wait 2; log ! Reminder" },
};

void
add_arrival_tests (void)
{
  ST_ADD_EXAMPLES ("/rules/drops", drops);
  ST_ADD_EXAMPLES ("/rules/reinforcements", reinforcements);
  ST_ADD_EXAMPLES ("/rules/triggers/when", conditions);
  ST_ADD_EXAMPLES ("/rules/triggers/then", effects);
}
