#include "st-judge.h"

#include <string.h>

gboolean
st_claim_counts_in (const StClaim *claim, const StSentence *sentence)
{
  return sentence->source != ST_TEXT_BRIEFING || claim->phrase->in_orders;
}

gboolean
st_sentences_ask_for (const GArray *sentences, const StRule *rule)
{
  ST_FOR_EACH (const StSentence, sentence, sentences)
    ST_FOR_EACH (const StClaim, claim, sentence->analysis->claims)
      if (!claim->denied && st_claim_counts_in (claim, sentence)
          && g_strcmp0 (claim->phrase->name, rule->name) == 0)
        return TRUE;
  return FALSE;
}

static const char *
get_value (const StClaim *claim, const StSentence *sentence, const char *key)
{
  const char *value = st_pairs_get (claim->values, key);
  StClaimKind kind = claim->phrase->kind;

  if (g_strcmp0 (value, "{actor}") != 0)
    return value;
  /* A rule that names no side is not for whichever side the last rule was for. */
  if (sentence->source == ST_TEXT_RULES && (kind == ST_CLAIM_NAMED_RULE || kind == ST_CLAIM_RULE)
      && !claim->phrase->in_orders)
    return NULL;
  return sentence->actor;
}

const char *
st_judge_get (const StJudge *self, const char *key)
{
  return get_value (self->claim, self->sentence, key);
}

guint
st_judge_get_number (const StJudge *self, const char *key)
{
  const char *value = st_judge_get (self, key);

  return value != NULL ? MIN (g_ascii_strtoull (value, NULL, 10), G_MAXUINT16) : 0;
}

StSides
st_judge_get_sides (const StJudge *self)
{
  return st_sides_from_id (st_judge_get (self, "side"));
}

gboolean
st_judge_has_any (const StJudge *self, const char *ids)
{
  g_auto (GStrv) words = st_split_words (ids != NULL ? ids : "");

  for (guint i = 0; words[i] != NULL; i++)
    if (g_hash_table_contains (self->ids, words[i]))
      return TRUE;
  return FALSE;
}

StSides
st_judge_find_claims (const StJudge *self, StClaimKind kind, StSides unnamed)
{
  StSides found = 0;

  ST_FOR_EACH (const StSentence, sentence, self->sentences)
    ST_FOR_EACH (const StClaim, claim, sentence->analysis->claims)
      if (claim->phrase->kind == kind && st_claim_counts_in (claim, sentence))
        {
          StSides sides = st_sides_from_id (get_value (claim, sentence, "side"));

          found |= sides != 0 ? sides : unnamed;
        }
  return found;
}

void
st_offer_free (gpointer data)
{
  StOffer *offer = data;

  g_array_unref (offer->hexes);
  g_free (offer->quote);
  g_free (offer->label);
  g_free (offer->detail);
  g_free (offer);
}

gboolean
st_offer_has_key (gconstpointer offer, gconstpointer key)
{
  return ((const StOffer *) offer)->key == key;
}

static StOffer *
offer_new (const StJudge *self, const StProposal *proposal)
{
  StOffer *offer = g_new (StOffer, 1);
  const char *code = proposal->mismatch ? "briefing-mismatch" : "briefing-rule";
  g_autofree char *name = g_strjoin (":", proposal->topic, proposal->subject, NULL);
  g_autofree char *key = g_strjoin (":", code, g_strdelimit (name, " ", '_'), NULL);

  *offer = (StOffer){
    .code = code,
    .name = g_intern_string (name),
    .key = g_intern_string (key),
    .mismatch = proposal->mismatch,
    .rule = proposal->rule,
    .hexes = proposal->hexes != NULL ? g_array_copy ((GArray *) proposal->hexes) : st_hexes_new (),
    .quote = g_strdup (self->sentence->text),
    .label = proposal->label,
    .detail = proposal->detail,
  };
  offer->dismissed = g_ptr_array_find (self->scenario->dismissed, offer->key, NULL);
  return offer;
}

static gsize
measure_detail (const StOffer *offer)
{
  return offer->detail != NULL ? strlen (offer->detail) : 0;
}

StScenario *
st_judge_offer (StJudge *self, StProposal proposal)
{
  StOffer *offer = offer_new (self, &proposal);
  gboolean wanted = offer->key == self->wanted;
  guint index;

  self->refused |= offer->dismissed;

  /* Sentences that ask for the same thing make one offer, which quotes the most precise of them. */
  if (!g_ptr_array_find_with_equal_func (self->offers, offer->key, st_offer_has_key, &index))
    g_ptr_array_add (self->offers, offer);
  else if (measure_detail (offer) <= measure_detail (self->offers->pdata[index]))
    st_offer_free (offer);
  else
    {
      st_offer_free (self->offers->pdata[index]);
      self->offers->pdata[index] = offer;
    }
  return wanted ? self->edited : NULL;
}
