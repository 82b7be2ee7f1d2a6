/* The articles on special rules, made from their descriptors. */
#include <glib/gi18n.h>

#include "st-articles.h"
#include "st-kind-text.h"

/* A rule that is not listed has the picture of its topic. */
static const StPair pictures[] = {
  { "japanese-army", "badge/japanese-elite" },
  { "commissar", "badge/guards" },
  { "marines", "badge/marines" },
  { "commonwealth", "badge/royal-marines" },
  { "italian-army", "badge/italian-army" },
  { "italian-high-command", "badge/italian-elite" },
  { "french-resistance", "unit/resistance" },
  { "french-army", "badge/france" },
  { "polish-dragoons", "unit/cavalry" },
  { "slow-armor", "unit/armor" },
  { "radar-alert", "terrain/radar" },
  { "desert", "face/desert" },
  { "weapon-era", "unit/mortar-late" },
  { "night", "sprite/rules/night" },
  { "nightfall", "sprite/rules/night" },
  { "winter-weather", "sprite/rules/snow" },
  { "general-winter", "sprite/rules/snow" },
  { "paradrop", "sprite/markers/drop-zone" },
  { "later-paradrop", "sprite/markers/drop-zone" },
  { "airfield-reinforcements", "terrain/airfield" },
  { "supply-train", "unit/supply-train" },
  { "armor-breakthrough", "unit/armor" },
  { "exits", "terrain/exit-sign" },
  { "double-infantry-exit", "terrain/exit-sign" },
  { "exit-required", "terrain/exit-sign" },
  { "turn-limit", "sprite/rules/time" },
  { "smoke-screen", "terrain/smoke" },
  { "camouflage", "terrain/camouflage" },
  { "boats", "terrain/boat" },
  { "oasis-recovery", "terrain/oasis" },
  { "hospital-recovery", "terrain/hospital" },
  { "resupply", "unit/supply-truck" },
  { "headquarters-capture", "terrain/headquarters" },
  { "blow-bridges", "terrain/broken-bridge" },
  { "build-bridges", "terrain/pontoon" },
  { "air-power-as-bombard", "card/artillery-bombard" },
  { "recon-as-barrage", "card/barrage" },
};

static const char *
find_picture (const StRule *rule)
{
  static const char *const by_topic[ST_N_TOPICS] = {
    [ST_TOPIC_NATIONS] = "sprite/emblems/either",   [ST_TOPIC_AIR_AND_ARMOR] = "sprite/cards/air-power",
    [ST_TOPIC_WEATHER] = "sprite/rules/fog",        [ST_TOPIC_ARRIVALS] = "unit/infantry",
    [ST_TOPIC_VICTORY] = "sprite/medals/either",    [ST_TOPIC_ACTIONS] = "die/grenade",
    [ST_TOPIC_INDIVIDUALS] = "terrain/battle-star", [ST_TOPIC_CARDS] = "deck/standard",
    [ST_TOPIC_TRIGGERS] = "sprite/rules/trigger",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    if (g_str_equal (pictures[i].key, rule->name))
      return pictures[i].value;
  return by_topic[rule->topic];
}

static char *
list_choices (const StParam *param)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);

  for (const StChoice *choice = param->choices; choice->id != NULL; choice++)
    if (g_str_equal (choice->id, _ (choice->label)))
      g_ptr_array_add (items, g_strdup_printf (_ ("“%s”"), choice->id));
    else
      /* Translators: a word of the file format, and what it means. */
      g_ptr_array_add (items, g_strdup_printf (_ ("“%s” (%s)"), choice->id, _ (choice->label)));
  return st_join_items (items, TRUE);
}

static const char *
describe_record (StSort sort)
{
  if (sort == ST_SORT_UNIT)
    return _ ("the id of a unit");
  if (sort == ST_SORT_CARD)
    return _ ("the id of a card");
  return sort == ST_SORT_DECK ? _ ("the id of a deck") : _ ("the id of a piece");
}

static char *
describe_type (const StParam *param)
{
  static const char *const plain[] = {
    [ST_PARAM_SWITCH] = N_ ("“true” or “false”"),
    [ST_PARAM_SIDE] = N_ ("“allies” or “axis”"),
    [ST_PARAM_SIDES] = N_ ("“allies”, “axis” or “both”"),
    [ST_PARAM_HEXES] = N_ ("hexes, as in “G5 f4”"),
    [ST_PARAM_UNITS] = N_ ("types, ids, badges or nations, as in “armor badge:rangers nation:italy”"),
    [ST_PARAM_RULE] = N_ ("the name of another rule of the scenario"),
    [ST_PARAM_TEXT] = N_ ("any text"),
  };

  if (param->type == ST_PARAM_NUMBER)
    return g_strdup_printf (_ ("a number from %d to %d"), param->min, param->max);
  if (param->type == ST_PARAM_CHOICE)
    return list_choices (param);
  return g_strdup (param->type == ST_PARAM_RECORD ? describe_record (param->sort) : _ (plain[param->type]));
}

static void
add_param (StArticle *article, const StParam *param)
{
  g_autofree char *type = describe_type (param);
  StArticleParam described = { param, NULL };

  if (param->if_empty != NULL)
    /* Translators: as in “Drop zone: hexes, as in “G5 f4”. If empty: Anywhere.” */
    described.values =
        g_strdup_printf (_ ("%s: %s. If empty: %s."), _ (param->label), type, _ (param->if_empty));
  else
    described.values = g_strdup_printf (_ ("%s: %s."), _ (param->label), type);
  g_array_append_val (article->params, described);
}

static StArticle *
article_for_rule (const StRule *rule)
{
  StArticle *article = st_article_new (
      st_key_for_rule (rule), rule->topic == ST_TOPIC_NATIONS ? ST_CATEGORY_NATIONS : ST_CATEGORY_ACTIONS,
      g_strdup (_ (rule->title)));
  g_autoptr (GString) setup = g_string_new (NULL);
  GString *example = g_string_new (NULL);

  article->provenance = rule->provenance;
  article->doubt = rule->doubt != NULL ? _ (rule->doubt) : NULL;
  article->picture = find_picture (rule);
  st_article_add_part (article, NULL, _ (rule->manual));

  g_string_printf (setup, _ ("A special rule, switched on in the Briefing view under “%s”."),
                   st_topic_name (rule->topic));
  if (rule->is_called_for != NULL)
    g_string_append_printf (setup, "\n%s",
                            _ ("It also comes into play by itself, when the map calls for it."));
  if (rule->repeats)
    g_string_append_printf (setup, "\n%s", _ ("A scenario may use it more than once."));
  st_article_add_part (article, st_aspect_name (ST_ASPECT_SETUP), setup->str);

  g_string_printf (example, "<rule name=\"%s\"", rule->name);
  for (const StParam *param = rule->params; param < rule->params + rule->n_params; param++)
    {
      g_string_append_printf (example, " %s=\"%s\"", param->name, param->fallback);
      add_param (article, param);
    }
  article->example = g_string_free (g_string_append (example, "/>"), FALSE);
  return article;
}

void
st_articles_add_rules (GPtrArray *articles)
{
  for (guint i = 0; i < st_rule_count (); i++)
    g_ptr_array_add (articles, article_for_rule (st_rule_at (i)));
}
