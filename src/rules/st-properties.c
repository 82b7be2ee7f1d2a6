#include "st-properties.h"

#include <glib/gi18n.h>
#include <string.h>

static void
store (const StProperty *property, gpointer field, guint value)
{
  if (property->size == sizeof (guint8))
    *(guint8 *) field = value;
  else if (property->size == sizeof (guint16))
    *(guint16 *) field = value;
  else
    *(guint *) field = value;
}

gboolean
st_read_switch (const StProperty *property, const char *text, gpointer field, const StCatalogue *catalogue)
{
  static const char *const words[] = { "false", "true", NULL };
  StProperty choice = *property;

  choice.words = words;
  return st_read_choice (&choice, text, field, catalogue);
}

gboolean
st_read_numbers (const StProperty *property, const char *text, gpointer field, const StCatalogue *catalogue)
{
  g_auto (GStrv) parts = g_strsplit (text, "/", -1);
  guint8 numbers[ST_MAX_RANGE];

  if (g_strv_length (parts) != property->size)
    return FALSE;
  for (guint i = 0; i < property->size; i++)
    {
      guint64 number = G_MAXUINT8;
      gboolean is_word =
          property->words != NULL && st_find_word (property->words, g_strstrip (parts[i])) >= 0;

      if (!is_word
          && !g_ascii_string_to_unsigned (g_strstrip (parts[i]), 10, property->min, property->max, &number,
                                          NULL))
        return FALSE;
      numbers[i] = number;
    }
  memcpy (field, numbers, property->size);
  return TRUE;
}

gboolean
st_read_choice (const StProperty *property, const char *text, gpointer field, const StCatalogue *catalogue)
{
  int found = st_find_word (property->words, text);

  if (found >= 0)
    store (property, field, found);
  return found >= 0;
}

gboolean
st_read_set (const StProperty *property, const char *text, gpointer field, const StCatalogue *catalogue)
{
  g_auto (GStrv) words = st_split_words (text);
  guint bits = 0;

  for (guint i = 0; words[i] != NULL; i++)
    {
      int found = st_find_word (property->words, words[i]);

      if (found >= 0)
        bits |= 1U << found;
      else if (g_ascii_strcasecmp (words[i], "all") == 0)
        bits = (1U << g_strv_length ((GStrv) property->words)) - 1;
      else if (g_ascii_strcasecmp (words[i], "none") != 0)
        return FALSE;
    }
  store (property, field, bits);
  return TRUE;
}

static gboolean
has_property (const StProperty *table, const char *name)
{
  for (; table->name != NULL; table++)
    if (g_str_equal (table->name, name))
      return TRUE;
  return FALSE;
}

gboolean
st_properties_read (const StProperty *table, const StPairs *values, gpointer record,
                    const StCatalogue *catalogue, GError **error)
{
  for (guint i = 0; i < st_pairs_count (values); i++)
    if (!has_property (table, st_pairs_at (values, i).key))
      {
        g_set_error (error, ST_RULES_ERROR, ST_RULES_ERROR_BAD_VALUE, _ ("There is no property “%s”"),
                     st_pairs_at (values, i).key);
        return FALSE;
      }

  for (const StProperty *property = table; property->name != NULL; property++)
    {
      const char *text = st_pairs_get (values, property->name);

      if (text != NULL && !property->read (property, text, (char *) record + property->offset, catalogue))
        {
          g_set_error (error, ST_RULES_ERROR, ST_RULES_ERROR_BAD_VALUE, _ ("“%s” cannot be “%s”"),
                       property->name, text);
          return FALSE;
        }
    }
  return TRUE;
}
