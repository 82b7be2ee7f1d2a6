/* The special rules that are in play, other than triggers, and those of the scenario that are unknown. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_RULES_FORM (st_rules_form_get_type ())

G_DECLARE_FINAL_TYPE (StRulesForm, st_rules_form, ST, RULES_FORM, AdwPreferencesGroup)

/* @editor must outlive the form. */
StRulesForm *st_rules_form_new (StEditor *editor);

void st_rules_form_show (StRulesForm *self);

/* Scrolls to a rule that is in play, and gives it the keyboard. */
void st_rules_form_go_to (StRulesForm *self, const StRule *rule);
