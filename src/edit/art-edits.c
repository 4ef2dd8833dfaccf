#include "edit/art-edits.h"

/* Replaces one of a new pack's levels with a copy, and returns that one's art to be changed. */
static SpoorArt *
edit_art (SpoorPack *pack, guint index)
{
  g_autoptr (SpoorLevel) old = spoor_pack_get_level (pack, index);

  pack->levels->pdata[index] = spoor_level_copy (old);
  return spoor_art_edit (&spoor_pack_get_level (pack, index)->art);
}

static void
drop_empty_art (SpoorLevel *level)
{
  const SpoorArt *art = level->art;

  if (art->skin == NULL && art->layers->len == 0 && art->sheets->len == 0 && art->unknown == NULL)
    g_clear_pointer (&level->art, spoor_art_unref);
}

SpoorPack *
spoor_pack_with_skin (const SpoorPack *pack, guint level, SpoorSkin *skin)
{
  const SpoorSkin *old = spoor_art_get_skin (spoor_pack_get_level (pack, level)->art);
  SpoorPack *copy = spoor_pack_copy (pack);

  for (guint i = 0; i < pack->levels->len; i++)
    {
      const SpoorSkin *own = spoor_art_get_skin (spoor_pack_get_level (pack, i)->art);

      if (i != level &&
          !(skin != NULL && skin->is_shared && (own == old || (old != NULL && !old->is_shared))))
        continue;
      spoor_art_set_skin (edit_art (copy, i), skin);
      drop_empty_art (spoor_pack_get_level (copy, i));
    }
  return copy;
}

/* Says what takes a sheet's place: itself, another, or NULL for none. Returns a reference. */
typedef SpoorArtSheet *(*Change) (SpoorArtSheet *sheet, gconstpointer old, gpointer replacement);

typedef struct
{
  Change change;
  gconstpointer old;
  gpointer replacement;

  /* Of the list that is being changed. */
  GPtrArray *before;
  GPtrArray *after;
  int places[SPOOR_MAX_SHEETS];
  bool moves_cells;
} Exchange;

static SpoorArtCell
move_cell (SpoorArtCell cell, gpointer data)
{
  const Exchange *exchange = data;
  int place = exchange->places[spoor_art_cell_get_sheet (cell)], tile = (int) spoor_art_cell_get_tile (cell);
  int columns = spoor_sheet_count_columns (exchange->before->pdata[spoor_art_cell_get_sheet (cell)]);
  int new_columns;

  if (place < 0)
    return 0;
  new_columns = spoor_sheet_count_columns (exchange->after->pdata[place]);
  if (columns == 0 || new_columns == columns)
    return spoor_art_cell_replace (cell, place, tile);
  if (tile % columns >= new_columns || (gint64) (tile / columns + 1) * new_columns > SPOOR_MAX_SHEET_TILES)
    return 0;
  return spoor_art_cell_replace (cell, place, tile / columns * new_columns + tile % columns);
}

/* Returns whether any of them changes. */
static bool
exchange_sheets (Exchange *exchange, GPtrArray *sheets)
{
  bool has_changed = false;

  g_clear_pointer (&exchange->after, g_ptr_array_unref);
  exchange->before = sheets;
  exchange->after = spoor_sheets_new ();
  exchange->moves_cells = false;
  for (guint i = 0; i < sheets->len; i++)
    {
      SpoorArtSheet *sheet = exchange->change (sheets->pdata[i], exchange->old, exchange->replacement);

      has_changed |= sheet != sheets->pdata[i];
      exchange->moves_cells |=
          sheet == NULL || spoor_sheet_count_columns (sheet) != spoor_sheet_count_columns (sheets->pdata[i]);
      exchange->places[i] = sheet != NULL ? (int) exchange->after->len : -1;
      if (sheet != NULL)
        g_ptr_array_add (exchange->after, sheet);
    }
  return has_changed;
}

