/* What gives a maze its look. The themes are one skin; a designer's own pictures are another, which falls
 * back on the first for whatever has no picture. */
#pragma once

#include "render/maze/actors/figures.h"
#include "render/maze/board/board.h"

/* A player or an enemy at one moment. */
typedef struct
{
  SpoorActorType type;
  guint index;
  const SpoorActor *actor; /* these three may be NULL */
  const SpoorBrain *brain; /* an enemy's first, so that it keeps its look from role to role */
  const char *mode;
  SpoorMood mood;
  bool is_carrying;
  SpoorDirection facing;
  double stride; /* as a SpoorPose's */
} SpoorFigure;

/* Where to draw something on a context: round a point, with a tile `size` units wide. */
typedef struct
{
  cairo_t *cr;
  SpoorPoint centre;
  double size;
  double alpha;
} SpoorSpot;

typedef struct
{
  /* Each sets every pixel; the second serves tiles that are too small for pictures. */
  void (*paint_board) (const SpoorBoard *board, const SpoorRaster *raster);
  void (*paint_overview) (const SpoorBoard *board, const SpoorRaster *raster);

  /* The board in a context that counts in tiles. NULL if the skin is made of pixels. */
  void (*draw_vectors) (const SpoorBoard *board, cairo_t *cr);

  /* What covers the actors. May be NULL. */
  void (*draw_above) (const SpoorDrawing *drawing);

  /* A tile on its own, filling the spot's square; and only what lies on it. The type need not be the level's.
   */
  void (*draw_tile) (const SpoorMazeLevel *level,
                     const SpoorTileType *type,
                     bool is_active,
                     const SpoorSpot *spot);
  void (*draw_thing) (const SpoorMazeLevel *level,
                      const SpoorTileType *type,
                      bool is_active,
                      const SpoorSpot *spot);

  void (*draw_figure) (const SpoorMazeLevel *level, const SpoorFigure *figure, const SpoorSpot *spot);
} SpoorMazeSkin;

extern const SpoorMazeSkin spoor_theme_skin;
extern const SpoorMazeSkin spoor_own_skin;

/* `art` may be NULL. */
static inline const SpoorMazeSkin *
spoor_maze_skin_for (const SpoorArt *art)
{
  return art != NULL ? &spoor_own_skin : &spoor_theme_skin;
}

/* theme-skin.c: the same as that skin's, for where there is a theme but no level. */
void
spoor_theme_draw_tile (SpoorTheme theme, const SpoorTileType *type, bool is_active, const SpoorSpot *spot);
void spoor_theme_draw_figure (SpoorTheme theme, const SpoorFigure *figure, const SpoorSpot *spot);

/* What an enemy's figure wears, whatever its mood. */
SpoorColour spoor_figure_get_colour (const SpoorFigure *figure);
