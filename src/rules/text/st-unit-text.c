/* Units in words. */
#include "st-wording.h"

static const StBitSentence still_sentences[] = {
  { ST_STILL_STARS, ST_ASPECT_BATTLE, N_ ("After moving, its stars miss.") },
  { ST_STILL_PIERCE, ST_ASPECT_BATTLE, N_ ("After moving, it no longer ignores cover.") },
  { ST_STILL_INDIRECT, ST_ASPECT_BATTLE, N_ ("After moving, it needs a line of sight.") },
  { ST_STILL_LAST_HEX, ST_ASPECT_BATTLE, N_ ("After moving, its range is 1 hex shorter.") },
  { ST_STILL_EXTRA_DIE, ST_ASPECT_BATTLE, N_ ("Rolls 1 more die in a turn in which it has not moved.") },
  { 0 },
};

static const StBitSentence trait_sentences[] = {
  { ST_TRAIT_SAPPER, ST_ASPECT_SPECIAL,
    N_ ("Removes the wire in its hex as it battles, and may remove a road block instead of battling.") },
  { ST_TRAIT_MINESWEEPER, ST_ASPECT_SPECIAL,
    N_ ("On an enemy minefield it must clear the mines instead of battling, and takes no harm. If it could "
        "not "
        "have battled, they go off.") },
  { ST_TRAIT_SNIPER, ST_ASPECT_BATTLE, N_ ("Cannot attack armor or ships.") },
  { ST_TRAIT_SNIPER, ST_ASPECT_DEFENSE, N_ ("Stars hit it only from another sniper or from the air.") },
  { ST_TRAIT_RANGING, ST_ASPECT_BATTLE,
    N_ ("Puts a cross-hair on a unit that it has hit and not driven off, on up to three at a time. It rolls "
        "1 "
        "more die against that unit, until either of them moves.") },
  { ST_TRAIT_RESUPPLY, ST_ASPECT_SPECIAL,
    N_ ("If the scenario has re-supply, it may give up figures, each of which restores one to a neighbor.") },
  { ST_TRAIT_OFFSHORE, ST_ASPECT_MOVEMENT,
    N_ ("Keeps to the sea, and never comes next to a beach. Terrain neither stops it, hampers it nor gives "
        "it cover.") },
  { ST_TRAIT_TRAIN, ST_ASPECT_MOVEMENT,
    N_ ("Runs forward or backward along connected railroad, whatever the terrain, and retreats by backing "
        "up.") },
  { ST_TRAIT_TRAIN, ST_ASPECT_SPECIAL,
    N_ ("A wagon that is placed next to it is part of the same unit. With 1 figure left, the train loses its "
        "wagon and cannot battle.") },
  { ST_TRAIT_TRAIN, ST_ASPECT_DEFENSE, N_ ("Terrain gives it no cover, and does not hamper it.") },
  { ST_TRAIT_NO_HEAL, ST_ASPECT_DEFENSE, N_ ("Never regains a figure.") },
  { ST_TRAIT_NO_EXIT, ST_ASPECT_MOVEMENT, N_ ("Cannot leave the board by an exit.") },
  { ST_TRAIT_VEHICLE, ST_ASPECT_SPECIAL,
    N_ ("A vehicle: anti-tank weapons whose stars hit vehicles hit it, and rules for infantry on foot pass "
        "it by.") },
  { ST_TRAIT_FIGHTS_AFLOAT, ST_ASPECT_BATTLE, N_ ("May battle from the sea.") },
  { 0 },
};

static void
word_nature (StWording *self, const StUnitKind *kind)
{
  static const char *const types[ST_N_UNIT_TYPES] = { N_ ("infantry"), N_ ("armor"), N_ ("artillery"),
                                                      N_ ("a ship"), N_ ("a train") };

  if (kind->max_figures == kind->figures)
    st_say (self, ngettext ("%u figure.", "%u figures.", kind->figures), kind->figures);
  else
    st_say (self, ngettext ("%u figure, and at most %u.", "%u figures, and at most %u.", kind->figures),
            kind->figures, kind->max_figures);

  if ((guint) kind->type == (guint) kind->unit_class)
    st_say (self, _ ("Counts as %s."), _ (types[kind->type]));
  else
    st_say (self, _ ("Cards order it as %s, and terrain treats it as %s."), _ (types[kind->type]),
            st_name_classes (ST_CLASS_BIT (kind->unit_class)));
}

