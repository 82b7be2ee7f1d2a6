/* A row with two buttons that turn a piece by a twelfth of a circle. See st-row.h. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_ANGLE_ROW (st_angle_row_get_type ())

G_DECLARE_FINAL_TYPE (StAngleRow, st_angle_row, ST, ANGLE_ROW, AdwActionRow)

/* In degrees, clockwise. */
void st_angle_row_show (StAngleRow *self, guint angle);
guint st_angle_row_get_angle (StAngleRow *self);
