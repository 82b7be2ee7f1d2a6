/* Tiles, structures, obstacles and markers in words. */
#include "st-wording.h"

/* Says @format, with the names of the classes in it, if there are any. */
#define SAY_FOR(self, classes, format)                                                                       \
  ((classes) != 0 ? st_say (self, format, st_name_classes (classes)) : (void) 0)

static const StBitSentence tag_sentences[] = {
  { ST_TAG_HILL, ST_ASPECT_SETUP, N_ ("Counts as a hill to the slopes beside it.") },
  { ST_TAG_MOUNTAIN, ST_ASPECT_SETUP, N_ ("Counts as a mountain to the slopes beside it.") },
  { ST_TAG_BEACH, ST_ASPECT_SETUP,
    N_ ("Counts as a beach to the slopes beside it, and no ship comes next to it.") },
  { ST_TAG_SEA, ST_ASPECT_SPECIAL,
    N_ ("Ships and landing craft sail on it. A unit that is dropped into it is lost.") },
  { ST_TAG_RIVER, ST_ASPECT_SPECIAL,
    N_ ("Infantry with a boat may enter it, and a bridge can be laid on it.") },
  { ST_TAG_ROAD, ST_ASPECT_MOVEMENT,
    N_ ("A unit that starts on the road and follows it for its whole move goes 1 hex farther.") },
  { ST_TAG_RAIL, ST_ASPECT_MOVEMENT, N_ ("Trains run along its railroad tracks.") },
  { ST_TAG_SPAN, ST_ASPECT_MOVEMENT,
    N_ ("Lets units cross: the terrain beneath no longer bars, stops or hampers them.") },
  { ST_TAG_NO_DIG, ST_ASPECT_SPECIAL, N_ ("No sandbags can be dug here.") },
  { ST_TAG_AIRFIELD, ST_ASPECT_SPECIAL,
    N_ ("Units can land on it, if the scenario has airfield reinforcements.") },
  { ST_TAG_CAVE, ST_ASPECT_SPECIAL,
    N_ ("Infantry of a nation that holds caves must ignore every flag in it, and infantry and armor roll 2 "
        "dice "
        "fewer against them. As their whole move, they may take the tunnels to any empty cave.") },
  { ST_TAG_CAVE, ST_ASPECT_SPECIAL,
    N_ ("Allied infantry in it, with no enemy adjacent, may roll its close assault dice instead of battling. "
        "A "
        "star seals the cave.") },
  { ST_TAG_SUNKEN, ST_ASPECT_BATTLE,
    N_ ("Only artillery fires into or out of it from a distance, and it gives no cover against a unit that "
        "is "
        "in such ground too.") },
  { ST_TAG_STATION, ST_ASPECT_SPECIAL, N_ ("A supply train unloads here, if the scenario has that rule.") },
  { ST_TAG_RADAR, ST_ASPECT_SPECIAL,
    N_ ("If it bears a battle star, the enemy of its occupant must announce Air Power a turn ahead, and then "
        "play it.") },
  { ST_TAG_MINE, ST_ASPECT_SPECIAL,
    N_ ("It has a hidden strength from 0 to 4, turned up when an enemy of its owner first moves in. That "
        "many "
        "dice are rolled against the unit, and flags are ignored. A 0 is a decoy, and is removed; any other "
        "mine "
        "stays.") },
  { ST_TAG_MINE, ST_ASPECT_SPECIAL,
    N_ ("It harms neither its owner’s units nor one that retreats onto it.") },
  { ST_TAG_HEADQUARTERS, ST_ASPECT_SPECIAL,
    N_ ("If it has an owner, that side holds 1 card fewer from when the enemy enters it until it is "
        "retaken.") },
  { 0 },
};

/* Returns the classes whose entry in @values is that of @first, or none if an earlier class has it too. */
static StClasses
group_alike (const guint8 *values, StClass first)
{
  StClasses alike = 0;

  for (StClass other = 0; other < ST_N_CLASSES; other++)
    if (values[other] == values[first])
      {
        if (other < first)
          return 0;
        alike |= ST_CLASS_BIT (other);
      }
  return alike;
}

