/* JsonGenerator cannot order keys, and puts a space before each colon, which the publisher's editor does not.
 */
#include "st-json.h"

#include <math.h>

typedef struct
{
  GString *text;
  const char *const *key_order; /* NULL to print on one line */
  gboolean sorts_keys;
  guint depth;
} Printer;

static void print_node (Printer *printer, JsonNode *node);

static void
print_string (GString *text, const char *string)
{
  static const char special[] = "\"\\\b\f\n\r\t";
  static const char letters[] = "\"\\bfnrt";

  g_string_append_c (text, '"');
  for (const char *at = string; *at != '\0'; at++)
    {
      const char *escape = strchr (special, *at);

      if (escape != NULL)
        g_string_append_printf (text, "\\%c", letters[escape - special]);
      else if ((guchar) *at < ' ')
        g_string_append_printf (text, "\\u%04x", (guint) *at);
      else
        g_string_append_c (text, *at);
    }
  g_string_append_c (text, '"');
}

static void
print_double (GString *text, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, "%.15g", number), NULL) != number)
    g_ascii_dtostr (digits, sizeof digits, number);
  g_string_append (text, isfinite (number) ? digits : "null");
  if (isfinite (number) && strpbrk (digits, ".e") == NULL)
    g_string_append (text, ".0");
}

static void
break_line (Printer *printer)
{
  if (printer->key_order == NULL)
    return;
  g_string_append_c (printer->text, '\n');
  for (guint i = 0; i < printer->depth; i++)
    g_string_append_c (printer->text, '\t');
}

static void
begin_item (Printer *printer, gboolean first)
{
  if (first)
    printer->depth++;
  else
    g_string_append (printer->text, printer->key_order != NULL ? "," : ", ");
  break_line (printer);
}

static void
end_items (Printer *printer, guint n_items, char bracket)
{
  if (n_items > 0)
    {
      printer->depth--;
      break_line (printer);
    }
  g_string_append_c (printer->text, bracket);
}

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer key_order)
{
  guint place_a = (guint) st_find_word (key_order, a);
  guint place_b = (guint) st_find_word (key_order, b);

  return (place_a > place_b) - (place_a < place_b);
}

static void
print_object (Printer *printer, JsonObject *object)
{
  g_autoptr (GList) keys = json_object_get_members (object);

  if (printer->key_order != NULL)
    keys = g_list_sort_with_data (keys, compare_keys, (gpointer) printer->key_order);
  else if (printer->sorts_keys)
    keys = g_list_sort (keys, (GCompareFunc) strcmp);
  g_string_append_c (printer->text, '{');
  for (const GList *key = keys; key != NULL; key = key->next)
    {
      begin_item (printer, key == keys);
      print_string (printer->text, key->data);
      g_string_append (printer->text, ": ");
      print_node (printer, json_object_get_member (object, key->data));
    }
  end_items (printer, json_object_get_size (object), '}');
}

static void
print_array (Printer *printer, JsonArray *array)
{
  g_string_append_c (printer->text, '[');
  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      begin_item (printer, i == 0);
      print_node (printer, json_array_get_element (array, i));
    }
  end_items (printer, json_array_get_length (array), ']');
}

static void
print_node (Printer *printer, JsonNode *node)
{
  if (JSON_NODE_HOLDS_OBJECT (node))
    print_object (printer, json_node_get_object (node));
  else if (JSON_NODE_HOLDS_ARRAY (node))
    print_array (printer, json_node_get_array (node));
  else if (JSON_NODE_HOLDS_NULL (node))
    g_string_append (printer->text, "null");
  else if (json_node_get_value_type (node) == G_TYPE_STRING)
    print_string (printer->text, json_node_get_string (node));
  else if (json_node_get_value_type (node) == G_TYPE_BOOLEAN)
    g_string_append (printer->text, json_node_get_boolean (node) ? "true" : "false");
  else if (json_node_get_value_type (node) == G_TYPE_DOUBLE)
    print_double (printer->text, json_node_get_double (node));
  else
    g_string_append_printf (printer->text, "%" G_GINT64_FORMAT, json_node_get_int (node));
}

char *
st_json_print_value (JsonNode *node)
{
  Printer printer = { .text = g_string_new (NULL), .sorts_keys = TRUE };

  print_node (&printer, node);
  return g_string_free (printer.text, FALSE);
}

char *
st_json_print_line (JsonObject *root)
{
  Printer printer = { .text = g_string_new (NULL) };

  print_object (&printer, root);
  return g_string_free (printer.text, FALSE);
}

GBytes *
st_json_print_file (JsonObject *root, const char *const *key_order)
{
  Printer printer = { .text = g_string_new (NULL), .key_order = key_order };

  print_object (&printer, root);
  return g_string_free_to_bytes (printer.text);
}
