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

static void
add_units (StSetup *setup, char **words)
{
  const StUnitKind *kind = st_catalogue_find_unit (setup->catalogue, words[1]);

  g_assert_nonnull (kind);
  for (char **word = words + 2; *word != NULL; word++)
    {
      g_auto (GStrv) parts = g_strsplit (*word, "(", 2);

      st_setup_add_unit (setup, st_test_hex (parts[0]), read_side (words[0]), kind,
                         parts[1] != NULL ? read_number (parts[1]) : kind->figures, NULL);
    }
}

static void
add_pieces (StSetup *setup, char **words)
{
  g_auto (GStrv) parts = g_strsplit_set (words[0], "@/", 2);
  StSetupPiece piece = { st_catalogue_find_terrain (setup->catalogue, parts[0]), .owner = ST_SIDE_NONE };
  const StPairs *overrides = NULL;

  g_assert_nonnull (piece.kind);
  if (strchr (words[0], '@') != NULL)
    piece.owner = read_side (parts[1]);
  else if (parts[1] != NULL)
    g_assert_true (st_edges_parse (g_strdelimit (parts[1], ",", ' '), &piece.edges));
  for (char **word = words + 1; *word != NULL; word++)
    {
      g_auto (GStrv) pair = g_strsplit (*word, "=", 2);

      if (pair[1] != NULL)
        overrides = st_pairs_with (overrides, pair[0], pair[1]);
      else
        st_setup_add_piece (setup, st_test_hex (*word), &piece, overrides);
    }
}

static void
add_objective (StSetup *setup, char **words)
{
  static const char *const modifiers[] = {
    "permanent", "majority", "sole-control", "last-to-occupy", "turn-start", "sudden-death", NULL
  };
  g_autoptr (GArray) hexes = st_hexes_new ();
  StObjectiveTerms terms = { .medals = 1, .needed = 1 };
  gboolean *switches[] = { &terms.permanent,      &terms.majority,   &terms.sole_control,
                           &terms.last_to_occupy, &terms.turn_start, &terms.sudden_death };

  terms.sides = g_str_equal (words[1], "both") ? ST_BOTH_SIDES : ST_SIDE_BIT (read_side (words[1]));
  for (char **word = words + 2; *word != NULL; word++)
    if (st_find_word (modifiers, *word) >= 0)
      *switches[st_find_word (modifiers, *word)] = TRUE;
    else if (**word == 'x')
      terms.medals = read_number (*word + 1);
    else if (g_str_has_suffix (*word, "of"))
      terms.needed = read_number (*word);
    else
      st_hexes_add (hexes, st_test_hex (*word));
  st_setup_add_objective (setup, &terms, hexes);
}

static void
add_exit (StSetup *setup, char **words)
{
  g_autofree char *names = g_strjoinv (" ", words + 2);
  g_autoptr (GArray) hexes = st_board_parse_hexes (&setup->board, names, NULL);

  st_setup_add_exit (setup, &(StExitTerms){ read_side (words[1]), .medals = 1 }, hexes);
}

static void
add_rule (StSetup *setup, char **words)
{
  const StPairs *params = NULL;

  for (char **word = words + 2; *word != NULL; word++)
    {
      g_auto (GStrv) pair = g_strsplit (*word, "=", 2);

      params = st_pairs_with (params, pair[0], pair[1]);
    }
  g_assert_true (st_setup_add_rule (setup, st_rule_find (words[1]), params, NULL));
}

static void
add_clause (StSetup *setup, const char *clause)
{
  g_auto (GStrv) words = st_split_words (clause);
  StSide side;

  if (words[0] == NULL || g_str_equal (words[0], "alone") || g_str_equal (words[0], "face"))
    return;
  if (st_side_parse (words[0], &side))
    add_units (setup, words);
  else if (g_str_equal (words[0], "medal"))
    add_objective (setup, words);
  else if (g_str_equal (words[0], "exit"))
    add_exit (setup, words);
  else if (g_str_equal (words[0], "rule"))
    add_rule (setup, words);
  else if (g_str_equal (words[0], "first"))
    setup->first = read_side (words[1]);
  else if (g_str_equal (words[0], "cards"))
    memset (setup->cards, read_number (words[1]), sizeof setup->cards);
  else
    add_pieces (setup, words);
}

StSetup *
st_example_build (const char *position)
{
  const StCatalogue *catalogue = st_test_catalogue ();
  StBoard board = st_board_preset (ST_BOARD_STANDARD);
  const StFace *face =
      strstr (position, "face beach") != NULL ? st_catalogue_find (catalogue, ST_SORT_FACE, "beach") : NULL;
  StSetup *setup =
      st_setup_new (catalogue, &board, face, st_catalogue_find (catalogue, ST_SORT_DECK, "standard"));
  g_auto (GStrv) clauses = g_strsplit (position, ";", -1);

  memset (setup->cards, 4, sizeof setup->cards);
  memset (setup->medals, 6, sizeof setup->medals);
  for (char **clause = clauses; *clause != NULL; clause++)
    add_clause (setup, *clause);
  if (strstr (position, "alone") == NULL)
    {
      add_clause (setup, "allies infantry M1");
      add_clause (setup, "axis infantry A9");
    }
  return setup;
}

StHexId
st_example_hex (const StSetup *setup, const char *name)
{
  return st_board_hex_id (&setup->board, st_test_hex (name));
}
