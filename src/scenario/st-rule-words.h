/* Translated words for the special rules of a scenario, made from their descriptors. */
#pragma once

#include "st-scenario.h"

/* Returns the settings of @entry as plain text, to follow its title and its rule's manual: "When turn 4
 * begins for the Allies, …" if the rule reads as a sentence, else "Side: Axis. Final hand: 4."; "" if it has
 * none. */
char *st_describe_rule (const StRuleEntry *entry, const StBoard *board, const StCatalogue *catalogue);

/* Returns the title of the rule at @index, numbered if @scenario uses it more than once: "Trigger 2". */
char *st_name_rule (const StScenario *scenario, guint index);

/* Returns the value @text of @param as it stands in a sentence. A bad one comes back as it is written. */
char *st_describe_param (const StParam *param, const char *text, const StBoard *board,
                         const StCatalogue *catalogue);

/* A stretch of a sentence: some words, or the place of a parameter's value. */
typedef struct
{
  char *words;
  const StParam *param;
} StPhrase;

/* Splits a translated @sentence of @rule into an array of StPhrase. */
GArray *st_split_sentence (const StRule *rule, const char *sentence);

/* Whether @param chooses between clauses, each with a sentence of its own. */
gboolean st_param_has_clauses (const StParam *param);

/* Returns what @params choose for @param, or NULL if that is none of its choices. */
const StChoice *st_param_get_choice (const StParam *param, const StPairs *params);

/* Returns the chosen clause whose sentence names @param, or NULL. */
const StChoice *st_rule_find_clause (const StRule *rule, const StParam *param, const StPairs *params);

/* Whether @param has any effect under @params. One that the chosen clauses do not name has none. */
gboolean st_param_matters (const StRule *rule, const StParam *param, const StPairs *params);
