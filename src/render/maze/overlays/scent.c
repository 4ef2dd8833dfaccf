/* The dots that an enemy counted along each exit, and which trail won. */
#include "render/maze/overlays/annotation.h"

#define WINNER 0xF5C211

/* Returns the `scent` rule that sniffed in this step, or NULL. */
static const SpoorRuleTrace *
find_sniff (const SpoorSubject *subject)
{
  for (int i = subject->step != NULL ? (int) subject->step->n_rules - 1 : -1; i >= 0; i--)
    {
      const SpoorRuleTrace *notes = spoor_maze_trace_get_rule (subject->trace, subject->step, i);

      if (spoor_rules_get (subject->conduct.rules, i)->action == SPOOR_DO_SCENT &&
          notes->result != SPOOR_RULE_FAILED)
        return notes;
    }
  return NULL;
}

static void
draw_trail (const SpoorSubject *subject, const SpoorOption *option, SpoorDirection direction, bool has_won)
{
  const SpoorDrawing *drawing = subject->drawing;
  SpoorTile from = subject->step->before.at;
  SpoorArea view = spoor_maze_get_visible_area (subject->level, drawing->camera);
  SpoorColour colour = has_won ? WINNER : SPOOR_WHITE;

  spoor_annotate_line (drawing, spoor_drawing_locate (drawing, from),
                       spoor_drawing_locate (drawing, spoor_tile_ahead (from, direction, option->reach)));
  spoor_annotate_stroke (drawing, option->dots > 0 ? SPOOR_LINE_SOLID : SPOOR_LINE_DOTTED, colour,
                         has_won ? 0.8 : 0.55, has_won ? 4 : 1.5);

  for (int distance = 1; distance <= option->reach; distance++)
    {
      SpoorTile tile = spoor_tile_ahead (from, direction, distance);
      SpoorPoint at = spoor_drawing_locate (drawing, tile);

      if (!spoor_area_contains (view, tile) || !spoor_tile_set_has (&subject->state->dots, tile))
        continue;
      spoor_path_circle (subject->cr, at.x, at.y,
                         MAX ((distance == option->score ? 0.3 : 0.17) * subject->scale, 2));
      spoor_labels_reserve (drawing->labels, at, 0.25 * subject->scale);
    }
  spoor_annotate_stroke (drawing, SPOOR_LINE_SOLID, colour, has_won ? 1 : 0.7, 1.5);
}

static void
label_trail (const SpoorSubject *subject, const SpoorRuleTrace *notes, SpoorDirection direction, bool has_won)
{
  const SpoorOption *option = &notes->options[direction];
  const char *arrow = spoor_direction_get_arrow (direction);
  SpoorPoint anchor = spoor_drawing_locate (
      subject->drawing, spoor_tile_ahead (subject->step->before.at, direction, MAX ((int) option->score, 1)));
  SpoorPoint side = spoor_direction_dx (direction) != 0
                        ? (SpoorPoint){ 0.6 * spoor_direction_dx (direction), -0.8 }
                        : (SpoorPoint){ -1, 0 };
  g_autofree char *score = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "nearest %d · %d dot", "nearest %d · %d dots", option->dots),
      (int) option->score, option->dots);
  const char *verdict = notes->tie_break == SPOOR_TIE_MOST_DOTS ? _ ("wins by most dots")
                        : notes->tie_break == SPOOR_TIE_ORDER   ? _ ("wins by order")
                                                                : _ ("chosen");

  if (has_won)
    spoor_subject_label (subject, true, SPOOR_LABEL_CHOSEN, anchor, side, "%s %s · %s", arrow, score,
                         verdict);
  else if (option->dots > 0)
    spoor_subject_label (subject, notes->tie_break != SPOOR_TIE_NONE, SPOOR_LABEL_PLAIN, anchor, side,
                         "%s %s", arrow, score);
  else
    spoor_subject_label (subject, false, SPOOR_LABEL_FAINT, anchor, side, "%s %s", arrow, _ ("no dot"));
}

static void
draw_sniff (const SpoorSubject *subject)
{
  const SpoorRuleTrace *notes = find_sniff (subject);

  for (SpoorDirection direction = 0; notes != NULL && direction < SPOOR_N_DIRECTIONS; direction++)
    if (notes->options[direction].verdict == SPOOR_OPTION_SCORED)
      {
        bool has_won = notes->result == SPOOR_RULE_CHOSEN && direction == subject->step->move;

        draw_trail (subject, &notes->options[direction], direction, has_won);
        label_trail (subject, notes, direction, has_won);
      }
}

static void
draw (const SpoorDrawing *drawing)
{
  spoor_subject_each (drawing, draw_sniff);
}

const SpoorOverlay spoor_scent_overlay = {
  "scent", N_ ("Scent scores"), N_ ("The dots on each exit; the thick line wins"), true, draw,
};
