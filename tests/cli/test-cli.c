/* Runs sandtable-cli, whose path is the first argument, in a folder that holds ford.scenario.xml. */
#include <glib/gstdio.h>
#include <locale.h>
#include <sys/wait.h>

#include "st-compile.h"
#include "st-config.h"
#include "st-json.h"
#include "st-pdf.h"
#include "st-player.h"
#include "st-playthrough.h"
#include "st-results.h"
#include "st-test.h"

#define FORD "ford.scenario.xml"

typedef struct
{
  StScenario *ford;
  char *out; /* of the last command */
  char *err;
} Fixture;

static char *program;

static GFile *
get_file (const char *name)
{
  return g_file_new_build_filename (st_test_folder (), name, NULL);
}

static GBytes *
load (const char *name)
{
  g_autoptr (GFile) file = get_file (name);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
save (const StScenario *scenario, const char *name)
{
  g_autoptr (GFile) file = get_file (name);

  g_assert_true (st_scenario_save (scenario, st_test_catalogue (), ST_FORMAT_NATIVE, file, NULL, NULL));
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "cli", FORD, NULL));

  fixture->ford = st_scenario_load (file, st_test_catalogue (), NULL, NULL, NULL);
  save (fixture->ford, FORD);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  st_scenario_unref (fixture->ford);
  g_free (fixture->out);
  g_free (fixture->err);
}

static void
run (Fixture *fixture, const char *arguments, int exit_code)
{
  g_autofree char *line = g_strconcat ("program ", arguments, NULL);
  g_auto (GStrv) argv = st_split_words (line);
  int status;

  g_free (argv[0]);
  argv[0] = g_strdup (program);
  g_clear_pointer (&fixture->out, g_free);
  g_clear_pointer (&fixture->err, g_free);
  g_assert_true (g_spawn_sync (st_test_folder (), argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &fixture->out,
                               &fixture->err, &status, NULL));
  g_test_message ("%s: %s", arguments, fixture->err);
  g_assert_true (WIFEXITED (status));
  g_assert_cmpint (WEXITSTATUS (status), ==, exit_code);
}

static void
assert_contains (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_assert_cmpstr (text, ==, part);
}

static JsonObject *
parse_output (const Fixture *fixture)
{
  g_autoptr (JsonNode) root = json_from_string (fixture->out, NULL);

  return json_node_dup_object (root);
}

static void
assert_json (JsonObject *root, const char *path, const char *json)
{
  JsonNode *node = st_json_get (root, path);
  g_autofree char *found = node != NULL ? st_json_print_value (node) : NULL;

  g_assert_cmpstr (found, ==, json);
}

static void
test_help (Fixture *fixture, gconstpointer data)
{
  static const char *const commands[] = { "check",    "inspect", "convert", "render",
                                          "simulate", "suggest", "replay",  "rules" };
  g_autofree char *overview = NULL;

  run (fixture, "--version", 0);
  g_assert_cmpstr (fixture->out, ==, "sandtable-cli " ST_VERSION "\n");
  run (fixture, "--help", 0);
  overview = g_strdup (fixture->out);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *arguments = g_strconcat (commands[i], " --help", NULL);
      g_autofree char *usage = g_strconcat ("sandtable-cli ", commands[i], " [OPTION…]", NULL);

      assert_contains (overview, commands[i]);
      run (fixture, arguments, 0);
      assert_contains (fixture->out, usage);
    }
}

