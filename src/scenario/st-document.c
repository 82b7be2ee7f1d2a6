#include "st-document.h"

#include <string.h>

/* Every step keeps a whole scenario. The oldest are forgotten once they hold this many cells in all, about
 * 150 MB: thousands of steps on a standard board. */
#define MAX_REMEMBERED_CELLS 500000

/* A scenario to go back or forward to, and the name of the edit that lies between. */
typedef struct
{
  StScenario *scenario;
  char *name;
} Step;

/* What is worked out from a scenario when it is first asked for. */
typedef struct
{
  StSetup *setup;
  StGame *position;
  GPtrArray *findings;
} Derived;

struct _StDocument
{
  GObject parent_instance;

  StCatalogue *catalogue;
  StScenario *scenario;
  StScenario *saved;
  Derived derived;
  const char *language;
  StCollection owned;

  GPtrArray *undo; /* of Step, the nearest last */
  GPtrArray *redo;
  char *merge_key; /* of the last step, while another may still join it */
  Step *gesture;   /* its name is NULL until something is committed */

  gboolean modified;
  gboolean can_undo;
  gboolean can_redo;
};

G_DEFINE_FINAL_TYPE (StDocument, st_document, G_TYPE_OBJECT)

enum
{
  PROP_MODIFIED = 1,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_LANGUAGE,
  N_PROPS,
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_INTERRUPTED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static Step *
step_new (const StScenario *scenario, const char *name)
{
  Step *step = g_new (Step, 1);

  *step = (Step){ st_scenario_ref (scenario), g_strdup (name) };
  return step;
}

static void
step_free (Step *step)
{
  st_scenario_unref (step->scenario);
  g_free (step->name);
  g_free (step);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Step, step_free)

static const Step *
nearest_step (const GPtrArray *steps)
{
  return steps->len > 0 ? steps->pdata[steps->len - 1] : NULL;
}

static void
derived_clear (Derived *derived)
{
  g_clear_pointer (&derived->findings, g_ptr_array_unref);
  g_clear_pointer (&derived->position, st_game_free);
  g_clear_pointer (&derived->setup, st_setup_unref);
}

static void
update_flag (StDocument *self, gboolean *flag, gboolean value, guint property)
{
  if (*flag == value)
    return;
  *flag = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
update_flags (StDocument *self)
{
  update_flag (self, &self->modified, !st_scenario_equal (self->scenario, self->saved), PROP_MODIFIED);
  update_flag (self, &self->can_undo, st_document_get_undo_name (self) != NULL, PROP_CAN_UNDO);
  update_flag (self, &self->can_redo, st_document_get_redo_name (self) != NULL, PROP_CAN_REDO);
}

/* Returns @scenario with the results that the document has now, since they are no part of any step. */
static StScenario *
with_results (StDocument *self, const StScenario *scenario)
{
  StScenario *copy;

  if (scenario->playtest.results == self->scenario->playtest.results)
    return st_scenario_ref (scenario);
  copy = st_scenario_copy (scenario);
  st_playtest_notes_set_results (&copy->playtest, self->scenario->playtest.results);
  return copy;
}

static gboolean
equal_but_for_results (StDocument *self, const StScenario *a, const StScenario *b)
{
  g_autoptr (StScenario) one = with_results (self, a);
  g_autoptr (StScenario) other = with_results (self, b);

  return st_scenario_equal (one, other);
}

/* The old scenario and what came of it outlive the signal, so that a handler can still let go of them. */
static void
replace_scenario (StDocument *self, const StScenario *scenario)
{
  g_autoptr (StDocument) held = g_object_ref (self);
  G_GNUC_UNUSED g_autoptr (StScenario) old_scenario = self->scenario;
  Derived old = self->derived;

  self->scenario = st_scenario_ref (scenario);
  self->derived = (Derived){ NULL, NULL, NULL };

  g_object_freeze_notify (G_OBJECT (held));
  update_flags (self);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  g_object_thaw_notify (G_OBJECT (held));

  derived_clear (&old);
}

static void
show_scenario (StDocument *self, const StScenario *scenario)
{
  g_autoptr (StScenario) shown = with_results (self, scenario);

  replace_scenario (self, shown);
}

/* Takes @step. */
static void
remember (StDocument *self, Step *step)
{
  gsize cells = 0;
  guint oldest = self->undo->len;

  while (oldest > 0 && cells < MAX_REMEMBERED_CELLS)
    cells += ((const Step *) self->undo->pdata[--oldest])->scenario->cells->len;
  g_ptr_array_remove_range (self->undo, 0, oldest);

  g_ptr_array_add (self->undo, step);
  g_ptr_array_set_size (self->redo, 0);
  g_clear_pointer (&self->merge_key, g_free);
}

/* An edit that takes back the whole of the step that it joins, as by deleting what was typed, leaves none. */
static void
join_last_step (StDocument *self, const StScenario *edited)
{
  if (!equal_but_for_results (self, nearest_step (self->undo)->scenario, edited))
    return;
  g_ptr_array_remove_index (self->undo, self->undo->len - 1);
  g_clear_pointer (&self->merge_key, g_free);
}

static void
travel (StDocument *self, GPtrArray *from, GPtrArray *to)
{
  g_autoptr (Step) step = NULL;

  if (self->gesture != NULL)
    {
      st_document_cancel_gesture (self);
      return;
    }
  if (from->len == 0)
    return;

  step = g_ptr_array_steal_index (from, from->len - 1);
  g_ptr_array_add (to, step_new (self->scenario, step->name));
  g_clear_pointer (&self->merge_key, g_free);
  show_scenario (self, step->scenario);
}

/* Returns the user's language without its country, as "fr". */
static const char *
find_user_language (void)
{
  const char *name = g_get_language_names ()[0];
  g_autofree char *language = g_strndup (name, strspn (name, G_CSET_a_2_z));

  return g_intern_string (*language != '\0' ? language : "en");
}

static void
st_document_get_property (GObject *object, guint property, GValue *value, GParamSpec *pspec)
{
  StDocument *self = ST_DOCUMENT (object);

  switch (property)
    {
    case PROP_MODIFIED:
      g_value_set_boolean (value, self->modified);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, self->can_undo);
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, self->can_redo);
      break;
    case PROP_LANGUAGE:
      g_value_set_interned_string (value, self->language);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, property, pspec);
    }
}

