/* What the parts of the text reader share. */
#pragma once

#include "formats/import/lines.h"

typedef enum
{
  SPOOR_LINE_BLANK,
  SPOOR_LINE_COMMENT,
  SPOOR_LINE_ROW,
} SpoorLineType;

typedef struct
{
  SpoorReader *reader;
  SpoorLine *lines;
  SpoorLineType *types;
  guint n_lines;
} SpoorText;

/* classify.c. Tells the rows from the titles and comments round them. */
void spoor_text_classify (SpoorText *text);

/* Returns what stands between the cells of some rows, or 0. */
char spoor_find_separator (const SpoorLine *rows, guint n_rows);

/* puzzlescript.c. Returns false for any other text. Otherwise only its LEVELS have rows. */
bool spoor_puzzlescript_classify (SpoorText *text);
void spoor_puzzlescript_name_letters (const SpoorText *text);

/* dialects.c. Gives the letters of Sokoban levels and of micromouse mazes their meanings. */
void spoor_text_know_dialect (const SpoorText *text);

/* Fails the reader for Sokoban rows such as `5#`. */
void spoor_text_refuse_runs (const SpoorText *text);

/* Returns the symbol of a letter that some level has, or NULL. */
SpoorSymbol *spoor_text_find_letter (const SpoorText *text, const char *letter);
