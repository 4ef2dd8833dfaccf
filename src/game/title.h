/* What a pack's title screen says. */
#pragma once

#include "game/progress.h"

/* It owns `credit` and `progress`. The rest is borrowed from the pack, and any text may be empty. */
typedef struct
{
  const char *name;
  char *credit;
  const char *introduction;
  char *progress;
  const char *play; /* the main button, */
  guint next;       /* and the level that it starts */
} SpoorTitle;

SpoorTitle spoor_title_new (const SpoorPack *pack, const SpoorProgress *progress);
void spoor_title_clear (SpoorTitle *title);
/* Says where in its pack a level is, in new text that is empty for a level on its own. */
char *spoor_title_describe_place (const SpoorPack *pack, guint level);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorTitle, spoor_title_clear)
