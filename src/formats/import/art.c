/* Ties a map's pictures to the level that was made of it: which became actors, which go when their tile is
 * taken, which lie above the actors, and which tiles they show truly. */
#include "formats/import/import-private.h"
#include "formats/import/properties.h"

#define MAX_REACH 64 /* in tiles, of a tile's picture past its own square */

typedef enum
{
  COVER_NONE,
  COVER_SHOWN,
  COVER_LACKING, /* a picture that should be here is missing */
} Cover;

typedef struct
{
  const SpoorImport *import;
  SpoorMazeLevel *level;
  SpoorArt *art;
  SpoorSkin *skin;
  guint8 *covers;      /* a Cover for each tile */
  SpoorArtCell *roles; /* for each object */
  guint above;         /* the first layer that lies above every actor */
} Dressing;

static void
cover (const Dressing *dressing, double left, double top, double right, double bottom)
{
  const SpoorGrid *grid = &dressing->level->grid;
  int first = (int) CLAMP (ceil (left / dressing->art->tile_width - 0.5), 0, grid->width);
  int end = (int) CLAMP (ceil (right / dressing->art->tile_width - 0.5), 0, grid->width);

  for (int y = (int) CLAMP (ceil (top / dressing->art->tile_height - 0.5), 0, grid->height);
       y < MIN (bottom / dressing->art->tile_height - 0.5, grid->height); y++)
    for (int x = first; x < end; x++)
      dressing->covers[(gsize) y * grid->width + x] |= COVER_SHOWN;
}

static SpoorCrop
get_crop (const SpoorArt *art, SpoorArtCell cell)
{
  return spoor_sheet_get_crop (art->sheets->pdata[spoor_art_cell_get_sheet (cell)],
                               spoor_art_cell_get_tile (cell));
}

static void
cover_objects (const Dressing *dressing, const SpoorArtLayer *layer)
{
  for (guint i = 0; i < spoor_art_layer_count_objects (layer); i++)
    {
      const SpoorArtObject *object = &g_array_index (layer->objects, SpoorArtObject, i);
      double angle = object->rotation * G_PI / 180;
      SpoorPoint across = { object->width * cos (angle), object->width * sin (angle) };
      SpoorPoint up = { object->height * sin (angle), -object->height * cos (angle) };
      SpoorPoint at = { layer->offset_x + object->x, layer->offset_y + object->y };

      if (!(object->cell & SPOOR_CELL_IS_ACTOR))
        cover (dressing, layer->repeats_x ? 0 : at.x + MIN (across.x, 0) + MIN (up.x, 0),
               layer->repeats_y ? 0 : at.y + MIN (across.y, 0) + MIN (up.y, 0),
               layer->repeats_x ? G_MAXINT : at.x + MAX (across.x, 0) + MAX (up.x, 0),
               layer->repeats_y ? G_MAXINT : at.y + MAX (across.y, 0) + MAX (up.y, 0));
    }
}

/* Returns how many tiles that a player may stand on it has a cell for. */
static guint
cover_cells (const Dressing *dressing, const SpoorArtLayer *layer)
{
  const SpoorGrid *grid = &dressing->level->grid;
  const SpoorArt *art = dressing->art;
  SpoorArtCell cells[SPOOR_MAX_SIDE];
  SpoorArtCell last = 0;
  SpoorCrop crop = { 0 };
  guint n_open = 0;

  for (int y = 0; layer->cells != NULL && y < grid->height; y++)
    {
      spoor_plane_get_row (layer->cells, 0, y, grid->width, cells);
      for (int x = 0; x < grid->width; x++)
        {
          SpoorPoint foot = { layer->offset_x + x * art->tile_width,
                              layer->offset_y + (y + 1) * art->tile_height };

          if (cells[x] == 0 || (cells[x] & SPOOR_CELL_IS_ACTOR))
            continue;
          if (cells[x] != last)
            crop = get_crop (art, last = cells[x]);
          n_open += spoor_tile_type_is (spoor_maze_get_drawn_type (dressing->level, (SpoorTile){ x, y }),
                                        SPOOR_TILE_WALKABLE);
          dressing->covers[(gsize) y * grid->width + x] |= COVER_SHOWN;
          if (crop.width > art->tile_width || crop.height > art->tile_height || layer->offset_x != 0 ||
              layer->offset_y != 0)
            cover (dressing, foot.x, foot.y - MIN (crop.height, MAX_REACH * art->tile_height),
                   foot.x + MIN (crop.width, MAX_REACH * art->tile_width), foot.y);
        }
    }
  return n_open;
}