static void
test_bad_usage (Fixture *fixture, gconstpointer data)
{
  static const struct
  {
    const char *arguments, *message;
  } cases[] = {
    { "", "Usage:" },
    { "dance", "no command “dance”" },
    { "check", "A file name is missing" },
    { "check --loud " FORD, "--loud" },
    { "inspect " FORD " " FORD, "too many" },
    { "inspect away/none.m44", "away/none.m44 cannot be read" },
    { "convert " FORD " ford.txt", "must end in .scenario.xml or .m44" },
    { "convert " FORD " away/ford.m44", "away/ford.m44 cannot be saved" },
    { "convert " FORD " a.m44 b.m44", "b.m44 is not one" },
    { "convert --to pdf " FORD " out/", "--to must be" },
    { "convert --to xml " FORD " ford.m44", "not of the format that --to asks for" },
    { "convert . out", "There is no .m44 file" },
    { "render " FORD " ford.gif", "must end in .png, .svg or .pdf" },
    { "render --what globe " FORD " ford.pdf", "--what must be one of sheet, map" },
    { "render --summary " FORD " ford.png", "--summary does not apply to “--what map”" },
    { "render --what board --hex-size 5cm " FORD " ford.pdf", "--hex-size must be from 10 to 300" },
    { "render --what board " FORD " ford.png", "There are 9 pages" },
    { "render --what tiles --tile lava " FORD " ford.pdf", "no tile “lava”" },
    { "render " FORD " " FORD " ford.png", "Only sheets can be made of several" },
    { "render " FORD " none.m44 ford.pdf", "none.m44 cannot be read" },
    { "check --own attic " FORD, "no box “attic”; the boxes are base," },
    { "check --own base=many " FORD, "must be from 0 to 9" },
    { "check --count tanks=3 " FORD, "“tanks” is no count" },
    { "simulate --games 0 " FORD, "--games must be from 1" },
    { "simulate --axis clever " FORD, "no player “clever”" },
    { "simulate --axis-style rash " FORD, "no style “rash”" },
    { "simulate --rollouts 0 " FORD, "--rollouts must be from 1" },
    { "rules --category c", "no category “c”" },
    { "replay " FORD, "has no kept game" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      run (fixture, cases[i].arguments, 2);
      assert_contains (fixture->err, cases[i].message);
      g_assert_cmpstr (fixture->out, ==, "");
    }
}

static void
test_check (Fixture *fixture, gconstpointer data)
{
  st_scenario_edit_cell (fixture->ford, st_test_hex ("G5"))->unit.figures = 7;
  save (fixture->ford, "bad.xml");

  run (fixture, "check " FORD, 0);
  g_assert_cmpstr (fixture->out, ==, FORD ": no problems found\n");
  run (fixture, "check bad.xml " FORD, 1);
  assert_contains (fixture->out, "bad.xml: error: ");
  assert_contains (fixture->out, " [unit-size]\n");

  run (fixture, "check --json none.m44 bad.xml " FORD, 2);
  json_object_unref (parse_output (fixture));
  assert_contains (fixture->out,
                   "{\"path\": \"none.m44\", \"findings\": [], \"error\": \"none.m44 cannot be read");
  assert_contains (fixture->out,
                   "[{\"code\": \"unit-size\", \"level\": \"error\", \"hexes\": [\"G5\"], \"message\": ");
  assert_contains (fixture->out, "{\"path\": \"" FORD "\", \"findings\": []}]}");
}

static void
test_inspect (Fixture *fixture, gconstpointer data)
{
  g_autoptr (JsonObject) root = NULL;

  run (fixture, "inspect " FORD " --json", 0);
  root = parse_output (fixture);
  assert_json (root, "units/G5/side", "\"allies\"");
  assert_json (root, "units/G5/figures", "3");
  assert_json (root, "units/G5/targets", "{\"G7\": 1}");
  assert_json (root, "units/G5/moves/F5", "true");
  assert_json (root, "units/G5/moves/E5", "false");
  assert_json (root, "units/G5/moves/H5", "false");
  assert_json (root, "units/G5/moves/I5", NULL);
  assert_json (root, "units/G5/moves/G5", NULL);
  assert_json (root, "units/B3/kind", "\"armor\"");

  run (fixture, "inspect " FORD, 0);
  g_assert_true (g_str_has_prefix (fixture->out, "Gué \"1\"\n"));
  assert_contains (fixture->out, "Attacks G7 with 1 die (2 − 1 for woods)");
}

static void
test_convert (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GBytes) original = load (FORD);
  g_autoptr (GBytes) back = NULL;

  run (fixture, "convert " FORD " FORD.M44", 0);
  g_assert_cmpstr (fixture->err, ==, "");
  run (fixture, "convert FORD.M44 back.scenario.xml", 0);
  back = load ("back.scenario.xml");
  g_assert_true (g_bytes_equal (back, original));

  fixture->ford->board.flank_lines[0] = 5;
  save (fixture->ford, "narrow.xml");
  run (fixture, "convert narrow.xml narrow.m44", 0);
  assert_contains (fixture->err, "The flank lines go back");
}

