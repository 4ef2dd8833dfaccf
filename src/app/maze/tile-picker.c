#include "app/maze/tile-picker.h"

#define KEY "tile-picker"

typedef struct
{
  SpoorTilePicked picked;
  gpointer data;
} Picker;

static bool
finish (SpoorSession *session, const SpoorTile *tile)
{
  g_autofree Picker *picker = g_object_steal_data (G_OBJECT (session), KEY);

  if (picker == NULL)
    return false;
  spoor_session_set_marks (session, picker, NULL);
  picker->picked (tile, picker->data);
  return true;
}

void
spoor_session_pick_tile (SpoorSession *session, SpoorTilePicked picked, gpointer data)
{
  finish (session, NULL);
  g_object_set_data_full (G_OBJECT (session), KEY, g_memdup2 (&(Picker){ picked, data }, sizeof (Picker)),
                          g_free);
}

bool
spoor_session_stop_picking (SpoorSession *session)
{
  return finish (session, NULL);
}

bool
spoor_session_pick_with (SpoorSession *session, const SpoorPointer *pointer)
{
  const Picker *picker = g_object_get_data (G_OBJECT (session), KEY);
  SpoorTile tile = spoor_tile_at (pointer->at);
  g_autoptr (GArray) marks = NULL;

  if (picker == NULL)
    return false;
  if (pointer->phase == SPOOR_POINTER_PRESS)
    return finish (session, pointer->is_secondary ? NULL : &tile);
  marks = spoor_marks_new ();
  if (pointer->phase != SPOOR_POINTER_LEAVE)
    spoor_marks_add_target (marks, SPOOR_MARK_PREVIEW, tile);
  spoor_session_set_marks (session, picker, marks);
  return true;
}
