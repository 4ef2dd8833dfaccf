/* Where each enemy is heading, how that tile was arrived at, and the way there. */
#include <math.h>

#include "render/maze/overlays/annotation.h"

#define LONGEST_WAY 1500 /* tiles drawn */
#define EDGE 14          /* how far inside the picture a target beyond it is marked */

/* The radii of `within` and `beyond`, in the rules that it tried. */
static void
draw_radii (const SpoorSubject *subject)
{
  SpoorPoint quarry = spoor_drawing_locate (subject->drawing, subject->step->quarry_state.at);
  int drawn = -1;

  for (guint i = 0; i < subject->step->n_rules; i++)
    for (SpoorConditionType type = 0; type < SPOOR_N_CONDITIONS; type++)
      {
        const SpoorRule *rule = spoor_rules_get (subject->step->conduct.rules, i);
        int tiles = spoor_rule_has (rule, type) ? spoor_conditions_find (&rule->when, type)->value : 0;
        SpoorPoint enemy = spoor_drawing_locate (subject->drawing, subject->step->before.at);
        double angle = atan2 (enemy.y - quarry.y, enemy.x - quarry.x) + 0.5;
        SpoorPoint side = { cos (angle), sin (angle) };

        if (!spoor_rule_has (rule, type) || spoor_conditions[type].parameter != SPOOR_PARAMETER_TILES ||
            tiles == drawn)
          continue;
        drawn = tiles;
        spoor_annotate_ring (subject->drawing, quarry, tiles * subject->scale);
        spoor_annotate_stroke (subject->drawing, SPOOR_LINE_DOTTED, subject->colour,
                               subject->is_focus ? 0.8 : 0.45, 2);
        spoor_subject_label (
            subject, false, SPOOR_LABEL_FAINT,
            (SpoorPoint){ quarry.x + side.x * tiles * subject->scale,
                          quarry.y + side.y * tiles * subject->scale },
            side, g_dngettext (GETTEXT_PACKAGE, "%d tile from the player", "%d tiles from the player", tiles),
            tiles);
      }
}

static void
draw_construction (const SpoorSubject *subject)
{
  const SpoorDrawing *drawing = subject->drawing;
  const SpoorRuleTrace *notes = subject->notes;
  SpoorPoint quarry = spoor_drawing_locate (drawing, subject->step->quarry_state.at);

  if (spoor_tile_exists (notes->pivot) && !spoor_tile_equal (notes->pivot, subject->step->quarry_state.at))
    {
      spoor_annotate_line (drawing, quarry, spoor_drawing_locate (drawing, notes->pivot));
      spoor_annotate_stroke (drawing, SPOOR_LINE_SOLID, subject->colour, 0.8, 1.5);
    }
  if (spoor_tile_exists (notes->partner))
    {
      spoor_annotate_line (drawing, spoor_drawing_locate (drawing, notes->partner),
                           spoor_drawing_locate (drawing, notes->target));
      spoor_annotate_ring (drawing, spoor_drawing_locate (drawing, notes->pivot),
                           MAX (0.12 * subject->scale, 3));
      spoor_annotate_stroke (drawing, SPOOR_LINE_SOLID, subject->colour, 0.8, 1.5);
    }
}

static void
draw_way (const SpoorSubject *subject)
{
  const SpoorDrawing *drawing = subject->drawing;
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (SpoorTile));
  SpoorTile from = subject->step->before.at;
  SpoorField *field;

  if (subject->rule->action != SPOOR_DO_PATH && subject->rule->action != SPOOR_DO_PATROL)
    {
      spoor_annotate_line (drawing, spoor_drawing_locate (drawing, from),
                           spoor_drawing_locate (drawing, subject->notes->target));
      spoor_annotate_stroke (drawing, SPOOR_LINE_DASHED, subject->colour, subject->is_focus ? 1 : 0.6,
                             subject->is_focus ? 2 : 1.5);
      return;
    }

  field = spoor_pathfinder_get_field (spoor_drawing_get_pathfinder (drawing), subject->state,
                                      subject->step->ignores, subject->notes->target);
  if (field == NULL)
    return;
  spoor_field_list_way (field, from, subject->conduct.order,
                        subject->is_focus ? LONGEST_WAY : LONGEST_WAY / 10, way);
  spoor_annotate_walk (subject, from, way, subject->is_focus);
  spoor_annotate_stroke (drawing, SPOOR_LINE_SOLID, subject->colour, subject->is_focus ? 1 : 0.6,
                         CLAMP (0.06 * subject->scale, 1.5, 3));
}

