#include "app/analysis/playtest-report.h"

#include <math.h>

#include "analysis/analyst.h"
#include "app/analysis/histogram.h"
#include "app/widgets/row.h"
#include "view/canvas.h"

#define MAX_CAUSES 12
#define MAX_DEATHS 20
#define MAX_MODES 200
#define REACH_PIXELS 10
#define REACH_UNITS 0.72
#define NO_DEATH (-1)

typedef struct
{
  SpoorPanel base;
  GtkLabel *rate;
  GtkLabel *interval;
  GtkLabel *endings;
  GtkLabel *unseen;
  GtkWidget *modes_box;
  GtkListBox *modes;
  GtkLabel *change;
  GtkLabel *length;
  GtkDrawingArea *histogram;
  GtkWidget *shares_box;
  GtkListBox *shares;
  GtkWidget *causes_box;
  GtkListBox *causes;
  GtkWidget *deaths_box;
  GtkListBox *deaths;
  GtkWidget *rivals_box;
  GtkListBox *rivals;
  GtkWidget *stops_box;
  GtkListBox *stops;
  SpoorCanvas *map;
  const SpoorTrial *trial;
} Report;

static const SpoorDeath *
get_death (const Report *self, guint index)
{
  return &g_array_index (self->trial->playtest->deaths, SpoorDeath, index);
}

static char *
name_cause (const SpoorLevel *level, guint32 cause)
{
  g_autofree char *who = NULL;
  g_autofree char *why = NULL;

  spoor_analyst_for (level->kind)->describe_cause (level, cause, &who, &why);
  return g_strdup_printf (_ ("%s: %s"), who, why);
}

static char *
describe_change (const SpoorPlaytest *now, const SpoorPlaytest *before)
{
  SpoorRate old = spoor_playtest_get_win_rate (before);
  SpoorRate change = spoor_rate_subtract (spoor_playtest_get_win_rate (now), old);
  g_autofree char *figures = g_strdup_printf (
      _ ("%+.1f percentage points since this bot’s previous playtest, which won %.1f%% with a median length of %u."),
      100 * change.rate, 100 * old.rate, spoor_playtest_get_length (before, 0.5));

  return g_strjoin (" ", figures,
                    change.low > 0    ? _ ("It now wins more, beyond chance.")
                    : change.high < 0 ? _ ("It now wins less, beyond chance.")
                                      : _ ("That is within chance."),
                    NULL);
}

static void
show_figures (Report *self, const SpoorPlaytest *playtest, const SpoorTrial *previous)
{
  SpoorRate rate = spoor_playtest_get_win_rate (playtest);
  guint games = (guint) playtest->games;
  g_autofree char *won = g_strdup_printf (_ ("%.1f%% won"), 100 * rate.rate);
  g_autofree char *interval =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "95%% interval: %.1f%% to %.1f%%, in %u game",
                                    "95%% interval: %.1f%% to %.1f%%, in %u games", games),
                       100 * rate.low, 100 * rate.high, games);
  g_autofree char *counts = spoor_playtest_describe_endings (playtest);
  g_autofree char *who = playtest->bot != NULL ? spoor_bot_describe (playtest->bot, playtest->slips) : NULL;
  g_autofree char *endings = g_strjoin ("\n", counts, who, NULL);
  g_autofree char *length = g_strdup_printf (_ ("median %u"), spoor_playtest_get_length (playtest, 0.5));
  g_autofree char *change = self->trial->people != NULL ? spoor_people_report_describe (self->trial->people)
                            : previous != NULL          ? describe_change (playtest, previous->playtest)
                                                        : NULL;

  gtk_label_set_text (self->rate, won);
  gtk_label_set_text (self->interval, interval);
  gtk_label_set_text (self->endings, endings);
  gtk_label_set_text (self->length, length);
  gtk_label_set_text (self->change, change != NULL ? change : "");
  gtk_widget_set_visible (GTK_WIDGET (self->change), change != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->rate), games > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->interval), games > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->endings), games > 0);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->histogram)), games > 0);
  if (games > 0)
    spoor_histogram_show (self->histogram, playtest);
}

