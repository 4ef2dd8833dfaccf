#include "edit/pack-edits.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "base/file-limits.h"
#include "edit/art-edits.h"

bool
spoor_document_add_levels (SpoorDocument *document, const GPtrArray *levels, GError **error)
{
  g_autoptr (SpoorPack) pack = spoor_pack_copy (spoor_document_get_pack (document));
  guint first = spoor_document_get_level_index (document) + 1;

  if (pack->levels->len + levels->len > SPOOR_MAX_LEVELS)
    {
      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT, _ ("A pack holds at most %d levels"),
                   SPOOR_MAX_LEVELS);
      return false;
    }
  for (guint i = 0; i < levels->len; i++)
    g_ptr_array_insert (pack->levels, (int) (first + i), spoor_pack_adopt_level (pack, levels->pdata[i]));
  spoor_document_commit_pack (document, pack, first, _ ("Add Level"), NULL);
  return true;
}

bool
spoor_document_add_level (SpoorDocument *document, SpoorLevel *level, GError **error)
{
  g_autoptr (SpoorPack) single = spoor_pack_new_single (level);

  return spoor_document_add_levels (document, single->levels, error);
}

bool
spoor_document_add_template (SpoorDocument *document, const SpoorTemplate *template, GError **error)
{
  const SpoorPack *pack = spoor_document_get_pack (document);
  g_autoptr (SpoorLevel) bare = template->make (template);
  g_autoptr (SpoorLevel) level = spoor_level_dress_like (bare, spoor_document_get_level (document));

  if (pack->shared != NULL && pack->shared->kind == level->kind)
    level->kind->share (level, pack->shared);
  return spoor_document_add_level (document, level, error);
}

bool
spoor_document_duplicate_level (SpoorDocument *document, GError **error)
{
  g_autoptr (SpoorLevel) copy = spoor_level_copy (spoor_document_get_level (document));
  g_autofree char *name = g_strdup_printf (_ ("%s (copy)"), spoor_level_get_title (copy));

  spoor_set_text (&copy->name, name);
  return spoor_document_add_level (document, copy, error);
}

void
spoor_document_delete_level (SpoorDocument *document)
{
  g_autoptr (SpoorPack) pack = spoor_pack_copy (spoor_document_get_pack (document));
  guint index = spoor_document_get_level_index (document);

  if (pack->levels->len == 1)
    return;
  g_ptr_array_remove_index (pack->levels, index);
  spoor_document_commit_pack (document, pack, MIN (index, pack->levels->len - 1), _ ("Delete Level"), NULL);
}

void
spoor_document_move_level (SpoorDocument *document, guint from, guint to)
{
  g_autoptr (SpoorPack) pack = spoor_pack_copy (spoor_document_get_pack (document));

  if (from == to || from >= pack->levels->len || to >= pack->levels->len)
    return;
  g_ptr_array_insert (pack->levels, (int) to, g_ptr_array_steal_index (pack->levels, from));
  spoor_document_commit_pack (document, pack, to, _ ("Move Level"), NULL);
}

void
spoor_document_rename_level (SpoorDocument *document, const char *name)
{
  g_autoptr (SpoorLevel) level = spoor_level_copy (spoor_document_get_level (document));

  if (g_str_equal (level->name, name))
    return;
  spoor_set_text (&level->name, name);
  spoor_document_commit_level (document, level, _ ("Rename Level"), NULL);
}

void
spoor_document_put_run (SpoorDocument *document, guint index, SpoorRun *run, const char *label)
{
  g_autoptr (SpoorLevel) level = spoor_level_copy (spoor_document_get_level (document));

  if (index < level->runs->len)
    g_ptr_array_remove_index (level->runs, index);
  if (run != NULL && level->runs->len < SPOOR_MAX_RUNS)
    g_ptr_array_insert (level->runs, (int) MIN (index, level->runs->len), spoor_run_ref (run));
  spoor_document_commit_level (document, level, label, NULL);
}
