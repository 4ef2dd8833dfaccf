#include "game/maze/words.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "maze/play/trace.h"

#define MOST_HEARTS 5

static bool
is_for_points (const SpoorMazeLevel *level)
{
  return level->settings.goal == SPOOR_GOAL_COLLECT || level->settings.goal == SPOOR_GOAL_SCORE;
}

static const char *
get_goal_sentence (const SpoorMazeLevel *level)
{
  const guint32 *counts = level->grid.counts;
  guint points = spoor_maze_count_points (level);

  if (level->settings.goal == SPOOR_GOAL_RETRIEVE)
    return _ ("Take the item and bring it back to where you started.");
  if (level->settings.goal == SPOOR_GOAL_ESCAPE)
    return _ ("Reach the exit.");
  if (level->settings.goal == SPOOR_GOAL_SCORE)
    return spoor_maze_count_actors (level, SPOOR_PLAYER) > 1 ? _ ("Whoever picks up the most wins.")
                                                             : _ ("Pick up as much as you can.");
  return counts[SPOOR_GOLD] == points  ? _ ("Dig out all the gold.")
         : counts[SPOOR_GEM] == points ? _ ("Collect every gem.")
                                       : _ ("Collect all the treasure.");
}

char *
spoor_maze_describe_goal (const SpoorLevel *level)
{
  const SpoorMazeLevel *maze = spoor_maze_level (level);
  bool has_enemies = spoor_maze_count_actors (maze, SPOOR_ENEMY) > 0;
  const char *const warnings[] = {
    maze->settings.trail ? _ ("You leave dots, and pick up any you step on.") : NULL,
    maze->grid.counts[SPOOR_SOIL] > 0 ? _ ("Enemies cannot dig, but they use your tunnels.") : NULL,
    maze->grid.counts[SPOOR_CANDY] > 0 ? _ ("Taking candy makes a noise.") : NULL,
    maze->grid.counts[SPOOR_HEDGE] > 0 ? _ ("Hedges hide you.") : NULL,
    maze->settings.penalty == SPOOR_PENALTY_POINT ? _ ("Being caught costs a point.") : NULL,
  };
  GString *text = g_string_new (get_goal_sentence (maze));

  for (gsize i = 0; i < G_N_ELEMENTS (warnings) && has_enemies; i++)
    if (warnings[i] != NULL)
      g_string_append_printf (text, " %s", warnings[i]);
  return g_string_free (text, FALSE);
}

char *
spoor_maze_describe_controls (const SpoorLevel *level, const SpoorKeyCaps *caps)
{
  const SpoorMazeLevel *maze = spoor_maze_level (level);

  if (caps == NULL)
    return g_strdup (_ ("Swipe or use the pad to move"));
  if (spoor_maze_count_actors (maze, SPOOR_PLAYER) > 1)
    /* Translators: each %s names keys. */
    return g_strdup_printf (_ ("Players move with the arrows, %s, %s and the keypad · %s restarts"),
                            caps->moves[0], caps->moves[1], caps->restart);
  if (maze->settings.turns_per_second > 0)
    return g_strdup_printf (_ ("Arrows or %s move · Space stops · %s restarts"), caps->moves[0],
                            caps->restart);
  return g_strdup_printf (_ ("Arrows or %s move · Space waits · %s takes a turn back · %s restarts"),
                          caps->moves[0], caps->back, caps->restart);
}

SpoorTouchButtons
spoor_maze_get_touch_buttons (const SpoorLevel *level)
{
  const SpoorMazeLevel *maze = spoor_maze_level (level);

  return (SpoorTouchButtons){ maze->settings.turns_per_second > 0 ? C_ ("move", "Stop")
                                                                  : C_ ("move", "Wait") };
}

