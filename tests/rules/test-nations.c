/* The rules of nations. */
#include "st-example.h"
#include "test-rules.h"

#define JAPAN "rule japanese-army; "
#define COMMISSAR "rule commissar; allies infantry B3 G3; "
#define COMMITTED "hold allies probe-left probe-center recon-left counter-attack; keep probe-left; "
#define MARINES "rule marines; allies infantry A3 B3 C3 F3 G3 H3 K3 L3; "
#define BRITAIN "first axis; rule commonwealth; "

static const StWorkedExample japan[] = {
  { "the first flag must be ignored", JAPAN "allies artillery G3 H3; axis infantry G5",
    "ready G3 H3; battle G3 G5: flag star*2; log ~ Yamato Damashi: Infantry G5 must ignore a flag | Infantry "
    "G5 stands fast; "
    "battle H3 G5: flag*2 star; choices = f6 g6" },
  { "two where terrain lets it ignore one", JAPAN "allies artillery G3 H3; axis infantry G5; sandbags G5",
    "ready G3 H3; battle G3 G5: flag*2 star; log ~ must ignore two flags; asks = allies battle; battle H3 "
    "G5: flag*3; choices = f6 g6" },
  { "all in a cave", JAPAN "nation axis japan; allies artillery G3; axis infantry G5; hill-cave G5",
    "ready G3; battle G3 G5: flag*3; asks = axis card; log ! Yamato" },
  { "Air Power still moves it", JAPAN "axis infantry G5",
    "turn air-power; choose G5: flag armor; choices = f6 g6; log ! Yamato" },
  { "a leader adds nothing to the terrain",
    "rule heroic-leader side=axis hexes=G5; " JAPAN "allies artillery G3; axis infantry G5; sandbags G5",
    "ready G3; battle G3 G5: flag*3; choices = f6 g6" },
  { "armor and snipers have none of it", JAPAN "allies artillery G3 C3; axis armor G5; axis sniper C5",
    "ready G3 C3; battle G3 G5: flag star*2; retreat G5 g6; battle C3 C5: flag star*2; try retreat C5 ~ as "
    "long as" },
  { "nor have other armies of the side",
    "rule japanese-army units=nation:japan; axis infantry army=japan F5; axis infantry G5; allies infantry "
    "f4",
    "dice F5 f4 = 4; dice G5 f4 = 3" },
  { "figures are counted after an Ambush", JAPAN "first axis; axis infantry G5; allies infantry g4",
    "ready G5; declare-battle G5 g4; ambush: grenade star*2 / star*3" },
  { "a unit that is healed regains its die", JAPAN "first axis; axis infantry G5; allies infantry g4",
    "set-figures G5 3; turn medics-and-mechanics; choose G5: star*4; battle G5 g4: star*4" },
  { "Banzai is two hexes and a close assault", JAPAN "first axis; axis infantry G7; allies infantry g4",
    "ready G7; move G7 g6 G5; battle G5 g4: star*4; log ~ Banzai: Infantry G5 charges" },
  { "and no fire", JAPAN "first axis; axis infantry G7; allies infantry G3",
    "ready G7 A9; move G7 g6 G5; dice G5 G3 ~ only make a close assault" },
  { "terrain still forbids battle", JAPAN "axis infantry G7; woods G5", "reach G7 G5 = move in 2" },
  { "an early weapon does not charge", JAPAN "axis machine-gun-early G7; axis machine-gun-late C7",
    "reach G7 g6 = move in 1; reach C7 C5 = battle in 2" },
  { "a charge allows nothing in place of a battle",
    JAPAN "first axis; axis infantry G7; allies infantry g4; wire G5",
    "ready G7; move G7 g6 G5; actions = battle G5 g4 | done" },
};

