/* What a form's field of names offers. Each takes the field's offset. */
#pragma once

#include "app/maze/maze-session.h"
#include "app/widgets/form.h"
#include "render/maze/choices.h"

/* The name of the choice after the counters. */
#define SPOOR_NEW_COUNTER "\n"

/* Some owners of counters, as a bit for each SpoorOwner. */
typedef enum
{
  SPOOR_OWNERS_LEVEL = 1 << SPOOR_OF_LEVEL,
  SPOOR_OWNERS_NO_ENEMY = 1 << SPOOR_OF_LEVEL | 1 << SPOOR_OF_EACH_PLAYER,
  SPOOR_OWNERS_ALL = SPOOR_OWNERS_NO_ENEMY | 1 << SPOOR_OF_EACH_ENEMY,
} SpoorOwners;

void
spoor_form_offer_counters (SpoorForm *form, gsize offset, const SpoorMazeLevel *level, SpoorOwners owners);
void spoor_form_offer_types (SpoorForm *form, gsize offset, const SpoorMazeLevel *level);

/* In these, `none` is the translated title of a first choice that stands for NULL or 0; it may be NULL. */
void spoor_form_offer_brains (SpoorForm *form, gsize offset, const SpoorMazeLevel *level, const char *none);
void spoor_form_offer_modes (SpoorForm *form, gsize offset, const SpoorBrain *brain, const char *none);
void spoor_form_offer_looks (SpoorForm *form, gsize offset, const SpoorMazeChoice *choices, const char *none);

/* The level's latest counter that one of these has, or NULL. */
const char *spoor_maze_suggest_counter (const SpoorMazeLevel *level, SpoorOwners owners);

/* Asks for a name, gives the level a counter of it unless it has one, and then calls back. */
void spoor_ask_for_counter (SpoorSession *session,
                            GtkWidget *parent,
                            void (*made) (const char *name, gpointer data),
                            gpointer data);
