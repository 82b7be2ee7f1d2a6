#include "st-unit-edits.h"

#include "st-row.h"
#include "st-train.h"

GArray *
st_list_selected_units (StEditor *editor)
{
  const StScenario *scenario = st_document_get_scenario (st_editor_get_document (editor));
  GArray *units = g_array_new (FALSE, FALSE, sizeof (StPlacedUnit));

  ST_FOR_EACH (const StHex, hex, st_editor_get_selection (editor))
    {
      const StCell *cell = st_scenario_get_cell (scenario, *hex);

      if (cell != NULL && cell->unit.kind != NULL)
        g_array_append_val (units, cell->unit);
    }
  return units;
}

void
st_change_selected_units (StEditor *editor, StUnitChange change, gpointer row, const char *step_name)
{
  g_autoptr (StScenario) edited = st_document_edit (st_editor_get_document (editor));
  StCanvas canvas = st_editor_get_canvas (editor, edited);

  ST_FOR_EACH (const StHex, hex, st_editor_get_selection (editor))
    {
      const StCell *cell = st_scenario_get_cell (edited, *hex);
      StPlacedUnit unit;

      if (cell == NULL || cell->unit.kind == NULL)
        continue;
      unit = cell->unit;
      change (&unit, canvas.catalogue, row);
      st_canvas_replace_unit (&canvas, *hex, &unit);
    }
  st_scenario_drop_empty_cells (edited);
  st_row_commit (row, editor, edited, step_name);
}
