#include <glib/gi18n-lib.h>

#include "art/cell-text.h"
#include "art/file-private.h"
#include "art/joins.h"
#include "base/error.h"

#define MAX_IMAGES 65536
#define MAX_MILLISECONDS 86400000
#define MAX_FIGURE 4096 /* in tiles */
#define MAX_WEIGHT 1e6

#define KEYS(...) ((const char *const[]){ __VA_ARGS__, NULL })

static void
fail_at_limit (const SpoorValue *value, const GError *error)
{
  if (!spoor_value_ok (value))
    return;
  spoor_value_fail (value, "%s", error->message);
  value->log->error->code = SPOOR_ERROR_LIMIT;
}

static void
check_limits (const SpoorArtFile *file, const SpoorValue *value)
{
  g_autoptr (GError) error = NULL;

  if (!spoor_art_file_check (file, &error))
    fail_at_limit (value, error);
}

/* Leaves the two as they are if it is absent. */
static void
read_pair (const SpoorValue *object, const char *key, double min, double max, double *first, double *second)
{
  SpoorValue pair = spoor_value_member (object, key);

  for (guint i = 0; i < 2 && spoor_value_is_pair (&pair, "[x, y]"); i++)
    {
      SpoorValue number = spoor_value_element (&pair, i);

      *(i == 0 ? first : second) = spoor_value_number (&number, min, max, 0);
    }
}

static void
read_whole_pair (const SpoorValue *object, const char *key, int min, int max, int *first, int *second)
{
  SpoorValue pair = spoor_value_member (object, key);

  for (guint i = 0; i < 2 && spoor_value_is_pair (&pair, "[x, y]"); i++)
    {
      SpoorValue number = spoor_value_element (&pair, i);

      *(i == 0 ? first : second) = (int) spoor_value_int (&number, min, max, MAX (min, 0));
    }
}

/* Six digits get an opaque alpha. */
static gint64
read_colour (const SpoorValue *object, const char *key, gint64 fallback)
{
  SpoorValue value = spoor_value_member (object, key);
  const char *text = spoor_value_text (&value, NULL);
  gsize n_digits;

  if (text == NULL)
    return fallback;
  text += *text == '#';
  n_digits = strspn (text, "0123456789abcdefABCDEF");
  if (text[n_digits] == '\0' && (n_digits == 6 || n_digits == 8))
    return (gint64) g_ascii_strtoull (text, NULL, 16) | (n_digits == 6 ? 0xFF000000 : 0);
  spoor_value_fail (&value, _ ("expected a colour, such as “#ff8800”"));
  return fallback;
}

static gint32
read_plain_colour (const SpoorValue *object, const char *key)
{
  gint64 colour = read_colour (object, key, SPOOR_NO_COLOUR);

  return colour == SPOOR_NO_COLOUR ? SPOOR_NO_COLOUR : (gint32) (colour & 0xFFFFFF);
}

static const char *
require_text (const SpoorValue *object, const char *key)
{
  SpoorValue value = spoor_value_member (object, key);

  spoor_value_require (&value);
  return spoor_value_text (&value, "");
}

static void
read_images (SpoorArtFile *file, const SpoorValue *object)
{
  SpoorValue list = spoor_value_member (object, "pictures");

  for (guint i = 0; i < spoor_value_length (&list, MAX_IMAGES); i++)
    {
      SpoorValue entry = spoor_value_element (&list, i);
      const char *id = require_text (&entry, "id");
      gsize size;
      guint8 *data = g_base64_decode (require_text (&entry, "png"), &size);
      g_autoptr (GBytes) png = g_bytes_new_take (data, size);
      g_autoptr (GError) error = NULL;
      g_autoptr (SpoorImage) image = spoor_image_new (spoor_read_text (&entry, "name", id), png, &error);
      const SpoorImage *known = g_hash_table_lookup (file->images_by_id, id);

      if (image == NULL)
        fail_at_limit (&entry, error);
      else if (known == NULL || !g_bytes_equal (known->png, png))
        spoor_art_file_add_image (file, id, image);
      check_limits (file, &entry);
    }
}

