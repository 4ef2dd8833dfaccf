#include "render/maze/skins/pictures.h"

#include <glib/gi18n-lib.h>

#include "render/maze/choices.h"
#include "render/maze/overlays/pen.h"

/* Sides lie on the tile's edges, and reach over them. */
#define SIDES_REACH 0.7F
#define FADED 0.3

typedef enum
{
  ON_ITS_LIKE = 0,  /* it lies on the ground of the type that the tile is like */
  ON_FLOOR = 1,     /* it stands in for that ground */
  OWN_INACTIVE = 2, /* its function draws it inactive too; the others fade */
  IS_FLAT = 4,      /* a covering of the ground */
  IS_SPARSE = 8,    /* there may be thousands, so from afar it hardly shows */
} Flags;

typedef struct
{
  SpoorPictureFunc *draw; /* NULL for bare ground */
  float reach;
  SpoorColour colour; /* unless the type or the theme has its own */
  Flags flags;
  SpoorShapeSource source;
  SpoorEmblem emblem;
  SpoorMaterial material;
} Row;

/* clang-format off */
const SpoorMazeChoice spoor_picture_choices[SPOOR_N_PICTURES + 1] = {
  { "wall", N_ ("Wall") }, { "bare", N_ ("Bare Floor") }, { "soil", N_ ("Soil") }, { "gold", N_ ("Gold") },
  { "fence", N_ ("Fence") }, { "hedge", N_ ("Hedge") }, { "gem", N_ ("Gem") }, { "candy", N_ ("Candy") },
  { "heart", N_ ("Heart") }, { "item", N_ ("Item") }, { "exit", N_ ("Exit") },
  { "key", N_ ("Round Key") }, { "door", N_ ("Round Door") },
  { "square-key", N_ ("Square Key") }, { "square-door", N_ ("Square Door") },
  { "switch", N_ ("Lever") }, { "gate", N_ ("Lever’s Gate") },
  { "plate", N_ ("Pressure Plate") }, { "plate-gate", N_ ("Plate’s Gate") },
  { "timer", N_ ("Hourglass") }, { "timed-gate", N_ ("Hourglass’s Gate") },
  { "portal", N_ ("Portal") }, { "arrow", N_ ("Arrow") }, { "mud", N_ ("Mud") }, { "boards", N_ ("Boards") },
  { "laser", N_ ("Laser") }, { "spikes", N_ ("Spikes") }, { "vent", N_ ("Vent") },
  { "locked-exit", N_ ("Locked Exit") }, { "coin", N_ ("Coin") }, { "pellet", N_ ("Pellet") },
  { "pen", N_ ("Hatching") }, { "pen-door", N_ ("Barrier") }, { "tunnel", N_ ("Tunnel") },
  { "no-turn", N_ ("Road Sign") }, { "star", N_ ("Star") }, { "water", N_ ("Water") },
  { "crate", N_ ("Crate") }, { "rune", N_ ("Rune") },
};

