/* The Play view: a hot-seat game on a copy of the document's map, which playing never changes.
 *
 * The window makes it when it is first shown, and owns the keys F5, Ctrl+Z and Shift+Ctrl+Z.
 * Escape, once the view has nothing of its own to cancel, activates "win.edit" to return to editing. The
 * game is still there when the view is shown again. A control that starts a new game activates "win.play",
 * as F5 does, so that the window can first name a finding that stops play.
 *
 * Signals: "game-changed", whenever st_play_view_dup_game() would give another answer.
 * Properties, read-only, which notify only on change: "subtitle", "can-undo", "can-redo".
 * "open-hands" is a setting, and is remembered.
 */
#pragma once

#include <adwaita.h>

#include "st-art.h"
#include "st-document.h"
#include "st-session.h"

#define ST_TYPE_PLAY_VIEW (st_play_view_get_type ())

G_DECLARE_FINAL_TYPE (StPlayView, st_play_view, ST, PLAY_VIEW, AdwBin)

/* It has no game until it is told to start or resume one. */
GtkWidget *st_play_view_new (StDocument *document, StArt *art);

/* Starts a game on the map as it stands, with the last settings, in place of any other. The caller has made
 * sure that no finding stops play. */
void st_play_view_start (StPlayView *self);

/* Whether a game is shown, finished or not. Switching to the view starts one if there is none. */
gboolean st_play_view_has_game (StPlayView *self);

/* For the header bar: "Turn 3 · Allies to play". NULL without a game. */
const char *st_play_view_get_subtitle (StPlayView *self);

/* Take back an action, and step forward again. */
gboolean st_play_view_get_can_undo (StPlayView *self);
gboolean st_play_view_get_can_redo (StPlayView *self);
void st_play_view_undo (StPlayView *self);
void st_play_view_redo (StPlayView *self);

/* Returns the game in progress, for a draft. NULL if nothing would be lost with it: there is no game, nobody
 * has acted yet, it is over, or it is kept in the scenario just as it stands. */
StKeptGame *st_play_view_dup_game (StPlayView *self);

/* Shows @game at its last action, in place of any other. Fails, changing nothing, if it does not replay. */
gboolean st_play_view_resume (StPlayView *self, const StKeptGame *game, GError **error);

/* Like st_play_view_resume(), but tells the user if it fails. */
void st_play_view_open_game (StPlayView *self, const StKeptGame *game, gboolean review);

StSession *st_play_view_get_session (StPlayView *self);
