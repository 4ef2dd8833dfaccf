/* Asking the designer for a tile, with a click on the canvas in Edit or Debug mode. */
#pragma once

#include "app/maze/maze-session.h"

/* It is called once, with NULL if the picking is given up. */
typedef void (*SpoorTilePicked) (const SpoorTile *tile, gpointer data);

void spoor_session_pick_tile (SpoorSession *session, SpoorTilePicked picked, gpointer data);

/* The same, as a SpoorKindUi's `pick_place`. */
void spoor_session_pick_place (SpoorSession *session,
                               void (*picked) (const char *what, gpointer data),
                               gpointer data);

/* Each returns whether a tile was being picked. */
bool spoor_session_stop_picking (SpoorSession *session);
bool spoor_session_pick_with (SpoorSession *session, const SpoorPointer *pointer);
