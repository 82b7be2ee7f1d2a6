#include "st-example.h"

#include <string.h>

typedef struct
{
  StGame *game;
  StChance chance;
  GArray *rolls; /* of StRoll, that the script has given and the game has not yet asked for */
} Script;

static void
load_next_roll (Script *script)
{
  if (script->rolls->len > 0)
    script->game->next_dice = g_array_index (script->rolls, StRoll, 0);
}

/* Every roll must be one that the script gave, with exactly that many dice. */
static void
check_roll (const StEvent *event, gpointer data)
{
  Script *script = data;

  if (event->type != ST_EVENT_BATTLE && event->type != ST_EVENT_ROLLED)
    return;
  g_assert_cmpuint (script->rolls->len, >, 0);
  g_assert_cmpuint (event->roll.count, ==, g_array_index (script->rolls, StRoll, 0).count);
  g_array_remove_index (script->rolls, 0);
  load_next_roll (script);
}

static void
queue_rolls (Script *script, const char *text)
{
  g_auto (GStrv) rolls = g_strsplit (text, "/", -1);

  for (guint i = 0; rolls[i] != NULL; i++)
    {
      g_autofree char *spelled = g_strconcat ("next-dice ", rolls[i], NULL);
      StAction action;

      g_assert_true (st_action_parse (spelled, script->game->setup, &action, NULL));
      g_array_append_val (script->rolls, action.roll);
    }
  load_next_roll (script);
}

static void
act (Script *script, const char *verb, const char *operands)
{
  g_autofree char *text = g_strjoin (" ", verb, operands, NULL);
  g_autoptr (GError) error = NULL;
  StAction action;

  st_action_parse (text, script->game->setup, &action, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (st_refusal_describe (st_game_check_action (script->game, &action)), ==,
                   st_refusal_describe (ST_ALLOWED));
  st_game_apply (script->game, &action, &(StTable){ &script->chance, check_roll, script });
}

static void
finish_step (Script *script, StDecisionKind kind)
{
  if (st_game_get_decision (script->game).kind == kind)
    act (script, "done", NULL);
}

/* Swaps the card for the first of @side's hand, from wherever it is. */
static void
deal (Script *script, StSide side, const char *id)
{
  StGame *game = script->game;
  StPile *piles[] = { &game->armies[side].hand, &game->deck, &game->discards,
                      &game->armies[st_side_enemy (side)].hand };
  StCardId card = st_catalogue_find_card (game->setup->catalogue, id)->info.index;
  StCardId *found = NULL;

  for (gsize i = 0; found == NULL && i < G_N_ELEMENTS (piles); i++)
    found = memchr (piles[i]->cards, card, piles[i]->count);
  g_assert_nonnull (found);
  *found = piles[0]->cards[0];
  piles[0]->cards[0] = card;
}

static void
play_card (Script *script, const char *id)
{
  deal (script, script->game->active, id);
  act (script, "play", id);
}

static void
run_command (Script *script, char **words)
{
  g_autofree char *operands = g_strjoinv (" ", words + 1);

  if (g_str_equal (words[0], "turn"))
    play_card (script, words[1]);
  else if (g_str_equal (words[0], "ready"))
    {
      play_card (script, "direct-from-hq");
      for (guint i = 1; words[i] != NULL; i++)
        act (script, "order", words[i]);
      finish_step (script, ST_DECIDE_ORDER);
    }
  else if (g_str_equal (words[0], "keep-first"))
    act (script, "keep", st_setup_card (script->game->setup, script->game->drawn.cards[0])->info.id);
  else if (g_str_equal (words[0], "pass"))
    for (guint turn = script->game->turn; script->game->turn == turn && !script->game->over;)
      act (script, "done", NULL);
  else if (g_str_equal (words[0], "ambush"))
    {
      deal (script, st_game_get_decider (script->game), "ambush");
      act (script, "ambush", "ambush");
    }
  else if (g_str_equal (words[0], "battle") || g_str_equal (words[0], "declare-battle")
           || g_str_equal (words[0], "clear"))
    {
      finish_step (script, ST_DECIDE_ORDER);
      finish_step (script, ST_DECIDE_MOVE);
      act (script, g_str_equal (words[0], "clear") ? "clear" : "battle", operands);
      if (g_str_equal (words[0], "battle"))
        finish_step (script, ST_DECIDE_AMBUSH);
    }
  else
    act (script, words[0], operands);
}

static void
run_line (Script *script, const char *line)
{
  g_auto (GStrv) parts = g_strsplit_set (line, ":=~", 2);
  g_auto (GStrv) words = st_split_words (parts[0]);
  char sign = line[strlen (parts[0])];
  g_autofree char *answer = NULL;

  g_test_message ("%s", line);
  if (sign == ':')
    queue_rolls (script, parts[1]);
  if (sign == ':' || sign == '\0')
    {
      run_command (script, words);
      return;
    }

  answer = st_example_ask (script->game, (const char *const *) words);
  g_strstrip (parts[1]);
  if (sign == '=' || strstr (answer, parts[1]) == NULL)
    g_assert_cmpstr (answer, ==, parts[1]);
}

void
st_example_play (const StSetup *setup, const char *script)
{
  g_autoptr (StGame) game = st_game_new (setup);
  g_autoptr (GArray) rolls = g_array_new (FALSE, FALSE, sizeof (StRoll));
  g_auto (GStrv) lines = g_strsplit (script, ";", -1);
  Script running = { game, st_chance_seeded (1, 0), rolls };

  st_game_start (game, &(StTable){ .chance = &running.chance });
  for (guint i = 0; lines[i] != NULL; i++)
    run_line (&running, lines[i]);
  g_assert_cmpuint (rolls->len, ==, 0);
}

static void
run_example (gconstpointer data)
{
  const StExample *example = data;
  g_autoptr (StSetup) setup = st_example_build (example->position);

  st_setup_finish (setup);
  st_example_play (setup, example->script);
}

void
st_examples_add (const char *path, const StExample *examples, gsize n_examples)
{
  for (gsize i = 0; i < n_examples; i++)
    {
      g_autofree char *name = g_strdelimit (g_strdup_printf ("%s/%s", path, examples[i].name), " ", '-');

      g_test_add_data_func (name, &examples[i], run_example);
    }
}
