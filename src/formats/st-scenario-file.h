/* Scenario files: Sandtable's own XML (docs/file-format.md) and the publisher's .m44 (docs/m44.md).
 *
 * Every error message is a translated sentence that names the file, the place in it and the cause.
 * All of this may be called from any thread.
 */
#pragma once

#include <gio/gio.h>

#include "st-scenario.h"

#define ST_NATIVE_SUFFIX ".scenario.xml"
#define ST_M44_SUFFIX ".m44"

typedef enum
{
  ST_FORMAT_NATIVE,
  ST_FORMAT_M44,
} StFormat;

/* Failures of the file system keep their G_IO_ERROR codes. */
typedef enum
{
  ST_FILE_ERROR_NOT_A_SCENARIO,
  ST_FILE_ERROR_SYNTAX,
  ST_FILE_ERROR_BAD_VALUE,
  ST_FILE_ERROR_TOO_NEW,
  ST_FILE_ERROR_LIMIT,
  ST_FILE_ERROR_CANNOT_HOLD, /* the format has no way to say it, as a .m44 file a board of any size */
} StFileError;

#define ST_FILE_ERROR (st_file_error_quark ())

GQuark st_file_error_quark (void);

/* Finds the format that a file of this name is written in: *.m44 or *.xml, in either case. */
gboolean st_format_for_file_name (const char *name, StFormat *out_format);

/* Reading tells the format from the content. @out_format may be NULL. @name is only for messages. */
StScenario *st_scenario_read (GBytes *bytes, const char *name, const StCatalogue *catalogue,
                              StFormat *out_format, GError **error);
StScenario *st_scenario_load (GFile *file, const StCatalogue *catalogue, StFormat *out_format,
                              GCancellable *cancellable, GError **error);
void st_scenario_load_async (GFile *file, const StCatalogue *catalogue, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);
StScenario *st_scenario_load_finish (GAsyncResult *result, StFormat *out_format, GError **error);

/* Native XML holds any scenario, and equal scenarios give the same bytes. */
GBytes *st_scenario_write_native (const StScenario *scenario);

/* Fails only if the board is not of one of the three published sizes. */
GBytes *st_scenario_write_m44 (const StScenario *scenario, const StCatalogue *catalogue, GError **error);

/* Returns a translated sentence for each thing that st_scenario_write_m44() leaves out or changes. */
GStrv st_scenario_list_m44_losses (const StScenario *scenario, const StCatalogue *catalogue);

/* Returns a translated phrase for each option, behavior and piece that @scenario holds and no game plays. */
GStrv st_scenario_list_unplayed (const StScenario *scenario, const StCatalogue *catalogue);

/* A rule that only the figures of a .m44 file brought in is exported without its option. This has the option
 * written, for each such rule that the briefing asks for. */
void st_scenario_spell_out_rules (StScenario *scenario);

/* Those, and then each sentence of the checklist that is not ticked off: all that a playtest leaves out. */
GStrv st_scenario_list_not_simulated (const StScenario *scenario, const StCatalogue *catalogue);

/* Saving is atomic: after a failure the old file is whole. It keeps permissions and symbolic links. */
gboolean st_scenario_save (const StScenario *scenario, const StCatalogue *catalogue, StFormat format,
                           GFile *file, GCancellable *cancellable, GError **error);
void st_scenario_save_async (const StScenario *scenario, const StCatalogue *catalogue, StFormat format,
                             GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean st_scenario_save_finish (GAsyncResult *result, GError **error);

/* Saves, and on success gives what the file could not hold, for less work than asking for that apart. */
gboolean st_scenario_save_with_losses (const StScenario *scenario, const StCatalogue *catalogue,
                                       StFormat format, GFile *file, GStrv *out_losses,
                                       GCancellable *cancellable, GError **error);

/* Returns the contents of @file, or just enough of them to show that it is too large. */
GBytes *st_load_bytes (GFile *file, const char *name, GCancellable *cancellable, GError **error);

/* Saves anything else, such as a picture, in the same way. */
gboolean st_save_bytes (GBytes *bytes, GFile *file, GCancellable *cancellable, GError **error);
