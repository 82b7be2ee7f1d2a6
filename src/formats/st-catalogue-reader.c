#include "st-catalogue-reader.h"

#include <gio/gio.h>
#include <libxml/parser.h>

#include "st-config.h"

/* In the order of StSort. */
static const char *const sort_elements[] = { "terrain", "face",  "unit", "badge",  "nation", "card",
                                             "deck",    "group", "box",  "supply", NULL };

static const StPairs *
read_attributes (const xmlNode *element)
{
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (StPair));

  for (const xmlAttr *attribute = element->properties; attribute != NULL; attribute = attribute->next)
    {
      StPair pair = { (const char *) attribute->name,
                      attribute->children != NULL ? (const char *) attribute->children->content : "" };

      g_array_append_val (pairs, pair);
    }
  return st_pairs_new ((const StPair *) pairs->data, pairs->len);
}

static void
read_record (StCatalogue *catalogue, xmlNode *element, const char *file)
{
  int sort = st_find_word (sort_elements, (const char *) element->name);
  g_autoptr (GPtrArray) m44 = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;
  const StPairs *look = NULL;

  for (xmlNode *child = xmlFirstElementChild (element); child != NULL; child = xmlNextElementSibling (child))
    if (xmlStrEqual (child->name, BAD_CAST "look"))
      look = read_attributes (child);
    else
      g_ptr_array_add (m44, (gpointer) read_attributes (child));

  /* The data is ours and compiled in, so a fault in it is a bug. */
  g_assert (sort >= 0);
  if (!st_catalogue_add (catalogue, (StSort) sort, read_attributes (element), look, m44, &error))
    g_error ("%s:%ld: %s", file, xmlGetLineNo (element), error->message);
}

StCatalogue *
st_catalogue_read_builtin (void)
{
  static const char *const files[] = { "boxes.xml", "terrain.xml", "works.xml", "badges.xml",
                                       "units.xml", "nations.xml", "cards.xml" };
  StCatalogue *catalogue = st_catalogue_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = g_strconcat (ST_RESOURCE_PATH "/catalogue/", files[i], NULL);
      g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
      xmlDoc *document = xmlReadMemory (g_bytes_get_data (bytes, NULL), (int) g_bytes_get_size (bytes),
                                        files[i], NULL, XML_PARSE_NONET | XML_PARSE_NOBLANKS);

      g_assert (document != NULL);
      for (xmlNode *element = xmlFirstElementChild (xmlDocGetRootElement (document)); element != NULL;
           element = xmlNextElementSibling (element))
        read_record (catalogue, element, files[i]);
      xmlFreeDoc (document);
    }
  return catalogue;
}
