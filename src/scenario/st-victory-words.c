/* The part of st-words.h that is about objectives and exits. */
#include <glib/gi18n.h>

#include "st-words.h"

static const char *
name_scorers (StSides sides)
{
  /* Translators: these three end “Permanent medal for …”. */
  if (sides == ST_SIDE_BIT (ST_SIDE_ALLIES))
    return _ ("the Allies");
  return sides == ST_SIDE_BIT (ST_SIDE_AXIS) ? _ ("the Axis") : _ ("either side");
}

char *
st_describe_terms (const StObjectiveTerms *terms)
{
  const char *scorers = name_scorers (terms->sides);
  guint medals = terms->medals;

  if (terms->sudden_death)
    return g_strdup_printf (_ ("Sudden death for %s"), scorers);
  if (medals == 1)
    return g_strdup_printf (terms->permanent ? _ ("Permanent medal for %s") : _ ("Temporary medal for %s"),
                            scorers);
  return g_strdup_printf (terms->permanent
                              ? ngettext ("%u permanent medal for %s", "%u permanent medals for %s", medals)
                              : ngettext ("%u temporary medal for %s", "%u temporary medals for %s", medals),
                          medals, scorers);
}

static const char *
explain_loss (const StObjectiveTerms *terms)
{
  if (terms->sudden_death)
    return _ ("That wins the battle, whatever the score.");
  if (terms->permanent)
    return _ ("Once won, it is never lost.");
  if (terms->last_to_occupy)
    return _ ("It is kept after leaving, until the enemy does the same.");
  return _ ("It is lost when that no longer holds.");
}

static const char *
explain_timing (const StObjectiveTerms *terms)
{
  if (terms->turn_start && terms->turn_end)
    return _ ("It counts at the start and at the end of the side’s own turn.");
  return terms->turn_start ? _ ("It counts at the start of the side’s own turn.")
                           : _ ("It counts at the end of the side’s own turn.");
}

/* @format has a %s for the units of the filter @only, and is left out if that is for all. */
static void
append_units (GString *text, const char *format, const char *only, const StCatalogue *catalogue)
{
  g_autofree char *units = st_describe_unit_filter (only != NULL ? only : "", catalogue);

  if (*units == '\0')
    return;
  g_string_append_c (text, ' ');
  g_string_append_printf (text, format, units);
}

char *
st_explain_conditions (const StObjectiveTerms *terms, const StCatalogue *catalogue)
{
  GString *text = g_string_new (NULL);

  if (terms->majority)
    g_string_append_printf (text, " %s", _ ("The side must hold more of them than the enemy does."));
  if (terms->sole_control)
    g_string_append_printf (text, " %s", _ ("No enemy may stand on any of them."));
  append_units (text, _ ("It can be held only by %s."), terms->only, catalogue);
  if (terms->turn_start || terms->turn_end)
    g_string_append_printf (text, " %s", explain_timing (terms));
  g_string_append_printf (text, " %s", explain_loss (terms));
  if (terms->compulsory)
    g_string_append_printf (text, " %s", _ ("The side cannot win without it, whatever its medals."));
  return g_strchug (g_string_free (text, FALSE));
}

char *
st_explain_objective (const StObjective *objective, const StBoard *board, const StCatalogue *catalogue)
{
  const StObjectiveTerms *terms = &objective->terms;
  g_autofree char *hexes = st_describe_hexes (board, objective->hexes);
  g_autofree char *conditions = st_explain_conditions (terms, catalogue);
  GString *text = g_string_new (NULL);

  if (terms->needed >= objective->hexes->len)
    g_string_printf (text, _ ("Won by occupying %s."), hexes);
  else
    g_string_printf (text,
                     ngettext ("Won by occupying %u of %s.", "Won by occupying %u of %s.", terms->needed),
                     terms->needed, hexes);

  return g_string_free (g_string_append (g_string_append_c (text, ' '), conditions), FALSE);
}

char *
st_explain_exit (const StExit *way_out, const StBoard *board, const StCatalogue *catalogue)
{
  g_autofree char *hexes = st_describe_any_hex (board, way_out->hexes);
  GString *text = g_string_new (NULL);
  guint medals = way_out->medals;

  if (medals == 0)
    g_string_printf (text, _ ("Units may leave from %s, for no medal."), hexes);
  else
    g_string_printf (text,
                     way_out->by_figure ? ngettext ("Each figure that leaves from %s wins %u medal.",
                                                    "Each figure that leaves from %s wins %u medals.", medals)
                                        : ngettext ("Each unit that leaves from %s wins %u medal.",
                                                    "Each unit that leaves from %s wins %u medals.", medals),
                     hexes, medals);
  append_units (text, _ ("It is open only to %s."), way_out->only, catalogue);
  return g_string_free (text, FALSE);
}

const char *
st_describe_exit (StSide side)
{
  return side == ST_SIDE_ALLIES ? _ ("Exit for the Allies") : _ ("Exit for the Axis");
}
