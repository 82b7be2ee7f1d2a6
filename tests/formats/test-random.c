/* Seeded properties: any scenario survives the native form, a .m44 file loses only what it says it does, and
 * no damage to a file does worse than an error. */
#include "st-format-test.h"

#include "st-compile.h"

#define N_SCENARIOS 150
#define N_EXPORTS 600
#define N_DAMAGED 1500

static guint
below (GRand *rand, guint end)
{
  return g_rand_int_range (rand, 0, (gint32) end);
}

static gboolean
one_in (GRand *rand, guint n)
{
  return below (rand, n) == 0;
}

static const char *
random_id (GRand *rand, StSort sort)
{
  const StKindInfo *info = st_catalogue_at (st_test_catalogue (), sort,
                                            below (rand, st_catalogue_count (st_test_catalogue (), sort)));

  return info->id;
}

static const char *
random_text (GRand *rand)
{
  static const char *const parts[] = { "mill", " ", "\n", "\t", "\r", "&",  "<",
                                       "\"",   "'", "\\", "é",  "島", "]]>" };
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 1 + below (rand, 6); i > 0; i--)
    g_string_append (text, parts[below (rand, G_N_ELEMENTS (parts))]);
  return g_intern_string (text->str);
}

static StHex
random_hex (GRand *rand, const StBoard *board)
{
  return st_board_hex_at (board, below (rand, st_board_count_hexes (board)));
}

static void
add_random_hexes (GRand *rand, const StBoard *board, GArray *hexes)
{
  for (guint i = below (rand, 3); i > 0; i--)
    st_hexes_add (hexes, random_hex (rand, board));
}

static void
add_random_piece (GRand *rand, StCell *cell)
{
  const StTerrainKind *kind =
      st_catalogue_find_terrain (st_test_catalogue (), random_id (rand, ST_SORT_TERRAIN));
  StPiece piece = st_piece (kind->info.id);

  if (kind->layer == ST_LAYER_TILE && kind->track != ST_TRACK_NONE)
    piece.edges = one_in (rand, 9) ? below (rand, ST_ALL_EDGES + 1)
                                   : st_edges_rotate (ST_EDGE_BIT (ST_EDGE_E) | ST_EDGE_BIT (ST_EDGE_W),
                                                      (int) below (rand, 3));
  if (kind->turning != ST_TURNS_NEVER)
    piece.angle = kind->turning == ST_TURNS_FREELY ? 30 * below (rand, 12) : 180 * below (rand, 2);
  piece.style = one_in (rand, 12) ? g_intern_string ("winter") : NULL;
  piece.owner = kind->owned ? below (rand, 3) : ST_SIDE_NONE;
  piece.overrides = one_in (rand, 12) ? st_pairs_with (NULL, "enter", "none") : NULL;
  if (!kind->printed)
    cell->pieces[kind->layer] = piece;
}

static void
add_random_unit (GRand *rand, StCell *cell)
{
  cell->unit = st_placed_unit (random_id (rand, ST_SORT_UNIT), below (rand, ST_N_SIDES));
  cell->unit.figures = one_in (rand, 3) ? (int) below (rand, 6) : ST_KIND_FIGURES;
  cell->unit.badge = one_in (rand, 3) ? random_id (rand, ST_SORT_BADGE) : NULL;
  cell->unit.army = one_in (rand, 3) ? random_id (rand, ST_SORT_NATION) : NULL;
  cell->unit.overrides = one_in (rand, 6) ? st_pairs_with (NULL, "steady", "1") : NULL;
}

static void
add_random_goals (GRand *rand, StScenario *scenario)
{
  StObjective *objective =
      st_scenario_add_objective (scenario, 1 + below (rand, 3), random_hex (rand, &scenario->board));
  StExit *way_out =
      st_scenario_add_exit (scenario, below (rand, ST_N_SIDES), random_hex (rand, &scenario->board));

  add_random_hexes (rand, &scenario->board, objective->hexes);
  add_random_hexes (rand, &scenario->board, way_out->hexes);
  objective->terms.medals = 1 + below (rand, 3);
  objective->terms.needed = 1 + below (rand, objective->hexes->len);
  objective->terms.permanent = one_in (rand, 3);
  objective->terms.majority = one_in (rand, 3);
  objective->terms.sole_control = one_in (rand, 3);
  objective->terms.last_to_occupy = one_in (rand, 3);
  objective->terms.turn_start = one_in (rand, 3);
  objective->terms.sudden_death = one_in (rand, 9);
  objective->nation = one_in (rand, 3) ? random_id (rand, ST_SORT_NATION) : NULL;
}

