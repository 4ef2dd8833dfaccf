/* A board in a designer's own pictures. An imported map shows on the tiles that it depicts; on the others the
 * skin does, and where that has no look, the theme. */
#include "art/joins.h"
#include "render/art/layers.h"
#include "render/maze/skins/own-art.h"

typedef enum
{
  DEPICTED = 1 << 0,
  GONE = 1 << 1,        /* taken or inactive, so that the map's picture of it must go */
  NEEDS_THING = 1 << 2, /* the map does not show what lies there */
  HAS_OBJECT = 1 << 3,  /* that has the role of the tile */
} Marks;

/* The tiles in view, and those next to them. */
typedef struct
{
  const SpoorBoard *board;
  const SpoorArt *art;
  const SpoorRaster *raster;
  SpoorFallback fallback;
  SpoorArea area;
  guint8 *codes;
  guint8 *marks;
  guint n_depicted;
  const SpoorSkinLook *grounds[SPOOR_N_MATERIALS];
  const SpoorSkinLook *things[SPOOR_CODE_DOTTED];
} View;

/* A look's choices for each set of neighbours, as they are found. */
typedef struct
{
  const SpoorSkinLook *look;
  guint16 fits[G_MAXUINT8 + 1]; /* one more than each */
  SpoorArtCell only[G_MAXUINT8 + 1];
} Picker;

