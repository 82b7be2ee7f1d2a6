/* Shows the author's reminders until a player puts them away. */
#pragma once

#include <gtk/gtk.h>

#include "st-session.h"

#define ST_TYPE_REMINDER_BAR (st_reminder_bar_get_type ())

G_DECLARE_FINAL_TYPE (StReminderBar, st_reminder_bar, ST, REMINDER_BAR, GtkBox)

void st_reminder_bar_show (StReminderBar *self, StSession *session);
