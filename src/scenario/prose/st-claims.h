/* What one sentence says, whatever scenario it is in. */
#pragma once

#include "st-pairs.h"
#include "st-phrases.h"
#include "st-types.h"

typedef struct
{
  const StStockPhrase *phrase;
  const StPairs *values; /* those that depend on the scenario or on other sentences are still in braces */
  gboolean denied;
} StClaim;

typedef struct
{
  char *folded;
  GArray *claims;      /* of StClaim */
  gboolean whole;      /* every clause has a part in some claim */
  const char *actor;   /* the first side named: "allies", "axis", "both" or NULL */
  gboolean is_heading; /* it begins with that side, as "Axis player: …" does */
} StAnalysis;

/* Recent sentences are remembered, since the checks ask again after every edit. */
StAnalysis *st_analyse_sentence (const char *sentence);
void st_analysis_unref (StAnalysis *self);

/* @id is "allies", "axis" or "both"; NULL gives no sides. */
StSides st_sides_from_id (const char *id);
const char *st_sides_to_id (StSides sides);
