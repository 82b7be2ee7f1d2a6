/* Small edits that change the balance, and what they were measured to do. */
#pragma once

#include "st-scenario.h"

typedef enum
{
  ST_TWEAK_CARDS,        /* side, amount */
  ST_TWEAK_MEDALS,       /* side, amount */
  ST_TWEAK_FIRST,        /* side */
  ST_TWEAK_ADD_UNIT,     /* side, hex, unit */
  ST_TWEAK_REMOVE_UNIT,  /* side, hex, unit */
  ST_TWEAK_MOVE_UNIT,    /* side, hex, unit, to */
  ST_TWEAK_ADD_WORKS,    /* side: whom they serve; hex, works */
  ST_TWEAK_REMOVE_WORKS, /* hex, works */
} StTweakType;

#define ST_N_TWEAK_TYPES 8

typedef struct
{
  StTweakType type;
  StSide side;
  int amount; /* 1 or -1 */
  StHex hex;
  StHex to;
  StPlacedUnit unit;
  const char *works; /* the interned id of an obstacle */
} StTweak;

#define ST_MAX_TWEAKS 8

typedef struct
{
  guint n_tweaks;
  StTweak tweaks[ST_MAX_TWEAKS]; /* to be made in this order */
  StBatchResult result;          /* with them made, on seeds that had no part in choosing them */
} StSuggestion;

typedef struct
{
  double target;          /* the Allies' share, from 0 to 1 */
  StBatchResult baseline; /* of the scenario as it is */
  GArray *suggestions;    /* of StSuggestion, the best first; none if it is on target or nothing helps */
  gboolean on_target;     /* already, as it is */
  gboolean stopped;
  guint n_tried;  /* edits */
  guint n_played; /* games */
} StAdvice;

void st_tweak_apply (const StTweak *self, StScenario *scenario);

/* Changes a copy of the scenario that it was made for; committing that is one undo step. */
void st_suggestion_apply (const StSuggestion *self, StScenario *scenario);

/* Translated, with a line for each tweak: "Give the Axis 5 cards instead of 4". @scenario is without them. */
GStrv st_suggestion_describe (const StSuggestion *self, const StScenario *scenario,
                              const StCatalogue *catalogue);

/* Returns the hexes that it changes, as a GArray of StHex. */
GArray *st_suggestion_list_hexes (const StSuggestion *self);

void st_advice_free (StAdvice *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StAdvice, st_advice_free)
