#include "st-content.h"

#include <glib/gi18n.h>
#include <string.h>

#include "st-letter-badge.h"

const char *
st_content_name (StContent content)
{
  static const char *const names[ST_N_CONTENTS] = {
    [ST_CONTENT_TILE] = N_ ("Terrain"),       [ST_CONTENT_STRUCTURE] = N_ ("Structures"),
    [ST_CONTENT_OBSTACLE] = N_ ("Obstacles"), [ST_CONTENT_MARKER] = N_ ("Markers"),
    [ST_CONTENT_EXIT] = N_ ("Exits"),         [ST_CONTENT_LABEL] = N_ ("Labels"),
    [ST_CONTENT_MEDAL] = N_ ("Medals"),       [ST_CONTENT_UNIT] = N_ ("Units"),
  };

  return _ (names[content]);
}

StContent
st_slot_content (guint slot)
{
  return (StContent) MIN (slot, ST_CONTENT_MARKER);
}

StHex
st_objective_get_hex (const StObjective *objective)
{
  return g_array_index (objective->hexes, StHex, 0);
}

static gboolean
medal_lies_on (const StObjective *objective, StHex hex)
{
  return st_hex_equal (st_objective_get_hex (objective), hex);
}

StContents
st_cell_get_contents (const StCell *cell)
{
  StContents contents = 0;

  if (cell == NULL)
    return 0;
  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    if (cell->pieces[slot].kind != NULL)
      contents |= ST_CONTENT_BIT (st_slot_content (slot));
  if (cell->unit.kind != NULL)
    contents |= ST_CONTENT_BIT (ST_CONTENT_UNIT);
  if (cell->label != NULL)
    contents |= ST_CONTENT_BIT (ST_CONTENT_LABEL);
  return contents;
}

StContents
st_scenario_contents_at (const StScenario *self, StHex hex)
{
  StContents contents = st_cell_get_contents (st_scenario_get_cell (self, hex));

  ST_FOR_EACH (const StObjective, objective, self->objectives)
    if (medal_lies_on (objective, hex))
      contents |= ST_CONTENT_BIT (ST_CONTENT_MEDAL);
  if (st_scenario_find_exit (self, hex) >= 0)
    contents |= ST_CONTENT_BIT (ST_CONTENT_EXIT);
  return contents;
}

StContents
st_contents_topmost (StContents contents)
{
  while ((contents & (contents - 1)) != 0)
    contents &= contents - 1;
  return contents;
}

int
st_scenario_find_objective (const StScenario *self, StHex hex)
{
  int counting = -1;

  for (int i = (int) self->objectives->len - 1; i >= 0; i--)
    {
      const StObjective *objective = &g_array_index (self->objectives, StObjective, i);

      if (medal_lies_on (objective, hex))
        return i;
      if (counting < 0 && st_hexes_contain (objective->hexes, hex))
        counting = i;
    }
  return counting;
}

int
st_scenario_find_exit (const StScenario *self, StHex hex)
{
  for (int i = (int) self->exits->len - 1; i >= 0; i--)
    if (st_hexes_contain (g_array_index (self->exits, StExit, i).hexes, hex))
      return i;
  return -1;
}

void
st_cell_clear (StCell *cell, StContents contents)
{
  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    if (st_contents_have (contents, st_slot_content (slot)))
      cell->pieces[slot] = st_piece (NULL);
  if (st_contents_have (contents, ST_CONTENT_UNIT))
    cell->unit = st_placed_unit (NULL, ST_SIDE_ALLIES);
  if (st_contents_have (contents, ST_CONTENT_LABEL))
    cell->label = NULL;
}

void
st_scenario_clear_hex (StScenario *self, StHex hex, StContents contents)
{
  if (st_scenario_get_cell (self, hex) != NULL)
    {
      StCell *cell = st_scenario_edit_cell (self, hex);

      st_cell_clear (cell, contents);
      if (contents == ST_ALL_CONTENTS)
        cell->extras = NULL;
    }

  for (guint i = self->objectives->len; st_contents_have (contents, ST_CONTENT_MEDAL) && i > 0; i--)
    if (medal_lies_on (&g_array_index (self->objectives, StObjective, i - 1), hex))
      g_array_remove_index (self->objectives, i - 1);

  for (guint i = self->exits->len; st_contents_have (contents, ST_CONTENT_EXIT) && i > 0; i--)
    {
      GArray *hexes = g_array_index (self->exits, StExit, i - 1).hexes;

      st_hexes_remove (hexes, hex);
      if (hexes->len == 0)
        g_array_remove_index (self->exits, i - 1);
    }
}

