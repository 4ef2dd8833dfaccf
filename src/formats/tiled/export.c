/* A maze as a Tiled map: one layer of tiles, one of actors, its art, and everything else as custom
 * properties. */
#include "formats/tiled/export.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

#include "formats/import/meaning.h"
#include "maze/level/level-file.h"
#include "maze/level/tile-sheet.h"

#define MAX_SCALED_SIDE 256

static const char *const actor_classes[] = { "player", "enemy", "checkpoint" };

/* JSON leaves nothing to a default: a layer without these would be invisible. */
JsonObject *
spoor_tiled_add_layer (SpoorTiledWriter *writer, const char *type, const char *name)
{
  JsonObject *layer = spoor_tree_add_entry (writer->map, "layers");

  json_object_set_string_member (layer, "type", type);
  json_object_set_int_member (layer, "id", ++writer->n_layers);
  json_object_set_string_member (layer, "name", name);
  json_object_set_int_member (layer, "x", 0);
  json_object_set_int_member (layer, "y", 0);
  json_object_set_double_member (layer, "opacity", 1);
  json_object_set_boolean_member (layer, "visible", TRUE);
  return layer;
}

static char *
append_number (char *end, guint32 number)
{
  if (number >= 10)
    end = append_number (end, number / 10);
  *end = (char) ('0' + number % 10);
  return end + 1;
}

JsonObject *
spoor_tiled_add_cells (SpoorTiledWriter *writer, const char *name, SpoorGidRow get_row, gconstpointer data)
{
  const SpoorGrid *grid = &writer->level->grid;
  JsonObject *layer = spoor_tiled_add_layer (writer, "tilelayer", name);
  g_autoptr (GString) text = g_string_new (NULL);
  guint32 gids[SPOOR_MAX_SIDE];
  char digits[11 * SPOOR_MAX_SIDE + 1];

  for (int y = 0; y < grid->height; y++)
    {
      char *end = digits;

      get_row (writer, y, gids, data);
      for (int x = 0; x < grid->width; x++)
        {
          end = append_number (end, gids[x]);
          *end++ = ',';
        }
      *end++ = '\n';
      g_string_append_len (text, digits, end - digits - (y + 1 == grid->height ? 2 : 0));
    }
  json_object_set_int_member (layer, "width", grid->width);
  json_object_set_int_member (layer, "height", grid->height);
  json_object_set_string_member (layer, "data", text->str);
  return layer;
}

JsonObject *
spoor_tiled_add_object (SpoorTiledWriter *writer, JsonObject *layer, guint32 gid, const SpoorArtObject *box)
{
  JsonObject *object = spoor_tree_add_entry (layer, "objects");

  json_object_set_int_member (object, "id", ++writer->n_objects);
  json_object_set_string_member (object, "name", "");
  json_object_set_string_member (object, "type", "");
  json_object_set_int_member (object, "gid", gid);
  json_object_set_double_member (object, "x", box->x);
  json_object_set_double_member (object, "y", box->y);
  json_object_set_double_member (object, "width", box->width);
  json_object_set_double_member (object, "height", box->height);
  json_object_set_double_member (object, "rotation", box->rotation);
  json_object_set_boolean_member (object, "visible", TRUE);
  return object;
}

/* Beside a designer's tiles, Spoor's own must be of their size. */
static GBytes *
scale_sheet (GBytes *png, int length, SpoorTile size)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (png);
  g_autoptr (GdkPixbuf) sheet = NULL;
  char *data;
  gsize count;

  if (size.x != SPOOR_SHEET_SIDE || size.y != SPOOR_SHEET_SIDE)
    sheet = gdk_pixbuf_new_from_stream_at_scale (stream, length * size.x, size.y, FALSE, NULL, NULL);
  return sheet != NULL && gdk_pixbuf_save_to_buffer (sheet, &data, &count, "png", NULL, NULL)
             ? g_bytes_new_take (data, count)
             : g_bytes_ref (png);
}

static void
add_tile (JsonObject *tileset, int id, const char *class, const char *meaning)
{
  JsonObject *tile = spoor_tree_add_entry (tileset, "tiles");

  json_object_set_int_member (tile, "id", id);
  json_object_set_string_member (tile, "type", class);
  spoor_tiled_set_text (tile, SPOOR_PROPERTY_MEANS, meaning);
}

static void
add_type (JsonObject *tileset, const SpoorMazeLevel *level, SpoorTerrain terrain)
{
  add_tile (tileset, spoor_sheet_place_of_terrain (terrain), level->types[terrain]->name,
            spoor_meaning_to_word (spoor_meaning_of_type (level->types[terrain])));
}

