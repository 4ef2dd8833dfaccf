/* Making, importing, exporting and removing whole brains. */
#include "app/maze/brain/brain-editor.h"
#include "app/widgets/ask-text.h"
#include "base/system/file.h"
#include "view/dialogs.h"

/* A new breed goes to the chosen enemy, so that it can be tried at once. */
static void
add_breed (SpoorBrainEditor *self, const SpoorBrain *brain, const char *label)
{
  g_autoptr (SpoorMazeLevel) level = spoor_session_copy_maze (self->base.session);
  const SpoorMoment *moment = spoor_debugger_get_moment (self->base.debugger);
  int enemy = spoor_session_get_enemy (self->base.session);

  if (level->brains->len >= SPOOR_MAX_BRAINS)
    return;
  spoor_set_text (&self->name, spoor_maze_adopt_brain (level, brain));
  if (enemy >= 0)
    spoor_maze_swap_brain (level, enemy,
                           spoor_maze_get_enemy_brain (level, enemy, moment != NULL ? moment->turn : 0),
                           self->name);
  self->rule = 0;
  spoor_document_commit_level (self->base.document, &level->base, label, NULL);
}

static void
add_titled (SpoorBrainEditor *self, SpoorBrain *brain, const char *title)
{
  g_autofree char *wanted = g_strdelimit (g_strstrip (g_utf8_strdown (title, -1)), " /", '-');

  g_free (brain->name);
  brain->name = spoor_maze_name_new_brain (spoor_session_get_maze (self->base.session),
                                           *wanted != '\0' ? wanted : "breed");
  spoor_set_text (&brain->title, title);
  add_breed (self, brain, _ ("New Brain"));
}

static void
on_copy_named (const char *title, gpointer data)
{
  g_autoptr (SpoorBrain) brain = spoor_brain_copy (spoor_brain_editor_get_brain (data));

  add_titled (data, brain, title);
}

static void
on_new_named (const char *title, gpointer data)
{
  g_autoptr (SpoorBrain) brain = spoor_brain_new ("");

  add_titled (data, brain, title);
}

static const char *
explain_breed (const SpoorPanel *panel)
{
  return spoor_session_get_enemy (panel->session) >= 0
             ? _ ("The chosen enemy gets this brain, and it joins the palette.")
             : _ ("It joins the palette of actors.");
}

static void
copy_brain (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autofree char *title =
      g_strdup_printf (_ ("%s (copy)"), spoor_brain_get_title (spoor_brain_editor_get_brain (data)));

  spoor_ask_text (((SpoorPanel *) data)->widget, _ ("Name the New Breed"), explain_breed (data), title,
                  _ ("C_reate"), on_copy_named, data);
}

static void
new_brain (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_ask_text (((SpoorPanel *) data)->widget, _ ("Name the New Breed"), explain_breed (data), "",
                  _ ("C_reate"), on_new_named, data);
}

static void
on_import_chosen (const char *path, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = path != NULL ? spoor_file_read (path, &error) : NULL;
  g_autofree char *file = path != NULL ? g_filename_display_basename (path) : NULL;
  g_autoptr (SpoorBrain) brain = NULL;

  if (bytes != NULL)
    {
      g_autofree char *name = g_strndup (file, MAX (strcspn (file, "."), 1));

      brain = spoor_brain_parse (bytes, name, &error);
      g_prefix_error (&error, "%s: ", file);
    }
  if (brain != NULL)
    add_breed (data, brain, _ ("Import a Brain"));
  else if (error != NULL)
    spoor_tell (((SpoorPanel *) data)->widget, _ ("Could Not Import the Brain"), error->message);
}

static void
on_export_chosen (const char *path, gpointer data)
{
  g_autofree char *text = spoor_brain_to_text (spoor_brain_editor_get_brain (data));
  g_autoptr (GError) error = NULL;

  if (path != NULL && !spoor_file_write (path, text, strlen (text), &error))
    spoor_tell (((SpoorPanel *) data)->widget, _ ("Could Not Export the Brain"), error->message);
}

static void
choose_file (SpoorBrainEditor *self, bool is_saving)
{
  const SpoorFileFilter filters[] = { { _ ("Brains"), "json" }, { NULL } };
  g_autofree char *name = spoor_suggest_file_name (spoor_brain_editor_get_brain (self)->name, ".json");
  const SpoorFileRequest request = { is_saving ? _ ("Export a Brain") : _ ("Import a Brain"), is_saving, name,
                                     spoor_document_get_path (self->base.document), filters };

  spoor_choose_file (self->base.widget, &request, is_saving ? on_export_chosen : on_import_chosen, self);
}

static void
import_brain (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  choose_file (data, false);
}

static void
export_brain (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  choose_file (data, true);
}

static void
remove_brain (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpoorBrainEditor *self = data;
  const SpoorBrain *brain = spoor_brain_editor_get_brain (self);
  g_autoptr (SpoorMazeLevel) level = spoor_session_copy_maze (self->base.session);
  guint users = spoor_maze_count_brain_users (level, brain);

  spoor_maze_remove_brain (level, brain->name);
  if (users > 0 && spoor_maze_find_brain (level, brain->name) == NULL)
    spoor_session_notice (self->base.session, _ ("First give the enemies that have this brain another"));
  else
    spoor_document_commit_level (self->base.document, &level->base, _ ("Remove a Brain"), NULL);
}

void
spoor_brain_editor_add_library (SpoorBrainEditor *editor)
{
  static const GActionEntry actions[] = { { "copy", copy_brain },
                                          { "new", new_brain },
                                          { "import", import_brain },
                                          { "export", export_brain },
                                          { "remove", remove_brain } };

  g_action_map_add_action_entries (G_ACTION_MAP (editor->base.actions), actions, G_N_ELEMENTS (actions),
                                   editor);
}