static SpoorSkin *
exchange_in_skin (Exchange *exchange, SpoorSkin *old)
{
  SpoorSkin *skin;

  if (!exchange_sheets (exchange, old->sheets))
    return spoor_skin_ref (old);
  skin = spoor_skin_copy (old);
  spoor_skin_map (skin, move_cell, exchange);
  g_ptr_array_unref (skin->sheets);
  skin->sheets = g_ptr_array_ref (exchange->after);
  return skin;
}

/* The map can no longer show the tiles that were drawn from a sheet that is gone. */
static void
forget_depiction (SpoorArt *art, const Exchange *exchange)
{
  int width, height;

  spoor_plane_get_extent (art->depicts, &width, &height);
  for (guint i = 0; i < art->layers->len; i++)
    {
      const SpoorArtLayer *layer = spoor_art_get_layer (art, i);

      for (int y = 0; y < height && layer->type == SPOOR_ART_LAYER_TILES; y++)
        for (int x = 0; x < width; x++)
          {
            SpoorArtCell cell = spoor_plane_get (layer->cells, x, y);

            if (cell != 0 && move_cell (cell, (gpointer) exchange) == 0)
              spoor_plane_set (&art->depicts, x, y, 0);
          }
      for (guint place = 0; place < spoor_art_layer_count_objects (layer); place++)
        {
          const SpoorArtObject *object = &g_array_index (layer->objects, SpoorArtObject, place);

          if (move_cell (object->cell, (gpointer) exchange) != 0)
            continue;
          if (layer->type == SPOOR_ART_LAYER_IMAGE)
            g_clear_pointer (&art->depicts, spoor_plane_unref);
          else if (object->cell & SPOOR_CELL_IS_TILE)
            spoor_plane_set (&art->depicts, object->tile_x, object->tile_y, 0);
        }
    }
}

static void
exchange_in_layers (SpoorArt *art, Exchange *exchange)
{
  if (exchange->moves_cells)
    {
      forget_depiction (art, exchange);
      spoor_art_map (art, move_cell, exchange);
    }
  g_ptr_array_unref (art->sheets);
  art->sheets = g_ptr_array_ref (exchange->after);
  if (art->sheets->len > 0)
    return;
  g_array_set_size (art->layers, 0);
  g_clear_pointer (&art->depicts, spoor_plane_unref);
}

static SpoorPack *
exchange_in_pack (const SpoorPack *pack, Change change, gconstpointer old, gpointer replacement)
{
  g_autoptr (GHashTable) skins = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) spoor_skin_unref);
  Exchange exchange = { change, old, replacement };
  SpoorPack *copy = spoor_pack_copy (pack);

  for (guint i = 0; i < pack->levels->len; i++)
    {
      const SpoorArt *before = spoor_pack_get_level (pack, i)->art;
      SpoorSkin *skin;
      bool has_new_layers;
      SpoorArt *art;

      if (before == NULL)
        continue;
      if (before->skin != NULL && !g_hash_table_contains (skins, before->skin))
        g_hash_table_insert (skins, before->skin, exchange_in_skin (&exchange, before->skin));
      skin = g_hash_table_lookup (skins, before->skin);
      has_new_layers = exchange_sheets (&exchange, before->sheets);
      if (!has_new_layers && skin == before->skin)
        continue;
      art = edit_art (copy, i);
      spoor_art_set_skin (art, skin != NULL && skin->sheets->len > 0 ? skin : NULL);
      if (has_new_layers)
        exchange_in_layers (art, &exchange);
      drop_empty_art (spoor_pack_get_level (copy, i));
    }
  g_clear_pointer (&exchange.after, g_ptr_array_unref);
  return copy;
}

static SpoorArtSheet *
change_sheet (SpoorArtSheet *sheet, gconstpointer old, gpointer replacement)
{
  if (!spoor_sheet_is_same (sheet, old))
    return spoor_sheet_ref (sheet);
  return replacement != NULL ? spoor_sheet_ref (replacement) : NULL;
}

