/* Phrases for special rules, hands and terrain. */
#include "st-phrases.h"

/* clang-format off */
#define CARD_WORDS \
  "air power|attaque aerienne|barrage|artillery bombard(?:ment)?|bombardement|ambush|embuscade" \
  "|behind enemy lines|infiltration|counter attack|contre attaque|their finest hour|action heroique|dig in" \
  "|consolidation de position|firefight|fusillade|armou?r assault|assaut de blindes|infantry assault" \
  "|assaut d infanterie|direct from hq|medics(?: and)? mechanics|move out|close assault(?= card)"
#define CARD "\\b(?<card>" CARD_WORDS ")\\b"

/* A word of everyday use names a rule only where rules are spoken of. */
#define RULES_OF(english, french) \
  "\\b(?:" english ")(?=(?:(?:,| and)" ST_GAP (3) "| )(?:command )?(?:rules?|conditions|is in effect|applies)\\b)" \
  "|\\bregles?" ST_GAP (5) "(?:" french ")\\b"
#define CARD_NUMBER(reference) "|@" reference "\\b"

#define NAMED(rule, words, ...) { ST_CLAIM_NAMED_RULE, rule, words, .values = __VA_ARGS__ }
#define RULE(rule, words, ...) { ST_CLAIM_RULE, rule, words, .values = __VA_ARGS__ }

#define SLOW(who) \
  who ST_GAP (1) "(?:armou?r|tanks?)(?: units?)? (?:(?:may|can|only|is limited to) )*(?:moves? |movement to )" \
  "(?:only |up to |1 (?:or )?)?2 hex"
#define DAYLIGHT "daylight|full day|plein jour|jour (?:est )?leve"
#define DENIED "\\b(?:not|no|cannot|won t|pas|aucune?)\\b"

