#include "st-param-row.h"

#include <glib/gi18n.h>

#include "st-choice-row.h"
#include "st-hexes-row.h"
#include "st-number-row.h"
#include "st-switch-row.h"
#include "st-text-row.h"

static GType
get_row_type (StParamType type)
{
  switch (type)
    {
    case ST_PARAM_NUMBER:
      return ST_TYPE_NUMBER_ROW;
    case ST_PARAM_SWITCH:
      return ST_TYPE_SWITCH_ROW;
    case ST_PARAM_HEXES:
      return ST_TYPE_HEXES_ROW;
    case ST_PARAM_UNITS:
    case ST_PARAM_TEXT:
      return ST_TYPE_TEXT_ROW;
    default:
      return ST_TYPE_CHOICE_ROW;
    }
}

GtkWidget *
st_param_row_new (const StParam *param, const StCatalogue *catalogue)
{
  gpointer row = g_object_new (get_row_type (param->type), NULL);

  adw_preferences_row_set_title (row, _ (param->label));
  if (param->type == ST_PARAM_SIDE || param->type == ST_PARAM_SIDES)
    st_choice_row_add_sides (row);
  if (param->type == ST_PARAM_SIDES)
    st_choice_row_add (row, "both", _ ("Both sides"));
  if (param->type == ST_PARAM_RECORD)
    st_choice_row_add_records (row, catalogue, param->sort);
  for (const StChoice *choice = param->choices; choice != NULL && choice->id != NULL; choice++)
    st_choice_row_add (row, choice->id, _ (choice->label));
  for (guint i = 0; param->type == ST_PARAM_RULE && i < st_rule_count (); i++)
    st_choice_row_add (row, st_rule_at (i)->name, _ (st_rule_at (i)->title));
  return row;
}

void
st_param_row_show (gpointer row, const StParam *param, const StPairs *params, const StBoard *board)
{
  const char *text = st_param_get_text (param, params);
  g_autoptr (GArray) hexes = NULL;

  switch (param->type)
    {
    case ST_PARAM_NUMBER:
      st_number_row_show (row, (int) CLAMP (g_ascii_strtoll (text, NULL, 10), G_MININT16, G_MAXINT16),
                          param->min, param->max);
      break;
    case ST_PARAM_SWITCH:
      st_switch_row_show (row, g_ascii_strcasecmp (text, "true") == 0);
      break;
    case ST_PARAM_HEXES:
      hexes = st_board_parse_hexes (board, text, NULL);
      st_hexes_row_show (row, board, hexes);
      break;
    case ST_PARAM_UNITS:
    case ST_PARAM_TEXT:
      st_text_row_show (row, text);
      break;
    default:
      st_choice_row_show (row, text);
      break;
    }
}

char *
st_param_row_dup_text (gpointer row, const StParam *param)
{
  if (param->type == ST_PARAM_NUMBER)
    return g_strdup_printf ("%d", st_number_row_get_value (row));
  if (param->type == ST_PARAM_SWITCH)
    return g_strdup (st_switch_row_is_on (row) ? "true" : "false");
  if (ST_IS_TEXT_ROW (row))
    return g_strdup (gtk_editable_get_text (row));
  return g_strdup (st_choice_row_get_id (row));
}