static void
show_stealth (Report *self, const SpoorPlaytest *playtest)
{
  g_autofree char *rate = spoor_rate_describe (spoor_playtest_get_unseen_rate (playtest));
  g_autofree char *unseen = g_strdup_printf (_ ("Won unseen: %s"), rate);
  guint count = MIN (playtest->tallies->len, MAX_MODES);

  gtk_label_set_text (self->unseen, unseen);
  gtk_widget_set_visible (GTK_WIDGET (self->unseen), playtest->has_sight);
  for (guint i = 0; i < count; i++)
    {
      const SpoorModeTally *tally = &g_array_index (playtest->tallies, SpoorModeTally, i);
      g_autofree char *title = g_strdup_printf (_ ("%s: %s"), tally->brain, tally->mode);
      g_autofree char *share =
          g_strdup_printf (_ ("%.1f%%"), 100 * spoor_playtest_get_mode_share (playtest, i));

      spoor_rows_set (self->modes, i,
                      &(SpoorRowContent){ NULL, title, NULL, tally->turns > 0 ? share : _ ("never"),
                                          .style = tally->turns == 0 ? "faded" : NULL });
    }
  spoor_rows_trim (self->modes, count);
  gtk_widget_set_visible (self->modes_box, count > 0 && playtest->games > 0);
}

static void
show_shares (Report *self, const SpoorPlaytest *playtest)
{
  guint64 parts = 0;

  for (guint i = 0; i < playtest->n_players; i++)
    {
      SpoorRate share = spoor_playtest_get_share (playtest, i);
      g_autofree char *title = g_strdup_printf (_ ("Player %u"), i + 1);
      g_autofree char *value = spoor_rate_describe (share);
      double fair = 1.0 / playtest->n_players;
      const char *remark = share.low > fair    ? _ ("Favoured")
                           : share.high < fair ? _ ("At a disadvantage")
                                               : NULL;

      spoor_rows_set (
          self->shares, i,
          &(SpoorRowContent){ NULL, title, remark, value, .style = remark != NULL ? "doubtful" : NULL });
      parts += playtest->win_parts[i];
    }
  spoor_rows_trim (self->shares, playtest->n_players);
  gtk_widget_set_visible (self->shares_box, playtest->n_players > 1 && parts > 0);
}

/* By name, since an edit may have numbered the rules anew. */
static guint64
count_cause (const SpoorTrial *trial, const char *name)
{
  guint64 total = 0;

  for (guint i = 0; i < trial->playtest->causes->len; i++)
    {
      const SpoorCount *cause = &g_array_index (trial->playtest->causes, SpoorCount, i);
      g_autofree char *other = name_cause (trial->level, cause->value);

      total += g_str_equal (name, other) ? cause->count : 0;
    }
  return total;
}

static void
show_cause (Report *self, guint index, const SpoorTrial *previous)
{
  const SpoorLevel *level = self->trial->level;
  const SpoorCount *cause = &g_array_index (self->trial->playtest->causes, SpoorCount, index);
  g_autofree char *who = NULL;
  g_autofree char *why = NULL;
  g_autofree char *name = name_cause (level, cause->value);
  g_autoptr (GString) value = g_string_new (NULL);

  spoor_analyst_for (level->kind)->describe_cause (level, cause->value, &who, &why);
  g_string_printf (value, "%" G_GUINT64_FORMAT, cause->count);
  if (previous != NULL && previous->playtest->games == self->trial->playtest->games)
    g_string_append_printf (g_string_append_c (value, '\n'), _ ("was %llu"),
                            (unsigned long long) count_cause (previous, name));
  spoor_rows_set (self->causes, index,
                  &(SpoorRowContent){ NULL, who, why, value->str,
                                      _ ("Open the first such game in the debugger"),
                                      .is_activatable = true });
}

static char *
name_person (const SpoorPeopleReport *people, guint game)
{
  return g_strdup_printf (_ ("person %u"), spoor_people_report_get_game (people, game)->person + 1);
}

static guint
count_stops (const Report *self)
{
  return self->trial != NULL && self->trial->people != NULL ? self->trial->people->stops->len : 0;
}

static SpoorStop
get_stop (const Report *self, guint index)
{
  return g_array_index (self->trial->people->stops, SpoorStop, index);
}

static const SpoorDeath *
get_stop_place (const Report *self, guint index)
{
  return &spoor_people_report_get_game (self->trial->people, get_stop (self, index).game)->end;
}

static void
show_stops (Report *self)
{
  guint count = MIN (count_stops (self), MAX_DEATHS);

  for (guint i = 0; i < count; i++)
    {
      const SpoorDeath *end = get_stop_place (self, i);
      g_autofree char *title = g_strdup_printf (_ ("Turn %u, at %d, %d"), end->turn, end->x, end->y);
      g_autofree char *person = name_person (self->trial->people, get_stop (self, i).game);

      spoor_rows_set (
          self->stops, i,
          &(SpoorRowContent){ NULL, title,
                              spoor_people_report_describe_stop (self->trial->people, get_stop (self, i)),
                              person, _ ("Open this game in the debugger"), .is_activatable = true });
    }
  spoor_rows_trim (self->stops, count);
  gtk_widget_set_visible (self->stops_box, count > 0);
}

