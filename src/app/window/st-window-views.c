/* The window's views. Each is made when it is first shown. */
#include <glib/gi18n.h>

#include "st-alert.h"
#include "st-balance-view.h"
#include "st-briefing-view.h"
#include "st-job.h"
#include "st-own-pieces.h"
#include "st-sheet-pane.h"
#include "st-toast.h"
#include "st-trace.h"
#include "st-window-private.h"

static GtkWidget *
get_page (StWindow *self)
{
  return adw_view_stack_get_visible_child (self->views);
}

gboolean
st_window_is_playing (StWindow *self)
{
  return self->play_view != NULL && get_page (self) == GTK_WIDGET (self->play_page);
}

static void
need_play_view (StWindow *self)
{
  static const char *const changes[] = { "notify::subtitle", "notify::can-undo", "notify::can-redo" };

  if (self->play_view != NULL)
    return;
  self->play_view = ST_PLAY_VIEW (st_play_view_new (self->document, st_editor_get_art (self->editor)));
  adw_bin_set_child (self->play_page, GTK_WIDGET (self->play_view));
  g_signal_connect_swapped (self->play_view, "game-changed", G_CALLBACK (st_window_update_draft_soon), self);
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_swapped (self->play_view, changes[i], G_CALLBACK (st_window_update_header), self);
}

static void
focus_page (AdwBin *page)
{
  GtkWidget *view = adw_bin_get_child (page);

  if (!gtk_widget_grab_focus (view))
    gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD);
}

void
st_window_show_page (StWindow *self, AdwBin *page)
{
  adw_view_stack_set_visible_child (self->views, GTK_WIDGET (page));
}

void
st_window_trace (StWindow *self, GFile *file)
{
  g_autoptr (StScenario) blank = st_scenario_new ();

  if (self->document == NULL)
    st_window_set_scenario (self, blank, NULL);
  st_window_show_page (self, self->edit_page);
  st_trace_file (GTK_WIDGET (self), self->document, file);
}

static void
show_obstacle (StWindow *self, const StFinding *obstacle)
{
  /* Translators: %s is the title of a finding, such as "The Axis has no units". */
  g_autofree char *text = g_strdup_printf (_ ("Cannot play yet: %s"), obstacle->title);

  st_window_show_page (self, self->edit_page);
  st_editor_show_finding (self->editor, obstacle);
  st_toast (GTK_WIDGET (self), text);
}

void
st_window_start_game (StWindow *self)
{
  const StFinding *obstacle = NULL;

  st_editor_end_picking (self->editor);
  obstacle = st_find_obstacle_to_play (self->document);
  if (obstacle != NULL)
    {
      show_obstacle (self, obstacle);
      return;
    }
  need_play_view (self);
  st_play_view_start (self->play_view);
  st_window_show_page (self, self->play_page);
  st_window_update_header (self);
  focus_page (self->play_page);
}

void
st_window_resume_game (StWindow *self, const StKeptGame *game)
{
  g_autoptr (GError) error = NULL;

  need_play_view (self);
  if (st_play_view_resume (self->play_view, game, &error))
    st_window_show_page (self, self->play_page);
  else
    st_alert (GTK_WINDOW (self), _ ("Could Not Resume the Game"), error->message);
}

StKeptGame *
st_window_dup_game (StWindow *self)
{
  return self->play_view != NULL ? st_play_view_dup_game (self->play_view) : NULL;
}

static void
replay_cb (StWindow *self, const StKeptGame *game)
{
  need_play_view (self);
  st_play_view_open_game (self->play_view, game, TRUE);
  st_window_show_page (self, self->play_page);
}

static GtkWidget *
make_balance_view (StWindow *self)
{
  GtkWidget *view = st_balance_view_new (self->editor);

  g_signal_connect_object (view, "replay", G_CALLBACK (replay_cb), self, G_CONNECT_SWAPPED);
  return view;
}

static void
page_changed_cb (StWindow *self)
{
  AdwBin *page = ADW_BIN (get_page (self));

  /* A toast speaks of the view that showed it. */
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  if (page != self->edit_page)
    {
      self->before_picking = NULL;
      st_editor_end_picking (self->editor);
    }

  if (page == self->play_page && (self->play_view == NULL || !st_play_view_has_game (self->play_view)))
    {
      st_window_start_game (self);
      return;
    }
  if (page == self->briefing_page && adw_bin_get_child (page) == NULL)
    adw_bin_set_child (page, st_sheet_pane_new (self->document, st_briefing_view_new (self->editor)));
  if (page == self->balance_page && adw_bin_get_child (page) == NULL)
    adw_bin_set_child (page, make_balance_view (self));
  st_window_update_header (self);
  focus_page (page);
}

/* Hexes are picked on the map, whichever view asks for them. */
static void
picking_changed_cb (StWindow *self)
{
  if (st_editor_is_picking (self->editor) && get_page (self) != GTK_WIDGET (self->edit_page))
    {
      self->before_picking = get_page (self);
      st_window_show_page (self, self->edit_page);
    }
  else if (!st_editor_is_picking (self->editor) && self->before_picking != NULL)
    st_window_show_page (self, ADW_BIN (g_steal_pointer (&self->before_picking)));
}

void
st_window_set_up_views (StWindow *self)
{
  st_own_pieces_watch (self->document);
  adw_bin_set_child (self->edit_page, st_edit_view_new (self->editor));
  g_signal_connect_swapped (self->views, "notify::visible-child", G_CALLBACK (page_changed_cb), self);
  g_signal_connect_swapped (self->editor, "picking-changed", G_CALLBACK (picking_changed_cb), self);
  page_changed_cb (self);
}
