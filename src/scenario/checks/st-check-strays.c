/* off-board, unknown-piece, not-played, unknown-rule and bad-setting: what the file keeps and the rules leave
 * out. */
#include "st-check.h"
#include "st-motion.h"

static void
remove_off_board (const StFix *fix, StScenario *scenario)
{
  const StBoard *board = &scenario->board;

  ST_FOR_EACH (StCell, cell, scenario->cells)
    if (!st_board_contains (board, cell->at))
      *cell = st_cell (cell->at);
  st_map_objectives (scenario, st_keep_on_board, board);
  st_map_exits (scenario, st_keep_on_board, board);
  st_map_rule_hexes (scenario, board, st_keep_on_board, board);
}

static void
add_off_board (const StBoard *board, const GArray *hexes, GArray *strays)
{
  ST_FOR_EACH (const StHex, hex, hexes)
    if (!st_board_contains (board, *hex))
      g_array_append_val (strays, *hex);
}

static void
check_off_board (const StCheck *check)
{
  const StScenario *scenario = check->scenario;
  g_autoptr (GArray) rule_hexes = st_list_rule_hexes (scenario);
  g_autoptr (GArray) strays = st_hexes_new ();
  g_autofree char *names = NULL;
  StFinding *finding;

  ST_FOR_EACH (const StCell, cell, scenario->cells)
    if (!st_board_contains (&scenario->board, cell->at) && st_cell_get_contents (cell) != 0)
      g_array_append_val (strays, cell->at);
  ST_FOR_EACH (const StObjective, objective, scenario->objectives)
    add_off_board (&scenario->board, objective->hexes, strays);
  ST_FOR_EACH (const StExit, way_out, scenario->exits)
    add_off_board (&scenario->board, way_out->hexes, strays);
  add_off_board (&scenario->board, rule_hexes, strays);
  if (strays->len == 0)
    return;

  st_hexes_sort (strays);
  names = st_describe_hexes (&scenario->board, strays);
  finding =
      st_check_report (check, "off-board", ST_LEVEL_WARNING,
                       ngettext ("%u hex off the board", "%u hexes off the board", strays->len), strays->len);
  g_array_append_vals (finding->hexes, strays->data, strays->len);
  st_finding_explain (finding,
                      ngettext ("%s is not on the board. What is there is kept, out of play.",
                                "%s are not on the board. What is there is kept, out of play.", strays->len),
                      names);
  st_finding_offer (finding, (StFix){ .apply = remove_off_board }, "%s",
                    ngettext ("Remove it", "Remove them", strays->len));
}

static void
remove_kind (const StFix *fix, StScenario *scenario)
{
  ST_FOR_EACH (StCell, cell, scenario->cells)
    {
      for (guint slot = 0; fix->number == ST_SORT_TERRAIN && slot < ST_N_SLOTS; slot++)
        if (cell->pieces[slot].kind == fix->name)
          cell->pieces[slot] = st_piece (NULL);
      if (fix->number == ST_SORT_UNIT && cell->unit.kind == fix->name)
        st_cell_clear (cell, ST_CONTENT_BIT (ST_CONTENT_UNIT));
    }
}

static gboolean
is_aircraft (StSort sort, const char *kind)
{
  return sort == ST_SORT_UNIT && g_str_equal (kind, ST_AIRCRAFT);
}

/* Each unknown kind has one finding, whose hexes are gathered before it is put in words. */
static void
note_unknown (const StCheck *check, GPtrArray *unknown, StSort sort, const char *kind, StHex hex)
{
  StFinding *finding = NULL;

  for (guint i = 0; i < unknown->len; i++)
    {
      StFinding *other = unknown->pdata[i];

      if (other->fix->name == kind && other->fix->number == (int) sort)
        finding = other;
    }

  if (finding == NULL)
    {
      if (is_aircraft (sort, kind))
        finding =
            st_check_report (check, "not-played", ST_LEVEL_WARNING, "%s", _ ("Aircraft are not played"));
      else
        finding =
            st_check_report (check, "unknown-piece", ST_LEVEL_WARNING,
                             sort == ST_SORT_UNIT ? _ ("Unknown unit “%s”") : _ ("Unknown piece “%s”"), kind);
      st_finding_name (finding, kind);
      st_finding_offer (finding, (StFix){ remove_kind, .number = sort, .name = kind }, "%s", _ ("Remove it"));
      g_ptr_array_add (unknown, finding);
    }
  st_hexes_add (finding->hexes, hex);
}

static void
reset_overrides (const StFix *fix, StScenario *scenario)
{
  StCell *cell = st_scenario_edit_cell (scenario, fix->hex);

  *(fix->number < ST_N_SLOTS ? &cell->pieces[fix->number].overrides : &cell->unit.overrides) = NULL;
}

