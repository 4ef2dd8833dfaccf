/* The selected actors' properties. A change goes to every selected actor of the type that is shown. */
#include "app/maze/logic/look-pictures.h"
#include "app/maze/logic/offers.h"
#include "app/maze/parts.h"
#include "app/widgets/form.h"
#include "app/widgets/long-list.h"

#define AT(member) offsetof (ActorView, member)

typedef struct
{
  SpoorPanel base;
  GtkWidget *content;
  GtkBox *forms;
  GtkWidget *roles_section;
  GtkWidget *route_section;
  GtkWidget *looks_section;
  GtkListBox *roles;
  AdwBin *route_slot;
  SpoorLongList *route;
  GtkListBox *looks;
  GtkWidget *roles_note;
  GtkLabel *route_note;
  GtkMenuButton *add_role;
  GMenuModel *role_menu;
  GMenuModel *post_menu;
  GMenuModel *look_menu;
  SpoorForm *form;
  char *shown; /* what the selection was when it was last shown */
} ActorPanel;

/* An actor, and its first brain as a choice. */
typedef struct
{
  SpoorActor actor;
  int brain;
} ActorView;

static const SpoorFormField fields[] = {
  { SPOOR_FORM_TEXT, AT (actor.name), N_ ("Name"), N_ ("What the debugger calls it") },
  { SPOOR_FORM_CHOICE, AT (brain), N_ ("Brain"), N_ ("How it senses and decides") },
  { SPOOR_FORM_INT, AT (actor.switch_every), N_ ("Switch role every"),
    N_ ("The turns that it spends in each role"), 1, SPOOR_MAX_PERIOD },
  { SPOOR_FORM_CHOICE, AT (actor.facing), N_ ("Facing"), N_ ("The way that it faces at the start") },
  { SPOOR_FORM_NAME, AT (actor.mode), N_ ("Starts in"), N_ ("The mode that it has as the game begins") },
  { SPOOR_FORM_COLOUR, AT (actor.colour), N_ ("Colour"), N_ ("Changes the art, never the rules") },
  { SPOOR_FORM_NAME, AT (actor.outline), N_ ("Outline"), N_ ("Changes the art, never the rules") },
  { SPOOR_FORM_INT, AT (actor.at.x), N_ ("Column"), N_ ("Its x, from 0 at the left"), -SPOOR_MAX_RANGE,
    SPOOR_MAX_RANGE },
  { SPOOR_FORM_INT, AT (actor.at.y), N_ ("Row"), N_ ("Its y, from 0 at the top"), -SPOOR_MAX_RANGE,
    SPOOR_MAX_RANGE },
  { SPOOR_FORM_PROPERTIES, AT (actor.properties), N_ ("Properties"),
    N_ ("Any JSON object, for your own engine") },
  { 0 },
};

static SpoorMazeEditor *
get_editor (const ActorPanel *self)
{
  return spoor_session_get_maze_editor (self->base.session);
}

/* Enemies have the most to set, so they come first in a mixed selection. */
static SpoorActorType
get_type (const ActorPanel *self)
{
  if (spoor_selection_find (get_editor (self), SPOOR_ENEMY) >= 0)
    return SPOOR_ENEMY;
  return spoor_selection_find (get_editor (self), SPOOR_PLAYER) >= 0 ? SPOOR_PLAYER : SPOOR_CHECKPOINT;
}

typedef void (*ActorEdit) (SpoorActor *actor, const SpoorMazeLevel *level, gconstpointer data);

static void
edit_all (ActorPanel *self, ActorEdit edit, gconstpointer data, const char *label, gconstpointer merge_key)
{
  g_autoptr (SpoorMazeLevel) level = spoor_session_copy_maze (self->base.session);
  const GArray *selected = get_editor (self)->actors;

  for (guint i = 0; i < selected->len; i++)
    if (g_array_index (selected, SpoorActorRef, i).type == get_type (self))
      edit (spoor_maze_edit_actor (level, get_type (self), g_array_index (selected, SpoorActorRef, i).index),
            level, data);
  spoor_document_commit_level (self->base.document, &level->base, label, merge_key);
}

typedef struct
{
  SpoorForm *form;
  const SpoorFormField *field;
} FieldEdit;

