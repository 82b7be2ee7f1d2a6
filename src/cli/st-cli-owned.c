#include "st-cli-owned.h"

#include <glib/gi18n.h>
#include <string.h>

static GStrv
split_items (GStrv arguments)
{
  g_autofree char *all = arguments != NULL ? g_strjoinv (" ", arguments) : g_strdup ("");

  return st_split_words (g_strdelimit (all, ",", ' '));
}

/* Cuts "=NUMBER" off @item. Without one, @number is left as it is. */
static gboolean
take_number (char *item, guint most, const char *option, guint64 *number)
{
  char *equals = strchr (item, '=');

  if (equals == NULL)
    return TRUE;
  *equals = '\0';
  if (g_ascii_string_to_unsigned (equals + 1, 10, 0, most, number, NULL))
    return TRUE;
  return st_cli_refuse (_ ("%s: the number for “%s” must be from 0 to %u"), option, item, most);
}

static gboolean
read_box (char *item, const StCatalogue *catalogue, StCollection *owned)
{
  g_autoptr (GString) known = g_string_new (NULL);
  guint64 copies = 1;

  if (!take_number (item, ST_MAX_BOX_COPIES, "--own", &copies))
    return FALSE;
  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_BOX); i++)
    {
      const StKindInfo *box = st_catalogue_at (catalogue, ST_SORT_BOX, i);

      if (g_ascii_strcasecmp (box->id, item) == 0)
        {
          st_collection_set_copies (owned, box->id, st_collection_count_copies (owned, box->id) + copies);
          return TRUE;
        }
      g_string_append_printf (known, i > 0 ? ", %s" : "%s", box->id);
    }
  return st_cli_refuse (_ ("There is no box “%s”; the boxes are %s"), item, known->str);
}

static gboolean
read_count (char *item, const StCatalogue *catalogue, StCollection *owned)
{
  guint64 count = G_MAXUINT64;

  if (!take_number (item, ST_MAX_OWN_COUNT, "--count", &count))
    return FALSE;
  if (count == G_MAXUINT64 || !st_piece_need_key_is_known (item, catalogue))
    return st_cli_refuse (_ ("“%s” is no count of a piece. Write one as town-tiles=9, armor-figures:axis=30, "
                             "marsh=4 or road:curve=6"),
                          item);
  st_collection_correct (owned, item, (int) count);
  return TRUE;
}

gboolean
st_cli_read_owned (const StOwnedArguments *arguments, const StCatalogue *catalogue, StCollection *out_owned)
{
  g_auto (GStrv) boxes = split_items (arguments->boxes);
  g_auto (GStrv) counts = split_items (arguments->counts);

  *out_owned = (StCollection){ 0 };
  for (GStrv item = boxes; *item != NULL; item++)
    if (!read_box (*item, catalogue, out_owned))
      return FALSE;
  for (GStrv item = counts; *item != NULL; item++)
    if (!read_count (*item, catalogue, out_owned))
      return FALSE;
  return TRUE;
}