/* The name says all that makes two sprites differ, so that it is the same in a later version of the map. */
static void
give_sprite (const Dressing *dressing, SpoorActorType type, guint index, SpoorArtCell cell, SpoorPoint size)
{
  SpoorArtSheet *sheet = dressing->art->sheets->pdata[spoor_art_cell_get_sheet (cell)];
  int place = spoor_sheets_add (dressing->skin->sheets, sheet);
  g_autofree char *name =
      g_strdup_printf ("%s %u%s%s%s %.0f×%.0f", sheet->name, spoor_art_cell_get_tile (cell),
                       cell & SPOOR_CELL_FLIP_X ? "x" : "", cell & SPOOR_CELL_FLIP_Y ? "y" : "",
                       cell & SPOOR_CELL_FLIP_DIAGONAL ? "d" : "", size.x, size.y);
  g_autoptr (SpoorSkinLook) look = spoor_look_new (&(SpoorLookKey){ SPOOR_LOOK_SPRITE, name });

  if (place < 0)
    return;
  look->width = size.x / dressing->art->tile_width;
  look->height = size.y / dressing->art->tile_height;
  look->x = (1 - look->width) / 2;
  look->y = look->height < 1 ? (1 - look->height) / 2 : 1 - look->height;
  spoor_look_add (look,
                  spoor_art_cell_replace (cell & ~SPOOR_CELL_ROLES, place, spoor_art_cell_get_tile (cell)));
  if (spoor_skin_find (dressing->skin, &look->key) == NULL)
    spoor_skin_put (dressing->skin, look);
  spoor_set_text (&spoor_maze_edit_actor (dressing->level, type, index)->sprite, name);
}

static void
cast_cell (Dressing *dressing, SpoorActorType type, guint index, const SpoorExtra *extra)
{
  const SpoorSheet *sheet = spoor_map_get_sheet (dressing->import->map, extra->sheet);
  SpoorArtLayer *layer =
      sheet->n_art > 0 ? spoor_art_get_layer (dressing->art, sheet->first_art + sheet->n_art - 1) : NULL;
  SpoorArtCell cell = layer != NULL ? spoor_plane_get (layer->cells, extra->at.x, extra->at.y) : 0;

  dressing->above = MAX (dressing->above, sheet->first_art + sheet->n_art);
  if (cell == 0)
    return;
  spoor_plane_set (&layer->cells, extra->at.x, extra->at.y, cell | SPOOR_CELL_IS_ACTOR);
  give_sprite (dressing, type, index, cell,
               (SpoorPoint){ get_crop (dressing->art, cell).width, get_crop (dressing->art, cell).height });
}

static void
cast_actors (Dressing *dressing, SpoorActorType type)
{
  for (guint i = 0; i < dressing->import->parts[type]->len; i++)
    {
      SpoorPart part = g_array_index (dressing->import->parts[type], SpoorPart, i);
      const SpoorObject *object = part.object;

      if (object == NULL)
        {
          cast_cell (dressing, type, i, part.extra);
          continue;
        }
      dressing->above = MAX (dressing->above, object->art_layer + (object->picture.cell != 0));
      if (object->picture.cell == 0)
        continue;
      dressing->roles[object - spoor_map_get_object (dressing->import->map, 0)] = SPOOR_CELL_IS_ACTOR;
      give_sprite (dressing, type, i, object->picture.cell,
                   (SpoorPoint){ object->picture.width, object->picture.height });
    }
}

/* In a map that Spoor wrote, the pictures are apart from the tiles, and say which they are of. */
static bool
shows (const Dressing *dressing, guint symbol, SpoorTile tile)
{
  const char *word = spoor_source_get_symbol (dressing->import->mapping->source, symbol)->shows;

  return *word != '\0' && g_str_equal (word, spoor_meaning_to_word (spoor_meaning_of_type (
                                                 spoor_maze_get_drawn_type (dressing->level, tile))));
}

