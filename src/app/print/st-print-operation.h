/* Sends a job to a printer. Its pages are laid out and drawn on a thread. */
#pragma once

#include <gtk/gtk.h>

#include "st-print-job.h"

/* Returns an operation that has not been run. It tells @parent of any failure. */
GtkPrintOperation *st_print_operation_new (GtkWindow *parent, const StPrintJob *job);

/* Shows the system's print dialog. */
void st_print (GtkWindow *parent, const StPrintJob *job);
