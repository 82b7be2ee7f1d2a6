/* The phrases that briefings use, in English and French, as patterns over st_fold_sentence(). */
#pragma once

#include <glib.h>

/* What a phrase claims. The values that each takes are in brackets. */
typedef enum
{
  ST_CLAIM_RESTATES,     /* only repeats how something is played */
  ST_CLAIM_NAMED_RULE,   /* names a rule, which the words around it may deny [its parameters] */
  ST_CLAIM_RULE,         /* spells a rule out [its parameters] */
  ST_CLAIM_KILLS,        /* the same, but the units themselves may have that worth [side medals units] */
  ST_CLAIM_MEDALS,       /* [side n] */
  ST_CLAIM_CARDS,        /* [side n] */
  ST_CLAIM_FIRST,        /* [side] */
  ST_CLAIM_TEMPORARY,    /* [side n majority turn-start count] */
  ST_CLAIM_PERMANENT,    /* [side n only single] */
  ST_CLAIM_COMPULSORY,   /* [side] */
  ST_CLAIM_SUDDEN_DEATH, /* [side n of turn-end] */
  ST_CLAIM_EXIT,         /* [side only by-figure between edge] */
  ST_CLAIM_SCREEN,       /* nothing fires over hills [from key value] */
  ST_CLAIM_TERRAIN,      /* pieces are of another kind [from shore vacant side flank somewhere key value] */
} StClaimKind;

typedef struct
{
  StClaimKind kind;
  const char *name; /* of the rule or the kind of terrain */
  const char *pattern;

  /* "key=value" words. A value in braces is a named group of @pattern or @when, and is left out if that took
   * no part; "{actor}" is the first side named, "{for}" the side after "for", and "{scorer}" the one that a
   * kill is for. "{starred}" is the units under a battle star. A key with "~" before it is set with a new
   * rule, but never held against one. */
  const char *values;
  const char *when;   /* a pattern that the sentence must also match, or NULL */
  const char *unless; /* one that it must not */

  /* Ids of rules, units and terrain. A restatement needs one of them in play; a rule is not needed if one is.
   */
  const char *ids;
  gboolean in_orders; /* it counts in the orders to the sides too, which otherwise tell a story */
} StStockPhrase;

/* Each table ends with a phrase that has no pattern. */
extern const StStockPhrase st_rule_phrases[];
extern const StStockPhrase st_victory_phrases[];
extern const StStockPhrase st_restating_phrases[];

/* clang-format off */
#define ST_ALLIES_WORDS \
  "allie[de]?s?|american|americaine?s?|british|britanniques?|russians?|russes?|soviets?|sovietiques?|marines?" \
  "|french|francais|canadians?|canadiens?|polish|polonais|resistants"
#define ST_AXIS_WORDS \
  "axis|axe|germans?|allemande?s?|japanese|japonaise?s?|italians?|italiens?|finnish|finlandais|romanians?|roumains?"
#define ST_BOTH_WORDS "(?:both|each|either) (?:side|player)s?|chaque (?:camp|joueur)|2 (?:camps|joueurs)|whoever"
#define ST_ANY_SIDE "\\b(?:" ST_ALLIES_WORDS "|" ST_AXIS_WORDS "|" ST_BOTH_WORDS ")\\b"
#define ST_SIDE_GROUP "(?<side>" ST_ANY_SIDE ")"
#define ST_UNIT_WORDS "infantry|infanterie|armou?r(?:ed)?|tanks?|blindee?s?|chars?|artillery|artillerie|trucks?|camions?"
#define ST_UNIT_GROUP "\\b(?<unit>" ST_UNIT_WORDS ")\\b"
#define ST_MEDAL "(?:victory )?(?:medal|medaille)s?"

/* Up to @n words of the same clause. */
#define ST_GAP(n) "(?: [\\w@]+){0," #n "}? "
/* clang-format on */
