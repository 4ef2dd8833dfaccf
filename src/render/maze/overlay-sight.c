/* What each enemy can see, and what keeps it from seeing a player. */
#include <math.h>

#include "render/maze/annotation.h"

/* Sight with no range is drawn in a square of this many tiles a side, so that a frame's cost has a bound. */
#define WIDEST_VIEW 160
#define MAX_ROUNDED 150

/* Returns its latest look of this turn, which has not `happened` on a turn when it does not look. */
static SpoorLook
find_look (const SpoorStudy *study)
{
  const SpoorScene *scene = study->drawing->scene;
  SpoorLook look = { .from = study->now.at, .facing = study->now.facing };

  if (study->step != NULL && study->step - spoor_maze_trace_get_step (study->trace, 0) == scene->step)
    return study->step->look.happened ? study->step->look : look;
  if (study->trace != NULL && (study->step != NULL || scene->step == SPOOR_WHOLE_TURN) &&
      spoor_maze_trace_get_enemy (study->trace, study->index)->look.happened)
    return spoor_maze_trace_get_enemy (study->trace, study->index)->look;
  return look;
}

static bool
is_resting_its_eyes (const SpoorStudy *study)
{
  const SpoorEnemyTrace *turn =
      study->trace != NULL ? spoor_maze_trace_get_enemy (study->trace, study->index) : NULL;

  return turn != NULL && turn->acted && !turn->is_looking;
}

static SpoorArea
choose_area (const SpoorStudy *study, SpoorTile eye)
{
  SpoorArea view = spoor_maze_get_visible_area (study->level, study->drawing->camera);
  SpoorArea square = {
    CLAMP (eye.x - WIDEST_VIEW / 2, view.x, MAX (view.x, view.x + view.width - WIDEST_VIEW)),
    CLAMP (eye.y - WIDEST_VIEW / 2, view.y, MAX (view.y, view.y + view.height - WIDEST_VIEW)), WIDEST_VIEW,
    WIDEST_VIEW
  };

  return study->brain->sight.shape == SPOOR_SIGHT_LINES ? view : spoor_area_intersect (view, square);
}

static void
draw_tiles (const SpoorStudy *study)
{
  SpoorLook look = find_look (study);
  const SpoorViewer viewer = { &study->brain->sight, look.from, look.facing };
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (SpoorTile));
  double gap = study->scale >= 12 ? round (0.07 * study->scale) : 0;
  double alpha = (study->is_focus ? 0.27 : 0.17) * (study->drawing->scene->high_contrast ? 1.6 : 1);

  spoor_maze_list_visible (study->level, study->state, &viewer, choose_area (study, look.from), tiles);
  for (guint i = 0; i < tiles->len; i++)
    {
      SpoorTile tile = g_array_index (tiles, SpoorTile, i);
      SpoorTerrain terrain = spoor_maze_terrain_at (study->level, study->state, tile);
      SpoorPoint corner = spoor_camera_to_picture (study->drawing->camera, (SpoorPoint){ tile.x, tile.y });
      double x = round (corner.x) + gap, y = round (corner.y) + gap;
      double width = round (corner.x + study->scale) - gap - x,
             height = round (corner.y + study->scale) - gap - y;

      /* No player ever stands in these. */
      if (spoor_terrains[terrain].opaque && !spoor_terrains[terrain].open)
        continue;
      if (study->scale >= 24 && tiles->len <= MAX_ROUNDED && study->is_focus)
        spoor_path_rounded (study->cr, x, y, width, height, 0.1 * study->scale);
      else
        cairo_rectangle (study->cr, x, y, width, height);
    }
  /* Paled to a light, since a dim red square could be a brick wall. */
  spoor_fill (study->cr, spoor_colour_mix (study->colour, 0xFFF4D6, 0.45),
              is_resting_its_eyes (study) ? alpha * 0.35 : alpha);
}

static void
draw_line (const SpoorStudy *study, SpoorTile eye, const SpoorView *view)
{
  const SpoorDrawing *drawing = study->drawing;
  bool is_seen = view->verdict == SPOOR_VIEW_CLEAR;
  SpoorPoint player = spoor_drawing_locate (drawing, view->tile);

  /* From the others, only the near misses: a line from each to every player would be a cobweb. */
  if (!study->is_focus && !is_seen && view->verdict != SPOOR_VIEW_BLOCKED)
    return;
  spoor_annotate_line (drawing, spoor_drawing_locate (drawing, eye), player);
  spoor_annotate_stroke (drawing, is_seen ? SPOOR_LINE_SOLID : SPOOR_LINE_DOTTED, study->colour,
                         is_seen || study->is_focus ? 1 : 0.6, is_seen ? 3 : 2);

  if (spoor_tile_exists (view->blocker))
    {
      SpoorPoint blocker = spoor_drawing_locate (drawing, view->blocker);
      double radius = MAX (0.17 * study->scale, 3);

      spoor_path_cross (study->cr, blocker, radius);
      spoor_annotate_stroke (drawing, SPOOR_LINE_SOLID, study->colour, 1, 2.5);
      spoor_labels_reserve (drawing->labels, blocker, radius);
    }
}

static void
draw_lines (const SpoorStudy *study)
{
  SpoorLook look = find_look (study);
  const SpoorViewer viewer = { &study->brain->sight, look.from, look.facing };

  if (study->brain->sight.shape == SPOOR_SIGHT_NONE)
    return;
  if (is_resting_its_eyes (study))
    {
      if (study->is_focus)
        spoor_study_label (study, SPOOR_LABEL_FAINT, spoor_drawing_locate (study->drawing, study->now.at),
                           (SpoorPoint){ 0, -1 }, _ ("not looking this turn"));
      return;
    }

  for (guint i = 0; i < spoor_maze_count_actors (study->level, SPOOR_PLAYER); i++)
    {
      SpoorTile tile = study->state != NULL ? study->state->players[i].at
                                            : spoor_maze_get_actor (study->level, SPOOR_PLAYER, i)->at;
      SpoorView view =
          look.happened ? look.players[i] : spoor_maze_view (study->level, study->state, &viewer, tile);

      if (view.verdict != SPOOR_VIEW_NOT_EXPOSED && spoor_grid_contains (&study->level->grid, tile))
        draw_line (study, look.from, &view);
    }
}

static void
draw (const SpoorDrawing *drawing)
{
  spoor_study_each (drawing, draw_tiles);
  spoor_study_each (drawing, draw_lines);
}

const SpoorOverlay spoor_sight_overlay = {
  "sight", N_ ("Line of sight"), N_ ("Tinted tiles are in view; a cross is in the way"), true, draw,
};
