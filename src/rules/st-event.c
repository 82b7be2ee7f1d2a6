/* Events as lines of a log. */
#include "st-event.h"

#include <glib/gi18n.h>

static char *
list_dice (const StRoll *roll)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < roll->count; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", st_die_name (roll->dice[i]));
  return g_string_free (text, FALSE);
}

static const char *
card_noun (const StSetup *setup, StCardId card)
{
  return st_setup_card (setup, card)->info.noun;
}

/* A side as the subject of a sentence. Both are plural, so that one verb serves. */
static const char *
name_forces (StSide side)
{
  /* Translators: like “Allies”, the plural subject of a line of the log, where it stands for {forces} */
  return side == ST_SIDE_AXIS ? _ ("Axis forces") : st_side_name (side);
}

static char *
fill_in_text (const StEvent *event, const StSetup *setup)
{
  GString *text = g_string_new (_ (event->text));
  g_autofree char *number = g_strdup_printf ("%d", event->value);

  g_string_replace (text, "{side}", st_side_name (event->side), 0);
  g_string_replace (text, "{forces}", name_forces (event->side), 0);
  g_string_replace (text, "{n}", number, 0);
  g_string_replace (text, "{general}", st_sections_name (setup, event->side, event->value), 0);
  g_string_replace (text, "{card}", card_noun (setup, event->card), 0);
  if (event->unit != NULL)
    g_string_replace (text, "{unit}", event->unit->info.name, 0);
  if (event->rule != NULL)
    g_string_replace (text, "{rule}", _ (event->rule->title), 0);
  if (event->hex != ST_NO_HEX)
    g_string_replace (text, "{hex}", st_setup_hex_name (setup, event->hex).text, 0);
  return g_string_free (text, FALSE);
}

static char *
describe_card (const StEvent *event, const StSetup *setup, StSides viewers)
{
  const char *side = name_forces (event->side);

  if (event->card == ST_NO_CARD)
    return g_strdup (_ ("There is no card to copy"));
  if (event->secret && (viewers & ST_SIDE_BIT (event->side)) == 0)
    /* Translators: here and below, the first %s is “Allies” or “Axis forces” */
    return g_strdup_printf (_ ("%s draw a card"), side);

  switch (event->type)
    {
    case ST_EVENT_CARD_COPIED:
      return g_strdup_printf (_ ("Played as %s"), card_noun (setup, event->card));
    case ST_EVENT_CARD_DRAWN:
      return g_strdup_printf (_ ("%s draw %s"), side, card_noun (setup, event->card));
    case ST_EVENT_DISCARDED:
      return g_strdup_printf (_ ("%s discard %s"), side, card_noun (setup, event->card));
    default:
      return g_strdup_printf (_ ("%s play %s"), side, card_noun (setup, event->card));
    }
}

static char *
describe_unit (const StEvent *event, const StSetup *setup)
{
  const char *unit = event->unit->info.name;
  StHexName hex = st_setup_hex_name (setup, event->hex);
  StHexName end = st_setup_hex_name (setup, st_path_end (&event->path, event->hex));
  guint figures = event->value;

  switch (event->type)
    {
    case ST_EVENT_ORDERED:
      /* Translators: here and below, a unit and its hex, as in “Infantry G3 is ordered” */
      return g_strdup_printf (_ ("%s %s is ordered"), unit, hex.text);
    case ST_EVENT_MOVED:
      return g_strdup_printf (_ ("%s %s moves to %s"), unit, hex.text, end.text);
    case ST_EVENT_RETREATED:
      if (event->path.length == 0)
        return g_strdup_printf (_ ("%s %s stands fast"), unit, hex.text);
      return g_strdup_printf (_ ("%s %s retreats to %s"), unit, hex.text, end.text);
    case ST_EVENT_TOOK_GROUND:
      return g_strdup_printf (_ ("%s %s takes ground at %s"), unit, hex.text, end.text);
    case ST_EVENT_EXITED:
      return g_strdup_printf (_ ("%s %s leaves the board"), unit, hex.text);
    case ST_EVENT_ARRIVED:
      return g_strdup_printf (_ ("Arrival at %s: %s"), hex.text, event->unit->info.noun);
    case ST_EVENT_LOSS:
      return g_strdup_printf (ngettext ("%s %s loses %u figure", "%s %s loses %u figures", figures), unit,
                              hex.text, figures);
    case ST_EVENT_TRAPPED:
      return g_strdup_printf (ngettext ("%s %s cannot retreat and loses %u figure",
                                        "%s %s cannot retreat and loses %u figures", figures),
                              unit, hex.text, figures);
    case ST_EVENT_HEALED:
      return g_strdup_printf (ngettext ("%s %s regains %u figure", "%s %s regains %u figures", figures), unit,
                              hex.text, figures);
    default:
      return g_strdup_printf (_ ("%s %s is eliminated"), unit, hex.text);
    }
}

