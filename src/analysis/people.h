/* A playtest by people: the games in their journals (core/journal.h), counted as the bots' are. */
#pragma once

#include "analysis/playtest.h"

/* Where a game was left. */
typedef struct
{
  guint game;       /* among the report's */
  bool is_for_good; /* it was the last of someone who never got through */
} SpoorStop;

typedef struct
{
  SpoorPlaytest *playtest; /* it has no bot, and may have no games */
  GArray *games;           /* of SpoorGivenGame: those of this version of the level */
  guint n_people;          /* who played them */
  GArray *tries;           /* of guint, ascending: for each who won, the games before their first win */
  GArray *stops;           /* of SpoorStop, those for good first */
  guint n_older;           /* games of other versions of the level, which are not replayed */
  guint n_older_won;
  guint n_elsewhere; /* games of other levels */
} SpoorPeopleReport;

/* People are an array of journals, one for each. */
GPtrArray *spoor_people_new (void);
/* Adds a file's games: to the person who has any of them already, or else as a new one's. */
bool spoor_people_add (GPtrArray *people, GBytes *bytes, GError **error);

/* The same from a file, whose contents it returns. The error names the file. */
GBytes *spoor_people_load (GPtrArray *people, const char *path, GError **error);

/* `number` is the level's place in its pack, from 1, by which one with no name is known. Returns NULL if
 * cancelled, or if the level cannot run. */
SpoorPeopleReport *spoor_people_report_new (const GPtrArray *people,
                                            SpoorLevel *level,
                                            guint number,
                                            GCancellable *cancellable,
                                            GError **error);
void spoor_people_report_free (SpoorPeopleReport *report);

/* Translated: a line each on who won and after how many tries, and on the games that are left out. */
char *spoor_people_report_describe (const SpoorPeopleReport *report);
/* Translated, such as "Gave up for good after losing". */
const char *spoor_people_report_describe_stop (const SpoorPeopleReport *report, SpoorStop stop);

static inline const SpoorGivenGame *
spoor_people_report_get_game (const SpoorPeopleReport *report, guint index)
{
  return &g_array_index (report->games, SpoorGivenGame, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorPeopleReport, spoor_people_report_free)
