/* Pictures that become a level's sheets, and taking them in again when their files change. */
#include "app/skin/art-panel.h"
#include "app/window/window-private.h"
#include "art/decode.h"
#include "art/guess-grid.h"
#include "edit/art-edits.h"
#include "view/dialogs.h"

#define KEY "picture-watch"
#define SUFFIXES "png jpg jpeg gif bmp"
#define MAX_WATCHED 256
#define SETTLE_MILLISECONDS 250

typedef struct
{
  char *path;
  SpoorArtSheet *sheet;
  bool may_be_maze;
  GError *error;
} Reading;

/* A file that one of the current level's pictures came from. */
typedef struct
{
  SpoorWindow *window;
  char *path;
  SpoorImage *image;
  GFileMonitor *monitor;
  guint timer;
  SpoorJob job;
} Watch;

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  g_free (reading->path);
  g_clear_pointer (&reading->sheet, spoor_sheet_unref);
  g_clear_error (&reading->error);
  g_free (reading);
}

static bool
is_black_and_white (const SpoorImage *image, const guint32 *pixels)
{
  for (gint64 i = 0; i < spoor_image_count_pixels (image); i++)
    if (pixels[i] != 0xFF000000 && pixels[i] != 0xFFFFFFFF)
      return false;
  return true;
}

static gpointer
read_picture (gpointer input, GCancellable *cancellable)
{
  Reading *reading = input;
  SpoorImage *image = spoor_image_load (reading->path, &reading->error);

  if (image == NULL)
    return reading;
  reading->sheet = spoor_sheet_new (image->name, image, image->width, image->height);
  reading->may_be_maze = is_black_and_white (image, spoor_image_decode (image)->pixels);
  spoor_sheet_guess_grid (reading->sheet, spoor_image_decode (image)->pixels);
  spoor_image_unref (image);
  return reading;
}

static Reading *
new_reading (const char *path)
{
  return g_memdup2 (&(Reading){ g_strdup (path) }, sizeof (Reading));
}

/* It takes the pack. */
static bool
commit (SpoorWindow *window, SpoorPack *changed, const char *label, GError **error)
{
  SpoorDocument *document = spoor_window_get_document (window);
  g_autoptr (SpoorPack) pack = changed;

  if (!spoor_pack_check_art (pack, error))
    return false;
  spoor_document_commit_pack (document, pack, spoor_document_get_level_index (document), label, NULL);
  return true;
}

/* A picture that the level has already keeps its grid. */
static SpoorArtSheet *
take_sheet (SpoorWindow *window, SpoorArtSheet *sheet, GError **error)
{
  SpoorDocument *document = spoor_window_get_document (window);
  const SpoorLevel *level = spoor_document_get_level (document);
  SpoorArtSheet *old = spoor_level_find_sheet (level, sheet);
  g_autoptr (SpoorSkin) skin = NULL;

  if (old != NULL && old->image != NULL && g_str_equal (old->image->id, sheet->image->id))
    return old;
  skin = spoor_skin_with_sheet (level, sheet, error);
  return skin != NULL && commit (window,
                                 spoor_pack_with_skin (spoor_document_get_pack (document),
                                                       spoor_document_get_level_index (document), skin),
                                 _ ("Add Picture"), error)
             ? sheet
             : NULL;
}

static void
on_picture_read (gpointer result, gpointer window)
{
  Reading *reading = result;
  SpoorSession *session = spoor_window_get_session (window);
  SpoorArtSheet *sheet = reading->sheet != NULL ? take_sheet (window, reading->sheet, &reading->error) : NULL;
  g_autoptr (GVariant) path = g_variant_ref_sink (g_variant_new_bytestring (reading->path));
  g_autofree char *import = g_action_print_detailed_name ("win.open-recent", path);

  if (sheet == NULL)
    {
      spoor_tell (window, _ ("Could Not Add the Picture"), reading->error->message);
      return;
    }
  spoor_session_set_mode (session, SPOOR_MODE_EDIT);
  g_action_group_change_action_state (window, "show-right", g_variant_new_boolean (TRUE));
  spoor_session_reveal_sheet (session, sheet);
  if (reading->may_be_maze)
    spoor_window_toast (window, _ ("The picture was added as a sheet"), _ ("_Import as a Maze"), import);
}

static void
add_picture (const char *path, gpointer window)
{
  static const SpoorJobType type = { read_picture, free_reading, NULL, on_picture_read };

  if (path != NULL)
    spoor_window_run_job (window, _ ("Reading the picture…"), &type, new_reading (path));
}

bool
spoor_window_take_picture (SpoorWindow *window, const char *path)
{
  g_auto (GStrv) suffixes = g_strsplit (SUFFIXES, " ", -1);
  g_autofree char *suffix =
      strrchr (path, '.') != NULL ? g_ascii_strdown (strrchr (path, '.') + 1, -1) : NULL;

  if (spoor_session_get_mode (window->session) == SPOOR_MODE_WELCOME || suffix == NULL ||
      !g_strv_contains ((const char *const *) suffixes, suffix))
    return false;
  add_picture (path, window);
  return true;
}

static void
choose_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const SpoorFileFilter filters[] = { { _ ("Pictures"), SUFFIXES }, { NULL } };

  spoor_choose_file (
      window,
      &(SpoorFileRequest){ _ ("Add a Picture"),
                           .beside = spoor_document_get_path (spoor_window_get_document (window)),
                           .filters = filters },
      add_picture, window);
}

