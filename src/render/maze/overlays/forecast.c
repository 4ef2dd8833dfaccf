/* The next turns, played out: where the enemies go if the players wait, and which moves get a player caught.
 */
#include "maze/play/step.h"
#include "render/maze/overlays/annotation.h"

#define N_TURNS 8
#define DANGER 0xFF4D5E
#define SAFETY 0x8FF0A4

typedef struct
{
  SpoorLevel *level;
  SpoorMazeState *start;                    /* a whole turn's */
  GArray *events;                           /* of the turns that follow it */
  SpoorDirections fatal[SPOOR_MAX_PLAYERS]; /* with a bit for waiting */
  SpoorDirections open[SPOOR_MAX_PLAYERS];
} Forecast;

static void
free_forecast (gpointer data)
{
  Forecast *forecast = data;

  spoor_maze_state_free (forecast->start);
  spoor_level_unref (forecast->level);
  g_array_unref (forecast->events);
  g_free (forecast);
}

static void
try_move (Forecast *forecast,
          SpoorWorkspace *workspace,
          guint player,
          SpoorDirection direction,
          SpoorTrace *trace)
{
  g_autoptr (SpoorState) state = spoor_state_copy (&forecast->start->base);
  SpoorMove move = spoor_maze_move (player, direction);

  if (!spoor_step (workspace, state, &move, trace))
    return;
  for (guint i = 0; i < trace->events->len; i++)
    {
      const SpoorEvent *event = &g_array_index (trace->events, SpoorEvent, i);

      if (event->actor == player && event->type == SPOOR_EVENT_CAUGHT)
        forecast->fatal[player] |= 1U << direction;
      if (event->actor == player && event->type == SPOOR_EVENT_MOVED && (event->flags & SPOOR_EVENT_STEPPED))
        forecast->open[player] |= 1U << direction;
    }
}

static Forecast *
make_forecast (SpoorWorkspace *workspace, const SpoorMazeState *start)
{
  Forecast *forecast = g_new0 (Forecast, 1);
  g_autoptr (SpoorTrace) trace = spoor_trace_new (&spoor_maze_kind, SPOOR_TRACE_EVENTS);
  g_autoptr (SpoorState) state = spoor_state_copy (&start->base);
  const SpoorMove wait = { { 0 } };

  *forecast = (Forecast){ spoor_level_ref (workspace->level), spoor_maze_state_copy (start),
                          g_array_new (FALSE, FALSE, sizeof (SpoorEvent)) };
  for (int i = 0; i < N_TURNS && spoor_step (workspace, state, &wait, trace); i++)
    g_array_append_vals (forecast->events, trace->events->data, trace->events->len);
  for (guint player = 0; player < start->n_players; player++)
    for (SpoorDirection direction = 0; direction <= SPOOR_DIRECTION_NONE; direction++)
      try_move (forecast, workspace, player, direction, trace);
  return forecast;
}

/* Paused at a step, the forecast is that of the turn's end. */
static SpoorState *
finish_turn (const SpoorScene *scene)
{
  SpoorState *state = spoor_state_copy (scene->step == SPOOR_WHOLE_TURN ? scene->state : scene->before);
  SpoorMove move = { { 0 } };

  if (scene->step == SPOOR_WHOLE_TURN)
    return state;
  for (guint i = 0; i < scene->trace->events->len; i++)
    {
      const SpoorEvent *event = &g_array_index (scene->trace->events, SpoorEvent, i);

      if (event->type == SPOOR_EVENT_ACTED ||
          (event->type == SPOOR_EVENT_REFUSED && event->subject == SPOOR_SOURCE_ACTION))
        spoor_move_set_action (&move, event->actor);
      else if (event->type == SPOOR_EVENT_MOVED && event->subject != SPOOR_DIRECTION_NONE)
        spoor_move_set_direction (&move, event->actor, event->subject);
    }
  spoor_step (scene->workspace, state, &move, NULL);
  return state;
}

/* Kept from frame to frame, since panning does not change it. */
static GPrivate latest = G_PRIVATE_INIT (free_forecast);

static const Forecast *
update_forecast (const SpoorScene *scene)
{
  g_autoptr (SpoorState) start = finish_turn (scene);
  Forecast *forecast = g_private_get (&latest);

  if (forecast == NULL || forecast->level != scene->workspace->level ||
      forecast->start->base.seed != start->seed ||
      !spoor_maze_state_equal (spoor_maze_level (forecast->level), forecast->start, (SpoorMazeState *) start))
    {
      forecast = make_forecast (scene->workspace, (SpoorMazeState *) start);
      g_private_replace (&latest, forecast);
    }
  return forecast;
}

