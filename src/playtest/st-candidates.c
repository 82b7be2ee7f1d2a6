#include "st-candidates.h"

#include "st-content.h"
#include "st-game.h"
#include "st-motion.h"

/* No suggestion goes beyond what scenarios usually have. */
#define FEWEST_CARDS 3
#define MOST_CARDS 7
#define FEWEST_MEDALS 3

/* So many of each type are tried in a round. */
static const guint quotas[ST_N_TWEAK_TYPES] = {
  [ST_TWEAK_CARDS] = 2,       [ST_TWEAK_MEDALS] = 2,    [ST_TWEAK_FIRST] = 1,     [ST_TWEAK_ADD_UNIT] = 8,
  [ST_TWEAK_REMOVE_UNIT] = 8, [ST_TWEAK_MOVE_UNIT] = 5, [ST_TWEAK_ADD_WORKS] = 6, [ST_TWEAK_REMOVE_WORKS] = 4,
};

typedef struct
{
  const StScenario *scenario;
  const StSetup *setup;
  const StGame *position;
  const StSuggestion *made;
  StSide weak;
  GArray *reserved; /* of StHex */
  GArray *found;    /* of StTweak */
} Lister;

static gboolean
is_locked (const Lister *self, StLock lock)
{
  return (self->scenario->playtest.locks & lock) != 0;
}

static void
offer (const Lister *self, StTweak tweak)
{
  ST_FOR_EACH (const StTweak, other, self->found)
    if (other->type == tweak.type && other->side == tweak.side && other->unit.kind == tweak.unit.kind
        && st_hex_equal (other->hex, tweak.hex) && st_hex_equal (other->to, tweak.to))
      return;
  g_array_append_val (self->found, tweak);
}

static void
offer_setting (const Lister *self, StLock lock, StTweakType type, StSide side, int amount)
{
  for (const StTweak *made = self->made->tweaks; made < self->made->tweaks + self->made->n_tweaks; made++)
    if (made->type == type && (made->side == side || type == ST_TWEAK_FIRST))
      return;
  if (!is_locked (self, lock))
    offer (self, (StTweak){ .type = type, .side = side, .amount = amount });
}

static void
list_settings (const Lister *self)
{
  StSide weak = self->weak, strong = st_side_enemy (weak);
  const StForce *forces = self->scenario->forces;

  if (forces[weak].cards < MOST_CARDS || st_board_has_generals (&self->scenario->board))
    offer_setting (self, ST_LOCK_CARDS, ST_TWEAK_CARDS, weak, 1);
  if (forces[strong].cards > FEWEST_CARDS)
    offer_setting (self, ST_LOCK_CARDS, ST_TWEAK_CARDS, strong, -1);
  if (forces[weak].medals > FEWEST_MEDALS)
    offer_setting (self, ST_LOCK_MEDALS, ST_TWEAK_MEDALS, weak, -1);
  if (forces[strong].medals < ST_MAX_MEDALS)
    offer_setting (self, ST_LOCK_MEDALS, ST_TWEAK_MEDALS, strong, 1);
  offer_setting (self, ST_LOCK_FIRST, ST_TWEAK_FIRST, st_side_enemy (self->scenario->first), 0);
}

static StHex
place_of (const Lister *self, StHexId hex)
{
  return self->setup->hexes[hex].at;
}

static gboolean
may_change (const Lister *self, StHexId hex)
{
  return hex != ST_NO_HEX && !st_hexes_contain (self->reserved, place_of (self, hex));
}

static StContents
contents_of (const Lister *self, StHexId hex)
{
  return st_cell_get_contents (st_scenario_get_cell (self->scenario, place_of (self, hex)));
}

static int
distance_to_side (const Lister *self, StHexId hex, StSide side)
{
  int nearest = G_MAXINT;

  ST_FOR_EACH_UNIT (self->position, side, unit)
    nearest = MIN (nearest, st_setup_distance (self->setup, hex, unit->hex));
  return nearest;
}

