/* Works out what follows from a setup, once it is filled in. */
#include <string.h>

#include "behaviours/st-behaviours.h"
#include "st-engine.h"

/* Room for the units that an umpire adds. */
#define SPARE_UNITS 40

static void
settle_owners (StSetup *self)
{
  for (guint i = 0; i < self->units->len; i++)
    {
      const StSetupUnit *unit = &g_array_index (self->units, StSetupUnit, i);

      for (guint slot = 0; slot < ST_N_SLOTS; slot++)
        {
          StPieceId id = self->hexes[unit->hex].pieces[slot];
          StSetupPiece *piece = &g_array_index (self->pieces, StSetupPiece, id);

          if (id != ST_NO_PIECE && piece->kind->owned && !piece->kind->neutral
              && piece->owner == ST_SIDE_NONE)
            piece->owner = unit->side;
        }
    }
}

static guint
height_of (const StSetup *self, StHexId id)
{
  guint height = 0;

  for (guint slot = 0; id != ST_NO_HEX && slot < ST_N_SLOTS; slot++)
    if (self->hexes[id].pieces[slot] != ST_NO_PIECE)
      height = MAX (height, st_setup_piece (self, self->hexes[id].pieces[slot])->kind->passage.height);
  return height;
}

static void
find_plateaus (StSetup *self)
{
  g_autofree StHexId *unvisited = g_new (StHexId, self->n_hexes);

  for (guint seed = 0; seed < self->n_hexes; seed++)
    {
      guint height = height_of (self, seed);
      guint n_unvisited = 0;

      if (height == 0 || self->hexes[seed].plateau != 0)
        continue;
      self->hexes[seed].plateau = seed + 1;
      unvisited[n_unvisited++] = seed;
      while (n_unvisited > 0)
        {
          const StSetupHex *hex = &self->hexes[unvisited[--n_unvisited]];

          for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
            if (height_of (self, hex->neighbours[edge]) == height
                && self->hexes[hex->neighbours[edge]].plateau == 0)
              {
                self->hexes[hex->neighbours[edge]].plateau = seed + 1;
                unvisited[n_unvisited++] = hex->neighbours[edge];
              }
        }
    }
}

/* Returns where @size more bytes of the state begin. */
static gsize
reserve (StSetup *self, gsize size)
{
  gsize offset = self->game_size;

  self->game_size += (size + sizeof (gpointer) - 1) / sizeof (gpointer) * sizeof (gpointer);
  return offset;
}

static void
lay_out_state (StSetup *self)
{
  self->max_units = self->units->len + SPARE_UNITS;
  for (guint i = 0; i < self->rules->len; i++)
    {
      StRuleOutlook outlook = st_rule_use_foresee (&g_array_index (self->rules, StRuleUse, i));

      self->max_units += outlook.units[ST_SIDE_ALLIES] + outlook.units[ST_SIDE_AXIS];
    }

  reserve (self, sizeof (StGame) + self->max_units * sizeof (StUnit));
  self->hexes_offset = reserve (self, self->n_hexes * sizeof (StGameHex));
  self->holders_offset = reserve (self, self->objectives->len * sizeof (StSide));
  for (guint i = 0; i < self->rules->len; i++)
    {
      StRuleUse *use = &g_array_index (self->rules, StRuleUse, i);

      use->state_offset = reserve (self, use->rule->state_size);
    }
}

static void
note_markers (StSetup *self, StSetupHex *hex)
{
  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    if (hex->pieces[slot] != ST_NO_PIECE)
      hex->tokens |= st_setup_piece (self, hex->pieces[slot])->kind->token;
}

/* The behaviours of pieces are in no list, and come after it. */
static int
find_place (const StRule *rule)
{
  guint place = 0;

  while (place < st_rule_count () && st_rule_at (place) != rule)
    place++;
  return rule->hooks->precedence * (int) (st_rule_count () + 1) + (int) place;
}

static int
compare_uses (gconstpointer a, gconstpointer b)
{
  return find_place (((const StRuleUse *) a)->rule) - find_place (((const StRuleUse *) b)->rule);
}

static void
let_rules_shape (StSetup *self)
{
  for (guint i = 0; i < self->rules->len; i++)
    {
      StRuleUse *use = &g_array_index (self->rules, StRuleUse, i);

      if (!use->implied && use->rule->hooks->shape != NULL)
        use->rule->hooks->shape (use, self);
    }
}

static void
imply_rule (StSetup *self, const StRule *rule)
{
  gboolean by_unit = rule->hooks->concerns != NULL;
  StRuleUse use;

  for (guint i = 0; i < self->rules->len; i++)
    if (g_array_index (self->rules, StRuleUse, i).rule == rule)
      return;
  if ((by_unit || (rule->is_called_for != NULL && rule->is_called_for (self)))
      && st_rule_use_init (&use, rule, NULL, &self->board, self->catalogue, NULL))
    {
      use.implied = TRUE;
      use.waits = by_unit;
      g_array_append_val (self->rules, use);
    }
}

static void
hook_up_rules (StSetup *self)
{
  g_assert (self->rules->len <= 8 * sizeof (StRuleSet));
  for (guint i = 0; i < self->rules->len; i++)
    {
      gconstpointer hooks[offsetof (StRuleHooks, precedence) / sizeof (gpointer)];

      G_STATIC_ASSERT (G_N_ELEMENTS (hooks) <= ST_MAX_HOOKS);
      memcpy (hooks, g_array_index (self->rules, StRuleUse, i).rule->hooks, sizeof hooks);
      for (guint hook = 0; hook < G_N_ELEMENTS (hooks); hook++)
        self->hooked[hook] |= hooks[hook] != NULL ? (StRuleSet) 1 << i : 0;
    }
}

void
st_setup_finish (StSetup *self)
{
  for (guint id = 0; id < self->n_hexes; id++)
    {
      StSetupHex *hex = &self->hexes[id];

      hex->sections = st_board_sections_at (&self->board, hex->at);
      for (StSide side = 0; side < ST_N_SIDES; side++)
        hex->flanks[side] = st_board_flanks_at (&self->board, hex->at, side == self->top);
      note_markers (self, hex);
    }
  for (guint i = 0; i < self->units->len; i++)
    st_setup_equip_unit (self, &g_array_index (self->units, StSetupUnit, i));

  for (guint i = 0; i < st_rule_count (); i++)
    imply_rule (self, st_rule_at (i));
  for (gsize i = 0; i < G_N_ELEMENTS (st_behaviours); i++)
    imply_rule (self, st_behaviours[i]);
  g_array_sort (self->rules, compare_uses);
  let_rules_shape (self);
  hook_up_rules (self);

  /* The rules may have changed the deck, and each side must be dealt at least one card of it. */
  self->cards[ST_SIDE_ALLIES] = MIN (self->cards[ST_SIDE_ALLIES], self->deck->n_cards - 1);
  self->cards[ST_SIDE_AXIS] =
      MIN (self->cards[ST_SIDE_AXIS], self->deck->n_cards - self->cards[ST_SIDE_ALLIES]);
  settle_owners (self);
  find_plateaus (self);
  lay_out_state (self);
}
