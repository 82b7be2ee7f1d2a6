#include "st-judge.h"
#include "st-sentences.h"
#include "st-write-up.h"

static const StText sources[] = { ST_TEXT_BRIEFING, ST_TEXT_VICTORY, ST_TEXT_RULES };

/* Choosing the briefing */

static gboolean
is_ticked (const StScenario *scenario, const char *sentence)
{
  return g_ptr_array_find_with_equal_func (scenario->ticked, sentence, g_str_equal, NULL);
}

static gboolean
has_sentence (const StBriefing *briefing, const char *sentence)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (GPtrArray) sentences = st_split_sentences (briefing->texts[sources[i]]);

      if (g_ptr_array_find_with_equal_func (sentences, sentence, g_str_equal, NULL))
        return TRUE;
    }
  return FALSE;
}

/* Translations say the same, so one is read. It stays the same for every user once it has ticks. */
static const StBriefing *
choose_briefing (const StScenario *scenario)
{
  const StBriefing *own = st_scenario_get_briefing (scenario, NULL);
  const StBriefing *best = NULL;
  int best_rank = -1;

  if (scenario->briefings->len == 1)
    return own;
  ST_FOR_EACH (const StBriefing, briefing, scenario->briefings)
    {
      gboolean english = g_str_has_prefix (briefing->language, "en");
      gboolean known = english || g_str_has_prefix (briefing->language, "fr");
      gboolean has_text = briefing->texts[ST_TEXT_VICTORY] != NULL || briefing->texts[ST_TEXT_RULES] != NULL;
      gboolean has_ticks = scenario->ticked->len > 0 && has_sentence (briefing, scenario->ticked->pdata[0]);
      int rank = 16 * has_ticks + 8 * has_text + 4 * known + 2 * (briefing == own) + english;

      if (rank > best_rank)
        {
          best = briefing;
          best_rank = rank;
        }
    }
  return best;
}

static void
sentence_clear (gpointer data)
{
  StSentence *sentence = data;

  g_free (sentence->text);
  st_analysis_unref (sentence->analysis);
}

static GArray *
list_sentences (const StScenario *scenario)
{
  const StBriefing *briefing = choose_briefing (scenario);
  GArray *sentences = g_array_new (FALSE, FALSE, sizeof (StSentence));

  g_array_set_clear_func (sentences, sentence_clear);
  for (gsize i = 0; briefing != NULL && i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (GPtrArray) texts = st_split_sentences (briefing->texts[sources[i]]);
      const char *actor = NULL;

      for (guint j = 0; j < texts->len; j++)
        {
          StSentence sentence = { g_steal_pointer (&texts->pdata[j]), .source = sources[i] };

          sentence.analysis = st_analyse_sentence (sentence.text);
          /* In the orders, "you" stays the side of the last heading, whoever else is mentioned. */
          if (sentence.analysis->actor != NULL
              && (sources[i] != ST_TEXT_BRIEFING || sentence.analysis->is_heading))
            actor = sentence.analysis->actor;
          sentence.actor = actor;
          g_array_append_val (sentences, sentence);
        }
    }
  return sentences;
}

/* Reading */

static void
add_kind (GHashTable *ids, const StKindInfo *info)
{
  g_hash_table_add (ids, (gpointer) info->id);
}

