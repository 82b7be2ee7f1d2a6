/* The small pictures of the Play view. Showing again what a picture already shows costs nothing. */
#pragma once

#include "st-art.h"
#include "st-marks.h"
#include "st-picture.h"

void st_picture_show_emblem (StPicture *self, StArt *art, StSide side);
void st_picture_show_die (StPicture *self, StArt *art, StDie die);
void st_picture_show_reach (StPicture *self, StArt *art, StReachMark reach);
void st_picture_show_unit (StPicture *self, StArt *art, const StUnitKind *kind, StSide side);

/* A NULL @card lies face down. */
void st_picture_show_card (StPicture *self, StArt *art, const StCardKind *card, gboolean seen_from_top);
void st_picture_show_deck (StPicture *self, StArt *art, guint n_cards);

/* Places for @needed medals, of which @won are filled. */
void st_picture_show_medals (StPicture *self, StArt *art, StSide side, guint won, guint needed);
