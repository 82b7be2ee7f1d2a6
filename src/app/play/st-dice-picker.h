/* Lets the umpire lay out a roll, die by die. */
#pragma once

#include <adwaita.h>

#include "st-action.h"
#include "st-art.h"

#define ST_TYPE_DICE_PICKER (st_dice_picker_get_type ())

G_DECLARE_FINAL_TYPE (StDicePicker, st_dice_picker, ST, DICE_PICKER, GtkBox)

GtkWidget *st_dice_picker_new (StArt *art);

StRoll st_dice_picker_get_roll (StDicePicker *self);
