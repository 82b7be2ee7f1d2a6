/* The overlays of one unit: where it can move, and what it sees and with how many dice. */

#include "st-overlay-private.h"

#include <glib/gi18n.h>

#include "st-attack.h"
#include "st-movement.h"

static char *
describe_subject (const StOverlay *self)
{
  const char *noun = self->unit.kind->info.noun;
  StHexName name = st_setup_hex_name (self->setup, self->unit.hex);

  if (st_game_unit_at (self->game, self->unit.hex) != NULL)
    /* Translators: a kind of unit and its hex, as in "The armor at G5". */
    return g_strdup_printf (_ ("The %s at %s"), noun, name.text);

  /* Translators: a unit that is only imagined on an empty hex, as in "Allied infantry at G5". */
  return g_strdup_printf (self->unit.side == ST_SIDE_ALLIES ? _ ("Allied %s put at %s")
                                                            : _ ("Axis %s put at %s"),
                          noun, name.text);
}

static StHexId
route_end (const StOverlay *self, const StRoute *route)
{
  return route->path.length > 0 ? route->path.hexes[route->path.length - 1] : self->unit.hex;
}

static int
rate_route (const StRoute *route)
{
  return (route->exits ? 4 * ST_MAX_PATH : 0) + (route->can_battle ? 2 * ST_MAX_PATH : 0)
         - route->path.length;
}

/* Of the routes that end on @hex, returns the one that achieves most in the fewest steps, or NULL. */
static const StRoute *
find_route (const StOverlay *self, StHexId hex)
{
  const StRoute *best = NULL;

  for (guint i = 0; i < self->routes->len; i++)
    {
      const StRoute *route = &g_array_index (self->routes, StRoute, i);

      if (route_end (self, route) == hex && (best == NULL || rate_route (route) > rate_route (best)))
        best = route;
    }
  return best;
}

static StReachMark
symbol_for (const StRoute *route)
{
  if (route->exits)
    return ST_REACH_EXIT;
  return route->can_battle ? ST_REACH_BATTLE : ST_REACH_NO_BATTLE;
}

void
st_overlay_work_out_reach (StOverlay *self)
{
  g_autofree char *subject = NULL;
  gboolean exits = FALSE;
  guint n_hexes = 0;

  if (self->unit.hex == ST_NO_HEX)
    {
      self->summary = g_strdup (_ ("Select or point at a unit to see where it can move."));
      return;
    }

  self->routes = st_routes_new ();
  st_list_routes (self->game, &self->unit, NULL, self->routes);
  for (guint i = 0; i < self->routes->len; i++)
    {
      const StRoute *route = &g_array_index (self->routes, StRoute, i);
      StHexId end = route_end (self, route);

      if (route != find_route (self, end) || (end == self->unit.hex && !route->exits))
        continue;
      st_marks_add (self->marks, st_mark_reach (st_overlay_hex (self, end), symbol_for (route)));
      n_hexes += end != self->unit.hex;
      exits |= route->exits;
    }

  subject = describe_subject (self);
  /* Translators: %s is a unit, as in "The armor at G5". */
  self->summary = g_strdup_printf (ngettext ("%s can move to %u hex.", "%s can move to %u hexes.", n_hexes),
                                   subject, n_hexes);
  st_overlay_add_key (self, st_mark_reach (st_hex (0, 0), ST_REACH_BATTLE), _ ("can still battle"));
  st_overlay_add_key (self, st_mark_reach (st_hex (0, 0), ST_REACH_NO_BATTLE), _ ("cannot battle"));
  if (exits)
    st_overlay_add_key (self, st_mark_reach (st_hex (0, 0), ST_REACH_EXIT), _ ("can leave the board"));
}

char *
st_overlay_probe_reach (const StOverlay *self, StHexId hex, GArray *marks)
{
  StHexName name = st_setup_hex_name (self->setup, hex);
  StHexId from = self->unit.hex;
  const StRoute *route;

  if (from == ST_NO_HEX || from == hex)
    return NULL;

  route = find_route (self, hex);
  if (route == NULL)
    /* Translators: a hex, then a sentence that says why it cannot be reached. */
    return g_strdup_printf (_ ("%s is out of reach. %s"), name.text,
                            st_refusal_describe (st_explain_no_route (self->game, &self->unit, hex)));

  for (guint i = 0; i < route->path.length; i++)
    {
      StHexId to = route->path.hexes[i];

      st_marks_add (marks, st_mark_step (st_overlay_hex (self, from), st_overlay_hex (self, to),
                                         i + 1 == route->path.length));
      from = to;
    }

  if (route->exits)
    return g_strdup_printf (_ ("It can move to %s and leave the board."), name.text);
  return g_strdup_printf (route->can_battle ? _ ("It can move to %s and still battle.")
                                            : _ ("It can move to %s, but cannot then battle."),
                          name.text);
}

/* A real enemy is judged by every rule; on any other hex, one is imagined. */
static StAttack
assess (const StOverlay *self, StHexId hex, gboolean *out_real)
{
  const StUnit *occupant = st_game_unit_at (self->game, hex);

  *out_real = occupant != NULL && occupant->side != self->unit.side;
  return *out_real ? st_assess_attack (self->game, &self->unit, hex)
                   : st_assess_fire (self->game, &self->unit, hex);
}

