/* Victory as scenarios state it. */
#include "st-example.h"
#include "test-rules.h"

#define TARGETS "allies artillery G3 H3; axis infantry G5(1); axis armor H5(1); "
#define SHOOT "ready G3 H3; battle G3 G5: grenade*3; "

static const StWorkedExample kills[] = {
  { "they score nothing", TARGETS "rule kill-medals",
    SHOOT "score = 0 0; log ~ Medals for kills: Infantry G5 counts for 0" },
  { "the other side's still do", TARGETS "rule kill-medals side=axis", SHOOT "score = 1 0" },
  { "only some units score", TARGETS "rule kill-medals scope=others units=armor",
    SHOOT "score = 0 0; battle H3 H5: grenade*3; score = 1 0" },
  { "the unit that started on a hex scores more", TARGETS "rule kill-medals medals=3 hexes=H5",
    SHOOT "score = 1 0; battle H3 H5: grenade*3; score = 4 0" },
  { "a later rule is an exception to an earlier one",
    TARGETS "rule kill-medals; rule kill-medals medals=2 units=armor",
    SHOOT "battle H3 H5: grenade*3; score = 2 0" },
  { "trucks that score nothing are not tallied",
    "allies artillery G3; axis supply-truck G5; rule kill-medals",
    "ready G3; battle G3 G5: grenade*3; score = 0 0" },
  { "nor are those with a worth of their own",
    "allies artillery G3; axis supply-truck G5; rule kill-medals medals=1 units=supply-truck",
    "ready G3; battle G3 G5: grenade*3; score = 1 0" },
};

static const StWorkedExample objectives[] = {
  { "a compulsory one holds back the win", "allies infantry g4; medal allies compulsory G5",
    "add-medals allies 7; score = 6 0; winner = undecided; ready g4; move g4 G5; winner = allies" },
  { "it may be worth nothing, and binds no other side", "medal allies compulsory x0 G5",
    "add-medals axis 6; winner = axis" },
  { "one that was lost holds it back again", "allies infantry G5; medal allies compulsory G5",
    "ready G5; move G5 g4; add-medals allies 6; winner = undecided" },
  { "sudden death does not wait for it",
    "allies infantry g4; medal allies compulsory A5; medal allies sudden-death G5",
    "ready g4; move g4 G5; winner = allies" },
  { "only certain units hold one", "allies infantry g4; allies armor f4; medal allies only=armor G5 H5",
    "ready g4 f4; move g4 H5; score = 0 0; move f4 G5; score = 1 0" },
  { "by kind, badge or nation",
    "allies engineers A5; allies infantry badge=airborne B5; allies infantry army=poland C5; allies infantry "
    "D5; medal allies only=engineers A5; "
    "medal allies only=badge:airborne B5; medal allies only=nation:poland C5; medal allies "
    "only=engineers+badge:airborne+nation:poland D5",
    "score = 3 0" },
  { "any enemy contests it", "allies armor F5; axis infantry H5; medal allies sole-control only=armor F5 H5",
    "score = 0 0; relocate H5 H7; score = 1 0" },
  { "one is judged at the end of the side's turn", "allies infantry g4; medal allies turn-end G5",
    "ready g4 M1; move g4 G5; score = 0 0; pass; score = 1 0; turn barrage; choose G5: flag star*3; retreat "
    "G5 g4; score = 0 0" },
  { "and not at the end of the enemy's", "first axis; allies infantry G5; medal allies turn-end G5",
    "score = 0 0; wait; score = 0 0; wait; score = 1 0" },
  { "passing through it gains nothing", "allies armor F5; medal allies turn-end permanent G5",
    "ready F5; move F5 G5 H5; score = 0 0" },
  { "sudden death can wait for the end of the turn",
    "allies infantry g4; medal allies sudden-death turn-end G5",
    "ready g4 M1; move g4 G5; winner = undecided; pass; winner = allies" },
  { "a wagon holds one", "railroad/e,w D5 E5 F5 G5; allies supply-train E5; wagon D5; medal allies F5",
    "ready E5; move E5 F5 G5; score = 1 0" },
  { "a cleared section is held while it is clear",
    "alone; rule cleared-section medals=2 center=false; allies artillery B3; axis infantry B5(1) K5 E5",
    "score = 0 0; outlook = units 0 0, medals 2 0; ready B3; battle B3 B5: grenade*3; score = 3 0; log ~ "
    "Allies have cleared a section; "
    "ready E5; move E5 d6; score = 1 0; log ~ Allies no longer have a clear section | Allies lose 2 medals" },
  { "clear sections do not add up", "rule cleared-section", "score = 1 0" },
};

