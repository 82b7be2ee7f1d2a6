#include "st-tweak.h"

#include <glib/gi18n.h>

#include "st-words.h"

void
st_tweak_apply (const StTweak *self, StScenario *scenario)
{
  StPiece works = st_piece (self->works);

  switch (self->type)
    {
    case ST_TWEAK_CARDS:
      scenario->forces[self->side].cards += self->amount;
      break;
    case ST_TWEAK_MEDALS:
      scenario->forces[self->side].medals += self->amount;
      break;
    case ST_TWEAK_FIRST:
      scenario->first = self->side;
      break;
    case ST_TWEAK_ADD_UNIT:
      st_scenario_edit_cell (scenario, self->hex)->unit = self->unit;
      break;
    case ST_TWEAK_MOVE_UNIT:
      st_scenario_edit_cell (scenario, self->to)->unit = self->unit;
      G_GNUC_FALLTHROUGH;
    case ST_TWEAK_REMOVE_UNIT:
      st_scenario_clear_hex (scenario, self->hex, ST_CONTENT_BIT (ST_CONTENT_UNIT));
      break;
    case ST_TWEAK_ADD_WORKS:
      works.angle = st_scenario_facing (scenario, self->side);
      st_cell_lay_piece (st_scenario_edit_cell (scenario, self->hex), ST_LAYER_OBSTACLE, &works);
      break;
    case ST_TWEAK_REMOVE_WORKS:
      st_scenario_clear_hex (scenario, self->hex, ST_CONTENT_BIT (ST_CONTENT_OBSTACLE));
      break;
    }
  st_scenario_drop_empty_cells (scenario);
}

void
st_suggestion_apply (const StSuggestion *self, StScenario *scenario)
{
  for (guint i = 0; i < self->n_tweaks; i++)
    st_tweak_apply (&self->tweaks[i], scenario);
}

static char *
describe_cards (StSide side, guint before, guint after)
{
  return g_strdup_printf (side == ST_SIDE_ALLIES ? ngettext ("Give the Allies %u card instead of %u",
                                                             "Give the Allies %u cards instead of %u", after)
                                                 : ngettext ("Give the Axis %u card instead of %u",
                                                             "Give the Axis %u cards instead of %u", after),
                          after, before);
}

static char *
describe_medals (StSide side, guint before, guint after)
{
  return g_strdup_printf (side == ST_SIDE_ALLIES
                              ? ngettext ("Let the Allies win with %u medal instead of %u",
                                          "Let the Allies win with %u medals instead of %u", after)
                              : ngettext ("Let the Axis win with %u medal instead of %u",
                                          "Let the Axis win with %u medals instead of %u", after),
                          after, before);
}

static char *
describe_map_tweak (const StTweak *tweak, const StBoard *board, const StCatalogue *catalogue)
{
  g_autofree char *what = tweak->works != NULL
                              ? g_strdup (st_kind_noun (catalogue, ST_SORT_TERRAIN, tweak->works))
                              : st_describe_unit (&tweak->unit, catalogue);
  StHexName hex = st_board_hex_name (board, tweak->hex);

  /* Translators: in these three, the first %s is a unit or an obstacle, and the others are hexes. */
  if (tweak->type == ST_TWEAK_MOVE_UNIT)
    return g_strdup_printf (_ ("Move the %s from %s to %s"), what, hex.text,
                            st_board_hex_name (board, tweak->to).text);
  if (tweak->type == ST_TWEAK_ADD_UNIT || tweak->type == ST_TWEAK_ADD_WORKS)
    return g_strdup_printf (_ ("Add %s at %s"), what, hex.text);
  return g_strdup_printf (_ ("Remove the %s at %s"), what, hex.text);
}

static char *
describe_tweak (const StTweak *tweak, const StScenario *scenario, const StCatalogue *catalogue)
{
  const StForce *force = &scenario->forces[tweak->side];

  if (tweak->type == ST_TWEAK_CARDS)
    return describe_cards (tweak->side, force->cards, force->cards + tweak->amount);
  if (tweak->type == ST_TWEAK_MEDALS)
    return describe_medals (tweak->side, force->medals, force->medals + tweak->amount);
  if (tweak->type == ST_TWEAK_FIRST)
    return g_strdup (tweak->side == ST_SIDE_ALLIES ? _ ("Let the Allies play first")
                                                   : _ ("Let the Axis play first"));
  return describe_map_tweak (tweak, &scenario->board, catalogue);
}

GStrv
st_suggestion_describe (const StSuggestion *self, const StScenario *scenario, const StCatalogue *catalogue)
{
  GStrv lines = g_new0 (char *, self->n_tweaks + 1);

  for (guint i = 0; i < self->n_tweaks; i++)
    lines[i] = describe_tweak (&self->tweaks[i], scenario, catalogue);
  return lines;
}

GArray *
st_suggestion_list_hexes (const StSuggestion *self)
{
  GArray *hexes = st_hexes_new ();

  for (const StTweak *tweak = self->tweaks; tweak < self->tweaks + self->n_tweaks; tweak++)
    {
      if (tweak->type >= ST_TWEAK_ADD_UNIT)
        st_hexes_add (hexes, tweak->hex);
      if (tweak->type == ST_TWEAK_MOVE_UNIT)
        st_hexes_add (hexes, tweak->to);
    }
  return hexes;
}

void
st_advice_free (StAdvice *self)
{
  g_array_unref (self->suggestions);
  g_free (self);
}
