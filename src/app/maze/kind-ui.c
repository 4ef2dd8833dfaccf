#include "app/maze/parts.h"

#include "app/maze/tile-picker.h"
#include "app/maze/world/parts.h"
#include "app/skin/art-panel.h"
#include "debug/maze/abilities.h"
#include "debug/maze/history.h"

typedef struct
{
  SpoorPanel base;
  GtkBox *first;
  GtkStack *stack;
  GtkBox *brain;
  GtkBox *world; /* in Edit mode only */
} Inspector;

static void
on_reveal (GtkWidget *widget, GVariant *where)
{
  const char *page;

  g_variant_get (where, "(&sii)", &page, NULL, NULL);
  if (!gtk_widget_get_mapped (widget) && gtk_widget_get_mapped (GTK_WIDGET (gtk_widget_get_root (widget))))
    g_action_group_change_action_state (G_ACTION_GROUP (gtk_widget_get_root (widget)), "show-right",
                                        g_variant_new_boolean (TRUE));
  if (gtk_widget_get_mapped (widget))
    gtk_stack_set_visible_child_name (((Inspector *) spoor_panel_of (widget))->stack, page);
}

static GtkWidget *
new_inspector (const SpoorPanelType *type, SpoorSession *session, GtkWidget *upper, GtkWidget *lower)
{
  Inspector *self = (Inspector *) spoor_panel_of (spoor_panel_new (type, session));

  gtk_box_append (self->first, upper);
  gtk_box_append (self->first, lower);
  gtk_box_append (self->brain, spoor_brain_editor_new (session));
  g_signal_connect_object (spoor_session_get_reveal_action (session), "activate", G_CALLBACK (on_reveal),
                           self->base.widget, G_CONNECT_SWAPPED);
  return self->base.widget;
}

static const SpoorPanelChild inspector_children[] = { SPOOR_PANEL_CHILD (Inspector, first),
                                                      SPOOR_PANEL_CHILD (Inspector, brain),
                                                      SPOOR_PANEL_CHILD (Inspector, stack),
                                                      { NULL } };

static GtkWidget *
new_edit_inspector (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (Inspector, first),
                                              SPOOR_PANEL_CHILD (Inspector, brain),
                                              SPOOR_PANEL_CHILD (Inspector, stack),
                                              SPOOR_PANEL_CHILD (Inspector, world),
                                              { NULL } };
  static const SpoorPanelType type = { "maze/edit-inspector.ui", sizeof (Inspector), children };
  GtkWidget *widget =
      new_inspector (&type, session, spoor_actor_panel_new (session), spoor_settings_panel_new (session));
  GtkBox *world = ((Inspector *) spoor_panel_of (widget))->world;

  gtk_box_append (world, spoor_tile_editor_new (session));
  gtk_box_append (world, spoor_counter_list_new (session));
  gtk_box_append (world, spoor_action_editor_new (session));
  spoor_art_panel_add (((Inspector *) spoor_panel_of (widget))->stack, session, &spoor_maze_skin_kind);
  return widget;
}

static GtkWidget *
new_debug_inspector (SpoorSession *session)
{
  static const SpoorPanelType type = { "maze/debug-inspector.ui", sizeof (Inspector), inspector_children };
  GtkWidget *widget =
      new_inspector (&type, session, spoor_catch_panel_new (session), spoor_decision_panel_new (session));
  GtkBox *first = ((Inspector *) spoor_panel_of (widget))->first;

  gtk_box_append (first, spoor_event_panel_new (session));
  gtk_box_append (first, spoor_memory_panel_new (session));
  gtk_box_append (first, spoor_count_panel_new (session));
  return widget;
}

