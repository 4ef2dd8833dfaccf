#include "cli/reporter.h"
#include "maze/explain/explain.h"
#include "maze/explain/world.h"
#include "maze/level/tile-file.h"

static const char *
get_move_word (SpoorDirection move)
{
  return move == SPOOR_DIRECTION_NONE ? "stay" : spoor_direction_words[move];
}

static const char *
get_rule_name (const SpoorStepTrace *step)
{
  return step->rule == SPOOR_NO_RULE ? NULL : spoor_rules_get (step->conduct.rules, step->rule)->name;
}

static SpoorEnemyTrace
get_steps (const SpoorMazeTrace *trace, guint enemy)
{
  return trace != NULL ? *spoor_maze_trace_get_enemy (trace, enemy) : (SpoorEnemyTrace){ 0 };
}

static void
write_choice (const SpoorMazeTrace *trace, const SpoorStepTrace *step, SpoorWriter *writer)
{
  const SpoorRuleTrace *rule = spoor_maze_trace_get_rule (trace, step, step->rule);

  spoor_write_text (writer, "rule", get_rule_name (step));
  spoor_write_text (writer, "move", get_move_word (step->move));
  spoor_write_tile (writer, "target", rule != NULL ? rule->target : SPOOR_NO_TILE);
}

static void
write_enemy (const SpoorMazeLevel *level,
             const SpoorMazeState *state,
             const SpoorMazeTrace *trace,
             guint index,
             SpoorWriter *writer)
{
  SpoorEnemyTrace turn = get_steps (trace, index);

  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  spoor_write_tile (writer, "at", state->enemies[index].at);
  spoor_write_direction (writer, "facing", state->enemies[index].facing);
  spoor_write_text (writer, "brain", spoor_maze_get_enemy_brain (level, index, state->base.turn)->name);
  spoor_write_text_if_any (writer, "mode", spoor_maze_get_conduct (level, state, index).name);
  spoor_write_array (writer, "steps", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < turn.n_steps; i++)
    {
      spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
      write_choice (trace, spoor_maze_trace_get_step (trace, turn.first_step + i), writer);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
  spoor_write_end (writer);
}

static void
write_counters (const SpoorMazeLevel *level, const SpoorMazeState *state, SpoorWriter *writer)
{
  spoor_write_object (writer, "counters", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < level->n_counters; i++)
    {
      if (level->counters[i]->each == SPOOR_OF_LEVEL)
        {
          spoor_write_int (writer, level->counters[i]->name, spoor_maze_get_count (level, state, i, 0));
          continue;
        }
      spoor_write_array (writer, level->counters[i]->name, SPOOR_LAYOUT_COMPACT);
      for (guint owner = 0; owner < spoor_maze_count_owners (level, i); owner++)
        spoor_write_int (writer, NULL, spoor_maze_get_count (level, state, i, owner));
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
}

static void
write_turn (const SpoorMazeLevel *level,
            const SpoorMazeState *state,
            const SpoorMazeTrace *trace,
            SpoorWriter *writer)
{
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  spoor_write_int (writer, "turn", state->base.turn);
  spoor_write_text (writer, "status", spoor_status_words[state->base.status]);
  spoor_write_int (writer, "dots", state->dots.count);
  spoor_write_array (writer, "players", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < state->n_players; i++)
    {
      spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
      spoor_write_tile (writer, "at", state->players[i].at);
      spoor_write_int (writer, "score", state->players[i].score);
      spoor_write_int (writer, "lives", state->players[i].lives);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
  spoor_write_array (writer, "enemies", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < state->n_enemies; i++)
    write_enemy (level, state, trace, i, writer);
  spoor_write_end (writer);
  if (level->n_counters > 0)
    write_counters (level, state, writer);
  spoor_write_end (writer);
  spoor_cli_print_json (writer);
}

static void
print_counters (const SpoorMazeLevel *level, const SpoorMazeState *state)
{
  for (guint i = 0; i < level->n_counters; i++)
    {
      spoor_print ("  %s:", level->counters[i]->name);
      for (guint owner = 0; owner < spoor_maze_count_owners (level, i); owner++)
        spoor_print (owner > 0 ? ", %d" : " %d", spoor_maze_get_count (level, state, i, owner));
      spoor_print ("\n");
    }
}

static void
print_turn (const SpoorMazeLevel *level, const SpoorMazeState *state, const SpoorMazeTrace *trace)
{
  spoor_print (_ ("Turn %u: %s\n"), state->base.turn, spoor_status_describe (state->base.status));
  for (guint i = 0; i < state->n_players; i++)
    {
      const SpoorPlayerState *player = &state->players[i];

      spoor_print (_ ("  Player %u at %d, %d: score %d, lives %d\n"), i + 1, player->at.x, player->at.y,
                   player->score, player->lives);
    }
  for (guint i = 0; i < state->n_enemies; i++)
    {
      SpoorEnemyTrace turn = get_steps (trace, i);

      spoor_print (_ ("  Enemy %u, %s, at %d, %d"), i + 1, spoor_maze_get_enemy_title (level, i),
                   state->enemies[i].at.x, state->enemies[i].at.y);
      if (spoor_maze_get_conduct (level, state, i).name != NULL)
        spoor_print (" [%s]", spoor_maze_get_conduct (level, state, i).name);
      for (guint n = 0; n < turn.n_steps; n++)
        {
          const SpoorStepTrace *step = spoor_maze_trace_get_step (trace, turn.first_step + n);

          spoor_print ("%s %s (%s)", n == 0 ? ":" : ",",
                       step->move == SPOOR_DIRECTION_NONE ? _ ("stayed")
                                                          : spoor_direction_describe (step->move),
                       step->rule == SPOOR_NO_RULE ? _ ("no rule") : get_rule_name (step));
        }
      spoor_print ("\n");
    }
  print_counters (level, state);
}

static void
report_turn (const SpoorLevel *level,
             const SpoorState *state,
             const SpoorTrace *trace,
             bool every_step,
             SpoorWriter *writer)
{
  if (writer != NULL)
    write_turn (spoor_maze_level (level), (const SpoorMazeState *) state, (const SpoorMazeTrace *) trace,
                writer);
  else
    print_turn (spoor_maze_level (level), (const SpoorMazeState *) state, (const SpoorMazeTrace *) trace);
}

static void
write_explanation (const SpoorExplanation *explanation, SpoorWriter *writer)
{
  spoor_write_text (writer, "sentence", explanation->sentence);
  spoor_write_text (writer, "tie_break", explanation->tie_break);
  spoor_write_text (writer, "roll", explanation->roll);
  spoor_write_array (writer, "rules", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < explanation->n_rules; i++)
    {
      spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
      spoor_write_text (writer, "name", explanation->rules[i].name);
      spoor_write_text (writer, "result", spoor_rule_result_words[explanation->rules[i].result]);
      spoor_write_text (writer, "reason", explanation->rules[i].reason);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
  spoor_write_array (writer, "options", SPOOR_LAYOUT_COMPACT);
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    {
      spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
      spoor_write_direction (writer, "move", direction);
      spoor_write_bool (writer, "chosen", explanation->options[direction].chosen);
      spoor_write_text (writer, "reason", explanation->options[direction].reason);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
}

static void
write_check (const SpoorMazeLevel *level, const SpoorMazeTrace *trace, guint enemy, SpoorWriter *writer)
{
  g_autoptr (GArray) check = spoor_explain_check (level, trace, enemy);

  spoor_write_array (writer, "transitions", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < check->len; i++)
    {
      const SpoorTransitionExplanation *transition = &g_array_index (check, SpoorTransitionExplanation, i);

      spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
      spoor_write_text (writer, "to", transition->to);
      spoor_write_text (writer, "result", spoor_rule_result_words[transition->result]);
      spoor_write_text (writer, "reason", transition->reason);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
}

static void
report_events (const SpoorMazeLevel *level, const SpoorTrace *trace, SpoorWriter *writer)
{
  for (guint i = 0; i < trace->events->len; i++)
    {
      g_autofree char *text = spoor_explain_event (level, &g_array_index (trace->events, SpoorEvent, i));

      if (text != NULL && writer == NULL)
        spoor_print ("  %s\n", text);
      if (text == NULL || writer == NULL)
        continue;
      spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
      spoor_write_text (writer, "text", text);
      spoor_write_end (writer);
    }
}

static const char *const result_signs[] = { "✗", "✗", "✓", "–" };

static void
print_check (const SpoorMazeLevel *level, const SpoorMazeTrace *trace, guint enemy)
{
  g_autoptr (GArray) check = spoor_explain_check (level, trace, enemy);

  if (check->len > 0)
    spoor_print (_ ("\nEnemy %u checked its ways out of %s:\n"), enemy + 1,
                 spoor_maze_trace_get_enemy (trace, enemy)->check.conduct.name);
  for (guint i = 0; i < check->len; i++)
    {
      const SpoorTransitionExplanation *transition = &g_array_index (check, SpoorTransitionExplanation, i);

      spoor_print ("  %s %s: %s\n", result_signs[transition->result], transition->to, transition->reason);
    }
}

static void
write_decisions (const SpoorMazeLevel *level, const SpoorMazeTrace *trace, guint enemy, SpoorWriter *writer)
{
  const SpoorEnemyTrace *turn = spoor_maze_trace_get_enemy (trace, enemy);

  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  spoor_write_int (writer, "enemy", enemy + 1);
  spoor_write_array (writer, "steps", SPOOR_LAYOUT_COMPACT);
  for (guint step = turn->first_step; step < turn->first_step + turn->n_steps; step++)
    {
      g_autoptr (SpoorExplanation) explanation = spoor_explain_step (level, trace, step);

      spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
      write_choice (trace, spoor_maze_trace_get_step (trace, step), writer);
      write_explanation (explanation, writer);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
  write_check (level, trace, enemy, writer);
  spoor_write_end (writer);
}

static void
print_explanation (const SpoorExplanation *explanation)
{
  spoor_print ("%s. %s\n", explanation->headline, explanation->sentence);
  if (explanation->tie_break != NULL)
    spoor_print ("  %s\n", explanation->tie_break);
  if (explanation->roll != NULL)
    spoor_print ("  %s\n", explanation->roll);
  for (guint i = 0; i < explanation->n_rules; i++)
    spoor_print ("  %s %s: %s\n", result_signs[explanation->rules[i].result], explanation->rules[i].name,
                 explanation->rules[i].reason);
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    spoor_print (explanation->options[direction].chosen ? _ ("  %s %s: %s (chosen)\n") : "  %s %s: %s\n",
                 spoor_direction_get_arrow (direction), spoor_direction_get_title (direction),
                 explanation->options[direction].reason);
}

static void
print_decisions (const SpoorMazeLevel *level, const SpoorMoment *moment, guint enemy)
{
  const SpoorMazeTrace *trace = (const SpoorMazeTrace *) moment->trace;
  const SpoorEnemyTrace *turn = spoor_maze_trace_get_enemy (trace, enemy);

  print_check (level, trace, enemy);
  if (turn->n_steps == 0)
    {
      g_autofree char *reason = spoor_explain_rest ((const SpoorMazeState *) moment->state, trace, enemy);

      spoor_print (_ ("\nEnemy %u took no step. %s\n"), enemy + 1, reason);
    }
  for (guint i = 0; i < turn->n_steps; i++)
    {
      g_autoptr (SpoorExplanation) explanation = spoor_explain_step (level, trace, turn->first_step + i);

      spoor_print (_ ("\nEnemy %u, step %u of %u: "), enemy + 1, i + 1, turn->n_steps);
      print_explanation (explanation);
    }
}

static bool
explain_turn (const SpoorLevel *level,
              const SpoorMoment *moment,
              int enemy,
              SpoorWriter *writer,
              GError **error)
{
  const SpoorMazeLevel *maze = spoor_maze_level (level);
  guint count = spoor_maze_count_actors (maze, SPOOR_ENEMY);
  guint first = enemy > 0 ? enemy - 1 : 0;
  guint end = enemy > 0 ? (guint) enemy : count;

  if (end > count)
    {
      spoor_cli_fail (error, _ ("--enemy: there is no enemy %d; the level has %u"), enemy, count);
      return false;
    }
  if (writer == NULL)
    {
      spoor_print (_ ("Turn %u: %s\n"), moment->turn, spoor_status_describe (moment->state->status));
      report_events (maze, moment->trace, NULL);
      for (guint i = first; i < end; i++)
        print_decisions (maze, moment, i);
      return true;
    }
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  spoor_write_int (writer, "turn", moment->turn);
  spoor_write_array (writer, "enemies", SPOOR_LAYOUT_COMPACT);
  for (guint i = first; i < end; i++)
    write_decisions (maze, (const SpoorMazeTrace *) moment->trace, i, writer);
  spoor_write_end (writer);
  spoor_write_array (writer, "events", SPOOR_LAYOUT_COMPACT);
  report_events (maze, moment->trace, writer);
  spoor_write_end (writer);
  spoor_write_end (writer);
  spoor_cli_print_json (writer);
  return true;
}

const SpoorReporter spoor_maze_reporter = { &spoor_maze_kind, report_turn, explain_turn };
