#include "st-element.h"

#include <glib/gi18n.h>

#define BLANKS " \t\n"

typedef struct
{
  char *key;
  char *value;
  gboolean taken;
} Attribute;

static void
clear_attribute (gpointer data)
{
  Attribute *attribute = data;

  g_free (attribute->key);
  g_free (attribute->value);
}

StElement *
st_element_new (StSource *source, StElement *parent, const char *name, guint line)
{
  StElement *self = g_new (StElement, 1);

  *self = (StElement){
    .source = source,
    .name = g_ascii_strdown (name, -1),
    .line = line,
    .attributes = g_array_new (FALSE, FALSE, sizeof (Attribute)),
    .children = g_ptr_array_new_with_free_func ((GDestroyNotify) st_element_free),
  };
  g_array_set_clear_func (self->attributes, clear_attribute);
  if (parent != NULL)
    g_ptr_array_add (parent->children, self);
  return self;
}

void
st_element_free (StElement *self)
{
  g_free (self->name);
  g_array_unref (self->attributes);
  g_ptr_array_unref (self->children);
  if (self->text != NULL)
    g_string_free (self->text, TRUE);
  g_free (self);
}

static Attribute *
find_attribute (const StElement *self, const char *key)
{
  for (guint i = 0; i < self->attributes->len; i++)
    if (g_ascii_strcasecmp (g_array_index (self->attributes, Attribute, i).key, key) == 0)
      return &g_array_index (self->attributes, Attribute, i);
  return NULL;
}

void
st_element_add_attribute (StElement *self, const char *key, const char *value, gsize length)
{
  Attribute attribute = { g_ascii_strdown (key, -1), g_strndup (value, length), FALSE };

  if (find_attribute (self, key) != NULL)
    st_element_fail (self, _ ("<%s> has “%s” twice"), self->name, attribute.key);
  g_array_append_val (self->attributes, attribute);
}

void
st_element_add_text (StElement *self, const char *text, gsize length, guint line)
{
  if (self->text == NULL)
    self->text = g_string_new (NULL);
  g_string_append_len (self->text, text, length);

  /* @line is that of the end of @text, so count back from there. */
  for (gsize i = length, first = self->text_line == 0; first && i-- > 0;)
    if (text[i] == '\n')
      line--;
    else if (!g_ascii_isspace (text[i]))
      self->text_line = MAX (line, 1);
}

const char *
st_element_take (StElement *self, const char *key)
{
  Attribute *attribute = find_attribute (self, key);

  if (attribute == NULL)
    return NULL;
  attribute->taken = TRUE;
  return attribute->value;
}

const char *
st_element_require (StElement *self, const char *key)
{
  const char *value = st_element_take (self, key);

  if (value == NULL)
    /* Translators: the names of an XML element and of an attribute. */
    st_element_fail (self, _ ("<%s> needs the attribute “%s”"), self->name, key);
  return value != NULL ? value : "";
}

int
st_element_take_number (StElement *self, const char *key, int min, int max, int fallback)
{
  const char *text = st_element_take (self, key);

  return text != NULL ? st_source_parse_number (self->source, self->line, key, text, min, max) : fallback;
}

int
st_element_require_word (StElement *self, const char *key, const char *const *words)
{
  return st_source_parse_word (self->source, self->line, key, st_element_require (self, key), words);
}

int
st_element_take_word (StElement *self, const char *key, const char *const *words, int fallback)
{
  return find_attribute (self, key) != NULL ? st_element_require_word (self, key, words) : fallback;
}

gboolean
st_element_take_switch (StElement *self, const char *key, gboolean fallback)
{
  static const char *const words[] = { "false", "true", "no", "yes", "0", "1", NULL };

  return st_element_take_word (self, key, words, fallback) % 2;
}

const StPairs *
st_element_take_rest (StElement *self)
{
  g_autofree StPair *pairs = g_new (StPair, self->attributes->len);
  guint n_pairs = 0;

  for (guint i = 0; i < self->attributes->len; i++)
    {
      Attribute *attribute = &g_array_index (self->attributes, Attribute, i);

      if (!attribute->taken)
        pairs[n_pairs++] = (StPair){ attribute->key, g_strstrip (attribute->value) };
      attribute->taken = TRUE;
    }
  return st_pairs_new (pairs, n_pairs);
}

static char *
dup_unindented (const char *text)
{
  gsize n_blanks = strspn (text, BLANKS);
  const char *line_end = g_strrstr_len (text, n_blanks, "\n");
  g_autofree char *indent =
      line_end != NULL ? g_strndup (line_end, text + n_blanks - line_end) : g_strdup ("\n");
  g_auto (GStrv) lines = g_strsplit (text + n_blanks, indent, -1);
  char *joined = g_strjoinv ("\n", lines);

  for (gsize end = strlen (joined); end > 0 && strchr (BLANKS, joined[end - 1]) != NULL;)
    joined[--end] = '\0';
  return joined;
}

char *
st_element_take_text (StElement *self)
{
  static const char *const spaces[] = { "default", "preserve", NULL };
  g_autofree char *text = NULL;
  gboolean exact;

  if (self == NULL)
    return NULL;
  exact = st_element_take_word (self, "xml:space", spaces, FALSE);
  self->text_line = 0;
  if (self->text != NULL)
    text = exact ? g_strdup (self->text->str) : dup_unindented (self->text->str);
  return g_strcmp0 (text, "") != 0 ? g_steal_pointer (&text) : NULL;
}

StElement *
st_element_take_next (StElement *self, const char *name, guint *index)
{
  while (self != NULL && self->source->error == NULL && *index < self->children->len)
    {
      StElement *child = g_ptr_array_index (self->children, (*index)++);

      if (g_str_equal (child->name, name))
        {
          child->taken = TRUE;
          return child;
        }
    }
  return NULL;
}

StElement *
st_element_take_child (StElement *self, const char *name)
{
  guint index = 0;
  StElement *first = st_element_take_next (self, name, &index);
  StElement *second = st_element_take_next (self, name, &index);

  if (first != NULL && second != NULL)
    st_element_fail (second, _ ("<%s> may hold only one <%s>, and has another on line %u"), self->name, name,
                     first->line);
  return first;
}

void
st_element_check_taken (const StElement *self)
{
  for (guint i = 0; i < self->attributes->len; i++)
    if (!g_array_index (self->attributes, Attribute, i).taken)
      st_element_fail (self, _ ("<%s> has no attribute “%s”"), self->name,
                       g_array_index (self->attributes, Attribute, i).key);
  if (self->text_line > 0)
    st_source_fail (self->source, ST_FILE_ERROR_BAD_VALUE, self->text_line,
                    _ ("Text does not belong in <%s>"), self->name);

  for (guint i = 0; self->source->error == NULL && i < self->children->len; i++)
    {
      const StElement *child = g_ptr_array_index (self->children, i);

      if (child->taken)
        st_element_check_taken (child);
      else
        st_element_fail (child, _ ("The element <%s> does not belong in <%s>"), child->name, self->name);
    }
}
