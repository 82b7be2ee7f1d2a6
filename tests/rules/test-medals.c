/* Objectives, exits and the end of a battle. */
#include "st-example.h"
#include "st-match.h"
#include "test-rules.h"

static const StWorkedExample medals[] = {
  { "V1 a temporary medal", "allies infantry f4; axis artillery G7; medal allies G5",
    "ready f4; move f4 G5; score = 1 0; pass; ready G7; battle G7 G5: flag star star; retreat G5 g4; "
    "score = 0 0" },
  { "V2 play stops at once", "allies armor G3; axis infantry g4(1)",
    "add-medals allies 5; ready G3; battle G3 g4: grenade star star; winner = allies; score = 6 0; "
    "try take-ground G3 g4 ~ over" },
  { "V3 a permanent medal in passing", "allies armor F5; axis infantry g6; medal allies permanent G5",
    "ready F5; move F5 G5 H5; score = 1 0; pass; ready g6; move g6 G5; score = 1 0" },
  { "V4 majority", "allies infantry F5(1); axis infantry h6; medal both majority F5 G5 H5; first axis",
    "score = 1 0; ready h6; move h6 H5; score = 0 0; battle H5 F5: grenade star; score = 0 2" },
  { "V5 sole control",
    "allies infantry F5 G5; axis infantry h6; medal allies sole-control F5 G5 H5; first axis",
    "score = 1 0; ready h6; move h6 H5; score = 0 0" },
  { "V6 last to occupy", "allies infantry G5; axis infantry g6; medal both last-to-occupy G5",
    "ready G5; move G5 f4; score = 1 0; pass; ready g6; move g6 G5; score = 0 1" },
  { "V7 turn start", "allies infantry f4; medal allies turn-start G5",
    "add-medals allies 5; ready f4; move f4 G5; score = 5 0; asks = axis card; turn probe-left; "
    "winner = allies" },
  { "V8 an exit costs a hex", "allies infantry G7 h8; exit allies H9",
    "ready G7 h8; reach G7 H9 = move in 2; reach h8 H9 = battle in 1, exit in 1; "
    "try exit G7 g8 H9 ~ farther; exit h8 H9; score = 1 0; figures H9 = 0" },
  { "V9 the score is capped", "allies infantry f4; medal allies x2 G5",
    "add-medals allies 5; ready f4; move f4 G5; winner = allies; score = 6 0" },
  { "V10 sudden death", "allies infantry F5 g4; medal allies sudden-death 2of F5 G5 H5",
    "add-medals allies 1; ready g4; move g4 G5; winner = allies; score = 6 0" },
  { "V11 winning by retreat", "allies infantry G3; axis infantry g4 G5; medal axis H5",
    "add-medals axis 5; ready G3; battle G3 g4: flag star star; choices = H5; retreat g4 H5; "
    "winner = axis" },
  { "V12 winning by taking ground", "allies infantry G3; axis infantry g4(1); medal allies g4",
    "add-medals allies 4; ready G3; battle G3 g4: grenade star star; score = 5 0; take-ground G3 g4; "
    "winner = allies" },
  { "V12 or not", "allies infantry G3; axis infantry g4(1); medal allies g4",
    "add-medals allies 4; ready G3; battle G3 g4: grenade star star; done; score = 5 0; "
    "winner = undecided" },
  { "a win ends a move halfway", "allies armor F5; medal allies G5",
    "add-medals allies 5; ready F5; move F5 G5 H5; winner = allies; figures G5 = 3" },
  { "a way through a medal is listed apart", "allies armor G3; medal allies permanent H3",
    "reach G3 G5 = battle in 2, battle in 3" },
  { "a temporary medal makes no other way", "allies armor G3; medal allies H3", "reach G3 G5 = battle in 2" },
  { "a turn-start medal is lost at any turn's start", "allies infantry G5 A3; medal allies turn-start G5",
    "score = 1 0; ready G5 A3; move G5 g4; score = 1 0; done; score = 0 0" },
  { "the enemy takes away a one-sided last medal",
    "allies infantry G5; axis infantry g6; medal allies last-to-occupy G5",
    "ready G5; move G5 f4; pass; ready g6; move g6 G5; score = 0 0" },
  { "nobody gains what both sides meet", "allies infantry F5; axis infantry H5; medal both F5 H5",
    "score = 0 0" },
  { "the holder keeps what both sides meet",
    "allies infantry F5; axis infantry h6; medal both F5 H5; first axis",
    "ready h6; move h6 H5; score = 1 0" },
  { "an exit from where the unit stands", "allies artillery H9; axis infantry B9; exit allies H9 B9",
    "ready H9; exit H9; score = 1 0; ready B9; try exit B9 ~ not an exit" },
  { "no exit after a stop", "allies infantry h8; woods H9; exit allies H9",
    "ready h8; try exit h8 H9 ~ ends the move" },
  { "a side with no units loses", "alone; allies infantry G3; axis infantry g4(1)",
    "ready G3; battle G3 g4: grenade star star; winner = allies; score = 1 0" },
};

static void
test_match (void)
{
  StBattleResult first = { { 6, 5 }, { 20, 18 } };
  StMatchResult lost = st_match_result (&first, &(StBattleResult){ { 6, 2 }, { 20, 10 } });
  StMatchResult tied = st_match_result (&first, &(StBattleResult){ { 6, 5 }, { 19, 18 } });

  g_assert_cmpuint (lost.medals[ST_SIDE_ALLIES], ==, 8);
  g_assert_cmpuint (lost.medals[ST_SIDE_AXIS], ==, 11);
  g_assert_cmpint (lost.winner, ==, ST_SIDE_AXIS);
  g_assert_cmpint (tied.winner, ==, ST_SIDE_ALLIES);
  g_assert_cmpint (st_match_result (&first, &first).winner, ==, ST_SIDE_NONE);
}

void
add_medal_tests (void)
{
  ST_ADD_EXAMPLES ("/rules/medals", medals);
  g_test_add_func ("/rules/medals/V13-the-match", test_match);
}
