/* What each property of terrain does, and the behaviours of roads, wire, mines, ice and caves. */
#include "st-example.h"
#include "test-rules.h"

#define CAVES "nation axis japan; "

static const StWorkedExample properties[] = {
  { "entry can differ by side",
    "allies infantry G3; allies armor I3; axis infantry h4; river H3; ford allies-enter=infantry "
    "axis-enter=none H3",
    "reach G3 H3 = battle in 1; reach I3 H3 ~ closed; reach h4 H3 ~ closed" },
  { "a unit may start on any hex and leave it", "allies armor G3; river G3", "reach G3 H3 = battle in 1" },
  { "after a soft stop a unit takes ground", "allies infantry G3; stream g4; axis infantry H5(1)",
    "ready G3; try move G3 g4 G5 ~ ends the move; move G3 g4; battle g4 H5: grenade*3; asks = allies "
    "ground" },
  { "after a hard stop it does not", "allies infantry G3; erg g4; axis infantry H5(1)",
    "ready G3; move G3 g4; battle g4 H5: grenade*3; asks = axis card" },
  { "a unit that leaves by one hex may still take ground",
    "allies infantry G3; marsh G3; axis infantry H5(1)",
    "moves G3 = 6 0; ready G3; move G3 g4; battle g4 H5: grenade*3; take-ground g4 H5" },
  { "a hedgerow is taken as a first step", "allies infantry G3; axis infantry g4(1); hedgerow g4",
    "ready G3; battle G3 g4: grenade*2; take-ground G3 g4" },
  { "taking ground does not count against a cap", "face beach; allies armor E3; axis infantry H3(1)",
    "ready E3; move E3 F3 G3; battle G3 H3: grenade*3; take-ground G3 H3" },
  { "a jungle forbids battle only after a longer approach", "allies armor G3; jungle H3 E3",
    "reach G3 H3 = battle in 1; reach G3 E3 = move in 2; ready G3; try move G3 H3 I3 ~ ends the move" },
  { "armor overruns into a jungle from where it began", "allies armor G3; axis infantry g4(1) H5; jungle g4",
    "ready G3; battle G3 g4: grenade; take-ground G3 g4; battle g4 H5: star*3" },
  { "but not after a move", "allies armor f2; axis infantry g4(1) H5; jungle g4",
    "ready f2; move f2 G3; battle G3 g4: grenade; take-ground G3 g4; asks = axis card" },
  { "armor never battles from a trench",
    "allies armor G3; allies infantry H3; axis infantry g4; trench G3 H3",
    "dice G3 g4 ~ terrain keeps; dice H3 g4 = 3; dice g4 G3 = 2" },
  { "a trench steadies infantry alone",
    "allies artillery G3 H3; axis armor G5; axis infantry H5; trench G5 H5",
    "ready G3 H3; battle G3 G5: flag star*2; choices = f6 g6; retreat G5 f6; battle H3 H5: flag star*2; "
    "choices = g6 h6 H5" },
  { "a fortress ignores every flag", "allies artillery G3; axis infantry G5; fortress G5",
    "ready G3; battle G3 G5: flag*3; retreat G5; figures G5 = 4; log ~ Infantry G5 stands fast" },
  { "a fortress does not hold against Barrage", "axis infantry G5; fortress G5",
    "turn barrage; choose G5: flag star*3; choices = f6 g6" },
  { "a town hampers armor, and cover adds to that", "allies armor G3; axis infantry g4 f4; town G3; woods g4",
    "dice G3 f4 = 1; dice G3 g4 ~ 3 − 2 for woods − 2 for town" },
  { "hampers do not add up", "allies infantry G3; axis infantry g4; river G3; ford G3; wire G3",
    "dice G3 g4 = 2" },
  { "a ford opens a river, stops and hampers",
    "allies armor G3; allies artillery F5; axis infantry G5; river H3 F5; ford H3 F5",
    "reach G3 H3 = battle in 1; dice F5 G5 = 2; ready G3; try move G3 H3 I3 ~ ends the move" },
  { "a span cancels the stop and the hamper beneath",
    "allies armor G3; axis infantry g4; fordable-river G3 H3; bridge G3 H3",
    "dice G3 g4 = 3; reach G3 I3 = battle in 2" },
  { "a span does not cancel an obstacle on it", "allies armor G3; river H3; bridge H3; hedgehog H3",
    "reach G3 H3 ~ closed" },
  { "a rope bridge is for infantry", "allies armor G3; allies infantry I3; river H3; rope-bridge H3",
    "reach G3 H3 ~ closed; reach I3 H3 = battle in 1" },
  { "a broken bridge leaves the water beneath", "allies infantry G3; river H3; broken-bridge H3",
    "reach G3 H3 ~ closed" },
  { "a long bridge opens within 30 degrees of its axis",
    "allies artillery F5 H5 f6 g6 f4 g4; river G5; long-bridge G5",
    "reach F5 G5 ~ its ends; reach H5 G5 ~ its ends; reach f6 G5 = move in 1; reach g6 G5 = move in 1; "
    "reach f4 G5 = move in 1; reach g4 G5 = move in 1" },
  { "a long bridge that is turned", "allies artillery F5 f6 g6 f4 g4; river G5; long-bridge angle=30 G5",
    "reach g6 G5 = move in 1; reach f4 G5 = move in 1; reach f6 G5 ~ its ends; reach g4 G5 ~ its ends; reach "
    "F5 G5 ~ its ends" },
  { "no sandbags are dug in a ford", "allies infantry G3; river G3; ford G3",
    "turn dig-in; order G3; pieces G3 = river ford" },
  { "a pier is not entered from the sea", "face beach; allies infantry g2 F3; pier G3",
    "reach F3 G3 = battle in 1; ready g2; try move g2 G3 ~ too steep; relocate F3 G3; reach G3 f2 = move in "
    "1" },
  { "beach and sea act as tiles too",
    "allies armor G3; allies infantry C5; allies destroyer K5; beach H3 C5; bluff D5; sea K5 L5",
    "reach G3 I3 = battle in 2; reach G3 J3 ~ shortens; reach C5 D5 = move in 1; reach K5 L5 = battle in 1" },
  { "a tile replaces the printed ground", "face beach; allies armor G3; high-ground H3 I3 J3",
    "reach G3 J3 = battle in 3" },
  { "a flood covers every hex with no tile", "face flooded; allies armor G3; high-ground G3 H3; hill I3",
    "pieces F3 = flooded-field; reach G3 F3 = move in 1; reach G3 I3 = battle in 2; reach G3 J3 ~ first "
    "step" },
  { "the beach of a Breakthrough board is deeper", "board breakthrough; face beach",
    "pieces G3 = sea; pieces g4 = beach; pieces g6 = beach; pieces G7 =" },
  { "an empty bunker serves whoever comes", "allies infantry G3; axis infantry H5; bunker g4",
    "relocate G3 g4; dice H5 g4 = 2" },
  { "a bunker belongs to the side that starts in it", "allies infantry G3; axis infantry g4; bunker g4",
    "relocate g4 H5; relocate G3 g4; dice H5 g4 = 3" },
  { "a field bunker serves both sides", "allies infantry G3; axis infantry g4; field-bunker g4",
    "dice G3 g4 = 2; relocate g4 H5; relocate G3 g4; dice H5 g4 = 2" },
  { "a field bunker with an owner does not",
    "allies infantry G3; axis artillery g4; field-bunker@axis G3; first axis",
    "ready g4; battle g4 G3: flag star*2; choices = f2 g2" },
};

