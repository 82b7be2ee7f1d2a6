/* What each property and trait of a unit does. */
#include "st-example.h"
#include "test-rules.h"

#define TRACK "railroad/e,w B5 C5 D5 E5 F5 G5 H5 I5; "
#define AFLOAT "face beach; landing-craft G1; "

static const StWorkedExample foot[] = {
  { "engineers pierce cover in close assault alone",
    "allies engineers G3 C3; axis infantry g4 C5; town g4 C5", "dice G3 g4 = 3; dice C3 C5 = 1" },
  { "their own hamper and the target's flag remain",
    "allies engineers G3; axis infantry g4; wire G3; bunker g4",
    "ready G3; battle G3 g4: flag star; choices = G5 H5 g4" },
  { "ski troops move three and battle, from woods too",
    "allies ski-troops C3; axis infantry H3 I3; woods F3; river B3",
    "reach C3 F3 = battle in 3; reach C3 B3 ~ closed; ready C3; move C3 D3 E3 F3; dice F3 H3 = 2; dice F3 I3 "
    "~ out of range" },
  { "a nimble unit still stops, and keeps to its move", "allies resistance G3; woods H3; jungle E3",
    "reach G3 E3 = move in 2; ready G3; try move G3 H3 I3 ~ ends the move" },
  { "it ignores a long approach to a jungle", "allies ski-troops G3; jungle E3",
    "reach G3 E3 = battle in 2" },
  { "each flag moves it one to three hexes", "allies artillery G1; axis ski-troops G3",
    "ready G1; battle G1 G3: flag*2 star; try retreat G3 g4 ~ as long as; try retreat G3 g4 G5 ~ allowed; "
    "retreat G3 g4 G5 g6 G7 g8 G9" },
  { "a steady unit may ignore a flag", "allies artillery G3; axis infantry steady=1 G5",
    "ready G3; battle G3 G5: flag star*2; choices = f6 g6 G5" },
  { "that does not add to the terrain's", "allies artillery G3; axis infantry steady=1 G5; sandbags G5",
    "ready G3; battle G3 G5: flag*2 star; choices = F7 G7 H7 f6 g6" },
  { "a unit can be worth two medals", "allies infantry G3; axis artillery medals=2 g4(1)",
    "ready G3; battle G3 g4: grenade*3; score = 2 0" },
  { "a unit heals to the strength at which it began", "allies infantry G3(3)",
    "set-figures G3 1; turn medics-and-mechanics; choose G3: star*4; figures G3 = 3" },
};

static const StWorkedExample snipers[] = {
  { "one die to five hexes, whatever the cover",
    "allies sniper C5; axis infantry H5; axis artillery C3; town H5",
    "dice C5 H5 = 1; hits C5 H5 = infantry grenade star; hits C5 C3 = grenade star; moves C5 = 17 0" },
  { "armor and ships are no targets", "face beach; allies sniper G3; axis armor I3; axis destroyer G1",
    "dice G3 I3 ~ cannot harm; dice G3 G1 ~ cannot harm" },
  { "next to armor it cannot battle at all", "allies sniper G3; axis armor g4; axis infantry E3",
    "ready G3; done; asks = axis card" },
  { "grenades hit it, and the stars of another sniper",
    "axis sniper G5; allies infantry g4; allies sniper G3; allies machine-gun-early F5",
    "hits g4 G5 = grenade; hits F5 G5 = grenade; hits G3 G5 = grenade star" },
  { "stars from the air hit it, for no medal", "axis sniper G5",
    "turn air-power; choose G5: infantry star; figures G5 = 0; score = 0 0" },
  { "those of a Breakthrough Barrage do not", "board breakthrough; axis sniper G5",
    "turn deep-barrage; choose G5: star*3 infantry; figures G5 = 1" },
};

static const StWorkedExample disguises[] = {
  { "hits stand only on an infantry face", "allies infantry G3 H3; axis brandenburgers g4",
    "unit g4 = brandenburgers disguise; ready G3 H3; battle G3 g4: grenade*2 star / grenade; figures g4 = 3; "
    "log ~ Allies roll to see through the disguise at g4: grenade | Brandenburgers g4 passes for a friend; "
    "battle H3 g4: grenade*2 star / infantry; figures g4 = 1" },
  { "flags need no roll, and stand", "allies infantry G3; axis brandenburgers g4",
    "ready G3; battle G3 g4: flag star*2; choices = G5 H5" },
  { "it is shed in the first battle", "first axis; allies infantry G3; axis brandenburgers g4",
    "ready g4; battle g4 G3: star*3; log ~ sheds its disguise; unit g4 = brandenburgers; ready G3; battle G3 "
    "g4: grenade star*2; figures g4 = 2" },
  { "the odds count it", "allies infantry G3; axis brandenburgers g4(1)",
    "odds G3 g4 = 0.2917 0.2917 0.3102 0.2917" },
};

