/* The rules of each terrain, unit and special rule that is used, in the words of the reference. */

#include "st-compile.h"
#include "st-kind-text.h"
#include "st-press.h"

#define TEXT_SIZE 8.6
#define PICTURE_WIDTH 25.0
#define TEXT_INDENT 37.0

typedef enum
{
  PART_TERRAIN,
  PART_WORKS,
  PART_UNITS,
  PART_RULES,
} Part;

#define N_PARTS 4

typedef struct
{
  Part part;
  guint place; /* within its part */
  const char *name;
  char *text;
  const StScenario *scenario;
  StLot picture; /* of all but a rule */
} Entry;

static void
entry_clear (gpointer entry)
{
  g_free (((Entry *) entry)->text);
}

/* Takes the text of @entry. A piece that differs from its kind has an entry of its own. */
static void
add_entry (GArray *entries, Entry entry)
{
  ST_FOR_EACH (const Entry, other, entries)
    if (g_str_equal (other->name, entry.name) && g_str_equal (other->text, entry.text))
      {
        entry_clear (&entry);
        return;
      }
  g_array_append_val (entries, entry);
}

static Entry
describe_kind (const StSetup *setup, const StScenario *scenario, Part part, const StKindInfo *kind)
{
  g_auto (StKindText) text =
      st_kind_text (setup->catalogue, part == PART_UNITS ? ST_SORT_UNIT : ST_SORT_TERRAIN, kind);

  return (Entry){ part, kind->index, kind->name,
                  g_strdelimit (g_strstrip (st_kind_text_join (&text, ST_ASPECT_SPECIAL)), "\n", ' '),
                  .scenario = scenario };
}

static void
add_terrain (GArray *entries, const StSetup *setup, const StScenario *scenario, const StTerrainKind *kind)
{
  Entry entry =
      describe_kind (setup, scenario, kind->layer == ST_LAYER_TILE ? PART_TERRAIN : PART_WORKS, &kind->info);

  entry.picture = (StLot){ (StContent) kind->layer, .sample = st_cell (st_hex (0, 0)) };
  entry.picture.sample.pieces[kind->layer] = st_piece (kind->info.id);
  add_entry (entries, entry);
}

static void
add_unit (GArray *entries, const StSetup *setup, const StScenario *scenario, const StUnitKind *kind,
          StSide side)
{
  Entry entry = describe_kind (setup, scenario, PART_UNITS, &kind->info);

  entry.picture = (StLot){ ST_CONTENT_UNIT, .sample = st_cell (st_hex (0, 0)) };
  entry.picture.sample.unit = st_placed_unit (kind->info.id, side);
  add_entry (entries, entry);
}

static void
add_scenario (GArray *entries, const StScenario *scenario, const StCatalogue *catalogue)
{
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, catalogue);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < setup->n_hexes * ST_N_SLOTS; i++)
    {
      StPieceId id = setup->hexes[i / ST_N_SLOTS].pieces[i % ST_N_SLOTS];

      if (id != ST_NO_PIECE && g_hash_table_add (seen, (gpointer) st_setup_piece (setup, id)->kind))
        add_terrain (entries, setup, scenario, st_setup_piece (setup, id)->kind);
    }
  ST_FOR_EACH (const StSetupUnit, unit, setup->units)
    if (g_hash_table_add (seen, (gpointer) unit->kind))
      add_unit (entries, setup, scenario, unit->kind, unit->side);

  ST_FOR_EACH (const StRuleUse, use, setup->rules)
    {
      StRuleOutlook outlook = st_rule_use_foresee (use);

      for (StSide side = 0; side < ST_N_SIDES; side++)
        if (outlook.arriving[side] != NULL)
          add_unit (entries, setup, scenario, outlook.arriving[side], side);
      /* The behaviours of pieces have no title, and are told with their pieces. */
      if (use->rule->title != NULL)
        add_entry (entries, (Entry){ PART_RULES, use->rule->topic, _ (use->rule->title),
                                     .text = g_strdup (_ (use->rule->manual)) });
    }
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const Entry *one = a;
  const Entry *other = b;

  return one->part != other->part ? (int) one->part - (int) other->part
                                  : (int) one->place - (int) other->place;
}

static void
set_entry (StGalley *galley, const StPress *press, const Entry *entry, double space_above)
{
  static const StPen name_pen = { ST_LETTERS_TITLE, 9.2, ST_COLOR_TEXT };
  static const StPen text_pen = { ST_LETTERS_TEXT, TEXT_SIZE, ST_COLOR_TEXT };
  guint first = galley->rows->len;
  double picture_height = ST_HEX_HEIGHT * PICTURE_WIDTH + 2;

  galley->indent = entry->part != PART_RULES ? TEXT_INDENT : 0;
  st_galley_add_paragraph (galley, &name_pen, entry->name, ST_ALIGN_START, space_above);
  st_galley_add_paragraph (galley, &text_pen, entry->text, ST_ALIGN_START, 0);
  if (entry->part != PART_RULES)
    {
      st_block_add_lot (galley->rows->pdata[first], press, entry->scenario, &entry->picture,
                        st_point (15, picture_height / 2 + 1), PICTURE_WIDTH);
      st_galley_add_row (galley,
                         MAX (0, picture_height - (galley->rows->len - first) * ST_LEADING * TEXT_SIZE), 0);
    }
  st_galley_keep_together (galley, first);
}

void
st_print_summary (StPress *press, const GPtrArray *scenarios)
{
  const char *headings[N_PARTS] = { _ ("Terrain"), _ ("Obstacles and markers"), _ ("Units"),
                                    _ ("Special rules") };
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_auto (StGalley) galley = st_galley (st_press_get_column_width (press));
  g_autoptr (StBlock) banner = st_banner_new (st_press_get_width (press), _ ("Summary of the rules"));

  g_array_set_clear_func (entries, entry_clear);
  for (guint i = 0; i < scenarios->len; i++)
    add_scenario (entries, scenarios->pdata[i], press->catalogue);
  g_array_sort (entries, compare_entries);

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);
      gboolean begins_part = i == 0 || entry[-1].part != entry->part;

      if (begins_part)
        st_galley_add_heading (&galley, headings[entry->part], 9.5);
      set_entry (&galley, press, entry, begins_part ? 0 : 5);
    }

  if (entries->len == 0)
    return;
  /* A few entries under the text would be lost there. */
  if (st_press_get_room (press) < press->size.height / 4)
    st_press_new_page (press, NULL);
  st_press_place (press, banner, 1.5 * ST_SECTION_SPACE);
  press->y -= ST_SECTION_SPACE / 2;
  st_press_pour (press, &galley);
}
