/* An empty view that lets the window link until the real one replaces this file. */
#include "st-play-view.h"

struct _StPlayView
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (StPlayView, st_play_view, ADW_TYPE_BIN)

static void
st_play_view_class_init (StPlayViewClass *klass)
{
}
static void
st_play_view_init (StPlayView *self)
{
}
GtkWidget *
st_play_view_new (StDocument *document, StArt *art)
{
  return g_object_new (ST_TYPE_PLAY_VIEW, NULL);
}
void
st_play_view_start (StPlayView *self)
{
}
gboolean
st_play_view_has_game (StPlayView *self)
{
  return TRUE;
}
const char *
st_play_view_get_subtitle (StPlayView *self)
{
  return NULL;
}
gboolean
st_play_view_get_can_undo (StPlayView *self)
{
  return FALSE;
}
gboolean
st_play_view_get_can_redo (StPlayView *self)
{
  return FALSE;
}
void
st_play_view_undo (StPlayView *self)
{
}
void
st_play_view_redo (StPlayView *self)
{
}
StKeptGame *
st_play_view_dup_game (StPlayView *self)
{
  return NULL;
}
gboolean
st_play_view_resume (StPlayView *self, const StKeptGame *game, GError **error)
{
  return TRUE;
}