static const StWorkedExample heights[] = {
  { "a slope costs 1 in a retreat", "allies artillery G3; axis artillery G5; steep-hill f6 g6",
    "reach G5 f6 ~ farther; ready G3; battle G3 G5: flag star*2; choices = f6 g6" },
  { "a bluff costs 1 from the sea, and is steep both ways",
    "face beach; allies armor g2; allies infantry C3; bluff G3 C3",
    "reach g2 G3 = battle in 1; reach C3 D3 = move in 1; reach C3 c2 = move in 1; relocate g2 G3; reach G3 "
    "H3 ~ too steep" },
  { "a slope still costs two Behind Enemy Lines", "allies infantry G3; steep-hill H3",
    "turn behind-enemy-lines; order G3; try move G3 H3 I3 J3 ~ farther; move G3 H3 I3" },
  { "a mountain is climbed from a hill",
    "allies infantry G3 C3; allies armor K3; mountain g4 c4 k4; hill C3 K3",
    "reach G3 g4 ~ too steep; reach C3 c4 = battle in 1; reach K3 k4 ~ closed" },
  { "or from another mountain", "allies infantry G3; mountain G3 H3 I3", "reach G3 I3 = move in 2" },
  { "and is left by one, in a retreat too", "allies artillery G3; axis infantry G5; mountain G5; hill g6",
    "reach G5 F5 ~ too steep; ready G3; battle G3 G5: flag star*2; choices = g6" },
  { "a mountain covers against all that is lower",
    "allies infantry F5 H5; allies armor f4; axis infantry G5; mountain G5 H5; hill F5",
    "dice F5 G5 = 1; dice f4 G5 = 1; dice H5 G5 = 3; dice G5 F5 = 3" },
  { "mountains and hills are different plateaus", "mountain C5 D5 E5 H5; hill G5 I5",
    "sight C5 E5 ~ clear; sight G5 I5 = Blocked by mountain at H5" },
  { "a gun on a mountain stays, and reaches 7",
    "allies artillery A5; axis infantry G5 H5 I5; mountain A5; hill B5",
    "reach A5 B5 ~ cannot leave; dice A5 G5 = 1; dice A5 H5 = 1; dice A5 I5 ~ out of range" },
  { "a wooded hill joins a plateau, and blocks within it",
    "allies infantry C5; axis infantry E5; hill C5 D5 G5 I5; hill-forest E5 H5",
    "dice C5 E5 = 1; sight G5 I5 = Blocked by wooded hill at H5" },
  { "an escarpment is closed and blocks", "allies infantry G3; escarpment H3",
    "reach G3 H3 ~ closed; sight G3 I3 ~ Blocked" },
};

