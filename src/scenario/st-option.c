#include "st-option.h"

#include <glib/gi18n.h>
#include <string.h>

#include "st-word-set.h"

/* An override of this prefix adds words to the set that the rest of its key names. */
#define MORE "more-"

typedef struct
{
  StOptionWords words;
  StPair override;
} Option;

static const Option piece_options[ST_N_PIECE_OPTIONS] = {
  [ST_OPTION_IMPASSABLE] = { { N_ ("Impassable"), N_ ("No unit may enter this hex") }, { "enter", "none" } },
  [ST_OPTION_NO_FIRE_OVER] = { { N_ ("No fire over it"), N_ ("Not even artillery may fire across this hex") },
                               { "sight", "wall" } },
  [ST_OPTION_RECOVERY] = { { N_ ("Oasis recovery"),
                             N_ ("Weakened infantry may rest here, and roll a die for each card held") },
                           { "recovery", "hand" } },
  [ST_OPTION_HEADQUARTERS] = { { N_ ("Headquarters"), N_ ("Its owner loses a card if the enemy enters it") },
                               { MORE "tags", "headquarters" } },
  [ST_OPTION_DEMOLITION] = { { N_ ("For demolition"), N_ ("Where the briefing lets a side blow bridges, only "
                                                          "those so marked can be") },
                             { "blowable", "true" } },
  [ST_OPTION_DEMOLITION_MEDAL] = { { N_ ("Medal if blown"), N_ ("The side that blows it wins a medal") },
                                   { "medals", "1" } },
  [ST_OPTION_DECOY_MEDAL] = { { N_ ("Medal for a decoy"),
                                N_ ("The first decoy that a side finds among such mines wins it a medal") },
                              { "medals", "1" } },
};

static const Option unit_options[ST_N_UNIT_OPTIONS] = {
  [ST_OPTION_STEADY] = { { N_ ("Ignores a flag"), N_ ("It may ignore one flag, wherever it stands") },
                         { "steady", "1" } },
  [ST_OPTION_NO_EXIT] = { { N_ ("Cannot exit"), N_ ("It may not leave the board by an exit") },
                          { MORE "traits", "no-exit" } },
  [ST_OPTION_FIGHTS_AFLOAT] = { { N_ ("Fights afloat"), N_ ("It may battle from the sea") },
                                { MORE "traits", "fights-afloat" } },
};

static const StPairs *
with_word (const StPairs *overrides, const char *key, const char *word, gboolean wanted)
{
  return st_pairs_with (overrides, key, st_word_set_with (st_pairs_get (overrides, key), word, wanted));
}

static const StPairs *
with_option (const StPairs *overrides, const Option *option, gboolean on)
{
  const StPair *override = &option->override;

  if (!g_str_has_prefix (override->key, MORE))
    return st_pairs_with (overrides, override->key, on ? override->value : NULL);
  if (!on)
    overrides = with_word (overrides, override->key + strlen (MORE), override->value, FALSE);
  return with_word (overrides, override->key, override->value, on);
}

static StOptionState
find_state (gboolean kind_has_it, gboolean has_it, gboolean suits)
{
  if (kind_has_it)
    return ST_OPTION_NOT_OFFERED;
  if (has_it)
    return ST_OPTION_ON;
  return suits ? ST_OPTION_OFF : ST_OPTION_NOT_OFFERED;
}

/* Pieces */

static gboolean
has_tag (const StTerrainKind *kind, StTag tag)
{
  return (kind->passage.tags & tag) != 0;
}

static gboolean
piece_has (const StTerrainKind *kind, StPieceOption option)
{
  switch (option)
    {
    case ST_OPTION_IMPASSABLE:
      return (kind->passage.enter[ST_SIDE_ALLIES] | kind->passage.enter[ST_SIDE_AXIS]) == 0;
    case ST_OPTION_NO_FIRE_OVER:
      return kind->passage.sight == ST_SIGHT_WALL;
    case ST_OPTION_RECOVERY:
      return kind->recovery_dice > 0;
    case ST_OPTION_HEADQUARTERS:
      return has_tag (kind, ST_TAG_HEADQUARTERS);
    case ST_OPTION_DEMOLITION:
      return kind->blowable;
    case ST_OPTION_DEMOLITION_MEDAL:
      return kind->medals > 0 && !has_tag (kind, ST_TAG_MINE);
    case ST_OPTION_DECOY_MEDAL:
      break;
    }
  return kind->medals > 0 && has_tag (kind, ST_TAG_MINE);
}

