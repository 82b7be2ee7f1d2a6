#include "st-setup.h"

#include <glib/gi18n.h>

#include "st-engine.h"

static void
clear_objective (gpointer objective)
{
  g_free (((StSetupObjective *) objective)->hexes);
}

static void
clear_exit (gpointer way_out)
{
  g_array_unref (((StSetupExit *) way_out)->hexes);
}

static void
clear_rule (gpointer use)
{
  st_rule_use_clear (use);
}

static StPieceId
append_piece (StSetup *self, const StSetupPiece *piece)
{
  g_array_append_vals (self->pieces, piece, 1);
  return self->pieces->len - 1;
}

StPieceId
st_setup_plain_piece (const StTerrainKind *kind)
{
  return ST_NO_PIECE + 1 + kind->info.index;
}

static void
lay_out_hexes (StSetup *self, const StFace *face)
{
  self->n_hexes = st_board_count_hexes (&self->board);
  self->hexes = g_new0 (StSetupHex, self->n_hexes);
  for (guint id = 0; id < self->n_hexes; id++)
    {
      StSetupHex *hex = &self->hexes[id];
      const StTerrainKind *ground;

      hex->at = st_board_hex_at (&self->board, id);
      for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
        hex->neighbours[edge] = st_board_hex_id (&self->board, st_hex_neighbour (hex->at, edge));
      ground = face != NULL ? st_face_terrain_at (face, &self->board, hex->at.row) : NULL;
      if (ground != NULL)
        hex->pieces[ST_LAYER_TILE] = st_setup_plain_piece (ground);
    }
}

StSetup *
st_setup_new (const StCatalogue *catalogue, const StBoard *board, const StFace *face, const StDeck *deck)
{
  StSetup *self = g_atomic_rc_box_new0 (StSetup);

  self->catalogue = st_catalogue_ref (catalogue);
  self->board = *board;
  self->deck = deck;
  self->top = ST_SIDE_AXIS;
  self->pieces = g_array_new (FALSE, FALSE, sizeof (StSetupPiece));
  self->units = g_array_new (FALSE, FALSE, sizeof (StSetupUnit));
  self->objectives = g_array_new (FALSE, FALSE, sizeof (StSetupObjective));
  self->exits = g_array_new (FALSE, FALSE, sizeof (StSetupExit));
  self->rules = g_array_new (FALSE, FALSE, sizeof (StRuleUse));
  self->variants = g_ptr_array_new_with_free_func (g_free);
  g_array_set_clear_func (self->objectives, clear_objective);
  g_array_set_clear_func (self->exits, clear_exit);
  g_array_set_clear_func (self->rules, clear_rule);

  append_piece (self, &(StSetupPiece){ .owner = ST_SIDE_NONE });
  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_TERRAIN); i++)
    append_piece (self, &(StSetupPiece){ .kind = st_catalogue_at (catalogue, ST_SORT_TERRAIN, i),
                                         .owner = ST_SIDE_NONE });
  for (guint i = 0; i < MIN (st_catalogue_count (catalogue, ST_SORT_CARD), ST_NO_CARD); i++)
    self->card_kinds[i] = st_catalogue_at (catalogue, ST_SORT_CARD, i);
  lay_out_hexes (self, face);
  return self;
}

gpointer
st_setup_add_variant (StSetup *self, gconstpointer record, gsize size)
{
  g_ptr_array_add (self->variants, g_memdup2 (record, size));
  return self->variants->pdata[self->variants->len - 1];
}

void
st_setup_add_piece (StSetup *self, StHex hex, const StSetupPiece *piece, const StPairs *overrides)
{
  StHexId id = st_board_hex_id (&self->board, hex);
  StSetupPiece placed = *piece;
  guint slot = piece->kind->layer;

  if (id == ST_NO_HEX)
    return;
  if (overrides != NULL)
    {
      StTerrainKind *variant = st_setup_add_variant (self, piece->kind, sizeof *piece->kind);

      for (guint i = 0; i < st_pairs_count (overrides); i++)
        st_terrain_kind_override (variant, st_pairs_new ((StPair[]){ st_pairs_at (overrides, i) }, 1), NULL);
      placed.kind = variant;
    }

  while (slot >= ST_LAYER_MARKER && slot + 1 < ST_N_SLOTS && self->hexes[id].pieces[slot] != ST_NO_PIECE)
    slot++;
  self->hexes[id].pieces[slot] = append_piece (self, &placed);
}

const StUnitKind *
st_setup_vary_unit (StSetup *self, const StUnitKind *kind, const StPairs *overrides)
{
  StUnitKind *variant;

  if (overrides == NULL)
    return kind;
  variant = st_setup_add_variant (self, kind, sizeof *kind);
  for (guint i = 0; i < st_pairs_count (overrides); i++)
    st_unit_kind_override (variant, st_pairs_new ((StPair[]){ st_pairs_at (overrides, i) }, 1), NULL);
  return variant;
}

