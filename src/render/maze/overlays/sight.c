/* What each enemy can see, and what keeps it from seeing a player. */
#include <math.h>

#include "render/maze/overlays/annotation.h"

/* Sight with no range is drawn in a square of this many tiles a side, so that a frame's cost has a bound. */
#define WIDEST_VIEW 160
#define MAX_ROUNDED 150

/* Returns its latest look of this turn, which has not `happened` on a turn when it does not look. */
static SpoorLook
find_look (const SpoorSubject *subject)
{
  const SpoorScene *scene = subject->drawing->scene;
  SpoorLook look = { .from = subject->now.at, .facing = subject->now.facing };

  if (subject->step != NULL && subject->step - spoor_maze_trace_get_step (subject->trace, 0) == scene->step)
    return subject->step->look.happened ? subject->step->look : look;
  if (subject->trace != NULL && (subject->step != NULL || scene->step == SPOOR_WHOLE_TURN) &&
      spoor_maze_trace_get_enemy (subject->trace, subject->index)->look.happened)
    return spoor_maze_trace_get_enemy (subject->trace, subject->index)->look;
  return look;
}

static bool
is_resting_its_eyes (const SpoorSubject *subject)
{
  const SpoorEnemyTrace *turn =
      subject->trace != NULL ? spoor_maze_trace_get_enemy (subject->trace, subject->index) : NULL;

  return turn != NULL && turn->acted && !turn->is_looking;
}

static SpoorArea
choose_area (const SpoorSubject *subject, SpoorTile eye)
{
  SpoorArea view = spoor_maze_get_visible_area (subject->level, subject->drawing->camera);
  SpoorArea square = {
    CLAMP (eye.x - WIDEST_VIEW / 2, view.x, MAX (view.x, view.x + view.width - WIDEST_VIEW)),
    CLAMP (eye.y - WIDEST_VIEW / 2, view.y, MAX (view.y, view.y + view.height - WIDEST_VIEW)), WIDEST_VIEW,
    WIDEST_VIEW
  };

  return subject->brain->sight.shape == SPOOR_SIGHT_LINES ? view : spoor_area_intersect (view, square);
}

static void
draw_tiles (const SpoorSubject *subject)
{
  SpoorLook look = find_look (subject);
  const SpoorViewer viewer = { &subject->brain->sight, look.from, look.facing };
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (SpoorTile));
  double gap = subject->scale >= 12 ? round (0.07 * subject->scale) : 0;
  double alpha = (subject->is_focus ? 0.27 : 0.17) * (subject->drawing->scene->high_contrast ? 1.6 : 1);

  spoor_maze_list_visible (subject->level, subject->state, &viewer, choose_area (subject, look.from), tiles);
  for (guint i = 0; i < tiles->len; i++)
    {
      SpoorTile tile = g_array_index (tiles, SpoorTile, i);
      SpoorTerrain terrain = spoor_maze_terrain_at (subject->level, subject->state, tile);
      SpoorPoint corner = spoor_camera_to_picture (subject->drawing->camera, (SpoorPoint){ tile.x, tile.y });
      double x = round (corner.x) + gap, y = round (corner.y) + gap;
      double width = round (corner.x + subject->scale) - gap - x,
             height = round (corner.y + subject->scale) - gap - y;

      /* No player ever stands in these. */
      if (spoor_terrains[terrain].opaque && !spoor_terrains[terrain].open)
        continue;
      if (subject->scale >= 24 && tiles->len <= MAX_ROUNDED && subject->is_focus)
        spoor_path_rounded (subject->cr, x, y, width, height, 0.1 * subject->scale);
      else
        cairo_rectangle (subject->cr, x, y, width, height);
    }
  /* Paled to a light, since a dim red square could be a brick wall. */
  spoor_fill (subject->cr, spoor_colour_mix (subject->colour, 0xFFF4D6, 0.45),
              is_resting_its_eyes (subject) ? alpha * 0.35 : alpha);
}

static void
draw_line (const SpoorSubject *subject, SpoorTile eye, const SpoorView *view)
{
  const SpoorDrawing *drawing = subject->drawing;
  bool is_seen = view->verdict == SPOOR_VIEW_CLEAR;
  SpoorPoint player = spoor_drawing_locate (drawing, view->tile);

  /* From the others, only the near misses: a line from each to every player would be a cobweb. */
  if (!subject->is_focus && !is_seen && view->verdict != SPOOR_VIEW_BLOCKED)
    return;
  spoor_annotate_line (drawing, spoor_drawing_locate (drawing, eye), player);
  spoor_annotate_stroke (drawing, is_seen ? SPOOR_LINE_SOLID : SPOOR_LINE_DOTTED, subject->colour,
                         is_seen || subject->is_focus ? 1 : 0.6, is_seen ? 3 : 2);

  if (spoor_tile_exists (view->blocker))
    {
      SpoorPoint blocker = spoor_drawing_locate (drawing, view->blocker);
      double radius = MAX (0.17 * subject->scale, 3);

      spoor_path_cross (subject->cr, blocker, radius);
      spoor_annotate_stroke (drawing, SPOOR_LINE_SOLID, subject->colour, 1, 2.5);
      spoor_labels_reserve (drawing->labels, blocker, radius);
    }
}

static void
draw_lines (const SpoorSubject *subject)
{
  SpoorLook look = find_look (subject);
  const SpoorViewer viewer = { &subject->brain->sight, look.from, look.facing };

  if (subject->brain->sight.shape == SPOOR_SIGHT_NONE)
    return;
  if (is_resting_its_eyes (subject))
    {
      if (subject->is_focus)
        spoor_subject_label (subject, SPOOR_LABEL_FAINT,
                             spoor_drawing_locate (subject->drawing, subject->now.at), (SpoorPoint){ 0, -1 },
                             _ ("not looking this turn"));
      return;
    }

  for (guint i = 0; i < spoor_maze_count_actors (subject->level, SPOOR_PLAYER); i++)
    {
      SpoorTile tile = subject->state != NULL ? subject->state->players[i].at
                                              : spoor_maze_get_actor (subject->level, SPOOR_PLAYER, i)->at;
      SpoorView view =
          look.happened ? look.players[i] : spoor_maze_view (subject->level, subject->state, &viewer, tile);

      if (view.verdict != SPOOR_VIEW_NOT_EXPOSED && spoor_grid_contains (&subject->level->grid, tile))
        draw_line (subject, look.from, &view);
    }
}

static void
draw (const SpoorDrawing *drawing)
{
  spoor_subject_each (drawing, draw_tiles);
  spoor_subject_each (drawing, draw_lines);
}

const SpoorOverlay spoor_sight_overlay = {
  "sight", N_ ("Line of sight"), N_ ("Tinted tiles are in view; a cross is in the way"), true, draw,
};
