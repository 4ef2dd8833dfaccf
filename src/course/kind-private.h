/* The functions behind spoor_course_kind; core/kind.h says what each does. */
#pragma once

#include "course/level.h"

extern const char *const spoor_course_keys[];

void spoor_course_set_defaults (SpoorCourseLevel *course);
void spoor_course_read (SpoorLevel *level, const SpoorValue *object);
void spoor_course_write (const SpoorLevel *level, SpoorWriter *writer);
void spoor_course_copy (SpoorLevel *copy, const SpoorLevel *level);
void spoor_course_clear (SpoorLevel *level);
void spoor_course_find_faults (const SpoorLevel *level, GPtrArray *problems);
bool spoor_course_is_heavy (const SpoorLevel *level);

GArray *spoor_course_parse_moves (const char *const *texts, GError **error);
GStrv spoor_course_format_moves (const SpoorLevel *level, const SpoorMove *moves, guint n_moves);

SpoorWorkspace *spoor_course_workspace_new (SpoorLevel *level);
void spoor_course_workspace_free (SpoorWorkspace *base);

SpoorState *spoor_course_state_new (SpoorWorkspace *workspace, guint64 seed);
SpoorState *spoor_course_state_copy (const SpoorState *base);
void spoor_course_state_free (SpoorState *base);
gsize spoor_course_state_size (const SpoorState *base);
guint32 spoor_course_state_checksum (const SpoorState *base);

void spoor_course_step (SpoorWorkspace *workspace,
                        SpoorState *base,
                        const SpoorMove *move,
                        SpoorTrace *base_trace);

void spoor_course_trace_reset (SpoorTrace *base);
void spoor_course_trace_clear (SpoorTrace *base);
