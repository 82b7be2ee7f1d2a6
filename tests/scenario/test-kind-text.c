/* The text that is made from a record. */
#include <string.h>

#include "st-kind-text.h"
#include "st-properties.h"
#include "st-sketch.h"

static void
test_terrain (void)
{
  StTerrainKind town = *st_catalogue_find_terrain (st_test_catalogue (), "town");
  g_autofree char *plain = st_terrain_kind_describe (&town);
  g_autofree char *changed = NULL;

  g_assert_cmpstr (plain, ==,
                   "Ends the move of any unit, with no taking ground that turn.\n"
                   "No battle for any unit in the turn of entering it.\n"
                   "2 dice fewer for armor attacking out of it.\n"
                   "1 die fewer for infantry attacking it.\n"
                   "2 dice fewer for armor attacking it.\n"
                   "Blocks line of sight.");
  g_assert_true (st_terrain_kind_override (&town, st_pairs_with (NULL, "enter", "infantry"), NULL));
  changed = st_terrain_kind_describe (&town);
  g_assert_true (g_str_has_prefix (changed, "Open to infantry only.\nEnds the move of infantry,"));
}

static void
test_unit (void)
{
  g_autofree char *text = st_unit_kind_describe (st_catalogue_find_unit (st_test_catalogue (), "artillery"));

  g_assert_cmpstr (text, ==,
                   "2 figures.\n"
                   "Counts as artillery.\n"
                   "Moves 1 hex or battles.\n"
                   "Dice by distance: 3–3–2–2–1–1.\n"
                   "Needs no line of sight.\n"
                   "Hit by: grenade.");
}

static char *
dup_text (StSort sort, gconstpointer record)
{
  g_auto (StKindText) text = st_kind_text (st_test_catalogue (), sort, record);

  return st_kind_text_join (&text, ST_N_ASPECTS - 1);
}

static void
test_card (void)
{
  g_autofree char *text =
      dup_text (ST_SORT_CARD, st_catalogue_find_card (st_test_catalogue (), "deep-recon-left"));

  g_assert_cmpstr (text, ==,
                   "A section card.\n"
                   "Orders 1 unit on the left.\n"
                   "Up to 2 more units, anywhere, are on the move: they may move, but not battle.\n"
                   "At the end of the turn, draw two cards and keep one.\n"
                   "Breakthrough deck: 2 copies.");
}

static gboolean
is_among (const char *name, const char *names)
{
  g_auto (GStrv) words = st_split_words (names);

  return g_strv_contains ((const char *const *) words, name);
}

/* These say where a property has no effect on play, for want of another that it qualifies. */

static gboolean
is_idle_on_terrain (const char *name, const StTerrainKind *before, const StTerrainKind *after)
{
  const StPassage *was = &before->passage;
  const StPassage *is = &after->passage;
  StClasses entering = is->enter[ST_SIDE_ALLIES] | is->enter[ST_SIDE_AXIS];
  StClasses stopped_otherwise =
      (was->hard_stop ^ is->hard_stop) | ((was->soft_stop ^ is->soft_stop) & ~is->hard_stop);

  return (is_among (name, "stop soft-stop") && (stopped_otherwise & entering) == 0)
         || (is_among (name, "cover-from-below")
             && (after->cover[0] | after->cover[1] | after->cover[2]) == 0)
         || (is_among (name, "neutral") && !after->owned)
         || (is_among (name, "hazard-hits") && after->hazard_dice == 0);
}

static gboolean
is_idle_on_unit (const char *name, const StUnitKind *before, const StUnitKind *after)
{
  return is_among (name, "fight-move")
         && (after->range == 0 || MIN (before->fight_move, after->fight_move) >= after->move);
}

static gboolean
is_idle_on_card (const char *name, const StCardKind *card)
{
  gboolean orders = card->effect == ST_CARD_ORDERS;
  gboolean rolls = card->effect == ST_CARD_ROLLED_ORDERS;

  if (is_among (name, "effect tactic from-air draws-two reshuffles"))
    return FALSE;
  if (is_among (name, "targets allied-dice axis-dice stars-hit"))
    return card->effect != ST_CARD_STRIKE;
  if (is_among (name, "dice"))
    return !rolls && card->effect != ST_CARD_HEAL && card->effect != ST_CARD_SHARED_HEAL;
  if (is_among (name, "left center right orders one-flank on-the-move types fall-back"))
    return !orders || (is_among (name, "one-flank") && card->orders == 0);
  return (!orders && !rolls) || (is_among (name, "bonus-when") && card->bonus_dice == 0);
}

static gboolean
is_idle (StSort sort, const char *name, gconstpointer before, gconstpointer after)
{
  return (sort == ST_SORT_TERRAIN && is_idle_on_terrain (name, before, after))
         || (sort == ST_SORT_UNIT && is_idle_on_unit (name, before, after))
         || (sort == ST_SORT_CARD && is_idle_on_card (name, after));
}

