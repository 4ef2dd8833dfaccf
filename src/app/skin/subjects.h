/* What a kind of level has to give looks to. */
#pragma once

#include "app/widgets/panel.h"
#include "edit/look-edits.h"

typedef struct
{
  SpoorLookSubject subject;
  char *name; /* as its looks' keys have it */
  char *title;
  bool can_be_inactive;
  bool has_facings;
  GStrv modes; /* may be NULL */
} SpoorSubject;

typedef struct
{
  /* Calls spoor_subjects_add() for each. */
  void (*list) (const SpoorLevel *level, GPtrArray *subjects);

  /* Fills the square from (0, 0) with what it looks like now. If this is NULL, subjects are shown by name. */
  void (*draw) (cairo_t *cr, const SpoorLevel *level, const SpoorSubject *subject, double size);

  /* Takes up the brush for decoration. May be NULL. */
  void (*decorate) (SpoorSession *session, const SpoorSheetBlock *block, bool is_above);
} SpoorSkinKind;

/* Returns an array that owns its SpoorSubjects. */
GPtrArray *spoor_subjects_list (const SpoorSkinKind *kind, const SpoorLevel *level);

/* Returns the new one, to be filled in further; or the one that has this name already. */
SpoorSubject *
spoor_subjects_add (GPtrArray *subjects, SpoorLookSubject subject, const char *name, const char *title);

/* Returns the index of the one that is about the same thing, or -1. */
int spoor_subjects_find (const GPtrArray *subjects, const SpoorSubject *like);
