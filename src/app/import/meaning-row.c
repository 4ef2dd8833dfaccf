#include "app/import/meaning-list.h"
#include "app/import/meaning-picker.h"

#define PICTURE_PIXELS 64

typedef struct
{
  SpoorPanel base;
  GtkStack *face;
  GtkImage *picture;
  GtkLabel *letter;
  GtkLabel *title;
  GtkLabel *amount;
  GtkMenuButton *button;
  GtkImage *icon;
  GtkLabel *meaning;
  SpoorMeanings *meanings;
  SpoorMapPart part;
} Row;

/* Returns false for a layer whose symbols differ. */
static bool
get_meaning (const Row *self, SpoorMeaning *meaning)
{
  const SpoorMapping *mapping = self->meanings->mapping;

  if (self->part.layer >= 0 && self->part.symbol < 0)
    return spoor_mapping_get_layer (mapping, self->part.layer, meaning);
  *meaning = self->part.symbol >= 0 ? mapping->symbols[self->part.symbol].meaning : mapping->ground.meaning;
  return true;
}

static void
show_sign (Row *self, const char *icon_name)
{
  gtk_image_set_from_icon_name (self->picture, icon_name);
  gtk_image_set_pixel_size (self->picture, 16);
  gtk_stack_set_visible_child (self->face, GTK_WIDGET (self->picture));
}

static void
show_symbol (Row *self, const SpoorLayer *layer, const SpoorSymbol *symbol)
{
  g_autoptr (GdkTexture) picture = spoor_pictures_cut (self->meanings->pictures, symbol, PICTURE_PIXELS);

  show_sign (self, "mark-location-symbolic");
  if (picture != NULL)
    {
      gtk_image_set_from_paintable (self->picture, GDK_PAINTABLE (picture));
      gtk_image_set_pixel_size (self->picture, PICTURE_PIXELS / 2);
    }
  else if (layer->type != SPOOR_LAYER_OBJECTS)
    {
      gtk_label_set_text (self->letter, symbol->id);
      gtk_stack_set_visible_child (self->face, GTK_WIDGET (self->letter));
    }
}

static void
show_part (Row *self)
{
  const SpoorSource *source = self->meanings->mapping->source;
  const SpoorLayer *layer = self->part.layer >= 0 ? spoor_source_get_layer (source, self->part.layer) : NULL;
  const SpoorSymbol *symbol =
      self->part.symbol >= 0 ? spoor_source_get_symbol (source, self->part.symbol) : NULL;
  g_autofree char *title = symbol != NULL ? spoor_symbol_describe (source, self->part.symbol)
                                          : g_strdup (layer != NULL ? layer->name : _ ("Empty Cells"));
  g_autofree char *amount =
      layer != NULL ? spoor_layer_describe_amount (layer, symbol != NULL ? symbol->count : layer->n_filled)
                    : g_strdup (_ ("Where nothing else lies"));

  gtk_label_set_text (self->title, title);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title), title);
  gtk_label_set_text (self->amount, amount);
  gtk_widget_set_css_classes (GTK_WIDGET (self->title),
                              (const char *[]){ symbol == NULL ? "heading" : NULL, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->face), symbol != NULL);
  if (symbol != NULL && layer != NULL)
    show_symbol (self, layer, symbol);
}

static const char *
shorten (const Row *self, SpoorMeaning meaning, const char *title)
{
  const SpoorSource *source = self->meanings->mapping->source;
  SpoorShape shape =
      self->part.symbol >= 0 ? spoor_source_get_symbol (source, self->part.symbol)->shape : SPOOR_SHAPE_POINT;

  if (meaning.type == SPOOR_MEANS_ACTOR && meaning.actor == SPOOR_CHECKPOINT)
    return shape == SPOOR_SHAPE_LINE || shape == SPOOR_SHAPE_POLYGON ? _ ("Route") : _ ("Checkpoint");
  return spoor_meaning_get_preset (meaning) != NULL
             ? spoor_brain_get_title (spoor_meaning_get_preset (meaning))
             : title;
}