const StPiece *
st_scenario_get_piece (const StScenario *self, StHex hex, StLayer layer)
{
  static const StPiece none = { .owner = ST_SIDE_NONE };
  const StCell *cell = st_scenario_get_cell (self, hex);

  return cell != NULL && cell->pieces[layer].kind != NULL ? &cell->pieces[layer] : &none;
}

static int
find_marker (const StCell *cell, const char *kind)
{
  for (int slot = ST_LAYER_MARKER; slot < ST_N_SLOTS; slot++)
    if (cell->pieces[slot].kind == kind)
      return slot;
  return -1;
}

StPiece *
st_cell_lay_piece (StCell *cell, StLayer layer, const StPiece *piece)
{
  int slot = layer == ST_LAYER_MARKER ? find_marker (cell, piece->kind) : (int) layer;

  if (slot < 0)
    slot = find_marker (cell, NULL);
  if (slot < 0)
    slot = ST_N_SLOTS - 1;
  cell->pieces[slot] = *piece;
  return &cell->pieces[slot];
}

StPiece
st_cell_take_marker (StCell *cell, const char *kind)
{
  int slot = find_marker (cell, kind);
  StPiece marker;

  g_assert (slot >= 0);
  marker = cell->pieces[slot];
  for (; slot + 1 < ST_N_SLOTS; slot++)
    cell->pieces[slot] = cell->pieces[slot + 1];
  cell->pieces[slot] = st_piece (NULL);
  return marker;
}

StSide
st_scenario_guess_holder (const StScenario *self, StHex hex)
{
  const StCell *cell = st_scenario_get_cell (self, hex);

  if (cell != NULL && cell->unit.kind != NULL)
    return cell->unit.side;
  return hex.row <= self->board.rows / 2 ? self->top : st_side_enemy (self->top);
}

GPtrArray *
st_scenario_list_letter_badges (const StScenario *self)
{
  GPtrArray *badges = g_ptr_array_new ();

  ST_FOR_EACH (const StCell, cell, self->cells)
    {
      guint place = 0;

      if (cell->unit.kind == NULL || !st_letter_badge_parse (cell->unit.badge, NULL))
        continue;
      while (place < badges->len && strcmp (badges->pdata[place], cell->unit.badge) < 0)
        place++;
      if (place == badges->len || badges->pdata[place] != cell->unit.badge)
        g_ptr_array_insert (badges, (int) place, (gpointer) cell->unit.badge);
    }
  return badges;
}

int
st_scenario_find_rule (const StScenario *self, const StRule *rule)
{
  for (guint i = 0; i < self->rules->len; i++)
    if (g_ascii_strcasecmp (g_array_index (self->rules, StRuleEntry, i).name, rule->name) == 0)
      return (int) i;
  return -1;
}

StTerrainKind
st_piece_get_kind (const StPiece *piece, const StTerrainKind *kind)
{
  StTerrainKind own = *kind;

  return piece->overrides != NULL && st_terrain_kind_override (&own, piece->overrides, NULL) ? own : *kind;
}

StUnitKind
st_placed_unit_get_kind (const StPlacedUnit *unit, const StUnitKind *kind)
{
  StUnitKind own = *kind;

  return unit->overrides != NULL && st_unit_kind_override (&own, unit->overrides, NULL) ? own : *kind;
}

guint
st_cell_find_top_slot (const StCell *cell, StContent content)
{
  guint slot = content == ST_CONTENT_MARKER ? ST_N_SLOTS - 1 : content;

  while (slot > content && cell->pieces[slot].kind == NULL)
    slot--;
  return slot;
}

gboolean
st_scenario_has_room_for_unit (const StScenario *self)
{
  guint units = 0;

  if (self->cells->len < ST_MAX_UNITS)
    return TRUE;
  ST_FOR_EACH (const StCell, cell, self->cells)
    units += cell->unit.kind != NULL;
  return units < ST_MAX_UNITS;
}