static const Row rows[SPOOR_N_PICTURES] = {
  [SPOOR_PICTURE_WALL] = { .material = SPOOR_MATERIAL_WALL },
  [SPOOR_PICTURE_SOIL] = { .material = SPOOR_MATERIAL_SOIL },
  [SPOOR_PICTURE_HEDGE] = { .material = SPOOR_MATERIAL_HEDGE },
  [SPOOR_PICTURE_GOLD] = { spoor_picture_gold, 0.5F, 0xFFD53D, .source = SPOOR_SHAPE_RANDOM },
  [SPOOR_PICTURE_FENCE] = { spoor_picture_fence, 0.5F, 0, ON_FLOOR | IS_FLAT, SPOOR_SHAPE_JOINS },
  [SPOOR_PICTURE_GEM] = { spoor_picture_gem, 0.5F, 0, IS_SPARSE },
  [SPOOR_PICTURE_CANDY] = { spoor_picture_candy, 0.5F, 0xFF6FA8, .source = SPOOR_SHAPE_RANDOM },
  [SPOOR_PICTURE_HEART] = { spoor_picture_heart, 0.5F, 0xFF4D6A },
  [SPOOR_PICTURE_ITEM] = { spoor_picture_item, 0.7F, 0x8FC1FF },
  [SPOOR_PICTURE_EXIT] = { spoor_picture_exit, 0.7F, 0x6CF0A0 },
  [SPOOR_PICTURE_KEY] = { spoor_picture_key, 0.5F, 0xFF5C5C, .emblem = SPOOR_EMBLEM_ROUND },
  [SPOOR_PICTURE_DOOR] = { spoor_picture_door, 0.55F, 0xFF5C5C, ON_FLOOR | OWN_INACTIVE, .emblem = SPOOR_EMBLEM_ROUND },
  [SPOOR_PICTURE_SQUARE_KEY] = { spoor_picture_key, 0.5F, 0x5AA9FF, .emblem = SPOOR_EMBLEM_SQUARE },
  [SPOOR_PICTURE_SQUARE_DOOR] = { spoor_picture_door, 0.55F, 0x5AA9FF, ON_FLOOR | OWN_INACTIVE, .emblem = SPOOR_EMBLEM_SQUARE },
  [SPOOR_PICTURE_SWITCH] = { spoor_picture_switch, 0.5F, 0xFFC83D, 0, SPOOR_SHAPE_THROWN, SPOOR_EMBLEM_TRIANGLE },
  [SPOOR_PICTURE_GATE] = { spoor_picture_gate, 0.55F, 0xFFC83D, ON_FLOOR | OWN_INACTIVE, SPOOR_SHAPE_SPAN, SPOOR_EMBLEM_TRIANGLE },
  [SPOOR_PICTURE_PLATE] = { spoor_picture_plate, 0.5F, 0xC08BFF, .emblem = SPOOR_EMBLEM_DIAMOND },
  [SPOOR_PICTURE_PLATE_GATE] = { spoor_picture_gate, 0.55F, 0xC08BFF, ON_FLOOR | OWN_INACTIVE, SPOOR_SHAPE_SPAN, SPOOR_EMBLEM_DIAMOND },
  [SPOOR_PICTURE_TIMER] = { spoor_picture_timer, 0.5F, 0x4FD8C4, .emblem = SPOOR_EMBLEM_HOURGLASS },
  [SPOOR_PICTURE_TIMED_GATE] = { spoor_picture_gate, 0.55F, 0x4FD8C4, ON_FLOOR | OWN_INACTIVE, SPOOR_SHAPE_SPAN, SPOOR_EMBLEM_HOURGLASS },
  [SPOOR_PICTURE_PORTAL] = { spoor_picture_portal, 0.65F, 0xB98CFF },
  [SPOOR_PICTURE_ARROW] = { spoor_picture_arrow, 0.5F, 0x9FD0FF },
  [SPOOR_PICTURE_MUD] = { spoor_picture_mud, 0.5F, 0x8A6238, IS_FLAT, .source = SPOOR_SHAPE_RANDOM },
  [SPOOR_PICTURE_BOARDS] = { spoor_picture_boards, 0.5F, 0xB98A55, IS_FLAT },
  [SPOOR_PICTURE_LASER] = { spoor_picture_laser, 0.55F, 0xFF4D5E, OWN_INACTIVE, SPOOR_SHAPE_SPAN },
  [SPOOR_PICTURE_SPIKES] = { spoor_picture_spikes, 0.5F, 0xC9D1E0, OWN_INACTIVE },
  [SPOOR_PICTURE_VENT] = { spoor_picture_vent, 0.5F, 0x9FB0C8 },
  [SPOOR_PICTURE_LOCKED_EXIT] = { spoor_picture_locked_exit, 0.7F, 0x6CF0A0, OWN_INACTIVE },
  [SPOOR_PICTURE_COIN] = { spoor_picture_coin, 0.5F, 0xFFD53D },
  [SPOOR_PICTURE_PELLET] = { spoor_picture_pellet, 0.6F, 0xFFE9C4 },
  [SPOOR_PICTURE_PEN] = { spoor_picture_pen, 0.5F, 0xFF9ED8, IS_SPARSE | IS_FLAT },
  [SPOOR_PICTURE_PEN_DOOR] = { spoor_picture_pen_door, 0.7F, 0xFF9ED8, ON_FLOOR | IS_FLAT, SPOOR_SHAPE_SPAN },
  [SPOOR_PICTURE_TUNNEL] = { spoor_picture_tunnel, 0.5F, 0x7F8CFF, IS_SPARSE | IS_FLAT, SPOOR_SHAPE_SPAN },
  [SPOOR_PICTURE_NO_TURN] = { spoor_picture_no_turn, 0.5F, 0x9FB0C8, IS_SPARSE | IS_FLAT },
  [SPOOR_PICTURE_STAR] = { spoor_picture_star, 0.5F, 0xFFE14D },
  [SPOOR_PICTURE_WATER] = { spoor_picture_water, 0.5F, 0x3F8FE0, ON_FLOOR | IS_FLAT },
  [SPOOR_PICTURE_CRATE] = { spoor_picture_crate, 0.55F, 0xC99A5F, ON_FLOOR },
  [SPOOR_PICTURE_RUNE] = { spoor_picture_rune, 0.5F, 0xE0D8FF },
};
/* clang-format on */

