/* A level's art as the designer's own layers and tilesets. */
#include <math.h>

#include "art/joins.h"
#include "base/json-parse.h"
#include "formats/import/meaning.h"
#include "formats/tiled/export.h"
#include "maze/level/tile-sheet.h"

static guint
count_tiles (const SpoorArtSheet *sheet)
{
  if (sheet->image != NULL)
    return spoor_sheet_count_columns (sheet) * spoor_sheet_count_rows (sheet);
  return sheet->tiles->len > 0 ? g_array_index (sheet->tiles, SpoorSheetTile, sheet->tiles->len - 1).id + 1
                               : 0;
}

static guint32
get_gid (SpoorTiledWriter *writer, SpoorArtCell cell)
{
  guint sheet = spoor_art_cell_get_sheet (cell);

  if (cell == 0 || spoor_art_cell_get_tile (cell) >=
                       MIN (count_tiles (writer->sheets->pdata[sheet]), SPOOR_MAX_SHEET_TILES))
    return 0;
  if (writer->first_gids[sheet] == 0)
    {
      writer->first_gids[sheet] = writer->next_gid;
      writer->next_gid += MIN (count_tiles (writer->sheets->pdata[sheet]), SPOOR_MAX_SHEET_TILES);
    }
  return (writer->first_gids[sheet] + spoor_art_cell_get_tile (cell)) | (cell & SPOOR_CELL_FLIPS);
}

static SpoorArtCell
take_from_skin (const SpoorTiledWriter *writer, SpoorArtCell cell)
{
  int sheet = cell != 0 ? spoor_sheets_add (writer->sheets,
                                            writer->art->skin->sheets->pdata[spoor_art_cell_get_sheet (cell)])
                        : -1;

  return sheet >= 0 ? spoor_art_cell_replace (cell, sheet, spoor_art_cell_get_tile (cell)) : 0;
}

static bool
is_depicted (const SpoorTiledWriter *writer, SpoorTile tile)
{
  return spoor_plane_get (writer->art->depicts, tile.x, tile.y) ==
         (guint8) spoor_maze_get_drawn_type (writer->level, tile)->letter;
}

/* The type stays or goes as a whole: nothing takes it, and nothing makes it inactive. */
static bool
is_fixed (const SpoorTileType *type)
{
  return !spoor_tile_type_is (type, SPOOR_TILE_TAKEABLE | SPOOR_TILE_EXIT) &&
         spoor_tile_type_is_built_in (type);
}

static guint32
show (SpoorTiledWriter *writer, SpoorArtCell cell, SpoorTile tile)
{
  guint32 gid = cell & SPOOR_CELL_IS_ACTOR ? 0 : get_gid (writer, cell);

  if (gid != 0 && (cell & SPOOR_CELL_IS_TILE))
    g_hash_table_insert (writer->shown, GUINT_TO_POINTER (gid & ~SPOOR_CELL_FLIPS),
                         (gpointer) spoor_maze_get_drawn_type (writer->level, tile));
  return gid;
}

static void
get_cells (SpoorTiledWriter *writer, int y, guint32 *gids, gconstpointer data)
{
  const SpoorArtLayer *layer = data;

  spoor_plane_get_row (layer->cells, 0, y, writer->level->grid.width, gids);
  for (int x = 0; x < writer->level->grid.width; x++)
    if (gids[x] != 0)
      gids[x] = layer->type == SPOOR_ART_LAYER_DECORATION || is_depicted (writer, (SpoorTile){ x, y })
                    ? show (writer, gids[x], (SpoorTile){ x, y })
                    : 0;
}

/* What was painted in Spoor: in the map's style where one plain picture does for it, and else in Spoor's. */
static void
get_painted (SpoorTiledWriter *writer, int y, guint32 *gids, gconstpointer data)
{
  for (int x = 0; x < writer->level->grid.width; x++)
    {
      SpoorTerrain terrain = spoor_grid_get (&writer->level->grid, (SpoorTile){ x, y });
      const SpoorTileType *type = writer->level->types[terrain];
      const SpoorSkinLook *look;

      gids[x] = 0;
      if (is_depicted (writer, (SpoorTile){ x, y }))
        continue;
      look = spoor_skin_find (writer->art->skin,
                              &(SpoorLookKey){ SPOOR_LOOK_TILE, (const char[]){ type->letter, '\0' } });
      if (look != NULL && look->join == SPOOR_JOIN_NONE && is_fixed (type))
        gids[x] = get_gid (writer, take_from_skin (writer, spoor_look_pick (look, 0, x, y)));
      if (gids[x] == 0)
        gids[x] = spoor_sheet_place_of_terrain (terrain) + 1;
    }
}

