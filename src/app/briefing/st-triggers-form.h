/* The list of a scenario's triggers: the uses of the rules of ST_TOPIC_TRIGGERS. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_TRIGGERS_FORM (st_triggers_form_get_type ())
G_DECLARE_FINAL_TYPE (StTriggersForm, st_triggers_form, ST, TRIGGERS_FORM, AdwPreferencesGroup)

/* @editor must outlive the form. */
StTriggersForm *st_triggers_form_new (StEditor *editor);
void st_triggers_form_show (StTriggersForm *self);
