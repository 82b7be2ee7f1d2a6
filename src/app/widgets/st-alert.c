#include "st-alert.h"

#include <glib/gi18n.h>

#define LIST_HEIGHT 240

void
st_alert (GtkWindow *parent, const char *heading, const char *body)
{
  GtkWidget *dialog = adw_message_dialog_new (parent, heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

AdwMessageDialog *
st_question_new (GtkWindow *parent, const char *heading, const char *body, const char *verb,
                 AdwResponseAppearance appearance)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "accept", verb, NULL);
  adw_message_dialog_set_response_appearance (dialog, "accept", appearance);
  adw_message_dialog_set_default_response (dialog,
                                           appearance == ADW_RESPONSE_DESTRUCTIVE ? "cancel" : "accept");
  adw_message_dialog_set_close_response (dialog, "cancel");
  return dialog;
}

static GtkWidget *
line_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "max-width-chars", 40, NULL);
}

void
st_alert_set_list (AdwMessageDialog *dialog, const char *const *lines)
{
  GtkListBox *list =
      g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign", GTK_ALIGN_START,
                    "margin-start", 2, "margin-end", 2, "margin-top", 2, "margin-bottom", 4, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  gtk_widget_add_css_class (GTK_WIDGET (list), "alert-list");
  for (guint i = 0; lines[i] != NULL; i++)
    gtk_list_box_append (
        list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", line_new (lines[i]), NULL));
  adw_message_dialog_set_extra_child (dialog, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                            GTK_POLICY_NEVER, "propagate-natural-height",
                                                            TRUE, "max-content-height", LIST_HEIGHT,
                                                            "width-request", 360, "child", list, NULL));
}