SpoorPack *
spoor_pack_with_sheet (const SpoorPack *pack, const SpoorArtSheet *old, SpoorArtSheet *sheet)
{
  return exchange_in_pack (pack, change_sheet, old, sheet);
}

static bool
change_slot (SpoorImage **slot, const SpoorImage *old, SpoorImage *image)
{
  if (*slot == NULL || !g_str_equal ((*slot)->id, old->id))
    return false;
  spoor_image_unref (*slot);
  *slot = spoor_image_ref (image);
  return true;
}

static SpoorArtSheet *
change_image (SpoorArtSheet *sheet, gconstpointer data, gpointer image)
{
  const SpoorImage *old = data;
  g_autoptr (SpoorArtSheet) copy = spoor_sheet_copy (sheet);
  bool has_changed = change_slot (&copy->image, old, image);

  /* A sheet that is one whole picture stays one. */
  if (has_changed && sheet->tile_width == old->width && sheet->tile_height == old->height)
    {
      copy->tile_width = MAX (copy->image->width, 1);
      copy->tile_height = MAX (copy->image->height, 1);
    }
  for (guint i = 0; i < copy->tiles->len; i++)
    has_changed |= change_slot (&g_array_index (copy->tiles, SpoorSheetTile, i).image, old, image);
  return spoor_sheet_ref (has_changed ? copy : sheet);
}

SpoorPack *
spoor_pack_with_image (const SpoorPack *pack, const SpoorImage *old, SpoorImage *image)
{
  return exchange_in_pack (pack, change_image, old, image);
}

SpoorLevel *
spoor_level_dress_like (SpoorLevel *level, const SpoorLevel *model)
{
  SpoorSkin *skin = spoor_art_get_skin (model->art);
  SpoorLevel *copy;

  if (level->art != NULL || skin == NULL || !skin->is_shared)
    return spoor_level_ref (level);
  copy = spoor_level_copy (level);
  spoor_art_set_skin (spoor_art_edit (&copy->art), skin);
  return copy;
}

/* The old looks stay if the skin is shared, since another level may still use the old name. */
void
spoor_level_rename_breed (SpoorLevel *level, const char *brain, const char *mode, const char *name)
{
  const SpoorSkin *old = spoor_art_get_skin (level->art);
  g_autoptr (SpoorSkin) skin = NULL;

  for (guint i = 0; old != NULL && i < old->looks->len; i++)
    {
      const SpoorSkinLook *look = old->looks->pdata[i];
      g_autoptr (SpoorSkinLook) renamed = NULL, gone = NULL;

      if (look->key.subject != SPOOR_LOOK_BREED || g_strcmp0 (look->key.name, brain) != 0 ||
          (mode != NULL && g_strcmp0 (look->key.mode, mode) != 0))
        continue;
      skin = skin != NULL ? skin : spoor_skin_copy (old);
      gone = spoor_look_new (&look->key);
      renamed = spoor_look_copy (look);
      spoor_set_text ((char **) (mode != NULL ? &renamed->key.mode : &renamed->key.name), name);
      if (!old->is_shared)
        spoor_skin_put (skin, gone);
      spoor_skin_put (skin, renamed);
    }
  if (skin != NULL)
    spoor_art_set_skin (spoor_art_edit (&level->art), skin);
}

GPtrArray *
spoor_level_list_sheets (const SpoorLevel *level)
{
  const GPtrArray *lists[] = { spoor_art_get_skin (level->art) != NULL ? level->art->skin->sheets : NULL,
                               level->art != NULL ? level->art->sheets : NULL };
  GPtrArray *sheets = g_ptr_array_new ();

  for (gsize list = 0; list < G_N_ELEMENTS (lists); list++)
    for (guint i = 0; lists[list] != NULL && i < lists[list]->len; i++)
      {
        guint place = 0;

        while (place < sheets->len && !spoor_sheet_is_same (sheets->pdata[place], lists[list]->pdata[i]))
          place++;
        if (place == sheets->len)
          g_ptr_array_add (sheets, lists[list]->pdata[i]);
      }
  return sheets;
}
