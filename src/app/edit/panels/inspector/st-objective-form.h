/* The inspector's rows for one objective. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_OBJECTIVE_FORM (st_objective_form_get_type ())

G_DECLARE_FINAL_TYPE (StObjectiveForm, st_objective_form, ST, OBJECTIVE_FORM, AdwPreferencesGroup)

/* @editor must outlive the form. */
StObjectiveForm *st_objective_form_new (StEditor *editor);

/* @index is its place among the scenario's objectives; show it again after every change. */
void st_objective_form_show (StObjectiveForm *self, guint index);
