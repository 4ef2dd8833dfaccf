/* The document and the file that holds it. */
#include <glib/gi18n-lib.h>

#include "base/system/file.h"
#include "core/map-paths.h"
#include "edit/document-private.h"

struct SpoorSave
{
  SpoorDocument *document;
  char *path;
  SpoorPack *pack;
  SpoorPack *shaped; /* as a bare level or a pack, to suit the path */
  GBytes *bytes;     /* NULL until they are known */
  bool is_checked;   /* it goes to the document's own file, which should hold `known` */
  GBytes *known;
  GError *error;
};

static void
set_pack (SpoorPack **field, SpoorPack *pack)
{
  g_autoptr (SpoorPack) old = *field;

  *field = pack != NULL ? spoor_pack_ref (pack) : NULL;
}

static void
set_bytes (GBytes **field, GBytes *bytes)
{
  g_autoptr (GBytes) old = *field;

  *field = bytes != NULL ? g_bytes_ref (bytes) : NULL;
}

void
spoor_document_set_origin (SpoorDocument *document, SpoorPack *pack, const SpoorOrigin *origin)
{
  if (origin->path != NULL)
    spoor_pack_anchor (pack, origin->path);
  spoor_set_text (&document->path, origin->path);
  set_pack (&document->saved, origin->is_unsaved ? NULL : pack);
  set_pack (&document->opened, origin->is_unsaved || origin->bytes == NULL ? NULL : pack);
  set_bytes (&document->file_bytes, origin->bytes);
  set_bytes (&document->opened_bytes, origin->bytes);
}

const char *
spoor_document_get_path (SpoorDocument *document)
{
  return document->path;
}

bool
spoor_document_is_modified (SpoorDocument *document)
{
  return document->saved != spoor_document_get_pack (document);
}

static bool
has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && g_ascii_strcasecmp (dot, extension) == 0;
}

bool
spoor_document_needs_name (SpoorDocument *document)
{
  return document->path == NULL ||
         (has_extension (document->path, ".spoor") && spoor_document_get_pack (document)->levels->len > 1);
}

SpoorSave *
spoor_save_begin (SpoorDocument *document, const char *path, bool overwrites)
{
  SpoorPack *pack = spoor_document_get_pack (document);
  SpoorSave save = { g_object_ref (document), g_strdup (path), spoor_pack_ref (pack),
                     spoor_pack_copy (pack) };

  if (has_extension (path, ".spoor") || has_extension (path, ".spoorpack"))
    save.shaped->is_single_level = has_extension (path, ".spoor");
  if (pack == document->opened && !spoor_pack_has_maps (pack) &&
      spoor_pack_is_level (save.shaped) == spoor_pack_is_level (pack))
    save.bytes = g_bytes_ref (document->opened_bytes);
  save.is_checked = !overwrites && g_strcmp0 (path, document->path) == 0;
  set_bytes (&save.known, document->file_bytes);
  document->is_saving = true;
  document->merge_key = NULL;
  return g_memdup2 (&save, sizeof save);
}

void
spoor_save_write (SpoorSave *save, GCancellable *cancellable)
{
  if (save->bytes == NULL)
    save->bytes = spoor_pack_to_bytes (save->shaped, save->path, &save->error);
  if (save->bytes != NULL)
    spoor_file_save (save->path, &(SpoorFileWrite){ save->bytes, save->is_checked, save->known, cancellable },
                     &save->error);
}

bool
spoor_save_end (SpoorSave *save, GError **error)
{
  g_autoptr (SpoorDocument) document = save->document;
  bool is_written = save->error == NULL;

  document->is_saving = false;
  if (is_written)
    {
      spoor_set_text (&document->path, save->path);
      set_pack (&document->saved, save->pack);
      set_bytes (&document->file_bytes, save->bytes);
      g_signal_emit_by_name (document, "changed");
    }
  else
    g_propagate_error (error, save->error);
  g_clear_pointer (&save->bytes, g_bytes_unref);
  g_clear_pointer (&save->known, g_bytes_unref);
  spoor_pack_unref (save->shaped);
  spoor_pack_unref (save->pack);
  g_free (save->path);
  g_free (save);
  return is_written;
}

bool
spoor_document_is_saving (SpoorDocument *document)
{
  return document->is_saving;
}

GBytes *
spoor_document_get_file_bytes (SpoorDocument *document)
{
  return document->file_bytes;
}

bool
spoor_document_knows_bytes (SpoorDocument *document, GBytes *bytes)
{
  return document->file_bytes != NULL && g_bytes_equal (document->file_bytes, bytes);
}

void
spoor_document_reload (SpoorDocument *document, SpoorPack *pack, GBytes *bytes)
{
  spoor_document_set_origin (document, pack, &(SpoorOrigin){ document->path, bytes });
  spoor_document_commit_pack (document, pack, MIN (document->level_index, pack->levels->len - 1),
                              _ ("Reload"), NULL);
}

void
spoor_document_part_from_file (SpoorDocument *document, GBytes *bytes)
{
  set_pack (&document->saved, NULL);
  set_bytes (&document->file_bytes, bytes);
  g_signal_emit_by_name (document, "changed");
}
