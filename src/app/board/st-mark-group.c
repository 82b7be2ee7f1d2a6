#include "st-mark-group.h"

#include "st-bitmap.h"

/* About how wide a neighbourhood is on the screen. */
#define CLUSTER_SIZE 300

/* So many marks are drawn afresh in each frame of a zoom. */
#define FEW_MARKS 40

/* The key of the one cluster that holds the marks which run from hex to hex. It is drawn last. */
#define SPANNING_KEY G_MAXINT

typedef struct
{
  gboolean present;
  GdkRectangle bounds;
  GdkRectangle drawn;
  cairo_surface_t *bitmap;
  GskRenderNode *node;
} Picture;

typedef struct
{
  int key;
  GArray *marks; /* of StPlacedMark */
  Picture pictures[ST_N_DEPTHS];
} Cluster;

struct _StMarkGroup
{
  char *name;
  GArray *marks;

  gboolean arranged;
  StStage stage;
  GTree *clusters; /* by key */
};

static Cluster *
cluster_new (int key)
{
  Cluster *cluster = g_new0 (Cluster, 1);

  cluster->key = key;
  cluster->marks = g_array_new (FALSE, FALSE, sizeof (StPlacedMark));
  return cluster;
}

static void
forget_drawing (Picture *picture)
{
  g_clear_pointer (&picture->node, gsk_render_node_unref);
  g_clear_pointer (&picture->bitmap, cairo_surface_destroy);
}

static void
cluster_free (gpointer data)
{
  Cluster *cluster = data;

  for (int depth = 0; depth < ST_N_DEPTHS; depth++)
    forget_drawing (&cluster->pictures[depth]);
  g_array_unref (cluster->marks);
  g_free (cluster);
}

static gboolean
clusters_equal (const Cluster *a, const Cluster *b)
{
  if (a->marks->len != b->marks->len)
    return FALSE;

  for (guint i = 0; i < a->marks->len; i++)
    {
      const StPlacedMark *first = &g_array_index (a->marks, StPlacedMark, i);
      const StPlacedMark *second = &g_array_index (b->marks, StPlacedMark, i);

      if (!st_mark_equal (&first->mark, &second->mark) || first->crowded != second->crowded)
        return FALSE;
    }
  return TRUE;
}

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer user_data)
{
  return (*(const int *) a > *(const int *) b) - (*(const int *) a < *(const int *) b);
}

static GTree *
clusters_new (void)
{
  return g_tree_new_full (compare_keys, NULL, NULL, cluster_free);
}

StMarkGroup *
st_mark_group_new (const char *name)
{
  StMarkGroup *self = g_new0 (StMarkGroup, 1);

  self->name = g_strdup (name);
  self->marks = st_marks_new ();
  self->clusters = clusters_new ();
  return self;
}

void
st_mark_group_free (StMarkGroup *self)
{
  g_free (self->name);
  g_array_unref (self->marks);
  g_tree_unref (self->clusters);
  g_free (self);
}

const char *
st_mark_group_get_name (const StMarkGroup *self)
{
  return self->name;
}

const GArray *
st_mark_group_get_marks (const StMarkGroup *self)
{
  return self->marks;
}

gboolean
st_mark_group_set_marks (StMarkGroup *self, const StMark *marks, guint n_marks)
{
  gboolean same = n_marks == self->marks->len;
  GArray *copy;

  for (guint i = 0; same && i < n_marks; i++)
    same = st_mark_equal (&marks[i], &g_array_index (self->marks, StMark, i));
  if (same)
    return FALSE;

  /* @marks may be some of the present ones. */
  copy = g_array_append_vals (st_marks_new (), marks, n_marks);
  g_array_unref (self->marks);
  self->marks = copy;
  self->arranged = FALSE;
  return TRUE;
}

void
st_mark_group_rearrange (StMarkGroup *self)
{
  self->arranged = FALSE;
}

static gboolean
must_make_room (const StMark *mark, const StScenario *scenario)
{
  const StCell *cell;

  if (mark->kind != ST_MARK_REACH && mark->kind != ST_MARK_NUMBER)
    return FALSE;

  cell = st_scenario_get_cell (scenario, mark->hex);
  return cell != NULL
         && (cell->unit.kind != NULL || cell->label != NULL || cell->pieces[ST_LAYER_STRUCTURE].kind != NULL
             || cell->pieces[ST_LAYER_OBSTACLE].kind != NULL || cell->pieces[ST_LAYER_MARKER].kind != NULL);
}

static GTree *
gather_clusters (const StMarkGroup *self, const StScenario *scenario)
{
  GTree *clusters = clusters_new ();
  int span = MAX (1, (int) (CLUSTER_SIZE / self->stage.layout.hex_width));

  for (guint i = 0; i < self->marks->len; i++)
    {
      const StMark *mark = &g_array_index (self->marks, StMark, i);
      StPlacedMark placed = { *mark, must_make_room (mark, scenario) };
      int key = st_mark_is_local (mark) ? mark->hex.row / span * G_MAXINT16 + mark->hex.col / (2 * span)
                                        : SPANNING_KEY;
      Cluster *cluster = g_tree_lookup (clusters, &key);

      if (cluster == NULL)
        {
          cluster = cluster_new (key);
          g_tree_insert (clusters, &cluster->key, cluster);
        }
      g_array_append_val (cluster->marks, placed);
    }
  return clusters;
}

