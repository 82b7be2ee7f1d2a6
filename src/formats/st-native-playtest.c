/* The locks, results and table games in <playtest>, read and written. */
#include <glib/gi18n.h>

#include "st-native.h"
#include "st-results.h"

#define USUAL_PLAYER "fast"
#define USUAL_STYLE "normal"
#define MAX_WINS (G_MAXINT / 3)

static const char *const style_ids[] = { USUAL_STYLE, "cautious", "bold", NULL };
static const char *const style_keys[] = { "allies-style", "axis-style" };
static const char *const win_keys[] = { "allies", "axis", "neither" };

static const char *
take_string (StElement *element, const char *key, const char *fallback)
{
  const char *value = st_element_take (element, key);

  return g_intern_string (value != NULL ? value : fallback);
}

static const char *
take_child_text (StElement *element, const char *name)
{
  g_autofree char *text = st_element_take_text (st_element_take_child (element, name));

  return g_intern_string (text);
}

static guint64
take_large_number (StElement *element, const char *key)
{
  const char *text = st_element_take (element, key);
  guint64 number = 0;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &number, NULL))
    st_element_fail (element, _ ("“%s” must be a whole number, not “%s”"), key, text);
  return number;
}

static void
read_locks (StElement *element, StScenario *scenario)
{
  const char *names = st_element_take (element, "hexes");
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) hexes = st_board_parse_hexes (&scenario->board, names != NULL ? names : "", &error);

  for (guint bit = 0; bit < ST_N_LOCKS; bit++)
    if (st_element_take_switch (element, st_lock_ids ()[bit], FALSE))
      scenario->playtest.locks |= 1U << bit;
  if (hexes == NULL)
    st_element_fail (element, "%s", error->message);
  else
    ST_FOR_EACH (const StHex, hex, hexes)
      st_scenario_set_hex_locked (scenario, *hex, TRUE);
}

static StBatchResult
read_wins (StElement *element)
{
  StBatchResult wins = { 0 };

  for (StSide side = 0; side <= ST_SIDE_NONE; side++)
    {
      wins.wins[side] = st_element_take_number (element, win_keys[side], 0, MAX_WINS, 0);
      wins.games += wins.wins[side];
    }
  return wins;
}

static StSavedResult
read_result (StElement *element)
{
  StElement *wins = st_element_take_child (element, "wins");
  StElement *style;
  StSavedResult result = {
    .date = take_string (element, "date", NULL),
    .revision = take_string (element, "revision", NULL),
    .hash = g_intern_string (st_element_require (element, "hash")),
    .seed = take_large_number (element, "seed"),
    .changes = take_child_text (element, "changes"),
  };

  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      result.players[side] = take_string (element, st_side_id (side), USUAL_PLAYER);
      result.styles[side] = take_string (element, style_keys[side], USUAL_STYLE);
    }
  if (wins != NULL)
    {
      result.total = read_wins (wins);
      result.total.turns = take_large_number (wins, "turns");
    }
  if (result.total.games == 0)
    st_element_fail (element, _ ("A <result> needs <wins> with at least one game"));
  for (guint i = 0; (style = st_element_take_next (element, "style", &i)) != NULL;)
    result.by_style[st_element_require_word (style, "name", style_ids)] = read_wins (style);
  return result;
}

static void
read_results (StElement *playtest, StScenario *scenario, GHashTable *setups)
{
  g_autoptr (StResults) results = st_results_new ();
  const StScenario *measured = NULL;
  StElement *element;

  for (guint i = 0; (element = st_element_take_next (playtest, "result", &i)) != NULL;)
    {
      StSavedResult result = read_result (element);
      const char *id = st_element_take (element, "setup");

      measured = id != NULL ? g_hash_table_lookup (setups, id) : scenario;
      if (measured == NULL)
        st_element_fail (element, _ ("There is no <setup> with the id “%s”"), id);
      st_results_append (results, &result);
    }
  if (results->count == 0)
    return;
  if (measured != NULL && st_scenario_hash_setup (measured) == results->items[results->count - 1].hash)
    results->battle = st_scenario_copy_battle (measured);
  st_playtest_notes_set_results (&scenario->playtest, results);
}

static StTableGame
read_table_game (StElement *element)
{
  StTableGame game = {
    .date = take_string (element, "date", NULL),
    .revision = take_string (element, "revision", NULL),
    .hash = take_string (element, "hash", NULL),
    .winner = st_element_take_word (element, "winner", st_native_winners, ST_SIDE_NONE),
    .minutes = st_element_take_number (element, "minutes", 0, ST_MAX_MINUTES, 0),
    .note = take_child_text (element, "note"),
  };

  for (StSide side = 0; side < ST_N_SIDES; side++)
    game.players[side] = take_string (element, st_side_id (side), NULL);
  st_native_take_score (element, "score", game.score);
  return game;
}