static void
clear_view (View *view)
{
  g_free (view->codes);
  g_free (view->marks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (View, clear_view)

SpoorTerrain
spoor_material_get_terrain (SpoorMaterial material)
{
  static const SpoorTerrain terrains[SPOOR_N_MATERIALS] = { SPOOR_FLOOR, SPOOR_SOIL, SPOOR_HEDGE,
                                                            SPOOR_WALL };

  return terrains[material];
}

const SpoorSkinLook *
spoor_own_find_look (const SpoorMazeLevel *level, const SpoorTileType *type, bool is_active)
{
  const SpoorSkin *skin = level->base.art->skin;
  const SpoorSkinLook *look =
      spoor_skin_find (skin, &(SpoorLookKey){ SPOOR_LOOK_TILE, (const char[]){ type->letter, '\0' },
                                              .is_inactive = !is_active });

  return look != NULL && spoor_art_cell_shows (skin->sheets, spoor_look_get_choice (look, 0)->cell) ? look
                                                                                                    : NULL;
}

static inline gsize
locate (const View *view, int x, int y)
{
  return (gsize) (y - view->area.y) * view->area.width + (x - view->area.x);
}

static bool
is_ground (const SpoorBoard *board, SpoorTerrain terrain)
{
  return terrain == spoor_material_get_terrain (board->looks[terrain].material);
}

/* For a tile that the map depicts, and whose picture may have to come or go. */
static Marks
inspect (const View *view, SpoorTile tile, SpoorTerrain drawn, guint code, Marks marks)
{
  bool has_own = marks & HAS_OBJECT, has_rest = false;

  for (guint i = 0; i < view->art->layers->len; i++)
    {
      const SpoorArtLayer *layer = spoor_art_get_layer (view->art, i);
      SpoorArtCell cell =
          layer->type == SPOOR_ART_LAYER_TILES ? spoor_plane_get (layer->cells, tile.x, tile.y) : 0;

      has_own |= (cell & SPOOR_CELL_IS_TILE) != 0;
      has_rest |= (cell != 0 && !(cell & SPOOR_CELL_ROLES)) || layer->type == SPOOR_ART_LAYER_IMAGE;
    }
  if ((code & ~SPOOR_CODE_DOTTED) == drawn)
    return DEPICTED | (has_own || is_ground (view->board, drawn) ? 0 : NEEDS_THING);

  /* With nothing beneath it, or no picture to take away, the map cannot show that it has gone. */
  if (has_own ? !has_rest && !(marks & HAS_OBJECT)
              : spoor_tile_type_is (view->board->level->types[drawn], SPOOR_TILE_OPAQUE) ||
                    is_ground (view->board, drawn))
    return GONE | NEEDS_THING;
  return DEPICTED | GONE | NEEDS_THING;
}

static Marks
judge (const View *view, SpoorTile tile, SpoorTerrain drawn, guint code, SpoorArtCell letter, Marks marks)
{
  const SpoorTileType *type = view->board->level->types[drawn];

  if (letter != (SpoorArtCell) type->letter)
    return NEEDS_THING;
  if (drawn < SPOOR_N_TERRAINS && !(type->traits & (SPOOR_TILE_TAKEABLE | SPOOR_TILE_EXIT)))
    return DEPICTED;
  return inspect (view, tile, drawn, code, marks);
}

static void
mark_objects (View *view)
{
  for (guint i = 0; i < view->art->layers->len; i++)
    {
      const SpoorArtLayer *layer = spoor_art_get_layer (view->art, i);

      for (guint place = 0; place < spoor_art_layer_count_objects (layer); place++)
        {
          const SpoorArtObject *object = &g_array_index (layer->objects, SpoorArtObject, place);

          if (object->cell & SPOOR_CELL_IS_TILE &&
              spoor_area_contains (view->area, (SpoorTile){ object->tile_x, object->tile_y }))
            view->marks[locate (view, object->tile_x, object->tile_y)] = HAS_OBJECT;
        }
    }
}

static void
init_view (View *view, const SpoorBoard *board, const SpoorRaster *raster, SpoorFallback fallback)
{
  SpoorArea area = spoor_board_get_surroundings (board, 1);
  g_autofree SpoorArtCell *letters = g_new (SpoorArtCell, area.width);
  const SpoorArt *art = board->level->base.art;

  /* What a damaged picture would have shown is unknown, so the whole map gives way. */
  const SpoorPlane *depicts = spoor_sheets_are_whole (art->sheets) ? art->depicts : NULL;

  *view = (View){ board,
                  art,
                  raster,
                  fallback,
                  area,
                  g_malloc ((gsize) area.width * area.height),
                  g_malloc0 ((gsize) area.width * area.height) };
  mark_objects (view);
  for (int y = area.y; y < area.y + area.height; y++)
    {
      guint8 *codes = view->codes + locate (view, area.x, y), *marks = view->marks + locate (view, area.x, y);

      spoor_board_read_row (board, area.x, y, area.width, codes);
      spoor_plane_get_row (depicts, area.x, y, area.width, letters);
      for (int i = 0; i < area.width; i++)
        {
          SpoorTile tile = { area.x + i, y };

          marks[i] = letters[i] == 0 ? NEEDS_THING
                                     : judge (view, tile, spoor_grid_get (&board->level->grid, tile),
                                              codes[i], letters[i], marks[i]);
          view->n_depicted += marks[i] & DEPICTED;
        }
    }
}

static bool
has_actor_at (const SpoorMazeLevel *level, SpoorTile tile)
{
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
      if (spoor_tile_equal (spoor_maze_get_actor (level, type, i)->at, tile))
        return true;
  return false;
}

static bool
shows (SpoorArtCell cell, int x, int y, gconstpointer data)
{
  const View *view = data;
  const SpoorMazeLevel *level = view->board->level;
  SpoorTile tile = { x, y };
  SpoorTerrain drawn;

  if (cell & SPOOR_CELL_IS_ACTOR)
    return view->fallback == SPOOR_FALLBACK_NOTHING && has_actor_at (level, tile);
  if (G_LIKELY (spoor_area_contains (view->area, tile)))
    return (view->marks[locate (view, x, y)] & (DEPICTED | GONE)) == DEPICTED;
  drawn = spoor_grid_get (&level->grid, tile);
  return spoor_plane_get (view->art->depicts, x, y) == (SpoorArtCell) level->types[drawn]->letter &&
         spoor_maze_untaken_at (level, view->board->state, tile) == drawn &&
         !spoor_type_set_has (view->board->inactive, drawn);
}

static void
draw_layers (const View *view, SpoorLayerChoice choice, double alpha)
{
  SpoorLayerView layers = { view->art,
                            view->board->milliseconds,
                            { (guint32) (255 * alpha) << 24 | 0xFFFFFF, view->board->is_veiled },
                            shows,
                            view };

  spoor_art_draw_layers (&layers, choice, view->raster);
}

static guint32
get_background (const View *view)
{
  guint32 pixel = 0xFF000000 | view->board->style.materials[SPOOR_MATERIAL_FLOOR].colour;

  if (view->fallback == SPOOR_FALLBACK_NOTHING)
    return 0;
  if (view->art->background == SPOOR_NO_COLOUR)
    return pixel;
  pixel = 0xFF000000 | (guint32) view->art->background;
  return view->board->is_veiled ? spoor_pixel_veil (pixel) : pixel;
}

/* Calls a function for each stretch of a row whose tiles pass a test. */
static void
for_each_stretch (const View *view,
                  bool (*passes) (const View *view, gsize place),
                  const SpoorRaster *source,
                  guint32 pixel)
{
  SpoorArea area = view->board->area;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x, end; x < area.x + area.width; x = end + 1)
      {
        for (end = x; end < area.x + area.width && passes (view, locate (view, end, y));)
          end++;
        if (end > x && source != NULL)
          spoor_raster_copy (view->raster, source, spoor_raster_locate (view->raster, x, y, end - x, 1));
        else if (end > x)
          spoor_raster_fill (view->raster, spoor_raster_locate (view->raster, x, y, end - x, 1), pixel);
      }
}

static bool
is_undepicted (const View *view, gsize place)
{
  return !(view->marks[place] & DEPICTED);
}

/* Ground with a look of its own lies on the floor, which the theme may have to supply. */
static bool
needs_theme (const View *view, gsize place)
{
  return is_undepicted (view, place) &&
         (view->grounds[SPOOR_MATERIAL_FLOOR] == NULL ||
          view->grounds[spoor_board_get_material (view->board, view->codes[place])] == NULL);
}

static void
paint_theme_colours (const View *view, const SpoorBoard *bare)
{
  SpoorArea area = bare->area;
  guint32 colours[SPOOR_N_MATERIALS];

  for (SpoorMaterial material = 0; material < SPOOR_N_MATERIALS; material++)
    colours[material] =
        0xFF000000 | spoor_board_get_flat_colour (view->board, spoor_material_get_terrain (material));
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if (needs_theme (view, locate (view, x, y)))
        spoor_raster_fill (view->raster, spoor_raster_locate (view->raster, x, y, 1, 1),
                           colours[spoor_board_get_material (bare, view->codes[locate (view, x, y)])]);
}

static void
paint_theme_ground (const View *view)
{
  SpoorArea area = view->board->area;
  g_autofree bool *wanted = g_new0 (bool, (gsize) (area.width + 1) * (area.height + 1));
  g_auto (SpoorRaster) ground = *view->raster;
  SpoorBoard bare = *view->board;
  gsize count = 0;

  ground.pixels = NULL;
  for (guint terrain = 0; terrain < bare.level->n_types; terrain++)
    if (view->grounds[bare.looks[terrain].material] != NULL)
      bare.looks[terrain].material = SPOOR_MATERIAL_FLOOR;
  if (view->fallback == SPOOR_FALLBACK_COLOURS)
    {
      paint_theme_colours (view, &bare);
      return;
    }
  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      if (needs_theme (view, locate (view, area.x + x, area.y + y)))
        {
          bool *corner = wanted + (gsize) y * (area.width + 1) + x;

          corner[0] = corner[1] = corner[area.width + 1] = corner[area.width + 2] = true;
          count++;
        }
  if (count == (gsize) area.width * area.height)
    spoor_board_paint_ground (&bare, view->raster, NULL);
  else if (count > 0)
    {
      spoor_raster_allocate (&ground);
      spoor_board_paint_ground (&bare, &ground, wanted);
      for_each_stretch (view, needs_theme, &ground, 0);
    }
}

static SpoorArtCell
pick (Picker *picker, guint8 neighbours, int x, int y)
{
  const SpoorSkinLook *look = picker->look;

  if (picker->fits[neighbours] == 0)
    {
      guint8 fit = spoor_look_find_fit (look, neighbours);
      guint count = 0;

      for (guint i = 0; i < look->choices->len; i++)
        count += spoor_look_get_choice (look, i)->neighbours == fit;
      picker->fits[neighbours] = fit + 1;
      picker->only[neighbours] = count == 1 ? spoor_look_pick (look, fit, 0, 0) : 0;
    }
  return picker->only[neighbours] != 0 ? picker->only[neighbours]
                                       : spoor_look_pick (look, picker->fits[neighbours] - 1, x, y);
}

/* Beyond the level's edge, the last tiles go on. */
static inline gsize
locate_nearest (const View *view, int x, int y)
{
  return locate (view, CLAMP (x, view->area.x, view->area.x + view->area.width - 1),
                 CLAMP (y, view->area.y, view->area.y + view->area.height - 1));
}

/* Which tiles a look is drawn on, and which it joins up with. */
typedef struct
{
  bool is_on[SPOOR_N_TILE_CODES];
  bool joins[SPOOR_N_TILE_CODES];
  Marks mask; /* a tile's marks must have just `wanted` of these */
  Marks wanted;
} Extent;

static inline bool
is_within (const View *view, const Extent *extent, gsize place)
{
  return extent->is_on[view->codes[place]] && (view->marks[place] & extent->mask) == extent->wanted;
}

static void
paint_corners (const View *view, SpoorArtPen *pen, Picker *picker, const Extent *extent)
{
  static const int steps[][2] = { { 0, -1 }, { 0, 0 }, { -1, 0 }, { -1, -1 } };
  SpoorArea area = view->board->area;

  for (int y = area.y; y <= area.y + area.height; y++)
    for (int x = area.x; x <= area.x + area.width; x++)
      {
        guint8 neighbours = 0;
        bool is_wanted = false;

        for (int i = 0; i < 4; i++)
          {
            gsize place = locate_nearest (view, x + steps[i][0], y + steps[i][1]);

            neighbours |= extent->joins[view->codes[place]] << (2 * i + 1);
            is_wanted |= is_within (view, extent, place);
          }
        if (is_wanted && neighbours != 0)
          spoor_art_pen_draw (pen, pick (picker, neighbours, x, y),
                              spoor_raster_locate (view->raster, x - 0.5, y - 0.5, 1, 1));
      }
}

static void
paint_look (const View *view, SpoorArtPen *pen, const SpoorSkinLook *look, const Extent *extent)
{
  static const int steps[][2] = { { 0, -1 }, { 1, -1 }, { 1, 0 },  { 1, 1 },
                                  { 0, 1 },  { -1, 1 }, { -1, 0 }, { -1, -1 } };
  SpoorArea area = view->board->area;
  Picker picker = { look };

  if (look->join == SPOOR_JOIN_CORNERS)
    {
      paint_corners (view, pen, &picker, extent);
      return;
    }
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        guint8 neighbours = 0;

        if (!is_within (view, extent, locate (view, x, y)))
          continue;
        for (int i = 0; i < 8 && look->join != SPOOR_JOIN_NONE; i++)
          neighbours |= extent->joins[view->codes[locate_nearest (view, x + steps[i][0], y + steps[i][1])]]
                        << i;
        spoor_art_pen_draw (pen, pick (&picker, neighbours, x, y),
                            spoor_raster_locate (view->raster, x, y, 1, 1));
      }
}

