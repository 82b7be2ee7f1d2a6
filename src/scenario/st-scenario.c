#include "st-scenario.h"

#define DEFAULT_FACE "countryside"
#define DEFAULT_CARDS 5
#define DEFAULT_MEDALS 4

static void
clear_briefing (gpointer data)
{
  StBriefing *briefing = data;

  for (guint i = 0; i < ST_N_TEXTS; i++)
    g_clear_pointer (&briefing->texts[i], g_ref_string_release);
}

static void
clear_objective (gpointer data)
{
  g_clear_pointer (&((StObjective *) data)->hexes, g_array_unref);
}

static void
clear_exit (gpointer data)
{
  g_clear_pointer (&((StExit *) data)->hexes, g_array_unref);
}

static GArray *
array_new (guint element_size, GDestroyNotify clear)
{
  GArray *array = g_array_new (FALSE, TRUE, element_size);

  g_array_set_clear_func (array, clear);
  return array;
}

static void
append_all (GArray *array, const GArray *source)
{
  g_array_append_vals (array, source->data, source->len);
}

/* Returns a scenario with the plain fields of @settings and empty lists. */
static StScenario *
scenario_new_like (const StScenario *settings)
{
  StScenario *self = g_atomic_rc_box_new (StScenario);

  *self = *settings;
  self->as_set_up = settings->as_set_up != NULL ? st_scenario_ref (settings->as_set_up) : NULL;
  self->briefings = array_new (sizeof (StBriefing), clear_briefing);
  self->cells = array_new (sizeof (StCell), NULL);
  self->objectives = array_new (sizeof (StObjective), clear_objective);
  self->exits = array_new (sizeof (StExit), clear_exit);
  self->rules = array_new (sizeof (StRuleEntry), NULL);
  self->dismissed = g_ptr_array_new ();
  self->ticked = g_ptr_array_new ();
  self->games = g_ptr_array_new_with_free_func ((GDestroyNotify) st_kept_game_unref);
  self->revisions = g_ptr_array_new_with_free_func ((GDestroyNotify) st_revision_unref);
  st_playtest_notes_init (&self->playtest);
  self->underlay = NULL;
  return self;
}

StScenario *
st_scenario_new (void)
{
  StForce force = { .cards = DEFAULT_CARDS, .medals = DEFAULT_MEDALS };

  return scenario_new_like (&(StScenario){
      .board = st_board_preset (ST_BOARD_STANDARD),
      .face = g_intern_static_string (DEFAULT_FACE),
      .top = ST_SIDE_AXIS,
      .first = ST_SIDE_ALLIES,
      .forces = { force, force },
  });
}

