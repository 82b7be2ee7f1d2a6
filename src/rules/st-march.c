/* How many turns a unit needs to reach each hex. */
#include <string.h>

#include "st-walk.h"

typedef struct
{
  StWalker walker;
  guint8 *turns;
  StWalk *latest; /* for each hex, the last way there in the turn that first reached it */
  GArray *walks;  /* of StWalk, to be gone on from in this turn */
  GArray *fresh;  /* of StHexId, first reached in this turn */
} March;

/* A hex that was reached in an earlier turn is better left from with a whole move in hand. */
static void
reach (March *march, const StWalk *walk, guint turn)
{
  if (march->turns[walk->hex] < turn
      || (march->turns[walk->hex] == turn && st_walk_is_no_worse (&march->latest[walk->hex], walk)))
    return;
  if (march->turns[walk->hex] > turn)
    g_array_append_val (march->fresh, walk->hex);
  march->turns[walk->hex] = turn;
  march->latest[walk->hex] = *walk;
  if (st_walk_can_go_on (&march->walker, walk))
    g_array_append_vals (march->walks, walk, 1);
}

/* Whether a unit knows the tunnels depends on where it stands, so it is imagined at the mouth. */
static void
take_tunnels (March *march, StHexId mouth, guint turn)
{
  const StGame *game = march->walker.game;
  StUnit dweller = *march->walker.unit;
  StWalker walker;

  dweller.hex = mouth;
  walker = st_walker (game, &dweller);
  walker.alone = TRUE;
  for (guint hex = 0; walker.allowance.tunnels != 0 && hex < game->setup->n_hexes; hex++)
    {
      StWalk walk = st_walk_begin (&walker, mouth);

      if (march->turns[hex] > turn && st_walk_tunnel (&walker, &walk, hex) == ST_ALLOWED)
        reach (march, &walk, turn);
    }
}

static void
march_one_turn (March *march, guint turn)
{
  guint n_starts = march->fresh->len;

  g_array_set_size (march->walks, march->fresh->len);
  for (guint i = 0; i < march->fresh->len; i++)
    g_array_index (march->walks, StWalk, i) =
        st_walk_begin (&march->walker, g_array_index (march->fresh, StHexId, i));
  g_array_set_size (march->fresh, 0);

  for (guint i = 0; i < march->walks->len; i++)
    for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
      {
        StWalk walk = g_array_index (march->walks, StWalk, i);
        StHexId to = march->walker.game->setup->hexes[walk.hex].neighbours[edge];

        if (to != ST_NO_HEX && march->turns[to] >= turn
            && st_walk_step (&march->walker, &walk, edge) == ST_ALLOWED)
          reach (march, &walk, turn);
      }

  for (guint i = 0; i < n_starts; i++)
    if (st_hex_is (march->walker.game, g_array_index (march->walks, StWalk, i).hex, ST_TAG_CAVE))
      take_tunnels (march, g_array_index (march->walks, StWalk, i).hex, turn);
}

void
st_measure_march (const StGame *game, const StUnit *unit, const StHexId *starts, guint n_starts,
                  guint8 *turns)
{
  guint n_hexes = game->setup->n_hexes;
  StUnit unordered = st_unit_imagined (unit->kind, unit->side, unit->hex);
  g_autofree guint8 *own_turns = g_malloc (n_hexes);
  g_autofree StWalk *latest = g_new0 (StWalk, n_hexes);
  g_autoptr (GArray) walks = g_array_new (FALSE, FALSE, sizeof (StWalk));
  g_autoptr (GArray) fresh = g_array_new (FALSE, FALSE, sizeof (StHexId));
  March march = { .turns = own_turns, .latest = latest, .walks = walks, .fresh = fresh };

  unordered.tokens = unit->tokens & ~ST_TOKEN_WAGON;
  march.walker = st_walker (game, &unordered);
  march.walker.alone = TRUE;
  memset (own_turns, ST_NEVER, n_hexes);
  g_array_append_vals (fresh, starts, n_starts);
  for (guint i = 0; i < n_starts; i++)
    own_turns[starts[i]] = 0;

  for (guint turn = 1; fresh->len > 0 && turn < ST_NEVER; turn++)
    march_one_turn (&march, turn);
  for (guint hex = 0; hex < n_hexes; hex++)
    turns[hex] = MIN (turns[hex], own_turns[hex]);
}
