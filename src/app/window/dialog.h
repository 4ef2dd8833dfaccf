/* A panel in a window of its own, over the editor's. Escape closes it. */
#pragma once

#include "app/widgets/panel.h"
#include "app/window/window.h"

typedef struct
{
  SpoorPanelType panel;
  const char *title; /* untranslated */
  int width;
  int height;

  /* It leaves the editor free to use, and closing only hides it. */
  bool is_lasting;

  /* Cancels its work, as it goes away. */
  void (*stop) (SpoorPanel *panel);
} SpoorDialogType;

/* Presents it, and returns its panel. */
SpoorPanel *spoor_dialog_open (const SpoorDialogType *type, SpoorWindow *parent);

SpoorWindow *spoor_dialog_get_parent (const SpoorPanel *panel);

/* This may free the panel. */
void spoor_dialog_close (SpoorPanel *panel);
