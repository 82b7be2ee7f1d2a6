/* Ships and trains. A file holds them as pieces with no side, which belong to the player at the bottom unless
 * they name an owner. A gun on the wagon makes an armored train, and is then no unit of its own. */
#include "st-m44.h"

#define OWNER_KEY "original_owner"

/* The key, in a train's extras, of the unit on its wagon if that is not the usual one. */
#define CARGO_EXTRA "(cargo)"

/* Returns the kind that is spelled as the piece @name, with or without a cargo; or NULL. */
static const StUnitKind *
find_kind (const StM44 *self, const char *name, gboolean laden)
{
  for (guint i = 0; name != NULL && i < st_catalogue_count (self->source->catalogue, ST_SORT_UNIT); i++)
    {
      const StUnitKind *kind = st_catalogue_at (self->source->catalogue, ST_SORT_UNIT, i);

      if (g_strcmp0 (st_m44_get_spelling (kind, "piece"), name) == 0
          && (st_m44_get_spelling (kind, "cargo") != NULL) == laden)
        return kind;
    }
  return NULL;
}

gboolean
st_m44_names_vessel (const StM44 *self, JsonObject *piece)
{
  const char *name = st_m44_require_name (self, piece);

  return st_m44_find_record (self, ST_SORT_TERRAIN, "name", name) == NULL
         && find_kind (self, name, FALSE) != NULL;
}

static const char *
get_spelling (const StM44 *self, const StPlacedUnit *unit, const char *key)
{
  return st_m44_get_spelling (st_catalogue_find_unit (self->source->catalogue, unit->kind), key);
}

gboolean
st_m44_is_vessel (const StM44 *self, const StPlacedUnit *unit)
{
  return get_spelling (self, unit, "piece") != NULL;
}

/* Returns the first cell next to the vessel's that has a wagon, or NULL. */
static const StCell *
find_wagon (const StM44 *self, StEdge *out_edge)
{
  const StTerrainKind *wagon = st_catalogue_find_token (self->source->catalogue, ST_TOKEN_WAGON);

  for (*out_edge = 0; wagon != NULL && *out_edge < ST_N_EDGES; ++*out_edge)
    {
      const StCell *cell =
          st_scenario_get_cell (self->scenario, st_hex_neighbour (self->cell->at, *out_edge));

      for (guint slot = ST_LAYER_MARKER; cell != NULL && slot < ST_N_SLOTS; slot++)
        if (cell->pieces[slot].kind == wagon->info.id)
          return cell;
    }
  return NULL;
}

static StSide
read_side (const StM44 *self, JsonObject *piece)
{
  StSide owner = st_m44_get_side (self, piece, OWNER_KEY);

  return owner != ST_SIDE_NONE ? owner : st_side_enemy (self->scenario->top);
}

/* At orientation 1 a locomotive has its wagon to the east. */
static JsonObject *
spell (const StM44 *self, const StPlacedUnit *unit)
{
  JsonObject *piece = json_object_new ();
  StEdge behind;

  st_json_set_string (piece, "name", get_spelling (self, unit, "piece"));
  if (get_spelling (self, unit, "along") != NULL)
    st_json_set_number (piece, "orientation",
                        find_wagon (self, &behind) != NULL ? (int) behind + 1 : st_m44_orient_along (self));
  if (unit->side == self->scenario->top)
    st_json_set_string (piece, OWNER_KEY, st_m44_side_word (unit->side));
  return piece;
}

static JsonObject *
respell (const StM44 *self, JsonObject *piece)
{
  const StUnitKind *kind = find_kind (self, st_m44_require_name (self, piece), FALSE);
  StPlacedUnit unit;

  if (kind == NULL)
    return NULL;
  unit = st_placed_unit (kind->info.id, read_side (self, piece));
  return spell (self, &unit);
}

/* With a cargo to say the side, an owner may be left out but must not say another. */
static JsonObject *
respell_laden (const StM44 *self, JsonObject *piece)
{
  StSide owner = st_m44_get_side (self, piece, OWNER_KEY);
  JsonObject *usual = owner == ST_SIDE_NONE || owner == self->cell->unit.side ? respell (self, piece) : NULL;

  if (usual != NULL)
    json_object_remove_member (usual, OWNER_KEY);
  return usual;
}

static JsonNode *
write_cargo (const StM44 *self, const StPlacedUnit *cargo)
{
  g_autoptr (JsonObject) object = st_m44_write_unit (self, cargo);

  return json_node_init_object (json_node_alloc (), object);
}

