/* What units can do on the bare ground of a setup: where they get to, what they can hit, and how far things
 * are. Each answer comes from the rules core when it is first needed, and is then kept.
 *
 * The answers leave out other units, sandbags and the like, so they only guide a player to the moves that are
 * worth asking the rules about. They never depend on what was asked before.
 */
#pragma once

#include "st-attack.h"
#include "st-foresight.h"
#include "st-movement.h"

/* Maps have a byte for each hex and are handled in blocks, so they have room for one block more. */
#define ST_BLOCK 16
#define ST_FAR G_MAXUINT8

/* A part of a map. Outside it, all is 0. */
typedef struct
{
  guint first;
  guint count; /* whole blocks */
  guint8 values[];
} StPatch;

static inline guint
st_patch_at (const StPatch *patch, StHexId hex)
{
  return hex - patch->first < patch->count ? patch->values[hex - patch->first] : 0;
}

/* In a map of fire, this is added to the dice of a close assault. */
#define ST_CLOSE 8

/* In a map of threats, a die counts this much, or a little less if the unit must move to roll it. */
#define ST_THREAT_DIE 4

typedef struct
{
  StHexId hex;
  bool can_battle;
  bool exits;
  bool is_special; /* it exits, touches an objective or is a train's */
} StStop;

typedef struct
{
  guint count;
  gboolean is_special; /* some stop is */
  StStop *stops;       /* where each of @routes ends */
  StRoute routes[];
} StReach;

typedef struct
{
  guint8 cover[ST_N_CLASSES]; /* by the attacker's class */
  guint8 flags;
} StShelter;

typedef struct
{
  guint8 trapped;   /* 1 if a flag costs a figure */
  StEdges retreats; /* none if it cannot, or need not */
  guint8 on_line;   /* 1 if it is in two sections */
  guint8 shelter;   /* as st_shelter_total() counts */
} StFooting;

typedef struct _StSurvey StSurvey;

typedef struct
{
  const StReach *reach;
  const StPatch *fire;
  const StPatch *sites;
  const StPatch *threat;
  const guint8 *approach;
  const guint8 *march;
} StHexNotes;

/* Stands for all the units that the rules treat alike. */
typedef struct
{
  StSurvey *survey;
  StUnit model;
  guint faces;     /* that hit it */
  float unsaved;   /* the share of hits that stand */
  guint most_dice; /* in its maps of fire */
  float might;     /* about 1 for infantry */
  StFooting *footing;
  const guint8 *to_exit; /* NULL if it has none */
  StHexId exit;          /* one of them */

  /* For the situation in which they were last wanted */
  guint64 stamp;
  guint8 *to_foe;
  guint8 *to_goal;

  /*< private >*/
  guint8 *efforts; /* of the step onto each hex across each edge */
  StHexNotes *notes;
  const StReach ***card_reaches; /* by card, then by hex */
} StProfile;

/* The surveys of one setup: one for each state that its ground and its rules have lately been in. */
typedef struct _StAtlas StAtlas;

StAtlas *st_atlas_new (const StSetup *setup);
void st_atlas_free (StAtlas *self);

/* What earlier calls returned may be freed by this one. */
StSurvey *st_atlas_get_survey (StAtlas *self, const StGame *game, guint visibility);

const StGame *st_survey_get_ground (const StSurvey *self);
StProfile *st_survey_get_profile (StSurvey *self, const StUnit *unit);

/* What the pieces that come and go add, in @game, to the shelter of @unit where it stands. */
StShelter st_survey_get_works (const StSurvey *self, const StGame *game, const StUnit *unit);

static inline guint
st_shelter_total (StShelter shelter)
{
  return shelter.cover[ST_CLASS_INFANTRY] + shelter.cover[ST_CLASS_ARMOR] + MIN (shelter.flags, 2);
}

/* 1 if a flag would cost the unit @id a figure on @hex, with the other units where they are in @game. */
static inline guint
st_profile_is_trapped (const StProfile *self, const StGame *game, StUnitId id, StHexId hex)
{
  StFooting footing = self->footing[hex];

  for (guint edges = footing.retreats; edges != 0; edges &= edges - 1)
    {
      StUnitId behind = st_game_hex (game, game->setup->hexes[hex].neighbours[__builtin_ctz (edges)])->unit;

      if (behind == ST_NO_UNIT || behind == id)
        return 0;
    }
  return footing.trapped || footing.retreats != 0;
}

/* Whether @card, which may be NULL, changes how far a unit goes. */
static inline gboolean
st_card_alters_moves (const StCardKind *card)
{
  return card != NULL
         && (card->move > 0 || card->fight_move > 0 || card->move_bonus > 0 || card->ignores_terrain);
}

/* The routes of @unit in @game. Free it with g_free(). */
StReach *st_reach_new (const StGame *game, const StUnit *unit);

const StReach *st_profile_get_reach (StProfile *self, StHexId from, const StCardKind *card);

/* These work out an answer that is not yet known, for the four functions below. */
const StPatch *st_profile_survey_sites (StProfile *self, StHexId target);
const StPatch *st_profile_survey_threat (StProfile *self, StHexId from);
const guint8 *st_profile_survey_approach (StProfile *self, StHexId target);
const guint8 *st_profile_survey_march (StProfile *self, StHexId goal);

/* The dice that it would roll at @target from each hex. */
static inline const StPatch *
st_profile_get_sites (StProfile *self, StHexId target)
{
  return self->notes[target].sites != NULL ? self->notes[target].sites
                                           : st_profile_survey_sites (self, target);
}

/* The dice that it could roll at each hex in one turn that begins on @from. */
static inline const StPatch *
st_profile_get_threat (StProfile *self, StHexId from)
{
  return self->notes[from].threat != NULL ? self->notes[from].threat : st_profile_survey_threat (self, from);
}

/* The effort, from each hex, of getting the best shot at @target. */
static inline const guint8 *
st_profile_get_approach (StProfile *self, StHexId target)
{
  return self->notes[target].approach != NULL ? self->notes[target].approach
                                              : st_profile_survey_approach (self, target);
}

/* And of getting onto @goal. */
static inline const guint8 *
st_profile_get_march (StProfile *self, StHexId goal)
{
  return self->notes[goal].march != NULL ? self->notes[goal].march : st_profile_survey_march (self, goal);
}
