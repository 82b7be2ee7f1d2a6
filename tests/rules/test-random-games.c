/* Plays random games on random maps, and checks what must hold after every action. */
#include "st-playthrough.h"
#include "st-test.h"
#include "test-rules.h"

#define N_GAMES 200
#define MAX_ACTIONS 700

static gconstpointer
pick_record (StRandom *random, StSort sort)
{
  return st_catalogue_at (st_test_catalogue (), sort,
                          st_random_below (random, st_catalogue_count (st_test_catalogue (), sort)));
}

static gboolean
one_in (StRandom *random, guint odds)
{
  return st_random_below (random, odds) == 0;
}

static GArray *
pick_hexes (StRandom *random, const StSetup *setup)
{
  GArray *hexes = st_hexes_new ();

  for (guint left = 1 + st_random_below (random, 4); left > 0; left--)
    st_hexes_add (hexes, setup->hexes[st_random_below (random, setup->n_hexes)].at);
  return hexes;
}

static void
add_random_goals (StRandom *random, StSetup *setup)
{
  for (guint left = st_random_below (random, 5); left > 0; left--)
    {
      g_autoptr (GArray) hexes = pick_hexes (random, setup);
      StObjectiveTerms terms = { .sides = 1 + st_random_below (random, 3), .medals = 1 };
      gboolean *switches[] = { &terms.permanent, &terms.majority, &terms.sole_control, &terms.last_to_occupy,
                               &terms.turn_start };

      for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
        *switches[i] = one_in (random, 3);
      terms.sudden_death = one_in (random, 10);
      terms.needed = terms.sudden_death ? 3 : 1;
      st_setup_add_objective (setup, &terms, hexes);
    }
  if (one_in (random, 2))
    {
      g_autoptr (GArray) hexes = pick_hexes (random, setup);

      st_setup_add_exit (setup, &(StExitTerms){ (StSide) st_random_below (random, ST_N_SIDES), .medals = 1 },
                         hexes);
    }
}

static char *
invent_value (StRandom *random, const StSetup *setup, const StParam *param)
{
  static const char *const sides[] = { "allies", "axis", "both" };
  g_autoptr (GArray) hexes = pick_hexes (random, setup);
  guint n_choices = 0;

  switch (param->type)
    {
    case ST_PARAM_NUMBER:
      return g_strdup_printf ("%u",
                              param->min + st_random_below (random, MIN (param->max - param->min + 1, 5)));
    case ST_PARAM_SWITCH:
      return g_strdup (one_in (random, 2) ? "true" : "false");
    case ST_PARAM_SIDE:
    case ST_PARAM_SIDES:
      return g_strdup (sides[st_random_below (random, param->type == ST_PARAM_SIDE ? 2 : 3)]);
    case ST_PARAM_HEXES:
      return st_board_hexes_to_string (&setup->board, hexes);
    case ST_PARAM_RECORD:
      return g_strdup (((const StKindInfo *) pick_record (random, param->sort))->id);
    case ST_PARAM_CHOICE:
      while (param->choices[n_choices].id != NULL)
        n_choices++;
      return g_strdup (param->choices[st_random_below (random, n_choices)].id);
    case ST_PARAM_RULE:
      return g_strdup (st_rule_at (st_random_below (random, st_rule_count ()))->name);
    default:
      return g_strdup ("armor");
    }
}

static void
add_random_rule (StRandom *random, StSetup *setup, const StRule *rule)
{
  const StPairs *params = NULL;

  for (guint i = 0; i < rule->n_params; i++)
    {
      g_autofree char *value = one_in (random, 2) ? invent_value (random, setup, &rule->params[i]) : NULL;

      params = st_pairs_with (params, rule->params[i].name, value);
    }
  g_assert_true (st_setup_add_rule (setup, rule, params, NULL));
}