static GHashTable *
collect_ids (const StScenario *scenario, const StSetup *setup, const GArray *sentences)
{
  GHashTable *ids = g_hash_table_new (g_str_hash, g_str_equal);

  ST_FOR_EACH (const StCell, cell, scenario->cells)
    for (guint slot = 0; slot < ST_N_SLOTS; slot++)
      if (cell->pieces[slot].kind != NULL)
        g_hash_table_add (ids, (gpointer) cell->pieces[slot].kind);
  ST_FOR_EACH (const StSetupUnit, unit, setup->units)
    add_kind (ids, &unit->kind->info);
  ST_FOR_EACH (const StRuleUse, use, setup->rules)
    {
      StRuleOutlook outlook = st_rule_use_foresee (use);

      g_hash_table_add (ids, (gpointer) use->rule->name);
      for (StSide side = 0; side < ST_N_SIDES; side++)
        if (outlook.arriving[side] != NULL)
          add_kind (ids, &outlook.arriving[side]->info);
    }
  if (setup->objectives->len > 0)
    g_hash_table_add (ids, "objective");

  /* The sentence that names a thing stands for it on the checklist, so those that explain it need not. */
  ST_FOR_EACH (const StSentence, sentence, sentences)
    ST_FOR_EACH (const StClaim, claim, sentence->analysis->claims)
      if (claim->phrase->kind == ST_CLAIM_EXIT)
        g_hash_table_add (ids, "exits");
      else if (claim->phrase->name != NULL && !claim->denied && st_claim_counts_in (claim, sentence))
        g_hash_table_add (ids, (gpointer) claim->phrase->name);
  return ids;
}

static StStanding
judge_restatement (StJudge *self)
{
  const char *ids = self->claim->phrase->ids;

  return ids == NULL || st_judge_has_any (self, ids) ? ST_STANDING_PLAYED : ST_STANDING_UNSURE;
}

static StStanding
judge_sentence (StJudge *self, const StSentence *sentence)
{
  static StStanding (*const judges[]) (StJudge *) = {
    [ST_CLAIM_RESTATES] = judge_restatement,
    [ST_CLAIM_NAMED_RULE] = st_judge_rule,
    [ST_CLAIM_RULE] = st_judge_rule,
    [ST_CLAIM_KILLS] = st_judge_kills,
    [ST_CLAIM_MEDALS] = st_judge_number,
    [ST_CLAIM_CARDS] = st_judge_number,
    [ST_CLAIM_FIRST] = st_judge_first,
    [ST_CLAIM_TEMPORARY] = st_judge_temporary,
    [ST_CLAIM_PERMANENT] = st_judge_permanent,
    [ST_CLAIM_COMPULSORY] = st_judge_compulsory,
    [ST_CLAIM_SUDDEN_DEATH] = st_judge_sudden_death,
    [ST_CLAIM_EXIT] = st_judge_exit,
    [ST_CLAIM_SCREEN] = st_judge_screen,
    [ST_CLAIM_TERRAIN] = st_judge_terrain,
  };
  StStanding worst = ST_STANDING_PLAYED;

  self->sentence = sentence;
  self->refused = FALSE;
  ST_FOR_EACH (const StClaim, claim, sentence->analysis->claims)
    if (st_claim_counts_in (claim, sentence))
      {
        StStanding standing;

        self->claim = claim;
        standing = judges[claim->phrase->kind](self);
        worst = MAX (worst, standing);
      }

  /* The orders are listed only for what can be done about them. */
  if (sentence->source == ST_TEXT_BRIEFING)
    return worst == ST_STANDING_OFFERED && !self->refused ? worst : ST_STANDING_PLAYED;
  return sentence->analysis->whole && !self->refused ? worst : ST_STANDING_UNSURE;
}

static void
item_free (gpointer data)
{
  g_free (((StChecklistItem *) data)->text);
  g_free (data);
}

static gboolean
has_text (gconstpointer item, gconstpointer text)
{
  return g_str_equal (((const StChecklistItem *) item)->text, text);
}

/* What Sandtable would write out itself is played, however it is worded. */
static GPtrArray *
list_own_sentences (const StScenario *scenario, const StSetup *setup)
{
  g_autofree char *victory = st_scenario_write_out (scenario, setup, ST_TEXT_VICTORY);
  g_autofree char *rules = st_scenario_write_out (scenario, setup, ST_TEXT_RULES);
  g_autofree char *both = g_strjoin ("\n\n", victory, rules, NULL);

  return st_split_sentences (both);
}

