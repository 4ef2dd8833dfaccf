/* A titled list whose entries are short sentences. Activating one opens a form right under it, and again
 * closes that. The buttons in its heading add an entry, and move or remove the open one. */
#pragma once

#include <adwaita.h>

#include "app/widgets/long-list.h"

#define SPOOR_TYPE_OUTLINE (spoor_outline_get_type ())
G_DECLARE_FINAL_TYPE (SpoorOutline, spoor_outline, SPOOR, OUTLINE, GtkBox)

#define SPOOR_OUTLINE_CLOSED (-1)

typedef struct
{
  /* The buttons' names, untranslated. The last two are NULL if the order means nothing. */
  const char *add_title;
  const char *remove_title;
  const char *up_title;
  const char *down_title;

  SpoorRowFill fill;
  void (*make_form) (GtkBox *box, gpointer data); /* when an entry is first opened */
  void (*show_open) (guint index, gpointer data); /* fills the form */
  void (*add) (guint choice, gpointer data);
  void (*remove) (guint index, gpointer data);
  void (*move) (guint from, guint to, gpointer data);
  guint limit;
} SpoorOutlineType;

SpoorOutline *spoor_outline_new (const SpoorOutlineType *type, const char *title, gpointer data);
void spoor_outline_set_title (SpoorOutline *outline, const char *title);

/* Small print under the list, or NULL. */
void spoor_outline_set_note (SpoorOutline *outline, const char *note);

/* With choices, the button that adds opens a menu of them. */
void spoor_outline_clear_choices (SpoorOutline *outline);
void spoor_outline_add_choice (SpoorOutline *outline, const char *title, guint choice);

/* Says how many entries there are, and fills the rows and the form again. */
void spoor_outline_show (SpoorOutline *outline, guint count);

/* Setting takes effect at the next spoor_outline_show(), and then scrolls the entry into view. */
int spoor_outline_get_open (SpoorOutline *outline);
void spoor_outline_set_open (SpoorOutline *outline, int index);
void spoor_outline_focus_open (SpoorOutline *outline);
