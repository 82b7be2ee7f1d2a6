/* The settings of one use of a special rule, made from its descriptor. It is one row of the list around it.
 */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_USE_FORM (st_use_form_get_type ())
G_DECLARE_FINAL_TYPE (StUseForm, st_use_form, ST, USE_FORM, GtkListBoxRow)

/* @editor must outlive the form. */
StUseForm *st_use_form_new (StEditor *editor, const StRule *rule);

/* Shows the scenario's rule at @index. If @headed, it begins with its name and a button that removes it. */
void st_use_form_show (StUseForm *self, guint index, gboolean headed);
