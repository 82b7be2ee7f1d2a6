/* The inspector's rows for all the selected units at once. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_UNIT_FORM (st_unit_form_get_type ())

G_DECLARE_FINAL_TYPE (StUnitForm, st_unit_form, ST, UNIT_FORM, AdwPreferencesGroup)

/* @editor must outlive the form. */
StUnitForm *st_unit_form_new (StEditor *editor);

/* At least one selected hex must hold a unit. */
void st_unit_form_show (StUnitForm *self);