static void
test_convert_from_briefing (Fixture *fixture, gconstpointer data)
{
  st_briefing_set_text (st_scenario_edit_briefing (fixture->ford, "en"), ST_TEXT_RULES,
                        "Play with the night rules. The miller may hide one unit.");
  save (fixture->ford, "told.xml");
  run (fixture, "convert told.xml told.m44", 0);
  g_assert_cmpstr (fixture->out, ==, "");
  run (fixture, "convert told.m44 plain.xml", 0);
  assert_contains (fixture->out,
                   "--from-briefing applies these:\n  Switch on “Night”\n    “Play with the night");
  run (fixture, "simulate plain.xml --games 1 --json", 0);
  assert_contains (fixture->out, "Play with the night rules.");

  run (fixture, "convert --from-briefing told.m44 dark.xml", 0);
  assert_contains (fixture->out, "Applied from the briefing:\n  Switch on “Night”");
  assert_contains (fixture->out, "checklist:\n  The miller may hide one unit.");
  run (fixture, "convert --from-briefing told.m44 many/", 0);
  run (fixture, "simulate many/told.scenario.xml --games 1 --json", 0);
  assert_contains (fixture->out, "The miller may hide one unit.");
  g_assert_null (strstr (fixture->out, "night"));
}

static void
test_convert_many (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) bad = get_file ("maps/bad.m44");
  g_autoptr (GBytes) original = load (FORD);
  g_autoptr (GBytes) back = NULL;
  g_autoptr (GBytes) edited = NULL;
  g_autoptr (GBytes) replaced = NULL;

  fixture->ford->board.flank_lines[0] -= 2;
  save (fixture->ford, "narrow.xml");
  run (fixture, "convert --to m44 " FORD " narrow.xml maps/east", 0);
  g_assert_cmpstr (fixture->out, ==,
                   "Converted 2 of 2 files into maps/east.\n1 lost what a .m44 file cannot hold.\n");
  assert_contains (fixture->err, "[2/2] narrow.xml\nmaps/east/narrow.m44 was written, but");

  g_test_message ("a bad file stops no other, and folders keep their shape");
  g_assert_true (g_file_set_contents (g_file_peek_path (bad), "{", -1, NULL));
  run (fixture, "convert maps out", 2);
  g_assert_cmpstr (fixture->out, ==, "Converted 2 of 3 files into out.\n1 failed:\n  maps/bad.m44\n");
  assert_contains (fixture->err, "[1/3] maps/bad.m44\nsandtable-cli: maps/bad.m44");
  back = load ("out/east/" FORD);
  g_assert_true (g_bytes_equal (back, original));

  g_test_message ("work done since is kept unless asked");
  save (fixture->ford, "out/east/" FORD);
  run (fixture, "convert maps/east/ford.m44 out/east", 0);
  assert_contains (fixture->out, "1 was there already");
  edited = load ("out/east/" FORD);
  g_assert_false (g_bytes_equal (edited, original));
  run (fixture, "convert --overwrite maps/east out/east", 0);
  replaced = load ("out/east/" FORD);
  g_assert_true (g_bytes_equal (replaced, original));

  run (fixture, "convert " FORD " maps/east/ford.m44 twins/", 2);
  assert_contains (fixture->err, "would get the same name as " FORD);
}

static guint32
render_width (Fixture *fixture, const char *arguments)
{
  g_autoptr (GBytes) png = NULL;
  guint32 width;

  run (fixture, arguments, 0);
  png = load ("ford.png");
  g_assert_cmpmem (g_bytes_get_data (png, NULL), 4, "\x89PNG", 4);
  memcpy (&width, (const char *) g_bytes_get_data (png, NULL) + 16, sizeof width);
  return GUINT32_FROM_BE (width);
}

static void
test_render (Fixture *fixture, gconstpointer data)
{
  guint32 small = render_width (fixture, "render --hex-width 20 " FORD " ford.png");
  guint32 large = render_width (fixture, "render --hex-width 40 " FORD " ford.png");

  g_assert_cmpuint (small, >=, 13 * 20);
  g_assert_cmpfloat_with_epsilon (large, 2.0 * small, 3);
}

