/* The current level as another program's map, and the turn on the canvas as a picture. */
#include "app/exchange/attach.h"
#include "app/form.h"
#include "app/panel.h"
#include "formats/format.h"
#include "render/picture.h"
#include "render/tile-sheet.h"
#include "view/dialogs.h"

/* One export, from the choice of its format to the written file. It owns all that its scene points to. */
typedef struct Export Export;

/* Its text is untranslated. */
typedef struct
{
  const char *heading;
  const char *body;
  const char *const *extensions; /* for each choice of the field, with the dot */
  SpoorFormField fields[2];
  void (*write) (Export *export);
} Product;

struct Export
{
  const Product *product;
  int format;
  char *path;
  SpoorLevel *level;
  SpoorScene scene;
  GArray *moves; /* up to the turn shown; NULL for the level as it is drawn */
  guint64 seed;
  GPtrArray *notes;
  GError *error;
};

static void
free_export (gpointer data)
{
  Export *self = data;

  if (self->scene.heat != NULL)
    spoor_heat_unref ((SpoorHeat *) self->scene.heat);
  if (self->scene.ghost != NULL)
    spoor_state_free ((SpoorState *) self->scene.ghost);
  g_free ((SpoorEvent *) self->scene.ghost_events);
  g_clear_pointer (&self->level, spoor_level_unref);
  g_clear_pointer (&self->moves, g_array_unref);
  g_clear_pointer (&self->notes, g_ptr_array_unref);
  g_clear_error (&self->error);
  g_free (self->path);
  g_free (self);
}

static void
write_map (Export *self)
{
  g_autoptr (GBytes) tileset = spoor_tile_sheet_draw (self->level);

  spoor_export (self->level, self->path, tileset, self->notes, &self->error);
}

/* The debugger's own game belongs to the main thread, so the moves are played again. */
static void
write_picture (Export *self)
{
  g_autoptr (SpoorTimeline) timeline =
      self->moves != NULL ? spoor_timeline_new (self->level, self->seed, NULL) : NULL;
  g_autoptr (SpoorMoment) moment = NULL;

  if (timeline != NULL)
    {
      for (guint i = 0; i < self->moves->len; i++)
        spoor_timeline_play (timeline, &g_array_index (self->moves, SpoorMove, i));
      moment = spoor_timeline_seek (timeline, spoor_timeline_get_length (timeline), self->scene.step);
      spoor_scene_set_moment (&self->scene, moment, spoor_timeline_get_workspace (timeline));
    }
  spoor_picture_save (&self->scene, 0, self->path, &self->error);
}

static const Product map = {
  N_ ("Export the Map"),
  N_ ("A Tiled map keeps the brains, settings and runs, and gets a picture of its tiles beside it. Text keeps the tiles and where the actors stand."),
  (const char *const[]){ ".tmx", ".tmj", ".txt", NULL },
  { { SPOOR_FORM_CHOICE, offsetof (Export, format), N_ ("Format"), N_ ("The Kind of File to Write"),
      .choices = (const char *const[]){ N_ ("Tiled (TMX)"), N_ ("Tiled (JSON)"), N_ ("Text"), NULL } } },
  write_map,
};

static const Product picture = {
  N_ ("Export a Picture"),
  N_ ("The picture has the whole level at the turn shown, with its overlays. SVG and PDF stay sharp at any size."),
  (const char *const[]){ ".png", ".svg", ".pdf", NULL },
  { { SPOOR_FORM_CHOICE, offsetof (Export, format), N_ ("Format"), N_ ("The Kind of File to Write"),
      .choices = (const char *const[]){ N_ ("PNG"), N_ ("SVG"), N_ ("PDF"), NULL } } },
  write_picture,
};

static Export *
get_pending (SpoorWindow *window)
{
  return g_object_get_data (G_OBJECT (window), "pending-export");
}

static void
take_scene (Export *self, SpoorWindow *window)
{
  SpoorDebugger *debugger = spoor_session_get_debugger (spoor_window_get_session (window));
  SpoorScene shown = spoor_window_get_scene (window);

  self->level = spoor_level_ref ((SpoorLevel *) shown.level);
  self->moves = shown.state != NULL ? spoor_debugger_copy_moves_so_far (debugger) : NULL;
  self->seed = spoor_debugger_get_seed (debugger);
  self->scene = shown;
  self->scene.heat = shown.heat != NULL ? spoor_heat_ref ((SpoorHeat *) shown.heat) : NULL;
  self->scene.ghost = shown.ghost != NULL ? spoor_state_copy (shown.ghost) : NULL;
  self->scene.ghost_events = g_memdup2 (shown.ghost_events, shown.n_ghost_events * sizeof (SpoorEvent));
}

