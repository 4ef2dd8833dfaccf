/* The debugger's lines of play. */
#include "app/ask-text.h"
#include "app/panels.h"
#include "app/row.h"
#include "core/file-limits.h"

typedef struct
{
  SpoorPanel base;
  GtkListBox *list;
  GMenuModel *menu;
} LineList;

static void
on_activated (SpoorPanel *panel, GtkListBoxRow *row)
{
  spoor_debugger_switch_line (panel->debugger, gtk_list_box_row_get_index (row));
  gtk_widget_activate_action (panel->widget, "win.mode", "s", "debug");
}

static void
add_line (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_debugger_add_line (((SpoorPanel *) data)->debugger);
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
on_seed_entered (const char *text, gpointer data)
{
  SpoorPanel *panel = data;
  g_autofree char *digits = g_strstrip (g_strdup (text));
  guint64 seed;

  if (g_ascii_string_to_unsigned (digits, 10, 0, SPOOR_MAX_SEED, &seed, NULL))
    {
      spoor_debugger_try_seed (panel->debugger, seed);
      spoor_session_notice (panel->session, _ ("This is a new line, with seed %s"), digits);
    }
  else
    spoor_session_notice (panel->session, _ ("A seed is a whole number from 0 to %lld"),
                          (long long) SPOOR_MAX_SEED);
}

static void
try_seed (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpoorPanel *panel = data;
  g_autofree char *next = g_strdup_printf ("%" G_GUINT64_FORMAT,
                                           (spoor_debugger_get_seed (panel->debugger) + 1) & SPOOR_MAX_SEED);

  spoor_ask_text (panel->widget, _ ("Try Another Seed"),
                  _ ("The same moves are played as a new line, with other dice."), next, _ ("_Try"),
                  on_seed_entered, panel);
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
  static const SpoorPanelType type = { "line-list.ui", sizeof (LineList),      children, "lines",
                                       actions,        SPOOR_CHANGED_DEBUGGER, init,     update };

  return spoor_panel_new (&type, session);
}
