/* Reads PDF files back, as another program sees them. */
#pragma once

#include <glib.h>

/* Returns what pdftotext prints with @option, such as "-raw". A form feed ends each page. */
char *st_pdf_file_to_text (const char *path, const char *option);
