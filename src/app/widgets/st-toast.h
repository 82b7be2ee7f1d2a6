/* Brief news, shown over the window that holds a widget. */
#pragma once

#include <adwaita.h>

/* Shows @text, which is plain text, in place of the last toast. Outside a window it does nothing. */
void st_toast (GtkWidget *widget, const char *text);

/* The same, with a button that undoes the document's last step. It goes away at the next edit. */
void st_toast_with_undo (GtkWidget *widget, const char *text);

/* Like adw_toast_overlay_add_toast(), which leaves the button that closes the toast without a name. */
void st_toast_overlay_add (AdwToastOverlay *overlay, AdwToast *toast);
