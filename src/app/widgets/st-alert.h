/* Message dialogs. All their text is plain text. */
#pragma once

#include <adwaita.h>

/* Tells the user something, with only a button to close it. */
void st_alert (GtkWindow *parent, const char *heading, const char *body);

/* Returns a dialog, not yet shown, with a "cancel" response and an "accept" one called @verb. Enter accepts,
 * unless that is destructive. */
AdwMessageDialog *st_question_new (GtkWindow *parent, const char *heading, const char *body, const char *verb,
                                   AdwResponseAppearance appearance);

/* Lists @lines under the body of @dialog. A long list scrolls. */
void st_alert_set_list (AdwMessageDialog *dialog, const char *const *lines);
