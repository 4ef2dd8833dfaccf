/* A brain's modes and transitions as a SpoorDiagram, and what a game says of them. */
#pragma once

#include "core/timeline.h"
#include "debug/maze/history.h"
#include "render/diagram/diagram.h"

/* The brain must have modes. A box that has no place of its own stays where `earlier`, the diagram of
 * `earlier_brain`, had it; those two may be NULL. */
SpoorDiagram *spoor_mode_diagram_new (const SpoorBrain *brain,
                                      const SpoorDiagram *earlier,
                                      const SpoorBrain *earlier_brain,
                                      SpoorPoint room);

/* Gives each mode of a brain that is not yet shared the place that it has in the diagram. */
void spoor_mode_diagram_store_places (const SpoorDiagram *diagram, SpoorBrain *brain);

/* Takes a way out of a brain that is not yet shared; its transition goes with the last. */
void spoor_mode_diagram_remove_way (const SpoorDiagram *diagram, SpoorBrain *brain, guint item);

/* Drops all that a game has added, marks the modes with no way in, and dims what `use` lacks unless it is
 * NULL. */
void spoor_mode_diagram_reset (SpoorDiagram *diagram,
                               const SpoorMazeLevel *level,
                               const SpoorBrain *brain,
                               const SpoorModeUse *use);

/* Lights the mode of an enemy that has this brain, with the way that it came and its ways out. */
void spoor_mode_diagram_show_enemy (SpoorDiagram *diagram,
                                    SpoorTimeline *timeline,
                                    const SpoorMoment *moment,
                                    guint enemy);

/* An item in full. */
char *spoor_mode_diagram_describe (const SpoorDiagram *diagram, const SpoorBrain *brain, guint index);
