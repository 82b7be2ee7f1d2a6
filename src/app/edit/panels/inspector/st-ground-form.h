/* The inspector's rows for the terrain, structure, obstacle and markers of a hex. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_GROUND_FORM (st_ground_form_get_type ())

G_DECLARE_FINAL_TYPE (StGroundForm, st_ground_form, ST, GROUND_FORM, AdwBin)

/* @editor must outlive the form. */
StGroundForm *st_ground_form_new (StEditor *editor);

void st_ground_form_show (StGroundForm *self, StHex hex);
