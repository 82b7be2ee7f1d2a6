/* A whole number that is edited at each key, and not when the focus leaves. It behaves as st-row.h says. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_NUMBER_FIELD (st_number_field_get_type ())
G_DECLARE_FINAL_TYPE (StNumberField, st_number_field, ST, NUMBER_FIELD, AdwBin)

/* A @value out of range is shown as it is. If @mixed, the field is blank and any number is an edit. */
void st_number_field_show (StNumberField *self, int value, int min, int max, gboolean mixed);
int st_number_field_get_value (StNumberField *self);

/* Returns the widget that needs an accessible name. */
GtkWidget *st_number_field_get_control (StNumberField *self);
