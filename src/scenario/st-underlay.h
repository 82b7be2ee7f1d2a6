/* A picture of a printed map, which lies under the grid while the author traces it. */
#pragma once

#include "st-board.h"

#define ST_MAX_UNDERLAY_MIB 4
#define ST_MAX_UNDERLAY_SIZE ((gsize) ST_MAX_UNDERLAY_MIB << 20)

#define ST_N_PINS 4

/* The pixel of the picture, counted from its top left, that shows the centre of a hex. */
typedef struct
{
  StHex hex;
  int x;
  int y;
} StPin;

/* It never changes, and the copies of a scenario share it. */
typedef struct
{
  GBytes *image; /* a JPEG or PNG file */
  StPin pins[ST_N_PINS];
} StUnderlay;

StUnderlay *st_underlay_new (GBytes *image, const StPin pins[ST_N_PINS]);
StUnderlay *st_underlay_ref (const StUnderlay *self);
void st_underlay_unref (StUnderlay *self);

/* Either may be NULL. */
gboolean st_underlay_equal (const StUnderlay *a, const StUnderlay *b);

/* Returns a corner hex of @board, counted clockwise from the top left. */
StHex st_board_corner (const StBoard *board, guint corner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StUnderlay, st_underlay_unref)
