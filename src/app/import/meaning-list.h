/* The list of a map's layers and symbols, each with what it becomes. */
#pragma once

#include "app/import/pictures.h"
#include "app/widgets/panel.h"
#include "formats/import/mapping.h"

/* What a row stands for. Either index may be -1: a whole layer has no symbol, and the empty cells have
 * neither. */
typedef struct
{
  int layer;
  int symbol;
} SpoorMapPart;

/* What the list shares with its owner, who keeps it alive and may replace the mapping and the theme. */
typedef struct
{
  SpoorMapping *mapping;
  SpoorPictures *pictures;
  SpoorTheme theme;
  void (*changed) (gpointer data); /* the designer changed the mapping */
  void (*selected) (SpoorMapPart part, gpointer data);
  gpointer data;
} SpoorMeanings;

GtkWidget *spoor_meaning_list_new (SpoorSession *session, SpoorMeanings *meanings);
void spoor_meaning_list_refresh (GtkWidget *list);

/* Unfolds the part's layer, scrolls to its row and selects it. */
void spoor_meaning_list_select (GtkWidget *list, SpoorMapPart part);

/* meaning-row.c */
GtkWidget *spoor_meaning_row_new (SpoorSession *session, SpoorMeanings *meanings);
void spoor_meaning_row_show (GtkWidget *row, GtkTreeListRow *place, SpoorMapPart part);
void spoor_meaning_row_pick (GtkWidget *row);