static bool
has_effect (const SpoorTileType *type, SpoorEffectType wanted)
{
  for (guint i = 0; i < type->effects.len; i++)
    if (type->effects.list[i].type == wanted)
      return true;
  return false;
}

static bool
has_one_way (const SpoorTileType *type)
{
  for (SpoorDirection side = 0; side < SPOOR_N_DIRECTIONS; side++)
    if (type->sides[side] == SPOOR_SIDE_OUT && type->sides[spoor_direction_reverse (side)] == SPOOR_SIDE_IN)
      return true;
  return false;
}

static SpoorPicture
guess_barrier (const SpoorTileType *type)
{
  if (type->active.len == 0)
    return (SpoorPicture) type->like;
  if (spoor_conditions_find (&type->active, SPOOR_WHEN_VACANT) != NULL ||
      spoor_conditions_find (&type->active, SPOOR_WHEN_OCCUPIED) != NULL)
    return SPOOR_PICTURE_PLATE_GATE;
  return spoor_conditions_find (&type->active, SPOOR_WHEN_AT_LEAST) != NULL ||
                 spoor_conditions_find (&type->active, SPOOR_WHEN_AT_MOST) != NULL
             ? SPOOR_PICTURE_GATE
             : SPOOR_PICTURE_TIMED_GATE;
}

static SpoorPicture
guess_floor (const SpoorTileType *type)
{
  bool counts = has_effect (type, SPOOR_EFFECT_ADD) || has_effect (type, SPOOR_EFFECT_SET);

  if (type->taken)
    return counts ? SPOOR_PICTURE_KEY : SPOOR_PICTURE_STAR;
  if (has_effect (type, SPOOR_EFFECT_CATCH) || has_effect (type, SPOOR_EFFECT_LOSE))
    return SPOOR_PICTURE_SPIKES;
  if (has_effect (type, SPOOR_EFFECT_WIN))
    return SPOOR_PICTURE_EXIT;
  if (has_effect (type, SPOOR_EFFECT_ALARM))
    return SPOOR_PICTURE_LASER;
  if (has_effect (type, SPOOR_EFFECT_TOGGLE))
    return SPOOR_PICTURE_SWITCH;
  if (counts)
    return SPOOR_PICTURE_TIMER;
  if (has_effect (type, SPOOR_EFFECT_NOISE))
    return SPOOR_PICTURE_BOARDS;
  if (has_effect (type, SPOOR_EFFECT_STALL))
    return type->only == SPOOR_FOR_ENEMIES ? SPOOR_PICTURE_TUNNEL : SPOOR_PICTURE_MUD;
  if (type->effects.len > 0)
    return SPOOR_PICTURE_RUNE;
  if (spoor_tile_type_is (type, SPOOR_TILE_SIDED))
    return type->only == SPOOR_FOR_ENEMIES ? SPOOR_PICTURE_NO_TURN
           : has_one_way (type)            ? SPOOR_PICTURE_ARROW
                                           : SPOOR_PICTURE_BARE;
  return SPOOR_PICTURE_PLATE;
}

