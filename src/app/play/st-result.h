/* How a battle or a match ended, and what can be done next. */
#pragma once

#include <adwaita.h>

#include "st-art.h"
#include "st-session.h"

#define ST_TYPE_RESULT (st_result_get_type ())

G_DECLARE_FINAL_TYPE (StResult, st_result, ST, RESULT, GtkBox)

void st_result_show (StResult *self, StSession *session, StArt *art);