/* Returns whether @hex holds a target. */
static gboolean
mark_dice (StOverlay *self, StHexId hex)
{
  gboolean real;
  StAttack attack = assess (self, hex, &real);
  StHex at = st_overlay_hex (self, hex);

  if (attack.refusal != ST_ALLOWED)
    return FALSE;

  if (real)
    st_marks_add (self->marks,
                  st_mark_target (at, attack.dice, st_attack_odds (self->game, &attack).eliminate));
  else if (st_game_unit_at (self->game, hex) == NULL)
    st_marks_add (self->marks, st_mark_number (at, attack.dice));
  return real;
}

void
st_overlay_work_out_sight (StOverlay *self)
{
  g_autofree char *subject = NULL;
  guint n_targets = 0;

  if (self->unit.hex == ST_NO_HEX)
    {
      self->summary =
          g_strdup (_ ("Select a unit or a hex, then point at another to trace the line of sight."));
      return;
    }

  for (guint hex = 0; hex < self->setup->n_hexes; hex++)
    {
      if (hex == self->unit.hex)
        continue;
      if (!st_can_see (self->game, self->unit.hex, hex, self->unit.id, NULL))
        st_marks_add (self->marks, st_mark_shade (st_overlay_hex (self, hex)));
      n_targets += mark_dice (self, hex);
    }

  subject = describe_subject (self);
  /* Translators: %s is a unit, as in "The armor at G5". */
  self->summary =
      g_strdup_printf (ngettext ("%s has %u target.", "%s has %u targets.", n_targets), subject, n_targets);
  st_overlay_add_key (self, st_mark_number (st_hex (0, 0), self->unit.kind->dice[0]), _ ("dice"));
  st_overlay_add_key (self, st_mark_shade (st_hex (0, 0)), _ ("out of sight"));
  if (n_targets > 0)
    st_overlay_add_key (self, st_mark_ring (st_hex (0, 0), ST_RING_TARGET),
                        _ ("target, with the chance to eliminate it"));
}

/* Returns how far along the line from @from to @to the obstruction lies. */
static double
locate_blockage (const StOverlay *self, StHex from, StHex to, const StBlockage *blockage)
{
  const StLayout layout = { .hex_width = 1 };
  StPoint line = st_layout_center (&layout, st_hex (to.col - from.col, to.row - from.row));
  double along = 0;

  for (guint i = 0; i < blockage->count; i++)
    {
      StHex at = st_overlay_hex (self, blockage->by[i].hex);
      StPoint obstruction = st_layout_center (&layout, st_hex (at.col - from.col, at.row - from.row));

      along += (obstruction.x * line.x + obstruction.y * line.y) / blockage->count;
    }
  return CLAMP (along / (line.x * line.x + line.y * line.y), 0, 1);
}

static char *
describe_dice (const StOverlay *self, const StAttack *attack)
{
  g_autofree char *arithmetic = NULL;

  if (attack->refusal != ST_ALLOWED)
    return st_attack_describe_refusal (attack, self->setup);
  if (attack->n_terms == 0)
    return g_strdup_printf (ngettext ("It rolls %d die.", "It rolls %d dice.", attack->dice), attack->dice);

  arithmetic = st_attack_describe_dice (attack);
  /* Translators: %s is the arithmetic, as in "3 − 1 for woods". */
  return g_strdup_printf (ngettext ("It rolls %d die: %s.", "It rolls %d dice: %s.", attack->dice),
                          attack->dice, arithmetic);
}

static char *
describe_line (const StOverlay *self, StHexId hex, const StBlockage *blockage)
{
  StHexName from = st_setup_hex_name (self->setup, self->unit.hex);
  StHexName to = st_setup_hex_name (self->setup, hex);
  gboolean real;
  StAttack attack = assess (self, hex, &real);
  g_autofree char *dice = describe_dice (self, &attack);
  g_autofree char *obstruction = NULL;

  if (blockage == NULL)
    /* Translators: two hexes, then a sentence about the dice. */
    return g_strdup_printf (_ ("%s sees %s. %s"), from.text, to.text, dice);

  obstruction = st_blockage_describe (blockage, self->setup);
  if (attack.refusal != ST_ALLOWED)
    /* Translators: two hexes, then what is in the way, as in "Blocked by woods at g4". */
    return g_strdup_printf (_ ("%s does not see %s. %s."), from.text, to.text, obstruction);

  /* Translators: two hexes, what is in the way, and a sentence about the dice. */
  return g_strdup_printf (_ ("%s does not see %s. %s, but it needs no sight. %s"), from.text, to.text,
                          obstruction, dice);
}

char *
st_overlay_probe_sight (const StOverlay *self, StHexId hex, GArray *marks)
{
  StBlockage blockage = { 0 };
  gboolean clear;
  StHex from;
  StHex to;

  if (self->unit.hex == ST_NO_HEX || self->unit.hex == hex)
    return NULL;

  from = st_overlay_hex (self, self->unit.hex);
  to = st_overlay_hex (self, hex);
  clear = st_can_see (self->game, self->unit.hex, hex, self->unit.id, &blockage);
  for (guint i = 0; !clear && i < blockage.count; i++)
    st_marks_add (marks, st_mark_ring (st_overlay_hex (self, blockage.by[i].hex), ST_RING_WARNING));
  st_marks_add (marks,
                st_mark_sight_line (from, to, clear ? -1 : locate_blockage (self, from, to, &blockage)));
  return describe_line (self, hex, clear ? NULL : &blockage);
}
