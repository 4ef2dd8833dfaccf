/* The Brain tab: which brain is being edited, and its parts. */
#include "app/maze/brain/parts.h"
#include "app/maze/logic/sharing-note.h"
#include "app/maze/parts.h"
#include "edit/maze/brain-edits.h"

typedef struct
{
  SpoorPanel base;
  GtkMenuButton *chooser;
  GtkLabel *title;
  GtkLabel *note;
  GtkBox *body;
  SpoorPanel *sharing;
  SpoorRuleList *rules;
  SpoorOutline *modes;
  SpoorOutline *transitions;
  SpoorBreedForms *breed;
  SpoorBrain *shown; /* may be NULL */
} BrainEditor;

static void
choose_brain (GSimpleAction *action, GVariant *name, gpointer data)
{
  spoor_session_choose_brain (((SpoorPanel *) data)->session, g_variant_get_string (name, NULL));
}

static char *
describe_brain (const SpoorPanel *panel, const SpoorBrain *brain)
{
  const SpoorMazeLevel *level = spoor_session_get_maze (panel->session);
  guint users = spoor_maze_count_brain_users (level, brain);
  g_autofree char *used = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u enemy has it.", "%u enemies have it.", users), users);

  if (!spoor_pack_is_level (spoor_document_get_pack (panel->document)))
    return g_steal_pointer (&used);
  return g_strconcat (spoor_maze_owns_brain (level, brain->name)
                          ? _ ("This level’s own brain.")
                          : _ ("A preset: your first change gives this level its own copy."),
                      " ", used, NULL);
}

static void
show_heading (BrainEditor *self, const SpoorBrain *brain)
{
  const SpoorMazeLevel *level = spoor_session_get_maze (self->base.session);
  g_autofree char *note =
      brain != NULL
          ? describe_brain (&self->base, brain)
          : g_strdup (
                _ ("This level has no enemies yet. Place one, or choose a brain above to see how it works."));

  gtk_label_set_text (self->title, brain != NULL ? spoor_brain_get_title (brain) : _ ("No Brain in Use"));
  gtk_label_set_text (self->note, note);
  gtk_widget_set_visible (GTK_WIDGET (self->body), brain != NULL);
  spoor_panel_enable (&self->base, "copy", brain != NULL);
  spoor_panel_enable (&self->base, "export", brain != NULL);
  spoor_panel_enable (
      &self->base, "remove",
      brain != NULL && (spoor_maze_owns_brain (level, brain->name) || spoor_maze_is_shared (level, brain)));
}

static void
add_parts (BrainEditor *self)
{
  SpoorSession *session = self->base.session;

  self->sharing = spoor_sharing_note_new (session, SPOOR_DEFINITION_BRAIN, self->body);
  self->rules = spoor_rule_list_new (session, self->body);
  self->modes = spoor_mode_list_new (session, self->body);
  self->transitions = spoor_transition_list_new (session, self->body);
  self->breed = spoor_breed_forms_new (session, self->body);
}

static bool
uses_own_rules (const SpoorBrain *brain)
{
  for (guint mode = 0; mode < spoor_brain_count_modes (brain); mode++)
    if (spoor_brain_get_conduct (brain, mode).rules == brain->rules)
      return true;
  return brain->rules->len > 0;
}

static void
show_parts (BrainEditor *self, const SpoorBrain *brain)
{
  SpoorOutline *rules = spoor_rule_list_get_outline (self->rules);

  spoor_sharing_note_show (self->sharing, brain->name);
  gtk_widget_set_visible (GTK_WIDGET (rules), uses_own_rules (brain));
  spoor_outline_set_note (
      rules,
      brain->modes->len > 0
          ? _ ("These are for the modes that have no rules of their own.")
          : _ ("The first rule whose conditions hold, and whose action offers a move, decides each step."));
  spoor_outline_set_note (
      self->modes, brain->modes->len == 0
                       ? _ ("With modes, it can patrol, chase and calm down, with other rules for each.")
                       : NULL);
  spoor_outline_clear_choices (self->transitions);
  for (guint mode = 0; mode < brain->modes->len; mode++)
    {
      g_autofree char *title = g_strdup_printf (_ ("To %s"), spoor_brain_get_mode (brain, mode)->name);

      spoor_outline_add_choice (self->transitions, title, mode);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->transitions), brain->modes->len + brain->transitions->len > 0);
  spoor_outline_show (self->transitions, brain->transitions->len);
  spoor_breed_forms_show (self->breed);
}