static SpoorPicture
guess_picture (const SpoorTileType *type)
{
  if (spoor_tile_type_is_built_in (type))
    return (SpoorPicture) type->like;
  if (type->portal)
    return SPOOR_PICTURE_PORTAL;
  if (spoor_tile_type_is (type, SPOOR_TILE_LOCKED) && spoor_tile_type_is (type, SPOOR_TILE_WALKABLE) &&
      !spoor_tile_type_is (type, SPOOR_TILE_SCORES) &&
      !spoor_tile_type_is (type, SPOOR_TILE_EXIT | SPOOR_TILE_CARRIED | SPOOR_TILE_HEALS))
    return SPOOR_PICTURE_DOOR;
  if (!spoor_tile_type_is (type, SPOOR_TILE_WALKABLE))
    return spoor_tile_type_is (type, SPOOR_TILE_OPAQUE) && type->only == SPOOR_FOR_ENEMIES
               ? SPOOR_PICTURE_VENT
               : guess_barrier (type);
  if (spoor_tile_type_is (type, SPOOR_TILE_EXIT) && spoor_tile_type_is (type, SPOOR_TILE_CONDITIONAL))
    return SPOOR_PICTURE_LOCKED_EXIT;
  if (spoor_tile_type_is (type, SPOOR_TILE_SCORES) && !spoor_tile_type_is (type, SPOOR_TILE_OPAQUE) &&
      type->effects.len > 0)
    return SPOOR_PICTURE_PELLET;
  return (SpoorPicture) type->like != SPOOR_PICTURE_BARE ? (SpoorPicture) type->like : guess_floor (type);
}

static const char *
find_counter_name (const SpoorTileType *type)
{
  const SpoorConditions *lists[] = { &type->needs, &type->active };

  for (gsize list = 0; list < G_N_ELEMENTS (lists); list++)
    for (guint i = 0; i < lists[list]->len; i++)
      if (lists[list]->list[i].name != NULL)
        return lists[list]->list[i].name;
  for (guint i = 0; i < type->effects.len; i++)
    if (type->effects.list[i].counter != NULL)
      return type->effects.list[i].counter;
  return NULL;
}

/* Types that speak of the same counter, or of each other, come out in the same colour. */
static SpoorColour
guess_colour (const SpoorTileType *type)
{
  const char *name = find_counter_name (type) != NULL ? find_counter_name (type) : type->name;
  g_autofree char *words = g_ascii_strdown (name, -1);
  guint n_colours = 0;

  for (const SpoorMazeChoice *choice = spoor_colour_choices; choice->title != NULL; choice++, n_colours++)
    if (g_str_has_prefix (words, choice->name) && !g_ascii_isalpha (words[strlen (choice->name)]))
      return choice->colour;
  return spoor_colour_choices[g_str_hash (words) % MAX (n_colours, 1)].colour;
}

static SpoorColour
choose_colour (const SpoorTileType *type, SpoorPicture picture, bool is_guessed, SpoorTheme theme)
{
  SpoorThemeStyle style = spoor_theme_get_style (theme, false);
  bool is_paired = picture >= SPOOR_PICTURE_KEY && picture <= SPOOR_PICTURE_PORTAL;

  if (type->colour != 0)
    return type->colour & 0xFFFFFF;
  if (is_guessed && !spoor_tile_type_is_built_in (type) &&
      (is_paired || picture == SPOOR_PICTURE_RUNE ||
       (picture <= SPOOR_PICTURE_EXIT && picture != SPOOR_PICTURE_BARE)))
    return guess_colour (type);
  switch (picture)
    {
    case SPOOR_PICTURE_FENCE:
      return style.fence;
    case SPOOR_PICTURE_GEM:
      return style.gem;
    case SPOOR_PICTURE_BARE:
      return style.edge;
    default:
      return rows[picture].colour != 0 ? rows[picture].colour
                                       : style.materials[rows[picture].material].colour;
    }
}

