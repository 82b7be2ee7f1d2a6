/* Orders and movement. */
#include "st-example.h"
#include "test-rules.h"

static const StWorkedExample orders[] = {
  { "G6 a flank line is in both sections", "allies infantry B3 d4 E3",
    "turn probe-left; choices = d4 B3; try order E3 ~ not in a section" },
  { "G7 left is the player's own", "axis infantry C7 i6 K7; first axis",
    "turn probe-left; choices = K7 i6; try order C7 ~ not in a section" },
  { "G8 units are matched to sections", "allies infantry d4 B3 i4 K3",
    "turn recon-in-force; order d4; order B3; order i4; ordered = d4 i4 B3; "
    "try order K3 ~ cannot be done" },
  { "G8 a full section refuses", "allies infantry d4 B3 A3 G3",
    "turn recon-in-force; order d4; order B3; try order A3 ~ no order left; "
    "try order G3 ~ no order left; choices = M1" },
  { "G9 spare orders are lost", "alone; allies infantry A3 B3 C3 G3; axis infantry A9",
    "count general-advance = 3; turn general-advance; order A3; order C3; choices = G3; order G3; "
    "asks = allies move" },
  { "an assault orders the whole section", "allies infantry A3 d4 E3; allies armor B1",
    "turn assault-left; ordered = d4 A3 B1; asks = allies move" },
  { "a card that orders nothing is legal", "allies infantry G3",
    "count probe-left = 0; turn probe-left; asks = axis card; hands = 4 4" },
  { "only an ordered unit acts", "allies infantry G3 H3; axis infantry h4",
    "ready G3; try move H3 I3 ~ no order; done; try battle H3 h4 ~ no order; "
    "try move G3 F3 ~ cannot be done" },
};

static const StWorkedExample moves[] = {
  { "M1 infantry", "allies infantry G5", "moves G5 = 6 12" },
  { "M2 armor", "allies armor G5", "moves G5 = 36 0" },
  { "M3 artillery moves or battles", "allies artillery G3; axis infantry G5",
    "ready G3; move G3 g4; asks = axis card; reach g4 G3 = move in 1" },
  { "M4 sequence matters", "allies infantry G3 H3",
    "reach G3 I3 ~ blocked; ready G3 H3; try move G3 H3 I3 ~ Another unit; move H3 h4; move G3 H3 I3; "
    "figures I3 = 4" },
  { "M5 no zones of control", "allies armor G3; axis infantry H3",
    "reach G3 I3 = battle in 3; ready G3; try move G3 g2 h2 I3 ~ allowed; move G3 g4 h4 I3" },
  { "M6 woods end a move", "allies armor G3; woods f4 g4", "reach G3 G5 ~ ends the move" },
  { "M7 no battle on entering woods", "allies infantry G3 A3; axis infantry H5; woods g4",
    "ready G3 A3; move G3 g4; dice g4 H5 ~ terrain keeps" },
  { "M8 the half hex is not playable", "allies infantry A1 B1; river a2", "moves A1 = 0 0" },
  { "a unit moves once", "allies armor G3 A3",
    "ready G3 A3; move G3 H3; try move H3 I3 ~ already moved; try move A3 C3 ~ neighboring" },
  { "a long way round forbids battle", "allies infantry G3 A3; axis infantry I3",
    "ready G3 A3; move G3 g4 H3; dice H3 I3 ~ moved too far" },
  { "special forces move two and battle", "allies special-forces G5", "moves G5 = 18 0" },
  { "the Resistance battles from woods", "allies resistance G3; woods g4; face beach",
    "reach G3 g4 = battle in 1; reach G3 g2 = move in 1" },
  { "a hedgerow is entered first and left by one hex", "allies armor G3 C5; hedgerow I3 H3 C5",
    "reach G3 H3 = move in 1; moves C5 = 6 0; reach G3 I3 ~ ends the move" },
  { "a hedgerow is closed to a second step", "allies armor G3; hedgerow I3", "reach G3 I3 ~ first step" },
  { "a bridge opens a river", "allies armor G3; river H3 F3; bridge H3",
    "reach G3 H3 = battle in 1; reach G3 F3 ~ closed" },
  { "hedgehogs and bunkers admit only infantry",
    "allies armor G3; allies infantry I3; hedgehog H3; bunker h4",
    "reach G3 H3 ~ closed; reach G3 h4 ~ closed; reach I3 H3 = battle in 1; reach I3 h4 = battle in 1" },
  { "artillery stays in its bunker", "allies artillery G3; bunker G3", "reach G3 H3 ~ cannot leave" },
  { "the sea stops and the beach caps", "face beach; allies armor G1 C3",
    "moves G1 = 0 4; reach C3 E3 = battle in 2; reach C3 F3 ~ shortens" },
  { "a steep hill costs two", "allies infantry G3 C3; steep-hill g4 c4; hill C3",
    "reach G3 g4 = move in 1; reach C3 c4 = battle in 1" },
  { "a bluff is climbed by infantry alone",
    "face beach; allies infantry G5; allies armor C5; axis armor K7; bluff g6 c6 k6",
    "reach G5 g6 = move in 1; reach C5 c6 = battle in 2; reach K7 k6 = battle in 1; "
    "reach K7 K5 = battle in 2; ready C5; try move C5 c6 ~ too steep" },
  { "an impassable hill can only be left", "allies infantry G3; impassable-hill G3 H3",
    "reach G3 H3 ~ closed; reach G3 F3 = battle in 1" },
  { "a road adds a hex", "allies infantry C5; allies artillery C3; road/e,w C5 D5 E5 F5 G5 C3 D3 E3",
    "reach C5 E5 = battle in 2; reach C5 F5 = move in 3; reach C5 e4 ~ farther; "
    "reach C3 E3 = move in 2" },
  { "roads must join", "allies infantry C5; road/e,w C5 E5 F5; road/ne,sw D5", "reach C5 F5 ~ farther" },
  { "rails stop armor softly", "allies armor G3; railroad H3 g4 g2; axis infantry I3(1)",
    "reach G3 h4 ~ ends the move; ready G3; move G3 H3; battle H3 I3: grenade star star; "
    "asks = allies ground" },
  { "armor crushes wire and still battles", "allies armor G3; wire g4; axis infantry H5",
    "ready G3; move G3 g4; pieces g4 =; battle g4 H5: flag star star; retreat H5 h6; asks = axis card" },
  { "infantry clears wire instead of battling", "allies infantry G3; wire g4; axis infantry H5",
    "ready G3; move G3 g4; clear g4; pieces g4 =; asks = axis card" },
  { "sandbags go when their unit leaves", "allies infantry G3; sandbags G3",
    "ready G3; move G3 H3; pieces G3 =" },
  { "one piece can differ from its kind", "allies infantry G3; woods enter=none H3; woods F3",
    "reach G3 H3 ~ closed; reach G3 F3 = move in 1" },
  { "a march counts stops and ignores units",
    "allies infantry A5 B5; allies armor A1; woods a2 B1; hedgehog G9",
    "march A5 A5 = 0; march A5 G5 = 3; march A1 E1 = 2; march A1 F1 = 3; march A1 G9 = 255" },
};

void
add_movement_tests (void)
{
  ST_ADD_EXAMPLES ("/rules/orders", orders);
  ST_ADD_EXAMPLES ("/rules/moves", moves);
}
