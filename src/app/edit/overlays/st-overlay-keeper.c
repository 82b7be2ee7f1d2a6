#include "st-overlay-keeper.h"

/* After every signal of an edit, and before the frame that shows it. */
#define REFRESH_PRIORITY (GDK_PRIORITY_REDRAW - 1)

#define FADED_OPACITY 0.25

struct _StOverlayKeeper
{
  GObject parent_instance;

  StEditor *editor; /* NULL once disposed of */
  StBoardView *view;
  StOverlayLegend *legend; /* weak */

  StOverlayKind kind;
  StSide side;
  StOverlay *overlay;
  guint refresh_id;
  gboolean surveying; /* a thread is working out the overlay of a side */
  gboolean outdated;  /* and it will have to start again */
};

G_DEFINE_FINAL_TYPE (StOverlayKeeper, st_overlay_keeper, G_TYPE_OBJECT)

static void queue_refresh (StOverlayKeeper *self);

static gboolean
is_of_unit (StOverlayKind kind)
{
  return kind == ST_OVERLAY_REACH || kind == ST_OVERLAY_SIGHT;
}

static StHexId
get_hovered (StOverlayKeeper *self, const StBoard *board)
{
  StHex hex;

  return st_editor_get_hover (self->editor, &hex) ? st_board_hex_id (board, hex) : ST_NO_HEX;
}

/* The selected unit, else the selected hex, else the hovered one. */
static StHexId
choose_origin (StOverlayKeeper *self, const StGame *game)
{
  const GArray *selection = st_editor_get_selection (self->editor);
  const StBoard *board = &game->setup->board;

  for (guint i = 0; i < selection->len; i++)
    {
      StHexId hex = st_board_hex_id (board, g_array_index (selection, StHex, i));

      if (st_game_unit_at (game, hex) != NULL)
        return hex;
    }
  return selection->len > 0 ? st_board_hex_id (board, g_array_index (selection, StHex, 0))
                            : get_hovered (self, board);
}

/* The unit on the brush, or else the plainest one of the side whose baseline is nearer. */
static StUnit
imagine_unit (StOverlayKeeper *self, const StSetup *setup, StHexId hex)
{
  const StBrush *brush = st_editor_get_brush (self->editor);
  const StUnitKind *kind =
      brush->type == ST_BRUSH_UNIT ? st_catalogue_find_unit (setup->catalogue, brush->unit.kind) : NULL;
  gboolean near_top = setup->hexes[hex].at.row < setup->board.rows / 2;

  if (kind != NULL)
    return st_unit_imagined (kind, brush->unit.side, hex);
  return st_unit_imagined (st_catalogue_at (setup->catalogue, ST_SORT_UNIT, 0),
                           near_top ? setup->top : st_side_enemy (setup->top), hex);
}

static StUnit
choose_unit (StOverlayKeeper *self, const StGame *game)
{
  StHexId hex = is_of_unit (self->kind) ? choose_origin (self, game) : ST_NO_HEX;

  if (hex == ST_NO_HEX)
    return (StUnit){ .id = ST_NO_UNIT, .hex = ST_NO_HEX, .side = self->side };
  return st_game_unit_at (game, hex) != NULL ? *st_game_unit_at (game, hex)
                                             : imagine_unit (self, game->setup, hex);
}

static gboolean
legend_hides (StOverlayKeeper *self, StHexId hex)
{
  graphene_rect_t bounds;
  graphene_point_t center;

  if (hex == ST_NO_HEX
      || !gtk_widget_compute_bounds (GTK_WIDGET (self->legend), GTK_WIDGET (self->view), &bounds))
    return FALSE;

  center = st_board_view_get_hex_center (self->view, self->overlay->setup->hexes[hex].at);
  return graphene_rect_contains_point (&bounds, &center);
}

static void
probe (StOverlayKeeper *self)
{
  g_autoptr (GArray) marks = st_marks_new ();
  StHexId hex = get_hovered (self, &self->overlay->setup->board);
  g_autofree char *sentence = st_overlay_probe (self->overlay, hex, marks);

  st_board_view_set_marks (self->view, ST_OVERLAY_PROBE_MARKS, (const StMark *) (gpointer) marks->data,
                           marks->len);
  if (self->legend == NULL)
    return;

  st_overlay_legend_set_sentence (self->legend, sentence != NULL ? sentence : self->overlay->summary);
  gtk_widget_set_opacity (GTK_WIDGET (self->legend), legend_hides (self, hex) ? FADED_OPACITY : 1);
}

/* Takes over @overlay, which may be NULL. */
static void
present (StOverlayKeeper *self, StOverlay *overlay)
{
  g_clear_pointer (&self->overlay, st_overlay_free);
  self->overlay = overlay;
  if (self->legend != NULL)
    st_overlay_legend_set_overlay (self->legend, overlay);

  if (overlay == NULL)
    {
      st_board_view_clear_marks (self->view, ST_OVERLAY_MARKS);
      st_board_view_clear_marks (self->view, ST_OVERLAY_PROBE_MARKS);
      return;
    }
  st_board_view_set_marks (self->view, ST_OVERLAY_MARKS, (const StMark *) (gpointer) overlay->marks->data,
                           overlay->marks->len);
  probe (self);
}

