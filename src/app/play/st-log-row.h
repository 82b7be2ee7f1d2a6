/* One turn in the log. */
#pragma once

#include <adwaita.h>

#include "st-art.h"
#include "st-log-text.h"

#define ST_TYPE_LOG_ROW (st_log_row_get_type ())

G_DECLARE_FINAL_TYPE (StLogRow, st_log_row, ST, LOG_ROW, GtkListBoxRow)

void st_log_row_show (StLogRow *self, StArt *art, const StLogTurn *turn);
