#include "st-example.h"

#include <string.h>

#define MAX_TABLES 64

typedef struct
{
  StGame *game;
  StChance chance;
  StRandom draws;
  GArray *rolls;  /* of StRoll, that the script has given and the game has not yet asked for */
  GString *log;   /* of the last command */
  GString *fault; /* empty while all is as the script says */
  gboolean started;
} Script;

static struct
{
  const StWorkedExample *examples;
  gsize count;
} tables[MAX_TABLES];

static G_GNUC_PRINTF (2, 3) void fail (Script *script, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (script->fault->len == 0)
    g_string_vprintf (script->fault, format, arguments);
  va_end (arguments);
}

static void
load_next_roll (Script *script)
{
  if (script->rolls->len > 0)
    script->game->next_dice = g_array_index (script->rolls, StRoll, 0);
}

static void
hear (const StEvent *event, gpointer data)
{
  Script *script = data;
  g_autofree char *line = st_event_describe (event, script->game->setup, 0);

  g_string_append_printf (script->log, "%s%s", script->log->len > 0 ? " | " : "", line);
  if (event->type != ST_EVENT_BATTLE && event->type != ST_EVENT_ROLLED)
    return;
  if (script->rolls->len == 0 || event->roll.count != g_array_index (script->rolls, StRoll, 0).count)
    {
      fail (script, "the script does not give the roll “%s”", line);
      return;
    }
  g_array_remove_index (script->rolls, 0);
  load_next_roll (script);
}

static void
queue_rolls (Script *script, const char *text)
{
  g_auto (GStrv) rolls = g_strsplit (text, "/", -1);

  for (guint i = 0; rolls[i] != NULL; i++)
    {
      g_auto (GStrv) words = st_split_words (rolls[i]);
      StRoll roll = { 0 };

      for (char **word = words; *word != NULL; word++)
        {
          g_auto (GStrv) parts = g_strsplit (*word, "*", 2);
          StDie die;

          g_assert_true (st_die_parse (parts[0], &die));
          for (gint64 left = parts[1] != NULL ? g_ascii_strtoll (parts[1], NULL, 10) : 1; left > 0; left--)
            roll.dice[roll.count++] = die;
        }
      g_array_append_val (script->rolls, roll);
    }
  load_next_roll (script);
}

static void
act (Script *script, const char *verb, const char *operands)
{
  g_autofree char *text = g_strjoin (" ", verb, operands, NULL);
  g_autoptr (GError) error = NULL;
  StAction action;

  if (!st_action_parse (text, script->game->setup, &action, &error))
    fail (script, "%s", error->message);
  else if (st_game_check_action (script->game, &action) != ST_ALLOWED)
    fail (script, "“%s”: %s", text, st_refusal_describe (st_game_check_action (script->game, &action)));
  if (script->fault->len == 0)
    st_game_apply (script->game, &action, &(StTable){ &script->chance, hear, script });
}

static void
finish_step (Script *script, StDecisionKind kind)
{
  if (st_game_get_decision (script->game).kind == kind)
    act (script, "done", NULL);
}

/* Swaps the card for the one at @place in @side's hand, from wherever it is but before that. */
static void
deal (Script *script, StSide side, guint place, const char *id)
{
  StGame *game = script->game;
  StPile *piles[] = { &game->armies[side].hand, &game->deck, &game->discards,
                      &game->armies[st_side_enemy (side)].hand };
  StCardId card = st_catalogue_find_card (game->setup->catalogue, id)->info.index;
  StCardId *found = NULL;

  for (gsize i = 0; found == NULL && place < piles[0]->count && i < G_N_ELEMENTS (piles); i++)
    {
      guint first = i == 0 ? place : 0;

      found = memchr (piles[i]->cards + first, card, piles[i]->count - first);
    }
  if (found == NULL)
    {
      fail (script, "%s cannot be dealt", id);
      return;
    }
  *found = piles[0]->cards[place];
  piles[0]->cards[place] = card;
}

static void
play_card (Script *script, const char *id)
{
  deal (script, script->game->active, 0, id);
  act (script, "play", id);
}

/* The commands. Each gets its words, and those after the first as one text. */

static void
run_nothing (Script *script, char **words, const char *operands)
{
}

static void
run_turn (Script *script, char **words, const char *operands)
{
  play_card (script, operands);
}

static void
run_give (Script *script, char **words, const char *operands)
{
  play_card (script, words[1]);
  act (script, "sections", words[2] != NULL ? operands + strlen (words[1]) : "1 2 3 4 5 6");
}

static void
run_ready (Script *script, char **words, const char *operands)
{
  play_card (script, "direct-from-hq");
  for (guint i = 1; words[i] != NULL; i++)
    act (script, "order", words[i]);
  finish_step (script, ST_DECIDE_ORDER);
}

static void
run_battle (Script *script, char **words, const char *operands)
{
  gboolean only_declares = g_str_equal (words[0], "declare-battle");

  finish_step (script, ST_DECIDE_ORDER);
  finish_step (script, ST_DECIDE_MOVE);
  if (g_str_equal (words[0], "instead"))
    act (script, "do", operands);
  else
    act (script, only_declares ? "battle" : words[0], operands);
  if (!only_declares)
    finish_step (script, ST_DECIDE_AMBUSH);
}

static void
run_ambush (Script *script, char **words, const char *operands)
{
  deal (script, st_side_enemy (script->game->active), 0, "ambush");
  act (script, "ambush", "ambush");
}

static void
run_pass (Script *script, char **words, const char *operands)
{
  for (guint turn = script->game->turn;
       script->game->turn == turn && !script->game->over && script->fault->len == 0;)
    act (script, "done", NULL);
}

