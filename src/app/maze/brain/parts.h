/* The parts of the brain editor, each in the file of its name. They edit spoor_session_get_brain(). Each
 * appends itself to a box, and lives as long as that. */
#pragma once

#include "app/maze/maze-session.h"
#include "app/widgets/form.h"
#include "app/widgets/outline.h"
#include "app/widgets/panel.h"

/* A copy of the brain to change, or NULL if there is none; and committing one. */
static inline SpoorBrain *
spoor_session_copy_brain (SpoorSession *session)
{
  return spoor_session_get_brain (session) != NULL ? spoor_brain_copy (spoor_session_get_brain (session))
                                                   : NULL;
}

static inline void
spoor_session_commit_brain (SpoorSession *session,
                            const SpoorBrain *brain,
                            const char *label,
                            gconstpointer merge_key)
{
  spoor_document_commit_brain (spoor_session_get_document (session), brain, label, merge_key);
}

/* The rules of one mode, or with SPOOR_NO_MODE the brain's own. */
typedef struct SpoorRuleList SpoorRuleList;
SpoorRuleList *spoor_rule_list_new (SpoorSession *session, GtkBox *box);
SpoorOutline *spoor_rule_list_get_outline (SpoorRuleList *list);
void spoor_rule_list_show (SpoorRuleList *list, int mode);

/* Show these with spoor_outline_show(). */
SpoorOutline *spoor_mode_list_new (SpoorSession *session, GtkBox *box);
SpoorOutline *spoor_transition_list_new (SpoorSession *session, GtkBox *box);

/* The senses, speed, looks and speed-ups of the brain itself. */
typedef struct SpoorBreedForms SpoorBreedForms;
SpoorBreedForms *spoor_breed_forms_new (SpoorSession *session, GtkBox *box);
void spoor_breed_forms_show (SpoorBreedForms *forms);

/* sense-forms.c: forms that a brain and a mode have alike. */
SpoorForm *spoor_sight_form_new (GtkBox *box, const char *title, SpoorFormChanged changed, gpointer data);
void spoor_sight_form_show (SpoorForm *form, const SpoorSight *sight);
void spoor_sight_form_store (SpoorForm *form, const SpoorFormField *field, SpoorSight *sight);
SpoorForm *spoor_order_form_new (GtkBox *box, SpoorFormChanged changed, gpointer data);
void spoor_order_form_store (SpoorForm *form,
                             const SpoorFormField *field,
                             SpoorDirection order[SPOOR_N_DIRECTIONS]);

/* brain-library.c: the actions that make, import, export and remove whole brains. */
void spoor_brain_library_add_actions (SpoorPanel *panel);