static StSetup *
build_random_setup (StRandom *random)
{
  guint columns = 5 + st_random_below (random, 9);
  StBoard board = st_board_sized (columns, 5 + 2 * st_random_below (random, 3));
  const StFace *face = pick_record (random, ST_SORT_FACE);
  StSetup *setup;

  if (one_in (random, 4))
    board = st_board_preset (ST_BOARD_OVERLORD);
  setup = st_setup_new (st_test_catalogue (), &board, face, pick_record (random, ST_SORT_DECK));
  setup->top = (StSide) st_random_below (random, ST_N_SIDES);
  setup->first = (StSide) st_random_below (random, ST_N_SIDES);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      setup->cards[side] = 1 + st_random_below (random, 7);
      setup->medals[side] = 4 + st_random_below (random, 5);
    }
  for (guint hex = 0; hex < setup->n_hexes; hex++)
    {
      const StUnitKind *kind = pick_record (random, ST_SORT_UNIT);

      while (one_in (random, 3))
        {
          StSetupPiece piece = { pick_record (random, ST_SORT_TERRAIN), .owner = ST_SIDE_NONE };

          piece.edges = st_random_below (random, ST_ALL_EDGES + 1);
          st_setup_add_piece (setup, setup->hexes[hex].at, &piece, NULL);
        }
      if (one_in (random, 4))
        st_setup_add_unit (setup, setup->hexes[hex].at, (StSide) st_random_below (random, ST_N_SIDES), kind,
                           kind->figures, NULL);
    }
  add_random_goals (random, setup);
  for (guint i = 0; i < st_rule_count (); i++)
    for (guint copies = 0; copies < 3 && one_in (random, st_rule_at (i)->sentence != NULL ? 2 : 6); copies++)
      add_random_rule (random, setup, st_rule_at (i));
  st_setup_finish (setup);
  return setup;
}

static void
count_pile (const StPile *pile, int *counts)
{
  for (guint i = 0; i < pile->count; i++)
    counts[pile->cards[i]]++;
}

static void
assert_cards_are_conserved (const StGame *game)
{
  int counts[ST_NO_CARD + 1] = { 0 };

  count_pile (&game->deck, counts);
  count_pile (&game->discards, counts);
  count_pile (&game->drawn, counts);
  for (guint i = 0; i < game->n_commands; i++)
    counts[game->commands[i].card]++;
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      count_pile (&game->armies[side].hand, counts);
      counts[game->armies[side].ambush] += game->armies[side].n_ambushes;
    }
  for (guint i = 0; i < game->setup->deck->n_cards; i++)
    counts[game->setup->deck->cards[i]]--;
  for (guint card = 0; card < ST_NO_CARD; card++)
    g_assert_cmpint (counts[card], ==, 0);
}

static void
assert_each_unit_has_its_hex (const StGame *game)
{
  guint occupied = 0;

  for (guint hex = 0; hex < game->setup->n_hexes; hex++)
    occupied += st_game_unit_at (game, hex) != NULL;
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      guint count = 0;

      ST_FOR_EACH_UNIT (game, side, unit)
        {
          g_assert_true (st_game_unit_at (game, unit->hex) == unit);
          g_assert_true (unit->figures >= 1 && unit->figures <= unit->full_figures);
          if (unit->tokens & ST_TOKEN_WAGON)
            g_assert_true (st_game_unit_at (game, unit->rear) == unit);
          occupied -= (unit->tokens & ST_TOKEN_WAGON) != 0;
          count++;
        }
      g_assert_cmpuint (count, ==, game->armies[side].n_units);
      g_assert_cmpuint (st_game_get_score (game, side), <=, game->setup->medals[side]);
      occupied -= count;
    }
  g_assert_cmpuint (occupied, ==, 0);
}

static gboolean
is_listed (const StGame *game, const GArray *actions, const StAction *action)
{
  gboolean has_path =
      action->type == ST_ACTION_MOVE || action->type == ST_ACTION_EXIT || action->type == ST_ACTION_RETREAT;
  g_autofree char *spelled = has_path ? NULL : st_action_to_string (action, game->setup);

  for (guint i = 0; i < actions->len; i++)
    {
      const StAction *listed = &g_array_index (actions, StAction, i);
      g_autofree char *other =
          !has_path && listed->type == action->type ? st_action_to_string (listed, game->setup) : NULL;

      if (listed->type == action->type
          && (has_path ? listed->hex == action->hex
                             && st_path_end (&listed->path, listed->hex)
                                    == st_path_end (&action->path, action->hex)
                       : g_strcmp0 (spelled, other) == 0))
        return TRUE;
    }
  return FALSE;
}

