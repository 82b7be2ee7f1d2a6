/* An article in a list: its picture, its name and its category. */
#pragma once

#include "st-article-art.h"

#define ST_TYPE_ARTICLE_ROW (st_article_row_get_type ())

G_DECLARE_FINAL_TYPE (StArticleRow, st_article_row, ST, ARTICLE_ROW, GtkBox)

void st_article_row_show (StArticleRow *self, StArt *art, const StArticle *article);
