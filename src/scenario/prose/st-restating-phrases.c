/* Phrases that ask for nothing new: they set the table, or explain a piece or a rule that is in play. Each is
 * narrow, since a house rule that is taken for one of them would go unlisted. */
#include "st-phrases.h"

/* clang-format off */
#define ALWAYS(...) { ST_CLAIM_RESTATES, .pattern = __VA_ARGS__ }
#define WITH(needed, words) { ST_CLAIM_RESTATES, NULL, words, .ids = (needed) }

/* A sentence that only says which pieces there are. One that says what they may do is not so harmless. */
#define NAMES(needed, words) \
  { ST_CLAIM_RESTATES, NULL, "\\b(?:" words ")", .ids = (needed), \
    .when = "\\b(?:rules|regles|badges?|is|are|est|sont)\\b|@", \
    .unless = "\\b(?:may|must|can|cannot|not|only|dice|die|medals?|turns?|ignores?|impassable|moves?|hits?|worth|except|sauf" \
              "|peu(?:ven)?t|doi(?:ven)?t|pas|medailles?|tours?)\\b" }

#define ELITE "special-forces elite-armor"
#define WEAPONS "anti-tank-early anti-tank-late mortar-early mortar-late machine-gun-early machine-gun-late"
#define SLOPES "bluff cliff"
#define FORDS "ford stream fordable-river"
#define DARK "night nightfall"

