/* The hash is kept in files, so it is taken of text and is the same on every platform. */
#include "st-results.h"

#define HASH_DIGITS 16

static void
add_word (GString *text, const char *word)
{
  g_string_append (text, word != NULL ? word : "");
  g_string_append_c (text, '\0');
}

static void
add_pairs (GString *text, const StPairs *pairs)
{
  for (guint i = 0; i < st_pairs_count (pairs); i++)
    {
      add_word (text, st_pairs_at (pairs, i).key);
      add_word (text, st_pairs_at (pairs, i).value);
    }
}

static void
add_hexes (GString *text, const GArray *hexes)
{
  ST_FOR_EACH (const StHex, hex, hexes)
    g_string_append_printf (text, "%d,%d ", hex->col, hex->row);
}

static void
add_settings (GString *text, const StScenario *self)
{
  g_string_append_printf (text, "%u %u %d %d ", self->board.columns, self->board.rows, self->top,
                          self->first);
  for (guint i = 0; i < self->board.n_flank_lines; i++)
    g_string_append_printf (text, "%d ", self->board.flank_lines[i]);
  add_word (text, self->face);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      g_string_append_printf (text, "%u %u ", self->forces[side].cards, self->forces[side].medals);
      add_word (text, self->forces[side].nation);
    }
}

static void
add_cell (GString *text, const StCell *cell)
{
  const StPlacedUnit *unit = &cell->unit;

  for (const StPiece *piece = cell->pieces; piece < cell->pieces + ST_N_SLOTS; piece++)
    if (piece->kind != NULL)
      {
        g_string_append_printf (text, "\npiece %d,%d %u %u %u %d ", cell->at.col, cell->at.row, piece->edges,
                                piece->other_edges, piece->angle % 180U, piece->owner);
        add_word (text, piece->kind);
        add_pairs (text, piece->overrides);
      }
  if (unit->kind == NULL)
    return;
  g_string_append_printf (text, "\nunit %d,%d %d %d ", cell->at.col, cell->at.row, unit->side, unit->figures);
  add_word (text, unit->kind);
  add_word (text, unit->badge);
  add_word (text, unit->army);
  add_pairs (text, unit->overrides);
}

static void
add_objective (GString *text, const StObjective *objective)
{
  const StObjectiveTerms *terms = &objective->terms;

  g_string_append_printf (text, "\nobjective %u %u %u %d%d%d%d%d%d%d%d ", terms->sides, terms->medals,
                          terms->needed, !terms->permanent, !terms->majority, !terms->sole_control,
                          !terms->last_to_occupy, !terms->turn_start, !terms->turn_end, !terms->sudden_death,
                          !terms->compulsory);
  add_word (text, terms->only);
  add_hexes (text, objective->hexes);
}

const char *
st_scenario_hash_setup (const StScenario *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *digest = NULL;

  add_settings (text, self);
  ST_FOR_EACH (const StCell, cell, self->cells)
    add_cell (text, cell);
  ST_FOR_EACH (const StObjective, objective, self->objectives)
    add_objective (text, objective);
  ST_FOR_EACH (const StExit, way_out, self->exits)
    {
      g_string_append_printf (text, "\nexit %d %u %d ", way_out->side, way_out->medals, !way_out->by_figure);
      add_word (text, way_out->only);
      add_hexes (text, way_out->hexes);
    }
  ST_FOR_EACH (const StRuleEntry, rule, self->rules)
    {
      g_string_append (text, "\nrule ");
      add_word (text, rule->name);
      add_pairs (text, rule->params);
    }

  digest = g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) text->str, text->len);
  digest[HASH_DIGITS] = '\0';
  return g_intern_string (digest);
}
