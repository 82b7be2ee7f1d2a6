#include "st-sketch.h"

#include "st-scenario-file.h"

static StHex
parse_hex (const StScenario *scenario, const char *name)
{
  StHex hex;

  g_assert_true (st_board_parse_hex (&scenario->board, name, &hex));
  return hex;
}

static StSide
parse_side (const char *id)
{
  StSide side;

  g_assert_true (st_side_parse (id, &side));
  return side;
}

static int
parse_number (const char *text)
{
  return (int) g_ascii_strtoll (text, NULL, 10);
}

GArray *
st_sketch_hexes (const StScenario *scenario, const char *names)
{
  GArray *hexes = st_board_parse_hexes (&scenario->board, names, NULL);

  g_assert_nonnull (hexes);
  return hexes;
}

/* A NULL @brush erases. */
static void
draw_strokes (const StCanvas *canvas, const StBrush *brush, char **strokes)
{
  for (; *strokes != NULL; strokes++)
    {
      g_auto (GStrv) names = g_strsplit (*strokes, "-", -1);
      g_autoptr (GArray) stroke = st_hexes_new ();

      for (char **name = names; *name != NULL; name++)
        st_stroke_extend (stroke, parse_hex (canvas->scenario, *name));
      if (brush != NULL)
        st_canvas_paint (canvas, brush, stroke);
      else
        st_canvas_erase (canvas, stroke, ST_ALL_CONTENTS);
    }
}

static void
use_brush (const StCanvas *canvas, char **words)
{
  char **strokes = words + 2;
  StBrush brush;
  StSide side;

  if (st_side_parse (words[0], &side))
    brush = st_brush_for_unit (words[1], side);
  else if (g_str_equal (words[0], "medal"))
    brush = st_brush_for_medal (st_side_parse (words[1], &side) ? ST_SIDE_BIT (side) : ST_BOTH_SIDES, FALSE);
  else if (g_str_equal (words[0], "exit"))
    brush = st_brush_for_exit (parse_side (words[1]));
  else if (g_str_equal (words[0], "badge"))
    brush = st_brush_for_badge (words[1]);
  else if (g_str_equal (words[0], "label"))
    brush = st_brush_for_label (words[1]);
  else
    {
      g_assert_nonnull (st_catalogue_find_terrain (canvas->catalogue, words[0]));
      brush = st_brush_for_piece (words[0]);
      strokes = words + 1;
    }
  draw_strokes (canvas, &brush, strokes);
}

static void
set_tile (StScenario *scenario, char **words)
{
  g_autofree char *edges = g_strjoinv (" ", words + 3);
  StPiece tile = st_piece (words[1]);

  g_assert_true (st_edges_parse (edges, &tile.edges));
  st_scenario_edit_cell (scenario, parse_hex (scenario, words[2]))->pieces[ST_LAYER_TILE] = tile;
}

static void
add_rule (StScenario *scenario, char **words)
{
  StRuleEntry entry = { .name = g_intern_string (words[1]) };

  for (char **pair = words + 2; *pair != NULL; pair += 2)
    entry.params = st_pairs_with (entry.params, pair[0], g_strdelimit (pair[1], "+", ' '));
  g_array_append_val (scenario->rules, entry);
}

static void
override_piece (StScenario *scenario, char **words)
{
  StCell *cell = st_scenario_edit_cell (scenario, parse_hex (scenario, words[2]));

  for (StPiece *piece = cell->pieces; piece < cell->pieces + ST_N_SLOTS; piece++)
    if (g_strcmp0 (piece->kind, words[1]) == 0)
      piece->overrides = st_pairs_with (piece->overrides, words[3], words[4]);
}

static StObjectiveTerms *
get_last_terms (StScenario *scenario)
{
  return &g_array_index (scenario->objectives, StObjective, scenario->objectives->len - 1).terms;
}

static void
set_only (StScenario *scenario, char **words)
{
  g_autofree char *filter = g_strjoinv (" ", words + 1);

  if (scenario->objectives->len > 0)
    get_last_terms (scenario)->only = g_intern_string (filter);
  else
    g_array_index (scenario->exits, StExit, scenario->exits->len - 1).only = g_intern_string (filter);
}

