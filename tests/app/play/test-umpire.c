/* Each of the umpire's commands is a recorded action. */
#include "st-play-test.h"

#define FORCES "allies infantry G3; axis infantry G7"
#define DEAL "probe-center recon-center / attack-center ambush"

static void
choose (const char *submenu, const char *item)
{
  st_test_key ("u");
  if (submenu != NULL)
    st_test_click_on (submenu);
  st_test_click_on (item);
}

static void
test_units (void)
{
  st_play_test_open (FORCES, DEAL, TRUE);
  choose (NULL, "Add Unit…");
  st_test_assert_controls_named (NULL);
  st_test_type ("axis armor\n");
  st_test_click_hex ("G7");
  st_play_test_expect_text ("Another unit is on that hex.");
  st_test_click_hex ("C7");
  st_play_test_expect_actions ("add-unit C7 axis armor");

  st_test_right_click_hex ("C7");
  st_test_screenshot ("play-umpire-hex");
  st_test_click_on ("Move Unit");
  st_test_click_hex ("K1");
  st_test_key ("Menu");
  st_test_click_on ("Remove a Figure");
  st_play_test_expect_actions ("relocate C7 K1; set-figures K1 2");
  st_play_test_expect_text ("Umpire: sets armor K1 to 2 figures");

  /* Escape ends the ruling, and not the game. */
  choose (NULL, "Remove Unit");
  st_test_key ("Escape");
  st_test_click_hex ("G3");
  g_assert_nonnull (st_play_test_unit ("G3"));

  st_test_key ("ctrl+z ctrl+z ctrl+z");
  st_play_test_expect_actions ("start");
}

static void
test_cards_and_dice (void)
{
  st_play_test_open (FORCES, DEAL, TRUE);

  /* The one card that is left is not played while the umpire is at work. */
  choose ("Allies", "Take a Card…");
  g_assert_null (st_test_lookup (NULL, "Barrage"));
  st_test_click_on ("Recon, center");
  choose ("Allies", "Give a Card…");
  st_test_screenshot ("play-umpire-cards");
  st_test_type ("barrage\n");
  choose (NULL, "Choose Next Card…");
  st_test_click_on ("Probe, left");

  choose (NULL, "Choose Next Dice…");
  st_test_click_on ("grenade");
  st_test_click_on ("flag");
  st_test_click_on ("Remove the Last Die");
  st_test_click_on ("star");
  st_test_assert_controls_named (NULL);
  st_test_screenshot ("play-umpire-dice");
  st_test_click_on ("Choose");
  st_play_test_expect_actions ("take-card allies recon-center; give-card allies barrage; next-card "
                               "probe-left; next-dice grenade star");
}

static void
test_medals_and_match (void)
{
  st_play_test_open (FORCES, DEAL, TRUE);
  choose ("Axis", "Take a Medal");
  st_play_test_expect_text ("That side has no medal to lose.");
  choose ("Axis", "Give a Medal");
  st_test_find (NULL, "Axis: 1 of 4 medals");
  choose ("Axis", "Declare the Winner");
  st_test_find (NULL, "The Axis wins");
  st_test_screenshot ("play-result");

  st_test_click_on ("Change Sides and Play");
  st_test_find (NULL, "Axis: 0 of 4 medals");
  st_test_find (st_test_find (NULL, "top_score"), "Player 1");
  st_play_test_act ("add-medals axis 3; add-medals allies 1; declare none");
  st_play_test_expect_text ("Player 1, who began with the Allies, wins the match on medals, 3 to 2.");
  g_assert_null (st_test_lookup (NULL, "Change Sides and Play"));
}

void
st_add_umpire_tests (void)
{
  st_play_test_add ("/play/umpire/units", test_units);
  st_play_test_add ("/play/umpire/cards-and-dice", test_cards_and_dice);
  st_play_test_add ("/play/umpire/medals-and-match", test_medals_and_match);
}