StScenario *
st_scenario_ref (const StScenario *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear_scenario (gpointer data)
{
  StScenario *self = data;

  g_array_unref (self->briefings);
  g_array_unref (self->cells);
  g_array_unref (self->objectives);
  g_array_unref (self->exits);
  g_array_unref (self->rules);
  g_ptr_array_unref (self->dismissed);
  g_ptr_array_unref (self->ticked);
  g_ptr_array_unref (self->games);
  g_ptr_array_unref (self->revisions);
  st_playtest_notes_clear (&self->playtest);
  g_clear_pointer (&self->underlay, st_underlay_unref);
  g_clear_pointer (&self->as_set_up, st_scenario_unref);
}

void
st_scenario_unref (StScenario *self)
{
  g_atomic_rc_box_release_full (self, clear_scenario);
}

/* Copies the settings and what is on the board. */
static StScenario *
copy_map (const StScenario *self)
{
  StScenario *copy = scenario_new_like (self);

  append_all (copy->cells, self->cells);
  append_all (copy->rules, self->rules);

  append_all (copy->objectives, self->objectives);
  ST_FOR_EACH (StObjective, objective, copy->objectives)
    objective->hexes = g_array_copy (objective->hexes);

  append_all (copy->exits, self->exits);
  ST_FOR_EACH (StExit, way_out, copy->exits)
    way_out->hexes = g_array_copy (way_out->hexes);

  return copy;
}

StScenario *
st_scenario_copy_for_sharing (const StScenario *self)
{
  StScenario *copy = copy_map (self);

  append_all (copy->briefings, self->briefings);
  ST_FOR_EACH (StBriefing, briefing, copy->briefings)
    for (guint i = 0; i < ST_N_TEXTS; i++)
      if (briefing->texts[i] != NULL)
        g_ref_string_acquire (briefing->texts[i]);

  g_ptr_array_extend (copy->dismissed, self->dismissed, NULL, NULL);
  g_ptr_array_extend (copy->ticked, self->ticked, NULL, NULL);
  return copy;
}

StScenario *
st_scenario_copy_with_history (const StScenario *self, const StScenario *history)
{
  StScenario *copy = st_scenario_copy_for_sharing (self);

  for (guint i = 0; i < history->games->len; i++)
    g_ptr_array_add (copy->games, st_kept_game_ref (history->games->pdata[i]));
  for (guint i = 0; i < history->revisions->len; i++)
    g_ptr_array_add (copy->revisions, st_revision_ref (history->revisions->pdata[i]));
  st_playtest_notes_assign (&copy->playtest, &history->playtest);
  st_scenario_set_underlay (copy, history->underlay);
  return copy;
}

StScenario *
st_scenario_copy (const StScenario *self)
{
  return st_scenario_copy_with_history (self, self);
}

StScenario *
st_scenario_copy_battle (const StScenario *self)
{
  StScenario *copy = copy_map (self);

  copy->date = copy->end_date = copy->front = copy->author = NULL;
  copy->extras = NULL;

  ST_FOR_EACH (StCell, cell, copy->cells)
    {
      cell->extras = cell->unit.extras = NULL;
      for (guint slot = 0; slot < ST_N_SLOTS; slot++)
        cell->pieces[slot].extras = NULL;
    }
  ST_FOR_EACH (StObjective, objective, copy->objectives)
    objective->extras = NULL;
  ST_FOR_EACH (StExit, way_out, copy->exits)
    way_out->extras = NULL;
  ST_FOR_EACH (StRuleEntry, rule, copy->rules)
    rule->extras = NULL;

  st_scenario_drop_empty_cells (copy);
  return copy;
}

void
st_scenario_set_underlay (StScenario *self, const StUnderlay *underlay)
{
  G_GNUC_UNUSED g_autoptr (StUnderlay) old = self->underlay;

  self->underlay = underlay != NULL ? st_underlay_ref (underlay) : NULL;
}

StPiece
st_piece (const char *kind)
{
  return (StPiece){ .kind = g_intern_string (kind), .owner = ST_SIDE_NONE };
}

StPlacedUnit
st_placed_unit (const char *kind, StSide side)
{
  return (StPlacedUnit){ .kind = g_intern_string (kind), .side = side, .figures = ST_KIND_FIGURES };
}

guint16
st_scenario_facing (const StScenario *self, StSide side)
{
  return side == self->top ? 0 : 180;
}

gboolean
st_cell_is_empty (const StCell *cell)
{
  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    if (cell->pieces[slot].kind != NULL)
      return FALSE;
  return cell->unit.kind == NULL && cell->label == NULL && cell->extras == NULL;
}

/* Finds the place where the cell of @hex is, or would be. */
static gboolean
find_cell (const StScenario *self, StHex hex, guint *out_index)
{
  const StCell *cells = (const StCell *) (gconstpointer) self->cells->data;
  guint low = 0, high = self->cells->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (st_hex_compare (cells[middle].at, hex) < 0)
        low = middle + 1;
      else
        high = middle;
    }
  *out_index = low;
  return low < self->cells->len && st_hex_equal (cells[low].at, hex);
}

const StCell *
st_scenario_get_cell (const StScenario *self, StHex hex)
{
  guint index;

  return find_cell (self, hex, &index) ? &g_array_index (self->cells, StCell, index) : NULL;
}

StCell
st_cell (StHex hex)
{
  StCell cell = { .at = hex, .unit = st_placed_unit (NULL, ST_SIDE_ALLIES) };

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    cell.pieces[slot] = st_piece (NULL);
  return cell;
}