/* Ambush does nothing in its owner's turn. */
static void
run_wait (Script *script, char **words, const char *operands)
{
  for (gint64 left = words[1] != NULL ? g_ascii_strtoll (operands, NULL, 10) : 1; left > 0; left--)
    play_card (script, "ambush");
}

static void
run_hold (Script *script, char **words, const char *operands)
{
  StSide side;

  g_assert_true (st_side_parse (words[1], &side));
  for (guint i = 2; words[i] != NULL; i++)
    deal (script, side, i - 2, words[i]);
}

static void
run_keep_first (Script *script, char **words, const char *operands)
{
  act (script, "keep", st_setup_card (script->game->setup, script->game->drawn.cards[0])->info.id);
}

/* Looks for a state of the generator that makes those picks. */
static void
run_picks (Script *script, char **words, const char *operands)
{
  guint count = g_strv_length (words) - 3;
  guint bound = g_ascii_strtoull (words[count + 2], NULL, 10);

  for (guint seed = 0, matched = 0; matched < count; seed++)
    {
      StRandom trial = script->chance.random = st_random_seeded (seed, 0);

      for (matched = 0; matched < count; matched++)
        if (st_random_below (&trial, bound) != g_ascii_strtoull (words[matched + 1], NULL, 10))
          break;
    }
}

static void
run_command (Script *script, char **words)
{
  static const struct
  {
    const char *name;
    void (*run) (Script *script, char **words, const char *operands);
  } commands[] = {
    { "start", run_nothing },
    { "turn", run_turn },
    { "give", run_give },
    { "ready", run_ready },
    { "battle", run_battle },
    { "clear", run_battle },
    { "instead", run_battle },
    { "declare-battle", run_battle },
    { "ambush", run_ambush },
    { "pass", run_pass },
    { "wait", run_wait },
    { "hold", run_hold },
    { "keep-first", run_keep_first },
    { "picks", run_picks },
  };
  g_autofree char *operands = g_strjoinv (" ", words + 1);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, words[0]))
      {
        commands[i].run (script, words, operands);
        return;
      }
  act (script, words[0], operands);
}

static void
check_answer (Script *script, char **words, char sign, const char *expected)
{
  g_autofree char *answer = g_str_equal (words[0], "log")
                                ? g_strdup (script->log->str)
                                : st_example_ask (script->game, (const char *const *) words);

  if (sign == '=' ? !g_str_equal (answer, expected) : (strstr (answer, expected) != NULL) != (sign == '~'))
    fail (script, "the answer is “%s”", answer);
}

static void
run_line (Script *script, const char *line)
{
  g_auto (GStrv) parts = g_strsplit_set (line, ":=~!", 2);
  g_auto (GStrv) words = st_split_words (parts[0]);
  char sign = line[strlen (parts[0])];
  gboolean is_command = sign == ':' || sign == '\0';

  if (is_command)
    g_string_truncate (script->log, 0);
  if (sign == ':')
    queue_rolls (script, parts[1]);
  if (!script->started)
    st_game_start (script->game, &(StTable){ &script->chance, hear, script });
  script->started = TRUE;
  if (is_command)
    run_command (script, words);
  else
    check_answer (script, words, sign, g_strstrip (parts[1]));
  if (script->rolls->len > 0)
    fail (script, "a roll was not asked for");
}

char *
st_example_try (const StSetup *setup, const char *script, StGame **out_game)
{
  g_autoptr (StGame) game = st_game_new (setup);
  g_autoptr (GArray) rolls = g_array_new (FALSE, FALSE, sizeof (StRoll));
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (GString) fault = g_string_new (NULL);
  g_auto (GStrv) lines = g_strsplit (script, ";", -1);
  Script running = { game, st_chance_seeded (1, 1), st_random_seeded (1, 0), rolls, log, .fault = fault };
  guint done = 0;

  running.chance.draws = &running.draws;
  while (lines[done] != NULL && fault->len == 0)
    run_line (&running, g_strstrip (lines[done++]));
  if (out_game != NULL)
    *out_game = g_steal_pointer (&game);
  return fault->len > 0 ? g_strdup_printf ("At “%s”, command %u, %s", lines[done - 1], done, fault->str)
                        : NULL;
}

StGame *
st_example_play (const StSetup *setup, const char *script)
{
  StGame *game;
  g_autofree char *fault = st_example_try (setup, script, &game);

  if (fault != NULL)
    g_test_fail_printf ("%s", fault);
  return game;
}

static void
run_example (gconstpointer data)
{
  const StWorkedExample *example = data;
  g_autoptr (StSetup) setup = st_example_build (example->position);

  st_setup_finish (setup);
  st_game_free (st_example_play (setup, example->script));
}

void
st_examples_add (const char *path, const StWorkedExample *examples, gsize n_examples)
{
  guint table = 0;

  while (tables[table].examples != NULL)
    table++;
  g_assert_cmpuint (table + 1, <, MAX_TABLES);
  tables[table].examples = examples;
  tables[table].count = n_examples;

  for (gsize i = 0; i < n_examples; i++)
    {
      g_autofree char *name = g_strdelimit (g_strdup_printf ("%s/%s", path, examples[i].name), " ", '-');

      g_test_add_data_func (name, &examples[i], run_example);
    }
}

const StWorkedExample *
st_example_at (guint index)
{
  for (guint table = 0; tables[table].examples != NULL; index -= tables[table++].count)
    if (index < tables[table].count)
      return &tables[table].examples[index];
  return NULL;
}
