/* Writes everything in a fixed order, and leaves out what is the default. */
#include "st-native.h"

static void
write_extras (StXmlPrinter *xml, const StPairs *extras)
{
  for (guint i = 0; i < st_pairs_count (extras); i++)
    {
      st_xml_open (xml, "m44");
      st_xml_attribute (xml, "key", st_pairs_at (extras, i).key);
      st_xml_close_with_text (xml, st_pairs_at (extras, i).value);
    }
}

static void
write_attributes (StXmlPrinter *xml, const StPairs *pairs)
{
  for (guint i = 0; i < st_pairs_count (pairs); i++)
    st_xml_attribute (xml, st_pairs_at (pairs, i).key, st_pairs_at (pairs, i).value);
}

static void
write_number_unless (StXmlPrinter *xml, const char *key, int number, int usual)
{
  if (number != usual)
    st_xml_number (xml, key, number);
}

/* Ends a piece or a unit. */
static void
close_placed (StXmlPrinter *xml, const StPairs *overrides, const StPairs *extras)
{
  if (overrides != NULL)
    {
      st_xml_open (xml, "override");
      write_attributes (xml, overrides);
      st_xml_close (xml);
    }
  write_extras (xml, extras);
  st_xml_close (xml);
}

static void
write_edges (StXmlPrinter *xml, const char *key, StEdges edges)
{
  g_autofree char *text = edges != 0 ? st_edges_to_string (edges) : NULL;

  st_xml_attribute (xml, key, text);
}

static void
write_piece (StXmlPrinter *xml, StLayer layer, const StPiece *piece)
{
  st_xml_open_inline (xml, st_native_layers[layer]);
  st_xml_attribute (xml, "kind", piece->kind);
  st_xml_attribute (xml, "style", piece->style);
  write_edges (xml, "edges", piece->edges);
  write_edges (xml, "other-edges", piece->other_edges);
  write_number_unless (xml, "angle", piece->angle % 360, 0);
  st_xml_attribute (xml, "owner", st_native_sides[piece->owner]);
  close_placed (xml, piece->overrides, piece->extras);
}

static void
write_unit (StXmlPrinter *xml, const StPlacedUnit *unit)
{
  st_xml_open_inline (xml, "unit");
  st_xml_attribute (xml, "side", st_native_sides[unit->side]);
  st_xml_attribute (xml, "kind", unit->kind);
  write_number_unless (xml, "figures", unit->figures, ST_KIND_FIGURES);
  st_xml_attribute (xml, "badge", unit->badge);
  st_xml_attribute (xml, "army", unit->army);
  close_placed (xml, unit->overrides, unit->extras);
}

static gboolean
fits_on_a_line (const StCell *cell)
{
  guint n_elements = (cell->unit.kind != NULL) + (cell->label != NULL) + st_pairs_count (cell->extras)
                     + st_pairs_count (cell->unit.extras);

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    n_elements += (cell->pieces[slot].kind != NULL) + st_pairs_count (cell->pieces[slot].extras);
  return n_elements <= 2;
}

static void
write_cell (StXmlPrinter *xml, const StBoard *board, const StCell *cell)
{
  if (fits_on_a_line (cell))
    st_xml_open_inline (xml, "hex");
  else
    st_xml_open (xml, "hex");
  st_xml_attribute (xml, "at", st_board_hex_name (board, cell->at).text);
  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    if (cell->pieces[slot].kind != NULL)
      write_piece (xml, MIN (slot, ST_LAYER_MARKER), &cell->pieces[slot]);
  if (cell->unit.kind != NULL)
    write_unit (xml, &cell->unit);
  if (cell->label != NULL)
    {
      st_xml_open_inline (xml, "label");
      st_xml_close_with_text (xml, cell->label);
    }
  write_extras (xml, cell->extras);
  st_xml_close (xml);
}

static void
write_board (StXmlPrinter *xml, const StScenario *scenario)
{
  const StBoard *board = &scenario->board;
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < board->n_flank_lines; i++)
    g_string_append_printf (lines, "%s%s", i > 0 ? " " : "", st_column_name (board->flank_lines[i]).text);

  st_xml_open (xml, "board");
  st_xml_number (xml, "columns", board->columns);
  st_xml_number (xml, "rows", board->rows);
  st_xml_attribute (xml, "face", scenario->face);
  st_xml_attribute (xml, "flank-lines", lines->str);
  ST_FOR_EACH (const StCell, cell, scenario->cells)
    if (!st_cell_is_empty (cell))
      write_cell (xml, board, cell);
  st_xml_close (xml);
}