static void
draw_stop (const SpoorSubject *subject, SpoorTile tile, guint turns)
{
  SpoorPoint at = spoor_drawing_locate (subject->drawing, tile);
  double radius = CLAMP (0.22 * subject->scale, 7, 11);

  if (subject->scale < 16 ||
      !spoor_area_contains (spoor_maze_get_visible_area (subject->level, subject->drawing->camera), tile))
    return;
  spoor_path_rounded (subject->cr, at.x - radius, at.y - radius, 2 * radius, 2 * radius, 3);
  spoor_set_colour (subject->cr, SPOOR_INK, 0.9);
  cairo_fill_preserve (subject->cr);
  spoor_stroke (subject->cr, subject->colour, 1, 1.5);
  spoor_annotate_begin_numbers (subject->cr, 1.4 * radius);
  spoor_annotate_number (subject->cr, at, turns);
  spoor_labels_avoid (subject->drawing->labels, at, radius);
}

static void
draw_future (const SpoorSubject *subject)
{
  const Forecast *forecast = g_private_get (&latest);
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (SpoorTile));
  SpoorTile stops[N_TURNS + 1] = { forecast->start->enemies[subject->index].at };
  bool has_moved[N_TURNS + 1] = { false };

  for (guint i = 0; i < forecast->events->len; i++)
    {
      const SpoorEvent *event = &g_array_index (forecast->events, SpoorEvent, i);
      guint turns = event->turn - forecast->start->base.turn;

      if (event->type == SPOOR_EVENT_DECIDED && event->actor == subject->index &&
          event->flags & SPOOR_EVENT_STEPPED)
        {
          stops[turns] = (SpoorTile){ event->x, event->y };
          has_moved[turns] = true;
          g_array_append_val (way, stops[turns]);
        }
      else if (event->type == SPOOR_EVENT_CAUGHT && (guint) event->subject == subject->index)
        spoor_subject_label (subject, true, SPOOR_LABEL_PLAIN,
                             spoor_drawing_locate (subject->drawing, (SpoorTile){ event->x, event->y }),
                             (SpoorPoint){ 0, 1 },
                             g_dngettext (GETTEXT_PACKAGE, "catches a waiting player in %u turn",
                                          "catches a waiting player in %u turns", turns),
                             turns);
    }

  spoor_annotate_walk (subject, stops[0], way, false);
  spoor_annotate_stroke (subject->drawing, SPOOR_LINE_DOTTED, subject->colour, 1, 2.5);
  for (guint turns = N_TURNS; turns > 0; turns--)
    if (has_moved[turns])
      draw_stop (subject, stops[turns], turns);
}

static void
draw_under (const SpoorDrawing *drawing)
{
  if (drawing->scene->state == NULL)
    return;
  update_forecast (drawing->scene);
  spoor_subject_each (drawing, draw_future);
}

static void
draw_verdict (const SpoorDrawing *drawing, SpoorPoint at, bool is_caught)
{
  double radius = CLAMP (0.17 * drawing->camera->scale, 6, 11);

  spoor_disc (drawing->cr, at.x, at.y, radius + 1.5, SPOOR_INK, 0.8);
  spoor_disc (drawing->cr, at.x, at.y, radius, is_caught ? DANGER : SAFETY, 1);
  if (is_caught)
    spoor_path_cross (drawing->cr, at, 0.42 * radius);
  else
    SPOOR_POLYLINE (drawing->cr, at.x - 0.48 * radius, at.y, at.x - 0.12 * radius, at.y + 0.38 * radius,
                    at.x + 0.5 * radius, at.y - 0.36 * radius);
  spoor_stroke (drawing->cr, SPOOR_INK, 1, 2);
  spoor_labels_reserve (drawing->labels, at, radius);
}

static void
draw_over (const SpoorDrawing *drawing)
{
  const Forecast *forecast = g_private_get (&latest);

  if (drawing->scene->state == NULL || forecast->start->base.status != SPOOR_STATUS_PLAYING ||
      drawing->camera->scale < 10)
    return;
  for (guint i = 0; i < forecast->start->n_players; i++)
    for (SpoorDirection direction = 0;
         direction <= SPOOR_DIRECTION_NONE && forecast->start->players[i].lives > 0; direction++)
      {
        SpoorTile tile = forecast->start->players[i].at;
        SpoorPoint at = spoor_point_towards (spoor_drawing_locate (drawing, tile), direction,
                                             0.72 * drawing->camera->scale);
        bool is_caught = spoor_directions_have (forecast->fatal[i], direction);

        if (direction == SPOOR_DIRECTION_NONE ? is_caught
                                              : spoor_directions_have (forecast->open[i], direction))
          draw_verdict (drawing, at, is_caught);
      }
}

const SpoorOverlay spoor_forecast_overlay = {
  "forecast", N_ ("Forecast"), N_ ("Squares count turns; a cross is a fatal move"),
  false,      draw_under,      draw_over,
};