static void
add_own_tileset (SpoorTiledWriter *writer)
{
  const SpoorMazeLevel *level = writer->level;
  JsonObject *tileset = spoor_tree_add_entry (writer->map, "tilesets");
  int length = spoor_sheet_get_length (level);
  SpoorTile size = { MIN (writer->tile_size.x, MAX_SCALED_SIDE), MIN (writer->tile_size.y, MAX_SCALED_SIDE) };
  g_autoptr (GBytes) png = scale_sheet (writer->export->tileset, length, size);
  g_autofree char *name = g_strdup_printf ("spoor-tiles-%s.png", spoor_theme_words[level->settings.theme]);

  json_object_set_int_member (tileset, "firstgid", 1);
  json_object_set_string_member (tileset, "name", "Spoor");
  json_object_set_int_member (tileset, "tilewidth", size.x);
  json_object_set_int_member (tileset, "tileheight", size.y);
  json_object_set_int_member (tileset, "tilecount", length);
  json_object_set_int_member (tileset, "columns", length);
  json_object_set_int_member (tileset, "margin", 0);
  json_object_set_int_member (tileset, "spacing", 0);
  json_object_set_string_member (tileset, "image", spoor_export_add_picture (writer->export, name, png));
  json_object_set_int_member (tileset, "imagewidth", length * size.x);
  json_object_set_int_member (tileset, "imageheight", size.y);
  spoor_tiled_set_flag (tileset, SPOOR_PROPERTY_ART, false);
  for (SpoorTerrain terrain = 0; terrain < SPOOR_N_TERRAINS; terrain++)
    add_type (tileset, level, terrain);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    add_tile (tileset, spoor_sheet_place_of_actor (type), actor_classes[type], actor_classes[type]);
  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < level->n_types; terrain++)
    add_type (tileset, level, terrain);
  writer->next_gid = length + 1;
}

static void
get_tiles (SpoorTiledWriter *writer, int y, guint32 *gids, gconstpointer data)
{
  guint8 row[SPOOR_MAX_SIDE];

  spoor_grid_get_row (&writer->level->grid, y, row);
  for (int x = 0; x < writer->level->grid.width; x++)
    gids[x] = spoor_sheet_place_of_terrain (row[x]) + 1;
}

/* A route names its checkpoints' objects, so that it outlasts deleting or reordering them. One that is empty
 * or unfinished stays a list of numbers. */
static void
add_route (const SpoorTiledWriter *writer,
           JsonObject *object,
           const SpoorActor *enemy,
           guint first_id,
           JsonObject *members)
{
  for (guint place = 0; place < enemy->route->len; place++)
    if ((guint) spoor_maze_route_get (enemy, place) >=
        spoor_maze_count_actors (writer->level, SPOOR_CHECKPOINT))
      return;
  for (guint place = 0; place < enemy->route->len; place++)
    {
      g_autofree char *name = g_strdup_printf (SPOOR_PROPERTY_STOP "%0*u",
                                               enemy->route->len > 99  ? 4
                                               : enemy->route->len > 9 ? 2
                                                                       : 1,
                                               place + 1);

      spoor_tiled_add_reference (object, name, first_id + spoor_maze_route_get (enemy, place));
      json_object_remove_member (members, "route");
    }
}

static JsonObject *
add_actor (SpoorTiledWriter *writer,
           JsonObject *layer,
           const SpoorActor *actor,
           SpoorActorType type,
           JsonObject *members)
{
  SpoorArtObject box = { 0, (double) actor->at.x * writer->tile_size.x,
                         (actor->at.y + 1.0) * writer->tile_size.y, writer->tile_size.x,
                         writer->tile_size.y };
  guint32 sprite = spoor_tiled_find_sprite (writer, actor, &box);
  JsonObject *object = spoor_tiled_add_object (
      writer, layer, sprite != 0 ? sprite : (guint32) spoor_sheet_place_of_actor (type) + 1, &box);

  json_object_set_string_member (object, "type", actor_classes[type]);
  json_object_remove_member (members, "at");
  if (actor->sprite != NULL)
    json_object_remove_member (members, "sprite");
  if (sprite != 0)
    {
      spoor_tiled_set_text (object, SPOOR_PROPERTY_MEANS, actor_classes[type]);
      spoor_tiled_set_flag (object, SPOOR_PROPERTY_ART, false);
    }
  if (actor->name != NULL && spoor_text_is_plain (actor->name))
    {
      json_object_set_string_member (object, "name", actor->name);
      json_object_remove_member (members, "name");
    }
  return object;
}

