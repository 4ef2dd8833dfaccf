#include "app/maze/panels.h"

#include "edit/maze/history.h"
#include "maze/moves.h"

int
spoor_session_get_enemy (SpoorSession *session)
{
  int count = (int) spoor_maze_count_actors (spoor_session_get_maze (session), SPOOR_ENEMY);
  int enemy = spoor_session_get_mode (session) == SPOOR_MODE_DEBUG
                  ? (int) spoor_debugger_get_focus (spoor_session_get_debugger (session))
                  : spoor_selection_find (spoor_session_get_maze_editor (session), SPOOR_ENEMY);
  const SpoorMoment *moment = spoor_debugger_get_moment (spoor_session_get_debugger (session));

  /* Paused at a step, it is that step's enemy that matters. */
  if (moment != NULL && moment->step != SPOOR_WHOLE_TURN)
    return (int) spoor_maze_trace_get_step ((const SpoorMazeTrace *) moment->trace, moment->step)->enemy;
  return MIN (enemy, count - 1);
}

static void
study_enemy (SpoorSession *session, guint enemy)
{
  SpoorDebugger *debugger = spoor_session_get_debugger (session);
  const SpoorMoment *moment = spoor_debugger_get_moment (debugger);

  spoor_debugger_set_focus (debugger, enemy);
  if (moment != NULL && moment->step != SPOOR_WHOLE_TURN)
    spoor_debugger_go_to (
        debugger, moment->turn,
        spoor_maze_trace_find_focus ((const SpoorMazeTrace *) moment->trace, enemy, SPOOR_WHOLE_TURN));
}

void
spoor_session_cycle_enemy (SpoorSession *session, int places)
{
  int count = (int) spoor_maze_count_actors (spoor_session_get_maze (session), SPOOR_ENEMY);

  if (count > 0)
    study_enemy (session, (spoor_session_get_enemy (session) + places + count) % count);
}

GPtrArray *
spoor_maze_list_brains (const SpoorMazeLevel *level)
{
  const GPtrArray *presets = spoor_brain_get_presets ();
  GPtrArray *brains = g_ptr_array_new ();

  g_ptr_array_extend (brains, level->brains, NULL, NULL);
  for (guint i = 0; i < presets->len; i++)
    if (spoor_maze_find_brain (level, ((const SpoorBrain *) presets->pdata[i])->name) == presets->pdata[i])
      g_ptr_array_add (brains, presets->pdata[i]);
  return brains;
}

typedef struct
{
  SpoorPanel base;
  GtkBox *first;
  GtkBox *brain;
} Inspector;

static GtkWidget *
new_inspector (const SpoorPanelType *type, SpoorSession *session, GtkWidget *upper, GtkWidget *lower)
{
  Inspector *self = (Inspector *) spoor_panel_of (spoor_panel_new (type, session));

  gtk_box_append (self->first, upper);
  gtk_box_append (self->first, lower);
  gtk_box_append (self->brain, spoor_brain_editor_new (session));
  return self->base.widget;
}

static const SpoorPanelChild inspector_children[] = { SPOOR_PANEL_CHILD (Inspector, first),
                                                      SPOOR_PANEL_CHILD (Inspector, brain),
                                                      { NULL } };

static GtkWidget *
new_edit_inspector (SpoorSession *session)
{
  static const SpoorPanelType type = { "maze/edit-inspector.ui", sizeof (Inspector), inspector_children };

  return new_inspector (&type, session, spoor_actor_panel_new (session), spoor_settings_panel_new (session));
}

static GtkWidget *
new_debug_inspector (SpoorSession *session)
{
  static const SpoorPanelType type = { "maze/debug-inspector.ui", sizeof (Inspector), inspector_children };

  return new_inspector (&type, session, spoor_decision_panel_new (session), spoor_memory_panel_new (session));
}

static void
adjust_scene (SpoorSession *session, SpoorScene *scene)
{
  const SpoorPainter *painter = spoor_painter_for (scene->level);

  if (scene->purpose == SPOOR_SCENE_DEBUG)
    {
      scene->focus = spoor_session_get_enemy (session);
      return;
    }
  scene->focus = spoor_selection_find (spoor_session_get_maze_editor (session), SPOOR_ENEMY);
  if (scene->focus >= (int) spoor_maze_count_actors (spoor_maze_level (scene->level), SPOOR_ENEMY))
    scene->focus = SPOOR_EVERYONE;
  scene->focus_only = true;
  if (scene->focus != SPOOR_EVERYONE)
    scene->overlays = 1U << spoor_painter_find_overlay (painter, "sight") |
                      1U << spoor_painter_find_overlay (painter, "memory");
}

