/* briefing-rule and briefing-mismatch. */
#include "st-check.h"

static void
apply_offer (const StFix *fix, StScenario *scenario)
{
  st_prose_apply (scenario, fix->catalogue, fix->name);
}

void
st_check_prose (const StCheck *check)
{
  for (guint i = 0; i < check->prose->offers->len; i++)
    {
      const StOffer *offer = check->prose->offers->pdata[i];
      StFinding *finding;

      if (offer->rule != NULL)
        finding = st_check_report (check, offer->code, ST_LEVEL_HINT, _ ("“%s” is only in the briefing"),
                                   _ (offer->rule->title));
      else
        finding = st_check_report (check, offer->code, ST_LEVEL_HINT, "%s",
                                   offer->mismatch ? _ ("The briefing says otherwise")
                                                   : _ ("The briefing asks for more"));

      st_finding_name (finding, offer->name);
      g_array_append_vals (finding->hexes, offer->hexes->data, offer->hexes->len);
      st_finding_explain (finding, _ ("The briefing says: “%s”"), offer->quote);
      if (offer->detail != NULL)
        st_finding_explain (finding, "%s", offer->detail);
      st_finding_offer (finding, (StFix){ apply_offer, check->catalogue, .name = offer->key }, "%s",
                        offer->label);
    }
}