static void
add_random_rule (GRand *rand, StScenario *scenario)
{
  const StRule *rule = st_rule_at (below (rand, st_rule_count ()));
  StRuleEntry entry = { .name = g_intern_string (rule->name) };

  for (const StParam *param = rule->params; param < rule->params + rule->n_params; param++)
    if (param->type == ST_PARAM_SIDE && one_in (rand, 2))
      entry.params = st_pairs_with (entry.params, param->name, st_side_id (below (rand, ST_N_SIDES)));
  g_array_append_val (scenario->rules, entry);
}

static StScenario *
random_scenario (GRand *rand)
{
  StScenario *scenario = st_scenario_new ();

  scenario->board = one_in (rand, 5)
                        ? st_board_sized (3 + below (rand, ST_MAX_COLUMNS - 2), 1 + 2 * below (rand, 35))
                        : st_board_preset (below (rand, ST_BOARD_CUSTOM));
  scenario->face = random_id (rand, ST_SORT_FACE);
  scenario->top = below (rand, ST_N_SIDES);
  scenario->first = below (rand, ST_N_SIDES);
  scenario->author = random_text (rand);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    scenario->forces[side] = (StForce){ random_id (rand, ST_SORT_NATION), below (rand, 9), below (rand, 9) };
  for (guint i = below (rand, 5); i > 0; i--)
    st_briefing_set_text (st_scenario_edit_briefing (scenario, i % 2 ? "en" : "pt-BR"),
                          below (rand, ST_N_TEXTS), random_text (rand));
  for (guint i = below (rand, 10); i > 0; i--)
    {
      StCell *cell = st_scenario_edit_cell (scenario, random_hex (rand, &scenario->board));

      add_random_piece (rand, cell);
      if (one_in (rand, 2))
        add_random_unit (rand, cell);
      cell->label = one_in (rand, 3) ? random_text (rand) : NULL;
    }
  for (guint i = below (rand, 3); i > 0; i--)
    add_random_goals (rand, scenario);
  if (one_in (rand, 2))
    add_random_rule (rand, scenario);
  return scenario;
}

static void
add_random_history (GRand *rand, StScenario *scenario)
{
  StRevision *revision = st_revision_new ();

  revision->name = g_strdup (random_text (rand));
  revision->scenario = random_scenario (rand);
  g_ptr_array_add (scenario->revisions, revision);
  for (guint i = below (rand, 4); i > 0; i--)
    {
      StKeptGame *game = st_kept_game_new ();

      game->setup = st_scenario_copy_battle (one_in (rand, 2) ? scenario : revision->scenario);
      game->record = g_strsplit ("start: ambush|done", "|", -1);
      game->note = g_strdup (random_text (rand));
      game->finished = one_in (rand, 2);
      game->winner = below (rand, 3);
      game->score[below (rand, ST_N_SIDES)] = below (rand, 9);
      g_ptr_array_add (scenario->games, game);
    }
}

static void
test_native (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1944);

  for (guint i = 0; i < N_SCENARIOS; i++)
    {
      g_autoptr (StScenario) scenario = random_scenario (rand);

      add_random_history (rand, scenario);
      g_free (write_native (scenario));
    }
}

