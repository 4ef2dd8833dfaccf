#include "render/maze/icons.h"

#include "render/maze/actors/figures.h"
#include "render/maze/skins/ground.h"
#include "render/maze/skins/things.h"

/* Draws one tile of a material on a patch of floor, `span` tiles wide, and returns the size of a tile. */
static double
draw_patch (cairo_t *cr, SpoorTheme theme, SpoorMaterial material, double size, double span)
{
  SpoorThemeStyle style = spoor_theme_get_style (theme, false);
  const SpoorCell cells[] = { material << 4, material << 6, material << 2, material };

  cairo_save (cr);
  spoor_path_rounded (cr, 0, 0, size, size, size / 5);
  cairo_clip (cr);
  cairo_translate (cr, size / 2, size / 2);
  cairo_scale (cr, size / span, size / span);
  cairo_translate (cr, -0.5, -0.5);
  style.materials[SPOOR_MATERIAL_FLOOR].texture = NULL;
  spoor_ground_draw (cr, &style, cells, (SpoorArea){ 0, 0, 2, 2 });
  cairo_restore (cr);
  return size / span;
}

void
spoor_maze_draw_terrain_icon (cairo_t *cr, SpoorTheme theme, SpoorTerrain terrain, double size)
{
  SpoorMaterial material = spoor_terrain_get_material (terrain);
  SpoorMotif thing = spoor_thing_get_motif (theme, terrain, 0);
  double tile = draw_patch (cr, theme, material, size, material == SPOOR_MATERIAL_FLOOR ? 1 : 1.25);

  cairo_save (cr);
  spoor_path_rounded (cr, 0, 0, size, size, size / 5);
  cairo_clip (cr);
  if (thing.draw != NULL)
    spoor_motif_draw (&thing, cr, (SpoorPoint){ size / 2, size / 2 },
                      terrain == SPOOR_GEM ? 1.6 * tile : tile, 1);
  cairo_restore (cr);
}

void
spoor_maze_draw_actor_icon (cairo_t *cr,
                            SpoorTheme theme,
                            SpoorActorType type,
                            const SpoorBrain *brain,
                            guint index,
                            double size)
{
  SpoorMotif motif = type == SPOOR_PLAYER ? spoor_player_get_motif (theme, index)
                     : type == SPOOR_ENEMY
                         ? spoor_enemy_get_motif (theme, spoor_brain_get_breed (brain), index)
                         : spoor_checkpoint_get_motif (index, 0xF, true);
  double tile = draw_patch (cr, theme, SPOOR_MATERIAL_FLOOR, size, type == SPOOR_CHECKPOINT ? 1.1 : 1.25);

  cairo_save (cr);
  spoor_path_rounded (cr, 0, 0, size, size, size / 5);
  cairo_clip (cr);
  spoor_motif_draw (&motif, cr, (SpoorPoint){ size / 2, size * (type == SPOOR_CHECKPOINT ? 0.5 : 0.57) },
                    tile, 1);
  cairo_restore (cr);
}
