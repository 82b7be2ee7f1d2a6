/* The picture of an article. */
#pragma once

#include "st-art.h"
#include "st-picture.h"
#include "st-reference.h"

/* Draws as large as fits. */
void st_draw_article (StArt *art, cairo_t *cr, const StArticle *article, double width, double height);

void st_picture_show_article (StPicture *self, StArt *art, const StArticle *article);
