#include "st-claims.h"

#include <string.h>

#include "st-sentences.h"

#define MAX_REMEMBERED 4096
#define MAX_SENTENCE_BYTES 1000

/* clang-format off */
/* Where a sentence goes on to say something more, or to make an exception. */
#define CLAUSE_BREAK \
  ";|, (?:and|et|who|qui)\\b|\\b(?:but|except|unless|mais|sauf|a moins|only (?:if|when|after|during))\\b" \
  "|\\b(?:and|et)(?=" ST_GAP (4) "(?:may|must|can|cannot|peu(?:ven)?t|doi(?:ven)?t)\\b)" \
  "|\\b(?:from|until|after|on|in|during|du|au|jusqu au)(?: the first \\d+)? (?:turns?|tour)\\b"
#define DENIAL_BEFORE "\\b(?:no|not|cannot|never|without|nor|(?:don|can|won) t|ignore[zr]?|pas|sans|aucune?|ni|jamais)" ST_GAP (6) "$"
#define DENIAL_AFTER "^(?:(?!effect|vigueur| appl(?:y|ies)\\b)[^,;:]){0,60}?\\b(?:not|(?:aren|isn|don|doesn) t|never|no longer|ignored|pas|ignorees?)\\b"
#define CONDITION "^(?:if|si|should)\\b|\\b(?:optional(?:ly)?|optionnel(?:le)?s?|facultati\\w+)\\b"
#define HEADING "^(?:the |us )?" ST_ANY_SIDE "(?: player|:|$)|^(?:le )?joueur" ST_GAP (2) ST_ANY_SIDE
#define BENEFICIARY "\\b(?:for|to|pour|aux?)(?: (?:the|le|les|l|joueur|camp|forces|de|des|armou?red))* " ST_SIDE_GROUP

/* The ids for the words that a group may have caught. */
static const struct { const char *groups, *pattern, *id; } meanings[] = {
  { "side", "^(?:" ST_ALLIES_WORDS ")$", "allies" },
  { "side", "^(?:" ST_AXIS_WORDS ")$", "axis" },
  { "side", "", "both" },
  { "kind", "elite", "special-forces" },
  { "unit kind", "^infant", "infantry" },
  { "unit kind", "^artiller", "artillery" },
  { "unit kind", "^(?:truck|camion)", "supply-truck" },
  { "unit kind", "", "armor" },
  { "flank", "left|gauche", "left" },
  { "flank", "right|droit", "right" },
  { "flank", "", "center" },
  { "card", "^air|aerienne", "air-power" },
  { "card", "bombard", "artillery-bombard" },
  { "card", "barrage", "barrage" },
  { "card", "ambush|embuscade", "ambush" },
  { "card", "behind|infiltration", "behind-enemy-lines" },
  { "card", "^co(?:unter|ntre)", "counter-attack" },
  { "card", "finest|heroique", "their-finest-hour" },
  { "card", "^dig|consolidation", "dig-in" },
  { "card", "firefight|fusillade", "firefight" },
  { "card", "^armo|blindes", "armor-assault" },
  { "card", "infant", "infantry-assault" },
  { "card", "^direct", "direct-from-hq" },
  { "card", "^medics", "medics-and-mechanics" },
  { "card", "^move", "move-out" },
  { "card", "^close", "close-assault" },
};
/* clang-format on */

/* The lock covers both tables, and so the whole of an analysis. */
G_LOCK_DEFINE_STATIC (memory);
static GHashTable *regexes;  /* by the address of the pattern */
static GHashTable *analyses; /* by sentence */

typedef struct
{
  int start, end;
} Span;

typedef struct
{
  StAnalysis *analysis;
  GArray *clauses;     /* of Span */
  GArray *understood;  /* of Span */
  const char *favored; /* the side after "for", or NULL */
} Parse;

StSides
st_sides_from_id (const char *id)
{
  StSide side;

  if (id == NULL)
    return 0;
  return st_side_parse (id, &side) && side != ST_SIDE_NONE ? ST_SIDE_BIT (side) : ST_BOTH_SIDES;
}

const char *
st_sides_to_id (StSides sides)
{
  static const char *const ids[] = { NULL, "allies", "axis", "both" };

  return ids[sides];
}

