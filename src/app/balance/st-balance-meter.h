/* A rough balance for the status bar, estimated again when edits pause. It is hidden, and plays nothing,
 * while the action "app.balance-meter" is off. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_BALANCE_METER (st_balance_meter_get_type ())

G_DECLARE_FINAL_TYPE (StBalanceMeter, st_balance_meter, ST, BALANCE_METER, GtkButton)

GtkWidget *st_balance_meter_new (StDocument *document);
