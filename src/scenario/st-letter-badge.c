#include "st-letter-badge.h"

#include <string.h>

#define PREFIX "letters:#"
#define N_DIGITS 6
#define ZERO_WIDTH_NON_JOINER 0x200c
#define ZERO_WIDTH_JOINER 0x200d

static gboolean
belongs_to_previous (gunichar c)
{
  return g_unichar_ismark (c) || c == ZERO_WIDTH_NON_JOINER || c == ZERO_WIDTH_JOINER;
}

static gboolean
has_few_letters (const char *text)
{
  guint n_letters = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (n_letters > 0 && belongs_to_previous (c))
        continue;
      if (!g_unichar_isprint (c) || g_unichar_ismark (c) || (g_unichar_isspace (c) && c != ' '))
        return FALSE;
      n_letters++;
    }
  return n_letters >= 1 && n_letters <= ST_MAX_BADGE_LETTERS;
}

static gboolean
set_text (StLetterBadge *badge, const char *text)
{
  g_autofree char *tidy = NULL;

  if (text == NULL || !g_utf8_validate (text, -1, NULL))
    return FALSE;
  tidy = g_strstrip (g_utf8_normalize (text, -1, G_NORMALIZE_NFC));
  return has_few_letters (tidy) && g_strlcpy (badge->text, tidy, sizeof badge->text) < sizeof badge->text;
}

const char *
st_letter_badge_id (guint32 color, const char *text)
{
  StLetterBadge badge;
  g_autofree char *id = NULL;

  if (!set_text (&badge, text))
    return NULL;
  id = g_strdup_printf (PREFIX "%06x:%s", color & 0xffffffU, badge.text);
  return g_intern_string (id);
}

gboolean
st_letter_badge_parse (const char *id, StLetterBadge *badge)
{
  StLetterBadge parsed = { 0 };
  const char *digits;

  if (id == NULL)
    return FALSE;
  while (g_ascii_isspace (*id))
    id++;
  if (g_ascii_strncasecmp (id, PREFIX, strlen (PREFIX)) != 0)
    return FALSE;

  digits = id + strlen (PREFIX);
  for (guint i = 0; i < N_DIGITS; i++)
    {
      if (!g_ascii_isxdigit (digits[i]))
        return FALSE;
      parsed.color = parsed.color * 16 + g_ascii_xdigit_value (digits[i]);
    }
  if (digits[N_DIGITS] != ':' || !set_text (&parsed, digits + N_DIGITS + 1))
    return FALSE;
  if (badge != NULL)
    *badge = parsed;
  return TRUE;
}
