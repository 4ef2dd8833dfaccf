/* A maze as a Tiled map: one layer of tiles, one of actors, and everything else as custom properties. */
#include "base/json-parse.h"
#include "formats/import/property-names.h"
#include "formats/tiled/writer.h"
#include "maze/level/level-file.h"
#include "maze/level/tile-sheet.h"

typedef struct
{
  const SpoorTiledSpelling *say;
  gpointer out;
} Pen;

static const char *const actor_classes[] = { "player", "enemy", "checkpoint" };

void
spoor_tiled_append_row (GString *text, const SpoorGrid *grid, int y)
{
  guint8 row[SPOOR_MAX_SIDE];
  char digits[3 * SPOOR_MAX_SIDE];
  char *end = digits;

  spoor_grid_get_row (grid, y, row);
  for (int x = 0; x < grid->width; x++)
    {
      int gid = row[x] + 1;

      if (gid >= 10)
        *end++ = (char) ('0' + gid / 10);
      *end++ = (char) ('0' + gid % 10);
      *end++ = ',';
    }
  g_string_append_len (text, digits, end - digits - 1);
}

/* XML can hold neither control characters nor U+FFFE and U+FFFF. */
static bool
is_plain (const char *text)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_iscntrl (g_utf8_get_char (at)) || (g_utf8_get_char (at) | 1) == 0xFFFF)
      return false;
  return true;
}

static void
open_property (const Pen *pen, const char *name, const char *type)
{
  pen->say->open (pen->out, "property", NULL);
  pen->say->text (pen->out, "name", name);
  pen->say->text (pen->out, "type", type);
}

static void
write_text_property (const Pen *pen, const char *name, const char *text)
{
  open_property (pen, name, "string");
  pen->say->text (pen->out, "value", text);
  pen->say->close (pen->out);
}

static void
write_json_property (const Pen *pen, const char *name, const char *json)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (const char *at = json; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (g_unichar_iscntrl (character) || (character | 1) == 0xFFFF)
        g_string_append_printf (text, "\\u%04x", character);
      else
        g_string_append_unichar (text, character);
    }
  write_text_property (pen, name, text->str);
}

static void
write_property (const Pen *pen, const char *name, JsonNode *node)
{
  GType type = json_node_get_value_type (node);

  if (type == G_TYPE_BOOLEAN)
    {
      open_property (pen, name, "bool");
      pen->say->value_flag (pen->out, "value", json_node_get_boolean (node));
      pen->say->close (pen->out);
    }
  else if (type == G_TYPE_INT64 && ABS (json_node_get_int (node)) <= G_MAXINT32)
    {
      open_property (pen, name, "int");
      pen->say->number (pen->out, "value", json_node_get_int (node));
      pen->say->close (pen->out);
    }
  else if (type == G_TYPE_STRING && is_plain (json_node_get_string (node)) &&
           strchr (SPOOR_JSON_STARTS, *json_node_get_string (node)) == NULL)
    write_text_property (pen, name, json_node_get_string (node));
  else
    {
      g_autofree char *json = spoor_json_to_text (node);

      write_json_property (pen, name, json);
    }
}

/* Writes the members of a level's or an actor's file form. Its `unknown` ones are among them, and go
 * together. */
static void
write_properties (const Pen *pen, JsonObject *members, const char *unknown)
{
  g_autofree char *other_text = g_strdup_printf ("{%s}", unknown != NULL ? unknown : "");
  g_autoptr (JsonNode) other = spoor_json_parse_text (other_text, NULL);
  JsonObjectIter iter;
  const char *key;
  JsonNode *node;

  if (json_object_get_size (members) == 0)
    return;
  pen->say->open_list (pen->out, "properties");
  json_object_iter_init_ordered (&iter, members);
  while (json_object_iter_next_ordered (&iter, &key, &node))
    {
      g_autofree char *name = g_strconcat (SPOOR_PROPERTY_PREFIX, key, NULL);

      if (!json_object_has_member (json_node_get_object (other), key))
        write_property (pen, g_str_equal (key, "spoor") ? SPOOR_PROPERTY_VERSION : name, node);
    }
  if (unknown != NULL)
    write_json_property (pen, SPOOR_PROPERTY_OTHER, other_text);
  pen->say->close_list (pen->out, "properties");
}

static void
write_tile (const Pen *pen, int id, const char *class)
{
  pen->say->open (pen->out, "tile", NULL);
  pen->say->number (pen->out, "id", id);
  pen->say->text (pen->out, "type", class);
  pen->say->open_list (pen->out, "properties");
  write_text_property (pen, SPOOR_PROPERTY_MEANS, class);
  pen->say->close_list (pen->out, "properties");
  pen->say->close (pen->out);
}