static GRegex *
get_regex (const char *pattern)
{
  GRegex *regex = g_hash_table_lookup (regexes, pattern);

  if (regex == NULL)
    {
      g_autoptr (GError) error = NULL;

      regex = g_regex_new (pattern, G_REGEX_RAW, 0, &error);
      g_assert_no_error (error);
      g_hash_table_insert (regexes, (gpointer) pattern, regex);
    }
  return regex;
}

/* Returns NULL if there is no match. */
static GMatchInfo *
search (const char *pattern, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (get_regex (pattern), text, 0, &match) ? g_steal_pointer (&match) : NULL;
}

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match (get_regex (pattern), text, 0, NULL);
}

static Span
get_span (const GMatchInfo *match)
{
  Span span = { 0 };

  g_match_info_fetch_pos (match, 0, &span.start, &span.end);
  return span;
}

static const char *
find_meaning (const char *group, const char *words)
{
  for (gsize i = 0; i < G_N_ELEMENTS (meanings); i++)
    if (strlen (group) > 1 && strstr (meanings[i].groups, group) != NULL
        && matches (meanings[i].pattern, words))
      return meanings[i].id;
  return g_ascii_isdigit (*words) ? g_intern_string (words) : "true";
}

/* Returns the meaning of what @group caught: an id, a number, or else "true". NULL if it caught nothing. */
static const char *
fetch (const GMatchInfo *match, const char *group)
{
  g_autofree char *words = match != NULL ? g_match_info_fetch_named (match, group) : NULL;

  return words != NULL && *words != '\0' ? find_meaning (group, words) : NULL;
}

static const char *
find_side (const char *pattern, const char *text)
{
  g_autoptr (GMatchInfo) match = search (pattern, text);

  return fetch (match, "side");
}

static const char *
resolve (const Parse *parse, const char *value, const GMatchInfo *match, const GMatchInfo *also)
{
  const char *actor = parse->analysis->actor;
  g_autofree char *group = NULL;
  const char *caught;

  if (*value != '{' || g_str_equal (value, "{starred}"))
    return value;
  if (g_str_equal (value, "{actor}"))
    return actor != NULL ? actor : value;
  if (g_str_equal (value, "{for}"))
    return parse->favored;
  /* Where a kill is not said to be for anyone, the side that is named is the one that loses the unit. */
  if (g_str_equal (value, "{scorer}"))
    return parse->favored != NULL
               ? parse->favored
               : st_sides_to_id (ST_BOTH_SIDES & ~(st_sides_from_id (actor) % ST_BOTH_SIDES));

  group = g_strndup (value + 1, strlen (value) - 2);
  caught = fetch (match, group);
  return caught != NULL ? caught : fetch (also, group);
}

static const StPairs *
read_values (const Parse *parse, const StStockPhrase *phrase, const GMatchInfo *match, const GMatchInfo *also)
{
  g_auto (GStrv) words = st_split_words (phrase->values != NULL ? phrase->values : "");
  const StPairs *values = NULL;

  for (guint i = 0; words[i] != NULL; i++)
    {
      char *equals = strchr (words[i], '=');

      *equals = '\0';
      values = st_pairs_with (values, words[i], resolve (parse, equals + 1, match, also));
    }
  return values;
}

static gboolean
is_denied (const Parse *parse, Span span)
{
  const char *text = parse->analysis->folded;
  const Span *clause = &g_array_index (parse->clauses, Span, parse->clauses->len - 1);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  while (clause->start > span.start)
    clause--;
  before = g_strndup (text + clause->start, span.start - clause->start);
  after = g_strndup (text + span.end, MAX (0, clause->end - span.end));
  return matches (DENIAL_BEFORE, before) || matches (DENIAL_AFTER, after);
}

static void
add_claim (const Parse *parse, StClaim claim)
{
  GArray *claims = parse->analysis->claims;

  /* A rule's name is often followed by the number of its card, which is the same claim. */
  for (guint i = 0; i < claims->len; i++)
    if (g_array_index (claims, StClaim, i).phrase == claim.phrase
        && g_array_index (claims, StClaim, i).values == claim.values)
      return;
  g_array_append_val (claims, claim);
}

