#include "st-underlay.h"

#include <string.h>

StUnderlay *
st_underlay_new (GBytes *image, const StPin pins[ST_N_PINS])
{
  StUnderlay *self = g_atomic_rc_box_new (StUnderlay);

  self->image = g_bytes_ref (image);
  memcpy (self->pins, pins, sizeof self->pins);
  return self;
}

StUnderlay *
st_underlay_ref (const StUnderlay *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear_underlay (gpointer data)
{
  g_bytes_unref (((StUnderlay *) data)->image);
}

void
st_underlay_unref (StUnderlay *self)
{
  g_atomic_rc_box_release_full (self, clear_underlay);
}

gboolean
st_underlay_equal (const StUnderlay *a, const StUnderlay *b)
{
  if (a == b || a == NULL || b == NULL)
    return a == b;

  for (guint i = 0; i < ST_N_PINS; i++)
    if (!st_hex_equal (a->pins[i].hex, b->pins[i].hex) || a->pins[i].x != b->pins[i].x
        || a->pins[i].y != b->pins[i].y)
      return FALSE;
  return a->image == b->image || g_bytes_equal (a->image, b->image);
}

StHex
st_board_corner (const StBoard *board, guint corner)
{
  return st_hex (corner == 1 || corner == 2 ? st_board_last_col (board) : 0,
                 corner >= 2 ? board->rows - 1 : 0);
}