/* Returns it borrowed, or NULL. */
static SpoorImage *
find_image (const SpoorArtFile *file, const SpoorValue *object)
{
  SpoorValue value = spoor_value_member (object, "picture");
  const char *id = spoor_value_text (&value, NULL);
  SpoorImage *image = id != NULL ? g_hash_table_lookup (file->images_by_id, id) : NULL;

  if (id != NULL && image == NULL)
    spoor_value_fail (&value, _ ("the file has no picture “%s”"), id);
  return image;
}

static guint
read_id (const SpoorValue *object)
{
  SpoorValue id = spoor_value_member (object, "id");

  spoor_value_require (&id);
  return spoor_value_int (&id, 0, SPOOR_MAX_SHEET_TILES - 1, 0);
}

static void
read_sheet_tile (const SpoorArtFile *file, SpoorArtSheet *sheet, const SpoorValue *object)
{
  SpoorSheetTile *tile = spoor_sheet_edit_tile (sheet, read_id (object));
  SpoorImage *image = find_image (file, object);
  SpoorValue frames = spoor_value_member (object, "frames");

  if (tile->image != NULL || tile->frames != NULL)
    {
      spoor_value_fail (object, _ ("the tile %u stands twice"), tile->id);
      return;
    }
  tile->image = image != NULL ? spoor_image_ref (image) : NULL;
  if (frames.node != NULL)
    tile->frames = g_array_new (FALSE, FALSE, sizeof (SpoorFrame));
  for (guint i = 0; i < spoor_value_length (&frames, SPOOR_MAX_FRAMES); i++)
    {
      SpoorValue pair = spoor_value_element (&frames, i);
      SpoorValue id = spoor_value_element (&pair, 0), length = spoor_value_element (&pair, 1);
      SpoorFrame frame = { spoor_value_int (&id, 0, SPOOR_MAX_SHEET_TILES - 1, 0),
                           spoor_value_int (&length, 0, MAX_MILLISECONDS, 0) };

      if (spoor_value_is_pair (&pair, _ ("[tile, milliseconds]")))
        g_array_append_val (tile->frames, frame);
    }
}

static void
read_wang_set (SpoorArtSheet *sheet, const SpoorValue *object)
{
  SpoorWangSet *set = spoor_sheet_add_wang_set (sheet, spoor_read_text (object, "name", ""),
                                                spoor_read_word (object, "type", spoor_wang_words, 0));
  SpoorValue names = spoor_value_member (object, "colours"), tiles = spoor_value_member (object, "tiles");

  for (guint i = 0; i < spoor_value_length (&names, SPOOR_MAX_WANG_COLOURS); i++)
    {
      SpoorValue name = spoor_value_element (&names, i);

      g_ptr_array_add (set->colours, g_strdup (spoor_value_text (&name, "")));
    }
  for (guint i = 0; i < spoor_value_length (&tiles, SPOOR_MAX_SHEET_TILES); i++)
    {
      SpoorValue entry = spoor_value_element (&tiles, i), colours = spoor_value_member (&entry, "colours");
      SpoorWangTile tile = { read_id (&entry),
                             .weight = (float) spoor_read_number (&entry, "weight", 0, MAX_WEIGHT, 1) };

      for (guint side = 0; side < spoor_value_length (&colours, G_N_ELEMENTS (tile.colours)); side++)
        {
          SpoorValue colour = spoor_value_element (&colours, side);

          tile.colours[side] = spoor_value_int (&colour, 0, SPOOR_MAX_WANG_COLOURS, 0);
        }
      g_array_append_val (set->tiles, tile);
    }
}