/* Values for the properties that have a reader of their own. */
static const char *
find_samples (const char *name)
{
  static const StPair samples[] = {
    { "over", "woods,hill" },
    { "becomes", "woods,hill" },
    { "stop", "none,soft,hard" },
    { "slope",
      "in beach 2/2/2,out beach 2/2/2,in out beach 2/2/2,in out beach 2/x/x,in out sea 2/x/x spares-retreats,"
      "in out unless beach 2/x/x spares-retreats,in out beach 2/x/x spares-retreats bars-taking-ground" },
    { "bands", "sea 2/3,sea 2/4 beach 3/3,sea 2/3 beach 2/3" },
    { "type", "infantry,armor,artillery,ship,train" },
    { "dice", "none,3/2,3/2/2" },
    { "other-era", "armor,infantry" },
    { "badge", "rangers,elite" },
    { "nation", "italy,poland" },
    { "builds", "wire,sandbags" },
    { "cards", "ambush 60,barrage 60" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    if (g_str_equal (samples[i].key, name))
      return samples[i].value;
  g_error ("No values are known for “%s”", name);
}

/* Each word of a set is turned on or off by itself. */
static void
add_sets (GStrvBuilder *values, const StProperty *property, gconstpointer field)
{
  guint bits = property->size == 1 ? *(const guint8 *) field : *(const guint16 *) field;

  for (guint turned = 0; property->words[turned] != NULL; turned++)
    {
      g_autoptr (GString) value = g_string_new ("none");

      for (guint i = 0; property->words[i] != NULL; i++)
        if (((bits ^ 1U << turned) & 1U << i) != 0)
          g_string_append_printf (value, " %s", property->words[i]);
      g_strv_builder_add (values, value->str);
    }
}

/* Each number of a row is changed by itself. */
static void
add_numbers (GStrvBuilder *values, const StProperty *property, const guint8 *numbers)
{
  const guint tried[] = { property->min, property->min + 1, property->max, G_MAXUINT8 };

  for (guint changed = 0; changed < property->size; changed++)
    for (guint pick = 0; pick < G_N_ELEMENTS (tried) - (property->words == NULL); pick++)
      {
        g_autoptr (GString) value = g_string_new (NULL);

        for (guint i = 0; i < property->size; i++)
          {
            guint number = i == changed ? tried[pick] : numbers[i];

            if (number == G_MAXUINT8 && property->words != NULL)
              g_string_append_printf (value, "/%s", property->words[0]);
            else
              g_string_append_printf (value, "/%u", number);
          }
        g_strv_builder_add (values, value->str + 1);
      }
}

static GStrv
list_values (const StProperty *property, gconstpointer field)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();

  if (property->read == st_read_switch)
    g_strv_builder_add_many (values, "true", "false", NULL);
  else if (property->read == st_read_numbers)
    add_numbers (values, property, field);
  else if (property->read == st_read_choice)
    g_strv_builder_addv (values, (const char **) property->words);
  else if (property->words != NULL)
    add_sets (values, property, field);
  else
    return g_strsplit (find_samples (property->name), ",", -1);
  return g_strv_builder_end (values);
}

/* Returns how many of the changes had to show. */
static guint
check_property (StSort sort, const StKindInfo *record, const StProperty *property, const char *text)
{
  gsize size = st_schema_for (sort)->size;
  g_auto (GStrv) values = list_values (property, (const char *) record + property->offset);
  guint count = 0;

  for (guint i = 0; values[i] != NULL; i++)
    {
      g_autofree char *changed = g_memdup2 (record, size);
      g_autofree char *changed_text = NULL;

      g_assert_true (property->read (property, g_intern_string (values[i]), changed + property->offset,
                                     st_test_catalogue ()));
      if (memcmp (changed, (const char *) record, size) == 0
          || is_idle (sort, property->name, record, changed))
        continue;
      changed_text = dup_text (sort, changed);
      if (g_str_equal (text, changed_text))
        g_test_fail_printf ("The text of %s does not show %s=\"%s\"", record->id, property->name, values[i]);
      count++;
    }
  return count;
}

static void
test_every_property_shows (void)
{
  const StCatalogue *catalogue = st_test_catalogue ();

  for (StSort sort = 0; sort <= ST_SORT_DECK; sort++)
    for (const StProperty *property = st_schema_for (sort)->properties; property->name != NULL; property++)
      {
        guint count = 0;

        for (guint i = 0; i < st_catalogue_count (catalogue, sort); i++)
          {
            const StKindInfo *record = st_catalogue_at (catalogue, sort, i);
            g_autofree char *text = dup_text (sort, record);

            count += check_property (sort, record, property, text);
          }
        if (count == 0)
          g_test_fail_printf ("No change of %s was tried", property->name);
      }
}

void
st_add_kind_text_tests (void)
{
  g_test_add_func ("/kind-text/terrain", test_terrain);
  g_test_add_func ("/kind-text/unit", test_unit);
  g_test_add_func ("/kind-text/card", test_card);
  g_test_add_func ("/kind-text/every-property-shows", test_every_property_shows);
}
