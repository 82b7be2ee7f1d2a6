#include <string.h>

#include "st-example.h"
#include "st-test.h"

static int
read_number (const char *text)
{
  return (int) g_ascii_strtoll (text, NULL, 10);
}

static StSide
read_side (const char *word)
{
  StSide side = ST_SIDE_NONE;

  g_assert_true (st_side_parse (word, &side));
  return side;
}

static StHex
read_hex (const StSetup *setup, const char *name)
{
  StHex hex;

  g_assert_true (st_board_parse_hex (&setup->board, name, &hex));
  g_assert_true (st_board_contains (&setup->board, hex));
  return hex;
}

static StEdges
read_edges (const char *text)
{
  g_autofree char *spaced = g_strdelimit (g_strdup (text != NULL ? text : ""), ",", ' ');
  StEdges edges = 0;

  g_assert_true (st_edges_parse (spaced, &edges));
  return edges;
}

/* Takes the words with "=" out of @words. */
static const StPairs *
take_settings (char **words)
{
  const StPairs *settings = NULL;
  char **kept = words;

  for (char **word = words; *word != NULL; word++)
    {
      g_auto (GStrv) pair = g_strsplit (*word, "=", 2);

      if (pair[1] == NULL)
        *kept++ = *word;
      else
        {
          settings = st_pairs_with (settings, pair[0], g_strdelimit (pair[1], "+", ' '));
          g_free (*word);
        }
    }
  *kept = NULL;
  return settings;
}

static const char *
take (const StPairs **settings, const char *key)
{
  const char *value = st_pairs_get (*settings, key);

  *settings = st_pairs_with (*settings, key, NULL);
  return value;
}

static void
add_units (StSetup *setup, char **words, const StPairs *overrides)
{
  const StUnitKind *kind = st_catalogue_find_unit (setup->catalogue, words[1]);
  const char *badge = take (&overrides, "badge");
  const char *army = take (&overrides, "army");
  StUnitKind changed;

  g_assert_nonnull (kind);
  changed = *kind;
  g_assert_true (st_unit_kind_override (&changed, overrides, NULL));
  for (char **word = words + 2; *word != NULL; word++)
    {
      g_auto (GStrv) parts = g_strsplit (*word, "(", 2);
      StSetupUnit *unit =
          st_setup_add_unit (setup, read_hex (setup, parts[0]), read_side (words[0]), kind,
                             parts[1] != NULL ? read_number (parts[1]) : kind->figures, overrides);

      unit->badge = badge != NULL ? badge : unit->badge;
      unit->nation = army;
    }
}

static void
add_pieces (StSetup *setup, char **words, const StPairs *overrides)
{
  g_auto (GStrv) parts = g_strsplit_set (words[0], "@/", 2);
  StSetupPiece piece = { st_catalogue_find_terrain (setup->catalogue, parts[0]), .owner = ST_SIDE_NONE };
  const char *angle = take (&overrides, "angle");
  StTerrainKind changed;

  g_assert_nonnull (piece.kind);
  piece.angle = angle != NULL ? read_number (angle) : 0;
  piece.other_edges = read_edges (take (&overrides, "other-edges"));
  if (words[0][strlen (parts[0])] == '@')
    piece.owner = read_side (parts[1]);
  else
    piece.edges = read_edges (parts[1]);
  changed = *piece.kind;
  g_assert_true (st_terrain_kind_override (&changed, overrides, NULL));
  for (char **word = words + 1; *word != NULL; word++)
    st_setup_add_piece (setup, read_hex (setup, *word), &piece, overrides);
}

static void
add_objective (StSetup *setup, char **words, const StPairs *settings)
{
  static const char *const modifiers[] = { "permanent",      "majority",   "sole-control",
                                           "last-to-occupy", "turn-start", "turn-end",
                                           "sudden-death",   "compulsory", NULL };
  g_autoptr (GArray) hexes = st_hexes_new ();
  StObjectiveTerms terms = { .medals = 1, .needed = 1, .only = st_pairs_get (settings, "only") };
  gboolean *switches[] = { &terms.permanent,  &terms.majority, &terms.sole_control, &terms.last_to_occupy,
                           &terms.turn_start, &terms.turn_end, &terms.sudden_death, &terms.compulsory };

  terms.sides = g_strcmp0 (words[1], "both") == 0 ? ST_BOTH_SIDES : ST_SIDE_BIT (read_side (words[1]));
  for (char **word = words + 2; *word != NULL; word++)
    if (st_find_word (modifiers, *word) >= 0)
      *switches[st_find_word (modifiers, *word)] = TRUE;
    else if (**word == 'x')
      terms.medals = read_number (*word + 1);
    else if (g_str_has_suffix (*word, "of"))
      terms.needed = read_number (*word);
    else
      st_hexes_add (hexes, read_hex (setup, *word));
  st_setup_add_objective (setup, &terms, hexes);
}

