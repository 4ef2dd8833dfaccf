#include "edit/document.h"

#include <glib/gi18n-lib.h>

#include "core/file.h"

#define MAX_STEPS 10000
#define MERGE_MICROSECONDS (2 * G_USEC_PER_SEC)

typedef struct
{
  SpoorPack *pack;
  const char *label;
  guint level_before; /* the level that was current when the step was made, and the one after it */
  guint level_after;
  bool is_level_edit;
} Step;

struct _SpoorDocument
{
  GObject parent;
  GArray *steps;
  guint position;
  guint level_index;
  guint level_id;
  SpoorLevel *preview;
  gconstpointer merge_key;
  gint64 merge_time;

  char *path;
  SpoorPack *saved; /* what the file holds, or NULL if it is none of the steps */
  GBytes *file_bytes;
  SpoorPack *opened;
  GBytes *opened_bytes;
};

G_DEFINE_FINAL_TYPE (SpoorDocument, spoor_document, G_TYPE_OBJECT)

enum
{
  CHANGED,
  PREVIEWED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static Step *
get_step (SpoorDocument *self, guint position)
{
  return &g_array_index (self->steps, Step, position);
}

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

static void
clear_step (gpointer data)
{
  spoor_pack_unref (((Step *) data)->pack);
}

static void
spoor_document_finalize (GObject *object)
{
  SpoorDocument *self = SPOOR_DOCUMENT (object);

  g_array_unref (self->steps);
  g_clear_pointer (&self->preview, spoor_level_unref);
  g_free (self->path);
  set_pack (&self->saved, NULL);
  set_pack (&self->opened, NULL);
  set_bytes (&self->file_bytes, NULL);
  set_bytes (&self->opened_bytes, NULL);
  G_OBJECT_CLASS (spoor_document_parent_class)->finalize (object);
}

static void
spoor_document_class_init (SpoorDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = spoor_document_finalize;
  signals[CHANGED] =
      g_signal_new ("changed", SPOOR_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[PREVIEWED] =
      g_signal_new ("previewed", SPOOR_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
spoor_document_init (SpoorDocument *self)
{
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, clear_step);
}

SpoorDocument *
spoor_document_new (SpoorPack *pack)
{
  SpoorDocument *self = g_object_new (SPOOR_TYPE_DOCUMENT, NULL);

  spoor_document_reset (self, pack, NULL);
  return self;
}

static void
show (SpoorDocument *self, guint level_index, bool is_same_level)
{
  self->level_id += !is_same_level;
  self->level_index = level_index;
  g_clear_pointer (&self->preview, spoor_level_unref);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
spoor_document_reset (SpoorDocument *document, SpoorPack *pack, const SpoorOrigin *origin)
{
  const SpoorOrigin from = origin != NULL ? *origin : (SpoorOrigin){ 0 };
  Step first = { .pack = spoor_pack_ref (pack) };

  g_array_set_size (document->steps, 0);
  g_array_append_val (document->steps, first);
  document->position = 0;
  document->merge_key = NULL;
  spoor_set_text (&document->path, from.path);
  set_pack (&document->saved, from.is_unsaved ? NULL : pack);
  set_pack (&document->opened, from.is_unsaved || from.bytes == NULL ? NULL : pack);
  set_bytes (&document->file_bytes, from.bytes);
  set_bytes (&document->opened_bytes, from.bytes);
  show (document, 0, false);
}

SpoorPack *
spoor_document_get_pack (SpoorDocument *document)
{
  return get_step (document, document->position)->pack;
}

SpoorLevel *
spoor_document_get_level (SpoorDocument *document)
{
  return spoor_pack_get_level (spoor_document_get_pack (document), document->level_index);
}

SpoorLevel *
spoor_document_get_shown_level (SpoorDocument *document)
{
  return document->preview != NULL ? document->preview : spoor_document_get_level (document);
}

guint
spoor_document_get_level_index (SpoorDocument *document)
{
  return document->level_index;
}

guint
spoor_document_get_level_id (SpoorDocument *document)
{
  return document->level_id;
}

void
spoor_document_select_level (SpoorDocument *document, guint index)
{
  if (index == document->level_index || index >= spoor_document_get_pack (document)->levels->len)
    return;
  document->merge_key = NULL;
  show (document, index, false);
}

void
spoor_document_preview (SpoorDocument *document, SpoorLevel *level)
{
  g_autoptr (SpoorLevel) old = document->preview;

  document->preview = level != NULL ? spoor_level_ref (level) : NULL;
  if (level != old)
    g_signal_emit (document, signals[PREVIEWED], 0);
}

static void
push (SpoorDocument *self, Step step, gconstpointer merge_key)
{
  gint64 now = g_get_monotonic_time ();

  if (merge_key != NULL && merge_key == self->merge_key && now - self->merge_time < MERGE_MICROSECONDS)
    self->position--;
  g_array_set_size (self->steps, self->position + 1);
  g_array_append_val (self->steps, step);
  if (self->steps->len > MAX_STEPS)
    g_array_remove_index (self->steps, 0);
  self->position = self->steps->len - 1;
  self->merge_key = merge_key;
  self->merge_time = now;
}

void
spoor_document_commit_level (SpoorDocument *document,
                             SpoorLevel *level,
                             const char *label,
                             gconstpointer merge_key)
{
  SpoorPack *pack = spoor_pack_copy (spoor_document_get_pack (document));
  guint index = document->level_index;

  spoor_level_unref (pack->levels->pdata[index]);
  pack->levels->pdata[index] = spoor_level_ref (level);
  push (document, (Step){ pack, label, index, index, true }, merge_key);
  show (document, index, true);
}

void
spoor_document_commit_pack (SpoorDocument *document,
                            SpoorPack *pack,
                            guint level_index,
                            const char *label,
                            gconstpointer merge_key)
{
  bool is_same_level;

  g_return_if_fail (level_index < pack->levels->len);

  is_same_level = spoor_pack_get_level (pack, level_index) == spoor_document_get_level (document);
  push (document, (Step){ spoor_pack_ref (pack), label, document->level_index, level_index, false },
        merge_key);
  show (document, level_index, is_same_level);
}

const char *
spoor_document_get_undo_label (SpoorDocument *document)
{
  return document->position > 0 ? get_step (document, document->position)->label : NULL;
}

const char *
spoor_document_get_redo_label (SpoorDocument *document)
{
  return document->position + 1 < document->steps->len ? get_step (document, document->position + 1)->label
                                                       : NULL;
}

/* Goes to the level that the step changed, so that the designer sees what was undone. */
static void
travel (SpoorDocument *self, guint position, const Step *step, guint level_index)
{
  bool is_same_level =
      (step->is_level_edit && level_index == self->level_index) ||
      spoor_pack_get_level (get_step (self, position)->pack, level_index) == spoor_document_get_level (self);

  self->position = position;
  self->merge_key = NULL;
  show (self, level_index, is_same_level);
}

void
spoor_document_undo (SpoorDocument *document)
{
  const Step *step = get_step (document, document->position);

  if (document->position > 0)
    travel (document, document->position - 1, step, step->level_before);
}

void
spoor_document_redo (SpoorDocument *document)
{
  guint next = document->position + 1;

  if (next < document->steps->len)
    travel (document, next, get_step (document, next), get_step (document, next)->level_after);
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

static GBytes *
write_pack (SpoorDocument *self, const char *path, GError **error)
{
  SpoorPack *pack = spoor_document_get_pack (self);
  g_autoptr (SpoorPack) shaped = spoor_pack_copy (pack);
  char *text;

  if (has_extension (path, ".spoor") || has_extension (path, ".spoorpack"))
    shaped->is_single_level = has_extension (path, ".spoor");
  if (pack == self->opened && spoor_pack_is_level (shaped) == spoor_pack_is_level (pack))
    {
      if (!spoor_file_write (path, g_bytes_get_data (self->opened_bytes, NULL),
                             g_bytes_get_size (self->opened_bytes), error))
        return NULL;
      return g_bytes_ref (self->opened_bytes);
    }
  if (!spoor_pack_save (shaped, path, error))
    return NULL;
  text = spoor_pack_to_text (shaped);
  return g_bytes_new_take (text, strlen (text));
}

bool
spoor_document_save (SpoorDocument *document, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = write_pack (document, path, error);

  if (bytes == NULL)
    return false;
  spoor_set_text (&document->path, path);
  set_pack (&document->saved, spoor_document_get_pack (document));
  set_bytes (&document->file_bytes, bytes);
  document->merge_key = NULL;
  g_signal_emit (document, signals[CHANGED], 0);
  return true;
}

bool
spoor_document_knows_bytes (SpoorDocument *document, GBytes *bytes)
{
  return document->file_bytes != NULL && g_bytes_equal (document->file_bytes, bytes);
}

void
spoor_document_reload (SpoorDocument *document, SpoorPack *pack, GBytes *bytes)
{
  guint index = MIN (document->level_index, pack->levels->len - 1);
  bool is_same_level = index == document->level_index;

  set_pack (&document->saved, pack);
  set_pack (&document->opened, pack);
  set_bytes (&document->file_bytes, bytes);
  set_bytes (&document->opened_bytes, bytes);
  push (document, (Step){ spoor_pack_ref (pack), _ ("Reload"), document->level_index, index, is_same_level },
        NULL);
  show (document, index, is_same_level);
}

void
spoor_document_part_from_file (SpoorDocument *document, GBytes *bytes)
{
  set_pack (&document->saved, NULL);
  set_bytes (&document->file_bytes, bytes);
  g_signal_emit (document, signals[CHANGED], 0);
}