static gboolean
suits_piece (const StTerrainKind *kind, StPieceOption option)
{
  switch (option)
    {
    case ST_OPTION_IMPASSABLE:
      return kind->layer == ST_LAYER_TILE;
    case ST_OPTION_NO_FIRE_OVER:
      return kind->layer == ST_LAYER_TILE && kind->passage.sight != ST_SIGHT_CLEAR;
    case ST_OPTION_RECOVERY:
    case ST_OPTION_HEADQUARTERS:
      return kind->layer == ST_LAYER_TILE && !piece_has (kind, ST_OPTION_IMPASSABLE);
    case ST_OPTION_DEMOLITION:
      return has_tag (kind, ST_TAG_SPAN) && kind->becomes != NULL;
    case ST_OPTION_DEMOLITION_MEDAL:
      return kind->blowable;
    case ST_OPTION_DECOY_MEDAL:
      break;
    }
  return has_tag (kind, ST_TAG_MINE);
}

const StOptionWords *
st_piece_option_words (StPieceOption option)
{
  return &piece_options[option].words;
}

StOptionState
st_piece_get_option (const StPiece *piece, const StCatalogue *catalogue, StPieceOption option)
{
  const StTerrainKind *kind = st_catalogue_find_terrain (catalogue, piece->kind);
  StTerrainKind own;

  if (kind == NULL)
    return ST_OPTION_NOT_OFFERED;
  own = st_piece_get_kind (piece, kind);
  return find_state (piece_has (kind, option), piece_has (&own, option), suits_piece (&own, option));
}

void
st_scenario_set_piece_option (StScenario *scenario, StHex hex, guint slot, StPieceOption option, gboolean on)
{
  StPiece *piece = &st_scenario_edit_cell (scenario, hex)->pieces[slot];

  piece->overrides = with_option (piece->overrides, &piece_options[option], on);
  if (option == ST_OPTION_DEMOLITION && !on)
    piece->overrides = with_option (piece->overrides, &piece_options[ST_OPTION_DEMOLITION_MEDAL], FALSE);
  if (option == ST_OPTION_HEADQUARTERS)
    piece->owner = on ? st_scenario_guess_holder (scenario, hex) : ST_SIDE_NONE;
}

/* Units */

static gboolean
unit_has (const StUnitKind *kind, StUnitOption option)
{
  if (option == ST_OPTION_STEADY)
    return kind->steady > 0;
  return (kind->traits & (option == ST_OPTION_NO_EXIT ? ST_TRAIT_NO_EXIT : ST_TRAIT_FIGHTS_AFLOAT)) != 0;
}

const StOptionWords *
st_unit_option_words (StUnitOption option)
{
  return &unit_options[option].words;
}

StOptionState
st_unit_get_option (const StPlacedUnit *unit, const StCatalogue *catalogue, StUnitOption option)
{
  const StUnitKind *kind = st_catalogue_find_unit (catalogue, unit->kind);
  StUnitKind own;
  gboolean is_vessel;

  if (kind == NULL)
    return ST_OPTION_NOT_OFFERED;
  own = st_placed_unit_get_kind (unit, kind);
  is_vessel = (own.traits & (ST_TRAIT_OFFSHORE | ST_TRAIT_TRAIN)) != 0;
  return find_state (unit_has (kind, option), unit_has (&own, option),
                     option != ST_OPTION_FIGHTS_AFLOAT || (own.range > 0 && !is_vessel));
}

void
st_unit_set_option (StPlacedUnit *unit, StUnitOption option, gboolean on)
{
  unit->overrides = with_option (unit->overrides, &unit_options[option], on);
}