static SpoorArtSheet *
read_sheet (const SpoorArtFile *file, const SpoorValue *object)
{
  SpoorImage *image = find_image (file, object);
  SpoorArtSheet *sheet =
      spoor_sheet_new (spoor_read_text (object, "name", ""), image, image != NULL ? image->width : 1,
                       image != NULL ? image->height : 1);
  SpoorValue tiles = spoor_value_member (object, "tiles"), sets = spoor_value_member (object, "wang_sets");

  read_whole_pair (object, "tile", 1, SPOOR_MAX_IMAGE_SIDE, &sheet->tile_width, &sheet->tile_height);
  read_whole_pair (object, "offset", -SPOOR_MAX_IMAGE_SIDE, SPOOR_MAX_IMAGE_SIDE, &sheet->offset_x,
                   &sheet->offset_y);
  sheet->margin = (int) spoor_read_int (object, "margin", 0, SPOOR_MAX_IMAGE_SIDE, 0);
  sheet->spacing = (int) spoor_read_int (object, "spacing", 0, SPOOR_MAX_IMAGE_SIDE, 0);
  sheet->transparent = read_plain_colour (object, "transparent");
  for (guint i = 0; i < spoor_value_length (&tiles, MAX_IMAGES); i++)
    {
      SpoorValue tile = spoor_value_element (&tiles, i);

      read_sheet_tile (file, sheet, &tile);
    }
  for (guint i = 0; i < spoor_value_length (&sets, SPOOR_MAX_WANG_SETS); i++)
    {
      SpoorValue set = spoor_value_element (&sets, i);

      read_wang_set (sheet, &set);
    }
  sheet->properties = spoor_read_properties (object);
  sheet->unknown = spoor_read_unknown (object, KEYS ("name", "picture", "tile", "offset", "margin", "spacing",
                                                     "transparent", "tiles", "wang_sets", "properties"));
  return sheet;
}

static void
read_sheets (const SpoorArtFile *file, const SpoorValue *object, GPtrArray *sheets)
{
  SpoorValue list = spoor_value_member (object, "sheets");

  for (guint i = 0; i < spoor_value_length (&list, SPOOR_MAX_SHEETS); i++)
    {
      SpoorValue sheet = spoor_value_element (&list, i);

      g_ptr_array_add (sheets, read_sheet (file, &sheet));
    }
}

static int
read_cells (const SpoorValue *value, guint n_sheets, SpoorArtCell *cells, int limit)
{
  const char *fault;
  int count = spoor_art_row_parse (spoor_value_text (value, ""), n_sheets, cells, limit, &fault);

  if (count < 0)
    {
      g_autofree char *start = g_strndup (fault, MIN (strcspn (fault, " "), 24));
      g_autofree char *word = g_utf8_make_valid (start, -1);

      spoor_value_fail (value, _ ("“%s” is not a tile of one of the sheets, or makes the row too long"),
                        word);
    }
  return MAX (count, 0);
}

static SpoorArtCell
read_cell (const SpoorValue *value, guint n_sheets)
{
  SpoorArtCell cell = 0;

  if (read_cells (value, n_sheets, &cell, 1) == 0 || cell == 0)
    spoor_value_fail (value, _ ("expected a tile of a sheet, such as “12” or “1:12”"));
  return cell;
}

static void
read_choice (SpoorSkinLook *look, const SpoorValue *value, guint n_sheets)
{
  SpoorSkinChoice choice = { .weight = 1 };
  SpoorValue cell = spoor_value_holds_text (value) ? *value : spoor_value_member (value, "cell");

  choice.cell = read_cell (&cell, n_sheets) & ~SPOOR_CELL_ROLES;
  if (!spoor_value_holds_text (value))
    {
      choice.neighbours = spoor_join_reduce (look->join, spoor_read_int (value, "fits", 0, G_MAXUINT8, 0));
      choice.weight = (float) spoor_read_number (value, "weight", 0, MAX_WEIGHT, 1);
    }
  g_array_append_val (look->choices, choice);
}