static void
test_booklet (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = g_build_filename (st_test_folder (), "Both.PDF", NULL);
  g_autofree char *text = NULL;

  run (fixture, "render --title Fords --language xx --score-slip " FORD " " FORD " Both.PDF", 0);
  assert_contains (fixture->err, "has no text in “xx”");
  text = st_pdf_file_to_text (path, "-raw");
  g_assert_true (g_str_has_prefix (text, "Fords"));
  assert_contains (text, "Second battle");
}

static void
test_owned_boxes (Fixture *fixture, gconstpointer data)
{
  st_scenario_edit_cell (fixture->ford, st_test_hex ("A9"))->pieces[ST_LAYER_TILE] = st_piece ("marsh");
  save (fixture->ford, FORD);
  run (fixture, "check " FORD, 0);
  g_assert_null (strstr (fixture->out, "[pieces]"));
  run (fixture, "check --own base " FORD, 0);
  assert_contains (fixture->out, "“Terrain Pack” is not among your boxes");
  run (fixture, "check --own Base=2,terrain-pack --count marsh=0 " FORD, 0);
  assert_contains (fixture->out, "Marsh: the scenario needs 1, and your boxes hold 0");
}

static GByteArray *
render_everything (Fixture *fixture)
{
  static const char *const cases[][2] = {
    { "--hex-width 20", "ford.png" },
    { "--hex-width 20", "ford.svg" },
    { "--summary", "ford.pdf" },
    { "--what poster --hex-size 38,1", "ford.pdf" },
  };
  GByteArray *all = g_byte_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments = g_strjoin (" ", "render", cases[i][0], FORD, cases[i][1], NULL);
      g_autoptr (GBytes) file = NULL;

      run (fixture, arguments, 0);
      file = load (cases[i][1]);
      g_byte_array_append (all, g_bytes_get_data (file, NULL), g_bytes_get_size (file));
    }
  return all;
}

/* Turkish has a decimal comma, a dotless capital I and months of its own. */
static void
test_render_in_any_locale (Fixture *fixture, gconstpointer data)
{
  g_autofree char *locale = g_strdup (g_getenv ("LC_ALL"));
  g_autoptr (GByteArray) plain = NULL;
  g_autoptr (GByteArray) turkish = NULL;

  fixture->ford->date = g_intern_string ("1944-04-09");
  save (fixture->ford, FORD);
  /* Cairo 1.16 leaks as it writes an SVG file. */
  g_setenv ("ASAN_OPTIONS", "detect_leaks=0", TRUE);
  plain = render_everything (fixture);
  g_assert_true (st_test_switch_locale ("tr_TR", "tr_TR.UTF-8"));
  g_setenv ("LC_ALL", "tr_TR.UTF-8", TRUE);
  turkish = render_everything (fixture);
  g_assert_cmpmem (turkish->data, turkish->len, plain->data, plain->len);

  g_setenv ("LC_ALL", locale != NULL ? locale : "", TRUE);
  g_unsetenv ("ASAN_OPTIONS");
  g_unsetenv ("LOCPATH");
  (void) setlocale (LC_ALL, "C");
}

static void
test_simulate (Fixture *fixture, gconstpointer data)
{
  g_autoptr (JsonObject) root = NULL;
  g_autofree char *first = NULL;
  gint64 total = 0;

  run (fixture, "simulate " FORD " --games 20 --seed 7 --threads 1 --allies fast --json", 0);
  first = g_strdup (fixture->out);
  root = parse_output (fixture);
  total += json_node_get_int (st_json_get (root, "wins/allies"));
  total += json_node_get_int (st_json_get (root, "wins/axis"));
  total += json_node_get_int (st_json_get (root, "wins/neither"));
  g_assert_cmpint (total, ==, 20);
  assert_json (root, "not_simulated", "[\"The rule “moonwalk”\"]");
  run (fixture, "simulate " FORD " --games 20 --seed 7 --threads 3 --json", 0);
  g_assert_cmpstr (fixture->out, ==, first);
  run (fixture, "simulate " FORD " --games 5", 0);
  assert_contains (fixture->out, "Not simulated:\n  The rule “moonwalk”");

  fixture->ford->forces[ST_SIDE_AXIS].cards = 0;
  save (fixture->ford, "handless.xml");
  run (fixture, "simulate handless.xml", 2);
  assert_contains (fixture->err, "handless.xml cannot be played: ");
}

