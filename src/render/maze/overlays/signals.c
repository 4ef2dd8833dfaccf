/* This turn's alarms and noises, from their cause to whoever got them. */
#include <math.h>

#include "render/maze/overlays/annotation.h"

#define ALARM 0xFF6B5E
#define NOISE 0x8FD8FF
#define MAX_LINES 64

/* Both are sent before the receiver's next step, and where it stood then is where the line ends. */
static SpoorTile
find_place (const SpoorScene *scene, const SpoorEvent *signal, SpoorMazeEventType move, guint actor)
{
  const SpoorMazeState *before = (const SpoorMazeState *) scene->before;
  SpoorTile place = move == SPOOR_EVENT_MOVED ? before->players[actor].at : before->enemies[actor].at;

  for (const SpoorEvent *event = (const SpoorEvent *) scene->trace->events->data; event < signal; event++)
    if (event->type == move && event->actor == actor)
      place = (SpoorTile){ event->x, event->y };
  return place;
}

static void
draw_arrow (const SpoorDrawing *drawing,
            SpoorTile from,
            SpoorTile to,
            SpoorLineStyle style,
            SpoorColour colour)
{
  SpoorPoint a = spoor_drawing_locate (drawing, from), b = spoor_drawing_locate (drawing, to);
  double short_of = 0.45 * drawing->camera->scale / MAX (hypot (b.x - a.x, b.y - a.y), 1);
  SpoorPoint tip = { b.x + (a.x - b.x) * short_of, b.y + (a.y - b.y) * short_of };

  if (spoor_tile_equal (from, to))
    return;
  spoor_annotate_line (drawing, a, tip);
  spoor_annotate_stroke (drawing, style, colour, 1, 2);
  if (!spoor_area_contains (
          spoor_maze_get_visible_area (spoor_maze_level (drawing->scene->level), drawing->camera), to))
    return;
  spoor_path_arrow_head (drawing->cr, a, tip, 9);
  spoor_annotate_stroke (drawing, SPOOR_LINE_SOLID, colour, 1, 2.5);
}

static void
draw_signal (const SpoorDrawing *drawing, const SpoorEvent *event)
{
  const SpoorScene *scene = drawing->scene;
  bool is_alarm = event->type == SPOOR_EVENT_ALARMED;
  SpoorColour colour = is_alarm ? ALARM : NOISE;
  SpoorTile cause =
      is_alarm ? find_place (scene, event,
                             event->flags & SPOOR_EVENT_BY_ENEMY ? SPOOR_EVENT_DECIDED : SPOOR_EVENT_MOVED,
                             event->subject)
               : (SpoorTile){ event->x, event->y };
  SpoorTile receiver = find_place (scene, event, SPOOR_EVENT_DECIDED, event->actor);
  SpoorPoint a = spoor_drawing_locate (drawing, cause), b = spoor_drawing_locate (drawing, receiver);

  for (int ring = 0; ring < 2; ring++)
    spoor_annotate_ring (drawing, a, (0.6 + 0.25 * ring) * MAX (drawing->camera->scale, 10));
  spoor_annotate_stroke (drawing, SPOOR_LINE_SOLID, colour, 0.8, 1.5);
  draw_arrow (drawing, cause, receiver, is_alarm ? SPOOR_LINE_DASHED : SPOOR_LINE_DOTTED, colour);
  if ((int) event->actor == scene->focus || spoor_drawing_wants_label (drawing, a) ||
      spoor_drawing_wants_label (drawing, b))
    spoor_labels_add (drawing->labels, SPOOR_LABEL_PLAIN, colour,
                      (SpoorPoint){ (a.x + b.x) / 2, (a.y + b.y) / 2 }, (SpoorPoint){ 0, -1 }, "%s",
                      is_alarm ? _ ("alarm") : _ ("noise"));
}

static void
draw (const SpoorDrawing *drawing)
{
  const SpoorScene *scene = drawing->scene;
  guint n_lines = 0;

  for (guint i = 0; scene->trace != NULL && i < scene->trace->events->len; i++)
    {
      const SpoorEvent *event = &g_array_index (scene->trace->events, SpoorEvent, i);

      if (event->type == SPOOR_EVENT_DECIDED && scene->step != SPOOR_WHOLE_TURN && event->step >= scene->step)
        return;
      if (event->type == SPOOR_EVENT_ACTED)
        draw_arrow (drawing, find_place (scene, event, SPOOR_EVENT_MOVED, event->actor),
                    (SpoorTile){ event->x, event->y }, SPOOR_LINE_SOLID, spoor_player_colour (event->actor));
      else if ((event->type == SPOOR_EVENT_ALARMED || event->type == SPOOR_EVENT_HEARD) &&
               ((int) event->actor == scene->focus || (!scene->focus_only && n_lines++ < MAX_LINES)))
        draw_signal (drawing, event);
    }
}

const SpoorOverlay spoor_signals_overlay = {
  "signals", N_ ("Alarms and noises"), N_ ("Arrows from the cause to whoever got it"), true, NULL, draw,
};
