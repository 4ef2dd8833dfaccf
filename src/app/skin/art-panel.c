#include "app/skin/art-panel.h"

#include "app/skin/look-editor.h"
#include "app/widgets/form.h"
#include "edit/art-edits.h"
#include "render/art/layers.h"

#define KEY "art-panel"

typedef struct
{
  SpoorPanel base;
  GtkWidget *empty;
  GtkWidget *content;
  GtkLabel *damage;
  GtkDropDown *sheets;
  GtkExpander *grid;
  GtkBox *grid_box;
  AdwBin *looks;
  GtkCheckButton *is_shared;
  SpoorForm *form;
  SpoorArtSheet *sheet; /* the chosen one, or NULL */
} ArtPanel;

#define AT(member) offsetof (SpoorArtSheet, member)

static const SpoorFormField fields[] = {
  { SPOOR_FORM_INT, AT (tile_width), N_ ("Tile width"), N_ ("In the picture’s pixels"), 1,
    SPOOR_MAX_IMAGE_SIDE },
  { SPOOR_FORM_INT, AT (tile_height), N_ ("Tile height"), N_ ("In the picture’s pixels"), 1,
    SPOOR_MAX_IMAGE_SIDE },
  { SPOOR_FORM_INT, AT (margin), N_ ("Margin"), N_ ("The pixels round all the tiles"), 0,
    SPOOR_MAX_IMAGE_SIDE },
  { SPOOR_FORM_INT, AT (spacing), N_ ("Spacing"), N_ ("The pixels between two tiles"), 0,
    SPOOR_MAX_IMAGE_SIDE },
  { 0 },
};

static void
choose (ArtPanel *self, SpoorArtSheet *sheet)
{
  g_autoptr (SpoorArtSheet) old = self->sheet;

  self->sheet = sheet != NULL ? spoor_sheet_ref (sheet) : NULL;
}

/* Steps in a row start from the pack before them all, so that passing through a coarser grid loses no look.
 */
static void
regrid (ArtPanel *self, SpoorArtSheet *sheet)
{
  SpoorDocument *document = self->base.document;
  guint index = spoor_document_get_level_index (document);
  const SpoorPack *before = spoor_document_get_pack_before (document, sheet->image);
  const SpoorArtSheet *old =
      before != NULL ? spoor_level_find_sheet (spoor_pack_get_level (before, index), self->sheet) : NULL;
  g_autoptr (SpoorPack) pack = spoor_pack_with_sheet (
      old != NULL ? before : spoor_document_get_pack (document), old != NULL ? old : self->sheet, sheet);

  choose (self, sheet);
  spoor_document_commit_pack (document, pack, index, _ ("Change Grid"), sheet->image);
}

static void
on_grid_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  ArtPanel *self = data;
  g_autoptr (SpoorArtSheet) sheet = spoor_sheet_copy (self->sheet);

  spoor_form_store (form, field, sheet);
  if (spoor_sheet_count_columns (sheet) > 0 && spoor_sheet_count_rows (sheet) > 0)
    regrid (self, sheet);
  else
    spoor_form_refuse (form, field, _ ("No tile would fit the picture"));
}

static void
use_whole (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (SpoorArtSheet) sheet = spoor_sheet_copy (((ArtPanel *) data)->sheet);

  sheet->tile_width = MAX (sheet->image->width, 1);
  sheet->tile_height = MAX (sheet->image->height, 1);
  sheet->margin = sheet->spacing = 0;
  regrid (data, sheet);
}

static void
remove_sheet (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ArtPanel *self = data;
  SpoorDocument *document = self->base.document;
  g_autoptr (SpoorPack) pack = spoor_pack_with_sheet (spoor_document_get_pack (document), self->sheet, NULL);
  g_autofree char *name = g_strdup (self->sheet->name);

  spoor_document_commit_pack (document, pack, spoor_document_get_level_index (document), _ ("Remove Sheet"),
                              NULL);
  spoor_session_notice (self->base.session, _ ("Removed “%s”, and all that showed it"), name);
}

static void
on_sheet_chosen (ArtPanel *self)
{
  g_autoptr (GPtrArray) sheets = spoor_level_list_sheets (spoor_session_get_level (self->base.session));

  if (self->base.is_updating || gtk_drop_down_get_selected (self->sheets) >= sheets->len)
    return;
  choose (self, sheets->pdata[gtk_drop_down_get_selected (self->sheets)]);
  spoor_panel_refresh (&self->base);
}

static void
on_sharing_toggled (ArtPanel *self)
{
  SpoorSkin *skin;

  if (self->base.is_updating)
    return;
  skin = spoor_skin_copy (spoor_art_get_skin (spoor_session_get_level (self->base.session)->art));
  skin->is_shared = gtk_check_button_get_active (self->is_shared);
  spoor_session_commit_skin (self->base.session, skin, _ ("Share Skin"));
}

