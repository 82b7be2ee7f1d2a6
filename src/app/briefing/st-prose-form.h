/* The texts of a scenario, in one language at a time. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_PROSE_FORM (st_prose_form_get_type ())

G_DECLARE_FINAL_TYPE (StProseForm, st_prose_form, ST, PROSE_FORM, GtkBox)

/* @editor must outlive the form. Grabbing its focus gives that to the title. */
StProseForm *st_prose_form_new (StEditor *editor);

void st_prose_form_show (StProseForm *self);
