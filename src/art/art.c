#include "art/art.h"

#define USUAL_TILE 16

static void
clear_layer (gpointer data)
{
  SpoorArtLayer *layer = data;

  g_free (layer->name);
  g_free (layer->unknown);
  spoor_plane_unref (layer->cells);
  g_clear_pointer (&layer->objects, g_array_unref);
}

SpoorArt *
spoor_art_new (int tile_width, int tile_height)
{
  SpoorArt *art = g_atomic_rc_box_new0 (SpoorArt);

  art->tile_width = CLAMP (tile_width, 1, SPOOR_MAX_IMAGE_SIDE);
  art->tile_height = CLAMP (tile_height, 1, SPOOR_MAX_IMAGE_SIDE);
  art->background = SPOOR_NO_COLOUR;
  art->sheets = spoor_sheets_new ();
  art->layers = g_array_new (FALSE, FALSE, sizeof (SpoorArtLayer));
  g_array_set_clear_func (art->layers, clear_layer);
  return art;
}

SpoorArt *
spoor_art_copy (const SpoorArt *art)
{
  SpoorArt *copy;

  if (art == NULL)
    return spoor_art_new (USUAL_TILE, USUAL_TILE);
  copy = spoor_art_new (art->tile_width, art->tile_height);
  copy->background = art->background;
  copy->depicts = spoor_plane_ref (art->depicts);
  copy->unknown = g_strdup (art->unknown);
  spoor_art_set_skin (copy, art->skin);
  for (guint i = 0; i < art->sheets->len; i++)
    g_ptr_array_add (copy->sheets, spoor_sheet_ref (art->sheets->pdata[i]));
  for (guint i = 0; i < art->layers->len; i++)
    {
      SpoorArtLayer layer = *spoor_art_get_layer (art, i);

      layer.name = g_strdup (layer.name);
      layer.unknown = g_strdup (layer.unknown);
      layer.cells = spoor_plane_ref (layer.cells);
      layer.objects = layer.objects != NULL ? g_array_ref (layer.objects) : NULL;
      g_array_append_val (copy->layers, layer);
    }
  return copy;
}

SpoorArt *
spoor_art_ref (SpoorArt *art)
{
  return g_atomic_rc_box_acquire (art);
}

static void
clear_art (gpointer data)
{
  SpoorArt *art = data;

  g_ptr_array_unref (art->sheets);
  g_array_unref (art->layers);
  spoor_plane_unref (art->depicts);
  g_clear_pointer (&art->skin, spoor_skin_unref);
  g_free (art->unknown);
}

void
spoor_art_unref (SpoorArt *art)
{
  g_atomic_rc_box_release_full (art, clear_art);
}

SpoorArt *
spoor_art_edit (SpoorArt **art)
{
  g_autoptr (SpoorArt) old = *art;

  return *art = spoor_art_copy (old);
}

void
spoor_art_set_skin (SpoorArt *art, SpoorSkin *skin)
{
  g_autoptr (SpoorSkin) old = art->skin;

  art->skin = skin != NULL ? spoor_skin_ref (skin) : NULL;
}

SpoorArtLayer *
spoor_art_add_layer (SpoorArt *art, SpoorArtLayerType type, const char *name)
{
  SpoorArtLayer layer = { type, .opacity = 1, .tint = SPOOR_NO_TINT };

  if (art->layers->len >= SPOOR_MAX_ART_LAYERS)
    return NULL;
  layer.name = g_strdup (name);
  g_array_append_val (art->layers, layer);
  return spoor_art_get_layer (art, art->layers->len - 1);
}

bool
spoor_art_layer_add_object (SpoorArtLayer *layer, const SpoorArtObject *object)
{
  SpoorArtObject kept = *object;

  if (layer->objects == NULL)
    layer->objects = g_array_new (FALSE, FALSE, sizeof (SpoorArtObject));
  if (layer->objects->len >= SPOOR_MAX_ART_OBJECTS)
    return false;
  kept.x = CLAMP (kept.x, -SPOOR_MAX_ART_PLACE, SPOOR_MAX_ART_PLACE);
  kept.y = CLAMP (kept.y, -SPOOR_MAX_ART_PLACE, SPOOR_MAX_ART_PLACE);
  kept.width = CLAMP (kept.width, 0, SPOOR_MAX_ART_PLACE);
  kept.height = CLAMP (kept.height, 0, SPOOR_MAX_ART_PLACE);
  kept.rotation = CLAMP (kept.rotation, -SPOOR_MAX_ART_PLACE, SPOOR_MAX_ART_PLACE);
  g_array_append_val (layer->objects, kept);
  return true;
}

void
spoor_art_map (SpoorArt *art, SpoorArtCell (*map) (SpoorArtCell cell, gpointer data), gpointer data)
{
  for (guint i = 0; i < art->layers->len; i++)
    {
      SpoorArtLayer *layer = spoor_art_get_layer (art, i);
      g_autoptr (GArray) objects = g_steal_pointer (&layer->objects);

      spoor_plane_map (&layer->cells, map, data);
      for (guint place = 0; objects != NULL && place < objects->len; place++)
        {
          SpoorArtObject object = g_array_index (objects, SpoorArtObject, place);

          if ((object.cell = map (object.cell, data)) != 0)
            spoor_art_layer_add_object (layer, &object);
        }
    }
}

GPtrArray *
spoor_art_list_images (const SpoorArt *art)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *images = g_ptr_array_new ();

  for (guint i = 0; art != NULL && i < art->sheets->len; i++)
    spoor_sheet_list_images (art->sheets->pdata[i], all);
  for (guint i = 0; spoor_art_get_skin (art) != NULL && i < art->skin->sheets->len; i++)
    spoor_sheet_list_images (art->skin->sheets->pdata[i], all);
  for (guint i = 0; i < all->len; i++)
    if (g_hash_table_add (seen, ((SpoorImage *) all->pdata[i])->id))
      g_ptr_array_add (images, all->pdata[i]);
  return images;
}
