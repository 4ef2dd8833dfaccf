/* What an enemy made of each direction, on the tile where it decided. */
#include "maze/explain/explain.h"
#include "render/maze/overlays/annotation.h"

static bool
has_scent_overlay (const SpoorSubject *subject)
{
  return subject->drawing->scene->overlays >>
             spoor_painter_find_overlay (&spoor_maze_painter, spoor_scent_overlay.name) &
         1;
}

static bool
is_scored (const SpoorSubject *subject, SpoorDirection direction)
{
  return subject->notes != NULL && subject->notes->options[direction].verdict == SPOOR_OPTION_SCORED;
}

/* An arrow on the way taken, a thin one on those weighed, and a bar across those ruled out. */
static void
draw_marks (const SpoorSubject *subject)
{
  SpoorPoint centre;

  if (subject->step == NULL)
    return;
  centre = spoor_drawing_locate (subject->drawing, subject->step->before.at);
  if (!spoor_tile_equal (subject->now.at, subject->step->before.at))
    {
      spoor_annotate_ring (subject->drawing, centre, 0.3 * subject->scale);
      spoor_annotate_stroke (subject->drawing, SPOOR_LINE_DOTTED, subject->colour, 0.9, 2);
      spoor_labels_reserve (subject->drawing->labels, centre, 0.35 * subject->scale);
    }

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS && subject->scale >= 12; direction++)
    {
      SpoorPoint edge = spoor_point_towards (centre, direction, 0.5 * subject->scale);
      SpoorDirection across = direction ^ 2;
      bool is_taken = direction == subject->step->move;

      if (is_taken || is_scored (subject, direction))
        spoor_path_arrow_head (subject->cr, centre,
                               spoor_point_towards (edge, direction, 0.12 * subject->scale),
                               MIN ((is_taken ? 0.24 : 0.17) * subject->scale, 13));
      else if (subject->step->strides[direction].bar == SPOOR_BAR_NONE &&
               subject->step->move != SPOOR_DIRECTION_NONE)
        spoor_path_line (subject->cr, spoor_point_towards (edge, across, 0.2 * subject->scale),
                         spoor_point_towards (edge, across, -0.2 * subject->scale));
      spoor_annotate_stroke (subject->drawing, SPOOR_LINE_SOLID, is_taken ? SPOOR_WHITE : subject->colour, 1,
                             is_taken ? 3 : 2);
    }
}

static void
label_fully (const SpoorSubject *subject)
{
  g_autoptr (SpoorExplanation) explanation = spoor_explain_step (
      subject->level, subject->trace, subject->step - spoor_maze_trace_get_step (subject->trace, 0));
  SpoorPoint centre = spoor_drawing_locate (subject->drawing, subject->step->before.at);

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    {
      const SpoorOptionExplanation *option = &explanation->options[direction];
      bool is_weighed = is_scored (subject, direction);

      if (is_weighed && subject->rule->action == SPOOR_DO_SCENT && has_scent_overlay (subject))
        continue;
      spoor_subject_label (subject,
                           option->chosen ||
                               (is_weighed && spoor_directions_have (subject->notes->tied, direction) &&
                                subject->notes->tie_break != SPOOR_TIE_NONE),
                           option->chosen ? SPOOR_LABEL_CHOSEN
                           : is_weighed   ? SPOOR_LABEL_PLAIN
                                          : SPOOR_LABEL_FAINT,
                           spoor_point_towards (centre, direction, 0.55 * subject->scale),
                           spoor_direction_get_vector (direction), "%s %s",
                           spoor_direction_get_arrow (direction), option->reason);
    }
}

static void
label (const SpoorSubject *subject)
{
  if (subject->step == NULL || (!subject->is_focus && !subject->is_pointed))
    return;
  if (subject->step->move != SPOOR_DIRECTION_NONE)
    label_fully (subject);
  else
    spoor_subject_label (subject, true, SPOOR_LABEL_PLAIN,
                         spoor_drawing_locate (subject->drawing, subject->then.at), (SpoorPoint){ 0, -1 },
                         _ ("stays · %s"),
                         subject->rule != NULL ? subject->rule->name : _ ("no rule moves it"));
}

static void
draw (const SpoorDrawing *drawing)
{
  spoor_subject_each (drawing, draw_marks);
  spoor_subject_each (drawing, label);
}

const SpoorOverlay spoor_options_overlay = {
  "options", N_ ("Options"), N_ ("Each exit’s score, or why it is ruled out"), true, NULL, draw,
};
