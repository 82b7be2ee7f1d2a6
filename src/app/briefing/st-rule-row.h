/* A special rule's switch, with what the rule does and how far that can be trusted.
 *
 * Signals: "switched", after the user has switched the rule on or off with it.
 */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_RULE_ROW (st_rule_row_get_type ())
G_DECLARE_FINAL_TYPE (StRuleRow, st_rule_row, ST, RULE_ROW, AdwPreferencesRow)

/* @editor must outlive the row. */
StRuleRow *st_rule_row_new (StEditor *editor, const StRule *rule);
const StRule *st_rule_row_get_rule (StRuleRow *self);
void st_rule_row_show (StRuleRow *self);

/* Lets a click anywhere on a row that is in a list work its switch. */
void st_rule_row_make_activatable (StRuleRow *self);
