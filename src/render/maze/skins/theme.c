#include "render/maze/skins/theme.h"

#include "render/maze/actors/figures.h"
#include "render/maze/overlays/pen.h"
#include "render/maze/skins/scenery.h"

/* clang-format off */
#define USUAL_LIGHTS .beam = 0xFFD84D, .alarm = 0xFF4D45, .flame = { 0xFF8A2B, 0xFFEB8A }
#define USUAL_CAST .skin = 0xF0C49A, .bone = 0xFFF1D6, .trim = 0xFFD53D, .fright = 0x3A4BE8

static const SpoorThemeStyle styles[SPOOR_N_THEMES] = {
  [SPOOR_THEME_LABYRINTH] = {
    .materials = {
      { 0x241F2E, 0, spoor_texture_flagstones },
      { 0x6B4B36, 0, spoor_texture_crumbs, .inset = 0.08, .radius = 0.18, .bumps = 0.07 },
      { 0x356B45, 0, spoor_texture_leaves, .inset = 0.12, .radius = 0.18, .bumps = 0.12 },
      { 0x4C465C, 0x787190, spoor_texture_bricks, .radius = 0.18, .shadow = 0.12 },
    },
    .fence = 0x9AA3B5, .gem = 0x5BE0C8, .gem_size = 0.2, .lamp = 0xFFB257,
    .scenery = { spoor_scenery_torch, 1.7F, SPOOR_MATERIAL_WALL, true, 6, { 0xFF9F45, 0x2A1C18 } },
    .cast = { spoor_figure_beast, spoor_costume_torch, 0xB5835A, 0x3A2560, USUAL_CAST },
    .edge = 0xA9A2C4, .metal = 0x7C8498, USUAL_LIGHTS,
  },
  [SPOOR_THEME_MINE] = {
    .materials = {
      { 0x1F1611, 0, spoor_texture_crumbs },
      { 0x7A4E2B, 0, spoor_texture_crumbs, .inset = 0.08, .radius = 0.24, .bumps = 0.08 },
      { 0x4A7038, 0, spoor_texture_leaves, .inset = 0.12, .radius = 0.24, .bumps = 0.12 },
      { 0x5D636C, 0x8D949F, spoor_texture_granite, .radius = 0.24, .shadow = 0.1 },
    },
    .fence = 0xC99A5F, .gem = 0x7FD8FF, .gem_size = 0.2, .lamp = 0xFFE9B0,
    .scenery = { spoor_scenery_fossil, 0.5F, SPOOR_MATERIAL_SOIL, false, 17, { 0xE0C8A0 } },
    .cast = { spoor_figure_spider, spoor_costume_helmet, 0xFF9F1C, 0x4A3020, USUAL_CAST },
    .edge = 0xB4BAC4, .metal = 0x80868F, USUAL_LIGHTS,
  },
  [SPOOR_THEME_ARCADE] = {
    .materials = {
      { 0x07061A },
      { 0x4A260F, 0xFF9A3D, spoor_texture_crumbs, .inset = 0.08, .radius = 0.2 },
      { 0x0F4022, 0x4DF08A, spoor_texture_leaves, .inset = 0.08, .radius = 0.2 },
      { 0x171450, 0x6A7BFF, .inset = 0.17, .radius = 0.28, .glows = true },
    },
    .is_outlined = true, .fence = 0xFF6FD8, .gem = 0x7DF9E8, .gem_size = 0.15,
    .cast = { spoor_figure_eye, spoor_costume_headphones, 0xFF6FD8, 0x171450, USUAL_CAST },
    .edge = 0x8A98FF, .metal = 0x6A74C8, USUAL_LIGHTS,
  },
  [SPOOR_THEME_PLAYGROUND] = {
    .materials = {
      { 0x1A2733, 0, spoor_texture_grass },
      { 0x8A7045, 0, spoor_texture_crumbs, .inset = 0.08, .radius = 0.14, .bumps = 0.07 },
      { 0x2C6B45, 0, spoor_texture_leaves, .inset = 0.12, .radius = 0.14, .bumps = 0.125 },
      { 0x66393A, 0x9A5E52, spoor_texture_shingles, .radius = 0.14, .shadow = 0.14 },
    },
    .fence = 0xD9D2C0, .gem = 0x9FE0FF, .gem_size = 0.2,
    .scenery = { spoor_scenery_fallen_leaves, 0.5F, SPOOR_MATERIAL_FLOOR, false, 4, { 0xC8641E, 0xA83C28, 0xC89A2A, 0x4A2410 } },
    .cast = { spoor_figure_spook, spoor_costume_fancy_dress, 0x9B6BE0, 0x3A2560, USUAL_CAST,
              .hats = { 0x5FB04A, 0xFF8A2B, 0xFF9EC0, 0xC8323C } },
    .edge = 0xC99A8A, .metal = 0x8D96A8, USUAL_LIGHTS,
  },
  [SPOOR_THEME_HEIST] = {
    .materials = {
      { 0x14222E, 0, spoor_texture_marble },
      { 0x6E5238, 0, spoor_texture_crumbs, .inset = 0.08, .radius = 0.1, .bumps = 0.06 },
      { 0x2A6A50, 0, spoor_texture_leaves, .inset = 0.12, .radius = 0.1, .bumps = 0.12 },
      { 0x3B4A62, 0xB79A5B, spoor_texture_panels, .radius = 0.06, .shadow = 0.16 },
    },
    .fence = 0xC9A95F, .gem = 0x9FF0FF, .gem_size = 0.24, .shows_sight = true,
    .scenery = { spoor_scenery_painting, 0.9F, SPOOR_MATERIAL_WALL, true, 4, { 0xD9B45F, 0x7FB2D9, 0x4F8F5F, 0xD9705A } },
    .cast = { spoor_figure_henchman, spoor_costume_mask, 0x2B2F3D, 0x232838, USUAL_CAST },
    .edge = 0xD9C48F, .metal = 0x8493A8, USUAL_LIGHTS,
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