static void
survey_in_thread (GTask *task, gpointer source, gpointer overlay, GCancellable *cancellable)
{
  st_overlay_work_out (overlay);
  g_task_return_pointer (task, overlay, (GDestroyNotify) st_overlay_free);
}

/* Even an outdated answer is shown, so that the overlay keeps moving all through a drag. */
static void
surveyed_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (StOverlayKeeper) self = user_data;
  g_autoptr (StOverlay) overlay = g_task_propagate_pointer (G_TASK (result), NULL);

  self->surveying = FALSE;
  if (self->editor == NULL)
    return;

  if (overlay->kind == self->kind && overlay->unit.side == self->side)
    present (self, g_steal_pointer (&overlay));
  if (self->outdated)
    queue_refresh (self);
}

static StOverlay *
begin_overlay (StOverlayKeeper *self)
{
  const StGame *game = st_document_get_position (st_editor_get_document (self->editor));
  StUnit unit = choose_unit (self, game);

  return st_overlay_new (self->kind, game, &unit);
}

static void
start_survey (StOverlayKeeper *self)
{
  g_autoptr (GTask) task = NULL;

  self->outdated = self->surveying;
  if (self->surveying)
    return;

  self->surveying = TRUE;
  task = g_task_new (NULL, NULL, surveyed_cb, g_object_ref (self));
  g_task_set_task_data (task, begin_overlay (self), NULL);
  g_task_run_in_thread (task, survey_in_thread);
}

static gboolean
refresh_cb (gpointer user_data)
{
  StOverlayKeeper *self = user_data;

  self->refresh_id = 0;
  if (self->kind == ST_OVERLAY_THREAT || self->kind == ST_OVERLAY_MARCH)
    start_survey (self);
  else
    {
      StOverlay *overlay = begin_overlay (self);

      st_overlay_work_out (overlay);
      present (self, overlay);
    }
  return G_SOURCE_REMOVE;
}

static void
queue_refresh (StOverlayKeeper *self)
{
  if (self->kind != ST_OVERLAY_NONE && self->refresh_id == 0)
    self->refresh_id = g_idle_add_full (REFRESH_PRIORITY, refresh_cb, self, NULL);
}

static void
subject_changed_cb (StOverlayKeeper *self)
{
  if (is_of_unit (self->kind))
    queue_refresh (self);
}

static void
hover_changed_cb (StOverlayKeeper *self)
{
  if (is_of_unit (self->kind) && st_editor_get_selection (self->editor)->len == 0)
    queue_refresh (self);
  else if (self->overlay != NULL)
    probe (self);
}

static void
st_overlay_keeper_dispose (GObject *object)
{
  StOverlayKeeper *self = ST_OVERLAY_KEEPER (object);

  if (self->editor != NULL)
    {
      g_signal_handlers_disconnect_by_data (st_editor_get_document (self->editor), self);
      g_signal_handlers_disconnect_by_data (self->editor, self);
    }
  g_clear_handle_id (&self->refresh_id, g_source_remove);
  g_clear_pointer (&self->overlay, st_overlay_free);
  g_clear_weak_pointer (&self->legend);
  g_clear_object (&self->view);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (st_overlay_keeper_parent_class)->dispose (object);
}

static void
st_overlay_keeper_class_init (StOverlayKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = st_overlay_keeper_dispose;
}

static void
st_overlay_keeper_init (StOverlayKeeper *self)
{
}

StOverlayKeeper *
st_overlay_keeper_new (StEditor *editor, StBoardView *view)
{
  StOverlayKeeper *self = g_object_new (ST_TYPE_OVERLAY_KEEPER, NULL);

  self->editor = g_object_ref (editor);
  self->view = g_object_ref (view);
  g_signal_connect_swapped (st_editor_get_document (editor), "changed", G_CALLBACK (queue_refresh), self);
  g_signal_connect_swapped (editor, "selection-changed", G_CALLBACK (subject_changed_cb), self);
  g_signal_connect_swapped (editor, "brush-changed", G_CALLBACK (subject_changed_cb), self);
  g_signal_connect_swapped (editor, "hover-changed", G_CALLBACK (hover_changed_cb), self);

  /* Setting the groups now puts them beneath those that tools set later. */
  present (self, NULL);
  return self;
}

GtkWidget *
st_overlay_keeper_create_legend (StOverlayKeeper *self)
{
  GtkWidget *legend = st_overlay_legend_new (st_editor_get_art (self->editor));

  g_set_weak_pointer (&self->legend, ST_OVERLAY_LEGEND (legend));
  queue_refresh (self);
  return legend;
}

void
st_overlay_keeper_show (StOverlayKeeper *self, StOverlayKind kind, StSide side)
{
  g_return_if_fail (ST_IS_OVERLAY_KEEPER (self));

  self->kind = kind;
  self->side = side;
  g_clear_handle_id (&self->refresh_id, g_source_remove);
  if (kind == ST_OVERLAY_NONE)
    present (self, NULL);
  queue_refresh (self);
}
