/* The shape of a board: its size, its flank lines and the names of its hexes. */
#pragma once

#include "st-hex.h"
#include "st-types.h"

#define ST_MAX_FLANK_LINES 5

/* Two flank lines make three sections. Five make six, two to each of left, center and right. */
typedef struct
{
  guint8 columns; /* hexes in a long row */
  guint8 rows;    /* odd */
  guint8 n_flank_lines;
  gint16 flank_lines[ST_MAX_FLANK_LINES]; /* the col that each runs through, from the left */
} StBoard;

typedef enum
{
  ST_BOARD_STANDARD,
  ST_BOARD_BREAKTHROUGH,
  ST_BOARD_OVERLORD,
  ST_BOARD_CUSTOM,
} StBoardPreset;

/* As the player who gives the order sees them. */
typedef enum
{
  ST_FLANK_LEFT,
  ST_FLANK_CENTER,
  ST_FLANK_RIGHT,
} StFlank;

#define ST_N_FLANKS 3

/* A set of flanks, as bits. */
typedef guint8 StFlanks;

#define ST_FLANK_BIT(flank) ((StFlanks) (1U << (flank)))
#define ST_ALL_FLANKS ((StFlanks) 7)

/* A set of sections, as bits, counted from the left of the map. */
typedef guint8 StSections;

#define ST_MAX_SECTIONS (ST_MAX_FLANK_LINES + 1)
#define ST_SECTION_BIT(section) ((StSections) (1U << (section)))
#define ST_ALL_SECTIONS ((StSections) ((1U << ST_MAX_SECTIONS) - 1))

/* The place of a hex among those of its board, row by row from the top left. */
typedef guint16 StHexId;

#define ST_NO_HEX ((StHexId) G_MAXUINT16)

/* Returned by value, so that `st_board_hex_name (board, hex).text` can be an argument. */
typedef struct
{
  char text[16];
} StHexName;

StBoard st_board_preset (StBoardPreset preset);

/* Returns a board of that size with two flank lines that share it out as the standard ones do. */
StBoard st_board_sized (guint columns, guint rows);

/* Returns the preset of the same size, wherever the flank lines are. */
StBoardPreset st_board_get_preset (const StBoard *board);
const char *st_board_preset_name (StBoardPreset preset);

gboolean st_board_equal (const StBoard *a, const StBoard *b);

static inline int
st_board_last_col (const StBoard *board)
{
  return 2 * (board->columns - 1);
}

static inline gboolean
st_board_contains (const StBoard *board, StHex hex)
{
  return hex.row >= 0 && hex.row < board->rows && hex.col >= 0 && hex.col <= st_board_last_col (board)
         && (hex.col + hex.row) % 2 == 0;
}

guint st_board_count_hexes (const StBoard *board);

/* Returns ST_NO_HEX for a hex that is off the board. */
StHexId st_board_hex_id (const StBoard *board, StHex hex);
StHex st_board_hex_at (const StBoard *board, StHexId id);

/* "G5", "d4" or "AB11". A place that letters and numbers cannot name is written "col,row". */
StHexName st_board_hex_name (const StBoard *board, StHex hex);

/* Reads a name in either case. The hex need not be on the board. */
gboolean st_board_parse_hex (const StBoard *board, const char *name, StHex *out_hex);

/* Lists of hexes are names with spaces between them. Parsing returns a GArray of StHex. */
char *st_board_hexes_to_string (const StBoard *board, const GArray *hexes);
GArray *st_board_parse_hexes (const StBoard *board, const char *text, GError **error);

/* The letters of a column: capitals for an even @col, as "D", and lower case for an odd one, as "d". */
StHexName st_column_name (int col);
gboolean st_column_parse (const char *name, int *out_col);

/* Whether there are two or five lines, on the board and in order, and each section has a hex of its own. */
gboolean st_board_flank_lines_are_sound (const StBoard *board);

/* A hex that a line runs through is in two sections. */
StSections st_board_sections_at (const StBoard *board, StHex hex);
StFlanks st_board_flanks_at (const StBoard *board, StHex hex, gboolean seen_from_top);

/* With six sections a side has three generals, one to a flank, and plays by the Overlord rules. */
static inline gboolean
st_board_has_generals (const StBoard *board)
{
  return board->n_flank_lines == ST_MAX_FLANK_LINES;
}

static inline StSections
st_board_flank_sections (const StBoard *board, StFlank flank, gboolean seen_from_top)
{
  guint from_left = seen_from_top ? ST_FLANK_RIGHT - flank : flank;

  return st_board_has_generals (board) ? (StSections) (3U << 2 * from_left) : ST_SECTION_BIT (from_left);
}

/* "left", "center" or "right", translated. */
const char *st_flank_name (StFlank flank);
