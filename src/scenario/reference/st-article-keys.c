/* Which articles are about a thing. */
#include <string.h>

#include "st-articles.h"
#include "st-compile.h"

static const char *const prefixes[] = {
  [ST_SORT_TERRAIN] = "terrain/", [ST_SORT_FACE] = "face/",     [ST_SORT_UNIT] = "unit/",
  [ST_SORT_BADGE] = "badge/",     [ST_SORT_NATION] = "nation/", [ST_SORT_CARD] = "card/",
  [ST_SORT_DECK] = "deck/",
};

static const char *
intern_key (const char *prefix, const char *id)
{
  g_autofree char *key = g_strconcat (prefix, id, NULL);

  return g_intern_string (key);
}

const char *
st_key_for_record (StSort sort, const char *id)
{
  g_assert (sort < G_N_ELEMENTS (prefixes));
  return intern_key (prefixes[sort], id);
}

const char *
st_key_for_rule (const StRule *rule)
{
  return intern_key ("rule/", rule->name);
}

gconstpointer
st_key_find_record (const char *key, const StCatalogue *catalogue, StSort *out_sort)
{
  for (*out_sort = 0; *out_sort < G_N_ELEMENTS (prefixes); ++*out_sort)
    if (g_str_has_prefix (key, prefixes[*out_sort]))
      return st_catalogue_find (catalogue, *out_sort, key + strlen (prefixes[*out_sort]));
  return NULL;
}

void
st_keys_add (GPtrArray *keys, const char *key)
{
  const char *interned = g_intern_string (key);

  if (!g_ptr_array_find (keys, interned, NULL))
    g_ptr_array_add (keys, (gpointer) interned);
}

void
st_keys_add_record (GPtrArray *keys, StSort sort, const char *id)
{
  if (id != NULL)
    st_keys_add (keys, st_key_for_record (sort, id));
}

void
st_keys_add_rule (GPtrArray *keys, const StRule *rule)
{
  st_keys_add (keys, st_key_for_rule (rule));
}

static void
add_exits (GPtrArray *keys)
{
  st_keys_add (keys, "rule/exits");
}

void
st_keys_add_brush (GPtrArray *keys, const StBrush *brush)
{
  if (brush->type == ST_BRUSH_PIECE)
    st_keys_add_record (keys, ST_SORT_TERRAIN, brush->piece.kind);
  else if (brush->type == ST_BRUSH_UNIT)
    st_keys_add_record (keys, ST_SORT_UNIT, brush->unit.kind);
  else if (brush->type == ST_BRUSH_BADGE)
    st_keys_add_record (keys, ST_SORT_BADGE, brush->unit.badge);
  else if (brush->type == ST_BRUSH_MEDAL)
    st_keys_add (keys, ST_KEY_OBJECTIVES);
  else if (brush->type == ST_BRUSH_EXIT)
    add_exits (keys);
}

static void
add_printed_ground (GPtrArray *keys, const StScenario *scenario, const StCatalogue *catalogue, StHex hex)
{
  const StFace *face = st_catalogue_find (catalogue, ST_SORT_FACE, scenario->face);
  const StTerrainKind *printed = face != NULL ? st_face_terrain_at (face, &scenario->board, hex.row) : NULL;

  if (printed != NULL)
    st_keys_add_record (keys, ST_SORT_TERRAIN, printed->info.id);
  else
    st_keys_add_record (keys, ST_SORT_FACE, scenario->face);
}