/* "From or to a beach". */
static char *
name_crossing (const StSlope *slope)
{
  static const char *const places[] = {
    N_ ("a hill"),
    N_ ("a mountain"),
    N_ ("a beach"),
    N_ ("the sea"),
    N_ ("a river"),
    N_ ("a road"),
    N_ ("a railroad"),
    N_ ("a crossing"),
    N_ ("shallows"),
    N_ ("an airfield"),
    N_ ("a cave"),
    N_ ("sunken ground"),
    N_ ("a station"),
    N_ ("a radar station"),
    N_ ("a minefield"),
    N_ ("a headquarters"),
    NULL,
  };
  g_autofree char *named = st_name_bits (places, slope->tags, TRUE);
  g_autofree char *place = slope->unless ? g_strdup_printf (_ ("anything but %s"), named) : g_strdup (named);

  if (slope->inward && slope->outward)
    return g_strdup_printf (_ ("From or to %s"), place);
  return g_strdup_printf (slope->inward ? _ ("From %s") : _ ("To %s"), place);
}

static void
word_slope (StWording *self, const StSlope *slope)
{
  g_autofree char *across = name_crossing (slope);

  for (StClass first = 0; first < ST_N_CLASSES; first++)
    {
      StClasses alike = group_alike (slope->cost, first);
      guint cost = slope->cost[first];

      if (alike != 0 && cost == ST_STEP_FORBIDDEN)
        /* Translators: as in “From or to a beach: closed to armor and artillery.” */
        st_say (self, _ ("%s: closed to %s."), across, st_name_classes (alike));
      else if (alike != 0 && cost > 1)
        st_say (self, ngettext ("%s: counts as %u hex for %s.", "%s: counts as %u hexes for %s.", cost),
                across, cost, st_name_classes (alike));
    }
  st_say_if (self, slope->bars_taking_ground, N_ ("No ground can be taken up that slope."));
  st_say_if (self, slope->spares_retreats, N_ ("That slope does not hinder a retreat."));
}

static void
word_entry (StWording *self, const StPassage *passage)
{
  StClasses allies = passage->enter[ST_SIDE_ALLIES];
  StClasses axis = passage->enter[ST_SIDE_AXIS];
  StClasses hard = passage->hard_stop & (allies | axis);
  StClasses soft = passage->soft_stop & (allies | axis) & ~hard;

  if (allies != axis)
    st_say (self, _ ("The Allies may enter it with %s, and the Axis with %s."), st_name_classes (allies),
            st_name_classes (axis));
  else if (allies == 0)
    st_say (self, _ ("Impassable."));
  else if (allies != ST_ALL_CLASSES)
    st_say (self, _ ("Open to %s only."), st_name_classes (allies));

  st_say_if (self, passage->first_step, N_ ("Can be entered only as a unit’s first step."));
  SAY_FOR (self, hard, _ ("Ends the move of %s, with no taking ground that turn."));
  SAY_FOR (self, soft, _ ("Ends the move of %s, but ground may still be taken."));
}

static void
word_movement (StWording *self, const StTerrainKind *kind)
{
  const StPassage *passage = &kind->passage;

  self->aspect = ST_ASPECT_MOVEMENT;
  word_entry (self, passage);
  st_say_if (self, kind->ends_only, N_ ("Entered and left only at its ends."));
  ST_SAY_COUNT (self, passage->cap,
                ngettext ("A move that enters it is at most %u hex long.",
                          "A move that enters it is at most %u hexes long.", passage->cap));
  if (kind->slope.inward || kind->slope.outward)
    word_slope (self, &kind->slope);
  SAY_FOR (self, passage->leave_one, _ ("A move out of it is only 1 hex for %s."));
  SAY_FOR (self, passage->leave_never, _ ("Cannot be left by %s, even in retreat."));
  st_say_if (self, passage->no_retreat, N_ ("Closed to retreats."));

  if (kind->hazard_dice > 0)
    {
      g_autofree char *symbols = st_name_symbols (kind->hazard_hits);

      st_say (self,
              ngettext ("A unit that enters it, even in retreat, rolls %u die and takes a hit for each %s.",
                        "A unit that enters it, even in retreat, rolls %u dice and takes a hit for each %s.",
                        kind->hazard_dice),
              kind->hazard_dice, symbols);
    }
}