StCell *
st_scenario_edit_cell (StScenario *self, StHex hex)
{
  guint index;

  if (!find_cell (self, hex, &index))
    {
      StCell cell = st_cell (hex);

      g_array_insert_val (self->cells, index, cell);
    }
  return &g_array_index (self->cells, StCell, index);
}

void
st_scenario_drop_empty_cells (StScenario *self)
{
  guint kept = 0;

  ST_FOR_EACH (const StCell, cell, self->cells)
    if (!st_cell_is_empty (cell))
      g_array_index (self->cells, StCell, kept++) = *cell;
  g_array_set_size (self->cells, kept);
}

StObjective *
st_scenario_add_objective (StScenario *self, StSides sides, StHex hex)
{
  StObjective objective = { .terms = { .sides = sides, .medals = 1, .needed = 1 }, .hexes = st_hexes_new () };

  st_hexes_add (objective.hexes, hex);
  g_array_append_val (self->objectives, objective);
  return &g_array_index (self->objectives, StObjective, self->objectives->len - 1);
}

StExit *
st_scenario_add_exit (StScenario *self, StSide side, StHex hex)
{
  StExit way_out = { .side = side, .medals = 1, .hexes = st_hexes_new () };

  st_hexes_add (way_out.hexes, hex);
  g_array_append_val (self->exits, way_out);
  return &g_array_index (self->exits, StExit, self->exits->len - 1);
}

static StBriefing *
find_briefing (const StScenario *self, const char *language)
{
  ST_FOR_EACH (StBriefing, briefing, self->briefings)
    if (g_strcmp0 (briefing->language, language) == 0)
      return briefing;
  return NULL;
}

const StBriefing *
st_scenario_get_briefing (const StScenario *self, const char *language)
{
  const StBriefing *briefing = find_briefing (self, language);

  for (const char *const *name = g_get_language_names (); briefing == NULL && *name != NULL; name++)
    briefing = find_briefing (self, *name);
  if (briefing == NULL)
    briefing = find_briefing (self, "en");
  if (briefing == NULL && self->briefings->len > 0)
    briefing = &g_array_index (self->briefings, StBriefing, 0);
  return briefing;
}

StBriefing *
st_scenario_edit_briefing (StScenario *self, const char *language)
{
  StBriefing *briefing = find_briefing (self, language);
  StBriefing added = { .language = g_intern_string (language) };

  if (briefing != NULL)
    return briefing;
  g_array_append_val (self->briefings, added);
  return &g_array_index (self->briefings, StBriefing, self->briefings->len - 1);
}

void
st_briefing_set_text (StBriefing *briefing, StText which, const char *text)
{
  GRefString *old = briefing->texts[which];

  briefing->texts[which] = text != NULL && *text != '\0' ? g_ref_string_new (text) : NULL;
  g_clear_pointer (&old, g_ref_string_release);
}

const char *
st_scenario_get_text (const StScenario *self, const char *language, StText which)
{
  const StBriefing *briefing = st_scenario_get_briefing (self, language);

  return briefing != NULL && briefing->texts[which] != NULL ? briefing->texts[which] : "";
}

StKeptGame *
st_kept_game_new (void)
{
  return g_atomic_rc_box_new0 (StKeptGame);
}

StKeptGame *
st_kept_game_ref (const StKeptGame *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear_kept_game (gpointer data)
{
  StKeptGame *self = data;

  g_clear_pointer (&self->setup, st_scenario_unref);
  g_strfreev (self->record);
  g_free (self->date);
  g_free (self->note);
}

void
st_kept_game_unref (StKeptGame *self)
{
  g_atomic_rc_box_release_full (self, clear_kept_game);
}

StRevision *
st_revision_new (void)
{
  return g_atomic_rc_box_new0 (StRevision);
}

StRevision *
st_revision_ref (const StRevision *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear_revision (gpointer data)
{
  StRevision *self = data;

  g_clear_pointer (&self->scenario, st_scenario_unref);
  g_free (self->name);
  g_free (self->date);
}

void
st_revision_unref (StRevision *self)
{
  g_atomic_rc_box_release_full (self, clear_revision);
}
