#include "st-random-setup.h"

#include "st-test.h"

gconstpointer
st_pick_record (StRandom *random, StSort sort)
{
  return st_catalogue_at (st_test_catalogue (), sort,
                          st_random_below (random, st_catalogue_count (st_test_catalogue (), sort)));
}

gboolean
st_one_in (StRandom *random, guint odds)
{
  return st_random_below (random, odds) == 0;
}

static GArray *
pick_hexes (StRandom *random, const StSetup *setup)
{
  GArray *hexes = st_hexes_new ();

  for (guint left = 1 + st_random_below (random, 4); left > 0; left--)
    st_hexes_add (hexes, setup->hexes[st_random_below (random, setup->n_hexes)].at);
  return hexes;
}

static const char *
pick_units (StRandom *random)
{
  static const char *const filters[] = { "infantry", "armor artillery", "supply-truck train",
                                         "badge:sniper nation:japan" };

  return st_one_in (random, 3) ? filters[st_random_below (random, G_N_ELEMENTS (filters))] : NULL;
}

static void
add_objective (StRandom *random, StSetup *setup)
{
  g_autoptr (GArray) hexes = pick_hexes (random, setup);
  StObjectiveTerms terms = { .sides = 1 + st_random_below (random, 3), .medals = 1 };
  gboolean *switches[] = { &terms.permanent,  &terms.majority, &terms.sole_control, &terms.last_to_occupy,
                           &terms.turn_start, &terms.turn_end, &terms.compulsory };

  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    *switches[i] = st_one_in (random, 4);
  terms.sudden_death = st_one_in (random, 10);
  terms.needed = terms.sudden_death ? 2 : 1;
  terms.only = pick_units (random);
  st_setup_add_objective (setup, &terms, hexes);
}

static void
add_exit (StRandom *random, StSetup *setup, StSide side)
{
  g_autoptr (GArray) hexes = pick_hexes (random, setup);
  StExitTerms terms = { side, .medals = st_random_below (random, 3) };

  terms.by_figure = st_one_in (random, 4);
  terms.only = pick_units (random);
  st_setup_add_exit (setup, &terms, hexes);
}

static void
lay (StSetup *setup, StHexId hex, const char *id, StEdges edges)
{
  StSetupPiece piece = { st_catalogue_find_terrain (setup->catalogue, id), ST_SIDE_NONE, .edges = edges };

  st_setup_add_piece (setup, setup->hexes[hex].at, &piece, NULL);
}

static void
add_unit (StRandom *random, StSetup *setup, StHexId hex, const StUnitKind *kind)
{
  st_setup_add_unit (setup, setup->hexes[hex].at, (StSide) st_random_below (random, ST_N_SIDES), kind,
                     kind->figures, NULL);
}

/* Lays a winding track from the left edge to the right, with a train at its start. Marks its hexes @taken. */
static void
lay_railroad (StRandom *random, StSetup *setup, gboolean *taken)
{
  static const StEdge ways[] = { ST_EDGE_E, ST_EDGE_E, ST_EDGE_NE, ST_EDGE_SE };
  StHexId hex = st_board_hex_id (&setup->board, st_hex (0, 2));
  StEdge behind = ST_EDGE_W;

  for (guint length = 0; hex != ST_NO_HEX; length++)
    {
      StEdge ahead = ways[st_random_below (random, G_N_ELEMENTS (ways))];

      taken[hex] = TRUE;
      lay (setup, hex, length % 4 == 3 ? "station" : "railroad", ST_EDGE_BIT (behind) | ST_EDGE_BIT (ahead));
      if (length == 0 && !st_one_in (random, 4))
        lay (setup, hex, "wagon", 0);
      if (length == 1)
        add_unit (random, setup, hex,
                  st_catalogue_find_unit (setup->catalogue,
                                          st_one_in (random, 2) ? "supply-train" : "armored-train"));
      behind = st_edge_opposite (ahead);
      hex = setup->hexes[hex].neighbours[ahead];
    }
}

