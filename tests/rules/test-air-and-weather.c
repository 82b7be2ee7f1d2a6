/* The rules of air and armor, and of light and weather. */
#include "st-example.h"
#include "test-rules.h"

#define STRIKES "rule air-strikes; axis infantry D5 E5 K5; "
#define RADAR "axis infantry G7; radar G7; battle-star G7; "
#define DESERT "rule desert; allies armor G3; axis infantry g4(1) h6; "
#define WON "ready G3; battle G3 g4: grenade*3; take-ground G3 g4; "

static const StWorkedExample air[] = {
  { "a Recon is played as Air Power, from its section", STRIKES "allies infantry B3",
    "turn recon-left; buttons = Call an Air Strike | Give Orders; do air-strike; log = Played as Air Power; "
    "choices = A9 D5; choose D5; "
    "choose E5; choose D5: star grenade / armor*2; figures D5 = 2; asks = axis card; hands = 4 4" },
  { "or as itself", STRIKES "allies infantry B3",
    "turn recon-left; done; choices = B3; done; asks = allies keep" },
  { "no other card is", STRIKES "allies infantry B3", "turn recon-in-force; asks = allies order" },
  { "nor by the other side", STRIKES "first axis; allies infantry B3",
    "turn recon-right; asks = axis order" },
  { "nor into an empty section", "rule air-strikes", "turn recon-right; asks = allies order" },
  { "nor at night", STRIKES "rule night side=axis; allies infantry B3",
    "turn recon-left; asks = allies order" },
  { "a copy of it is a Recon", STRIKES,
    "turn recon-right; do air-strike; choose K5: armor*2; turn counter-attack; choices = K5" },
  { "a viewpoint must be held", "rule viewpoint hexes=G5,H5; allies infantry g4",
    "turn recon-left; keep-first; wait; relocate g4 H5; turn recon-left; do air-strike; choices = A9" },
  { "Blitz gives the Axis strikes of one die", "rule blitz; first axis; allies infantry G3",
    "turn recon-center; do air-strike; choose G3: star; figures G3 = 3; turn recon-left; asks = allies "
    "keep" },
  { "and slows Allied armor", "rule blitz; allies armor G3; axis armor G7",
    "moves G3 = 18 0; reach G7 J7 = battle in 3" },
  { "slow armor is the second half alone",
    "rule slow-armor side=axis; first axis; allies armor G3; axis armor G7",
    "reach G3 J3 = battle in 3; reach G7 J7 ~ farther; turn recon-center; asks = axis order" },
  { "roads and overruns add to it",
    "rule slow-armor side=both; allies armor C5; road/e,w C5 D5 E5 F5; axis infantry G5(1) H5",
    "ready C5; move C5 D5 E5 F5; battle F5 G5: grenade*3; take-ground F5 G5; battle G5 H5: star*3" },
  { "an empty radar station gives no warning", "radar G7; battle-star G7",
    "hold allies air-power; actions ! announce; play air-power; asks = allies hex" },
  { "nor does it bind the side that holds it", RADAR "first axis", "turn air-power; asks = axis hex" },
  { "the star stays with the station", RADAR "first axis",
    "ready G7; move G7 H7; pieces G7 = radar battle-star; turn air-power; asks = allies hex" },
  { "an announced card is played though the radar is lost", RADAR,
    "hold allies air-power probe-left; do announce; play probe-left; ready G7; move G7 H7; actions = play "
    "air-power" },
  { "an air strike needs no warning", RADAR "rule air-strikes",
    "turn recon-center; do air-strike; choices = G7" },
  { "nor does a Counter-Attack", RADAR "first axis",
    "turn air-power; done; turn counter-attack; asks = allies hex" },
  { "any hex can serve as a radar", "rule radar-alert hexes=G7; axis infantry G7",
    "hold allies air-power; try play air-power ~ announced" },
  { "a hand of Air Power alone is spent to no effect", RADAR "cards 1", "turn air-power; asks = axis card" },
};

static const StWorkedExample desert[] = {
  { "armor drives one more hex before its overrun", DESERT,
    WON "choices = G5 H5 f4 h4 G3 H3; choose H5; log ~ Armor g4 drives on across the desert; battle H5 h6: "
        "flag star*2; retreat h6 I7; "
        "take-ground H5 h6; asks = axis card" },
  { "the step is optional", DESERT, WON "done; battle g4 h6: star*3" },
  { "a hard stop denies it", DESERT "wire g4", WON "asks = allies battle" },
  { "so does a soft one", DESERT "railroad/e,w g4", WON "asks = allies battle" },
  { "terrain bars it, or the battle after it", DESERT "woods H5; river G5",
    WON "try choose G5 ~ closed; choose H5; asks = axis card" },
  { "it sets off a mine", DESERT "minefield@axis H5", WON "picks 3 of 9; choose H5: armor; figures H5 = 2" },
  { "infantry has none", "rule desert; allies infantry G3; axis infantry g4(1)", WON "asks = axis card" },
};

