/* Asks for a preset or any size of board, and says what that size would cut off.
 *
 * Signals: "changed", when another size or anchor is chosen. The responses are "cancel" and "apply".
 */
#pragma once

#include <adwaita.h>

#include "st-transform.h"

#define ST_TYPE_BOARD_SIZE_DIALOG (st_board_size_dialog_get_type ())

G_DECLARE_FINAL_TYPE (StBoardSizeDialog, st_board_size_dialog, ST, BOARD_SIZE_DIALOG, AdwMessageDialog)

GtkWidget *st_board_size_dialog_new (GtkWindow *parent, const StScenario *scenario);

StTransform st_board_size_dialog_get_transform (StBoardSizeDialog *self);