static const StWorkedExample weapons[] = {
  { "an early weapon moves or battles, on Infantry Assault too", "allies anti-tank-early G5",
    "moves G5 = 0 18; turn infantry-assault; flank center; moves G5 = 0 36" },
  { "and Behind Enemy Lines", "allies anti-tank-early G5",
    "turn behind-enemy-lines; order G5; moves G5 = 0 36" },
  { "a weapon takes no ground", "allies machine-gun-late G3; axis infantry g4(1)",
    "ready G3; battle G3 g4: star*3; score = 1 0; asks = axis card" },
  { "early anti-tank stars hit the type of armor",
    "allies anti-tank-early G5; axis armor F5; axis half-track H5; axis supply-truck f6; axis cavalry g6",
    "hits G5 F5 = armor grenade star; hits G5 H5 ~ star; hits G5 f6 ! star; hits G5 g6 = infantry grenade" },
  { "late ones hit vehicles too, from a standstill",
    "allies anti-tank-late G3; axis armor G5; axis supply-truck H5",
    "hits G3 G5 ~ star; hits G3 H5 ~ star; ready G3; move G3 g4; dice g4 G5 = 3; hits g4 G5 = armor "
    "grenade" },
  { "a machine gun's stars hit infantry", "allies machine-gun-late G3; axis infantry G5; axis armor H5",
    "hits G3 G5 = infantry grenade star; hits G3 H5 ! star; ready G3; move G3 g4; hits g4 G5 ! star" },
  { "an early mortar needs no sight and ignores cover",
    "allies mortar-early G3; axis infantry I3 C3; woods H3 I3", "dice G3 I3 = 2; dice G3 C3 ~ out of range" },
  { "a late mortar does so to four hexes", "allies mortar-late G3; axis infantry K3; woods H3 K3",
    "dice G3 K3 = 1" },
  { "and after a move is plain infantry", "allies mortar-late f2; axis infantry C3 I3 G5; woods H3 G5",
    "ready f2; move f2 G3; dice G3 C3 ~ out of range; dice G3 I3 ~ No line of sight; dice G3 G5 = 1" },
};