const StStockPhrase st_restating_phrases[] = {
  /* The table */
  ALWAYS ("^(?:my|mes) (?:rules|regles|victory conditions|conditions de victoire)$|^(?:none|aucune|no special rules)$"),
  ALWAYS ("^(?:place[zr]?|put|use)\\b" ST_GAP (5) "(?:badges?|tokens?|medals?|medailles?|sandbags|sacs de sable)\\b",
          .unless = "\\b(?:may|must|can|cannot|when|if|each turn|peut|quand|si)\\b"),
  ALWAYS ("badges are not required|no need to place|inutile de placer|badges est inutile|if you (?:do not own|are running short)"),
  ALWAYS ("(?:is|are) (?:explained|described)(?: on)?" ST_GAP (2) "p(?:age)? \\d|^(?:see|read|refer to|voir) p(?:age)? \\d"),
  ALWAYS ("air (?:pack )?rules are (?:not in effect|optional)(?:: if used.*)?|^if (?:used|air (?:pack )?rules are in effect),.*air sortie.*"
          "|air sortie cards are set aside.*|regles (?:aeriennes|d aviation) (?:ne sont pas|sont (?:optionnelles|facultatives))"),

  /* Medals */
  ALWAYS ("^each enemy unit" ST_GAP (3) "is worth 1 medal$"),
  WITH ("objective", "unite?" ST_GAP (1) "(?:that|qui) (?:captures?|occupe)\\b.*(?:(?:counts? as|to gain) (?:1|a)|(?:remporte|gagne) une) " ST_MEDAL),
  WITH ("objective", "^if the unit moves off or is eliminated|^si l unite (?:s en va|quitte).*remise en jeu"
        "|^only 1 (?:objective )?medal is gained|\\bhex(?:es)?" ST_GAP (5) "counts? as a victory medal"),
  WITH ("objective", "(?:start|begin)s?" ST_GAP (2) "with \\d+ medal|controls? \\w+ at (?:game start|the start).*"),
  WITH ("exits", "unit" ST_GAP (3) "is removed from play(?:, and 1 of its figures.*)?|^place 1 figure from this unit|unite est retiree du jeu.*"),

  /* Units */
  NAMES (ELITE, "elites?|special forces?(?!" ST_GAP (2) "(?:is|are) )|forces speciales|unites? speciales?|commandos?|rangers?|panzer ?grenadiers?|@troops 2\\b"),
  WITH ("special-forces", "\\b(?:ranger|commando|grenadier|these unit|speciale|elle)s?(?: units?)? (?:may move 1 or 2(?: hexes)? and still battle"
        "|peuvent se deplacer de 2 hexagones et (?:combattre|tirer))"),
  WITH ("elite-armor", "(?:special forces?|elite)" ST_GAP (2) "ha(?:s|ve) 4 figures|(?:blindes d elite|unites d elite) (?:comporte|ont|avec) 4 figurines"),
  WITH ("resistance ski-troops", "^these units only have 3 figures|^ces unites ne contiennent que 3"),
  WITH ("resistance", "resistance unit may move onto terrain and still battle|may move back 1, 2 or 3 hexes"
        "|resistants peut penetrer|reculer de 1, 2 ou 3"),
  NAMES ("engineers", "engineers?|genie"),
  NAMES ("sniper", "snipers?|tireurs? d elite"),
  NAMES ("tiger", "tigers?|tigres?"),
  NAMES ("destroyer", "destroyers?"),
  NAMES ("supply-truck", "supply trucks?|camions?"),
  NAMES ("mobile-artillery", "mobile artillery|artillerie mobile"),
  NAMES ("big-gun", "big guns?|artillerie lourde"),
  NAMES ("flame-tank", "flame ?throwers?|lance flammes"),
  NAMES ("ski-troops", "ski troops?|skieurs"),
  NAMES ("cavalry", "cavalry|cavalerie"),
  NAMES ("heavy-anti-tank", "flak 88|88 ?mm"),
  NAMES (WEAPONS, "special weapon assets?|anti ?tank (?:weapon|unit)|armes speciales"),
  WITH ("heavy-anti-tank", "heavy anti tank guns? rules:.* 2, 2, 2, 2\\b"),
  WITH ("camouflage", "are camouflaged|camouflage rules|sont camouflee"),
  WITH ("boats", "(?:have|in)(?: collapsible,?)?(?: flat bottom)? boats|flag rolled against a unit in a boat|.*abandoned its boat.*"
        "|enters a river hex must stop.*|on a river hex, reduce the number of battle dice"),

  /* Terrain */
  WITH ("bunker field-bunker", "in control of the bunkers? and may claim|peut (?:utiliser|occuper) les bunkers"
        "|artillery(?: units)? in a bunker cannot move"),
  WITH ("minefield", "\\bla(?:ys?|id)(?: out)? the mine(?:s|fields?)|(?:pose|place) les (?:champs de )?mines"),
  WITH (SLOPES, "moving up the (?:bluff|cliff) from the beach is a 2 hex|tanks may not move up the (?:bluff|cliff)"
        "|from the inland side, treat" ST_GAP (2) "as a normal hill|escalader" ST_GAP (3) "2 points|tanks ne peuvent pas monter"
        "|l interieur des terres,.*normale"),
  WITH ("sea-wall", "move through the sea ?wall as normal|sea ?wall (?:offers protection, but has no effect|protects only)|traverser la digue"),
  NAMES ("frozen-river", "frozen|gelee?s?"),
  WITH ("frozen-river", "rolls? 2 dice.*(?:stars are hits|figure for each star)"),
  NAMES (FORDS, "fordable|ford|gueable"),
  WITH (FORDS, "may enter a" ST_GAP (5) "fordable.*must stop.*|fordable \\w+(?: hex)? does not block line of sight"),
  NAMES ("field-bunker", "field bunkers?"),

  /* Rules */
  WITH (DARK, "rolls 4(?: battle)? dice.*visibility|for each star rolled, (?:reduce|increase) the visibility|initial visibility"
        "|once fully night.*|\\broll for daylight"),
  WITH ("fog", "only score hits.*close assault|grenades rolled still score hits"),
  WITH ("general-winter", "at the start of each" ST_GAP (3) "turns?, the \\w+ player rolls 2 dice$|for any grenade roll.*remove 1 figure"
        "|wiped out that way still counts"),
  WITH ("paradrop", "^drop the figures|figure (?:falls off the board|is not out of action).*|medal is awarded.*this occasion|landed safely"
        "|must aim at these hexes.*|laissez tomber les fig|figurine (?:tombe en dehors|atterrit).*|medaille a cette occasion|prete a l action"),
  WITH ("growing-hand", "draws? 2 (?:command )?cards (?:after|instead)|tirez 2 cartes apres.*"),
  WITH ("card-ban", "(?:draws it|when drawn).*discard it and draw|la (?:tire|pioche).*defausse"),
  WITH ("air-power-as-bombard", "^issue an order to all artillery"),
  WITH ("medal-reinforcements", "reaches \\d+ medals, he may call reinforcements|deployment is free"),
  WITH ("headquarters-capture", "loses? a card while" ST_GAP (1) "headquarters is captured"),
  WITH ("cleared-section", "as long as no" ST_GAP (2) "move back into the section"),
  ALWAYS ("^an ordered" ST_GAP (1) "armor unit may move up to 3 hexes and battle$|^armor movement is amended as follows"),
  { 0 },
};
/* clang-format on */