static const StWorkedExample water[] = {
  { "one hex of lake does not block, and two do", "lake D5 H5 I5",
    "sight C5 E5 ~ clear; sight G5 J5 ~ lake" },
  { "a lake does not stop shells", "allies artillery G5; axis infantry J5; lake H5 I5", "dice G5 J5 = 2" },
  { "a wide river blocks for infantry alone",
    "allies infantry F5; allies armor J5; axis infantry H5; wide-river G5 I5",
    "dice F5 H5 ~ wide river at G5; dice J5 H5 = 3" },
  { "infantry battles freely in a marsh", "allies infantry G3; axis infantry H5; marsh g4",
    "ready G3; move G3 g4; battle g4 H5: star*3" },
  { "armor battles from a marsh that it stays in", "allies armor G3; axis infantry g4(1) H5; marsh G3",
    "ready G3; battle G3 g4: grenade*3; take-ground G3 g4; asks = axis card" },
  { "a flooded field admits guns", "allies artillery G3; flooded-field H3; marsh F3",
    "reach G3 H3 = move in 1; reach G3 F3 ~ closed" },
  { "a wadi is entered and left at its ends", "allies infantry F5 g4; wadi/e,w G5 H5",
    "reach F5 H5 = move in 2; ready g4; try move g4 G5 ~ its ends" },
  { "its banks bar a retreat", "allies artillery G3; axis infantry G5; wadi/e,w G5",
    "ready G3; battle G3 G5: flag star; figures G5 = 3" },
  { "and taking ground, but no close assault", "allies infantry g4; axis infantry G5(1); wadi/e,w G5",
    "dice G5 g4 = 3; ready g4; battle g4 G5: grenade*2; asks = axis card" },
  { "only guns fire into or out of a wadi",
    "allies armor G3; allies artillery I5; axis infantry G5; wadi/e,w G5",
    "dice G3 G5 ~ Only guns; dice G5 G3 ~ Only guns; dice I5 G5 = 2" },
  { "a mortar is no gun", "allies mortar-early G3; axis infantry G5; wadi/e,w G5", "dice G3 G5 ~ Only guns" },
  { "along a wadi there is no cover", "allies infantry E5; axis infantry G5; wadi/e,w E5 F5 G5",
    "dice E5 G5 = 2" },
  { "an empty wadi does not block", "allies infantry G3; axis infantry G5; wadi/e,w f4 g4",
    "dice G3 G5 = 2" },
};

