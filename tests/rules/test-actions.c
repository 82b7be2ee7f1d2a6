/* The rules that give a player something more to do, and those of individuals. */
#include "st-example.h"
#include "test-rules.h"

#define HIDDEN "axis infantry G5; camouflage G5; "
#define BOAT "allies infantry G3; boat G3; river f4 g4 h4 i4; "
#define AFLOAT "allies infantry g4; boat g4; river f4 g4 h4 i4; "
#define SUPPLY "rule resupply; allies supply-truck G3; allies infantry H3 A3; allies armor F3; "
#define BRIDGES "first axis; river C5 G5 H5; bridge C5 G5; "
#define LEADER "rule heroic-leader; allies infantry G3(1); battle-star G3; axis infantry g4; "

static const StWorkedExample concealment[] = {
  { "smoke is laid in a chain, and blocks only through",
    "rule smoke-screen; allies infantry G3; axis infantry I3 G5",
    "choose H3; try choose J3 ~ next to one; try choose H3 ~ already; choose g4; choose G5; asks = allies "
    "card; "
    "dice G3 I3 ~ smoke at H3; dice G3 G5 = 2; dice G5 G3 = 2; reach G3 H3 = battle in 1" },
  { "it lifts after its side's second turn", "rule smoke-screen side=axis",
    "wait; choose H3; done; states = Axis: the smoke lifts after their next turn; wait 2; pieces H3 = smoke; "
    "states = Axis: the smoke lifts after this turn; wait; log ~ Smoke removed from H3; states =; wait; asks "
    "= axis card" },
  { "a camouflaged unit is attacked only in close assault", HIDDEN "allies artillery G3; allies infantry F5",
    "dice G3 G5 ~ camouflaged; ready F5; battle F5 G5: grenade star*2; unit G5 = infantry camouflage" },
  { "never by a strike", HIDDEN "rule air-strikes",
    "turn barrage; choices = A9; done; wait; turn air-power; try choose G5 ~ camouflaged" },
  { "an order does not reveal it, and a move does", HIDDEN "first axis",
    "ready G5; pass; unit G5 ~ camouflage; wait; ready G5; move G5 H5; log ~ Infantry H5 loses its "
    "camouflage; unit H5 = infantry; pieces G5 =" },
  { "so does a battle", HIDDEN "first axis; allies infantry G3",
    "ready G5; battle G5 G3: star*2; dice G3 G5 = 2" },
  { "and a retreat", HIDDEN "allies infantry g4",
    "ready g4; battle g4 G5: flag star*2; retreat G5 g6; unit g6 = infantry" },
  { "the rule can name the units", "rule camouflage hexes=G5; axis infantry G5; allies artillery G3",
    "dice G3 G5 ~ camouflaged" },
};

static const StWorkedExample boats[] = {
  { "a boat stops as it is launched", BOAT "allies infantry I3",
    "reach G3 g4 = battle in 1; reach I3 i4 ~ closed; ready G3; try move G3 g4 G5 ~ ends the move; move G3 "
    "g4; unit g4 = infantry boat" },
  { "it moves along the river", AFLOAT, "reach g4 i4 = move in 2" },
  { "it rolls one die fewer afloat", BOAT "axis infantry G5",
    "dice G3 G5 = 2; ready G3; move G3 g4; battle g4 G5: star*2; log ~ Infantry g4 rolls 1 die fewer from "
    "its boat" },
  { "each flag costs a figure", AFLOAT "first axis; axis infantry G5",
    "ready G5; battle G5 g4: flag*2 star; figures g4 = 2; log ~ is in a boat, where each flag costs a "
    "figure" },
  { "it is gone on stepping ashore", AFLOAT,
    "ready g4; try move g4 H5 h4 ~ closed; move g4 H5; log ~ Infantry H5 leaves its boat; unit H5 = "
    "infantry; reach H5 g4 ~ closed" },
  { "it does not climb onto a bridge, but lands at a ford", AFLOAT "bridge h4; ford f4",
    "ready g4; try move g4 h4 ~ closed; move g4 f4" },
  { "on a bridge it is infantry, and keeps the boat", BOAT "bridge g4; axis infantry G5",
    "ready G3; move G3 g4; dice g4 G5 = 3; unit g4 = infantry boat; pass; reach g4 h4 = battle in 1" },
  { "it does not retreat into the river",
    "first axis; rule boats hexes=G5; allies infantry G5; river f4 g4; axis artillery G7",
    "reach G5 g4 = battle in 1; ready G7; battle G7 G5: flag star*2; figures G5 = 3" },
};

