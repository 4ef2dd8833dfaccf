#include "game/maze/gauges.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "game/maze/words.h"
#include "maze/play/trace.h"
#include "render/maze/icons.h"

#define MOST_HEARTS 5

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
        spoor_gauges_add (gauges, has_lives ? SPOOR_NO_PICTURE : (int) i,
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

/* A counter is shown with the picture of the first thing that is picked up for it, such as its key. */
static int
find_picture (const SpoorMazeLevel *level, guint counter)
{
  for (guint terrain = 0; terrain < level->n_types; terrain++)
    {
      const SpoorTileType *type = level->types[terrain];

      if (level->grid.counts[terrain] == 0 || !spoor_tile_type_is (type, SPOOR_TILE_TAKEABLE))
        continue;
      for (guint i = 0; i < type->effects.len; i++)
        {
          const SpoorEffect *effect = &type->effects.list[i];

          if ((effect->type == SPOOR_EFFECT_ADD || effect->type == SPOOR_EFFECT_SET) && effect->value > 0 &&
              spoor_maze_find_counter (level, effect->counter) == (int) counter)
            return (int) (SPOOR_MAX_SEATS + terrain);
        }
    }
  return SPOOR_NO_PICTURE;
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
    spoor_gauges_add (gauges, find_picture (level, counter), title, "%s%s", values->str,
                      n_owners > SPOOR_MAX_PLAYERS ? " …" : "");
}

void
spoor_maze_list_gauges (const SpoorGame *game, guint32 counters, GArray *gauges)
{
  const SpoorMazeLevel *level = spoor_maze_level (spoor_game_get_level (game));
  const SpoorMazeState *state = (const SpoorMazeState *) spoor_timeline_get_end (game->timeline);
  guint limit = level->settings.turn_limit;
  guint turns = limit > 0 ? limit - state->base.turn : state->base.turn;
  g_autofree char *time = spoor_maze_describe_time (level, turns, limit > 0 ? ceil : floor);

  add_player_gauges (level, state, gauges);
  for (guint i = 0; i < level->n_counters; i++)
    if (counters >> i & 1)
      add_counter_gauge (level, state, i, gauges);
  if (spoor_maze_is_for_points (level))
    spoor_gauges_add (gauges, SPOOR_NO_PICTURE, _ ("To collect"), "%u", state->points_left);
  if (level->settings.turns_per_second > 0)
    spoor_gauges_add (gauges, SPOOR_NO_PICTURE, limit > 0 ? _ ("Time left") : _ ("Time"), "%s", time);
  else
    spoor_gauges_add (gauges, SPOOR_NO_PICTURE, limit > 0 ? _ ("Turns left") : _ ("Turn"), "%u", turns);
}

void
spoor_maze_draw_gauge_picture (const SpoorLevel *level, guint picture, cairo_t *cr, double size)
{
  const SpoorMazeLevel *maze = spoor_maze_level (level);

  if (picture < SPOOR_MAX_SEATS)
    spoor_maze_draw_own_icon (cr, maze, SPOOR_PLAYER, picture, size);
  else
    spoor_maze_draw_state_icon (cr, maze, maze->types[picture - SPOOR_MAX_SEATS], true, size);
}
