#include "st-piece-list.h"

#include <glib/gi18n.h>

#include "st-words.h"

/* In the order of StShape. */
static const char *const shape_ids[] = {
  "", "straight", "curve", "branch", "fork", "crossing", "source", NULL
};

typedef struct
{
  const StSetup *setup;
  const StCollection *owned;
  GPtrArray *needs;
} Tally;

/* Returns -1 unless @key has a count. */
static int
get_count (const StPairs *counts, const char *key, guint most)
{
  const char *text = key != NULL ? st_pairs_get (counts, key) : NULL;
  guint64 count = 0;

  return text != NULL && g_ascii_string_to_unsigned (text, 10, 0, most, &count, NULL) ? (int) count : -1;
}

static const StPairs *
set_count (const StPairs *counts, const char *key, int count)
{
  g_autofree char *text = count >= 0 ? g_strdup_printf ("%d", count) : NULL;

  return st_pairs_with (counts, key, text);
}

guint
st_collection_count_copies (const StCollection *self, const char *box)
{
  int copies = get_count (self->boxes, box, ST_MAX_BOX_COPIES);

  return MAX (copies, 0);
}

void
st_collection_set_copies (StCollection *self, const char *box, guint copies)
{
  self->boxes = set_count (self->boxes, box, copies > 0 ? (int) MIN (copies, ST_MAX_BOX_COPIES) : -1);
}

void
st_collection_correct (StCollection *self, const char *key, int count)
{
  self->counts = set_count (self->counts, key, MIN (count, ST_MAX_OWN_COUNT));
}

gboolean
st_piece_need_key_is_known (const char *key, const StCatalogue *catalogue)
{
  g_auto (GStrv) parts = g_strsplit (key, ":", 2);
  const StSupply *supply = st_catalogue_find (catalogue, ST_SORT_SUPPLY, parts[0]);
  const char *detail = parts[0] != NULL ? parts[1] : NULL;
  StSide side;

  if (supply != NULL)
    return supply->of == ST_SUPPLY_FIGURES ? detail != NULL && st_side_parse (detail, &side) : detail == NULL;
  if (st_catalogue_find_terrain (catalogue, parts[0]) != NULL)
    return detail == NULL || st_find_word (shape_ids, detail) > 0;
  return detail == NULL && st_catalogue_find_unit (catalogue, parts[0]) != NULL;
}

static void
need_free (gpointer data)
{
  StPieceNeed *need = data;

  g_free (need->name);
  g_array_unref (need->hexes);
  g_free (need);
}

/* Adds @amount to the need that is called @id and @detail, and returns it. A new one has no name yet. */
static StPieceNeed *
add_need (const Tally *tally, const char *id, const char *detail, const StLot *lot, guint amount)
{
  g_autofree char *text = detail[0] != '\0' ? g_strjoin (":", id, detail, NULL) : g_strdup (id);
  const char *key = g_intern_string (text);
  StPieceNeed *need = NULL;

  for (guint i = 0; i < tally->needs->len && need == NULL; i++)
    if (((StPieceNeed *) tally->needs->pdata[i])->key == key)
      need = tally->needs->pdata[i];
  if (need == NULL)
    {
      need = g_new (StPieceNeed, 1);
      *need = (StPieceNeed){ .key = key, .lot = lot, .hexes = st_hexes_new () };
      g_ptr_array_add (tally->needs, need);
    }
  need->needed += amount;
  if (lot != NULL)
    g_array_append_vals (need->hexes, lot->hexes->data, lot->hexes->len);
  return need;
}

static const StSupply *
supply_at (const Tally *tally, guint index)
{
  const StCatalogue *catalogue = tally->setup->catalogue;

  return index < st_catalogue_count (catalogue, ST_SORT_SUPPLY)
             ? st_catalogue_at (catalogue, ST_SORT_SUPPLY, index)
             : NULL;
}

static gboolean
has_listed_contents (const Tally *tally, const char *box)
{
  for (guint i = 0; supply_at (tally, i) != NULL; i++)
    if (supply_at (tally, i)->info.box == box)
      return TRUE;
  return FALSE;
}

