/* A scrolling grid of levels' pictures to choose from. Only those in view are made and drawn.
 *
 * Signals:
 *   "chosen" (guint index)
 */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

#include "core/level.h"

#define SPOOR_TYPE_CARD_GRID (spoor_card_grid_get_type ())
G_DECLARE_FINAL_TYPE (SpoorCardGrid, spoor_card_grid, SPOOR, CARD_GRID, AdwBin)

typedef struct
{
  SpoorLevel *level; /* borrowed */
  char *title;       /* the grid frees these two */
  char *subtitle;
  bool is_cleared;
} SpoorCard;

typedef SpoorCard (*SpoorCardFunc) (guint index, gpointer data);

/* Replaces the cards. */
void spoor_card_grid_fill (SpoorCardGrid *grid, guint count, SpoorCardFunc describe, gpointer data);

/* Scrolls to a card and gives it the focus. */
void spoor_card_grid_focus (SpoorCardGrid *grid, guint index);
