/* The text of any record, and of the sorts that have little to say. */
#include "st-wording.h"

static void
word_face (StWording *self, const StFace *face)
{
  st_say (self,
          _ ("The face of a board. Where nothing is printed or laid on it, it is open ground, which has "
             "no effect on movement, battle or sight."));
  for (guint i = 0; i < face->n_bands; i++)
    {
      const char *terrain = face->bands[i].terrain->info.name;
      guint rows = face->bands[i].rows;
      guint deep_rows = face->bands[i].deep_rows;

      if (rows == ST_MAX_ROWS && deep_rows == rows)
        /* Translators: here and below, %s is a terrain. */
        st_say (self, _ ("%s: all the rest of the board."), terrain);
      else if (i == 0)
        st_say (self,
                ngettext ("%s: the %u row at the bottom (%u on a Breakthrough board).",
                          "%s: the %u rows at the bottom (%u on a Breakthrough board).", rows),
                terrain, rows, deep_rows);
      else
        st_say (self,
                ngettext ("%s: the next %u row (%u on a Breakthrough board).",
                          "%s: the next %u rows (%u on a Breakthrough board).", rows),
                terrain, rows, deep_rows);
    }
}

static void
word_badge (StWording *self, const StBadge *badge)
{
  st_say (self,
          _ ("An emblem on a unit. It does not change how the unit fights, but an objective, an exit or "
             "a special rule can be kept to the units that wear it."));
  st_say_of_record (self, _ ("Its wearer counts as a unit of this nation: %s."), ST_SORT_NATION,
                    badge->nation);
}

static void
word_nation (StWording *self, const StNation *nation)
{
  st_say (self, nation->side == ST_SIDE_ALLIES ? _ ("Usually fights for the Allies.")
                                               : _ ("Usually fights for the Axis."));
  st_say (
      self,
      _ ("Naming a nation switches on no special rule: those of an army are chosen in the Briefing view."));
  self->aspect = ST_ASPECT_SPECIAL;
  st_say_if (self, nation->holds_caves,
             N_ ("Its infantry is at home in caves: it has more cover there, ignores every flag, and moves "
                 "through the tunnels to any empty cave."));
}

StKindText
st_kind_text (const StCatalogue *catalogue, StSort sort, gconstpointer record)
{
  const StKindInfo *info = record;
  StWording wording = { .catalogue = catalogue };

  /* The note of a card is the short text on its face. */
  if (info->note != NULL && sort != ST_SORT_CARD)
    st_say (&wording, "%s", info->note);

  if (sort == ST_SORT_TERRAIN)
    st_word_terrain (&wording, record);
  else if (sort == ST_SORT_UNIT)
    st_word_unit (&wording, record);
  else if (sort == ST_SORT_CARD)
    st_word_card (&wording, record);
  else if (sort == ST_SORT_DECK)
    st_word_deck (&wording, record);
  else if (sort == ST_SORT_FACE)
    word_face (&wording, record);
  else if (sort == ST_SORT_BADGE)
    word_badge (&wording, record);
  else if (sort == ST_SORT_NATION)
    word_nation (&wording, record);
  return wording.text;
}

void
st_kind_text_clear (StKindText *self)
{
  for (StAspect aspect = 0; aspect < ST_N_ASPECTS; aspect++)
    if (self->aspects[aspect] != NULL)
      g_string_free (g_steal_pointer (&self->aspects[aspect]), TRUE);
}

char *
st_kind_text_join (const StKindText *self, StAspect last)
{
  GString *text = g_string_new (NULL);

  for (StAspect aspect = 0; aspect <= last; aspect++)
    if (self->aspects[aspect] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", self->aspects[aspect]->str);
  return g_string_free (text, FALSE);
}

const char *
st_aspect_name (StAspect aspect)
{
  static const char *const names[ST_N_ASPECTS] = {
    NULL,           N_ ("Orders"),        N_ ("Movement"), N_ ("Battle"),
    N_ ("Defense"), N_ ("Line of Sight"), N_ ("Special"),  N_ ("Setting Up"),
  };

  return names[aspect] != NULL ? _ (names[aspect]) : NULL;
}

static char *
describe (StSort sort, gconstpointer record)
{
  g_auto (StKindText) text = st_kind_text (NULL, sort, record);

  return st_kind_text_join (&text, ST_ASPECT_SPECIAL);
}

char *
st_terrain_kind_describe (const StTerrainKind *kind)
{
  return describe (ST_SORT_TERRAIN, kind);
}

char *
st_unit_kind_describe (const StUnitKind *kind)
{
  return describe (ST_SORT_UNIT, kind);
}
