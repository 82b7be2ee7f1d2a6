#include "st-thinker.h"

#include "st-worker.h"

/* Enough for about 5 points either way. */
#define ESTIMATE_GAMES 400

/* Only the worker touches what follows @cancellable, until it has ended. */
struct _StThinker
{
  StWorker *worker;
  GCancellable *cancellable; /* of the open question, or NULL */

  StSetup *setup; /* that the players have learnt */
  StPlayer *players[ST_N_SIDES][ST_N_PLAYER_KINDS];
  StRandom random;
};

typedef struct
{
  StThinker *thinker;
  StSetup *setup;
  StGame *game;
  StSkill skill;
  StSides viewers;
  StChosenFunc chosen; /* one of these two is set */
  StEstimatedFunc estimated;
  gpointer user_data;

  StAction action;
  StChances chances;
} Question;

StThinker *
st_thinker_new (void)
{
  StThinker *self = g_new0 (StThinker, 1);

  self->worker = st_worker_new ();
  self->random = st_random_seeded (g_random_int (), 0);
  return self;
}

static void
forget_players (StThinker *self)
{
  for (StSide side = 0; side < ST_N_SIDES; side++)
    for (StPlayerKind kind = 0; kind < ST_N_PLAYER_KINDS; kind++)
      g_clear_pointer (&self->players[side][kind], st_player_free);
  g_clear_pointer (&self->setup, st_setup_unref);
}

void
st_thinker_free (StThinker *self)
{
  st_thinker_drop (self);
  st_worker_free (self->worker);
  forget_players (self);
  g_free (self);
}

void
st_thinker_drop (StThinker *self)
{
  if (self->cancellable != NULL)
    g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
free_question (gpointer data)
{
  Question *question = data;

  st_game_free (question->game);
  st_setup_unref (question->setup);
  g_free (question);
}

static gboolean
is_dropped (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static void
think (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Question *question = data;
  StThinker *self = question->thinker;
  StPlayer **player = &self->players[st_game_get_decider (question->game)][question->skill.kind];

  if (g_task_return_error_if_cancelled (task))
    return;
  if (self->setup != question->setup)
    {
      forget_players (self);
      self->setup = st_setup_ref (question->setup);
    }
  if (*player == NULL)
    *player = st_player_new (question->skill.kind);
  st_player_set_style (*player, question->skill.style);
  st_player_set_stop_func (*player, is_dropped, cancellable);

  if (question->chosen != NULL)
    question->action = st_player_choose (*player, question->game, &self->random);
  else
    question->chances = st_player_estimate_chances (*player, question->game, question->viewers,
                                                    ESTIMATE_GAMES, &self->random);
  g_task_return_boolean (task, TRUE);
}

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer unused)
{
  const Question *question = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  if (question->chosen != NULL)
    question->chosen (&question->action, question->user_data);
  else
    question->estimated (&question->chances, question->user_data);
}

static void
ask (StThinker *self, const StGame *game, Question question)
{
  g_autoptr (GTask) task = NULL;

  st_thinker_drop (self);
  self->cancellable = g_cancellable_new ();
  question.thinker = self;
  question.setup = st_setup_ref (game->setup);
  question.game = st_game_copy (game);
  task = g_task_new (NULL, self->cancellable, answered_cb, NULL);

  /* However fast the answers come, input and drawing go first. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), free_question);
  st_worker_run (self->worker, task, think);
}

void
st_thinker_choose (StThinker *self, const StGame *game, StSkill skill, StChosenFunc chosen,
                   gpointer user_data)
{
  ask (self, game, (Question){ .skill = skill, .chosen = chosen, .user_data = user_data });
}

void
st_thinker_estimate (StThinker *self, const StGame *game, StSides viewers, StEstimatedFunc estimated,
                     gpointer user_data)
{
  ask (self, game,
       (Question){ .skill = { ST_PLAYER_FAST, ST_STYLE_NORMAL },
                   .viewers = viewers,
                   .estimated = estimated,
                   .user_data = user_data });
}