static const StWorkedExample ice[] = {
  { "each hex is rolled for, and none stops", "allies armor G3; frozen-river H3 I3",
    "ready G3; move G3 H3 I3 J3: star grenade / armor flag; figures J3 = 2; "
    "log ~ Armor G3 moves to H3 | The ground may give way under Armor H3: star, grenade | Armor H3 loses 1" },
  { "a unit that drowns gives a medal and goes no farther",
    "allies infantry G3(2); frozen-river H3; medal allies permanent H3 I3",
    "ready G3; move G3 H3 I3: star*2; score = 0 1; figures I3 = 0" },
  { "a retreat is rolled for", "allies artillery G3; axis infantry G5; frozen-river f6",
    "ready G3; battle G3 G5: flag star*2; retreat G5 f6: star*2; figures f6 = 2" },
  { "taking ground is rolled for", "allies infantry G3; axis infantry g4(1); frozen-river g4",
    "ready G3; battle G3 g4: grenade*3; take-ground G3 g4: star flag; figures g4 = 3" },
  { "a bridge cancels the roll", "allies infantry G3; frozen-river H3; bridge H3", "ready G3; move G3 H3" },
  { "so does Behind Enemy Lines", "allies infantry G3; axis infantry J3(1); frozen-river H3 I3 J3",
    "turn behind-enemy-lines; order G3; move G3 H3 I3; battle I3 J3: grenade*4; take-ground I3 J3" },
  { "the move that is listed keeps off the ice", "allies armor G3; frozen-river H3",
    "reach G3 I3 = battle in 3" },
  { "so does the retreat", "allies artillery G3; axis infantry G5; frozen-river f6",
    "ready G3; battle G3 G5: flag*2 star; actions ~ retreat G5 g6 G7" },
};

static const StWorkedExample roads[] = {
  { "the whole move keeps to the road", "allies infantry C5 C3; road/e,w C5 D5 E5 D3 E3 F3",
    "reach C5 F5 ~ farther; reach C3 F3 ~ farther; reach C3 E3 = move in 2" },
  { "a bridge or a town is no road",
    "allies infantry C5 C3; road/e,w C5 E5 F5 C3 D3 E3; river D5; bridge D5; town F3",
    "reach C5 F5 ~ farther; reach C3 F3 ~ farther" },
  { "a hill road and a level crossing are",
    "allies armor C5; road/e,w C5 F5 G5; hill-road/e,w D5; level-crossing/e,w other-edges=ne,sw E5",
    "reach C5 G5 = battle in 4" },
  { "an obstacle on the road still stops", "allies infantry C5; road/e,w C5 D5 E5 F5; wire E5",
    "reach C5 E5 = battle in 2; ready C5; try move C5 D5 E5 F5 ~ ends the move" },
  { "a truck gains two hexes", "allies supply-truck C5; road/e,w C5 D5 E5 F5 G5 H5",
    "reach C5 G5 = move in 4; reach C5 H5 ~ farther" },
  { "an early weapon still moves or battles", "allies mortar-early C5; road/e,w C5 D5 E5 F5",
    "reach C5 D5 = move in 1; reach C5 F5 = move in 3" },
  { "the extra hex may be spent on an exit", "allies infantry C5; road/e,w A5 B5 C5; exit allies A5",
    "ready C5; exit C5 B5 A5; score = 1 0" },
  { "a retreat gains nothing", "allies artillery G3; axis infantry G5; road/ne,sw G5 g6 H7",
    "ready G3; battle G3 G5: flag star*2; choices = f6 g6" },
};

static const StWorkedExample obstacles[] = {
  { "a gun can do nothing about wire", "allies artillery G3; axis infantry G5; wire G3",
    "ready G3; done; try clear G3 ~ nothing here; battle G3 G5: star*3; pieces G3 = wire" },
  { "infantry that has moved too far cannot clear it", "allies infantry G3; wire I3",
    "ready G3; move G3 H3 I3; asks = axis card" },
  { "infantry that battles leaves it", "allies infantry G3; axis infantry g4; wire G3",
    "ready G3; battle G3 g4: star*2; pieces G3 = wire" },
  { "armor crushes it in taking ground, and overruns", "allies armor G3; axis infantry g4(1) H5(1); wire g4",
    "ready G3; battle G3 g4: grenade*3; take-ground G3 g4; pieces g4 =; battle g4 H5: grenade*3; asks = axis "
    "card" },
  { "engineers battle and remove it", "allies engineers G3; axis infantry H5; wire g4",
    "ready G3; move G3 g4; battle g4 H5: star*2; pieces g4 =" },
  { "infantry clears an abatis", "allies infantry G3; axis infantry H5; abatis g4",
    "ready G3; move G3 g4; dice g4 H5 = 2; clear g4; pieces g4 =" },
  { "nobody clears dragon's teeth", "allies engineers G3; dragons-teeth g4",
    "ready G3; move G3 g4; asks = axis card" },
};

