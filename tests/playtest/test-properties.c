/* What must hold of the players on any map, under any rules. */
#include "st-movement.h"
#include "st-player.h"
#include "st-random-setup.h"
#include "test-players.h"

#define LONGEST_GAME 400
#define LONGEST_TURN 300
#define ROLLOUTS 12

typedef struct
{
  StRandom random;
  StChance chance;
  StSetup *setup;
  StGame *game;
} Battle;

static void
begin_battle (Battle *battle, guint number)
{
  battle->random = st_random_seeded (1944, number);
  battle->chance = st_chance_seeded (number, 0);
  battle->setup = st_random_setup_new (&battle->random);
  battle->game = st_game_new (battle->setup);
  st_game_start (battle->game, &(StTable){ .chance = &battle->chance });
}

static void
end_battle (Battle *battle)
{
  st_game_free (battle->game);
  st_setup_unref (battle->setup);
}

static void
apply_legal (Battle *battle, const StAction *action)
{
  g_assert_cmpint (st_game_check_action (battle->game, action), ==, ST_ALLOWED);
  st_game_apply (battle->game, action, &(StTable){ .chance = &battle->chance });
}

static guint
count_battles (guint usual)
{
  return g_test_thorough () ? 20 * usual : usual;
}

/* A random map may wall the armies in, so not every game can end; but every turn must. */
static void
test_finishes (void)
{
  g_autoptr (StPlayer) player = st_player_new (ST_PLAYER_FAST);
  guint n_battles = count_battles (60);
  guint finished = 0;

  for (guint number = 0; number < n_battles; number++)
    {
      Battle battle;

      begin_battle (&battle, number);
      st_player_set_style (player, (StPlayerStyle) (number % ST_N_STYLES));
      while (!battle.game->over && battle.game->turn < LONGEST_GAME)
        for (guint turn = battle.game->turn, actions = 0; !battle.game->over && battle.game->turn == turn;
             actions++)
          {
            StAction action = st_player_choose (player, battle.game, &battle.random);

            g_assert_cmpuint (actions, <, LONGEST_TURN);
            apply_legal (&battle, &action);
          }
      finished += battle.game->over;
      end_battle (&battle);
    }
  g_test_message ("%u of %u finished", finished, n_battles);
  g_assert_cmpuint (100 * finished, >=, 95 * n_battles);
}

/* A person acts in between, asks for hints that are not followed, and takes actions back. */
static void
test_interrupted (gconstpointer data)
{
  StPlayerKind kind = GPOINTER_TO_INT (data);
  g_autoptr (StPlayer) player = st_player_new (kind);
  g_autoptr (StPlayer) person = st_player_new (ST_PLAYER_RANDOM);

  st_player_set_rollouts (player, ROLLOUTS);
  for (guint number = 0; number < count_battles (kind == ST_PLAYER_FAST ? 40 : 6); number++)
    {
      g_autoptr (StGame) earlier = NULL;
      Battle battle;

      begin_battle (&battle, 100 + number);
      earlier = st_game_copy (battle.game);
      for (guint i = 0; i < (kind == ST_PLAYER_FAST ? 200 : 40) && !battle.game->over; i++)
        {
          g_autoptr (StGame) copy = st_game_copy (battle.game);
          StAction action = st_player_choose (player, copy, &battle.random);
          guint whim = st_random_below (&battle.random, 10);

          g_assert_true (st_game_equal (copy, battle.game));
          g_assert_cmpint (st_game_check_action (battle.game, &action), ==, ST_ALLOWED);
          if (whim < 2)
            action = st_player_choose (person, battle.game, &battle.random);
          if (whim == 2)
            st_game_assign (battle.game, earlier);
          else if (whim != 3)
            apply_legal (&battle, &action);
          if (whim >= 7)
            st_game_assign (earlier, copy);
        }
      end_battle (&battle);
    }
}

static void
assert_same_action (const StSetup *setup, const StAction *first, const StAction *second)
{
  g_autofree char *one = st_action_to_string (first, setup);
  g_autofree char *other = st_action_to_string (second, setup);

  g_assert_cmpstr (one, ==, other);
}

