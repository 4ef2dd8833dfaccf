/* The tiles that a roaming enemy will not walk into. */
#include "render/maze/overlays/annotation.h"

#define COLOUR 0xFFA348
#define SMALLEST_HATCHED 14 /* pixels a tile */

typedef struct
{
  SpoorPathfinder *pathfinder;
  const SpoorMazeState *state;
  guint32 tint;
  SpoorTypeSet ignores; /* of the studied enemy */
} DeadEnds;

/* The sides from which stepping onto a tile is a dead end. */
static SpoorDirections
find_entrances (const DeadEnds *dead_ends, SpoorTile tile)
{
  const SpoorWalker walker =
      spoor_pathfinder_get_walker (dead_ends->pathfinder, dead_ends->state, dead_ends->ignores);
  SpoorDirections entrances = 0;

  if (!spoor_walker_may_enter (&walker, tile))
    return 0;
  for (SpoorDirection side = 0; side < SPOOR_N_DIRECTIONS; side++)
    {
      SpoorTile next = spoor_maze_next_tile (walker.level, tile, side);

      if (spoor_walker_may_enter (&walker, next))
        entrances |=
            spoor_directions_have (spoor_pathfinder_get_dead_ends (dead_ends->pathfinder, dead_ends->state,
                                                                   dead_ends->ignores, next),
                                   spoor_direction_reverse (side))
            << side;
    }
  return entrances;
}

static guint32
tint_tile (SpoorTile tile, gconstpointer data)
{
  return find_entrances (data, tile) != 0 ? ((const DeadEnds *) data)->tint : 0;
}

static void
draw (const SpoorDrawing *drawing)
{
  SpoorSubject subject;
  const DeadEnds dead_ends = { spoor_drawing_get_pathfinder (drawing),
                               (const SpoorMazeState *) drawing->scene->state,
                               spoor_tint_of (COLOUR, drawing->scene->high_contrast ? 0.5 : 0.28),
                               spoor_subject_focus (drawing, &subject) ? subject.ignores : 0 };
  const SpoorMazeLevel *level = dead_ends.pathfinder->level;
  SpoorArea view = spoor_maze_get_visible_area (level, drawing->camera);
  double half = drawing->camera->scale / 2;

  spoor_annotate_tint (drawing, tint_tile, &dead_ends);
  for (SpoorTile tile = { 0, view.y };
       tile.y < view.y + view.height && drawing->camera->scale >= SMALLEST_HATCHED; tile.y++)
    for (tile.x = view.x; tile.x < view.x + view.width; tile.x++)
      {
        SpoorDirections entrances = find_entrances (&dead_ends, tile);
        SpoorPoint at = spoor_drawing_locate (drawing, tile);

        if (entrances == 0)
          continue;
        spoor_path_line (drawing->cr, (SpoorPoint){ at.x - half / 2, at.y + half / 2 },
                         (SpoorPoint){ at.x + half / 2, at.y - half / 2 });
        spoor_stroke (drawing->cr, COLOUR, 0.6, 1.5);

        for (SpoorDirection side = 0; side < SPOOR_N_DIRECTIONS; side++)
          if (spoor_directions_have (entrances, side) &&
              find_entrances (&dead_ends, spoor_maze_next_tile (level, tile, side)) == 0)
            {
              SpoorPoint mouth = spoor_point_towards (at, side, half);

              spoor_path_line (drawing->cr, spoor_point_towards (mouth, side ^ 2, 0.8 * half),
                               spoor_point_towards (mouth, side ^ 2, -0.8 * half));
              spoor_annotate_stroke (drawing, SPOOR_LINE_SOLID, COLOUR, 1, 3);
            }
      }
}

const SpoorOverlay spoor_dead_ends_overlay = {
  "dead-ends",       N_ ("Dead ends"),          N_ ("Hatched, with a bar across the mouth"),
  .is_ground = true, .draw_under_actors = draw,
};
