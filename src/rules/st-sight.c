#include "st-sight.h"

#include <glib/gi18n.h>

/* Lines up to this long are tabled by offset; a longer one is worked out when it is asked for. */
#define TABLED_DISTANCE 8
#define MAX_TABLED_HEXES (2 * TABLED_DISTANCE)
#define MAX_LINE_HEXES (3 * (ST_MAX_COLUMNS + ST_MAX_ROWS))

typedef enum
{
  MEETS_NOT,
  MEETS_ON_LEFT = 1 << 0,
  MEETS_ON_RIGHT = 1 << 1,
  MEETS_INSIDE = MEETS_ON_LEFT | MEETS_ON_RIGHT,
} Meeting;

typedef struct
{
  StHex offset;
  Meeting meeting;
} LineHex;

typedef struct
{
  guint count;
  LineHex hexes[MAX_TABLED_HEXES];
} TabledLine;

static TabledLine table[2 * TABLED_DISTANCE + 1][4 * TABLED_DISTANCE + 1];

/* With the center of (col, row) at (col, 3 row), every corner is at whole numbers, and the test is exact.
 * A hex that the line meets only at a corner is not on it. */
static Meeting
find_meeting (StHex end, StHex hex)
{
  static const StHex corners[] = { { 0, 2 }, { 0, -2 }, { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } };
  guint sides = 0;
  guint on_line = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      int cross = end.col * (3 * hex.row + corners[i].row) - 3 * end.row * (hex.col + corners[i].col);

      on_line += cross == 0;
      sides |= (cross < 0 ? MEETS_ON_LEFT : 0) | (cross > 0 ? MEETS_ON_RIGHT : 0);
    }
  return sides == MEETS_INSIDE || on_line == 2 ? (Meeting) sides : MEETS_NOT;
}

/* Lists the hexes that the line from (0, 0) to @end meets, the nearest first. They are all at or next to a
 * hex of the straight run between the two. */
static guint
trace_line (StHex end, LineHex *hexes)
{
  const StHex start = { 0, 0 };
  int distance = st_hex_distance (start, end);
  guint count = 0;

  for (int step = 1; step < distance; step++)
    {
      StHex on_run = st_hex_on_line (start, end, step);

      for (guint way = 0; way <= ST_N_EDGES; way++)
        {
          StHex hex = way < ST_N_EDGES ? st_hex_neighbour (on_run, (StEdge) way) : on_run;
          gboolean between = st_hex_distance (start, hex) == step && st_hex_distance (hex, end) < distance;
          Meeting meeting = between ? find_meeting (end, hex) : MEETS_NOT;

          if (meeting != MEETS_NOT)
            hexes[count++] = (LineHex){ hex, meeting };
        }
    }
  return count;
}

static const TabledLine *
get_tabled_line (StHex end)
{
  static gsize filled;

  if (g_once_init_enter (&filled))
    {
      for (int row = -TABLED_DISTANCE; row <= TABLED_DISTANCE; row++)
        for (int col = ABS (row) - 2 * TABLED_DISTANCE; col <= 2 * TABLED_DISTANCE - ABS (row); col += 2)
          {
            TabledLine *line = &table[row + TABLED_DISTANCE][col + 2 * TABLED_DISTANCE];

            line->count = trace_line (st_hex (col, row), line->hexes);
          }
      g_once_init_leave (&filled, 1);
    }
  return &table[end.row + TABLED_DISTANCE][end.col + 2 * TABLED_DISTANCE];
}

typedef struct
{
  const StGame *game;
  StSight weakest; /* that obstructs; units do unless it is a wall */
  guint plateau;   /* that both ends stand on, or one that no hex has */
  StUnitId ignored;
  StClasses class_bit; /* of the unit that looks, or none */
} Looker;

static gboolean
terrain_obstructs (const Looker *looker, StHexId hex)
{
  const StPassage *passage = &st_game_hex (looker->game, hex)->passage;

  return (passage->blinds & looker->class_bit) != 0
         || (passage->sight >= looker->weakest
             && (passage->sight != ST_SIGHT_PLATEAU
                 || looker->plateau != looker->game->setup->hexes[hex].plateau));
}

static gboolean
obstructs (const Looker *looker, StHexId hex)
{
  StUnitId unit = st_game_hex (looker->game, hex)->unit;

  return (unit != ST_NO_UNIT && unit != looker->ignored && looker->weakest != ST_SIGHT_WALL)
         || terrain_obstructs (looker, hex);
}

static StObstruction
name_obstruction (const Looker *looker, StHexId hex)
{
  const StGameHex *place = st_game_hex (looker->game, hex);
  gboolean by_terrain = terrain_obstructs (looker, hex) || !obstructs (looker, hex);

  for (guint slot = 0; by_terrain && slot < ST_N_SLOTS; slot++)
    {
      const StTerrainKind *kind = st_setup_piece (looker->game->setup, place->pieces[slot])->kind;

      if (kind != NULL && kind->passage.sight == place->passage.sight)
        return (StObstruction){ .hex = hex, .terrain = kind };
    }
  return (StObstruction){ .hex = hex, .unit = st_game_unit_at (looker->game, hex) };
}

