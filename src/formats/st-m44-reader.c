#include "st-m44.h"

#include <glib/gi18n.h>

/* All that the file says about one hex, which it may list more than once. */
typedef struct
{
  StHex at;
  JsonObject *members;
  GPtrArray *tags; /* of JsonObject */
  GString *label;
  JsonObject *vessel; /* the piece that is its unit, or NULL */
} Entry;

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  json_object_unref (entry->members);
  g_ptr_array_unref (entry->tags);
  g_string_free (entry->label, TRUE);
  g_clear_pointer (&entry->vessel, json_object_unref);
  g_free (entry);
}

static int
take_coordinate (const StM44 *self, JsonObject *object, const char *key)
{
  int number = st_m44_get_number (self, object, key, -ST_MAX_STATED, ST_MAX_STATED, G_MAXINT);

  if (number == G_MAXINT)
    st_source_fail (self->source, ST_FILE_ERROR_BAD_VALUE, st_m44_line (self, object),
                    _ ("A hex has no “%s”"), key);
  json_object_remove_member (object, key);
  return number != G_MAXINT ? number : 0;
}

static Entry *
take_entry (const StM44 *self, JsonObject *object, GTree *entries)
{
  int row = take_coordinate (self, object, "row");
  StHex at = st_hex (take_coordinate (self, object, "col"), row);
  Entry *entry = g_tree_lookup (entries, &at);

  if (entry == NULL)
    {
      entry = g_new (Entry, 1);
      *entry = (Entry){ at, json_object_new (),
                        g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref),
                        g_string_new (NULL), NULL };
      g_tree_insert (entries, &entry->at, entry);
      st_source_check_cells (self->source, st_m44_line (self, object), g_tree_nnodes (entries), 0);
    }
  return entry;
}

/* Of two tags of one name, the later stands. */
static void
merge_tag (const StM44 *self, Entry *entry, JsonObject *tag)
{
  const char *name = st_m44_require_name (self, tag);

  for (guint i = entry->tags->len; i-- > 0;)
    if (g_str_equal (st_m44_require_name (self, g_ptr_array_index (entry->tags, i)), name))
      g_ptr_array_remove_index (entry->tags, i);
  g_ptr_array_add (entry->tags, json_object_ref (tag));
}

/* The nodes are shared rather than copied, since their lines go by address. */
static void
merge_member (JsonObject *object, const char *key, JsonNode *node, gpointer members)
{
  if (!st_json_is_empty (node) || !json_object_has_member (members, key))
    json_object_set_member (members, key, json_node_ref (node));
}

static void
merge_hexagon (const StM44 *self, JsonObject *hexagon, Entry *entry)
{
  g_autoptr (GPtrArray) tags = st_m44_list_objects (self, hexagon, "tags");

  for (guint i = 0;
       i < tags->len && st_source_check_list (self->source, st_m44_line (self, hexagon), entry->tags->len);
       i++)
    merge_tag (self, entry, g_ptr_array_index (tags, i));
  json_object_remove_member (hexagon, "tags");
  json_object_foreach_member (hexagon, merge_member, entry->members);
}

static void
add_label_line (Entry *entry, const char *line)
{
  g_autofree char *bare = g_strstrip (g_strdup (line != NULL ? line : ""));

  if (*bare != '\0')
    g_string_append_printf (entry->label, "%s%s", entry->label->len > 0 ? "\n" : "", bare);
}

static void
merge_label (const StM44 *self, JsonObject *label, Entry *entry)
{
  JsonArray *lines = st_json_as_array (st_json_get (label, "text"));

  if (lines == NULL)
    add_label_line (entry, st_m44_get_string (self, label, "text"));
  for (guint i = 0; lines != NULL && i < json_array_get_length (lines); i++)
    {
      JsonNode *line = json_array_get_element (lines, i);
      g_autofree char *printed = st_json_is_empty (line) ? NULL : st_json_print_value (line);

      add_label_line (entry, st_json_as_string (line) != NULL ? st_json_as_string (line) : printed);
    }
  json_object_remove_member (label, "text");
  if (json_object_get_size (label) > 0)
    json_object_set_object_member (entry->members, ST_M44_LABEL_EXTRAS, json_object_ref (label));
}

static gboolean
has_member (const Entry *entry, StLayer layer)
{
  return !st_json_is_empty (st_json_get (entry->members, st_m44_layer_key (layer)));
}

/* Whether a piece that arrives in @stated could be written back to @home, where a file has room for one. */
static gboolean
has_room (const StM44 *self, const Entry *entry, StLayer stated, StLayer home)
{
  if (home == ST_LAYER_MARKER)
    return TRUE;
  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    if (self->cell->pieces[slot].kind != NULL
        && st_m44_layer_of (self, &self->cell->pieces[slot], MIN (slot, ST_LAYER_MARKER)) == home)
      return FALSE;
  return (home == stated || !has_member (entry, home))
         && (home != ST_LAYER_STRUCTURE || entry->vessel == NULL);
}

/* A piece goes to the layer of its kind, whichever it arrives in. Returns FALSE if there is no room. */
static gboolean
place_piece (const StM44 *self, Entry *entry, JsonObject *object, StLayer stated, StCell *cell)
{
  StPiece piece = st_m44_read_piece (self, object);
  StLayer layer = st_source_layer_of (self->source, &piece, stated);
  StPiece *slot = st_cell_find_free_slot (cell, layer);

  if (cell->unit.kind == NULL && st_m44_names_vessel (self, object)
      && has_room (self, entry, stated, ST_LAYER_STRUCTURE))
    entry->vessel = json_object_ref (object);
  else if (slot != NULL && has_room (self, entry, stated, st_m44_layer_of (self, &piece, layer)))
    *slot = piece;
  else
    return FALSE;
  return TRUE;
}

