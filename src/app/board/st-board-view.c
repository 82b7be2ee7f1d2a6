#include "st-board-view-private.h"

enum
{
  PROP_0,
  PROP_SHEET,
  PROP_HEX_NAMES,
  PROP_FLANK_LINES,
  PROP_ZOOM,
  PROP_CAN_ZOOM_IN,
  PROP_CAN_ZOOM_OUT,
  PROP_HOVERED,
  N_PROPS,

  PROP_HADJUSTMENT = N_PROPS,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE_WITH_CODE (StBoardView, st_board_view, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static void
st_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  StBoardView *self = ST_BOARD_VIEW (widget);
  GtkWidget *child;

  self->viewport.view_size[GTK_ORIENTATION_HORIZONTAL] = width;
  self->viewport.view_size[GTK_ORIENTATION_VERTICAL] = height;
  st_board_view_update_viewport (self);

  for (child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_present (GTK_POPOVER (child));
}

static void
st_board_view_unmap (GtkWidget *widget)
{
  StBoardView *self = ST_BOARD_VIEW (widget);

  GTK_WIDGET_CLASS (st_board_view_parent_class)->unmap (widget);
  self->has_pointer = FALSE;
  st_board_view_update_hovered (self);
}

static void
st_board_view_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  StBoardView *self = ST_BOARD_VIEW (object);

  switch (prop_id)
    {
    case PROP_SHEET:
      g_value_set_boolean (value, self->viewport.wants_sheet);
      break;
    case PROP_HEX_NAMES:
      g_value_set_boolean (value, self->hex_names);
      break;
    case PROP_FLANK_LINES:
      g_value_set_boolean (value, self->flank_lines);
      break;
    case PROP_ZOOM:
      g_value_set_double (value, self->viewport.zoom);
      break;
    case PROP_CAN_ZOOM_IN:
      g_value_set_boolean (value, self->can_zoom_in);
      break;
    case PROP_CAN_ZOOM_OUT:
      g_value_set_boolean (value, self->viewport.zoom > 1);
      break;
    case PROP_HOVERED:
      g_value_set_uint (value, self->hovered);
      break;
    case PROP_HADJUSTMENT:
    case PROP_VADJUSTMENT:
      g_value_set_object (value, self->adjustments[prop_id - PROP_HADJUSTMENT]);
      break;
    case PROP_HSCROLL_POLICY:
    case PROP_VSCROLL_POLICY:
      g_value_set_enum (value, (int) self->policies[prop_id - PROP_HSCROLL_POLICY]);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
st_board_view_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  StBoardView *self = ST_BOARD_VIEW (object);

  switch (prop_id)
    {
    case PROP_SHEET:
      st_board_view_set_sheet (self, g_value_get_boolean (value));
      break;
    case PROP_HEX_NAMES:
      st_board_view_set_hex_names (self, g_value_get_boolean (value));
      break;
    case PROP_FLANK_LINES:
      st_board_view_set_flank_lines (self, g_value_get_boolean (value));
      break;
    case PROP_HADJUSTMENT:
    case PROP_VADJUSTMENT:
      st_board_view_set_adjustment (self, prop_id - PROP_HADJUSTMENT, g_value_get_object (value));
      g_object_notify_by_pspec (object, pspec);
      break;
    case PROP_HSCROLL_POLICY:
    case PROP_VSCROLL_POLICY:
      self->policies[prop_id - PROP_HSCROLL_POLICY] = g_value_get_enum (value);
      g_object_notify_by_pspec (object, pspec);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
drop_caches (StBoardView *self)
{
  g_clear_pointer (&self->land, st_map_cache_free);
  g_clear_pointer (&self->pieces, st_map_cache_free);
}

static void
st_board_view_dispose (GObject *object)
{
  StBoardView *self = ST_BOARD_VIEW (object);

  st_slide_clear (&self->slide);
  drop_caches (self);
  g_clear_pointer (&self->underlay, st_backdrop_free);
  g_clear_pointer (&self->scenario, st_scenario_unref);
  st_board_view_drop_adjustment (self, GTK_ORIENTATION_HORIZONTAL);
  st_board_view_drop_adjustment (self, GTK_ORIENTATION_VERTICAL);

  G_OBJECT_CLASS (st_board_view_parent_class)->dispose (object);
}

static void
st_board_view_finalize (GObject *object)
{
  StBoardView *self = ST_BOARD_VIEW (object);

  g_ptr_array_unref (self->groups);
  st_mark_group_free (self->cursor_group);
  st_ghost_free (self->ghost);
  g_clear_pointer (&self->art, st_art_unref);
  g_clear_object (&self->cursor_before_pan);
  g_free (self->spoken);

  G_OBJECT_CLASS (st_board_view_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *object_class)
{
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  props[PROP_SHEET] = g_param_spec_boolean ("sheet", NULL, NULL, TRUE, writable);
  props[PROP_HEX_NAMES] = g_param_spec_boolean ("hex-names", NULL, NULL, TRUE, writable);
  props[PROP_FLANK_LINES] = g_param_spec_boolean ("flank-lines", NULL, NULL, TRUE, writable);
  props[PROP_ZOOM] = g_param_spec_double ("zoom", NULL, NULL, 1, G_MAXDOUBLE, 1, readable);
  props[PROP_CAN_ZOOM_IN] = g_param_spec_boolean ("can-zoom-in", NULL, NULL, TRUE, readable);
  props[PROP_CAN_ZOOM_OUT] = g_param_spec_boolean ("can-zoom-out", NULL, NULL, FALSE, readable);
  props[PROP_HOVERED] = g_param_spec_uint ("hovered", NULL, NULL, 0, ST_NO_HEX, ST_NO_HEX, readable);
  g_object_class_install_properties (object_class, N_PROPS, props);

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

static void
st_board_view_class_init (StBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = st_board_view_get_property;
  object_class->set_property = st_board_view_set_property;
  object_class->dispose = st_board_view_dispose;
  object_class->finalize = st_board_view_finalize;
  widget_class->size_allocate = st_board_view_size_allocate;
  widget_class->snapshot = st_board_view_snapshot;
  widget_class->unmap = st_board_view_unmap;

  install_properties (object_class);
  g_signal_new ("cursor-moved", ST_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                GDK_TYPE_MODIFIER_TYPE);
  g_signal_new ("cursor-activated", ST_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, GDK_TYPE_MODIFIER_TYPE);
  g_signal_new ("slide-finished", ST_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  st_board_view_class_init_scrolling (widget_class);
  gtk_widget_class_set_css_name (widget_class, "boardview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
st_board_view_init (StBoardView *self)
{
  self->hex_names = TRUE;
  self->flank_lines = TRUE;
  self->viewport =
      (StViewport){ .board = st_board_preset (ST_BOARD_STANDARD), .wants_sheet = TRUE, .zoom = 1 };
  self->groups = g_ptr_array_new_with_free_func ((GDestroyNotify) st_mark_group_free);
  self->cursor_group = st_mark_group_new ("cursor");
  self->ghost = st_ghost_new ();

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  st_board_view_init_cursor (self);
  st_board_view_init_scrolling (self);
}

GtkWidget *
st_board_view_new (void)
{
  return g_object_new (ST_TYPE_BOARD_VIEW, NULL);
}

void
st_board_view_set_catalogue (StBoardView *self, const StCatalogue *catalogue)
{
  g_return_if_fail (ST_IS_BOARD_VIEW (self));
  g_return_if_fail (self->scenario == NULL);

  g_clear_pointer (&self->art, st_art_unref);
  self->art = st_art_new (catalogue);
}

static void
show_scenario (StBoardView *self)
{
  if (self->land == NULL)
    {
      self->land = st_map_cache_new (st_art_get_catalogue (self->art), GTK_WIDGET (self));
      self->pieces = st_map_cache_new (st_art_get_catalogue (self->art), GTK_WIDGET (self));
    }
  st_map_cache_set_scenario (self->land, self->scenario, self->art);
  st_map_cache_set_scenario (self->pieces, self->scenario, self->art);

  for (guint i = 0; i < self->groups->len; i++)
    st_mark_group_rearrange (g_ptr_array_index (self->groups, i));
  self->viewport.board = self->scenario->board;
}

void
st_board_view_set_scenario (StBoardView *self, const StScenario *scenario)
{
  StScenario *before = NULL;

  g_return_if_fail (ST_IS_BOARD_VIEW (self));
  g_return_if_fail (scenario == NULL || self->art != NULL);

  if (scenario == self->scenario)
    return;

  st_board_view_finish_slide (self);
  before = self->scenario;
  self->scenario = scenario != NULL ? st_scenario_ref (scenario) : NULL;
  g_clear_pointer (&before, st_scenario_unref);
  if (scenario != NULL)
    show_scenario (self);
  else
    drop_caches (self);

  st_board_view_update_viewport (self);
  st_board_view_update_cursor (self);
}

const StScenario *
st_board_view_get_scenario (StBoardView *self)
{
  g_return_val_if_fail (ST_IS_BOARD_VIEW (self), NULL);

  return self->scenario;
}

void
st_board_view_set_language (StBoardView *self, const char *language)
{
  g_return_if_fail (ST_IS_BOARD_VIEW (self));

  self->language = g_intern_string (language);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_switch (StBoardView *self, gboolean *field, gboolean value, guint prop_id)
{
  if (*field == (value != FALSE))
    return;

  *field = value != FALSE;
  st_board_view_update_viewport (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[prop_id]);
}

void
st_board_view_set_sheet (StBoardView *self, gboolean sheet)
{
  g_return_if_fail (ST_IS_BOARD_VIEW (self));

  set_switch (self, &self->viewport.wants_sheet, sheet, PROP_SHEET);
}

void
st_board_view_set_hex_names (StBoardView *self, gboolean hex_names)
{
  g_return_if_fail (ST_IS_BOARD_VIEW (self));

  set_switch (self, &self->hex_names, hex_names, PROP_HEX_NAMES);
}

void
st_board_view_set_flank_lines (StBoardView *self, gboolean flank_lines)
{
  g_return_if_fail (ST_IS_BOARD_VIEW (self));

  set_switch (self, &self->flank_lines, flank_lines, PROP_FLANK_LINES);
}

void
st_board_view_set_insets (StBoardView *self, const GtkBorder *insets)
{
  g_return_if_fail (ST_IS_BOARD_VIEW (self));

  self->viewport.insets = *insets;
  st_board_view_update_viewport (self);
}

gboolean
st_board_view_hex_at (StBoardView *self, double x, double y, StHex *out_hex)
{
  StLayout layout = st_viewport_get_view_layout (&self->viewport);

  *out_hex = st_layout_hex_at (&layout, st_point (x, y));
  return self->scenario != NULL && st_board_contains (&self->viewport.board, *out_hex);
}

graphene_point_t
st_board_view_get_hex_center (StBoardView *self, StHex hex)
{
  StLayout layout = st_viewport_get_view_layout (&self->viewport);
  StPoint center = st_layout_center (&layout, hex);

  return GRAPHENE_POINT_INIT (center.x, center.y);
}

GdkRectangle
st_board_view_get_hex_rect (StBoardView *self, StHex hex)
{
  StLayout layout = st_viewport_get_view_layout (&self->viewport);

  return st_layout_hex_bounds (&layout, hex, 0);
}

double
st_board_view_get_hex_width (StBoardView *self)
{
  return self->viewport.layout.hex_width;
}

double
st_board_view_col_at (StBoardView *self, double x)
{
  StLayout layout = st_viewport_get_view_layout (&self->viewport);

  return 2 * (x - layout.origin.x) / layout.hex_width;
}