/* Such a box may hold more of anything. */
static gboolean
owns_unlisted_box (const Tally *tally)
{
  for (guint i = 0; i < st_pairs_count (tally->owned->boxes); i++)
    if (!has_listed_contents (tally, st_pairs_at (tally->owned->boxes, i).key))
      return TRUE;
  return FALSE;
}

static StPieceNeed *
draw_on (const Tally *tally, const StSupply *supply, StSide side, const StLot *lot, guint amount)
{
  StPieceNeed *need =
      add_need (tally, supply->info.id, side != ST_SIDE_NONE ? st_side_id (side) : "", lot, amount);

  if (need->name != NULL)
    return need;
  /* Translators: “Armor figures, Axis”. */
  need->name = side != ST_SIDE_NONE
                   ? g_strdup_printf (C_ ("figures", "%s, %s"), supply->info.name, st_side_name (side))
                   : g_strdup (supply->info.name);
  need->box = supply->info.box;
  need->held = supply->count * st_collection_count_copies (tally->owned, need->box);
  need->confirmed = supply->confirmed && !owns_unlisted_box (tally);
  return need;
}

/* All that is known of a kind with no supply is that the box which brought it has one. */
static void
add_unsupplied (const Tally *tally, const StKindInfo *kind, const StLot *lot, guint amount)
{
  StPieceNeed *need =
      add_need (tally, kind->id, shape_ids[lot != NULL ? lot->shape : ST_SHAPE_NONE], lot, amount);

  if (need->name != NULL)
    return;
  need->name = g_strdup (lot != NULL ? lot->name : kind->name);
  need->box = kind->box;
  if (!has_listed_contents (tally, kind->box))
    need->held = st_collection_count_copies (tally->owned, kind->box);
}

static gboolean
serves_for (const StSupply *supply, const StLot *lot)
{
  g_auto (GStrv) kinds = st_split_words (supply->kinds != NULL ? supply->kinds : "");

  return supply->of == ST_SUPPLY_PIECES && g_strv_contains ((const char *const *) kinds, lot->kind->id)
         && (supply->shape == ST_SHAPE_NONE || supply->shape == lot->shape);
}

/* The first supply that serves for a piece is its own, and any later one is a total. */
static void
tally_pieces (const Tally *tally, const StLot *lot)
{
  gboolean supplied = FALSE;

  for (guint i = 0; supply_at (tally, i) != NULL; i++)
    {
      const StSupply *supply = supply_at (tally, i);

      if (serves_for (supply, lot) && (supplied || supply->shape == lot->shape))
        {
          draw_on (tally, supply, ST_SIDE_NONE, lot, lot->hexes->len)->is_total = supplied;
          supplied = TRUE;
        }
    }
  if (!supplied)
    add_unsupplied (tally, lot->kind, lot, lot->hexes->len);
}

static const StSupply *
find_supply (const Tally *tally, StSupplyOf of, StUnitType type)
{
  for (guint i = 0; supply_at (tally, i) != NULL; i++)
    if (supply_at (tally, i)->of == of && (of != ST_SUPPLY_FIGURES || supply_at (tally, i)->type == type))
      return supply_at (tally, i);
  return NULL;
}

/* Special troops are ordinary figures with a badge. Vehicles, ships and trains have models of their own. */
static void
tally_units (const Tally *tally, const StUnitKind *kind, const StPlacedUnit *unit, const StLot *lot,
             guint units)
{
  const StSupply *figures = find_supply (tally, ST_SUPPLY_FIGURES, kind->type);
  const StSupply *badges = find_supply (tally, ST_SUPPLY_BADGES, 0);

  if (figures == NULL || (kind->traits & ST_TRAIT_VEHICLE) != 0)
    {
      add_unsupplied (tally, &kind->info, lot, units);
      return;
    }
  draw_on (tally, figures, unit->side, lot, units * MAX (unit->figures, 0));
  if (badges != NULL && unit->badge != NULL && unit->badge[0] != '\0')
    draw_on (tally, badges, ST_SIDE_NONE, lot, units);
}

static void
tally_lot (const Tally *tally, const StLot *lot)
{
  const StSupply *medals = find_supply (tally, ST_SUPPLY_MEDALS, 0);

  if (lot->content == ST_CONTENT_MEDAL && medals != NULL)
    draw_on (tally, medals, ST_SIDE_NONE, lot, lot->hexes->len);
  else if (lot->kind == NULL || lot->shape == ST_SHAPE_UNREAL)
    return;
  else if (lot->content == ST_CONTENT_UNIT)
    tally_units (tally, (const StUnitKind *) lot->kind, &lot->sample.unit, lot, lot->hexes->len);
  else
    tally_pieces (tally, lot);
}

