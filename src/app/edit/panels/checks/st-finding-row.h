/* One finding of the checks, with its fix and a button that dismisses or restores it. */
#pragma once

#include <gtk/gtk.h>

#include "st-editor.h"

#define ST_TYPE_FINDING_ROW (st_finding_row_get_type ())

G_DECLARE_FINAL_TYPE (StFindingRow, st_finding_row, ST, FINDING_ROW, GtkListBoxRow)

StFindingRow *st_finding_row_new (StEditor *editor);

/* @finding is number @index of the document's findings; show it again after every change. */
void st_finding_row_show (StFindingRow *self, const StFinding *finding, guint index);

guint st_finding_row_get_index (StFindingRow *self);
const char *st_finding_row_get_key (StFindingRow *self);