static void
tie_sheet (const Dressing *dressing, guint index, SpoorArtLayer *layer)
{
  const SpoorMap *map = dressing->import->map;
  const SpoorSheet *sheet = spoor_map_get_sheet (map, index);
  SpoorArtCell cells[SPOOR_MAX_SIDE];

  for (int y = 0; y < map->area.height; y++)
    {
      spoor_plane_get_row (layer->cells, 0, y, map->area.width, cells);
      for (int x = 0; x < map->area.width; x++)
        {
          gsize tile = (gsize) y * map->area.width + x;
          bool gave = dressing->import->painting->givers[tile] == index + 1;
          bool is_asked = cells[x] == 0 ? sheet->is_drawn : dressing->import->is_ours;
          guint32 symbol = is_asked ? spoor_sheet_get_cell_at (
                                          sheet, (SpoorPoint){ map->area.x + x + 0.5, map->area.y + y + 0.5 })
                                    : 0;

          if (cells[x] == 0 && symbol != 0 && (gave || dressing->import->is_ours))
            dressing->covers[tile] |= COVER_LACKING;
          else if (cells[x] != 0 && !(cells[x] & SPOOR_CELL_IS_ACTOR) &&
                   (gave || (symbol != 0 && shows (dressing, symbol - 1, (SpoorTile){ x, y }))))
            cells[x] |= SPOOR_CELL_IS_TILE;
        }
      spoor_plane_set_row (&layer->cells, 0, y, map->area.width, cells);
    }
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  double first = (*(SpoorObject *const *) a)->depth;
  double second = (*(SpoorObject *const *) b)->depth;

  return (first > second) - (first < second);
}

static void
add_objects (const Dressing *dressing)
{
  const SpoorMap *map = dressing->import->map;
  g_autoptr (GPtrArray) pictured = g_ptr_array_new ();

  for (guint i = 0; i < map->objects->len; i++)
    {
      SpoorObject *object = spoor_map_get_object (map, i);
      SpoorTile at = spoor_map_locate (map, object->anchor);
      bool gave = spoor_map_contains (map, at) &&
                  dressing->import->painting->givers[spoor_map_index (map, at)] == map->sheets->len + i + 1;

      if (dressing->roles[i] == 0 &&
          (gave || (spoor_map_contains (map, at) && shows (dressing, object->symbol, at))))
        dressing->roles[i] = SPOOR_CELL_IS_TILE;
      if (gave && object->lacks_picture &&
          dressing->import->painting->blocks[dressing->import->painting->tiles[spoor_map_index (map, at)]])
        dressing->covers[spoor_map_index (map, at)] |= COVER_LACKING;
      if (object->picture.cell != 0)
        g_ptr_array_add (pictured, object);
    }
  g_ptr_array_sort (pictured, compare_depths);
  for (guint i = 0; i < pictured->len; i++)
    {
      const SpoorObject *object = pictured->pdata[i];
      SpoorArtObject picture = object->picture;
      SpoorTile at = spoor_map_locate (map, object->anchor);

      picture.cell |= dressing->roles[object - spoor_map_get_object (map, 0)];
      if (picture.cell & SPOOR_CELL_ROLES)
        {
          picture.tile_x = at.x;
          picture.tile_y = at.y;
        }
      spoor_art_layer_add_object (spoor_art_get_layer (dressing->art, object->art_layer), &picture);
    }
}

/* Actors are often marked in a layer that lies anywhere; so what covers most of the floor is never above
 * them. */
