#include "st-palette-tile.h"

#include "st-config.h"
#include "st-look-up.h"
#include "st-picture.h"
#include "st-shelves.h"

#define PICTURE_WIDTH 54
#define SMALL_PICTURE_SIZE 30

struct _StPaletteTile
{
  GtkFlowBoxChild parent_instance;

  StPicture *picture;
  GtkLabel *caption_label;

  StEditor *editor;
  StBrush brush;
  const char *face; /* that the picture shows */
  char *name;
  char *rules;
};

G_DEFINE_FINAL_TYPE (StPaletteTile, st_palette_tile, GTK_TYPE_FLOW_BOX_CHILD)

static void
draw_cb (cairo_t *cr, double width, double height, gpointer user_data)
{
  StPaletteTile *self = user_data;

  st_brush_draw (&self->brush, st_editor_get_art (self->editor), self->face, cr, width, height);
}

static void
document_changed_cb (StPaletteTile *self, StDocument *document)
{
  const char *face = st_document_get_scenario (document)->face;

  if (face != self->face)
    st_picture_invalidate (self->picture);
  self->face = face;
}

static void
update_mark (StPaletteTile *self)
{
  StToolId tool = st_editor_get_tool (self->editor);
  gboolean in_hand = (tool == ST_TOOL_BRUSH || tool == ST_TOOL_FILL)
                     && st_brush_equal (st_editor_get_brush (self->editor), &self->brush);

  if (in_hand == gtk_widget_has_css_class (GTK_WIDGET (self), "in-hand"))
    return;

  if (in_hand)
    gtk_widget_add_css_class (GTK_WIDGET (self), "in-hand");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "in-hand");
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, in_hand, -1);
}

static gboolean
query_tooltip_cb (StPaletteTile *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *markup =
      g_markup_printf_escaped ("<b>%s</b>%s%s", self->name, *self->rules != '\0' ? "\n" : "", self->rules);

  gtk_tooltip_set_markup (tooltip, g_strchomp (markup));
  return TRUE;
}

/* A flow box forgets a press that lasts longer than a double click. */
static void
released_cb (StPaletteTile *self, int n_presses, double x, double y)
{
  if (gtk_widget_contains (GTK_WIDGET (self), x, y))
    gtk_widget_activate (GTK_WIDGET (self));
}

static GdkContentProvider *
drag_prepare_cb (StPaletteTile *self, double x, double y, GtkDragSource *source)
{
  GtkWidget *picture = GTK_WIDGET (self->picture);
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (picture);
  g_autoptr (GdkPaintable) icon = gdk_paintable_get_current_image (live);

  gtk_drag_source_set_icon (source, icon, gtk_widget_get_width (picture) / 2,
                            gtk_widget_get_height (picture) / 2);
  return gdk_content_provider_new_typed (ST_TYPE_DRAGGED_BRUSH, &self->brush);
}

static void
st_palette_tile_finalize (GObject *object)
{
  StPaletteTile *self = ST_PALETTE_TILE (object);

  g_clear_object (&self->editor);
  g_free (self->name);
  g_free (self->rules);
  G_OBJECT_CLASS (st_palette_tile_parent_class)->finalize (object);
}

static void
st_palette_tile_class_init (StPaletteTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_palette_tile_finalize;

  g_type_ensure (ST_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-palette-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, StPaletteTile, picture);
  gtk_widget_class_bind_template_child (widget_class, StPaletteTile, caption_label);
  gtk_widget_class_bind_template_callback (widget_class, query_tooltip_cb);
  gtk_widget_class_bind_template_callback (widget_class, released_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_prepare_cb);
}

static void
st_palette_tile_init (StPaletteTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
look_up_cb (gpointer brush, GPtrArray *keys)
{
  st_keys_add_brush (keys, brush);
}

static StPaletteTile *
tile_new (StEditor *editor, const StBrush *brush)
{
  StPaletteTile *self = g_object_new (ST_TYPE_PALETTE_TILE, NULL);
  StDocument *document = st_editor_get_document (editor);
  const StCatalogue *catalogue = st_document_get_catalogue (document);

  self->editor = g_object_ref (editor);
  self->brush = *brush;
  self->face = st_document_get_scenario (document)->face;
  self->name = st_brush_describe (brush, catalogue);
  self->rules = st_brush_explain (brush, catalogue);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, self->name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, self->rules, -1);
  st_look_up_offer (self, look_up_cb, &self->brush);
  st_picture_set_leisurely (self->picture);
  st_picture_set_draw_func (self->picture, draw_cb, self, NULL);

  g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "brush-changed", G_CALLBACK (update_mark), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "tool-changed", G_CALLBACK (update_mark), self, G_CONNECT_SWAPPED);
  update_mark (self);
  return self;
}

GtkWidget *
st_palette_tile_new (StEditor *editor, const StBrush *brush)
{
  StPaletteTile *self = tile_new (editor, brush);
  g_autofree char *caption =
      st_brush_dup_caption (brush, st_document_get_catalogue (st_editor_get_document (editor)));

  gtk_widget_set_size_request (GTK_WIDGET (self->picture), PICTURE_WIDTH,
                               (int) (PICTURE_WIDTH * st_brush_get_picture_aspect (brush)));
  gtk_label_set_text (self->caption_label, caption);
  return GTK_WIDGET (self);
}

GtkWidget *
st_palette_tile_new_small (StEditor *editor, const StBrush *brush)
{
  StPaletteTile *self = tile_new (editor, brush);

  gtk_widget_set_size_request (GTK_WIDGET (self->picture), SMALL_PICTURE_SIZE, SMALL_PICTURE_SIZE);
  gtk_widget_hide (GTK_WIDGET (self->caption_label));
  return GTK_WIDGET (self);
}

const StBrush *
st_palette_tile_get_brush (StPaletteTile *self)
{
  return &self->brush;
}
