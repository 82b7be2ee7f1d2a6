#include "st-overlay-private.h"

#include <glib/gi18n.h>

static void
work_out_forces (StOverlay *self)
{
  const StBoard *board = &self->setup->board;

  for (guint i = 0; i < board->n_flank_lines; i++)
    st_marks_add (self->marks, st_mark_flank_line (board->flank_lines[i]));
}

static const struct
{
  void (*work_out) (StOverlay *self);
  char *(*probe) (const StOverlay *self, StHexId hex, GArray *marks);
} kinds[] = {
  [ST_OVERLAY_NONE] = { NULL, NULL },
  [ST_OVERLAY_REACH] = { st_overlay_work_out_reach, st_overlay_probe_reach },
  [ST_OVERLAY_SIGHT] = { st_overlay_work_out_sight, st_overlay_probe_sight },
  [ST_OVERLAY_THREAT] = { st_overlay_work_out_threat, st_overlay_probe_threat },
  [ST_OVERLAY_MARCH] = { st_overlay_work_out_march, st_overlay_probe_march },
  [ST_OVERLAY_FORCES] = { work_out_forces, NULL },
};

StOverlay *
st_overlay_new (StOverlayKind kind, const StGame *game, const StUnit *unit)
{
  StOverlay *self = g_new0 (StOverlay, 1);

  self->kind = kind;
  self->setup = st_setup_ref (game->setup);
  self->game = st_game_copy (game);
  self->unit = *unit;
  self->marks = st_marks_new ();
  return self;
}

void
st_overlay_work_out (StOverlay *self)
{
  if (kinds[self->kind].work_out != NULL)
    kinds[self->kind].work_out (self);
}

void
st_overlay_free (StOverlay *self)
{
  st_game_free (self->game);
  st_setup_unref (self->setup);
  g_array_unref (self->marks);
  g_free (self->summary);
  g_clear_pointer (&self->routes, g_array_unref);
  g_free (self->values);
  g_free (self);
}

char *
st_overlay_probe (const StOverlay *self, StHexId hex, GArray *marks)
{
  if (kinds[self->kind].probe == NULL || hex >= self->setup->n_hexes)
    return NULL;
  return kinds[self->kind].probe (self, hex, marks);
}

void
st_overlay_add_key (StOverlay *self, StMark mark, const char *meaning)
{
  g_assert (self->n_keys < ST_MAX_OVERLAY_KEYS);

  self->keys[self->n_keys++] = (StOverlayKey){ mark, meaning };
}
