#include <string.h>

#include "st-survey-private.h"

#define MAX_SURVEYS 16
#define MAX_BYTES (48 << 20)
#define MOVING_TOKENS (ST_TOKEN_BOAT | ST_TOKEN_CRAFT)

gpointer
st_survey_allocate (StSurvey *survey, gsize size)
{
  gpointer block = g_malloc0 (size);

  g_ptr_array_add (survey->blocks, block);
  survey->atlas->bytes += size;
  return block;
}

guint8 *
st_survey_new_map (StSurvey *survey, guint8 value)
{
  gsize size = survey->atlas->setup->n_hexes + ST_BLOCK;

  return memset (st_survey_allocate (survey, size), value, size);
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
      StUnit unit = st_profile_model_on (self, hex);

      self->footing[hex] = find_footing (game, &unit);
      for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
        {
          StHexId to = game->setup->hexes[hex].neighbours[edge];

          if (to != ST_NO_HEX)
            self->efforts[to * ST_N_EDGES + st_edge_opposite (edge)] =
                MIN (st_step_effort (game, &unit, edge), ST_FARTHEST);
        }
      if (game->setup->hexes[hex].exit_for != 0 && st_unit_get_exit_worth (game, &unit, hex) >= 0)
        {
          to_exit = to_exit != NULL ? to_exit : st_survey_new_map (self->survey, ST_FAR);
          to_exit[hex] = 0;
          self->exit = hex;
        }
    }
  self->to_exit = to_exit != NULL ? st_profile_spread (self, to_exit) : NULL;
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
  StProfile *self = st_survey_allocate (survey, sizeof *self);

  self->survey = survey;
  self->model = *model;
  self->faces = st_count_faces (model->kind->hit_by);
  self->unsaved = model->kind->save != 0 ? st_count_faces (model->kind->save) / 6.0F : 1;
  self->might = find_might (model->kind);
  for (guint i = 0; i < model->kind->range; i++)
    self->most_dice =
        MAX (self->most_dice, model->kind->dice[i] + ((model->kind->still & ST_STILL_EXTRA_DIE) != 0U));
  self->most_dice = MIN (self->most_dice, ST_CLOSE - 1);
  self->footing = st_survey_allocate (survey, setup->n_hexes * sizeof (StFooting));
  self->to_foe = st_survey_new_map (survey, ST_FAR);
  self->to_goal = st_survey_new_map (survey, ST_FAR);
  self->efforts = st_survey_allocate (survey, setup->n_hexes * ST_N_EDGES);
  self->notes = st_survey_allocate (survey, setup->n_hexes * sizeof (StHexNotes));
  self->card_reaches = st_survey_allocate (survey, ST_NO_CARD * sizeof (gpointer));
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
  survey->last_profiles = st_survey_allocate (survey, self->setup->max_units * sizeof (gpointer));
  g_ptr_array_add (self->surveys, survey);
  return survey;
}
