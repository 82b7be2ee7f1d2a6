/* A special rule that is in play: its switch, and the settings of each use of it. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_RULE_FORM (st_rule_form_get_type ())

G_DECLARE_FINAL_TYPE (StRuleForm, st_rule_form, ST, RULE_FORM, AdwBin)

/* @editor must outlive the form. */
StRuleForm *st_rule_form_new (StEditor *editor, const StRule *rule);

void st_rule_form_show (StRuleForm *self);
