/* A row with a switch. See st-row.h. */
#pragma once

#include <adwaita.h>

#include "st-option.h"

#define ST_TYPE_SWITCH_ROW (st_switch_row_get_type ())

G_DECLARE_FINAL_TYPE (StSwitchRow, st_switch_row, ST, SWITCH_ROW, AdwActionRow)

StSwitchRow *st_switch_row_new_for_option (const StOptionWords *words);

void st_switch_row_show (StSwitchRow *self, gboolean on);
gboolean st_switch_row_is_on (StSwitchRow *self);
