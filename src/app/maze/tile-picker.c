#include "app/maze/tile-picker.h"

#include "maze/level/intents.h"

#define KEY "tile-picker"

typedef struct
{
  SpoorTilePicked picked;
  gpointer data;
  void (*named) (const char *what, gpointer data); /* in place of `picked` */
} Picker;

static bool
finish (SpoorSession *session, const SpoorTile *tile)
{
  g_autofree Picker *picker = g_object_steal_data (G_OBJECT (session), KEY);
  g_autofree char *what = NULL;

  if (picker == NULL)
    return false;
  spoor_session_set_marks (session, picker, NULL);
  if (picker->picked != NULL)
    picker->picked (tile, picker->data);
  else if (tile != NULL &&
           spoor_grid_contains (&spoor_maze_level (spoor_session_get_level (session))->grid, *tile))
    what = spoor_without_place (*tile);
  if (what != NULL)
    picker->named (what, picker->data);
  return true;
}

static void
begin (SpoorSession *session, Picker picker)
{
  finish (session, NULL);
  g_object_set_data_full (G_OBJECT (session), KEY, g_memdup2 (&picker, sizeof picker), g_free);
}

void
spoor_session_pick_tile (SpoorSession *session, SpoorTilePicked picked, gpointer data)
{
  begin (session, (Picker){ picked, data });
}

void
spoor_session_pick_place (SpoorSession *session,
                          void (*picked) (const char *what, gpointer data),
                          gpointer data)
{
  begin (session, (Picker){ NULL, data, picked });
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
