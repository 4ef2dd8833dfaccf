/* The dialogs whose calls later GTK and libadwaita replace. They live here so that moving on is one change.
 *
 * `parent` is any widget in the window that the dialog belongs to. All text is plain. A callback runs exactly
 * once, unless that window is destroyed first. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct
{
  const char *name;
  const char *suffixes; /* split by spaces, without dots; NULL for every file */
} SpoorFileFilter;

typedef struct
{
  const char *title;
  bool is_saving;
  const char *name;               /* suggested for saving */
  const char *beside;             /* a file whose folder to start in; may be NULL */
  const SpoorFileFilter *filters; /* ends with a NULL name */

  /* A name to save under gets this, with its dot, unless it ends in it or in one of the `others`, which are
   * split by spaces and have no dots. By default it is that of `name`. */
  const char *extension;
  const char *others;
} SpoorFileRequest;

/* `path` is NULL if the user cancelled. */
typedef void (*SpoorFileChosen) (const char *path, gpointer data);

void
spoor_choose_file (GtkWidget *parent, const SpoorFileRequest *request, SpoorFileChosen chosen, gpointer data);

typedef enum
{
  SPOOR_ANSWER_PLAIN,
  SPOOR_ANSWER_SUGGESTED, /* also what Enter gives */
  SPOOR_ANSWER_DESTRUCTIVE,
} SpoorAnswerStyle;

typedef struct
{
  const char *label; /* with a mnemonic */
  SpoorAnswerStyle style;
} SpoorAnswer;

typedef void (*SpoorAnswered) (guint answer, gpointer data);

/* `answers` ends with a NULL label, and its first is what Escape gives. `extra` may be NULL; it has the
 * focus, and lives until the callback returns. */
void spoor_ask (GtkWidget *parent,
                const char *heading,
                const char *body,
                GtkWidget *extra,
                const SpoorAnswer *answers,
                SpoorAnswered answered,
                gpointer data);

void spoor_tell (GtkWidget *parent, const char *heading, const char *body);
void spoor_show_about (GtkWidget *parent, const char *program);

/* Returns a file name for a title: no separators, and this extension with its dot. */
char *spoor_suggest_file_name (const char *title, const char *extension);