static bool
has_target (const SpoorSubject *subject)
{
  return subject->notes != NULL && spoor_tile_exists (subject->notes->target);
}

static void
draw_lines (const SpoorSubject *subject)
{
  if (subject->step == NULL)
    return;
  draw_radii (subject);
  if (has_target (subject))
    {
      draw_construction (subject);
      draw_way (subject);
    }
}

static char *
describe_target (const SpoorSubject *subject)
{
  const SpoorRule *rule = subject->rule;
  SpoorTile tile = subject->notes->target;
  const SpoorReasoning reasoning = { subject->level, subject->step, rule, subject->notes, subject->trace };
  g_autofree char *what = rule->action == SPOOR_DO_PATROL
                              ? g_strdup_printf (_ ("checkpoint %d"), subject->notes->checkpoint + 1)
                          : spoor_targets[rule->target].uses == SPOOR_USES_AHEAD
                              ? spoor_targets[rule->target].explain (&reasoning)
                              : g_strdup (_ (spoor_targets[rule->target].title));

  if (!spoor_grid_contains (&subject->level->grid, tile))
    return g_strdup_printf (_ ("%s · %d, %d, off the grid"), what, tile.x, tile.y);
  return g_strdup_printf (rule->action == SPOOR_DO_FLEE ? _ ("flees: %s") : _ ("target: %s"), what);
}

static void
draw_reticle (const SpoorSubject *subject)
{
  const SpoorDrawing *drawing = subject->drawing;
  SpoorPoint at, inside;
  double radius = MAX (subject->scale * (0.5 + 0.06 * (subject->index % 4)), 6);

  if (!has_target (subject))
    return;
  at = spoor_drawing_locate (drawing, subject->notes->target);
  inside = (SpoorPoint){ CLAMP (at.x, EDGE, drawing->camera->width - EDGE),
                         CLAMP (at.y, EDGE, drawing->camera->height - EDGE) };

  if (hypot (at.x - inside.x, at.y - inside.y) > EDGE)
    {
      double angle = atan2 (at.y - inside.y, at.x - inside.x);

      /* A target far off is the view's doing, and only worth a pointer for the one being studied. */
      if (!subject->is_focus && spoor_grid_contains (&subject->level->grid, subject->notes->target))
        return;
      at = inside;
      spoor_path_arrow_head (subject->cr, at,
                             (SpoorPoint){ at.x + 13 * cos (angle), at.y + 13 * sin (angle) }, 7);
      spoor_annotate_stroke (drawing, SPOOR_LINE_SOLID, subject->colour, 1, 2);
      spoor_subject_badge (subject, at);
    }
  else
    {
      /* Each enemy's number has a corner of its own, since several often share a target. */
      double corner = G_PI * (1.25 + 0.5 * (subject->index % 4));

      spoor_path_circle (subject->cr, at.x, at.y, radius);
      for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
        spoor_path_line (subject->cr, spoor_point_towards (at, direction, 0.78 * radius),
                         spoor_point_towards (at, direction, 1.2 * radius));
      spoor_annotate_stroke (drawing, SPOOR_LINE_SOLID, subject->colour, 1, subject->is_focus ? 2 : 1.5);
      spoor_labels_reserve (drawing->labels, at, 0.9 * radius);
      spoor_subject_badge (
          subject, (SpoorPoint){ at.x + (radius + 3) * cos (corner), at.y + (radius + 3) * sin (corner) });
    }

  if (subject->is_focus || subject->is_pointed || spoor_drawing_wants_label (drawing, at))
    {
      g_autofree char *text = describe_target (subject);

      spoor_subject_label (subject, true, SPOOR_LABEL_PLAIN, at, (SpoorPoint){ 0, -1 }, "%s", text);
    }
}

static void
draw_under (const SpoorDrawing *drawing)
{
  spoor_subject_each (drawing, draw_lines);
}

static void
draw_over (const SpoorDrawing *drawing)
{
  spoor_subject_each (drawing, draw_reticle);
}

const SpoorOverlay spoor_target_overlay = {
  "target", N_ ("Target tile"), N_ ("A ring, and the path or beeline to it"), true, draw_under, draw_over,
};