/* Some equipment is a marker that goes with the unit. */
static void
read_unit (const StM44 *self, JsonObject *object, StCell *cell)
{
  const StKindInfo *marker = st_m44_find_record (self, ST_SORT_TERRAIN, "equipment",
                                                 st_json_as_string (st_json_get (object, "equipment")));

  if (marker != NULL)
    {
      cell->pieces[ST_LAYER_MARKER] = st_piece (marker->id);
      json_object_remove_member (object, "equipment");
    }
  cell->unit = st_m44_read_unit (self, object);
}

/* What is left in the entry's members at the end is the cell's extras. */
static void
read_entry (const StM44 *reader, Entry *entry, StScenario *scenario)
{
  StCell *cell = st_scenario_edit_cell (scenario, entry->at);
  StM44 here = st_m44_at (reader, cell);
  const StM44 *self = &here;
  JsonObject *unit = st_m44_get_object (self, entry->members, "unit");

  if (unit != NULL)
    read_unit (self, unit, cell);
  json_object_remove_member (entry->members, "unit");

  for (StLayer layer = 0; layer < ST_LAYER_MARKER; layer++)
    {
      JsonObject *piece = st_m44_get_object (self, entry->members, st_m44_layer_key (layer));

      if (piece == NULL || place_piece (self, entry, piece, layer, cell))
        json_object_remove_member (entry->members, st_m44_layer_key (layer));
    }
  for (guint i = 0; i < entry->tags->len; i++)
    {
      JsonObject *tag = g_ptr_array_index (entry->tags, i);

      if (!st_m44_read_goal (self, tag, entry->at, scenario)
          && !place_piece (self, entry, tag, ST_LAYER_MARKER, cell))
        json_array_add_object_element (st_json_ensure_array (entry->members, "tags"), json_object_ref (tag));
    }
  cell->label = entry->label->len > 0 ? g_intern_string (entry->label->str) : NULL;
  cell->extras = st_m44_keep (entry->members, NULL, ST_KEEP_STATED);
}

static void
read_entries (const StM44 *self, GTree *entries, StScenario *scenario)
{
  guint n_units = 0;

  for (GTreeNode *node = g_tree_node_first (entries); node != NULL; node = g_tree_node_next (node))
    {
      Entry *entry = g_tree_node_value (node);
      JsonNode *unit = st_json_get (entry->members, "unit");

      n_units += !st_json_is_empty (unit);
      if (!st_source_check_cells (self->source, st_m44_line (self, unit), 0, n_units))
        return;
      read_entry (self, entry, scenario);
    }
  for (GTreeNode *node = g_tree_node_first (entries); node != NULL; node = g_tree_node_next (node))
    {
      const Entry *entry = g_tree_node_value (node);

      if (entry->vessel != NULL
          && st_source_check_cells (self->source, st_m44_line (self, entry->vessel), 0, ++n_units))
        st_m44_read_vessel (self, entry->vessel, entry->at, scenario);
    }
}

static void
take_board (const StM44 *self, JsonObject *root, StScenario *scenario)
{
  g_autoptr (GPtrArray) hexagons = st_m44_list_objects (self, root, "board/hexagons");
  g_autoptr (GPtrArray) labels = st_m44_list_objects (self, root, "board/labels");
  g_autoptr (GTree) entries = st_m44_hex_tree_new (entry_free);

  for (guint i = 0; i < hexagons->len && self->source->error == NULL; i++)
    merge_hexagon (self, hexagons->pdata[i], take_entry (self, hexagons->pdata[i], entries));
  for (guint i = 0; i < labels->len && self->source->error == NULL; i++)
    merge_label (self, labels->pdata[i], take_entry (self, labels->pdata[i], entries));

  read_entries (self, entries, scenario);
  st_scenario_drop_empty_cells (scenario);
  st_json_set (root, "board/hexagons", NULL);
  st_json_set (root, "board/labels", NULL);
}

static void
move_option (JsonObject *misplaced, const char *key, JsonNode *node, gpointer root)
{
  g_autofree char *path = st_json_path_append (ST_M44_OPTIONS, key);

  if (st_json_get (root, path) == NULL)
    st_json_set (root, path, json_node_ref (node));
}

/* Some files have their options at the top level. */
static void
gather_options (const StM44 *self, JsonObject *root)
{
  JsonObject *misplaced = st_m44_get_object (self, root, "options");

  if (misplaced != NULL)
    json_object_foreach_member (misplaced, move_option, root);
  json_object_remove_member (root, "options");
}

StScenario *
st_m44_read (StSource *source, const char *text)
{
  g_autoptr (StScenario) scenario = st_scenario_new ();
  g_autoptr (GHashTable) lines = g_hash_table_new (NULL, NULL);
  g_autoptr (JsonNode) node = st_json_parse (source, text, lines);
  JsonObject *root = st_json_as_object (node);
  StM44 self = { .source = source, .scenario = scenario, .lines = lines };

  if (st_json_get (root, "board/hexagons") == NULL
      && (st_json_get (root, "board") == NULL || st_json_get (root, "game_info") == NULL))
    {
      st_source_fail (source, ST_FILE_ERROR_NOT_A_SCENARIO, 0,
                      _ ("This is not a scenario: it is JSON, but has no “board” of hexes"));
      return NULL;
    }

  st_m44_read_header (&self, root, scenario);
  gather_options (&self, root);
  take_board (&self, root, scenario);
  st_m44_take_sudden_deaths (&self, root, scenario);
  st_m44_take_options (&self, root, scenario);
  st_m44_take_briefings (&self, root, scenario);
  scenario->extras = st_m44_keep_header (&self, root);
  return source->error == NULL ? g_steal_pointer (&scenario) : NULL;
}
