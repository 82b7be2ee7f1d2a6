/* The command cards. */
#include "st-example.h"
#include "test-rules.h"

static const StWorkedExample cards[] = {
  { "C1 an ambushed unit that retreats loses its attack", "axis infantry F5; allies infantry G5; first axis",
    "ready F5; declare-battle F5 G5; ambush: flag star star; retreat F5 f6; asks = allies card; "
    "figures G5 = 4; hands = 4 4" },
  { "C2 one that cannot retreat attacks", "axis infantry G9; allies infantry g8; first axis",
    "ready G9; declare-battle G9 g8; ambush: flag star star / grenade star star; figures G9 = 3; "
    "figures g8 = 3" },
  { "C3 an ambush suffers cover", "axis infantry g4; allies armor G3; woods g4; first axis",
    "ready g4; declare-battle g4 G3; ambush: star / star star star" },
  { "C4 Armor Assault adds to the overrun", "allies armor G3; axis infantry g4(1) H5",
    "turn armor-assault; order G3; battle G3 g4: grenade star star star; take-ground G3 g4; "
    "battle g4 H5: star star star star" },
  { "C5 Close Assault does not", "allies armor G3; axis infantry g4(1) H5",
    "turn close-assault; battle G3 g4: grenade star star star; take-ground G3 g4; "
    "battle g4 H5: star star star" },
  { "C6 Close Assault needs a neighbour", "allies infantry G3 F3; axis infantry f4",
    "turn close-assault; ordered = F3 G3; battle F3 f4: flag star star star; retreat f4 G5; done; "
    "asks = axis card" },
  { "C7 the fall-back has no bonus", "allies infantry G3; axis infantry g4",
    "turn armor-assault; order G3; asks = allies move; battle G3 g4: star star star" },
  { "C8 a bonus makes an attack but adds no range", "allies infantry G3; axis infantry J3 C3; woods J3",
    "turn firefight; order G3; done; asks = allies battle; "
    "sum G3 J3 = 1 − 1 for woods + 1 for Firefight; dice G3 J3 = 1; dice G3 C3 ~ out of range" },
  { "C9 Artillery Bombard battles twice", "allies artillery G3; axis infantry G5",
    "turn artillery-bombard; battle G3 G5: flag star star; retreat G5 g6; battle G3 g6: star star; "
    "asks = axis card" },
  { "C10 Behind Enemy Lines", "allies infantry C5; axis infantry G5; woods D5 E5",
    "turn behind-enemy-lines; order C5; move C5 D5 E5 F5; battle F5 G5: flag star star star; "
    "retreat G5 g6; take-ground F5 G5; move G5 g4 G3 g2; asks = axis card" },
  { "C11 it cannot battle from woods just entered", "allies infantry C5; axis infantry F5; woods E5",
    "turn behind-enemy-lines; order C5; move C5 D5 E5; asks = allies move; move E5 D5 C5 B5; "
    "asks = axis card" },
  { "C12 Infantry Assault", "allies infantry E3 d4 B3; allies armor G3",
    "turn infantry-assault; flank center; ordered = d4 E3; reach E3 E1 = battle in 2; "
    "reach E3 f6 = move in 3" },
  { "C13 Air Power needs connected targets", "axis infantry F5 G5 H5 J5",
    "turn air-power; choose F5; try choose H5 ~ next to one; choose G5; choose H5; "
    "try choose J5 ~ not one of; choose G5: star armor; choose F5: armor armor / grenade infantry; "
    "figures F5 = 4; figures G5 = 3; figures H5 = 2" },
  { "C14 Air Power on a Y", "axis infantry G5 F5 g6 g4",
    "turn air-power; choose G5; choose F5; choose g6; choose g4; choices = g6 F5 G5 g4" },
  { "C15 no flag of a strike is ignored", "axis artillery G5; bunker G5",
    "turn air-power; choose G5: star flag; figures G5 = 0; score = 1 0" },
  { "C16 Barrage", "axis infantry G5; sandbags G5",
    "turn barrage; choose G5: infantry star armor flag; figures G5 = 3; choices = f6 g6" },
  { "C17 Counter-Attack takes the same strip", "allies infantry B3 K3; axis infantry B7; first axis",
    "turn probe-right; pass; turn counter-attack; choices = B3" },
  { "C18 grenades heal nothing", "allies artillery G3(1)",
    "set-figures G3 2; set-figures G3 1; turn medics-and-mechanics; "
    "choose G3: grenade grenade armor flag; figures G3 = 1; asks = axis card" },
  { "C19 healing stops at full strength", "allies infantry G3",
    "set-figures G3 3; turn medics-and-mechanics; choose G3: infantry infantry star flag; "
    "figures G3 = 4; ordered = G3" },
  { "C20 Their Finest Hour", "alone; allies infantry B3 C3; allies artillery G3; axis infantry G5; cards 5",
    "turn their-finest-hour: infantry armor star flag grenade; order B3; choices = C3 G3; order G3; "
    "asks = allies move; dice G3 G5 = 4; pass; piles = 50 0" },
  { "C21 Recon at the end of the deck", "cards 29",
    "turn probe-left; piles = 1 1; turn recon-left; asks = axis keep; piles = 1 0; hands = 29 28" },
  { "Axis Air Power rolls one die", "allies infantry G5; first axis",
    "turn air-power; choose G5: star; figures G5 = 3" },
  { "Armor Assault adds nothing to fire", "allies armor G3; allies infantry H1; axis infantry I3",
    "turn armor-assault; try order H1 ~ that type; order G3; dice G3 I3 = 3" },
  { "Artillery Bombard moves three without battle", "allies artillery G5",
    "turn artillery-bombard; moves G5 = 0 36" },
  { "an ambush ends a bombardment", "allies artillery G3; axis infantry g4",
    "turn artillery-bombard; declare-battle G3 g4; ambush: flag star star; retreat G3 g2; "
    "asks = axis card" },
  { "an ambush can win", "axis infantry F5(1); allies infantry G5; first axis",
    "add-medals allies 5; ready F5; declare-battle F5 G5; ambush: grenade star star; winner = allies" },
  { "no ambush from the sea", "face beach; axis infantry G3; allies infantry g2; first axis",
    "ready G3; declare-battle G3 g2: star star star; asks = allies card" },
  { "the ambush pause comes whoever holds the card", "allies infantry G3; axis infantry g4",
    "ready G3; declare-battle G3 g4; asks = axis ambush" },
  { "it stops once the card is seen to be gone", "allies infantry G3; axis infantry g4",
    "turn ambush; ready g4; declare-battle g4 G3: star star star; asks = allies card" },
  { "Counter-Attack on the first turn does nothing", "allies infantry G3",
    "turn counter-attack; asks = axis card" },
  { "Counter-Attack copies a copy", "allies infantry B3; axis infantry B7 K7; first axis",
    "turn probe-right; pass; turn counter-attack; pass; turn counter-attack; choices = A9 B7" },
  { "Counter-Attack copies the draw of two", "allies infantry G3",
    "turn recon-left; keep-first; turn counter-attack; done; asks = axis keep" },
  { "Counter-Attack answers an assault on its strip",
    "allies infantry B3 G3; axis infantry B7 G7; first axis",
    "turn infantry-assault; flank right; pass; turn counter-attack; ordered = B3" },
  { "with no infantry there it orders one unit", "allies armor B3 C3; axis infantry B7; first axis",
    "turn infantry-assault; flank right; pass; turn counter-attack; choices = B3 C3; order B3; "
    "asks = allies move" },
  { "a fall-back unit names the strip", "alone; allies infantry B3 K3; axis armor B7; first axis",
    "turn infantry-assault; order B7; pass; turn counter-attack; ordered = B3" },
  { "a copied fall-back is the full card", "allies armor G3 H3; first axis",
    "turn armor-assault; pass; turn counter-attack; order G3; order H3; ordered = G3 H3" },
  { "Dig-In",
    "face beach; allies infantry G3 H3 I3 g2; allies armor A3; hedgehog H3; sandbags I3; axis infantry g4",
    "turn dig-in; order G3; order H3; order I3; order g2; asks = axis card; "
    "pieces G3 = beach sandbags; pieces H3 = beach hedgehog sandbags; pieces I3 = beach sandbags; "
    "pieces g2 = sea" },
  { "the fall-back of Dig-In moves and digs nothing", "alone; allies armor G3; axis infantry A9",
    "turn dig-in; order G3; pieces G3 =; asks = allies move" },
  { "Firefight leaves out units in contact", "allies infantry G3 C3; axis infantry g4",
    "turn firefight; choices = C3 M1; try order G3 ~ no enemy next" },
  { "a retreat can silence a Firefight", "allies infantry G3 H7; axis infantry G5",
    "turn firefight; order G3; order H7; battle G3 G5: flag star star; retreat G5 g6; "
    "asks = axis card" },
  { "Medics with nobody hurt does nothing", "allies infantry G3(2)",
    "turn medics-and-mechanics; asks = axis card" },
  { "Move Out orders four infantry", "allies infantry A3 C3 G3 K3; allies armor B1",
    "count move-out = 4; count direct-from-hq = 4; count pincer-move = 4; count infantry-assault = 2; "
    "count barrage = -1" },
};

void
add_card_tests (void)
{
  ST_ADD_EXAMPLES ("/rules/cards", cards);
}
