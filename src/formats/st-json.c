#include "st-json.h"

const char *
st_json_as_string (JsonNode *node)
{
  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node)
                                                                          : NULL;
}

JsonObject *
st_json_as_object (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

JsonArray *
st_json_as_array (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

gboolean
st_json_is_empty (JsonNode *node)
{
  if (st_json_as_object (node) != NULL)
    return json_object_get_size (json_node_get_object (node)) == 0;
  if (st_json_as_array (node) != NULL)
    return json_array_get_length (json_node_get_array (node)) == 0;
  return node == NULL || JSON_NODE_HOLDS_NULL (node);
}

static void
copy_member (JsonObject *object, const char *key, JsonNode *node, gpointer copy)
{
  if (JSON_NODE_HOLDS_OBJECT (node))
    json_object_set_object_member (copy, key, st_json_copy (json_node_get_object (node)));
  else
    json_object_set_member (copy, key, json_node_copy (node));
}

JsonObject *
st_json_copy (JsonObject *object)
{
  JsonObject *copy = json_object_new ();

  json_object_foreach_member (object, copy_member, copy);
  return copy;
}

char *
st_json_path_append (const char *path, const char *key)
{
  GString *longer = g_string_new (key);

  g_string_replace (longer, "~", "~0", 0);
  g_string_replace (longer, "/", "~1", 0);
  if (path != NULL)
    g_string_prepend (g_string_prepend_c (longer, '/'), path);
  return g_string_free (longer, FALSE);
}

/* Returns the first key of @path, and moves @path past it: to NULL if it was the last. */
static char *
take_key (const char **path)
{
  const char *slash = strchr (*path, '/');
  GString *key = g_string_new_len (*path, slash != NULL ? slash - *path : -1);

  g_string_replace (key, "~1", "/", 0);
  g_string_replace (key, "~0", "~", 0);
  *path = slash != NULL ? slash + 1 : NULL;
  return g_string_free (key, FALSE);
}

JsonNode *
st_json_get (JsonObject *object, const char *path)
{
  g_autofree char *key = take_key (&path);
  JsonNode *node = object != NULL ? json_object_get_member (object, key) : NULL;

  return path != NULL ? st_json_get (st_json_as_object (node), path) : node;
}

void
st_json_set (JsonObject *object, const char *path, JsonNode *node)
{
  g_autofree char *key = take_key (&path);
  JsonObject *inner = st_json_as_object (json_object_get_member (object, key));

  if (path == NULL && node != NULL)
    json_object_set_member (object, key, node);
  else if (path == NULL)
    json_object_remove_member (object, key);
  else if (inner != NULL)
    st_json_set (inner, path, node);
  else if (node != NULL)
    {
      inner = json_object_new ();
      json_object_set_object_member (object, key, inner);
      st_json_set (inner, path, node);
    }
}

void
st_json_set_string (JsonObject *object, const char *path, const char *text)
{
  st_json_set (object, path, text != NULL ? json_node_init_string (json_node_alloc (), text) : NULL);
}

void
st_json_set_number (JsonObject *object, const char *path, gint64 number)
{
  st_json_set (object, path, json_node_init_int (json_node_alloc (), number));
}

void
st_json_set_switch (JsonObject *object, const char *path, gboolean on)
{
  st_json_set (object, path, json_node_init_boolean (json_node_alloc (), on));
}

JsonArray *
st_json_ensure_array (JsonObject *object, const char *path)
{
  if (st_json_as_array (st_json_get (object, path)) == NULL)
    {
      g_autoptr (JsonArray) array = json_array_new ();

      st_json_set (object, path, json_node_init_array (json_node_alloc (), array));
    }
  return st_json_as_array (st_json_get (object, path));
}
