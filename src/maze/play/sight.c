#include "maze/play/sight.h"

static inline bool
is_opaque (const SpoorMazeLevel *level, const SpoorMazeState *state, int x, int y)
{
  SpoorTile tile = { x, y };
  SpoorTypeSet opaque = spoor_maze_get_types (level, SPOOR_TILE_OPAQUE);

  return spoor_type_set_has (opaque, spoor_grid_get (&level->grid, tile)) &&
         spoor_type_set_has (opaque, spoor_maze_terrain_at (level, state, tile));
}

SpoorTile
spoor_maze_find_blocker (const SpoorMazeLevel *level,
                         const SpoorMazeState *state,
                         SpoorTile from,
                         SpoorTile to)
{
  int across = ABS (to.x - from.x);
  int down = ABS (to.y - from.y);
  int step_x = to.x > from.x ? 1 : -1;
  int step_y = to.y > from.y ? 1 : -1;
  SpoorTile at = from;

  /* Negative while the line meets the tile's side before its top or bottom; zero at a corner. */
  int lead = down - across;

  while (!spoor_tile_equal (at, to))
    {
      bool sideways = lead <= 0;
      bool upright = lead >= 0;

      if (lead == 0 && is_opaque (level, state, at.x + step_x, at.y) &&
          is_opaque (level, state, at.x, at.y + step_y))
        return (SpoorTile){ at.x + step_x, at.y };
      if (sideways)
        {
          at.x += step_x;
          lead += 2 * down;
        }
      if (upright)
        {
          at.y += step_y;
          lead -= 2 * across;
        }
      if (!spoor_tile_equal (at, to) && is_opaque (level, state, at.x, at.y))
        return at;
    }
  return SPOOR_NO_TILE;
}

static bool
is_in_cone (const SpoorViewer *viewer, SpoorTile tile, gint64 distance2)
{
  int angle = viewer->sight->angle;
  int narrowness = angle == 60 ? 3 : angle == 90 ? 2 : angle == 120 ? 1 : 0;
  gint64 forward = (tile.x - viewer->at.x) * spoor_direction_dx (viewer->facing) +
                   (tile.y - viewer->at.y) * spoor_direction_dy (viewer->facing);

  if (angle == 360 || viewer->facing == SPOOR_DIRECTION_NONE)
    return true;
  return forward >= 0 && 4 * forward * forward >= narrowness * distance2;
}

/* Whether a player who walks there is hidden. Soil is not such a tile, since they dig it away. */
static inline bool
is_cover (const SpoorMazeLevel *level, const SpoorMazeState *state, SpoorTile tile)
{
  SpoorTypeSet lasting =
      spoor_maze_get_types (level, SPOOR_TILE_WALKABLE) & ~spoor_maze_get_types (level, SPOOR_TILE_TAKEABLE);
  SpoorTypeSet cover = spoor_maze_get_types (level, SPOOR_TILE_OPAQUE) &
                       (lasting | spoor_maze_get_types (level, SPOOR_TILE_NOT_FOR_PLAYERS));

  return spoor_type_set_has (cover & ~(state != NULL ? state->inactive : 0),
                             spoor_grid_get (&level->grid, tile));
}

/* Everything but the line itself. */
static inline SpoorViewVerdict
judge_place (const SpoorMazeLevel *level,
             const SpoorMazeState *state,
             const SpoorViewer *viewer,
             SpoorTile tile)
{
  const SpoorSight *sight = viewer->sight;
  gint64 distance2 = spoor_tile_distance2 (viewer->at, tile);

  if (sight->shape == SPOOR_SIGHT_NONE)
    return SPOOR_VIEW_BLIND;
  if (sight->range != SPOOR_NO_RANGE && distance2 > (gint64) sight->range * sight->range)
    return SPOOR_VIEW_TOO_FAR;
  if (sight->shape == SPOOR_SIGHT_LINES && tile.x != viewer->at.x && tile.y != viewer->at.y)
    return SPOOR_VIEW_OFF_LINES;
  if (sight->shape == SPOOR_SIGHT_CONE && !is_in_cone (viewer, tile, distance2))
    return SPOOR_VIEW_OUTSIDE_CONE;
  if (distance2 > 1 && is_cover (level, state, tile))
    return SPOOR_VIEW_IN_HEDGE;
  return SPOOR_VIEW_CLEAR;
}

