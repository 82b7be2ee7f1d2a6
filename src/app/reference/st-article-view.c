#include "st-article-view.h"

#include "st-config.h"
#include "st-play-widgets.h"

struct _StArticleView
{
  AdwBin parent_instance;

  GtkAdjustment *scroll;
  StPicture *picture;
  GtkLabel *name;
  GtkLabel *facts;
  GtkLabel *provenance;
  GtkWidget *doubt_box;
  GtkLabel *doubt;
  GtkBox *parts;
  GtkWidget *file_box;
  GtkLabel *example;
  GtkBox *params;
};

G_DEFINE_FINAL_TYPE (StArticleView, st_article_view, ADW_TYPE_BIN)

static GtkWidget *
add_label (GtkBox *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (box, label);
  return label;
}

static void
add_part (StArticleView *self, const StArticlePart *part)
{
  g_auto (GStrv) lines = g_strsplit (part->lines, "\n", -1);

  if (part->heading != NULL)
    add_label (self->parts, part->heading, "heading");
  for (guint i = 0; lines[i] != NULL; i++)
    add_label (self->parts, lines[i], "article-line");
}

static void
add_param (StArticleView *self, const StArticleParam *described)
{
  g_autofree char *markup =
      g_markup_printf_escaped ("<tt><b>%s</b></tt>  %s", described->param->name, described->values);

  gtk_label_set_use_markup (GTK_LABEL (add_label (self->params, markup, "article-line")), TRUE);
}

void
st_article_view_show (StArticleView *self, StArt *art, const StArticle *article)
{
  g_autofree char *facts = g_strjoin (" · ", st_category_name (article->category), article->box, NULL);

  st_picture_show_article (self->picture, art, article);
  gtk_label_set_label (self->name, article->name);
  gtk_label_set_label (self->facts, facts);
  gtk_label_set_label (self->provenance, st_provenance_name (article->provenance));
  st_set_css_class (self->provenance, "unofficial", article->provenance != ST_PROVENANCE_OFFICIAL);
  st_show_text (self->doubt, article->doubt);
  gtk_widget_set_visible (self->doubt_box, article->doubt != NULL);

  st_remove_children (self->parts);
  ST_FOR_EACH (const StArticlePart, part, article->parts)
    add_part (self, part);

  st_show_text (self->example, article->example);
  st_remove_children (self->params);
  ST_FOR_EACH (const StArticleParam, param, article->params)
    add_param (self, param);
  gtk_widget_set_visible (self->file_box, article->example != NULL);
  gtk_adjustment_set_value (self->scroll, 0);
}

static void
st_article_view_class_init (StArticleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ST_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-article-view.ui");
  gtk_widget_class_bind_template_child (widget_class, StArticleView, scroll);
  gtk_widget_class_bind_template_child (widget_class, StArticleView, picture);
  gtk_widget_class_bind_template_child (widget_class, StArticleView, name);
  gtk_widget_class_bind_template_child (widget_class, StArticleView, facts);
  gtk_widget_class_bind_template_child (widget_class, StArticleView, provenance);
  gtk_widget_class_bind_template_child (widget_class, StArticleView, doubt_box);
  gtk_widget_class_bind_template_child (widget_class, StArticleView, doubt);
  gtk_widget_class_bind_template_child (widget_class, StArticleView, parts);
  gtk_widget_class_bind_template_child (widget_class, StArticleView, file_box);
  gtk_widget_class_bind_template_child (widget_class, StArticleView, example);
  gtk_widget_class_bind_template_child (widget_class, StArticleView, params);
}

static void
st_article_view_init (StArticleView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
