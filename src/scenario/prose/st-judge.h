/* Holds claims against a scenario. The same code finds an offer and, on a second reading, applies it. */
#pragma once

#include <glib/gi18n.h>

#include "st-claims.h"
#include "st-prose.h"
#include "st-words.h"

/* From the best to the worst. */
typedef enum
{
  ST_STANDING_PLAYED,
  ST_STANDING_OFFERED,
  ST_STANDING_UNSURE, /* the author must see to it */
} StStanding;

typedef struct
{
  char *text;
  StText source;
  StAnalysis *analysis;
  const char *actor; /* the side that it names first, or else that the sentences before it did */
} StSentence;

typedef struct
{
  const StScenario *scenario;
  const StSetup *setup;
  GArray *sentences; /* of StSentence */
  GHashTable *ids;   /* of the pieces and rules in play and the rules that are named; and "objective" */
  GPtrArray *offers;

  const StSentence *sentence; /* in hand */
  const StClaim *claim;
  gboolean refused; /* one of its offers has been dismissed */

  const char *wanted; /* the key of the offer to apply to @edited, or NULL */
  StScenario *edited;
} StJudge;

gboolean st_claim_counts_in (const StClaim *claim, const StSentence *sentence);
gboolean st_sentences_ask_for (const GArray *sentences, const StRule *rule);
void st_offer_free (gpointer data);
gboolean st_offer_has_key (gconstpointer offer, gconstpointer key);

/* The claim's value for @key, or NULL; as a number, or 0; and its sides, or none. */
const char *st_judge_get (const StJudge *self, const char *key);
guint st_judge_get_number (const StJudge *self, const char *key);
StSides st_judge_get_sides (const StJudge *self);

/* Whether any of the space-separated @ids, which may be NULL, is in play. */
gboolean st_judge_has_any (const StJudge *self, const char *ids);

/* The sides of which some sentence makes a claim of @kind. One that names none counts for @unnamed. */
StSides st_judge_find_claims (const StJudge *self, StClaimKind kind, StSides unnamed);

typedef struct
{
  gboolean mismatch; /* the scenario says otherwise, and does not merely lack it */
  const char *topic;
  const char *subject; /* with @topic, tells it from other offers; may be NULL */
  const StRule *rule;
  const GArray *hexes; /* may be NULL */
  char *label;         /* these two are taken */
  char *detail;
} StProposal;

/* Makes an offer. Returns the scenario that the caller must now change, or NULL if it is only being read. */
StScenario *st_judge_offer (StJudge *self, StProposal proposal);

/* st-judge-rules.c */
StStanding st_judge_rule (StJudge *self);

/* st-judge-numbers.c */
StStanding st_judge_kills (StJudge *self);
StStanding st_judge_number (StJudge *self);
StStanding st_judge_first (StJudge *self);

/* st-judge-objectives.c */
StStanding st_judge_temporary (StJudge *self);
StStanding st_judge_permanent (StJudge *self);
StStanding st_judge_compulsory (StJudge *self);
StStanding st_judge_sudden_death (StJudge *self);

/* st-judge-map.c */
StStanding st_judge_exit (StJudge *self);
StStanding st_judge_screen (StJudge *self);
StStanding st_judge_terrain (StJudge *self);

/* Returns the hexes of the labels that the sentence names. */
GArray *st_judge_find_places (const StJudge *self);

/* Returns the hexes that have a piece of the kind @id. */
GArray *st_judge_find_pieces (const StJudge *self, const char *id);

/* The side in a set of one, else ST_SIDE_NONE. */
static inline StSide
st_only_side (StSides sides)
{
  return sides == 0 || sides == ST_BOTH_SIDES ? ST_SIDE_NONE : (StSide) g_bit_nth_lsf (sides, -1);
}
