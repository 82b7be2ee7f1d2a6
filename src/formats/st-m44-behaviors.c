/* Keys of a piece or a unit that change its properties, and so are played as overrides. */
#include "st-m44.h"

#define BARRED "properties/isImpassable"

typedef struct
{
  const char *key;
  const char *word;
  StPair changes[2];
  StTags tags;          /* if any, it means this only on a kind with one of them */
  const char *replaces; /* a word that it is written in place of, or NULL */
} Behavior;

/* Of those for one key, the first that fits is written. */
static const Behavior piece_behaviors[] = {
  { "behavior", "IMPASSABLE_BLOCKING_HILL", .changes = { { "enter", "none" }, { "sight", "wall" } } },
  { "behavior", "IMPASSABLE_HILL", .changes = { { "enter", "none" } } },
  { "behavior", "OASIS_RECOVERY", .changes = { { "recovery", "hand" } } },
  { "behavior", "HEADQUARTER", .changes = { { "more-tags", "headquarters" } } },
  { "behavior", "CAN_BE_BLOWN", .changes = { { "blowable", "true" } }, ST_TAG_SPAN },
  { "behavior2", "ONE_MEDAL_IF_BLOWN", .changes = { { "medals", "1" } }, ST_TAG_SPAN },
  { "behavior", "DECOY_MEDAL_MINE_FIELD", .changes = { { "medals", "1" } }, ST_TAG_MINE, "MINE_FIELD" },
  { 0 },
};

static const Behavior unit_behaviors[] = {
  { "behavior", "ARMOR_MOVE_TWO", .changes = { { "move", "2" }, { "fight-move", "2" } } },
  { "behavior", "ELITE_ARMOR_MOVE_TWO", .changes = { { "move", "2" }, { "fight-move", "2" } } },
  { "behavior", "CAN_IGNORE_ONE_FLAG", .changes = { { "steady", "1" } } },
  { "behavior", "GERMAN_2VICTANK", .changes = { { "medals", "2" } } },
  { "behavior", "CANNOT_EXIT", .changes = { { "more-traits", "no-exit" } } },
  { "equipment", "wittmann", .changes = { { "still", "extra-die" } } },
  { 0 },
};

static const char *const enter_keys[ST_N_SIDES] = { "allies-enter", "axis-enter" };

/* By StClasses. A file numbers the classes from 1. */
static const char *const class_sets[] = { "none", "infantry",     "armor",     "infantry armor",
                                          "gun",  "infantry gun", "armor gun", "all" };

static const Behavior *
get_behaviors (StSort sort)
{
  return sort == ST_SORT_UNIT ? unit_behaviors : piece_behaviors;
}

static gboolean
applies (const Behavior *behavior, StTags tags)
{
  return behavior->tags == 0 || (behavior->tags & tags) != 0;
}

static gboolean
is_among (const Behavior *behavior, const StPairs *overrides)
{
  for (gsize i = 0; i < G_N_ELEMENTS (behavior->changes) && behavior->changes[i].key != NULL; i++)
    if (g_strcmp0 (st_pairs_get (overrides, behavior->changes[i].key), behavior->changes[i].value) != 0)
      return FALSE;
  return TRUE;
}

gboolean
st_m44_plays_behavior (StSort sort, StTags tags, const char *key, const char *word)
{
  for (const Behavior *behavior = get_behaviors (sort); behavior->key != NULL; behavior++)
    if (g_str_equal (behavior->key, key) && g_strcmp0 (behavior->word, word) == 0 && applies (behavior, tags))
      return TRUE;
  return FALSE;
}

gboolean
st_m44_has_behavior (const StPiece *piece, const char *word)
{
  for (const Behavior *behavior = piece_behaviors; piece->overrides != NULL && behavior->key != NULL;
       behavior++)
    if (g_strcmp0 (behavior->word, word) == 0)
      return is_among (behavior, piece->overrides);
  return FALSE;
}

/* Returns the classes that @barred, a switch or a list, lets in; NULL if it is neither. */
static const char *
read_entry_ban (JsonNode *barred)
{
  JsonArray *numbers = st_json_as_array (barred);
  StClasses enter = ST_ALL_CLASSES;

  if (barred != NULL && json_node_get_value_type (barred) == G_TYPE_BOOLEAN)
    return class_sets[json_node_get_boolean (barred) ? 0 : ST_ALL_CLASSES];
  for (guint i = 0; numbers != NULL && i < json_array_get_length (numbers); i++)
    {
      JsonNode *item = json_array_get_element (numbers, i);
      gint64 number = json_node_get_value_type (item) == G_TYPE_INT64 ? json_node_get_int (item) : 0;

      if (number < 1 || number > ST_N_CLASSES)
        return NULL;
      enter &= ~ST_CLASS_BIT (number - 1);
    }
  return numbers != NULL ? class_sets[enter] : NULL;
}

const StPairs *
st_m44_read_overrides (StSort sort, StTags tags, JsonObject *object)
{
  JsonNode *barred = sort == ST_SORT_TERRAIN ? st_json_get (object, BARRED) : NULL;
  const StPairs *overrides = NULL;

  for (const Behavior *behavior = get_behaviors (sort); behavior->key != NULL; behavior++)
    if (g_strcmp0 (st_json_as_string (json_object_get_member (object, behavior->key)), behavior->word) == 0
        && applies (behavior, tags))
      for (gsize i = 0; i < G_N_ELEMENTS (behavior->changes) && behavior->changes[i].key != NULL; i++)
        overrides = st_pairs_with (overrides, behavior->changes[i].key, behavior->changes[i].value);

  for (StSide side = 0; barred != NULL && side < ST_N_SIDES; side++)
    overrides = st_pairs_with (overrides, enter_keys[side],
                               read_entry_ban (JSON_NODE_HOLDS_OBJECT (barred) ? st_json_get (
                                                   json_node_get_object (barred), st_m44_side_word (side))
                                                                               : barred));
  return overrides;
}

static void
spell_entry_ban (const char *classes, StSide side, JsonObject *object)
{
  g_autofree char *path = st_json_path_append (BARRED, st_m44_side_word (side));
  StTerrainKind kind = { 0 };

  if (classes == NULL || !st_terrain_kind_override (&kind, st_pairs_with (NULL, "enter", classes), NULL))
    return;
  st_json_set_switch (object, path, kind.passage.enter[side] == 0);
  for (StClass unit_class = 0; kind.passage.enter[side] != 0 && unit_class < ST_N_CLASSES; unit_class++)
    if ((kind.passage.enter[side] & ST_CLASS_BIT (unit_class)) == 0)
      json_array_add_int_element (st_json_ensure_array (object, path), unit_class + 1);
}

void
st_m44_spell_overrides (StSort sort, StTags tags, const StPairs *overrides, JsonObject *object)
{
  const char *enter = st_pairs_get (overrides, "enter");

  for (const Behavior *behavior = get_behaviors (sort); overrides != NULL && behavior->key != NULL;
       behavior++)
    if (applies (behavior, tags) && is_among (behavior, overrides)
        && g_strcmp0 (st_json_as_string (st_json_get (object, behavior->key)), behavior->replaces) == 0)
      {
        st_json_set_string (object, behavior->key, behavior->word);
        if (g_str_equal (behavior->changes[0].key, "enter"))
          enter = NULL;
      }
  for (StSide side = 0; sort == ST_SORT_TERRAIN && side < ST_N_SIDES; side++)
    {
      const char *own = st_pairs_get (overrides, enter_keys[side]);

      spell_entry_ban (own != NULL ? own : enter, side, object);
    }
}