static StProse *
read_prose (const StScenario *scenario, const StSetup *setup, const char *wanted, StScenario *edited)
{
  StProse *self = g_new (StProse, 1);
  g_autoptr (GArray) sentences = list_sentences (scenario);
  g_autoptr (GHashTable) ids = sentences->len > 0 ? collect_ids (scenario, setup, sentences) : NULL;
  g_autoptr (GPtrArray) own = sentences->len > 0 ? list_own_sentences (scenario, setup) : NULL;
  StJudge judge = { scenario, setup, sentences, ids, .wanted = wanted, .edited = edited };

  self->offers = judge.offers = g_ptr_array_new_with_free_func (st_offer_free);
  self->checklist = g_ptr_array_new_with_free_func (item_free);
  ST_FOR_EACH (const StSentence, sentence, sentences)
    {
      /* The author has the last word on a sentence that is ticked off. */
      gboolean ticked = is_ticked (scenario, sentence->text);
      StStanding standing;

      if (g_ptr_array_find_with_equal_func (own, sentence->text, g_str_equal, NULL))
        continue;
      standing = ticked ? ST_STANDING_UNSURE : judge_sentence (&judge, sentence);
      if (standing != ST_STANDING_PLAYED
          && !g_ptr_array_find_with_equal_func (self->checklist, sentence->text, has_text, NULL))
        {
          StChecklistItem item = { g_strdup (sentence->text), ticked, standing == ST_STANDING_OFFERED };

          g_ptr_array_add (self->checklist, g_memdup2 (&item, sizeof item));
        }
    }
  return self;
}

StProse *
st_prose_read (const StScenario *scenario, const StSetup *setup)
{
  return read_prose (scenario, setup, NULL, NULL);
}

void
st_prose_prepare (const StScenario *scenario)
{
  g_array_unref (list_sentences (scenario));
}

gboolean
st_prose_asks_for (const StScenario *scenario, const StRule *rule)
{
  g_autoptr (GArray) sentences = list_sentences (scenario);

  return st_sentences_ask_for (sentences, rule);
}

void
st_prose_free (StProse *self)
{
  g_ptr_array_unref (self->offers);
  g_ptr_array_unref (self->checklist);
  g_free (self);
}

void
st_prose_apply (StScenario *scenario, const StCatalogue *catalogue, const char *key)
{
  g_autoptr (StScenario) before = st_scenario_copy_for_sharing (scenario);
  g_autoptr (StSetup) setup = st_scenario_compile (before, catalogue);

  st_prose_free (read_prose (before, setup, g_intern_string (key), scenario));
}

/* Each is taken once, so that sentences which contradict each other do not take turns for ever. */
static StOffer *
take_next_offer (const StScenario *scenario, const StCatalogue *catalogue, GPtrArray *taken)
{
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, catalogue);
  g_autoptr (StProse) prose = st_prose_read (scenario, setup);

  for (guint i = 0; i < prose->offers->len; i++)
    {
      const StOffer *offer = prose->offers->pdata[i];

      if (!offer->dismissed && !g_ptr_array_find_with_equal_func (taken, offer->key, st_offer_has_key, NULL))
        return g_ptr_array_steal_index (prose->offers, i);
    }
  return NULL;
}

GPtrArray *
st_prose_apply_all (StScenario *scenario, const StCatalogue *catalogue)
{
  GPtrArray *taken = g_ptr_array_new_with_free_func (st_offer_free);

  for (StOffer *offer; (offer = take_next_offer (scenario, catalogue, taken)) != NULL;)
    {
      st_prose_apply (scenario, catalogue, offer->key);
      g_ptr_array_add (taken, offer);
    }
  return taken;
}

void
st_prose_set_ticked (StScenario *scenario, const char *sentence, gboolean ticked)
{
  g_autoptr (GArray) sentences = list_sentences (scenario);
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();

  ST_FOR_EACH (const StSentence, other, sentences)
    if ((g_str_equal (other->text, sentence) ? ticked : is_ticked (scenario, other->text))
        && !g_ptr_array_find_with_equal_func (kept, other->text, g_str_equal, NULL))
      g_ptr_array_add (kept, (gpointer) g_intern_string (other->text));
  g_ptr_array_set_size (scenario->ticked, 0);
  g_ptr_array_extend (scenario->ticked, kept, NULL, NULL);
}
