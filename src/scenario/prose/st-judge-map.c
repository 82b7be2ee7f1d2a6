/* Claims about exits and terrain. */
#include <string.h>

#include "st-judge.h"
#include "st-sentences.h"

GArray *
st_judge_find_places (const StJudge *self)
{
  g_autofree char *sentence =
      g_strdelimit (g_strconcat (" ", self->sentence->analysis->folded, " ", NULL), ",;:", ' ');
  GArray *places = st_hexes_new ();

  ST_FOR_EACH (const StCell, cell, self->scenario->cells)
    if (cell->label != NULL)
      {
        g_autofree char *folded = st_fold_sentence (cell->label);
        g_autofree char *words = g_strconcat (" ", folded, " ", NULL);

        if (*folded != '\0' && strstr (sentence, words) != NULL)
          st_hexes_add (places, cell->at);
      }
  return places;
}

/* Returns the slot of the piece of the kind @id, or -1. */
static int
find_slot (const StCell *cell, const char *id)
{
  for (int slot = 0; slot < ST_N_SLOTS; slot++)
    if (g_strcmp0 (cell->pieces[slot].kind, id) == 0)
      return slot;
  return -1;
}

GArray *
st_judge_find_pieces (const StJudge *self, const char *id)
{
  GArray *hexes = st_hexes_new ();

  ST_FOR_EACH (const StCell, cell, self->scenario->cells)
    if (find_slot (cell, id) >= 0 && st_board_contains (&self->scenario->board, cell->at))
      g_array_append_val (hexes, cell->at);
  return hexes;
}

/* Exits */

/* Returns the exit signs, by choice those on the enemy's edge, or as much of that edge as the sentence says.
 */
static GArray *
list_exit_hexes (const StJudge *self, StSide side)
{
  const StBoard *board = &self->scenario->board;
  int far_row = side == self->scenario->top ? board->rows - 1 : 0;
  g_autoptr (GArray) signs = st_judge_find_pieces (self, "exit-sign");
  g_autoptr (GArray) far = st_hexes_new ();
  int first = 0, last = st_board_last_col (board);

  ST_FOR_EACH (const StHex, sign, signs)
    if (sign->row == far_row)
      st_hexes_add (far, *sign);

  if (st_judge_get (self, "between") != NULL && far->len == 2)
    {
      first = g_array_index (far, StHex, 0).col;
      last = g_array_index (far, StHex, 1).col;
    }
  else if (st_judge_get (self, "edge") == NULL)
    return far->len > 0 ? g_steal_pointer (&far) : g_steal_pointer (&signs);

  for (int col = first; col <= last; col += 2)
    st_hexes_add (far, st_hex (col, far_row));
  return g_steal_pointer (&far);
}

StStanding
st_judge_exit (StJudge *self)
{
  StSide side = st_only_side (st_judge_get_sides (self));
  const char *only = st_judge_get (self, "only");
  gboolean by_figure = st_judge_get (self, "by-figure") != NULL, has_one = FALSE;
  g_autoptr (GArray) hexes = NULL;
  g_autofree char *where = NULL;
  StScenario *edited;
  StExit *added;

  ST_FOR_EACH (const StSetupExit, way_out, self->setup->exits)
    if (way_out->terms.side == side || side == ST_SIDE_NONE)
      {
        if (way_out->terms.by_figure == by_figure && (only == NULL || way_out->terms.only != NULL))
          return ST_STANDING_PLAYED;
        has_one = TRUE;
      }
  if (has_one || side == ST_SIDE_NONE)
    return ST_STANDING_UNSURE;
  hexes = list_exit_hexes (self, side);
  if (hexes->len == 0)
    return ST_STANDING_UNSURE;

  where = st_describe_hexes (&self->scenario->board, hexes);
  edited = st_judge_offer (
      self, (StProposal){ FALSE, "exit", st_side_id (side), .hexes = hexes,
                          .label = g_strdup (side == ST_SIDE_ALLIES ? _ ("Add an exit for the Allies")
                                                                    : _ ("Add an exit for the Axis")),
                          .detail = g_strdup_printf (_ ("On %s."), where) });
  if (edited == NULL || edited->exits->len > self->scenario->exits->len)
    return ST_STANDING_OFFERED;

  added = st_scenario_add_exit (edited, side, g_array_index (hexes, StHex, 0));
  added->only = only;
  added->by_figure = by_figure;
  ST_FOR_EACH (const StHex, hex, hexes)
    st_hexes_add (added->hexes, *hex);
  return ST_STANDING_OFFERED;
}

/* Terrain */

static gboolean
is_beach (const StSetup *setup, StHexId hex)
{
  return hex != ST_NO_HEX && st_setup_find_piece (setup, hex, ST_TAG_BEACH) != NULL;
}