static void
word_movement (StWording *self, const StUnitKind *kind)
{
  self->aspect = ST_ASPECT_MOVEMENT;
  if (kind->move == 0)
    st_say (self, _ ("Does not move."));
  else if (kind->range == 0)
    st_say (self, ngettext ("Moves %u hex.", "Moves up to %u hexes.", kind->move), kind->move);
  else if (kind->fight_move >= kind->move)
    st_say (self, ngettext ("Moves %u hex and battles.", "Moves up to %u hexes and battles.", kind->move),
            kind->move);
  else if (kind->fight_move == 0)
    st_say (self, ngettext ("Moves %u hex or battles.", "Moves up to %u hexes or battles.", kind->move),
            kind->move);
  else
    st_say (self,
            ngettext ("Moves %u hex and battles, or %u without battling.",
                      "Moves %u hexes and battles, or %u without battling.", kind->fight_move),
            kind->fight_move, kind->move);

  if (kind->road_bonus == 0)
    st_say (self, _ ("Gains nothing from roads."));
  else if (kind->road_bonus > 1)
    st_say (self,
            ngettext ("Goes %u hex farther on a road.", "Goes %u hexes farther on a road.", kind->road_bonus),
            kind->road_bonus);
}

static void
word_battle (StWording *self, const StUnitKind *kind)
{
  static const char *const piercings[] = {
    [ST_PIERCE_CLOSE_TO_ONE] = N_ ("In close assault, cover costs it at most 1 die."),
    [ST_PIERCE_CLOSE] = N_ ("Ignores its target’s cover in close assault."),
    [ST_PIERCE_ALL] = N_ ("Ignores its target’s cover."),
  };
  g_autoptr (GString) dice = g_string_new (NULL);
  g_autofree char *starred = st_name_types (kind->stars, FALSE);

  self->aspect = ST_ASPECT_BATTLE;
  for (guint i = 0; i < kind->range; i++)
    g_string_append_printf (dice, "%s%u", i > 0 ? "–" : "", kind->dice[i]);
  if (kind->range == 0)
    st_say (self, _ ("Does not battle."));
  else
    st_say (self, _ ("Dice by distance: %s."), dice->str);

  st_say_if (self, kind->indirect, N_ ("Needs no line of sight."));
  st_say_if (self, kind->pierce != ST_PIERCE_NONE, piercings[kind->pierce]);
  if (kind->stars != 0)
    st_say (self, _ ("Its stars hit %s."), starred);
  st_say_bits (self, still_sentences, kind->still);
  st_say_if (self, kind->nimble, N_ ("May battle in the turn that it enters any terrain."));
  st_say_if (self, kind->advance == ST_ADVANCE_GROUND, N_ ("May take ground after a close assault."));
  st_say_if (self, kind->advance == ST_ADVANCE_OVERRUN,
             N_ ("May take ground after a close assault, and then overrun: it battles once more."));
}

static void
word_defense (StWording *self, const StUnitKind *kind)
{
  g_autofree char *hits = st_name_symbols (kind->hit_by);
  g_autofree char *saves = st_name_symbols (kind->save);

  self->aspect = ST_ASPECT_DEFENSE;
  st_say (self, _ ("Hit by: %s."), hits);
  if (kind->save != 0)
    st_say (self, _ ("Each hit on it is rolled again, and stands only on: %s."), saves);
  if (kind->retreat > 1)
    st_say (self,
            ngettext ("May retreat %u hex for each flag.", "May retreat up to %u hexes for each flag.",
                      kind->retreat),
            kind->retreat);
  ST_SAY_COUNT (self, kind->steady, ngettext ("May ignore %u flag.", "May ignore %u flags.", kind->steady));

  if (kind->medals == 0)
    st_say (self, _ ("Eliminating it wins no medal."));
  else if (kind->medals > 1)
    st_say (self, ngettext ("Eliminating it wins %u medal.", "Eliminating it wins %u medals.", kind->medals),
            kind->medals);
  ST_SAY_COUNT (self, kind->medal_every,
                ngettext ("The enemy wins a medal for every %u figure that such units lose among them.",
                          "The enemy wins a medal for every %u figures that such units lose among them.",
                          kind->medal_every));
}

static void
word_setup (StWording *self, const StUnitKind *kind)
{
  self->aspect = ST_ASPECT_SETUP;
  st_say_if (self, kind->era == ST_ERA_EARLY, N_ ("These are the weapon’s rules up to 1942."));
  st_say_if (self, kind->era == ST_ERA_LATE, N_ ("These are the weapon’s rules from 1943."));
  st_say_of_record (self, _ ("In the other era it is: %s."), ST_SORT_UNIT, kind->other_era);
  st_say_of_record (self, _ ("Unless it is given another, it wears this badge: %s."), ST_SORT_BADGE,
                    kind->badge);
}

void
st_word_unit (StWording *self, const StUnitKind *kind)
{
  word_nature (self, kind);
  word_movement (self, kind);
  word_battle (self, kind);
  word_defense (self, kind);
  st_say_bits (self, trait_sentences, kind->traits);
  st_say_tokens (self, kind->tokens);
  word_setup (self, kind);
}
