/* Ground that joins up by itself: the usual layouts of such sets on a sheet, and which picture fits where. */
#pragma once

#include "art/skin.h"

#define SPOOR_NO_PICTURE (-1)

typedef struct
{
  const char *title; /* untranslated */
  SpoorJoin join;
  int columns;
  int rows;
  const gint16 *neighbours; /* for each of its tiles in reading order, or SPOOR_NO_PICTURE */
} SpoorJoinLayout;

/* Ends with a NULL title. */
extern const SpoorJoinLayout spoor_join_layouts[];

/* Each gives a look a set in place of its choices. The first starts from the set's top left tile, and fails
 * if the set would run off the sheet. In the second, the look's type is one of the set's colours, from 1. */
bool spoor_look_take_layout (SpoorSkinLook *look,
                             const GPtrArray *sheets,
                             SpoorArtCell first,
                             const SpoorJoinLayout *layout);
void spoor_look_take_wang_set (SpoorSkinLook *look, guint sheet, const SpoorWangSet *set, guint colour);

/* Leaves out the neighbours that make no difference to a way of joining. */
guint8 spoor_join_reduce (SpoorJoin join, guint8 neighbours);

/* The neighbours of the look's choices that come nearest to these: an incomplete set leaves no holes. */
guint8 spoor_look_find_fit (const SpoorSkinLook *look, guint8 neighbours);

/* One of the choices for exactly these neighbours, always the same one at the same place. */
SpoorArtCell spoor_look_pick (const SpoorSkinLook *look, guint8 fit, int x, int y);
