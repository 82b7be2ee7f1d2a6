/* When and where the battle was fought, and who made the scenario. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_BATTLE_FORM (st_battle_form_get_type ())

G_DECLARE_FINAL_TYPE (StBattleForm, st_battle_form, ST, BATTLE_FORM, AdwPreferencesGroup)

/* @editor must outlive the form. */
StBattleForm *st_battle_form_new (StEditor *editor);

void st_battle_form_show (StBattleForm *self);
