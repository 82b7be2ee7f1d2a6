#include "st-mark.h"

static StMark
mark_between (StMarkKind kind, StHex from, StHex to, int value, double share)
{
  return (StMark){ .kind = kind, .hex = from, .to = to, .value = value, .share = share };
}

static StMark
mark_on (StMarkKind kind, StHex hex, int value)
{
  return mark_between (kind, hex, hex, value, -1);
}

StMark
st_mark_ring (StHex hex, StRing ring)
{
  return mark_on (ST_MARK_RING, hex, ring);
}

StMark
st_mark_outline (StHex hex, StRing ring)
{
  return mark_on (ST_MARK_OUTLINE, hex, ring);
}

StMark
st_mark_reach (StHex hex, StReachMark reach)
{
  return mark_on (ST_MARK_REACH, hex, reach);
}

StMark
st_mark_check (StHex hex, StLevel level)
{
  return mark_on (ST_MARK_CHECK, hex, level);
}

StMark
st_mark_target (StHex hex, int dice, double chance)
{
  return mark_between (ST_MARK_TARGET, hex, hex, dice, chance);
}

StMark
st_mark_number (StHex hex, int number)
{
  return mark_on (ST_MARK_NUMBER, hex, number);
}

StMark
st_mark_heat (StHex hex, double heat)
{
  return mark_between (ST_MARK_HEAT, hex, hex, 0, CLAMP (heat, 0, 1));
}

StMark
st_mark_shade (StHex hex)
{
  return mark_on (ST_MARK_SHADE, hex, 0);
}

StMark
st_mark_step (StHex from, StHex to, gboolean last)
{
  return mark_between (ST_MARK_STEP, from, to, last != FALSE, -1);
}

StMark
st_mark_sight_line (StHex from, StHex to, double blocked_at)
{
  return mark_between (ST_MARK_SIGHT_LINE, from, to, 0, blocked_at);
}

StMark
st_mark_band (StHex corner, StHex opposite)
{
  return mark_between (ST_MARK_BAND, corner, opposite, 0, -1);
}

StMark
st_mark_flank_line (int col)
{
  return mark_on (ST_MARK_FLANK_LINE, st_hex (col, 0), col);
}

gboolean
st_mark_equal (const StMark *a, const StMark *b)
{
  return a->kind == b->kind && st_hex_equal (a->hex, b->hex) && st_hex_equal (a->to, b->to)
         && a->value == b->value && a->share == b->share;
}

GArray *
st_marks_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (StMark));
}

void
st_marks_add (GArray *marks, StMark mark)
{
  g_array_append_val (marks, mark);
}