/* The other players do what the line has them do on this turn. */
static void
play (SpoorSession *session, SpoorDirection direction)
{
  SpoorDebugger *debugger = spoor_session_get_debugger (session);
  const SpoorMoment *moment = spoor_debugger_get_moment (debugger);
  const GArray *moves = spoor_debugger_get_line (debugger, spoor_debugger_get_line_index (debugger))->moves;
  SpoorMove move = { { 0 } };

  if (moment == NULL)
    return;
  if (moment->turn < moves->len)
    move = g_array_index (moves, SpoorMove, moment->turn);
  spoor_move_set_direction (
      &move,
      MIN (spoor_debugger_get_player (debugger), ((const SpoorMazeState *) moment->state)->n_players - 1),
      direction);
  if (!spoor_debugger_play (debugger, &move))
    spoor_session_notice (session, _ ("The game is over; press the comma to go back a turn"));
}

static bool
handle_debug_key (SpoorSession *session, guint key)
{
  static const guint keys[][2] = { { GDK_KEY_Up, GDK_KEY_w },
                                   { GDK_KEY_Down, GDK_KEY_s },
                                   { GDK_KEY_Left, GDK_KEY_a },
                                   { GDK_KEY_Right, GDK_KEY_d },
                                   { GDK_KEY_space, GDK_KEY_KP_Space } };

  for (SpoorDirection direction = 0; direction <= SPOOR_DIRECTION_NONE; direction++)
    if (key == keys[direction][0] || key == keys[direction][1])
      {
        play (session, direction);
        return true;
      }
  if (key == GDK_KEY_bracketleft || key == GDK_KEY_bracketright)
    spoor_session_cycle_enemy (session, key == GDK_KEY_bracketleft ? -1 : 1);
  else if (key >= GDK_KEY_1 &&
           key - GDK_KEY_1 < spoor_maze_count_actors (spoor_session_get_maze (session), SPOOR_PLAYER))
    spoor_debugger_set_player (spoor_session_get_debugger (session), key - GDK_KEY_1);
  else
    return false;
  return true;
}

static bool
handle_edit_key (SpoorMazeEditor *editor, guint key)
{
  static const char keys[] = SPOOR_TERRAIN_KEYS;
  const char *terrain = key > 0 && key < 128 ? strchr (keys, (int) key) : NULL;

  if (terrain != NULL)
    spoor_maze_editor_choose_terrain (editor, terrain - keys);
  else if (key == GDK_KEY_bracketleft || key == GDK_KEY_bracketright)
    editor->brush_size =
        CLAMP (editor->brush_size + (key == GDK_KEY_bracketleft ? -1 : 1), 1, SPOOR_MAX_BRUSH);
  else if (key == GDK_KEY_m)
    editor->mirror = (editor->mirror + 1) & (SPOOR_MIRROR_LEFT_RIGHT | SPOOR_MIRROR_TOP_BOTTOM);
  else
    return false;
  spoor_editor_notify (&editor->base, NULL);
  return true;
}

static bool
handle_key (SpoorSession *session, guint key, GdkModifierType modifiers)
{
  /* Some layouts need Shift for digits. */
  if (modifiers != 0 && (modifiers != GDK_SHIFT_MASK || key < GDK_KEY_0 || key > GDK_KEY_9))
    return false;
  if (spoor_session_get_mode (session) == SPOOR_MODE_DEBUG)
    return handle_debug_key (session, key);
  return handle_edit_key (spoor_session_get_maze_editor (session), key);
}

static void
toggle_tile_breakpoint (SpoorSession *session, SpoorTile tile)
{
  GPtrArray *breakpoints = spoor_session_get_breakpoints (session);
  SpoorBreakpoint *added = spoor_breakpoint_new (&spoor_maze_breakpoints[SPOOR_BREAK_ENEMY_ENTERS]);

  added->place = (SpoorPoint){ tile.x, tile.y };
  g_ptr_array_add (breakpoints, added);
  for (guint i = 0; i + 1 < breakpoints->len; i++)
    {
      const SpoorBreakpoint *other = breakpoints->pdata[i];

      if (other->type == added->type && other->place.x == tile.x && other->place.y == tile.y)
        {
          g_ptr_array_remove (breakpoints, added);
          g_ptr_array_remove_index (breakpoints, i);
          break;
        }
    }
  spoor_session_announce (session, SPOOR_CHANGED_BREAKPOINTS);
}

