/* Lays out two children side by side: a label of at most two lines, and an aside that shows only where the
 * label leaves room for it. Its height does not depend on the text, so the map above it never jumps. */
#pragma once

#include <gtk/gtk.h>

#define ST_TYPE_PROMPT_LINE (st_prompt_line_get_type ())

G_DECLARE_FINAL_TYPE (StPromptLine, st_prompt_line, ST, PROMPT_LINE, GtkWidget)