static const StWorkedExample exits[] = {
  { "the rule opens the enemy's edge", "rule exits; allies armor G7; axis infantry G1",
    "reach G7 G9 = battle in 2, exit in 2; ready G7; exit G7 g8 G9; score = 1 0; units = 1 2; ready G1; try "
    "exit G1 ~ not an exit" },
  { "or the hexes that it names", "rule exits hexes=A5 medals=2; allies armor A5 G9",
    "ready A5 G9; try exit G9 ~ not an exit; exit A5; score = 2 0" },
  { "it adds none to those on the map", "rule exits; exit allies A5; allies armor A5 G9",
    "ready A5 G9; try exit G9 ~ not an exit; exit A5" },
  { "one is open only to certain units",
    "exit allies only=supply-truck G9 H9; allies infantry G9; allies supply-truck H9",
    "ready G9 H9; try exit G9 ~ not an exit; exit H9; score = 1 0" },
  { "a unit can be barred from all", "exit allies G9; allies armor traits=no-exit G9",
    "ready G9; try exit G9 ~ not an exit" },
  { "one scores by the figure", "exit allies by-figure G9; allies supply-truck G9(2)",
    "ready G9; exit G9; score = 2 0" },
  { "a retreat is no exit", "exit axis G9; allies artillery G7; axis infantry G9",
    "ready G7; battle G7 G9: flag star*2; figures G9 = 3; score = 0 0" },
  { "a unit leaves in the second move Behind Enemy Lines", "exit allies G9; allies infantry g4",
    "turn behind-enemy-lines; order g4; move g4 G5 g6 G7; exit G7 g8 G9; score = 1 0" },
  { "infantry can count double",
    "rule double-infantry-exit; exit allies G9 H9; allies infantry G9; allies armor H9",
    "ready G9 H9; exit H9; score = 1 0; exit G9; score = 3 0; log ~ Double infantry exit: Infantry G9 counts "
    "for 2" },
  { "a number of them can be compulsory", "rule exit-required units=2; exit allies G9 H9; allies armor G9 H9",
    "add-medals allies 6; ready G9 H9; exit G9; states = Allies: 1 of 2 units out; winner = undecided; score "
    "= 6 0; exit H9; winner = allies" },
  { "they do not win without the medals", "rule exit-required; exit allies G9; allies armor G9",
    "ready G9; exit G9; winner = undecided" },
  { "unless they alone win", "rule exit-required wins=true; exit allies x0 G9; allies armor G9",
    "ready G9; exit G9; winner = allies; score = 6 0" },
  { "a side whose last unit leaves in vain has lost",
    "alone; exit allies G9; allies armor G9; axis infantry A9", "ready G9; exit G9; winner = axis" },
};

static const StWorkedExample limits[] = {
  { "it names the winner", "rule turn-limit turns=2 side=allies",
    "add-medals axis 5; wait 3; winner = undecided; wait; log ~ Time has run out | The Allies win; score = 0 "
    "5" },
  { "most medals may win", "rule turn-limit turns=1 outcome=medals",
    "add-medals allies 1; wait 2; winner = allies" },
  { "a tie goes to the side that holds out", "rule turn-limit turns=1 outcome=medals",
    "wait 2; winner = axis" },
  { "or nobody wins", "rule turn-limit turns=1 outcome=nobody", "wait 2; winner = none" },
  { "a medal at the end of the last turn counts",
    "rule turn-limit turns=1 side=allies outcome=medals; medal axis turn-end A9", "wait 2; winner = axis" },
};

void
add_victory_tests (void)
{
  ST_ADD_EXAMPLES ("/rules/victory/kills", kills);
  ST_ADD_EXAMPLES ("/rules/victory/objectives", objectives);
  ST_ADD_EXAMPLES ("/rules/victory/exits", exits);
  ST_ADD_EXAMPLES ("/rules/victory/turn-limit", limits);
}
