/* What the files of the brain editor share. */
#pragma once

#include "app/maze/parts.h"
#include "app/widgets/form.h"
#include "edit/maze/brain-edits.h"

typedef struct
{
  SpoorPanel base;
  GtkLabel *title;
  GtkLabel *note;
  GtkListBox *rules;
  GtkBox *rule_slot;
  GtkBox *forms;
  GtkBox *speed_ups;
  GtkMenuButton *chooser;
  GMenu *actions_menu;
  GtkWidget *rule_editor;
  SpoorForm *senses;
  SpoorForm *general;

  char *name;     /* of the brain that is shown */
  char *followed; /* the brain that the chosen enemy had when it was last looked at */
  guint level_id;
  guint rule;
} SpoorBrainEditor;

const SpoorBrain *spoor_brain_editor_get_brain (const SpoorBrainEditor *editor);

/* Makes a changed copy of the shown brain the level's own. A preset is thereby hidden by its copy. */
void spoor_brain_editor_commit (SpoorBrainEditor *editor,
                                const SpoorBrain *brain,
                                const char *label,
                                gconstpointer merge_key);

/* brain-library.c: the actions that make, import, export and remove whole brains. */
void spoor_brain_editor_add_library (SpoorBrainEditor *editor);

/* brain-forms.c: the senses, the speed and the speed-ups. */
void spoor_brain_editor_add_forms (SpoorBrainEditor *editor);
void spoor_brain_editor_show_forms (SpoorBrainEditor *editor);

/* rule-editor.c: the editor's current rule. Show it with spoor_panel_refresh(). */
GtkWidget *spoor_rule_editor_new (SpoorBrainEditor *editor);
