/* A row with a whole number, which is edited at each key and not when the focus leaves. See st-row.h. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_NUMBER_ROW (st_number_row_get_type ())

G_DECLARE_FINAL_TYPE (StNumberRow, st_number_row, ST, NUMBER_ROW, AdwActionRow)

/* A @value out of range, as from a faulty file, is shown as it is. */
void st_number_row_show (StNumberRow *self, int value, int min, int max);

/* Says that the things being edited differ, so that any number is an edit. The buttons step from @value. */
void st_number_row_show_mixed (StNumberRow *self, int value, int min, int max);

int st_number_row_get_value (StNumberRow *self);
