/* Under the canvas in Edit mode: what is under the pointer, the zoom, and the level's problems. */
#include "app/widgets/long-list.h"
#include "app/window/stage.h"

typedef struct
{
  SpoorPanel base;
  GtkLabel *place;
  GtkLabel *hint;
  GtkButton *zoom;
  GtkMenuButton *problems_button;
  GtkImage *problems_icon;
  GtkLabel *problems_label;
  AdwBin *problems_slot;
  SpoorLongList *problems;
  SpoorCanvas *canvas;
} StatusBar;

static const char *const icons[] = { [SPOOR_SEVERITY_ERROR] = "dialog-error-symbolic",
                                     [SPOOR_SEVERITY_WARNING] = "dialog-warning-symbolic" };
static const char *const styles[] = { [SPOOR_SEVERITY_ERROR] = "bad", [SPOOR_SEVERITY_WARNING] = "doubtful" };

static void
show_zoom (GtkWidget *widget)
{
  const StatusBar *self = (StatusBar *) spoor_panel_of (widget);
  double percent = 100 * spoor_canvas_get_zoom (self->canvas);
  g_autofree char *text = g_strdup_printf ("%.*f%%", percent < 10, percent);

  if (g_strcmp0 (text, gtk_button_get_label (self->zoom)) != 0)
    gtk_button_set_label (self->zoom, text);
}

static void
show_pointer (StatusBar *self)
{
  const SpoorEditor *editor = spoor_session_get_editor (self->base.session);
  const SpoorKindUi *ui = spoor_kind_ui_for (spoor_session_get_level (self->base.session));
  g_autofree char *place = editor->has_pointer && ui->describe_place != NULL
                               ? ui->describe_place (self->base.session, editor->pointer.at)
                               : NULL;

  if (!g_str_equal (gtk_label_get_text (self->place), place != NULL ? place : ""))
    {
      gtk_label_set_text (self->place, place != NULL ? place : "");
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      gtk_label_get_text (self->place), -1);
    }
  if (!g_str_equal (gtk_label_get_text (self->hint), _ (editor->tool->hint)))
    {
      gtk_label_set_text (self->hint, _ (editor->tool->hint));
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->hint), _ (editor->tool->hint));
    }
}

static void
fill_problem (SpoorRow *row, guint index, gpointer data)
{
  const SpoorProblem *problem =
      spoor_session_get_check (((SpoorPanel *) data)->session)->problems->pdata[index];

  spoor_row_show (row, &(SpoorRowContent){ icons[problem->severity], problem->message,
                                           .style = styles[problem->severity],
                                           .is_activatable = problem->has_place });
}

static void
show_problems (StatusBar *self)
{
  const SpoorCheck *check = spoor_session_get_check (self->base.session);
  guint count = check != NULL ? check->problems->len : 0;

  SpoorSeverity worst = count > 0 && spoor_problems_count (check->problems, SPOOR_SEVERITY_ERROR) > 0
                            ? SPOOR_SEVERITY_ERROR
                            : SPOOR_SEVERITY_WARNING;
  g_autofree char *text =
      count > 0 ? g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u problem", "%u problems", count), count)
                : g_strdup (check != NULL ? _ ("No problems") : _ ("Checking…"));

  gtk_label_set_text (self->problems_label, text);
  gtk_image_set_from_icon_name (self->problems_icon, count > 0 ? icons[worst] : "object-select-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->problems_icon),
                              (const char *[]){ count == 0                      ? "success"
                                                : worst == SPOOR_SEVERITY_ERROR ? "error"
                                                                                : "warning",
                                                NULL });
  gtk_widget_set_sensitive (GTK_WIDGET (self->problems_button), count > 0);
  spoor_long_list_show (self->problems, count);
}

static void
on_problem_activated (guint index, gpointer data)
{
  StatusBar *self = data;
  SpoorSession *session = self->base.session;
  const SpoorLevel *level = spoor_session_get_level (session);
  const SpoorProblem *problem = spoor_session_get_check (session)->problems->pdata[index];
  SpoorPoint spot = { problem->x + 0.5, problem->y + 0.5 };
  double scale =
      MAX (spoor_canvas_get_camera (self->canvas)->scale, spoor_painter_for (level)->natural_scale);
  SpoorEditor *editor = spoor_session_get_editor (session);

  if (!problem->has_place)
    return;
  gtk_menu_button_popdown (self->problems_button);
  if (scale != spoor_canvas_get_camera (self->canvas)->scale || !spoor_canvas_is_fitted (self->canvas))
    spoor_canvas_look_at (self->canvas, spot, scale);

  /* The keyboard's cursor both marks the spot and is ready to mend it. */
  editor->pointer.at = spot;
  spoor_editor_move_cursor (editor, 0, 0, 1 / scale);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  show_pointer ((StatusBar *) panel);
  if (changes & SPOOR_CHANGED_CHECK)
    show_problems ((StatusBar *) panel);
}

GtkWidget *
spoor_status_bar_new (SpoorSession *session, SpoorCanvas *canvas)
{
  static const SpoorPanelChild children[] = {
    SPOOR_PANEL_CHILD (StatusBar, place),         SPOOR_PANEL_CHILD (StatusBar, hint),
    SPOOR_PANEL_CHILD (StatusBar, zoom),          SPOOR_PANEL_CHILD (StatusBar, problems_button),
    SPOOR_PANEL_CHILD (StatusBar, problems_icon), SPOOR_PANEL_CHILD (StatusBar, problems_label),
    SPOOR_PANEL_CHILD (StatusBar, problems_slot), { NULL },
  };
  static const SpoorPanelType type = { "window/status-bar.ui", sizeof (StatusBar), children,
                                       .watches = SPOOR_CHANGED_EDITOR | SPOOR_CHANGED_CHECK,
                                       .update = update };
  GtkWidget *widget = spoor_panel_new (&type, session);
  StatusBar *self = (StatusBar *) spoor_panel_of (widget);

  self->canvas = canvas;
  g_signal_connect_object (canvas, "camera-changed", G_CALLBACK (show_zoom), widget, G_CONNECT_SWAPPED);
  self->problems = spoor_long_list_new (fill_problem, on_problem_activated, self);
  adw_bin_set_child (self->problems_slot, GTK_WIDGET (self->problems));
  return widget;
}