static void
read_look (SpoorSkin *skin, const SpoorValue *object)
{
  g_autoptr (SpoorSkinLook) look = spoor_look_new (
      &(SpoorLookKey){ spoor_read_word (object, "for", spoor_subject_words, SPOOR_LOOK_TILE),
                       spoor_read_text (object, "name", NULL), spoor_read_text (object, "mode", NULL),
                       spoor_read_word (object, "facing", spoor_facing_words, 0),
                       spoor_read_bool (object, "inactive", false) });
  SpoorValue cells = spoor_value_member (object, "cells");

  look->join = spoor_read_word (object, "join", spoor_join_words, SPOOR_JOIN_NONE);
  read_pair (object, "offset", -MAX_FIGURE, MAX_FIGURE, &look->x, &look->y);
  read_pair (object, "size", 0, MAX_FIGURE, &look->width, &look->height);
  for (guint i = 0; i < spoor_value_length (&cells, SPOOR_MAX_CHOICES); i++)
    {
      SpoorValue choice = spoor_value_element (&cells, i);

      read_choice (look, &choice, skin->sheets->len);
    }
  look->unknown = spoor_read_unknown (
      object, KEYS ("for", "name", "mode", "facing", "inactive", "join", "offset", "size", "cells"));
  if (spoor_skin_find (skin, &look->key) != NULL)
    spoor_value_fail (object, _ ("an earlier look is for the same thing"));
  spoor_skin_put (skin, look);
}

/* Returns NULL for one that is absent or empty. */
static SpoorSkin *
read_skin (const SpoorArtFile *file, const SpoorValue *object)
{
  g_autoptr (SpoorSkin) skin = spoor_skin_new ();
  SpoorValue looks = spoor_value_member (object, "looks");

  read_sheets (file, object, skin->sheets);
  for (guint i = 0; i < spoor_value_length (&looks, SPOOR_MAX_SKIN_LOOKS); i++)
    {
      SpoorValue look = spoor_value_element (&looks, i);

      read_look (skin, &look);
    }
  skin->unknown = spoor_read_unknown (object, KEYS ("sheets", "looks"));
  return skin->sheets->len > 0 || skin->unknown != NULL ? g_steal_pointer (&skin) : NULL;
}

static int
read_letters (const SpoorValue *value, guint n_sheets, SpoorArtCell *cells, int limit)
{
  const char *text = spoor_value_text (value, "");
  int count = 0;

  for (; text[count] != '\0'; count++)
    {
      if (count == limit || !g_ascii_isprint (text[count]))
        {
          spoor_value_fail (value, _ ("expected a row of tiles’ letters"));
          return 0;
        }
      cells[count] = text[count] != ' ' ? text[count] : 0;
    }
  return count;
}

static SpoorPlane *
read_plane (SpoorArtFile *file,
            const SpoorValue *rows,
            guint n_sheets,
            int (*read_row) (const SpoorValue *value, guint n_sheets, SpoorArtCell *cells, int limit))
{
  g_autofree SpoorArtCell *cells = g_new (SpoorArtCell, SPOOR_PLANE_SIDE);
  SpoorPlane *plane = NULL;

  for (guint y = 0; y < spoor_value_length (rows, SPOOR_PLANE_SIDE); y++)
    {
      SpoorValue row = spoor_value_element (rows, y);

      spoor_plane_set_row (&plane, 0, (int) y, read_row (&row, n_sheets, cells, SPOOR_PLANE_SIDE), cells);
    }
  file->n_cells += (gint64) spoor_plane_count_patches (plane) * SPOOR_PATCH_SIDE * SPOOR_PATCH_SIDE;
  check_limits (file, rows);
  return plane;
}

