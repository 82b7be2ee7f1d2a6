/* Comparison of scenarios and their parts. Structs are compared field by field, since they have padding and
 * an empty slot may keep stale values. */
#include <string.h>

#include "st-scenario.h"

gboolean
st_piece_equal (const StPiece *a, const StPiece *b)
{
  if (a->kind == NULL || b->kind == NULL)
    return a->kind == b->kind;
  return a->kind == b->kind && a->style == b->style && a->edges == b->edges
         && a->other_edges == b->other_edges && a->angle == b->angle && a->owner == b->owner
         && a->overrides == b->overrides && a->extras == b->extras;
}

gboolean
st_placed_unit_equal (const StPlacedUnit *a, const StPlacedUnit *b)
{
  if (a->kind == NULL || b->kind == NULL)
    return a->kind == b->kind;
  return a->kind == b->kind && a->side == b->side && a->figures == b->figures && a->losses == b->losses
         && a->badge == b->badge && a->army == b->army && a->overrides == b->overrides
         && a->extras == b->extras;
}

/* Returns the first slot from @slot that holds a marker, or ST_N_SLOTS. */
static guint
find_next_marker (const StCell *cell, guint slot)
{
  while (slot < ST_N_SLOTS && cell->pieces[slot].kind == NULL)
    slot++;
  return slot;
}

/* A marker that is taken away leaves a gap, which a saved file does not keep. */
static gboolean
markers_equal (const StCell *a, const StCell *b)
{
  guint one = find_next_marker (a, ST_LAYER_MARKER);
  guint other = find_next_marker (b, ST_LAYER_MARKER);

  while (one < ST_N_SLOTS && other < ST_N_SLOTS && st_piece_equal (&a->pieces[one], &b->pieces[other]))
    {
      one = find_next_marker (a, one + 1);
      other = find_next_marker (b, other + 1);
    }
  return one == ST_N_SLOTS && other == ST_N_SLOTS;
}

gboolean
st_cell_equal (const StCell *a, const StCell *b)
{
  if (a == NULL || b == NULL)
    return (a == NULL || st_cell_is_empty (a)) && (b == NULL || st_cell_is_empty (b));

  for (guint slot = 0; slot < ST_LAYER_MARKER; slot++)
    if (!st_piece_equal (&a->pieces[slot], &b->pieces[slot]))
      return FALSE;
  return markers_equal (a, b) && st_placed_unit_equal (&a->unit, &b->unit) && a->label == b->label
         && a->extras == b->extras;
}

gboolean
st_terms_equal (const StObjectiveTerms *a, const StObjectiveTerms *b)
{
  return a->sides == b->sides && a->medals == b->medals && a->needed == b->needed
         && !a->permanent == !b->permanent && !a->majority == !b->majority
         && !a->sole_control == !b->sole_control && !a->last_to_occupy == !b->last_to_occupy
         && !a->turn_start == !b->turn_start && !a->turn_end == !b->turn_end
         && !a->sudden_death == !b->sudden_death && !a->compulsory == !b->compulsory && a->only == b->only;
}

static gboolean
hexes_equal (const GArray *a, const GArray *b)
{
  return a->len == b->len && (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (StHex)) == 0);
}

gboolean
st_objective_equal (const StObjective *a, const StObjective *b)
{
  return st_terms_equal (&a->terms, &b->terms) && hexes_equal (a->hexes, b->hexes) && a->nation == b->nation
         && a->extras == b->extras;
}

gboolean
st_exit_equal (const StExit *a, const StExit *b)
{
  return a->side == b->side && a->medals == b->medals && !a->by_figure == !b->by_figure && a->only == b->only
         && hexes_equal (a->hexes, b->hexes) && a->extras == b->extras;
}

static gboolean
rule_equal (const StRuleEntry *a, const StRuleEntry *b)
{
  return a->name == b->name && a->params == b->params && a->extras == b->extras;
}

static gboolean
text_equal (const char *a, const char *b)
{
  return a == b || g_strcmp0 (a, b) == 0;
}

