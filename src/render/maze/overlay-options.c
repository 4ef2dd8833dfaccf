/* What an enemy made of each direction, on the tile where it decided. */
#include <math.h>

#include "maze/explain.h"
#include "render/maze/annotation.h"

static bool
has_scent_overlay (const SpoorStudy *study)
{
  return study->drawing->scene->overlays >>
             spoor_painter_find_overlay (&spoor_maze_painter, spoor_scent_overlay.name) &
         1;
}

static bool
is_scored (const SpoorStudy *study, SpoorDirection direction)
{
  return study->notes != NULL && study->notes->options[direction].verdict == SPOOR_OPTION_SCORED;
}

/* An arrow on the way taken, a thin one on those weighed, and a bar across those ruled out. */
static void
draw_marks (const SpoorStudy *study)
{
  SpoorPoint centre;

  if (study->step == NULL)
    return;
  centre = spoor_drawing_locate (study->drawing, study->step->before.at);
  if (!spoor_tile_equal (study->now.at, study->step->before.at))
    {
      spoor_annotate_ring (study->drawing, centre, 0.3 * study->scale);
      spoor_annotate_stroke (study->drawing, SPOOR_LINE_DOTTED, study->colour, 0.9, 2);
      spoor_labels_reserve (study->drawing->labels, centre, 0.35 * study->scale);
    }

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS && study->scale >= 12; direction++)
    {
      SpoorPoint edge = spoor_point_towards (centre, direction, 0.5 * study->scale);
      SpoorDirection across = direction ^ 2;
      bool is_taken = direction == study->step->move;

      if (is_taken || is_scored (study, direction))
        spoor_path_arrow_head (study->cr, centre, spoor_point_towards (edge, direction, 0.12 * study->scale),
                               MIN ((is_taken ? 0.24 : 0.17) * study->scale, 13));
      else if (spoor_terrains[study->step->neighbours[direction]].open &&
               study->step->move != SPOOR_DIRECTION_NONE)
        spoor_path_line (study->cr, spoor_point_towards (edge, across, 0.2 * study->scale),
                         spoor_point_towards (edge, across, -0.2 * study->scale));
      spoor_annotate_stroke (study->drawing, SPOOR_LINE_SOLID, is_taken ? SPOOR_WHITE : study->colour, 1,
                             is_taken ? 3 : 2);
    }
}

/* The bare number, for an enemy that is not being studied. */
static char *
write_score (const SpoorStudy *study, SpoorDirection direction)
{
  double score = (double) study->notes->options[direction].score;

  if (study->rule->action == SPOOR_DO_BEELINE || study->rule->action == SPOOR_DO_FLEE)
    return g_strdup_printf ("%.1f", sqrt (score));
  return spoor_tile_exists (study->notes->target) && score >= 0 ? g_strdup_printf ("%.0f", score) : NULL;
}

static void
label_briefly (const SpoorStudy *study)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int count = 0;

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    if (is_scored (study, direction))
      {
        g_autofree char *score = write_score (study, direction);

        if (score != NULL)
          g_string_append_printf (text, "%s%s %s%s", count++ > 0 ? "   " : "",
                                  spoor_direction_get_arrow (direction), score,
                                  direction == study->step->move ? " ✓" : "");
      }
  if (count > 1)
    spoor_study_label (study, SPOOR_LABEL_PLAIN,
                       spoor_drawing_locate (study->drawing, study->step->before.at), (SpoorPoint){ 0, -1 },
                       "%s", text->str);
}

static void
label_fully (const SpoorStudy *study)
{
  g_autoptr (SpoorExplanation) explanation = spoor_explain_step (
      study->level, study->trace, study->step - spoor_maze_trace_get_step (study->trace, 0));
  SpoorPoint centre = spoor_drawing_locate (study->drawing, study->step->before.at);

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    {
      const SpoorOptionExplanation *option = &explanation->options[direction];
      bool is_weighed = is_scored (study, direction);

      if (is_weighed && study->rule->action == SPOOR_DO_SCENT && has_scent_overlay (study))
        continue;
      spoor_study_label (study,
                         option->chosen ? SPOOR_LABEL_CHOSEN
                         : is_weighed   ? SPOOR_LABEL_PLAIN
                                        : SPOOR_LABEL_FAINT,
                         spoor_point_towards (centre, direction, 0.55 * study->scale),
                         spoor_direction_get_vector (direction), "%s %s",
                         spoor_direction_get_arrow (direction), option->reason);
    }
}

static void
label (const SpoorStudy *study)
{
  if (study->step == NULL)
    return;
  if (study->step->move == SPOOR_DIRECTION_NONE)
    {
      if (study->is_focus)
        spoor_study_label (study, SPOOR_LABEL_PLAIN,
                           spoor_drawing_locate (study->drawing, study->step->before.at),
                           (SpoorPoint){ 0, -1 }, _ ("stays · %s"),
                           study->rule != NULL ? study->rule->name : _ ("no rule moves it"));
    }
  else if (study->is_focus)
    label_fully (study);
  else if (study->scale >= 12)
    label_briefly (study);
}

static void
draw (const SpoorDrawing *drawing)
{
  spoor_study_each (drawing, draw_marks);
  spoor_study_each (drawing, label);
}

const SpoorOverlay spoor_options_overlay = {
  "options", N_ ("Options"), N_ ("Each exit’s score, or why it is ruled out"), true, NULL, draw,
};
