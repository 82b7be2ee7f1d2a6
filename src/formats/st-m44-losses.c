#include "st-m44-losses.h"

#include <glib/gi18n.h>

#include "st-words.h"

typedef struct
{
  char *sentence;
  GArray *hexes; /* of StHex */
} Loss;

static void
loss_free (gpointer data)
{
  Loss *loss = data;

  g_free (loss->sentence);
  g_array_unref (loss->hexes);
  g_free (loss);
}

static Loss *ensure_loss (const StAudit *self, const char *format, va_list arguments) G_GNUC_PRINTF (2, 0);

static Loss *
ensure_loss (const StAudit *self, const char *format, va_list arguments)
{
  g_autofree char *sentence = g_strdup_vprintf (format, arguments);
  Loss *loss;

  for (guint i = 0; i < self->losses->len; i++)
    if (g_str_equal (((const Loss *) self->losses->pdata[i])->sentence, sentence))
      return self->losses->pdata[i];
  loss = g_new (Loss, 1);
  *loss = (Loss){ g_steal_pointer (&sentence), st_hexes_new () };
  g_ptr_array_add (self->losses, loss);
  return loss;
}

void
st_audit_add (const StAudit *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  ensure_loss (self, format, arguments);
  va_end (arguments);
}

void
st_audit_add_at (const StAudit *self, StHex hex, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  st_hexes_add (ensure_loss (self, format, arguments)->hexes, hex);
  va_end (arguments);
}

/* The terms that the format has words for. Sudden death has a side, a number and hexes. */
static StObjectiveTerms
get_written_terms (const StObjectiveTerms *terms)
{
  StObjectiveTerms written = *terms;

  if (terms->sudden_death)
    return (StObjectiveTerms){
      .sides = terms->sides, .medals = 1, .needed = terms->needed, .sudden_death = TRUE
    };
  written.turn_end = written.compulsory = FALSE;
  written.only = NULL;
  return written;
}

/* Sudden death is written once for each side. */
static guint
count_objectives_like (const StScenario *scenario, const StObjective *objective)
{
  StObjectiveTerms wanted = get_written_terms (&objective->terms);
  guint count = 0;

  ST_FOR_EACH (const StObjective, other, scenario->objectives)
    {
      StObjectiveTerms terms = get_written_terms (&other->terms);

      if (terms.sudden_death && (terms.sides & wanted.sides) != 0)
        terms.sides = wanted.sides;
      count += st_terms_equal (&terms, &wanted) && st_hexes_are_alike (other->hexes, objective->hexes);
    }
  return count;
}

static void
audit_objective (const StAudit *self, const StObjective *objective)
{
  const StObjectiveTerms *terms = &objective->terms;
  const StNation *nation = st_catalogue_find (self->catalogue, ST_SORT_NATION, objective->nation);
  g_autofree char *hexes = st_describe_hexes (&self->before->board, objective->hexes);

  /* Translators: in these sentences %s is a list of hexes, as “C3, D3 and E3”. */
  if (count_objectives_like (self->after, objective) < count_objectives_like (self->before, objective))
    st_audit_add (
        self, _ ("An objective at %s is left out, since a hex holds only one medal of each nation."), hexes);
  if (terms->sudden_death
      && (terms->majority || terms->sole_control || terms->turn_start || terms->permanent
          || terms->last_to_occupy))
    st_audit_add (self, _ ("Sudden death at %s keeps only its side and the number of hexes to hold."), hexes);
  if (terms->turn_end)
    st_audit_add (self, _ ("The objective at %s is no longer judged at the end of the turn."), hexes);
  if (terms->compulsory)
    st_audit_add (self, _ ("The objective at %s is no longer compulsory."), hexes);
  if (terms->only != NULL)
    st_audit_add (self, _ ("The objective at %s can be held by any unit."), hexes);
  if (nation != NULL && !terms->sudden_death
      && (terms->sides != ST_SIDE_BIT (nation->side) || st_m44_get_spelling (nation, "medal") == NULL))
    st_audit_add (self, _ ("The medal at %s gets the look of another nation’s."), hexes);
}

