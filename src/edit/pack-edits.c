#include "edit/pack-edits.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "base/file-limits.h"
#include "edit/art-edits.h"

static SpoorPack *
pool (const SpoorPack *pack, guint index, bool yields)
{
  const SpoorEditorKind *kind = spoor_editor_kind_for (spoor_pack_get_level (pack, index));

  return kind->pool != NULL ? kind->pool (pack, index, yields) : spoor_pack_copy (pack);
}

/* Returns a copy of the pack to add levels to, or NULL if it has no room. What a lone level defines becomes
 * the pack's, so that it is tuned once for all that follow. */
static SpoorPack *
begin_adding (SpoorDocument *document, guint count, GError **error)
{
  const SpoorPack *pack = spoor_document_get_pack (document);

  if (pack->levels->len + count <= SPOOR_MAX_LEVELS)
    return spoor_pack_is_level (pack) ? pool (pack, 0, false) : spoor_pack_copy (pack);
  g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT, _ ("A pack holds at most %d levels"), SPOOR_MAX_LEVELS);
  return NULL;
}

static void
insert (SpoorDocument *document, SpoorPack *pack, SpoorLevel *const *levels, guint count)
{
  guint first = spoor_document_get_level_index (document) + 1;

  for (guint i = 0; i < count; i++)
    g_ptr_array_insert (pack->levels, (int) (first + i), spoor_pack_adopt_level (pack, levels[i]));
  spoor_document_commit_pack (document, pack, first, _ ("Add Level"), NULL);
}

bool
spoor_document_add_levels (SpoorDocument *document, const GPtrArray *levels, GError **error)
{
  g_autoptr (SpoorPack) pack = begin_adding (document, levels->len, error);

  if (pack != NULL)
    insert (document, pack, (SpoorLevel *const *) levels->pdata, levels->len);
  return pack != NULL;
}

bool
spoor_document_add_template (SpoorDocument *document, const SpoorTemplate *template, GError **error)
{
  g_autoptr (SpoorPack) pack = begin_adding (document, 1, error);
  g_autoptr (SpoorPack) pooled = NULL;
  g_autoptr (SpoorLevel) bare = template->make (template);
  g_autoptr (SpoorLevel) level = spoor_level_dress_like (bare, spoor_document_get_level (document));

  if (pack == NULL)
    return false;
  if (pack->shared != NULL && pack->shared->kind == level->kind)
    level->kind->share (level, pack->shared);
  insert (document, pack, &level, 1);
  pooled = pool (pack, spoor_document_get_level_index (document), true);
  spoor_document_amend (document, pooled);
  return true;
}

bool
spoor_document_duplicate_level (SpoorDocument *document, GError **error)
{
  g_autoptr (SpoorPack) pack = begin_adding (document, 1, error);
  g_autoptr (SpoorLevel) copy = NULL;
  g_autofree char *name = NULL;

  if (pack == NULL)
    return false;
  copy = spoor_level_copy (spoor_pack_get_level (pack, spoor_document_get_level_index (document)));
  name = g_strdup_printf (_ ("%s (copy)"), spoor_level_get_title (copy));
  spoor_set_text (&copy->name, name);
  insert (document, pack, &copy, 1);
  return true;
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
