#include "st-card-row.h"

#include "st-play-widgets.h"

#define MIN_HEIGHT 96
#define MIN_CARD_WIDTH 62
#define WIDEST 1.22 /* of the height */
#define SPACING 2
#define GAP 12

struct _StCardRow
{
  GtkWidget parent_instance;

  guint n_apart;
};

G_DEFINE_FINAL_TYPE (StCardRow, st_card_row, GTK_TYPE_WIDGET)

static void
st_card_row_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                     int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? MIN_HEIGHT : 5 * MIN_CARD_WIDTH;
}

static int
count_cards (GtkWidget *row)
{
  int count = 0;

  for (GtkWidget *card = gtk_widget_get_first_child (row); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    count += gtk_widget_should_layout (card);
  return count;
}

static void
st_card_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int n_cards = count_cards (widget);
  int n_apart = MIN ((int) ST_CARD_ROW (widget)->n_apart, n_cards);

  /* The gap is always allowed for, so that cards keep their size when one is played. */
  int room = width - GAP;
  int card_width = CLAMP (room / MAX (n_cards, 1) - SPACING, MIN_CARD_WIDTH, (int) (height * WIDEST));
  double whole = card_width + SPACING;
  double step = MIN (whole, (room - (n_apart + 1) * whole) / MAX (n_cards - n_apart - 1, 1));
  double x = 0;
  int index = 0;

  for (GtkWidget *card = gtk_widget_get_first_child (widget); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    if (gtk_widget_should_layout (card))
      {
        int left =
            gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? width - card_width - (int) x : (int) x;

        gtk_widget_measure (card, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
        gtk_widget_size_allocate (card, &(GtkAllocation){ left, 0, card_width, height }, -1);
        index++;
        x += (index <= n_apart ? whole : MAX (step, 1)) + (index == n_apart ? GAP : 0);
      }
}

static gboolean
is_raised (GtkWidget *card)
{
  return (gtk_widget_get_state_flags (card) & GTK_STATE_FLAG_PRELIGHT) != 0
         || gtk_widget_has_visible_focus (card);
}

static void
st_card_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  for (gboolean raised = FALSE; raised <= TRUE; raised++)
    for (GtkWidget *card = gtk_widget_get_first_child (widget); card != NULL;
         card = gtk_widget_get_next_sibling (card))
      if (is_raised (card) == raised)
        gtk_widget_snapshot_child (widget, card, snapshot);
}

static void
st_card_row_dispose (GObject *object)
{
  st_remove_children (object);

  G_OBJECT_CLASS (st_card_row_parent_class)->dispose (object);
}

static void
st_card_row_class_init (StCardRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_card_row_dispose;
  widget_class->measure = st_card_row_measure;
  widget_class->size_allocate = st_card_row_size_allocate;
  widget_class->snapshot = st_card_row_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
st_card_row_init (StCardRow *self)
{
}

void
st_card_row_set_n_apart (StCardRow *self, guint n_cards)
{
  if (n_cards == self->n_apart)
    return;
  self->n_apart = n_cards;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
