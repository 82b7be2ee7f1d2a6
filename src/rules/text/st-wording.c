#include "st-wording.h"

#include "special/st-special.h"

void
st_say (StWording *self, const char *format, ...)
{
  GString **text = &self->text.aspects[self->aspect];
  va_list arguments;

  *text = *text != NULL ? g_string_append_c (*text, '\n') : g_string_new (NULL);
  va_start (arguments, format);
  g_string_append_vprintf (*text, format, arguments);
  va_end (arguments);
}

void
st_say_if (StWording *self, gboolean condition, const char *sentence)
{
  if (condition)
    st_say (self, "%s", _ (sentence));
}

void
st_say_of_record (StWording *self, const char *format, StSort sort, const char *id)
{
  const StKindInfo *record = self->catalogue != NULL ? st_catalogue_find (self->catalogue, sort, id) : NULL;
  g_autoptr (GString) sentence = g_string_new (format);

  if (record == NULL)
    return;
  g_string_replace (sentence, "%s", record->name, 1);
  st_say (self, "%s", sentence->str);
}

void
st_say_bits (StWording *self, const StBitSentence *table, guint bits)
{
  StAspect before = self->aspect;

  for (; table->sentence != NULL; table++)
    {
      self->aspect = table->aspect;
      st_say_if (self, (bits & table->bit) != 0, table->sentence);
    }
  self->aspect = before;
}

void
st_say_tokens (StWording *self, StTokens tokens)
{
  const StBitSentence sentences[] = {
    { ST_TOKEN_STAR, ST_ASPECT_SPECIAL,
      N_ ("A battle star singles a unit out for a special rule, such as a heroic leader.") },
    { ST_TOKEN_CAMOUFLAGE, ST_ASPECT_SPECIAL, st_rule_camouflage.manual },
    { ST_TOKEN_BOAT, ST_ASPECT_SPECIAL, st_rule_boats.manual },
    { ST_TOKEN_CRAFT, ST_ASPECT_SPECIAL,
      N_ ("In a landing craft a unit moves 2 hexes at sea, and may retreat over it. It stops on the first "
          "hex "
          "of land, leaves the craft, and does not battle that turn.") },
    { ST_TOKEN_WAGON, ST_ASPECT_SPECIAL,
      N_ ("A wagon fills the hex behind a locomotive and moves with it. The train battles from the wagon and "
          "can be attacked on either hex. The wagon is lost when the train has 1 figure left.") },
    { ST_TOKEN_DISGUISE, ST_ASPECT_SPECIAL,
      N_ ("When a unit in disguise is hit, the attacker rolls 1 more die, and the hits stand only on an "
          "infantry symbol. The disguise is gone once the unit battles.") },
    { ST_TOKEN_CROSS_HAIR, ST_ASPECT_SPECIAL,
      N_ ("A cross-hair marks a unit whose range a gun has found. That gun rolls 1 more die against it, "
          "until "
          "either of them moves.") },
    { 0 },
  };

  st_say_bits (self, sentences, tokens);
}

char *
st_join_items (const GPtrArray *items, gboolean alternatives)
{
  char *list = g_strdup (items->len > 0 ? items->pdata[0] : "");

  for (guint i = 1; i < items->len; i++)
    {
      g_autofree char *before = list;
      const char *item = items->pdata[i];

      if (i + 1 < items->len)
        /* Translators: these join the items of a list: “C3, D3 and E3”. */
        list = g_strdup_printf (C_ ("list", "%s, %s"), before, item);
      else
        list =
            g_strdup_printf (alternatives ? C_ ("list", "%s or %s") : C_ ("list", "%s and %s"), before, item);
    }
  return list;
}

char *
st_name_bits (const char *const *names, guint bits, gboolean alternatives)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  for (guint i = 0; names[i] != NULL; i++)
    if ((bits & 1U << i) != 0)
      g_ptr_array_add (items, (gpointer) _ (names[i]));
  return items->len > 0 ? st_join_items (items, alternatives) : g_strdup (_ ("nothing"));
}

char *
st_name_symbols (StDieSet symbols)
{
  static const char *const names[] = { N_ ("infantry"), N_ ("armor"), N_ ("grenade"),
                                       N_ ("flag"),     N_ ("star"),  NULL };

  return st_name_bits (names, symbols, TRUE);
}

char *
st_name_types (StUnitTypes types, gboolean alternatives)
{
  static const char *const names[] = {
    N_ ("infantry"), N_ ("armor"), N_ ("artillery"), N_ ("ships"), N_ ("trains"), N_ ("vehicles"), NULL
  };

  return st_name_bits (names, types, alternatives);
}

const char *
st_name_classes (StClasses classes)
{
  static const char *const names[] = {
    N_ ("no unit"),
    N_ ("infantry"),
    N_ ("armor"),
    N_ ("infantry and armor"),
    N_ ("artillery"),
    N_ ("infantry and artillery"),
    N_ ("armor and artillery"),
    N_ ("any unit"),
  };

  return _ (names[classes & ST_ALL_CLASSES]);
}
