/* A draft is ID.spoorpack, with ID.about beside it. Its keeper holds a lock on ID.lock, which the system
 * drops if the editor dies: that is how a leftover draft is told from one in another editor's care. */
#define _DEFAULT_SOURCE

#include "edit/drafts.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/system/file.h"

#define DELAY_MILLISECONDS 1500
#define DRAFT ".spoorpack"

struct _SpoorDraftKeeper
{
  GObject parent;
  SpoorDocument *document;
  char *stem;
  guint timer;
  SpoorPack *queued;   /* the latest handed to the writer */
  GThreadPool *writer; /* one thread, so that writes and deletions keep their order */
  int lock;            /* these two are the writer's */
  bool is_failing;
};

G_DEFINE_FINAL_TYPE (SpoorDraftKeeper, spoor_draft_keeper, G_TYPE_OBJECT)

static guint failed_signal;

typedef struct
{
  SpoorPack *pack; /* NULL deletes the draft */
  char *origin;
  GBytes *base;   /* what that file held, or NULL */
  char *replaced; /* the stem of a draft to delete once this one is written, or NULL */
  GWeakRef keeper;
  GError *error;
} Order;

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "spoor", "drafts", NULL);
}

static void
delete_files (const char *stem)
{
  static const char *const endings[] = { DRAFT, ".about", ".lock" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *path = g_strconcat (stem, endings[i], NULL);

      g_unlink (path);
    }
}

/* Returns the locked descriptor, or -1. */
static int
take_lock (const char *stem)
{
  g_autofree char *path = g_strconcat (stem, ".lock", NULL);
  int lock = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  if (lock < 0 || flock (lock, LOCK_EX | LOCK_NB) == 0)
    return lock;
  close (lock);
  return -1;
}

static void
drop_lock (SpoorDraftKeeper *self)
{
  if (self->lock >= 0)
    close (self->lock);
  self->lock = -1;
}

static char *
get_checksum (GBytes *bytes)
{
  return bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, bytes) : g_strdup ("");
}

static bool
write_draft (SpoorDraftKeeper *self, Order *order)
{
  g_autofree char *folder = g_path_get_dirname (self->stem);
  g_autofree char *about_path = g_strconcat (self->stem, ".about", NULL);
  g_autofree char *path = g_strconcat (self->stem, DRAFT, NULL);
  g_autofree char *origin = g_uri_escape_string (order->origin != NULL ? order->origin : "", "/", TRUE);
  g_autofree char *base = get_checksum (order->base);
  g_autoptr (GKeyFile) about = g_key_file_new ();

  g_mkdir_with_parents (folder, 0700);
  if (self->lock < 0)
    self->lock = take_lock (self->stem);
  g_key_file_set_string (about, "Draft", "Title", spoor_pack_get_title (order->pack));
  g_key_file_set_string (about, "Draft", "Origin", origin);
  g_key_file_set_string (about, "Draft", "Base", base);
  return g_key_file_save_to_file (about, about_path, &order->error) &&
         spoor_pack_save (order->pack, path, &order->error);
}

static void
free_order (gpointer data)
{
  Order *order = data;

  g_clear_pointer (&order->pack, spoor_pack_unref);
  g_clear_pointer (&order->base, g_bytes_unref);
  g_clear_error (&order->error);
  g_weak_ref_clear (&order->keeper);
  g_free (order->origin);
  g_free (order->replaced);
  g_free (order);
}

static gboolean
report_failure (gpointer data)
{
  Order *order = data;
  g_autoptr (SpoorDraftKeeper) self = g_weak_ref_get (&order->keeper);

  if (self != NULL)
    g_signal_emit (self, failed_signal, 0, order->error->message);
  return G_SOURCE_REMOVE;
}

static void
carry_out (gpointer data, gpointer keeper)
{
  SpoorDraftKeeper *self = keeper;
  Order *order = data;
  bool was_failing = self->is_failing;

  if (order->pack == NULL)
    {
      delete_files (self->stem);
      drop_lock (self);
    }
  self->is_failing = order->pack != NULL && !write_draft (self, order);
  if (order->replaced != NULL && !self->is_failing)
    delete_files (order->replaced);
  if (self->is_failing && !was_failing)
    g_idle_add_full (G_PRIORITY_DEFAULT, report_failure, order, free_order);
  else
    free_order (order);
}

static void
queue (SpoorDraftKeeper *self, SpoorPack *pack, const char *replaced)
{
  GBytes *base = spoor_document_get_file_bytes (self->document);
  Order *order;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (pack == self->queued && replaced == NULL)
    return;
  g_clear_pointer (&self->queued, spoor_pack_unref);
  self->queued = pack != NULL ? spoor_pack_ref (pack) : NULL;
  order = g_new0 (Order, 1);
  order->pack = pack != NULL ? spoor_pack_ref (pack) : NULL;
  order->origin = g_strdup (spoor_document_get_path (self->document));
  order->base = base != NULL ? g_bytes_ref (base) : NULL;
  order->replaced = g_strdup (replaced);
  g_weak_ref_init (&order->keeper, self);
  if (self->writer == NULL)
    self->writer = g_thread_pool_new (carry_out, self, 1, FALSE, NULL);
  g_thread_pool_push (self->writer, order, NULL);
}

static void
wait_for_writer (SpoorDraftKeeper *self)
{
  if (self->writer != NULL)
    g_thread_pool_free (g_steal_pointer (&self->writer), FALSE, TRUE);
}