static void
word_attacker (StWording *self, const StTerrainKind *kind, StClass first)
{
  StClasses hampered = group_alike (kind->hamper, first);
  StClasses reaching = group_alike (kind->reach, first);
  guint hamper = kind->hamper[first];
  guint reach = kind->reach[first];

  if (hamper > 0 && hampered != 0)
    st_say (self,
            ngettext ("%u die fewer for %s attacking out of it.", "%u dice fewer for %s attacking out of it.",
                      hamper),
            hamper, st_name_classes (hampered));
  if (reach > 0 && reaching != 0)
    st_say (self,
            ngettext ("%u more hex of range for %s on it.", "%u more hexes of range for %s on it.", reach),
            reach, st_name_classes (reaching));
}

static void
word_battle (StWording *self, const StTerrainKind *kind)
{
  const StPassage *passage = &kind->passage;

  self->aspect = ST_ASPECT_BATTLE;
  SAY_FOR (self, passage->no_battle_in, _ ("No battle for %s in the turn of entering it."));
  SAY_FOR (self, passage->no_battle_far,
           _ ("No battle for %s in the turn of entering it, unless the unit began next to it."));
  SAY_FOR (self, passage->no_battle_out, _ ("No battle for %s in the turn of leaving it."));
  SAY_FOR (self, passage->no_battle_here, _ ("No battle from it for %s."));
  for (StClass first = 0; first < ST_N_CLASSES; first++)
    word_attacker (self, kind, first);
}

static void
word_cover (StWording *self, const StTerrainKind *kind, StClass first)
{
  StClasses alike = group_alike (kind->cover, first);
  guint cover = kind->cover[first];

  if (cover == 0 || alike == 0)
    return;
  st_say (self,
          kind->cover_from_below
              ? ngettext ("%u die fewer for %s attacking it from below.",
                          "%u dice fewer for %s attacking it from below.", cover)
              : ngettext ("%u die fewer for %s attacking it.", "%u dice fewer for %s attacking it.", cover),
          cover, st_name_classes (alike));
}

static void
word_defense (StWording *self, const StTerrainKind *kind)
{
  self->aspect = ST_ASPECT_DEFENSE;
  for (StClass first = 0; first < ST_N_CLASSES; first++)
    word_cover (self, kind, first);
  for (StClass first = 0; first < ST_N_CLASSES; first++)
    {
      StClasses alike = group_alike (kind->flags, first);
      guint flags = kind->flags[first];

      if (flags == G_MAXUINT8)
        SAY_FOR (self, alike, _ ("Every flag may be ignored by %s in it."));
      else if (flags > 0 && alike != 0)
        st_say (
            self,
            ngettext ("%u flag may be ignored by %s in it.", "%u flags may be ignored by %s in it.", flags),
            flags, st_name_classes (alike));
    }
  if (kind->owned)
    st_say (
        self,
        kind->neutral
            ? _ ("Protects either side, unless the scenario gives it an owner.")
            : _ ("Protects only the side that owns it: the one that is named, or whose unit starts on it."));
}

static void
word_sight (StWording *self, const StPassage *passage)
{
  static const char *const sights[] = {
    [ST_SIGHT_CLEAR] = N_ ("Does not block line of sight."),
    [ST_SIGHT_WIDE] = N_ ("Blocks a line of sight that crosses two or more hexes of it."),
    [ST_SIGHT_PLATEAU] = N_ ("Blocks line of sight, except between units on the same high ground."),
    [ST_SIGHT_BLOCK] = N_ ("Blocks line of sight."),
    [ST_SIGHT_WALL] = N_ ("Blocks line of sight, and artillery fire too."),
  };

  self->aspect = ST_ASPECT_SIGHT;
  st_say_if (self, passage->blinds == 0 || passage->sight != ST_SIGHT_CLEAR, sights[passage->sight]);
  SAY_FOR (self, passage->blinds, _ ("Hides what lies beyond it from %s."));
  ST_SAY_COUNT (self, passage->height,
                ngettext ("Stands %u level above open ground.", "Stands %u levels above open ground.",
                          passage->height));
}

