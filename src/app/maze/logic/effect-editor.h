/* The effects of a tile type, the action or a transition, built from the table of effects. */
#pragma once

#include "app/maze/logic/condition-editor.h"
#include "maze/brain/rules.h"

typedef struct SpoorEffectEditor SpoorEffectEditor;

/* As SpoorConditionsChanged. */
typedef void (*SpoorEffectsChanged) (const SpoorEffects *effects,
                                     const char *label,
                                     gconstpointer merge_key,
                                     gpointer data);

/* Who may be there when the effects run. Those that need someone else are not offered. */
typedef enum
{
  SPOOR_CAST_PLAYER = 1 << SPOOR_NEEDS_PLAYER,
  SPOOR_CAST_ENEMY = 1 << SPOOR_NEEDS_ENEMY,
} SpoorCast;

/* It appends itself to a box, and lives as long as that. */
SpoorEffectEditor *
spoor_effect_editor_new (SpoorSession *session, SpoorEffectsChanged changed, GtkBox *box, gpointer data);

/* The title says when they run. */
void spoor_effect_editor_show (SpoorEffectEditor *editor,
                               const char *title,
                               const SpoorEffects *effects,
                               SpoorCast cast);

/* For an owner's `changed`. */
void spoor_effects_set (SpoorEffects *effects, const SpoorEffects *value);