/* Whether @hex is vacant ground that @unit could stand on, and that gives it nothing for free. */
static gboolean
is_free_for (const Lister *self, StHexId hex, const StUnit *unit)
{
  const StContents scenery = ST_CONTENT_BIT (ST_CONTENT_TILE) | ST_CONTENT_BIT (ST_CONTENT_LABEL);
  const StTags water = ST_TAG_SEA | ST_TAG_RIVER;
  const StPassage *here = &st_game_hex (self->position, unit->hex)->passage;
  const StPassage *there;

  if (!may_change (self, hex) || st_game_unit_at (self->position, hex) != NULL)
    return FALSE;
  there = &st_game_hex (self->position, hex)->passage;
  return (contents_of (self, hex) & ~scenery) == 0 && !self->setup->hexes[hex].in_objective
         && self->setup->hexes[hex].exit_for == 0 && (there->tags & water & ~here->tags) == 0
         && (there->enter[unit->side] & ST_CLASS_BIT (unit->kind->unit_class)) != 0;
}

static const StTerrainKind *
obstacle_at (const Lister *self, StHexId hex)
{
  return st_catalogue_find_terrain (
      self->setup->catalogue,
      st_scenario_get_piece (self->scenario, place_of (self, hex), ST_LAYER_OBSTACLE)->kind);
}

static gboolean
is_shelter (const StTerrainKind *kind)
{
  return kind != NULL && kind->layer == ST_LAYER_OBSTACLE && kind->fragile
         && kind->cover[ST_CLASS_INFANTRY] > 0;
}

static gboolean
is_entanglement (const StTerrainKind *kind)
{
  return kind != NULL && kind->layer == ST_LAYER_OBSTACLE && kind->cleared_by != 0
         && kind->passage.hard_stop != 0;
}

static void
offer_works (const Lister *self, StHexId hex, gboolean (*is_wanted) (const StTerrainKind *kind))
{
  const StCatalogue *catalogue = self->setup->catalogue;
  const StTags unfit = ST_TAG_NO_DIG | ST_TAG_SEA | ST_TAG_RIVER;

  if ((st_game_hex (self->position, hex)->passage.tags & unfit) != 0)
    return;
  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_TERRAIN); i++)
    {
      const StTerrainKind *kind = st_catalogue_at (catalogue, ST_SORT_TERRAIN, i);

      if (is_wanted (kind))
        {
          offer (self, (StTweak){ .type = ST_TWEAK_ADD_WORKS,
                                  .side = self->weak,
                                  .hex = place_of (self, hex),
                                  .works = kind->info.id });
          return;
        }
    }
}

/* Sandbags under @unit, and wire on the open ground between it and the enemy. */
static void
list_defences (const Lister *self, const StUnit *unit)
{
  const StContents built = ST_CONTENT_BIT (ST_CONTENT_STRUCTURE) | ST_CONTENT_BIT (ST_CONTENT_OBSTACLE);
  StSide enemy = st_side_enemy (unit->side);

  if (unit->kind->unit_class == ST_CLASS_ARMOR)
    return;
  if (may_change (self, unit->hex) && (contents_of (self, unit->hex) & built) == 0)
    offer_works (self, unit->hex, is_shelter);
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      StHexId next = self->setup->hexes[unit->hex].neighbours[edge];

      if (is_free_for (self, next, unit) && contents_of (self, next) == 0
          && distance_to_side (self, next, enemy) < distance_to_side (self, unit->hex, enemy))
        offer_works (self, next, is_entanglement);
    }
}

