/* An XML document as a tree that remembers what has been taken from it, so that whatever a reader does not
 * know is reported with its line. Names are in lower case. Faults go to the tree's source. */
#pragma once

#include "st-source.h"

/* In text, <br/> is a line end, and <char code="11"/> a control character, which XML 1.0 cannot write. */
#define ST_BREAK_ELEMENT "br"
#define ST_CHAR_ELEMENT "char"

typedef struct
{
  StSource *source;
  char *name;
  guint line;

  /*< private >*/
  gboolean taken;
  GArray *attributes;
  GPtrArray *children;
  GString *text;
  guint text_line; /* of text that has not been taken, or 0 */
} StElement;

/* Returns the root, or fails and returns NULL. */
StElement *st_element_parse (StSource *source, const char *text);
void st_element_free (StElement *self);

/* Fails the source with a bad value on the line of @self. */
#define st_element_fail(self, ...)                                                                           \
  st_source_fail ((self)->source, ST_FILE_ERROR_BAD_VALUE, (self)->line, __VA_ARGS__)

/* Returns NULL for a missing attribute, unless it is required: then it fails and returns "". */
const char *st_element_take (StElement *self, const char *key);
const char *st_element_require (StElement *self, const char *key);

int st_element_take_number (StElement *self, const char *key, int min, int max, int fallback);
int st_element_take_word (StElement *self, const char *key, const char *const *words, int fallback);
int st_element_require_word (StElement *self, const char *key, const char *const *words);
gboolean st_element_take_switch (StElement *self, const char *key, gboolean fallback);

/* Takes every attribute that is left. */
const StPairs *st_element_take_rest (StElement *self);

/* Returns the text without the white space around it and, if it starts on a line of its own, without its
 * indentation; or exactly, with xml:space="preserve". Returns NULL if it is empty or @self is NULL. */
char *st_element_take_text (StElement *self);

/* Returns the only child called @name, or NULL. A second is a fault. */
StElement *st_element_take_child (StElement *self, const char *name);

/* Returns the next child called @name from place *@index, which it moves on, or NULL. @self may be NULL. */
StElement *st_element_take_next (StElement *self, const char *name, guint *index);

/* Fails on the first element, attribute or text in the tree that has not been taken. */
void st_element_check_taken (const StElement *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StElement, st_element_free)

/* For the parser. */
StElement *st_element_new (StSource *source, StElement *parent, const char *name, guint line);
void st_element_add_attribute (StElement *self, const char *key, const char *value, gsize length);
void st_element_add_text (StElement *self, const char *text, gsize length, guint line);