static void
try_phrase (const Parse *parse, const StStockPhrase *phrase)
{
  const char *text = parse->analysis->folded;
  gboolean named = phrase->kind == ST_CLAIM_NAMED_RULE;
  g_autoptr (GMatchInfo) match = search (phrase->pattern, text);
  g_autoptr (GMatchInfo) also = match != NULL && phrase->when != NULL ? search (phrase->when, text) : NULL;

  if (match == NULL || (phrase->when != NULL && also == NULL)
      || (phrase->unless != NULL && matches (phrase->unless, text)) || (named && matches (CONDITION, text)))
    return;

  if (also != NULL && phrase->kind != ST_CLAIM_RESTATES)
    g_array_append_vals (parse->understood, (Span[]){ get_span (also) }, 1);
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      Span span = get_span (match);

      g_array_append_val (parse->understood, span);
      add_claim (parse, (StClaim){ phrase, read_values (parse, phrase, match, also),
                                   named && is_denied (parse, span) });
    }
}

static GArray *
split_clauses (const char *text)
{
  GArray *clauses = g_array_new (FALSE, FALSE, sizeof (Span));
  g_autoptr (GMatchInfo) match = search (CLAUSE_BREAK, text);
  Span clause = { 0 };

  for (; match != NULL && g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      clause.end = get_span (match).start;
      if (clause.end > clause.start + 2)
        {
          g_array_append_val (clauses, clause);
          clause.start = clause.end;
        }
    }
  clause.end = (int) strlen (text);
  g_array_append_val (clauses, clause);
  return clauses;
}

static gboolean
is_understood (const Parse *parse, Span clause)
{
  for (guint i = 0; i < parse->understood->len; i++)
    {
      Span span = g_array_index (parse->understood, Span, i);

      if (span.start < clause.end && span.end > clause.start && span.end > span.start)
        return TRUE;
    }
  return FALSE;
}

static void
find_claims (StAnalysis *self)
{
  const StStockPhrase *const tables[] = { st_rule_phrases, st_victory_phrases, st_restating_phrases };
  g_autoptr (GArray) clauses = split_clauses (self->folded);
  g_autoptr (GArray) understood = g_array_new (FALSE, FALSE, sizeof (Span));
  Parse parse = { self, clauses, understood, find_side (BENEFICIARY, self->folded) };

  self->actor = find_side (ST_SIDE_GROUP, self->folded);
  self->is_heading = matches (HEADING, self->folded);
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const StStockPhrase *phrase = tables[i]; phrase->pattern != NULL; phrase++)
      try_phrase (&parse, phrase);

  self->whole = TRUE;
  for (guint i = 0; i < clauses->len; i++)
    self->whole &= is_understood (&parse, g_array_index (clauses, Span, i));
}

static StAnalysis *
analysis_new (const char *sentence)
{
  StAnalysis *self = g_atomic_rc_box_new0 (StAnalysis);

  self->claims = g_array_new (FALSE, FALSE, sizeof (StClaim));
  self->folded = st_fold_sentence (sentence);
  find_claims (self);
  return self;
}

static void
analysis_clear (gpointer data)
{
  StAnalysis *self = data;

  g_free (self->folded);
  g_array_unref (self->claims);
}

void
st_analysis_unref (StAnalysis *self)
{
  g_atomic_rc_box_release_full (self, analysis_clear);
}

StAnalysis *
st_analyse_sentence (const char *sentence)
{
  StAnalysis *self;

  if (strlen (sentence) > MAX_SENTENCE_BYTES)
    sentence = "";

  G_LOCK (memory);
  if (analyses == NULL)
    {
      regexes = g_hash_table_new (NULL, NULL);
      analyses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) st_analysis_unref);
    }
  self = g_hash_table_lookup (analyses, sentence);
  if (self == NULL)
    {
      if (g_hash_table_size (analyses) >= MAX_REMEMBERED)
        g_hash_table_remove_all (analyses);
      self = analysis_new (sentence);
      g_hash_table_insert (analyses, g_strdup (sentence), self);
    }
  g_atomic_rc_box_acquire (self);
  G_UNLOCK (memory);
  return self;
}
