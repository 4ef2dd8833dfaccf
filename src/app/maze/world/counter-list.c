/* The level's counters. They are listed by name, since a change in a pack may reorder the level's table. */
#include "app/maze/logic/offers.h"
#include "app/maze/logic/sharing-note.h"
#include "app/maze/world/parts.h"
#include "app/widgets/outline.h"

#define AT(member) offsetof (SpoorCounter, member)

typedef struct
{
  SpoorPanel base;
  SpoorOutline *outline;
  SpoorForm *form;
  SpoorPanel *sharing;
  const SpoorCounter *sorted[SPOOR_MAX_COUNTERS]; /* borrowed from the level */
  char *to_open;                                  /* at the next update; may be NULL */
} CounterList;

static const char *const owners[] = { N_ ("The level"), N_ ("Each player"), N_ ("Each enemy"), NULL };

static const SpoorFormField fields[] = {
  { SPOOR_FORM_TEXT, AT (name), N_ ("Counter name"), N_ ("Every use of it follows a new name") },
  { SPOOR_FORM_CHOICE, AT (each), N_ ("Kept for"),
    N_ ("There is one for the level, or one for each player or enemy"), .choices = owners },
  { SPOOR_FORM_INT, AT (start), N_ ("Starts at"), N_ ("Its value as the game begins"), 0, SPOOR_MAX_COUNT },
  { SPOOR_FORM_INT, AT (max), N_ ("At most"), N_ ("It is always kept between 0 and this"), 0,
    SPOOR_MAX_COUNT },
  { SPOOR_FORM_FLAG, AT (timer), N_ ("It is a timer"),
    N_ ("It goes down by one at the start of every turn") },
  { SPOOR_FORM_FLAG, AT (show), N_ ("Shown in play"), N_ ("The player sees it beside the score") },
  { 0 },
};

static void
on_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  CounterList *self = data;
  int index = spoor_outline_get_open (self->outline);
  g_autoptr (SpoorCounter) old = index >= 0 ? spoor_counter_ref (self->sorted[index]) : NULL;
  g_autoptr (SpoorCounter) counter = old != NULL ? spoor_counter_copy (old) : NULL;
  g_autoptr (SpoorMazeLevel) level = NULL;

  if (counter == NULL)
    return;
  spoor_form_store (form, field, counter);
  if (field->offset != AT (name))
    {
      level = spoor_session_copy_maze (self->base.session);
      spoor_maze_put_counter (level, counter);
      spoor_document_commit_maze (self->base.document, level, _ (field->title), field);
      return;
    }
  spoor_set_text (&self->to_open, counter->name);
  if (g_str_equal (old->name, counter->name))
    spoor_panel_refresh (&self->base);
  else if (!spoor_document_rename_definition (self->base.document, SPOOR_DEFINITION_COUNTER, old->name,
                                              counter->name, field))
    spoor_form_refuse (form, field, _ ("it needs a name of its own"));
  g_clear_pointer (&self->to_open, g_free);
}

static void
on_made (const char *name, gpointer data)
{
  spoor_set_text (&((CounterList *) data)->to_open, name);
  spoor_panel_refresh (data);
}

static void
add (guint choice, gpointer data)
{
  spoor_ask_for_counter (((SpoorPanel *) data)->session, ((SpoorPanel *) data)->widget, on_made, data);
}

static void
remove_counter (guint index, gpointer data)
{
  CounterList *self = data;
  g_autofree char *name = g_strdup (self->sorted[index]->name);

  spoor_document_remove_definition (self->base.document, SPOOR_DEFINITION_COUNTER, name,
                                    _ ("Remove the Counter"));
  if (spoor_maze_find_counter (spoor_session_get_maze (self->base.session), name) == SPOOR_NO_COUNTER &&
      spoor_maze_mentions (spoor_session_get_maze (self->base.session), SPOOR_DEFINITION_COUNTER, name))
    spoor_session_notice (self->base.session, _ ("What still names “%s” now reads it as 0"), name);
}

static void
fill (SpoorRow *row, guint index, gpointer data)
{
  const SpoorCounter *counter = ((CounterList *) data)->sorted[index];
  g_autofree char *about =
      g_strdup_printf (counter->timer ? _ ("%s · a timer, up to %d") : _ ("%s · up to %d"),
                       _ (owners[counter->each]), counter->max);

  spoor_row_show (row, &(SpoorRowContent){
                           .title = counter->name, .subtitle = about, .tooltip = _ ("Edit this counter") });
}

static void
make_form (GtkBox *box, gpointer data)
{
  CounterList *self = data;

  self->form = spoor_form_add (box, NULL, fields, on_changed, self);
  self->sharing = spoor_sharing_note_new (self->base.session, SPOOR_DEFINITION_COUNTER, box);
}

static void
show_open (guint index, gpointer data)
{
  CounterList *self = data;

  spoor_form_show (self->form, self->sorted[index]);
  spoor_sharing_note_show (self->sharing, self->sorted[index]->name);
}

static void
init (SpoorPanel *panel)
{
  static const SpoorOutlineType type = {
    N_ ("Add a Counter"), N_ ("Remove the Counter"),  .fill = fill, make_form, show_open, add,
    remove_counter,       .limit = SPOOR_MAX_COUNTERS
  };
  CounterList *self = (CounterList *) panel;

  self->outline = spoor_outline_new (&type, _ ("Counters"), self);
  gtk_box_append (GTK_BOX (panel->widget), GTK_WIDGET (self->outline));
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp ((*(const SpoorCounter *const *) a)->name, (*(const SpoorCounter *const *) b)->name);
}

static void
clear (SpoorPanel *panel)
{
  g_clear_pointer (&((CounterList *) panel)->to_open, g_free);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  CounterList *self = (CounterList *) panel;
  const SpoorMazeLevel *level = spoor_session_get_maze (panel->session);

  for (guint i = 0; i < level->n_counters; i++)
    self->sorted[i] = level->counters[i];
  qsort (self->sorted, level->n_counters, sizeof (gpointer), compare_names);
  for (guint i = 0; i < level->n_counters; i++)
    if (g_strcmp0 (self->sorted[i]->name, self->to_open) == 0)
      spoor_outline_set_open (self->outline, (int) i);
  clear (panel);
  spoor_outline_set_note (self->outline,
                          level->n_counters == 0 ? _ ("Keys, switches and timers bring their own.") : NULL);
  spoor_outline_show (self->outline, level->n_counters);
}

GtkWidget *
spoor_counter_list_new (SpoorSession *session)
{
  static const SpoorPanelType type = {
    "widgets/column.ui", sizeof (CounterList), .watches = SPOOR_CHANGED_LEVEL, init, update, clear
  };

  return spoor_panel_new (&type, session);
}
