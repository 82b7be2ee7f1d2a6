/* The <underlay> element: four pins, and a picture in Base64. */
#include "st-native.h"

#include <glib/gi18n.h>
#include <string.h>

#define BASE64_CHARACTERS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/= \t\r\n"
#define BYTES_TO_A_LINE 75

/* A corner of the board may lie outside the picture. */
#define FARTHEST_PIXEL 1000000

static StPin
read_pin (StElement *element, const StBoard *board)
{
  const char *name = st_element_require (element, "at");
  StPin pin = { 0 };

  if (!st_board_parse_hex (board, name, &pin.hex))
    st_element_fail (element, _ ("“%s” is not the name of a hex, such as G5 or d4"), name);
  st_element_require (element, "x");
  st_element_require (element, "y");
  pin.x = st_element_take_number (element, "x", -FARTHEST_PIXEL, FARTHEST_PIXEL, 0);
  pin.y = st_element_take_number (element, "y", -FARTHEST_PIXEL, FARTHEST_PIXEL, 0);
  return pin;
}

static GBytes *
read_image (StElement *underlay)
{
  StElement *element = st_element_take_child (underlay, "image");
  g_autofree char *text = st_element_take_text (element);
  guchar *data = NULL;
  gsize size = 0;
  GBytes *image;

  if (text != NULL && text[strspn (text, BASE64_CHARACTERS)] == '\0')
    data = g_base64_decode (text, &size);
  image = g_bytes_new_take (data, size);

  if (size == 0)
    st_element_fail (element != NULL ? element : underlay, _ ("<%s> needs an <image> that holds Base64 text"),
                     underlay->name);
  else if (size > ST_MAX_UNDERLAY_SIZE)
    st_source_fail (element->source, ST_FILE_ERROR_LIMIT, element->line,
                    _ ("The picture is larger than the limit of %d MiB"), ST_MAX_UNDERLAY_MIB);
  return image;
}

void
st_native_read_underlay (StElement *underlay, StScenario *scenario)
{
  StPin pins[ST_N_PINS] = { 0 };
  g_autoptr (GBytes) image = NULL;
  guint n_pins = 0;
  StElement *element;

  if (underlay == NULL)
    return;
  for (guint i = 0; (element = st_element_take_next (underlay, "pin", &i)) != NULL; n_pins++)
    pins[n_pins % ST_N_PINS] = read_pin (element, &scenario->board);
  if (n_pins != ST_N_PINS)
    st_element_fail (underlay, _ ("<%s> needs four <pin> elements"), underlay->name);

  image = read_image (underlay);
  scenario->underlay = st_underlay_new (image, pins);
}

void
st_native_write_underlay (StXmlPrinter *xml, const StScenario *scenario)
{
  const StUnderlay *underlay = scenario->underlay;
  g_autoptr (GString) text = g_string_new (NULL);
  const guchar *data;
  gsize size;

  if (underlay == NULL)
    return;
  st_xml_open (xml, "underlay");
  for (guint i = 0; i < ST_N_PINS; i++)
    {
      st_xml_open (xml, "pin");
      st_xml_attribute (xml, "at", st_board_hex_name (&scenario->board, underlay->pins[i].hex).text);
      st_xml_number (xml, "x", underlay->pins[i].x);
      st_xml_number (xml, "y", underlay->pins[i].y);
      st_xml_close (xml);
    }

  data = g_bytes_get_data (underlay->image, &size);
  for (gsize at = 0; at < size; at += BYTES_TO_A_LINE)
    {
      g_autofree char *line = g_base64_encode (data + at, MIN (BYTES_TO_A_LINE, size - at));

      g_string_append (g_string_append (text, at > 0 ? "\n" : ""), line);
    }
  st_xml_text_element (xml, "image", text->str);
  st_xml_close (xml);
}
