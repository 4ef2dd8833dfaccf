#include "app/window/stage.h"

#include "app/window/settings.h"
#include "app/window/stage-painter.h"
#include "render/rulers.h"

#define GHOST_TURNS 12
#define ANIMATION_MILLISECONDS 50

typedef struct
{
  SpoorPanel base;
  GtkOverlay *overlay;
  SpoorCanvas *canvas;
  guint level_id;
  SpoorStagePainter painter;
  guint animation_timer;
} Stage;

static const SpoorKindUi *
get_kind_ui (SpoorSession *session)
{
  return spoor_kind_ui_for (spoor_session_get_level (session));
}

static void
add_game (SpoorSession *session, SpoorScene *scene)
{
  SpoorDebugger *debugger = spoor_session_get_debugger (session);
  const SpoorMoment *moment = spoor_debugger_get_moment (debugger);
  const SpoorPainter *painter = spoor_painter_for (scene->level);

  if (moment == NULL)
    return;
  spoor_scene_set_moment (scene, moment,
                          spoor_timeline_get_workspace (spoor_debugger_get_timeline (debugger)));
  for (guint i = 0; painter->overlays[i] != NULL; i++)
    scene->overlays |= (guint) spoor_session_has_overlay (session, painter->overlays[i]->name) << i;
  if (spoor_debugger_get_difference (debugger) == 0 ||
      moment->turn < spoor_debugger_get_difference (debugger))
    return;
  scene->ghost = spoor_debugger_get_ghost_state (debugger);
  scene->ghost_events = spoor_timeline_get_events (spoor_debugger_get_ghost (debugger),
                                                   MAX (scene->ghost->turn, GHOST_TURNS) - GHOST_TURNS,
                                                   scene->ghost->turn, &scene->n_ghost_events);
}

SpoorScene
spoor_stage_get_scene (SpoorSession *session)
{
  bool is_debugging = spoor_session_get_mode (session) == SPOOR_MODE_DEBUG;
  SpoorScene scene =
      spoor_scene_of (spoor_session_get_level (session), is_debugging ? SPOOR_SCENE_DEBUG : SPOOR_SCENE_EDIT);

  if (is_debugging)
    add_game (session, &scene);
  else
    scene.level = spoor_document_get_shown_level (spoor_session_get_document (session));
  scene.heat = spoor_session_get_heat (session);
  scene.is_plain = spoor_session_is_plain (session);
  scene.grid = g_settings_get_boolean (spoor_settings_get (), "show-grid");
  scene.high_contrast = adw_style_manager_get_high_contrast (adw_style_manager_get_default ());
  if (get_kind_ui (session)->adjust_scene != NULL)
    get_kind_ui (session)->adjust_scene (session, &scene);
  return scene;
}

static gboolean
on_animation_due (gpointer data)
{
  Stage *self = data;

  self->animation_timer = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  return G_SOURCE_REMOVE;
}

static void
animate (Stage *self, SpoorScene *scene)
{
  if (!spoor_scene_is_animated (scene) || !adw_get_enable_animations (self->base.widget) ||
      spoor_level_is_heavy (scene->level))
    return;
  scene->milliseconds = g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND;
  if (self->animation_timer == 0)
    self->animation_timer = g_timeout_add (ANIMATION_MILLISECONDS, on_animation_due, self);
}

static void
draw (cairo_t *cr, const SpoorCamera *camera, gpointer data)
{
  SpoorSession *session = ((SpoorPanel *) data)->session;
  SpoorScene scene = spoor_stage_get_scene (session);
  g_autoptr (GArray) marks = spoor_marks_new ();

  spoor_session_add_marks (session, marks);
  scene.marks = marks;
  animate (data, &scene);
  spoor_stage_painter_draw (&((Stage *) data)->painter, &scene, camera, cr);
  if (get_kind_ui (session)->draw_extra != NULL)
    get_kind_ui (session)->draw_extra (session, camera, cr);
  if (scene.grid)
    spoor_rulers_draw (spoor_painter_for (scene.level)->get_size (scene.level), camera, cr);
}

