/* The medals and the cards of one side. */
#pragma once

#include <adwaita.h>

#include "st-art.h"
#include "st-session.h"

#define ST_TYPE_SIDE_SCORE (st_side_score_get_type ())

G_DECLARE_FINAL_TYPE (StSideScore, st_side_score, ST, SIDE_SCORE, GtkBox)

void st_side_score_show (StSideScore *self, StSession *session, StArt *art, StSide side);
