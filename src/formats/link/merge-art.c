/* The layers are the map's to say. The decoration and the skin are the designer's, but follow a picture that
 * changed. */
#include "formats/link/merge-private.h"
#include "maze/level/legend.h"

typedef struct
{
  const GPtrArray *from;
  GPtrArray *to;
} Move;

typedef struct
{
  const SpoorMazeLevel *from;
  const SpoorMazeLevel *to;
} Lettering;

static SpoorArtSheet *
find_successor (const GPtrArray *sheets, const SpoorArtSheet *old)
{
  for (guint i = 0; i < sheets->len; i++)
    {
      SpoorArtSheet *sheet = sheets->pdata[i];

      if (g_str_equal (sheet->name, old->name) && sheet->image != NULL && old->image != NULL &&
          sheet->tile_width == old->tile_width &&
          spoor_sheet_count_columns (sheet) == spoor_sheet_count_columns (old) &&
          spoor_sheet_count_rows (sheet) >= spoor_sheet_count_rows (old))
        return sheet;
    }
  return NULL;
}

static SpoorArtCell
move_cell (SpoorArtCell cell, gpointer data)
{
  const Move *move = data;
  SpoorArtSheet *sheet = move->from->pdata[spoor_art_cell_get_sheet (cell)];
  SpoorArtSheet *successor = find_successor (move->to, sheet);
  int index = spoor_sheets_add (move->to, successor != NULL ? successor : sheet);

  return index >= 0 ? spoor_art_cell_replace (cell, index, spoor_art_cell_get_tile (cell)) : 0;
}

static SpoorArtCell
change_letter (SpoorArtCell letter, gpointer data)
{
  const Lettering *lettering = data;
  SpoorTerrain old = spoor_maze_find_letter (lettering->from, (char) letter);
  SpoorTerrain terrain = old != SPOOR_NO_TERRAIN
                             ? spoor_maze_find_type (lettering->to, lettering->from->types[old]->name)
                             : SPOOR_NO_TERRAIN;

  return terrain != SPOOR_NO_TERRAIN ? (guint8) lettering->to->types[terrain]->letter : 0;
}

static void
keep_decoration (SpoorArt *art, const SpoorArt *edited)
{
  for (guint i = 0; i < edited->layers->len; i++)
    {
      const SpoorArtLayer *old = spoor_art_get_layer (edited, i);
      SpoorArtLayer *layer =
          old->type == SPOOR_ART_LAYER_DECORATION ? spoor_art_add_layer (art, old->type, old->name) : NULL;

      if (layer == NULL)
        continue;
      layer->is_above = old->is_above;
      layer->opacity = old->opacity;
      layer->tint = old->tint;
      layer->unknown = g_strdup (old->unknown);
      layer->cells = spoor_plane_ref (old->cells);
      spoor_plane_map (&layer->cells, move_cell, &(Move){ edited->sheets, art->sheets });
    }
}

static bool
is_worn (const SpoorMazeLevel *level, const char *sprite)
{
  for (SpoorActorType type = SPOOR_PLAYER; type <= SPOOR_ENEMY; type++)
    for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
      if (g_strcmp0 (spoor_maze_get_actor (level, type, i)->sprite, sprite) == 0)
        return true;
  return false;
}

static void
put_look (SpoorSkin *skin, const SpoorSkin *from, const SpoorSkinLook *look)
{
  g_autoptr (SpoorSkinLook) copy = spoor_look_copy (look);

  for (guint i = copy->choices->len; i-- > 0;)
    {
      SpoorSkinChoice *choice = &g_array_index (copy->choices, SpoorSkinChoice, i);

      if ((choice->cell = move_cell (choice->cell, &(Move){ from->sheets, skin->sheets })) == 0)
        g_array_remove_index (copy->choices, i);
    }
  spoor_skin_put (skin, copy);
}

/* A pack's skin is not one level's to change, unless the map has a sprite that it lacks. */
static bool
lacks_sprite (const SpoorSkin *own, const SpoorSkin *fresh)
{
  for (guint i = 0; fresh != NULL && i < fresh->looks->len; i++)
    {
      const SpoorSkinLook *look = fresh->looks->pdata[i];

      if (look->key.subject == SPOOR_LOOK_SPRITE && spoor_skin_find (own, &look->key) == NULL)
        return true;
    }
  return false;
}

static void
merge_skins (SpoorArt *art, SpoorSkin *own, const SpoorMazeLevel *merged)
{
  g_autoptr (SpoorSkin) skin = NULL;

  if (own->is_shared && !lacks_sprite (own, art->skin))
    {
      spoor_art_set_skin (art, own);
      return;
    }
  skin = spoor_skin_copy (art->skin);
  for (guint i = 0; i < art->sheets->len; i++)
    spoor_sheets_add (skin->sheets, art->sheets->pdata[i]);
  for (guint i = 0; i < own->looks->len; i++)
    {
      const SpoorSkinLook *look = own->looks->pdata[i];

      if (look->key.subject != SPOOR_LOOK_SPRITE ||
          (spoor_skin_find (skin, &look->key) == NULL && is_worn (merged, look->key.name)))
        put_look (skin, own, look);
    }
  spoor_art_set_skin (art, skin->looks->len > 0 ? skin : NULL);
}

static bool
has_map_layers (const SpoorArt *art)
{
  for (guint i = 0; art != NULL && i < art->layers->len; i++)
    if (spoor_art_get_layer (art, i)->type != SPOOR_ART_LAYER_DECORATION)
      return true;
  return false;
}

void
spoor_merge_art (const SpoorMerge *merge, SpoorMazeLevel *merged)
{
  const SpoorMazeLevel *after = merge->levels[SPOOR_AFTER];
  SpoorArt *edited = merge->levels[SPOOR_EDITED]->base.art;
  const char *digest = merge->baselines[SPOOR_BEFORE]->art;
  bool was_removed_here = *digest != '\0' && !has_map_layers (edited);
  SpoorArt *art;

  if (was_removed_here || g_str_equal (digest, merge->baselines[SPOOR_AFTER]->art))
    {
      merged->base.art = edited != NULL ? spoor_art_ref (edited) : NULL;
      return;
    }
  merged->base.art = art = spoor_art_copy (after->base.art);
  spoor_plane_map (&art->depicts, change_letter, &(Lettering){ after, merged });
  if (edited != NULL)
    keep_decoration (art, edited);
  if (spoor_art_get_skin (edited) != NULL)
    merge_skins (art, edited->skin, merged);
  spoor_art_prune (art);
  if (art->layers->len == 0 && art->skin == NULL)
    g_clear_pointer (&merged->base.art, spoor_art_unref);
}
