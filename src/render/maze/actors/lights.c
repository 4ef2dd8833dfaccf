/* The mood lighting of a game in play. */
#include <math.h>

#include "maze/play/sight.h"
#include "render/maze/actors/actors-private.h"
#include "render/maze/overlays/pen.h"

#define LAMP_REACH 2.6F
#define LONGEST_BEAM 12
#define FURTHEST_MARKED 48
#define MAX_BEAMS 24
#define RAYS_PER_RADIAN 32

/* How far light gets from a point, going from one tile's edge to the next. */
static double
cast_ray (const SpoorScene *scene, SpoorPoint from, double dx, double dy, double range)
{
  const SpoorMazeLevel *level = spoor_maze_level (scene->level);
  SpoorTile tile = { (int) floor (from.x), (int) floor (from.y) };

  while (true)
    {
      double across = dx != 0 ? (tile.x + (dx > 0) - from.x) / dx : G_MAXDOUBLE;
      double down = dy != 0 ? (tile.y + (dy > 0) - from.y) / dy : G_MAXDOUBLE;
      double distance = MIN (across, down);

      if (across < down)
        tile.x += dx > 0 ? 1 : -1;
      else
        tile.y += dy > 0 ? 1 : -1;
      if (distance >= range ||
          spoor_tile_type_is (spoor_maze_type_at (level, (const SpoorMazeState *) scene->state, tile),
                              SPOOR_TILE_OPAQUE))
        return MIN (distance, range);
    }
}

static void
draw_beam (const SpoorDrawing *drawing, SpoorPose pose, const SpoorSight *sight, SpoorColour colour)
{
  double range = sight->range == SPOOR_NO_RANGE ? LONGEST_BEAM : MIN (sight->range + 0.4, LONGEST_BEAM);
  double spread = pose.facing == SPOOR_DIRECTION_NONE ? 2 * G_PI : sight->angle * G_PI / 180;
  int n_rays = (int) (spread * RAYS_PER_RADIAN);

  spoor_drawing_enter_level (drawing);
  cairo_move_to (drawing->cr, pose.at.x, pose.at.y);
  for (int i = 0; i <= n_rays; i++)
    {
      double angle = pose.heading + spread * ((double) i / n_rays - 0.5);
      double length = cast_ray (drawing->scene, pose.at, cos (angle), sin (angle), range);

      cairo_line_to (drawing->cr, pose.at.x + length * cos (angle), pose.at.y + length * sin (angle));
    }
  spoor_fill (drawing->cr, colour, pose.facing == SPOOR_DIRECTION_NONE ? 0.08 : 0.22);
  cairo_restore (drawing->cr);
}

static void
draw_lit_tile (cairo_t *cr, const SpoorMotif *motif)
{
  spoor_path_rounded (cr, -0.48, -0.48, 0.96, 0.96, 0.1);
  spoor_fill (cr, motif->colour, 1);
}

/* Marks just the tiles on which a player would be seen, in a light that is strongest at the enemy. */
static void
draw_sight (const SpoorDrawing *drawing, const SpoorViewer *viewer, SpoorColour colour)
{
  const SpoorMazeLevel *level = spoor_maze_level (drawing->scene->level);
  SpoorArea near = { viewer->at.x - FURTHEST_MARKED, viewer->at.y - FURTHEST_MARKED, 2 * FURTHEST_MARKED + 1,
                     2 * FURTHEST_MARKED + 1 };
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (SpoorTile));
  double range = viewer->sight->range == SPOOR_NO_RANGE ? LONGEST_BEAM : viewer->sight->range + 1;

  spoor_maze_list_visible (level, (const SpoorMazeState *) drawing->scene->state, viewer,
                           spoor_area_intersect (near, spoor_maze_get_visible_area (level, drawing->camera)),
                           tiles);
  for (guint i = 0; i < tiles->len; i++)
    {
      SpoorTile tile = g_array_index (tiles, SpoorTile, i);
      double far = MIN (sqrt ((double) spoor_tile_distance2 (tile, viewer->at)) / range, 1);

      spoor_motif_stamp (
          &(SpoorMotif){ draw_lit_tile, 0.5F, colour }, drawing->cr,
          spoor_camera_to_picture (drawing->camera, (SpoorPoint){ tile.x + 0.5, tile.y + 0.5 }),
          drawing->camera->scale, 0.4 - 0.2 * far);
    }
}

static void
draw_beams (const SpoorDrawing *drawing, const SpoorMazeLevel *level, const SpoorThemeStyle *style)
{
  const SpoorMazeState *state = (const SpoorMazeState *) drawing->scene->state;
  int n_beams = 0;

  for (guint i = 0;
       i < spoor_maze_count_actors (level, SPOOR_ENEMY) && n_beams < MAX_BEAMS * (style->shows_sight ? 4 : 1);
       i++)
    {
      SpoorPose pose = spoor_scene_get_pose (drawing->scene, SPOOR_ENEMY, i);
      const SpoorActor *actor = spoor_maze_get_actor (level, SPOOR_ENEMY, i);
      SpoorColour colour =
          state != NULL && state->enemies[i].sees != SPOOR_NOBODY ? style->alarm : style->beam;
      SpoorViewer viewer = { NULL, state != NULL ? state->enemies[i].at : actor->at,
                             state != NULL ? state->enemies[i].facing : actor->facing };

      if (!spoor_drawing_shows (drawing, pose.at, LONGEST_BEAM))
        continue;
      viewer.sight = spoor_maze_get_conduct (level, state, i).sight;
      if (viewer.sight->shape == SPOOR_SIGHT_NONE ||
          (viewer.sight->shape != SPOOR_SIGHT_CONE && !style->shows_sight))
        continue;
      if (style->shows_sight)
        draw_sight (drawing, &viewer, colour);
      else
        draw_beam (drawing, pose, viewer.sight, colour);
      n_beams++;
    }
}

void
spoor_maze_draw_lights (const SpoorDrawing *drawing)
{
  const SpoorMazeLevel *level = spoor_maze_level (drawing->scene->level);
  SpoorThemeStyle style = spoor_theme_get_style (level->settings.theme, drawing->scene->high_contrast);
  SpoorMotif lamp = { spoor_motif_glow, LAMP_REACH,
                      spoor_scene_get_art (drawing->scene) == NULL ? style.lamp : 0, 34 };
  SpoorPoint corner = spoor_camera_to_picture (drawing->camera, (SpoorPoint){ 0, 0 });
  double scale = drawing->camera->scale;

  if (scale < SPOOR_SMALLEST_FIGURE)
    return;
  cairo_save (drawing->cr);
  cairo_rectangle (drawing->cr, round (corner.x), round (corner.y), round (level->grid.width * scale),
                   round (level->grid.height * scale));
  cairo_clip (drawing->cr);
  draw_beams (drawing, level, &style);
  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_PLAYER) && lamp.colour != 0; i++)
    {
      SpoorPose pose = spoor_scene_get_pose (drawing->scene, SPOOR_PLAYER, i);

      if (spoor_drawing_shows (drawing, pose.at, LAMP_REACH))
        spoor_motif_stamp (&lamp, drawing->cr, spoor_camera_to_picture (drawing->camera, pose.at), scale, 1);
    }
  cairo_restore (drawing->cr);
}