static void
test_simulate_reports (Fixture *fixture, gconstpointer data)
{
  g_autoptr (JsonObject) root = NULL;
  g_auto (GStrv) rows = NULL;
  g_autofree char *first = NULL;

  run (fixture, "simulate " FORD " --games 9 --threads 1 --details --styles --json", 0);
  first = g_strdup (fixture->out);
  root = parse_output (fixture);
  assert_json (root, "styles/bold/games", "9");
  g_assert_nonnull (st_json_get (root, "allies/medals/eliminations"));
  run (fixture, "simulate " FORD " --games 9 --threads 4 --details --styles --json", 0);
  g_assert_cmpstr (fixture->out, ==, first);

  save (fixture->ford, "=a,b.xml");
  run (fixture, "simulate " FORD " missing.xml =a,b.xml --games 3 --csv", 2);
  rows = g_strsplit (fixture->out, "\n", -1);
  g_assert_cmpuint (g_strv_length (rows), ==, 8);
  g_assert_cmpstr (rows[0], ==, "file,game,winner,allies_medals,axis_medals,turns");
  assert_contains (rows[6], "\"./=a,b.xml\",3,");
  run (fixture, "simulate " FORD " --csv --json", 2);
}

static void
test_simulate_save (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = get_file (FORD);
  g_autoptr (StScenario) saved = NULL;

  run (fixture, "simulate " FORD " --games 6 --axis-style bold --save", 0);
  saved = st_scenario_load (file, st_test_catalogue (), NULL, NULL, NULL);
  g_assert_cmpuint (st_scenario_get_fresh_result (saved)->total.games, ==, 6);
  g_assert_cmpstr (st_scenario_get_fresh_result (saved)->styles[ST_SIDE_AXIS], ==, "bold");
  run (fixture, "convert " FORD " ford.m44", 0);
  assert_contains (fixture->err, "1 balance result is left out.");
  run (fixture, "simulate ford.m44 --save", 2);
  assert_contains (fixture->err, "cannot hold a result");
}

static void
test_suggest (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = get_file ("better.xml");
  g_autoptr (StScenario) better = NULL;
  g_autoptr (JsonObject) root = NULL;

  run (fixture, "suggest " FORD " --games 24 --target 25% --lock cards,medals --apply better.xml --json", 0);
  root = parse_output (fixture);
  assert_json (root, "target", "0.25");
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (root, "suggestions")), >, 0);
  better = st_scenario_load (file, st_test_catalogue (), NULL, NULL, NULL);
  g_assert_cmpstr (st_scenario_hash_setup (better), !=, st_scenario_hash_setup (fixture->ford));
  g_assert_cmpuint (better->playtest.locks, ==, ST_LOCK_CARDS | ST_LOCK_MEDALS);

  run (fixture, "suggest " FORD " --target 120", 2);
  run (fixture, "suggest " FORD " --apply better.txt", 2);
  run (fixture, "suggest " FORD " --lock weather", 2);
  assert_contains (fixture->err, "“weather” cannot be locked");
}

static StKeptGame *
play_to_the_end (const StScenario *scenario)
{
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, st_test_catalogue ());
  g_autoptr (StPlaythrough) playthrough = st_playthrough_new (setup, 3);
  g_autoptr (StPlayer) player = st_player_new (ST_PLAYER_RANDOM);
  const StGame *game = st_playthrough_get_game (playthrough);
  StKeptGame *kept = st_kept_game_new ();
  StRandom random = st_random_seeded (3, 0);

  while (!game->over)
    {
      StAction action = st_player_choose (player, game, &random);

      st_playthrough_apply (playthrough, &action);
    }
  kept->setup = st_scenario_copy_battle (scenario);
  kept->record = st_playthrough_to_record (playthrough);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    kept->score[side] = st_game_get_score (game, side);
  return kept;
}