static const StWorkedExample recovery[] = {
  { "a hospital rolls six dice, in place of moving and battling",
    "allies infantry G3; hospital G3; axis infantry G5",
    "set-figures G3 1; ready G3; do recover G3: infantry star grenade armor flag*2; figures G3 = 3; "
    "log ~ Infantry G3 rests to recover: infantry, star, grenade, armor, flag, flag | Infantry G3 regains 2 "
    "figures; asks = axis card" },
  { "either side uses it, up to its starting strength", "first axis; axis infantry G7(3); hospital G7",
    "set-figures G7 1; ready G7; do recover G7: star*6; figures G7 = 3" },
  { "not next to an enemy, at full strength or as armor",
    "allies infantry G3 C3; allies armor K3; hospital G3 C3 K3; axis infantry g4",
    "set-figures G3 1; set-figures K3 1; ready G3 C3 K3; actions ! recover" },
  { "not after moving in", "allies infantry F3; hospital G3",
    "set-figures F3 1; ready F3 M1; move F3 G3; actions ! recover" },
  { "and no second move follows", "allies infantry G3; hospital G3",
    "set-figures G3 1; turn behind-enemy-lines; order G3; do recover G3: flag*6; asks = axis card" },
  { "any hex can be a hospital", "rule hospital-recovery hexes=G3; allies infantry G3",
    "set-figures G3 1; ready G3; do recover G3: flag*6" },
  { "a marked oasis rolls a die for each card",
    "cards 5; allies infantry G3 C3; oasis recovery=hand G3; oasis C3",
    "set-figures G3 1; set-figures C3 1; ready G3 C3; actions ! recover C3; do recover G3: star flag*4; "
    "figures G3 = 2" },
  { "with none marked, the rule is for every oasis", "rule oasis-recovery; allies infantry G3 C3; oasis G3",
    "set-figures G3 1; set-figures C3 1; ready G3 C3; actions ! recover C3; do recover G3: star*4" },
  { "a truck gives its figures to its neighbors", SUPPLY,
    "set-figures H3 3; set-figures F3 1; set-figures A3 1; ready G3; instead resupply G3; choices = F3 H3; "
    "choose H3; "
    "log = Supply truck G3 gives up a figure as supplies | Infantry H3 regains 1 figure; choices = F3; done; "
    "figures G3 = 2; asks = axis card" },
  { "even its last, for no medal", SUPPLY,
    "set-figures H3 1; ready G3; instead resupply G3; choose H3; choose H3; choose H3; log ~ its last "
    "figure; figures H3 = 4; figures G3 = 0; score = 0 0" },
  { "it may move first", SUPPLY,
    "set-figures A3 1; relocate G3 D3; ready D3; move D3 C3 B3; instead resupply B3; choices = A3" },
  { "but not dig in", SUPPLY, "set-figures H3 1; turn dig-in; order G3; done; asks = axis card" },
  { "a half-track does so instead of battling",
    "rule resupply; allies half-track G3 G1; allies infantry g2; axis infantry G5 I1",
    "set-figures g2 1; ready G3 G1; battle G3 G5: star*2; actions ! resupply G3; instead resupply G1; choose "
    "g2; done; asks = axis card" },
  { "only under the rule", "allies supply-truck G3; allies infantry H3",
    "set-figures H3 1; ready G3; done; asks = axis card" },
};

