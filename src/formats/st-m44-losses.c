/* What a .m44 file cannot hold is found by writing one and reading it back, so the list cannot fall behind
 * the writer. */
#include "st-m44.h"

#include <glib/gi18n.h>

#include "st-words.h"

typedef struct
{
  const StCatalogue *catalogue;
  const StScenario *before;
  const StScenario *after;
  GStrvBuilder *sentences;
} Audit;

typedef gboolean (*PieceTest) (const Audit *audit, const StPiece *before, const StPiece *after);

static void add (const Audit *audit, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add (const Audit *audit, const char *format, ...)
{
  g_autofree char *sentence = NULL;
  va_list arguments;

  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_strv_builder_add (audit->sentences, sentence);
}

/* Returns NULL if there are none. Takes @hexes. */
static char *
name_hexes (const Audit *audit, GArray *hexes)
{
  g_autoptr (GArray) owned = hexes;

  return owned->len > 0 ? st_describe_hexes (&audit->before->board, owned) : NULL;
}

static gboolean
keeps_shape (const Audit *audit, const StPiece *before, const StPiece *after)
{
  const StTerrainKind *kind = st_catalogue_find_terrain (audit->catalogue, before->kind);
  int period = kind != NULL && kind->turning == ST_TURNS_FREELY ? 180 : 360;

  /* A lake or a trench that states no edges takes them from its neighbours. */
  if (kind != NULL && kind->layer == ST_LAYER_TILE && kind->track == ST_TRACK_NONE && before->edges == 0)
    return TRUE;
  return before->edges == after->edges && before->other_edges == after->other_edges
         && before->angle % period == after->angle % period;
}

/* A piece in the face's own style reads back with none. */
static gboolean
keeps_style (const Audit *audit, const StPiece *before, const StPiece *after)
{
  const StFace *face = st_catalogue_find (audit->catalogue, ST_SORT_FACE, audit->before->face);

  return before->style == NULL
         || before->style == (after->style != NULL ? after->style : st_m44_get_spelling (face, "style"));
}

/* A hill that none may enter reads back as an impassable hill, which plays the same. */
static gboolean
keeps_properties (const Audit *audit, const StPiece *before, const StPiece *after)
{
  const StTerrainKind *kind = st_catalogue_find_terrain (audit->catalogue, after->kind);
  const char *behavior = st_m44_get_spelling (kind, "behavior");

  if (before->kind != after->kind)
    return behavior != NULL && before->overrides == st_m44_behavior_to_overrides (ST_SORT_TERRAIN, behavior);
  return before->overrides == after->overrides;
}

static char *
find_pieces_failing (const Audit *audit, PieceTest test)
{
  GArray *hexes = st_hexes_new ();

  ST_FOR_EACH (const StCell, cell, audit->before->cells)
    {
      const StCell *found = st_scenario_get_cell (audit->after, cell->at);
      StCell other = found != NULL ? *found : st_cell (cell->at);
      guint next_marker = ST_LAYER_MARKER;

      for (guint slot = 0; slot < ST_N_SLOTS; slot++)
        if (cell->pieces[slot].kind != NULL
            && !test (audit, &cell->pieces[slot],
                      &other.pieces[slot < ST_LAYER_MARKER ? slot : next_marker++]))
          st_hexes_add (hexes, cell->at);
    }
  return name_hexes (audit, hexes);
}

static const char *
get_badge (const Audit *audit, const StPlacedUnit *unit)
{
  const StUnitKind *kind = st_catalogue_find_unit (audit->catalogue, unit->kind);

  return unit->badge != NULL || kind == NULL ? unit->badge : kind->badge;
}

static char *
find_changed_units (const Audit *audit)
{
  GArray *hexes = st_hexes_new ();

  ST_FOR_EACH (const StCell, cell, audit->before->cells)
    {
      const StCell *other = st_scenario_get_cell (audit->after, cell->at);

      if (cell->unit.kind != NULL
          && (other == NULL || cell->unit.kind != other->unit.kind
              || cell->unit.overrides != other->unit.overrides
              || get_badge (audit, &cell->unit) != get_badge (audit, &other->unit)))
        st_hexes_add (hexes, cell->at);
    }
  return name_hexes (audit, hexes);
}

static void
audit_board (const Audit *audit)
{
  g_autofree char *reshaped = find_pieces_failing (audit, keeps_shape);
  g_autofree char *restyled = find_pieces_failing (audit, keeps_style);
  g_autofree char *changed = find_pieces_failing (audit, keeps_properties);
  g_autofree char *units = find_changed_units (audit);

  if (!st_board_equal (&audit->before->board, &audit->after->board))
    add (audit, "%s", _ ("The flank lines go back to where the board prints them."));
  /* Translators: in these sentences %s is a list of hexes, as "C3, D3 and E3". */
  if (reshaped != NULL)
    add (audit, _ ("No real tile has the shape or angle drawn at %s; the nearest is used."), reshaped);
  if (restyled != NULL)
    add (audit, _ ("No real tile has the look chosen at %s; another is used."), restyled);
  if (changed != NULL)
    add (audit, _ ("The terrain at %s loses its own properties."), changed);
  if (units != NULL)
    add (audit, _ ("Units lose their own properties or badges at %s."), units);
}

static gboolean
same_hexes (const GArray *a, const GArray *b)
{
  ST_FOR_EACH (const StHex, hex, a)
    if (!st_hexes_contain (b, *hex))
      return FALSE;
  return a->len == b->len;
}

/* Sudden death has a side, a number and hexes, and is written once for each side. */
static guint
count_objectives_like (const StScenario *scenario, const StObjective *objective)
{
  guint count = 0;

  ST_FOR_EACH (const StObjective, other, scenario->objectives)
    {
      StObjectiveTerms terms = other->terms;

      if (terms.sudden_death && (terms.sides & objective->terms.sides) != 0)
        {
          terms.sides = objective->terms.sides;
          terms.medals = objective->terms.medals;
        }
      count += st_terms_equal (&terms, &objective->terms) && same_hexes (other->hexes, objective->hexes);
    }
  return count;
}

static gboolean
has_exit_like (const StScenario *scenario, const StExit *way_out)
{
  ST_FOR_EACH (const StExit, other, scenario->exits)
    if (other->side == way_out->side && other->medals == way_out->medals
        && same_hexes (other->hexes, way_out->hexes))
      return TRUE;
  return FALSE;
}

static void
audit_victory (const Audit *audit)
{
  const StBoard *board = &audit->before->board;

  ST_FOR_EACH (const StObjective, objective, audit->before->objectives)
    if (count_objectives_like (audit->after, objective) < count_objectives_like (audit->before, objective))
      {
        g_autofree char *hexes = st_describe_hexes (board, objective->hexes);

        if (objective->terms.sudden_death)
          add (audit, _ ("Sudden death at %s keeps only its side and the number of hexes to hold."), hexes);
        else
          add (audit, _ ("An objective at %s is left out, since a hex holds only one medal of each nation."),
               hexes);
      }
  ST_FOR_EACH (const StExit, way_out, audit->before->exits)
    if (!has_exit_like (audit->after, way_out))
      {
        g_autofree char *hexes = st_describe_hexes (board, way_out->hexes);

        if (way_out->medals != 1)
          add (audit, _ ("The exit at %s gives one medal for each unit."), hexes);
        else
          add (audit, _ ("An exit at %s is left out, since a hex holds only one exit marker."), hexes);
      }
}

static gboolean
has_rule_like (const StScenario *scenario, const StRule *rule, const StPairs *params)
{
  ST_FOR_EACH (const StRuleEntry, other, scenario->rules)
    {
      gboolean same = g_str_equal (other->name, rule->name);

      for (guint i = 0; same && i < rule->n_params; i++)
        same = g_str_equal (st_param_get_text (&rule->params[i], params),
                            st_param_get_text (&rule->params[i], other->params));
      if (same)
        return TRUE;
    }
  return FALSE;
}

static void
audit_rules (const Audit *audit)
{
  ST_FOR_EACH (const StRuleEntry, entry, audit->before->rules)
    {
      const StRule *rule = st_rule_find (entry->name);

      if (rule == NULL || rule->m44_key == NULL)
        add (audit, _ ("The special rule “%s” is left out; describe it in the briefing."),
             rule != NULL ? _ (rule->title) : entry->name);
      else if (!has_rule_like (audit->after, rule, entry->params))
        add (audit, _ ("The special rule “%s” is not kept as it is set here; describe it in the briefing."),
             _ (rule->title));
    }
}

static void
audit_history (const Audit *audit)
{
  guint n_games = audit->before->games->len;
  guint n_revisions = audit->before->revisions->len;

  if (n_games > 0)
    add (audit, ngettext ("%u kept game is left out.", "%u kept games are left out.", n_games), n_games);
  if (n_revisions > 0)
    add (audit, ngettext ("%u revision is left out.", "%u revisions are left out.", n_revisions),
         n_revisions);
  if (audit->before->dismissed->len > 0)
    add (audit, "%s", _ ("Findings that were dismissed will be shown again."));
}

GStrv
st_scenario_list_m44_losses (const StScenario *scenario, const StCatalogue *catalogue)
{
  g_autoptr (GStrvBuilder) sentences = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = st_scenario_write_m44 (scenario, catalogue, &error);
  g_autoptr (StScenario) after =
      bytes != NULL ? st_scenario_read (bytes, ST_M44_SUFFIX, catalogue, NULL, &error) : NULL;
  Audit audit = { catalogue, scenario, after, sentences };

  if (after == NULL)
    add (&audit, "%s.", error->message);
  else
    {
      audit_board (&audit);
      audit_victory (&audit);
      audit_rules (&audit);
      audit_history (&audit);
    }
  return g_strv_builder_end (sentences);
}