void
st_native_read_notes (StElement *playtest, StScenario *scenario, GHashTable *setups)
{
  StElement *element = playtest != NULL ? st_element_take_child (playtest, "locks") : NULL;

  if (element != NULL)
    read_locks (element, scenario);
  read_results (playtest, scenario, setups);
  for (guint i = 0; (element = st_element_take_next (playtest, "table-game", &i)) != NULL;)
    {
      StTableGame game = read_table_game (element);

      g_array_append_val (scenario->playtest.table_games, game);
    }
}

static void
write_large_number (StXmlPrinter *xml, const char *key, guint64 number)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, number);

  st_xml_attribute (xml, key, text);
}

static void
write_locks (StXmlPrinter *xml, const StScenario *scenario)
{
  const StPlaytestNotes *notes = &scenario->playtest;
  g_autofree char *hexes =
      notes->locked_hexes->len > 0 ? st_board_hexes_to_string (&scenario->board, notes->locked_hexes) : NULL;

  if (notes->locks == 0 && hexes == NULL)
    return;
  st_xml_open (xml, "locks");
  for (guint bit = 0; bit < ST_N_LOCKS; bit++)
    st_xml_attribute (xml, st_lock_ids ()[bit], (notes->locks & 1U << bit) != 0 ? "true" : NULL);
  st_xml_attribute (xml, "hexes", hexes);
  st_xml_close (xml);
}

/* Ends the open element. */
static void
write_wins (StXmlPrinter *xml, const StBatchResult *wins)
{
  for (StSide side = 0; side <= ST_SIDE_NONE; side++)
    if (side != ST_SIDE_NONE || wins->wins[side] > 0)
      st_xml_number (xml, win_keys[side], (int) wins->wins[side]);
  if (wins->turns > 0)
    write_large_number (xml, "turns", wins->turns);
  st_xml_close (xml);
}

static void
write_result (StXmlPrinter *xml, const StSavedResult *result, guint setup_id)
{
  st_xml_open (xml, "result");
  st_xml_attribute (xml, "date", result->date);
  st_xml_attribute (xml, "revision", result->revision);
  st_xml_attribute (xml, "hash", result->hash);
  if (setup_id > 0)
    st_xml_number (xml, "setup", (int) setup_id);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      st_xml_attribute (xml, st_side_id (side), result->players[side]);
      if (g_strcmp0 (result->styles[side], USUAL_STYLE) != 0)
        st_xml_attribute (xml, style_keys[side], result->styles[side]);
    }
  write_large_number (xml, "seed", result->seed);
  st_xml_text_element (xml, "changes", result->changes);
  st_xml_open (xml, "wins");
  write_wins (xml, &result->total);
  for (guint i = 0; i < ST_N_COMPARED_STYLES; i++)
    if (result->by_style[i].games > 0)
      {
        st_xml_open (xml, "style");
        st_xml_attribute (xml, "name", style_ids[i]);
        write_wins (xml, &result->by_style[i]);
      }
  st_xml_close (xml);
}

static void
write_table_game (StXmlPrinter *xml, const StTableGame *game)
{
  st_xml_open (xml, "table-game");
  st_xml_attribute (xml, "date", game->date);
  st_xml_attribute (xml, "revision", game->revision);
  st_xml_attribute (xml, "hash", game->hash);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    st_xml_attribute (xml, st_side_id (side), game->players[side]);
  st_xml_attribute (xml, "winner", st_native_winners[game->winner]);
  st_native_write_score (xml, "score", game->score);
  if (game->minutes > 0)
    st_xml_number (xml, "minutes", (int) game->minutes);
  st_xml_text_element (xml, "note", game->note);
  st_xml_close (xml);
}

const StScenario *
st_native_find_measured_setup (const StScenario *scenario)
{
  const StResults *results = scenario->playtest.results;

  if (results == NULL || results->items[results->count - 1].hash == st_scenario_hash_setup (scenario))
    return NULL;
  return results->battle;
}

void
st_native_write_notes (StXmlPrinter *xml, const StScenario *scenario, guint measured_id)
{
  guint n_results = st_scenario_count_results (scenario);

  write_locks (xml, scenario);
  for (guint i = 0; i < n_results; i++)
    write_result (xml, st_scenario_get_result (scenario, i), i + 1 == n_results ? measured_id : 0);
  ST_FOR_EACH (const StTableGame, game, scenario->playtest.table_games)
    write_table_game (xml, game);
}
