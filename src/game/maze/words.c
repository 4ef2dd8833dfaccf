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
    has_score |= state->players[i].score > 0;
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

typedef struct
{
  const SpoorMazeLevel *level;
  guint32 counters;
} Mentions;

static void
note_mention (SpoorNameKind kind, char **name, gpointer data)
{
  Mentions *mentions = data;
  int counter =
      kind == SPOOR_NAME_COUNTER ? spoor_maze_find_counter (mentions->level, *name) : SPOOR_NO_COUNTER;

  if (counter != SPOOR_NO_COUNTER)
    mentions->counters |= 1U << counter;
}

guint32
spoor_maze_find_shown_counters (const SpoorMazeLevel *level)
{
  g_autoptr (GPtrArray) brains = spoor_maze_list_used_brains (level);
  Mentions mentions = { level };
  SpoorVisitor visitor = { .name = note_mention, &mentions };
  guint32 shown = 0;

  for (guint i = 0; i < level->n_types; i++)
    if (level->grid.counts[i] > 0)
      spoor_tile_type_visit (level->types[i], &visitor);
  for (guint i = 0; i < brains->len; i++)
    spoor_brain_visit (brains->pdata[i], &visitor);
  if (level->action != NULL)
    spoor_player_action_visit (level->action, &visitor);
  for (guint i = 0; i < level->n_counters; i++)
    if (level->counters[i]->show &&
        (mentions.counters >> i & 1 || !spoor_maze_is_shared (level, level->counters[i])))
      shown |= 1U << i;
  return shown;
}

/* One that each player or enemy has lists their values in order. */
static void
add_counter_gauge (const SpoorMazeLevel *level, const SpoorMazeState *state, guint counter, GArray *gauges)
{
  const char *name = level->counters[counter]->name;
  guint n_owners = spoor_maze_count_owners (level, counter);
  g_autoptr (GString) values = g_string_new (NULL);
  g_autofree char *title = NULL;
  char capital[8] = "";

  if (*name != '\0')
    g_unichar_to_utf8 (g_unichar_totitle (g_utf8_get_char (name)), capital);
  title = g_strconcat (capital, *name != '\0' ? g_utf8_next_char (name) : "", NULL);
  for (guint i = 0; i < MIN (n_owners, SPOOR_MAX_PLAYERS); i++)
    g_string_append_printf (values, i > 0 ? " · %d" : "%d", spoor_maze_get_count (level, state, counter, i));
  if (n_owners > 0)
    spoor_gauges_add (gauges, SPOOR_NO_SEAT, title, "%s%s", values->str,
                      n_owners > SPOOR_MAX_PLAYERS ? " …" : "");
}

void
spoor_maze_list_gauges (const SpoorGame *game, guint32 counters, GArray *gauges)
{
  const SpoorMazeLevel *level = spoor_maze_level (spoor_game_get_level (game));
  const SpoorMazeState *state = (const SpoorMazeState *) spoor_timeline_get_end (game->timeline);
  guint limit = level->settings.turn_limit;
  guint turns = limit > 0 ? limit - state->base.turn : state->base.turn;
  g_autofree char *time = describe_time (level, turns, limit > 0 ? ceil : floor);

  add_player_gauges (level, state, gauges);
  for (guint i = 0; i < level->n_counters; i++)
    if (counters >> i & 1)
      add_counter_gauge (level, state, i, gauges);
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
