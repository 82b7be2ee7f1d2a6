/* Finds the mistakes in a scenario. docs/checks.md lists them. */
#pragma once

#include "st-compile.h"
#include "st-piece-list.h"

typedef enum
{
  ST_LEVEL_ERROR,   /* it cannot be played or won as set */
  ST_LEVEL_WARNING, /* probably a mistake */
  ST_LEVEL_HINT,    /* worth a look */
} StLevel;

typedef struct _StFix StFix;

typedef struct
{
  const char *code; /* stable: "unit-size" */
  StLevel level;
  const char *key; /* interned; names this finding in StScenario.dismissed */
  gboolean dismissed;
  gboolean stops_play; /* no game can be started */
  GArray *hexes;       /* of StHex; may be empty */
  char *title;         /* translated: "Armor in a river at C3" */
  char *message;       /* a translated sentence that stands alone and shows its arithmetic */
  char *fix_label;     /* translated, for a button: "Move to b2"; NULL if there is no obvious fix */
  StFix *fix;
  char *rule_fault; /* a translated sentence, if it is why one of the scenario's rules does nothing, */
  guint rule_index; /* and that rule's place among them */
} StFinding;

/* Returns an array of StFinding, the gravest first. @setup is what @scenario compiles to. */
GPtrArray *st_scenario_check (const StScenario *scenario, const StSetup *setup);

/* The same, and compares the pieces with @owned, which may be NULL. */
GPtrArray *st_scenario_check_against (const StScenario *scenario, const StSetup *setup,
                                      const StCollection *owned);

/* Changes a copy of the scenario in which @finding was found. */
void st_finding_apply_fix (const StFinding *finding, StScenario *scenario);
void st_finding_set_dismissed (const StFinding *finding, StScenario *scenario, gboolean dismissed);

/* "error", "warning" or "hint". */
const char *st_level_id (StLevel level);
