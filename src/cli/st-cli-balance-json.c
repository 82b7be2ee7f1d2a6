/* A balance as JSON. docs/command-line.md lists the keys. */
#include <math.h>

#include "st-cli-games.h"
#include "st-player.h"

static double
rounded (double value)
{
  return round (value * 1000) / 1000;
}

static void
put_mean (JsonObject *object, const char *key, double sum, const StBalance *balance)
{
  json_object_set_double_member (object, key, rounded (sum / balance->total.games));
}

static JsonObject *
add_row (JsonArray *rows)
{
  JsonObject *row = json_object_new ();

  json_array_add_object_element (rows, row);
  return row;
}

static JsonObject *
add_part (JsonObject *object, const char *key)
{
  JsonObject *part = json_object_new ();

  json_object_set_object_member (object, key, part);
  return part;
}

static void
put_interval (JsonObject *object, const char *key, StInterval interval)
{
  json_array_add_double_element (st_json_ensure_array (object, key), rounded (interval.low));
  json_array_add_double_element (st_json_ensure_array (object, key), rounded (interval.high));
}

void
st_cli_put_wins (JsonObject *object, const StBatchResult *result)
{
  st_json_set_number (object, "games", result->games);
  st_json_set_number (object, "wins/allies", result->wins[ST_SIDE_ALLIES]);
  st_json_set_number (object, "wins/axis", result->wins[ST_SIDE_AXIS]);
  st_json_set_number (object, "wins/neither", result->wins[ST_SIDE_NONE]);
  put_interval (object, "interval", st_share_interval (result->wins[ST_SIDE_ALLIES], result->games));
}

static void
put_outcomes (JsonObject *object, const StBalance *balance)
{
  static const char *const example_ids[] = { "typical", "close", "lopsided" };
  JsonArray *scores = st_json_ensure_array (object, "scores");
  JsonArray *lengths = st_json_ensure_array (object, "lengths");
  JsonObject *examples = add_part (object, "examples");
  StGameSummary game;

  for (guint allies = 0; allies <= balance->setup->medals[ST_SIDE_ALLIES]; allies++)
    for (guint axis = 0; axis <= balance->setup->medals[ST_SIDE_AXIS]; axis++)
      if (st_balance_get_score (balance, allies, axis)->games > 0)
        {
          JsonObject *row = add_row (scores);

          st_json_set_number (row, "allies", allies);
          st_json_set_number (row, "axis", axis);
          st_json_set_number (row, "games", st_balance_get_score (balance, allies, axis)->games);
        }
  for (guint rounds = 0; rounds <= st_balance_get_length (balance, 1); rounds++)
    json_array_add_int_element (lengths, balance->lengths[rounds]);
  for (StExample which = 0; which < ST_N_EXAMPLES && st_balance_find_example (balance, which, &game); which++)
    st_json_set_number (examples, example_ids[which], game.number + 1);
}

static void
put_side (JsonObject *object, const StBalance *balance, StSide side)
{
  static const char *const source_ids[] = { "eliminations", "objectives", "exits", "rules" };
  JsonObject *medals = add_part (object, "medals");
  JsonObject *losses = add_part (object, "losses");
  JsonObject *entries = add_part (object, "entries");

  for (guint source = 0; source < G_N_ELEMENTS (source_ids); source++)
    put_mean (medals, source_ids[source], (double) balance->medals[side][source], balance);
  json_object_set_double_member (object, "idle_cards", rounded (st_balance_get_idle_share (balance, side)));
  for (guint hex = 0; hex < balance->setup->n_hexes; hex++)
    {
      const StHexStats *stats = &balance->hexes[hex];
      StHexName name = st_setup_hex_name (balance->setup, hex);

      if (stats->losses[side] > 0)
        put_mean (losses, name.text, (double) stats->losses[side], balance);
      if (stats->entries[side] > 0)
        put_mean (entries, name.text, (double) stats->entries[side], balance);
    }
}

static void
put_objectives (JsonArray *rows, const StBalance *balance, const StScenario *scenario)
{
  for (guint i = 0; i < balance->setup->objectives->len; i++)
    {
      g_autofree char *name = st_balance_name_objective (balance, scenario, i);
      JsonObject *row = add_row (rows);

      st_json_set_string (row, "name", name);
      for (StSide side = 0; side < ST_N_SIDES; side++)
        {
          JsonObject *part = add_part (row, st_side_id (side));

          put_mean (part, "taken", balance->objectives[i].taken[side], balance);
          put_mean (part, "kept", balance->objectives[i].kept[side], balance);
        }
    }
}

static void
put_units (JsonObject *object, const StBalance *balance)
{
  for (guint i = 0; i < balance->setup->units->len; i++)
    {
      const StSetupUnit *unit = &g_array_index (balance->setup->units, StSetupUnit, i);
      const StUnitStats *stats = &balance->units[i];
      JsonObject *row = add_part (object, st_setup_hex_name (balance->setup, unit->hex).text);

      st_json_set_string (row, "side", st_side_id (unit->side));
      st_json_set_string (row, "kind", unit->kind->info.id);
      put_mean (row, "orders", (double) stats->orders, balance);
      put_mean (row, "damage", (double) stats->damage, balance);
      put_mean (row, "fought", stats->fought, balance);
      put_mean (row, "survived", stats->survived, balance);
    }
}

static void
put_details (JsonObject *object, const StBalance *balance, const StScenario *scenario)
{
  g_autoptr (GPtrArray) remarks = st_balance_list_remarks (balance, scenario);
  JsonArray *sentences = st_json_ensure_array (object, "remarks");

  for (guint i = 0; i < remarks->len; i++)
    json_array_add_string_element (sentences, ((const StRemark *) remarks->pdata[i])->text);
  put_outcomes (object, balance);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    put_side (add_part (object, st_side_id (side)), balance, side);
  put_objectives (st_json_ensure_array (object, "objectives"), balance, scenario);
  put_units (add_part (object, "units"), balance);
}

void
st_cli_put_balance (JsonObject *object, const StBalance *balance, const StScenario *scenario)
{
  StInterval range;

  st_cli_put_wins (object, &balance->total);
  if (st_share_range (balance->by_style, ST_SIDE_ALLIES, &range))
    {
      JsonObject *styles = add_part (object, "styles");

      for (StPlayerStyle style = 0; style < ST_N_STYLES; style++)
        st_cli_put_wins (add_part (styles, st_player_style_ids ()[style]), &balance->by_style[style]);
      put_interval (object, "style_range", range);
    }
  if (balance->detailed)
    put_details (object, balance, scenario);
}