static void
on_pointer (SpoorPanel *panel, const SpoorPointer *pointer)
{
  const SpoorKindUi *ui = get_kind_ui (panel->session);

  if (ui->handle_pointer != NULL && ui->handle_pointer (panel->session, pointer))
    return;
  if (spoor_session_get_mode (panel->session) == SPOOR_MODE_EDIT)
    spoor_editor_handle_pointer (spoor_session_get_editor (panel->session), pointer);
}

static gboolean
on_query_tooltip (Stage *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  SpoorSession *session = self->base.session;
  g_autofree char *text = NULL;
  SpoorScene scene;

  if (by_keyboard || spoor_session_get_mode (session) != SPOOR_MODE_DEBUG ||
      get_kind_ui (session)->explain_place == NULL)
    return FALSE;
  scene = spoor_stage_get_scene (session);
  text = get_kind_ui (session)->explain_place (
      session, &scene, spoor_camera_to_level (spoor_canvas_get_camera (self->canvas), (SpoorPoint){ x, y }));
  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
on_session_changed (GtkWidget *paned, SpoorChanges changes)
{
  SpoorSession *session = spoor_panel_of (paned)->session;

  if (changes & SPOOR_CHANGED_KIND)
    gtk_paned_set_end_child (GTK_PANED (paned),
                             get_kind_ui (session)->new_annex != NULL
                                 ? get_kind_ui (session)->new_annex (session, GTK_PANED (paned))
                                 : NULL);
}

static void
init (SpoorPanel *panel)
{
  Stage *self = (Stage *) panel;

  self->painter.canvas = GTK_WIDGET (self->canvas);
  spoor_canvas_set_draw_func (self->canvas, draw, self);
  spoor_stage_add_keys (panel->session, self->canvas);
  gtk_overlay_add_overlay (self->overlay, spoor_minimap_new (panel->session, self->canvas));
  gtk_overlay_add_overlay (self->overlay, spoor_banner_new (panel->session));
  g_signal_connect_object (panel->session, "changed", G_CALLBACK (on_session_changed), panel->widget,
                           G_CONNECT_SWAPPED);
  on_session_changed (panel->widget, SPOOR_CHANGED_KIND);
  g_signal_connect_swapped (self->canvas, "pointer", G_CALLBACK (on_pointer), self);
  g_signal_connect_swapped (self->canvas, "query-tooltip", G_CALLBACK (on_query_tooltip), self);
  g_signal_connect_object (spoor_settings_get (), "changed::show-grid", G_CALLBACK (gtk_widget_queue_draw),
                           self->canvas, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (gtk_widget_queue_draw), self->canvas, G_CONNECT_SWAPPED);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  Stage *self = (Stage *) panel;

  spoor_canvas_set_level (self->canvas, spoor_document_get_shown_level (panel->document));
  if (self->level_id != spoor_document_get_level_id (panel->document))
    spoor_canvas_fit (self->canvas);
  self->level_id = spoor_document_get_level_id (panel->document);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
clear (SpoorPanel *panel)
{
  spoor_stage_painter_clear (&((Stage *) panel)->painter);
  g_clear_handle_id (&((Stage *) panel)->animation_timer, g_source_remove);
}

GtkWidget *
spoor_stage_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (Stage, overlay),
                                              SPOOR_PANEL_CHILD (Stage, canvas),
                                              { NULL } };
  static const SpoorPanelType type = {
    "window/stage.ui", sizeof (Stage), children, .watches = ~SPOOR_CHANGED_BREAKPOINTS, init, update, clear
  };

  return spoor_panel_new (&type, session);
}

SpoorCanvas *
spoor_stage_get_canvas (GtkWidget *stage)
{
  return ((Stage *) spoor_panel_of (stage))->canvas;
}
