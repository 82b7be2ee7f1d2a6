/* Switching special rules on and off, each as one undo step, and asking how they stand. */
#pragma once

#include "st-editor.h"

/* Adds a use of @rule to @edited, or returns FALSE and tells the user why not. */
gboolean st_rule_append_use (StEditor *editor, StScenario *edited, const StRule *rule);

/* Returns whether the use was added. */
gboolean st_rule_add_use (StEditor *editor, const StRule *rule);
void st_rule_remove_use (StEditor *editor, guint index);

/* Removes every use. */
void st_rule_switch_off (StEditor *editor, const StRule *rule);

/* Whether pieces on the map bring @rule into play, though it is not switched on. */
gboolean st_rule_is_implied (StEditor *editor, const StRule *rule);

/* Whether it is switched on or implied. */
gboolean st_rule_is_in_play (StEditor *editor, const StRule *rule);

/* Returns a sentence on why the checks find that the rule at @index does nothing, or NULL. */
char *st_rule_dup_fault (StEditor *editor, guint index);
