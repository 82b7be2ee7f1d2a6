/* Command cards and decks in words. */
#include "st-wording.h"

/* Says that @count units are ordered @where. */
static void
say_orders (StWording *self, guint count, const char *where)
{
  if (count == ST_ALL_UNITS)
    /* Translators: here and below, %s is a place, such as “on the left”. */
    st_say (self, _ ("Orders all units %s."), where);
  else if (count > 0)
    st_say (self, ngettext ("Orders %u unit %s.", "Orders up to %u units %s.", count), count, where);
}

static void
word_orders (StWording *self, const StCardKind *card)
{
  static const char *const flanks[ST_N_FLANKS] = { N_ ("on the left"), N_ ("in the center"),
                                                   N_ ("on the right") };
  g_autofree char *types = st_name_types (card->types, TRUE);

  for (StFlank flank = 0; flank < ST_N_FLANKS; flank++)
    say_orders (self, card->flank_orders[flank], _ (flanks[flank]));
  say_orders (self, card->orders,
              card->one_flank ? _ ("in one section of the player’s choice") : _ ("anywhere"));
  if (card->types != ST_ALL_UNIT_TYPES)
    st_say (self, _ ("Only %s can be ordered."), types);
  ST_SAY_COUNT (self, card->on_the_move,
                ngettext ("Up to %u more unit, anywhere, is on the move: it may move, but not battle.",
                          "Up to %u more units, anywhere, are on the move: they may move, but not battle.",
                          card->on_the_move));
}

static void
word_movement (StWording *self, const StCardKind *card)
{
  self->aspect = ST_ASPECT_MOVEMENT;
  st_say_if (self, card->no_move, N_ ("An ordered unit does not move."));
  ST_SAY_COUNT (
      self, card->move,
      ngettext ("An ordered unit may move %u hex.", "An ordered unit may move up to %u hexes.", card->move));
  st_say_if (self, card->move > 0 && card->fight_move == 0 && card->battles == 1,
             N_ ("To battle too, it must keep to its usual limit."));
  ST_SAY_COUNT (self, card->fight_move,
                ngettext ("It may battle after %u hex, unless it must move or battle.",
                          "It may battle after %u hexes, unless it must move or battle.", card->fight_move));
  ST_SAY_COUNT (self, card->move_bonus,
                ngettext ("An ordered unit may move %u hex farther, whether or not it then battles.",
                          "An ordered unit may move %u hexes farther, whether or not it then battles.",
                          card->move_bonus));
  st_say_if (
      self, card->ignores_terrain,
      N_ ("Terrain neither stops nor slows it, but closed terrain stays closed, and the hex where it ends "
          "may still keep it from battling."));
  st_say_if (self, card->moves_again, N_ ("After the battles it may move again."));
}

static void
word_battle (StWording *self, const StCardKind *card)
{
  guint dice = card->bonus_dice;

  self->aspect = ST_ASPECT_BATTLE;
  st_say_if (self, card->no_battle, N_ ("An ordered unit does not battle."));
  st_say_if (self, card->battles > 1,
             N_ ("A unit that does not move may battle twice, and one that moves does not battle."));
  if (card->bonus_when == ST_BONUS_CLOSE)
    ST_SAY_COUNT (self, dice,
                  ngettext ("An ordered unit rolls %u more die in close assault.",
                            "An ordered unit rolls %u more dice in close assault.", dice));
  else if (card->bonus_when == ST_BONUS_FIRST)
    ST_SAY_COUNT (self, dice,
                  ngettext ("An ordered unit rolls %u more die in its first battle.",
                            "An ordered unit rolls %u more dice in its first battle.", dice));
  else
    ST_SAY_COUNT (
        self, dice,
        ngettext ("An ordered unit rolls %u more die.", "An ordered unit rolls %u more dice.", dice));
}

/* What goes with the orders of a card, however they are given out. */
static void
word_terms (StWording *self, const StCardKind *card)
{
  st_say_if (self, card->contact == ST_CONTACT_ADJACENT,
             N_ ("Each must have an enemy next to it, and its first battle is a close assault."));
  st_say_if (self, card->contact == ST_CONTACT_APART, N_ ("None may have an enemy next to it."));
  if (card->builds != NULL)
    st_say (self, _ ("Each gets %s on its hex."), card->builds->info.noun);
  word_movement (self, card);
  word_battle (self, card);
}

static void
say_dice (StWording *self, guint dice)
{
  if (dice == ST_DICE_FOR_HAND)
    st_say (self, _ ("Roll a die for each card held, this one included."));
  else
    st_say (self, ngettext ("Roll %u die.", "Roll %u dice.", dice), dice);
}