static void
store_field (SpoorActor *actor, const SpoorMazeLevel *level, gconstpointer data)
{
  const FieldEdit *edit = data;
  ActorView view = { *actor, -1 };

  spoor_form_store (edit->form, edit->field, &view);
  *actor = view.actor;
  if (view.brain >= 0)
    {
      g_autoptr (GPtrArray) brains = spoor_maze_list_brains (level);

      if ((guint) view.brain < brains->len)
        spoor_set_text (&actor->brains[0], ((const SpoorBrain *) brains->pdata[view.brain])->name);
      if ((guint) view.brain < brains->len &&
          spoor_brain_find_mode (brains->pdata[view.brain], actor->mode) == SPOOR_NO_MODE)
        g_clear_pointer (&actor->mode, g_free);
    }
}

static void
on_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  edit_all (data, store_field, &(FieldEdit){ form, field }, _ (field->title), field);
}

/* The actions on the three lists are named "role-up", "post-remove", "look-down" and so on. */
typedef struct
{
  const char *action;
  guint index;
} ListEdit;

static void
edit_list (GArray *list, const ListEdit *edit)
{
  guint size = g_array_get_element_size (list);
  guint target = g_str_has_suffix (edit->action, "-up") ? edit->index - 1 : edit->index + 1;
  gint64 entry;

  if (edit->index >= list->len)
    return;
  memcpy (&entry, list->data + (gsize) edit->index * size, size);
  g_array_remove_index (list, edit->index);
  if (!g_str_has_suffix (edit->action, "-remove"))
    g_array_insert_vals (list, target <= list->len ? target : edit->index, &entry, 1);
}

static void
edit_roles (SpoorActor *enemy, const ListEdit *edit)
{
  GArray *roles = g_array_append_vals (g_array_new (TRUE, FALSE, sizeof (char *)), enemy->brains,
                                       g_strv_length (enemy->brains));
  g_auto (GStrv) old = enemy->brains;

  if (roles->len > 1)
    edit_list (roles, edit);
  enemy->brains = g_strdupv ((char **) roles->data);
  g_array_unref (roles);
}

static void
apply_list_edit (SpoorActor *actor, const SpoorMazeLevel *level, gconstpointer data)
{
  const ListEdit *edit = data;

  if (g_str_has_prefix (edit->action, "role"))
    edit_roles (actor, edit);
  else
    edit_list (g_str_has_prefix (edit->action, "look") ? actor->looks : spoor_maze_spell_route (level, actor),
               edit);
}

static void
change_list (GSimpleAction *action, GVariant *index, gpointer data)
{
  edit_all (data, apply_list_edit,
            &(ListEdit){ g_action_get_name (G_ACTION (action)), g_variant_get_uint32 (index) },
            _ ("Change Actor"), NULL);
}

static void
append_role (SpoorActor *enemy, const SpoorMazeLevel *level, gconstpointer name)
{
  guint count = g_strv_length (enemy->brains);

  if (count == SPOOR_MAX_ROLES)
    return;
  enemy->brains = g_renew (char *, enemy->brains, count + 2);
  enemy->brains[count] = g_strdup (name);
  enemy->brains[count + 1] = NULL;

  /* A switch on every turn is seldom meant; 15 seconds is the arcade's. */
  if (count == 1 && enemy->switch_every == 1)
    enemy->switch_every = MAX ((int) (15 * level->settings.turns_per_second), 10);
}

static void
add_role (GSimpleAction *action, GVariant *name, gpointer data)
{
  edit_all (data, append_role, g_variant_get_string (name, NULL), _ ("Add a Role"), NULL);
}

static void
append_look (SpoorActor *checkpoint, const SpoorMazeLevel *level, gconstpointer direction)
{
  if (checkpoint->looks->len < SPOOR_MAX_LOOKS)
    g_array_append_vals (checkpoint->looks, direction, 1);
}

static void
add_look (GSimpleAction *action, GVariant *direction, gpointer data)
{
  edit_all (data, append_look, &(SpoorDirection){ g_variant_get_uint32 (direction) }, _ ("Add a Look"), NULL);
}

static void
drop_route (SpoorActor *enemy, const SpoorMazeLevel *level, gconstpointer data)
{
  g_clear_pointer (&enemy->route, g_array_unref);
}

static void
reset_route (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  edit_all (data, drop_route, NULL, _ ("Reset the Route"), NULL);
}

static void
draw_route (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_editor_set_tool (&get_editor (data)->base, &spoor_tool_route);
}