/* One player has the real game. Its twin has other hidden cards at every decision, and loaded dice. */
static void
test_does_not_peek (gconstpointer data)
{
  StPlayerKind kind = GPOINTER_TO_INT (data);
  g_autoptr (StPlayer) player = st_player_new (kind);
  g_autoptr (StPlayer) twin = st_player_new (kind);

  st_player_set_rollouts (player, ROLLOUTS);
  st_player_set_rollouts (twin, ROLLOUTS);
  for (guint number = 0; number < count_battles (kind == ST_PLAYER_FAST ? 30 : 4); number++)
    {
      Battle battle;

      begin_battle (&battle, 200 + number);
      for (guint i = 0; i < (kind == ST_PLAYER_FAST ? 200 : 40) && !battle.game->over; i++)
        {
          g_autoptr (StGame) disguised = st_game_copy (battle.game);
          StRandom seeds[] = { st_random_seeded (number, i), st_random_seeded (number, i) };
          StAction real = st_player_choose (player, battle.game, &seeds[0]);
          StAction other;

          st_game_hide_secrets (disguised, st_game_get_decider (disguised), &battle.random);
          disguised->next_dice = (StRoll){ 3, { ST_DIE_GRENADE, ST_DIE_STAR, ST_DIE_GRENADE } };
          disguised->next_card = disguised->deck.count > 0 ? disguised->deck.cards[0] : ST_NO_CARD;
          other = st_player_choose (twin, disguised, &seeds[1]);
          assert_same_action (battle.setup, &real, &other);
          apply_legal (&battle, &real);
        }
      end_battle (&battle);
    }
}

/* This is why a batch is the same on any number of threads. */
static void
test_earlier_games_do_not_matter (void)
{
  for (guint number = 0; number < count_battles (15); number++)
    {
      g_autoptr (StPlayer) veteran = st_player_new (ST_PLAYER_FAST);
      g_autoptr (StPlayer) novice = st_player_new (ST_PLAYER_FAST);
      StRandom seeds[] = { st_random_seeded (number, 0), st_random_seeded (number, 0) };
      Battle battle;

      begin_battle (&battle, 300 + number);
      st_player_estimate_chances (veteran, battle.game, ST_BOTH_SIDES, 2, &battle.random);
      for (guint i = 0; i < 200 && !battle.game->over; i++)
        {
          StAction first = st_player_choose (veteran, battle.game, &seeds[0]);
          StAction second = st_player_choose (novice, battle.game, &seeds[1]);

          assert_same_action (battle.setup, &first, &second);
          apply_legal (&battle, &first);
        }
      end_battle (&battle);
    }
}

static void
assert_finds_routes (const StGame *game, const StUnit *unit)
{
  g_autoptr (GArray) routes = st_routes_new ();

  st_list_routes (game, unit, NULL, routes);
  for (guint hex = 0; hex < game->setup->n_hexes; hex++)
    {
      gboolean listed = FALSE;
      StRoute found;

      for (guint i = 0; i < routes->len; i++)
        listed |= !g_array_index (routes, StRoute, i).exits
                  && st_path_end (&g_array_index (routes, StRoute, i).path, unit->hex) == hex;
      if (hex != unit->hex)
        g_assert_cmpint (st_find_route (game, unit, hex, FALSE, &found), ==, listed);
      if (hex != unit->hex && listed)
        g_assert_cmpint (st_check_route (game, unit, &found.path, FALSE, NULL), ==, ST_ALLOWED);
    }
}

static void
test_finding_a_route (void)
{
  for (guint number = 0; number < count_battles (10); number++)
    {
      Battle battle;

      begin_battle (&battle, 400 + number);
      ST_FOR_EACH_UNIT (battle.game, ST_SIDE_ALLIES, unit)
        assert_finds_routes (battle.game, unit);
      end_battle (&battle);
    }
}

void
add_property_tests (void)
{
  g_test_add_func ("/players/fast/finishes", test_finishes);
  g_test_add_func ("/players/fast/earlier-games-do-not-matter", test_earlier_games_do_not_matter);
  g_test_add_func ("/players/finding-a-route", test_finding_a_route);
  g_test_add_data_func ("/players/fast/interrupted", GINT_TO_POINTER (ST_PLAYER_FAST), test_interrupted);
  g_test_add_data_func ("/players/strong/interrupted", GINT_TO_POINTER (ST_PLAYER_STRONG), test_interrupted);
  g_test_add_data_func ("/players/fast/does-not-peek", GINT_TO_POINTER (ST_PLAYER_FAST), test_does_not_peek);
  g_test_add_data_func ("/players/strong/does-not-peek", GINT_TO_POINTER (ST_PLAYER_STRONG),
                        test_does_not_peek);
}