static const StWorkedExample commissar[] = {
  { "a card is committed before the first turn", COMMISSAR "first axis",
    "asks = allies keep; try done ~ cannot be done; " COMMITTED
    "log ~ Allies put a card under the commissar chip; asks = axis card" },
  { "it is played, and another takes its place", COMMISSAR,
    COMMITTED "try play probe-center ~ commissar chip; play probe-left; asks = allies keep; keep "
              "probe-center; choices = B3; "
              "pass; hands = 4 4; wait; try play probe-center ~ allowed" },
  { "only its own side sees it", COMMISSAR,
    COMMITTED "states allies = Commissar: Probe, left; states axis = Commissar: 1 card waits" },
  { "a Recon is played from the hand, and the card waits", COMMISSAR,
    COMMITTED "actions = play probe-left | play recon-left | play counter-attack; play recon-left; asks = "
              "allies order; states = Commissar: Probe, left" },
  { "so is a Counter-Attack", COMMISSAR,
    COMMITTED "play counter-attack; asks = axis card; states = Commissar: Probe, left" },
  { "Ambush cannot be committed", COMMISSAR,
    "hold allies ambush; try keep ambush ~ special rule; actions ! ambush" },
  { "it is played from the hand", COMMISSAR "first axis; axis infantry g4",
    "hold allies ambush probe-left; keep probe-left; ready g4; declare-battle g4 G3; ambush: star*3 / "
    "star*3; states = Commissar: Probe, left" },
  { "a card that can order nothing must be played", "rule commissar",
    "hold allies probe-left probe-right probe-right barrage; keep probe-left; actions = play probe-left" },
  { "a second copy can follow the first", COMMISSAR,
    "hold allies probe-left probe-left; keep probe-left; play probe-left; keep probe-left; states = "
    "Commissar: Probe, left" },
  { "the committed card counts as held", COMMISSAR,
    "hold allies their-finest-hour barrage; keep their-finest-hour; play their-finest-hour; keep barrage: "
    "flag*4" },
  { "a side that loses the card plays freely", COMMISSAR,
    "hold allies probe-left probe-center barrage dig-in; keep probe-left; take-card allies probe-left; "
    "states =; play probe-center; keep barrage; choices = G3" },
  { "the other side is free", "rule commissar side=axis",
    "hold axis barrage; keep barrage; turn probe-right; choices = M1" },
  { "in Overlord three cards wait, and Recon too", "board overlord; cards 6; " COMMISSAR,
    "hold allies probe-left attack-left probe-center recon-left barrage dig-in; keep probe-left; keep "
    "attack-left; keep probe-center; "
    "try play recon-left ~ commissar chip; play probe-left; sections 1; try done ~ cannot be done; play "
    "attack-left; sections 2; "
    "play probe-center; sections 3; keep recon-left; done; states = Commissar: Recon, left" },
};

static const StWorkedExample marines[] = {
  { "a section card orders one more", MARINES,
    "count recon-left = 2; turn probe-left; log ~ Gung-Ho: the card is for one more unit; order A3; order "
    "B3; "
    "try order G3 ~ not in a section; order C3; asks = allies move" },
  { "one in all, in any section that it names", MARINES,
    "count general-advance = 7; count recon-in-force = 4; turn pincer-move; order A3; order B3; order K3; "
    "order L3; choices = C3 M1; order M1; asks = allies move" },
  { "tactic cards order five for four", MARINES "allies armor A1 B1 C1 D1 E1 F1",
    "count armor-assault = 5; count dig-in = 5; count direct-from-hq = 5; count firefight = 5; count "
    "move-out = 5" },
  { "Behind Enemy Lines orders two", MARINES,
    "turn behind-enemy-lines; order A3; order G3; done; choices = A3 G3" },
  { "Medics heals two", MARINES,
    "set-figures A3 1; set-figures B3 1; set-figures C3 1; turn medics-and-mechanics; choose A3: star*2 "
    "flag*2; choices = B3 C3; "
    "choose B3: star flag*3; ordered = A3 B3; asks = allies move" },
  { "a fall-back orders two", MARINES, "count armor-assault = 2; count artillery-bombard = 2" },
  { "cards for all, strikes and rolls are unchanged", MARINES "axis infantry G7 H7",
    "turn assault-left; log ! Gung-Ho; pass; wait; turn barrage; choose G7: star*4; asks = axis card; wait; "
    "turn their-finest-hour: infantry flag*3; order A3; asks = allies move" },
  { "they add one to a copy, and the enemy never does", MARINES "axis infantry B7 C7 D7",
    "turn probe-left; pass; turn counter-attack; order B7; order C7; asks = axis move; pass; turn "
    "counter-attack; order A3; order B3; order C3" },
  { "one more is on the move", "board breakthrough; " MARINES,
    "turn deep-attack-left; done; order F3; order G3; asks = allies move" },
  { "Air Power at night still orders one", MARINES "rule night side=axis", "count air-power = 1" },
  { "as Bombard it has a fall-back of two", MARINES "rule air-power-as-bombard", "count air-power = 2" },
};