static void
st_document_set_property (GObject *object, guint property, const GValue *value, GParamSpec *pspec)
{
  if (property == PROP_LANGUAGE)
    st_document_set_language (ST_DOCUMENT (object), g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, property, pspec);
}

static void
st_document_finalize (GObject *object)
{
  StDocument *self = ST_DOCUMENT (object);

  derived_clear (&self->derived);
  g_clear_pointer (&self->gesture, step_free);
  g_clear_pointer (&self->saved, st_scenario_unref);
  g_clear_pointer (&self->scenario, st_scenario_unref);
  g_clear_pointer (&self->catalogue, st_catalogue_unref);
  g_ptr_array_unref (self->undo);
  g_ptr_array_unref (self->redo);
  g_free (self->merge_key);

  G_OBJECT_CLASS (st_document_parent_class)->finalize (object);
}

static void
st_document_class_init (StDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = st_document_get_property;
  object_class->set_property = st_document_set_property;
  object_class->finalize = st_document_finalize;

  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  properties[PROP_LANGUAGE] = g_param_spec_string ("language", NULL, NULL, NULL, flags | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_CHANGED] =
      g_signal_new ("changed", ST_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_INTERRUPTED] =
      g_signal_new ("interrupted", ST_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
st_document_init (StDocument *self)
{
  self->undo = g_ptr_array_new_with_free_func ((GDestroyNotify) step_free);
  self->redo = g_ptr_array_new_with_free_func ((GDestroyNotify) step_free);
}

StDocument *
st_document_new (const StCatalogue *catalogue, const StScenario *scenario)
{
  StDocument *self = g_object_new (ST_TYPE_DOCUMENT, NULL);
  const StBriefing *briefing = st_scenario_get_briefing (scenario, NULL);

  self->catalogue = st_catalogue_ref (catalogue);
  self->scenario = st_scenario_ref (scenario);
  self->saved = st_scenario_ref (scenario);
  self->language = briefing != NULL ? briefing->language : find_user_language ();
  return self;
}

const StCatalogue *
st_document_get_catalogue (StDocument *self)
{
  return self->catalogue;
}

const StScenario *
st_document_get_scenario (StDocument *self)
{
  return self->scenario;
}

const StSetup *
st_document_get_setup (StDocument *self)
{
  if (self->derived.setup == NULL)
    self->derived.setup = st_scenario_compile (self->scenario, self->catalogue);
  return self->derived.setup;
}

const StGame *
st_document_get_position (StDocument *self)
{
  if (self->derived.position == NULL)
    self->derived.position = st_game_new (st_document_get_setup (self));
  return self->derived.position;
}

GPtrArray *
st_document_get_findings (StDocument *self)
{
  if (self->derived.findings == NULL)
    self->derived.findings =
        st_scenario_check_against (self->scenario, st_document_get_setup (self), &self->owned);
  return self->derived.findings;
}

const StCollection *
st_document_get_collection (StDocument *self)
{
  return &self->owned;
}

void
st_document_set_collection (StDocument *self, const StCollection *owned)
{
  if (owned->boxes == self->owned.boxes && owned->counts == self->owned.counts)
    return;
  self->owned = *owned;
  show_scenario (self, self->scenario);
}

StScenario *
st_document_edit (StDocument *self)
{
  return st_scenario_copy (self->scenario);
}

void
st_document_commit (StDocument *self, const StScenario *edited, const char *name)
{
  st_document_commit_merging (self, edited, name, NULL);
}

void
st_document_commit_merging (StDocument *self, const StScenario *edited, const char *name,
                            const char *merge_key)
{
  g_return_if_fail (ST_IS_DOCUMENT (self));
  g_return_if_fail (edited != NULL && name != NULL);

  if (equal_but_for_results (self, self->scenario, edited))
    return;

  if (self->gesture != NULL)
    {
      char *old_name = self->gesture->name;

      self->gesture->name = g_strdup (name);
      g_free (old_name);
    }
  else if (merge_key != NULL && g_strcmp0 (merge_key, self->merge_key) == 0)
    join_last_step (self, edited);
  else
    {
      remember (self, step_new (self->scenario, name));
      self->merge_key = g_strdup (merge_key);
    }
  show_scenario (self, edited);
}

void
st_document_add_result (StDocument *self, const StScenario *measured, const StBalance *balance,
                        const char *date)
{
  g_autoptr (StScenario) edited = st_document_edit (self);

  st_scenario_add_result (edited, measured, balance, date);
  if (!st_scenario_equal (self->scenario, edited))
    replace_scenario (self, edited);
}

void
st_document_begin_gesture (StDocument *self)
{
  g_return_if_fail (ST_IS_DOCUMENT (self));

  if (self->gesture != NULL)
    {
      st_document_end_gesture (self);
      g_signal_emit (self, signals[SIGNAL_INTERRUPTED], 0);
    }
  self->gesture = step_new (self->scenario, NULL);
}

void
st_document_end_gesture (StDocument *self)
{
  g_autoptr (Step) gesture = g_steal_pointer (&self->gesture);

  if (gesture != NULL && !equal_but_for_results (self, gesture->scenario, self->scenario))
    remember (self, g_steal_pointer (&gesture));
  update_flags (self);
}

void
st_document_cancel_gesture (StDocument *self)
{
  g_autoptr (Step) gesture = g_steal_pointer (&self->gesture);

  if (gesture == NULL)
    return;

  g_signal_emit (self, signals[SIGNAL_INTERRUPTED], 0);
  if (gesture->scenario != self->scenario)
    show_scenario (self, gesture->scenario);
  else
    update_flags (self);
}

const StScenario *
st_document_get_gesture_start (StDocument *self)
{
  return self->gesture != NULL ? self->gesture->scenario : NULL;
}

const char *
st_document_get_undo_name (StDocument *self)
{
  const Step *step =
      self->gesture != NULL && self->gesture->name != NULL ? self->gesture : nearest_step (self->undo);

  return step != NULL ? step->name : NULL;
}

const char *
st_document_get_redo_name (StDocument *self)
{
  const Step *step = nearest_step (self->redo);

  return step != NULL ? step->name : NULL;
}

void
st_document_undo (StDocument *self)
{
  travel (self, self->undo, self->redo);
}

void
st_document_redo (StDocument *self)
{
  travel (self, self->redo, self->undo);
}

gboolean
st_document_get_modified (StDocument *self)
{
  return self->modified;
}

void
st_document_set_saved (StDocument *self, const StScenario *saved)
{
  G_GNUC_UNUSED g_autoptr (StScenario) old = self->saved;

  self->saved = saved != NULL ? st_scenario_ref (saved) : NULL;

  /* Typing after a save starts a new step, so that undo can come back to what is in the file. */
  g_clear_pointer (&self->merge_key, g_free);
  update_flags (self);
}

const char *
st_document_get_language (StDocument *self)
{
  return self->language;
}

void
st_document_set_language (StDocument *self, const char *language)
{
  g_return_if_fail (ST_IS_DOCUMENT (self));
  g_return_if_fail (language != NULL);

  if (g_strcmp0 (self->language, language) == 0)
    return;
  self->language = g_intern_string (language);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LANGUAGE]);
}
