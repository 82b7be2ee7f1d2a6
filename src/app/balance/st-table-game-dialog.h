/* Asks for a game that was played on a real table, and adds it as one undo step. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_TABLE_GAME_DIALOG (st_table_game_dialog_get_type ())

G_DECLARE_FINAL_TYPE (StTableGameDialog, st_table_game_dialog, ST, TABLE_GAME_DIALOG, AdwWindow)

GtkWindow *st_table_game_dialog_new (GtkWindow *parent, StDocument *document);