static const StWorkedExample vehicles[] = {
  { "a flame tank counts cover as one in close assault",
    "allies flame-tank G3 C3; axis infantry g4 f4 C5; town g4 C5",
    "dice G3 g4 = 2; dice G3 f4 = 3; dice C3 C5 = 1" },
  { "an assault tank clears mines, even after three hexes", "allies assault-tank G3; minefield@axis J3",
    "ready G3; move G3 H3 I3 J3; pieces J3 =; figures J3 = 3" },
  { "a Tiger falls only to a second grenade", "allies infantry G3 H3; axis tiger g4",
    "ready G3 H3; battle G3 g4: armor grenade star / armor star; figures g4 = 1; log ~ The hits on Tiger g4 "
    "are rolled again: armor, star; "
    "battle H3 g4: armor star*2 / grenade; score = 1 0" },
  { "its flags act at once", "allies infantry G3; axis tiger g4",
    "ready G3; battle G3 g4: armor flag star / flag; choices = G5 H5" },
  { "a hex that it cannot retreat is rolled again", "allies infantry g8; axis tiger G9",
    "ready g8; battle g8 G9: flag*2 star / armor*2; figures G9 = 1" },
  { "so are hits from the air and from mines", "axis tiger G5; minefield@allies H5",
    "turn air-power; choose G5: star armor / star*2; ready G5; picks 3 of 9; move G5 H5: grenade / flag; "
    "figures H5 = 1" },
  { "the odds count its save", "allies infantry G3 g8; axis tiger g4 G9",
    "odds G3 g4 = 0.1576 0.1576 0.3719 0.1576; odds g8 G9 = 0.2297 0.2297 0.0000 0.2297" },
  { "a patrol car saves on half the faces", "allies infantry G3; axis patrol-car g4",
    "odds G3 g4 = 0.5781 0.5781 0.2234 0.5781; reach g4 k4 = battle in 4; ready G3; battle G3 g4: infantry "
    "star*2 / infantry; score = 1 0" },
  { "an ace rolls one more die until it moves", "allies armor still=extra-die G3; axis infantry g4(1) H5",
    "sum G3 g4 = 3 + 1 for standing still; ready G3; battle G3 g4: grenade*4; take-ground G3 g4; dice g4 H5 "
    "= 3" },
  { "a tank destroyer pierces cover until it moves", "allies tank-destroyer G3; axis armor K3; hill K3",
    "dice G3 K3 = 2; hits G3 K3 = armor grenade star; ready G3; move G3 H3; dice H3 K3 = 1" },
  { "a half-track takes ground and does not overrun", "allies half-track G3; axis infantry g4(1) H5",
    "ready G3; battle G3 g4: grenade*2; take-ground G3 g4; asks = axis card" },
  { "a truck is ordered as infantry and cannot battle", "allies supply-truck G3; axis infantry g4",
    "dice G3 g4 ~ nothing to battle with; hits g4 G3 = infantry grenade; turn move-out; order G3" },
  { "every third figure of trucks is a medal",
    "allies artillery G3 H3 I3; axis supply-truck G5(2) H5; axis half-track I5",
    "ready G3 H3 I3; battle G3 G5: grenade*3; score = 0 0; battle I3 I5: grenade star*2; score = 0 0; "
    "battle H3 H5: grenade star*2; score = 1 0; log ~ Supply truck: the figures lost add up to 3 | Allies "
    "gain 1 medal" },
};

static const StWorkedExample guns[] = {
  { "mobile artillery moves one and battles, or two", "allies mobile-artillery G5", "moves G5 = 6 12" },
  { "on Artillery Bombard it too moves or battles", "allies mobile-artillery G5",
    "turn artillery-bombard; moves G5 = 0 36" },
  { "a gun can be allowed to battle from the sea",
    "face beach; allies mobile-artillery traits=fights-afloat G1; allies mobile-artillery C1; axis infantry "
    "G3 C3",
    "dice G1 G3 = 3; dice C1 C3 ~ terrain keeps" },
  { "a heavy anti-tank gun needs sight and pierces all",
    "allies heavy-anti-tank E5; axis armor I5 C5; woods D5; wadi/e,w I5",
    "dice E5 I5 = 2; hits E5 I5 = armor grenade star; dice E5 C5 ~ No line of sight" },
  { "a big gun marks what it has hit", "allies big-gun A5; axis infantry I5",
    "ready A5; battle A5 I5: infantry; log ~ A cross-hair marks I5; unit I5 = infantry cross-hair; wait; "
    "ready A5; "
    "battle A5 I5: infantry star; log ~ The cross-hair gives Big gun A5 1 more die; dice A5 I5 = 2" },
  { "a miss marks nothing", "allies big-gun A5; axis infantry I5",
    "ready A5; battle A5 I5: star; unit I5 = infantry" },
  { "nor does a hit on a unit that retreats", "allies big-gun G3; axis infantry G5",
    "ready G3; battle G3 G5: infantry flag star; retreat G5 g6; unit g6 = infantry; dice G3 g6 = 2" },
  { "nor does an Ambush", "first axis; allies big-gun G3; axis infantry g4",
    "ready g4; declare-battle g4 G3; ambush: infantry star*2 / star*3; unit g4 = infantry" },
  { "a plain gun marks nothing", "allies artillery G3; allies big-gun A1; axis infantry G5",
    "ready G3; battle G3 G5: infantry star*2; unit G5 = infantry" },
  { "each gun uses its own marks", "allies big-gun A5 B5; axis infantry I5",
    "ready A5; battle A5 I5: infantry; dice A5 I5 = 2; dice B5 I5 = 1" },
  { "a mark returns when the target moves", "allies big-gun A5; axis infantry I5",
    "ready A5; battle A5 I5: infantry; ready I5; move I5 H5; unit H5 = infantry; dice A5 H5 = 1" },
  { "all return when the gun moves", "allies big-gun A5; axis infantry I5",
    "ready A5; battle A5 I5: infantry; wait; ready A5; move A5 B5; unit I5 = infantry; dice B5 I5 = 1" },
  { "or dies", "allies big-gun A5(1); axis infantry I5",
    "ready A5; battle A5 I5: infantry; turn barrage; choose A5: grenade*4; unit I5 = infantry" },
  { "a gun has three, and one is freed by an exit",
    "allies big-gun A5; axis infantry F5 G5 H5 I5; exit axis F5",
    "turn artillery-bombard; battle A5 F5: infantry; battle A5 G5: infantry; wait; turn artillery-bombard; "
    "battle A5 H5: infantry; "
    "battle A5 I5: infantry; unit H5 ~ cross-hair; unit I5 = infantry; ready F5; exit F5; ready A5; battle "
    "A5 I5: infantry; unit I5 ~ cross-hair" },
};

