#include "st-motion.h"

#include <string.h>

#include "st-rule-words.h"

StHex
st_motion_hex (const StMotion *motion, StHex hex)
{
  int col = hex.col - motion->from.col;
  int row = hex.row - motion->from.row;

  if (motion->mirror)
    col = -col;

  /* A half turn is exact even for a place between two hexes, which a faulty file may name. */
  if (motion->sixths == ST_N_EDGES / 2)
    return st_hex (motion->to.col - col, motion->to.row - row);
  return st_hex_rotate (st_hex (motion->to.col + col, motion->to.row + row), motion->to, motion->sixths);
}

static StEdges
turn_edges (const StMotion *motion, StEdges edges)
{
  return st_edges_rotate (motion->mirror ? st_edges_mirror (edges) : edges, motion->sixths);
}

static guint16
turn_angle (const StMotion *motion, const StTerrainKind *kind, int angle)
{
  /* A span looks the same from either end, so it keeps to its half of the circle. */
  int period = kind->track != ST_TRACK_NONE ? 180 : 360;
  int turned = (motion->mirror ? -angle : angle) - 60 * motion->sixths;

  switch (kind->turning)
    {
    case ST_TURNS_FREELY:
      return angle / period * period + (turned % period + period) % period;
    case ST_TURNS_ABOUT:
      return motion->face_about ? (angle + 180) % 360 : angle;
    default:
      return angle;
    }
}

void
st_motion_turn_cell (const StMotion *motion, const StCatalogue *catalogue, StCell *cell)
{
  if (!motion->mirror && motion->sixths == 0)
    return;

  for (StPiece *piece = cell->pieces; piece < cell->pieces + ST_N_SLOTS; piece++)
    {
      const StTerrainKind *kind = st_catalogue_find_terrain (catalogue, piece->kind);

      piece->edges = turn_edges (motion, piece->edges);
      piece->other_edges = turn_edges (motion, piece->other_edges);
      if (kind != NULL)
        piece->angle = turn_angle (motion, kind, piece->angle);
    }
}

gboolean
st_keep_on_board (StHex *hex, gconstpointer board)
{
  return st_board_contains (board, *hex);
}

void
st_map_hexes (GArray *hexes, StHexMap map, gconstpointer user_data)
{
  g_autoptr (GArray) before = g_array_copy (hexes);

  g_array_set_size (hexes, 0);
  ST_FOR_EACH (StHex, hex, before)
    if (map (hex, user_data))
      st_hexes_add (hexes, *hex);
}

void
st_map_objectives (StScenario *scenario, StHexMap map, gconstpointer user_data)
{
  for (guint i = scenario->objectives->len; i > 0; i--)
    {
      StObjective *objective = &g_array_index (scenario->objectives, StObjective, i - 1);
      guint before = objective->hexes->len;

      st_map_hexes (objective->hexes, map, user_data);
      if (objective->hexes->len == 0)
        g_array_remove_index (scenario->objectives, i - 1);
      else if (objective->hexes->len < before)
        objective->terms.needed = MIN (objective->terms.needed, objective->hexes->len);
    }
}

void
st_map_exits (StScenario *scenario, StHexMap map, gconstpointer user_data)
{
  for (guint i = scenario->exits->len; i > 0; i--)
    {
      GArray *hexes = g_array_index (scenario->exits, StExit, i - 1).hexes;

      st_map_hexes (hexes, map, user_data);
      if (hexes->len == 0)
        g_array_remove_index (scenario->exits, i - 1);
    }
}

GArray *
st_rule_entry_read_hexes (const StRuleEntry *entry, const StParam *param, const StBoard *board)
{
  const char *text = st_pairs_get (entry->params, param->name);

  return param->type == ST_PARAM_HEXES && text != NULL ? st_board_parse_hexes (board, text, NULL) : NULL;
}

void
st_map_rule_hexes (StScenario *scenario, const StBoard *board, StHexMap map, gconstpointer user_data)
{
  ST_FOR_EACH (StRuleEntry, entry, scenario->rules)
    {
      const StRule *rule = st_rule_find (entry->name);

      for (guint i = 0; rule != NULL && i < rule->n_params; i++)
        {
          g_autoptr (GArray) hexes = st_rule_entry_read_hexes (entry, &rule->params[i], &scenario->board);
          g_autofree char *text = NULL;

          if (hexes == NULL)
            continue;
          st_map_hexes (hexes, map, user_data);
          text = st_board_hexes_to_string (board, hexes);
          entry->params = st_pairs_with (entry->params, rule->params[i].name, text);
        }
    }
}

GArray *
st_list_rule_hexes (const StScenario *scenario)
{
  GArray *all = st_hexes_new ();

  ST_FOR_EACH (const StRuleEntry, entry, scenario->rules)
    {
      const StRule *rule = st_rule_find (entry->name);

      for (guint i = 0; rule != NULL && i < rule->n_params; i++)
        {
          g_autoptr (GArray) hexes = st_rule_entry_read_hexes (entry, &rule->params[i], &scenario->board);

          if (hexes != NULL && st_param_matters (rule, &rule->params[i], entry->params))
            ST_FOR_EACH (const StHex, hex, hexes)
              st_hexes_add (all, *hex);
        }
    }
  return all;
}

/* The key of a finding about one hex ends with "@" and its name. */
void
st_map_dismissed (StScenario *scenario, const StBoard *board, StHexMap map, gconstpointer user_data)
{
  for (guint i = scenario->dismissed->len; i > 0; i--)
    {
      const char *key = scenario->dismissed->pdata[i - 1];
      const char *at = strrchr (key, '@');
      g_autofree char *moved = NULL;
      StHex hex;

      if (at == NULL || !st_board_parse_hex (&scenario->board, at + 1, &hex))
        continue;
      if (map (&hex, user_data))
        {
          moved = g_strdup_printf ("%.*s@%s", (int) (at - key), key, st_board_hex_name (board, hex).text);
          scenario->dismissed->pdata[i - 1] = (gpointer) g_intern_string (moved);
        }
      else
        g_ptr_array_remove_index (scenario->dismissed, i - 1);
    }
}

gboolean
st_board_is_rim (const StBoard *board, StHex hex)
{
  return st_board_contains (board, hex)
         && (hex.row == 0 || hex.row == board->rows - 1 || hex.col < 2
             || hex.col > st_board_last_col (board) - 2);
}

static int
compare_hexes (gconstpointer a, gconstpointer b)
{
  return st_hex_compare (*(const StHex *) a, *(const StHex *) b);
}

void
st_hexes_sort (GArray *hexes)
{
  guint kept = 0;

  g_array_sort (hexes, compare_hexes);
  ST_FOR_EACH (const StHex, hex, hexes)
    if (kept == 0 || !st_hex_equal (*hex, g_array_index (hexes, StHex, kept - 1)))
      g_array_index (hexes, StHex, kept++) = *hex;
  g_array_set_size (hexes, kept);
}