static void
write_about (StXmlPrinter *xml, const StScenario *scenario)
{
  if (scenario->date == NULL && scenario->end_date == NULL && scenario->front == NULL
      && scenario->author == NULL)
    return;
  st_xml_open (xml, "about");
  st_xml_attribute (xml, "date", scenario->date);
  st_xml_attribute (xml, "end-date", scenario->end_date);
  st_xml_attribute (xml, "front", scenario->front);
  st_xml_attribute (xml, "author", scenario->author);
  st_xml_close (xml);
}

static void
write_briefing (StXmlPrinter *xml, const StBriefing *briefing)
{
  st_xml_open (xml, "briefing");
  st_xml_attribute (xml, "xml:lang", briefing->language);
  for (StText which = 0; which < ST_N_TEXTS; which++)
    st_xml_text_element (xml, st_native_texts[which], briefing->texts[which]);
  write_extras (xml, briefing->extras);
  st_xml_close (xml);
}

static void
write_side (StXmlPrinter *xml, const StScenario *scenario, StSide side)
{
  st_xml_open (xml, "side");
  st_xml_attribute (xml, "name", st_native_sides[side]);
  st_xml_attribute (xml, "edge", side == scenario->top ? "top" : "bottom");
  st_xml_attribute (xml, "nation", scenario->forces[side].nation);
  st_xml_number (xml, "cards", scenario->forces[side].cards);
  st_xml_number (xml, "medals", scenario->forces[side].medals);
  st_xml_attribute (xml, "first", side == scenario->first ? "true" : NULL);
  st_xml_close (xml);
}

static void
open_goal (StXmlPrinter *xml, const char *name, StSides sides, const StBoard *board, const GArray *hexes)
{
  g_autofree char *names = st_board_hexes_to_string (board, hexes);

  st_xml_open (xml, name);
  st_xml_attribute (xml, "for", st_native_side_sets[sides]);
  st_xml_attribute (xml, "hexes", names);
}

static void
write_objective (StXmlPrinter *xml, const StBoard *board, const StObjective *objective)
{
  StObjectiveTerms terms = objective->terms;
  g_autoptr (GString) hold = g_string_new (NULL);

  for (guint i = 1; st_native_holds[i] != NULL; i++)
    if (*st_native_hold_switch (&terms, i))
      g_string_append_printf (hold, " %s", st_native_holds[i]);

  open_goal (xml, "objective", terms.sides, board, objective->hexes);
  write_number_unless (xml, "needed", terms.needed, 1);
  write_number_unless (xml, "medals", terms.medals, 1);
  st_xml_attribute (xml, "hold", hold->len > 0 ? hold->str + 1 : st_native_holds[0]);
  st_xml_attribute (xml, "sudden-death", terms.sudden_death ? "true" : NULL);
  st_xml_attribute (xml, "compulsory", objective->terms.compulsory ? "true" : NULL);
  st_xml_attribute (xml, "only", objective->terms.only);
  st_xml_attribute (xml, "nation", objective->nation);
  write_extras (xml, objective->extras);
  st_xml_close (xml);
}

static void
write_victory (StXmlPrinter *xml, const StScenario *scenario)
{
  if (scenario->objectives->len == 0 && scenario->exits->len == 0)
    return;
  st_xml_open (xml, "victory");
  ST_FOR_EACH (const StObjective, objective, scenario->objectives)
    write_objective (xml, &scenario->board, objective);
  ST_FOR_EACH (const StExit, way_out, scenario->exits)
    {
      open_goal (xml, "exit", ST_SIDE_BIT (way_out->side), &scenario->board, way_out->hexes);
      write_number_unless (xml, "medals", way_out->medals, 1);
      st_xml_attribute (xml, "by-figure", way_out->by_figure ? "true" : NULL);
      st_xml_attribute (xml, "only", way_out->only);
      write_extras (xml, way_out->extras);
      st_xml_close (xml);
    }
  st_xml_close (xml);
}

static void
write_rule (StXmlPrinter *xml, const StRuleEntry *entry)
{
  const StRule *rule = st_rule_find (entry->name);

  st_xml_open (xml, "rule");
  st_xml_attribute (xml, "name", entry->name);
  if (rule == NULL)
    write_attributes (xml, entry->params);
  for (guint i = 0; rule != NULL && i < rule->n_params; i++)
    st_xml_attribute (xml, rule->params[i].name, st_pairs_get (entry->params, rule->params[i].name));
  write_extras (xml, entry->extras);
  st_xml_close (xml);
}

static void
write_rules (StXmlPrinter *xml, const GArray *rules)
{
  if (rules->len == 0)
    return;
  st_xml_open (xml, "rules");
  ST_FOR_EACH (const StRuleEntry, entry, rules)
    write_rule (xml, entry);
  st_xml_close (xml);
}