static gboolean
is_meant (const StJudge *self, StHex at)
{
  static const char *const flanks[] = { "left", "center", "right", NULL };
  const StSetup *setup = self->setup;
  StHexId hex = st_board_hex_id (&setup->board, at);
  StSide side = st_only_side (st_judge_get_sides (self));
  const char *flank = st_judge_get (self, "flank");

  if (st_judge_get (self, "shore") != NULL)
    {
      for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
        if (is_beach (setup, setup->hexes[hex].neighbours[edge]))
          return TRUE;
      return FALSE;
    }
  if (st_judge_get (self, "vacant") != NULL)
    return st_scenario_get_cell (self->scenario, at)->unit.kind == NULL;
  if (flank != NULL && side != ST_SIDE_NONE)
    return (setup->hexes[hex].flanks[side] & ST_FLANK_BIT (st_find_word (flanks, flank))) != 0;
  return st_judge_get (self, "somewhere") == NULL;
}

/* Returns the hexes where a piece of the family @from has the claim's property as its own, or else lacks it.
 */
static GArray *
list_by_property (const StJudge *self, gboolean having)
{
  GArray *hexes = st_hexes_new ();

  ST_FOR_EACH (const StCell, cell, self->scenario->cells)
    {
      const StPiece *tile = &cell->pieces[ST_LAYER_TILE];
      const StTerrainKind *kind = st_catalogue_find_terrain (self->setup->catalogue, tile->kind);

      if (kind != NULL && g_strcmp0 (kind->info.family, st_judge_get (self, "from")) == 0
          && having
                 == (g_strcmp0 (st_pairs_get (tile->overrides, st_judge_get (self, "key")),
                                st_judge_get (self, "value"))
                     == 0))
        g_array_append_val (hexes, cell->at);
    }
  return hexes;
}

static gboolean
some_have_property (const StJudge *self)
{
  g_autoptr (GArray) hexes = st_judge_get (self, "key") != NULL ? list_by_property (self, TRUE) : NULL;

  return hexes != NULL && hexes->len > 0;
}

StStanding
st_judge_screen (StJudge *self)
{
  g_autoptr (GArray) hexes = list_by_property (self, FALSE);
  g_autofree char *where = NULL;
  StScenario *edited;

  if (some_have_property (self))
    return ST_STANDING_PLAYED;
  if (hexes->len == 0)
    return ST_STANDING_UNSURE;

  where = st_describe_hexes (&self->scenario->board, hexes);
  edited = st_judge_offer (self, (StProposal){ FALSE, "screen", .hexes = hexes,
                                               .label = g_strdup (_ ("Let the hills stop all fire")),
                                               .detail = g_strdup_printf (_ ("On %s."), where) });
  if (edited != NULL)
    ST_FOR_EACH (const StHex, hex, hexes)
      {
        StPiece *tile = &st_scenario_edit_cell (edited, *hex)->pieces[ST_LAYER_TILE];

        tile->overrides =
            st_pairs_with (tile->overrides, st_judge_get (self, "key"), st_judge_get (self, "value"));
      }
  return ST_STANDING_OFFERED;
}

StStanding
st_judge_terrain (StJudge *self)
{
  const StTerrainKind *kind = st_catalogue_find_terrain (self->setup->catalogue, self->claim->phrase->name);
  const char *from = st_judge_get (self, "from");
  g_autoptr (GArray) present = st_judge_find_pieces (self, self->claim->phrase->name);
  g_autoptr (GArray) plain = st_judge_find_pieces (self, from);
  g_autoptr (GArray) hexes = st_hexes_new ();
  g_autofree char *where = NULL;
  StScenario *edited;

  if (present->len > 0 || some_have_property (self))
    return ST_STANDING_PLAYED;
  ST_FOR_EACH (const StHex, hex, plain)
    if (is_meant (self, *hex))
      g_array_append_val (hexes, *hex);
  if (hexes->len == 0 || kind == NULL)
    return ST_STANDING_UNSURE;

  where = st_describe_hexes (&self->scenario->board, hexes);
  edited = st_judge_offer (self, (StProposal){ FALSE, kind->info.id, .hexes = hexes,
                                               /* Translators: %s is a kind of terrain. */
                                               .label = g_strdup_printf (_ ("Play as “%s”"), kind->info.name),
                                               .detail = g_strdup_printf (_ ("On %s."), where) });
  if (edited != NULL)
    ST_FOR_EACH (const StHex, hex, hexes)
      {
        int slot = find_slot (st_scenario_get_cell (self->scenario, *hex), from);
        StPiece *piece = &st_scenario_edit_cell (edited, *hex)->pieces[slot];

        piece->kind = g_intern_string (kind->info.id);
        if (kind->owned)
          piece->owner = st_only_side (st_judge_get_sides (self));
      }
  return ST_STANDING_OFFERED;
}
