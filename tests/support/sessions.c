#include "support/sessions.h"

SpoorTestSession *
spoor_test_session (SpoorMazeLevel *level)
{
  SpoorSession *session = spoor_session_new ();
  g_autoptr (SpoorPack) pack = spoor_pack_new_single (&level->base);

  spoor_maze_level_unref (level);
  spoor_document_reset (spoor_session_get_document (session), pack, NULL);
  spoor_session_set_mode (session, SPOOR_MODE_EDIT);
  return session;
}

void
spoor_test_session_free (SpoorTestSession *session)
{
  while (spoor_session_is_checking (session))
    g_main_context_iteration (NULL, TRUE);
  g_object_unref (session);
}

void
spoor_test_point (SpoorSession *session, SpoorPointerPhase phase, int x, int y)
{
  spoor_editor_handle_pointer (spoor_session_get_editor (session),
                               &(SpoorPointer){ phase, { x + 0.5, y + 0.5 }, 1 / 32.0 });
}

void
spoor_test_drag (SpoorSession *session, const char *tool, int x, int y, int to_x, int to_y)
{
  SpoorEditor *editor = spoor_session_get_editor (session);

  spoor_editor_set_tool (editor, spoor_editor_find_tool (editor, tool));
  spoor_test_point (session, SPOOR_POINTER_PRESS, x, y);
  spoor_test_point (session, SPOOR_POINTER_DRAG, to_x, to_y);
  spoor_test_point (session, SPOOR_POINTER_RELEASE, to_x, to_y);
}

char *
spoor_test_rows (SpoorSession *session)
{
  const SpoorMazeLevel *level =
      spoor_maze_level (spoor_document_get_shown_level (spoor_session_get_document (session)));
  GString *rows = g_string_new (NULL);

  for (guint i = 0; i < spoor_grid_count_tiles (&level->grid); i++)
    {
      SpoorTile tile = spoor_grid_tile (&level->grid, i);
      SpoorActorRef actor;

      if (tile.x == 0 && i > 0)
        g_string_append_c (rows, ' ');
      g_string_append_c (rows, spoor_maze_find_actor_at (level, tile, &actor)
                                   ? "PEC"[actor.type]
                                   : spoor_maze_get_drawn_type (level, tile)->letter);
    }
  return g_string_free (rows, FALSE);
}

char *
spoor_test_text (SpoorSession *session)
{
  return spoor_pack_to_text (spoor_document_get_pack (spoor_session_get_document (session)));
}

bool
spoor_test_save (SpoorDocument *document, const char *path, GError **error)
{
  SpoorSave *save = spoor_save_begin (document, path, false);

  spoor_save_write (save, NULL);
  return spoor_save_end (save, error);
}
