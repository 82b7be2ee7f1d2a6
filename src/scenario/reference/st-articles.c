/* An article, and those on the records of the catalogue. */
#include "st-articles.h"

#include <glib/gi18n.h>
#include <string.h>

#include "st-kind-text.h"
#include "st-words.h"

static void
clear_part (gpointer part)
{
  g_free (((StArticlePart *) part)->lines);
}

static void
clear_param (gpointer param)
{
  g_free (((StArticleParam *) param)->values);
}

StArticle *
st_article_new (const char *key, StCategory category, char *name)
{
  StArticle *self = g_new0 (StArticle, 1);

  self->key = self->picture = g_intern_string (key);
  self->category = category;
  self->name = name;
  self->parts = g_array_new (FALSE, FALSE, sizeof (StArticlePart));
  self->params = g_array_new (FALSE, FALSE, sizeof (StArticleParam));
  g_array_set_clear_func (self->parts, clear_part);
  g_array_set_clear_func (self->params, clear_param);
  return self;
}

void
st_article_free (StArticle *self)
{
  g_free (self->name);
  g_array_unref (self->parts);
  g_array_unref (self->params);
  g_free (self->example);
  g_free (self->folded_name);
  g_free (self->folded_text);
  g_free (self);
}

void
st_article_add_part (StArticle *self, const char *heading, const char *lines)
{
  StArticlePart part = { heading, g_strdup (lines) };

  g_array_append_val (self->parts, part);
}

char *
st_article_dup_text (const StArticle *self)
{
  GString *text = g_string_new (NULL);

  ST_FOR_EACH (const StArticlePart, part, self->parts)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", part->lines);
  return g_string_free (text, FALSE);
}

static StCategory
find_category (StSort sort, gconstpointer record)
{
  const StTerrainKind *piece = record;

  switch (sort)
    {
    case ST_SORT_TERRAIN:
      return piece->layer == ST_LAYER_TILE ? ST_CATEGORY_TERRAIN : ST_CATEGORY_STRUCTURES;
    case ST_SORT_FACE:
      return ST_CATEGORY_TERRAIN;
    case ST_SORT_UNIT:
      return ST_CATEGORY_UNITS;
    case ST_SORT_BADGE:
      return ST_CATEGORY_BADGES;
    case ST_SORT_NATION:
      return ST_CATEGORY_NATIONS;
    default:
      return ST_CATEGORY_CARDS;
    }
}

static const StDeck *
find_deck (const StCatalogue *catalogue, const StKindInfo *card)
{
  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_DECK); i++)
    {
      const StDeck *deck = st_catalogue_at (catalogue, ST_SORT_DECK, i);

      if (memchr (deck->cards, card->index, deck->n_cards) != NULL)
        return deck;
    }
  return NULL;
}

/* Tells apart the records that share a name. */
static char *
name_record (const StCatalogue *catalogue, StSort sort, const StKindInfo *record, const StDeck *deck)
{
  if (sort == ST_SORT_FACE)
    /* Translators: as in “Winter board”. */
    return g_strdup_printf (_ ("%s board"), record->name);
  if (sort == ST_SORT_BADGE)
    return st_describe_badge (record->id, catalogue);
  if (deck != NULL && record->family != record->id)
    /* Translators: a card and its deck. */
    return g_strdup_printf (_ ("%s (%s)"), record->noun, deck->info.name);
  return g_strdup (sort == ST_SORT_CARD ? record->noun : record->name);
}

static StArticle *
article_for_record (const StCatalogue *catalogue, StSort sort, const StKindInfo *record)
{
  const StDeck *deck = sort == ST_SORT_CARD ? find_deck (catalogue, record) : NULL;
  const StKindInfo *box =
      st_catalogue_find (catalogue, ST_SORT_BOX, deck != NULL ? deck->info.box : record->box);
  g_auto (StKindText) text = st_kind_text (catalogue, sort, record);
  StArticle *article = st_article_new (st_key_for_record (sort, record->id), find_category (sort, record),
                                       name_record (catalogue, sort, record, deck));

  article->box = box != NULL ? box->name : NULL;
  article->provenance = record->provenance;
  article->doubt = record->doubt;
  article->example = g_strdup (record->id);
  for (StAspect aspect = 0; aspect < ST_N_ASPECTS; aspect++)
    if (text.aspects[aspect] != NULL)
      st_article_add_part (article, st_aspect_name (aspect), text.aspects[aspect]->str);
  return article;
}

void
st_articles_add_records (GPtrArray *articles, const StCatalogue *catalogue)
{
  for (StSort sort = 0; sort <= ST_SORT_DECK; sort++)
    for (guint i = 0; i < st_catalogue_count (catalogue, sort); i++)
      g_ptr_array_add (articles, article_for_record (catalogue, sort, st_catalogue_at (catalogue, sort, i)));
}
