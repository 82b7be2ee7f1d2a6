#include "st-m44.h"

/* A briefing's "sdate" puts the date into words, so it is kept with the date that it was true of. */
#define SHOWN_DATE "sdate"
#define SHOWN_DATE_BASIS "sdate_for"

static const char *const text_keys[ST_N_TEXTS] = {
  [ST_TEXT_TITLE] = "name",           [ST_TEXT_SUBTITLE] = "subtitle", [ST_TEXT_HISTORY] = "historical",
  [ST_TEXT_BRIEFING] = "description", [ST_TEXT_VICTORY] = "victory",   [ST_TEXT_RULES] = "rules",
  [ST_TEXT_SOURCE] = "bibliography",
};

static char *
dup_dates (const StScenario *scenario)
{
  return g_strstrip (g_strjoin (" ", scenario->date != NULL ? scenario->date : "", scenario->end_date, NULL));
}

static void
take_briefing (const StM44 *self, JsonObject *texts, const char *language, StScenario *scenario)
{
  g_autofree char *dates = dup_dates (scenario);
  const StPairs *extras;

  for (StText which = 0; which < ST_N_TEXTS; which++)
    {
      g_autoptr (GString) text = g_string_new (st_m44_get_string (self, texts, text_keys[which]));
      g_auto (GStrv) lines = g_strsplit (text->str, "\r\n", -1);
      g_autofree char *clean = g_strchomp (g_strjoinv ("\n", lines));

      if (*clean != '\0')
        st_briefing_set_text (st_scenario_edit_briefing (scenario, language), which, clean);
      json_object_remove_member (texts, text_keys[which]);
    }

  if (g_strcmp0 (st_json_as_string (st_json_get (texts, SHOWN_DATE)), "") == 0)
    json_object_remove_member (texts, SHOWN_DATE);
  else if (json_object_has_member (texts, SHOWN_DATE))
    st_json_set_string (texts, SHOWN_DATE_BASIS, dates);
  extras = st_m44_keep (texts, NULL, ST_KEEP_STATED);
  if (extras != NULL)
    st_scenario_edit_briefing (scenario, language)->extras = extras;
}

void
st_m44_take_briefings (const StM44 *self, JsonObject *root, StScenario *scenario)
{
  JsonObject *all = st_m44_get_object (self, root, "text");
  g_autoptr (GList) languages = all != NULL ? json_object_get_members (all) : NULL;

  for (const GList *language = languages; language != NULL; language = language->next)
    {
      g_autofree char *path = st_json_path_append (NULL, language->data);
      JsonObject *texts = st_m44_get_object (self, all, path);

      if (texts != NULL
          && st_source_check_list (self->source, st_m44_line (self, texts), scenario->briefings->len))
        take_briefing (self, texts, st_intern_language (language->data), scenario);
    }
  json_object_remove_member (root, "text");
}

static JsonObject *
write_briefing (const StM44 *self, const StBriefing *briefing)
{
  g_autoptr (JsonObject) nothing = json_object_new ();
  JsonObject *texts = st_m44_restore (self, nothing, briefing->extras, NULL);
  g_autofree char *dates = dup_dates (self->scenario);

  if (g_strcmp0 (st_json_as_string (st_json_get (texts, SHOWN_DATE_BASIS)), dates) != 0)
    json_object_remove_member (texts, SHOWN_DATE);
  json_object_remove_member (texts, SHOWN_DATE_BASIS);
  for (StText which = 0; which < ST_N_TEXTS; which++)
    st_json_set_string (texts, text_keys[which],
                        briefing->texts[which] != NULL ? briefing->texts[which] : "");
  return texts;
}

void
st_m44_put_briefings (const StM44 *self, JsonObject *root)
{
  const GArray *briefings = self->scenario->briefings;
  JsonObject *all = json_object_new ();

  for (guint i = 0; i < briefings->len; i++)
    {
      const StBriefing *briefing = &g_array_index (briefings, StBriefing, i);

      json_object_set_object_member (all, briefing->language, write_briefing (self, briefing));
    }
  /* Every file that the publisher's editor writes has at least one language. */
  if (briefings->len == 0)
    json_object_set_object_member (all, "en", write_briefing (self, &(StBriefing){ 0 }));
  json_object_set_object_member (root, "text", all);
}