static void
paint_skin_ground (const View *view, SpoorArtPen *pen)
{
  for (SpoorMaterial material = 0; material < SPOOR_N_MATERIALS; material++)
    {
      Extent extent = { .mask = DEPICTED, .wanted = 0 };

      if (view->grounds[material] == NULL)
        continue;
      for (guint code = 0; code < SPOOR_N_TILE_CODES; code++)
        {
          SpoorMaterial own = spoor_board_get_material (view->board, code);

          extent.joins[code] = own == material;
          extent.is_on[code] =
              own == material || (material == SPOOR_MATERIAL_FLOOR && view->grounds[own] != NULL);
        }
      paint_look (view, pen, view->grounds[material], &extent);
    }
}

static void
paint_skin_things (const View *view, SpoorArtPen *pen)
{
  for (guint code = 0; code < SPOOR_CODE_DOTTED; code++)
    {
      Extent extent = { .mask = NEEDS_THING, .wanted = NEEDS_THING };

      if (view->things[code] == NULL || view->board->level->grid.counts[spoor_code_get_terrain (code)] == 0)
        continue;
      extent.is_on[code] = extent.is_on[code | SPOOR_CODE_DOTTED] = true;
      extent.joins[code] = extent.joins[code | SPOOR_CODE_DOTTED] = true;
      paint_look (view, pen, view->things[code], &extent);
    }
}

