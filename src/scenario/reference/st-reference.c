/* The collection of articles, and searching it. */
#include <glib/gi18n.h>
#include <string.h>

#include "st-articles.h"
#include "st-search.h"

struct _StReference
{
  GPtrArray *articles; /* of StArticle, by category and name */
};

static const struct
{
  const char *id;
  const char *name;
} categories[ST_N_CATEGORIES] = {
  { "core", N_ ("Core rules") }, { "terrain", N_ ("Terrain") }, { "structures", N_ ("Structures") },
  { "units", N_ ("Units") },     { "nations", N_ ("Nations") }, { "actions", N_ ("Actions") },
  { "cards", N_ ("Cards") },     { "badges", N_ ("Badges") },
};

const char *
st_category_id (StCategory category)
{
  return categories[category].id;
}

const char *
st_category_name (StCategory category)
{
  return _ (categories[category].name);
}

gboolean
st_category_parse (const char *word, StCategory *out_category)
{
  g_autofree char *folded = st_search_fold (word);
  guint n_found = 0;

  for (StCategory category = 0; *folded != '\0' && category < ST_N_CATEGORIES; category++)
    {
      g_autofree char *id = st_search_fold (st_category_id (category));
      g_autofree char *name = st_search_fold (st_category_name (category));

      if (g_str_has_prefix (id, folded) || g_str_has_prefix (name, folded))
        {
          *out_category = category;
          n_found++;
        }
    }
  return n_found == 1;
}

const char *
st_provenance_id (StProvenance provenance)
{
  static const char *const ids[] = { "official", "fan", "house" };

  return ids[provenance];
}

const char *
st_provenance_name (StProvenance provenance)
{
  static const char *const names[] = { N_ ("Official"), N_ ("Fan-made"), N_ ("House rule") };

  return _ (names[provenance]);
}

static void
fold_article (StArticle *article)
{
  g_autofree char *lines = st_article_dup_text (article);
  g_autofree char *text =
      g_strjoin (" ", article->name, strchr (article->key, '/'), lines, st_category_name (article->category),
                 st_provenance_name (article->provenance), article->box != NULL ? article->box : "",
                 article->doubt != NULL ? _ ("Unconfirmed") : NULL, article->doubt, NULL);

  article->folded_name = st_search_fold (article->name);
  article->folded_text = st_search_fold (text);
}

/* The core rules keep the order in which they are best read. */
static int
compare_articles (gconstpointer a, gconstpointer b)
{
  const StArticle *first = *(const StArticle *const *) a;
  const StArticle *second = *(const StArticle *const *) b;

  if (first->category != second->category)
    return (int) first->category - (int) second->category;
  return first->category != ST_CATEGORY_CORE ? g_utf8_collate (first->folded_name, second->folded_name) : 0;
}

StReference *
st_reference_new (const StCatalogue *catalogue)
{
  StReference *self = g_new0 (StReference, 1);

  self->articles = g_ptr_array_new_with_free_func ((GDestroyNotify) st_article_free);
  st_articles_add_core_rules (self->articles);
  st_articles_add_records (self->articles, catalogue);
  st_articles_add_rules (self->articles);
  for (guint i = 0; i < self->articles->len; i++)
    fold_article (self->articles->pdata[i]);
  g_ptr_array_sort (self->articles, compare_articles);
  return self;
}

void
st_reference_free (StReference *self)
{
  g_ptr_array_unref (self->articles);
  g_free (self);
}

const StArticle *
st_reference_find (const StReference *self, const char *key)
{
  for (guint i = 0; i < self->articles->len; i++)
    if (g_str_equal (((const StArticle *) self->articles->pdata[i])->key, key))
      return self->articles->pdata[i];
  return NULL;
}

/* Cuts the ending off English plurals. A word is found by its beginning, so that only finds more. */
static char *
fold_query (const char *query)
{
  g_autoptr (GRegex) plural = g_regex_new ("(?<=\\w{3})(ies|(?<=[sxh])es|(?<!s)s)\\b", 0, 0, NULL);
  g_autofree char *folded = st_search_fold (query);

  return g_regex_replace_literal (plural, folded, -1, 0, "", 0, NULL);
}

/* From the best. */
typedef enum
{
  RANK_WHOLE_NAME,
  RANK_NAME,
  RANK_PART_OF_NAME, /* one word is in the name, and the others in the text */
  RANK_TEXT,
  RANK_INSIDE_NAME,
  RANK_NONE,
} Rank;

static guint
count_words (const char *folded)
{
  guint count = 0;

  for (; *folded != '\0'; folded++)
    count += *folded == ' ';
  return count;
}

static Rank
rank_article (const StArticle *article, const char *query)
{
  StMatch in_name = st_search_match (query, article->folded_name);
  const char *last_word = strrchr (query, ' ');

  if (last_word == NULL)
    return RANK_NAME;
  if (in_name == ST_MATCH_START)
    return count_words (query) == count_words (article->folded_name) ? RANK_WHOLE_NAME : RANK_NAME;
  if (st_search_match (query, article->folded_text) != ST_MATCH_START)
    return in_name == ST_MATCH_INSIDE ? RANK_INSIDE_NAME : RANK_NONE;

  for (const char *word = query; word != NULL; word = strchr (word + 1, ' '))
    {
      g_autofree char *alone = g_strndup (word, 1 + strcspn (word + 1, " "));

      if (strstr (article->folded_name, alone) != NULL)
        return RANK_PART_OF_NAME;
    }
  return RANK_TEXT;
}

GPtrArray *
st_reference_search (const StReference *self, const char *query, StCategories wanted, const GPtrArray *keys)
{
  g_autofree char *folded = fold_query (query);
  g_autofree Rank *ranks = g_new (Rank, self->articles->len);
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < self->articles->len; i++)
    {
      const StArticle *article = self->articles->pdata[i];
      gboolean admitted = (wanted == 0 || (wanted & ST_CATEGORY_BIT (article->category)) != 0)
                          && (keys == NULL || g_ptr_array_find ((GPtrArray *) keys, article->key, NULL));

      ranks[i] = admitted ? rank_article (article, folded) : RANK_NONE;
    }
  for (Rank rank = 0; rank < RANK_NONE; rank++)
    for (guint i = 0; i < self->articles->len; i++)
      if (ranks[i] == rank)
        g_ptr_array_add (found, self->articles->pdata[i]);
  return found;
}
