/* A choice that stands inside a sentence. It behaves as st-row.h says. */
#pragma once

#include <adwaita.h>

#include "st-choices.h"

#define ST_TYPE_CHOICE_FIELD (st_choice_field_get_type ())
G_DECLARE_FINAL_TYPE (StChoiceField, st_choice_field, ST, CHOICE_FIELD, AdwBin)

/* Keeps a reference to @choices, an array of StListChoice. @name is for screen readers. */
GtkWidget *st_choice_field_new (const char *name, GArray *choices);

/* An @id that is not on the list is shown as it is written. */
void st_choice_field_show (StChoiceField *self, const char *id);
const char *st_choice_field_get_id (StChoiceField *self);
