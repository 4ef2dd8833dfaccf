/* The debugger's lines of play. */
#include "app/widgets/row.h"
#include "app/widgets/spin.h"
#include "app/window/parts.h"
#include "base/file-limits.h"
#include "view/dialogs.h"

#define MARGIN_BELOW 24

typedef struct
{
  SpoorPanel base;
  GtkListBox *list;
  GMenuModel *menu;
  GtkSpinButton *seed; /* while it is being asked for */
} LineList;

static void
on_activated (SpoorPanel *panel, GtkListBoxRow *row)
{
  spoor_debugger_switch_line (panel->debugger, gtk_list_box_row_get_index (row));
  gtk_widget_activate_action (panel->widget, "win.mode", "s", "debug");
}

/* A new row has no place until the list has been laid out, which is after the first frame's callbacks. */
static gboolean
scroll_to_end (GtkWidget *list, GdkFrameClock *clock, gpointer n_frames)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (list, GTK_TYPE_VIEWPORT);
  graphene_rect_t box;

  if ((*(int *) n_frames)++ == 0)
    return G_SOURCE_CONTINUE;
  if (viewport != NULL &&
      gtk_widget_compute_bounds (list, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &box))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               box.origin.y + box.size.height, box.origin.y + box.size.height + MARGIN_BELOW);
  return G_SOURCE_REMOVE;
}

static void
reveal_new_line (const LineList *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self->list), scroll_to_end, g_new0 (int, 1), g_free);
}

static void
add_line (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_debugger_add_line (((SpoorPanel *) data)->debugger);
  reveal_new_line (data);
}

static void
toggle_ghost (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpoorDebugger *debugger = ((SpoorPanel *) data)->debugger;
  int index = (int) g_variant_get_uint32 (parameter);

  if (index == (int) spoor_debugger_get_line_index (debugger))
    spoor_session_notice (((SpoorPanel *) data)->session, _ ("The current line cannot be its own ghost"));
  else
    spoor_debugger_set_ghost_line (debugger,
                                   index == spoor_debugger_get_ghost_line (debugger) ? SPOOR_NO_LINE : index);
}

static void
save_line (GSimpleAction *action, GVariant *index, gpointer data)
{
  SpoorPanel *panel = data;

  spoor_debugger_switch_line (panel->debugger, g_variant_get_uint32 (index));
  gtk_widget_activate_action (panel->widget, "win.save-run", NULL);
}

static void
remove_line (GSimpleAction *action, GVariant *index, gpointer data)
{
  spoor_debugger_remove_line (((SpoorPanel *) data)->debugger, g_variant_get_uint32 (index));
}

static void
on_seed_answered (guint answer, gpointer data)
{
  const LineList *self = data;
  guint64 seed;

  if (answer == 0)
    return;
  gtk_spin_button_update (self->seed);
  seed = (guint64) gtk_spin_button_get_value (self->seed);
  spoor_debugger_try_seed (self->base.debugger, seed);
  reveal_new_line (self);
  spoor_session_notice (self->base.session, _ ("This is a new line, with seed %llu"),
                        (unsigned long long) seed);
}

static void
try_seed (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const SpoorAnswer answers[] = { { _ ("_Cancel") }, { _ ("_Try"), SPOOR_ANSWER_SUGGESTED }, { NULL } };
  LineList *self = data;

  self->seed = GTK_SPIN_BUTTON (spoor_spin_new (0, (double) SPOOR_MAX_SEED, 1, 0));
  gtk_spin_button_set_numeric (self->seed, TRUE);
  gtk_spin_button_set_value (self->seed,
                             (double) ((spoor_debugger_get_seed (self->base.debugger) + 1) & SPOOR_MAX_SEED));
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->seed))), TRUE);
  spoor_widget_set_title (self->seed, _ ("Seed"));
  spoor_ask (self->base.widget, _ ("Try Another Seed"),
             _ ("The same moves are played as a new line, with other dice."), GTK_WIDGET (self->seed),
             answers, on_seed_answered, self);
}

static void
init (SpoorPanel *panel)
{
  g_signal_connect_swapped (((LineList *) panel)->list, "row-activated", G_CALLBACK (on_activated), panel);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  LineList *self = (LineList *) panel;
  guint count = spoor_debugger_count_lines (panel->debugger);

  for (guint i = 0; i < count; i++)
    {
      const SpoorLine *line = spoor_debugger_get_line (panel->debugger, i);
      bool is_current = i == spoor_debugger_get_line_index (panel->debugger);
      g_autoptr (GString) about = g_string_new (NULL);

      g_string_printf (about, g_dngettext (GETTEXT_PACKAGE, "%u turn", "%u turns", line->moves->len),
                       line->moves->len);
      if (line->fork != 0)
        g_string_append_printf (about, _ (" · forks at %u"), line->fork);
      if ((int) i == spoor_debugger_get_ghost_line (panel->debugger))
        g_string_append (about, _ (" · ghost"));
      spoor_row_set_menu (
          spoor_rows_set (self->list, i,
                          &(SpoorRowContent){ is_current ? "radio-checked-symbolic" : "radio-symbolic",
                                              line->name, about->str, .tooltip = _ ("Switch to this line"),
                                              .style = is_current ? "current" : NULL,
                                              .is_activatable = true }),
          self->menu);
    }
  spoor_rows_trim (self->list, count);
}

GtkWidget *
spoor_line_list_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (LineList, list),
                                              SPOOR_PANEL_CHILD (LineList, menu),
                                              { NULL } };
  static const GActionEntry actions[] = {
    { "add", add_line },        { "try-seed", try_seed },       { "ghost", toggle_ghost, "u" },
    { "save", save_line, "u" }, { "remove", remove_line, "u" }, { NULL }
  };
  static const SpoorPanelType type = {
    "window/line-list.ui", sizeof (LineList), children, "lines", actions, SPOOR_CHANGED_DEBUGGER, init, update
  };

  return spoor_panel_new (&type, session);
}
