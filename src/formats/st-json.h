/* JSON as .m44 files need it: parsed within limits and with line numbers, and printed in the editor's form.
 */
#pragma once

#include <json-glib/json-glib.h>

#include "st-source.h"

/* Returns the object or array in @text, or fails and returns NULL. Unless @lines is NULL, it gets the line of
 * every JsonNode and JsonObject. */
JsonNode *st_json_parse (StSource *source, const char *text, GHashTable *lines);

/* Returns any one value, or NULL if @text is none. */
JsonNode *st_json_parse_value (const char *text);

/* Prints on one line with sorted keys, so that equal values give equal text. */
char *st_json_print_value (JsonNode *node);

/* Prints on one line, with the keys in the order in which they were set. */
char *st_json_print_line (JsonObject *root);

/* Prints a value to a line, indented with tabs. Keys named in @key_order come first, in that order. */
GBytes *st_json_print_file (JsonObject *root, const char *const *key_order);

/* Returns NULL unless @node, which may be NULL, holds that type. */
const char *st_json_as_string (JsonNode *node);
JsonObject *st_json_as_object (JsonNode *node);
JsonArray *st_json_as_array (JsonNode *node);

/* Whether @node is missing, null, {} or []. */
gboolean st_json_is_empty (JsonNode *node);

/* Returns a copy that shares no object with @object. Arrays are shared. */
JsonObject *st_json_copy (JsonObject *object);

/* A path is keys joined by slashes, in which "~1" stands for a slash and "~0" for a tilde. */
char *st_json_path_append (const char *path, const char *key);

/* Returns NULL if there is nothing at @path. @object may be NULL. */
JsonNode *st_json_get (JsonObject *object, const char *path);

/* Setting makes the objects along @path, and takes @node. A NULL node or string removes the member. */
void st_json_set (JsonObject *object, const char *path, JsonNode *node);
void st_json_set_string (JsonObject *object, const char *path, const char *text);
void st_json_set_number (JsonObject *object, const char *path, gint64 number);
void st_json_set_switch (JsonObject *object, const char *path, gboolean on);

/* Returns the array at @path, which is made if there is none. */
JsonArray *st_json_ensure_array (JsonObject *object, const char *path);