bool
spoor_maze_can_see (const SpoorMazeLevel *level,
                    const SpoorMazeState *state,
                    const SpoorViewer *viewer,
                    SpoorTile tile)
{
  return judge_place (level, state, viewer, tile) == SPOOR_VIEW_CLEAR &&
         !spoor_tile_exists (spoor_maze_find_blocker (level, state, viewer->at, tile));
}

SpoorView
spoor_maze_view (const SpoorMazeLevel *level,
                 const SpoorMazeState *state,
                 const SpoorViewer *viewer,
                 SpoorTile tile)
{
  SpoorView view = { judge_place (level, state, viewer, tile), tile, SPOOR_NO_TILE,
                     spoor_maze_get_drawn_type (level, tile) };

  if (view.verdict == SPOOR_VIEW_BLIND || view.verdict == SPOOR_VIEW_TOO_FAR)
    return view;
  view.blocker = spoor_maze_find_blocker (level, state, viewer->at, tile);
  if (!spoor_tile_exists (view.blocker))
    return view;
  view.blocked_by = spoor_maze_get_drawn_type (level, view.blocker);
  if (view.verdict == SPOOR_VIEW_CLEAR)
    view.verdict = SPOOR_VIEW_BLOCKED;
  return view;
}

/* How far the view can reach along a row or column: up to and including the first tile that blocks it. */
static int
measure_line (const SpoorMazeLevel *level,
              const SpoorMazeState *state,
              SpoorTile from,
              SpoorDirection direction,
              int range)
{
  int distance = 1;

  while (distance < range &&
         !spoor_maze_blocks_sight (level, state, spoor_tile_ahead (from, direction, distance)))
    distance++;
  return distance;
}

void
spoor_maze_list_visible (const SpoorMazeLevel *level,
                         const SpoorMazeState *state,
                         const SpoorViewer *viewer,
                         SpoorArea area,
                         GArray *tiles)
{
  bool lines = viewer->sight->shape == SPOOR_SIGHT_LINES;
  int range =
      viewer->sight->range == SPOOR_NO_RANGE ? SPOOR_MAX_SIDE : MIN (viewer->sight->range, SPOOR_MAX_SIDE);
  SpoorTile at = viewer->at;
  int reach[SPOOR_N_DIRECTIONS];

  if (viewer->sight->shape == SPOOR_SIGHT_NONE)
    return;
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    reach[direction] = lines ? measure_line (level, state, at, direction, range) : range;
  area = spoor_area_intersect (spoor_area_intersect (area, spoor_grid_get_area (&level->grid)),
                               (SpoorArea){ at.x - reach[SPOOR_LEFT], at.y - reach[SPOOR_UP],
                                            reach[SPOOR_LEFT] + reach[SPOOR_RIGHT] + 1,
                                            reach[SPOOR_UP] + reach[SPOOR_DOWN] + 1 });

  for (int y = area.y; y < area.y + area.height; y++)
    {
      SpoorArea row = lines && y != at.y ? spoor_area_intersect (area, (SpoorArea){ at.x, y, 1, 1 }) : area;

      for (SpoorTile tile = { row.x, y }; tile.x < row.x + row.width; tile.x++)
        if (lines ? judge_place (level, state, viewer, tile) == SPOOR_VIEW_CLEAR
                  : spoor_maze_can_see (level, state, viewer, tile))
          g_array_append_val (tiles, tile);
    }
}