static char *
describe_roll (const StEvent *event, const StSetup *setup)
{
  g_autofree char *dice = list_dice (&event->roll);

  if (event->type == ST_EVENT_ROLLED)
    {
      g_autofree char *purpose = fill_in_text (event, setup);

      return g_strdup_printf (_ ("%s: %s"), purpose, dice);
    }
  if (event->unit == NULL)
    return g_strdup_printf (_ ("Strike on %s: %s"), st_setup_hex_name (setup, event->target).text, dice);
  /* Translators: as in “Infantry G3 battles g4: grenade, flag” */
  return g_strdup_printf (_ ("%s %s battles %s: %s"), event->unit->info.name,
                          st_setup_hex_name (setup, event->hex).text,
                          st_setup_hex_name (setup, event->target).text, dice);
}

static char *
describe_medals (const StEvent *event, const StSetup *setup)
{
  const char *side = name_forces (event->side);
  guint medals = ABS (event->value);

  if (event->source == ST_MEDAL_OBJECTIVE)
    return g_strdup_printf (event->value > 0 ? ngettext ("%s gain %u medal for the objective at %s",
                                                         "%s gain %u medals for the objective at %s", medals)
                                             : ngettext ("%s lose %u medal for the objective at %s",
                                                         "%s lose %u medals for the objective at %s", medals),
                            side, medals, st_setup_hex_name (setup, event->hex).text);
  return g_strdup_printf (event->value > 0 ? ngettext ("%s gain %u medal", "%s gain %u medals", medals)
                                           : ngettext ("%s lose %u medal", "%s lose %u medals", medals),
                          side, medals);
}

static char *
describe_ruling (const StEvent *event, const StSetup *setup)
{
  const StAction *action = &event->action;
  const char *side = st_side_name (event->side);
  g_autofree char *dice = action->type == ST_ACTION_NEXT_DICE ? list_dice (&action->roll) : NULL;

  switch (action->type)
    {
    case ST_ACTION_ADD_UNIT:
      return g_strdup_printf (_ ("Umpire: adds %s at %s for the %s"), event->unit->info.noun,
                              st_setup_hex_name (setup, action->hex).text, side);
    case ST_ACTION_RELOCATE_UNIT:
      return g_strdup_printf (_ ("Umpire: moves %s %s to %s"), event->unit->info.noun,
                              st_setup_hex_name (setup, action->hex).text,
                              st_setup_hex_name (setup, action->target).text);
    case ST_ACTION_SET_FIGURES:
      if (action->value == 0)
        return g_strdup_printf (_ ("Umpire: removes %s %s"), event->unit->info.noun,
                                st_setup_hex_name (setup, action->hex).text);
      return g_strdup_printf (
          ngettext ("Umpire: sets %s %s to %d figure", "Umpire: sets %s %s to %d figures", action->value),
          event->unit->info.noun, st_setup_hex_name (setup, action->hex).text, action->value);
    case ST_ACTION_GIVE_CARD:
      return g_strdup_printf (_ ("Umpire: gives the %s a card"), side);
    case ST_ACTION_TAKE_CARD:
      return g_strdup_printf (_ ("Umpire: takes %s from the %s"), card_noun (setup, action->card), side);
    case ST_ACTION_ADD_MEDALS:
      return g_strdup_printf (_ ("Umpire: changes the medals of the %s"), side);
    case ST_ACTION_NEXT_CARD:
      if (action->card == ST_NO_CARD)
        return g_strdup (_ ("Umpire: leaves the next card to chance"));
      return g_strdup_printf (_ ("Umpire: the next card will be %s"), card_noun (setup, action->card));
    case ST_ACTION_NEXT_DICE:
      if (action->roll.count == 0)
        return g_strdup (_ ("Umpire: leaves the next roll to chance"));
      return g_strdup_printf (_ ("Umpire: the next roll will begin %s"), dice);
    default:
      return g_strdup (_ ("Umpire: ends the battle"));
    }
}

