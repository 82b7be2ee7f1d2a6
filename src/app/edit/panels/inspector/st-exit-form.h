/* The inspector's rows for one exit. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_EXIT_FORM (st_exit_form_get_type ())

G_DECLARE_FINAL_TYPE (StExitForm, st_exit_form, ST, EXIT_FORM, AdwPreferencesGroup)

/* @editor must outlive the form. */
StExitForm *st_exit_form_new (StEditor *editor);

/* @index is its place among the scenario's exits; show it again after every change. */
void st_exit_form_show (StExitForm *self, guint index);
