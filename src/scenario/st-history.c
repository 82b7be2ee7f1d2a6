#include "st-history.h"

static StRevision *
revision_new (const char *name, const char *date, const StScenario *scenario)
{
  StRevision *revision = st_revision_new ();

  *revision = (StRevision){ g_strdup (name), g_strdup (date), st_scenario_ref (scenario) };
  return revision;
}

void
st_scenario_add_revision (StScenario *self, const char *name, const char *date)
{
  g_autoptr (StScenario) state = st_scenario_copy_for_sharing (self);

  g_ptr_array_add (self->revisions, revision_new (name, date, state));
}

void
st_scenario_rename_revision (StScenario *self, guint index, const char *name)
{
  g_autoptr (StRevision) old = NULL;

  g_return_if_fail (index < self->revisions->len);

  old = self->revisions->pdata[index];
  self->revisions->pdata[index] = revision_new (name, old->date, old->scenario);
}

void
st_scenario_delete_revision (StScenario *self, guint index)
{
  g_ptr_array_remove_index (self->revisions, index);
}

StScenario *
st_scenario_restore_revision (const StScenario *self, guint index)
{
  g_return_val_if_fail (index < self->revisions->len, NULL);

  return st_scenario_copy_with_history (((const StRevision *) self->revisions->pdata[index])->scenario, self);
}

static StScenario *
share_setup (const StScenario *self, const StScenario *played)
{
  g_autoptr (StScenario) battle = st_scenario_copy_battle (played);

  for (guint i = 0; i < self->games->len; i++)
    {
      const StKeptGame *kept = self->games->pdata[i];

      if (st_scenario_equal (kept->setup, battle))
        return st_scenario_ref (kept->setup);
    }
  return g_steal_pointer (&battle);
}

static char *
copy_note (const char *note)
{
  return note != NULL && *note != '\0' ? g_strdup (note) : NULL;
}

void
st_scenario_keep_game (StScenario *self, const StScenario *played, const StPlaythrough *playthrough,
                       const char *date, const char *note)
{
  const StGame *game = st_playthrough_get_game (playthrough);
  StKeptGame *kept = st_kept_game_new ();

  *kept = (StKeptGame){
    .setup = share_setup (self, played),
    .record = st_playthrough_to_record (playthrough),
    .date = g_strdup (date),
    .note = copy_note (note),
    .finished = game->over,
    .winner = game->over ? game->winner : ST_SIDE_NONE,
    .score = { st_game_get_score (game, ST_SIDE_ALLIES), st_game_get_score (game, ST_SIDE_AXIS) },
  };
  g_ptr_array_add (self->games, kept);
}

void
st_scenario_set_game_note (StScenario *self, guint index, const char *note)
{
  g_autoptr (StKeptGame) old = NULL;
  StKeptGame *kept;

  g_return_if_fail (index < self->games->len);

  old = self->games->pdata[index];
  kept = st_kept_game_new ();
  *kept = *old;
  kept->setup = st_scenario_ref (old->setup);
  kept->record = g_strdupv (old->record);
  kept->date = g_strdup (old->date);
  kept->note = copy_note (note);
  self->games->pdata[index] = kept;
}

void
st_scenario_delete_game (StScenario *self, guint index)
{
  g_ptr_array_remove_index (self->games, index);
}
