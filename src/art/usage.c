/* What the art's cells use: for dropping the rest, and for learning a skin from a map. */
#include "art/art.h"

typedef struct
{
  const GPtrArray *sheets;
  bool is_used[SPOOR_MAX_SHEETS];
  GHashTable *own_pictures; /* the cells of collections */
  guint8 places[SPOOR_MAX_SHEETS];
} Usage;

static SpoorArtCell
note_cell (SpoorArtCell cell, gpointer data)
{
  Usage *usage = data;
  guint index = spoor_art_cell_get_sheet (cell);
  const SpoorArtSheet *sheet = usage->sheets->pdata[index];
  const SpoorSheetTile *own;

  usage->is_used[index] = true;
  if (sheet->image != NULL ||
      !g_hash_table_add (usage->own_pictures,
                         GUINT_TO_POINTER (spoor_art_cell (index, spoor_art_cell_get_tile (cell)))))
    return cell;
  own = spoor_sheet_find_tile (sheet, spoor_art_cell_get_tile (cell));
  for (guint i = 0; own != NULL && own->frames != NULL && i < own->frames->len; i++)
    g_hash_table_add (
        usage->own_pictures,
        GUINT_TO_POINTER (spoor_art_cell (index, g_array_index (own->frames, SpoorFrame, i).tile) |
                          SPOOR_CELL_IS_TILE));
  return cell;
}

static SpoorArtCell
renumber_cell (SpoorArtCell cell, gpointer data)
{
  return spoor_art_cell_replace (cell, ((Usage *) data)->places[spoor_art_cell_get_sheet (cell)],
                                 spoor_art_cell_get_tile (cell));
}

static SpoorArtSheet *
prune_collection (const Usage *usage, guint index)
{
  const SpoorArtSheet *old = usage->sheets->pdata[index];
  SpoorArtSheet *sheet = spoor_sheet_copy (old);

  for (guint i = sheet->tiles->len; i-- > 0;)
    {
      SpoorArtCell cell = spoor_art_cell (index, g_array_index (sheet->tiles, SpoorSheetTile, i).id);

      /* The role marks a tile that is only some animation's frame. */
      if (!g_hash_table_contains (usage->own_pictures, GUINT_TO_POINTER (cell)) &&
          !g_hash_table_contains (usage->own_pictures, GUINT_TO_POINTER (cell | SPOOR_CELL_IS_TILE)))
        g_array_remove_index (sheet->tiles, i);
    }
  return sheet;
}

static GPtrArray *
keep_used (Usage *usage)
{
  GPtrArray *kept = spoor_sheets_new ();

  for (guint i = 0; i < usage->sheets->len; i++)
    {
      SpoorArtSheet *sheet = usage->sheets->pdata[i];

      usage->places[i] = kept->len;
      if (usage->is_used[i])
        g_ptr_array_add (kept, sheet->image != NULL ? spoor_sheet_ref (sheet) : prune_collection (usage, i));
    }
  return kept;
}

SpoorSkin *
spoor_skin_prune (const SpoorSkin *skin)
{
  SpoorSkin *pruned = spoor_skin_copy (skin);
  g_autoptr (GPtrArray) sheets = pruned->sheets;
  g_autoptr (GHashTable) own_pictures = g_hash_table_new (NULL, NULL);
  Usage usage = { sheets, .own_pictures = own_pictures };

  spoor_skin_map (pruned, note_cell, &usage);
  pruned->sheets = keep_used (&usage);
  spoor_skin_map (pruned, renumber_cell, &usage);
  return pruned;
}

void
spoor_art_prune (SpoorArt *art)
{
  g_autoptr (GPtrArray) sheets = art->sheets;
  g_autoptr (GHashTable) own_pictures = g_hash_table_new (NULL, NULL);
  g_autoptr (SpoorSkin) skin = art->skin != NULL ? spoor_skin_prune (art->skin) : NULL;
  Usage usage = { sheets, .own_pictures = own_pictures };

  spoor_art_map (art, note_cell, &usage);
  art->sheets = keep_used (&usage);
  if (art->sheets->len < sheets->len)
    spoor_art_map (art, renumber_cell, &usage);
  spoor_art_set_skin (art, skin != NULL && (skin->looks->len > 0 || skin->unknown != NULL) ? skin : NULL);
}

/* The cells that have stood for one letter. */
typedef struct
{
  GHashTable *counts;
  SpoorArtCell commonest;
  guint most;
} Tally;

/* This many tiles are enough to tell the commonest. */
#define SAMPLES 16384
#define N_LETTERS 128

static void
tally_cell (const SpoorArt *art, Tally *tallies, SpoorArtCell cell, int x, int y)
{
  Tally *tally = &tallies[spoor_plane_get (art->depicts, x, y) % N_LETTERS];
  gpointer key = GUINT_TO_POINTER (cell & ~SPOOR_CELL_ROLES);
  guint count;

  if (!(cell & SPOOR_CELL_IS_TILE))
    return;
  if (tally->counts == NULL)
    tally->counts = g_hash_table_new (NULL, NULL);
  if (tally->most >= SAMPLES)
    return;
  count = GPOINTER_TO_UINT (g_hash_table_lookup (tally->counts, key)) + 1;
  g_hash_table_insert (tally->counts, key, GUINT_TO_POINTER (count));
  if (count > tally->most)
    *tally = (Tally){ tally->counts, GPOINTER_TO_UINT (key), count };
}

static void
tally_layer (const SpoorArt *art, const SpoorArtLayer *layer, Tally *tallies)
{
  int width, height;

  /* A faint or tinted tile would look like something else on its own. */
  if (layer->opacity < 1 || layer->tint != SPOOR_NO_TINT)
    return;
  spoor_plane_get_extent (layer->cells, &width, &height);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      tally_cell (art, tallies, spoor_plane_get (layer->cells, x, y), x, y);
  for (guint i = 0; i < spoor_art_layer_count_objects (layer); i++)
    {
      const SpoorArtObject *object = &g_array_index (layer->objects, SpoorArtObject, i);

      tally_cell (art, tallies, object->cell, object->tile_x, object->tile_y);
    }
}

void
spoor_art_learn_skin (SpoorArt *art)
{
  g_autoptr (SpoorSkin) skin = spoor_skin_copy (art->skin);
  Tally tallies[N_LETTERS] = { { NULL } };

  for (guint i = 0; i < art->layers->len; i++)
    tally_layer (art, spoor_art_get_layer (art, i), tallies);
  for (int letter = 0; letter < N_LETTERS; letter++)
    {
      SpoorArtCell cell = tallies[letter].commonest;
      g_autoptr (SpoorSkinLook) look =
          spoor_look_new (&(SpoorLookKey){ SPOOR_LOOK_TILE, (const char[]){ (char) letter, '\0' } });
      int sheet;

      g_clear_pointer (&tallies[letter].counts, g_hash_table_unref);
      if (letter == 0 || cell == 0 || spoor_skin_find (skin, &look->key) != NULL ||
          (sheet = spoor_sheets_add (skin->sheets, art->sheets->pdata[spoor_art_cell_get_sheet (cell)])) < 0)
        continue;
      spoor_look_add (look, spoor_art_cell_replace (cell, sheet, spoor_art_cell_get_tile (cell)));
      spoor_skin_put (skin, look);
    }
  if (skin->looks->len > 0)
    spoor_art_set_skin (art, skin);
}