static StPlacedUnit
get_usual_cargo (const StM44 *self, const StPlacedUnit *train)
{
  StPlacedUnit cargo = st_placed_unit (get_spelling (self, train, "cargo"), train->side);

  cargo.army = train->army;
  return cargo;
}

/* Makes @train one of the kind @laden if its wagon carries what that does. Returns what to keep of the cargo.
 */
static char *
take_cargo (const StM44 *self, const StUnitKind *laden, StPlacedUnit *train, StScenario *scenario)
{
  const StCatalogue *catalogue = self->source->catalogue;
  const StUnitKind *wanted = st_catalogue_find_unit (catalogue, st_m44_get_spelling (laden, "cargo"));
  StEdge behind;
  const StCell *wagon = wanted != NULL ? find_wagon (self, &behind) : NULL;
  const StUnitKind *found = wagon != NULL ? st_catalogue_find_unit (catalogue, wagon->unit.kind) : NULL;
  g_autoptr (JsonNode) stated = NULL;
  StPlacedUnit usual;

  if (found == NULL || found->type != wanted->type)
    return NULL;
  *train = st_placed_unit (laden->info.id, wagon->unit.side);
  train->army = wagon->unit.army;
  usual = get_usual_cargo (self, train);
  if (!st_placed_unit_equal (&usual, &wagon->unit))
    stated = write_cargo (self, &wagon->unit);
  st_scenario_edit_cell (scenario, wagon->at)->unit = st_cell (wagon->at).unit;
  return stated != NULL ? st_json_print_value (stated) : NULL;
}

void
st_m44_read_vessel (const StM44 *reader, JsonObject *piece, StHex hex, StScenario *scenario)
{
  StCell *cell = st_scenario_edit_cell (scenario, hex);
  StM44 here = st_m44_at (reader, cell);
  const StM44 *self = &here;
  const char *name = st_m44_require_name (self, piece);
  g_autofree char *cargo = NULL;
  g_autoptr (JsonObject) usual = NULL;

  cell->unit = st_placed_unit (find_kind (self, name, FALSE)->info.id, read_side (self, piece));
  cargo = take_cargo (self, find_kind (self, name, TRUE), &cell->unit, scenario);
  usual = spell (self, &cell->unit);
  cell->unit.extras = st_pairs_with (st_m44_keep (piece, usual, ST_KEEP_ABSENT), CARGO_EXTRA, cargo);
}

/* Returns FALSE if the train has no cargo, or no empty wagon for it. */
static gboolean
put_cargo (const StM44 *self, GTree *hexagons)
{
  const StPlacedUnit *train = &self->cell->unit;
  const char *text = st_pairs_get (train->extras, CARGO_EXTRA);
  StEdge behind;
  const StCell *wagon = get_spelling (self, train, "cargo") != NULL ? find_wagon (self, &behind) : NULL;
  g_autoptr (JsonNode) kept = text != NULL ? st_json_parse_value (text) : NULL;
  g_auto (StSource) quiet = { 0 };
  StM44 trial = st_m44_trial (self, &quiet);
  StPlacedUnit cargo;

  if (wagon == NULL || wagon->unit.kind != NULL)
    return FALSE;
  cargo = get_usual_cargo (self, train);
  if (st_json_as_object (kept) != NULL)
    {
      StPlacedUnit stated = st_m44_read_unit (&trial, json_node_get_object (kept));

      if (quiet.error == NULL && stated.side == cargo.side && stated.army == cargo.army)
        cargo = stated;
    }
  st_json_set (g_tree_lookup (hexagons, &wagon->at), "unit", write_cargo (self, &cargo));
  return TRUE;
}

void
st_m44_put_vessel (const StM44 *writer, const StCell *cell, GTree *hexagons)
{
  StM44 here = st_m44_at (writer, cell);
  const StM44 *self = &here;
  const char *key = st_m44_layer_key (ST_LAYER_STRUCTURE);
  const StPairs *extras = st_pairs_with (self->cell->unit.extras, CARGO_EXTRA, NULL);
  JsonObject *hexagon = g_tree_lookup (hexagons, &self->cell->at);
  g_autoptr (JsonObject) usual = spell (self, &self->cell->unit);

  if (!json_object_has_member (hexagon, key))
    json_object_set_object_member (
        hexagon, key,
        st_m44_restore (self, usual, extras, put_cargo (self, hexagons) ? respell_laden : respell));
}