static void
add_actors (SpoorTiledWriter *writer)
{
  const SpoorMazeLevel *level = writer->level;
  JsonObject *layer = spoor_tiled_add_layer (writer, "objectgroup", "Actors");
  guint first_checkpoint = writer->n_objects + spoor_maze_count_actors (level, SPOOR_PLAYER) +
                           spoor_maze_count_actors (level, SPOOR_ENEMY) + 1;

  json_object_set_string_member (layer, "draworder", "topdown");
  json_object_set_array_member (layer, "objects", json_array_new ());
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    {
      for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
        {
          const SpoorActor *actor = spoor_maze_get_actor (level, type, i);
          JsonObject *members = json_array_get_object_element (
              json_object_get_array_member (writer->export->form, spoor_actor_keys[type]), i);
          JsonObject *object = add_actor (writer, layer, actor, type, members);

          if (actor->route != NULL)
            add_route (writer, object, actor, first_checkpoint, members);
          spoor_tiled_export_form (object, members, actor->unknown);
        }
      json_object_remove_member (writer->export->form, spoor_actor_keys[type]);
    }
}

static void
start_map (const SpoorTiledWriter *writer)
{
  JsonObject *map = writer->map;

  json_object_set_string_member (map, "type", "map");
  json_object_set_string_member (map, "version", "1.8");
  json_object_set_string_member (map, "tiledversion", "1.8.2");
  json_object_set_string_member (map, "orientation", "orthogonal");
  json_object_set_string_member (map, "renderorder", "right-down");
  json_object_set_int_member (map, "width", writer->level->grid.width);
  json_object_set_int_member (map, "height", writer->level->grid.height);
  json_object_set_int_member (map, "tilewidth", writer->tile_size.x);
  json_object_set_int_member (map, "tileheight", writer->tile_size.y);
  json_object_set_boolean_member (map, "infinite", FALSE);
  if (writer->art != NULL && writer->art->background != SPOOR_NO_COLOUR)
    {
      g_autofree char *colour = g_strdup_printf ("#%06x", (guint) writer->art->background);

      json_object_set_string_member (map, "backgroundcolor", colour);
    }
}

static JsonObject *
make_map (const SpoorExport *export)
{
  const SpoorArt *art = export->level->base.art;
  g_autoptr (GPtrArray) sheets = art != NULL ? spoor_sheets_copy (art->sheets) : spoor_sheets_new ();
  g_autoptr (GHashTable) shown = g_hash_table_new (NULL, NULL);
  SpoorTiledWriter writer = { export,
                              export->level,
                              art != NULL && art->layers->len > 0 ? art : NULL,
                              json_object_new (),
                              { SPOOR_SHEET_SIDE, SPOOR_SHEET_SIDE },
                              .sheets = sheets,
                              .shown = shown };

  if (writer.art != NULL)
    writer.tile_size = (SpoorTile){ writer.art->tile_width, writer.art->tile_height };
  if (art != NULL && art->depicts == NULL && art->skin != NULL)
    spoor_notes_add (export->notes,
                     _ ("A Tiled map has no place for the skin, so its tiles are the theme’s."));
  start_map (&writer);
  add_own_tileset (&writer);
  json_object_set_boolean_member (spoor_tiled_add_cells (&writer, "Tiles", get_tiles, NULL), "visible",
                                  writer.art == NULL || writer.art->depicts == NULL);
  spoor_tiled_export_art (&writer, false);
  add_actors (&writer);
  spoor_tiled_export_art (&writer, true);
  spoor_tiled_export_sheets (&writer);
  json_object_set_int_member (writer.map, "nextlayerid", writer.n_layers + 1);
  json_object_set_int_member (writer.map, "nextobjectid", writer.n_objects + 1);
  json_object_remove_member (export->form, "kind");
  json_object_remove_member (export->form, "tiles");
  spoor_tiled_export_form (writer.map, export->form, export->level->base.unknown);
  return writer.map;
}

GString *
spoor_write_tmx (const SpoorExport *export)
{
  g_autoptr (JsonObject) map = make_map (export);

  return spoor_tree_to_tmx (map);
}

GString *
spoor_write_tmj (const SpoorExport *export)
{
  g_autoptr (JsonObject) map = make_map (export);

  return spoor_tree_to_tmj (map);
}
