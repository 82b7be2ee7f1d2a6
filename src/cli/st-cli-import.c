/* The report of an import, as the window gives it. */
#include <glib/gi18n.h>

#include "st-cli-convert.h"
#include "st-prose.h"

static void
append_list (GString *report, const char *heading, GStrv lines)
{
  if (lines[0] != NULL)
    g_string_append_printf (report, "%s\n", heading);
  for (guint i = 0; lines[i] != NULL; i++)
    g_string_append_printf (report, "  %s\n", lines[i]);
}

static void
append_offers (GString *report, const char *heading, const GPtrArray *offers)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) lines = NULL;

  for (guint i = 0; i < offers->len; i++)
    {
      const StOffer *offer = offers->pdata[i];
      g_autofree char *change = g_strjoin (". ", offer->label, offer->detail, NULL);
      g_autofree char *quote = g_strdup_printf (_ ("“%s”"), offer->quote);
      g_autofree char *both = g_strconcat (change, "\n    ", quote, NULL);

      if (!offer->dismissed)
        g_strv_builder_add (builder, both);
    }
  lines = g_strv_builder_end (builder);
  append_list (report, heading, lines);
}

static void
append_prose (GString *report, const StScenario *scenario, const StCatalogue *catalogue)
{
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, catalogue);
  g_autoptr (StProse) prose = st_prose_read (scenario, setup);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) sentences = NULL;

  append_offers (report, _ ("Only in the briefing; --from-briefing applies these:"), prose->offers);
  for (guint i = 0; i < prose->checklist->len; i++)
    {
      const StChecklistItem *item = prose->checklist->pdata[i];

      if (!item->ticked && !item->offered)
        g_strv_builder_add (builder, item->text);
    }
  sentences = g_strv_builder_end (builder);
  append_list (report, _ ("Not recognised, and left on the checklist:"), sentences);
}

static char *
make_report (StScenario *scenario, const StCatalogue *catalogue, gboolean from_briefing)
{
  g_auto (GStrv) contents = st_scenario_list_contents (scenario, catalogue);
  g_auto (GStrv) unplayed = st_scenario_list_unplayed (scenario, catalogue);
  GString *report = g_string_new (NULL);

  append_list (report, _ ("Read:"), contents);
  append_list (report, _ ("Kept, but not played:"), unplayed);
  if (from_briefing)
    {
      g_autoptr (GPtrArray) applied = st_prose_apply_all (scenario, catalogue);

      append_offers (report, _ ("Applied from the briefing:"), applied);
    }
  append_prose (report, scenario, catalogue);
  return g_string_free (report, FALSE);
}

StScenario *
st_conversion_import (StConversion *self, const StCatalogue *catalogue, gboolean from_briefing)
{
  StFormat format = ST_FORMAT_NATIVE;
  StScenario *scenario = st_cli_read_with_format (self->in, catalogue, &format, &self->error);

  if (scenario != NULL && self->alone && (from_briefing || format == ST_FORMAT_M44))
    self->summary = make_report (scenario, catalogue, from_briefing);
  else if (scenario != NULL && from_briefing)
    g_ptr_array_unref (st_prose_apply_all (scenario, catalogue));
  if (scenario != NULL && from_briefing)
    st_scenario_spell_out_rules (scenario);
  return scenario;
}
