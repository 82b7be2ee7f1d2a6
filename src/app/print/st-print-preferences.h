/* The options of each product, as they were last chosen. */
#pragma once

#include "st-print-job.h"

/* They are in the language that @document shows, and against the boxes that it is checked against. */
StPrintOptions st_print_options_recall (StDocument *document, StProduct product);
void st_print_options_remember (const StPrintOptions *options);

StPageFormat st_map_format_recall (void);
void st_map_format_remember (StPageFormat format);

StProduct st_product_recall (void);
