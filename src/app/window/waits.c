/* A bar for each long job, with its progress and a way to cancel it. */
#include "app/window/window-private.h"

#define TICK_MILLISECONDS 100
#define UNSEEN_TICKS 3

typedef struct
{
  SpoorPanel base;
  GtkLabel *label;
  GtkProgressBar *progress;
  SpoorJob job;
  SpoorJob stopper; /* cancelling lets go of a handle, and a job that always ends must still be watched */
  guint timer;
  guint n_ticks;
} Wait;

static gboolean
on_tick (gpointer data)
{
  Wait *self = data;
  double progress = spoor_job_get_progress (&self->job);

  if (!spoor_job_is_running (&self->job))
    {
      self->timer = 0;
      gtk_box_remove (GTK_BOX (gtk_widget_get_parent (self->base.widget)), self->base.widget);
      return G_SOURCE_REMOVE;
    }
  gtk_widget_set_visible (self->base.widget, ++self->n_ticks >= UNSEEN_TICKS);
  if (progress < 0)
    gtk_progress_bar_pulse (self->progress);
  else
    gtk_progress_bar_set_fraction (self->progress, progress);
  return G_SOURCE_CONTINUE;
}

static void
cancel (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_job_cancel (&((Wait *) data)->stopper);
  g_simple_action_set_enabled (action, FALSE);
}

static void
clear (SpoorPanel *panel)
{
  Wait *self = (Wait *) panel;

  g_clear_handle_id (&self->timer, g_source_remove);
  spoor_job_abandon (&self->job);
  spoor_job_abandon (&self->stopper);
}

void
spoor_window_show_job (SpoorWindow *window, const SpoorJob *job, const char *title)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (Wait, label),
                                              SPOOR_PANEL_CHILD (Wait, progress),
                                              { NULL } };
  static const GActionEntry actions[] = { { "cancel", cancel }, { NULL } };
  static const SpoorPanelType type = { "window/wait.ui", sizeof (Wait), children,
                                       "wait",           actions,       .clear = clear };
  Wait *self;

  if (!spoor_job_is_running (job))
    return;
  self = (Wait *) spoor_panel_of (spoor_panel_new (&type, window->session));
  self->job = spoor_job_share (job);
  self->stopper = spoor_job_share (job);
  self->timer = g_timeout_add (TICK_MILLISECONDS, on_tick, self);
  gtk_label_set_text (self->label, title);
  gtk_box_append (window->waits, self->base.widget);
}

void
spoor_window_run_job (SpoorWindow *window, const char *title, const SpoorJobType *type, gpointer input)
{
  SpoorJob job = { 0 };

  spoor_job_start (&job, type, input, window);
  spoor_window_show_job (window, &job, title);
  spoor_job_release (&job);
}

void
spoor_window_abandon_jobs (SpoorWindow *window)
{
  for (GtkWidget *bar = gtk_widget_get_first_child (GTK_WIDGET (window->waits)); bar != NULL;
       bar = gtk_widget_get_next_sibling (bar))
    clear (spoor_panel_of (bar));
}