/* Tiled adds the tileset's offset, scaled and turned with the object. */
static SpoorArtObject
take_off_offset (const SpoorTiledWriter *writer, SpoorArtObject object)
{
  const SpoorArtSheet *sheet = writer->sheets->pdata[spoor_art_cell_get_sheet (object.cell)];
  SpoorCrop crop = spoor_sheet_get_crop (sheet, spoor_art_cell_get_tile (object.cell));
  double x = sheet->offset_x * object.width / MAX (crop.width, 1);
  double y = sheet->offset_y * object.height / MAX (crop.height, 1);
  double angle = object.rotation * G_PI / 180;

  object.x -= x * cos (angle) - y * sin (angle);
  object.y -= x * sin (angle) + y * cos (angle);
  return object;
}

static JsonObject *
add_objects (SpoorTiledWriter *writer, const SpoorArtLayer *art)
{
  JsonObject *layer = NULL;

  for (guint i = 0; i < spoor_art_layer_count_objects (art); i++)
    {
      const SpoorArtObject *object = &g_array_index (art->objects, SpoorArtObject, i);
      SpoorTile tile = { object->tile_x, object->tile_y };
      guint32 gid = !(object->cell & SPOOR_CELL_IS_TILE) || is_depicted (writer, tile)
                        ? show (writer, object->cell, tile)
                        : 0;
      SpoorArtObject box;

      if (gid == 0)
        continue;
      if (layer == NULL)
        json_object_set_string_member (layer = spoor_tiled_add_layer (writer, "objectgroup", art->name),
                                       "draworder", "index");
      box = take_off_offset (writer, *object);
      spoor_tiled_add_object (writer, layer, gid, &box);
    }
  return layer;
}

static void
set_image (const SpoorTiledWriter *writer, JsonObject *owner, const SpoorImage *image, gint32 transparent)
{
  g_autofree char *colour = g_strdup_printf ("#%06x", (guint) transparent);

  json_object_set_string_member (owner, "image",
                                 spoor_export_add_picture (writer->export, image->name, image->png));
  json_object_set_int_member (owner, "imagewidth", image->width);
  json_object_set_int_member (owner, "imageheight", image->height);
  if (transparent != SPOOR_NO_COLOUR)
    json_object_set_string_member (owner, "transparentcolor", colour);
}

/* Returns NULL for a picture that is scaled or turned, which an image layer cannot be. */
static JsonObject *
add_image (SpoorTiledWriter *writer, const SpoorArtLayer *art, SpoorPoint *offset)
{
  const SpoorArtObject *object =
      spoor_art_layer_count_objects (art) == 1 ? &g_array_index (art->objects, SpoorArtObject, 0) : NULL;
  const SpoorArtSheet *sheet =
      object != NULL ? writer->sheets->pdata[spoor_art_cell_get_sheet (object->cell)] : NULL;
  JsonObject *layer;

  if (sheet == NULL || sheet->image == NULL || object->width != sheet->image->width ||
      object->height != sheet->image->height || object->rotation != 0 || (object->cell & SPOOR_CELL_FLIPS))
    return NULL;
  layer = spoor_tiled_add_layer (writer, "imagelayer", art->name);
  set_image (writer, layer, sheet->image, sheet->transparent);
  json_object_set_boolean_member (layer, "repeatx", art->repeats_x);
  json_object_set_boolean_member (layer, "repeaty", art->repeats_y);
  *offset = (SpoorPoint){ offset->x + object->x, offset->y + object->y - object->height };
  return layer;
}

static void
add_layer (SpoorTiledWriter *writer, const SpoorArtLayer *art)
{
  SpoorPoint offset = { art->offset_x, art->offset_y };
  JsonObject *layer = art->type == SPOOR_ART_LAYER_IMAGE ? add_image (writer, art, &offset) : NULL;
  g_autofree char *tint = g_strdup_printf ("#%08x", art->tint);

  if (layer == NULL)
    layer = art->cells != NULL ? spoor_tiled_add_cells (writer, art->name, get_cells, art)
                               : add_objects (writer, art);
  if (layer == NULL)
    return;
  json_object_set_double_member (layer, "opacity", art->opacity);
  if (offset.x != 0 || offset.y != 0)
    {
      json_object_set_double_member (layer, "offsetx", offset.x);
      json_object_set_double_member (layer, "offsety", offset.y);
    }
  if (art->tint != SPOOR_NO_TINT)
    json_object_set_string_member (layer, "tintcolor", tint);
  spoor_tiled_set_flag (layer, SPOOR_PROPERTY_ART, true);
}