static gboolean
briefing_equal (const StBriefing *a, const StBriefing *b)
{
  for (guint i = 0; i < ST_N_TEXTS; i++)
    if (!text_equal (a->texts[i], b->texts[i]))
      return FALSE;
  return a->language == b->language && a->extras == b->extras;
}

static gboolean
record_equal (const char *const *a, const char *const *b)
{
  return a == NULL || b == NULL ? a == b : g_strv_equal (a, b);
}

static gboolean
kept_game_equal (const StKeptGame *a, const StKeptGame *b)
{
  return text_equal (a->date, b->date) && text_equal (a->note, b->note) && !a->finished == !b->finished
         && (!a->finished || a->winner == b->winner) && memcmp (a->score, b->score, sizeof a->score) == 0
         && !a->ends_match == !b->ends_match && memcmp (&a->first, &b->first, sizeof a->first) == 0
         && record_equal ((const char *const *) a->record, (const char *const *) b->record)
         && st_scenario_equal (a->setup, b->setup);
}

static gboolean
revision_equal (const StRevision *a, const StRevision *b)
{
  return text_equal (a->name, b->name) && text_equal (a->date, b->date)
         && st_scenario_equal (a->scenario, b->scenario);
}

static gboolean
arrays_equal (GArray *a, GArray *b, GEqualFunc equal)
{
  gsize size = g_array_get_element_size (a);

  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++)
    if (!equal (a->data + i * size, b->data + i * size))
      return FALSE;
  return TRUE;
}

static gboolean
pointer_arrays_equal (const GPtrArray *a, const GPtrArray *b, GEqualFunc equal)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++)
    if (a->pdata[i] != b->pdata[i] && !equal (a->pdata[i], b->pdata[i]))
      return FALSE;
  return TRUE;
}

/* Returns the next cell that holds something, from *@index on, or NULL. */
static const StCell *
next_cell (const GArray *cells, guint *index)
{
  while (*index < cells->len)
    {
      const StCell *cell = &g_array_index (cells, StCell, (*index)++);

      if (!st_cell_is_empty (cell))
        return cell;
    }
  return NULL;
}

static gboolean
cells_equal (const GArray *a, const GArray *b)
{
  guint i = 0, j = 0;

  for (;;)
    {
      const StCell *one = next_cell (a, &i);
      const StCell *other = next_cell (b, &j);

      if (one == NULL || other == NULL)
        return one == other;
      if (!st_hex_equal (one->at, other->at) || !st_cell_equal (one, other))
        return FALSE;
    }
}

static gboolean
settings_equal (const StScenario *a, const StScenario *b)
{
  for (StSide side = 0; side < ST_N_SIDES; side++)
    if (a->forces[side].nation != b->forces[side].nation || a->forces[side].cards != b->forces[side].cards
        || a->forces[side].medals != b->forces[side].medals)
      return FALSE;

  return st_board_equal (&a->board, &b->board) && a->face == b->face && a->top == b->top
         && a->first == b->first && a->date == b->date && a->end_date == b->end_date && a->front == b->front
         && a->author == b->author && a->extras == b->extras;
}

gboolean
st_scenario_equal (const StScenario *a, const StScenario *b)
{
  if (a == b || a == NULL || b == NULL)
    return a == b;

  return settings_equal (a, b) && arrays_equal (a->briefings, b->briefings, (GEqualFunc) briefing_equal)
         && arrays_equal (a->objectives, b->objectives, (GEqualFunc) st_objective_equal)
         && arrays_equal (a->exits, b->exits, (GEqualFunc) st_exit_equal)
         && arrays_equal (a->rules, b->rules, (GEqualFunc) rule_equal)
         && pointer_arrays_equal (a->dismissed, b->dismissed, g_direct_equal)
         && pointer_arrays_equal (a->ticked, b->ticked, g_direct_equal) && cells_equal (a->cells, b->cells)
         && st_underlay_equal (a->underlay, b->underlay)
         && pointer_arrays_equal (a->games, b->games, (GEqualFunc) kept_game_equal)
         && pointer_arrays_equal (a->revisions, b->revisions, (GEqualFunc) revision_equal)
         && st_playtest_notes_equal (&a->playtest, &b->playtest);
}
