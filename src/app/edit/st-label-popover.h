/* The field in which a place name is typed. Enter or a click elsewhere keeps it, and Escape does not. */
#pragma once

#include <gtk/gtk.h>

#include "st-document.h"

#define ST_TYPE_LABEL_POPOVER (st_label_popover_get_type ())

G_DECLARE_FINAL_TYPE (StLabelPopover, st_label_popover, ST, LABEL_POPOVER, GtkPopover)

GtkWidget *st_label_popover_new (StDocument *document);

/* Pops up with the label of @hex. */
void st_label_popover_edit (StLabelPopover *self, StHex hex);
