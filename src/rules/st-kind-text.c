/* States the rules of a piece in words, from the record that is played, so that the two cannot disagree. */
#include <glib/gi18n.h>

#include "st-kinds.h"

static void say (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
say (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, '\n');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static const char *
name_classes (StClasses classes)
{
  static const char *const names[] = {
    N_ ("no unit"),
    N_ ("infantry"),
    N_ ("armor"),
    N_ ("infantry and armor"),
    N_ ("artillery"),
    N_ ("infantry and artillery"),
    N_ ("armor and artillery"),
    N_ ("all units"),
  };

  return _ (names[classes & ST_ALL_CLASSES]);
}

/* Says @format, with the names of the classes in it, if there are any. */
#define SAY_FOR(text, classes, format)                                                                       \
  ((classes) != 0 ? say (text, format, name_classes (classes)) : (void) 0)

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

static void
describe_slope (GString *text, const StSlope *slope)
{
  const char *across = (slope->tags & ST_TAG_BEACH) != 0 && !slope->unless ? _ ("To or from a beach")
                                                                           : _ ("From lower ground");

  for (StClass first = 0; first < ST_N_CLASSES; first++)
    {
      StClasses alike = group_alike (slope->cost, first);
      guint cost = slope->cost[first];

      if (alike != 0 && cost == ST_STEP_FORBIDDEN)
        /* Translators: as in “To or from a beach: closed to armor and artillery.” */
        say (text, _ ("%s: closed to %s."), across, name_classes (alike));
      else if (alike != 0 && cost > 1)
        say (text, ngettext ("%s: counts as %u hex for %s.", "%s: counts as %u hexes for %s.", cost), across,
             cost, name_classes (alike));
    }
  if (slope->bars_taking_ground)
    say (text, _ ("%s: no taking ground."), across);
}

static void
describe_movement (GString *text, const StTerrainKind *kind)
{
  const StPassage *passage = &kind->passage;
  StClasses enter = passage->enter[ST_SIDE_ALLIES] | passage->enter[ST_SIDE_AXIS];
  StClasses stop = (passage->soft_stop | passage->hard_stop) & enter;

  if (enter == 0)
    say (text, _ ("Impassable."));
  else if (enter != ST_ALL_CLASSES)
    say (text, _ ("Open to %s only."), name_classes (enter));
  if (passage->tags & ST_TAG_SPAN)
    say (text, _ ("Lets units cross the water beneath."));
  if (passage->tags & ST_TAG_ROAD)
    say (text, _ ("A unit that follows the road for its whole move goes 1 hex farther."));
  if (passage->first_step)
    say (text, _ ("Can be entered only as a unit’s first step."));
  SAY_FOR (text, stop, _ ("Ends the move of %s."));
  if (passage->cap > 0)
    say (text,
         ngettext ("A move that enters it is at most %u hex long.",
                   "A move that enters it is at most %u hexes long.", passage->cap),
         passage->cap);
  if (kind->slope.inward || kind->slope.outward)
    describe_slope (text, &kind->slope);
  SAY_FOR (text, passage->leave_one, _ ("A move out of it is only 1 hex for %s."));
  SAY_FOR (text, passage->leave_never, _ ("Cannot be left by %s."));
  if (passage->no_retreat)
    say (text, _ ("Closed to retreats."));
}

static void
describe_class_effects (GString *text, const StTerrainKind *kind, StClass first)
{
  guint cover = kind->cover[first];
  guint hamper = kind->hamper[first];
  guint flags = kind->flags[first];

  if (cover > 0 && kind->cover_from_below && group_alike (kind->cover, first) != 0)
    say (text,
         ngettext ("%u die fewer for %s attacking it from below.",
                   "%u dice fewer for %s attacking it from below.", cover),
         cover, name_classes (group_alike (kind->cover, first)));
  else if (cover > 0 && group_alike (kind->cover, first) != 0)
    say (text, ngettext ("%u die fewer for %s attacking it.", "%u dice fewer for %s attacking it.", cover),
         cover, name_classes (group_alike (kind->cover, first)));

  if (hamper > 0 && group_alike (kind->hamper, first) != 0)
    say (text,
         ngettext ("%u die fewer for %s attacking out of it.", "%u dice fewer for %s attacking out of it.",
                   hamper),
         hamper, name_classes (group_alike (kind->hamper, first)));

  if (flags == G_MAXUINT8)
    SAY_FOR (text, group_alike (kind->flags, first), _ ("Every flag may be ignored by %s in it."));
  else if (flags > 0 && group_alike (kind->flags, first) != 0)
    say (text,
         ngettext ("%u flag may be ignored by %s in it.", "%u flags may be ignored by %s in it.", flags),
         flags, name_classes (group_alike (kind->flags, first)));
}

static void
describe_battle (GString *text, const StTerrainKind *kind)
{
  SAY_FOR (text, kind->passage.no_battle_in, _ ("No battle for %s in the turn of entry."));
  SAY_FOR (text, kind->passage.no_battle_out, _ ("No battle for %s in the turn of leaving."));
  SAY_FOR (text, kind->passage.no_battle_here, _ ("No battle from it for %s."));
  for (StClass first = 0; first < ST_N_CLASSES; first++)
    describe_class_effects (text, kind, first);
  if (kind->owned)
    say (text, _ ("Protects only the side that owns it."));
  if (kind->fragile)
    say (text, _ ("Removed when its unit leaves."));
  SAY_FOR (text, kind->cleared_by, _ ("Can be removed by %s instead of battling."));
  SAY_FOR (text, kind->crushed_by, _ ("Removed by %s on entering."));
}

char *
st_terrain_kind_describe (const StTerrainKind *kind)
{
  static const char *const sights[] = {
    [ST_SIGHT_CLEAR] = N_ ("Does not block line of sight."),
    [ST_SIGHT_WIDE] = N_ ("Blocks a line of sight that crosses two or more hexes of it."),
    [ST_SIGHT_PLATEAU] = N_ ("Blocks line of sight, except between units on the same high ground."),
    [ST_SIGHT_BLOCK] = N_ ("Blocks line of sight."),
    [ST_SIGHT_WALL] = N_ ("Blocks line of sight, and artillery fire too."),
  };
  GString *text = g_string_new (NULL);

  describe_movement (text, kind);
  describe_battle (text, kind);
  say (text, "%s", _ (sights[kind->passage.sight]));
  if (kind->info.note != NULL)
    say (text, "%s", kind->info.note);
  return g_string_free (text, FALSE);
}

static void
describe_unit_move (GString *text, const StUnitKind *kind)
{
  if (kind->move == 0)
    say (text, _ ("Does not move."));
  else if (kind->fight_move >= kind->move)
    say (text, ngettext ("Moves %u hex and battles.", "Moves up to %u hexes and battles.", kind->move),
         kind->move);
  else if (kind->fight_move == 0)
    say (text, ngettext ("Moves %u hex or battles.", "Moves up to %u hexes or battles.", kind->move),
         kind->move);
  else
    say (text,
         ngettext ("Moves %u hex and battles, or %u without battling.",
                   "Moves %u hexes and battles, or %u without battling.", kind->fight_move),
         kind->fight_move, kind->move);
  if (kind->nimble)
    say (text, _ ("May battle in the turn that it enters any terrain."));
}

static void
describe_unit_attack (GString *text, const StUnitKind *kind)
{
  g_autoptr (GString) dice = g_string_new (NULL);

  for (guint i = 0; i < kind->range; i++)
    g_string_append_printf (dice, "%s%u", i > 0 ? "–" : "", kind->dice[i]);
  if (kind->range == 0)
    say (text, _ ("Does not battle."));
  else
    say (text, _ ("Dice by distance: %s."), dice->str);
  if (kind->indirect)
    say (text, _ ("Needs no line of sight."));
  if (kind->advance == ST_ADVANCE_GROUND)
    say (text, _ ("May take ground after a close assault."));
  else if (kind->advance == ST_ADVANCE_OVERRUN)
    say (text, _ ("May take ground after a close assault, and battle once more."));
}

static void
describe_unit_defense (GString *text, const StUnitKind *kind)
{
  g_autoptr (GString) symbols = g_string_new (NULL);

  for (StDie die = 0; die < ST_N_DIE_SYMBOLS; die++)
    if (kind->hit_by & ST_DIE_BIT (die))
      g_string_append_printf (symbols, "%s%s", symbols->len > 0 ? ", " : "", st_die_name (die));
  say (text, _ ("Hit by: %s."), symbols->str);
  if (kind->retreat > 1)
    say (text,
         ngettext ("May retreat %u hex for each flag.", "May retreat up to %u hexes for each flag.",
                   kind->retreat),
         kind->retreat);
  if (kind->steady > 0)
    say (text, ngettext ("May ignore %u flag.", "May ignore %u flags.", kind->steady), kind->steady);
  if (kind->medals != 1)
    say (text, ngettext ("Worth %u medal.", "Worth %u medals.", kind->medals), kind->medals);
}

char *
st_unit_kind_describe (const StUnitKind *kind)
{
  GString *text = g_string_new (NULL);

  say (text, ngettext ("%u figure.", "%u figures.", kind->figures), kind->figures);
  describe_unit_move (text, kind);
  describe_unit_attack (text, kind);
  describe_unit_defense (text, kind);
  if (kind->info.note != NULL)
    say (text, "%s", kind->info.note);
  return g_string_free (text, FALSE);
}