/* @slot is ST_N_SLOTS for the unit. */
static void
report_overrides (const StCheck *check, StHex hex, int slot, const StKindInfo *info, const GError *error)
{
  /* Translators: the first %s is a kind of piece or unit. */
  StFinding *finding =
      st_check_report (check, "bad-setting", ST_LEVEL_WARNING, _ ("Bad property of the %s at %s"), info->noun,
                       st_check_hex_name (check, hex).text);

  st_finding_name (finding, info->id);
  st_finding_locate (finding, check, hex);
  /* Translators: the last %s says what is wrong. */
  st_finding_explain (finding, _ ("The %s at %s is played without its own properties: %s"), info->noun,
                      st_check_hex_name (check, hex).text, error->message);
  st_finding_offer (finding, (StFix){ reset_overrides, .hex = hex, .number = slot }, "%s", _ ("Remove them"));
}

static void
check_piece (const StCheck *check, const StCell *cell, int slot, GPtrArray *unknown)
{
  const StPiece *piece = &cell->pieces[slot];
  const StTerrainKind *kind = st_catalogue_find_terrain (check->catalogue, piece->kind);
  g_autoptr (GError) error = NULL;

  if (kind == NULL)
    note_unknown (check, unknown, ST_SORT_TERRAIN, piece->kind, cell->at);
  else if (piece->overrides != NULL)
    {
      StTerrainKind own = *kind;

      if (!st_terrain_kind_override (&own, piece->overrides, &error))
        report_overrides (check, cell->at, slot, &kind->info, error);
    }
}

static void
check_unit (const StCheck *check, const StCell *cell, GPtrArray *unknown)
{
  const StUnitKind *kind = st_catalogue_find_unit (check->catalogue, cell->unit.kind);
  g_autoptr (GError) error = NULL;

  if (kind == NULL)
    note_unknown (check, unknown, ST_SORT_UNIT, cell->unit.kind, cell->at);
  else if (cell->unit.overrides != NULL)
    {
      StUnitKind own = *kind;

      if (!st_unit_kind_override (&own, cell->unit.overrides, &error))
        report_overrides (check, cell->at, ST_N_SLOTS, &kind->info, error);
    }
}

static void
check_cells (const StCheck *check)
{
  g_autoptr (GPtrArray) unknown = g_ptr_array_new ();

  ST_FOR_EACH (const StCell, cell, check->scenario->cells)
    {
      for (int slot = 0; slot < ST_N_SLOTS; slot++)
        if (cell->pieces[slot].kind != NULL)
          check_piece (check, cell, slot, unknown);
      if (cell->unit.kind != NULL)
        check_unit (check, cell, unknown);
    }

  for (guint i = 0; i < unknown->len; i++)
    {
      StFinding *finding = unknown->pdata[i];
      g_autofree char *names = st_describe_hexes (&check->scenario->board, finding->hexes);

      if (is_aircraft (finding->fix->number, finding->fix->name))
        st_finding_explain (
            finding, _ ("Sandtable does not play aircraft. What is at %s is kept, out of play."), names);
      else
        st_finding_explain (finding, _ ("Sandtable does not know “%s”, at %s. It is kept, out of play."),
                            finding->fix->name, names);
    }
}

static void
check_face (const StCheck *check)
{
  const char *face = check->scenario->face;
  const StKindInfo *usual = st_catalogue_at (check->catalogue, ST_SORT_FACE, 0);
  StFinding *finding;

  if (face == NULL || st_catalogue_find (check->catalogue, ST_SORT_FACE, face) != NULL)
    return;

  finding = st_check_report (check, "unknown-piece", ST_LEVEL_WARNING, _ ("Unknown face “%s”"), face);
  st_finding_name (finding, "face");
  st_finding_explain (finding, _ ("Sandtable does not know the face “%s”, and plays it as open ground."),
                      face);
  /* Translators: %s is a face of the board, as “Countryside”. */
  st_finding_offer (finding, (StFix){ st_fix_set_face, .name = usual->id }, _ ("Use “%s”"), usual->name);
}

gboolean
st_params_are_sound (const StRule *rule, const StPairs *params, const StBoard *board,
                     const StCatalogue *catalogue, GError **error)
{
  StRuleUse use;

  if (!st_rule_use_init (&use, rule, params, board, catalogue, error))
    return FALSE;
  st_rule_use_clear (&use);
  return TRUE;
}

static void
drop_bad_params (const StFix *fix, StScenario *scenario)
{
  StRuleEntry *entry = &g_array_index (scenario->rules, StRuleEntry, fix->number);
  const StPairs *kept = NULL;

  for (guint i = 0; i < st_pairs_count (entry->params); i++)
    {
      StPair pair = st_pairs_at (entry->params, i);
      const StPairs *more = st_pairs_with (kept, pair.key, pair.value);

      if (st_params_are_sound (st_rule_find (entry->name), more, &scenario->board, fix->catalogue, NULL))
        kept = more;
    }
  entry->params = kept;
}

