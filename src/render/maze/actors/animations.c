/* The short animations of a game in play. Each draws in tiles, round the place where it happens. */
#include <math.h>

#include "render/maze/actors/actors-private.h"
#include "render/maze/overlays/pen.h"
#include "render/maze/skins/skin.h"

/* More tiles than this just change, with no fading. */
#define MAX_TOGGLED 200

typedef struct
{
  const SpoorAnimation *animation;
  const SpoorDrawing *drawing;
  const SpoorMazeLevel *level;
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

static SpoorTileLook
get_look (const Phase *phase)
{
  return spoor_tile_type_get_look (phase->level->types[phase->animation->terrain],
                                   phase->level->settings.theme);
}

/* Draws what lies on the animation's type of tile, in the level's skin. */
static void
draw_thing (cairo_t *cr, const Phase *phase, bool is_active, SpoorPoint at, double size, double alpha)
{
  double scale = phase->drawing->camera->scale;

  /* A skin draws in pixels, and keeps a picture for each size. */
  cairo_save (cr);
  cairo_scale (cr, 1 / scale, 1 / scale);
  spoor_maze_skin_for (spoor_scene_get_art (phase->drawing->scene))
      ->draw_thing (phase->level, phase->level->types[phase->animation->terrain], is_active,
                    &(SpoorSpot){ cr, { at.x * scale, at.y * scale }, round (8 * size) / 8 * scale, alpha });
  cairo_restore (cr);
}

/* The two leaves slide apart. */
static void
draw_opening (cairo_t *cr, const Phase *phase)
{
  for (int side = -1; side <= 1; side += 2)
    {
      double gap = 0.5 * phase->spread;

      cairo_save (cr);
      cairo_rectangle (cr, side * gap, -0.6, side * (0.55 - gap), 1.2);
      cairo_clip (cr);
      draw_thing (cr, phase, true, (SpoorPoint){ side * gap, 0 }, 1, phase->alpha);
      cairo_restore (cr);
    }
}

static void
draw_refusal (cairo_t *cr, const Phase *phase)
{
  draw_thing (cr, phase, true, (SpoorPoint){ 0.07 * sin (6 * G_PI * phase->spread), 0 }, 1, 1);
  spoor_path_rounded (cr, -0.52, -0.52, 1.04, 1.04, 0.12);
  spoor_stroke (cr, phase->style.alarm, phase->alpha, 0.07);
}

/* The old look fades from over the new one. The context's origin is the level's. */
static void
draw_toggle (cairo_t *cr, const Phase *phase)
{
  const SpoorMazeState *state = (const SpoorMazeState *) phase->drawing->scene->state;
  SpoorArea area = spoor_maze_get_visible_area (phase->level, phase->drawing->camera);
  SpoorTerrain terrain = phase->animation->terrain;
  int count = 0;

  for (int y = area.y; y < area.y + area.height && count < MAX_TOGGLED; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if (spoor_maze_untaken_at (phase->level, state, (SpoorTile){ x, y }) == terrain)
        {
          draw_thing (cr, phase, spoor_type_set_has (state->inactive, terrain),
                      (SpoorPoint){ x + 0.5, y + 0.5 }, 1, 1 - phase->spread);
          count++;
        }
}

static void
draw_portal (cairo_t *cr, const Phase *phase)
{
  SpoorColour colour = spoor_colour_mix (get_look (phase).colour, SPOOR_WHITE, 0.4);

  spoor_path_circle (cr, 0, 0, 0.35 + 0.5 * phase->spread);
  spoor_stroke (cr, colour, phase->alpha, 0.09 * (1.2 - phase->spread));
  cairo_rotate (cr, 2 * phase->spread);
  for (int i = 0; i < 6; i++)
    {
      SpoorPoint at = find_particle (phase, i, 6, 1);

      spoor_path_star (cr, at.x, at.y, 4, 0.1, 0.03);
    }
  spoor_fill (cr, colour, phase->alpha);
}

/* It flies in an arc to the origin. */
static void
draw_throw (cairo_t *cr, const Phase *phase)
{
  const SpoorAnimation *animation = phase->animation;
  double left = spoor_maze_motion_is_reduced (phase->drawing->scene->motion) ? 0 : 1 - animation->age;
  SpoorPoint at = { (animation->from.x - animation->tile.x) * left,
                    (animation->from.y - animation->tile.y) * left };

  spoor_path_ellipse (cr, at.x, at.y + 0.2, 0.14, 0.06, 0);
  spoor_fill (cr, 0, 0.4);
  spoor_path_ellipse (cr, at.x, at.y - 2.8 * left * (1 - left), 0.17,
                      0.06 + 0.11 * fabs (cos (3 * G_PI * left)), 0);
  spoor_fill_outlined (cr, phase->style.cast.trim);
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
  SpoorTileLook thing = get_look (phase);

  for (int i = 0; i < 5; i++)
    {
      SpoorPoint at = find_particle (phase, i, 5, 0.7);

      spoor_path_star (cr, at.x, at.y, 4, 0.11, 0.03);
    }
  spoor_fill (cr, spoor_colour_mix (thing.colour, SPOOR_WHITE, 0.4), phase->alpha);
  if (thing.picture != SPOOR_PICTURE_GEM)
    draw_thing (cr, phase, true, (SpoorPoint){ 0, -0.8 * phase->spread }, 1 - 0.3 * phase->spread,
                phase->alpha);
}

static void
draw_noise (cairo_t *cr, const Phase *phase)
{
  SpoorColour colour = phase->animation->type == SPOOR_ANIMATION_ALARM ? phase->style.alarm
                       : phase->animation->terrain != SPOOR_FLOOR      ? get_look (phase).colour
                                                                       : SPOOR_WHITE;

  for (int ring = 1; ring <= 3; ring++)
    {
      spoor_path_circle (cr, 0, 0, 0.4 + 1.1 * ring * phase->spread);
      spoor_stroke (cr, colour, phase->alpha * 0.7 / ring, 0.07);
    }
}

static void
draw_catch (cairo_t *cr, const Phase *phase)
{
  spoor_path_star (cr, 0, 0, 9, 0.5 + 0.7 * phase->spread, 0.35 + 0.35 * phase->spread);
  spoor_set_colour (cr, phase->style.alarm, 0.35 * phase->alpha);
  cairo_fill_preserve (cr);
  spoor_stroke (cr, phase->style.flame[1], phase->alpha, 0.06);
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

  /* A mood has a sign of its own there. */
  if (spoor_maze_get_conduct (phase->level, (const SpoorMazeState *) phase->drawing->scene->state,
                              phase->animation->actor)
          .mood != NULL)
    return;
  cairo_translate (cr, 0, -0.62 - 0.25 * MIN (2 * phase->spread, 1));
  spoor_path_circle (cr, 0, 0, 0.27);
  SPOOR_POLYGON (cr, 0.1, 0.22, 0, 0.38, -0.1, 0.22);
  spoor_fill (cr, is_sighting ? phase->style.beam : SPOOR_WHITE, phase->alpha);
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
    [SPOOR_ANIMATION_SWITCH] = draw_switch,   [SPOOR_ANIMATION_OPEN] = draw_opening,
    [SPOOR_ANIMATION_REFUSAL] = draw_refusal, [SPOOR_ANIMATION_TOGGLE] = draw_toggle,
    [SPOOR_ANIMATION_PORTAL] = draw_portal,   [SPOOR_ANIMATION_THROW] = draw_throw,
    [SPOOR_ANIMATION_ALARM] = draw_noise,
  };
  const SpoorScene *scene = drawing->scene;
  const GArray *animations = spoor_maze_motion_get_animations (scene->motion);
  const SpoorMazeLevel *level = spoor_maze_level (scene->level);
  Phase phase = { NULL, drawing, level, spoor_theme_get_style (level->settings.theme, scene->high_contrast) };

  for (guint i = 0; i < animations->len; i++)
    {
      const SpoorAnimation *animation = &g_array_index (animations, SpoorAnimation, i);
      SpoorPose pose = animation->type >= SPOOR_ANIMATION_SIGHTING
                           ? spoor_scene_get_pose (scene, SPOOR_ENEMY, animation->actor)
                           : spoor_pose_at (animation->tile, SPOOR_DIRECTION_NONE);

      if (animation->type == SPOOR_ANIMATION_TOGGLE)
        pose.at = (SpoorPoint){ 0, 0 };
      if (animation->age < 0 ||
          (animation->type == SPOOR_ANIMATION_TOGGLE ? drawing->camera->scale < SPOOR_SMALLEST_FIGURE
                                                     : !spoor_drawing_shows (drawing, pose.at, 6)))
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
