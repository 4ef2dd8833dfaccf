/* What the level's numbers do to the win rate: all of them ranked, or one across its values. */
#include "app/analysis/rate-plot.h"
#include "app/analysis/study-page.h"
#include "app/widgets/row.h"

typedef struct
{
  SpoorPanel base;
  GtkDropDown *choice; /* all of the numbers, and then each */
  GtkWidget *range;
  GtkSpinButton *low;
  GtkSpinButton *high;
  GtkLabel *caption;
  GtkWidget *stale;
  GtkDrawingArea *plot;
  GtkListBox *rows;
  guint level_id;
  GPtrArray *numbers;
  SpoorStudy *ranking; /* these two may be NULL */
  SpoorStudy *sweep;
  SpoorLevel *tuned; /* the sweep's level, or that with another of its values */
} TunePage;

static const SpoorNumber *
get_number (const TunePage *self)
{
  guint index = gtk_drop_down_get_selected (self->choice);

  return index >= 1 && index <= self->numbers->len ? self->numbers->pdata[index - 1] : NULL;
}

static SpoorStudy *
get_study (const TunePage *self)
{
  const SpoorNumber *number = get_number (self);

  if (number == NULL)
    return self->ranking;
  return self->sweep != NULL && g_str_equal (self->sweep->number->id, number->id) ? self->sweep : NULL;
}

static guint
show_ranking (TunePage *self, const GArray *influences)
{
  for (guint i = 0; i < influences->len; i++)
    {
      const SpoorInfluence *influence = &g_array_index (influences, SpoorInfluence, i);
      g_autofree char *effect = spoor_influence_describe (influence);

      spoor_rows_set (self->rows, i,
                      &(SpoorRowContent){ NULL, influence->number->title, effect, NULL,
                                          _ ("Play across the values of this number"),
                                          spoor_influence_is_beyond_chance (influence) ? "changed" : NULL,
                                          true });
    }
  return influences->len;
}

static guint
show_sweep (TunePage *self, GArray *samples, int present)
{
  for (guint i = 0; i < samples->len; i++)
    {
      const SpoorSample *sample = &g_array_index (samples, SpoorSample, i);
      g_autofree char *title =
          g_strdup_printf (sample->value == present ? _ ("Now %d") : _ ("Set to %d"), sample->value);
      g_autofree char *rate = sample->games > 0 ? spoor_rate_describe (spoor_sample_get_rate (sample))
                                                : g_strdup (_ ("cannot run"));

      spoor_rows_set (self->rows, i,
                      &(SpoorRowContent){ NULL, title, NULL, rate, NULL,
                                          sample->value == present ? "changed" : NULL, true });
    }
  spoor_rate_plot_show (self->plot, samples, present);
  return samples->len;
}

static void
show (TunePage *self)
{
  const SpoorNumber *number = get_number (self);
  const SpoorStudy *study = get_study (self);
  g_autofree char *caption = study != NULL ? spoor_study_describe (study) : NULL;

  gtk_widget_set_visible (self->range, number != NULL);
  gtk_label_set_text (self->caption,
                      caption != NULL ? caption
                      : number != NULL
                          ? _ ("The bots play across this range. Click a value to set it.")
                          : _ ("The bots play with each number low and high, to show which ones matter."));
  gtk_widget_set_visible (self->stale, study != NULL && (number != NULL ? self->tuned : study->level) !=
                                                            spoor_session_get_level (self->base.session));
  gtk_widget_set_visible (GTK_WIDGET (self->plot), study != NULL && number != NULL);
  spoor_rows_trim (self->rows, study == NULL    ? 0
                               : number != NULL ? show_sweep (self, study->samples, number->value)
                                                : show_ranking (self, study->influences));
}

static void
show_range (TunePage *self)
{
  const SpoorNumber *number = get_number (self);

  if (number == NULL)
    return;
  gtk_spin_button_set_range (self->low, number->min, number->max);
  gtk_spin_button_set_range (self->high, number->min, number->max);
  gtk_spin_button_set_increments (self->low, number->notch, 10 * number->notch);
  gtk_spin_button_set_increments (self->high, number->notch, 10 * number->notch);
  gtk_spin_button_set_value (self->low, number->low);
  gtk_spin_button_set_value (self->high, number->high);
}

static void
on_number_chosen (TunePage *self)
{
  if (self->base.is_updating)
    return;
  show_range (self);
  show (self);
}

static bool
choose_number (TunePage *self, const char *id)
{
  const SpoorNumber *number = id != NULL ? spoor_numbers_find (self->numbers, id, NULL) : NULL;
  guint index = 0;
  bool is_found = g_ptr_array_find (self->numbers, number, &index);

  gtk_drop_down_set_selected (self->choice, is_found ? index + 1 : 0);
  return is_found;
}

