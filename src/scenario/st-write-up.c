#include "st-write-up.h"

#include <glib/gi18n.h>

#include "st-kind-text.h"
#include "st-rule-words.h"
#include "st-words.h"

typedef struct
{
  const StScenario *scenario;
  const StCatalogue *catalogue;
  const StSetup *setup;
  GString *text;
} Writer;

/* Something that is said once of all the places that it holds for. */
typedef struct
{
  char *before; /* the list of places */
  char *after;
  GPtrArray *places;
} Remark;

static void add_paragraph (const Writer *writer, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add_paragraph (const Writer *writer, const char *format, ...)
{
  g_autofree char *paragraph = NULL;
  va_list arguments;

  va_start (arguments, format);
  paragraph = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_string_append_printf (writer->text, writer->text->len > 0 ? "\n\n%s" : "%s", g_strstrip (paragraph));
}

/* "Pegasus Bridge (c6)", or "c6". */
static char *
name_place (const Writer *writer, StHex hex)
{
  const StCell *cell = st_scenario_get_cell (writer->scenario, hex);
  StHexName name = st_board_hex_name (&writer->scenario->board, hex);

  if (cell == NULL || cell->label == NULL)
    return g_strdup (name.text);
  /* Translators: a place name and its hex. */
  return g_strdelimit (g_strdup_printf (C_ ("place", "%s (%s)"), cell->label, name.text), "\n", ' ');
}

static void
remark_clear (gpointer data)
{
  Remark *remark = data;

  g_free (remark->before);
  g_free (remark->after);
  g_ptr_array_unref (remark->places);
}

static GArray *
remarks_new (void)
{
  GArray *remarks = g_array_new (FALSE, FALSE, sizeof (Remark));

  g_array_set_clear_func (remarks, remark_clear);
  return remarks;
}

static void
add_remark (const Writer *writer, GArray *remarks, const char *before, StHex hex, const char *after)
{
  Remark *found = NULL;

  ST_FOR_EACH (Remark, remark, remarks)
    if (g_str_equal (remark->before, before) && g_str_equal (remark->after, after))
      found = remark;
  if (found == NULL)
    {
      g_array_append_vals (
          remarks, &(Remark){ g_strdup (before), g_strdup (after), g_ptr_array_new_with_free_func (g_free) },
          1);
      found = &g_array_index (remarks, Remark, remarks->len - 1);
    }
  g_ptr_array_add (found->places, name_place (writer, hex));
}

static void
write_remarks (const Writer *writer, const GArray *remarks)
{
  ST_FOR_EACH (const Remark, remark, remarks)
    {
      g_autofree char *places = st_join_list (remark->places);

      /* Translators: a thing, where it is, and sentences about it: “Axis sniper at C7. It is worth no medal.”
       */
      add_paragraph (writer, remark->places->len == 1 ? _ ("%s at %s. %s") : _ ("%s at each of %s. %s"),
                     remark->before, places, remark->after);
    }
}

static void
write_targets (const Writer *writer)
{
  guint allied = writer->setup->medals[ST_SIDE_ALLIES];
  guint axis = writer->setup->medals[ST_SIDE_AXIS];

  if (allied == axis)
    add_paragraph (
        writer,
        ngettext ("The first side to hold %u medal wins.", "The first side to hold %u medals wins.", axis),
        axis);
  else
    add_paragraph (writer,
                   ngettext ("The Allies win with %u medal, and the Axis with %u.",
                             "The Allies win with %u medals, and the Axis with %u.", allied),
                   allied, axis);
}

static char *
describe_worth (const StUnitKind *kind)
{
  if (kind->medal_every > 0)
    return g_strdup_printf (ngettext ("Every %u figure of this kind that is removed is worth one medal.",
                                      "Every %u figures of this kind that are removed are worth one medal.",
                                      kind->medal_every),
                            kind->medal_every);
  if (kind->medals == 0)
    return g_strdup (_ ("Eliminating it is worth no medal."));
  return g_strdup_printf (
      ngettext ("Eliminating it is worth %u medal.", "Eliminating it is worth %u medals.", kind->medals),
      kind->medals);
}

static char *
name_unit (const Writer *writer, const StSetupUnit *unit)
{
  StPlacedUnit placed = st_placed_unit (unit->kind->info.id, unit->side);

  return st_describe_unit (&placed, writer->catalogue);
}

static void
write_kills (const Writer *writer, gboolean has_rules)
{
  g_autoptr (GArray) remarks = remarks_new ();

  ST_FOR_EACH (const StSetupUnit, unit, writer->setup->units)
    if (unit->kind->medals != 1 || unit->kind->medal_every > 0)
      {
        g_autofree char *name = name_unit (writer, unit);
        g_autofree char *worth = describe_worth (unit->kind);

        add_remark (writer, remarks, name, writer->setup->hexes[unit->hex].at, worth);
      }
  g_string_append_printf (
      writer->text, " %s",
      has_rules || remarks->len > 0
          ? _ ("Each enemy unit that is eliminated is worth one medal, unless what follows says otherwise.")
          : _ ("Each enemy unit that is eliminated is worth one medal."));
  write_remarks (writer, remarks);
}

static void
write_objectives (const Writer *writer)
{
  const StBoard *board = &writer->scenario->board;
  g_autoptr (GArray) singles = remarks_new ();

  ST_FOR_EACH (const StObjective, objective, writer->scenario->objectives)
    {
      g_autofree char *prize = st_describe_terms (&objective->terms);
      g_autofree char *conditions = NULL;
      g_autofree char *terms = NULL;

      if (objective->hexes->len > 1)
        {
          terms = st_explain_objective (objective, board, writer->catalogue);
          /* Translators: a heading, and sentences about it. */
          add_paragraph (writer, C_ ("paragraph", "%s. %s"), prize, terms);
        }
      else if (st_board_contains (board, st_objective_get_hex (objective)))
        {
          conditions = st_explain_conditions (&objective->terms, writer->catalogue);
          terms = g_strjoin (" ", _ ("Won by occupying the hex."), conditions, NULL);
          add_remark (writer, singles, prize, st_objective_get_hex (objective), terms);
        }
    }
  write_remarks (writer, singles);

  ST_FOR_EACH (const StExit, way_out, writer->scenario->exits)
    {
      g_autofree char *terms = st_explain_exit (way_out, board, writer->catalogue);

      add_paragraph (writer, C_ ("paragraph", "%s. %s"), st_describe_exit (way_out->side), terms);
    }
}

static gboolean
decides_victory (const Writer *writer, const StRule *rule, const StPairs *params)
{
  StRuleOutlook outlook = { 0 };
  StRuleUse use;

  if (st_rule_use_init (&use, rule, params, &writer->scenario->board, writer->catalogue, NULL))
    {
      outlook = st_rule_use_foresee (&use);
      st_rule_use_clear (&use);
    }
  return rule->topic == ST_TOPIC_VICTORY || outlook.wins_otherwise != 0 || outlook.last_round > 0
         || outlook.medals[ST_SIDE_ALLIES] + outlook.medals[ST_SIDE_AXIS] > 0;
}

/* Writes those that decide victory, or else the others. A rule that reads as a sentence needs no manual. */
static void
write_rules (const Writer *writer, gboolean of_victory)
{
  g_autoptr (GHashTable) explained = g_hash_table_new (NULL, NULL);

  ST_FOR_EACH (const StRuleEntry, entry, writer->scenario->rules)
    {
      const StRule *rule = st_rule_find (entry->name);
      g_autofree char *settings = NULL;
      g_autofree char *whole = NULL;

      if (rule == NULL || decides_victory (writer, rule, entry->params) != of_victory)
        continue;
      settings = st_describe_rule (entry, &writer->scenario->board, writer->catalogue);
      whole = rule->sentence == NULL && g_hash_table_add (explained, (gpointer) rule)
                  ? g_strjoin (" ", _ (rule->manual), settings, NULL)
                  : g_strdup (settings);
      add_paragraph (writer, C_ ("paragraph", "%s. %s"), _ (rule->title), whole);
    }

  /* Exits on the map are told one by one. */
  ST_FOR_EACH (const StRuleUse, use, writer->setup->rules)
    if (!of_victory && use->implied && use->rule->title != NULL && use->rule->topic != ST_TOPIC_VICTORY)
      add_paragraph (writer, C_ ("paragraph", "%s. %s"), _ (use->rule->title), _ (use->rule->manual));
}

static char *
dup_kind_text (const Writer *writer, StSort sort, gconstpointer kind)
{
  g_auto (StKindText) text = st_kind_text (writer->catalogue, sort, kind);

  return g_strdelimit (g_strstrip (st_kind_text_join (&text, ST_ASPECT_SPECIAL)), "\n", ' ');
}

/* A piece that differs from its kind has its rules told in full, since a sentence may be gone as well as new.
 */
static void
remark_on_changes (const Writer *writer, GArray *remarks, StSort sort, const StKindInfo *kind,
                   const char *name, StHexId hex)
{
  gconstpointer usual = st_catalogue_find (writer->catalogue, sort, kind->id);
  g_autofree char *own_text = usual != kind ? dup_kind_text (writer, sort, kind) : NULL;
  g_autofree char *usual_text = usual != kind && usual != NULL ? dup_kind_text (writer, sort, usual) : NULL;
  g_autofree char *told = NULL;

  if (g_strcmp0 (own_text, usual_text) == 0)
    return;
  told = g_strdup_printf (_ ("It has rules of its own: %s"), own_text);
  add_remark (writer, remarks, name, writer->setup->hexes[hex].at, told);
}

static void
write_pieces (const Writer *writer)
{
  const StSetup *setup = writer->setup;
  g_autoptr (GArray) remarks = remarks_new ();

  for (guint i = 0; i < setup->n_hexes * ST_N_SLOTS; i++)
    {
      StHexId hex = i / ST_N_SLOTS;
      StPieceId id = setup->hexes[hex].pieces[i % ST_N_SLOTS];
      const StSetupPiece *piece = id != ST_NO_PIECE ? st_setup_piece (setup, id) : NULL;

      if (piece == NULL)
        continue;
      if (piece->owner != ST_SIDE_NONE && st_terrain_kind_has_owner (piece->kind))
        add_remark (writer, remarks, piece->kind->info.name, setup->hexes[hex].at,
                    piece->owner == ST_SIDE_ALLIES ? _ ("It belongs to the Allies.")
                                                   : _ ("It belongs to the Axis."));
      remark_on_changes (writer, remarks, ST_SORT_TERRAIN, &piece->kind->info, piece->kind->info.name, hex);
    }
  ST_FOR_EACH (const StSetupUnit, unit, setup->units)
    {
      const StCell *cell = st_scenario_get_cell (writer->scenario, setup->hexes[unit->hex].at);
      g_autofree char *name = name_unit (writer, unit);

      /* What a special rule changes is told with that rule, and what a unit is worth with the medals. */
      if (cell != NULL && st_pairs_with (cell->unit.overrides, "medals", NULL) != NULL)
        remark_on_changes (writer, remarks, ST_SORT_UNIT, &unit->kind->info, name, unit->hex);
    }
  write_remarks (writer, remarks);
}

char *
st_scenario_write_out (const StScenario *scenario, const StSetup *setup, StText which)
{
  g_autoptr (GString) rules = g_string_new (NULL);
  Writer writer = { scenario, setup->catalogue, setup, rules };

  g_return_val_if_fail (st_text_can_be_written_out (which), NULL);

  write_rules (&writer, which == ST_TEXT_VICTORY);
  if (which == ST_TEXT_RULES)
    {
      write_pieces (&writer);
      return g_strdup (rules->str);
    }

  writer.text = g_string_new (NULL);
  write_targets (&writer);
  write_kills (&writer, rules->len > 0);
  write_objectives (&writer);
  if (rules->len > 0)
    add_paragraph (&writer, "%s", rules->str);
  return g_string_free (writer.text, FALSE);
}