static void
check_rule (const StCheck *check, int index)
{
  const StRuleEntry *entry = &g_array_index (check->scenario->rules, StRuleEntry, index);
  const StRule *rule = st_rule_find (entry->name);
  g_autoptr (GError) error = NULL;
  StFinding *finding;

  if (rule == NULL)
    {
      finding =
          st_check_report (check, "unknown-rule", ST_LEVEL_WARNING, _ ("Unknown rule “%s”"), entry->name);
      st_finding_name (finding, entry->name);
      st_finding_explain (finding, _ ("Sandtable does not know the rule “%s”. It is kept, but not played."),
                          entry->name);
      st_finding_offer (finding, (StFix){ st_fix_remove_rule, .number = index }, "%s", _ ("Remove it"));
    }
  else if (!st_params_are_sound (rule, entry->params, &check->scenario->board, check->catalogue, &error))
    {
      finding = st_check_report (check, "bad-setting", ST_LEVEL_WARNING, _ ("Bad setting of “%s”"),
                                 _ (rule->title));
      st_finding_name (finding, entry->name);
      /* Translators: the last %s says what is wrong. */
      st_finding_explain (finding, _ ("The rule “%s” is not played: %s"), _ (rule->title), error->message);
      finding->rule_fault = g_strdup (error->message);
      finding->rule_index = index;
      st_finding_offer (finding, (StFix){ drop_bad_params, check->catalogue, .number = index }, "%s",
                        _ ("Use the default"));
    }
}

static void
check_rule_count (const StCheck *check)
{
  guint count = check->scenario->rules->len;
  StFinding *finding;

  if (count <= ST_MAX_RULES)
    return;
  finding = st_check_report (check, "bad-setting", ST_LEVEL_WARNING, "%s", _ ("Too many special rules"));
  st_finding_name (finding, "rules");
  st_finding_explain (finding,
                      _ ("The scenario has %u special rules and triggers, but only the first %d are played."),
                      count, ST_MAX_RULES);
}

/* Returns the words of @text that are read, as one text; NULL if there are none. */
static const char *
keep_good_words (const char *text, const StCatalogue *catalogue)
{
  g_auto (GStrv) words = st_split_words (text);
  g_autoptr (GString) kept = g_string_new (NULL);

  for (guint i = 0; words[i] != NULL; i++)
    {
      gsize length = kept->len;
      StUnitFilter filter;

      g_string_append_printf (kept, "%s%s", length > 0 ? " " : "", words[i]);
      if (!st_unit_filter_parse (kept->str, catalogue, &filter, NULL))
        g_string_truncate (kept, length);
    }
  return kept->len > 0 ? g_intern_string (kept->str) : NULL;
}

static void
mend_filters (const StFix *fix, StScenario *scenario)
{
  ST_FOR_EACH (StObjective, objective, scenario->objectives)
    if (objective->terms.only == fix->name)
      objective->terms.only = keep_good_words (fix->name, fix->catalogue);
  ST_FOR_EACH (StExit, way_out, scenario->exits)
    if (way_out->only == fix->name)
      way_out->only = keep_good_words (fix->name, fix->catalogue);
}

static void
check_filter (const StCheck *check, const char *only, const GArray *hexes, const char *word)
{
  StHex hex = g_array_index (hexes, StHex, 0);
  g_autoptr (GError) error = NULL;
  StUnitFilter filter;
  StFinding *finding;

  if (only == NULL || st_unit_filter_parse (only, check->catalogue, &filter, &error))
    return;
  finding = st_check_report (check, "bad-setting", ST_LEVEL_WARNING, _ ("Bad choice of units at %s"),
                             st_check_hex_name (check, hex).text);
  st_finding_name (finding, word);
  st_finding_locate (finding, check, hex);
  /* Translators: the last %s says what is wrong. */
  st_finding_explain (finding, _ ("The choice of units at %s is not played as it is written: %s"),
                      st_check_hex_name (check, hex).text, error->message);
  st_finding_offer (finding, (StFix){ mend_filters, check->catalogue, .name = only }, "%s",
                    _ ("Drop the bad words"));
}

void
st_check_strays (const StCheck *check)
{
  check_off_board (check);
  check_cells (check);
  check_face (check);
  for (guint i = 0; i < check->scenario->rules->len; i++)
    check_rule (check, (int) i);
  check_rule_count (check);
  ST_FOR_EACH (const StObjective, objective, check->scenario->objectives)
    check_filter (check, objective->terms.only, objective->hexes, "medal");
  ST_FOR_EACH (const StExit, way_out, check->scenario->exits)
    check_filter (check, way_out->only, way_out->hexes, "exit");
}
