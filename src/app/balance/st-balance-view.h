/* The Balance view: what many games between computer players show of a scenario. docs/balance.md describes
 * it. It measures when it is first shown.
 *
 * Signals: "replay" (StKeptGame *), with a game for the window to show in the Play view.
 */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_BALANCE_VIEW (st_balance_view_get_type ())

G_DECLARE_FINAL_TYPE (StBalanceView, st_balance_view, ST, BALANCE_VIEW, AdwBin)

GtkWidget *st_balance_view_new (StEditor *editor);