void
spoor_playtest_report_compare (GtkWidget *report, const GPtrArray *trials)
{
  Report *self = (Report *) spoor_panel_of (report);

  for (guint i = 0; i < trials->len; i++)
    {
      const SpoorPlaytest *playtest = ((const SpoorTrial *) trials->pdata[i])->playtest;
      guint games = (guint) playtest->games;
      g_autofree char *who = playtest->bot != NULL ? spoor_bot_describe (playtest->bot, playtest->slips)
                                                   : g_strdup (_ ("People"));
      g_autofree char *won =
          g_strdup_printf (_ ("%.0f%% won"), 100 * spoor_playtest_get_win_rate (playtest).rate);
      g_autofree char *length =
          g_strdup_printf (ngettext ("%u game, median length %u", "%u games, median length %u", games), games,
                           spoor_playtest_get_length (playtest, 0.5));

      spoor_rows_set (self->rivals, i, &(SpoorRowContent){ NULL, who, length, won });
    }
  spoor_rows_trim (self->rivals, trials->len);
  gtk_widget_set_visible (self->rivals_box, trials->len > 1);
}

static void
show_deaths (Report *self, const SpoorPlaytest *playtest, const SpoorTrial *previous)
{
  guint n_causes = MIN (playtest->causes->len, MAX_CAUSES);
  guint n_deaths = MIN (playtest->deaths->len, MAX_DEATHS);

  for (guint i = 0; i < n_causes; i++)
    show_cause (self, i, previous);
  for (guint i = 0; i < n_deaths; i++)
    {
      const SpoorDeath *death = get_death (self, i);
      g_autofree char *title = g_strdup_printf (_ ("Turn %u, at %d, %d"), death->turn, death->x, death->y);
      g_autofree char *cause = name_cause (self->trial->level, death->cause);
      g_autofree char *seed = self->trial->people != NULL
                                  ? name_person (self->trial->people, death->seed)
                                  : g_strdup_printf (_ ("seed %llu"), (unsigned long long) death->seed);

      spoor_rows_set (self->deaths, i,
                      &(SpoorRowContent){ NULL, title, cause, seed, _ ("Open this game in the debugger"),
                                          .is_activatable = true });
    }
  spoor_rows_trim (self->causes, n_causes);
  spoor_rows_trim (self->deaths, n_deaths);
  gtk_widget_set_visible (self->causes_box, n_causes > 0);
  gtk_widget_set_visible (self->deaths_box, n_deaths > 0);
}

void
spoor_playtest_report_show (GtkWidget *report, const SpoorTrial *trial, const SpoorTrial *previous)
{
  Report *self = (Report *) spoor_panel_of (report);

  self->trial = trial;
  if (trial == NULL)
    return;
  show_figures (self, trial->playtest, previous);
  show_shares (self, trial->playtest);
  show_stealth (self, trial->playtest);
  show_deaths (self, trial->playtest, previous);
  show_stops (self);
  spoor_canvas_set_level (self->map, trial->level);
  spoor_canvas_fit (self->map);
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
}

static void
open_death (Report *self, guint index)
{
  gtk_widget_activate_action (self->base.widget, "report.open", "u", index);
}

static void
on_cause_activated (Report *self, GtkListBoxRow *row)
{
  guint32 cause =
      g_array_index (self->trial->playtest->causes, SpoorCount, gtk_list_box_row_get_index (row)).value;
  guint index = 0;

  while (get_death (self, index)->cause != cause)
    index++;
  open_death (self, index);
}

static void
on_death_activated (Report *self, GtkListBoxRow *row)
{
  open_death (self, gtk_list_box_row_get_index (row));
}

static void
on_stop_activated (Report *self, GtkListBoxRow *row)
{
  gtk_widget_activate_action (self->base.widget, "report.open-stop", "u", gtk_list_box_row_get_index (row));
}

static int
find_nearest (const Report *self,
              SpoorPoint at,
              guint count,
              const SpoorDeath *(*get) (const Report *self, guint index))
{
  double nearest = MAX (REACH_UNITS, REACH_PIXELS / spoor_canvas_get_camera (self->map)->scale);
  int found = NO_DEATH;

  for (guint i = 0; i < count; i++)
    {
      double distance = hypot (get (self, i)->x + 0.5 - at.x, get (self, i)->y + 0.5 - at.y);

      if (distance < nearest)
        {
          nearest = distance;
          found = (int) i;
        }
    }
  return found;
}

static int
find_death (const Report *self, SpoorPoint at)
{
  return find_nearest (self, at, self->trial != NULL ? self->trial->playtest->deaths->len : 0, get_death);
}

