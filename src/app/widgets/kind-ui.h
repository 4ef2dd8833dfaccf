/* What the window shows and does differently for each kind of level. The widgets are made again when a level
 * of another kind becomes current; see app/widgets/panel.h. All but the widgets may be NULL. */
#pragma once

#include "app/widgets/panel.h"
#include "render/scene.h"

typedef struct
{
  const SpoorKind *kind;

  GtkWidget *(*new_palette) (SpoorSession *session);        /* Edit, left, under the tools */
  GtkWidget *(*new_edit_inspector) (SpoorSession *session); /* Edit, right; it scrolls by itself */
  GtkWidget *(*new_debug_tools) (SpoorSession *session);    /* Debug, left, under the overlays; may be NULL */
  GtkWidget *(*new_debug_inspector) (SpoorSession *session); /* Debug, right; it scrolls by itself */
  GtkWidget *(*new_timeline) (SpoorSession *session);        /* Debug, under the transport */

  /* The second child of the paned that holds the canvas, which it arranges as it likes. May be NULL. */
  GtkWidget *(*new_annex) (SpoorSession *session, GtkPaned *paned);

  /* Whether an overlay can show anything in this level. */
  bool (*uses_overlay) (const SpoorLevel *level, const char *name);

  /* The last word on the scene, and more drawing on top of it. */
  void (*adjust_scene) (SpoorSession *session, SpoorScene *scene);
  void (*draw_extra) (SpoorSession *session, const SpoorCamera *camera, cairo_t *cr);

  /* First go at the canvas's input, in Edit and Debug mode. `key` is in lower case. Return true to keep it.
   */
  bool (*handle_key) (SpoorSession *session, guint key, GdkModifierType modifiers);
  bool (*handle_pointer) (SpoorSession *session, const SpoorPointer *pointer);

  /* Translated text, or NULL: what is at a place, for the status bar and for screen readers; the canvas's
   * tooltip there in Debug mode; and the debugger's position, such as "Turn 15 of 51" with a `detail`. */
  char *(*describe_place) (SpoorSession *session, SpoorPoint place);
  char *(*explain_place) (SpoorSession *session, const SpoorScene *scene, SpoorPoint place);
  char *(*describe_position) (SpoorSession *session, const SpoorMoment *moment, char **detail);

  /* Has the designer click a place. Unless they give up, `picked` gets it as `solve --without` spells it. */
  void (*pick_place) (SpoorSession *session, void (*picked) (const char *what, gpointer data), gpointer data);

  /* Goes to what lost the game. The banner of a lost game offers it under this untranslated label. */
  void (*explain_loss) (SpoorSession *session);
  const char *explain_loss_label;

  /* The debugger's own playback goes by steps at this rate; if it is 0, by turns. */
  double steps_per_second;
} SpoorKindUi;