/* Returns the index of the enemy's first brain among the choices. */
static int
show_brains (ActorPanel *self, const SpoorMazeLevel *level, const SpoorActor *enemy)
{
  g_autoptr (GPtrArray) brains = spoor_maze_list_brains (level);
  g_autofree const char **titles = g_new0 (const char *, brains->len + 2);
  guint n_roles = g_strv_length (enemy->brains);
  guint index;

  for (guint i = 0; i < brains->len; i++)
    titles[i] = spoor_brain_get_title (brains->pdata[i]);
  if (!g_ptr_array_find (brains, spoor_maze_find_brain (level, enemy->brains[0]), &index))
    titles[index = brains->len] = enemy->brains[0];
  spoor_form_set_choices (self->form, AT (brain), titles);

  for (guint i = 0; n_roles > 1 && i < n_roles; i++)
    {
      const SpoorBrain *brain = spoor_maze_find_brain (level, enemy->brains[i]);

      spoor_row_set_menu (
          spoor_rows_set (self->roles, i,
                          &(SpoorRowContent){ .title = brain != NULL ? spoor_brain_get_title (brain)
                                                                     : enemy->brains[i] }),
          self->role_menu);
    }
  spoor_rows_trim (self->roles, n_roles > 1 ? n_roles : 0);
  gtk_widget_set_visible (self->roles_note, n_roles == 1);
  return (int) index;
}

static void
fill_post (SpoorRow *row, guint place, gpointer data)
{
  ActorPanel *self = data;
  const SpoorMazeLevel *level = spoor_maze_editor_get_level (get_editor (self));
  int index = spoor_selection_find (get_editor (self), SPOOR_ENEMY);
  const SpoorActor *enemy = index >= 0 ? spoor_maze_get_actor (level, SPOOR_ENEMY, index) : NULL;
  g_autofree char *name = NULL;

  if (enemy == NULL || place >= spoor_maze_route_length (level, enemy))
    return;
  name = spoor_maze_name_actor (level, SPOOR_CHECKPOINT, spoor_maze_route_get (enemy, place));
  spoor_row_show (row, &(SpoorRowContent){ .title = name });
  spoor_row_set_menu (row, self->post_menu);
}

static void
show_route (ActorPanel *self, const SpoorMazeLevel *level, const SpoorActor *enemy)
{
  spoor_long_list_show (self->route, spoor_maze_route_length (level, enemy));
  gtk_label_set_text (
      self->route_note,
      enemy->route == NULL
          ? _ ("A brain that patrols visits every checkpoint in order, until you draw it a route.")
          : _ ("A brain that patrols visits these checkpoints."));
  spoor_panel_enable (&self->base, "reset-route", enemy->route != NULL);
}

static void
show_looks (ActorPanel *self, const SpoorActor *checkpoint)
{
  for (guint i = 0; i < checkpoint->looks->len; i++)
    spoor_row_set_menu (
        spoor_rows_set (self->looks, i,
                        &(SpoorRowContent){ .title = spoor_direction_get_title (
                                                g_array_index (checkpoint->looks, SpoorDirection, i)) }),
        self->look_menu);
  spoor_rows_trim (self->looks, checkpoint->looks->len);
}

static void
show_actor (ActorPanel *self, const SpoorMazeLevel *level, SpoorActorType type, guint index)
{
  guint n_selected = get_editor (self)->actors->len;
  g_autofree char *name = spoor_maze_name_actor (level, type, index);
  g_autofree char *title =
      n_selected > 1 ? g_strdup_printf (_ ("%s and %u more"), name, n_selected - 1) : g_strdup (name);
  const char *facings[SPOOR_N_DIRECTIONS + 2] = { NULL };
  ActorView view = { *spoor_maze_get_actor (level, type, index) };
  const SpoorBrain *brain = type == SPOOR_ENEMY ? spoor_maze_get_enemy_brain (level, index, 0) : NULL;

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS + (type != SPOOR_PLAYER); direction++)
    facings[direction] = spoor_direction_get_title (direction);
  spoor_form_set_choices (self->form, AT (actor.facing), facings);
  if (type == SPOOR_ENEMY)
    {
      view.brain = show_brains (self, level, &view.actor);
      show_route (self, level, &view.actor);
    }
  else if (type == SPOOR_CHECKPOINT)
    show_looks (self, &view.actor);
  spoor_form_set_title (self->form, title);
  spoor_form_offer_modes (self->form, AT (actor.mode), brain, _ ("Its first mode"));
  spoor_form_show (self->form, &view);
  spoor_form_set_visible (self->form, AT (actor.mode),
                          view.actor.mode != NULL || (brain != NULL && brain->modes->len > 0));
  spoor_form_set_visible (self->form, AT (actor.colour), type == SPOOR_ENEMY);
  spoor_form_set_visible (self->form, AT (actor.outline), type == SPOOR_ENEMY);
  spoor_form_set_visible (self->form, AT (actor.name), type == SPOOR_ENEMY);
  spoor_form_set_visible (self->form, AT (brain), type == SPOOR_ENEMY);
  spoor_form_set_visible (self->form, AT (actor.switch_every),
                          type == SPOOR_ENEMY && view.actor.brains[1] != NULL);
  spoor_form_set_visible (self->form, AT (actor.facing), type != SPOOR_CHECKPOINT);
  gtk_widget_set_visible (self->roles_section, type == SPOOR_ENEMY);
  gtk_widget_set_visible (self->route_section, type == SPOOR_ENEMY);
  gtk_widget_set_visible (self->looks_section, type == SPOOR_CHECKPOINT);
}

