/* The nation, edge, cards and medals of one side, and whether it plays first. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_SIDE_FORM (st_side_form_get_type ())

G_DECLARE_FINAL_TYPE (StSideForm, st_side_form, ST, SIDE_FORM, GtkBox)

/* @editor must outlive the form. */
StSideForm *st_side_form_new (StEditor *editor, StSide side);

void st_side_form_show (StSideForm *self);
