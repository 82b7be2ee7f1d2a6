/* The tables of one profile: its moves, its fire and its distances. */
#include "st-survey-private.h"

#define EFFORT_FOR_A_DIE 2

/* Covers the rows within @radius of @center. */
static StPatch *
new_patch (StSurvey *survey, StHexId center, guint radius)
{
  const StSetup *setup = survey->atlas->setup;
  int span = (int) radius * setup->board.columns;
  guint first = MAX (0, center - span);
  guint count = (MIN (center + span + 1U, setup->n_hexes) - first + ST_BLOCK - 1) / ST_BLOCK * ST_BLOCK;
  StPatch *patch = st_survey_allocate (survey, sizeof (StPatch) + count);

  patch->first = first;
  patch->count = count;
  return patch;
}

static guint
patch_end (const StPatch *patch, const StSetup *setup)
{
  return MIN (patch->first + patch->count, setup->n_hexes);
}

/* Moves */

StReach *
st_reach_new (const StGame *game, const StUnit *unit)
{
  g_autoptr (GArray) routes = st_routes_new ();
  StReach *reach;

  st_list_routes (game, unit, NULL, routes);
  reach = g_malloc (sizeof (StReach) + routes->len * (sizeof (StRoute) + sizeof (StStop)));
  reach->count = routes->len;
  reach->is_special = FALSE;
  reach->stops = (StStop *) (gpointer) (reach->routes + routes->len);
  for (guint i = 0; i < routes->len; i++)
    {
      const StRoute *route = &g_array_index (routes, StRoute, i);

      reach->routes[i] = *route;
      reach->stops[i] = (StStop){ st_path_end (&route->path, unit->hex), route->can_battle, route->exits,
                                  route->exits || unit->rear != ST_NO_HEX };
      for (guint step = 0; step < route->path.length; step++)
        reach->stops[i].is_special |= game->setup->hexes[route->path.hexes[step]].in_objective;
      reach->is_special |= reach->stops[i].is_special;
    }
  return reach;
}

static const StReach **
find_card_reaches (StProfile *profile, const StCardKind *card)
{
  const StReach ***reaches = &profile->card_reaches[card->info.index];

  if (*reaches == NULL)
    *reaches =
        st_survey_allocate (profile->survey, profile->survey->atlas->setup->n_hexes * sizeof (gpointer));
  return *reaches;
}

const StReach *
st_profile_get_reach (StProfile *self, StHexId from, const StCardKind *card)
{
  gboolean altered = st_card_alters_moves (card);
  const StReach **reach = altered ? &find_card_reaches (self, card)[from] : &self->notes[from].reach;

  if (*reach == NULL)
    {
      StUnit unit = st_profile_model_on (self, from);

      unit.order = (StOrder){ .ordered = TRUE, .card = altered ? card->info.index : ST_NO_CARD };
      *reach = st_reach_new (self->survey->ground, &unit);
      g_ptr_array_add (self->survey->blocks, (gpointer) *reach);
      self->survey->atlas->bytes += (*reach)->count * sizeof (StRoute);
    }
  return *reach;
}

/* Fire */

static guint
find_range (const StProfile *profile, StHexId from)
{
  StUnit unit = st_profile_model_on (profile, from);
  guint range = st_unit_get_range (profile->survey->range, &unit);

  return profile->survey->visibility > 0 ? MIN (range, profile->survey->visibility) : range;
}

static const StPatch *
get_fire (StProfile *self, StHexId from)
{
  const StGame *game = self->survey->range;
  StUnit unit;
  int range;
  StPatch *fire;

  if (self->notes[from].fire != NULL)
    return self->notes[from].fire;

  unit = st_profile_model_on (self, from);
  range = find_range (self, from);
  self->notes[from].fire = fire = new_patch (self->survey, from, range);
  for (guint hex = fire->first; hex < patch_end (fire, game->setup); hex++)
    if (st_setup_distance (game->setup, from, hex) <= range)
      {
        StAttack attack = st_assess_fire (game, &unit, hex);

        if (attack.refusal == ST_ALLOWED)
          fire->values[hex - fire->first] =
              MIN (attack.dice, (int) self->most_dice) + (attack.distance == 1 ? ST_CLOSE : 0);
      }
  return fire;
}