/* What a deed needs is too rare among all the pieces, so it is laid on purpose too. */
static void
fill_hex (StRandom *random, StSetup *setup, StHexId hex, gboolean manned)
{
  static const char *const sites[][3] = {
    { "river", "bridge", NULL },  { "hill-cave", NULL, "infantry" },      { "hospital", NULL, "infantry" },
    { "airfield", NULL, NULL },   { "radar", "battle-star", "infantry" }, { "minefield", NULL, NULL },
    { "boat", NULL, "infantry" }, { "wire", NULL, "supply-truck" },
  };
  const char *const *site =
      st_one_in (random, 5) ? sites[st_random_below (random, G_N_ELEMENTS (sites))] : NULL;

  for (guint i = 0; site != NULL && i < 2 && site[i] != NULL; i++)
    lay (setup, hex, site[i], 0);
  while (site == NULL && st_one_in (random, 3))
    {
      StSetupPiece piece = { st_pick_record (random, ST_SORT_TERRAIN),
                             .owner = (StSide) st_random_below (random, 3) };

      piece.edges = st_random_below (random, ST_ALL_EDGES + 1);
      piece.angle = 30 * st_random_below (random, 6);
      st_setup_add_piece (setup, setup->hexes[hex].at, &piece, NULL);
    }
  if (manned)
    add_unit (random, setup, hex,
              site != NULL && site[2] != NULL ? st_catalogue_find_unit (setup->catalogue, site[2])
                                              : st_pick_record (random, ST_SORT_UNIT));
}

static char *
invent_value (StRandom *random, const StSetup *setup, const StParam *param)
{
  static const char *const sides[] = { "allies", "axis", "both" };
  g_autoptr (GArray) hexes = pick_hexes (random, setup);
  guint n_choices = 0;

  switch (param->type)
    {
    case ST_PARAM_NUMBER:
      return g_strdup_printf ("%u",
                              param->min + st_random_below (random, MIN (param->max - param->min + 1, 5)));
    case ST_PARAM_SWITCH:
      return g_strdup (st_one_in (random, 2) ? "true" : "false");
    case ST_PARAM_SIDE:
    case ST_PARAM_SIDES:
      return g_strdup (sides[st_random_below (random, param->type == ST_PARAM_SIDE ? 2 : 3)]);
    case ST_PARAM_HEXES:
      return st_board_hexes_to_string (&setup->board, hexes);
    case ST_PARAM_RECORD:
      return g_strdup (((const StKindInfo *) st_pick_record (random, param->sort))->id);
    case ST_PARAM_CHOICE:
      while (param->choices[n_choices].id != NULL)
        n_choices++;
      return g_strdup (param->choices[st_random_below (random, n_choices)].id);
    case ST_PARAM_RULE:
      return g_strdup (st_rule_at (st_random_below (random, st_rule_count ()))->name);
    default:
      return g_strdup (pick_units (random));
    }
}

static void
add_random_rule (StRandom *random, StSetup *setup, const StRule *rule)
{
  const StPairs *params = NULL;

  for (guint i = 0; i < rule->n_params; i++)
    {
      g_autofree char *value = st_one_in (random, 2) ? invent_value (random, setup, &rule->params[i]) : NULL;

      params = st_pairs_with (params, rule->params[i].name, value);
    }
  g_assert_true (st_setup_add_rule (setup, rule, params, NULL));
}

static StSetup *
new_empty_setup (StRandom *random)
{
  guint columns = 5 + st_random_below (random, 9);
  StBoard board = st_board_sized (columns, 5 + 2 * st_random_below (random, 3));
  const StFace *face = st_pick_record (random, ST_SORT_FACE);
  StSetup *setup;

  if (st_one_in (random, 3))
    board = st_board_preset (st_one_in (random, 2) ? ST_BOARD_OVERLORD : ST_BOARD_BREAKTHROUGH);
  setup = st_setup_new (st_test_catalogue (), &board, face,
                        st_catalogue_usual_deck (st_test_catalogue (), &board));
  setup->top = (StSide) st_random_below (random, ST_N_SIDES);
  setup->first = (StSide) st_random_below (random, ST_N_SIDES);
  setup->nations[ST_SIDE_AXIS] = st_one_in (random, 2) ? g_intern_string ("japan") : NULL;
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      setup->cards[side] = 1 + st_random_below (random, 9);
      setup->medals[side] = 4 + st_random_below (random, 5);
    }
  return setup;
}

StSetup *
st_random_setup_new (StRandom *random)
{
  StSetup *setup = new_empty_setup (random);
  g_autofree gboolean *taken = g_new0 (gboolean, setup->n_hexes);

  if (st_one_in (random, 2))
    lay_railroad (random, setup, taken);
  for (guint hex = 0; hex < setup->n_hexes; hex++)
    if (!taken[hex])
      fill_hex (random, setup, hex, st_one_in (random, 4));
  for (guint left = st_random_below (random, 5); left > 0; left--)
    add_objective (random, setup);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    if (st_one_in (random, 2))
      add_exit (random, setup, side);

  for (guint i = 0; i < st_rule_count (); i++)
    for (guint copies = 0; copies < 3 && setup->rules->len < ST_MAX_RULES
                           && st_one_in (random, st_rule_at (i)->sentence != NULL ? 2 : 6);
         copies++)
      add_random_rule (random, setup, st_rule_at (i));
  st_setup_finish (setup);
  return setup;
}
