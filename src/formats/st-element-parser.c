/* Builds the tree from libxml2's events, so that a DOCTYPE or a limit stops the parser on the spot. */
#include "st-element.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#define SCHEMA_HINTS "http://www.w3.org/2001/XMLSchema-instance"

/* libxml2 compares each attribute of an element with every other. */
#define MAX_ATTRIBUTES 100

typedef struct
{
  StSource *source;
  xmlParserCtxt *context;
  StElement *root;
  StElement *open[ST_MAX_DEPTH];
  guint depth;
  guint n_nodes;
} Parser;

/* One attribute as libxml2 hands it over. */
typedef struct
{
  const char *name, *prefix, *uri, *value, *end;
} RawAttribute;

static guint
get_line (const Parser *parser)
{
  return MAX (xmlSAX2GetLineNumber (parser->context), 1);
}

static void
stop_on_failure (Parser *parser)
{
  if (parser->source->error != NULL)
    xmlStopParser (parser->context);
}

static void
doctype_cb (void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  Parser *parser = data;

  if (xmlStrcasecmp (name, (const xmlChar *) "html") == 0)
    st_source_fail (parser->source, ST_FILE_ERROR_NOT_A_SCENARIO, 0,
                    _ ("This is not a scenario but a web page"));
  st_source_fail (parser->source, ST_FILE_ERROR_SYNTAX, get_line (parser),
                  _ ("A scenario may not have a DOCTYPE; remove it"));
  stop_on_failure (parser);
}

static void
add_attribute (StElement *element, const RawAttribute *raw)
{
  g_autofree char *key =
      raw->prefix != NULL ? g_strconcat (raw->prefix, ":", raw->name, NULL) : g_strdup (raw->name);

  if (g_strcmp0 (raw->uri, SCHEMA_HINTS) != 0)
    st_element_add_attribute (element, key, raw->value, raw->end - raw->value);
}

/* If @element stands for a character, adds that to the text of @parent. */
static void
spell_character (StElement *element, StElement *parent)
{
  gunichar c = '\n';
  char utf8[6];

  if (g_str_equal (element->name, ST_CHAR_ELEMENT))
    c = st_source_parse_number (element->source, element->line, "code", st_element_require (element, "code"),
                                1, 0xffff);
  else if (!g_str_equal (element->name, ST_BREAK_ELEMENT))
    return;
  element->taken = g_unichar_validate (c);
  if (element->taken)
    st_element_add_text (parent, utf8, g_unichar_to_utf8 (c, utf8), element->line);
}

static void
start_cb (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int n_namespaces,
          const xmlChar **namespaces, int n_attributes, int n_defaulted, const xmlChar **attributes)
{
  Parser *parser = data;
  StElement *parent = parser->depth > 0 ? parser->open[parser->depth - 1] : NULL;

  parser->n_nodes += 1 + n_attributes;
  if (parent == NULL && xmlStrcasecmp (name, (const xmlChar *) "scenario") != 0)
    st_source_fail (parser->source, ST_FILE_ERROR_NOT_A_SCENARIO, 0,
                    _ ("This is not a scenario: it is XML, but begins with <%s> instead of <scenario>"),
                    name);
  if (st_source_check_nesting (parser->source, get_line (parser), parser->depth + 1, parser->n_nodes))
    {
      StElement *element = st_element_new (parser->source, parent, (const char *) name, get_line (parser));

      for (int i = 0; i < n_attributes; i++)
        add_attribute (element, (const RawAttribute *) (gconstpointer) attributes + i);
      if (parent != NULL)
        spell_character (element, parent);
      parser->open[parser->depth++] = element;
      parser->root = parser->open[0];
    }
  stop_on_failure (parser);
}

static void
end_cb (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Parser *parser = data;

  if (parser->depth > 0)
    parser->depth--;
}

static void
text_cb (void *data, const xmlChar *text, int length)
{
  Parser *parser = data;

  if (parser->depth > 0)
    st_element_add_text (parser->open[parser->depth - 1], (const char *) text, length, get_line (parser));
}

