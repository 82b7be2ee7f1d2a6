#include "st-article-row.h"

#include "st-config.h"

struct _StArticleRow
{
  GtkBox parent_instance;

  StPicture *picture;
  GtkLabel *name;
  GtkLabel *category;
};

G_DEFINE_FINAL_TYPE (StArticleRow, st_article_row, GTK_TYPE_BOX)

static void
st_article_row_class_init (StArticleRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ST_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-article-row.ui");
  gtk_widget_class_bind_template_child (widget_class, StArticleRow, picture);
  gtk_widget_class_bind_template_child (widget_class, StArticleRow, name);
  gtk_widget_class_bind_template_child (widget_class, StArticleRow, category);
}

static void
st_article_row_init (StArticleRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  st_picture_set_leisurely (self->picture);
}

void
st_article_row_show (StArticleRow *self, StArt *art, const StArticle *article)
{
  GtkWidget *item = gtk_widget_get_parent (GTK_WIDGET (self));

  st_picture_show_article (self->picture, art, article);
  gtk_label_set_label (self->name, article->name);
  gtk_label_set_label (self->category, st_category_name (article->category));
  if (item != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_PROPERTY_LABEL, article->name, -1);
}
