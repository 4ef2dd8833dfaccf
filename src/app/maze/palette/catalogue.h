/* All that the palette offers, in groups. A choice's target is "tile:NAME", "edge:N", "actor:N" or
 * "brain:NAME". */
#pragma once

#include <cairo.h>

#include "app/maze/maze-session.h"

typedef enum
{
  SPOOR_SHELF_TILES,
  SPOOR_SHELF_KIT,
  SPOOR_SHELF_ACTORS,
  SPOOR_N_SHELVES,
} SpoorShelf;

typedef struct
{
  SpoorShelf shelf;
  const char *title;  /* translated; may be NULL */
  GPtrArray *targets; /* NULL-terminated, and not empty */
} SpoorPaletteGroup;

/* Returns SpoorPaletteGroups, with only the choices that match a search, unless that is empty. */
GPtrArray *spoor_catalogue_list (const SpoorMazeLevel *level, const char *search);

/* Returns a choice's title and sets `about`, both as new translated text. */
char *spoor_catalogue_describe (const SpoorMazeLevel *level, const char *target, char **about);
void spoor_catalogue_draw (const SpoorMazeLevel *level, const char *target, cairo_t *cr, double size);

void spoor_catalogue_choose (SpoorMazeEditor *editor, const char *target);
char *spoor_catalogue_get_chosen (const SpoorMazeEditor *editor);
