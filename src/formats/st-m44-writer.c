#include "st-m44.h"
#include "st-shore.h"

#include <glib/gi18n.h>

/* The order in which the publisher's editor writes keys, at whatever level they are. */
static const char *const key_order[] = {
  "meta_data",
  "game_info",
  "board",
  "packs",
  "row",
  "col",
  "text",
  "equipment_packs",
  "scenario_id",
  "status",
  "can_translate",
  "software",
  "name",
  "subtitle",
  "sdate",
  "historical",
  "description",
  "front",
  "operationID",
  "date_begin",
  "date_end",
  "type",
  "starting",
  "side_player1",
  "side_player2",
  "country_player1",
  "country_player2",
  "cards_player1",
  "cards_player2",
  "victory_player1",
  "victory_player2",
  "victory_conditions",
  "victory",
  "options",
  "rules",
  "bibliography",
  "face",
  "hexagons",
  "labels",
  "terrain",
  "rect_terrain",
  "obstacle",
  "unit",
  "tags",
  "orientation",
  "nbr_units",
  "badge",
  "behavior",
  "group",
  "medal",
  "permanent",
  "counts_for",
  "nbr_hex",
  NULL,
};

static void
set_place (JsonObject *object, StHex hex)
{
  st_json_set_number (object, "row", hex.row);
  st_json_set_number (object, "col", hex.col);
}

/* Takes @tag. Returns FALSE if the hex has one of that name, since a reader would keep only one of them. */
static gboolean
add_tag (JsonObject *hexagon, JsonObject *tag)
{
  g_autoptr (JsonObject) owned = tag;
  JsonArray *tags = st_json_ensure_array (hexagon, "tags");

  for (guint i = 0; i < json_array_get_length (tags); i++)
    {
      JsonNode *name = st_json_get (st_json_as_object (json_array_get_element (tags, i)), "name");

      if (g_strcmp0 (st_json_as_string (name), st_json_as_string (st_json_get (tag, "name"))) == 0)
        return FALSE;
    }
  json_array_add_object_element (tags, g_steal_pointer (&owned));
  return TRUE;
}

/* A marker may be the unit's equipment, or take the place of a structure if the hex has none. */
static void
put_piece (const StM44 *self, const StPiece *piece, StLayer layer, JsonObject *hexagon)
{
  const char *equipment =
      st_m44_get_spelling (st_catalogue_find_terrain (self->source->catalogue, piece->kind), "equipment");
  StLayer home = st_m44_layer_of (self, piece, layer);
  g_autoptr (JsonObject) object = st_m44_write_piece (self, piece);

  if (equipment != NULL && json_object_has_member (hexagon, "unit"))
    st_json_set_string (hexagon, "unit/equipment", equipment);
  else if (object != NULL && home == ST_LAYER_MARKER)
    add_tag (hexagon, g_steal_pointer (&object));
  else if (object != NULL && (home == layer || self->cell->pieces[home].kind == NULL))
    json_object_set_object_member (hexagon, st_m44_layer_key (home), g_steal_pointer (&object));
}

/* Returns the hexagon with what the cell has kept, but for the tags that it had no room for. */
static JsonObject *
write_hexagon (const StM44 *writer, const StCell *cell, JsonObject *kept)
{
  StM44 here = st_m44_at (writer, cell);
  const StM44 *self = &here;
  JsonObject *hexagon = st_json_copy (kept);

  json_object_remove_member (hexagon, ST_M44_LABEL_EXTRAS);
  json_object_remove_member (hexagon, "tags");
  if (cell->unit.kind != NULL && !st_m44_is_vessel (self, &cell->unit))
    json_object_set_object_member (hexagon, "unit", st_m44_write_unit (self, &cell->unit));
  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    if (cell->pieces[slot].kind != NULL)
      {
        StPiece piece = slot == ST_LAYER_TILE
                            ? st_shore_spell_out (self->scenario, self->source->catalogue, cell->at)
                            : cell->pieces[slot];

        put_piece (self, &piece, MIN (slot, ST_LAYER_MARKER), hexagon);
      }
  return hexagon;
}

static JsonObject *
write_label (const StCell *cell, JsonObject *kept)
{
  JsonObject *extras = st_json_as_object (st_json_get (kept, ST_M44_LABEL_EXTRAS));
  JsonObject *label = extras != NULL ? st_json_copy (extras) : json_object_new ();
  g_auto (GStrv) lines = g_strsplit (cell->label, "\n", -1);

  set_place (label, cell->at);
  for (guint i = 0; lines[i] != NULL; i++)
    json_array_add_string_element (st_json_ensure_array (label, "text"), lines[i]);
  return label;
}

