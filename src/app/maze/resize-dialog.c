/* Adding or removing tiles at each edge, with the result shown on the canvas. */
#include "app/maze/parts.h"
#include "app/widgets/form.h"
#include "edit/maze/resize.h"
#include "view/dialogs.h"

typedef struct
{
  SpoorPanel base;
  GtkBox *form;
  GtkLabel *size;
  GtkLabel *warning;
  int left;
  int right;
  int top;
  int bottom;
} ResizeDialog;

static const SpoorFormField fields[] = {
  { SPOOR_FORM_INT, offsetof (ResizeDialog, left), N_ ("Left"), N_ ("Columns to add at the left"),
    -SPOOR_MAX_SIDE, SPOOR_MAX_SIDE },
  { SPOOR_FORM_INT, offsetof (ResizeDialog, right), N_ ("Right"), N_ ("Columns to add at the right"),
    -SPOOR_MAX_SIDE, SPOOR_MAX_SIDE },
  { SPOOR_FORM_INT, offsetof (ResizeDialog, top), N_ ("Top"), N_ ("Rows to add at the top"), -SPOOR_MAX_SIDE,
    SPOOR_MAX_SIDE },
  { SPOOR_FORM_INT, offsetof (ResizeDialog, bottom), N_ ("Bottom"), N_ ("Rows to add at the bottom"),
    -SPOOR_MAX_SIDE, SPOOR_MAX_SIDE },
  { 0 },
};

static SpoorArea
get_area (const ResizeDialog *self)
{
  const SpoorGrid *grid = &spoor_session_get_maze (self->base.session)->grid;

  return (SpoorArea){ -self->left, -self->top,
                      CLAMP (grid->width + self->left + self->right, SPOOR_MIN_SIDE, SPOOR_MAX_SIDE),
                      CLAMP (grid->height + self->top + self->bottom, SPOOR_MIN_SIDE, SPOOR_MAX_SIDE) };
}

static SpoorMazeLevel *
make_resized (const ResizeDialog *self)
{
  SpoorMazeLevel *level = spoor_session_copy_maze (self->base.session);

  spoor_maze_resize (level, get_area (self));
  return level;
}

static void
show_result (ResizeDialog *self)
{
  g_autofree char *size =
      g_strdup_printf (_ ("%d × %d Tiles"), get_area (self).width, get_area (self).height);
  g_autofree char *warning =
      spoor_maze_describe_cut_off (spoor_session_get_maze (self->base.session), get_area (self));

  gtk_label_set_text (self->size, size);
  gtk_label_set_text (self->warning, warning != NULL ? warning : "");
}

static void
on_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  ResizeDialog *self = data;
  g_autoptr (SpoorMazeLevel) level = NULL;

  spoor_form_store (form, field, self);
  level = make_resized (self);
  spoor_document_preview (self->base.document, &level->base);
  show_result (self);
}

static void
on_answered (guint answer, gpointer data)
{
  ResizeDialog *self = data;
  g_autoptr (SpoorMazeLevel) level = NULL;
  g_autofree char *warning = NULL;

  /* This takes in a number that is still being typed. */
  gtk_widget_set_sensitive (self->base.widget, FALSE);
  spoor_document_preview (self->base.document, NULL);
  if (answer == 0 || spoor_session_get_maze (self->base.session) == NULL ||
      (self->left | self->right | self->top | self->bottom) == 0)
    return;
  warning = spoor_maze_describe_cut_off (spoor_session_get_maze (self->base.session), get_area (self));
  level = make_resized (self);
  spoor_document_commit_level (self->base.document, &level->base, _ ("Resize"), NULL);
  if (warning != NULL)
    spoor_session_notice (self->base.session, _ ("Some actors were cut off; Undo brings them back"));
}

void
spoor_resize_dialog_show (SpoorSession *session, GtkWidget *parent)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (ResizeDialog, form),
                                              SPOOR_PANEL_CHILD (ResizeDialog, size),
                                              SPOOR_PANEL_CHILD (ResizeDialog, warning),
                                              { NULL } };
  static const SpoorPanelType type = { "maze/resize.ui", sizeof (ResizeDialog), children };
  const SpoorAnswer answers[] = { { _ ("_Cancel") }, { _ ("_Resize"), SPOOR_ANSWER_SUGGESTED }, { NULL } };
  ResizeDialog *self = (ResizeDialog *) spoor_panel_of (spoor_panel_new (&type, session));
  SpoorForm *form = spoor_form_new (NULL, fields, on_changed, self);

  gtk_box_append (self->form, GTK_WIDGET (form));
  spoor_form_show (form, self);
  show_result (self);
  spoor_ask (parent, _ ("Resize the Maze"),
             _ ("Add tiles at any edge, or take them away with a negative number."), self->base.widget,
             answers, on_answered, self);
}