static void
adjust_scene (SpoorSession *session, SpoorScene *scene)
{
  const SpoorPainter *painter = spoor_painter_for (scene->level);

  if (scene->purpose == SPOOR_SCENE_DEBUG)
    {
      SpoorTile pointed = spoor_maze_get_pointed_tile (session);

      scene->focus = spoor_session_get_enemy (session);
      scene->is_pointing = spoor_tile_exists (pointed);
      scene->pointer = (SpoorPoint){ pointed.x + 0.5, pointed.y + 0.5 };
      return;
    }
  scene->focus = spoor_selection_find (spoor_session_get_maze_editor (session), SPOOR_ENEMY);
  if (scene->focus >= (int) spoor_maze_count_actors (spoor_maze_level (scene->level), SPOOR_ENEMY))
    scene->focus = SPOOR_EVERYONE;
  scene->focus_only = true;
  if (scene->focus != SPOOR_EVERYONE)
    scene->overlays = 1U << spoor_painter_find_overlay (painter, "sight") |
                      1U << spoor_painter_find_overlay (painter, "memory");
}

static char *
describe_position (SpoorSession *session, const SpoorMoment *moment, char **detail)
{
  const SpoorMazeTrace *trace = (const SpoorMazeTrace *) moment->trace;

  if (moment->step != SPOOR_WHOLE_TURN)
    {
      const SpoorStepTrace *step = spoor_maze_trace_get_step (trace, moment->step);
      g_autofree char *who =
          spoor_maze_name_actor (spoor_session_get_maze (session), SPOOR_ENEMY, step->enemy);

      *detail = g_strdup_printf (_ ("%s, step %u of %u"), who, step->number + 1,
                                 spoor_maze_trace_get_enemy (trace, step->enemy)->n_steps);
    }
  else
    *detail =
        g_strdup (moment->state->status == SPOOR_STATUS_PLAYING ? _ ("Arrow keys play a turn; Space waits")
                                                                : _ ("The game is over"));
  return g_strdup_printf (
      _ ("Turn %u of %u"), moment->turn,
      spoor_timeline_get_length (spoor_debugger_get_timeline (spoor_session_get_debugger (session))));
}

static bool
uses_overlay (const SpoorLevel *level, const char *name)
{
  SpoorAbilities can = spoor_maze_find_abilities (spoor_maze_level (level));
  const struct
  {
    const char *name;
    bool is_used;
  } overlays[] = {
    { "sight", can.memories & SPOOR_MEMORY_SEES },
    { "target", can.has_targets },
    { "distance", can.has_targets },
    { "scent", can.sniffs },
    { "dead-ends", can.roams },
    { "memory",
      can.memories & (SPOOR_MEMORY_LAST_SEEN | SPOOR_MEMORY_NOISE | SPOOR_MEMORY_ALARM | SPOOR_MEMORY_POST) },
    { "signals", can.memories & (SPOOR_MEMORY_NOISE | SPOOR_MEMORY_ALARM) },
    { "heat", true },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (overlays); i++)
    if (g_str_equal (overlays[i].name, name))
      return overlays[i].is_used;
  return spoor_maze_count_actors (spoor_maze_level (level), SPOOR_ENEMY) > 0;
}

const SpoorKindUi spoor_maze_ui = {
  .kind = &spoor_maze_kind,
  .new_palette = spoor_palette_new,
  .new_edit_inspector = new_edit_inspector,
  .new_debug_tools = spoor_breakpoint_list_new,
  .new_debug_inspector = new_debug_inspector,
  .new_timeline = spoor_timeline_view_new,
  .new_annex = spoor_diagram_panel_new,
  .uses_overlay = uses_overlay,
  .adjust_scene = adjust_scene,
  .handle_key = spoor_maze_handle_key,
  .handle_pointer = spoor_maze_handle_pointer,
  .describe_place = spoor_maze_describe_place,
  .explain_place = spoor_maze_explain_place,
  .describe_position = describe_position,
  .pick_place = spoor_session_pick_place,
  .explain_loss = spoor_maze_explain_catch,
  .explain_loss_label = N_ ("Why Was I Caught?"),
};