static void
on_read_again (gpointer result, gpointer owner)
{
  Reading *reading = result;
  const Watch *watch = owner;
  SpoorWindow *window = watch->window;
  SpoorImage *image = reading->sheet != NULL ? reading->sheet->image : NULL;
  g_autofree char *news = g_strdup_printf (_ ("“%s” changed on disk, and was reloaded"), watch->image->name);

  if (image != NULL && g_str_equal (image->id, watch->image->id))
    return;
  if (image != NULL &&
      commit (window,
              spoor_pack_with_image (spoor_document_get_pack (spoor_window_get_document (window)),
                                     watch->image, image),
              _ ("Reload Picture"), &reading->error))
    spoor_window_toast (window, news, _ ("_Undo"), "win.undo");
  else
    spoor_window_toast (window, reading->error->message, NULL, NULL);
}

static gboolean
on_settled (gpointer data)
{
  static const SpoorJobType type = { read_picture, free_reading, NULL, on_read_again };
  Watch *watch = data;

  /* A commit would end the stroke that is being drawn. */
  if (spoor_session_get_editor (watch->window->session)->active != NULL)
    return G_SOURCE_CONTINUE;
  watch->timer = 0;
  if (g_file_test (watch->path, G_FILE_TEST_IS_REGULAR))
    spoor_job_start (&watch->job, &type, new_reading (watch->path), watch);
  return G_SOURCE_REMOVE;
}

static void
on_file_changed (Watch *watch, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED)
    return;
  g_clear_handle_id (&watch->timer, g_source_remove);
  watch->timer = g_timeout_add (SETTLE_MILLISECONDS, on_settled, watch);
}

static void
free_watch (gpointer data)
{
  Watch *watch = data;

  g_clear_handle_id (&watch->timer, g_source_remove);
  spoor_job_cancel (&watch->job);
  g_signal_handlers_disconnect_by_data (watch->monitor, watch);
  g_file_monitor_cancel (watch->monitor);
  g_object_unref (watch->monitor);
  spoor_image_unref (watch->image);
  g_free (watch->path);
  g_free (watch);
}

/* A file holds no picture's path, so once it has been opened again the picture is looked for beside it. */
static char *
find_file (const SpoorImage *image, const char *document_path)
{
  g_autofree char *folder = document_path != NULL ? g_path_get_dirname (document_path) : NULL;
  g_autofree char *name = g_path_get_basename (image->name);

  return image->path != NULL ? g_strdup (image->path)
         : folder != NULL    ? g_build_filename (folder, name, NULL)
                             : NULL;
}

static Watch *
new_watch (SpoorWindow *window, const char *path, SpoorImage *image)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  Watch *watch;

  if (monitor == NULL)
    return NULL;
  watch = g_memdup2 (&(Watch){ window, g_strdup (path), spoor_image_ref (image), monitor }, sizeof (Watch));
  g_signal_connect_swapped (monitor, "changed", G_CALLBACK (on_file_changed), watch);
  return watch;
}

static void
on_session_changed (SpoorWindow *window, SpoorChanges changes)
{
  SpoorDocument *document = spoor_window_get_document (window);
  GHashTable *old = g_object_get_data (G_OBJECT (window), KEY);
  g_autoptr (GPtrArray) images = NULL;
  GHashTable *watches;

  if (!(changes & SPOOR_CHANGED_DOCUMENT))
    return;
  watches = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_watch);
  images = spoor_art_list_images (spoor_document_get_level (document)->art);
  for (guint i = 0; i < MIN (images->len, MAX_WATCHED); i++)
    {
      g_autofree char *path = find_file (images->pdata[i], spoor_document_get_path (document));
      Watch *watch = NULL;

      if (path == NULL || g_hash_table_contains (watches, path))
        continue;
      if (old == NULL || !g_hash_table_steal_extended (old, path, NULL, (gpointer *) &watch))
        watch = new_watch (window, path, images->pdata[i]);
      if (watch == NULL)
        continue;
      spoor_image_ref (images->pdata[i]);
      spoor_image_unref (watch->image);
      watch->image = images->pdata[i];
      g_hash_table_insert (watches, watch->path, watch);
    }
  g_object_set_data_full (G_OBJECT (window), KEY, watches, (GDestroyNotify) g_hash_table_unref);
}

static void
stop_watching (GObject *window)
{
  g_object_set_data (window, KEY, NULL);
}

static void
show_plain (GSimpleAction *action, GVariant *is_plain, gpointer window)
{
  SpoorSession *session = spoor_window_get_session (window);

  g_simple_action_set_state (action, is_plain);
  spoor_session_set_plain (session, g_variant_get_boolean (is_plain));
  if (g_variant_get_boolean (is_plain) && spoor_session_get_level (session)->art != NULL)
    spoor_window_toast (window, _ ("The plain tiles are shown"), _ ("Show _Art"), "win.show-plain");
  else
    spoor_window_withdraw_offer (window, "win.show-plain");
}

void
spoor_window_init_pictures (SpoorWindow *window)
{
  static const GActionEntry actions[] = { { "add-picture", choose_picture },
                                          { "show-plain", NULL, NULL, "false", show_plain } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_swapped (window->session, "changed", G_CALLBACK (on_session_changed), window);
  g_signal_connect (window, "destroy", G_CALLBACK (stop_watching), NULL);
}
