/* Special rules. Each is one file under special/ that fills in a descriptor; files, forms and checks
 * read descriptors and name no rule. */
#pragma once

#include "st-catalogue.h"

#define ST_MAX_PARAMS 8

typedef struct _StRuleHooks StRuleHooks;

typedef enum
{
  ST_PARAM_NUMBER, /* "4" */
  ST_PARAM_SWITCH, /* "true" or "false" */
  ST_PARAM_SIDE,   /* "allies" or "axis" */
  ST_PARAM_HEXES,  /* "G5 f4", or "" */
  ST_PARAM_UNIT,   /* the id of a kind of unit */
} StParamType;

typedef struct
{
  const char *name;
  const char *label; /* untranslated */
  StParamType type;
  const char *fallback; /* the default, as text */
  int min, max;         /* of a number */
  const char *m44_key;  /* inside the rule's option, or NULL */
  const char *m44_true; /* the value of @m44_key that turns a switch on, if it is not `true` */
} StParam;

typedef union
{
  int number;
  gboolean on;
  StSide side;
  GArray *hexes; /* of StHex */
  const StUnitKind *unit;
} StValue;

/* What a rule adds to a battle, for the checks and for the size of the state. */
typedef struct
{
  guint units[ST_N_SIDES];                /* that may arrive */
  const StUnitKind *arriving[ST_N_SIDES]; /* their kind */
  const GArray *arrival_hexes;            /* of StHex, where they come in; NULL or empty for anywhere */
  guint medals[ST_N_SIDES];               /* that a side may win besides kills, objectives and exits */
  guint final_hand[ST_N_SIDES];           /* the size that a hand grows to, or 0 */
} StRuleOutlook;

typedef struct
{
  const char *name;
  const char *title;  /* untranslated */
  const char *manual; /* untranslated */
  const StParam *params;
  guint n_params;
  const char *m44_key;            /* in game_info.options, or NULL */
  const char *const *prose_words; /* NULL-terminated lower-case phrases by which a briefing names it */
  gsize state_size;
  void (*foresee) (const StValue *values, StRuleOutlook *outlook);
  const StRuleHooks *hooks;
} StRule;

/* A rule as a scenario switches it on. A scenario may use a rule more than once, as for each side. */
typedef struct
{
  const StRule *rule;
  StValue values[ST_MAX_PARAMS]; /* in the order of the rule's parameters */
  gsize state_offset;
} StRuleUse;

guint st_rule_count (void);
const StRule *st_rule_at (guint index);
const StRule *st_rule_find (const char *name);

/* Returns the text of @param in @params, or its default. */
const char *st_param_get_text (const StParam *param, const StPairs *params);

/* Reads the values of @rule from @params. A bad value or an unknown key is an error that names it. */
gboolean st_rule_use_init (StRuleUse *use, const StRule *rule, const StPairs *params, const StBoard *board,
                           const StCatalogue *catalogue, GError **error);
void st_rule_use_clear (StRuleUse *use);
StRuleOutlook st_rule_use_foresee (const StRuleUse *use);
