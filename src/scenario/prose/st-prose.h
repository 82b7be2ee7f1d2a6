/* Holds the prose of a briefing against what the scenario plays. docs/converting.md says what is recognised.
 * All of this may be called from any thread. */
#pragma once

#include "st-compile.h"

/* A change that would make the scenario do what a sentence says. */
typedef struct
{
  const char *code;  /* of its finding: "briefing-rule" or "briefing-mismatch" */
  const char *name;  /* interned; tells it from the others of its code */
  const char *key;   /* interned; names it in StScenario.dismissed */
  gboolean mismatch; /* the scenario says otherwise, and does not merely lack it */
  gboolean dismissed;
  const StRule *rule; /* that it switches on, or NULL */
  GArray *hexes;      /* of StHex; may be empty */
  char *quote;
  char *label;  /* translated, for a button: "Switch on “Night”" */
  char *detail; /* a translated sentence on what is set now or would be; or NULL */
} StOffer;

/* A sentence that no game plays, or not all of it. */
typedef struct
{
  char *text;
  gboolean ticked;
  gboolean offered; /* the offers that are not dismissed would play all of it */
} StChecklistItem;

typedef struct
{
  GPtrArray *offers;    /* of StOffer */
  GPtrArray *checklist; /* of StChecklistItem, in the order of the text */
} StProse;

/* @setup is what @scenario compiles to. Sentences that were read before are not analysed again. */
StProse *st_prose_read (const StScenario *scenario, const StSetup *setup);
void st_prose_free (StProse *self);

/* Analyses the sentences now, as on a loading thread, so that the first reading is as quick as the rest. */
void st_prose_prepare (const StScenario *scenario);

/* Whether the briefing asks for @rule, be it on or off. */
gboolean st_prose_asks_for (const StScenario *scenario, const StRule *rule);

/* Makes the change that the offer with this @key names, if it still stands. */
void st_prose_apply (StScenario *scenario, const StCatalogue *catalogue, const char *key);

/* Applies every offer that is not dismissed. Returns those, as StOffer. */
GPtrArray *st_prose_apply_all (StScenario *scenario, const StCatalogue *catalogue);

/* Ticks a sentence of the checklist off, or puts it back. Ticks of sentences that are gone are dropped. */
void st_prose_set_ticked (StScenario *scenario, const char *sentence, gboolean ticked);

/* Returns a few translated lines that count what @scenario holds, for the report of an import. */
GStrv st_scenario_list_contents (const StScenario *scenario, const StCatalogue *catalogue);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StProse, st_prose_free)
