/* The rules reference: an article for each record of the catalogue, each special rule and each core rule. */
#pragma once

#include "st-brush.h"

typedef enum
{
  ST_CATEGORY_CORE,
  ST_CATEGORY_TERRAIN,
  ST_CATEGORY_STRUCTURES,
  ST_CATEGORY_UNITS,
  ST_CATEGORY_NATIONS,
  ST_CATEGORY_ACTIONS,
  ST_CATEGORY_CARDS,
  ST_CATEGORY_BADGES,
} StCategory;

#define ST_N_CATEGORIES 8

/* A set of StCategory, as bits. */
typedef guint8 StCategories;

#define ST_CATEGORY_BIT(category) ((StCategories) (1U << (category)))

/* An id is the word of the command line; a name is translated. */
const char *st_category_id (StCategory category);
const char *st_category_name (StCategory category);

/* Takes an id or a name, or enough of its beginning to tell which. */
gboolean st_category_parse (const char *word, StCategory *out_category);

/* "official"; and "Official", translated. */
const char *st_provenance_id (StProvenance provenance);
const char *st_provenance_name (StProvenance provenance);

/* Plain, translated text. */
typedef struct
{
  const char *heading; /* or NULL */
  char *lines;         /* each a sentence or a few */
} StArticlePart;

/* A parameter of a special rule. */
typedef struct
{
  const StParam *param;
  char *values; /* what a file may give for it, translated */
} StArticleParam;

typedef struct
{
  const char *key; /* interned: "terrain/woods", "rule/night", "core/retreat" */
  StCategory category;
  char *name;
  const char *box; /* the name of the box that brought it, or NULL */
  StProvenance provenance;
  const char *doubt;   /* what is played on an unconfirmed reading, or NULL */
  const char *picture; /* the key of a record, "sprite/NAME", "die/SYMBOL", "board/breakthrough" or
                          "board/overlord" */
  GArray *parts;       /* of StArticlePart */
  GArray *params;      /* of StArticleParam */
  char *example;       /* as a file has it: the id of a record, or a rule with its defaults; otherwise NULL */

  /*< private >*/
  char *folded_name;
  char *folded_text;
} StArticle;

/* Returns the lines of all its parts. */
char *st_article_dup_text (const StArticle *self);

typedef struct _StReference StReference;

StReference *st_reference_new (const StCatalogue *catalogue);
void st_reference_free (StReference *self);

/* Returns NULL for an unknown @key. */
const StArticle *st_reference_find (const StReference *self, const char *key);

/* Returns the StArticles that have every word of @query, the best first; with no words, all of them by
 * category and name. No @wanted categories stands for all. Unless it is NULL, @keys holds those that may be
 * found. */
GPtrArray *st_reference_search (const StReference *self, const char *query, StCategories wanted,
                                const GPtrArray *keys);

/* Keys. These add to an array of interned strings those that it lacks; a NULL id adds nothing. */

const char *st_key_for_record (StSort sort, const char *id);

/* Returns the record that @key names, or NULL. */
gconstpointer st_key_find_record (const char *key, const StCatalogue *catalogue, StSort *out_sort);

void st_keys_add_record (GPtrArray *keys, StSort sort, const char *id);
void st_keys_add_rule (GPtrArray *keys, const StRule *rule);
void st_keys_add_brush (GPtrArray *keys, const StBrush *brush);

/* The @contents of @hex from the topmost down, with the printed ground in place of a tile. */
void st_keys_add_hex (GPtrArray *keys, const StScenario *scenario, const StCatalogue *catalogue, StHex hex,
                      StContents contents);

/* All that a game of @scenario can meet. */
void st_keys_add_scenario (GPtrArray *keys, const StScenario *scenario, const StCatalogue *catalogue);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StReference, st_reference_free)