static const StWorkedExample light[] = {
  { "night starts at one hex, for guns too",
    "rule night; allies artillery G3; allies infantry C3; axis infantry G5 c4",
    "start: flag*4; log ~ Allies roll for visibility: flag, flag, flag, flag; states = Visibility: 1 hex; "
    "dice G3 G5 ~ too dark; dice C3 c4 = 3" },
  { "each star adds a hex, in the turns of one side", "rule night; allies artillery C5; axis infantry F5 G5",
    "start: star*2 flag*2; log ~ Visibility is now 3; dice C5 F5 = 2; dice C5 G5 ~ too dark; wait; wait: "
    "star grenade*3; dice C5 G5 = 2; states = Visibility: 4 hexes" },
  { "at six it is full day, and the rolling stops", "rule night; allies big-gun A5; axis infantry I5",
    "start: star*4; wait 2: star*3 flag; log ~ It is full day; states = Visibility: full day; dice A5 I5 = "
    "1; wait 2; turn barrage; choices = A9 I5" },
  { "the Axis may be the side that rolls", "rule night side=axis",
    "wait: star flag*3; states = Visibility: 2 hexes" },
  { "Air Power and Barrage each order one unit", "rule night side=axis; allies armor G3",
    "turn air-power; log ~ It is too dark for Air Power | Played as One Order; order G3; asks = allies move; "
    "pass: flag*4; turn barrage; asks = axis order" },
  { "so does a card that is swapped for one",
    "rule night side=axis; rule card-swap card=dig-in played-as=barrage",
    "turn dig-in; asks = allies order" },
  { "Air Power as Bombard is no strike",
    "rule night side=axis; rule air-power-as-bombard; allies artillery G3 H3",
    "turn air-power; ordered = G3 H3" },
  { "nightfall starts in full day", "rule nightfall; allies big-gun A5; axis infantry I5",
    "start: flag*4; states = Visibility: full day; dice A5 I5 = 1; turn barrage; asks = allies hex" },
  { "each star takes a hex, and the cards are limited",
    "rule nightfall; allies artillery A5; axis infantry F5 G5",
    "start: star flag*3; dice A5 F5 = 1; dice A5 G5 ~ too dark; turn barrage; asks = allies order" },
  { "at one the rolling stops", "rule nightfall",
    "start: star*4; wait 2: star*4; wait 2; states = Visibility: 1 hex" },
};

static const StWorkedExample weather[] = {
  { "in fog unit symbols hit only in close assault",
    "rule fog; allies infantry G3 C3; axis infantry G5; axis armor c4",
    "hits C3 c4 = armor grenade; ready G3; battle G3 G5: infantry flag; log ~ In the fog, unit symbols miss "
    "Infantry G5; figures G5 = 4; choices = f6 g6" },
  { "grenades still hit, and stars that do", "rule fog; allies sniper G3; axis infantry G5",
    "hits G3 G5 = grenade star" },
  { "a strike is no close assault", "rule fog; axis infantry G5",
    "turn barrage; choose G5: infantry*3 grenade; figures G5 = 3" },
  { "winter slows armor and vehicles",
    "rule winter-weather; allies armor C3; axis patrol-car C7; allies ski-troops I3",
    "reach C3 E3 = battle in 2; reach C3 F3 ~ farther; reach C7 F7 ~ farther; reach I3 L3 = battle in 3" },
  { "to three on a road",
    "rule winter-weather; allies armor C3; allies supply-truck C5; road/e,w C3 D3 E3 F3 G3 C5 D5 E5 F5 G5",
    "reach C3 F3 = battle in 3; reach C3 G3 ~ farther; reach C5 F5 = move in 3; reach C5 G5 ~ farther" },
  { "General Winter takes a figure for each grenade", "rule general-winter; axis armor G7(1)",
    "wait: grenade*2; log ~ Axis forces roll for General Winter: grenade, grenade; asks = axis hex; choices "
    "= A9 "
    "G7; choose G7; score = 1 0; "
    "choose A9; figures A9 = 3; asks = axis card; wait 2: infantry armor; asks = axis card" },
};

void
add_air_and_weather_tests (void)
{
  ST_ADD_EXAMPLES ("/rules/air", air);
  ST_ADD_EXAMPLES ("/rules/desert", desert);
  ST_ADD_EXAMPLES ("/rules/light", light);
  ST_ADD_EXAMPLES ("/rules/weather", weather);
}
