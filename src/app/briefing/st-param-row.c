#include "st-param-row.h"

#include <glib/gi18n.h>

#include "st-choice-row.h"
#include "st-hexes-row.h"
#include "st-number-row.h"
#include "st-switch-row.h"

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
    case ST_PARAM_SIDE:
    case ST_PARAM_UNIT:
      break;
    }
  return ST_TYPE_CHOICE_ROW;
}

GtkWidget *
st_param_row_new (const StParam *param, const StCatalogue *catalogue)
{
  gpointer row = g_object_new (get_row_type (param->type), NULL);

  adw_preferences_row_set_title (row, _ (param->label));
  if (param->type == ST_PARAM_SIDE)
    st_choice_row_add_sides (row);
  else if (param->type == ST_PARAM_UNIT)
    st_choice_row_add_records (row, catalogue, ST_SORT_UNIT);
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
    case ST_PARAM_SIDE:
    case ST_PARAM_UNIT:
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
  return g_strdup (st_choice_row_get_id (row));
}
