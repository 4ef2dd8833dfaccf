/* The games that one person has played, as "Save My Games" writes them. It holds nothing about the person. */
#pragma once

#include "core/level.h"

#define SPOOR_JOURNAL_SUFFIX "spoorgames"
#define SPOOR_MAX_JOURNAL_GAMES 5000

typedef struct
{
  guint64 id;        /* random, so that a game which arrives in two files counts once */
  char *level;       /* its name, */
  guint number;      /* its place in the pack, from 1, */
  char *fingerprint; /* and its version */
  guint64 seed;
  SpoorStatus status; /* still playing if it was left or restarted */
  GStrv moves;        /* as a run spells them: in a maze, one text for each player who took part */
} SpoorPlayedGame;

void spoor_played_game_free (SpoorPlayedGame *game);

/* A journal is an array of SpoorPlayedGame, oldest first. */
GPtrArray *spoor_journal_new (void);
/* Takes the game, in place of any that has its id. */
void spoor_journal_put (GPtrArray *journal, SpoorPlayedGame *game);
/* Drops the oldest games of a journal that has grown too large to keep in a browser. */
void spoor_journal_trim (GPtrArray *journal);
/* Puts in a file's games, or on failure none of them. */
bool spoor_journal_read (GPtrArray *journal, GBytes *bytes, GError **error);
char *spoor_journal_to_text (const GPtrArray *journal);

/* Returns hex digits that change with anything that could change a game, but not with the level's words,
 * looks, seed or runs, nor with what it leaves unused, nor when it is exported. */
char *spoor_level_get_fingerprint (const SpoorLevel *level);