static void
on_pointer (Report *self, const SpoorPointer *pointer)
{
  int death = find_death (self, pointer->at),
      stop = find_nearest (self, pointer->at, count_stops (self), get_stop_place);

  if (pointer->phase == SPOOR_POINTER_HOVER)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self->map),
                                     death != NO_DEATH || stop != NO_DEATH ? "pointer" : NULL);
  if (pointer->phase != SPOOR_POINTER_RELEASE || pointer->is_secondary)
    return;
  if (death != NO_DEATH)
    open_death (self, death);
  else if (stop != NO_DEATH)
    gtk_widget_activate_action (self->base.widget, "report.open-stop", "u", stop);
}

static gboolean
on_query_tooltip (Report *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  int death =
      find_death (self, spoor_camera_to_level (spoor_canvas_get_camera (self->map), (SpoorPoint){ x, y }));
  g_autofree char *cause =
      death != NO_DEATH ? name_cause (self->trial->level, get_death (self, death)->cause) : NULL;

  gtk_tooltip_set_text (tooltip, cause);
  return cause != NULL;
}

/* A white flag stands where someone gave up: a smaller one if they came back. */
static void
draw_flag (cairo_t *cr, SpoorPoint foot, double size)
{
  cairo_move_to (cr, foot.x, foot.y);
  cairo_rel_line_to (cr, 0, -size);
  cairo_rel_line_to (cr, 0.7 * size, 0.27 * size);
  cairo_rel_line_to (cr, -0.7 * size, 0.27 * size);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 4.5);
  spoor_set_colour (cr, 0, 0.75);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, 2);
  spoor_set_colour (cr, 0xFFFFFF, 1);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
}

static void
draw_map (cairo_t *cr, const SpoorCamera *camera, gpointer data)
{
  const SpoorTrial *trial = ((Report *) data)->trial;
  SpoorScene scene;
  int overlay;

  if (trial == NULL)
    return;
  scene = spoor_scene_of (trial->level, SPOOR_SCENE_DEBUG);
  overlay = spoor_painter_find_overlay (spoor_painter_for (trial->level), "heat");
  scene.overlays = overlay >= 0 ? 1U << overlay : 0;
  scene.heat = trial->playtest->heat;
  scene.high_contrast = adw_style_manager_get_high_contrast (adw_style_manager_get_default ());
  spoor_scene_draw (&scene, camera, cr);
  for (guint i = count_stops (data); i-- > 0;)
    draw_flag (cr,
               spoor_camera_to_picture (camera, (SpoorPoint){ get_stop_place (data, i)->x + 0.5,
                                                              get_stop_place (data, i)->y + 0.5 }),
               get_stop (data, i).is_for_good ? 24 : 14);
}

static void
init (SpoorPanel *panel)
{
  Report *self = (Report *) panel;

  spoor_canvas_set_draw_func (self->map, draw_map, self);
  g_signal_connect_swapped (self->map, "pointer", G_CALLBACK (on_pointer), self);
  g_signal_connect_swapped (self->map, "query-tooltip", G_CALLBACK (on_query_tooltip), self);
  g_signal_connect_swapped (self->causes, "row-activated", G_CALLBACK (on_cause_activated), self);
  g_signal_connect_swapped (self->stops, "row-activated", G_CALLBACK (on_stop_activated), self);
  g_signal_connect_swapped (self->deaths, "row-activated", G_CALLBACK (on_death_activated), self);
}

GtkWidget *
spoor_playtest_report_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (Report, rate),
                                              SPOOR_PANEL_CHILD (Report, interval),
                                              SPOOR_PANEL_CHILD (Report, endings),
                                              SPOOR_PANEL_CHILD (Report, change),
                                              SPOOR_PANEL_CHILD (Report, length),
                                              SPOOR_PANEL_CHILD (Report, histogram),
                                              SPOOR_PANEL_CHILD (Report, shares_box),
                                              SPOOR_PANEL_CHILD (Report, shares),
                                              SPOOR_PANEL_CHILD (Report, causes_box),
                                              SPOOR_PANEL_CHILD (Report, causes),
                                              SPOOR_PANEL_CHILD (Report, deaths_box),
                                              SPOOR_PANEL_CHILD (Report, deaths),
                                              SPOOR_PANEL_CHILD (Report, rivals_box),
                                              SPOOR_PANEL_CHILD (Report, rivals),
                                              SPOOR_PANEL_CHILD (Report, stops_box),
                                              SPOOR_PANEL_CHILD (Report, stops),
                                              SPOOR_PANEL_CHILD (Report, map),
                                              SPOOR_PANEL_CHILD (Report, unseen),
                                              SPOOR_PANEL_CHILD (Report, modes_box),
                                              SPOOR_PANEL_CHILD (Report, modes),
                                              { NULL } };
  static const SpoorPanelType type = { "analysis/playtest-report.ui", sizeof (Report), children,
                                       .init = init };

  return spoor_panel_new (&type, session);
}