static void
assert_same_play (const StScenario *a, const StScenario *b)
{
  g_autoptr (StSetup) one = st_scenario_compile (a, st_test_catalogue ());
  g_autoptr (StSetup) other = st_scenario_compile (b, st_test_catalogue ());
  g_autoptr (StGame) before = st_game_new (one);
  g_autoptr (StGame) after = st_game_new (other);

  g_assert_true (one->top == other->top && one->first == other->first);
  g_assert_cmpmem (one->cards, sizeof one->cards, other->cards, sizeof other->cards);
  g_assert_cmpuint (before->n_units, ==, after->n_units);
  g_assert_cmpuint (one->rules->len, ==, other->rules->len);
  for (guint i = 0; i < before->n_units; i++)
    {
      const StUnit *was = &before->units[i], *is = &after->units[i];

      g_assert_true (was->hex == is->hex && was->side == is->side && was->figures == is->figures);
      g_assert_true (was->kind->info.id == is->kind->info.id && was->kind->steady == is->kind->steady);
      g_assert_cmpuint (was->tokens, ==, is->tokens);
    }
  for (guint hex = 0; hex < one->n_hexes; hex++)
    {
      g_assert_cmpuint (st_game_hex (before, hex)->passage.enter[0], ==,
                        st_game_hex (after, hex)->passage.enter[0]);
      g_assert_cmpuint (st_game_hex (before, hex)->passage.tags, ==, st_game_hex (after, hex)->passage.tags);
      g_assert_cmpuint (st_game_hex (before, hex)->road, ==, st_game_hex (after, hex)->road);
      g_assert_cmpuint (one->hexes[hex].exit_for, ==, other->hexes[hex].exit_for);
      g_assert_cmpint (one->hexes[hex].in_objective, ==, other->hexes[hex].in_objective);
    }
}

static void
test_m44 (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1945);
  guint n_lossless = 0;

  for (guint i = 0; i < N_EXPORTS; i++)
    {
      g_autoptr (StScenario) scenario = random_scenario (rand);
      g_auto (GStrv) losses = st_scenario_list_m44_losses (scenario, st_test_catalogue ());
      g_autoptr (GBytes) bytes = losses[0] == NULL ? write_m44 (scenario) : NULL;
      g_autoptr (StScenario) reread = bytes != NULL ? read_bytes (bytes) : NULL;

      if (reread != NULL)
        assert_same_play (scenario, reread);
      n_lossless += reread != NULL;
    }
  g_assert_cmpuint (n_lossless, >, N_EXPORTS / 20);
}

static GBytes *
damage (GRand *rand, GBytes *whole)
{
  static const char *const scraps[] = { "",     "",     "0",    "-1",   "\"",    "[]", "{}",
                                        "null", "true", "<a/>", "\xff", "99999", "," };
  GString *text = g_string_new_len (g_bytes_get_data (whole, NULL), (gssize) g_bytes_get_size (whole));
  gsize at = below (rand, text->len);
  gsize length = one_in (rand, 2) ? strcspn (text->str + at, "\",\n") : below (rand, 3);

  g_string_erase (text, (gssize) at, (gssize) MIN (length, text->len - at));
  g_string_insert (text, (gssize) at, scraps[below (rand, G_N_ELEMENTS (scraps))]);
  return g_string_free_to_bytes (text);
}

static void
test_damage (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1946);

  for (guint i = 0; i < N_DAMAGED; i++)
    {
      g_autoptr (StScenario) scenario = random_scenario (rand);
      g_autoptr (GBytes) m44 = i % 2 ? st_scenario_write_m44 (scenario, st_test_catalogue (), NULL) : NULL;
      g_autoptr (GBytes) whole = m44 != NULL ? g_bytes_ref (m44) : st_scenario_write_native (scenario);
      g_autoptr (GBytes) damaged = damage (rand, whole);
      g_autoptr (GError) error = NULL;
      g_autoptr (StScenario) found = st_scenario_read (damaged, "test", st_test_catalogue (), NULL, &error);
      g_autoptr (GBytes) saved = found != NULL ? st_scenario_write_native (found) : NULL;

      if (found != NULL)
        st_scenario_unref (read_bytes (saved));
      else
        g_assert_true (g_str_has_prefix (error->message, "test")
                       && g_utf8_validate (error->message, -1, NULL));
    }
}

void
add_random_tests (void)
{
  g_test_add_func ("/formats/random/native", test_native);
  g_test_add_func ("/formats/random/m44", test_m44);
  g_test_add_func ("/formats/random/damage", test_damage);
}
