/* A tile in words. */
#include "app/maze/parts.h"
#include "maze/explain/sentences.h"
#include "maze/explain/world.h"

char *
spoor_maze_describe_place (SpoorSession *session, SpoorPoint place)
{
  const SpoorMazeEditor *editor = spoor_session_get_maze_editor (session);
  const SpoorMazeLevel *level = spoor_maze_editor_get_level (editor);
  SpoorTile tile = spoor_tile_at (place);
  SpoorActorRef actor;
  GString *text;

  if (!spoor_grid_contains (&level->grid, tile))
    return NULL;
  text = g_string_new (NULL);
  g_string_printf (text, "%d, %d · %s", tile.x, tile.y,
                   spoor_tile_type_get_title (spoor_maze_get_drawn_type (level, tile)));
  if (spoor_maze_find_actor_at (level, tile, &actor))
    {
      g_autofree char *name = spoor_maze_name_actor (level, actor.type, actor.index);

      g_string_append_printf (text, " · %s", name);
    }
  if (editor->area.width > 0)
    g_string_append_printf (text, _ (" · %d × %d selected"), editor->area.width, editor->area.height);
  return g_string_free (text, FALSE);
}

static void
append_view (GString *text,
             const SpoorMazeLevel *level,
             const SpoorMazeState *state,
             guint index,
             SpoorTile tile)
{
  const SpoorEnemyState *enemy = &state->enemies[index];
  const SpoorViewer viewer = { spoor_maze_get_conduct (level, state, index).sight, enemy->at, enemy->facing };
  SpoorView view = spoor_maze_view (level, state, &viewer, tile);
  g_autofree char *who = spoor_maze_name_actor (level, SPOOR_ENEMY, index);
  g_autofree char *why = spoor_phrase_view (&view, viewer.sight, viewer.at);

  g_string_append_c (text, '\n');
  if (view.verdict == SPOOR_VIEW_CLEAR)
    g_string_append_printf (text, _ ("%s can see this tile"), who);
  else
    g_string_append_printf (text, _ ("%s cannot see this tile: it is %s"), who, why);
}

char *
spoor_maze_explain_place (SpoorSession *session, const SpoorScene *scene, SpoorPoint place)
{
  const SpoorMoment *moment = spoor_debugger_get_moment (spoor_session_get_debugger (session));
  const SpoorMazeState *state = moment != NULL ? (const SpoorMazeState *) moment->state : NULL;
  const SpoorMazeLevel *level = spoor_session_get_maze (session);
  SpoorTile tile = spoor_tile_at (place);
  g_autofree char *why = NULL;
  GString *text;

  if (state == NULL || !spoor_grid_contains (&level->grid, tile))
    return NULL;
  text = g_string_new (NULL);
  g_string_printf (text, "%d, %d · %s", tile.x, tile.y,
                   spoor_tile_type_get_title (level->types[spoor_maze_untaken_at (level, state, tile)]));
  why = spoor_explain_tile (level, state, tile,
                            spoor_debugger_get_player (spoor_session_get_debugger (session)));
  if (spoor_tile_set_has (&state->dots, tile))
    g_string_append (text, _ (" · a dot of the trail"));
  if (why != NULL)
    g_string_append_printf (text, "\n%s", why);
  if (spoor_session_get_enemy (session) >= 0)
    append_view (text, level, state, spoor_session_get_enemy (session), tile);
  return g_string_free (text, FALSE);
}
