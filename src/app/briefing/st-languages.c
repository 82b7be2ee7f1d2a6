#include "st-languages.h"

#include <glib/gi18n.h>

static const StPair languages[] = {
  { "ar", N_ ("Arabic") },     { "bg", N_ ("Bulgarian") }, { "ca", N_ ("Catalan") },
  { "cs", N_ ("Czech") },      { "da", N_ ("Danish") },    { "de", N_ ("German") },
  { "el", N_ ("Greek") },      { "en", N_ ("English") },   { "es", N_ ("Spanish") },
  { "et", N_ ("Estonian") },   { "fi", N_ ("Finnish") },   { "fr", N_ ("French") },
  { "he", N_ ("Hebrew") },     { "hr", N_ ("Croatian") },  { "hu", N_ ("Hungarian") },
  { "it", N_ ("Italian") },    { "ja", N_ ("Japanese") },  { "ko", N_ ("Korean") },
  { "lt", N_ ("Lithuanian") }, { "lv", N_ ("Latvian") },   { "nb", N_ ("Norwegian") },
  { "nl", N_ ("Dutch") },      { "pl", N_ ("Polish") },    { "pt", N_ ("Portuguese") },
  { "ro", N_ ("Romanian") },   { "ru", N_ ("Russian") },   { "sk", N_ ("Slovak") },
  { "sl", N_ ("Slovenian") },  { "sr", N_ ("Serbian") },   { "sv", N_ ("Swedish") },
  { "tr", N_ ("Turkish") },    { "uk", N_ ("Ukrainian") }, { "zh", N_ ("Chinese") },
};

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (st_language_name (*(const char *const *) a),
                         st_language_name (*(const char *const *) b));
}

GPtrArray *
st_list_languages (void)
{
  GPtrArray *codes = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    g_ptr_array_add (codes, (gpointer) g_intern_static_string (languages[i].key));
  g_ptr_array_sort (codes, compare_names);
  return codes;
}

const char *
st_language_name (const char *code)
{
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    if (g_ascii_strcasecmp (code, languages[i].key) == 0)
      return _ (languages[i].value);
  return code;
}

const char *
st_find_shown_language (StDocument *document)
{
  const char *language = st_document_get_language (document);
  const StBriefing *briefing = st_scenario_get_briefing (st_document_get_scenario (document), language);

  return briefing != NULL ? briefing->language : language;
}
