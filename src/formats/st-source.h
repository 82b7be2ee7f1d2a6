/* What the readers of both formats share: the file being read, its first error, and the limits. */
#pragma once

#include "st-scenario-file.h"

#define ST_MAX_FILE_MIB 16
#define ST_MAX_FILE_SIZE ((gsize) ST_MAX_FILE_MIB << 20)
#define ST_MAX_DEPTH 64

/* The most elements or JSON values in a file, which bounds the memory that reading takes. */
#define ST_MAX_NODES 1000000

/* The largest count of cards, medals or figures, and the farthest row or column, that a file may state. */
#define ST_MAX_STATED 9999

/* Only the first error is kept, so a reader carries on with defaults and tests @error where it matters. */
typedef struct
{
  const char *name;
  const StCatalogue *catalogue;
  GError *error;
} StSource;

void st_source_clear (StSource *self);

/* @line is 0 if the fault is in no one place. */
void st_source_fail (StSource *self, StFileError code, guint line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* These fail, and return FALSE, past a limit. */
gboolean st_source_check_nesting (StSource *self, guint line, guint depth, guint n_nodes);
gboolean st_source_check_list (StSource *self, guint line, guint length);
gboolean st_source_check_cells (StSource *self, guint line, guint n_cells, guint n_units);

/* Reads @text, the value of @key, as a whole number. If it is none from @min to @max, fails and returns @min.
 */
int st_source_parse_number (StSource *self, guint line, const char *key, const char *text, int min, int max);

/* Returns the place of @text, the value of @key, in @words, whatever its case; or fails and returns 0. */
int st_source_parse_word (StSource *self, guint line, const char *key, const char *text,
                          const char *const *words);

/* Returns the id of the record that @text names in any case, or else @text, interned; NULL if it is blank. */
const char *st_source_find_id (const StSource *self, StSort sort, const char *text);

/* Makes "EN" into "en", and leaves "pt-BR" alone. */
const char *st_intern_language (const char *language);

/* Returns the layer of @piece's kind, or @stated if the catalogue lacks it. */
StLayer st_source_layer_of (const StSource *self, const StPiece *piece, StLayer stated);

/* Returns a free slot of @layer, or NULL. */
StPiece *st_cell_find_free_slot (StCell *cell, StLayer layer);

/* Returns @bytes as UTF-8 with LF line ends, whatever their encoding; or fails and returns NULL. */
char *st_source_decode (StSource *self, GBytes *bytes);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StSource, st_source_clear)
