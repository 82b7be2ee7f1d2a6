/* Phrases for the ways to win. */
#include "st-phrases.h"

/* clang-format off */
#define KILLED "\\b(?:eliminat(?:ed|ing)|destroy(?:ed|ing)|killed|eliminee?s?|detruite?s?)\\b"
#define WORTH "(?:(?:worth|counts? as|rapportent?|vaut|valent) (?<n>\\d+) " ST_MEDAL "|$)"
#define LEAVES "\\b(?:exit(?:s|ing)?|leaves? (?:by|the (?:board|map))|sort(?:ent|ir|ie)?|quitte le plateau)\\b"
#define AT_ONCE "\\bwins? (?:immediately|at once|instantly|outright)|immediately wins?|sudden death|mort subite" \
                "|(?:gagne|l emporte)(?:nt)? immediatement"
#define PERMANENT_WORDS "permanent (?:majority )?(?:medal|objective|victory)|medailles?(?: objectifs?)? (?:definitive|permanente)" \
                        "|objectifs? permanents?"
#define KEPT "(?:medal,? once gained|medaille reste definitivement).*"

const StStockPhrase st_victory_phrases[] = {
  { ST_CLAIM_MEDALS, .pattern = "^(?:(?:joueur (?:de l |des )?)?" ST_SIDE_GROUP "(?: player)?(?: only)?:? )?(?<n>\\d+) " ST_MEDAL
    "(?: to win| each| de victoire)?(?=$|,| including| dont)", "side={side} n={n}" },
  { ST_CLAIM_MEDALS, .pattern = "(?:^|, | and | et )(?<n>\\d+)(?: " ST_MEDAL ")? (?:for|pour)" ST_GAP (3) ST_SIDE_GROUP
    "(?: player)?(?=$|,| and | et )", "side={side} n={n}", .when = "^\\d+ " ST_MEDAL },
  { ST_CLAIM_MEDALS, .pattern = ST_SIDE_GROUP "(?: player)? (?|needs? (?<n>\\d+) " ST_MEDAL "|must (?:seize|take|capture) (?<n>\\d+) (?:out )?of the \\d+"
    ST_GAP (1) "medal)", "side={side} n={n}" },

  { ST_CLAIM_TEMPORARY, .pattern = "temporary (?<majority>majority )?(?:medal|objective)|medailles?(?: objectifs?)? temporaire|objectifs? temporaire",
    "side={for} n={n} majority={majority}", .when = WORTH },
  { ST_CLAIM_TEMPORARY, .pattern = "(?:as long as|while|tant qu)" ST_GAP (7) "(?:remains?|occup\\w+|stands?)\\b", "side={actor}",
    .when = ST_MEDAL "|victory" },
  { ST_CLAIM_TEMPORARY, .pattern = "^the (?<n>\\d+) .* are each", "side={for} count={n}", .when = "temporary" },
  { ST_CLAIM_TEMPORARY, .pattern = "start of (?:his|its|their|the) turn|turn start|debut de (?:son|leur) tour", "side={actor} turn-start=true",
    .when = "tempora(?:ry|ire)" },
  { ST_CLAIM_TEMPORARY, .pattern = "occup(?:y|ies) more" ST_GAP (3) "hexes", "majority=true" },
  { ST_CLAIM_PERMANENT, .pattern = "(?<single>\\b(?:is|est) (?:an?|une?) )?(?:" PERMANENT_WORDS ")"
    "(?:\\w*(?: \\w+)? for(?: the)?(?: " ST_ANY_SIDE ")? " ST_UNIT_GROUP ")?",
    "side={for} n={n} only={unit} single={single}", .when = WORTH, .unless = KILLED "|destruction" },
  { ST_CLAIM_PERMANENT, .pattern = KEPT, "side={actor}" },
  { ST_CLAIM_COMPULSORY, .pattern = "^[^,]*\\d+ " ST_MEDAL ",? (?:including|dont)\\b", "side={for}", .unless = LEAVES },
  { ST_CLAIM_SUDDEN_DEATH, .pattern = ST_SIDE_GROUP "(?: units?| player| forces)?(?: arrivent a)? (?:occup\\w+|holds?|enters?|captures?)"
    "(?:(?: les)? (?<n>\\d+)(?: of the (?<m>\\d+))?)?(?:.*(?<end>end of|fin de))?", "side={side} n={n} of={m} turn-end={end}",
    .when = AT_ONCE },

  { ST_CLAIM_EXIT, .pattern = "exit (?:markers|rules) are in effect|\\bis an exit hex(?:.*not for the \\w+)?", "side={for} between={between} edge={edge}",
    .when = "(?<between>between)|(?<edge>entire)|$" },
  { ST_CLAIM_EXIT, .pattern = ST_SIDE_GROUP "(?: " ST_UNIT_GROUP ")? (?:units?|(?<figure>figure)) that" ST_GAP (5) LEAVES
    "(?:.*(?<between>between)| off the" ST_GAP (2) "(?<edge>side|edge)(?!.*hex))?",
    "side={side} only={unit} by-figure={figure} between={between} edge={edge}", .when = ST_MEDAL },
  { ST_CLAIM_EXIT, .pattern = "unite " ST_SIDE_GROUP " qui " LEAVES "(?:.*(?<edge>cote|bord))?", "side={side} edge={edge}", .when = ST_MEDAL },
  { ST_CLAIM_EXIT, .pattern = "(?:\\bexit(?:s|ing)?|sortir) \\d+ (?:of (?:his|its|their) |de ses )?unit", "side={actor}" },
  { ST_CLAIM_RULE, .name = "exit-required", "(?:\\bexit(?:s|ing)?|sortir) (?<n>\\d+) (?:of (?:his|its|their) |de ses )?unit",
    "side={actor} units={n} wins=true", .when = "(?:achieves victory|\\bwins?\\b|\\bgagne|l emporte).*\\b(?:if|by|s il|en)\\b" },
  /* Its kills would otherwise fill a medal track that decides nothing. */
  { ST_CLAIM_KILLS, .name = "kill-medals", "(?:achieves victory|wins?) (?:if,? and )?only if.*" LEAVES, "side={actor} medals=0" },
  { ST_CLAIM_RULE, .name = "exit-required", "at least (?<n>\\d+)" ST_GAP (6) LEAVES, "side={actor} units={n}", .when = ST_MEDAL },
  { ST_CLAIM_RULE, .name = "double-infantry-exit", "infantry (?:units? )?counts? as 2", NULL, .when = LEAVES },

  { ST_CLAIM_KILLS, .name = "kill-medals", ST_UNIT_GROUP ".*(?:counts? as|worth|rapporte|vaut) (?<n>\\d+) " ST_MEDAL,
    "side={scorer} medals={n} units={unit}", .when = KILLED, .unless = LEAVES },
  { ST_CLAIM_KILLS, .name = "kill-medals", ST_UNIT_GROUP ".*(?:worth an? (?:additional|extra)" ST_GAP (1) "medal|rapporte une medaille" ST_GAP (2) "supplementaire)",
    "side={scorer} medals=2 units={unit}", .when = KILLED },
  { ST_CLAIM_KILLS, .name = "kill-medals", "(?:give|earn|score)s? the " ST_SIDE_GROUP "(?: player)? no medals?", "side={side} medals=0",
    .when = "\\bunits " KILLED "|" KILLED ST_GAP (1) "units" },
  { ST_CLAIM_KILLS, .name = "kill-medals", ST_SIDE_GROUP "(?: player)? (?:(?:score|gain|get|earn|win)s? no medals? for (?:kills|eliminat\\w+ (?:\\w+ )?units)"
    "|ne (?:gagne|remporte)\\w* (?:pas de|aucune) medailles? (?:pour les unites|en eliminant des))", "side={side} medals=0" },

  { ST_CLAIM_RULE, .name = "cleared-section", "units in a section.*eliminated, the " ST_SIDE_GROUP " gains? (?<n>\\d+) " ST_MEDAL,
    "side={side} medals={n}" },
  { ST_CLAIM_RULE, .name = "turn-limit", "\\b(?:after|end of turn|apres|fin du tour|au bout de) (?<n>\\d+)(?: turns| tours|$|,)",
    "turns={n} side={side}", .when = ST_SIDE_GROUP "(?: player)?(?: also)? (?:wins?|gagne(?:nt)?|l emporte(?:nt)?)\\b",
    .unless = "\\b(?:hold|occup|control|tien)" },
  { ST_CLAIM_RULE, .name = "turn-limit", "(?:game|battle|partie) (?:lasts|ends after|is limited to|dure) (?<n>\\d+) (?:turns|tours)", "turns={n}" },
  { 0 },
};
/* clang-format on */
