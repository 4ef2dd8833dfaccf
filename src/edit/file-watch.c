#include "edit/file-watch.h"

#include "base/system/file.h"
#include "base/system/job.h"
#include "kinds/kinds.h"

/* Other programs save in several steps; this waits for them to go quiet. */
#define QUIET_MILLISECONDS 250

typedef struct
{
  GBytes *bytes;
  SpoorPack *pack;
  GError *error;
} Contents;

struct _SpoorFileWatch
{
  GObject parent;
  SpoorDocument *document;
  char *path;
  char *target;              /* where the path's links lead */
  GFileMonitor *monitors[2]; /* of those two, since one on a link hears nothing of its target */
  guint timer;
  SpoorJob job;
  Contents *conflict;
};

G_DEFINE_FINAL_TYPE (SpoorFileWatch, spoor_file_watch, G_TYPE_OBJECT)

enum
{
  RELOADED,
  CONFLICT,
  UNREADABLE,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
free_contents (Contents *contents)
{
  g_clear_pointer (&contents->bytes, g_bytes_unref);
  g_clear_pointer (&contents->pack, spoor_pack_unref);
  g_clear_error (&contents->error);
  g_free (contents);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Contents, free_contents)

static gpointer
read_contents (gpointer path, GCancellable *cancellable)
{
  Contents *contents = g_new0 (Contents, 1);

  contents->bytes = spoor_file_read (path, &contents->error);
  if (contents->bytes != NULL)
    contents->pack = spoor_pack_parse (contents->bytes, &contents->error);
  return contents;
}

static void on_file_changed (SpoorFileWatch *self);
static void follow_links (SpoorFileWatch *self);

static void
on_read (gpointer result, gpointer owner)
{
  g_autoptr (Contents) contents = result;
  SpoorFileWatch *self = owner;
  bool is_asking = self->conflict != NULL;

  if (contents->bytes != NULL && spoor_document_knows_bytes (self->document, contents->bytes))
    return;
  if (spoor_document_is_saving (self->document))
    on_file_changed (self);
  else if (contents->pack == NULL)
    {
      spoor_document_part_from_file (self->document, contents->bytes);
      g_signal_emit (self, signals[UNREADABLE], 0, contents->error->message);
    }
  else if (!spoor_document_is_modified (self->document))
    {
      spoor_document_reload (self->document, contents->pack, contents->bytes);
      g_signal_emit (self, signals[RELOADED], 0);
    }
  else
    {
      g_clear_pointer (&self->conflict, free_contents);
      self->conflict = g_steal_pointer (&contents);
      if (!is_asking)
        g_signal_emit (self, signals[CONFLICT], 0);
    }
}

static gboolean
on_quiet (gpointer data)
{
  static const SpoorJobType job = { read_contents, g_free, (GDestroyNotify) free_contents, on_read };
  SpoorFileWatch *self = data;

  self->timer = 0;
  follow_links (self);
  spoor_job_start (&self->job, &job, g_strdup (self->path), self);
  return G_SOURCE_REMOVE;
}

static void
stop_reading (SpoorFileWatch *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  spoor_job_cancel (&self->job);
}

static void
on_file_changed (SpoorFileWatch *self)
{
  stop_reading (self);
  self->timer = g_timeout_add (QUIET_MILLISECONDS, on_quiet, self);
}

static void
drop_monitors (SpoorFileWatch *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->monitors); i++)
    {
      if (self->monitors[i] != NULL)
        g_file_monitor_cancel (self->monitors[i]);
      g_clear_object (&self->monitors[i]);
    }
  g_clear_pointer (&self->target, g_free);
}

static void
stop_watching (SpoorFileWatch *self)
{
  stop_reading (self);
  drop_monitors (self);
  g_clear_pointer (&self->conflict, free_contents);
}

/* A link may come to lead elsewhere at any change. */
static void
follow_links (SpoorFileWatch *self)
{
  g_autofree char *target = spoor_file_resolve (self->path);

  if (self->target != NULL &&
      (g_str_equal (target, self->target) || !g_file_test (target, G_FILE_TEST_EXISTS)))
    return;
  drop_monitors (self);
  self->target = g_steal_pointer (&target);
  for (int i = 0; i < (g_str_equal (self->path, self->target) ? 1 : 2); i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (i == 0 ? self->path : self->target);

      self->monitors[i] = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
      if (self->monitors[i] != NULL)
        g_signal_connect_object (self->monitors[i], "changed", G_CALLBACK (on_file_changed), self,
                                 G_CONNECT_SWAPPED);
    }
}

static void
on_document_changed (SpoorFileWatch *self)
{
  const char *path = spoor_document_get_path (self->document);

  /* What is being read may be older than a save that has just been made. */
  if (spoor_job_is_running (&self->job))
    on_file_changed (self);
  if (g_strcmp0 (path, self->path) == 0)
    return;
  stop_watching (self);
  spoor_set_text (&self->path, path);
  if (path != NULL)
    follow_links (self);
}

static void
spoor_file_watch_finalize (GObject *object)
{
  SpoorFileWatch *self = SPOOR_FILE_WATCH (object);

  stop_watching (self);
  g_object_unref (self->document);
  g_free (self->path);
  G_OBJECT_CLASS (spoor_file_watch_parent_class)->finalize (object);
}

static void
spoor_file_watch_class_init (SpoorFileWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = spoor_file_watch_finalize;
  signals[RELOADED] = g_signal_new ("reloaded", SPOOR_TYPE_FILE_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 0);
  signals[CONFLICT] = g_signal_new ("conflict", SPOOR_TYPE_FILE_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 0);
  signals[UNREADABLE] = g_signal_new ("unreadable", SPOOR_TYPE_FILE_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
spoor_file_watch_init (SpoorFileWatch *self)
{
}

SpoorFileWatch *
spoor_file_watch_new (SpoorDocument *document)
{
  SpoorFileWatch *self = g_object_new (SPOOR_TYPE_FILE_WATCH, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self, G_CONNECT_SWAPPED);
  on_document_changed (self);
  return self;
}

void
spoor_file_watch_resolve (SpoorFileWatch *watch, bool reload)
{
  g_autoptr (Contents) contents = g_steal_pointer (&watch->conflict);

  if (contents != NULL && reload)
    spoor_document_reload (watch->document, contents->pack, contents->bytes);
  else if (contents != NULL)
    spoor_document_part_from_file (watch->document, contents->bytes);
}