static gboolean
on_timer (gpointer data)
{
  SpoorDraftKeeper *self = data;

  self->timer = 0;
  queue (self, spoor_document_get_pack (self->document), NULL);
  return G_SOURCE_REMOVE;
}

/* Later edits do not put the timer back, or steady drawing would never be kept. */
static void
on_document_changed (SpoorDraftKeeper *self)
{
  if (!spoor_document_is_modified (self->document))
    queue (self, NULL, NULL);
  else if (self->timer == 0)
    self->timer = g_timeout_add (DELAY_MILLISECONDS, on_timer, self);
}

static void
spoor_draft_keeper_finalize (GObject *object)
{
  SpoorDraftKeeper *self = SPOOR_DRAFT_KEEPER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  wait_for_writer (self);
  drop_lock (self);
  g_clear_pointer (&self->queued, spoor_pack_unref);
  g_object_unref (self->document);
  g_free (self->stem);
  G_OBJECT_CLASS (spoor_draft_keeper_parent_class)->finalize (object);
}

static void
spoor_draft_keeper_class_init (SpoorDraftKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = spoor_draft_keeper_finalize;
  failed_signal = g_signal_new ("failed", SPOOR_TYPE_DRAFT_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
spoor_draft_keeper_init (SpoorDraftKeeper *self)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *id = g_uuid_string_random ();

  self->stem = g_build_filename (folder, id, NULL);
  self->lock = -1;
}

SpoorDraftKeeper *
spoor_draft_keeper_new (SpoorDocument *document)
{
  SpoorDraftKeeper *self = g_object_new (SPOOR_TYPE_DRAFT_KEEPER, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self, G_CONNECT_SWAPPED);
  on_document_changed (self);
  return self;
}

void
spoor_draft_keeper_discard (SpoorDraftKeeper *keeper)
{
  queue (keeper, NULL, NULL);
  wait_for_writer (keeper);
}

void
spoor_draft_keeper_flush (SpoorDraftKeeper *keeper)
{
  queue (keeper,
         spoor_document_is_modified (keeper->document) ? spoor_document_get_pack (keeper->document) : NULL,
         NULL);
  wait_for_writer (keeper);
}

static void
free_draft (gpointer data)
{
  SpoorDraft *draft = data;

  g_free (draft->file);
  g_free (draft->title);
  g_free (draft->origin);
  g_clear_pointer (&draft->base, g_bytes_unref);
  g_date_time_unref (draft->time);
  g_free (draft);
}

static char *
get_stem (const char *file)
{
  return g_strndup (file, strlen (file) - strlen (DRAFT));
}

/* A draft that does not say which version it came from is judged by its age. */
static void
compare_with_origin (SpoorDraft *draft, GKeyFile *about, const GStatBuf *written)
{
  g_autofree char *base = g_key_file_get_string (about, "Draft", "Base", NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *checksum = NULL;
  GStatBuf status;

  if (draft->origin == NULL || g_stat (draft->origin, &status) != 0 || !S_ISREG (status.st_mode))
    return;
  bytes = spoor_file_read (draft->origin, NULL);
  checksum = get_checksum (bytes);
  draft->has_origin_changed =
      base != NULL ? !g_str_equal (base, checksum) : status.st_mtime >= written->st_mtime;
  if (!draft->has_origin_changed)
    draft->base = g_steal_pointer (&bytes);
}

static SpoorDraft *
read_draft (const char *file)
{
  g_autofree char *stem = get_stem (file);
  g_autofree char *about_path = g_strconcat (stem, ".about", NULL);
  g_autoptr (GKeyFile) about = g_key_file_new ();
  g_autofree char *origin = NULL;
  int lock = take_lock (stem);
  GStatBuf status = { 0 };
  SpoorDraft *draft;

  if (lock < 0)
    return NULL;
  close (lock);
  g_stat (file, &status);
  g_key_file_load_from_file (about, about_path, G_KEY_FILE_NONE, NULL);
  origin = g_key_file_get_string (about, "Draft", "Origin", NULL);
  draft = g_new0 (SpoorDraft, 1);
  draft->file = g_strdup (file);
  draft->title = g_key_file_get_string (about, "Draft", "Title", NULL);
  if (draft->title == NULL)
    draft->title = g_filename_display_basename (file);
  draft->origin = origin != NULL && *origin != '\0' ? g_uri_unescape_string (origin, NULL) : NULL;
  draft->time = g_date_time_new_from_unix_local (status.st_mtime);
  compare_with_origin (draft, about, &status);
  return draft;
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(SpoorDraft *const *) b)->time, (*(SpoorDraft *const *) a)->time);
}

GPtrArray *
spoor_drafts_list (void)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func (free_draft);
  g_autofree char *path = get_folder ();
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);
      SpoorDraft *draft = g_str_has_suffix (name, DRAFT) ? read_draft (file) : NULL;

      if (draft != NULL)
        g_ptr_array_add (drafts, draft);
    }
  g_ptr_array_sort (drafts, compare_ages);
  return drafts;
}

void
spoor_draft_delete (const SpoorDraft *draft)
{
  g_autofree char *stem = get_stem (draft->file);

  delete_files (stem);
}

void
spoor_draft_keeper_adopt (SpoorDraftKeeper *keeper, const SpoorDraft *draft)
{
  g_autofree char *stem = get_stem (draft->file);

  queue (keeper, spoor_document_get_pack (keeper->document), stem);
}
