/* The <look> of a terrain or a face, read for one art style. docs/landscape.md describes each attribute. */
#pragma once

#include "st-art.h"

/* The longest list that an attribute may hold. */
#define ST_LOOK_MAX_ITEMS 12

typedef struct
{
  guint n;
  StColor at[ST_LOOK_MAX_ITEMS];
} StColors;

typedef struct
{
  double size; /* the width of a track's stripe, or the inset of a blob's */
  StColor color;
  double opacity;
} StStripe;

typedef struct
{
  guint n;
  StStripe at[ST_LOOK_MAX_ITEMS];
} StStripes;

typedef struct
{
  const char *name;
  StTint tint;
} StSprite;

typedef struct
{
  guint n;
  StSprite at[ST_LOOK_MAX_ITEMS];
} StSprites;

typedef enum
{
  ST_COAST_FADE,
  ST_COAST_SURF,
} StCoast;

typedef enum
{
  ST_ROCK_SEAWARD_FOOT,
  ST_ROCK_SEAWARD,
  ST_ROCK_ALL_ROUND,
} StRockFaces;

typedef enum
{
  ST_SPREAD_LOOSE,
  ST_SPREAD_RING,
  ST_SPREAD_GROVE,
  ST_SPREAD_DENSE,
  ST_SPREAD_HUDDLE,
} StSpread;

/* How a track ends where it has nowhere to go. */
typedef enum
{
  ST_ENDS_CUT,
  ST_ENDS_ROUND,
  ST_ENDS_TAPERED,
  ST_ENDS_SQUARE,
} StEnds;

/* A painter draws nothing for a look whose first list in its group is empty. */
typedef struct
{
  const char *merges; /* tiles with the same word here make one shape */
  gboolean dark;
  gboolean unknown; /* the record is missing, or has no look */

  StColors ground;
  const char *style;
  StSprites patches;
  StSprites marks;
  StSprites features;

  StColors band;
  StCoast coast;
  StStripes islands;

  StStripes blob;
  StColors teeth; /* of a blob or a track */

  StStripes water;
  StSprites wall;

  StColors slope; /* lit, shaded, hachures */
  StColors terraces;
  gboolean steep;
  StColors rock; /* lit, shaded, cracks */
  StRockFaces rock_faces;

  StStripes track;
  double meander;
  double ragged;
  double rough;
  double zigzag;
  double pool;
  StEnds ends;
  gboolean links;
  StColors ripples;
  StColors ruts;
  StColors rails; /* rails, sleepers */
  StColors planks;
  StColors markings;
  StSprites bed;
  const char *other_track;
  const char *mouth;
  gboolean streets;

  StColors fields;
  StSprites hedge;

  StSprites scatter;
  StSpread spread;
  StSprites between;
  StSprites middle;
  StSprites landmark;
  StSprites building;
  StSprites beside;
} StLook;

/* Reads looks as they are asked for, and owns them. */
typedef struct _StLooks StLooks;

StLooks *st_looks_new (const StCatalogue *catalogue);
void st_looks_free (StLooks *self);

/* @id and @style are interned or NULL. The same question gets the same pointer. */
const StLook *st_looks_get (StLooks *self, StSort sort, const char *id, const char *style);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StLooks, st_looks_free)
