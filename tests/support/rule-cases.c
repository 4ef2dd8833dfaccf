#include "support/rule-cases.h"

#include "core/timeline.h"
#include "support/mazes.h"

static void G_GNUC_PRINTF (5, 6)
    note (GHashTable *facts, char who, guint index, const char *name, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_hash_table_insert (facts, g_strdup_printf ("%c%u%s", who, index + 1, name),
                       g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

static void
note_tile (GHashTable *facts, char who, guint index, const char *name, SpoorTile tile)
{
  if (spoor_tile_exists (tile))
    note (facts, who, index, name, "%d,%d", tile.x, tile.y);
  else
    note (facts, who, index, name, "none");
}

static void
note_enemy (GHashTable *facts, SpoorTimeline *timeline, const SpoorMoment *end, guint index)
{
  const SpoorEnemyState *enemy = &((const SpoorMazeState *) end->state)->enemies[index];
  const SpoorMazeTrace *trace = (const SpoorMazeTrace *) end->trace;
  const SpoorEnemyTrace *turn = spoor_maze_trace_get_enemy (trace, index);
  const SpoorStepTrace *step =
      turn->n_steps > 0 ? spoor_maze_trace_get_step (trace, turn->first_step + turn->n_steps - 1) : NULL;
  g_autoptr (GString) went = g_string_new (NULL);
  g_autoptr (GString) rules = g_string_new (NULL);
  guint n_events;
  const SpoorEvent *events = spoor_timeline_get_events (timeline, 0, G_MAXUINT, &n_events);

  for (guint i = 0; i < n_events; i++)
    if (events[i].type == SPOOR_EVENT_DECIDED && events[i].actor == index)
      {
        g_string_append_c (went, "UDLR."[events[i].detail]);
        g_string_append_c (rules, events[i].subject == SPOOR_NO_RULE ? '-' : '0' + events[i].subject);
      }
  note_tile (facts, 'e', index, "", enemy->at);
  note_tile (facts, 'e', index, ".last_seen", enemy->last_seen);
  note_tile (facts, 'e', index, ".noise", enemy->noise);
  note_tile (facts, 'e', index, ".alarm", enemy->alarm);
  if (step != NULL && step->rule != SPOOR_NO_RULE)
    note_tile (facts, 'e', index, ".target", spoor_maze_trace_get_rule (trace, step, step->rule)->target);
  note (facts, 'e', index, ".facing", "%c", "UDLR."[enemy->facing]);
  note (facts, 'e', index, ".sees", "%d", enemy->sees + 1);
  note (facts, 'e', index, ".awake", "%d", enemy->awake);
  note (facts, 'e', index, ".stall", "%d", enemy->stall);
  note (facts, 'e', index, ".began", "%u", enemy->mode_began);
  note (facts, 'e', index, ".went", "%s", went->str);
  note (facts, 'e', index, ".rules", "%s", rules->str);
}

static GHashTable *
gather_facts (const SpoorMazeLevel *level, SpoorTimeline *timeline)
{
  GHashTable *facts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (SpoorMoment) end = spoor_timeline_seek (timeline, G_MAXUINT, SPOOR_WHOLE_TURN);
  const SpoorMazeState *state = (const SpoorMazeState *) end->state;

  g_hash_table_insert (facts, g_strdup ("status"), g_strdup (spoor_status_words[state->base.status]));
  g_hash_table_insert (facts, g_strdup ("turn"), g_strdup_printf ("%u", state->base.turn));
  g_hash_table_insert (facts, g_strdup ("dots"), g_strdup_printf ("%u", state->dots.count));
  for (guint i = 0; i < state->n_players; i++)
    {
      note_tile (facts, 'p', i, "", state->players[i].at);
      note (facts, 'p', i, ".facing", "%c", "UDLR."[state->players[i].facing]);
      note (facts, 'p', i, ".score", "%d", state->players[i].score);
      note (facts, 'p', i, ".lives", "%d", state->players[i].lives);
      note (facts, 'p', i, ".items", "%u", state->players[i].n_items);
      note (facts, 'p', i, ".stall", "%d", state->players[i].stall);
    }
  for (guint i = 0; i < state->n_enemies; i++)
    {
      const char *mode = spoor_maze_get_conduct (level, state, i).name;

      note_enemy (facts, timeline, end, i);
      note (facts, 'e', i, ".mode", "%s", mode != NULL ? mode : "none");
    }
  for (guint i = 0; i < level->n_counters; i++)
    {
      GString *counts = g_string_new (NULL);

      for (guint owner = 0; owner < spoor_maze_count_owners (level, i); owner++)
        g_string_append_printf (counts, owner > 0 ? ",%d" : "%d",
                                spoor_maze_get_count (level, state, i, owner));
      g_hash_table_insert (facts, g_strdup (level->counters[i]->name), g_string_free (counts, FALSE));
    }
  for (guint i = 0; i < spoor_grid_count_tiles (&level->grid); i++)
    {
      SpoorTile tile = spoor_grid_tile (&level->grid, i);

      g_hash_table_insert (facts, g_strdup_printf ("t%d,%d", tile.x, tile.y),
                           g_strnfill (1, spoor_maze_type_at (level, state, tile)->letter));
    }
  return facts;
}

static void
test_rule (gconstpointer data)
{
  const SpoorRuleCase *rule = data;
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (rule->rows, rule->json);
  g_auto (GStrv) texts = g_strsplit (rule->moves, " ", -1);
  g_auto (GStrv) wanted = g_strsplit (rule->facts, " ", -1);
  g_autoptr (GArray) moves = spoor_maze_kind.parse_moves ((const char *const *) texts, NULL);
  g_autoptr (SpoorTimeline) timeline = NULL;
  g_autoptr (GHashTable) facts = NULL;
  g_autoptr (GError) error = NULL;

  if (strstr (rule->json, "'goal'") == NULL)
    {
      level->settings.goal = SPOOR_GOAL_ESCAPE;
      spoor_grid_set (&level->grid, (SpoorTile){ 0, 0 }, SPOOR_EXIT);
    }
  timeline = spoor_timeline_new (&level->base, level->base.seed, &error);
  g_assert_no_error (error);
  for (guint i = 0; i < moves->len; i++)
    spoor_timeline_play (timeline, &g_array_index (moves, SpoorMove, i));

  facts = gather_facts (level, timeline);
  for (char **fact = wanted; *fact != NULL; fact++)
    {
      g_autofree char *name = g_strndup (*fact, strcspn (*fact, "="));
      g_autofree char *actual = g_strconcat (name, "=", g_hash_table_lookup (facts, name), NULL);

      g_assert_cmpstr (actual, ==, *fact);
    }
}

void
spoor_test_add_rule_cases (const SpoorRuleCase *cases, gsize count)
{
  for (gsize i = 0; i < count; i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_rule);
}