static guint
count_exits_like (const StScenario *scenario, const StExit *way_out)
{
  guint count = 0;

  ST_FOR_EACH (const StExit, other, scenario->exits)
    count += other->side == way_out->side && st_hexes_are_alike (other->hexes, way_out->hexes);
  return count;
}

static void
audit_exit (const StAudit *self, const StExit *way_out)
{
  g_autofree char *hexes = st_describe_hexes (&self->before->board, way_out->hexes);

  if (count_exits_like (self->after, way_out) < count_exits_like (self->before, way_out))
    st_audit_add (self, _ ("An exit at %s is left out, since a hex holds only one exit marker."), hexes);
  if (way_out->medals != 1 || way_out->by_figure)
    st_audit_add (self, _ ("The exit at %s gives one medal for each unit."), hexes);
  if (way_out->only != NULL)
    st_audit_add (self, _ ("The exit at %s can be used by any unit."), hexes);
}

static void
audit_history (const StAudit *self)
{
  guint n_games = self->before->games->len;
  guint n_revisions = self->before->revisions->len;
  const StPlaytestNotes *notes = &self->before->playtest;
  guint n_results = notes->results != NULL ? notes->results->count : 0;
  guint n_table_games = notes->table_games->len;

  if (n_games > 0)
    st_audit_add (self, ngettext ("%u kept game is left out.", "%u kept games are left out.", n_games),
                  n_games);
  if (n_revisions > 0)
    st_audit_add (self, ngettext ("%u revision is left out.", "%u revisions are left out.", n_revisions),
                  n_revisions);
  if (n_results > 0)
    st_audit_add (self,
                  ngettext ("%u balance result is left out.", "%u balance results are left out.", n_results),
                  n_results);
  if (n_table_games > 0)
    st_audit_add (self,
                  ngettext ("%u table game is left out.", "%u table games are left out.", n_table_games),
                  n_table_games);
  if (notes->locks != 0 || notes->locked_hexes->len > 0)
    st_audit_add (self, "%s", _ ("What is locked against suggestions will be unlocked."));
  if (self->before->underlay != NULL)
    st_audit_add (self, "%s", _ ("The picture that was traced is left out."));
  if (self->before->dismissed->len > 0)
    st_audit_add (self, "%s", _ ("Findings that were dismissed will be shown again."));
  if (self->before->ticked->len > 0)
    st_audit_add (self, "%s", _ ("Sentences that were ticked off will be on the checklist again."));
}

static void
audit (const StAudit *self)
{
  st_audit_board (self);
  ST_FOR_EACH (const StObjective, objective, self->before->objectives)
    audit_objective (self, objective);
  ST_FOR_EACH (const StExit, way_out, self->before->exits)
    audit_exit (self, way_out);
  st_audit_rules (self);
  audit_history (self);
}

static char *
finish_sentence (const Loss *loss, const StBoard *board)
{
  g_autofree char *hexes = loss->hexes->len > 0 ? st_describe_hexes (board, loss->hexes) : NULL;
  GString *sentence = g_string_new (loss->sentence);

  if (hexes != NULL)
    g_string_replace (sentence, "{hexes}", hexes, 0);
  return g_string_free (sentence, FALSE);
}

GStrv
st_m44_list_differences (const StScenario *before, const StScenario *after, const StCatalogue *catalogue)
{
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (loss_free);
  g_auto (StSource) source = { .name = "", .catalogue = catalogue };
  GStrv sentences;

  audit (&(StAudit){ { .source = &source, .scenario = before }, catalogue, before, after, losses });
  sentences = g_new0 (char *, losses->len + 1);
  for (guint i = 0; i < losses->len; i++)
    sentences[i] = finish_sentence (losses->pdata[i], &before->board);
  return sentences;
}

GStrv
st_scenario_list_m44_losses (const StScenario *scenario, const StCatalogue *catalogue)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = st_scenario_write_m44 (scenario, catalogue, &error);
  g_autoptr (StScenario) after =
      bytes != NULL ? st_scenario_read (bytes, ST_M44_SUFFIX, catalogue, NULL, &error) : NULL;
  GStrv sentences;

  if (after != NULL)
    return st_m44_list_differences (scenario, after, catalogue);
  sentences = g_new0 (char *, 2);
  sentences[0] = g_strconcat (error->message, ".", NULL);
  return sentences;
}
