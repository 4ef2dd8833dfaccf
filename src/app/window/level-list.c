/* The pack's levels. The list is virtual, and its items are the thumbnails themselves. */
#include "app/window/parts.h"
#include "app/window/window.h"
#include "edit/pack-edits.h"
#include "view/thumbnail.h"

#define THUMBNAIL_WIDTH 52
#define THUMBNAIL_HEIGHT 36
#define ROW_HEIGHT (THUMBNAIL_HEIGHT + 10)
#define ROWS_IN_VIEW 3.5 /* the half says that there are more */

typedef struct
{
  SpoorPanel base;
  GtkScrolledWindow *scroller;
  GtkListView *list;
  GMenu *templates;
  GListStore *store;
  GtkSingleSelection *selection;
} LevelList;

static void
show_title (GtkListItem *item)
{
  SpoorThumbnail *thumbnail = gtk_list_item_get_item (item);
  g_autofree char *title = NULL;

  if (thumbnail == NULL)
    return;
  title = g_strdup_printf ("%u  %s", gtk_list_item_get_position (item) + 1,
                           spoor_level_get_title (spoor_thumbnail_get_level (thumbnail)));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (gtk_list_item_get_child (item))), title);
  gtk_picture_set_paintable (GTK_PICTURE (gtk_widget_get_first_child (gtk_list_item_get_child (item))),
                             GDK_PAINTABLE (thumbnail));
}

static GdkContentProvider *
on_drag (GtkListItem *item, double x, double y, GtkDragSource *source)
{
  gtk_drag_source_set_icon (source, gtk_list_item_get_item (item), 0, 0);
  return gdk_content_provider_new_typed (SPOOR_TYPE_THUMBNAIL, gtk_list_item_get_item (item));
}

static gboolean
on_drop (GtkListItem *item, const GValue *value)
{
  LevelList *self = g_object_get_data (G_OBJECT (item), "list");
  guint from;

  if (!g_list_store_find (self->store, g_value_get_object (value), &from))
    return FALSE;
  spoor_document_move_level (self->base.document, from, gtk_list_item_get_position (item));
  return TRUE;
}

static void
set_up_row (LevelList *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkDragSource *drag = gtk_drag_source_new ();
  GtkDropTarget *drop = gtk_drop_target_new (SPOOR_TYPE_THUMBNAIL, GDK_ACTION_MOVE);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_PICTURE, "can-shrink", FALSE, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign",
                                               0.0F, "hexpand", TRUE, NULL));
  gtk_list_item_set_child (item, box);
  g_object_set_data (G_OBJECT (item), "list", self);
  gtk_drag_source_set_actions (drag, GDK_ACTION_MOVE);
  g_signal_connect_swapped (drag, "prepare", G_CALLBACK (on_drag), item);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), item);
  g_signal_connect (item, "notify", G_CALLBACK (show_title), NULL);
  gtk_widget_add_controller (box, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (box, GTK_EVENT_CONTROLLER (drop));
}

static void
on_selected (LevelList *self)
{
  guint index = gtk_single_selection_get_selected (self->selection);

  if (self->base.is_updating)
    return;
  spoor_window_accept_typing (SPOOR_WINDOW (gtk_widget_get_root (self->base.widget)));
  spoor_document_select_level (self->base.document, index);
}

static void
init (SpoorPanel *panel)
{
  LevelList *self = (LevelList *) panel;
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  self->store = g_list_store_new (SPOOR_TYPE_THUMBNAIL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->store));
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_row), self);
  g_signal_connect_swapped (self->selection, "selection-changed", G_CALLBACK (on_selected), self);
  g_object_set (self->list, "factory", factory, "model", self->selection, NULL);
  for (const SpoorEditorKind *const *kind = spoor_editor_kinds; *kind != NULL; kind++)
    for (const SpoorTemplate *template = (*kind)->templates; template->name != NULL; template ++)
      spoor_menu_append (self->templates, _ (template->title), "win.add-level",
                         g_variant_new_string (template->name));
}

static bool
shows (LevelList *self, guint position, const SpoorLevel *level)
{
  g_autoptr (SpoorThumbnail) thumbnail = g_list_model_get_item (G_LIST_MODEL (self->store), position);

  return spoor_thumbnail_get_level (thumbnail) == level;
}

/* A new row has no place until the list has been laid out, which is after the first frame's callbacks. */
static gboolean
reveal_selection (GtkWidget *list, GdkFrameClock *clock, gpointer n_frames)
{
  GtkSelectionModel *selection = gtk_list_view_get_model (GTK_LIST_VIEW (list));

  if ((*(int *) n_frames)++ == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_activate_action (list, "list.scroll-to-item", "u",
                              gtk_single_selection_get_selected (GTK_SINGLE_SELECTION (selection)));
  return G_SOURCE_REMOVE;
}

/* Only the levels between the unchanged start and the unchanged end get new thumbnails. */
static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  LevelList *self = (LevelList *) panel;
  const GPtrArray *levels = spoor_document_get_pack (panel->document)->levels;
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  guint index = spoor_document_get_level_index (panel->document);
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (self->store));
  guint end = levels->len;
  guint start = 0;

  while (start < MIN (end, old_end) && shows (self, start, levels->pdata[start]))
    start++;
  for (; start < MIN (end, old_end) && shows (self, old_end - 1, levels->pdata[end - 1]); end--)
    old_end--;
  for (guint i = start; i < end; i++)
    g_ptr_array_add (added, spoor_thumbnail_new (levels->pdata[i], THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT));
  g_list_store_splice (self->store, start, old_end - start, added->pdata, added->len);
  gtk_scrolled_window_set_min_content_height (self->scroller,
                                              (int) (MIN (levels->len, ROWS_IN_VIEW) * ROW_HEIGHT) + 6);
  if (gtk_single_selection_get_selected (self->selection) == index)
    return;
  gtk_single_selection_set_selected (self->selection, index);
  gtk_widget_add_tick_callback (GTK_WIDGET (self->list), reveal_selection, g_new0 (int, 1), g_free);
}

static void
clear (SpoorPanel *panel)
{
  g_object_unref (((LevelList *) panel)->selection);
}

GtkWidget *
spoor_level_list_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (LevelList, scroller),
                                              SPOOR_PANEL_CHILD (LevelList, list),
                                              SPOOR_PANEL_CHILD (LevelList, templates),
                                              { NULL } };
  static const SpoorPanelType type = { "window/level-list.ui",
                                       sizeof (LevelList),
                                       children,
                                       .watches = SPOOR_CHANGED_DOCUMENT,
                                       init,
                                       update,
                                       clear };

  return spoor_panel_new (&type, session);
}