static void
obey (const StCanvas *canvas, char **words)
{
  StScenario *scenario = canvas->scenario;

  if (g_str_equal (words[0], "erase"))
    draw_strokes (canvas, NULL, words + 1);
  else if (g_str_equal (words[0], "board"))
    scenario->board =
        st_board_preset (g_str_equal (words[1], "overlord") ? ST_BOARD_OVERLORD : ST_BOARD_BREAKTHROUGH);
  else if (g_str_equal (words[0], "tile"))
    set_tile (scenario, words);
  else if (g_str_equal (words[0], "rule"))
    add_rule (scenario, words);
  else if (g_str_equal (words[0], "unit"))
    st_scenario_edit_cell (scenario, parse_hex (scenario, words[3]))->unit =
        st_placed_unit (words[2], parse_side (words[1]));
  else if (g_str_equal (words[0], "figures"))
    st_scenario_edit_cell (scenario, parse_hex (scenario, words[2]))->unit.figures = parse_number (words[1]);
  else if (g_str_equal (words[0], "nation"))
    scenario->forces[parse_side (words[1])].nation = g_intern_string (words[2]);
  else if (g_str_equal (words[0], "cards"))
    scenario->forces[parse_side (words[1])].cards = parse_number (words[2]);
  else if (g_str_equal (words[0], "medals"))
    scenario->forces[parse_side (words[1])].medals = parse_number (words[2]);
  else if (g_str_equal (words[0], "face"))
    scenario->face = g_intern_string (words[1]);
  else if (g_str_equal (words[0], "own"))
    override_piece (scenario, words);
  else if (g_str_equal (words[0], "only"))
    set_only (scenario, words);
  else if (g_str_equal (words[0], "compulsory"))
    get_last_terms (scenario)->compulsory = TRUE;
  else
    use_brush (canvas, words);
}

void
st_sketch_draw (StScenario *scenario, StMirror mirror, const char *script)
{
  StCanvas canvas = { scenario, st_test_catalogue (), mirror };
  g_auto (GStrv) commands = g_strsplit (script, ";", -1);

  for (char **command = commands; *command != NULL; command++)
    {
      g_auto (GStrv) words = st_split_words (*command);

      if (words[0] != NULL)
        obey (&canvas, words);
    }
}

StScenario *
st_sketch (const char *script)
{
  StScenario *scenario = st_scenario_new ();

  st_sketch_draw (scenario, ST_MIRROR_NONE, script);
  return scenario;
}

static void
print_edges (GString *text, StEdges edges)
{
  g_autofree char *names = st_edges_to_string (edges);

  if (edges != 0)
    g_string_append_printf (text, "(%s)", names);
}

static void
print_cell (GString *text, const StCell *cell)
{
  for (const StPiece *piece = cell->pieces; piece < cell->pieces + ST_N_SLOTS; piece++)
    {
      const StTerrainKind *kind = st_catalogue_find_terrain (st_test_catalogue (), piece->kind);

      if (piece->kind == NULL)
        continue;
      g_string_append_printf (text, " %s", piece->kind);
      print_edges (text, piece->edges);
      print_edges (text, piece->other_edges);
      if (kind != NULL && kind->turning != ST_TURNS_NEVER)
        g_string_append_printf (text, "@%d", piece->angle);
    }
  if (cell->unit.kind != NULL)
    g_string_append_printf (text, " %s-%s", st_side_id (cell->unit.side), cell->unit.kind);
  if (cell->label != NULL)
    g_string_append_printf (text, " '%s'", cell->label);
}

static char *
print_hex (const StScenario *scenario, StHex hex)
{
  static const char *const sides[] = { "none", "allies", "axis", "both" };
  GString *text = g_string_new (st_board_hex_name (&scenario->board, hex).text);
  const StCell *cell = st_scenario_get_cell (scenario, hex);

  if (cell != NULL)
    print_cell (text, cell);
  ST_FOR_EACH (const StObjective, objective, scenario->objectives)
    if (st_hexes_contain (objective->hexes, hex))
      g_string_append_printf (text, " %s-%s", sides[objective->terms.sides],
                              st_hex_equal (st_objective_get_hex (objective), hex) ? "medal" : "group");
  ST_FOR_EACH (const StExit, way_out, scenario->exits)
    if (st_hexes_contain (way_out->hexes, hex))
      g_string_append_printf (text, " %s-exit", st_side_id (way_out->side));
  return g_string_free (text, FALSE);
}

void
st_sketch_assert (const StScenario *scenario, const char *expected)
{
  g_auto (GStrv) entries = g_strsplit (expected, "; ", -1);

  for (char **entry = entries; *entry != NULL; entry++)
    {
      g_auto (GStrv) words = st_split_words (*entry);
      g_autofree char *found = print_hex (scenario, parse_hex (scenario, words[0]));

      g_assert_cmpstr (found, ==, *entry);
    }
}

void
st_sketch_assert_hexes (const StScenario *scenario, const GArray *hexes, const char *expected)
{
  g_autofree char *names = st_board_hexes_to_string (&scenario->board, hexes);

  g_assert_cmpstr (names, ==, expected);
}

static char *
save_as_text (const StScenario *scenario)
{
  g_autoptr (GBytes) bytes = st_scenario_write_native (scenario);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

void
st_sketch_assert_same (const StScenario *a, const StScenario *b)
{
  g_autofree char *one = save_as_text (a);
  g_autofree char *other = save_as_text (b);

  g_assert_cmpstr (one, ==, other);
  g_assert_true (st_scenario_equal (a, b));
}