/* Later versions of libxml2 pass a const error, hence the cast where this is installed. */
static void
error_cb (void *data, const xmlError *error)
{
  Parser *parser = data;
  const StElement *open = parser->depth > 0 ? parser->open[parser->depth - 1] : NULL;
  g_autofree char *detail = g_strchomp (g_strdup (error->message != NULL ? error->message : ""));
  guint line = MAX (error->line, 1);

  if (error->level != XML_ERR_FATAL)
    return;
  if (open != NULL && (error->code == XML_ERR_TAG_NOT_FINISHED || error->code == XML_ERR_DOCUMENT_END))
    st_source_fail (parser->source, ST_FILE_ERROR_SYNTAX, line,
                    _ ("The file ends before <%s> on line %u is closed; it may have been cut short"),
                    open->name, open->line);
  else if (error->code == XML_ERR_NAME_REQUIRED || error->code == XML_ERR_ENTITYREF_SEMICOL_MISSING)
    st_source_fail (parser->source, ST_FILE_ERROR_SYNTAX, line,
                    _ ("This is not well-formed XML; in text, write “&” as “&amp;” and “<” as “&lt;”"));
  else
    /* Translators: %s is an English message from the XML library. */
    st_source_fail (parser->source, ST_FILE_ERROR_SYNTAX, line, _ ("This is not well-formed XML: %s"),
                    g_strdelimit (detail, "\n", ' '));
}

/* The text has been decoded, so its declaration no longer holds. Its line ends stay, to keep the count. */
static void
blank_declaration (char *text)
{
  char *start = text + strspn (text, " \t\n");
  char *end = g_ascii_strncasecmp (start, "<?xml", 5) == 0 ? strstr (start, "?>") : NULL;

  for (char *at = start; end != NULL && at < end + 2; at++)
    *at = *at == '\n' ? '\n' : ' ';
}

/* Counts the quoted values between one "<", which no value may hold, and the end of its tag. */
static void
check_attribute_counts (StSource *source, const char *text)
{
  guint line = 1, count = 0;
  gboolean in_tag = FALSE;
  char quote = '\0';

  for (const char *at = text; *at != '\0' && count <= MAX_ATTRIBUTES; at++)
    if (*at == '\n')
      line++;
    else if (*at == '<')
      {
        in_tag = at[1] != '!' && at[1] != '?';
        count = 0;
        quote = '\0';
      }
    else if (*at == quote)
      quote = '\0';
    else if (in_tag && quote == '\0' && (*at == '"' || *at == '\''))
      {
        quote = *at;
        count++;
      }
    else if (quote == '\0' && *at == '>')
      in_tag = FALSE;

  if (count > MAX_ATTRIBUTES)
    st_source_fail (source, ST_FILE_ERROR_LIMIT, line,
                    _ ("An element has more than the limit of %d attributes"), MAX_ATTRIBUTES);
}

StElement *
st_element_parse (StSource *source, const char *text)
{
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .internalSubset = doctype_cb,
    .startElementNs = start_cb,
    .endElementNs = end_cb,
    .characters = text_cb,
    .ignorableWhitespace = text_cb,
    .cdataBlock = text_cb,
    .serror = (xmlStructuredErrorFunc) error_cb,
  };
  g_autofree char *bare = g_strdup (text);
  Parser parser = { .source = source };

  check_attribute_counts (source, text);
  if (source->error != NULL)
    return NULL;

  blank_declaration (bare);
  xmlInitParser ();
  parser.context = xmlCreatePushParserCtxt (&handler, &parser, NULL, 0, NULL);
  /* With no DOCTYPE the only entities are the five that are built in. The limits that hold are ours. */
  xmlCtxtUseOptions (parser.context, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE);
  xmlParseChunk (parser.context, bare, (int) strlen (bare), TRUE);
  if (parser.root == NULL || parser.depth > 0)
    st_source_fail (source, ST_FILE_ERROR_SYNTAX, get_line (&parser), _ ("The file ends too soon"));
  xmlFreeParserCtxt (parser.context);

  if (source->error != NULL)
    g_clear_pointer (&parser.root, st_element_free);
  return parser.root;
}