/* The tokens are 0 0 0 1 1 2 2 3 4, so "picks 8 of 9" draws the 4. */
static const StWorkedExample mines[] = {
  { "a mine rolls its strength, and stays", "allies infantry G3 I3; minefield@axis H3",
    "ready G3 I3; picks 8 of 9; move G3 H3: infantry grenade armor flag; figures H3 = 2; "
    "log ~ A minefield of strength 4 goes off at H3: infantry, grenade, armor, flag; "
    "relocate H3 G3; move I3 H3: star*4; figures H3 = 4; pieces H3 = minefield" },
  { "a decoy is removed, and has stopped the unit", "allies armor G3; minefield@axis H3",
    "ready G3; try move G3 H3 I3 ~ ends the move; picks 2 of 9; move G3 H3; pieces H3 =; "
    "log ~ The minefield at H3 is a decoy; score = 0 0" },
  { "tokens are drawn without replacement", "allies armor G3 G5; minefield@axis H3 H5",
    "ready G3 G5; picks 8 of 9; move G3 H3: star*4; picks 7 of 8; move G5 H5: star*3" },
  { "a tenth minefield brings a second set",
    "allies armor G3 G5; minefield@axis H3 H5 A7 B7 C7 D7 E7 F7 G7 H7",
    "ready G3 G5; picks 17 of 18; move G3 H3: star*4; picks 16 of 17; move G5 H5: star*4" },
  { "the faces that hit are the unit's own", "allies armor G3; allies artillery G5; minefield@axis H3 H5",
    "ready G3 G5; picks 7 of 9; move G3 H3: armor infantry star; figures H3 = 2; picks 7 of 8; "
    "move G5 H5: armor infantry star grenade; figures H5 = 1" },
  { "a survivor battles, and takes no ground", "allies infantry G3; axis infantry I3(1); minefield@axis H3",
    "ready G3; picks 3 of 9; move G3 H3: grenade; battle H3 I3: grenade*3; asks = axis card" },
  { "a unit that is destroyed gives a medal", "allies infantry G3(1); minefield@axis H3",
    "ready G3; picks 3 of 9; move G3 H3: grenade; score = 0 1" },
  { "its own side stops, and sets nothing off", "allies infantry G3; minefield@allies H3",
    "ready G3; try move G3 H3 I3 ~ ends the move; move G3 H3; pieces H3 = minefield; log ! minefield" },
  { "a mine of no side attacks both", "allies infantry G3; axis infantry I3; minefield H3",
    "ready G3; picks 3 of 9; move G3 H3: star; pass; relocate H3 A1; ready I3; move I3 H3: grenade; figures "
    "H3 = 3" },
  { "a retreat sets nothing off", "allies artillery G3; axis infantry G5; minefield@allies f6",
    "ready G3; battle G3 G5: flag star*2; retreat G5 f6; log ! minefield" },
  { "engineers must clear it", "allies engineers G3; axis infantry I3; minefield@axis H3",
    "ready G3; move G3 H3; log ~ The minefield at H3 is cleared; pieces H3 =; asks = axis card" },
  { "engineers that stay on one must too", "allies engineers H3; axis infantry I3; minefield@axis H3",
    "ready H3; done; pieces H3 =; asks = axis card" },
  { "engineers that are not ordered do not", "allies engineers H3; minefield@axis H3",
    "ready M1; pass; pieces H3 = minefield" },
  { "engineers that have moved too far set it off", "allies engineers G3; minefield@axis I3",
    "ready G3; picks 3 of 9; move G3 H3 I3: grenade; figures I3 = 3; pieces I3 = minefield" },
  { "but not on Infantry Assault", "allies engineers G3; minefield@axis I3",
    "turn infantry-assault; flank center; move G3 H3 I3; pieces I3 =" },
  { "engineers that take ground set it off", "allies engineers G3; axis infantry H3(1); minefield@axis H3",
    "ready G3; battle G3 H3: grenade*3; picks 3 of 9; take-ground G3 H3: grenade; figures H3 = 3" },
  { "clearing ends the turn, even Behind Enemy Lines", "allies engineers G3; minefield@axis H3",
    "turn behind-enemy-lines; order G3; move G3 H3; asks = axis card" },
  { "Behind Enemy Lines only the last hex counts", "allies infantry G3; minefield@axis H3 J3",
    "turn behind-enemy-lines; order G3; picks 3 of 9; move G3 H3 I3 J3: grenade; figures J3 = 3; log ! at "
    "H3" },
  { "the first decoy can be worth a medal", "allies armor G3 G5; minefield@axis medals=1 H3 H5",
    "ready G3 G5; picks 0 of 9; move G3 H3; score = 1 0; picks 0 of 8; move G5 H5; pieces H5 =; score = 1 "
    "0" },
};

