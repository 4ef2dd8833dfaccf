/* The short animations of a game in play. Each draws in tiles, round the place where it happens. */
#include <math.h>

#include "render/maze/actors/actors-private.h"
#include "render/maze/overlays/pen.h"
#include "render/maze/skins/things.h"

typedef struct
{
  const SpoorAnimation *animation;
  SpoorTheme theme;
  SpoorThemeStyle style;
  double spread; /* from 0 to 1, quickly at first; fixed under reduced motion */
  double alpha;
} Phase;

static SpoorPoint
find_particle (const Phase *phase, int index, int count, double distance)
{
  double jitter = spoor_scatter (phase->animation->tile.x, phase->animation->tile.y, index);
  double angle = 2 * G_PI * (index + jitter) / count;

  distance *= (0.7 + 0.3 * jitter) * (0.3 + 0.7 * phase->spread);
  return (SpoorPoint){ distance * cos (angle), distance * sin (angle) };
}

static void
draw_dig (cairo_t *cr, const Phase *phase)
{
  for (int i = 0; i < 10; i++)
    {
      SpoorPoint at = find_particle (phase, i, 10, 0.8);

      spoor_disc (
          cr, at.x, at.y + 0.2 * phase->spread * phase->spread,
          (0.11 - 0.02 * (i % 3)) * (1.2 - phase->spread),
          spoor_colour_mix (phase->style.materials[SPOOR_MATERIAL_SOIL].colour, 0xFFD9A0, 0.15 * (i % 3)),
          phase->alpha);
    }
}

static void
draw_pick_up (cairo_t *cr, const Phase *phase)
{
  SpoorMotif thing = spoor_thing_get_motif (phase->theme, phase->animation->terrain, 0);

  for (int i = 0; i < 5; i++)
    {
      SpoorPoint at = find_particle (phase, i, 5, 0.7);

      spoor_path_star (cr, at.x, at.y, 4, 0.11, 0.03);
    }
  spoor_fill (cr, spoor_colour_mix (thing.colour, SPOOR_WHITE, 0.4), phase->alpha);
  if (phase->animation->terrain != SPOOR_GEM)
    spoor_motif_draw (&thing, cr, (SpoorPoint){ 0, -0.8 * phase->spread }, 1 - 0.3 * phase->spread,
                      phase->alpha);
}

static void
draw_noise (cairo_t *cr, const Phase *phase)
{
  for (int ring = 1; ring <= 3; ring++)
    {
      spoor_path_circle (cr, 0, 0, 0.4 + 1.1 * ring * phase->spread);
      spoor_stroke (cr, spoor_thing_get_colour (&phase->style, phase->animation->terrain),
                    phase->alpha * 0.7 / ring, 0.07);
    }
}

static void
draw_catch (cairo_t *cr, const Phase *phase)
{
  spoor_path_star (cr, 0, 0, 9, 0.5 + 0.7 * phase->spread, 0.35 + 0.35 * phase->spread);
  spoor_set_colour (cr, 0xFF4D4D, 0.35 * phase->alpha);
  cairo_fill_preserve (cr);
  spoor_stroke (cr, 0xFFE08A, phase->alpha, 0.06);
  for (int i = 0; i < 6; i++)
    {
      SpoorPoint at = find_particle (phase, i, 6, 1.6);

      spoor_path_star (cr, at.x, at.y, 5, 0.15, 0.06);
    }
  spoor_fill (cr, spoor_player_colour (phase->animation->actor), phase->alpha);
}

/* An exclamation mark for a sighting, and a question mark for a noise. */
static void
draw_bubble (cairo_t *cr, const Phase *phase)
{
  bool is_sighting = phase->animation->type == SPOOR_ANIMATION_SIGHTING;

  cairo_translate (cr, 0, -0.62 - 0.25 * MIN (2 * phase->spread, 1));
  spoor_path_circle (cr, 0, 0, 0.27);
  SPOOR_POLYGON (cr, 0.1, 0.22, 0, 0.38, -0.1, 0.22);
  spoor_fill (cr, is_sighting ? 0xFFE14D : SPOOR_WHITE, phase->alpha);
  if (is_sighting)
    cairo_move_to (cr, 0, -0.15);
  else
    cairo_arc (cr, 0, -0.08, 0.08, G_PI, 2.5 * G_PI);
  cairo_line_to (cr, 0, 0.03);
  SPOOR_POLYLINE (cr, 0, 0.15, 0, 0.15);
  spoor_stroke (cr, SPOOR_INK, phase->alpha, 0.075);
}

static void
draw_switch (cairo_t *cr, const Phase *phase)
{
  const double radius = 0.72;

  cairo_rotate (cr, 2 * G_PI * phase->spread);
  for (int half = 0; half < 2; half++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, 0, 0, radius, -2.2, 0);
      spoor_path_arrow_head (cr, (SpoorPoint){ radius - 0.15, -1 }, (SpoorPoint){ radius, 0 }, 0.22);
      cairo_rotate (cr, G_PI);
    }
  spoor_stroke (cr, spoor_enemy_colour (phase->animation->actor), phase->alpha, 0.09);
}

void
spoor_maze_draw_animations (const SpoorDrawing *drawing)
{
  static void (*const painters[SPOOR_N_ANIMATIONS]) (cairo_t *, const Phase *) = {
    [SPOOR_ANIMATION_DIG] = draw_dig,         [SPOOR_ANIMATION_PICK_UP] = draw_pick_up,
    [SPOOR_ANIMATION_NOISE] = draw_noise,     [SPOOR_ANIMATION_CATCH] = draw_catch,
    [SPOOR_ANIMATION_SIGHTING] = draw_bubble, [SPOOR_ANIMATION_HEARING] = draw_bubble,
    [SPOOR_ANIMATION_SWITCH] = draw_switch,
  };
  const SpoorScene *scene = drawing->scene;
  const GArray *animations = spoor_maze_motion_get_animations (scene->motion);
  SpoorTheme theme = spoor_maze_level (scene->level)->settings.theme;
  Phase phase = { .theme = theme, spoor_theme_get_style (theme, scene->high_contrast) };

  for (guint i = 0; i < animations->len; i++)
    {
      const SpoorAnimation *animation = &g_array_index (animations, SpoorAnimation, i);
      SpoorPose pose = animation->type >= SPOOR_ANIMATION_SIGHTING
                           ? spoor_scene_get_pose (scene, SPOOR_ENEMY, animation->actor)
                           : spoor_pose_at (animation->tile, SPOOR_DIRECTION_NONE);

      if (!spoor_drawing_shows (drawing, pose.at, 4))
        continue;
      phase.animation = animation;
      phase.spread = spoor_maze_motion_is_reduced (scene->motion) ? 0.5 : 1 - pow (1 - animation->age, 2);
      phase.alpha = MIN (2 * (1 - animation->age), 1);
      spoor_drawing_enter_level (drawing);
      cairo_translate (drawing->cr, pose.at.x, pose.at.y);
      painters[animation->type](drawing->cr, &phase);
      cairo_restore (drawing->cr);
    }
}
