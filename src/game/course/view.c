/* The picture of a course game: the course or the stack of them, the aim, and what a shot earns. */
#include <glib/gi18n-lib.h>

#include "game/course/game-private.h"
#include "render/course/painter.h"

#define GAP (2 * SPOOR_LOOM_FRAME + 10)
#define SPARK_SECONDS 0.3

static double
get_pitch (const SpoorCourseGame *self)
{
  return self->shown->course->height + GAP;
}

double
spoor_course_game_get_top (const SpoorCourseGame *self)
{
  return self->stack != NULL ? (SPOOR_STACK_HEIGHT - 1) * get_pitch (self) : 0;
}

SpoorPoint
spoor_course_game_get_extent (const SpoorGame *game)
{
  const SpoorCourseGame *self = (const SpoorCourseGame *) game;

  return (SpoorPoint){ self->shown->course->width,
                       spoor_course_game_get_top (self) + self->shown->course->height };
}

static void
draw_banner (cairo_t *cr, const SpoorCamera *camera, SpoorPoint at, const char *text, double alpha)
{
  g_autoptr (PangoLayout) layout = spoor_text_layout (cr, text, 17, true);
  SpoorPoint centre = spoor_camera_to_picture (camera, at);
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  centre.x = MAX (MIN (centre.x, camera->width - width / 2.0 - 20), width / 2.0 + 20);
  spoor_path_rounded (cr, centre.x - width / 2.0 - 11, centre.y - height / 2.0 - 4, width + 22, height + 8,
                      height / 2.0 + 4);
  spoor_set_colour (cr, SPOOR_LOOM_SHADOW, 0.85 * alpha);
  cairo_fill (cr);
  spoor_set_colour (cr, SPOOR_LOOM_GOLD, alpha);
  spoor_draw_text (cr, centre, text, 17, true);
}

static char *
describe_reward (const SpoorCourseGame *self, const SpoorHappening *happening)
{
  int moves = spoor_course_trace (self->moment->trace)->moves_won;

  if (happening->type == SPOOR_COURSE_EVENT_LOOP && happening->subject > 0)
    return g_strdup_printf (_ ("Loop +%d"), happening->subject);
  if (happening->type != SPOOR_COURSE_EVENT_END || !spoor_outcome_completes (happening->subject))
    return NULL;
  return g_strdup_printf (
      happening->subject == SPOOR_OUTCOME_LANDED
          ? ngettext ("Landed! +%d points, +%d move", "Landed! +%d points, +%d moves", moves)
          : ngettext ("Through! +%d points, +%d move", "Through! +%d points, +%d moves", moves),
      SPOOR_COURSE_POINTS, moves);
}

static void
draw_effects (const SpoorCourseGame *self, const SpoorCamera *camera, cairo_t *cr)
{
  const SpoorCourseTrace *trace = spoor_course_trace (self->moment->trace);

  for (guint i = 0; i < self->n_heard; i++)
    {
      const SpoorHappening *happening = spoor_course_trace_get_happening (trace, i);
      double age = self->clock - (double) happening->tick / SPOOR_TICKS_PER_SECOND;
      double rise = self->base.reduced_motion ? 0 : 22 * age;
      g_autofree char *text = age < SPOOR_REWARD_SECONDS ? describe_reward (self, happening) : NULL;

      if (text != NULL)
        draw_banner (cr, camera,
                     (SpoorPoint){ happening->at.x,
                                   happening->at.y - SPOOR_PIECE_RADIUS - (26 + rise) / camera->scale },
                     text, MIN (4 * (SPOOR_REWARD_SECONDS - age), 1));
      if (happening->type == SPOOR_COURSE_EVENT_BOUNCE && age < SPARK_SECONDS && !self->base.reduced_motion)
        {
          SpoorPoint at = spoor_camera_to_picture (camera, happening->at);

          spoor_path_circle (cr, at.x, at.y, (SPOOR_PIECE_RADIUS + 50 * age) * camera->scale);
          spoor_set_colour (cr, SPOOR_LOOM_LINEN, 0.7 * (1 - age / SPARK_SECONDS));
          cairo_set_line_width (cr, 2);
          cairo_stroke (cr);
        }
    }
}

static void
draw_course (SpoorCourseGame *self,
             const SpoorCourseLevel *course,
             guint number,
             const SpoorCamera *camera,
             cairo_t *cr)
{
  SpoorScene scene = spoor_scene_of (&course->base, SPOOR_SCENE_PLAY);

  scene.high_contrast = self->base.high_contrast;
  spoor_backdrop_draw (&self->backdrops[number % G_N_ELEMENTS (self->backdrops)], &scene, camera, cr);
}

static void
draw_current (SpoorCourseGame *self, const SpoorCamera *camera, cairo_t *cr)
{
  SpoorScene scene = spoor_scene_of (spoor_game_get_level (&self->base), SPOOR_SCENE_PLAY);
  g_autoptr (SpoorLabels) labels = spoor_labels_new ();
  SpoorDrawing drawing = { cr, &scene, camera, labels };

  scene.state = &self->shown->base;
  draw_course (self, self->shown->course, self->shown->number, camera, cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  spoor_course_painter.draw_actors (&drawing);
  if (self->phase == SPOOR_PHASE_AIMING)
    {
      spoor_drawing_enter_level (&drawing);
      spoor_loom_draw_aim (cr, self->shown->at, self->aim);
      cairo_restore (cr);
    }
  if (self->moment != NULL)
    draw_effects (self, camera, cr);
}

/* A course that waits its turn lies in shade, with no shuttle on it. */
static void
shade (const SpoorCourseLevel *course, double depth, const SpoorCamera *camera, cairo_t *cr)
{
  spoor_drawing_enter_level (&(SpoorDrawing){ .cr = cr, .camera = camera });
  cairo_rectangle (cr, course->from == SPOOR_FROM_LEFT ? -SPOOR_LOOM_FRAME : 0, -SPOOR_LOOM_FRAME,
                   course->width + SPOOR_LOOM_FRAME, course->height + 2 * SPOOR_LOOM_FRAME);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  spoor_set_colour (cr, SPOOR_LOOM_SHADOW, depth);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
spoor_course_game_draw (SpoorGame *game, const SpoorCamera *camera, cairo_t *cr)
{
  SpoorCourseGame *self = (SpoorCourseGame *) game;
  double eased = self->slid * self->slid * (3 - 2 * self->slid);
  double top = spoor_camera_to_picture (camera, (SpoorPoint){ 0, -GAP / 2.0 }).y;
  double bottom =
      spoor_camera_to_picture (camera, (SpoorPoint){ 0, spoor_course_game_get_extent (game).y + GAP / 2.0 })
          .y;
  SpoorCamera lowered = *camera;

  cairo_save (cr);
  if (self->slid > 0)
    {
      cairo_rectangle (cr, 0, round (top), camera->width, round (bottom - top));
      cairo_clip (cr);
    }
  lowered.origin.y -= spoor_course_game_get_top (self) + eased * get_pitch (self);
  for (guint above = 1; self->stack != NULL && above < SPOOR_STACK_HEIGHT + (self->slid > 0); above++)
    {
      const SpoorCourseLevel *course = spoor_course_stack_peek (self->stack, self->shown->number + above);
      SpoorCamera raised = lowered;

      raised.origin.y += above * get_pitch (self);
      if (course == NULL)
        continue;
      draw_course (self, course, self->shown->number + above, &raised, cr);
      shade (course, 0.65 * sqrt ((above - eased) / SPOOR_STACK_HEIGHT), &raised, cr);
    }
  draw_current (self, &lowered, cr);
  cairo_restore (cr);
}
