/* The current level as another program's map, and the turn on the canvas as a picture. */
#include "app/export/dialogs.h"
#include "app/widgets/form.h"
#include "app/widgets/panel.h"
#include "formats/format.h"
#include "render/picture.h"
#include "render/tile-sheet.h"
#include "view/dialogs.h"

/* One export, from the choice of its format to the written file. */
typedef struct Export Export;

/* Its text is untranslated. */
typedef struct
{
  const char *heading;
  const char *body;
  const char *const *extensions; /* for each choice of the field, with the dot */
  SpoorFormField fields[2];
  void (*write) (Export *export, GCancellable *cancellable);
} Product;

struct Export
{
  const Product *product;
  int format;
  char *path;
  SpoorScene *scene;

  GPtrArray *notes;
  GError *error;
};

static void
free_export (gpointer data)
{
  Export *self = data;

  spoor_scene_free (self->scene);

  g_clear_pointer (&self->notes, g_ptr_array_unref);
  g_clear_error (&self->error);
  g_free (self->path);
  g_free (self);
}

static void
write_map (Export *self, GCancellable *cancellable)
{
  g_autoptr (GBytes) tileset = spoor_tile_sheet_draw (self->scene->level);

  if (!g_cancellable_set_error_if_cancelled (cancellable, &self->error))
    spoor_export (self->scene->level, self->path, tileset, self->notes, &self->error);
}

/* The debugger goes on using the scene's workspace, so the overlays get another. */
static void
write_picture (Export *self, GCancellable *cancellable)
{
  SpoorScene scene = *self->scene;
  g_autoptr (SpoorWorkspace) workspace =
      scene.workspace != NULL ? spoor_workspace_new (scene.workspace->level, NULL) : NULL;

  scene.workspace = workspace;
  if (!g_cancellable_set_error_if_cancelled (cancellable, &self->error))
    spoor_picture_save (&scene, 0, self->path, &self->error);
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
  SpoorScene shown = spoor_window_get_scene (window);

  self->scene = spoor_scene_copy (&shown);
}

static gpointer
write_export (gpointer input, GCancellable *cancellable)
{
  Export *self = input;

  self->product->write (self, cancellable);
  return self;
}

static void
report (SpoorWindow *window, const Export *self)
{
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autofree char *done = g_strdup_printf (_ ("Exported “%s”"), name);
  g_autofree char *notes = NULL;

  g_ptr_array_add (self->notes, NULL);
  notes = g_strjoinv ("\n", (char **) self->notes->pdata);
  if (self->error != NULL)
    spoor_tell (GTK_WIDGET (window), _ ("Could Not Export"), self->error->message);
  else if (*notes != '\0')
    spoor_tell (GTK_WIDGET (window), done, notes);
  else
    spoor_window_toast (window, done, NULL, NULL);
}

static void
on_written (gpointer result, gpointer owner)
{
  const Export *self = result;
  g_autoptr (SpoorWindow) window = owner;

  if (gtk_window_get_application (GTK_WINDOW (window)) != NULL &&
      !g_error_matches (self->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    report (window, self);
  g_application_release (g_application_get_default ());
}

static void
on_path_chosen (const char *path, gpointer window)
{
  static const SpoorJobType type = { write_export, free_export, NULL, on_written, .always_ends = true };
  Export *self;

  if (path == NULL)
    return;
  self = g_object_steal_data (window, "pending-export");
  self->path = g_strdup (path);
  self->notes = g_ptr_array_new_with_free_func (g_free);
  g_application_hold (g_application_get_default ());
  spoor_window_run_job (g_object_ref (window), _ ("Exporting…"), &type, self);
}

static char *
suggest_name (const Export *self)
{
  const char *title = spoor_level_get_title (self->scene->level);
  g_autofree char *with_turn = self->product == &picture && self->scene->state != NULL
                                   ? g_strdup_printf (_ ("%s, turn %u"), title, self->scene->state->turn)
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
    spoor_choose_file (window,
                       &(SpoorFileRequest){ _ ("Export As"), true, name, beside, filters,
                                            .others = product == &map ? "tmx tmj json txt" : "png svg pdf" },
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
spoor_map_dialog_add_actions (SpoorWindow *window)
{
  static const GActionEntry actions[] = { { "export-map", export_map },
                                          { "export-picture", export_picture } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_object (spoor_window_get_session (window), "changed", G_CALLBACK (on_session_changed),
                           window, G_CONNECT_SWAPPED);
}
