/* Prints indented XML. Unlike libxml2's writer, it can keep an element on one line and write any text. */
#pragma once

#include <glib.h>

typedef struct _StXmlPrinter StXmlPrinter;

/* Starts with the XML declaration. */
StXmlPrinter *st_xml_printer_new (void);
GBytes *st_xml_printer_free_to_bytes (StXmlPrinter *self);

/* @name must last until the element is closed. All that is inside an inline element stays on its line. */
void st_xml_open (StXmlPrinter *self, const char *name);
void st_xml_open_inline (StXmlPrinter *self, const char *name);
void st_xml_close (StXmlPrinter *self);

/* A NULL @value is left out. */
void st_xml_attribute (StXmlPrinter *self, const char *key, const char *value);
void st_xml_number (StXmlPrinter *self, const char *key, int number);

/* Gives the open element its text, as st_element_take_text() reads it, and closes it. */
void st_xml_close_with_text (StXmlPrinter *self, const char *text);

/* A whole element of text, or nothing if @text is NULL or empty. */
void st_xml_text_element (StXmlPrinter *self, const char *name, const char *text);