static void
tally_arrivals (const Tally *tally, const StRuleUse *use)
{
  StRuleOutlook outlook = st_rule_use_foresee (use);

  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      const StUnitKind *kind = outlook.arriving[side];

      if (kind != NULL && outlook.units[side] > 0)
        tally_units (tally, kind,
                     &(StPlacedUnit){ .side = side, .figures = kind->figures, .badge = kind->badge }, NULL,
                     outlook.units[side]);
    }
}

static void
judge (StPieceNeed *need, const StCollection *owned)
{
  int own_count = get_count (owned->counts, need->key, ST_MAX_OWN_COUNT);

  if (own_count >= 0)
    {
      need->held = own_count;
      need->confirmed = need->corrected = TRUE;
    }
  if (owned->boxes == NULL && !need->corrected)
    need->fit = ST_FIT_UNKNOWN;
  else if (need->needed <= need->held)
    need->fit = ST_FIT_ENOUGH;
  else if (!need->corrected && need->box != NULL && st_collection_count_copies (owned, need->box) == 0)
    need->fit = ST_FIT_NO_BOX;
  else
    need->fit = need->confirmed ? ST_FIT_SHORT : ST_FIT_DOUBTFUL;
}

static int
rank_need (const StPieceNeed *need)
{
  StContent content = need->lot != NULL ? need->lot->content : ST_CONTENT_UNIT;

  return 2 * (int) content + need->is_total;
}

static int
compare_needs (gconstpointer a, gconstpointer b)
{
  return rank_need (*(const StPieceNeed *const *) a) - rank_need (*(const StPieceNeed *const *) b);
}

GPtrArray *
st_list_piece_needs (const GPtrArray *lots, const StSetup *setup, const StCollection *owned)
{
  Tally tally = { setup, owned, g_ptr_array_new_with_free_func (need_free) };

  for (guint i = 0; i < lots->len; i++)
    tally_lot (&tally, lots->pdata[i]);
  ST_FOR_EACH (const StRuleUse, use, setup->rules)
    tally_arrivals (&tally, use);
  for (guint i = 0; i < tally.needs->len; i++)
    judge (tally.needs->pdata[i], owned);
  g_ptr_array_sort (tally.needs, compare_needs);
  return tally.needs;
}

char *
st_piece_need_describe_fit (const StPieceNeed *need)
{
  guint lacking = need->needed - need->held;

  switch (need->fit)
    {
    case ST_FIT_ENOUGH:
      return g_strdup (_ ("Enough"));
    case ST_FIT_DOUBTFUL:
      return g_strdup (_ ("May not fit"));
    case ST_FIT_SHORT:
      return g_strdup_printf (ngettext ("%u short", "%u short", lacking), lacking);
    case ST_FIT_NO_BOX:
      return g_strdup (_ ("Box not owned"));
    default:
      return g_strdup ("");
    }
}

char *
st_piece_need_describe_held (const StPieceNeed *need)
{
  if (need->held == 0 && !need->corrected)
    return g_strdup ("");
  return g_strdup_printf (need->confirmed ? "%u" : _ ("at least %u"), need->held);
}

/* Those that are laid last are the ones lacking. */
guint
st_lot_count_lacking (const StLot *lot, const GPtrArray *needs)
{
  guint most = lot->shape == ST_SHAPE_UNREAL ? lot->hexes->len : 0;
  StHex first = g_array_index (lot->hexes, StHex, 0);

  for (guint i = 0; i < needs->len; i++)
    {
      const StPieceNeed *need = needs->pdata[i];

      if (need->lot == NULL || need->lot->content != lot->content || need->fit == ST_FIT_UNKNOWN)
        continue;
      for (guint place = 0; place < need->hexes->len; place++)
        if (st_hex_equal (g_array_index (need->hexes, StHex, place), first)
            && place + lot->hexes->len > need->held)
          most = MAX (most, MIN (lot->hexes->len, place + lot->hexes->len - need->held));
    }
  return most;
}