static void
add_exit (StSetup *setup, char **words, const StPairs *settings)
{
  g_autoptr (GArray) hexes = st_hexes_new ();
  StExitTerms terms = { read_side (words[1]), .medals = 1, .only = st_pairs_get (settings, "only") };

  for (char **word = words + 2; *word != NULL; word++)
    if (g_str_equal (*word, "by-figure"))
      terms.by_figure = TRUE;
    else if (**word == 'x')
      terms.medals = read_number (*word + 1);
    else
      st_hexes_add (hexes, read_hex (setup, *word));
  st_setup_add_exit (setup, &terms, hexes);
}

static void
add_clause (StSetup *setup, const char *clause)
{
  static const char *const read_before[] = { "alone", "board", "face", NULL };
  g_auto (GStrv) words = st_split_words (clause);
  const StPairs *settings = take_settings (words);
  StSide side;

  if (words[0] == NULL || st_find_word (read_before, words[0]) >= 0)
    return;
  if (st_side_parse (words[0], &side))
    add_units (setup, words, settings);
  else if (g_str_equal (words[0], "medal"))
    add_objective (setup, words, settings);
  else if (g_str_equal (words[0], "exit"))
    add_exit (setup, words, settings);
  else if (g_str_equal (words[0], "rule"))
    g_assert_true (st_setup_add_rule (setup, st_rule_find (words[1]), settings, NULL));
  else if (g_str_equal (words[0], "first"))
    setup->first = read_side (words[1]);
  else if (g_str_equal (words[0], "nation"))
    setup->nations[read_side (words[1])] = g_intern_string (words[2]);
  else if (g_str_equal (words[0], "cards"))
    memset (setup->cards, read_number (words[1]), sizeof setup->cards);
  else
    add_pieces (setup, words, settings);
}

static StSetup *
new_setup (const char *position)
{
  const StCatalogue *catalogue = st_test_catalogue ();
  const char *clause = strstr (position, "face ");
  g_auto (GStrv) face = g_strsplit_set (clause != NULL ? clause : "face countryside", " ;", 3);
  StBoard board = st_board_preset (ST_BOARD_STANDARD);

  if (strstr (position, "board overlord") != NULL)
    board = st_board_preset (ST_BOARD_OVERLORD);
  else if (strstr (position, "board breakthrough") != NULL)
    board = st_board_preset (ST_BOARD_BREAKTHROUGH);
  return st_setup_new (catalogue, &board, st_catalogue_find (catalogue, ST_SORT_FACE, face[1]),
                       st_catalogue_usual_deck (catalogue, &board));
}

StSetup *
st_example_build (const char *position)
{
  StSetup *setup = new_setup (position);
  const StUnitKind *infantry = st_catalogue_find_unit (setup->catalogue, "infantry");
  g_auto (GStrv) clauses = g_strsplit (position, ";", -1);

  memset (setup->cards, 4, sizeof setup->cards);
  memset (setup->medals, 6, sizeof setup->medals);
  for (char **clause = clauses; *clause != NULL; clause++)
    add_clause (setup, *clause);
  if (strstr (position, "alone") == NULL)
    {
      st_setup_add_unit (setup, setup->hexes[setup->n_hexes - 1].at, ST_SIDE_ALLIES, infantry,
                         infantry->figures, NULL);
      st_setup_add_unit (setup, setup->hexes[0].at, ST_SIDE_AXIS, infantry, infantry->figures, NULL);
    }
  return setup;
}

StHexId
st_example_hex (const StSetup *setup, const char *name)
{
  return st_board_hex_id (&setup->board, read_hex (setup, name));
}
