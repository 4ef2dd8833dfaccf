/* Choosing what a new breakpoint stops at. */
#include "app/maze/parts.h"
#include "app/widgets/breakpoint-actions.h"
#include "app/widgets/form.h"
#include "debug/maze/abilities.h"
#include "debug/maze/history.h"
#include "view/dialogs.h"

#define AT(member) offsetof (BreakpointDialog, member)

typedef struct
{
  SpoorPanel base;
  GPtrArray *names;                          /* the names to choose from, NULL-terminated */
  SpoorMazeBreak types[SPOOR_N_MAZE_BREAKS]; /* those that can be hit in this level */
  int type;
  int actor; /* 0 is anyone */
  int name;
  SpoorTile tile;
} BreakpointDialog;

static const SpoorFormField fields[] = {
  { SPOOR_FORM_CHOICE, AT (type), N_ ("When"), N_ ("What to stop at") },
  { SPOOR_FORM_CHOICE, AT (actor), N_ ("Who"), N_ ("Whom to watch") },
  { SPOOR_FORM_CHOICE, AT (name), N_ ("Which"), N_ ("The rule, mode, counter or tile type to stop at") },
  { SPOOR_FORM_INT, AT (tile.x), N_ ("Column"), N_ ("Its x, from 0 at the left"), 0, SPOOR_MAX_SIDE - 1 },
  { SPOOR_FORM_INT, AT (tile.y), N_ ("Row"), N_ ("Its y, from 0 at the top"), 0, SPOOR_MAX_SIDE - 1 },
  { 0 },
};

static void
show_choices (BreakpointDialog *self, SpoorForm *form)
{
  const SpoorMazeLevel *level = spoor_session_get_maze (self->base.session);
  SpoorBreakFlags flags = spoor_maze_breakpoints[self->types[self->type]].flags;
  SpoorActorType type = flags & SPOOR_BREAK_ON_ENEMY ? SPOOR_ENEMY : SPOOR_PLAYER;
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  g_ptr_array_add (names, g_strdup (_ ("Anyone")));
  for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
    g_ptr_array_add (names, spoor_maze_name_actor (level, type, i));
  self->actor = self->actor < (int) names->len ? self->actor : 0;
  spoor_form_set_choices (form, AT (actor), (const char *const *) names->pdata);
  g_clear_pointer (&self->names, g_ptr_array_unref);
  self->names = spoor_maze_list_names (level, flags);
  self->name = 0;
  spoor_form_set_choices (form, AT (name), (const char *const *) self->names->pdata);
  spoor_form_set_visible (form, AT (name), flags & SPOOR_BREAK_ON_NAME);
  spoor_form_set_visible (form, AT (actor), flags & (SPOOR_BREAK_ON_ENEMY | SPOOR_BREAK_ON_PLAYER));
  spoor_form_set_visible (form, AT (tile.x), flags & SPOOR_BREAK_ON_PLACE);
  spoor_form_set_visible (form, AT (tile.y), flags & SPOOR_BREAK_ON_PLACE);
  spoor_form_show (form, self);
}

static void
on_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  spoor_form_store (form, field, data);
  if (field->offset == AT (type))
    show_choices (data, form);
}

static void
on_answered (guint answer, gpointer data)
{
  BreakpointDialog *self = data;
  SpoorBreakpoint *breakpoint;

  gtk_widget_set_sensitive (self->base.widget, FALSE);
  if (answer == 0 || spoor_session_get_maze (self->base.session) == NULL)
    return;
  breakpoint = spoor_breakpoint_new (&spoor_maze_breakpoints[self->types[self->type]]);
  if (breakpoint->type->flags & (SPOOR_BREAK_ON_ENEMY | SPOOR_BREAK_ON_PLAYER))
    breakpoint->actor = self->actor - 1;
  breakpoint->name = g_strdup ((guint) self->name < self->names->len ? self->names->pdata[self->name] : "");
  breakpoint->place = (SpoorPoint){ self->tile.x, self->tile.y };
  spoor_breakpoints_add (&self->base, breakpoint);
}

static void
clear (SpoorPanel *panel)
{
  g_ptr_array_unref (((BreakpointDialog *) panel)->names);
}

static bool
is_offered (const SpoorMazeLevel *level, SpoorMazeBreak type)
{
  g_autoptr (GPtrArray) names = spoor_maze_list_names (level, spoor_maze_breakpoints[type].flags);

  if (type == SPOOR_BREAK_REFUSED)
    return spoor_maze_get_types (level, SPOOR_TILE_LOCKED) != 0;
  return names->len > 0 || !(spoor_maze_breakpoints[type].flags & SPOOR_BREAK_ON_NAME);
}

void
spoor_breakpoint_dialog_show (SpoorSession *session, GtkWidget *parent)
{
  static const SpoorPanelType type = { "widgets/column.ui", sizeof (BreakpointDialog), .clear = clear };
  const SpoorAnswer answers[] = { { _ ("_Cancel") }, { _ ("_Add"), SPOOR_ANSWER_SUGGESTED }, { NULL } };
  BreakpointDialog *self = (BreakpointDialog *) spoor_panel_of (spoor_panel_new (&type, session));
  SpoorForm *form = spoor_form_new (NULL, fields, on_changed, self);
  const char *types[SPOOR_N_MAZE_BREAKS + 1] = { NULL };

  for (SpoorMazeBreak i = 0, count = 0; i < SPOOR_N_MAZE_BREAKS; i++)
    {
      if (!is_offered (spoor_session_get_maze (session), i))
        continue;
      if (i == SPOOR_BREAK_SIGHTED)
        self->type = count;
      self->types[count] = i;
      types[count++] = _ (spoor_maze_breakpoints[i].title);
    }
  spoor_form_set_choices (form, AT (type), types);
  show_choices (self, form);
  gtk_box_append (GTK_BOX (self->base.widget), GTK_WIDGET (form));
  spoor_ask (parent, _ ("Add a Breakpoint"),
             _ ("A right click on the canvas also sets one, for an enemy entering that tile."),
             self->base.widget, answers, on_answered, self);
}
