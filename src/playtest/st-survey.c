#include "st-survey.h"

#include <string.h>

#define MAX_SURVEYS 16
#define MAX_BYTES (48 << 20)
#define FARTHEST 240
#define EFFORT_FOR_A_DIE 2
#define MOVING_TOKENS (ST_TOKEN_BOAT | ST_TOKEN_CRAFT)

struct _StSurvey
{
  StAtlas *atlas;
  StRuleSet rules_on;
  guint64 ground_key;
  guint visibility;
  StGame *ground; /* for moves */
  StGame *range;  /* for fire */
  GPtrArray *profiles;
  StProfile **last_profiles; /* by unit id */
  GPtrArray *blocks;         /* all that the profiles point to */
};

struct _StAtlas
{
  StSetup *setup;
  GPtrArray *surveys;
  gsize bytes;
};

static gpointer
allocate (StSurvey *survey, gsize size)
{
  gpointer block = g_malloc0 (size);

  g_ptr_array_add (survey->blocks, block);
  survey->atlas->bytes += size;
  return block;
}

static guint8 *
new_map (StSurvey *survey, guint8 value)
{
  gsize size = survey->atlas->setup->n_hexes + ST_BLOCK;

  return memset (allocate (survey, size), value, size);
}

/* Covers the rows within @radius of @center. */
static StPatch *
new_patch (StSurvey *survey, StHexId center, guint radius)
{
  const StSetup *setup = survey->atlas->setup;
  int span = (int) radius * setup->board.columns;
  guint first = MAX (0, center - span);
  guint count = (MIN (center + span + 1U, setup->n_hexes) - first + ST_BLOCK - 1) / ST_BLOCK * ST_BLOCK;
  StPatch *patch = allocate (survey, sizeof (StPatch) + count);

  patch->first = first;
  patch->count = count;
  return patch;
}

static guint
patch_end (const StPatch *patch, const StSetup *setup)
{
  return MIN (patch->first + patch->count, setup->n_hexes);
}

static StUnit
model_on (const StProfile *profile, StHexId hex)
{
  StUnit unit = profile->model;

  unit.hex = hex;
  return unit;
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
    *reaches = allocate (profile->survey, profile->survey->atlas->setup->n_hexes * sizeof (gpointer));
  return *reaches;
}

