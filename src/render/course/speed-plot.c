#include "render/course/speed-plot.h"

#include <glib/gi18n-lib.h>

#include "course/explain.h"
#include "render/course/painter.h"

#define LEFT 46
#define RIGHT 16
#define STRIP_TOP 7
#define STRIP_HEIGHT 20
#define TOP 40
#define BOTTOM (SPOOR_SPEED_PLOT_HEIGHT - 22)
#define MIN_CHIP 30
#define MAX_CHIP 130
#define TEXT 11
#define REACH 5

typedef struct
{
  guint first;
  guint count;
  double width;
} Strip;

/* When the shots do not all fit, it shows the page that holds the current one. */
static Strip
get_strip (const SpoorSpeedPlot *plot)
{
  guint length = spoor_timeline_get_length (plot->timeline);
  int room = MAX (plot->width - LEFT - RIGHT, MIN_CHIP);
  guint count = CLAMP (length, 1, (guint) room / MIN_CHIP);
  guint page = (MAX (plot->turn, 1) - 1) / count;

  return (Strip){ 1 + page * count, MIN (count, length - page * count),
                  MIN ((double) room / count, MAX_CHIP) };
}

guint
spoor_speed_plot_find_shot (const SpoorSpeedPlot *plot, SpoorPoint at)
{
  Strip strip = get_strip (plot);
  double place = (at.x - LEFT) / strip.width;

  return at.y <= STRIP_TOP + STRIP_HEIGHT && place >= 0 && place < strip.count ? strip.first + (guint) place
                                                                               : 0;
}

static double
get_x (const SpoorSpeedPlot *plot, double tick)
{
  return LEFT + tick * (plot->width - LEFT - RIGHT) / plot->trace->flight.ticks;
}

guint
spoor_speed_plot_find_tick (const SpoorSpeedPlot *plot, double x)
{
  return (guint) round (CLAMP ((x - LEFT) / (plot->width - LEFT - RIGHT), 0, 1) * plot->trace->flight.ticks);
}

const SpoorHappening *
spoor_speed_plot_find_happening (const SpoorSpeedPlot *plot, double x)
{
  const SpoorHappening *nearest = NULL;
  double least = REACH;

  for (guint i = 0; i < plot->trace->happenings->len; i++)
    {
      const SpoorHappening *happening = spoor_course_trace_get_happening (plot->trace, i);
      double distance =
          fabs (get_x (plot, happening->tick) - x) + (happening->type == SPOOR_COURSE_EVENT_THREAD ? 2 : 0);

      if (distance <= least)
        {
          least = distance;
          nearest = happening;
        }
    }
  return nearest;
}

static void
write_faintly (cairo_t *cr, double x, double y, const char *text)
{
  spoor_set_colour (cr, SPOOR_LOOM_LINEN, 0.75);
  spoor_draw_text (cr, (SpoorPoint){ x, y }, text, TEXT, false);
}

static void
draw_strip (const SpoorSpeedPlot *plot, cairo_t *cr)
{
  Strip strip = get_strip (plot);

  if (strip.count > 0)
    write_faintly (cr, LEFT / 2.0, STRIP_TOP + STRIP_HEIGHT / 2.0, _ ("Shots"));
  for (guint turn = strip.first; turn < strip.first + strip.count; turn++)
    {
      guint n;
      const SpoorEvent *events = spoor_timeline_get_events (plot->timeline, turn, turn, &n);
      SpoorHappening end = { SPOOR_COURSE_EVENT_END, .subject = events[n - 1].subject };
      double left = LEFT + (turn - strip.first) * strip.width;
      g_autofree char *text = strip.width >= 110
                                  ? g_strdup_printf ("%u · %s", turn, spoor_outcome_describe (end.subject))
                                  : g_strdup_printf ("%u", turn);

      spoor_path_rounded (cr, left, STRIP_TOP, strip.width - 3, STRIP_HEIGHT, 5);
      spoor_set_colour (cr, spoor_happening_colour (plot->course, &end), turn == plot->turn ? 1 : 0.22);
      cairo_fill (cr);
      spoor_set_colour (cr, turn == plot->turn ? SPOOR_LOOM_SHADOW : SPOOR_LOOM_LINEN, 1);
      spoor_draw_text (cr, (SpoorPoint){ left + (strip.width - 3) / 2, STRIP_TOP + STRIP_HEIGHT / 2.0 }, text,
                       TEXT, true);
      if (turn != plot->difference)
        continue;
      cairo_rectangle (cr, left, STRIP_TOP + STRIP_HEIGHT + 2, strip.width - 3, 2);
      spoor_set_colour (cr, SPOOR_LOOM_GOLD, 1);
      cairo_fill (cr);
    }
}

static double
get_speed (const SpoorSpeedPlot *plot, guint tick)
{
  return spoor_point_length (spoor_course_trace_get_tick (plot->trace, tick)->velocity);
}

