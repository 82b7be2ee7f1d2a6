/* One trigger in plain words, which opens to show its form. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_TRIGGER_ROW (st_trigger_row_get_type ())
G_DECLARE_FINAL_TYPE (StTriggerRow, st_trigger_row, ST, TRIGGER_ROW, AdwExpanderRow)

/* @editor must outlive the row. */
StTriggerRow *st_trigger_row_new (StEditor *editor);

/* Shows the scenario's rule at @index, as trigger @number. */
void st_trigger_row_show (StTriggerRow *self, guint index, guint number);