static void
word_special (StWording *self, const StTerrainKind *kind)
{
  guint recovery = kind->recovery_dice != ST_DICE_FOR_HAND ? kind->recovery_dice : 0;

  self->aspect = ST_ASPECT_SPECIAL;
  st_say_if (self, kind->fragile, N_ ("Removed when its unit leaves or is eliminated."));
  SAY_FOR (self, kind->cleared_by, _ ("Can be removed by %s in it, instead of battling."));
  SAY_FOR (self, kind->crushed_by, _ ("Removed by %s on entering."));
  st_say_if (self, kind->sapped, N_ ("Can be removed by engineers in it, instead of battling."));

  st_say_if (self, kind->recovery_dice > 0,
             N_ ("Ordered, weakened infantry here, with no enemy adjacent, may recover instead of moving and "
                 "battling. Each infantry symbol or star that it rolls restores a figure."));
  st_say_if (self, kind->recovery_dice == ST_DICE_FOR_HAND, N_ ("It rolls a die for each card held."));
  ST_SAY_COUNT (self, recovery, ngettext ("It rolls %u die.", "It rolls %u dice.", recovery));

  st_say_if (self, kind->blowable, N_ ("Marked for demolition, if the scenario lets bridges be blown."));
  if ((kind->passage.tags & ST_TAG_MINE) != 0)
    ST_SAY_COUNT (self, kind->medals,
                  ngettext ("The first decoy that a side finds is worth %u medal.",
                            "The first decoy that a side finds is worth %u medals.", kind->medals));
  else
    ST_SAY_COUNT (self, kind->medals,
                  ngettext ("Blowing it is worth %u medal.", "Blowing it is worth %u medals.", kind->medals));
  st_say_of_record (self, _ ("If it is blown or sealed, it becomes: %s."), ST_SORT_TERRAIN, kind->becomes);
  st_say_tokens (self, kind->token);
}

static void
word_setup (StWording *self, const StTerrainKind *kind)
{
  static const char *const layers[] = {
    [ST_LAYER_TILE] = N_ ("A tile. A hex holds one."),
    [ST_LAYER_STRUCTURE] = N_ ("A structure. A hex holds one, on top of its tile."),
    [ST_LAYER_OBSTACLE] = N_ ("An obstacle. A hex holds one, besides its tile and its structure."),
    [ST_LAYER_MARKER] = N_ ("A marker. A hex holds up to three."),
  };
  static const char *const tracks[] = {
    NULL, N_ ("a river"), N_ ("a road"), N_ ("a railroad"), N_ ("a gully"), N_ ("a ravine"), N_ ("a runway"),
  };

  self->aspect = ST_ASPECT_SETUP;
  st_say (self, "%s", _ (layers[kind->layer]));
  st_say_if (self, kind->printed,
             N_ ("It is printed on a board or laid in play, and so is not in the palette."));
  st_say_if (self, (kind->token & ~ST_TOKEN_WAGON) != 0, N_ ("It goes with the unit that starts on it."));
  st_say_if (self, kind->turning == ST_TURNS_FREELY, N_ ("It turns in steps of 30 degrees."));
  st_say_if (self, kind->turning == ST_TURNS_ABOUT,
             N_ ("It faces the top or the bottom, which changes no rule."));
  if (kind->track != ST_TRACK_NONE)
    st_say (self,
            kind->layer == ST_LAYER_TILE ? _ ("It is drawn from hex to hex, as %s.")
                                         : _ ("It lines up with %s."),
            _ (tracks[kind->track]));
  if (kind->other_track != ST_TRACK_NONE)
    st_say (self, _ ("It can be joined to %s."), _ (tracks[kind->other_track]));
  st_say_of_record (self, _ ("It also comes of drawing its track across this tile: %s."), ST_SORT_TERRAIN,
                    kind->over);
}

void
st_word_terrain (StWording *self, const StTerrainKind *kind)
{
  word_movement (self, kind);
  word_battle (self, kind);
  word_defense (self, kind);
  word_sight (self, &kind->passage);
  word_setup (self, kind);
  st_say_bits (self, tag_sentences, kind->passage.tags);
  word_special (self, kind);
}
