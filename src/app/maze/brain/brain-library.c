/* Making, importing, exporting and removing whole brains. */
#include "app/maze/brain/parts.h"
#include "app/widgets/ask-text.h"
#include "base/system/file.h"
#include "edit/maze/brain-edits.h"
#include "view/dialogs.h"

/* A new breed goes to the chosen enemy, so that it can be tried at once. */
static void
add_breed (SpoorPanel *self, const SpoorBrain *brain, const char *label)
{
  g_autoptr (SpoorMazeLevel) level = spoor_session_copy_maze (self->session);
  const SpoorMoment *moment = spoor_debugger_get_moment (self->debugger);
  int enemy = spoor_session_get_enemy (self->session);
  g_autofree char *name = NULL;

  if (level->brains->len >= SPOOR_MAX_BRAINS)
    return;
  name = g_strdup (spoor_maze_adopt_brain (level, brain));
  if (enemy >= 0)
    spoor_maze_swap_brain (
        level, enemy, spoor_maze_get_enemy_brain (level, enemy, moment != NULL ? moment->turn : 0), name);
  spoor_document_commit_maze (self->document, level, label, NULL);
  spoor_session_choose_brain (self->session, name);
}

static void
add_titled (SpoorPanel *self, SpoorBrain *brain, const char *title)
{
  g_autofree char *wanted = g_strdelimit (g_strstrip (g_utf8_strdown (title, -1)), " /", '-');

  g_free (brain->name);
  brain->name =
      spoor_maze_name_new_brain (spoor_session_get_maze (self->session), *wanted != '\0' ? wanted : "breed");
  spoor_set_text (&brain->title, title);
  add_breed (self, brain, _ ("New Brain"));
}

static void
on_copy_named (const char *title, gpointer data)
{
  g_autoptr (SpoorBrain) brain = spoor_brain_copy (spoor_session_get_brain (((SpoorPanel *) data)->session));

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
  g_autofree char *title = g_strdup_printf (
      _ ("%s (copy)"), spoor_brain_get_title (spoor_session_get_brain (((SpoorPanel *) data)->session)));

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
  const SpoorBrain *brain = spoor_session_get_brain (((SpoorPanel *) data)->session);
  g_autofree char *text = brain != NULL ? spoor_brain_to_text (brain) : NULL;
  g_autoptr (GError) error = NULL;

  if (path != NULL && text != NULL && !spoor_file_write (path, text, strlen (text), &error))
    spoor_tell (((SpoorPanel *) data)->widget, _ ("Could Not Export the Brain"), error->message);
}

static void
choose_file (SpoorPanel *self, bool is_saving)
{
  const SpoorFileFilter filters[] = { { _ ("Brains"), "json" }, { NULL } };
  g_autofree char *name =
      is_saving ? spoor_suggest_file_name (spoor_session_get_brain (self->session)->name, ".json") : NULL;
  const SpoorFileRequest request = { is_saving ? _ ("Export a Brain") : _ ("Import a Brain"), is_saving, name,
                                     spoor_document_get_path (self->document), filters };

  spoor_choose_file (self->widget, &request, is_saving ? on_export_chosen : on_import_chosen, self);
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
  SpoorPanel *self = data;
  g_autoptr (SpoorBrain) brain = spoor_brain_ref (spoor_session_get_brain (self->session));
  const SpoorMazeLevel *level = spoor_session_get_maze (self->session);
  g_autoptr (SpoorMazeLevel) bare = spoor_maze_shared_new ();
  bool has_pack_behind = level->base.shared != NULL && spoor_maze_owns_brain (level, brain->name);

  if (spoor_maze_count_brain_users (level, brain) > 0 &&
      spoor_maze_find_brain (has_pack_behind ? spoor_maze_level (level->base.shared) : bare, brain->name) ==
          NULL)
    spoor_session_notice (self->session, _ ("First give the enemies that have this brain another"));
  else
    spoor_document_remove_definition (self->document, SPOOR_DEFINITION_BRAIN, brain->name,
                                      _ ("Remove a Brain"));
}

void
spoor_brain_library_add_actions (SpoorPanel *panel)
{
  static const GActionEntry actions[] = { { "copy", copy_brain },
                                          { "new", new_brain },
                                          { "import", import_brain },
                                          { "export", export_brain },
                                          { "remove", remove_brain } };

  g_action_map_add_action_entries (G_ACTION_MAP (panel->actions), actions, G_N_ELEMENTS (actions), panel);
}
