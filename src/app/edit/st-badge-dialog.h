/* Makes a badge from a few letters and a colour.
 *
 * Signals: "made", when the user accepts a badge.
 */
#pragma once

#include <adwaita.h>

#include "st-art.h"

#define ST_TYPE_BADGE_DIALOG (st_badge_dialog_get_type ())
G_DECLARE_FINAL_TYPE (StBadgeDialog, st_badge_dialog, ST, BADGE_DIALOG, AdwMessageDialog)

/* Opens over the window of @parent. It starts from @badge, if that is a letter badge. */
StBadgeDialog *st_badge_dialog_open (GtkWidget *parent, StArt *art, const char *badge);

/* Returns the interned id of the badge, or NULL while its letters will not do. */
const char *st_badge_dialog_get_badge (StBadgeDialog *self);