static void
show_names (ArtPanel *self, const GPtrArray *sheets)
{
  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (self->sheets));
  guint old_count = g_list_model_get_n_items (G_LIST_MODEL (names));
  g_autofree const char **wanted = g_new0 (const char *, sheets->len + 1);
  bool is_same = old_count == sheets->len;
  guint index = 0;

  for (guint i = 0; i < sheets->len; i++)
    {
      wanted[i] = ((const SpoorArtSheet *) sheets->pdata[i])->name;
      is_same = is_same && g_str_equal (wanted[i], gtk_string_list_get_string (names, i));
    }
  if (!is_same)
    gtk_string_list_splice (names, 0, old_count, wanted);
  g_ptr_array_find ((GPtrArray *) sheets, self->sheet, &index);
  gtk_drop_down_set_selected (self->sheets, index);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  ArtPanel *self = (ArtPanel *) panel;
  const SpoorLevel *level = spoor_session_get_level (panel->session);
  const SpoorSkin *skin = spoor_art_get_skin (level->art);
  g_autoptr (GPtrArray) sheets = spoor_level_list_sheets (level);
  SpoorArtSheet *sheet = spoor_level_find_sheet (level, self->sheet);
  const char *damage = spoor_art_find_damage (level->art);
  g_autofree char *grid = NULL;

  choose (self, sheet != NULL ? sheet : sheets->len > 0 ? sheets->pdata[0] : NULL);
  gtk_widget_set_visible (self->empty, self->sheet == NULL);
  gtk_widget_set_visible (self->content, self->sheet != NULL);
  if (self->sheet == NULL)
    return;
  show_names (self, sheets);
  gtk_label_set_text (self->damage, damage != NULL ? damage : "");
  gtk_widget_set_visible (GTK_WIDGET (self->damage), damage != NULL);
  grid = g_strdup_printf (_ ("Tiles of %d × %d pixels"), self->sheet->tile_width, self->sheet->tile_height);
  gtk_expander_set_label (self->grid, grid);
  spoor_widget_set_name (self->grid, grid);
  gtk_widget_set_visible (GTK_WIDGET (self->grid), self->sheet->image != NULL);
  spoor_form_show (self->form, self->sheet);
  spoor_look_editor_show (adw_bin_get_child (self->looks), self->sheet);
  gtk_widget_set_visible (GTK_WIDGET (self->is_shared),
                          skin != NULL && spoor_document_get_pack (panel->document)->levels->len > 1);
  gtk_check_button_set_active (self->is_shared, skin != NULL && skin->is_shared);
}

static void
clear (SpoorPanel *panel)
{
  choose ((ArtPanel *) panel, NULL);
  g_object_replace_data (G_OBJECT (panel->session), KEY, panel, NULL, NULL, NULL);
}

/* A long name must not widen the panel. */
static void
set_up_name (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);

  gtk_expression_bind (
      gtk_property_expression_new (GTK_TYPE_STRING_OBJECT,
                                   gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item"), "string"),
      label, "label", item);
  gtk_list_item_set_child (item, label);
}

void
spoor_art_panel_add (GtkStack *pages, SpoorSession *session, const SpoorSkinKind *kind)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (ArtPanel, empty),
                                              SPOOR_PANEL_CHILD (ArtPanel, content),
                                              SPOOR_PANEL_CHILD (ArtPanel, damage),
                                              SPOOR_PANEL_CHILD (ArtPanel, sheets),
                                              SPOOR_PANEL_CHILD (ArtPanel, grid),
                                              SPOOR_PANEL_CHILD (ArtPanel, grid_box),
                                              SPOOR_PANEL_CHILD (ArtPanel, looks),
                                              SPOOR_PANEL_CHILD (ArtPanel, is_shared),
                                              { NULL } };
  static const GActionEntry actions[] = { { "whole", use_whole }, { "remove", remove_sheet }, { NULL } };
  static const SpoorPanelType type = { "skin/art-panel.ui",
                                       sizeof (ArtPanel),
                                       children,
                                       "art",
                                       actions,
                                       SPOOR_CHANGED_LEVEL | SPOOR_CHANGED_DOCUMENT,
                                       .update = update,
                                       .clear = clear };
  ArtPanel *self = (ArtPanel *) spoor_panel_of (spoor_panel_new (&type, session));
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  self->form = spoor_form_new (NULL, fields, on_grid_changed, self);
  gtk_box_prepend (self->grid_box, GTK_WIDGET (self->form));
  adw_bin_set_child (self->looks, spoor_look_editor_new (session, kind));
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_name), NULL);
  gtk_drop_down_set_factory (self->sheets, factory);
  g_signal_connect_swapped (self->sheets, "notify::selected", G_CALLBACK (on_sheet_chosen), self);
  g_signal_connect_swapped (self->is_shared, "toggled", G_CALLBACK (on_sharing_toggled), self);
  gtk_stack_add_titled (pages, self->base.widget, "art", _ ("Art"));
  g_object_set_data (G_OBJECT (session), KEY, self);
}

void
spoor_session_reveal_sheet (SpoorSession *session, SpoorArtSheet *sheet)
{
  ArtPanel *self = g_object_get_data (G_OBJECT (session), KEY);

  choose (self, sheet);
  gtk_stack_set_visible_child (GTK_STACK (gtk_widget_get_parent (self->base.widget)), self->base.widget);
  spoor_panel_refresh (&self->base);
}
