/* The inspector's rows for the name of a hex, and for how its terrain differs from its kind. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_PLACE_FORM (st_place_form_get_type ())

G_DECLARE_FINAL_TYPE (StPlaceForm, st_place_form, ST, PLACE_FORM, GtkBox)

/* @editor must outlive the form. */
StPlaceForm *st_place_form_new (StEditor *editor);

void st_place_form_show (StPlaceForm *self, StHex hex);