static guint
find_longest_range (const StProfile *profile)
{
  /* The most that ground adds to a range. */
  return profile->model.kind->range + 4;
}

const StPatch *
st_profile_survey_sites (StProfile *self, StHexId target)
{
  const StSetup *setup = self->survey->atlas->setup;
  StPatch *sites;

  self->notes[target].sites = sites = new_patch (self->survey, target, find_longest_range (self));
  for (guint hex = sites->first; hex < patch_end (sites, setup); hex++)
    if (st_setup_distance (setup, hex, target) <= (int) find_longest_range (self))
      sites->values[hex - sites->first] = st_patch_at (get_fire (self, hex), target);
  return sites;
}

static void
raise_threat (StPatch *threat, const StPatch *fire, const StPatch *standing)
{
  guint end = MIN (fire->first + fire->count, threat->first + threat->count);

  for (guint hex = MAX (fire->first, threat->first); hex < end; hex++)
    if (fire->values[hex - fire->first] != 0)
      {
        guint dice = (ST_THREAT_DIE - 1) * (fire->values[hex - fire->first] % ST_CLOSE)
                     + st_patch_at (standing, hex) % ST_CLOSE;

        threat->values[hex - threat->first] = MAX (threat->values[hex - threat->first], dice);
      }
}

const StPatch *
st_profile_survey_threat (StProfile *self, StHexId from)
{
  const StReach *reach;
  StPatch *threat;
  guint radius;

  reach = st_profile_get_reach (self, from, NULL);
  radius = find_range (self, from);
  for (const StStop *stop = reach->stops; stop < reach->stops + reach->count; stop++)
    if (stop->can_battle)
      radius = MAX (radius, st_setup_distance (self->survey->atlas->setup, from, stop->hex)
                                + find_range (self, stop->hex));
  self->notes[from].threat = threat = new_patch (self->survey, from, radius);
  raise_threat (threat, get_fire (self, from), get_fire (self, from));
  for (const StStop *stop = reach->stops; stop < reach->stops + reach->count; stop++)
    if (stop->can_battle)
      raise_threat (threat, get_fire (self, stop->hex), get_fire (self, from));
  return threat;
}

/* Distances */

const guint8 *
st_profile_spread (const StProfile *profile, guint8 *map)
{
  const StSetup *setup = profile->survey->atlas->setup;
  guint size = setup->n_hexes + 1;
  g_autofree StHexId *queue = g_new (StHexId, size);
  g_autofree bool *queued = g_new0 (bool, size);
  guint tail = 0;

  for (guint hex = 0; hex < setup->n_hexes; hex++)
    if (map[hex] != ST_FAR)
      queued[queue[tail++] = hex] = true;
  for (guint head = 0; head != tail; head = head + 1 < size ? head + 1 : 0)
    {
      StHexId hex = queue[head];

      queued[hex] = false;
      for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
        {
          StHexId from = setup->hexes[hex].neighbours[edge];
          guint effort = profile->efforts[hex * ST_N_EDGES + edge];

          if (effort == 0 || map[from] <= MIN (map[hex] + effort, ST_FARTHEST))
            continue;
          map[from] = MIN (map[hex] + effort, ST_FARTHEST);
          if (queued[from])
            continue;
          queued[queue[tail] = from] = true;
          tail = tail + 1 < size ? tail + 1 : 0;
        }
    }
  return map;
}

const guint8 *
st_profile_survey_approach (StProfile *self, StHexId target)
{
  const StPatch *sites;
  guint8 *map;

  sites = st_profile_get_sites (self, target);
  map = st_survey_new_map (self->survey, ST_FAR);
  for (guint hex = sites->first; hex < patch_end (sites, self->survey->atlas->setup); hex++)
    if (st_patch_at (sites, hex) != 0)
      map[hex] =
          EFFORT_FOR_A_DIE * MAX (0, self->model.kind->dice[0] - (int) st_patch_at (sites, hex) % ST_CLOSE);
  return self->notes[target].approach = st_profile_spread (self, map);
}

const guint8 *
st_profile_survey_march (StProfile *self, StHexId goal)
{
  guint8 *map;

  map = st_survey_new_map (self->survey, ST_FAR);
  map[goal] = 0;
  return self->notes[goal].march = st_profile_spread (self, map);
}