SpoorTileLook
spoor_tile_type_get_look (const SpoorTileType *type, SpoorTheme theme)
{
  int named = spoor_maze_choice_find (spoor_picture_choices, type->picture);
  SpoorPicture picture = named >= 0 ? (SpoorPicture) named : guess_picture (type);
  SpoorTileLook look = { picture, choose_colour (type, picture, named < 0, theme), rows[picture].material,
                         rows[picture].source };

  if (rows[picture].draw != NULL && !(rows[picture].flags & ON_FLOOR) &&
      spoor_tile_type_is (type, SPOOR_TILE_OPAQUE))
    look.material = !spoor_tile_type_is (type, SPOOR_TILE_WALKABLE) ? SPOOR_MATERIAL_WALL
                    : spoor_tile_type_is (type, SPOOR_TILE_OPEN)    ? SPOOR_MATERIAL_HEDGE
                                                                    : SPOOR_MATERIAL_SOIL;

  /* Ground has the theme's colour, so a designer's own wall would pass for the plain one without a mark. */
  if (rows[picture].draw == NULL && picture != SPOOR_PICTURE_BARE && !spoor_tile_type_is_built_in (type) &&
      (named < 0 || type->colour != 0))
    look.picture = SPOOR_PICTURE_RUNE;
  for (SpoorDirection side = 0; side < SPOOR_N_DIRECTIONS; side++)
    look.sides |= type->sides[side] << 2 * side;
  look.has_thing = rows[look.picture].draw != NULL || look.sides != 0;
  look.is_flat = rows[look.picture].draw == NULL || rows[look.picture].flags & IS_FLAT;
  return look;
}

/* Where ground is gone for now. */
static void
draw_absence (cairo_t *cr, const SpoorMotif *motif)
{
  for (int corner = 0; corner < 4; corner++)
    {
      SPOOR_POLYLINE (cr, 0.18, 0.4, 0.4, 0.4, 0.4, 0.18);
      cairo_rotate (cr, G_PI_2);
    }
  spoor_stroke (cr, spoor_colour_mix (motif->colour, SPOOR_WHITE, 0.3), 0.6, 0.05);
}

/* `mood` is the picture. */
static void
draw_thing (cairo_t *cr, const SpoorMotif *motif)
{
  const Row *row = &rows[motif->mood];
  SpoorMotif part = *motif;

  part.reach = row->reach;
  part.draw = row->draw;
  if (motif->frame != 0 && !(row->flags & OWN_INACTIVE))
    draw_absence (cr, motif);
  if (row->draw != NULL)
    spoor_motif_draw (&part, cr, (SpoorPoint){ 0, 0 }, 1,
                      motif->frame == 0 || row->flags & OWN_INACTIVE ? 1 : FADED);
  part.reach = SIDES_REACH;
  part.draw = spoor_picture_sides;
  if (motif->number != 0 && motif->mood != SPOOR_PICTURE_NO_TURN)
    spoor_motif_draw (&part, cr, (SpoorPoint){ 0, 0 }, 1, motif->frame == 0 ? 1 : FADED);
}

SpoorMotif
spoor_tile_look_get_motif (const SpoorTileLook *look, SpoorTheme theme, bool is_active, guint shape)
{
  const Row *row = &rows[look->picture];

  return (SpoorMotif){ look->has_thing || !is_active ? draw_thing : NULL,
                       MAX (row->reach, look->sides != 0 ? SIDES_REACH : 0.5F),
                       look->colour,
                       .number = look->sides,
                       .theme = theme,
                       .shape = look->source != SPOOR_SHAPE_FIXED ? shape : 0,
                       .facing = row->emblem,
                       .mood = look->picture,
                       .frame = !is_active };
}

SpoorColour
spoor_tile_look_get_flat_colour (const SpoorTileLook *look, const SpoorThemeStyle *style, bool is_active)
{
  const SpoorMaterialStyle *material = &style->materials[is_active ? look->material : SPOOR_MATERIAL_FLOOR];
  SpoorColour ground =
      material->rim != 0 ? spoor_colour_mix (material->colour, material->rim, 0.45) : material->colour;
  bool is_faint = !is_active || rows[look->picture].flags & IS_SPARSE || rows[look->picture].draw == NULL;

  return look->has_thing ? spoor_colour_mix (ground, look->colour, is_faint ? 0.18 : 0.85) : ground;
}
