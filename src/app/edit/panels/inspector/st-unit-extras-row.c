#include "st-unit-extras-row.h"

#include <glib/gi18n.h>

#include "st-choice-row.h"
#include "st-option.h"
#include "st-switch-row.h"
#include "st-unit-edits.h"
#include "st-words.h"

struct _StUnitExtrasRow
{
  AdwExpanderRow parent_instance;

  StEditor *editor;
  StChoiceRow *army_row; /* NULL, as are the others, until it is first opened */
  StSwitchRow *option_rows[ST_N_UNIT_OPTIONS];
};

G_DEFINE_FINAL_TYPE (StUnitExtrasRow, st_unit_extras_row, ADW_TYPE_EXPANDER_ROW)

static const StCatalogue *
get_catalogue (StUnitExtrasRow *self)
{
  return st_document_get_catalogue (st_editor_get_document (self->editor));
}

static void
change_army (StPlacedUnit *unit, const StCatalogue *catalogue, gpointer row)
{
  unit->army = st_choice_row_get_id (row);
}

static void
change_option (StPlacedUnit *unit, const StCatalogue *catalogue, gpointer row)
{
  StUnitExtrasRow *self = ST_UNIT_EXTRAS_ROW (gtk_widget_get_ancestor (row, ST_TYPE_UNIT_EXTRAS_ROW));

  for (StUnitOption option = 0; option < ST_N_UNIT_OPTIONS; option++)
    if (self->option_rows[option] == row
        && st_unit_get_option (unit, catalogue, option) != ST_OPTION_NOT_OFFERED)
      st_unit_set_option (unit, option, st_switch_row_is_on (row));
}

static void
edited_cb (StUnitExtrasRow *self, gpointer row)
{
  if (row == self->army_row)
    st_change_selected_units (self->editor, change_army, row, _ ("Change army of unit"));
  else
    st_change_selected_units (self->editor, change_option, row, _ ("Change unit"));
}

static void
add_row (StUnitExtrasRow *self, gpointer row)
{
  adw_expander_row_add_row (ADW_EXPANDER_ROW (self), row);
  g_signal_connect_swapped (row, "edited", G_CALLBACK (edited_cb), self);
}

static void
expanded_cb (StUnitExtrasRow *self)
{
  g_autoptr (GArray) armies = NULL;

  if (self->army_row != NULL)
    return;
  armies = st_choices_new ();
  st_choices_add (armies, NULL, _ ("The side’s own"));
  st_choices_add_records (armies, get_catalogue (self), ST_SORT_NATION);
  self->army_row =
      g_object_new (ST_TYPE_CHOICE_ROW, "title", _ ("Army"), "tooltip-text",
                    _ ("Rules, objectives and exits can be kept to the units of one nation"), NULL);
  st_choice_row_set_choices (self->army_row, armies);
  add_row (self, self->army_row);

  for (StUnitOption option = 0; option < ST_N_UNIT_OPTIONS; option++)
    {
      self->option_rows[option] = st_switch_row_new_for_option (st_unit_option_words (option));
      add_row (self, self->option_rows[option]);
    }
  st_unit_extras_row_show (self);
}

static void
st_unit_extras_row_class_init (StUnitExtrasRowClass *klass)
{
}

static void
st_unit_extras_row_init (StUnitExtrasRow *self)
{
}

StUnitExtrasRow *
st_unit_extras_row_new (StEditor *editor)
{
  StUnitExtrasRow *self =
      g_object_new (ST_TYPE_UNIT_EXTRAS_ROW, "use-markup", FALSE, "title", _ ("Army and options"), NULL);

  self->editor = editor;
  g_signal_connect (self, "notify::expanded", G_CALLBACK (expanded_cb), NULL);
  return self;
}

static void
show_army (StUnitExtrasRow *self, const GArray *units, GPtrArray *summary)
{
  const char *army = g_array_index (units, StPlacedUnit, 0).army;
  gboolean mixed = FALSE;

  ST_FOR_EACH (const StPlacedUnit, unit, units)
    mixed |= unit->army != army;
  if (mixed || army != NULL)
    g_ptr_array_add (summary, (gpointer) (mixed ? _ ("Mixed armies")
                                                : st_kind_name (get_catalogue (self), ST_SORT_NATION, army)));

  if (self->army_row != NULL && mixed)
    st_choice_row_show_mixed (self->army_row);
  else if (self->army_row != NULL)
    st_choice_row_show (self->army_row, army);
}

static void
show_option (StUnitExtrasRow *self, const GArray *units, StUnitOption option, GPtrArray *summary)
{
  StSwitchRow *row = self->option_rows[option];
  gboolean some_on = FALSE;
  gboolean some_off = FALSE;

  ST_FOR_EACH (const StPlacedUnit, unit, units)
    {
      StOptionState state = st_unit_get_option (unit, get_catalogue (self), option);

      some_on |= state == ST_OPTION_ON;
      some_off |= state == ST_OPTION_OFF;
    }
  if (some_on)
    g_ptr_array_add (summary, _ (st_unit_option_words (option)->title));
  if (row == NULL)
    return;
  st_switch_row_show (row, some_on && !some_off);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), some_on && some_off ? _ ("Mixed") : "");
  gtk_widget_set_visible (GTK_WIDGET (row), some_on || some_off);
}

void
st_unit_extras_row_show (StUnitExtrasRow *self)
{
  g_autoptr (GArray) units = st_list_selected_units (self->editor);
  g_autoptr (GPtrArray) summary = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *line = NULL;

  show_army (self, units, summary);
  for (StUnitOption option = 0; option < ST_N_UNIT_OPTIONS; option++)
    show_option (self, units, option, summary);
  line = g_strjoinv (" · ", (GStrv) summary->pdata);
  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (self), line);
}