static void
word_strike (StWording *self, const StCardKind *card)
{
  guint allied = card->strike_dice[ST_SIDE_ALLIES];
  guint axis = card->strike_dice[ST_SIDE_AXIS];

  self->aspect = ST_ASPECT_BATTLE;
  st_say (self,
          ngettext ("Attacks %u enemy unit, anywhere, and orders none.",
                    "Attacks up to %u enemy units that are linked side by side, and orders none.",
                    card->targets),
          card->targets);
  if (allied == axis)
    st_say (self,
            ngettext ("%u die is rolled against a target.", "%u dice are rolled against a target.", allied),
            allied);
  else
    st_say (self,
            ngettext ("The Allies roll %u die against a target, and the Axis %u.",
                      "The Allies roll %u dice against a target, and the Axis %u.", allied),
            allied, axis);
  st_say (self, _ ("Cover does not count, and no flag may be ignored."));
  st_say_if (self, card->stars_hit, N_ ("Stars hit too."));
}

static void
word_effect (StWording *self, const StCardKind *card)
{
  self->aspect = ST_ASPECT_ORDERS;
  switch (card->effect)
    {
    case ST_CARD_ORDERS:
      word_orders (self, card);
      word_terms (self, card);
      self->aspect = ST_ASPECT_ORDERS;
      st_say_if (
          self, card->fall_back,
          N_ ("A side with no unit of that type orders any 1 unit instead, without the card’s effects."));
      break;
    case ST_CARD_ROLLED_ORDERS:
      say_dice (self, card->dice);
      st_say (self, _ ("Each infantry or armor symbol orders a unit of that type, and each star any unit."));
      word_terms (self, card);
      break;
    case ST_CARD_HEAL:
      st_say (self, _ ("Choose a weakened unit."));
      say_dice (self, card->dice);
      st_say (self, _ ("Its own symbol or a star restores a figure. If it regains any, it is ordered."));
      break;
    case ST_CARD_SHARED_HEAL:
      say_dice (self, card->dice);
      st_say (self,
              _ ("Each symbol restores a figure to a weakened unit of that type, and each star to any. The "
                 "units that regain one are ordered."));
      break;
    case ST_CARD_STRIKE:
      word_strike (self, card);
      break;
    case ST_CARD_AMBUSH:
      st_say (
          self,
          _ ("Played in the enemy’s turn, when he declares a close assault. The defender battles first."));
      st_say (self, _ ("An attacker that is eliminated or driven off makes no attack."));
      st_say (self, _ ("In its holder’s own turn it can be spent, to no effect."));
      break;
    case ST_CARD_COPY:
      st_say (self, _ ("Is played as the card that the enemy played last, on the same ground: his left is "
                       "your right."));
      break;
    }
}

static guint
count_copies (const StDeck *deck, guint card)
{
  guint copies = 0;

  for (guint i = 0; i < deck->n_cards; i++)
    copies += deck->cards[i] == card;
  return copies;
}

static void
say_copies (StWording *self, const char *name, guint copies)
{
  if (copies > 0)
    /* Translators: a card or a deck, as in “Barrage: 1 copy.” */
    st_say (self, ngettext ("%s: %u copy.", "%s: %u copies.", copies), name, copies);
}

void
st_word_card (StWording *self, const StCardKind *card)
{
  st_say (self, card->tactic ? _ ("A tactic card.") : _ ("A section card."));
  word_effect (self, card);

  self->aspect = ST_ASPECT_SPECIAL;
  st_say_if (self, card->from_air, N_ ("It comes from the air, so radar can give warning of it."));
  st_say_if (self, card->draws_two, N_ ("At the end of the turn, draw two cards and keep one."));
  st_say_if (self, card->reshuffles, N_ ("At the end of the turn, the discards are shuffled into the deck."));

  self->aspect = ST_ASPECT_SETUP;
  for (guint i = 0; self->catalogue != NULL && i < st_catalogue_count (self->catalogue, ST_SORT_DECK); i++)
    {
      const StDeck *deck = st_catalogue_at (self->catalogue, ST_SORT_DECK, i);

      say_copies (self, deck->info.name, count_copies (deck, card->info.index));
    }
  st_say_if (self, self->catalogue != NULL && self->text.aspects[ST_ASPECT_SETUP] == NULL,
             N_ ("No deck holds it: a special rule plays other cards as this one."));
}

void
st_word_deck (StWording *self, const StDeck *deck)
{
  st_say (self, ngettext ("%u card, for both sides.", "%u cards, for both sides.", deck->n_cards),
          deck->n_cards);
  ST_SAY_COUNT (self, deck->usual_from_rows,
                ngettext ("It is the usual deck of a board with at least %u row.",
                          "It is the usual deck of a board with at least %u rows.", deck->usual_from_rows));

  self->aspect = ST_ASPECT_SETUP;
  for (guint i = 0; self->catalogue != NULL && i < st_catalogue_count (self->catalogue, ST_SORT_CARD); i++)
    say_copies (self, ((const StKindInfo *) st_catalogue_at (self->catalogue, ST_SORT_CARD, i))->noun,
                count_copies (deck, i));
}
