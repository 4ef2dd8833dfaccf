/* What an enemy remembers, how far it hears, and the way that its route really goes. */
#include "render/maze/overlays/annotation.h"

#define LONGEST_LEG 4096
/* A route's legs are searched until they could have cost this many tiles; the rest are drawn straight. */
#define SEARCH_BUDGET 6000000

static const SpoorRule *
find_patrol (const SpoorSubject *subject)
{
  const SpoorActor *enemy = spoor_maze_get_actor (subject->level, SPOOR_ENEMY, subject->index);

  for (guint role = 0; enemy->brains[role] != NULL; role++)
    {
      const SpoorBrain *brain = spoor_maze_find_brain (subject->level, enemy->brains[role]);

      for (guint mode = 0; brain != NULL && mode < spoor_brain_count_modes (brain); mode++)
        {
          const GArray *rules = spoor_brain_get_conduct (brain, mode).rules;

          for (guint i = 0; i < rules->len; i++)
            if (spoor_rules_get (rules, i)->action == SPOOR_DO_PATROL)
              return spoor_rules_get (rules, i);
        }
    }
  return NULL;
}

/* Returns the tile of a place in the route, or SPOOR_NO_TILE in an unfinished level. */
static SpoorTile
locate_post (const SpoorSubject *subject, guint place)
{
  guint checkpoint =
      spoor_maze_route_get (spoor_maze_get_actor (subject->level, SPOOR_ENEMY, subject->index), place);

  return checkpoint < spoor_maze_count_actors (subject->level, SPOOR_CHECKPOINT)
             ? spoor_maze_get_actor (subject->level, SPOOR_CHECKPOINT, checkpoint)->at
             : SPOOR_NO_TILE;
}

/* Returns whether it can be walked. */
static bool
draw_leg (const SpoorSubject *subject, SpoorTile from, SpoorTile to, SpoorLineStyle style, bool has_arrows)
{
  SpoorField *field = spoor_pathfinder_get_field (spoor_drawing_get_pathfinder (subject->drawing),
                                                  subject->state, subject->ignores, to);
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (SpoorTile));

  if (field == NULL || spoor_field_measure (field, from) == SPOOR_UNREACHABLE)
    return false;
  spoor_field_list_way (field, from, subject->conduct.order, LONGEST_LEG, way);
  spoor_annotate_walk (subject, from, way, has_arrows);
  spoor_annotate_stroke (subject->drawing, style, subject->colour, subject->is_focus ? 0.8 : 0.45, 2);
  return true;
}

static void
draw_route (const SpoorSubject *subject)
{
  const SpoorActor *enemy = spoor_maze_get_actor (subject->level, SPOOR_ENEMY, subject->index);
  const SpoorRule *patrol = find_patrol (subject);
  guint length = spoor_maze_route_length (subject->level, enemy);
  guint n_searched = MAX (SEARCH_BUDGET / spoor_grid_count_tiles (&subject->level->grid), 2);
  bool is_ordered = patrol == NULL || patrol->pick == SPOOR_PICK_NEXT;
  SpoorTile from = subject->state == NULL && is_ordered ? enemy->at : SPOOR_NO_TILE;

  /* While it is being edited, a route shows even before the enemy has a brain that follows it. */
  if (length == 0 || (patrol == NULL && (enemy->route == NULL || subject->state != NULL)) ||
      (!subject->is_focus && length > n_searched))
    return;

  for (guint place = 0; place <= length; place++)
    {
      SpoorTile to = locate_post (subject, place % length);
      SpoorPoint end = spoor_drawing_locate (subject->drawing, to);

      if (!spoor_grid_contains (&subject->level->grid, to))
        continue;
      if (spoor_tile_exists (from) && place >= n_searched)
        {
          spoor_annotate_line (subject->drawing, spoor_drawing_locate (subject->drawing, from), end);
          spoor_annotate_stroke (subject->drawing, SPOOR_LINE_DASHED, subject->colour, 0.3, 1);
        }
      else if (spoor_tile_exists (from) &&
               !draw_leg (subject, from, to, place > 0 && is_ordered ? SPOOR_LINE_SOLID : SPOOR_LINE_DOTTED,
                          place > 0 && is_ordered))
        {
          spoor_subject_label (subject, true, SPOOR_LABEL_PLAIN, end, (SpoorPoint){ 0, -1 },
                               _ ("no way here"));
          continue;
        }
      from = to;
    }
  if (!is_ordered && subject->is_focus)
    spoor_subject_label (subject, false, SPOOR_LABEL_FAINT, spoor_drawing_locate (subject->drawing, from),
                         (SpoorPoint){ 0, 1 }, _ ("picks its posts at random"));
}