static char *
describe_time (const SpoorMazeLevel *level, guint turns, double (*to_whole) (double))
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
  g_autofree char *time = describe_time (maze, record.turns, floor);
  guint score = (guint) CLAMP (record.score, 0, G_MAXINT);

  if (!is_for_points (maze) && score == 0)
    return g_steal_pointer (&time);

  /* Translators: %s is a time such as “1:05” or “12 turns”. */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u point in %s", "%u points in %s", score), score,
                          time);
}

static char *
describe_lives (int lives)
{
  GString *text = g_string_new (NULL);

  if (lives == 0 || lives > MOST_HEARTS)
    g_string_printf (text, "♥ %d", lives);
  else
    for (int i = 0; i < lives; i++)
      g_string_append (text, "♥");
  return g_string_free (text, FALSE);
}

static void
add_player_gauges (const SpoorMazeLevel *level, const SpoorMazeState *state, GArray *gauges)
{
  bool has_score = spoor_maze_count_points (level) > 0;
  bool has_lives = level->settings.penalty == SPOOR_PENALTY_LIFE;

  for (guint i = 0; i < state->n_players; i++)
    {
      g_autofree char *title = g_strdup_printf (_ ("Player %u"), i + 1);
      g_autofree char *lives = describe_lives (state->players[i].lives);

      if (state->n_players > 1 && has_score && has_lives)
        spoor_gauges_add (gauges, (int) i, title, "%d · %s", state->players[i].score, lives);
      else if (has_lives)
        spoor_gauges_add (gauges, (int) i, state->n_players > 1 ? title : _ ("Lives"), "%s", lives);
      if (!has_lives || (has_score && state->n_players == 1))
        spoor_gauges_add (gauges, has_lives ? SPOOR_NO_SEAT : (int) i,
                          state->n_players > 1 ? title : _ ("Score"), "%d", state->players[i].score);
    }
}

void
spoor_maze_list_gauges (const SpoorGame *game, GArray *gauges)
{
  const SpoorMazeLevel *level = spoor_maze_level (spoor_game_get_level (game));
  const SpoorMazeState *state = (const SpoorMazeState *) spoor_timeline_get_end (game->timeline);
  guint limit = level->settings.turn_limit;
  guint turns = limit > 0 ? limit - state->base.turn : state->base.turn;
  g_autofree char *time = describe_time (level, turns, limit > 0 ? ceil : floor);

  add_player_gauges (level, state, gauges);
  if (is_for_points (level))
    spoor_gauges_add (gauges, SPOOR_NO_SEAT, _ ("To collect"), "%u", state->points_left);
  if (level->settings.turns_per_second > 0)
    spoor_gauges_add (gauges, SPOOR_NO_SEAT, limit > 0 ? _ ("Time left") : _ ("Time"), "%s", time);
  else
    spoor_gauges_add (gauges, SPOOR_NO_SEAT, limit > 0 ? _ ("Turns left") : _ ("Turn"), "%u", turns);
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

static SpoorResult
explain_loss (const SpoorGame *game, const SpoorMazeLevel *level, const SpoorMazeState *state)
{
  guint n_events;
  const SpoorEvent *events =
      spoor_timeline_get_events (game->timeline, state->base.turn, state->base.turn, &n_events);
  bool has_survivor = false;

  for (guint i = 0; i < state->n_players; i++)
    has_survivor |= state->players[i].lives > 0;
  for (guint i = n_events; i-- > 0 && !has_survivor;)
    if (events[i].type == SPOOR_EVENT_CAUGHT)
      return (SpoorResult){ .heading = g_strdup (_ ("Caught!")),
                            /* Translators: %s is an enemy’s name. */
                            .body = g_strdup_printf (_ ("%s caught you."),
                                                     spoor_maze_get_enemy_title (level, events[i].subject)) };
  return (SpoorResult){ .heading = g_strdup (_ ("Out of Time")),
                        .body = g_strdup (get_goal_sentence (level)) };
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
  return (SpoorResult){ !is_contest || record.score > 0, record,
                        is_contest ? announce_winner (state, record.score) : g_strdup (_ ("You Won!")),
                        spoor_maze_describe_record (&level->base, record) };
}
