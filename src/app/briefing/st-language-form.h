/* Chooses the language of the texts that are shown, and adds and removes languages. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_LANGUAGE_FORM (st_language_form_get_type ())

G_DECLARE_FINAL_TYPE (StLanguageForm, st_language_form, ST, LANGUAGE_FORM, GtkBox)

/* @editor must outlive the form. */
StLanguageForm *st_language_form_new (StEditor *editor);

void st_language_form_show (StLanguageForm *self);
