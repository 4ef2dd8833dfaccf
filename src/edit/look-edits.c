#include "edit/look-edits.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "edit/art-edits.h"

static SpoorSkin *
copy_skin (const SpoorLevel *level)
{
  const SpoorSkin *old = spoor_art_get_skin (level->art);
  SpoorSkin *skin = spoor_skin_copy (old);

  skin->is_shared = old == NULL || old->is_shared;
  return skin;
}

SpoorSkin *
spoor_skin_with_sheet (const SpoorLevel *level, SpoorArtSheet *sheet, GError **error)
{
  g_autoptr (SpoorSkin) skin = copy_skin (level);

  if (spoor_sheets_add (skin->sheets, sheet) >= 0)
    return g_steal_pointer (&skin);
  g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED, _ ("A skin holds at most %d sheets"),
               SPOOR_MAX_SHEETS);
  return NULL;
}

SpoorSkin *
spoor_skin_without_look (const SpoorLevel *level, const SpoorLookKey *key)
{
  g_autoptr (SpoorSkinLook) nothing = spoor_look_new (key);
  SpoorSkin *skin = copy_skin (level);

  spoor_skin_put (skin, nothing);
  return skin;
}

static void
add_block (SpoorSkinLook *look, guint sheet, const SpoorSheetBlock *block)
{
  for (int i = 0; i < block->columns * block->rows && look->choices->len < SPOOR_MAX_CHOICES; i++)
    {
      guint tile =
          block->first + i / block->columns * spoor_sheet_count_columns (block->sheet) + i % block->columns;

      if (tile < SPOOR_MAX_SHEET_TILES)
        spoor_look_add (look, spoor_art_cell (sheet, tile));
    }
}

SpoorSkin *
spoor_skin_with_look (const SpoorLevel *level,
                      const SpoorLookKey *key,
                      const SpoorSheetBlock *block,
                      const SpoorLookRecipe *recipe,
                      GError **error)
{
  g_autoptr (SpoorSkin) skin = spoor_skin_with_sheet (level, block->sheet, error);
  const SpoorSkinLook *old = spoor_skin_find (skin, key);
  g_autoptr (SpoorSkinLook) look = recipe->adds && old != NULL && old->join == SPOOR_JOIN_NONE
                                       ? spoor_look_copy (old)
                                       : spoor_look_new (key);
  guint sheet;

  if (skin == NULL)
    return NULL;
  sheet = spoor_sheets_add (skin->sheets, block->sheet);
  if (old == NULL && skin->looks->len >= SPOOR_MAX_SKIN_LOOKS)
    {
      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED, _ ("A skin holds at most %d looks"),
                   SPOOR_MAX_SKIN_LOOKS);
      return NULL;
    }
  if (recipe->wang_set != NULL)
    spoor_look_take_wang_set (look, sheet, recipe->wang_set, recipe->colour);
  else if (recipe->layout == NULL)
    add_block (look, sheet, block);
  else if (!spoor_look_take_layout (look, skin->sheets, spoor_art_cell (sheet, block->first), recipe->layout))
    {
      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED,
                   _ ("A set of %d × %d tiles would run off the sheet from there"), recipe->layout->columns,
                   recipe->layout->rows);
      return NULL;
    }
  spoor_skin_put (skin, look);
  return g_steal_pointer (&skin);
}

bool
spoor_look_follows (const SpoorSkinLook *look, const GPtrArray *sheets, const SpoorLookRecipe *recipe)
{
  g_autoptr (SpoorSkinLook) made = spoor_look_new (&look->key);
  SpoorArtCell first = spoor_look_get_choice (look, 0)->cell;
  bool is_same;

  if (recipe->wang_set != NULL)
    spoor_look_take_wang_set (made, spoor_art_cell_get_sheet (first), recipe->wang_set, recipe->colour);
  else if (recipe->layout != NULL)
    spoor_look_take_layout (made, sheets, first, recipe->layout);

  is_same = made->join == look->join && made->choices->len == look->choices->len;
  for (guint i = 0; i < look->choices->len && is_same; i++)
    is_same = spoor_look_get_choice (made, i)->cell == spoor_look_get_choice (look, i)->cell &&
              spoor_look_get_choice (made, i)->neighbours == spoor_look_get_choice (look, i)->neighbours;
  return is_same;
}

SpoorArtSheet *
spoor_level_find_sheet (const SpoorLevel *level, const SpoorArtSheet *sheet)
{
  g_autoptr (GPtrArray) sheets = spoor_level_list_sheets (level);
  SpoorArtSheet *namesake = NULL;

  for (guint i = 0; sheet != NULL && i < sheets->len; i++)
    if (spoor_sheet_is_same (sheets->pdata[i], sheet))
      return sheets->pdata[i];
    else if (namesake == NULL && g_str_equal (((SpoorArtSheet *) sheets->pdata[i])->name, sheet->name))
      namesake = sheets->pdata[i];
  return namesake;
}