static void
test_replay (Fixture *fixture, gconstpointer data)
{
  StKeptGame *spoiled = play_to_the_end (fixture->ford);
  StKeptGame *kept = play_to_the_end (fixture->ford);
  g_autofree char *score =
      g_strdup_printf ("Final score: Allies %u, Axis %u\n", kept->score[0], kept->score[1]);

  g_free (spoiled->record[1]);
  spoiled->record[1] = g_strdup ("battle A1 M9");
  kept->note = g_strdup ("A close one.");
  g_ptr_array_add (fixture->ford->games, spoiled);
  g_ptr_array_add (fixture->ford->games, kept);
  /* A game replays on its own setup, whatever has become of the map. */
  g_array_set_size (fixture->ford->cells, 0);
  save (fixture->ford, "played.xml");

  run (fixture, "replay played.xml", 0);
  g_assert_true (g_str_has_prefix (fixture->out, "Game 2 of 2\nA close one.\n"));
  g_assert_true (g_str_has_suffix (fixture->out, score));
  run (fixture, "replay played.xml --game 1", 2);
  assert_contains (fixture->err, "played.xml, game 1: ");
  run (fixture, "replay played.xml --game 3", 2);
  assert_contains (fixture->err, "has 2 kept games, so there is no game 3");
}

static void
test_rules (Fixture *fixture, gconstpointer data)
{
  g_autoptr (JsonObject) root = NULL;
  JsonArray *rules;

  run (fixture, "rules RAVÏNES --category terrain --category Structure --json", 0);
  root = parse_output (fixture);
  rules = json_object_get_array_member (root, "rules");
  g_assert_cmpuint (json_array_get_length (rules), ==, 1);
  assert_json (json_array_get_object_element (rules, 0), "name", "\"Ravine\"");
  assert_json (json_array_get_object_element (rules, 0), "category", "\"terrain\"");
  assert_contains (fixture->out, "Open to infantry only.");

  run (fixture, "rules scotty", 0);
  assert_contains (fixture->out, "Scotty Takes a Hit (Actions · Fan-made)");
  assert_contains (fixture->out, "<rule name=\"scotty\" side=\"allies\"");
  run (fixture, "rules ravine --category cards", 0);
  g_assert_cmpstr (fixture->out, ==, "");
  run (fixture, "rules", 0);
  assert_contains (fixture->out, "Unconfirmed");
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);
  program = g_canonicalize_filename (argv[1], NULL);
  g_test_add ("/cli/help", Fixture, NULL, set_up, test_help, tear_down);
  g_test_add ("/cli/bad-usage", Fixture, NULL, set_up, test_bad_usage, tear_down);
  g_test_add ("/cli/check", Fixture, NULL, set_up, test_check, tear_down);
  g_test_add ("/cli/inspect", Fixture, NULL, set_up, test_inspect, tear_down);
  g_test_add ("/cli/convert", Fixture, NULL, set_up, test_convert, tear_down);
  g_test_add ("/cli/convert-many", Fixture, NULL, set_up, test_convert_many, tear_down);
  g_test_add ("/cli/convert-from-briefing", Fixture, NULL, set_up, test_convert_from_briefing, tear_down);
  g_test_add ("/cli/render", Fixture, NULL, set_up, test_render, tear_down);
  g_test_add ("/cli/booklet", Fixture, NULL, set_up, test_booklet, tear_down);
  g_test_add ("/cli/owned-boxes", Fixture, NULL, set_up, test_owned_boxes, tear_down);
  g_test_add ("/cli/render-in-any-locale", Fixture, NULL, set_up, test_render_in_any_locale, tear_down);
  g_test_add ("/cli/simulate", Fixture, NULL, set_up, test_simulate, tear_down);
  g_test_add ("/cli/simulate-reports", Fixture, NULL, set_up, test_simulate_reports, tear_down);
  g_test_add ("/cli/simulate-save", Fixture, NULL, set_up, test_simulate_save, tear_down);
  g_test_add ("/cli/suggest", Fixture, NULL, set_up, test_suggest, tear_down);
  g_test_add ("/cli/replay", Fixture, NULL, set_up, test_replay, tear_down);
  g_test_add ("/cli/rules", Fixture, NULL, set_up, test_rules, tear_down);
  status = g_test_run ();
  g_free (program);
  return status;
}
