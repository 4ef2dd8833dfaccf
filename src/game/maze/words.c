#include "game/maze/words.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "maze/play/trace.h"

bool
spoor_maze_is_for_points (const SpoorMazeLevel *level)
{
  return level->settings.goal == SPOOR_GOAL_COLLECT || level->settings.goal == SPOOR_GOAL_SCORE;
}

char *
spoor_maze_describe_time (const SpoorMazeLevel *level, guint turns, double (*to_whole) (double))
{
  guint64 seconds;

  if (level->settings.turns_per_second == 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u turn", "%u turns", turns), turns);
  seconds = (guint64) MIN (to_whole (turns / level->settings.turns_per_second), G_MAXUINT);
  return g_strdup_printf ("%u:%02u", (guint) (seconds / 60), (guint) (seconds % 60));
}

char *
spoor_maze_describe_record (const SpoorLevel *level, SpoorRecord record)
{
  const SpoorMazeLevel *maze = spoor_maze_level (level);
  g_autofree char *time = spoor_maze_describe_time (maze, record.turns, floor);
  guint score = (guint) CLAMP (record.score, 0, G_MAXINT);

  if (!spoor_maze_is_for_points (maze) && score == 0)
    return g_steal_pointer (&time);

  /* Translators: %s is a time such as “1:05” or “12 turns”. */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u point in %s", "%u points in %s", score), score,
                          time);
}

static char *
announce_winner (const SpoorMazeState *state, gint64 best)
{
  guint n_winners = 0, winner = 0;

  for (guint i = 0; i < state->n_players; i++)
    if (state->players[i].score == best)
      {
        n_winners++;
        winner = i;
      }
  if (state->n_players == 1)
    return g_strdup (state->points_left == 0 ? _ ("You Got Everything!") : _ ("Time Is Up"));
  return n_winners > 1 ? g_strdup (_ ("A Shared Win!")) : g_strdup_printf (_ ("Player %u Wins!"), winner + 1);
}

/* `effect` is the event of one. */
static char *
blame_effect (const SpoorMazeLevel *level, const SpoorEvent *effect)
{
  if (effect->flags & SPOOR_EVENT_BY_ENEMY)
    /* Translators: %s is an enemy’s name. */
    return g_strdup_printf (_ ("%s ended your game."), spoor_maze_get_enemy_title (level, effect->actor));
  /* Translators: %s is the name of a tile, such as “Spikes”. */
  return g_strdup_printf (_ ("You set off: %s"), effect->subject == SPOOR_SOURCE_ACTION
                                                     ? level->action->name
                                                     : level->types[effect->subject]->name);
}

static SpoorResult
explain_loss (const SpoorGame *game, const SpoorMazeLevel *level, const SpoorMazeState *state)
{
  guint n_events;
  const SpoorEvent *events =
      spoor_timeline_get_events (game->timeline, state->base.turn, state->base.turn, &n_events);
  const SpoorEvent *effect = NULL, *catch = NULL, *catching_effect = NULL;
  bool has_survivor = false;

  for (guint i = 0; i < state->n_players; i++)
    has_survivor |= state->players[i].lives > 0;
  for (guint i = 0; i < n_events; i++)
    if (events[i].type == SPOOR_EVENT_EFFECT)
      effect = &events[i];
    else if (events[i].type == SPOOR_EVENT_CAUGHT)
      {
        catch = &events[i];
        catching_effect = effect;
      }
  if (effect != NULL && spoor_event_get_effect (level, effect)->type == SPOOR_EFFECT_LOSE)
    return (SpoorResult){ .heading = g_strdup (_ ("You Lost")), .body = blame_effect (level, effect) };
  if (catch == NULL || has_survivor)
    return (SpoorResult){ .heading = g_strdup (_ ("Out of Time")),
                          .body = g_strdup (spoor_maze_get_objective (level)) };
  if (catch->subject == SPOOR_NOBODY && catching_effect != NULL)
    return (SpoorResult){ .heading = g_strdup (_ ("Caught!")),
                          .body = blame_effect (level, catching_effect) };
  /* Translators: %s is an enemy’s name. */
  return (SpoorResult){ .heading = g_strdup (_ ("Caught!")),
                        .body = g_strdup_printf (_ ("%s caught you."),
                                                 spoor_maze_get_enemy_title (level, catch->subject)) };
}

SpoorResult
spoor_maze_get_result (const SpoorGame *game)
{
  const SpoorMazeLevel *level = spoor_maze_level (spoor_game_get_level (game));
  const SpoorMazeState *state = (const SpoorMazeState *) spoor_timeline_get_end (game->timeline);
  bool is_contest = state->base.status == SPOOR_STATUS_FINISHED;
  SpoorRecord record = { 0, state->base.turn };

  if (state->base.status == SPOOR_STATUS_LOST)
    return explain_loss (game, level, state);
  for (guint i = 0; i < state->n_players; i++)
    record.score =
        is_contest ? MAX (record.score, state->players[i].score) : record.score + state->players[i].score;
  return (SpoorResult){
    !is_contest || record.score > 0, record,
    is_contest ? announce_winner (state, record.score)
               : g_strdup (level->settings.goal == SPOOR_GOAL_SURVIVE ? _ ("You Survived!") : _ ("You Won!")),
    spoor_maze_describe_record (&level->base, record)
  };
}
