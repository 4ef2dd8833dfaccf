/* The win rates of a pack's levels, as one curve. */
#include "app/analysis/rate-plot.h"
#include "app/analysis/study-page.h"
#include "app/widgets/row.h"

/* The plot shows them all. */
#define MAX_ROWS 200

typedef struct
{
  SpoorPanel base;
  GtkLabel *caption;
  GtkWidget *stale;
  GtkDrawingArea *plot;
  GtkListBox *rows;
  SpoorStudy *study; /* may be NULL */
} CurvePage;

static void
show_level (CurvePage *self, guint index, bool is_current)
{
  const SpoorSample *sample = &g_array_index (self->study->samples, SpoorSample, index);
  g_autofree char *title = g_strdup_printf (
      "%u  %s", index + 1, spoor_level_get_title (spoor_pack_get_level (self->study->pack, index)));
  g_autofree char *rate =
      sample->games > 0 ? spoor_rate_describe (spoor_sample_get_rate (sample)) : g_strdup (_ ("cannot run"));
  g_autofree char *other =
      sample->bot != self->study->plan.bot ? spoor_bot_describe (sample->bot, sample->bot->slips) : NULL;

  spoor_rows_set (self->rows, index,
                  &(SpoorRowContent){ NULL, title, other, rate, _ ("Go to this level"),
                                      is_current ? "changed" : NULL, true });
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  CurvePage *self = (CurvePage *) panel;
  const SpoorStudy *study = self->study;
  g_autofree char *caption = study != NULL ? spoor_study_describe (study) : NULL;
  guint current = spoor_document_get_level_index (panel->document);
  guint count = study != NULL ? MIN (study->samples->len, MAX_ROWS) : 0;

  gtk_label_set_text (self->caption,
                      caption != NULL
                          ? caption
                          : _ ("The bots play every level of the pack, to show how its difficulty rises."));
  gtk_widget_set_visible (self->stale,
                          study != NULL && study->pack != spoor_document_get_pack (panel->document));
  gtk_widget_set_visible (GTK_WIDGET (self->plot), study != NULL);
  for (guint i = 0; i < count; i++)
    show_level (self, i, i == current);
  spoor_rows_trim (self->rows, count);
  if (study != NULL)
    spoor_rate_plot_show (self->plot, study->samples, (int) current + 1);
}

static void
go_to_level (guint index, gpointer data)
{
  SpoorDocument *document = ((SpoorPanel *) data)->document;

  if (index < spoor_document_get_pack (document)->levels->len)
    spoor_document_select_level (document, index);
}

static void
on_row_activated (CurvePage *self, GtkListBoxRow *row)
{
  go_to_level (spoor_row_get_index (row), self);
}

static void
prepare (SpoorPanel *panel, SpoorStudy *study)
{
  study->type = SPOOR_STUDY_CURVE;
  study->pack = spoor_pack_ref (spoor_document_get_pack (panel->document));
}

static void
clear (SpoorPanel *panel)
{
  g_clear_pointer (&((CurvePage *) panel)->study, spoor_study_unref);
}

static void
take (SpoorPanel *panel, SpoorStudy *study)
{
  clear (panel);
  ((CurvePage *) panel)->study = study;
  update (panel, 0);
}

static void
init (SpoorPanel *panel)
{
  CurvePage *self = (CurvePage *) panel;

  spoor_rate_plot_init (self->plot, go_to_level, self);
  g_signal_connect_swapped (self->rows, "row-activated", G_CALLBACK (on_row_activated), self);
}

static GtkWidget *
create (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (CurvePage, caption),
                                              SPOOR_PANEL_CHILD (CurvePage, stale),
                                              SPOOR_PANEL_CHILD (CurvePage, plot),
                                              SPOOR_PANEL_CHILD (CurvePage, rows),
                                              { NULL } };
  static const SpoorPanelType type = { "analysis/curve-page.ui",
                                       sizeof (CurvePage),
                                       children,
                                       .watches = SPOOR_CHANGED_DOCUMENT,
                                       init,
                                       update,
                                       clear };

  return spoor_panel_new (&type, session);
}

const SpoorStudyPage spoor_curve_page = { "curve", N_ ("Pack"), 200, create, prepare, take };