const StReach *
st_profile_get_reach (StProfile *self, StHexId from, const StCardKind *card)
{
  gboolean altered = st_card_alters_moves (card);
  const StReach **reach = altered ? &find_card_reaches (self, card)[from] : &self->notes[from].reach;

  if (*reach == NULL)
    {
      StUnit unit = model_on (self, from);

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
  StUnit unit = model_on (profile, from);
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

  unit = model_on (self, from);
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

/* Lowers each hex of @map to the least that it takes to get to another hex and pay what that one holds. */
static const guint8 *
spread (const StProfile *profile, guint8 *map)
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

          if (effort == 0 || map[from] <= MIN (map[hex] + effort, FARTHEST))
            continue;
          map[from] = MIN (map[hex] + effort, FARTHEST);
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
  map = new_map (self->survey, ST_FAR);
  for (guint hex = sites->first; hex < patch_end (sites, self->survey->atlas->setup); hex++)
    if (st_patch_at (sites, hex) != 0)
      map[hex] =
          EFFORT_FOR_A_DIE * MAX (0, self->model.kind->dice[0] - (int) st_patch_at (sites, hex) % ST_CLOSE);
  return self->notes[target].approach = spread (self, map);
}

const guint8 *
st_profile_survey_march (StProfile *self, StHexId goal)
{
  guint8 *map;

  map = new_map (self->survey, ST_FAR);
  map[goal] = 0;
  return self->notes[goal].march = spread (self, map);
}

/* Profiles */

const StGame *
st_survey_get_ground (const StSurvey *self)
{
  return self->ground;
}

static StShelter
find_shelter (const StGame *game, const StUnit *unit)
{
  StShelter shelter = { 0 };

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    {
      const StSetupPiece *piece = st_setup_piece (game->setup, st_game_hex (game, unit->hex)->pieces[slot]);

      if (piece->kind == NULL || (piece->kind->owned && piece->owner == st_side_enemy (unit->side)))
        continue;
      for (StClass attacker = 0; attacker < ST_N_CLASSES; attacker++)
        shelter.cover[attacker] = MAX (shelter.cover[attacker], piece->kind->cover[attacker]);
      shelter.flags = MAX (shelter.flags, piece->kind->flags[unit->kind->unit_class]);
    }
  return shelter;
}

StShelter
st_survey_get_works (const StSurvey *self, const StGame *game, const StUnit *unit)
{
  const StGameHex *hex = st_game_hex (game, unit->hex);
  StShelter works = { 0 };
  StShelter bare;

  if (memcmp (hex->pieces, st_game_hex (self->ground, unit->hex)->pieces, sizeof hex->pieces) == 0)
    return works;
  works = find_shelter (game, unit);
  bare = find_shelter (self->ground, unit);
  for (StClass attacker = 0; attacker < ST_N_CLASSES; attacker++)
    works.cover[attacker] -= bare.cover[attacker];
  works.flags -= bare.flags;
  return works;
}

static StFooting
find_footing (const StGame *game, const StUnit *unit)
{
  StRetreatTerms retreat = st_retreat_terms (game, unit, 1, FALSE);
  StSections sections = game->setup->hexes[unit->hex].sections;

  return (StFooting){
    .trapped = retreat.losses > 0,
    .retreats = retreat.shortest > 0 ? st_unit_get_retreats (game, unit) : 0,
    .on_line = (sections & (sections - 1)) != 0,
    .shelter = st_shelter_total (find_shelter (game, unit)),
  };
}

static void
survey_hexes (StProfile *self)
{
  const StGame *game = self->survey->ground;
  guint8 *to_exit = NULL;

  for (guint hex = 0; hex < game->setup->n_hexes; hex++)
    {
      StUnit unit = model_on (self, hex);

      self->footing[hex] = find_footing (game, &unit);
      for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
        {
          StHexId to = game->setup->hexes[hex].neighbours[edge];

          if (to != ST_NO_HEX)
            self->efforts[to * ST_N_EDGES + st_edge_opposite (edge)] =
                MIN (st_step_effort (game, &unit, edge), FARTHEST);
        }
      if (game->setup->hexes[hex].exit_for != 0 && st_unit_get_exit_worth (game, &unit, hex) >= 0)
        {
          to_exit = to_exit != NULL ? to_exit : new_map (self->survey, ST_FAR);
          to_exit[hex] = 0;
          self->exit = hex;
        }
    }
  self->to_exit = to_exit != NULL ? spread (self, to_exit) : NULL;
}

static float
find_might (const StUnitKind *kind)
{
  float dice = 0;

  for (guint i = 0; i < kind->range; i++)
    dice += kind->dice[i];
  return dice * (1 + 0.15F * kind->fight_move) / 7;
}

static StProfile *
add_profile (StSurvey *survey, const StUnit *model)
{
  const StSetup *setup = survey->atlas->setup;
  StProfile *self = allocate (survey, sizeof *self);

  self->survey = survey;
  self->model = *model;
  self->faces = st_count_faces (model->kind->hit_by);
  self->unsaved = model->kind->save != 0 ? st_count_faces (model->kind->save) / 6.0F : 1;
  self->might = find_might (model->kind);
  for (guint i = 0; i < model->kind->range; i++)
    self->most_dice =
        MAX (self->most_dice, model->kind->dice[i] + ((model->kind->still & ST_STILL_EXTRA_DIE) != 0U));
  self->most_dice = MIN (self->most_dice, ST_CLOSE - 1);
  self->footing = allocate (survey, setup->n_hexes * sizeof (StFooting));
  self->to_foe = new_map (survey, ST_FAR);
  self->to_goal = new_map (survey, ST_FAR);
  self->efforts = allocate (survey, setup->n_hexes * ST_N_EDGES);
  self->notes = allocate (survey, setup->n_hexes * sizeof (StHexNotes));
  self->card_reaches = allocate (survey, ST_NO_CARD * sizeof (gpointer));
  survey_hexes (self);
  g_ptr_array_add (survey->profiles, self);
  return self;
}

/* Rules know a unit's badge and nation by its id, so a model has that of the first unit to share them. */
static StUnitId
find_first_alike (const StSetup *setup, StUnitId id)
{
  const StSetupUnit *units = (const StSetupUnit *) (gconstpointer) setup->units->data;
  StUnitId first = 0;

  if (id >= setup->units->len)
    return ST_NO_UNIT;
  while (units[first].badge != units[id].badge || units[first].nation != units[id].nation)
    first++;
  return first;
}

static gboolean
is_model_for (const StProfile *profile, const StUnit *unit)
{
  return profile->model.kind == unit->kind && profile->model.side == unit->side
         && profile->model.tokens == (unit->tokens & MOVING_TOKENS);
}

static StProfile *
find_profile (StSurvey *self, const StUnit *unit)
{
  StUnit model = st_unit_imagined (unit->kind, unit->side, ST_NO_HEX);

  model.id = find_first_alike (self->atlas->setup, unit->id);
  model.tokens = unit->tokens & MOVING_TOKENS;
  for (guint i = 0; i < self->profiles->len; i++)
    {
      StProfile *profile = self->profiles->pdata[i];

      if (is_model_for (profile, unit) && profile->model.id == model.id)
        return profile;
    }
  return add_profile (self, &model);
}

StProfile *
st_survey_get_profile (StSurvey *self, const StUnit *unit)
{
  StProfile **last;

  if (unit->id == ST_NO_UNIT)
    return find_profile (self, unit);
  last = &self->last_profiles[unit->id];
  if (*last == NULL || !is_model_for (*last, unit))
    *last = find_profile (self, unit);
  return *last;
}

/* The atlas */

static void
free_survey (gpointer data)
{
  StSurvey *survey = data;

  st_game_free (survey->ground);
  st_game_free (survey->range);
  g_ptr_array_unref (survey->profiles);
  g_ptr_array_unref (survey->blocks);
  g_free (survey);
}

StAtlas *
st_atlas_new (const StSetup *setup)
{
  StAtlas *self = g_new0 (StAtlas, 1);

  self->setup = st_setup_ref (setup);
  self->surveys = g_ptr_array_new_with_free_func (free_survey);
  return self;
}

void
st_atlas_free (StAtlas *self)
{
  g_ptr_array_unref (self->surveys);
  st_setup_unref (self->setup);
  g_free (self);
}

StSurvey *
st_atlas_get_survey (StAtlas *self, const StGame *game, guint visibility)
{
  StSurvey *survey;

  if (self->bytes > MAX_BYTES)
    {
      g_ptr_array_set_size (self->surveys, 0);
      self->bytes = 0;
    }
  for (guint i = 0; i < self->surveys->len; i++)
    {
      survey = self->surveys->pdata[i];
      if (survey->ground_key == game->ground_key && survey->rules_on == game->rules_on
          && survey->visibility == visibility)
        return survey;
    }

  /* The earliest are those that every game goes through, so it is the latest that makes room. */
  g_ptr_array_set_size (self->surveys, MIN (self->surveys->len, MAX_SURVEYS - 1));
  survey = g_new (StSurvey, 1);
  *survey = (StSurvey){ self,
                        game->rules_on,
                        game->ground_key,
                        visibility,
                        .ground = st_game_new_bare (game, FALSE),
                        .range = st_game_new_bare (game, TRUE),
                        .profiles = g_ptr_array_new (),
                        .blocks = g_ptr_array_new_with_free_func (g_free) };
  survey->last_profiles = allocate (survey, self->setup->max_units * sizeof (gpointer));
  g_ptr_array_add (self->surveys, survey);
  return survey;
}
