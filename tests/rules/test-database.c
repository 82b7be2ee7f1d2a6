/* Twelve records of the players' rules database, each statement by statement. */
#include "st-example.h"
#include "test-rules.h"

#define DRAGOONS "rule polish-dragoons; allies infantry badge=cavalry G3; "
#define RADAR "axis infantry G7; radar G7; battle-star G7; "
#define AIRFIELD "rule airfield-reinforcements; airfield G5 H5; "
#define ROAD "road/e,w C5 D5 E5 F5 G5 H5; "
#define SCOTTY "first axis; rule scotty; allies infantry G3; battle-star G3; "
#define JAPAN "first axis; rule japanese-army; "

static const StWorkedExample records[] = {
  { "Polish Dragoons/infantry with the badge is four cavalry", DRAGOONS "allies infantry C3",
    "unit G3 = cavalry; figures G3 = 4; unit C3 = infantry" },
  { "Polish Dragoons/ordered as infantry", DRAGOONS "allies armor C3",
    "turn move-out; order G3; pass; wait; turn armor-assault; try order G3 ~ that type" },
  { "Polish Dragoons/moves three and battles to two hexes", DRAGOONS "axis infantry K3 L3 M3",
    "ready G3; move G3 H3 I3 J3; dice J3 K3 = 2; set-figures K3 0; dice J3 L3 = 1; dice J3 M3 ~ out of "
    "range" },
  { "Polish Dragoons/is armor to terrain",
    DRAGOONS "axis infantry g4; woods g4; bunker H3; ravine F3; wire g2",
    "dice G3 g4 ~ 2 − 2 for woods; reach G3 H3 ~ closed; reach G3 F3 ~ closed; hits g4 G3 = infantry "
    "grenade; ready G3; move G3 g2; pieces g2 =" },
  { "Polish Dragoons/overruns", DRAGOONS "axis infantry g4(1) H5(1); rule desert; rule slow-armor",
    "reach G3 J3 = battle in 3; ready G3; battle G3 g4: grenade*2; take-ground G3 g4; asks = allies battle; "
    "battle g4 H5: grenade*2; "
    "take-ground g4 H5; asks = axis card" },

  { "Radar Stations/stops a unit, which may battle", "allies armor G3; axis infantry I3; radar H3",
    "ready G3; try move G3 H3 h4 ~ ends the move; move G3 H3; battle H3 I3: star*3" },
  { "Radar Stations/covers, steadies and blocks",
    "axis infantry G5; radar G5; allies infantry F5; allies armor H5; allies artillery g4",
    "dice F5 G5 = 2; dice H5 G5 = 2; sight F5 H5 ~ radar station; ready g4; battle g4 G5: flag star*2; "
    "choices = f6 g6 G5" },
  { "Radar Stations/Air Power is declared a turn ahead", RADAR,
    "hold allies air-power probe-left probe-right; try play air-power ~ announced a turn ahead; do announce; "
    "log = Radar: Allies announce Air Power for their next turn; states = Allies: Air Power is announced; "
    "try play air-power ~ a turn ahead; play probe-left; hands = 4 4; wait; actions = play air-power; "
    "try play probe-right ~ must be played now; play air-power; states =; choose G7: armor*2" },
  { "Radar Stations/without a battle star it gives no warning", "axis infantry G7; radar G7",
    "turn air-power; asks = allies hex" },

  { "Railroad Bridge/opens a river, and stops armor",
    "allies infantry G3; allies armor G5; allies mobile-artillery G7; river H3 H5 H7; rail-bridge H3 H5 H7",
    "ready G3 G5 G7; try move G5 H5 I5 ~ ends the move; move G3 H3 I3; move G7 H7 I7; move G5 H5" },
  { "Railroad Bridge/changes no battle and no sight",
    "allies armor G3; axis infantry I3(1); river H3 I3; rail-bridge H3 I3",
    "dice G3 I3 = 3; ready G3; move G3 H3; battle H3 I3: grenade*3; take-ground H3 I3" },

  { "Railroad Tracks/stop armor and artillery",
    "allies infantry G3; allies armor G5; allies mobile-artillery G7; railroad/ne,sw H3 H5 H7",
    "ready G3 G5 G7; try move G5 H5 I5 ~ ends the move; try move G7 H7 I7 ~ ends the move; move G3 H3 I3" },
  { "Railroad Tracks/armor overruns as normal",
    "allies armor G3; axis infantry I3(1) K3; railroad/e,w H3 I3 J3",
    "dice G3 I3 = 3; ready G3; move G3 H3; battle H3 I3: grenade*3; take-ground H3 I3; battle I3 K3: "
    "star*3" },

  { "Ravines/are open to infantry alone",
    "allies infantry G3; allies armor g4; allies artillery h4; ravine/e,w H3",
    "reach G3 H3 = battle in 1; reach G3 I3 = move in 2; reach g4 H3 ~ closed; reach h4 H3 ~ closed" },
  { "Ravines/steady infantry, and neither cover nor block",
    "allies infantry G3; axis infantry G5; ravine/e,w f4 g4 G5",
    "ready G3; battle G3 G5: flag star; choices = f6 g6 G5" },
  { "Ravines/do not steady armor", "allies infantry G3; axis armor G5; ravine/e,w G5",
    "ready G3; battle G3 G5: flag star; choices = f6 g6" },

  { "Reinforcements/a unit lands for an order of Direct from HQ",
    AIRFIELD "allies infantry A3 B3 C3; axis infantry I5",
    "turn direct-from-hq; buttons ~ Land Reinforcements; do land; choices = G5 H5; choose H5; "
    "log = Allies spend an order to land reinforcements | Arrival at H5: infantry; figures H5 = 4; "
    "try order H5 ~ just arrived; actions ! land; order A3; order B3; order C3; asks = allies move; "
    "try move H5 h6 ~ no order; done; asks = axis card; wait; ready H5" },
  { "Reinforcements/only if the airfield is vacant", AIRFIELD "allies infantry G5",
    "turn direct-from-hq; actions ! land" },
  { "Reinforcements/with no other card", AIRFIELD, "turn move-out; actions ! land" },

  { "Rice Paddies/stop, and are left by one hex",
    "allies infantry G3 C5; allies armor I5; allies artillery h4; rice-paddy H3 C5 I5",
    "reach G3 H3 = battle in 1; moves C5 = 6 0; reach I5 K5 ~ ends the move; reach h4 H3 ~ closed; ready G3; "
    "try move G3 H3 I3 ~ ends the move" },
  { "Rice Paddies/armor does not battle going in or out", "allies armor G3 C5; rice-paddy H3 C5",
    "reach G3 H3 = move in 1; moves C5 = 0 6" },
  { "Rice Paddies/armor takes the ground and does not overrun",
    "allies armor G3; axis infantry g4(1) H5; rice-paddy g4",
    "ready G3; battle G3 g4: grenade*3; take-ground G3 g4; asks = axis card" },

  { "Road Blocks/admit and stop infantry",
    "allies infantry G3; allies armor g4; allies artillery h4; road-block H3",
    "reach g4 H3 ~ closed; reach h4 H3 ~ closed; ready G3; try move G3 H3 I3 ~ ends the move; move G3 H3; "
    "asks = axis card" },
  { "Road Blocks/protect on all sides, and do not block",
    "axis infantry G5; road-block G5 C5; allies infantry f6; allies armor H5; allies artillery g4",
    "dice f6 G5 = 2; dice H5 G5 = 2; sight B5 D5 ~ clear; ready g4; battle g4 G5: flag star*2; choices = g6 "
    "G5" },
  { "Road Blocks/engineers clear one in lieu of battling",
    "allies engineers G3; axis infantry I3; road-block H3",
    "ready G3; move G3 H3; clear H3; pieces H3 =; asks = axis card" },
  { "Road Blocks/and not by battling", "allies engineers H3; axis infantry I3; road-block H3",
    "ready H3; battle H3 I3: star*3; pieces H3 = road-block" },
  { "Road Blocks/nor after two hexes", "allies engineers G3; road-block I3",
    "ready G3; move G3 H3 I3; asks = axis card" },
  { "Road Blocks/unless on Infantry Assault", "allies engineers G3; road-block I3",
    "turn infantry-assault; flank center; move G3 H3 I3; clear I3; pieces I3 =" },

  { "Roads/infantry", ROAD "allies infantry C5",
    "reach C5 E5 = battle in 2; reach C5 F5 = move in 3; reach C5 G5 ~ farther" },
  { "Roads/infantry on Infantry Assault", ROAD "allies infantry C5",
    "turn infantry-assault; flank left; reach C5 F5 = battle in 3; reach C5 G5 = move in 4; reach C5 H5 ~ "
    "farther" },
  { "Roads/armor", ROAD "allies armor C5", "reach C5 G5 = battle in 4; reach C5 H5 ~ farther" },
  { "Roads/artillery", ROAD "allies artillery C5",
    "reach C5 D5 = move in 1; reach C5 E5 = move in 2; reach C5 F5 ~ farther" },
  { "Roads/artillery on Artillery Bombard", ROAD "allies artillery C5",
    "turn artillery-bombard; reach C5 G5 = move in 4; reach C5 H5 ~ farther" },
  { "Roads/change no battle and no sight", ROAD "allies infantry C5; axis infantry E5", "dice C5 E5 = 2" },

  { "Sandbags/do not stop, and go when the unit leaves", "allies infantry G3; sandbags G3 H3",
    "ready G3; move G3 H3 I3; pieces G3 =; pieces H3 =" },
  { "Sandbags/protect on all sides",
    "axis infantry G5; sandbags angle=180 G5; allies infantry f6 f4; allies armor H5; allies artillery g4",
    "dice f6 G5 = 2; dice f4 G5 = 2; dice H5 G5 = 2; dice g4 G5 = 3" },
  { "Sandbags/add nothing to the terrain, but steady",
    "axis infantry G5; town G5; sandbags G5; allies infantry g4",
    "ready g4; battle g4 G5: flag star; choices = f6 g6 G5" },
  { "Sandbags/do not block", "sandbags H3", "sight G3 I3 ~ clear" },
  { "Sandbags/go with a unit that is eliminated", "allies artillery G3; axis infantry G5(1); sandbags G5",
    "ready G3; battle G3 G5: grenade*3; pieces G5 =" },

  { "Scotty Takes a Hit/the first hit is ignored, and just one", SCOTTY "axis infantry g4 f4",
    "unit G3 = infantry battle-star; states = Scotty, at G3, will ignore the next hit; ready g4 f4; battle "
    "g4 G3: infantry*3; "
    "log ~ Scotty takes a hit at G3, and shrugs it off | Infantry G3 loses 2 figures; unit G3 = infantry; "
    "states =; "
    "battle f4 G3: grenade star*2; figures G3 = 1" },
  { "Scotty Takes a Hit/flags stand, and a miss spends nothing", SCOTTY "axis infantry g4",
    "ready g4; battle g4 G3: flag star*2; retreat G3 g2; states ~ at g2" },
  { "Scotty Takes a Hit/other units take theirs", SCOTTY "allies infantry H3; axis infantry g4",
    "ready g4; battle g4 H3: grenade star*2; figures H3 = 3" },

  { "Seishin Kyoiku/four figures roll four dice in close assault",
    JAPAN "axis infantry G5; allies infantry g4 f4; woods f4",
    "sum G5 g4 = 3 + 1 for Seishin Kyoiku; dice G5 f4 = 3; dice g4 G5 = 3; ready G5; battle G5 g4: star*4; "
    "log ~ Seishin Kyoiku gives Infantry G5 1 more die | Infantry G5 battles g4" },
  { "Seishin Kyoiku/three figures roll three", JAPAN "axis infantry G5 F5(3); allies infantry f4",
    "dice F5 f4 = 3; set-figures G5 3; dice G5 f4 = 3" },
  { "Seishin Kyoiku/only infantry, and not in fire",
    JAPAN "axis infantry G5; axis elite-armor C5; allies infantry G3 c4", "dice G5 G3 = 2; dice C5 c4 = 3" },
};

void
add_database_tests (void)
{
  ST_ADD_EXAMPLES ("/rules/database", records);
}