const char *
st_sections_name (const StSetup *setup, StSide side, StSections sections)
{
  static const char *const names[ST_N_FLANKS][3] = {
    { N_ ("Left general, outer section"), N_ ("Left general, inner section"), N_ ("Left general") },
    { N_ ("Center general, left section"), N_ ("Center general, right section"), N_ ("Center general") },
    { N_ ("Right general, inner section"), N_ ("Right general, outer section"), N_ ("Right general") },
  };

  for (StFlank flank = 0; flank < ST_N_FLANKS; flank++)
    {
      StSections both = st_setup_flank_sections (setup, side, flank);
      gboolean map_left = sections == (both & -both);

      if (sections == both)
        return _ (names[flank][2]);
      if ((sections & ~both) == 0)
        return _ (names[flank][map_left == (side == setup->top)]);
    }
  return _ ("Commander");
}

char *
st_event_describe (const StEvent *event, const StSetup *setup, StSides viewers)
{
  static const char *const endings[] = { N_ ("The Allies win"), N_ ("The Axis wins"),
                                         N_ ("Neither side wins") };

  switch (event->type)
    {
    case ST_EVENT_TURN:
      return g_strdup_printf (_ ("Turn %d: %s"), event->value, st_side_name (event->side));
    case ST_EVENT_CARD_PLAYED:
    case ST_EVENT_CARD_COPIED:
    case ST_EVENT_CARD_DRAWN:
    case ST_EVENT_DISCARDED:
    case ST_EVENT_AMBUSH:
      return describe_card (event, setup, viewers);
    case ST_EVENT_RESHUFFLED:
      return g_strdup (_ ("The discards are shuffled into the deck"));
    case ST_EVENT_BATTLE:
    case ST_EVENT_ROLLED:
      return describe_roll (event, setup);
    case ST_EVENT_PIECE_ADDED:
      return g_strdup_printf (_ ("%s placed at %s"), event->terrain->info.name,
                              st_setup_hex_name (setup, event->hex).text);
    case ST_EVENT_PIECE_GONE:
      if (event->text != NULL)
        return fill_in_text (event, setup);
      return g_strdup_printf (_ ("%s removed from %s"), event->terrain->info.name,
                              st_setup_hex_name (setup, event->hex).text);
    case ST_EVENT_MEDALS:
      return describe_medals (event, setup);
    case ST_EVENT_RULE:
      return fill_in_text (event, setup);
    case ST_EVENT_REMINDER:
      return g_strdup_printf (_ ("Reminder: %s"), event->text);
    case ST_EVENT_CARD_GIVEN:
      /* Translators: as in “Left general: Move Out” and “Allies roll for visibility: star, flag” */
      return g_strdup_printf (_ ("%s: %s"), st_sections_name (setup, event->side, event->value),
                              card_noun (setup, event->card));
    case ST_EVENT_UMPIRE:
      return describe_ruling (event, setup);
    case ST_EVENT_GAME_OVER:
      return g_strdup (_ (endings[event->side]));
    default:
      return describe_unit (event, setup);
    }
}