static void
stack_layers (Dressing *dressing, bool has_actors)
{
  guint n_open =
      spoor_maze_count_tiles (dressing->level, spoor_maze_get_types (dressing->level, SPOOR_TILE_WALKABLE));
  guint ground = 0;

  for (guint i = 0; i < dressing->art->layers->len; i++)
    {
      const SpoorArtLayer *layer = spoor_art_get_layer (dressing->art, i);

      cover_objects (dressing, layer);
      if ((2 * cover_cells (dressing, layer) > n_open || (layer->type == SPOOR_ART_LAYER_IMAGE && i == 0)) &&
          layer->opacity == 1)
        ground = i + 1;
    }
  for (guint i = ground; i < dressing->art->layers->len; i++)
    {
      SpoorArtLayer *layer = spoor_art_get_layer (dressing->art, i);
      const char *slash = strrchr (layer->name, '/');

      layer->is_above = (has_actors && i >= dressing->above) ||
                        spoor_name_is_among (slash != NULL ? slash + 1 : layer->name,
                                             " above aboveplayer overhead roof roofs canopy ");
    }
}

/* A wall with no picture would be unseen. Bare floor is the map's background, in a map that draws its walls.
 */
static void
note_depicted (const Dressing *dressing)
{
  const SpoorGrid *grid = &dressing->level->grid;
  SpoorArtCell letters[SPOOR_MAX_SIDE];
  guint8 row[SPOOR_MAX_SIDE];
  bool has_ground = false;

  for (gsize i = 0; i < spoor_grid_count_tiles (grid) && !has_ground; i++)
    has_ground = dressing->covers[i] == COVER_SHOWN &&
                 dressing->import->painting->blocks[dressing->import->painting->tiles[i]];
  for (int y = 0; y < grid->height; y++)
    {
      spoor_grid_get_row (grid, y, row);
      for (int x = 0; x < grid->width; x++)
        {
          const SpoorTileType *type = dressing->level->types[row[x]];
          guint8 covered = dressing->covers[(gsize) y * grid->width + x];

          letters[x] = covered == COVER_SHOWN || (covered == COVER_NONE && has_ground &&
                                                  spoor_tile_type_is (type, SPOOR_TILE_OPEN) &&
                                                  !spoor_tile_type_is (type, SPOOR_TILE_OPAQUE))
                           ? (guint8) type->letter
                           : 0;
        }
      spoor_plane_set_row (&dressing->art->depicts, 0, y, grid->width, letters);
    }
}

static void
drop_empty_layers (SpoorArt *art)
{
  for (guint i = art->layers->len; i-- > 0;)
    if (spoor_plane_count_patches (spoor_art_get_layer (art, i)->cells) +
            spoor_art_layer_count_objects (spoor_art_get_layer (art, i)) ==
        0)
      g_array_remove_index (art->layers, i);
}

void
spoor_import_art (const SpoorImport *import, SpoorMazeLevel *level)
{
  const SpoorMap *map = import->map;
  g_autoptr (SpoorArt) art = NULL;
  g_autoptr (SpoorSkin) skin = NULL;
  g_autofree guint8 *covers = NULL;
  g_autofree SpoorArtCell *roles = NULL;
  Dressing dressing = { import, level };

  if (import->painting->givers == NULL)
    return;
  dressing.art = art = spoor_art_copy (map->art);
  dressing.skin = skin = spoor_skin_new ();
  covers = g_malloc0 (spoor_grid_count_tiles (&level->grid));
  dressing.covers = covers;
  roles = g_new0 (SpoorArtCell, map->objects->len + 1);
  dressing.roles = roles;
  cast_actors (&dressing, SPOOR_PLAYER);
  cast_actors (&dressing, SPOOR_ENEMY);
  for (guint i = 0; i < map->sheets->len; i++)
    for (guint place = 0; place < spoor_map_get_sheet (map, i)->n_art; place++)
      tie_sheet (&dressing, i, spoor_art_get_layer (art, spoor_map_get_sheet (map, i)->first_art + place));
  add_objects (&dressing);
  stack_layers (&dressing, import->parts[SPOOR_PLAYER]->len + import->parts[SPOOR_ENEMY]->len > 0);
  note_depicted (&dressing);
  drop_empty_layers (art);
  if (art->layers->len == 0)
    return;
  spoor_art_set_skin (art, skin->looks->len > 0 ? skin : NULL);
  spoor_art_learn_skin (art);
  spoor_art_prune (art);
  g_clear_pointer (&level->base.art, spoor_art_unref);
  level->base.art = g_steal_pointer (&art);
}
