#include "app/import/meaning-list.h"

#define FEW_SYMBOLS 12

#define SPOOR_TYPE_MAP_ITEM (spoor_map_item_get_type ())
G_DECLARE_FINAL_TYPE (SpoorMapItem, spoor_map_item, SPOOR, MAP_ITEM, GObject)

struct _SpoorMapItem
{
  GObject parent;
  SpoorMapPart part;
};

G_DEFINE_FINAL_TYPE (SpoorMapItem, spoor_map_item, G_TYPE_OBJECT)

static void
spoor_map_item_class_init (SpoorMapItemClass *klass)
{
}

static void
spoor_map_item_init (SpoorMapItem *self)
{
}

typedef struct
{
  SpoorPanel base;
  GtkListView *view;
  GtkSingleSelection *selection;
  GtkListItemFactory *factory;
  GHashTable *bound; /* the GtkListItems that show a row */
  SpoorMeanings *meanings;
} List;

static void
append_item (GListStore *store, int layer, int symbol)
{
  g_autoptr (SpoorMapItem) item = g_object_new (SPOOR_TYPE_MAP_ITEM, NULL);

  item->part = (SpoorMapPart){ layer, symbol };
  g_list_store_append (store, item);
}

static SpoorMapPart
get_part (GtkTreeListRow *row)
{
  g_autoptr (SpoorMapItem) item = gtk_tree_list_row_get_item (row);

  return item->part;
}

static int
compare_counts (gconstpointer a, gconstpointer b, gpointer source)
{
  guint64 first = spoor_source_get_symbol (source, *(const guint *) a)->count;
  guint64 second = spoor_source_get_symbol (source, *(const guint *) b)->count;

  return (first < second) - (first > second);
}

/* The commonest come first, since they matter most. */
static GListModel *
list_symbols (gpointer item, gpointer source)
{
  SpoorMapPart part = SPOOR_MAP_ITEM (item)->part;
  g_autoptr (GArray) symbols = NULL;
  GListStore *store;

  if (part.layer < 0 || part.symbol >= 0 || spoor_source_get_layer (source, part.layer)->symbols->len == 0)
    return NULL;
  store = g_list_store_new (SPOOR_TYPE_MAP_ITEM);
  symbols = g_array_copy (spoor_source_get_layer (source, part.layer)->symbols);
  g_array_sort_with_data (symbols, compare_counts, source);
  for (guint i = 0; i < symbols->len; i++)
    append_item (store, part.layer, (int) g_array_index (symbols, guint, i));
  return G_LIST_MODEL (store);
}

/* One long layer must not push the others out of sight. */
static bool
starts_unfolded (const SpoorSource *source, const SpoorLayer *layer)
{
  return source->layers->len == 1 || (layer->symbols->len > 1 && layer->symbols->len <= FEW_SYMBOLS);
}

static GtkTreeListModel *
make_tree (const SpoorMapping *mapping)
{
  SpoorSource *source = mapping->source;
  GListStore *layers = g_list_store_new (SPOOR_TYPE_MAP_ITEM);
  GtkTreeListModel *tree;

  append_item (layers, -1, -1);
  for (guint i = 0; i < source->layers->len; i++)
    append_item (layers, (int) i, -1);
  tree = gtk_tree_list_model_new (G_LIST_MODEL (layers), FALSE, FALSE, list_symbols,
                                  spoor_source_ref (source), (GDestroyNotify) spoor_source_unref);
  for (guint i = 0; i < source->layers->len; i++)
    {
      g_autoptr (GtkTreeListRow) row = gtk_tree_list_model_get_child_row (tree, i + 1);

      gtk_tree_list_row_set_expanded (row, starts_unfolded (source, spoor_source_get_layer (source, i)));
    }
  return tree;
}

static void
show_item (GtkListItem *item)
{
  spoor_meaning_row_show (gtk_list_item_get_child (item), gtk_list_item_get_item (item),
                          get_part (gtk_list_item_get_item (item)));
}

static void
on_setup (List *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, spoor_meaning_row_new (self->base.session, self->meanings));
}

static void
on_bind (List *self, GtkListItem *item)
{
  g_hash_table_add (self->bound, item);
  show_item (item);
}

static void
on_selected (List *self)
{
  GtkTreeListRow *row = gtk_single_selection_get_selected_item (self->selection);

  self->meanings->selected (row != NULL ? get_part (row) : (SpoorMapPart){ -1, -1 }, self->meanings->data);
}

static void
on_activate (List *self, guint position)
{
  g_autoptr (GList) items = g_hash_table_get_keys (self->bound);

  for (const GList *link = items; link != NULL; link = link->next)
    if (gtk_list_item_get_position (link->data) == position)
      spoor_meaning_row_pick (gtk_list_item_get_child (link->data));
}

void
spoor_meaning_list_refresh (GtkWidget *list)
{
  g_autoptr (GList) items = g_hash_table_get_keys (((List *) spoor_panel_of (list))->bound);

  for (const GList *link = items; link != NULL; link = link->next)
    show_item (link->data);
}

void
spoor_meaning_list_select (GtkWidget *list, SpoorMapPart part)
{
  List *self = (List *) spoor_panel_of (list);
  GtkTreeListModel *tree = GTK_TREE_LIST_MODEL (gtk_single_selection_get_model (self->selection));
  g_autoptr (GtkTreeListRow) layer = gtk_tree_list_model_get_child_row (tree, part.layer + 1);
  guint position = gtk_tree_list_row_get_position (layer);

  gtk_tree_list_row_set_expanded (layer, TRUE);
  for (;; position++)
    {
      g_autoptr (GtkTreeListRow) row = gtk_tree_list_model_get_row (tree, position);

      if (get_part (row).symbol == part.symbol)
        break;
    }
  gtk_single_selection_set_selected (self->selection, position);
  gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
}

static void
clear (SpoorPanel *panel)
{
  g_hash_table_unref (((List *) panel)->bound);
}

GtkWidget *
spoor_meaning_list_new (SpoorSession *session, SpoorMeanings *meanings)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (List, view),
                                              SPOOR_PANEL_CHILD (List, selection),
                                              SPOOR_PANEL_CHILD (List, factory),
                                              { NULL } };
  static const SpoorPanelType type = { "import/meaning-list.ui", sizeof (List), children, .clear = clear };
  List *self = (List *) spoor_panel_of (spoor_panel_new (&type, session));
  g_autoptr (GtkTreeListModel) tree = make_tree (meanings->mapping);

  self->meanings = meanings;
  self->bound = g_hash_table_new (NULL, NULL);
  g_signal_connect_swapped (self->factory, "setup", G_CALLBACK (on_setup), self);
  g_signal_connect_swapped (self->factory, "bind", G_CALLBACK (on_bind), self);
  g_signal_connect_data (self->factory, "unbind", G_CALLBACK (g_hash_table_remove),
                         g_hash_table_ref (self->bound), (GClosureNotify) (GCallback) g_hash_table_unref,
                         G_CONNECT_SWAPPED);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (tree));
  g_signal_connect_swapped (self->selection, "selection-changed", G_CALLBACK (on_selected), self);
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (on_activate), self);
  return self->base.widget;
}
