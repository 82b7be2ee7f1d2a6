#include "st-xml-printer.h"

#include "st-element.h"

#define NOT_INLINE G_MAXUINT
#define REPLACEMENT_CHARACTER 0xfffd

typedef enum
{
  IN_ATTRIBUTE,
  IN_LINE,
  IN_BLOCK,
} Place;

struct _StXmlPrinter
{
  GString *text;
  const char *open[ST_MAX_DEPTH];
  guint depth;
  guint inline_depth; /* of the outermost inline element */
  gboolean in_tag;
};

StXmlPrinter *
st_xml_printer_new (void)
{
  StXmlPrinter *self = g_new0 (StXmlPrinter, 1);

  self->text = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
  self->inline_depth = NOT_INLINE;
  return self;
}

GBytes *
st_xml_printer_free_to_bytes (StXmlPrinter *self)
{
  GBytes *bytes = g_string_free_to_bytes (g_string_append_c (self->text, '\n'));

  g_free (self);
  return bytes;
}

static void
break_line (StXmlPrinter *self)
{
  if (self->inline_depth == NOT_INLINE)
    g_string_append_printf (self->text, "\n%*s", (int) (2 * self->depth), "");
}

static void
append_escaped (GString *out, const char *text, Place place)
{
  gboolean in_attribute = place == IN_ATTRIBUTE;
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      gboolean is_layout = c == '\t' || c == '\n';
      gboolean is_forbidden = (c < ' ' && !is_layout && c != '\r') || c == 0xfffe || c == 0xffff;

      if (c == '&')
        g_string_append (out, "&amp;");
      else if (c == '<')
        g_string_append (out, "&lt;");
      else if (c == '>')
        g_string_append (out, "&gt;");
      else if (c == '"' && in_attribute)
        g_string_append (out, "&quot;");
      else if (c == '\r' || (is_layout && in_attribute))
        g_string_append_printf (out, "&#%u;", c);
      else if (c == '\n' && place == IN_LINE)
        g_string_append (out, "<" ST_BREAK_ELEMENT "/>");
      else if (is_forbidden && !in_attribute)
        g_string_append_printf (out, "<" ST_CHAR_ELEMENT " code=\"%u\"/>", c);
      else
        g_string_append_unichar (out, is_forbidden ? REPLACEMENT_CHARACTER : c);
    }
}

void
st_xml_open (StXmlPrinter *self, const char *name)
{
  if (self->in_tag)
    g_string_append_c (self->text, '>');
  break_line (self);
  g_string_append_printf (self->text, "<%s", name);
  self->open[self->depth++] = name;
  self->in_tag = TRUE;
}

void
st_xml_open_inline (StXmlPrinter *self, const char *name)
{
  st_xml_open (self, name);
  self->inline_depth = MIN (self->inline_depth, self->depth);
}

void
st_xml_close (StXmlPrinter *self)
{
  const char *name = self->open[--self->depth];

  if (self->in_tag)
    g_string_append (self->text, "/>");
  else
    {
      break_line (self);
      g_string_append_printf (self->text, "</%s>", name);
    }
  self->in_tag = FALSE;
  if (self->depth < self->inline_depth)
    self->inline_depth = NOT_INLINE;
}

void
st_xml_attribute (StXmlPrinter *self, const char *key, const char *value)
{
  if (value == NULL)
    return;
  g_string_append_printf (self->text, " %s=\"", key);
  append_escaped (self->text, value, IN_ATTRIBUTE);
  g_string_append_c (self->text, '"');
}

void
st_xml_number (StXmlPrinter *self, const char *key, int number)
{
  g_string_append_printf (self->text, " %s=\"%d\"", key, number);
}

void
st_xml_close_with_text (StXmlPrinter *self, const char *text)
{
  if (*text != '\0')
    {
      if (g_ascii_isspace (text[0]) || g_ascii_isspace (text[strlen (text) - 1]))
        st_xml_attribute (self, "xml:space", "preserve");
      g_string_append_c (self->text, '>');
      append_escaped (self->text, text, self->inline_depth != NOT_INLINE ? IN_LINE : IN_BLOCK);
      self->in_tag = FALSE;
      self->inline_depth = MIN (self->inline_depth, self->depth);
    }
  st_xml_close (self);
}

void
st_xml_text_element (StXmlPrinter *self, const char *name, const char *text)
{
  if (text == NULL || *text == '\0')
    return;
  st_xml_open (self, name);
  st_xml_close_with_text (self, text);
}