static void
init (SpoorPanel *panel)
{
  ActorPanel *self = (ActorPanel *) panel;

  self->route = spoor_long_list_new (fill_post, NULL, self);
  adw_bin_set_child (self->route_slot, GTK_WIDGET (self->route));
  self->form = spoor_form_new ("", fields, on_changed, self);
  gtk_box_append (self->forms, GTK_WIDGET (self->form));
  spoor_form_offer_looks (self->form, AT (actor.colour), spoor_colour_choices, _ ("As its breed"));
  spoor_form_offer_looks (self->form, AT (actor.outline), spoor_outline_choices, _ ("As its breed"));
  spoor_form_set_pictures (self->form, AT (actor.colour), spoor_draw_enemy_colour, panel->session);
  spoor_form_set_pictures (self->form, AT (actor.outline), spoor_draw_enemy_outline, panel->session);
  spoor_brain_picker_set_up (self->add_role, panel->session, "actors.add-role");
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  ActorPanel *self = (ActorPanel *) panel;
  const SpoorMazeEditor *editor = get_editor (self);
  int index = spoor_selection_find (editor, get_type (self));
  g_autofree char *selection = g_strdup_printf ("%u %d %u", get_type (self), index, editor->actors->len);

  gtk_widget_set_visible (self->content, index >= 0);

  /* The editor changes with every move of the pointer, but the actors far less often. */
  if (index >= 0 && ((changes & SPOOR_CHANGED_LEVEL) || g_strcmp0 (selection, self->shown) != 0))
    show_actor (self, spoor_maze_editor_get_level (editor), get_type (self), index);
  spoor_set_text (&self->shown, selection);
}

static void
clear (SpoorPanel *panel)
{
  g_free (((ActorPanel *) panel)->shown);
}

GtkWidget *
spoor_actor_panel_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = {
    SPOOR_PANEL_CHILD (ActorPanel, content),
    SPOOR_PANEL_CHILD (ActorPanel, forms),
    SPOOR_PANEL_CHILD (ActorPanel, roles_section),
    SPOOR_PANEL_CHILD (ActorPanel, route_section),
    SPOOR_PANEL_CHILD (ActorPanel, looks_section),
    SPOOR_PANEL_CHILD (ActorPanel, roles),
    SPOOR_PANEL_CHILD (ActorPanel, route_slot),
    SPOOR_PANEL_CHILD (ActorPanel, looks),
    SPOOR_PANEL_CHILD (ActorPanel, roles_note),
    SPOOR_PANEL_CHILD (ActorPanel, route_note),
    SPOOR_PANEL_CHILD (ActorPanel, add_role),
    SPOOR_PANEL_CHILD (ActorPanel, role_menu),
    SPOOR_PANEL_CHILD (ActorPanel, post_menu),
    SPOOR_PANEL_CHILD (ActorPanel, look_menu),
    { NULL },
  };
  static const GActionEntry actions[] = {
    { "add-role", add_role, "s" },       { "add-look", add_look, "u" },
    { "reset-route", reset_route },      { "draw-route", draw_route },
    { "role-up", change_list, "u" },     { "role-down", change_list, "u" },
    { "role-remove", change_list, "u" }, { "post-up", change_list, "u" },
    { "post-down", change_list, "u" },   { "post-remove", change_list, "u" },
    { "look-up", change_list, "u" },     { "look-down", change_list, "u" },
    { "look-remove", change_list, "u" }, { NULL },
  };
  static const SpoorPanelType type = { "maze/actors.ui",
                                       sizeof (ActorPanel),
                                       children,
                                       "actors",
                                       actions,
                                       SPOOR_CHANGED_LEVEL | SPOOR_CHANGED_EDITOR,
                                       init,
                                       update,
                                       clear };

  return spoor_panel_new (&type, session);
}
