/* The articles on the core rules, in the order of a first reading. */
#include <glib/gi18n.h>

#include "st-articles.h"

static gboolean
has_objectives (const StSetup *setup)
{
  return setup->objectives->len > 0;
}

static gboolean
has_generals (const StSetup *setup)
{
  return st_board_has_generals (&setup->board);
}

static gboolean
has_orders_on_the_move (const StSetup *setup)
{
  for (guint i = 0; i < setup->deck->n_cards; i++)
    if (st_setup_card (setup, setup->deck->cards[i])->on_the_move > 0)
      return TRUE;
  return FALSE;
}

/* The strings are untranslated. */
static const struct
{
  const char *key;
  const char *name;
  const char *picture;
  const char *lines;
  const char *doubt;
  gboolean (*applies) (const StSetup *setup); /* NULL for always */
} core_rules[] = {
  { "core/turn", N_ ("The turn"), "sprite/rules/time",
    .lines = N_ ("The sides take turns. The scenario says which begins, and how many cards each holds.\n"
                 "A turn has five steps: play a command card, order units, move them, battle with them, and "
                 "draw a card.\n"
                 "All orders come before any move, and all moves before any battle. Units move and battle "
                 "one at a time.\n"
                 "When the deck runs out, the discards are shuffled to make a new one.\n"
                 "Turns are numbered once for both sides: turn 3 is the third of each.") },
  { "core/sections", N_ ("Sections"), "card/general-advance",
    .lines = N_ ("Two flank lines divide the board into a left, a center and a right section, as each player "
                 "sees them "
                 "from his own edge.\n"
                 "A hex that a line runs through is in both sections.") },
  { "core/orders", N_ ("Command cards and orders"), "deck/standard",
    .lines = N_ ("Only an ordered unit may move or battle, and a unit takes one order in a turn.\n"
                 "A section card orders units in the sections that it shows. A tactic card says for itself "
                 "what it does.\n"
                 "An order need not be used, and a card may be played though it orders nothing.") },
  { "core/movement", N_ ("Movement"), "unit/infantry",
    .lines = N_ (
        "An ordered unit moves once, from hex to neighboring hex, as far as its kind allows.\n"
        "A hex holds one unit, and no unit passes through another, friend or enemy.\n"
        "Terrain may be closed to a unit, end its move or shorten it. Where a hex has several pieces, the "
        "strictest applies.\n"
        "A long move, or entering certain terrain, costs the unit its battle.") },
  { "core/battle", N_ ("Battle"), "sprite/cards/firefight",
    .lines = N_ ("An ordered unit battles once, against one enemy unit that is in range and in sight.\n"
                 "A battle with an adjacent unit is a close assault. A unit with an enemy next to it cannot "
                 "fire at one "
                 "farther away.\n"
                 "The dice follow from the attacker’s kind and the distance, however many figures it has "
                 "left. Cover takes "
                 "some away, and cards may add some.\n"
                 "Hits are taken first, and then flags.") },
  { "core/dice", N_ ("Battle dice"), "die/grenade",
    .lines = N_ ("A die has six faces: infantry twice, and armor, a grenade, a flag and a star.\n"
                 "Infantry and armor symbols hit units of that type. A grenade hits any unit. A star misses, "
                 "unless a unit "
                 "or a card says otherwise.\n"
                 "Each hit removes a figure, and a unit that loses its last is eliminated. Each flag makes "
                 "the unit retreat.") },
  { "core/cover", N_ ("Cover"), "terrain/sandbags",
    .lines = N_ ("The target’s hex may take dice from an attack. Of several pieces on a hex only the best "
                 "counts: covers "
                 "do not add up, and neither do the flags that they let a unit ignore.\n"
                 "The attacker’s own hex may take dice as well.\n"
                 "An attack with no dice left cannot be made.") },
  { "core/sight", N_ ("Line of sight"), "sprite/rules/sight",
    .lines = N_ ("A line of sight runs from the center of the attacker’s hex to the center of the target’s.\n"
                 "It is blocked by any unit or obstructing terrain in a hex that it crosses. The two end "
                 "hexes never block it.\n"
                 "A line that runs along the sides of hexes is blocked only if obstructions touch it on both "
                 "its left and "
                 "its right.\n"
                 "Units on connected hills of the same height see one another across them."),
    .doubt = N_ (
        "That the half hexes at the rim never obstruct, nor a hex that the line meets only at a corner.") },
  { "core/retreat", N_ ("Retreat"), "die/flag",
    .lines = N_ ("For each flag, a unit falls back 1 hex toward its own edge. Its owner chooses the way.\n"
                 "Terrain does not slow a retreat, but other units, closed terrain, the sea and the edge of "
                 "the board bar it.\n"
                 "A unit loses a figure for each hex that it cannot retreat, and must take a way that is "
                 "open if there is one.\n"
                 "Some terrain and some units may ignore flags. That holds afresh for each attack.") },
  { "core/taking-ground", N_ ("Taking ground and overruns"), "sprite/cards/armor-assault",
    .lines = N_ ("When a close assault eliminates the target or drives it off, infantry or armor may move "
                 "into its hex. "
                 "Artillery may not, nor may a unit that terrain has stopped this turn.\n"
                 "Armor that takes ground may then battle once more, by the usual rules: an overrun. It may "
                 "take ground "
                 "after that too, but makes only one overrun in a turn.") },
  { "core/victory", N_ ("Medals and victory"), "sprite/medals/allies",
    .lines = N_ (
        "A side wins a medal for each enemy unit that it eliminates, and may win more from objectives, exits "
        "and "
        "special rules.\n"
        "It wins the battle the moment that it has the scenario’s number of medals, in either side’s turn.\n"
        "A side with no unit left, and none sure to arrive, loses."),
    .doubt = N_ ("That the side whose turn it is wins if both reach their number at once.") },
  { ST_KEY_OBJECTIVES, N_ ("Objectives"), "sprite/medals/either",
    .lines = N_ ("A temporary medal counts for as long as a unit of the side holds the hex. A permanent one "
                 "is won for "
                 "good when a unit enters, even in passing or in retreat.\n"
                 "An objective of several hexes needs a number of them. A majority objective also needs more "
                 "of them than "
                 "the enemy holds, and sole control needs the enemy to hold none.\n"
                 "A medal for the last to occupy stays with a side until the enemy takes the objective.\n"
                 "An objective may be judged only at the start or the end of a turn, be open only to certain "
                 "units, be "
                 "compulsory for victory, or win the battle outright: sudden death."),
    .doubt =
        N_ ("That a medal judged at the start of a turn can be lost at the start of either side’s; and that "
            "the enemy takes away a last-to-occupy medal that he cannot score himself."),
    .applies = has_objectives },
  { "core/match", N_ ("The match"), "sprite/emblems/either",
    .lines = N_ ("A match is two battles on the same map, with the players changing sides.\n"
                 "The player with more medals from both wins. If they are level, the one who removed more "
                 "figures does.") },
  { "core/breakthrough", N_ ("Breakthrough and orders on the move"), "board/breakthrough",
    .lines = N_ ("A Breakthrough board is 13 hexes wide and 17 deep, and has a deck of its own.\n"
                 "Its Recon, Probe and Attack cards also put units on the move. After the card’s own orders, "
                 "that many other "
                 "units, in any section, may be ordered to move. They do not battle."),
    .applies = has_orders_on_the_move },
  { "core/overlord", N_ ("Overlord"), "board/overlord",
    .lines =
        N_ ("An Overlord board is 26 hexes wide and has six sections. A side has a commander, who holds the "
            "cards, "
            "and a left, a center and a right general with two sections each. One person can play them all.\n"
            "In a turn the commander gives out 1 to 3 cards, and keeps at least one in hand.\n"
            "A section card goes to the general whose flank it shows, for one of his sections; he may take a "
            "second "
            "for the other. A card that shows all three sections goes to any general, for both of his.\n"
            "A tactic card goes to any general, who then takes no other. The commander himself plays Air "
            "Power, Barrage "
            "and Ambush, and Their Finest Hour, for which each general rolls 4 dice and takes no card.\n"
            "Counter-Attack copies the card that the enemy played on the same ground.\n"
            "All units are ordered, then all move, then all battle. Each has the effects of the card that "
            "ordered it.\n"
            "The commander then draws 2 cards, or 3 if a Recon was played, but never beyond the size of his "
            "hand."),
    .doubt =
        N_ ("That Infantry Assault takes up both of a general’s sections; that the generals move and battle "
            "together; and that several Recons still draw 3 cards."),
    .applies = has_generals },
  { "core/initiative", N_ ("Initiative"), "die/star",
    .lines =
        N_ ("In Overlord, a general who is given no card may roll 1 die.\n"
            "Infantry or armor orders one of his units of that type, and a star any one of them.\n"
            "On a flag one of his units retreats, and may not ignore it. On a grenade one loses a figure."),
    .doubt = N_ ("The whole rule."), .applies = has_generals },
};

void
st_articles_add_core_rules (GPtrArray *articles)
{
  for (gsize i = 0; i < G_N_ELEMENTS (core_rules); i++)
    {
      StArticle *article =
          st_article_new (core_rules[i].key, ST_CATEGORY_CORE, g_strdup (_ (core_rules[i].name)));

      article->picture = core_rules[i].picture;
      article->doubt = core_rules[i].doubt != NULL ? _ (core_rules[i].doubt) : NULL;
      st_article_add_part (article, NULL, _ (core_rules[i].lines));
      g_ptr_array_add (articles, article);
    }
}

void
st_keys_add_core_rules (GPtrArray *keys, const StSetup *setup)
{
  for (gsize i = 0; i < G_N_ELEMENTS (core_rules); i++)
    if (core_rules[i].applies == NULL || core_rules[i].applies (setup))
      st_keys_add (keys, core_rules[i].key);
}
