/* The conditions of a tile type, the action, an effect, a rule or a transition, built from the table of
 * conditions. */
#pragma once

#include "app/maze/logic/offers.h"

typedef struct SpoorConditionEditor SpoorConditionEditor;

/* The owner commits a copy, and shows what then is. `label` and `merge_key` are for the undo step. */
typedef void (*SpoorConditionsChanged) (const SpoorConditions *conditions,
                                        const char *label,
                                        gconstpointer merge_key,
                                        gpointer data);

typedef struct
{
  const char *title; /* these two are untranslated */
  const char *none;  /* what having no conditions means; may be NULL */
  SpoorScope scope;
  SpoorOwners owners; /* of the counters that may be read */
  SpoorConditionsChanged changed;
} SpoorConditionPlace;

/* It appends itself to a box, and lives as long as that. */
SpoorConditionEditor *spoor_condition_editor_new (SpoorSession *session,
                                                  const SpoorConditionPlace *place,
                                                  GtkBox *box,
                                                  gpointer data);
void spoor_condition_editor_show (SpoorConditionEditor *editor, const SpoorConditions *conditions);

/* For an owner's `changed`. */
void spoor_conditions_set (SpoorConditions *conditions, const SpoorConditions *value);

/* Frees a clause, and returns it with a capital. */
char *spoor_capitalize (char *clause);
