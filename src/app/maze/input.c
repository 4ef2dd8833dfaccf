/* The keys and clicks that mean something only on a maze. */
#include "app/maze/parts.h"
#include "app/maze/tile-picker.h"
#include "debug/maze/history.h"
#include "maze/play/moves.h"

/* The other players do what the line has them do on this turn. */
static void
play (SpoorSession *session, guint choice)
{
  SpoorDebugger *debugger = spoor_session_get_debugger (session);
  guint n_players = spoor_maze_count_actors (spoor_session_get_maze (session), SPOOR_PLAYER);
  const GArray *moves = spoor_debugger_get_line (debugger, spoor_debugger_get_line_index (debugger))->moves;
  guint turn = spoor_debugger_get_turn (debugger);
  SpoorMove move = { { 0 } };

  if (spoor_debugger_get_fault (debugger) != NULL)
    return;
  if (turn < moves->len)
    move = g_array_index (moves, SpoorMove, turn);
  spoor_move_set_choice (&move, MIN (spoor_debugger_get_player (debugger), n_players - 1), choice);
  if (!spoor_debugger_play (debugger, &move))
    spoor_session_notice (session, _ ("The game is over; press the comma to go back a turn"));
}

static bool
handle_debug_key (SpoorSession *session, guint key)
{
  static const guint keys[][2] = { { GDK_KEY_Up, GDK_KEY_KP_Up },
                                   { GDK_KEY_Down, GDK_KEY_KP_Down },
                                   { GDK_KEY_Left, GDK_KEY_KP_Left },
                                   { GDK_KEY_Right, GDK_KEY_KP_Right },
                                   { GDK_KEY_space, GDK_KEY_KP_Space } };

  for (SpoorDirection direction = 0; direction <= SPOOR_DIRECTION_NONE; direction++)
    if (key == keys[direction][0] || key == keys[direction][1])
      {
        play (session, direction);
        return true;
      }
  if (key == GDK_KEY_Execute && spoor_session_get_maze (session)->action != NULL)
    play (session, SPOOR_CHOICE_ACT);
  else if (key == GDK_KEY_bracketleft || key == GDK_KEY_bracketright)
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

bool
spoor_maze_handle_key (SpoorSession *session, guint key, GdkModifierType modifiers)
{
  if (key == GDK_KEY_Escape && spoor_session_stop_picking (session))
    return true;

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

SpoorTile
spoor_maze_get_pointed_tile (SpoorSession *session)
{
  const SpoorTile *tile = g_object_get_data (G_OBJECT (session), "pointed-tile");

  return tile != NULL ? *tile : SPOOR_NO_TILE;
}

static void
point_at (SpoorSession *session, SpoorTile tile)
{
  if (spoor_tile_equal (tile, spoor_maze_get_pointed_tile (session)))
    return;
  g_object_set_data_full (G_OBJECT (session), "pointed-tile", g_memdup2 (&tile, sizeof tile), g_free);
  spoor_session_announce (session, SPOOR_CHANGED_MARKS);
}

bool
spoor_maze_handle_pointer (SpoorSession *session, const SpoorPointer *pointer)
{
  const SpoorMoment *moment = spoor_debugger_get_moment (spoor_session_get_debugger (session));
  const SpoorMazeState *state = moment != NULL ? (const SpoorMazeState *) moment->state : NULL;
  SpoorTile tile = spoor_tile_at (pointer->at);

  point_at (session, state != NULL && pointer->phase != SPOOR_POINTER_LEAVE ? tile : SPOOR_NO_TILE);
  if (spoor_session_pick_with (session, pointer))
    return true;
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