static bool
has_painted (const SpoorTiledWriter *writer)
{
  for (SpoorTile tile = { 0, 0 }; writer->art->depicts != NULL && tile.y < writer->level->grid.height;
       tile.y++)
    for (tile.x = 0; tile.x < writer->level->grid.width; tile.x++)
      if (!is_depicted (writer, tile))
        return true;
  return false;
}

void
spoor_tiled_export_art (SpoorTiledWriter *writer, bool is_above)
{
  if (writer->art == NULL)
    return;
  for (guint i = 0; i < writer->art->layers->len; i++)
    if (spoor_art_get_layer (writer->art, i)->is_above == is_above)
      add_layer (writer, spoor_art_get_layer (writer->art, i));
  if (!is_above && has_painted (writer))
    spoor_tiled_set_flag (spoor_tiled_add_cells (writer, "Painted in Spoor", get_painted, NULL),
                          SPOOR_PROPERTY_ART, true);
}

guint32
spoor_tiled_find_sprite (SpoorTiledWriter *writer, const SpoorActor *actor, SpoorArtObject *box)
{
  const SpoorSkinLook *look =
      actor->sprite != NULL && writer->art != NULL
          ? spoor_skin_find (writer->art->skin, &(SpoorLookKey){ SPOOR_LOOK_SPRITE, actor->sprite })
          : NULL;
  SpoorArtCell cell = look != NULL ? take_from_skin (writer, spoor_look_get_choice (look, 0)->cell) : 0;
  SpoorArtObject sprite = *box;

  if (get_gid (writer, cell) == 0)
    return 0;

  /* However large it is, its feet are on its tile. */
  sprite.cell = cell;
  if (look->width > 0)
    {
      sprite.width = look->width * writer->tile_size.x;
      sprite.height = look->height * writer->tile_size.y;
      sprite.x += (writer->tile_size.x - sprite.width) / 2;
      sprite.y -= MAX (writer->tile_size.y - sprite.height, 0) / 2;
    }
  *box = take_off_offset (writer, sprite);
  return get_gid (writer, cell);
}

static JsonObject *
get_tile (GTree *tiles, guint id)
{
  JsonObject *tile = g_tree_lookup (tiles, GUINT_TO_POINTER (id));

  if (tile == NULL)
    {
      g_tree_insert (tiles, GUINT_TO_POINTER (id), tile = json_object_new ());
      json_object_set_int_member (tile, "id", id);
    }
  return tile;
}

static void
restore_tile (JsonArray *list, guint index, JsonNode *tile, gpointer tiles)
{
  JsonNode *id =
      JSON_NODE_HOLDS_OBJECT (tile) ? json_object_get_member (json_node_get_object (tile), "id") : NULL;

  if (id != NULL && json_node_get_value_type (id) == G_TYPE_INT64)
    g_tree_replace (tiles, GUINT_TO_POINTER (json_node_get_int (id)), json_node_dup_object (tile));
}

/* What the designer said of the tileset and its tiles, as it was imported. */
static void
restore_sayings (const SpoorArtSheet *sheet, JsonObject *tileset, GTree *tiles)
{
  static const char *const keys[] = { "class", "properties", "terrains", "wangsets" };
  g_autoptr (JsonNode) root =
      sheet->properties != NULL ? spoor_json_parse_text (sheet->properties, NULL) : NULL;
  JsonObject *kept = root != NULL && JSON_NODE_HOLDS_OBJECT (root) ? json_node_get_object (root) : NULL;
  JsonNode *list = kept != NULL ? json_object_get_member (kept, "tiles") : NULL;

  for (gsize i = 0; kept != NULL && i < G_N_ELEMENTS (keys); i++)
    if (json_object_has_member (kept, keys[i]))
      json_object_set_member (tileset, keys[i], json_object_dup_member (kept, keys[i]));
  if (list != NULL && JSON_NODE_HOLDS_ARRAY (list))
    json_array_foreach_element (json_node_get_array (list), restore_tile, tiles);
}