static void
write_dismissed (StXmlPrinter *xml, const GPtrArray *keys)
{
  if (keys->len == 0)
    return;
  st_xml_open (xml, "dismissed");
  for (guint i = 0; i < keys->len; i++)
    {
      st_xml_open (xml, "finding");
      st_xml_attribute (xml, "key", g_ptr_array_index (keys, i));
      st_xml_close (xml);
    }
  st_xml_close (xml);
}

static void
write_checklist (StXmlPrinter *xml, const GPtrArray *ticked)
{
  if (ticked->len == 0)
    return;
  st_xml_open (xml, "checklist");
  for (guint i = 0; i < ticked->len; i++)
    st_xml_text_element (xml, "ticked", ticked->pdata[i]);
  st_xml_close (xml);
}

static void
write_body (StXmlPrinter *xml, const StScenario *scenario)
{
  write_about (xml, scenario);
  ST_FOR_EACH (const StBriefing, briefing, scenario->briefings)
    write_briefing (xml, briefing);
  write_side (xml, scenario, scenario->top);
  write_side (xml, scenario, st_side_enemy (scenario->top));
  write_board (xml, scenario);
  write_victory (xml, scenario);
  write_rules (xml, scenario->rules);
  write_dismissed (xml, scenario->dismissed);
  write_checklist (xml, scenario->ticked);
  write_extras (xml, scenario->extras);
}

/* Returns the id of @setup, which is written first if no equal one is among @written. */
static guint
write_setup_once (StXmlPrinter *xml, const StScenario *setup, GPtrArray *written)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (written, setup, (GEqualFunc) st_scenario_equal, &index))
    return index + 1;
  g_ptr_array_add (written, (gpointer) setup);
  st_xml_open (xml, "setup");
  st_xml_number (xml, "id", written->len);
  write_body (xml, setup);
  st_xml_close (xml);
  return written->len;
}

void
st_native_write_score (StXmlPrinter *xml, const char *name, const guint *score)
{
  g_autofree char *text = g_strdup_printf ("%u-%u", score[ST_SIDE_ALLIES], score[ST_SIDE_AXIS]);

  st_xml_attribute (xml, name, text);
}

static void
write_game (StXmlPrinter *xml, const StKeptGame *game, guint setup_id)
{
  st_xml_open (xml, "game");
  st_xml_number (xml, "setup", setup_id);
  st_xml_attribute (xml, "date", game->date);
  st_xml_attribute (xml, "winner", game->finished ? st_native_winners[game->winner] : NULL);
  st_native_write_score (xml, "score", game->score);
  if (game->ends_match)
    {
      st_native_write_score (xml, "first-score", game->first.medals);
      st_native_write_score (xml, "first-figures", game->first.figures_removed);
    }
  st_xml_text_element (xml, "note", game->note);
  for (guint i = 0; game->record != NULL && game->record[i] != NULL; i++)
    st_xml_text_element (xml, "step", game->record[i]);
  st_xml_close (xml);
}

static void
write_playtest (StXmlPrinter *xml, const StScenario *scenario)
{
  g_autoptr (GPtrArray) setups = g_ptr_array_new ();
  const StScenario *measured = st_native_find_measured_setup (scenario);
  const GPtrArray *games = scenario->games;

  if (games->len == 0 && st_playtest_notes_are_empty (&scenario->playtest))
    return;
  st_xml_open (xml, "playtest");
  st_native_write_notes (xml, scenario, measured != NULL ? write_setup_once (xml, measured, setups) : 0);
  for (guint i = 0; i < games->len; i++)
    {
      const StKeptGame *game = g_ptr_array_index (games, i);

      write_game (xml, game, write_setup_once (xml, game->setup, setups));
    }
  st_xml_close (xml);
}

static void
write_revisions (StXmlPrinter *xml, const GPtrArray *revisions)
{
  if (revisions->len == 0)
    return;
  st_xml_open (xml, "revisions");
  for (guint i = 0; i < revisions->len; i++)
    {
      const StRevision *revision = g_ptr_array_index (revisions, i);

      st_xml_open (xml, "revision");
      st_xml_attribute (xml, "name", revision->name != NULL ? revision->name : "");
      st_xml_attribute (xml, "date", revision->date);
      write_body (xml, revision->scenario);
      st_xml_close (xml);
    }
  st_xml_close (xml);
}

GBytes *
st_scenario_write_native (const StScenario *scenario)
{
  StXmlPrinter *xml = st_xml_printer_new ();

  st_xml_open (xml, "scenario");
  st_xml_number (xml, "version", ST_NATIVE_VERSION);
  write_body (xml, scenario);
  write_playtest (xml, scenario);
  write_revisions (xml, scenario->revisions);
  st_native_write_underlay (xml, scenario);
  st_xml_close (xml);
  return st_xml_printer_free_to_bytes (xml);
}