void
st_keys_add_hex (GPtrArray *keys, const StScenario *scenario, const StCatalogue *catalogue, StHex hex,
                 StContents contents)
{
  const StCell *found = st_scenario_get_cell (scenario, hex);
  StCell cell = found != NULL ? *found : st_cell (hex);
  guint n_before = keys->len;

  if (st_contents_have (contents, ST_CONTENT_UNIT) && cell.unit.kind != NULL)
    {
      st_keys_add_record (keys, ST_SORT_UNIT, cell.unit.kind);
      st_keys_add_record (keys, ST_SORT_BADGE, cell.unit.badge);
    }
  for (guint slot = ST_N_SLOTS; slot-- > 0;)
    if (st_contents_have (contents, st_slot_content (slot)))
      st_keys_add_record (keys, ST_SORT_TERRAIN, cell.pieces[slot].kind);
  if (st_contents_have (contents, ST_CONTENT_MEDAL) && st_scenario_find_objective (scenario, hex) >= 0)
    st_keys_add (keys, ST_KEY_OBJECTIVES);
  if (st_contents_have (contents, ST_CONTENT_EXIT) && st_scenario_find_exit (scenario, hex) >= 0)
    add_exits (keys);

  if (st_contents_have (contents, ST_CONTENT_TILE) && cell.pieces[ST_LAYER_TILE].kind == NULL)
    add_printed_ground (keys, scenario, catalogue, hex);

  /* Open ground is not worth a word beside anything else. */
  if (keys->len > n_before + 1)
    g_ptr_array_remove (keys, (gpointer) st_key_for_record (ST_SORT_FACE, scenario->face));
}

static void
add_tokens (GPtrArray *keys, const StCatalogue *catalogue, StTokens tokens)
{
  for (guint left = tokens; left != 0; left &= left - 1)
    st_keys_add_record (keys, ST_SORT_TERRAIN,
                        st_catalogue_find_token (catalogue, (StToken) (left & -left))->info.id);
}

static void
add_unit_kind (GPtrArray *keys, const StCatalogue *catalogue, const StUnitKind *kind)
{
  st_keys_add_record (keys, ST_SORT_UNIT, kind->info.id);
  add_tokens (keys, catalogue,
              kind->tokens | ((kind->traits & ST_TRAIT_RANGING) != 0 ? ST_TOKEN_CROSS_HAIR : 0));
}

static void
add_rule_use (GPtrArray *keys, const StCatalogue *catalogue, const StRuleUse *use)
{
  StRuleOutlook outlook = st_rule_use_foresee (use);

  st_keys_add_rule (keys, use->rule);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    if (outlook.units[side] > 0)
      add_unit_kind (keys, catalogue, outlook.arriving[side]);

  /* A rule may name a kind of unit that it then makes no use of. */
  for (guint i = 0; i < use->rule->n_params; i++)
    if (use->rule->params[i].type == ST_PARAM_RECORD && use->rule->params[i].sort != ST_SORT_UNIT)
      st_keys_add_record (keys, use->rule->params[i].sort, ((const StKindInfo *) use->values[i].record)->id);
}

static void
add_deck (GPtrArray *keys, const StSetup *setup)
{
  st_keys_add_record (keys, ST_SORT_DECK, setup->deck->info.id);
  for (guint i = 0; i < setup->deck->n_cards; i++)
    {
      const StCardKind *card = st_setup_card (setup, setup->deck->cards[i]);

      st_keys_add_record (keys, ST_SORT_CARD, card->info.id);
      st_keys_add_record (keys, ST_SORT_TERRAIN, card->builds != NULL ? card->builds->info.id : NULL);
    }
}

void
st_keys_add_scenario (GPtrArray *keys, const StScenario *scenario, const StCatalogue *catalogue)
{
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, catalogue);

  st_keys_add_core_rules (keys, setup);
  add_deck (keys, setup);
  st_keys_add_record (keys, ST_SORT_FACE, scenario->face);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    st_keys_add_record (keys, ST_SORT_NATION, setup->nations[side]);

  for (guint hex = 0; hex < setup->n_hexes; hex++)
    for (guint slot = 0; slot < ST_N_SLOTS; slot++)
      if (setup->hexes[hex].pieces[slot] != ST_NO_PIECE)
        st_keys_add_record (keys, ST_SORT_TERRAIN,
                            st_setup_piece (setup, setup->hexes[hex].pieces[slot])->kind->info.id);

  ST_FOR_EACH (const StSetupUnit, unit, setup->units)
    {
      add_unit_kind (keys, catalogue, unit->kind);
      add_tokens (keys, catalogue, unit->tokens);
      st_keys_add_record (keys, ST_SORT_BADGE, unit->badge);
      st_keys_add_record (keys, ST_SORT_NATION, unit->nation);
    }

  ST_FOR_EACH (const StRuleUse, use, setup->rules)
    if (use->rule->title != NULL)
      add_rule_use (keys, catalogue, use);
}
