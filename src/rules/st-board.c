#include "st-board.h"

#include <glib/gi18n.h>
#include <string.h>

#define N_LETTERS 26
#define LAST_NAMED_COL (2 * (N_LETTERS + N_LETTERS * N_LETTERS) - 1)
#define FARTHEST_COORDINATE 9999

static const StBoard presets[] = {
  [ST_BOARD_STANDARD] = { 13, 9, 2, { 7, 17 } },
  [ST_BOARD_BREAKTHROUGH] = { 13, 17, 2, { 7, 17 } },
  [ST_BOARD_OVERLORD] = { 26, 9, 5, { 7, 17, 25, 33, 43 } },
};

StBoard
st_board_preset (StBoardPreset preset)
{
  return presets[preset < ST_BOARD_CUSTOM ? preset : ST_BOARD_STANDARD];
}

StBoard
st_board_sized (guint columns, guint rows)
{
  StBoard board = { .columns = columns, .rows = rows, .n_flank_lines = 2 };
  int flank_columns = MAX (1, ((int) columns * 4 + 6) / 13);

  board.flank_lines[0] = 2 * flank_columns - 1;
  board.flank_lines[1] = st_board_last_col (&board) - board.flank_lines[0];
  return board;
}

StBoardPreset
st_board_get_preset (const StBoard *board)
{
  for (StBoardPreset preset = 0; preset < ST_BOARD_CUSTOM; preset++)
    if (presets[preset].columns == board->columns && presets[preset].rows == board->rows)
      return preset;
  return ST_BOARD_CUSTOM;
}

const char *
st_board_preset_name (StBoardPreset preset)
{
  static const char *const names[] = { N_ ("Standard"), N_ ("Breakthrough"), N_ ("Overlord"), N_ ("Custom") };

  return _ (names[preset]);
}

gboolean
st_board_equal (const StBoard *a, const StBoard *b)
{
  return a->columns == b->columns && a->rows == b->rows && a->n_flank_lines == b->n_flank_lines
         && memcmp (a->flank_lines, b->flank_lines, a->n_flank_lines * sizeof a->flank_lines[0]) == 0;
}

/* Hexes are every other cell of a grid this wide, so halving a cell's number counts them without gaps. */
static int
grid_width (const StBoard *board)
{
  return st_board_last_col (board) + 1;
}

guint
st_board_count_hexes (const StBoard *board)
{
  return (board->rows * grid_width (board) + 1) / 2;
}

StHexId
st_board_hex_id (const StBoard *board, StHex hex)
{
  return st_board_contains (board, hex) ? (hex.row * grid_width (board) + hex.col) / 2 : ST_NO_HEX;
}

StHex
st_board_hex_at (const StBoard *board, StHexId id)
{
  return st_hex (2 * id % grid_width (board), 2 * id / grid_width (board));
}

StHexName
st_column_name (int col)
{
  StHexName name = { "" };
  char first = col % 2 == 0 ? 'A' : 'a';
  int number = col / 2;
  guint length = 0;

  if (col < 0 || col > LAST_NAMED_COL)
    {
      g_snprintf (name.text, sizeof name.text, "%d", col);
      return name;
    }
  if (number >= N_LETTERS)
    name.text[length++] = first + number / N_LETTERS - 1;
  name.text[length] = first + number % N_LETTERS;
  return name;
}

/* Reads one or two letters as a number from 0, and returns how many there were. */
static guint
read_letters (const char *text, int *out_number)
{
  guint length = 0;
  int number = 0;

  for (; length < 2 && g_ascii_isalpha (text[length]); length++)
    number = number * N_LETTERS + g_ascii_toupper (text[length]) - 'A' + 1;
  *out_number = number - 1;
  return length;
}

static gboolean
read_coordinate (const char *text, int *out_value)
{
  gint64 value;

  if (!g_ascii_string_to_signed (text, 10, -FARTHEST_COORDINATE, FARTHEST_COORDINATE, &value, NULL))
    return FALSE;
  *out_value = (int) value;
  return TRUE;
}

gboolean
st_column_parse (const char *name, int *out_col)
{
  int number;
  guint length = read_letters (name, &number);

  if (length == 0)
    return read_coordinate (name, out_col);
  if (name[length] != '\0')
    return FALSE;
  *out_col = 2 * number + (g_ascii_islower (name[0]) ? 1 : 0);
  return TRUE;
}

