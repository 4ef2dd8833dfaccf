/* What levels of every kind have.
 *
 * A level is changed only by whoever has just made or copied it. Once shared or copied it is immutable, and
 * any thread may hold a reference. */
#pragma once

#include "art/file.h"
#include "core/intent.h"
#include "core/kind.h"

struct SpoorLevel
{
  const SpoorKind *kind;
  char *name; /* these four are never NULL */
  char *author;
  char *hint;
  char *objective; /* if not empty, it is shown in place of the generated one */
  guint64 seed;
  GPtrArray *runs;    /* of SpoorRun */
  GPtrArray *intents; /* of SpoorIntent */
  char *map_path;     /* of the map that it was imported from, or NULL; see core/map-paths.h */
  SpoorArt *art;      /* may be NULL; change it through spoor_art_edit() */
  SpoorLevel *shared; /* what its pack defines for all levels of its kind; may be NULL */
  char *properties;   /* JSON text, or NULL */
  char *unknown;      /* see spoor_read_unknown() */
};

/* For a kind's own constructor: the shared fields at their defaults, and the rest zero. */
SpoorLevel *spoor_level_alloc (const SpoorKind *kind);

SpoorLevel *spoor_level_ref (SpoorLevel *level);
void spoor_level_unref (SpoorLevel *level);

/* Returns a level to change. It is cheap: the two share whatever stays the same. */
SpoorLevel *spoor_level_copy (const SpoorLevel *level);

/* `kinds` is NULL-terminated, and its first is the default. Returns NULL if the value's log has an error. */
SpoorLevel *spoor_level_read (const SpoorValue *object, const SpoorKind *const *kinds);

/* It stands alone: what it has from a pack is written as its own. */
void spoor_level_write (const SpoorLevel *level, SpoorWriter *writer);
char *spoor_level_to_text (const SpoorLevel *level);

/* The same within a pack, whose `shared` may be NULL. */
SpoorLevel *spoor_level_read_within (const SpoorValue *object,
                                     const SpoorKind *const *kinds,
                                     SpoorLevel *shared,
                                     SpoorArtFile *art);
void spoor_level_write_within (const SpoorLevel *level,
                               const SpoorLevel *shared,
                               const SpoorArtFile *art,
                               SpoorWriter *writer);

/* The lowest version of the file format that holds it. */
int spoor_level_get_version (const SpoorLevel *level);

/* Checks the `spoor` key of a file's top object, and notes it in the log. */
void spoor_read_version (const SpoorValue *object);

/* Returns the SpoorProblems that keep the level from running. */
GPtrArray *spoor_level_find_faults (const SpoorLevel *level);
bool spoor_level_can_run (const SpoorLevel *level, GError **error);

/* Whether its turns and overlays belong on a serial job (base/system/job.h). */
static inline bool
spoor_level_is_heavy (const SpoorLevel *level)
{
  return level->kind->is_heavy != NULL && level->kind->is_heavy (level);
}

/* The name, or a translated stand-in for an empty one. */
const char *spoor_level_get_title (const SpoorLevel *level);

/* Replaces an owned string with a copy of another, which may be NULL. */
void spoor_set_text (char **field, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorLevel, spoor_level_unref)
