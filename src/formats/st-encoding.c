/* Turns a file in any usual encoding into clean UTF-8. */
#include "st-source.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define WINDOWS_ENCODING "WINDOWS-1252"
#define DOS_END_OF_FILE '\x1a'

/* Both formats begin with an ASCII character, so its zero bytes tell a wide encoding that has no mark. */
static const char *
find_wide_encoding (const guchar *data, gsize size)
{
  if (size < 4)
    return NULL;
  if (data[0] == 0 && data[1] == 0)
    return "UTF-32BE";
  if (data[2] == 0 && data[3] == 0)
    return "UTF-32LE";
  if (data[0] == 0 || (data[0] == 0xfe && data[1] == 0xff))
    return "UTF-16BE";
  if (data[1] == 0 || (data[0] == 0xff && data[1] == 0xfe))
    return "UTF-16LE";
  return NULL;
}

/* Returns the encoding that an XML declaration names. An editor that saves in another one leaves a
 * declaration of Unicode behind, and Windows calls its own encoding Latin-1, so those are not believed. */
static char *
find_declared_encoding (const char *data, gsize size)
{
  g_autoptr (GRegex) pattern =
      g_regex_new ("^\\s*<\\?xml[^>]*encoding\\s*=\\s*[\"'](?!utf|iso-8859-1[\"'])([\\w-]+)",
                   G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match_full (pattern, data, MIN (size, 200), 0, 0, &match, NULL))
    return NULL;
  return g_match_info_fetch (match, 1);
}

/* Whether text that is not all UTF-8 is mostly so, as when a line from a Windows file was pasted in. */
static gboolean
is_mostly_utf8 (const char *data, gsize size)
{
  gssize balance = 0;

  for (const char *at = data; at < data + size;)
    {
      gunichar c = g_utf8_get_char_validated (at, data + size - at);
      gboolean valid = g_unichar_validate (c);

      if (c >= 0x80)
        balance += valid ? 1 : -1;
      at = valid ? g_utf8_next_char (at) : at + 1;
    }
  return balance > 0;
}

static char *
mend_stray_bytes (const char *data, gsize size, gsize *out_length)
{
  GString *text = g_string_sized_new (size);
  const char *end = data + size;
  const char *stray;

  while (!g_utf8_validate_len (data, end - data, &stray))
    {
      g_autofree char *letter = g_convert (stray, 1, "UTF-8", WINDOWS_ENCODING, NULL, NULL, NULL);

      g_string_append_len (text, data, stray - data);
      g_string_append (text, letter != NULL ? letter : "\xef\xbf\xbd");
      data = stray + 1;
    }
  g_string_append_len (text, data, end - data);
  *out_length = text->len;
  return g_string_free (text, FALSE);
}

static char *
convert (const char *data, gsize size, gsize *out_length)
{
  const char *wide = find_wide_encoding ((const guchar *) data, size);
  g_autofree char *declared = NULL;
  char *text;

  if (wide != NULL)
    return g_convert (data, size, "UTF-8", wide, NULL, out_length, NULL);

  while (size > 0 && data[size - 1] == '\0')
    size--;
  if (memchr (data, '\0', size) != NULL)
    return NULL;
  if (g_utf8_validate_len (data, size, NULL) || is_mostly_utf8 (data, size))
    return mend_stray_bytes (data, size, out_length);

  declared = find_declared_encoding (data, size);
  text = declared != NULL ? g_convert (data, size, "UTF-8", declared, NULL, out_length, NULL) : NULL;
  return text != NULL ? text : g_convert (data, size, "UTF-8", WINDOWS_ENCODING, NULL, out_length, NULL);
}

static void
tidy (char *text)
{
  const char *from = text;
  char *to = text;

  while (g_str_has_prefix (from, BYTE_ORDER_MARK))
    from += strlen (BYTE_ORDER_MARK);
  for (; *from != '\0'; from++)
    if (*from != '\r')
      *to++ = *from;
    else if (from[1] != '\n' && from[1] != '\r')
      *to++ = '\n';
  if (to > text && to[-1] == DOS_END_OF_FILE)
    to--;
  *to = '\0';
}

char *
st_source_decode (StSource *self, GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  gsize length = 0;
  g_autofree char *text = size > 0 ? convert (data, size, &length) : g_strdup ("");

  if (text == NULL || strlen (text) != length)
    {
      st_source_fail (self, ST_FILE_ERROR_NOT_A_SCENARIO, 0,
                      _ ("This is not a scenario: the file is not text"));
      return NULL;
    }
  tidy (text);
  return g_steal_pointer (&text);
}