static const StWorkedExample ships[] = {
  { "a destroyer keeps off the shore, and battles as it sails",
    "face beach; allies destroyer G1; axis infantry I9; wadi/e,w I9",
    "moves G1 = 4 0; reach G1 g2 ~ closed; ready G1; move G1 H1 I1; battle I1 I9: infantry; unit I9 ~ "
    "cross-hair" },
  { "only orders for any unit reach it",
    "alone; face beach; allies destroyer G1; allies artillery A5; allies infantry B5; allies armor C5; axis "
    "infantry A9",
    "count artillery-bombard = 1; count move-out = 1; count armor-assault = 1; count direct-from-hq = 4; "
    "count probe-center = 1" },
  { "it may ignore a flag, and takes a hit for another",
    "face beach; first axis; allies destroyer G1; axis artillery G3",
    "hits G3 G1 = grenade; ready G3; battle G3 G1: flag*2 armor; figures G1 = 2" },
  { "it retreats over open sea",
    "board breakthrough; face beach; first axis; allies destroyer g2; axis artillery g4",
    "ready g4; battle g4 g2: flag*2 star; choices = G1 H1" },
  { "nothing repairs it", "face beach; allies destroyer G1; allies infantry A5",
    "set-figures G1 1; set-figures A5 1; turn medics-and-mechanics; choices = A5; try choose G1 ~ cannot "
    "regain" },
  { "a carrier sails and has no guns", "face beach; allies carrier G1; axis infantry G3",
    "moves G1 = 0 4; dice G1 G3 ~ nothing to battle with" },
  { "a landing craft crosses the sea without stopping", AFLOAT "allies artillery G1; axis infantry g4",
    "unit G1 = artillery landing-craft; reach G1 I1 = move in 2; dice G1 g4 ~ terrain keeps; ready G1; move "
    "G1 H1 I1; unit I1 ~ landing-craft" },
  { "on landing the craft goes, and the unit does nothing more",
    AFLOAT "allies ski-troops G1; axis infantry g4",
    "reach G1 G3 = move in 2; ready G1; move G1 g2 G3; log ~ Ski troops G3 leaves its landing craft; unit G3 "
    "= ski-troops; asks = axis card" },
  { "not even Behind Enemy Lines", "face beach; landing-craft g2; allies infantry g2; axis infantry g4",
    "turn behind-enemy-lines; order g2; try move g2 G3 F3 ~ ends the move; move g2 G3; asks = axis card" },
  { "its cargo is hit as itself, and retreats over the sea",
    "face beach; first axis; landing-craft g2; allies armor g2; axis artillery g4",
    "ready g4; battle g4 g2: armor flag infantry; figures g2 = 2; retreat g2 G1; unit G1 = armor "
    "landing-craft" },
  { "a mine at sea stops it", AFLOAT "allies infantry G1; minefield@axis H1",
    "ready G1; try move G1 H1 I1 ~ ends the move" },
  { "a craft that lies ashore carries nobody", "face beach; landing-craft G3; allies infantry G3",
    "unit G3 = infantry; reach G3 H3 = battle in 1" },
};