/* Pixels for a unit of speed. */
static double
get_rise (const SpoorSpeedPlot *plot)
{
  double most = 100;

  for (guint tick = 0; tick <= plot->trace->flight.ticks; tick++)
    most = fmax (most, get_speed (plot, tick));
  return (BOTTOM - TOP) / (ceil (most / 100) * 100);
}

static void
draw_axes (const SpoorSpeedPlot *plot, double rise, cairo_t *cr)
{
  double per_tenth = get_x (plot, SPOOR_TICKS_PER_SECOND / 10.0) - LEFT;
  int tenths = spoor_choose_tick (per_tenth, 56);
  int speeds = spoor_choose_tick (rise, 22);
  char text[32];

  for (int speed = 0; speed * rise <= BOTTOM - TOP + 0.5; speed += speeds)
    {
      cairo_rectangle (cr, LEFT, round (BOTTOM - speed * rise), plot->width - LEFT - RIGHT, 1);
      spoor_set_colour (cr, SPOOR_LOOM_LINEN, speed == 0 ? 0.4 : 0.1);
      cairo_fill (cr);
      g_snprintf (text, sizeof text, "%d", speed);
      write_faintly (cr, LEFT / 2.0, BOTTOM - speed * rise, speed == 0 ? _ ("Speed") : text);
    }
  for (int time = 0; time * per_tenth <= plot->width - LEFT - RIGHT; time += tenths)
    {
      g_snprintf (text, sizeof text, _ ("%g s"), time / 10.0);
      write_faintly (cr, LEFT + time * per_tenth, BOTTOM + 12, text);
    }
}

/* A band for each stay in a field. */
static void
draw_passages (const SpoorSpeedPlot *plot, cairo_t *cr)
{
  for (guint i = 0; i < plot->trace->happenings->len; i++)
    {
      const SpoorHappening *happening = spoor_course_trace_get_happening (plot->trace, i);
      double right = get_x (plot, happening->tick);
      double left = get_x (plot, (double) happening->tick - happening->passage.ticks);

      if (happening->type != SPOOR_COURSE_EVENT_LEAVE)
        continue;
      cairo_rectangle (cr, left, TOP, right - left, BOTTOM - TOP);
      spoor_set_colour (cr, spoor_happening_colour (plot->course, happening), 0.2);
      cairo_fill (cr);
    }
}

static void
draw_curve (const SpoorSpeedPlot *plot, double rise, cairo_t *cr)
{
  for (guint tick = 0; tick <= plot->trace->flight.ticks; tick++)
    cairo_line_to (cr, get_x (plot, tick), BOTTOM - get_speed (plot, tick) * rise);
  spoor_set_colour (cr, SPOOR_LOOM_GOLD, 1);
  cairo_set_line_width (cr, 2);
  cairo_set_dash (cr, (const double[]){ 2, 4 }, plot->tick < 0 ? 2 : 0, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

/* Threads go along the foot, so that they do not bury the curve. Of signs that would coincide, one is drawn.
 */
static void
draw_signs (const SpoorSpeedPlot *plot, double rise, cairo_t *cr)
{
  double latest[SPOOR_COURSE_EVENT_END + 1] = { 0 };

  for (guint i = 0; i < plot->trace->happenings->len; i++)
    {
      const SpoorHappening *happening = spoor_course_trace_get_happening (plot->trace, i);
      SpoorPoint at = {
        get_x (plot, happening->tick),
        BOTTOM - (happening->type == SPOOR_COURSE_EVENT_THREAD ? 4 : get_speed (plot, happening->tick) * rise)
      };

      if (at.x < latest[happening->type] + 3)
        continue;
      latest[happening->type] = at.x;
      spoor_happening_draw (cr, plot->course, happening, at);
    }
}

void
spoor_speed_plot_draw (const SpoorSpeedPlot *plot, cairo_t *cr)
{
  double rise;

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  spoor_path_rounded (cr, 0, 0, plot->width, SPOOR_SPEED_PLOT_HEIGHT, 8);
  spoor_set_colour (cr, spoor_colour_mix (SPOOR_LOOM_CLOTH, SPOOR_LOOM_SHADOW, 0.4), 1);
  cairo_fill (cr);
  draw_strip (plot, cr);
  if (plot->trace == NULL)
    {
      write_faintly (cr, plot->width / 2.0, (TOP + BOTTOM) / 2.0, _ ("A shot’s speed is plotted here"));
      return;
    }
  rise = get_rise (plot);
  draw_passages (plot, cr);
  draw_axes (plot, rise, cr);
  draw_curve (plot, rise, cr);
  draw_signs (plot, rise, cr);
  if (plot->tick < 0)
    return;
  cairo_rectangle (cr, round (get_x (plot, plot->tick)) - 1, TOP - 6, 2, BOTTOM - TOP + 8);
  spoor_path_circle (cr, round (get_x (plot, plot->tick)), TOP - 5, 4);
  spoor_set_colour (cr, 0xFFFFFF, 1);
  cairo_fill (cr);
}