static void
paint_theme_things (const View *view)
{
  g_autoptr (GArray) props = g_array_new (FALSE, FALSE, sizeof (SpoorProp));
  const SpoorBoard *board = view->board;

  for (int y = view->area.y; y < view->area.y + view->area.height; y++)
    for (int x = view->area.x; x < view->area.x + view->area.width; x++)
      {
        guint code = view->codes[locate (view, x, y)];
        bool has_thing =
            view->marks[locate (view, x, y)] & NEEDS_THING &&
            view->things[code % SPOOR_CODE_DOTTED] == NULL &&
            (code & SPOOR_CODE_INACTIVE || board->looks[spoor_code_get_terrain (code)].has_thing);

        if (view->fallback == SPOOR_FALLBACK_COLOURS && (has_thing || code & SPOOR_CODE_DOTTED))
          spoor_raster_fill (view->raster, spoor_raster_locate (view->raster, x, y, 1, 1),
                             0xFF000000 | spoor_board_get_flat_colour (board, code));
        if (view->fallback == SPOOR_FALLBACK_THEME && has_thing)
          g_array_append_vals (
              props, &(SpoorProp){ x, y, spoor_board_find_prop (board, (SpoorTile){ x, y }, code) }, 1);
        if (view->fallback == SPOOR_FALLBACK_THEME && code & SPOOR_CODE_DOTTED)
          g_array_append_vals (props, &(SpoorProp){ x, y, SPOOR_PROP_DOT }, 1);
      }
  if (props->len > 0)
    spoor_board_paint_props (board, view->raster, props);
}

