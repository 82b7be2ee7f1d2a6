/* Shared by st-survey.c and st-profile.c. */
#pragma once

#include "st-survey.h"

/* Efforts stop growing here, short of ST_FAR. */
#define ST_FARTHEST 240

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

/* These last as long as the survey. */
gpointer st_survey_allocate (StSurvey *survey, gsize size);
guint8 *st_survey_new_map (StSurvey *survey, guint8 value);

/* Lowers each hex of @map to the least that it takes to get to another hex and pay what that one holds. */
const guint8 *st_profile_spread (const StProfile *profile, guint8 *map);

static inline StUnit
st_profile_model_on (const StProfile *profile, StHexId hex)
{
  StUnit unit = profile->model;

  unit.hex = hex;
  return unit;
}
