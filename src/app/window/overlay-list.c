/* A switch for each overlay of the level's kind, with its legend while it is on. */
#include "app/widgets/row.h"
#include "app/window/parts.h"

typedef struct
{
  SpoorPanel base;
  GtkListBox *list;
} OverlayList;

static const SpoorOverlay *const *
get_overlays (const SpoorPanel *panel)
{
  return spoor_painter_for (spoor_session_get_level (panel->session))->overlays;
}

static const char *
get_name (const SpoorPanel *panel, GtkWidget *row)
{
  return get_overlays (panel)[gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row))]->name;
}

static void
on_switched (GtkSwitch *control, GParamSpec *property, SpoorPanel *panel)
{
  if (!panel->is_updating)
    spoor_session_set_overlay (
        panel->session, get_name (panel, gtk_widget_get_ancestor (GTK_WIDGET (control), SPOOR_TYPE_ROW)),
        gtk_switch_get_active (control));
}

static void
on_activated (SpoorPanel *panel, GtkWidget *row)
{
  spoor_session_set_overlay (panel->session, get_name (panel, row),
                             !spoor_session_has_overlay (panel->session, get_name (panel, row)));
}

static void
init (SpoorPanel *panel)
{
  g_signal_connect_swapped (((OverlayList *) panel)->list, "row-activated", G_CALLBACK (on_activated), panel);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  const SpoorOverlay *const *overlays = get_overlays (panel);
  const SpoorLevel *level = spoor_session_get_level (panel->session);
  const SpoorKindUi *ui = spoor_kind_ui_for (level);

  for (guint i = 0; overlays[i] != NULL; i++)
    {
      bool is_on = spoor_session_has_overlay (panel->session, overlays[i]->name);
      const char *legend = _ (overlays[i]->legend);
      SpoorRow *row = spoor_rows_set (((OverlayList *) panel)->list, i,
                                      &(SpoorRowContent){ .title = _ (overlays[i]->title),
                                                          is_on ? legend : NULL,
                                                          .tooltip = legend,
                                                          .is_activatable = true });

      if (spoor_row_get_control (row) == NULL)
        {
          spoor_row_set_control (row, g_object_new (GTK_TYPE_SWITCH, "focusable", FALSE, NULL));
          spoor_widget_set_name (spoor_row_get_control (row), _ (overlays[i]->title));
          g_signal_connect (spoor_row_get_control (row), "notify::active", G_CALLBACK (on_switched), panel);
        }
      if (changes & SPOOR_CHANGED_LEVEL)
        gtk_widget_set_visible (GTK_WIDGET (row),
                                ui->uses_overlay == NULL || ui->uses_overlay (level, overlays[i]->name));
      gtk_switch_set_active (GTK_SWITCH (spoor_row_get_control (row)), is_on);
    }
}

GtkWidget *
spoor_overlay_list_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (OverlayList, list), { NULL } };
  static const SpoorPanelType type = { "window/overlay-list.ui",
                                       sizeof (OverlayList),
                                       children,
                                       .watches = SPOOR_CHANGED_OVERLAYS | SPOOR_CHANGED_LEVEL,
                                       init,
                                       update };

  return spoor_panel_new (&type, session);
}
