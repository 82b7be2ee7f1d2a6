/* What the two forms of “convert” share. */
#pragma once

#include "st-cli.h"

/* One file to be converted, and what came of it. */
typedef struct
{
  char *in;
  char *out;
  StFormat format;
  gboolean alone; /* not one of many, so there is room for a summary */
  GError *error;
  char *summary; /* of an import, or NULL */
  GStrv losses;  /* NULL unless the file was written */
} StConversion;

/* May be called from any thread. */
void st_conversion_run (StConversion *self, const StCatalogue *catalogue);

/* Reads the file, with the offers of its briefing applied if @from_briefing. If it is alone, and a .m44 file
 * or changed in that way, the summary says what the window's import report would. */
StScenario *st_conversion_import (StConversion *self, const StCatalogue *catalogue, gboolean from_briefing);

/* Prints the error or the losses, if there are any. */
void st_conversion_report (const StConversion *self);
void st_conversion_clear (StConversion *self);

/* Converts the files and folders in @inputs into @folder. */
StExitCode st_cli_convert_many (const StCatalogue *catalogue, GStrv inputs, guint n_inputs,
                                const char *folder, StFormat format, gboolean overwrite);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StConversion, st_conversion_clear)
