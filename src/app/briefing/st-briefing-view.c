#include "st-briefing-view.h"

#include "st-battle-form.h"
#include "st-config.h"
#include "st-prose-form.h"
#include "st-prose-review.h"
#include "st-row.h"
#include "st-rule-browser.h"
#include "st-rules-form.h"
#include "st-side-form.h"
#include "st-triggers-form.h"

struct _StBriefingView
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller; /* of the settings */
  GtkBox *prose_box;
  GtkBox *sides_box;
  GtkBox *settings_box;

  StEditor *editor;
  StScenario *shown;     /* NULL while the view is hidden */
  GtkWidget *left_focus; /* weak: what had the keyboard when hexes were last picked, or NULL */
  double left_scroll;
  StProseForm *prose_form;
  StSideForm *side_forms[ST_N_SIDES];
  StBattleForm *battle_form;
  StRulesForm *rules_form;
  StTriggersForm *triggers_form;
  StRuleBrowser *rule_browser;
};

G_DEFINE_FINAL_TYPE (StBriefingView, st_briefing_view, ADW_TYPE_BIN)

static void
update (StBriefingView *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_clear_pointer (&self->shown, st_scenario_unref);
  self->shown = st_scenario_ref (st_document_get_scenario (st_editor_get_document (self->editor)));
  st_prose_form_show (self->prose_form);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    st_side_form_show (self->side_forms[side]);
  st_battle_form_show (self->battle_form);
  st_rules_form_show (self->rules_form);
  st_triggers_form_show (self->triggers_form);
  st_rule_browser_show (self->rule_browser);
}

static void
unmap_cb (StBriefingView *self)
{
  if (!st_editor_is_picking (self->editor))
    g_clear_weak_pointer (&self->left_focus);
  g_clear_pointer (&self->shown, st_scenario_unref);
}

/* Returns the language whose texts have changed, if only one's have. */
static const char *
find_changed_language (const StScenario *before, const StScenario *after)
{
  const char *changed = NULL;
  guint n_changed = 0;

  ST_FOR_EACH (const StBriefing, briefing, after->briefings)
    {
      const StBriefing *old = st_scenario_get_briefing (before, briefing->language);
      gboolean differs = old == NULL || old->language != briefing->language;

      for (StText which = 0; !differs && which < ST_N_TEXTS; which++)
        differs = g_strcmp0 (old->texts[which], briefing->texts[which]) != 0;
      if (differs && n_changed++ == 0)
        changed = briefing->language;
    }
  return n_changed == 1 ? changed : NULL;
}

/* Undo must be seen to work, so it turns to the language that it changes. */
static void
document_changed_cb (StBriefingView *self, StDocument *document)
{
  const char *language =
      self->shown != NULL ? find_changed_language (self->shown, st_document_get_scenario (document)) : NULL;

  if (language != NULL)
    st_document_set_language (document, language);
  update (self);
}

static void
hold_place_cb (GtkWidget *widget, const char *action, GVariant *unused)
{
  StBriefingView *self = ST_BRIEFING_VIEW (widget);

  g_set_weak_pointer (&self->left_focus, gtk_root_get_focus (gtk_widget_get_root (widget)));
  self->left_scroll = gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->scroller));
}

/* Whoever comes back from picking hexes on the map finds the view as they left it. */
static gboolean
st_briefing_view_grab_focus (GtkWidget *widget)
{
  StBriefingView *self = ST_BRIEFING_VIEW (widget);

  if (self->left_focus == NULL || !gtk_widget_get_mapped (self->left_focus)
      || !gtk_widget_grab_focus (self->left_focus))
    return gtk_widget_grab_focus (GTK_WIDGET (self->prose_form));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), self->left_scroll);
  return TRUE;
}

static void
find_rule_cb (GtkWidget *widget, const char *action, GVariant *unused)
{
  GtkWidget *browser = GTK_WIDGET (ST_BRIEFING_VIEW (widget)->rule_browser);

  st_form_scroll_to (browser, 0, gtk_widget_get_height (browser));
  gtk_widget_grab_focus (browser);
}

static void
st_briefing_view_finalize (GObject *object)
{
  g_clear_weak_pointer (&ST_BRIEFING_VIEW (object)->left_focus);
  g_clear_object (&ST_BRIEFING_VIEW (object)->editor);
  G_OBJECT_CLASS (st_briefing_view_parent_class)->finalize (object);
}

static void
st_briefing_view_class_init (StBriefingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_briefing_view_finalize;
  widget_class->grab_focus = st_briefing_view_grab_focus;

  gtk_widget_class_install_action (widget_class, "briefing.hold-place", NULL, hold_place_cb);
  gtk_widget_class_install_action (widget_class, "briefing.find-rule", NULL, find_rule_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "briefing.find-rule", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-briefing-view.ui");
  gtk_widget_class_bind_template_child (widget_class, StBriefingView, scroller);
  gtk_widget_class_bind_template_child (widget_class, StBriefingView, prose_box);
  gtk_widget_class_bind_template_child (widget_class, StBriefingView, sides_box);
  gtk_widget_class_bind_template_child (widget_class, StBriefingView, settings_box);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, unmap_cb);
}

static void
st_briefing_view_init (StBriefingView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
st_briefing_view_new (StEditor *editor)
{
  StBriefingView *self = g_object_new (ST_TYPE_BRIEFING_VIEW, NULL);
  StDocument *document = st_editor_get_document (editor);

  self->editor = g_object_ref (editor);
  self->prose_form = st_prose_form_new (editor);
  gtk_box_append (self->prose_box, GTK_WIDGET (self->prose_form));
  gtk_box_append (self->prose_box, st_prose_review_new (document));
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      self->side_forms[side] = st_side_form_new (editor, side);
      gtk_box_append (self->sides_box, GTK_WIDGET (self->side_forms[side]));
    }
  self->battle_form = st_battle_form_new (editor);
  gtk_box_append (self->prose_box, GTK_WIDGET (self->battle_form));
  self->rules_form = st_rules_form_new (editor);
  gtk_box_append (self->settings_box, GTK_WIDGET (self->rules_form));
  self->triggers_form = st_triggers_form_new (editor);
  gtk_box_append (self->settings_box, GTK_WIDGET (self->triggers_form));
  self->rule_browser = st_rule_browser_new (editor);
  gtk_box_append (self->settings_box, GTK_WIDGET (self->rule_browser));
  g_signal_connect_object (self->rule_browser, "switched-on", G_CALLBACK (st_rules_form_go_to),
                           self->rules_form, G_CONNECT_SWAPPED);

  st_form_share_undo (GTK_WIDGET (self), document);
  g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::language", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
