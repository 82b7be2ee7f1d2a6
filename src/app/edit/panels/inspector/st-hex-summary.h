/* The head of the inspector: a picture of the selected hex, its name, its section and its sight. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_HEX_SUMMARY (st_hex_summary_get_type ())

G_DECLARE_FINAL_TYPE (StHexSummary, st_hex_summary, ST, HEX_SUMMARY, GtkBox)

/* @editor must outlive the form. */
StHexSummary *st_hex_summary_new (StEditor *editor);

/* Shows the selection, which must not be empty. */
void st_hex_summary_show (StHexSummary *self);
