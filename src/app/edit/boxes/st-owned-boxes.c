#include "st-owned-boxes.h"

#include "st-preferences.h"

struct _StOwnedBoxes
{
  GObject parent_instance;
};

G_DEFINE_FINAL_TYPE (StOwnedBoxes, st_owned_boxes, G_TYPE_OBJECT)

static guint changed_signal;

static void
st_owned_boxes_class_init (StOwnedBoxesClass *klass)
{
  changed_signal =
      g_signal_new ("changed", ST_TYPE_OWNED_BOXES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
st_owned_boxes_init (StOwnedBoxes *self)
{
}

StOwnedBoxes *
st_owned_boxes_get_default (void)
{
  static StOwnedBoxes *boxes;

  if (boxes == NULL)
    boxes = g_object_new (ST_TYPE_OWNED_BOXES, NULL);
  return boxes;
}

/* What is remembered is how many copies of a box there are. */
static char *
dup_key (const char *box)
{
  return g_strconcat ("boxes.", box, NULL);
}

gboolean
st_owned_boxes_has (StOwnedBoxes *self, const char *box)
{
  g_autofree char *key = box != NULL ? dup_key (box) : NULL;

  return key == NULL || st_preferences_get_int (key, 1) > 0;
}

void
st_owned_boxes_set (StOwnedBoxes *self, const char *box, gboolean owned)
{
  g_autofree char *key = dup_key (box);

  if (!owned == !st_owned_boxes_has (self, box))
    return;
  st_preferences_set_int (key, owned ? 1 : 0);
  g_signal_emit (self, changed_signal, 0);
}