static void
read_object (SpoorArtLayer *layer, const SpoorValue *value, const SpoorArt *art)
{
  SpoorValue cell = spoor_value_member (value, "cell");
  SpoorArtObject object = { read_cell (&cell, art->sheets->len), .width = art->tile_width, art->tile_height };

  read_pair (value, "at", -SPOOR_MAX_ART_PLACE, SPOOR_MAX_ART_PLACE, &object.x, &object.y);
  read_pair (value, "size", 0, SPOOR_MAX_ART_PLACE, &object.width, &object.height);
  read_whole_pair (value, "on", G_MININT, G_MAXINT, &object.tile_x, &object.tile_y);
  object.rotation = spoor_read_number (value, "rotation", -SPOOR_MAX_ART_PLACE, SPOOR_MAX_ART_PLACE, 0);
  spoor_art_layer_add_object (layer, &object);
}

static void
read_layer (SpoorArtFile *file, SpoorArt *art, const SpoorValue *object)
{
  SpoorArtLayer *layer = spoor_art_add_layer (art, spoor_read_word (object, "type", spoor_layer_words, 0),
                                              spoor_read_text (object, "name", ""));
  SpoorValue rows = spoor_value_member (object, "rows"), objects = spoor_value_member (object, "objects");

  layer->is_above = spoor_read_bool (object, "above", false);
  layer->opacity = spoor_read_number (object, "opacity", 0, 1, 1);
  layer->tint = (guint32) read_colour (object, "tint", SPOOR_NO_TINT);
  layer->repeats_x = spoor_read_bool (object, "repeat_x", false);
  layer->repeats_y = spoor_read_bool (object, "repeat_y", false);
  read_pair (object, "offset", -SPOOR_MAX_ART_PLACE, SPOOR_MAX_ART_PLACE, &layer->offset_x, &layer->offset_y);
  layer->cells = read_plane (file, &rows, art->sheets->len, read_cells);
  for (guint i = 0; i < spoor_value_length (&objects, SPOOR_MAX_ART_OBJECTS); i++)
    {
      SpoorValue entry = spoor_value_element (&objects, i);

      read_object (layer, &entry, art);
    }
  layer->unknown = spoor_read_unknown (object, KEYS ("name", "type", "above", "opacity", "tint", "repeat_x",
                                                     "repeat_y", "offset", "rows", "objects"));
}

void
spoor_art_read_shared (SpoorArtFile *file, const SpoorValue *value)
{
  SpoorValue skin = spoor_value_member (value, "skin");

  read_images (file, value);
  file->skin = read_skin (file, &skin);
  if (file->skin != NULL)
    file->skin->is_shared = true;
  g_free (spoor_read_unknown (value, KEYS ("skin", "pictures")));
}

SpoorArt *
spoor_art_read (SpoorArtFile *file, const SpoorValue *value)
{
  SpoorValue skin = spoor_value_member (value, "skin"), layers = spoor_value_member (value, "layers");
  SpoorValue depicts = spoor_value_member (value, "depicts");
  g_autoptr (SpoorArt) art = NULL;

  if (value->node == NULL && file->skin == NULL)
    return NULL;
  art = spoor_art_copy (NULL);
  read_images (file, value);
  read_whole_pair (value, "tile", 1, SPOOR_MAX_IMAGE_SIDE, &art->tile_width, &art->tile_height);
  art->background = read_plain_colour (value, "background");
  read_sheets (file, value, art->sheets);
  for (guint i = 0; i < spoor_value_length (&layers, SPOOR_MAX_ART_LAYERS); i++)
    {
      SpoorValue layer = spoor_value_element (&layers, i);

      read_layer (file, art, &layer);
    }
  art->depicts = read_plane (file, &depicts, 0, read_letters);
  if (skin.node != NULL)
    art->skin = read_skin (file, &skin);
  else
    spoor_art_set_skin (art, file->skin);
  art->unknown = spoor_read_unknown (
      value, KEYS ("tile", "background", "sheets", "layers", "depicts", "skin", "pictures"));
  if (!spoor_value_ok (value) ||
      (art->skin == NULL && art->sheets->len == 0 && art->layers->len == 0 && art->unknown == NULL))
    return NULL;
  return g_steal_pointer (&art);
}