static void
show_targets (SpoorPanel *panel)
{
  const SpoorBrain *brain = ((BrainEditor *) panel)->shown;
  g_autoptr (GArray) marks = spoor_marks_new ();

  if (brain != NULL && gtk_widget_get_mapped (panel->widget))
    spoor_brain_mark_targets (brain, SPOOR_NO_TILE, marks);
  spoor_session_set_marks (panel->session, panel, marks->len > 0 ? marks : NULL);
}

static void
clear (SpoorPanel *panel)
{
  g_clear_pointer (&((BrainEditor *) panel)->shown, spoor_brain_unref);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  BrainEditor *self = (BrainEditor *) panel;
  const SpoorBrain *brain = spoor_session_get_brain (panel->session);
  bool is_new = brain != self->shown || (changes & SPOOR_CHANGED_LEVEL);

  if (brain != NULL && self->rules == NULL)
    add_parts (self);
  if (brain != NULL && (self->shown == NULL || !g_str_equal (brain->name, self->shown->name)))
    {
      spoor_outline_set_open (spoor_rule_list_get_outline (self->rules), SPOOR_OUTLINE_CLOSED);
      spoor_outline_set_open (self->modes, SPOOR_OUTLINE_CLOSED);
      spoor_outline_set_open (self->transitions, SPOOR_OUTLINE_CLOSED);
    }
  if (is_new)
    {
      clear (panel);
      self->shown = brain != NULL ? spoor_brain_ref (brain) : NULL;
      show_heading (self, brain);
      show_targets (panel);
    }
  if (brain != NULL && is_new)
    show_parts (self, brain);

  /* The rules say how often they fired. */
  if (brain != NULL && (is_new || (changes & SPOOR_CHANGED_DEBUGGER)))
    {
      spoor_rule_list_show (self->rules, SPOOR_NO_MODE);
      spoor_outline_show (self->modes, brain->modes->len);
    }
}

static void
on_reveal (GtkWidget *widget, GVariant *where)
{
  BrainEditor *self = (BrainEditor *) spoor_panel_of (widget);
  int mode;
  int transition;

  g_variant_get (where, "(&sii)", NULL, &mode, &transition);
  if (!gtk_widget_get_mapped (widget) || self->shown == NULL)
    return;
  spoor_outline_set_open (spoor_rule_list_get_outline (self->rules), SPOOR_OUTLINE_CLOSED);
  spoor_outline_set_open (self->modes, mode);
  spoor_outline_set_open (self->transitions, transition);
  spoor_panel_refresh (&self->base);
  spoor_outline_focus_open (mode >= 0 ? self->modes : self->transitions);
}

static void
init (SpoorPanel *panel)
{
  spoor_brain_library_add_actions (panel);
  spoor_brain_picker_set_up (((BrainEditor *) panel)->chooser, panel->session, "brain.choose");
  g_signal_connect_object (spoor_session_get_reveal_action (panel->session), "activate",
                           G_CALLBACK (on_reveal), panel->widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_data (panel->widget, "map", G_CALLBACK (show_targets), panel, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_data (panel->widget, "unmap", G_CALLBACK (show_targets), panel, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GtkWidget *
spoor_brain_editor_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (BrainEditor, chooser),
                                              SPOOR_PANEL_CHILD (BrainEditor, title),
                                              SPOOR_PANEL_CHILD (BrainEditor, note),
                                              SPOOR_PANEL_CHILD (BrainEditor, body),
                                              { NULL } };
  static const GActionEntry actions[] = { { "choose", choose_brain, "s" }, { NULL } };
  static const SpoorPanelType type = { "maze/brain/brain-editor.ui",
                                       sizeof (BrainEditor),
                                       children,
                                       "brain",
                                       actions,
                                       SPOOR_CHANGED_LEVEL | SPOOR_CHANGED_EDITOR | SPOOR_CHANGED_DEBUGGER,
                                       init,
                                       update,
                                       clear };

  return spoor_panel_new (&type, session);
}