static void
arrange (StMarkGroup *self, const StScenario *scenario)
{
  g_autoptr (GTree) before = self->clusters;

  self->clusters = gather_clusters (self, scenario);
  self->arranged = TRUE;

  for (GTreeNode *node = g_tree_node_first (self->clusters); node != NULL; node = g_tree_node_next (node))
    {
      Cluster *cluster = g_tree_node_value (node);
      Cluster *old = g_tree_lookup (before, &cluster->key);
      gboolean unchanged = old != NULL && clusters_equal (old, cluster);

      for (int depth = 0; depth < ST_N_DEPTHS; depth++)
        {
          Picture *picture = &cluster->pictures[depth];

          if (unchanged)
            {
              *picture = old->pictures[depth];
              old->pictures[depth] = (Picture){ 0 };
            }
          else
            picture->present = st_marks_measure (cluster->marks, depth, &self->stage.layout,
                                                 &self->stage.board, &picture->bounds);
        }
    }
}

static gboolean
contains (const GdkRectangle *outer, const GdkRectangle *inner)
{
  GdkRectangle both;

  gdk_rectangle_union (outer, inner, &both);
  return gdk_rectangle_equal (&both, outer);
}

/* Returns NULL if none of the cluster is in view. A line can be far longer than the view, so only the part
 * in view, and some way round it, is drawn. */
static GskRenderNode *
get_cluster_node (Cluster *cluster, StDepth depth, const StStage *stage)
{
  Picture *picture = &cluster->pictures[depth];
  GdkRectangle needed;

  if (!picture->present || !gdk_rectangle_intersect (&picture->bounds, &stage->visible, &needed))
    forget_drawing (picture);
  else if (picture->node == NULL || !contains (&picture->drawn, &needed))
    {
      GdkRectangle near = { needed.x - CLUSTER_SIZE, needed.y - CLUSTER_SIZE, needed.width + 2 * CLUSTER_SIZE,
                            needed.height + 2 * CLUSTER_SIZE };
      cairo_t *cr;

      gdk_rectangle_intersect (&picture->bounds, &near, &picture->drawn);
      cr = st_bitmap_begin (&picture->drawn, stage->scale);
      st_marks_draw (cluster->marks, depth, &stage->layout, &stage->board, stage->art, cr);
      forget_drawing (picture);
      picture->bitmap = cairo_surface_reference (cairo_get_target (cr));
      picture->node = st_bitmap_end (cr, &picture->drawn);
    }
  return picture->node;
}

gboolean
st_stage_draws_alike (const StStage *a, const StStage *b)
{
  return a->layout.hex_width == b->layout.hex_width && a->layout.origin.x == b->layout.origin.x
         && a->layout.origin.y == b->layout.origin.y && a->scale == b->scale
         && a->board.rows == b->board.rows;
}

GskRenderNode *
st_mark_group_to_node (StMarkGroup *self, StDepth depth, const StStage *stage, const StScenario *scenario)
{
  GPtrArray *nodes = g_ptr_array_new ();

  if (!st_stage_draws_alike (stage, &self->stage))
    {
      g_tree_remove_all (self->clusters);
      self->stage = *stage;
      self->arranged = FALSE;
    }
  if (!self->arranged)
    arrange (self, scenario);

  for (GTreeNode *node = g_tree_node_first (self->clusters); node != NULL; node = g_tree_node_next (node))
    {
      GskRenderNode *picture = get_cluster_node (g_tree_node_value (node), depth, stage);

      if (picture != NULL)
        g_ptr_array_add (nodes, picture);
    }
  return st_nodes_join (nodes);
}

void
st_mark_group_draw_roughly (StMarkGroup *self, StDepth depth, const StStage *stage,
                            const StScenario *scenario, cairo_t *cr)
{
  const StLayout *old = &self->stage.layout;

  if (self->marks->len <= FEW_MARKS || !self->arranged || st_stage_draws_alike (stage, &self->stage))
    {
      g_autoptr (GskRenderNode) node = st_mark_group_to_node (self, depth, stage, scenario);

      gsk_render_node_draw (node, cr);
      return;
    }

  /* Numbers and symbols would only be a blur. */
  if (depth == ST_DEPTH_OVER_PIECES)
    return;

  cairo_save (cr);
  cairo_translate (cr, stage->layout.origin.x, stage->layout.origin.y);
  cairo_scale (cr, stage->layout.hex_width / old->hex_width, stage->layout.hex_width / old->hex_width);
  cairo_translate (cr, -old->origin.x, -old->origin.y);
  for (GTreeNode *node = g_tree_node_first (self->clusters); node != NULL; node = g_tree_node_next (node))
    {
      const Picture *picture = &((const Cluster *) g_tree_node_value (node))->pictures[depth];

      if (picture->bitmap == NULL)
        continue;
      cairo_set_source_surface (cr, picture->bitmap, 0, 0);
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_FAST);
      cairo_paint (cr);
    }
  cairo_restore (cr);
}
