/* What each enemy can see, and what keeps it from seeing a player. */
#include <math.h>

#include "render/maze/overlays/annotation.h"

/* Sight with no range is drawn in a square of this many tiles a side, so that a frame's cost has a bound. */
#define WIDEST_VIEW 160
#define MAX_ROUNDED 150

/* Returns the look that its decision rested on, or with none its last of this turn, which has not `happened`
 * on a turn when it does not look. */
static SpoorLook
find_look (const SpoorSubject *subject)
{
  const SpoorLook *look = subject->step != NULL ? &subject->step->look : NULL;

  if (look == NULL && subject->trace != NULL && subject->drawing->scene->step == SPOOR_WHOLE_TURN)
    look = &spoor_maze_trace_get_enemy (subject->trace, subject->index)->look;
  return look != NULL && look->happened
             ? *look
             : (SpoorLook){ false, subject->then.at, subject->then.facing, subject->conduct.sight };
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

  return subject->conduct.sight->shape == SPOOR_SIGHT_LINES ? view : spoor_area_intersect (view, square);
}

static void
draw_tiles (const SpoorSubject *subject)
{
  SpoorLook look = find_look (subject);
  const SpoorViewer viewer = { look.sight, look.from, look.facing };
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (SpoorTile));
  double gap = subject->scale >= 12 ? round (0.07 * subject->scale) : 0;
  double alpha = (subject->is_focus ? 0.42 : 0.26) * (subject->drawing->scene->high_contrast ? 1.6 : 1);

  spoor_maze_list_visible (subject->level, subject->state, &viewer, choose_area (subject, look.from), tiles);
  for (guint i = 0; i < tiles->len; i++)
    {
      SpoorTile tile = g_array_index (tiles, SpoorTile, i);
      const SpoorTileType *type = spoor_maze_type_at (subject->level, subject->state, tile);
      SpoorPoint corner = spoor_camera_to_picture (subject->drawing->camera, (SpoorPoint){ tile.x, tile.y });
      double x = round (corner.x) + gap, y = round (corner.y) + gap;
      double width = round (corner.x + subject->scale) - gap - x,
             height = round (corner.y + subject->scale) - gap - y;

      /* No player ever stands in these. */
      if (spoor_tile_type_is (type, SPOOR_TILE_OPAQUE) && !spoor_tile_type_is (type, SPOOR_TILE_OPEN))
        continue;
      if (subject->scale >= 24 && tiles->len <= MAX_ROUNDED && subject->is_focus)
        spoor_path_rounded (subject->cr, x, y, width, height, 0.1 * subject->scale);
      else
        cairo_rectangle (subject->cr, x, y, width, height);
    }
  /* Paled to a light, since a dim red square could be a brick wall. */
  spoor_set_colour (subject->cr, spoor_colour_mix (subject->colour, 0xFFF4D6, 0.55),
                    is_resting_its_eyes (subject) ? alpha * 0.35 : alpha);
  cairo_fill_preserve (subject->cr);

  /* The outline shows on a floor of any shade. */
  if (subject->is_focus && gap > 0 && tiles->len <= MAX_ROUNDED && !is_resting_its_eyes (subject))
    spoor_stroke (subject->cr, subject->colour, 0.9, 1);
  cairo_new_path (subject->cr);
}

static void
draw_line (const SpoorSubject *subject, SpoorTile eye, const SpoorView *view)
{
  const SpoorDrawing *drawing = subject->drawing;
  bool is_seen = view->verdict == SPOOR_VIEW_CLEAR;
  SpoorPoint player = spoor_drawing_locate (drawing, view->tile);

  /* From the others, only the near misses: a line from each to every player would be a cobweb. */
  if (!subject->is_focus && !subject->is_pointed && !is_seen && view->verdict != SPOOR_VIEW_BLOCKED)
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
  const SpoorViewer viewer = { look.sight, look.from, look.facing };

  if (look.sight->shape == SPOOR_SIGHT_NONE)
    return;
  if (is_resting_its_eyes (subject))
    {
      spoor_subject_label (subject, true, SPOOR_LABEL_FAINT,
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
  if ((subject->then.sees == SPOOR_NOBODY) != (subject->now.sees == SPOOR_NOBODY))
    spoor_subject_label (subject, true, SPOOR_LABEL_FAINT,
                         spoor_drawing_locate (subject->drawing, subject->now.at), (SpoorPoint){ 0, 1 }, "%s",
                         subject->now.sees == SPOOR_NOBODY ? _ ("after the step: sees nobody")
                                                           : _ ("after the step: sees a player"));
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