const StStockPhrase st_rule_phrases[] = {
  /* Nations */
  NAMED ("commissar", RULES_OF ("russian|soviet|red army|rkka", "armee rouge|russes?|sovietiques?")
         "|\\bcommissars?\\b|commissaires? politiques?" CARD_NUMBER ("nations 2"), "side={for}"),
  NAMED ("japanese-army", RULES_OF ("japanese(?: army)?", "japonaise?s?") "|imperial japanese army|yamato damashi"
         CARD_NUMBER ("nations 3"), NULL),
  NAMED ("marines", RULES_OF ("marines?(?: corps)?|usmc", "marines") "|gung ho" CARD_NUMBER ("nations 4"), NULL),
  NAMED ("commonwealth", RULES_OF ("british|bcf", "britanniques?") "|commonwealth|stiff upper lip"
         CARD_NUMBER ("nations 5"), "~units=nation:britain"),
  NAMED ("italian-army", RULES_OF ("italian(?: army)?", "italien(?:ne)?s?") "|italian royal army|royal italian army"
         "|armee royale italienne|regio esercito" CARD_NUMBER ("nations 6"), "~units=nation:italy",
         .unless = "high command|haut commandement"),
  NAMED ("italian-high-command", "italian high command|haut commandement italien", "~units=nation:italy"),
  NAMED ("french-resistance", RULES_OF ("resistance", "resistance") "|\\ball" ST_GAP (4) "are french resistance"
         "|toutes les unites" ST_GAP (2) "sont des resistants", NULL, .ids = "resistance"),
  NAMED ("french-army", RULES_OF ("french army", "armee francaise") CARD_NUMBER ("nations 7"), NULL),
  NAMED ("polish-dragoons", "polish dragoons?|dragons polonais", NULL, .ids = "cavalry"),

  /* Air and armor */
  NAMED ("blitz", "\\bblitz(?:krieg)?\\b" CARD_NUMBER ("actions 15"), NULL),
  NAMED ("air-strikes", "\\bair ?strikes?\\b|frappes? aeriennes?", "side={actor}", .ids = "viewpoint",
         .unless = "blitz"),
  RULE ("slow-armor", SLOW ("\\b(?:" ST_ALLIES_WORDS ")"), "side=allies", .ids = "blitz", .unless = "except"),
  RULE ("slow-armor", SLOW ("\\b(?<side>all|" ST_AXIS_WORDS ")"), "side={side}", .unless = "except"),
  RULE ("slow-armor", "(?:blinde|char)e?s" ST_GAP (1) ST_SIDE_GROUP " ne" ST_GAP (4) "que de 2 hex", "side={side}",
        .ids = "blitz"),
  NAMED ("desert", RULES_OF ("desert", "desert") CARD_NUMBER ("actions 9"), NULL),

  /* Light and weather */
  NAMED ("nightfall", "\\bnight ?fall(?::| rules?)|visibility chart in reverse|tombee de la nuit", "~side={actor}"),
  NAMED ("night", RULES_OF ("night(?: attacks?| visibility| fighting)?", "nuit") "|(?:attaque|combat)s? (?:nocturnes?|de nuit)"
         CARD_NUMBER ("actions 19"), NULL, .ids = "nightfall"),
  NAMED ("fog", RULES_OF ("fog|reduced visibility", "brouillard|visibilite reduite") CARD_NUMBER ("actions 27"), NULL),
  NAMED ("winter-weather", "winter weather|(?:conditions|meteo) hivernales?" CARD_NUMBER ("actions 26"), NULL),
  NAMED ("general-winter", "general (?:winter|hiver)", "side={for}"),

  /* Arrivals */
  NAMED ("paradrop", "\\b(?:para|air) ?drop(?:s|ped)?\\b|parachute drop|parachutages?" CARD_NUMBER ("actions 20"),
         "side={actor}", .unless = DAYLIGHT, .in_orders = TRUE),
  RULE ("paradrop", "(?:drops?(?: of)?|largue\\w*(?:,[^,]*,)?|parachute(?:nt|z)?) (?<n>\\d+)(?= (?:\\w+ ){0,2}(?:unit|figur))"
        "(?:(?: unites d infanterie d)? (?<kind>elite))?", "side={actor} units={n} ~unit={kind}",
        .unless = DAYLIGHT "|" DENIED, .in_orders = TRUE),
  RULE ("paradrop", "(?:hold|prenez) (?<n>\\d+) (?:infantry )?figur.*(?:hand|main)\\b.*", "side={actor} units={n}", .in_orders = TRUE),
  RULE ("later-paradrop", "(?:drop|larguer|parachuter)(?: up to| jusqu a)? (?<n>\\d+)(?: additional)?.*", "side={actor} units={n}",
        .when = DAYLIGHT),
  NAMED ("airfield-reinforcements", "airfield reinforcements?|land reinforcements on the air(?:field|strip)"
         "|renforts aeroportes" CARD_NUMBER ("actions 1"), "side={actor}"),
  NAMED ("armor-breakthrough", "armou?r breakthroughs?|percees? (?:de |des )?blinde" CARD_NUMBER ("actions 22"),
         "side={actor} units={n}", .when = "(?:up to|jusqu a) (?<n>\\d+)|$", .unless = "that breakthrough"),
  NAMED ("supply-train", "supply train (?:rules|reinforcements)|train de ravitaillement" CARD_NUMBER ("actions 13"),
         "side={for}"),
  RULE ("medal-reinforcements", "(?<n>\\d+) (?:new |nouvelles )?(?:unites (?:d |de )?)?(?<kind>" ST_UNIT_WORDS ")\\b",
        "side={actor} for={actor} then=arrive score={m} units={n} unit={kind}",
        .when = "(?:reinforcements|renforts|deploy).*(?:as soon as|once|when|des qu)[^,]*? (?<m>\\d+) " ST_MEDAL),
  RULE ("medal-reinforcements", "(?:cannot|may not) be ordered until the " ST_SIDE_GROUP ST_GAP (3) "(?<m>\\d+) " ST_MEDAL,
        "side={side} for={side} then=wake score={m} ~hexes={starred}"),

  /* Actions */
  NAMED ("smoke-screen", "smoke ?screen|ecran de fumee" CARD_NUMBER ("actions 21"), "side={actor}"),
  NAMED ("resupply", "\\bre ?supply\\b|" RULES_OF ("resupply", "ravitaillement") CARD_NUMBER ("actions 24"), "side={for}",
         .unless = "train"),
  NAMED ("blow-bridges", "\\bblow(?:ing)?(?: up)?" ST_GAP (2) "bridges?|(?:faire sauter|sabotage)" ST_GAP (2) "ponts?"
         CARD_NUMBER ("actions 2"), "side={actor}"),
  RULE ("blow-bridges", "bridge (?:may|can) be blown(?: up)? only if.*(?:adjacent|next to).*", "side={actor} needs-unit=true"),
  NAMED ("oasis-recovery", "oasis recovery|recuperation" ST_GAP (3) "oasis" CARD_NUMBER ("actions 10"), NULL),
  NAMED ("hospital-recovery", "hospital recovery|recover in the hospital" CARD_NUMBER ("actions 18"), NULL),
  NAMED ("headquarters-capture", "hq supply(?: tent)? rules|capture du (?:quartier general|qg)" CARD_NUMBER ("actions 17"), NULL),
  NAMED ("heroic-leader", "heroic leader|chef heroique" CARD_NUMBER ("actions 8"), "side={for}"),

  /* Hands and cards */
  { ST_CLAIM_CARDS, .pattern = "(?:\\btakes?|prene?[dz]|(?:commence[zr]?|starts?) (?:avec|with)|:|^) ?(?<n>\\d+) (?:command )?(?:cards|cartes)",
    "side={actor} n={n}", .in_orders = TRUE, .unless = "\\b(?:if|when|after|each|si|quand|apres|chaque)\\b" },
  { ST_CLAIM_FIRST, .pattern = "\\b(?:move|play)s? first|joue[znt]* en premier", "side={actor}", .in_orders = TRUE,
    .unless = DENIED },
  RULE ("growing-hand", "(?|then (?:have|hold)(?: a hand of)? (?<n>\\d+) (?:command )?cards"
        "|hand (?:grows|increases)(?: from \\d+(?: cards)?)? to (?<n>\\d+)|until (?:he|it|you|they) (?:ha|hold)\\w* (?<n>\\d+) (?:command )?cards"
        "|(?:aure?[az] (?:ainsi|alors)|jusqu a (?:en )?avoir) (?<n>\\d+) cartes)", "side={actor} cards={n}", .in_orders = TRUE),
  RULE ("air-power-as-bombard", "(?:air power|attaque aerienne).*\\b(?:as|comme)" ST_GAP (2) "(?:artillery bombard|bombardement)",
        "side={actor}", .ids = "card-swap", .unless = DENIED),
  RULE ("recon-as-barrage", "recon(?:naissance)?\\b.*\\b(?:as|comme)" ST_GAP (3) "barrage.*", "side={actor}", .unless = DENIED),
  RULE ("card-ban", CARD, "side={side} card={card}",
        .when = "(?|(?:cannot|can t|may not) be (?:played|used) by(?: the)? " ST_SIDE_GROUP "|" ST_SIDE_GROUP ST_GAP (1)
        "(?:(?:cannot|can t|may not) (?:use|play)|ne peu\\w+ pas (?:jouer|utiliser))"
        "|(?:pas etre (?:jouee|utilisee)s? par|interdites? (?:aux?|a))" ST_GAP (3) ST_SIDE_GROUP ")",
        .unless = "\\b(?:until|before|unless|during|while|on|against|as|avant|tant que|pendant|contre(?! attaque)|comme)\\b"),
  RULE ("card-count", CARD, "card={card} copies=0",
        .when = "\\bremoved?\\b.*\\bdeck|\\bretire\\w*\\b.*\\b(?:pioche|paquet|jeu)\\b|cards? (?:is|are) (?:removed|set aside)",
        .unless = "\\b(?:not|once|after|when|pas|apres|quand)\\b|\\b(?:1|une) (?:of|des)\\b"),
  RULE ("no-reshuffle", "(?:not|never|no) (?:be )?re ?shuffl|ne (?:re ?)?melange\\w+ pas", NULL),
  RULE ("no-reshuffle", "(?:deck runs? out|deck is exhausted|pioche est epuisee).*" ST_SIDE_GROUP
        "(?: player)? (?:victory|wins?|remporte|gagne)", "side={side}"),

  /* Terrain */
  { ST_CLAIM_TERRAIN, .name = "bluff", "\\b(?:is|are)(?: a)?(?: sea)? bluffs?|\\b(?:est|sont) (?:un|des) escarpements?",
    "from=hill shore=true", .when = "hill|colline" },
  { ST_CLAIM_TERRAIN, .name = "cliff", "\\b(?:is|are)(?: a)?(?: sea)? cliffs?|\\b(?:est|sont) (?:une|des) falaises?",
    "from=hill shore=true", .when = "hill|colline" },
  { ST_CLAIM_TERRAIN, .name = "impassable-hill",
    "\\b(?:hill|colline)s?(?: hex(?:es)?)?(?<somewhere>.+?)?? (?:is|are|est|sont)(?: considered)? (?:impassable|infranchissable)",
    "from=hill key=enter value=none side={actor} flank={flank} somewhere={somewhere}", .when = "\\b(?<flank>left|right|center|gauche|droite?|centre)\\b|$" },
  { ST_CLAIM_SCREEN, .pattern = "artillery (?:may not|cannot) fire over(?: the)? hills$|artillerie ne peut pas tirer par dessus les collines$",
    "from=hill key=sight value=wall" },
  { ST_CLAIM_TERRAIN, .name = "sea-wall", "sea ?walls?.*permanent|digues? sont permanents", "from=sandbags vacant=true side={for}" },
  { 0 },
};
/* clang-format on */