static const StWorkedExample caves[] = {
  { "they cover the Japanese from every height",
    CAVES
    "axis infantry G5; allies infantry F5; allies armor g4; allies artillery H5; hill-cave G5; mountain F5",
    "dice F5 G5 = 1; dice g4 G5 = 1; dice H5 G5 = 3" },
  { "to others they are hills",
    "axis infantry G5; allies infantry F5 g4; allies armor I5; hill-cave G5 J5; hill F5",
    "dice F5 G5 = 3; dice g4 G5 = 2; reach G5 J5 ~ farther; reach I5 J5 ~ closed" },
  { "a unit's own army counts", "axis infantry army=japan G5; allies infantry g4; hill-cave G5",
    "dice g4 G5 = 1" },
  { "engineers pierce them", CAVES "axis infantry G5; allies engineers g4; hill-cave G5", "dice g4 G5 = 3" },
  { "every flag must be ignored", CAVES "axis infantry G5; allies artillery G3; hill-cave G5",
    "ready G3; battle G3 G5: flag*3; log ~ must ignore every flag in its cave | Infantry G5 stands fast; "
    "asks = axis card" },
  { "but not those of Barrage", CAVES "axis infantry G5; hill-cave G5",
    "turn barrage; choose G5: flag star*3; choices = f6 g6" },
  { "a march goes by the tunnels, whoever stands at their end",
    CAVES "axis infantry A5 M5; allies infantry A1; hill-cave B5 M5 M1",
    "march A5 M5 = 2; march A5 K5 = 3; march A1 M1 = 6" },
  { "a tunnel is a move of one hex",
    CAVES "first axis; axis infantry B5 E7; allies infantry L5; hill-cave B5 E7; mountain-cave K5",
    "reach B5 K5 = battle in 1; reach B5 E7 ~ Another unit; ready B5; try move B5 K5 k6 ~ ends the move; "
    "move B5 K5; battle K5 L5: star*3" },
  { "it starts in a cave", CAVES "first axis; axis infantry A5; hill-cave B5 K5",
    "ready A5; try move A5 B5 K5 ~ neighboring" },
  { "a tunnel into wire ends there",
    CAVES "first axis; axis infantry B5; allies infantry L5(1); hill-cave B5 K5; wire K5",
    "ready B5; move B5 K5; battle K5 L5: grenade*2; asks = allies card" },
  { "a star seals one", CAVES "allies infantry G3; axis infantry B5; hill-cave g4 B5",
    "reach B5 g4 = battle in 1; ready G3; move G3 g4; buttons = Seal the Cave | Finish Battles; instead seal "
    "g4: flag star flag; "
    "log ~ Infantry g4 tries to seal the cave: flag, star, flag | The cave at g4 is sealed; pieces g4 = "
    "hill; "
    "relocate g4 G3; reach B5 g4 ~ farther" },
  { "a mountain cave becomes a mountain", "allies infantry G3; mountain-cave G3",
    "ready G3; instead seal G3: star*3; pieces G3 = mountain" },
  { "a failed attempt costs the battle", "allies infantry G3; axis infantry I3; hill-cave G3",
    "ready G3; instead seal G3: grenade*3; pieces G3 = hill-cave; asks = axis card" },
  { "none is sealed next to an enemy", "allies infantry G3; axis infantry g4; hill-cave G3",
    "ready G3; done; actions = battle G3 g4 | done" },
  { "or after a long move", "allies infantry G3; hill-cave I3", "ready G3; move G3 H3 I3; asks = axis card" },
  { "or by the Axis", "first axis; axis infantry G5; hill-cave G5", "ready G5; done; asks = allies card" },
};

void
add_terrain_tests (void)
{
  ST_ADD_EXAMPLES ("/rules/terrain/properties", properties);
  ST_ADD_EXAMPLES ("/rules/terrain/heights", heights);
  ST_ADD_EXAMPLES ("/rules/terrain/water", water);
  ST_ADD_EXAMPLES ("/rules/terrain/ice", ice);
  ST_ADD_EXAMPLES ("/rules/terrain/roads", roads);
  ST_ADD_EXAMPLES ("/rules/terrain/obstacles", obstacles);
  ST_ADD_EXAMPLES ("/rules/terrain/mines", mines);
  ST_ADD_EXAMPLES ("/rules/terrain/caves", caves);
}
