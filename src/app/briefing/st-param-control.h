/* The control for one parameter of one use of a special rule, which writes to the document by itself. */
#pragma once

#include <gtk/gtk.h>

#include "st-editor.h"

/* The use of a rule that a form is showing. The form owns it, and keeps @index up to date. */
typedef struct
{
  StEditor *editor;
  const StRule *rule;
  guint index; /* among the scenario's rules */
} StShownUse;

const StRuleEntry *st_shown_use_get_entry (const StShownUse *use);

/* Returns a row of a list. @use must outlive it. */
GtkWidget *st_param_row_new (const StShownUse *use, const StParam *param);

/* Returns a small control to stand inside a sentence, if st_param_fits_sentence(). */
GtkWidget *st_param_field_new (const StShownUse *use, const StParam *param);
gboolean st_param_fits_sentence (const StParam *param);

/* Shows the present value in a row or a field. */
void st_param_control_show (GtkWidget *control);