static const StWorkedExample headquarters[] = {
  { "capture costs a card until it is retaken", "headquarters@axis G5; allies infantry g4; axis infantry g6",
    "ready g4; move g4 G5 F5; log ~ Allies capture the headquarters at G5 | Axis forces discard; states = "
    "Headquarters captured: G5; hands = 4 3; "
    "wait; hands = 4 3; ready F5; move F5 G5 g4; hands = 4 3; ready g6 A9; move g6 G5; log ~ Axis forces "
    "retake "
    "their headquarters at G5 | Axis forces draw; states =; "
    "pass; hands = 4 4; relocate G5 G9; ready g4; move g4 G5; hands = 4 3" },
  { "its owner gains nothing by entering", "headquarters@allies G5; allies infantry g4",
    "ready g4; move g4 G5; hands = 4 4" },
  { "a hand keeps its last card", "cards 1; headquarters@axis G5; allies infantry g4; axis infantry g6",
    "ready g4; move g4 G5 g4; hands = 1 1; ready g6; move g6 G5; pass; hands = 1 1" },
  { "one with no owner needs the rule", "headquarters G7; allies infantry g6",
    "ready g6; move g6 G7; hands = 4 4" },
  { "it then belongs to the nearer edge",
    "rule headquarters-capture; headquarters G7 G3; allies infantry g6 g4",
    "ready g6 g4; move g4 G3; hands = 3 4; move g6 G7; hands = 4 3" },
  { "on the middle row, to the top", "rule headquarters-capture; headquarters G5; allies infantry g4",
    "ready g4; move g4 G5; hands = 4 3" },
  { "or to the unit that starts on it",
    "rule headquarters-capture hexes=G3; axis infantry G3(1); allies infantry g2",
    "ready g2; battle g2 G3: grenade*3; take-ground g2 G3; hands = 4 3" },
  { "any tile can be one", "town@axis more-tags=headquarters G5; allies infantry g4",
    "ready g4; move g4 G5; hands = 4 3" },
};

static const StWorkedExample bridges[] = {
  { "a star on two dice blows one in the card's section",
    BRIDGES "rule blow-bridges; axis infantry G7; allies armor g4; ford H5",
    "turn probe-center; buttons = Blow a Bridge | Give Orders; do blow-bridge; choices = G5; choose G5: flag "
    "star; "
    "log ~ Axis forces try to blow the bridge at G5: flag, star | The bridge at G5 is blown; pieces G5 = "
    "river "
    "broken-bridge; "
    "asks = allies card; hands = 4 4; reach g4 G5 ~ closed; score = 0 0" },
  { "a failed roll still spends the card", BRIDGES "rule blow-bridges; axis infantry G7",
    "turn probe-center; do blow-bridge; choose G5: grenade*2; pieces G5 = river bridge; asks = allies card" },
  { "a Recon still draws two, and the card can be copied", BRIDGES "rule blow-bridges; allies infantry G3",
    "turn recon-center; do blow-bridge; choose G5: flag*2; keep-first; turn counter-attack; choices = G3" },
  { "the certain way costs the card for good", BRIDGES "rule blow-bridges method=card",
    "turn recon-center; do blow-bridge; choose G5; log ~ Axis forces give up a card for good; pieces G5 ~ "
    "broken; "
    "hands = 4 3; wait 2; hands = 4 3" },
  { "a unit on it is eliminated", BRIDGES "rule blow-bridges; allies tiger G5",
    "turn probe-center; do blow-bridge; choose G5: star*2; units = 1 1; score = 0 1" },
  { "no tactic card serves, nor the other side's", BRIDGES "rule blow-bridges",
    "turn direct-from-hq; actions ! blow; pass; turn probe-center; asks = axis card" },
  { "marked bridges alone are blown, for their medal",
    "first axis; river C5 G5; bridge C5; pontoon blowable=true medals=1 G5; rule blow-bridges",
    "turn general-advance; do blow-bridge; choices = G5; choose G5: star*2; score = 0 1" },
  { "or those that the rule names", BRIDGES "rule blow-bridges hexes=C5 medals=2",
    "turn general-advance; do blow-bridge; choices = C5; choose C5: star*2; score = 0 2" },
  { "the checks count a medal for each", BRIDGES "rule blow-bridges medals=1",
    "outlook = units 0 0, medals 0 2" },
  { "a unit may have to be next to it",
    BRIDGES "rule blow-bridges needs-unit=true units=infantry; axis armor c6; axis infantry g6",
    "turn general-advance; do blow-bridge; choices = G5" },
  { "an Attack card lays a pontoon in its section",
    "rule build-bridges; river C5 G5 H5; bridge H5; allies armor g4",
    "turn attack-center; do build-bridge; choices = G5; choose G5; log ~ Pontoon bridge placed at G5; asks = "
    "axis card; reach g4 G5 = battle in 1" },
  { "no other card does", "rule build-bridges; river G5; allies armor g4",
    "turn recon-in-force; asks = allies order; pass; turn attack-center; turn assault-center; asks = allies "
    "move" },
  { "it takes the place of a wreck, and can be blown",
    "rule build-bridges; rule blow-bridges; river G5; broken-bridge G5",
    "turn attack-center; do build-bridge; choose G5; pieces G5 = river pontoon; turn probe-center; do "
    "blow-bridge; choose G5: star*2; pieces G5 = river broken-bridge" },
};

