/* The points where special rules attach, their settings, and the umpire. */
#include "st-engine.h"
#include "st-example.h"
#include "test-rules.h"

static const StWorkedExample umpire[] = {
  { "changes the board", "allies infantry G3; medal axis H5",
    "add-unit H5 axis armor; score = 0 1; relocate H5 H7; score = 0 0; set-figures H7 1; "
    "figures H7 = 1; set-figures H7 0; units = 2 1; score = 0 0; try relocate G3 M1 ~ Another unit" },
  { "changes hands", "cards 1",
    "give-card axis any; hands = 1 2; turn probe-left; hands = 1 2; piles = 56 1" },
  { "waits for the end of an attack", "allies infantry G3; axis infantry g4",
    "ready G3; battle G3 g4: flag star star; try set-figures g4 0 ~ Finish this attack; "
    "add-medals axis 2; score = 0 2; try add-medals axis -3 ~ out of range" },
  { "chooses the next card", "cards 1", "next-card barrage; turn probe-left; turn probe-left; play barrage" },
  { "declares a winner", "cards 1", "declare axis; winner = axis; try done ~ over" },
};

/* A rule of the test's own, which counts turns in its state. */

static void
count_turn (const StRuleUse *use, StPlay *play)
{
  ++*(guint *) st_rule_state (use, play->game);
}

static StRefusal
hold_artillery (const StRuleUse *use, const StGame *game, const StUnit *unit)
{
  return unit->kind->type == ST_UNIT_ARTILLERY ? ST_REFUSED_BY_RULE : ST_ALLOWED;
}

static void
slow_down (const StRuleUse *use, const StGame *game, const StUnit *unit, StAllowance *allowance)
{
  allowance->move = 1;
}

static void
see_farther_each_turn (const StRuleUse *use, const StGame *game, const StUnit *attacker, StAttack *attack)
{
  st_attack_add_dice (attack, -1, "mud");
  if (attack->distance > (int) *(const guint *) st_rule_state (use, game))
    attack->refusal = ST_REFUSED_NO_SIGHT;
}

static void
double_flags (const StRuleUse *use, const StGame *game, const StUnit *unit, StFlagTerms *terms)
{
  terms->flags *= 2;
}

static void
test_hooks (void)
{
  static const StRuleHooks hooks = { .turn_starts = count_turn,
                                     .check_order = hold_artillery,
                                     .alter_allowance = slow_down,
                                     .alter_attack = see_farther_each_turn,
                                     .alter_flags = double_flags };
  static const StRule mud = { .name = "mud", .state_size = sizeof (guint), .hooks = &hooks };
  g_autoptr (StSetup) setup = st_example_build ("allies armor G3; allies artillery A3; axis infantry G5");

  g_assert_true (st_setup_add_rule (setup, &mud, NULL, NULL));
  st_setup_finish (setup);
  st_game_free (st_example_play (
      setup,
      "moves G3 = 6 0; dice G3 G5 ~ no line of sight; turn direct-from-hq; choices = G3 M1; pass; "
      "turn probe-left; sum G3 G5 = 3 − 1 for mud; ready G3; battle G3 G5: flag star; choices = F7 G7 H7"));
}

static void
test_bad_settings (void)
{
  static const struct
  {
    StPair setting;
    const char *message;
  } cases[] = {
    { { "units", "0" }, "“units” must be a number from 1 to 20, not “0”" },
    { { "side", "none" }, "“side” must be “allies” or “axis”, not “none”" },
    { { "wait", "maybe" }, "“wait” must be “true” or “false”, not “maybe”" },
    { { "unit", "dragon" }, "“unit” must be a kind of unit, not “dragon”" },
    { { "aim", "G5 here" }, "“here” is not the name of a hex, such as G5 or d4" },
    { { "height", "3" }, "The rule has no setting “height”" },
  };
  g_autoptr (StSetup) setup = st_example_build ("");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (
          st_setup_add_rule (setup, st_rule_find ("paradrop"), st_pairs_new (&cases[i].setting, 1), &error));
      g_assert_cmpstr (error->message, ==, cases[i].message);
    }
}

void
add_special_rule_tests (void)
{
  ST_ADD_EXAMPLES ("/rules/umpire", umpire);
  g_test_add_func ("/rules/special/hooks", test_hooks);
  g_test_add_func ("/rules/special/bad-settings", test_bad_settings);
}