static void
write_tileset (const Pen *pen, const char *image)
{
  pen->say->open_list (pen->out, "tilesets");
  pen->say->open (pen->out, "tileset", NULL);
  pen->say->number (pen->out, "firstgid", 1);
  pen->say->text (pen->out, "name", "Spoor");
  pen->say->number (pen->out, "tilewidth", SPOOR_SHEET_SIDE);
  pen->say->number (pen->out, "tileheight", SPOOR_SHEET_SIDE);
  pen->say->number (pen->out, "tilecount", SPOOR_SHEET_LENGTH);
  pen->say->number (pen->out, "columns", SPOOR_SHEET_LENGTH);
  pen->say->number (pen->out, "margin", 0);
  pen->say->number (pen->out, "spacing", 0);
  pen->say->image (pen->out, image, SPOOR_SHEET_LENGTH * SPOOR_SHEET_SIDE, SPOOR_SHEET_SIDE);
  pen->say->open_list (pen->out, "tiles");
  for (SpoorTerrain terrain = 0; terrain < SPOOR_N_TERRAINS; terrain++)
    write_tile (pen, terrain, spoor_terrains[terrain].noun);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    write_tile (pen, spoor_sheet_place_of_actor (type), actor_classes[type]);
  pen->say->close_list (pen->out, "tiles");
  pen->say->close (pen->out);
  pen->say->close_list (pen->out, "tilesets");
}

/* JSON leaves nothing to a default: a layer without these would be invisible. */
static void
write_layer_head (const Pen *pen, int id, const char *name)
{
  pen->say->number (pen->out, "id", id);
  pen->say->text (pen->out, "name", name);
  pen->say->number (pen->out, "x", 0);
  pen->say->number (pen->out, "y", 0);
  pen->say->number (pen->out, "opacity", 1);
  pen->say->flag (pen->out, "visible", true);
}

static void
write_actor (const Pen *pen, const SpoorActor *actor, SpoorActorType type, JsonObject *members, guint id)
{
  bool has_plain_name = actor->name != NULL && is_plain (actor->name);

  pen->say->open (pen->out, "object", NULL);
  pen->say->number (pen->out, "id", id);
  pen->say->text (pen->out, "name", has_plain_name ? actor->name : "");
  pen->say->text (pen->out, "type", actor_classes[type]);
  pen->say->number (pen->out, "gid", spoor_sheet_place_of_actor (type) + 1);
  pen->say->number (pen->out, "x", (gint64) actor->at.x * SPOOR_SHEET_SIDE);
  pen->say->number (pen->out, "y", ((gint64) actor->at.y + 1) * SPOOR_SHEET_SIDE);
  pen->say->number (pen->out, "width", SPOOR_SHEET_SIDE);
  pen->say->number (pen->out, "height", SPOOR_SHEET_SIDE);
  pen->say->number (pen->out, "rotation", 0);
  pen->say->flag (pen->out, "visible", true);
  json_object_remove_member (members, "at");
  if (has_plain_name)
    json_object_remove_member (members, "name");
  write_properties (pen, members, actor->unknown);
  pen->say->close (pen->out);
}

static void
write_layers (const Pen *pen, const SpoorMazeLevel *level, JsonArray *const actors[SPOOR_N_ACTOR_TYPES])
{
  guint id = 1;

  pen->say->open_list (pen->out, "layers");
  pen->say->open (pen->out, "layer", "tilelayer");
  write_layer_head (pen, 1, "Tiles");
  pen->say->number (pen->out, "width", level->grid.width);
  pen->say->number (pen->out, "height", level->grid.height);
  pen->say->cells (pen->out, &level->grid);
  pen->say->close (pen->out);

  pen->say->open (pen->out, "objectgroup", "objectgroup");
  write_layer_head (pen, 2, "Actors");
  pen->say->text (pen->out, "draworder", "topdown");
  pen->say->open_list (pen->out, "objects");
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
      write_actor (pen, spoor_maze_get_actor (level, type, i), type,
                   json_array_get_object_element (actors[type], i), id++);
  pen->say->close_list (pen->out, "objects");
  pen->say->close (pen->out);
  pen->say->close_list (pen->out, "layers");
}

static void
write_map_head (const Pen *pen, const SpoorMazeLevel *level)
{
  guint n_actors = 0;

  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    n_actors += spoor_maze_count_actors (level, type);
  pen->say->text (pen->out, "version", "1.8");
  pen->say->text (pen->out, "orientation", "orthogonal");
  pen->say->text (pen->out, "renderorder", "right-down");
  pen->say->number (pen->out, "width", level->grid.width);
  pen->say->number (pen->out, "height", level->grid.height);
  pen->say->number (pen->out, "tilewidth", SPOOR_SHEET_SIDE);
  pen->say->number (pen->out, "tileheight", SPOOR_SHEET_SIDE);
  pen->say->flag (pen->out, "infinite", false);
  pen->say->number (pen->out, "nextlayerid", 3);
  pen->say->number (pen->out, "nextobjectid", n_actors + 1);
}

void
spoor_tiled_export (const SpoorExport *export, const SpoorTiledSpelling *spelling, gpointer out)
{
  const Pen pen = { spelling, out };
  JsonObject *members = export->form;
  JsonArray *actors[SPOOR_N_ACTOR_TYPES] = { NULL };

  json_object_remove_member (members, "kind");
  json_object_remove_member (members, "tiles");
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    if (json_object_has_member (members, spoor_actor_keys[type]))
      {
        actors[type] = json_array_ref (json_object_get_array_member (members, spoor_actor_keys[type]));
        json_object_remove_member (members, spoor_actor_keys[type]);
      }

  spelling->open (out, "map", "map");
  write_map_head (&pen, export->level);
  write_properties (&pen, members, export->level->base.unknown);
  write_tileset (&pen, export->tileset_name);
  write_layers (&pen, export->level, actors);
  spelling->close (out);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    g_clear_pointer (&actors[type], json_array_unref);
}
