/* The page of one article. */
#pragma once

#include <adwaita.h>

#include "st-article-art.h"

#define ST_TYPE_ARTICLE_VIEW (st_article_view_get_type ())

G_DECLARE_FINAL_TYPE (StArticleView, st_article_view, ST, ARTICLE_VIEW, AdwBin)

void st_article_view_show (StArticleView *self, StArt *art, const StArticle *article);
