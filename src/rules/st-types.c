#include "st-types.h"

#include <glib/gi18n.h>

static const char *const side_ids[] = { "allies", "axis", "none", NULL };
static const char *const die_ids[] = { "infantry", "armor", "grenade", "flag", "star", NULL };

G_DEFINE_QUARK (st - rules - error - quark, st_rules_error)

const char *
st_side_id (StSide side)
{
  return side_ids[side];
}

const char *
st_side_name (StSide side)
{
  static const char *const names[] = { N_ ("Allies"), N_ ("Axis"), N_ ("Neither") };

  return _ (names[side]);
}

gboolean
st_side_parse (const char *id, StSide *out_side)
{
  int found = st_find_word (side_ids, id);

  if (found >= 0)
    *out_side = (StSide) found;
  return found >= 0;
}

const char *
st_die_id (StDie die)
{
  return die_ids[die];
}

const char *
st_die_name (StDie die)
{
  static const char *const names[] = { NC_ ("die", "infantry"), NC_ ("die", "armor"), NC_ ("die", "grenade"),
                                       NC_ ("die", "flag"), NC_ ("die", "star") };

  return g_dpgettext2 (NULL, "die", names[die]);
}

gboolean
st_die_parse (const char *id, StDie *out_die)
{
  int found = st_find_word (die_ids, id);

  if (found >= 0)
    *out_die = (StDie) found;
  return found >= 0;
}

int
st_find_word (const char *const *words, const char *word)
{
  for (int i = 0; word != NULL && words[i] != NULL; i++)
    if (g_ascii_strcasecmp (words[i], word) == 0)
      return i;
  return -1;
}

GStrv
st_split_words (const char *text)
{
  GStrv words = g_strsplit_set (text, " \t\r\n", -1);
  guint kept = 0;

  for (guint i = 0; words[i] != NULL; i++)
    if (words[i][0] == '\0')
      g_free (words[i]);
    else
      words[kept++] = words[i];
  words[kept] = NULL;
  return words;
}