/* Counts a hex of wide terrain in @counts, by how the line meets it, and says whether it has now crossed two.
 * One on each side of the line make one crossing. */
static gboolean
is_too_wide (const Looker *looker, StHexId hex, Meeting meeting, guint *counts)
{
  if (st_game_hex (looker->game, hex)->passage.sight != ST_SIGHT_WIDE || looker->weakest == ST_SIGHT_WALL)
    return FALSE;
  counts[meeting]++;
  return counts[MEETS_INSIDE] + MIN (counts[MEETS_ON_LEFT], counts[MEETS_ON_RIGHT]) >= 2;
}

static gboolean
look_along (const Looker *looker, StHex start, const LineHex *hexes, guint count, StBlockage *out_blockage)
{
  StHexId first = ST_NO_HEX;
  guint blocked = 0;
  guint wide[MEETS_INSIDE + 1] = { 0 };

  for (guint i = 0; i < count; i++)
    {
      StHex at = st_hex (start.col + hexes[i].offset.col, start.row + hexes[i].offset.row);
      StHexId hex = st_board_hex_id (&looker->game->setup->board, at);
      Meeting meeting = hexes[i].meeting;

      /* The half hexes at the rim never obstruct. */
      if (hex == ST_NO_HEX)
        continue;
      if (is_too_wide (looker, hex, meeting, wide))
        meeting = MEETS_INSIDE;
      else if (!obstructs (looker, hex))
        continue;
      blocked |= meeting;
      if (blocked != MEETS_INSIDE)
        {
          first = first == ST_NO_HEX ? hex : first;
          continue;
        }
      if (out_blockage != NULL && meeting != MEETS_INSIDE)
        *out_blockage =
            (StBlockage){ 2, { name_obstruction (looker, first), name_obstruction (looker, hex) } };
      else if (out_blockage != NULL)
        *out_blockage = (StBlockage){ 1, { name_obstruction (looker, hex) } };
      return FALSE;
    }
  return TRUE;
}

static gboolean
look (Looker *looker, StHexId from, StHexId to, StBlockage *out_blockage)
{
  const StSetupHex *start = &looker->game->setup->hexes[from];
  const StSetupHex *end = &looker->game->setup->hexes[to];
  StHex offset = st_hex (end->at.col - start->at.col, end->at.row - start->at.row);
  LineHex long_line[MAX_LINE_HEXES];
  const TabledLine *line;

  if (out_blockage != NULL)
    out_blockage->count = 0;
  looker->plateau = start->plateau != 0 && start->plateau == end->plateau ? start->plateau : G_MAXUINT;
  if (st_hex_distance (start->at, end->at) > TABLED_DISTANCE)
    return look_along (looker, start->at, long_line, trace_line (offset, long_line), out_blockage);
  line = get_tabled_line (offset);
  return look_along (looker, start->at, line->hexes, line->count, out_blockage);
}

gboolean
st_can_see (const StGame *game, StHexId from, StHexId to, StUnitId ignored, StBlockage *out_blockage)
{
  return look (&(Looker){ game, ST_SIGHT_PLATEAU, .ignored = ignored }, from, to, out_blockage);
}

gboolean
st_unit_can_see (const StGame *game, const StUnit *unit, StHexId to, StBlockage *out_blockage)
{
  Looker looker = { game, ST_SIGHT_PLATEAU, .ignored = unit->id,
                    .class_bit = ST_CLASS_BIT (unit->kind->unit_class) };

  return look (&looker, unit->hex, to, out_blockage);
}

gboolean
st_can_shell (const StGame *game, StHexId from, StHexId to, StBlockage *out_blockage)
{
  return look (&(Looker){ game, ST_SIGHT_WALL, .ignored = ST_NO_UNIT }, from, to, out_blockage);
}

static const char *
obstruction_noun (const StObstruction *obstruction)
{
  return obstruction->terrain != NULL ? obstruction->terrain->info.noun : obstruction->unit->kind->info.noun;
}

char *
st_blockage_describe (const StBlockage *blockage, const StSetup *setup)
{
  const StObstruction *by = blockage->by;

  if (blockage->count == 0)
    return g_strdup (_ ("The line of sight is clear"));
  if (blockage->count == 1)
    /* Translators: as in “Blocked by woods at g4” */
    return g_strdup_printf (_ ("Blocked by %s at %s"), obstruction_noun (&by[0]),
                            st_setup_hex_name (setup, by[0].hex).text);
  return g_strdup_printf (_ ("Blocked between %s at %s and %s at %s"), obstruction_noun (&by[0]),
                          st_setup_hex_name (setup, by[0].hex).text, obstruction_noun (&by[1]),
                          st_setup_hex_name (setup, by[1].hex).text);
}
