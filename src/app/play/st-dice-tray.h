/* The last dice that were rolled, and what each did. */
#pragma once

#include <adwaita.h>

#include "st-art.h"
#include "st-session.h"

#define ST_TYPE_DICE_TRAY (st_dice_tray_get_type ())

G_DECLARE_FINAL_TYPE (StDiceTray, st_dice_tray, ST, DICE_TRAY, GtkBox)

void st_dice_tray_show (StDiceTray *self, StSession *session, StArt *art);
