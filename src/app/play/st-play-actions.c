/* The commands of the Play view, and their keys. */
#include <glib/gi18n.h>

#include "st-kept-dialog.h"
#include "st-kept-games.h"
#include "st-log-text.h"
#include "st-play-view-private.h"
#include "st-shortcuts.h"
#include "st-toast.h"

static const StShortcut shortcuts[] = {
  { "Escape", "play.escape" },
  { "1|KP_1", "play.card(0)" },
  { "2|KP_2", "play.card(1)" },
  { "3|KP_3", "play.card(2)" },
  { "4|KP_4", "play.card(3)" },
  { "5|KP_5", "play.card(4)" },
  { "6|KP_6", "play.card(5)" },
  { "7|KP_7", "play.card(6)" },
  { "8|KP_8", "play.card(7)" },
  { "9|KP_9", "play.card(8)" },
  { "0|KP_0", "play.card(9)" },
  { "h", "play.show-hand" },
  { "<Shift>h", "play.open-hands" },
  { "n", "play.next-unit(true)" },
  { "<Shift>n", "play.next-unit(false)" },
  { "t", "play.next-mark(true)" },
  { "<Shift>t", "play.next-mark(false)" },
  { "s", "play.stay" },
  { "f", "play.finish" },
  { "Page_Down", "play.next-turn(true)" },
  { "Page_Up", "play.next-turn(false)" },
  { "i", "play.hint" },
  { "c", "play.chances" },
  { "p", "computer.paused" },
  { "End", "computer.skip" },
  { "u", "umpire.menu" },
  { "Menu|<Shift>F10", "umpire.hex-menu" },
  { "k", "play.keep" },
  { "<Shift>k", "play.kept-games" },
};

static void
escape (StPlayView *self, GVariant *parameter)
{
  if (!st_plan_cancel (self->plan))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.edit", NULL);
}

static void
pick_card (StPlayView *self, GVariant *place)
{
  if (!st_session_get_game (self->session)->over)
    st_hand_pick (self->hand, g_variant_get_int32 (place));
}

static void
show_hand (StPlayView *self, GVariant *parameter)
{
  st_session_show_hand (self->session);
}

static void
next_unit (StPlayView *self, GVariant *forward)
{
  st_plan_choose_next (self->plan, g_variant_get_boolean (forward));
}

static void
next_mark (StPlayView *self, GVariant *forward)
{
  st_play_map_go_to_next_mark (self->map, g_variant_get_boolean (forward));
}

static void
stay (StPlayView *self, GVariant *parameter)
{
  st_plan_stay (self->plan);
}

static void
finish (StPlayView *self, GVariant *parameter)
{
  StAction done = st_action (ST_ACTION_DONE);

  if (st_seats_person_decides (st_session_get_seats (self->session), st_session_get_game (self->session)))
    st_plan_act (self->plan, &done);
}

static void
next_turn (StPlayView *self, GVariant *forward)
{
  st_session_go_to_turn (self->session, g_variant_get_boolean (forward));
}

static void
go_to (StPlayView *self, GVariant *step)
{
  st_session_go_to (self->session, g_variant_get_uint32 (step));
}

static void
keep (StPlayView *self, GVariant *parameter)
{
  g_autoptr (StKeptGame) game =
      st_session_dup_game (self->session, st_document_get_scenario (self->document));

  st_kept_games_ask_to_keep (st_play_view_get_window (self), self->document, game);
}

static void
show_kept_games (StPlayView *self, GVariant *parameter)
{
  GtkWindow *dialog = st_kept_dialog_new (st_play_view_get_window (self), self->document);

  g_signal_connect_object (dialog, "open-game", G_CALLBACK (st_play_view_open_game), self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
return_to_previous (StPlayView *self, GVariant *parameter)
{
  g_autoptr (StKeptGame) previous = g_steal_pointer (&self->previous);

  st_play_view_open_game (self, previous, FALSE);
}

static void
play_return_battle (StPlayView *self, GVariant *parameter)
{
  StBattleResult first = st_battle_result (st_session_get_game (self->session));

  st_play_view_remember_game (self);
  st_computer_change_sides (self->computer);
  st_session_start (self->session, st_session_get_battle (self->session), &first);
  st_toast (GTK_WIDGET (self), _ ("Change sides: Player 1 now has the Axis"));
}

static void
copy_log (StPlayView *self, GVariant *parameter)
{
  const StGame *game = st_session_get_game (self->session);
  StSides viewers = game->over ? ST_BOTH_SIDES : st_seats_get_open (st_session_get_seats (self->session));
  g_autofree char *text = st_log_text_in_full (st_session_get_events (self->session), game->setup, viewers);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  st_toast (GTK_WIDGET (self), _ ("Log copied"));
}

static const struct
{
  const char *name;
  const char *parameter_type;
  void (*run) (StPlayView *self, GVariant *parameter);
} commands[] = {
  { "play.escape", NULL, escape },
  { "play.card", "i", pick_card },
  { "play.show-hand", NULL, show_hand },
  { "play.next-unit", "b", next_unit },
  { "play.next-mark", "b", next_mark },
  { "play.stay", NULL, stay },
  { "play.finish", NULL, finish },
  { "play.next-turn", "b", next_turn },
  { "play.go-to", "u", go_to },
  { "play.keep", NULL, keep },
  { "play.kept-games", NULL, show_kept_games },
  { "play.previous-game", NULL, return_to_previous },
  { "play.return-battle", NULL, play_return_battle },
  { "play.hint", NULL, st_play_view_hint },
  { "play.chances", NULL, st_play_view_estimate_chances },
  { "play.copy-log", NULL, copy_log },
};

static void
command_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, name) && st_play_view_has_game (ST_PLAY_VIEW (widget)))
      commands[i].run (ST_PLAY_VIEW (widget), parameter);
}

void
st_play_view_install_actions (GtkWidgetClass *widget_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (widget_class, commands[i].name, commands[i].parameter_type, command_cb);
  gtk_widget_class_install_property_action (widget_class, "play.open-hands", "open-hands");
}

void
st_play_view_update_actions (StPlayView *self)
{
  const StGame *game = st_session_get_game (self->session);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "play.chances", !game->over);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "play.hint",
                                 st_seats_person_decides (st_session_get_seats (self->session), game)
                                     && !st_session_is_curtained (self->session));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "play.previous-game", self->previous != NULL);
}

void
st_play_view_add_keys (StPlayView *self)
{
  st_add_shortcuts (GTK_WIDGET (self), shortcuts, G_N_ELEMENTS (shortcuts));
}