static void
show_meaning (Row *self)
{
  SpoorMeaning meaning;
  bool is_one = get_meaning (self, &meaning);
  g_autofree char *title = is_one ? spoor_meaning_describe (meaning) : g_strdup (_ ("Mixed"));
  g_autofree char *name = g_strdup_printf (_ ("%s becomes: %s"), gtk_label_get_text (self->title), title);

  bool is_left_out = is_one && meaning.type == SPOOR_MEANS_NOTHING;

  if (is_one)
    spoor_meaning_show_icon (self->icon, meaning, self->meanings->theme);
  else
    gtk_image_set_from_icon_name (self->icon, "view-more-horizontal-symbolic");
  gtk_image_set_pixel_size (self->icon, is_one && !is_left_out ? 22 : 16);
  gtk_label_set_text (self->meaning, is_one ? shorten (self, meaning, title) : title);
  gtk_widget_set_opacity (gtk_menu_button_get_child (self->button), is_left_out ? 0.6 : 1);
  spoor_widget_set_title (self->button, name);
}

void
spoor_meaning_row_show (GtkWidget *row, GtkTreeListRow *place, SpoorMapPart part)
{
  Row *self = (Row *) spoor_panel_of (row);

  self->part = part;
  gtk_tree_expander_set_list_row (GTK_TREE_EXPANDER (row), place);
  show_part (self);
  show_meaning (self);
}

void
spoor_meaning_row_pick (GtkWidget *row)
{
  gtk_menu_button_popup (((Row *) spoor_panel_of (row))->button);
}

static void
on_picked (SpoorMeaning meaning, gpointer data)
{
  const Row *self = data;
  SpoorMeanings *meanings = self->meanings;

  if (self->part.symbol >= 0)
    spoor_mapping_choose_symbol (meanings->mapping, self->part.symbol, meaning);
  else if (self->part.layer >= 0)
    spoor_mapping_choose_layer (meanings->mapping, self->part.layer, meaning);
  else
    spoor_mapping_choose_ground (meanings->mapping, meaning);
  meanings->changed (meanings->data);
}

static void
create_picker (GtkMenuButton *button, gpointer data)
{
  Row *self = data;
  SpoorMeaning meaning;
  bool is_one = get_meaning (self, &meaning);
  GtkTreeListRow *place = gtk_tree_expander_get_list_row (GTK_TREE_EXPANDER (self->base.widget));

  gtk_widget_activate_action (self->base.widget, "list.select-item", "(ubb)",
                              gtk_tree_list_row_get_position (place), FALSE, FALSE);
  gtk_menu_button_set_popover (button, spoor_meaning_picker_new (self->base.session, self->meanings->theme,
                                                                 is_one ? &meaning : NULL,
                                                                 self->part.layer < 0, on_picked, self));
}

GtkWidget *
spoor_meaning_row_new (SpoorSession *session, SpoorMeanings *meanings)
{
  static const SpoorPanelChild children[] = {
    SPOOR_PANEL_CHILD (Row, face),  SPOOR_PANEL_CHILD (Row, picture), SPOOR_PANEL_CHILD (Row, letter),
    SPOOR_PANEL_CHILD (Row, title), SPOOR_PANEL_CHILD (Row, amount),  SPOOR_PANEL_CHILD (Row, button),
    SPOOR_PANEL_CHILD (Row, icon),  SPOOR_PANEL_CHILD (Row, meaning), { NULL }
  };
  static const SpoorPanelType type = { "import/meaning-row.ui", sizeof (Row), children };
  Row *self = (Row *) spoor_panel_of (spoor_panel_new (&type, session));

  self->meanings = meanings;
  gtk_menu_button_set_create_popup_func (self->button, create_picker, self, NULL);
  return self->base.widget;
}