static void
set_value (guint index, gpointer data)
{
  TunePage *self = data;
  SpoorLevel *level = spoor_session_get_level (self->base.session);
  int value = g_array_index (self->sweep->samples, SpoorSample, index).value;
  g_autoptr (SpoorLevel) changed = spoor_number_set (level, get_number (self), value);
  bool was_current = self->tuned == level;

  if (value == get_number (self)->value)
    return;
  spoor_editor_commit (spoor_session_get_editor (self->base.session), changed, _ ("Tune"), NULL);
  if (!was_current)
    return;
  spoor_level_unref (self->tuned);
  self->tuned = spoor_level_ref (spoor_session_get_level (self->base.session));
  show (self);
}

static void
on_row_activated (TunePage *self, GtkListBoxRow *row)
{
  guint index = spoor_row_get_index (row);

  if (get_number (self) != NULL)
    {
      set_value (index, self);
      return;
    }
  gtk_widget_grab_focus (GTK_WIDGET (self->choice));
  if (choose_number (self, g_array_index (self->ranking->influences, SpoorInfluence, index).number->id))
    gtk_widget_activate_action (self->base.widget, "playtest.start", NULL);
}

static void
forget_studies (TunePage *self)
{
  g_clear_pointer (&self->ranking, spoor_study_unref);
  g_clear_pointer (&self->sweep, spoor_study_unref);
  g_clear_pointer (&self->tuned, spoor_level_unref);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  TunePage *self = (TunePage *) panel;
  g_autofree char *id = get_number (self) != NULL ? g_strdup (get_number (self)->id) : NULL;
  g_autoptr (GtkStringList) titles =
      gtk_string_list_new ((const char *const[]){ _ ("All numbers, ranked"), NULL });
  bool is_another = self->level_id != spoor_document_get_level_id (panel->document);

  self->level_id = spoor_document_get_level_id (panel->document);
  g_ptr_array_unref (self->numbers);
  self->numbers = spoor_numbers_list (spoor_session_get_level (panel->session));
  for (guint i = 0; i < self->numbers->len; i++)
    gtk_string_list_append (titles, ((const SpoorNumber *) self->numbers->pdata[i])->title);
  gtk_drop_down_set_model (self->choice, G_LIST_MODEL (titles));
  choose_number (self, id);
  if (is_another)
    {
      forget_studies (self);
      show_range (self);
    }
  show (self);
}

static void
prepare (SpoorPanel *panel, SpoorStudy *study)
{
  TunePage *self = (TunePage *) panel;
  int ends[2];

  study->numbers = g_ptr_array_ref (self->numbers);
  study->number = get_number (self);
  study->type = study->number != NULL ? SPOOR_STUDY_SWEEP : SPOOR_STUDY_RANKING;
  if (study->number == NULL)
    return;
  gtk_spin_button_update (self->low);
  gtk_spin_button_update (self->high);
  ends[0] = gtk_spin_button_get_value_as_int (self->low);
  ends[1] = gtk_spin_button_get_value_as_int (self->high);
  study->values =
      spoor_number_spread (study->number, MIN (ends[0], ends[1]), MAX (ends[0], ends[1]), SPOOR_SWEEP_STEPS);
}

static void
take (SpoorPanel *panel, SpoorStudy *study)
{
  TunePage *self = (TunePage *) panel;
  SpoorStudy **place = study->type == SPOOR_STUDY_SWEEP ? &self->sweep : &self->ranking;

  g_clear_pointer (place, spoor_study_unref);
  *place = study;
  if (study->type == SPOOR_STUDY_SWEEP)
    {
      g_clear_pointer (&self->tuned, spoor_level_unref);
      self->tuned = spoor_level_ref (study->level);
    }
  show (self);
}

static void
init (SpoorPanel *panel)
{
  TunePage *self = (TunePage *) panel;

  self->numbers = g_ptr_array_new ();
  spoor_rate_plot_init (self->plot, set_value, self);
  g_signal_connect_swapped (self->choice, "notify::selected", G_CALLBACK (on_number_chosen), self);
  g_signal_connect_swapped (self->rows, "row-activated", G_CALLBACK (on_row_activated), self);
}

static void
clear (SpoorPanel *panel)
{
  forget_studies ((TunePage *) panel);
  g_ptr_array_unref (((TunePage *) panel)->numbers);
}

static GtkWidget *
create (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (TunePage, choice),
                                              SPOOR_PANEL_CHILD (TunePage, range),
                                              SPOOR_PANEL_CHILD (TunePage, low),
                                              SPOOR_PANEL_CHILD (TunePage, high),
                                              SPOOR_PANEL_CHILD (TunePage, caption),
                                              SPOOR_PANEL_CHILD (TunePage, stale),
                                              SPOOR_PANEL_CHILD (TunePage, plot),
                                              SPOOR_PANEL_CHILD (TunePage, rows),
                                              { NULL } };
  static const SpoorPanelType type = {
    "analysis/tune-page.ui", sizeof (TunePage), children, .watches = SPOOR_CHANGED_LEVEL, init, update, clear
  };

  return spoor_panel_new (&type, session);
}

const SpoorStudyPage spoor_tune_page = { "tune", N_ ("Tune"), 200, create, prepare, take };
