/* Moves a flank line, as far as leaves each section a hex of its own. */
#include "st-bench.h"

#include <glib/gi18n.h>
#include <math.h>

/* How near a line the pointer must be, in pixels. */
#define GRAB_DISTANCE 5

/* In cols, which are half hexes. */
static double
col_at (const StAim *aim)
{
  return aim->hex.col + 2 * aim->offset.x;
}

static guint
nearest_line (const StBoard *board, double col)
{
  guint nearest = 0;

  for (guint i = 1; i < board->n_flank_lines; i++)
    if (fabs (board->flank_lines[i] - col) < fabs (board->flank_lines[nearest] - col))
      nearest = i;
  return nearest;
}

gboolean
st_flank_tool_grabs (StBench *bench, const StAim *aim)
{
  const StBoard *board = &st_bench_get_scenario (bench)->board;
  int line = board->flank_lines[nearest_line (board, col_at (aim))];
  double distance = fabs (line - col_at (aim)) * st_board_view_get_hex_width (bench->view) / 2;
  gboolean shown;

  g_object_get (bench->view, "flank-lines", &shown, NULL);
  if (!shown || aim->by_key || !aim->on_board || board->n_flank_lines == 0 || distance > GRAB_DISTANCE)
    return FALSE;

  /* Where a line runs through the middle of a hex, what is on the hex comes first. */
  return line != aim->hex.col || st_bench_content_at (bench, aim) == 0;
}

/* Lines that are already wrong may go anywhere on the board, so that they can be mended one by one. */
static gboolean
move_line (StBench *bench, guint line, int col)
{
  g_autoptr (StScenario) edited = st_document_edit (bench->document);
  StBoard *board = &edited->board;
  gboolean was_sound = st_board_flank_lines_are_sound (board);

  board->flank_lines[line] = (gint16) col;
  if (col < 0 || col > st_board_last_col (board) || (was_sound && !st_board_flank_lines_are_sound (board)))
    return FALSE;

  st_document_commit (bench->document, edited, _ ("Move flank line"));
  return TRUE;
}

static void
move_line_or_refuse (StBench *bench, guint line, int col)
{
  if (!move_line (bench, line, col))
    st_editor_say (bench->editor, _ ("Each section needs a hex of its own."));
}

void
st_flank_tool_nudge (StBench *bench, StHex hex, int cols)
{
  const StBoard *board = &st_bench_get_scenario (bench)->board;
  guint line = nearest_line (board, hex.col);

  move_line_or_refuse (bench, line, board->flank_lines[line] + cols);
}

void
st_flank_tool_bring (StBench *bench, StHex hex)
{
  move_line_or_refuse (bench, nearest_line (&st_bench_get_scenario (bench)->board, hex.col), hex.col);
}

static void
light_line (StBench *bench, guint line)
{
  StMark mark = st_mark_flank_line (st_bench_get_scenario (bench)->board.flank_lines[line]);

  st_bench_show_marks (bench, &mark, 1);
}

static void
flank_hover (StBench *bench, const StAim *aim)
{
  light_line (bench, nearest_line (&st_bench_get_scenario (bench)->board, col_at (aim)));
}

static void
flank_press (StBench *bench, const StAim *aim)
{
  bench->flank_line = nearest_line (&st_bench_get_scenario (bench)->board, col_at (aim));
}

static void
flank_drag (StBench *bench, const StAim *aim)
{
  int now = st_bench_get_scenario (bench)->board.flank_lines[bench->flank_line];
  int col = (int) lround (col_at (aim));

  while (col != now && !move_line (bench, bench->flank_line, col))
    col += col < now ? 1 : -1;
  light_line (bench, bench->flank_line);
}

/* A click on a line is a click on the hex beneath it. */
static void
flank_release (StBench *bench, const StAim *aim)
{
  if (!st_bench_has_moved (bench)
      && st_board_equal (&st_bench_get_scenario (bench)->board,
                         &st_document_get_gesture_start (bench->document)->board))
    st_editor_select_hex (bench->editor, aim->hex);
}

const StTool st_flank_tool = {
  .cursor = "col-resize",
  .hover = flank_hover,
  .press = flank_press,
  .drag = flank_drag,
  .release = flank_release,
};