static void
write_in_thread (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  Export *self = data;

  self->product->write (self);
  g_task_return_boolean (task, TRUE);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  Export *self = data;
  SpoorWindow *window = SPOOR_WINDOW (source);
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autofree char *done = g_strdup_printf (_ ("Exported “%s”"), name);
  g_autofree char *notes = NULL;

  g_ptr_array_add (self->notes, NULL);
  notes = g_strjoinv ("\n", (char **) self->notes->pdata);
  if (gtk_window_get_application (GTK_WINDOW (window)) != NULL)
    {
      gtk_widget_set_cursor (GTK_WIDGET (window), NULL);
      if (self->error != NULL)
        spoor_tell (GTK_WIDGET (window), _ ("Could Not Export"), self->error->message);
      else if (*notes != '\0')
        spoor_tell (GTK_WIDGET (window), done, notes);
      else
        spoor_window_toast (window, done, NULL, NULL);
    }
  free_export (self);
  g_application_release (g_application_get_default ());
}

/* The chooser has asked about replacing the name as typed, so an extension is added only where that is free.
 */
static void
on_path_chosen (const char *path, gpointer window)
{
  g_autofree char *name = NULL;
  g_autofree char *completed = NULL;
  g_autoptr (GTask) task = NULL;
  Export *self;

  if (path == NULL)
    return;
  self = g_object_steal_data (window, "pending-export");
  name = g_path_get_basename (path);
  completed = g_strconcat (path, self->product->extensions[self->format], NULL);
  self->path = g_strdup (
      strchr (name, '.') == NULL && !g_file_test (completed, G_FILE_TEST_EXISTS) ? completed : path);
  self->notes = g_ptr_array_new_with_free_func (g_free);
  g_application_hold (g_application_get_default ());
  gtk_widget_set_cursor_from_name (window, "progress");
  task = g_task_new (window, NULL, on_written, self);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, write_in_thread);
}

static char *
suggest_name (const Export *self)
{
  const char *title = spoor_level_get_title (self->level);
  g_autofree char *with_turn = self->product == &picture && self->moves != NULL
                                   ? g_strdup_printf (_ ("%s, turn %u"), title, self->moves->len)
                                   : NULL;

  return spoor_suggest_file_name (with_turn != NULL ? with_turn : title,
                                  self->product->extensions[self->format]);
}

static void
on_format_answered (guint answer, gpointer window)
{
  const Export *self = get_pending (window);
  const Product *product = self->product;
  const SpoorFileFilter filters[] = {
    { _ (product->fields[0].choices[self->format]), product->extensions[self->format] + 1 }, { NULL }
  };
  const char *beside =
      spoor_document_get_path (spoor_session_get_document (spoor_window_get_session (window)));
  g_autofree char *name = suggest_name (self);

  if (answer == 1)
    spoor_choose_file (window, &(SpoorFileRequest){ _ ("Export As"), true, name, beside, filters },
                       on_path_chosen, window);
}

static void
on_format_changed (SpoorForm *form, const SpoorFormField *field, gpointer window)
{
  Export *self = get_pending (window);

  spoor_form_store (form, field, self);
  g_object_set_data (window, self->product->heading, GINT_TO_POINTER (self->format));
}

static void
ask_for_format (SpoorWindow *window, const Product *product)
{
  const SpoorAnswer answers[] = { { _ ("_Cancel") }, { _ ("_Export…"), SPOOR_ANSWER_SUGGESTED }, { NULL } };
  SpoorForm *form = spoor_form_new (NULL, product->fields, on_format_changed, window);
  Export *self = g_new0 (Export, 1);

  self->product = product;
  self->format = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (window), product->heading));
  take_scene (self, window);
  g_object_set_data_full (G_OBJECT (window), "pending-export", self, free_export);
  spoor_form_show (form, self);
  spoor_ask (GTK_WIDGET (window), _ (product->heading), _ (product->body), GTK_WIDGET (form), answers,
             on_format_answered, window);
}

static void
export_map (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ask_for_format (window, &map);
}

/* Leaving Play lands on the turn just played. */
static void
export_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (spoor_session_get_mode (spoor_window_get_session (window)) == SPOOR_MODE_PLAY)
    spoor_session_set_mode (spoor_window_get_session (window), SPOOR_MODE_DEBUG);
  ask_for_format (window, &picture);
}

static void
on_session_changed (GActionMap *window, SpoorChanges changes, SpoorSession *session)
{
  bool is_open = spoor_session_get_mode (session) != SPOOR_MODE_WELCOME;

  if (!(changes & (SPOOR_CHANGED_MODE | SPOOR_CHANGED_KIND)))
    return;
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (window, "export-map")),
                               is_open && spoor_maze_level (spoor_session_get_level (session)) != NULL);
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (window, "export-picture")),
                               is_open);
}

void
spoor_exchange_attach_exports (SpoorWindow *window)
{
  static const GActionEntry actions[] = { { "export-map", export_map },
                                          { "export-picture", export_picture } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_object (spoor_window_get_session (window), "changed", G_CALLBACK (on_session_changed),
                           window, G_CONNECT_SWAPPED);
}
