#include "render/maze/skins/theme.h"

#include "render/maze/actors/figures.h"
#include "render/maze/overlays/pen.h"
#include "render/maze/skins/scenery.h"
#include "render/maze/skins/things.h"

/* clang-format off */
static const SpoorThemeStyle styles[SPOOR_N_THEMES] = {
  [SPOOR_THEME_LABYRINTH] = {
    .materials = {
      { 0x241F2E, 0, spoor_texture_flagstones },
      { 0x6B4B36, 0, spoor_texture_crumbs, .inset = 0.08, .radius = 0.18, .bumps = 0.07 },
      { 0x356B45, 0, spoor_texture_leaves, .inset = 0.12, .radius = 0.18, .bumps = 0.12 },
      { 0x4C465C, 0x787190, spoor_texture_bricks, .radius = 0.18, .shadow = 0.12 },
    },
    .fence = 0x9AA3B5, .gem = 0x5BE0C8, .gem_size = 0.2, .lamp = 0xFFB257,
    .scenery = { spoor_scenery_torch, 1.7F, SPOOR_WALL, true, 6 },
    .cast = { spoor_figure_beast, spoor_costume_torch },
  },
  [SPOOR_THEME_MINE] = {
    .materials = {
      { 0x1F1611, 0, spoor_texture_crumbs },
      { 0x7A4E2B, 0, spoor_texture_crumbs, .inset = 0.08, .radius = 0.24, .bumps = 0.08 },
      { 0x4A7038, 0, spoor_texture_leaves, .inset = 0.12, .radius = 0.24, .bumps = 0.12 },
      { 0x5D636C, 0x8D949F, spoor_texture_granite, .radius = 0.24, .shadow = 0.1 },
    },
    .fence = 0xC99A5F, .gem = 0x7FD8FF, .gem_size = 0.2, .lamp = 0xFFE9B0,
    .scenery = { spoor_scenery_fossil, 0.5F, SPOOR_SOIL, false, 17 },
    .cast = { spoor_figure_spider, spoor_costume_helmet },
  },
  [SPOOR_THEME_ARCADE] = {
    .materials = {
      { 0x07061A },
      { 0x4A260F, 0xFF9A3D, spoor_texture_crumbs, .inset = 0.08, .radius = 0.2 },
      { 0x0F4022, 0x4DF08A, spoor_texture_leaves, .inset = 0.08, .radius = 0.2 },
      { 0x171450, 0x6A7BFF, .inset = 0.17, .radius = 0.28, .glows = true },
    },
    .is_outlined = true, .fence = 0xFF6FD8, .gem = 0x7DF9E8, .gem_size = 0.15,
    .cast = { spoor_figure_eye, spoor_costume_headphones },
  },
  [SPOOR_THEME_PLAYGROUND] = {
    .materials = {
      { 0x1A2733, 0, spoor_texture_grass },
      { 0x8A7045, 0, spoor_texture_crumbs, .inset = 0.08, .radius = 0.14, .bumps = 0.07 },
      { 0x2C6B45, 0, spoor_texture_leaves, .inset = 0.12, .radius = 0.14, .bumps = 0.125 },
      { 0x66393A, 0x9A5E52, spoor_texture_shingles, .radius = 0.14, .shadow = 0.14 },
    },
    .fence = 0xD9D2C0, .gem = 0x9FE0FF, .gem_size = 0.2,
    .scenery = { spoor_scenery_fallen_leaves, 0.5F, SPOOR_FLOOR, false, 4 },
    .cast = { spoor_figure_spook, spoor_costume_fancy_dress },
  },
};
/* clang-format on */

SpoorThemeStyle
spoor_theme_get_style (SpoorTheme theme, bool high_contrast)
{
  SpoorThemeStyle style = styles[theme];

  if (!high_contrast)
    return style;
  style.materials[SPOOR_MATERIAL_FLOOR] = (SpoorMaterialStyle){ 0x000000 };
  for (SpoorMaterial material = SPOOR_MATERIAL_SOIL; material < SPOOR_N_MATERIALS; material++)
    style.materials[material].colour = spoor_colour_mix (style.materials[material].colour, SPOOR_WHITE, 0.15);
  style.materials[SPOOR_MATERIAL_WALL].rim = SPOOR_WHITE;
  style.materials[SPOOR_MATERIAL_WALL].texture = NULL;
  style.scenery.draw = NULL;
  style.lamp = 0;
  return style;
}

SpoorColour
spoor_theme_get_flat_colour (const SpoorThemeStyle *style, SpoorTerrain terrain)
{
  const SpoorMaterialStyle *material = &style->materials[spoor_terrain_get_material (terrain)];
  SpoorColour ground =
      material->rim != 0 ? spoor_colour_mix (material->colour, material->rim, 0.45) : material->colour;
  SpoorColour thing = spoor_thing_get_colour (style, terrain);

  /* Gems come by the thousand, and at full strength they would hide the maze. */
  return thing == 0 ? ground : spoor_colour_mix (ground, thing, terrain == SPOOR_GEM ? 0.18 : 0.85);
}