static const StWorkedExample sabotage[] = {
  { "stars add up over turns",
    "rule sabotage hexes=G5 stars=3 medals=2; allies infantry g4; axis infantry I5",
    "outlook = units 0 0, medals 2 0; ready g4; move g4 G5; instead sabotage G5: star*2 flag; log ~ Stars "
    "still needed at G5: 1; asks = axis card; "
    "states = Sabotage: 0 of 1 destroyed; wait; ready G5; instead sabotage G5: star flag*2; log ~ The target "
    "at G5 is destroyed; score = 2 0; "
    "wait; ready G5; done; actions ! sabotage" },
  { "it needs a unit that could battle", "rule sabotage hexes=G5; allies infantry G3",
    "ready G3; move G3 g4 G5; asks = axis card" },
  { "of the right side", "first axis; rule sabotage hexes=G5; axis infantry G5",
    "ready G5; done; asks = allies card" },
  { "all the targets may win the battle",
    "rule sabotage hexes=G5,C5 wins=true; allies infantry G5; allies cavalry C5",
    "ready G5 C5; instead sabotage G5: star*3; winner = undecided; instead sabotage C5: star*2; winner = "
    "allies" },
};

static const StWorkedExample individuals[] = {
  { "a leader adds a die to every battle", LEADER "allies infantry H3",
    "states = Allies: the leader is at G3; dice H3 g4 = 3; relocate g4 G5; ready G3; battle G3 G5: star*3; "
    "log ~ The leader gives Infantry G3 1 more die" },
  { "and steadies his unit", LEADER "first axis",
    "ready g4; battle g4 G3: flag star*2; log ~ The leader lets Infantry G3 ignore a flag; choices = G3 f2 "
    "g2" },
  { "a star takes him with his unit", LEADER "first axis",
    "outlook = units 0 0, medals 0 1; ready g4; battle g4 G3: grenade*3 / star flag; log ~ The leader is "
    "lost; score = 0 2; states =" },
  { "or else he joins the nearest infantry", LEADER "first axis; allies infantry E3 I3 D3; allies armor H3",
    "ready g4; battle g4 G3: grenade*3 / grenade flag; score = 0 1; asks = allies hex; choices = E3 I3; "
    "choose I3; log = The leader joins Infantry I3; "
    "unit I3 = infantry battle-star; dice I3 g4 = 3; asks = axis ground" },
  { "a leader and Scotty take a star each", "rule scotty; " LEADER "allies infantry C3; battle-star C3",
    "states = Allies: the leader is at G3 | Scotty, at C3, will ignore the next hit" },
  { "Scotty shrugs off a mine", "rule scotty hexes=G3; allies infantry G3; minefield@axis H3",
    "ready G3; picks 3 of 9; move G3 H3: grenade; figures H3 = 4; states =" },
  { "and a blocked retreat", "first axis; rule scotty hexes=G1; allies infantry G1; axis artillery G3",
    "ready G3; battle G3 G1: flag*2 star; figures G1 = 3" },
  { "the odds count his token", "rule scotty side=axis hexes=g4; allies infantry G3; axis infantry g4(1)",
    "odds G3 g4 = 0.5000 0.5000 0.2963 0.5000" },
};

void
add_action_tests (void)
{
  ST_ADD_EXAMPLES ("/rules/concealment", concealment);
  ST_ADD_EXAMPLES ("/rules/boats", boats);
  ST_ADD_EXAMPLES ("/rules/recovery", recovery);
  ST_ADD_EXAMPLES ("/rules/headquarters", headquarters);
  ST_ADD_EXAMPLES ("/rules/bridges", bridges);
  ST_ADD_EXAMPLES ("/rules/sabotage", sabotage);
  ST_ADD_EXAMPLES ("/rules/individuals", individuals);
}
