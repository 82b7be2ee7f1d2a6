/* Special rules. Each is one file under special/ that fills in a descriptor; files, forms and checks
 * read descriptors and name no rule. The behaviours of certain pieces, under behaviours/, are built the same
 * way, but are no switch of a scenario. */
#pragma once

#include "st-filter.h"

#define ST_MAX_PARAMS 16

typedef struct _StRule StRule;
typedef struct _StRuleHooks StRuleHooks;
typedef struct _StSetup StSetup;

typedef enum
{
  ST_PARAM_NUMBER, /* "4" */
  ST_PARAM_SWITCH, /* "true" or "false" */
  ST_PARAM_SIDE,   /* "allies" or "axis" */
  ST_PARAM_SIDES,  /* the same, or "both" */
  ST_PARAM_HEXES,  /* "G5 f4", or "" */
  ST_PARAM_RECORD, /* the id of a record of StParam.sort */
  ST_PARAM_UNITS,  /* an StUnitFilter: "armor badge:rangers", or "" */
  ST_PARAM_CHOICE, /* the id of one of StParam.choices */
  ST_PARAM_RULE,   /* the name of another rule of the scenario, or "" */
  ST_PARAM_TEXT,   /* the author's own words */
} StParamType;

typedef struct
{
  const char *id;
  const char *label;    /* untranslated */
  const char *sentence; /* untranslated, or NULL; see st_rule_dup_sentence() */
} StChoice;

typedef struct
{
  const char *name;
  const char *label; /* untranslated */
  StParamType type;
  StSort sort;
  const char *fallback;    /* the default, as text */
  int min, max;            /* of a number */
  const StChoice *choices; /* ending with an empty one */
  const char *if_empty;    /* untranslated: what no hexes or no units stand for, or NULL if some are needed */

  /* How a .m44 file spells it; only src/formats reads these. */
  const char *m44_key;   /* a path inside the rule's option, "" for its value, "/key" beside it, or NULL */
  const char *m44_true;  /* the value of @m44_key that turns a switch on, if it is not `true` */
  const char *m44_false; /* or the one that turns it off */
  guint m44_list;        /* unless 0, the value is in a list; a number is there this many times */
} StParam;

typedef union
{
  int number; /* or the place of a choice */
  gboolean on;
  StSide side;
  StSides sides;
  GArray *hexes; /* of StHex */
  gconstpointer record;
  const StUnitKind *unit;
  const StTerrainKind *terrain;
  const StCardKind *card;
  const StDeck *deck;
  StUnitFilter units;
  const StRule *rule; /* or NULL */
  const char *text;   /* interned */
} StValue;

/* What a rule adds to a battle, for the checks, the computer players and the size of the state. */
typedef struct
{
  guint units[ST_N_SIDES];                /* that may arrive */
  const StUnitKind *arriving[ST_N_SIDES]; /* their kind */
  const GArray *arrival_hexes;            /* of StHex, where they come in; NULL or empty for anywhere */
  guint medals[ST_N_SIDES];               /* that a side may win besides kills, objectives and exits */
  guint final_hand[ST_N_SIDES];           /* the size that a hand grows to, or 0 */
  StSides wins_otherwise;                 /* can win without their medals */
  const GArray *goals[ST_N_SIDES];        /* of StHex, where a side gains by standing, or NULL */
  guint last_round;                       /* after which the battle ends, or 0 */
} StRuleOutlook;

typedef enum
{
  ST_TOPIC_NATIONS,
  ST_TOPIC_AIR_AND_ARMOR,
  ST_TOPIC_WEATHER,
  ST_TOPIC_ARRIVALS,
  ST_TOPIC_VICTORY,
  ST_TOPIC_ACTIONS,
  ST_TOPIC_INDIVIDUALS,
  ST_TOPIC_CARDS,
  ST_TOPIC_TRIGGERS,
} StTopic;

#define ST_N_TOPICS 9

struct _StRule
{
  const char *name;
  const char *title; /* untranslated, as are the next three */
  const char *manual;
  const char *doubt;    /* what is played on an unconfirmed reading, or NULL */
  const char *sentence; /* if its form reads as one; see st_rule_dup_sentence() */
  StTopic topic;
  StProvenance provenance;
  gboolean repeats; /* a scenario may well use it more than once */
  guint n_params;
  const StParam *params;

  /* How a .m44 file switches it on; only src/formats reads these. */
  const char *m44_key;      /* in game_info.options, or NULL */
  const char *m44_value;    /* as JSON, if it is not `true`: the value, or what an object always has */
  gboolean m44_by_side;     /* the option has a member for each side that uses the rule */
  const char *m44_nation;   /* the id of the nation whose side and units it is for, or NULL */
  gboolean m44_by_army;     /* that nation's figures switch it on, with no option */
  const char *m44_behavior; /* as does a piece with this behavior */

  const char *other_names; /* by which a search should find it too, or NULL */
  gsize state_size;
  void (*foresee) (const StValue *values, StRuleOutlook *outlook);

  /* Whether pieces on the map bring it into play, with its defaults, though it is not switched on. */
  gboolean (*is_called_for) (const StSetup *setup);
  const StRuleHooks *hooks;
};

/* For the initializer of an StRule. */
#define ST_PARAMS(table) .params = (table), .n_params = G_N_ELEMENTS (table)

/* A rule as a scenario switches it on. A scenario may use a rule more than once, as for each side. */
typedef struct
{
  const StRule *rule;
  StValue values[ST_MAX_PARAMS]; /* in the order of the rule's parameters */
  gboolean implied;              /* the pieces call for it; the author has not switched it on */
  gboolean waits;                /* it is off until a trigger or a unit starts it */
  int subject;                   /* whatever the rule notes as it shapes the setup */
  gsize state_offset;
} StRuleUse;

/* The rules that a scenario can switch on, in the order in which forms list them. */
guint st_rule_count (void);
const StRule *st_rule_at (guint index);
const StRule *st_rule_find (const char *name);

/* Translated. */
const char *st_topic_name (StTopic topic);

/* Returns the text of @param in @params, or its default. */
const char *st_param_get_text (const StParam *param, const StPairs *params);

/* Reads one value. An error names the parameter and what it may be. Hexes are the caller's to free. */
gboolean st_param_read (const StParam *param, const char *text, const StBoard *board,
                        const StCatalogue *catalogue, StValue *out_value, GError **error);

/* Returns the rule's translated sentence, or NULL. "{name}" stands where the value of a parameter goes. A
 * choice with a sentence of its own is replaced by that, so the result names just the parameters that matter
 * under @params. */
char *st_rule_dup_sentence (const StRule *rule, const StPairs *params);

/* Reads the values of @rule from @params. A bad value or an unknown key is an error that names it. */
gboolean st_rule_use_init (StRuleUse *use, const StRule *rule, const StPairs *params, const StBoard *board,
                           const StCatalogue *catalogue, GError **error);
void st_rule_use_clear (StRuleUse *use);
StRuleOutlook st_rule_use_foresee (const StRuleUse *use);
