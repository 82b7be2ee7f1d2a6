#include "st-cli.h"

#include <glib/gi18n.h>

#include "st-kind-text.h"
#include "st-reference.h"

static gboolean as_json;
static GStrv category_words;

static JsonObject *
param_to_json (const StArticleParam *described)
{
  JsonObject *object = json_object_new ();

  st_json_set_string (object, "name", described->param->name);
  st_json_set_string (object, "default", described->param->fallback);
  st_json_set_string (object, "text", described->values);
  return object;
}

static JsonObject *
article_to_json (const StArticle *article)
{
  g_autofree char *text = st_article_dup_text (article);
  JsonObject *object = json_object_new ();

  st_json_set_string (object, "name", article->name);
  st_json_set_string (object, "category", st_category_id (article->category));
  st_json_set_string (object, "text", text);
  st_json_set_string (object, "key", article->key);
  st_json_set_string (object, "provenance", st_provenance_id (article->provenance));
  st_json_set_string (object, "box", article->box);
  st_json_set_string (object, "unconfirmed", article->doubt);
  st_json_set_string (object, "example", article->example);
  ST_FOR_EACH (const StArticleParam, param, article->params)
    json_array_add_object_element (st_json_ensure_array (object, "parameters"), param_to_json (param));
  return object;
}

static void
print_json (const GPtrArray *articles)
{
  g_autoptr (JsonObject) root = json_object_new ();
  JsonArray *rules = st_json_ensure_array (root, "rules");

  for (guint i = 0; i < articles->len; i++)
    json_array_add_object_element (rules, article_to_json (articles->pdata[i]));
  st_cli_print_json (root);
}

static void
print_part (const char *heading, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  if (heading != NULL)
    g_print ("  %s\n", heading);
  for (guint i = 0; lines[i] != NULL; i++)
    g_print ("%s%s\n", heading != NULL ? "    " : "  ", lines[i]);
}

static void
print_article (const StArticle *article)
{
  g_autofree char *facts = g_strjoin (" · ", st_category_name (article->category),
                                      st_provenance_name (article->provenance), article->box, NULL);

  g_print ("%s (%s)\n", article->name, facts);
  ST_FOR_EACH (const StArticlePart, part, article->parts)
    print_part (part->heading, part->lines);
  if (article->doubt != NULL)
    print_part (_ ("Unconfirmed"), article->doubt);
  if (article->example != NULL)
    print_part (_ ("In a File"), article->example);
  ST_FOR_EACH (const StArticleParam, described, article->params)
    g_print ("    %-14s%s\n", described->param->name, described->values);
}

static StExitCode
fail_category (const char *word)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  g_autofree char *list = NULL;

  for (StCategory category = 0; category < ST_N_CATEGORIES; category++)
    g_ptr_array_add (ids, (gpointer) st_category_id (category));
  list = st_join_items (ids, TRUE);
  return st_cli_fail (_ ("There is no category “%s”; it may be %s"), word, list);
}

static StExitCode
run (const StCatalogue *catalogue, GStrv words)
{
  g_auto (GStrv) asked = g_steal_pointer (&category_words);
  g_autofree char *typed = words != NULL ? g_strjoinv (" ", words) : g_strdup ("");
  g_autofree char *query = g_utf8_make_valid (typed, -1);
  g_autoptr (StReference) reference = NULL;
  g_autoptr (GPtrArray) found = NULL;
  StCategories categories = 0;

  for (guint i = 0; asked != NULL && asked[i] != NULL; i++)
    {
      g_autofree char *word = g_utf8_make_valid (asked[i], -1);
      StCategory category = ST_CATEGORY_CORE;

      if (!st_category_parse (word, &category))
        return fail_category (word);
      categories |= ST_CATEGORY_BIT (category);
    }

  reference = st_reference_new (catalogue);
  found = st_reference_search (reference, query, categories, NULL);
  if (as_json)
    print_json (found);
  else if (found->len == 0)
    g_printerr ("%s\n", _ ("No rule has all of those words."));
  for (guint i = 0; !as_json && i < found->len; i++)
    {
      g_print ("%s", i > 0 ? "\n" : "");
      print_article (found->pdata[i]);
    }
  return ST_EXIT_OK;
}

/* As file names, the words are taken as they were typed, whatever the locale. */
static const GOptionEntry options[] = {
  { "category", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &category_words,
    N_ ("Search only this category; may be repeated"), N_ ("CATEGORY") },
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON"), NULL },
  G_OPTION_ENTRY_NULL,
};

const StSubcommand st_cli_rules = {
  .name = "rules",
  .operands = N_ ("[WORD…]"),
  .max_operands = G_MAXUINT,
  .summary = N_ ("Search the rules reference"),
  .details = N_ ("Prints the records that have every word, the best first. Case and accents do not matter.\n"
                 "The categories are core, terrain, structures, units, nations, actions, cards and badges."),
  .options = options,
  .run = run,
};