StSetupUnit *
st_setup_add_unit (StSetup *self, StHex hex, StSide side, const StUnitKind *kind, guint figures,
                   const StPairs *overrides)
{
  StSetupUnit unit = { kind, side, CLAMP (figures, 1, G_MAXUINT8), st_board_hex_id (&self->board, hex),
                       .rear = ST_NO_HEX };

  if (unit.hex == ST_NO_HEX || side == ST_SIDE_NONE)
    return NULL;
  unit.kind = st_setup_vary_unit (self, kind, overrides);
  unit.overrides = overrides;
  unit.tokens = unit.kind->tokens;
  unit.badge = unit.kind->badge;
  g_array_append_val (self->units, unit);
  return &g_array_index (self->units, StSetupUnit, self->units->len - 1);
}

void
st_setup_add_objective (StSetup *self, const StObjectiveTerms *terms, const GArray *hexes)
{
  StSetupObjective objective = { .terms = *terms, .hexes = g_new (StHexId, hexes->len) };

  objective.terms.needed = MAX (terms->needed, 1);
  st_unit_filter_parse (terms->only, self->catalogue, &objective.only, NULL);
  for (guint i = 0; i < hexes->len; i++)
    {
      StHexId id = st_board_hex_id (&self->board, g_array_index (hexes, StHex, i));

      if (id != ST_NO_HEX)
        {
          objective.hexes[objective.n_hexes++] = id;
          self->hexes[id].in_objective = TRUE;
        }
    }

  if (objective.n_hexes > 0)
    g_array_append_val (self->objectives, objective);
  else
    clear_objective (&objective);
}

void
st_setup_add_exit (StSetup *self, const StExitTerms *terms, const GArray *hexes)
{
  StSetupExit way_out = { .terms = *terms };

  if (terms->side == ST_SIDE_NONE)
    return;
  way_out.terms.medals = MIN (terms->medals, ST_MAX_MEDALS);
  way_out.hexes = st_hexes_new ();
  st_unit_filter_parse (terms->only, self->catalogue, &way_out.only, NULL);
  for (guint i = 0; i < hexes->len; i++)
    {
      StHexId id = st_board_hex_id (&self->board, g_array_index (hexes, StHex, i));

      if (id != ST_NO_HEX)
        {
          self->hexes[id].exit_for |= ST_SIDE_BIT (terms->side);
          st_hexes_add (way_out.hexes, self->hexes[id].at);
        }
    }
  g_array_append_val (self->exits, way_out);
}

gboolean
st_setup_add_rule (StSetup *self, const StRule *rule, const StPairs *params, GError **error)
{
  StRuleUse use;

  if (self->rules->len == ST_MAX_RULES)
    {
      g_set_error (error, ST_RULES_ERROR, ST_RULES_ERROR_BAD_VALUE,
                   _ ("At most %d special rules can be played at once"), ST_MAX_RULES);
      return FALSE;
    }
  if (!st_rule_use_init (&use, rule, params, &self->board, self->catalogue, error))
    return FALSE;
  g_array_append_val (self->rules, use);
  return TRUE;
}

const StSetupPiece *
st_setup_find_piece (const StSetup *self, StHexId hex, StTags tags)
{
  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    {
      const StSetupPiece *piece = st_setup_piece (self, self->hexes[hex].pieces[slot]);

      if (piece->kind != NULL && (piece->kind->passage.tags & tags) != 0)
        return piece;
    }
  return NULL;
}

StSetup *
st_setup_ref (const StSetup *self)
{
  return g_atomic_rc_box_acquire ((StSetup *) self);
}

static void
clear_setup (gpointer data)
{
  StSetup *self = data;

  g_free (self->hexes);
  g_array_unref (self->pieces);
  g_array_unref (self->units);
  g_array_unref (self->objectives);
  g_array_unref (self->exits);
  g_array_unref (self->rules);
  g_ptr_array_unref (self->variants);
  st_catalogue_unref (self->catalogue);
}

void
st_setup_unref (StSetup *self)
{
  g_atomic_rc_box_release_full (self, clear_setup);
}

StHexName
st_setup_hex_name (const StSetup *self, StHexId hex)
{
  return st_board_hex_name (&self->board, self->hexes[hex].at);
}

gboolean
st_setup_is_among (const StSetup *setup, StHexId hex, const GArray *hexes)
{
  return hex != ST_NO_HEX && st_hexes_contain (hexes, setup->hexes[hex].at);
}