static void
describe_tiles (const SpoorTiledWriter *writer, const SpoorArtSheet *sheet, guint32 first_gid, GTree *tiles)
{
  GHashTableIter iter;
  gpointer gid, type;

  for (guint i = 0; i < sheet->tiles->len; i++)
    {
      const SpoorSheetTile *own = &g_array_index (sheet->tiles, SpoorSheetTile, i);
      JsonObject *tile = get_tile (tiles, own->id);

      if (own->image != NULL)
        set_image (writer, tile, own->image, SPOOR_NO_COLOUR);
      for (guint place = 0; own->frames != NULL && place < own->frames->len; place++)
        {
          JsonObject *frame = spoor_tree_add_entry (tile, "animation");

          json_object_set_int_member (frame, "tileid", g_array_index (own->frames, SpoorFrame, place).tile);
          json_object_set_int_member (frame, "duration",
                                      g_array_index (own->frames, SpoorFrame, place).milliseconds);
        }
    }
  for (g_hash_table_iter_init (&iter, writer->shown); g_hash_table_iter_next (&iter, &gid, &type);)
    if (GPOINTER_TO_UINT (gid) - first_gid < count_tiles (sheet))
      spoor_tiled_set_text (get_tile (tiles, GPOINTER_TO_UINT (gid) - first_gid), SPOOR_PROPERTY_SHOWS,
                            spoor_meaning_to_word (spoor_meaning_of_type (type)));
}

static int
compare_ids (gconstpointer a, gconstpointer b, gpointer data)
{
  return (a > b) - (a < b);
}

static void
add_tileset (const SpoorTiledWriter *writer, const SpoorArtSheet *sheet, guint32 first_gid)
{
  JsonObject *tileset = spoor_tree_add_entry (writer->map, "tilesets");
  g_autoptr (GTree) tiles = g_tree_new_full (compare_ids, NULL, NULL, (GDestroyNotify) json_object_unref);
  JsonArray *list = json_array_new ();

  json_object_set_int_member (tileset, "firstgid", first_gid);
  json_object_set_string_member (tileset, "name", sheet->name);
  json_object_set_int_member (tileset, "tilewidth", sheet->tile_width);
  json_object_set_int_member (tileset, "tileheight", sheet->tile_height);
  json_object_set_int_member (tileset, "tilecount",
                              sheet->image != NULL ? count_tiles (sheet) : sheet->tiles->len);
  json_object_set_int_member (tileset, "columns", spoor_sheet_count_columns (sheet));
  json_object_set_int_member (tileset, "margin", sheet->margin);
  json_object_set_int_member (tileset, "spacing", sheet->spacing);
  if (sheet->image != NULL)
    set_image (writer, tileset, sheet->image, sheet->transparent);
  if (sheet->offset_x != 0 || sheet->offset_y != 0)
    {
      json_object_set_object_member (tileset, "tileoffset", json_object_new ());
      json_object_set_int_member (json_object_get_object_member (tileset, "tileoffset"), "x",
                                  sheet->offset_x);
      json_object_set_int_member (json_object_get_object_member (tileset, "tileoffset"), "y",
                                  sheet->offset_y);
    }
  restore_sayings (sheet, tileset, tiles);
  describe_tiles (writer, sheet, first_gid, tiles);
  for (GTreeNode *node = g_tree_node_first (tiles); node != NULL; node = g_tree_node_next (node))
    if (spoor_sheet_get_crop (sheet, GPOINTER_TO_UINT (g_tree_node_key (node))).image != NULL)
      json_array_add_object_element (list, json_object_ref (g_tree_node_value (node)));
  json_object_set_array_member (tileset, "tiles", list);
}

/* Tiled wants them in the order of their gids. */
void
spoor_tiled_export_sheets (SpoorTiledWriter *writer)
{
  for (guint32 gid = spoor_sheet_get_length (writer->level) + 1; gid < writer->next_gid;)
    for (guint i = 0; i < writer->sheets->len; i++)
      if (writer->first_gids[i] == gid)
        {
          add_tileset (writer, writer->sheets->pdata[i], gid);
          gid += MIN (count_tiles (writer->sheets->pdata[i]), SPOOR_MAX_SHEET_TILES);
        }
}