static bool
handle_pointer (SpoorSession *session, const SpoorPointer *pointer)
{
  const SpoorMoment *moment = spoor_debugger_get_moment (spoor_session_get_debugger (session));
  const SpoorMazeState *state = moment != NULL ? (const SpoorMazeState *) moment->state : NULL;
  SpoorTile tile = spoor_tile_at (pointer->at);

  if (state == NULL || pointer->phase != SPOOR_POINTER_PRESS ||
      !spoor_grid_contains (&spoor_session_get_maze (session)->grid, tile))
    return false;
  if (pointer->is_secondary)
    {
      toggle_tile_breakpoint (session, tile);
      return true;
    }
  for (guint i = 0; i < state->n_players; i++)
    if (spoor_tile_equal (state->players[i].at, tile))
      spoor_debugger_set_player (spoor_session_get_debugger (session), i);

  /* From the one after the studied enemy, so that clicks go round those that share a tile. */
  for (guint i = 1; i <= state->n_enemies; i++)
    if (spoor_tile_equal (state->enemies[(spoor_session_get_enemy (session) + i) % state->n_enemies].at,
                          tile))
      {
        spoor_session_cycle_enemy (session, (int) i);
        break;
      }
  return true;
}

static char *
describe_position (SpoorSession *session, const SpoorMoment *moment, char **detail)
{
  const SpoorMazeTrace *trace = (const SpoorMazeTrace *) moment->trace;

  if (moment->step != SPOOR_WHOLE_TURN)
    {
      const SpoorStepTrace *step = spoor_maze_trace_get_step (trace, moment->step);
      g_autofree char *who =
          spoor_maze_name_actor (spoor_session_get_maze (session), SPOOR_ENEMY, step->enemy);

      *detail = g_strdup_printf (_ ("%s, step %u of %u"), who, step->number + 1,
                                 spoor_maze_trace_get_enemy (trace, step->enemy)->n_steps);
    }
  else
    *detail =
        g_strdup (moment->state->status == SPOOR_STATUS_PLAYING ? _ ("Arrow keys play a turn; Space waits")
                                                                : _ ("The game is over"));
  return g_strdup_printf (
      _ ("Turn %u of %u"), moment->turn,
      spoor_timeline_get_length (spoor_debugger_get_timeline (spoor_session_get_debugger (session))));
}

static void
explain_loss (SpoorSession *session)
{
  SpoorDebugger *debugger = spoor_session_get_debugger (session);
  g_autofree char *who = NULL;
  SpoorCatch found;

  if (spoor_debugger_get_moment (debugger) == NULL ||
      !spoor_maze_find_catch (spoor_debugger_get_timeline (debugger),
                              spoor_debugger_get_moment (debugger)->turn, &found))
    {
      spoor_session_notice (session, _ ("Nobody is caught in this game"));
      return;
    }
  who = spoor_maze_name_actor (spoor_session_get_maze (session), SPOOR_ENEMY, found.caught.subject);
  spoor_debugger_set_focus (debugger, found.caught.subject);
  if (found.decision.turn != 0)
    spoor_debugger_go_to (debugger, found.decision.turn, found.decision.step);
  else
    spoor_debugger_go_to (debugger, found.caught.turn, SPOOR_WHOLE_TURN);
  spoor_session_notice (session,
                        found.is_chase ? _ ("Here %s begins the chase that ends in the catch on turn %u")
                                       : _ ("%s was not chasing anyone: the two just met on turn %u"),
                        who, found.caught.turn);
}

const SpoorPanels spoor_maze_panels = {
  .kind = &spoor_maze_kind,
  .new_palette = spoor_palette_new,
  .new_edit_inspector = new_edit_inspector,
  .new_debug_tools = spoor_breakpoint_list_new,
  .new_debug_inspector = new_debug_inspector,
  .new_timeline = spoor_timeline_view_new,
  .adjust_scene = adjust_scene,
  .handle_key = handle_key,
  .handle_pointer = handle_pointer,
  .describe_place = spoor_maze_describe_place,
  .explain_place = spoor_maze_explain_place,
  .describe_position = describe_position,
  .explain_loss = explain_loss,
  .explain_loss_label = N_ ("Why Was I Caught?"),
};
