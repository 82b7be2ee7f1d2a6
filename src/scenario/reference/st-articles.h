/* How the articles of the reference are made. */
#pragma once

#include "st-reference.h"

#define ST_KEY_OBJECTIVES "core/objectives"

/* Takes over @name. */
StArticle *st_article_new (const char *key, StCategory category, char *name);
void st_article_free (StArticle *self);
void st_article_add_part (StArticle *self, const char *heading, const char *lines);

const char *st_key_for_rule (const StRule *rule);
void st_keys_add (GPtrArray *keys, const char *key);

/* These add to an array of StArticle. */
void st_articles_add_records (GPtrArray *articles, const StCatalogue *catalogue);
void st_articles_add_rules (GPtrArray *articles);
void st_articles_add_core_rules (GPtrArray *articles);

/* Adds the keys of the core rules that apply to @setup. */
void st_keys_add_core_rules (GPtrArray *keys, const StSetup *setup);