/* Returns an action of @type that may or may not be legal. */
static StAction
invent_action (StRandom *random, const StGame *game, StActionType type)
{
  const StSetup *setup = game->setup;
  StAction action = st_action (type);
  StHexId hex = game->units[st_random_below (random, MAX (game->n_units, 1))].hex;

  action.hex = hex =
      hex == ST_NO_HEX || type == ST_ACTION_ADD_UNIT ? st_random_below (random, setup->n_hexes) : hex;
  action.target = st_random_below (random, setup->n_hexes);
  action.side = (StSide) st_random_below (random, ST_N_SIDES);
  action.card = ((const StCardKind *) pick_record (random, ST_SORT_CARD))->info.index;
  action.value = st_random_below (random, 3);
  if (type == ST_ACTION_CHOOSE_SECTIONS)
    action.value = st_random_below (random, ST_ALL_SECTIONS + 1);
  if (type == ST_ACTION_NEXT_DICE)
    action.roll = (StRoll){ 2, { ST_DIE_FLAG, st_random_below (random, ST_N_DIE_SYMBOLS) } };
  else
    for (guint left = st_random_below (random, 4); left > 0 && hex != ST_NO_HEX; left--)
      action.path.hexes[action.path.length++] = hex =
          setup->hexes[hex].neighbours[st_random_below (random, ST_N_EDGES)];
  return action;
}

/* Whatever is listed is legal, and whatever is legal is listed, but for a move that ends where it began. */
static void
assert_list_agrees_with_check (StRandom *random, const StGame *game, const GArray *actions)
{
  for (guint i = 0; i < actions->len; i++)
    g_assert_cmpint (st_game_check_action (game, &g_array_index (actions, StAction, i)), ==, ST_ALLOWED);
  for (guint i = 0; i < 40; i++)
    {
      StAction action = invent_action (random, game, g_array_index (actions, StAction, 0).type);
      gboolean goes_nowhere =
          action.type == ST_ACTION_MOVE && st_path_end (&action.path, action.hex) == action.hex;

      if (!goes_nowhere && st_game_check_action (game, &action) == ST_ALLOWED
          && !is_listed (game, actions, &action))
        g_error ("“%s” is legal but not listed", st_action_to_string (&action, game->setup));
    }
}

static void
play_at_random (StRandom *random, StPlaythrough *playthrough)
{
  const StGame *game = st_playthrough_get_game (playthrough);
  g_autoptr (GArray) actions = st_actions_new ();

  for (guint i = 0; i < MAX_ACTIONS && !game->over; i++)
    {
      st_game_list_actions (game, actions);
      g_assert_cmpuint (actions->len, >, 0);
      assert_list_agrees_with_check (random, game, actions);
      if (one_in (random, 30))
        {
          StActionType type =
              ST_ACTION_ADD_UNIT + st_random_below (random, ST_ACTION_DECLARE - ST_ACTION_ADD_UNIT);
          StAction ruling = invent_action (random, game, type);

          st_playthrough_apply (playthrough, &ruling);
        }
      else
        st_playthrough_apply (playthrough,
                              &g_array_index (actions, StAction, st_random_below (random, actions->len)));
      assert_cards_are_conserved (game);
      assert_each_unit_has_its_hex (game);
    }
}

static void
assert_replays (const StSetup *setup, const StPlaythrough *playthrough)
{
  g_auto (GStrv) record = st_playthrough_to_record (playthrough);
  g_autoptr (GError) error = NULL;
  g_autoptr (StPlaythrough) replay =
      st_playthrough_new_from_record (setup, (const char *const *) record, 0, &error);

  g_assert_no_error (error);
  g_assert_true (st_game_equal (st_playthrough_get_game (replay), st_playthrough_get_game (playthrough)));
  g_assert_cmpuint (st_playthrough_get_events (replay)->len, ==,
                    st_playthrough_get_events (playthrough)->len);
}

static void
test_random_games (void)
{
  gboolean seen[ST_EVENT_GAME_OVER + 1] = { FALSE };

  for (guint number = 0; number < (g_test_thorough () ? 50 * N_GAMES : N_GAMES); number++)
    {
      StRandom random = st_random_seeded (44, number);
      g_autoptr (StSetup) setup = build_random_setup (&random);
      g_autoptr (StPlaythrough) playthrough = st_playthrough_new (setup, number);
      const GArray *events = st_playthrough_get_events (playthrough);

      play_at_random (&random, playthrough);
      assert_replays (setup, playthrough);
      for (guint i = 0; i < events->len; i++)
        {
          g_autofree char *line =
              st_event_describe (&g_array_index (events, StEvent, i), setup, ST_BOTH_SIDES);

          g_assert_cmpstr (line, !=, "");
          seen[g_array_index (events, StEvent, i).type] = TRUE;
        }
    }

  /* The games are only a test of the rules if they reach all of them. */
  for (gsize type = 0; type < G_N_ELEMENTS (seen); type++)
    g_assert_true (seen[type]);
}

void
add_random_game_tests (void)
{
  g_test_add_func ("/rules/random-games", test_random_games);
}
