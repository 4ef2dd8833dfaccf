#include "app/import/map-watch.h"

#include "app/import/importer.h"
#include "base/system/file.h"
#include "base/system/job.h"

#define MAX_WATCHED 256
#define SETTLE_MILLISECONDS 400 /* an editor writes a map and its tilesets one after another */

struct SpoorMapWatch
{
  SpoorDocument *document;
  SpoorMapWatched watched;
  gpointer data;
  char *map_path;
  char *baseline; /* a GRefString: that of the first linked level, which each import replaces */
  GPtrArray *monitors;
  SpoorJob job;
  guint timeout;
  bool is_news;
};

const char *
spoor_document_find_map (SpoorDocument *document)
{
  return spoor_pack_find_map (spoor_document_get_pack (document), spoor_document_get_level_index (document));
}

static void check_soon (SpoorMapWatch *self, bool is_news);

static void
on_file_changed (SpoorMapWatch *self)
{
  check_soon (self, true);
}

static void
drop_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static void
add_monitor (SpoorMapWatch *self, const char *path)
{
  g_autofree char *resolved = spoor_file_resolve (path);
  g_autoptr (GFile) file = g_file_new_for_path (resolved);
  GFileMonitor *monitor =
      self->monitors->len < MAX_WATCHED ? g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL) : NULL;

  if (monitor == NULL)
    return;
  g_signal_connect_swapped (monitor, "changed", G_CALLBACK (on_file_changed), self);
  g_ptr_array_add (self->monitors, monitor);
}

/* A map that cannot be read may be half written, and will change again. */
static void
on_checked (gpointer result, gpointer owner)
{
  const SpoorImporter *importer = result;
  SpoorMapWatch *self = owner;

  if (importer->pack == NULL)
    return;
  g_ptr_array_set_size (self->monitors, MIN (self->monitors->len, 1));
  for (guint i = 0; i < importer->mapping->source->files->len; i++)
    add_monitor (self, importer->mapping->source->files->pdata[i]);
  self->watched (!importer->is_in_step, self->is_news, self->data);
  self->is_news = false;
}

static gboolean
check (gpointer data)
{
  static const SpoorJobType job = { spoor_importer_run, spoor_importer_free, NULL, on_checked };
  SpoorMapWatch *self = data;

  self->timeout = 0;
  if (g_file_test (self->map_path, G_FILE_TEST_IS_REGULAR))
    spoor_job_start (&self->job, &job,
                     spoor_importer_new_for_path (self->map_path, spoor_document_get_pack (self->document),
                                                  self->map_path),
                     self);
  return G_SOURCE_REMOVE;
}

static void
stop (SpoorMapWatch *self)
{
  spoor_job_cancel (&self->job);
  g_clear_handle_id (&self->timeout, g_source_remove);
}

static void
check_soon (SpoorMapWatch *self, bool is_news)
{
  stop (self);
  self->is_news |= is_news;
  self->timeout = g_timeout_add (SETTLE_MILLISECONDS, check, self);
}

static char *
find_baseline (const SpoorPack *pack, const char *map_path)
{
  for (guint i = 0; map_path != NULL && i < pack->levels->len; i++)
    if (g_strcmp0 (spoor_pack_get_level (pack, i)->map_path, map_path) == 0)
      return spoor_maze_level (spoor_pack_get_level (pack, i))->link.baseline;
  return NULL;
}

static void
on_document_changed (SpoorMapWatch *self)
{
  const char *map_path = spoor_document_find_map (self->document);
  char *baseline = find_baseline (spoor_document_get_pack (self->document), map_path);
  bool is_other = g_strcmp0 (map_path, self->map_path) != 0;

  if (!is_other && baseline == self->baseline)
    return;
  stop (self);
  g_clear_pointer (&self->baseline, g_ref_string_release);
  self->baseline = baseline != NULL ? g_ref_string_acquire (baseline) : NULL;
  self->is_news = false;
  if (is_other)
    {
      spoor_set_text (&self->map_path, map_path);
      g_ptr_array_set_size (self->monitors, 0);
    }
  if (is_other && map_path != NULL)
    add_monitor (self, map_path);
  if (map_path != NULL)
    check_soon (self, is_other);
  self->watched (false, false, self->data);
}

SpoorMapWatch *
spoor_map_watch_new (SpoorDocument *document, SpoorMapWatched watched, gpointer data)
{
  SpoorMapWatch *self =
      g_memdup2 (&(SpoorMapWatch){ g_object_ref (document), watched, data }, sizeof (SpoorMapWatch));

  self->monitors = g_ptr_array_new_with_free_func (drop_monitor);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_document_changed), self);
  return self;
}

void
spoor_map_watch_free (SpoorMapWatch *watch)
{
  stop (watch);
  g_signal_handlers_disconnect_by_data (watch->document, watch);
  g_ptr_array_unref (watch->monitors);
  g_clear_pointer (&watch->baseline, g_ref_string_release);
  g_object_unref (watch->document);
  g_free (watch->map_path);
  g_free (watch);
}