/* Another of its kind beside it and no nearer to the enemy, the unit a hex away, or the unit gone. */
static void
list_unit_edits (const Lister *self, const StUnit *unit, const StCell *cell)
{
  StSide enemy = st_side_enemy (unit->side);
  gboolean loose = may_change (self, unit->hex) && !is_shelter (obstacle_at (self, unit->hex))
                   && !st_contents_have (contents_of (self, unit->hex), ST_CONTENT_MARKER);
  StTweak edit = { .side = unit->side, .hex = cell->at, .unit = cell->unit };

  edit.type = ST_TWEAK_REMOVE_UNIT;
  if (loose && unit->side != self->weak)
    offer (self, edit);

  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      StHexId next = self->setup->hexes[unit->hex].neighbours[edge];
      StTweak added = { .type = ST_TWEAK_ADD_UNIT, .side = unit->side, .unit = cell->unit };

      if (!is_free_for (self, next, unit) || distance_to_side (self, next, enemy) <= 1)
        continue;
      added.hex = edit.to = place_of (self, next);
      added.unit.extras = NULL;
      edit.type = ST_TWEAK_MOVE_UNIT;
      if (loose)
        offer (self, edit);
      if (unit->side == self->weak && st_scenario_has_room_for_unit (self->scenario)
          && distance_to_side (self, next, enemy) >= distance_to_side (self, unit->hex, enemy))
        offer (self, added);
    }
}

static void
list_units (const Lister *self, StSide side)
{
  ST_FOR_EACH_UNIT (self->position, side, unit)
    {
      const StCell *cell = st_scenario_get_cell (self->scenario, place_of (self, unit->hex));

      if (cell == NULL || cell->unit.kind == NULL
          || (unit->kind->traits & (ST_TRAIT_OFFSHORE | ST_TRAIT_TRAIN)) != 0)
        continue;
      if (!is_locked (self, ST_LOCK_UNITS (side)))
        list_unit_edits (self, unit, cell);
      if (side == self->weak && !is_locked (self, ST_LOCK_WORKS))
        list_defences (self, unit);
    }
}

/* Works are taken to serve the side that stands nearer. */
static void
list_enemy_works (const Lister *self)
{
  for (guint hex = 0; hex < self->setup->n_hexes; hex++)
    {
      const StTerrainKind *kind = obstacle_at (self, hex);

      if ((is_shelter (kind) || is_entanglement (kind)) && may_change (self, hex)
          && distance_to_side (self, hex, st_side_enemy (self->weak))
                 <= distance_to_side (self, hex, self->weak))
        offer (
            self,
            (StTweak){ .type = ST_TWEAK_REMOVE_WORKS, .hex = place_of (self, hex), .works = kind->info.id });
    }
}

/* Empties @found. */
static GArray *
pick (GArray *found, StRandom *random)
{
  GArray *picked = g_array_new (FALSE, FALSE, sizeof (StTweak));
  guint counts[ST_N_TWEAK_TYPES] = { 0 };

  while (found->len > 0)
    {
      guint index = st_random_below (random, found->len);
      const StTweak *tweak = &g_array_index (found, StTweak, index);

      if (counts[tweak->type]++ < quotas[tweak->type])
        g_array_append_vals (picked, tweak, 1);
      g_array_remove_index_fast (found, index);
    }
  return picked;
}

GArray *
st_list_candidates (const StScenario *scenario, const StSetup *setup, StSide weak, const StSuggestion *made,
                    StRandom *random)
{
  g_autoptr (StGame) position = st_game_new (setup);
  g_autoptr (GArray) reserved = st_suggestion_list_hexes (made);
  g_autoptr (GArray) named = st_list_rule_hexes (scenario);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (StTweak));
  const GArray *locked = scenario->playtest.locked_hexes;
  Lister lister = { scenario, setup, position, made, weak, reserved, found };

  g_array_append_vals (reserved, named->data, named->len);
  g_array_append_vals (reserved, locked->data, locked->len);

  list_settings (&lister);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    list_units (&lister, side);
  if (!is_locked (&lister, ST_LOCK_WORKS))
    list_enemy_works (&lister);
  return pick (found, random);
}