StHexName
st_board_hex_name (const StBoard *board, StHex hex)
{
  StHexName name;

  if (hex.col < 0 || hex.col > LAST_NAMED_COL || hex.row >= board->rows || (hex.col + hex.row) % 2 != 0)
    g_snprintf (name.text, sizeof name.text, "%d,%d", hex.col, hex.row);
  else
    g_snprintf (name.text, sizeof name.text, "%s%d", st_column_name (hex.col).text, board->rows - hex.row);
  return name;
}

gboolean
st_board_parse_hex (const StBoard *board, const char *name, StHex *out_hex)
{
  int col;
  int row;
  guint length = read_letters (name, &col);

  if (length == 0)
    {
      g_auto (GStrv) parts = g_strsplit (name, ",", 3);

      if (g_strv_length (parts) != 2 || !read_coordinate (parts[0], &col)
          || !read_coordinate (parts[1], &row))
        return FALSE;
      *out_hex = st_hex (col, row);
      return TRUE;
    }

  if (!g_ascii_isdigit (name[length]) || !read_coordinate (name + length, &row))
    return FALSE;
  row = board->rows - row;
  *out_hex = st_hex (2 * col + ABS (row) % 2, row);
  return TRUE;
}

char *
st_board_hexes_to_string (const StBoard *board, const GArray *hexes)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < hexes->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "",
                            st_board_hex_name (board, g_array_index (hexes, StHex, i)).text);
  return g_string_free (text, FALSE);
}

GArray *
st_board_parse_hexes (const StBoard *board, const char *text, GError **error)
{
  g_autoptr (GArray) hexes = st_hexes_new ();
  g_autofree char *spaced = g_strdup (text);
  g_auto (GStrv) names = NULL;

  /* People put commas between names; only one before a number belongs to a "col,row". */
  for (char *comma = strchr (spaced, ','); comma != NULL; comma = strchr (comma + 1, ','))
    if (!g_ascii_isdigit (comma[1]) && comma[1] != '-')
      *comma = ' ';

  names = st_split_words (spaced);
  for (guint i = 0; names[i] != NULL; i++)
    {
      StHex hex;

      if (i == ST_MAX_COLUMNS * ST_MAX_ROWS)
        {
          g_set_error (error, ST_RULES_ERROR, ST_RULES_ERROR_BAD_VALUE,
                       _ ("A list may name at most %u hexes"), i);
          return NULL;
        }
      if (!st_board_parse_hex (board, names[i], &hex))
        {
          g_set_error (error, ST_RULES_ERROR, ST_RULES_ERROR_BAD_VALUE,
                       _ ("“%s” is not the name of a hex, such as G5 or d4"), names[i]);
          return NULL;
        }
      st_hexes_add (hexes, hex);
    }
  return g_steal_pointer (&hexes);
}

gboolean
st_board_flank_lines_are_sound (const StBoard *board)
{
  /* With one row, only the even columns have hexes. */
  int col_step = board->rows > 1 ? 1 : 2;
  int last_line = -1;

  if (board->n_flank_lines != 2 && board->n_flank_lines != ST_MAX_FLANK_LINES)
    return FALSE;
  for (guint i = 0; i <= board->n_flank_lines; i++)
    {
      int line = i < board->n_flank_lines ? board->flank_lines[i] : st_board_last_col (board) + 1;
      int first_own_col = (last_line + col_step) / col_step * col_step;

      if (line <= first_own_col)
        return FALSE;
      last_line = line;
    }
  return TRUE;
}

StSections
st_board_sections_at (const StBoard *board, StHex hex)
{
  StSections sections = 0;

  for (guint i = 0; i <= board->n_flank_lines; i++)
    if ((i == 0 || hex.col >= board->flank_lines[i - 1])
        && (i == board->n_flank_lines || hex.col <= board->flank_lines[i]))
      sections |= 1U << i;
  return sections;
}

StFlanks
st_board_flanks_at (const StBoard *board, StHex hex, gboolean seen_from_top)
{
  StSections sections = st_board_sections_at (board, hex);
  guint n_sections = board->n_flank_lines + 1;
  StFlanks flanks = 0;

  for (guint i = 0; i < n_sections; i++)
    if (sections & (1U << i))
      {
        guint flank = i * ST_N_FLANKS / n_sections;

        flanks |= ST_FLANK_BIT (seen_from_top ? ST_FLANK_RIGHT - flank : flank);
      }
  return flanks;
}

const char *
st_flank_name (StFlank flank)
{
  static const char *const names[] = { NC_ ("flank", "left"), NC_ ("flank", "center"),
                                       NC_ ("flank", "right") };

  return g_dpgettext2 (NULL, "flank", names[flank]);
}