static void
find_looks (View *view)
{
  const SpoorBoard *board = view->board;

  for (SpoorMaterial material = 0; material < SPOOR_N_MATERIALS; material++)
    view->grounds[material] =
        spoor_own_find_look (board->level, board->level->types[spoor_material_get_terrain (material)], true);
  for (guint terrain = 0; terrain < board->level->n_types; terrain++)
    {
      bool is_active = !spoor_type_set_has (board->inactive, terrain);

      if (!is_ground (board, terrain))
        view->things[is_active ? terrain : terrain | SPOOR_CODE_INACTIVE] =
            spoor_own_find_look (board->level, board->level->types[terrain], is_active);
    }
}

void
spoor_own_board_paint (const SpoorBoard *board, const SpoorRaster *raster, SpoorFallback fallback)
{
  g_auto (View) view = { NULL };
  g_autoptr (SpoorArtPen) pen = NULL;
  bool is_all_depicted;

  init_view (&view, board, raster, fallback);
  find_looks (&view);
  is_all_depicted = view.n_depicted == (guint) view.area.width * view.area.height;
  if (view.art->skin != NULL)
    {
      pen = spoor_art_pen_new (raster, view.art->skin->sheets, board->milliseconds);
      spoor_art_pen_set_shade (pen, (SpoorShade){ SPOOR_NO_TINT, board->is_veiled });
    }
  spoor_raster_fill (raster, spoor_raster_get_box (raster), get_background (&view));
  if (view.n_depicted > 0)
    draw_layers (&view, SPOOR_LAYERS_MAP | SPOOR_LAYERS_BELOW, 1);
  if (view.n_depicted > 0 && !is_all_depicted)
    for_each_stretch (&view, is_undepicted, NULL, get_background (&view));
  if (!is_all_depicted && fallback != SPOOR_FALLBACK_NOTHING)
    paint_theme_ground (&view);
  if (!is_all_depicted)
    paint_skin_ground (&view, pen);
  draw_layers (&view, SPOOR_LAYERS_DECORATION | SPOOR_LAYERS_BELOW, 1);
  paint_skin_things (&view, pen);
  paint_theme_things (&view);
}

void
spoor_own_board_paint_above (const SpoorBoard *board,
                             const SpoorRaster *raster,
                             SpoorFallback fallback,
                             double alpha)
{
  g_auto (View) view = { NULL };

  init_view (&view, board, raster, fallback);
  if (view.n_depicted > 0)
    draw_layers (&view, SPOOR_LAYERS_MAP | SPOOR_LAYERS_ABOVE, alpha);
  if (view.n_depicted > 0 && view.n_depicted < (guint) view.area.width * view.area.height)
    for_each_stretch (&view, is_undepicted, NULL, 0);
  draw_layers (&view, SPOOR_LAYERS_DECORATION | SPOOR_LAYERS_ABOVE, alpha);
}