static const StWorkedExample trains[] = {
  { "it runs three hexes either way", TRACK "allies supply-train F5; wagon E5",
    "unit F5 = supply-train wagon; moves F5 = 0 6; reach F5 f6 ~ closed; ready F5; move F5 G5 H5 I5; figures "
    "H5 = 4; figures E5 = 0" },
  { "in reverse the wagon leads, and needs track", TRACK "allies supply-train E5; wagon D5",
    "ready E5; try move E5 D5 C5 B5 ~ connected track; move E5 D5 C5; figures B5 = 4; figures D5 = 0" },
  { "at a fork the wagon takes the straightest way",
    "railroad/e,w C5 E5 F5; railroad/e,nw,w D5; railroad/nw,se c6; allies supply-train F5; wagon E5",
    "ready F5; move F5 E5 D5; figures C5 = 4; figures c6 = 0" },
  { "it is ordered in the section of its locomotive", TRACK "allies supply-train E5; wagon D5",
    "count probe-left = 0; count probe-center = 1" },
  { "a unit on the track blocks it", TRACK "allies supply-train F5; wagon E5; allies infantry C5 H5",
    "moves F5 = 0 2" },
  { "track must join", "railroad/e,w E5 F5 H5; railroad/ne,sw G5 f6; allies supply-train F5",
    "moves F5 = 0 1" },
  { "it passes stations, crossings and rail bridges",
    "railroad/e,w D5 E5; station/e,w F5; level-crossing/ne,sw other-edges=e,w G5; river H5; rail-bridge H5; "
    "allies armored-train E5; wagon D5",
    "reach E5 F5 = battle in 1; reach E5 H5 = battle in 3" },
  { "a station gives it no cover", "station/e,w F5 G5; allies supply-train F5; axis armor f6",
    "dice f6 F5 = 3" },
  { "it is one unit for one order", TRACK "allies supply-train F5; wagon E5",
    "units = 2 1; turn probe-center; choices = F5; try order E5 ~ locomotive" },
  { "hits pool, and the third takes the wagon",
    TRACK "axis supply-train F5; wagon E5; allies artillery E3 F3 G3",
    "ready E3 F3 G3; battle E3 E5: grenade*2 armor; battle F3 F5: grenade infantry star; log ~ The wagon at "
    "E5 is destroyed; "
    "figures E5 = 0; figures F5 = 1; score = 0 0; battle G3 F5: grenade star*2; score = 1 0" },
  { "it retreats against the way that it faces", TRACK "axis supply-train F5; wagon G5; allies artillery F3",
    "ready F3; battle F3 F5: flag*2 star; choices = G5 H5; retreat F5 G5; figures H5 = 4" },
  { "and takes a hit for each hex that it cannot",
    TRACK "axis supply-train H5; wagon I5; allies artillery H3",
    "ready H3; battle H3 H5: flag*3; figures H5 = 2" },
  { "with no wagon it backs along its own track toward its edge",
    "railroad/nw,se f6 G5 g4; railroad/e,w g6; axis supply-train G5; allies artillery G3",
    "ready G3; battle G3 G5: flag*2 star; choices = f6" },
  { "its gun fires from the wagon", TRACK "allies armored-train C5; wagon D5; axis infantry J5",
    "dice C5 J5 = 1; ready C5; battle C5 J5: infantry" },
  { "a locomotive that never had one fires itself", TRACK "allies armored-train C5; axis infantry C7",
    "dice C5 C7 = 3" },
  { "the gun is lost with the wagon",
    TRACK "first axis; allies armored-train C5; wagon D5; axis artillery C7",
    "ready C7; battle C7 C5: grenade*3; dice C5 C7 ~ nothing to battle with" },
  { "a neighbor of the wagon can ambush it", TRACK "allies armored-train C5; wagon D5; axis infantry E5",
    "ready C5; declare-battle C5 E5; ambush: grenade star*2 / star*3; figures C5 = 3" },
  { "its wagon links the targets of Air Power", TRACK "axis supply-train C5; wagon D5; axis infantry E5",
    "turn air-power; choose E5; choices = C5" },
};

void
add_unit_tests (void)
{
  ST_ADD_EXAMPLES ("/rules/units/foot", foot);
  ST_ADD_EXAMPLES ("/rules/units/snipers", snipers);
  ST_ADD_EXAMPLES ("/rules/units/disguises", disguises);
  ST_ADD_EXAMPLES ("/rules/units/weapons", weapons);
  ST_ADD_EXAMPLES ("/rules/units/vehicles", vehicles);
  ST_ADD_EXAMPLES ("/rules/units/guns", guns);
  ST_ADD_EXAMPLES ("/rules/units/ships", ships);
  ST_ADD_EXAMPLES ("/rules/units/trains", trains);
}
