#include "st-source.h"

#include <glib/gi18n.h>

/* Room for a full board, and for what a file leaves off it. */
#define MAX_CELLS (2 * ST_MAX_COLUMNS * ST_MAX_ROWS)

/* For lists that are searched each time that they grow: languages, and the tags of a hex. */
#define MAX_LIST_LENGTH 200

/* A message quotes the file, which may hold a value of any length. */
#define MAX_CAUSE_LENGTH 400

void
st_source_clear (StSource *self)
{
  g_clear_error (&self->error);
}

void
st_source_fail (StSource *self, StFileError code, guint line, const char *format, ...)
{
  g_autofree char *raw = NULL;
  g_autofree char *cause = NULL;
  va_list arguments;

  if (self->error != NULL)
    return;

  va_start (arguments, format);
  raw = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  cause = g_utf8_make_valid (raw, MIN (strlen (raw), MAX_CAUSE_LENGTH));

  if (line > 0)
    /* Translators: the name of a file, a line in it, and what is wrong there. */
    self->error = g_error_new (ST_FILE_ERROR, code, _ ("%s, line %u: %s"), self->name, line, cause);
  else
    /* Translators: the name of a file, and what is wrong with it. */
    self->error = g_error_new (ST_FILE_ERROR, code, _ ("%s: %s"), self->name, cause);
}

gboolean
st_source_check_nesting (StSource *self, guint line, guint depth, guint n_nodes)
{
  if (depth > ST_MAX_DEPTH)
    st_source_fail (self, ST_FILE_ERROR_LIMIT, line,
                    _ ("The file is nested deeper than the limit of %d levels"), ST_MAX_DEPTH);
  if (n_nodes > ST_MAX_NODES)
    st_source_fail (self, ST_FILE_ERROR_LIMIT, line, _ ("The file holds more than the limit of %d values"),
                    ST_MAX_NODES);
  return self->error == NULL;
}

gboolean
st_source_check_list (StSource *self, guint line, guint length)
{
  if (length >= MAX_LIST_LENGTH)
    st_source_fail (self, ST_FILE_ERROR_LIMIT, line, _ ("This list is longer than the limit of %d entries"),
                    MAX_LIST_LENGTH);
  return self->error == NULL;
}

gboolean
st_source_check_cells (StSource *self, guint line, guint n_cells, guint n_units)
{
  if (n_units > ST_MAX_UNITS)
    st_source_fail (self, ST_FILE_ERROR_LIMIT, line, _ ("The scenario has more than the limit of %d units"),
                    ST_MAX_UNITS);
  if (n_cells > MAX_CELLS)
    st_source_fail (self, ST_FILE_ERROR_LIMIT, line, _ ("The scenario uses more than the limit of %d hexes"),
                    MAX_CELLS);
  return self->error == NULL;
}

int
st_source_parse_number (StSource *self, guint line, const char *key, const char *text, int min, int max)
{
  g_autofree char *digits = g_strstrip (g_strdup (text));
  gint64 number;

  if (g_ascii_string_to_signed (digits, 10, min, max, &number, NULL))
    return (int) number;
  st_source_fail (self, ST_FILE_ERROR_BAD_VALUE, line,
                  _ ("“%s” must be a whole number from %d to %d, not “%s”"), key, min, max, text);
  return min;
}

int
st_source_parse_word (StSource *self, guint line, const char *key, const char *text, const char *const *words)
{
  g_autofree char *word = g_strstrip (g_strdup (text));
  g_autofree char *choices = NULL;
  int place = st_find_word (words, word);

  if (place >= 0)
    return place;
  choices = g_strjoinv (", ", (char **) words);
  /* Translators: the second %s is a list of the words that are allowed. */
  st_source_fail (self, ST_FILE_ERROR_BAD_VALUE, line, _ ("“%s” must be one of %s, not “%s”"), key, choices,
                  text);
  return 0;
}

StLayer
st_source_layer_of (const StSource *self, const StPiece *piece, StLayer stated)
{
  const StTerrainKind *kind = st_catalogue_find_terrain (self->catalogue, piece->kind);

  return kind != NULL ? kind->layer : stated;
}

StPiece *
st_cell_find_free_slot (StCell *cell, StLayer layer)
{
  guint end = layer == ST_LAYER_MARKER ? ST_N_SLOTS : layer + 1;

  for (guint slot = layer; slot < end; slot++)
    if (cell->pieces[slot].kind == NULL)
      return &cell->pieces[slot];
  return NULL;
}

const char *
st_source_find_id (const StSource *self, StSort sort, const char *text)
{
  g_autofree char *folded = g_strstrip (g_ascii_strdown (text != NULL ? text : "", -1));

  if (*folded == '\0')
    return NULL;
  return g_intern_string (st_catalogue_find (self->catalogue, sort, folded) != NULL ? folded : text);
}

const char *
st_intern_language (const char *language)
{
  g_autofree char *tidy = g_strstrip (g_strdup (language));

  for (char *at = tidy; g_ascii_isalpha (*at); at++)
    *at = g_ascii_tolower (*at);
  return g_intern_string (tidy);
}