static void
draw_hearing (const SpoorSubject *subject)
{
  SpoorPoint centre = spoor_drawing_locate (subject->drawing, subject->then.at);
  double radius = subject->conduct.hearing * subject->scale;

  if (subject->conduct.hearing == 0)
    return;
  spoor_annotate_ring (subject->drawing, centre, radius);
  spoor_annotate_stroke (subject->drawing, SPOOR_LINE_DASHED, subject->colour, subject->is_focus ? 0.7 : 0.4,
                         1.5);
  if (subject->is_focus)
    spoor_subject_label (
        subject, false, SPOOR_LABEL_FAINT,
        (SpoorPoint){ centre.x + (centre.x > subject->drawing->camera->width / 2.0 ? -radius : radius),
                      centre.y },
        (SpoorPoint){ 0, -1 }, _ ("hears within %d"), subject->conduct.hearing);
}

static void
path_eye (cairo_t *cr, SpoorPoint at, double size)
{
  spoor_path_ellipse (cr, at.x, at.y, size, 0.58 * size, 0);
  spoor_path_circle (cr, at.x, at.y, 0.2 * size);
}

static void
path_ripple (cairo_t *cr, SpoorPoint at, double size)
{
  for (int i = 0; i < 3; i++)
    spoor_path_circle (cr, at.x, at.y, size * (0.3 + 0.4 * i));
}

static void
path_warning (cairo_t *cr, SpoorPoint at, double size)
{
  SPOOR_POLYGON (cr, at.x, at.y - size, at.x + size, at.y + 0.8 * size, at.x - size, at.y + 0.8 * size);
  SPOOR_POLYLINE (cr, at.x, at.y - 0.3 * size, at.x, at.y + 0.15 * size);
  SPOOR_POLYLINE (cr, at.x, at.y + 0.48 * size, at.x, at.y + 0.5 * size);
}

static void
path_square (cairo_t *cr, SpoorPoint at, double size)
{
  spoor_path_rounded (cr, at.x - 1.2 * size, at.y - 1.2 * size, 2.4 * size, 2.4 * size, 0.3 * size);
}

static void
draw_mark (const SpoorSubject *subject,
           SpoorTile tile,
           bool is_after,
           void (*path) (cairo_t *cr, SpoorPoint at, double size),
           const char *name)
{
  SpoorPoint at = spoor_drawing_locate (subject->drawing, tile);
  double size = MAX (0.38 * subject->scale, 6);

  if (!spoor_area_contains (spoor_maze_get_visible_area (subject->level, subject->drawing->camera), tile))
    return;
  path (subject->cr, at, size);
  spoor_annotate_stroke (subject->drawing, is_after ? SPOOR_LINE_DOTTED : SPOOR_LINE_SOLID, subject->colour,
                         1, 2);
  spoor_labels_reserve (subject->drawing->labels, at, size);
  spoor_subject_label (subject, false, subject->is_focus ? SPOOR_LABEL_PLAIN : SPOOR_LABEL_FAINT, at,
                       (SpoorPoint){ 0, 1 }, is_after ? _ ("after the step: %s") : "%s", name);
}

static void
draw_memory (const SpoorSubject *subject,
             SpoorTile then,
             SpoorTile now,
             void (*path) (cairo_t *cr, SpoorPoint at, double size),
             const char *name)
{
  draw_mark (subject, then, false, path, name);
  if (!spoor_tile_equal (then, now))
    draw_mark (subject, now, true, path, name);
}

static SpoorTile
find_post (const SpoorSubject *subject, const SpoorEnemyState *enemy)
{
  return enemy->post != SPOOR_NO_POST ? locate_post (subject, enemy->post) : SPOOR_NO_TILE;
}

static void
draw_enemy (const SpoorSubject *subject)
{
  draw_route (subject);
  draw_hearing (subject);
  draw_memory (subject, subject->then.last_seen, subject->now.last_seen, path_eye, _ ("last seen"));
  draw_memory (subject, subject->then.noise, subject->now.noise, path_ripple, _ ("noise"));
  draw_memory (subject, subject->then.alarm, subject->now.alarm, path_warning, _ ("alarm"));
  draw_memory (subject, find_post (subject, &subject->then), find_post (subject, &subject->now), path_square,
               _ ("post"));
}

static void
draw (const SpoorDrawing *drawing)
{
  spoor_subject_each (drawing, draw_enemy);
}

const SpoorOverlay spoor_memory_overlay = {
  "memory", N_ ("Memory"), N_ ("Last seen, noise, alarm, hearing and route"), false, draw,
};