static void
put_cell (const StM44 *self, const StCell *cell, JsonObject *root, GTree *hexagons)
{
  g_autoptr (JsonObject) nothing = json_object_new ();
  g_autoptr (JsonObject) kept = st_m44_restore (self, nothing, cell->extras, NULL);
  g_autoptr (GPtrArray) spare_tags = st_m44_list_objects (self, kept, "tags");
  JsonObject *hexagon = write_hexagon (self, cell, kept);

  for (guint i = 0; i < spare_tags->len; i++)
    add_tag (hexagon, json_object_ref (g_ptr_array_index (spare_tags, i)));
  g_tree_insert (hexagons, (gpointer) &cell->at, hexagon);
  if (cell->label != NULL)
    json_array_add_object_element (st_json_ensure_array (root, "board/labels"), write_label (cell, kept));
}

/* @hex must outlive the tree. */
static JsonObject *
ensure_hexagon (GTree *hexagons, const StHex *hex)
{
  if (g_tree_lookup (hexagons, hex) == NULL)
    g_tree_insert (hexagons, (gpointer) hex, json_object_new ());
  return g_tree_lookup (hexagons, hex);
}

/* Each tag lies on the first of its hexes that has room for it. */
static void
put_goals (const StM44 *self, GTree *hexagons)
{
  for (guint i = 0; i < self->scenario->objectives->len; i++)
    {
      const StObjective *objective = &g_array_index (self->scenario->objectives, StObjective, i);
      gboolean placed = objective->terms.sudden_death;

      for (guint j = 0; !placed && j < objective->hexes->len; j++)
        {
          const StHex *hex = &g_array_index (objective->hexes, StHex, j);

          placed = add_tag (ensure_hexagon (hexagons, hex), st_m44_write_medal (self, objective, *hex));
        }
    }
  for (guint i = 0; i < self->scenario->exits->len; i++)
    {
      const StExit *way_out = &g_array_index (self->scenario->exits, StExit, i);
      gboolean placed = FALSE;

      for (guint j = 0; !placed && j < way_out->hexes->len; j++)
        placed = add_tag (ensure_hexagon (hexagons, &g_array_index (way_out->hexes, StHex, j)),
                          st_m44_write_exit (self, way_out));
    }
}

static gboolean
append_hexagon (gpointer hex, gpointer hexagon, gpointer array)
{
  if (json_object_get_size (hexagon) > 0)
    {
      set_place (hexagon, *(const StHex *) hex);
      json_array_add_object_element (array, json_object_ref (hexagon));
    }
  return FALSE;
}

static void
put_board (const StM44 *self, JsonObject *root)
{
  g_autoptr (GTree) hexagons = st_m44_hex_tree_new ((GDestroyNotify) json_object_unref);

  st_json_ensure_array (root, "board/labels");
  for (guint i = 0; i < self->scenario->cells->len; i++)
    put_cell (self, &g_array_index (self->scenario->cells, StCell, i), root, hexagons);
  ST_FOR_EACH (const StCell, cell, self->scenario->cells)
    if (st_m44_is_vessel (self, &cell->unit))
      st_m44_put_vessel (self, cell, hexagons);
  put_goals (self, hexagons);
  g_tree_foreach (hexagons, append_hexagon, st_json_ensure_array (root, "board/hexagons"));
}

GBytes *
st_scenario_write_m44 (const StScenario *scenario, const StCatalogue *catalogue, GError **error)
{
  g_auto (StSource) source = { .name = "", .catalogue = catalogue };
  StM44 self = { .source = &source, .scenario = scenario };
  g_autoptr (JsonObject) root = NULL;

  if (st_board_get_preset (&scenario->board) == ST_BOARD_CUSTOM)
    {
      g_set_error (error, ST_FILE_ERROR, ST_FILE_ERROR_CANNOT_HOLD,
                   _ ("A .m44 file holds only a standard, Breakthrough or Overlord board, and this one is %u "
                      "by %u hexes"),
                   scenario->board.columns, scenario->board.rows);
      return NULL;
    }

  root = st_m44_write_header (&self);
  put_board (&self, root);
  st_m44_put_sudden_deaths (&self, root);
  st_m44_put_options (&self, root);
  st_m44_put_briefings (&self, root);
  return st_json_print_file (root, key_order);
}
