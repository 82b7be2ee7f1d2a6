/* Lets the umpire pick a card or a kind of unit by its picture.
 *
 * Signal: "picked" (const StAction *), after which it closes.
 */
#pragma once

#include <adwaita.h>

#include "st-action.h"
#include "st-art.h"

#define ST_TYPE_PICK_DIALOG (st_pick_dialog_get_type ())

G_DECLARE_FINAL_TYPE (StPickDialog, st_pick_dialog, ST, PICK_DIALOG, AdwWindow)

/* @choices is an array of StAction, each with a card or of the type ST_ACTION_ADD_UNIT. */
GtkWindow *st_pick_dialog_new (GtkWindow *parent, const char *title, const GArray *choices,
                               const StSetup *setup, StArt *art);