static const StWorkedExample commonwealth[] = {
  { "the last figure battles back with one die",
    BRITAIN "allies infantry G3(2); axis infantry g4; town g4; wire G3",
    "ready g4; battle g4 G3: grenade star*2; asks = allies battle; battle G3 g4: infantry; figures g4 = 3; "
    "log ~ Stiff upper lip: Infantry G3 battles back" },
  { "it need not have lost a figure, and may decline", BRITAIN "allies armor G3(1); axis infantry g4",
    "ready g4; battle g4 G3: star*3; buttons ~ Hold Fire; done; asks = allies card" },
  { "a flag counts, and it takes no ground", BRITAIN "allies armor G3(1); axis infantry g4",
    "ready g4; battle g4 G3: star*3; battle G3 g4: flag; retreat g4 G5; asks = allies card" },
  { "the attacker gets no reply",
    BRITAIN "rule commonwealth side=axis; allies infantry G3(1); axis infantry g4(1)",
    "ready g4; battle g4 G3: star*3; battle G3 g4: star; asks = allies card" },
  { "it may stand fast to reply", BRITAIN "allies infantry G3(1); axis infantry g4; sandbags G3",
    "ready g4; battle g4 G3: flag star; retreat G3; asks = allies battle" },
  { "not after a retreat", BRITAIN "allies infantry G3(1); axis infantry g2",
    "ready g2; battle g2 G3: flag star*2; retreat G3 f2; done; asks = allies card" },
  { "not with two figures", BRITAIN "allies infantry G3(2); axis infantry g4",
    "ready g4; battle g4 G3: star*3; asks = allies card" },
  { "not after fire", BRITAIN "allies infantry G3(1); axis infantry G5",
    "ready G5; battle G5 G3: star*2; asks = allies card" },
  { "not a sniper", BRITAIN "allies sniper G3; axis infantry g4",
    "ready g4; battle g4 G3: star*3; asks = allies card" },
  { "not from the sea", BRITAIN "face beach; allies infantry g2(1); axis infantry G3",
    "ready G3; battle G3 g2: star*3; asks = allies card" },
  { "not a ship", BRITAIN "face beach; allies destroyer G1(1); axis infantry g2; pier g2",
    "ready g2; battle g2 G1: star*3; asks = allies card" },
  { "not after an Ambush", BRITAIN "allies infantry G3(1); axis infantry g4",
    "ready g4; declare-battle g4 G3; ambush: star*3 / star*3; asks = allies card" },
  { "not a unit of another army",
    "first axis; rule commonwealth units=nation:britain; allies infantry G3(1); axis infantry g4",
    "ready g4; battle g4 G3: star*3; asks = allies card" },
  { "no other rule changes the one die",
    BRITAIN "rule heroic-leader hexes=G3; allies infantry G3(1); axis infantry g4",
    "ready g4; battle g4 G3: star*3; battle G3 g4: star; log ! leader" },
};

static const StWorkedExample others[] = {
  { "Italian units retreat up to three hexes", "rule italian-army; allies artillery G3; axis armor G5",
    "ready G3; battle G3 G5: flag star*2; choices = e8 f8 g8 h8 F7 G7 H7 f6 g6; log ~ Motorized: Armor G5 "
    "may retreat up to 3" },
  { "Italian artillery may ignore a flag", "rule italian-army; allies artillery G3; axis artillery G5",
    "ready G3; battle G3 G5: flag star*2; log ~ Artillery bravery; retreat G5" },
  { "the badge marks an Italian unit, and Germans gain nothing",
    "rule italian-army units=nation:italy; allies artillery G3 C3; axis infantry badge=italian-army G5; axis "
    "artillery C5",
    "ready G3 C3; battle G3 G5: flag star*2; retreat G5 g6 G7; battle C3 C5: flag star*2; choices = b6 c6" },
  { "an Italian boat does not retreat",
    "rule boats hexes=G5; rule italian-army; allies artillery G3; axis infantry G5; river G5",
    "ready G3; battle G3 G5: flag star*2; figures G5 = 3" },
  { "the high command loses a card for each unit, down to three",
    "cards 5; rule italian-high-command; allies artillery F3 G3 H3 I3; axis infantry F5(1) G5(1) H5(1) I5",
    "ready F3 G3 H3 I3; battle I3 I5: grenade star*2; hands = 4 5; battle F3 F5: grenade*3; hands = 4 4; log "
    "~ the high command loses a card | Axis forces discard; "
    "battle G3 G5: grenade*3; battle H3 H5: grenade*3; hands = 5 3; wait; hands = 5 3" },
  { "and none for a German one",
    "cards 5; rule italian-high-command units=nation:italy; allies artillery G3; axis infantry G5(1)",
    "ready G3; battle G3 G5: grenade*3; hands = 5 5" },
  { "the side's plain infantry becomes Resistance",
    "rule french-resistance; allies infantry G3 C3(2); allies sniper A3; allies supply-truck B3; allies "
    "armor D3; woods g4",
    "unit G3 = resistance; figures G3 = 3; figures C3 = 2; reach G3 g4 = battle in 1; unit A3 = sniper; unit "
    "B3 = supply-truck; unit D3 = armor; unit A9 = infantry" },
  { "French regulars are standard units", "rule french-army; allies infantry G5; axis infantry G7",
    "dice G5 G7 = 2; unit G5 = infantry" },
  { "weapons follow the early rules",
    "rule weapon-era; allies mortar-late G3; axis anti-tank-late G7; allies machine-gun-early C3",
    "unit G3 = mortar-early; unit G7 = anti-tank-early; unit C3 = machine-gun-early; reach G3 H3 = move in "
    "1" },
  { "or the late, and keep what sets them apart",
    "rule weapon-era era=late; allies infantry G3; axis machine-gun-early medals=2 g4(1)",
    "unit g4 = machine-gun-late; ready G3; battle G3 g4: grenade*3; score = 2 0" },
};

void
add_nation_tests (void)
{
  ST_ADD_EXAMPLES ("/rules/nations/japan", japan);
  ST_ADD_EXAMPLES ("/rules/nations/commissar", commissar);
  ST_ADD_EXAMPLES ("/rules/nations/marines", marines);
  ST_ADD_EXAMPLES ("/rules/nations/commonwealth", commonwealth);
  ST_ADD_EXAMPLES ("/rules/nations/others", others);
}
