#include "st-galley.h"

#include "st-headline.h"

/* In font sizes. */
#define BASELINE 0.95
#define PARAGRAPH_SPACE 0.5
#define LINE_BREAK_SPACE 0.12

StGalley
st_galley (double width)
{
  return (StGalley){ width, 0, g_ptr_array_new_with_free_func ((GDestroyNotify) st_block_unref) };
}

void
st_galley_clear (StGalley *self)
{
  g_clear_pointer (&self->rows, g_ptr_array_unref);
}

static StBlock *
row_at (const StGalley *self, guint index)
{
  return self->rows->pdata[index];
}

StBlock *
st_galley_add_row (StGalley *self, double height, double space_above)
{
  StBlock *row = st_block_new (self->width, height);

  row->space_above = space_above;
  g_ptr_array_add (self->rows, row);
  return row;
}

StBlock *
st_galley_add_heading (StGalley *self, const char *text, double text_size)
{
  const StPen pen = { ST_LETTERS_CAPITALS, 0.92 * text_size, ST_COLOR_HEADING };
  g_autofree char *capitals = st_dup_capitals (text);
  StBlock *row = st_galley_add_row (self, 1.55 * text_size, 1.0 * text_size);
  double baseline = BASELINE * text_size;
  double width = st_block_write (row, &pen, capitals, st_point (0, baseline), ST_ALIGN_START, self->width);

  st_block_add_rule (row, width + 0.6 * text_size, self->width, baseline - 0.3 * text_size, ST_COLOR_RULE);
  row->keep_with_next = TRUE;
  return row;
}

void
st_galley_add_paragraph (StGalley *self, const StPen *pen, const char *text, StAlign align,
                         double space_above)
{
  g_auto (StLettering) lettering = st_lettering (pen->letters, text, pen->size);
  double room = self->width - self->indent;
  GSList *first;

  st_lettering_wrap (&lettering, room, 0);
  if (align == ST_ALIGN_CENTER)
    st_lettering_balance (&lettering);
  first = pango_layout_get_lines_readonly (lettering.layout);
  for (GSList *link = first; link != NULL; link = link->next)
    {
      PangoLayoutLine *line = link->data;
      StBlock *row = st_galley_add_row (self, ST_LEADING * pen->size, link == first ? space_above : 0);
      StAlign side = line->resolved_dir == PANGO_DIRECTION_RTL ? ST_ALIGN_END - align : align;
      double slack = room - st_lettering_get_line_width (&lettering, line);

      st_block_add_line (row, &lettering, line, pen->color,
                         st_point (self->indent + slack * side / 2, BASELINE * pen->size));
      row->keep_with_next = link->next != NULL && (link == first || link->next->next == NULL);
    }
}

void
st_galley_add_prose (StGalley *self, const StPen *pen, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  guint first = self->rows->len;
  gboolean after_blank = FALSE;

  for (GStrv line = lines; *line != NULL; line++)
    {
      gboolean blank = g_strchomp (*line)[0] == '\0';
      double space = after_blank ? PARAGRAPH_SPACE : LINE_BREAK_SPACE;

      /* Lines with no blank between them read as one paragraph, so its first is not left behind either. */
      if (!blank && !after_blank && self->rows->len > first
          && (self->rows->len == first + 1
              || row_at (self, self->rows->len - 1)->space_above > LINE_BREAK_SPACE * pen->size))
        row_at (self, self->rows->len - 1)->keep_with_next = TRUE;
      if (!blank)
        st_galley_add_paragraph (self, pen, *line, ST_ALIGN_START,
                                 self->rows->len > first ? space * pen->size : 0);
      after_blank = blank;
    }
}

void
st_galley_keep_together (StGalley *self, guint first)
{
  for (guint i = first; i + 1 < self->rows->len; i++)
    row_at (self, i)->keep_with_next = TRUE;
}

guint
st_galley_fill_column (const StGalley *self, guint first, double height, gboolean must_advance)
{
  guint end = first;
  guint last_break = first;
  double used = 0;

  for (; end < self->rows->len; end++)
    {
      const StBlock *row = row_at (self, end);

      used += (end > first ? row->space_above : 0) + row->height;
      if (used > height)
        break;
      if (!row->keep_with_next || end + 1 == self->rows->len)
        last_break = end + 1;
    }
  if (last_break == first && must_advance)
    return MIN (MAX (end, first + 1), self->rows->len);
  return last_break;
}

gboolean
st_galley_fits (const StGalley *self, guint first, guint n_columns, double height)
{
  for (guint column = 0; column < n_columns; column++)
    first = st_galley_fill_column (self, first, height, FALSE);
  return first == self->rows->len;
}

StBlock *
st_galley_cut (const StGalley *self, guint first, guint end)
{
  StBlock *column = st_block_new (self->width, 0);

  for (guint i = first; i < end; i++)
    {
      StBlock *row = row_at (self, i);

      column->height += i > first ? row->space_above : 0;
      st_block_add_block (column, row, st_point (0, column->height));
      column->height += row->height;
    }
  return column;
}

StBlock *
st_galley_to_block (const StGalley *self)
{
  return st_galley_cut (self, 0, self->rows->len);
}
