/* Plays random games on random maps, and checks what must hold after every action. */
#include <string.h>

#include "st-engine.h"
#include "st-playthrough.h"
#include "st-random-setup.h"
#include "test-rules.h"

#define N_GAMES 200
#define MAX_ACTIONS 700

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
            g_assert_true (st_game_unit_at (game, unit->rear) == unit
                           && st_setup_distance (game->setup, unit->hex, unit->rear) == 1);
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
  action.card = ((const StCardKind *) st_pick_record (random, ST_SORT_CARD))->info.index;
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

/* The score follows from who holds what, and a side with its medals and all that is compulsory has won. */
static void
assert_medals_add_up (const StGame *game)
{
  int held[ST_N_SIDES] = { 0 };

  for (guint i = 0; i < game->setup->objectives->len; i++)
    {
      const StObjectiveTerms *terms = &g_array_index (game->setup->objectives, StSetupObjective, i).terms;
      StSide holder = st_game_get_holder (game, i);

      if (holder == ST_SIDE_NONE)
        continue;
      g_assert_true (terms->sides & ST_SIDE_BIT (holder));
      held[holder] += terms->sudden_death ? 0 : terms->medals;
      if (!game->over && !terms->permanent && !terms->last_to_occupy && !terms->turn_start
          && !terms->turn_end)
        g_assert_cmpuint (st_game_get_presence (game, i).holding[holder], >=, terms->needed);
    }
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      g_assert_cmpint (held[side], ==, game->armies[side].objective_medals);
      if (st_game_get_score (game, side) == game->setup->medals[side]
          && ST_RULES_WITH (game, alter_verdict) == 0 && !st_game_lacks_compulsory_objective (game, side))
        g_assert_true (game->over);
    }
}

/* The decider's copy of the game offers him the same actions. */
static void
assert_secrets_change_nothing (StRandom *random, const StGame *game, const GArray *actions)
{
  StSide viewer = st_game_get_decider (game);
  g_autoptr (StGame) shown = st_game_copy (game);
  g_auto (GStrv) states = st_game_describe_rules (game, ST_SIDE_BIT (viewer));

  st_game_hide_secrets (shown, viewer, random);
  assert_cards_are_conserved (shown);
  for (guint i = 0; i < actions->len; i++)
    g_assert_cmpint (st_game_check_action (shown, &g_array_index (actions, StAction, i)), ==, ST_ALLOWED);
  for (char **line = states; *line != NULL; line++)
    g_assert_cmpstr (*line, !=, "");
}

/* Deeds are few among the actions, and would seldom be picked. */
static const StAction *
pick_action (StRandom *random, const GArray *actions)
{
  for (guint i = 0; i < actions->len; i++)
    if (g_array_index (actions, StAction, i).type == ST_ACTION_DEED && st_one_in (random, 3))
      return &g_array_index (actions, StAction, i);
  return &g_array_index (actions, StAction, st_random_below (random, actions->len));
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
      if (st_one_in (random, 20))
        assert_secrets_change_nothing (random, game, actions);
      if (st_one_in (random, 30))
        {
          StActionType type =
              ST_ACTION_ADD_UNIT + st_random_below (random, ST_ACTION_DECLARE - ST_ACTION_ADD_UNIT);
          StAction ruling = invent_action (random, game, type);

          st_playthrough_apply (playthrough, &ruling);
        }
      else
        st_playthrough_apply (playthrough, pick_action (random, actions));
      assert_cards_are_conserved (game);
      assert_each_unit_has_its_hex (game);
      assert_medals_add_up (game);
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

/* The games are only a test of the rules if they reach all of them. */
typedef struct
{
  guint32 events; /* a bit for each type */
  guint32 actions;
  guint32 train_events;
  GHashTable *deeds; /* that some rule has offered, and whether each was done */
} Reach;

static void
note_events (Reach *reach, const StSetup *setup, const GArray *events)
{
  for (guint i = 0; i < events->len; i++)
    {
      const StEvent *event = &g_array_index (events, StEvent, i);
      g_autofree char *line = st_event_describe (event, setup, ST_BOTH_SIDES);

      g_assert_cmpstr (line, !=, "");
      g_assert_null (strchr (line, '{'));
      reach->events |= 1U << event->type;
      if (event->unit != NULL && event->unit->type == ST_UNIT_TRAIN
          && (event->type != ST_EVENT_RETREATED || event->path.length > 0))
        reach->train_events |= 1U << event->type;
    }
}

static void
note_actions (Reach *reach, const StSetup *setup, const StPlaythrough *playthrough)
{
  for (guint i = 0; i < setup->rules->len; i++)
    for (const StDeed *const *deed = g_array_index (setup->rules, StRuleUse, i).rule->hooks->deeds;
         deed != NULL && *deed != NULL; deed++)
      if (!g_hash_table_contains (reach->deeds, *deed))
        g_hash_table_insert (reach->deeds, (gpointer) *deed, NULL);
  for (guint i = 0; i < st_playthrough_get_length (playthrough); i++)
    {
      const StAction *action = st_playthrough_get_action (playthrough, i);

      reach->actions |= 1U << action->type;
      if (action->type == ST_ACTION_DEED)
        g_hash_table_insert (reach->deeds, (gpointer) action->deed, GINT_TO_POINTER (TRUE));
    }
}

static void
assert_deed_was_done (gpointer deed, gpointer done, gpointer unused)
{
  if (done == NULL)
    g_error ("No game had the deed “%s”", ((const StDeed *) deed)->name);
}

static void
test_random_games (void)
{
  const guint32 of_trains = 1U << ST_EVENT_MOVED | 1U << ST_EVENT_RETREATED | 1U << ST_EVENT_BATTLE;
  g_autoptr (GHashTable) deeds = g_hash_table_new (NULL, NULL);
  Reach reach = { .deeds = deeds };

  for (guint number = 0; number < (g_test_thorough () ? 50 * N_GAMES : N_GAMES); number++)
    {
      StRandom random = st_random_seeded (44, number);
      g_autoptr (StSetup) setup = st_random_setup_new (&random);
      g_autoptr (StPlaythrough) playthrough = st_playthrough_new (setup, number);

      play_at_random (&random, playthrough);
      assert_replays (setup, playthrough);
      note_events (&reach, setup, st_playthrough_get_events (playthrough));
      note_actions (&reach, setup, playthrough);
    }

  g_assert_cmphex (reach.events, ==, (2U << ST_EVENT_GAME_OVER) - 1);
  g_assert_cmphex (reach.actions, ==, (1U << ST_ACTION_DECLARE) - 1);
  g_assert_cmphex (reach.train_events & of_trains, ==, of_trains);
  g_hash_table_foreach (deeds, assert_deed_was_done, NULL);
}

void
add_random_game_tests (void)
{
  g_test_add_func ("/rules/random-games", test_random_games);
}
