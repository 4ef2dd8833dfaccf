#include "app/skin/look-editor.h"

#include "app/skin/sheet-view.h"
#include "app/widgets/form.h"
#include "edit/art-edits.h"
#include <math.h>

#define ICON_SIZE 32

/* Which of a subject's looks is set, and how. */
typedef struct
{
  int joining; /* not at all; then by each of the layouts; then by each colour of the sheet's Wang sets */
  bool is_inactive;
  SpoorLookFacing facing;
  int mode; /* any, and then each */
  bool is_above;
} Options;

typedef struct
{
  SpoorPanel base;
  AdwBin *view;
  GtkLabel *hint;
  GtkFlowBox *icons;
  GtkBox *forms;
  GtkWidget *reset;
  SpoorForm *form;
  const SpoorSkinKind *kind;
  SpoorArtSheet *sheet;
  GPtrArray *subjects;
  guint chosen; /* past the subjects comes the decoration */
  Options options;
  const SpoorSkinLook *known; /* that `joining` was last read from; only compared */
  SpoorSheetBlock decoration; /* without its sheet; no columns until one is picked */
} LookEditor;

#define AT(member) offsetof (Options, member)

static const char *const facings[] = { N_ ("Any, mirrored"), N_ ("Up"),    N_ ("Down"),
                                       N_ ("Left"),          N_ ("Right"), NULL };
static const char *const nothing[] = { NULL };

static const SpoorFormField fields[] = {
  { SPOOR_FORM_CHOICE, AT (joining), N_ ("Joins up"),
    N_ ("How the sheet lays out the tiles that join their neighbours"), .choices = nothing },
  { SPOOR_FORM_FLAG, AT (is_inactive), N_ ("While inactive"),
    N_ ("Set the picture for when its conditions do not hold") },
  { SPOOR_FORM_CHOICE, AT (facing), N_ ("Facing"),
    N_ ("A picture for any facing looks right, and is mirrored for left"), .choices = facings },
  { SPOOR_FORM_CHOICE, AT (mode), N_ ("In mode"), N_ ("A mode with no picture of its own has that for any"),
    .choices = nothing },
  { SPOOR_FORM_FLAG, AT (is_above), N_ ("Above the actors"), N_ ("As a treetop or an arch is") },
  { 0 },
};

static const SpoorSubject *
get_subject (const LookEditor *self)
{
  return self->chosen < self->subjects->len ? self->subjects->pdata[self->chosen] : NULL;
}

static SpoorLookKey
get_key (const LookEditor *self)
{
  const SpoorSubject *subject = get_subject (self);

  return (SpoorLookKey){ subject->subject, subject->name,
                         self->options.mode > 0 ? subject->modes[self->options.mode - 1] : NULL,
                         self->options.facing, self->options.is_inactive };
}

/* Returns one of the ways to join, or none past the last. `titles`, which may be NULL, gets those of all. */
static SpoorLookRecipe
list_joinings (const LookEditor *self, int wanted, GStrvBuilder *titles)
{
  SpoorLookRecipe recipe = { 0 };
  int index = 0;

  for (const SpoorJoinLayout *layout = spoor_join_layouts; layout->title != NULL; layout++)
    {
      if (++index == wanted)
        recipe.layout = layout;
      if (titles != NULL)
        g_strv_builder_add (titles, _ (layout->title));
    }
  for (guint i = 0; i < self->sheet->wang_sets->len; i++)
    {
      const SpoorWangSet *set = &g_array_index (self->sheet->wang_sets, SpoorWangSet, i);

      for (guint colour = 0; colour < set->colours->len; colour++)
        {
          g_autofree char *title =
              g_strdup_printf (_ ("%s: %s"), set->name, (const char *) set->colours->pdata[colour]);

          if (++index == wanted)
            recipe = (SpoorLookRecipe){ NULL, set, colour + 1 };
          if (titles != NULL)
            g_strv_builder_add (titles, title);
        }
    }
  return recipe;
}

void
spoor_session_commit_skin (SpoorSession *session, SpoorSkin *skin, const char *label)
{
  SpoorDocument *document = spoor_session_get_document (session);
  guint index = spoor_document_get_level_index (document);
  g_autoptr (SpoorPack) pack = spoor_pack_with_skin (spoor_document_get_pack (document), index, skin);

  spoor_skin_unref (skin);
  spoor_document_commit_pack (document, pack, index, label, NULL);
}

static void
on_picked (const SpoorSheetBlock *block, bool adds, gpointer data)
{
  LookEditor *self = data;
  SpoorLookRecipe recipe = list_joinings (self, self->options.joining, NULL);
  g_autoptr (GError) error = NULL;
  SpoorLookKey key;
  SpoorSkin *skin;

  if (get_subject (self) == NULL)
    {
      self->decoration = (SpoorSheetBlock){ NULL, block->first, block->columns, block->rows };
      self->kind->decorate (self->base.session, block, self->options.is_above);
      spoor_panel_refresh (&self->base);
      return;
    }
  key = get_key (self);
  recipe.adds = adds;
  skin = spoor_skin_with_look (spoor_session_get_level (self->base.session), &key, block, &recipe, &error);
  if (skin != NULL)
    spoor_session_commit_skin (self->base.session, skin, _ ("Set Look"));
  else
    spoor_session_notice (self->base.session, "%s", error->message);
}

static void
on_option_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  LookEditor *self = data;
  SpoorSheetBlock block = self->decoration;

  spoor_form_store (form, field, &self->options);
  block.sheet = self->sheet;
  if (field->offset == AT (is_above) ? block.columns > 0
                                     : list_joinings (self, self->options.joining, NULL).wang_set != NULL)
    on_picked (&block, false, self);
  spoor_panel_refresh (&self->base);
}

static void
reset (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LookEditor *self = data;
  SpoorLookKey key = get_key (self);

  spoor_session_commit_skin (self->base.session,
                             spoor_skin_without_look (spoor_session_get_level (self->base.session), &key),
                             _ ("Clear Look"));
}

static void
draw_icon (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const LookEditor *self = data;
  guint index = gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (gtk_widget_get_parent (GTK_WIDGET (area))));

  cairo_translate (cr, floor ((width - height) / 2.0), 0);
  self->kind->draw (cr, spoor_session_get_level (self->base.session), self->subjects->pdata[index], height);
}

static GtkWidget *
new_icon (LookEditor *self, guint index)
{
  GtkWidget *icon;

  if (index == self->subjects->len)
    return g_object_new (GTK_TYPE_IMAGE, "icon-name", "spoor-decorate-symbolic", "pixel-size",
                         ICON_SIZE * 3 / 4, NULL);
  if (self->kind->draw == NULL)
    return gtk_label_new (((const SpoorSubject *) self->subjects->pdata[index])->title);
  icon = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE, "content-height", ICON_SIZE, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_icon, self, NULL);
  return icon;
}

static void
show_subjects (LookEditor *self)
{
  g_autoptr (GPtrArray) old = self->subjects;
  const SpoorSubject *chosen = get_subject (self);
  int place;
  GtkFlowBoxChild *child;
  guint count;

  self->subjects = spoor_subjects_list (self->kind, spoor_session_get_level (self->base.session));
  count = self->subjects->len + (self->kind->decorate != NULL);
  place = chosen != NULL ? spoor_subjects_find (self->subjects, chosen)
          : old->len > 0 ? (int) self->subjects->len
                         : -1;
  self->chosen = MAX (place, 0);
  chosen = get_subject (self);
  if (place < 0 || (self->options.mode > 0 &&
                    (chosen->modes == NULL || self->options.mode > (int) g_strv_length (chosen->modes))))
    self->options = (Options){ 0 };
  while ((child = gtk_flow_box_get_child_at_index (self->icons, (int) count)) != NULL)
    gtk_flow_box_remove (self->icons, GTK_WIDGET (child));
  for (guint i = 0; i < count; i++)
    {
      if (gtk_flow_box_get_child_at_index (self->icons, (int) i) == NULL)
        gtk_flow_box_append (self->icons, gtk_flow_box_child_new ());
      child = gtk_flow_box_get_child_at_index (self->icons, (int) i);
      gtk_flow_box_child_set_child (child, new_icon (self, i));
      spoor_widget_set_title (child, i < self->subjects->len
                                         ? ((const SpoorSubject *) self->subjects->pdata[i])->title
                                         : _ ("Decoration"));
    }
  gtk_flow_box_select_child (self->icons, gtk_flow_box_get_child_at_index (self->icons, (int) self->chosen));
}

static void
set_choices (LookEditor *self, gsize offset, GStrvBuilder *titles, bool is_visible)
{
  g_auto (GStrv) choices = g_strv_builder_end (titles);

  spoor_form_set_choices (self->form, offset, (const char *const *) choices);
  spoor_form_set_visible (self->form, offset, is_visible);
}

static void
show_options (LookEditor *self, const SpoorSubject *subject)
{
  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();

  spoor_form_set_title (self->form, subject != NULL ? subject->title : _ ("Decoration"));
  g_strv_builder_add (titles, _ ("No"));
  list_joinings (self, 0, titles);
  set_choices (self, AT (joining), titles, subject != NULL && subject->subject == SPOOR_LOOK_TILE);
  g_strv_builder_add (titles, _ ("Any"));
  if (subject != NULL && subject->modes != NULL)
    g_strv_builder_addv (titles, (const char **) subject->modes);
  set_choices (self, AT (mode), titles, subject != NULL && subject->modes != NULL);
  spoor_form_set_visible (self->form, AT (is_inactive), subject != NULL && subject->can_be_inactive);
  spoor_form_set_visible (self->form, AT (facing), subject != NULL && subject->has_facings);
  spoor_form_set_visible (self->form, AT (is_above), subject == NULL);
  spoor_form_show (self->form, &self->options);
}

static char *
give_hint (const SpoorSubject *subject, const SpoorJoinLayout *layout)
{
  if (subject == NULL)
    return g_strdup (_ ("Click a tile or drag a block, and paint with it on the canvas."));
  if (layout != NULL)
    return g_strdup_printf (_ ("Click the top left tile of the set for “%s”."), subject->title);
  if (subject->has_facings)
    return g_strdup_printf (_ ("Click a picture for “%s”, or drag across the frames of its walk."),
                            subject->title);
  return g_strdup_printf (subject->subject == SPOOR_LOOK_TILE
                              ? _ ("Click a picture for “%s”. A drag or Ctrl+click adds variants.")
                              : _ ("Click a picture for “%s”."),
                          subject->title);
}

static GHashTable *
mark_tiles (const LookEditor *self, const SpoorSkin *skin, const SpoorSkinLook *look)
{
  const SpoorSheetBlock *block = &self->decoration;
  GHashTable *marked = g_hash_table_new (NULL, NULL);

  for (guint i = 0; look != NULL && i < look->choices->len; i++)
    {
      SpoorArtCell cell = spoor_look_get_choice (look, i)->cell;

      if (spoor_sheet_is_same (skin->sheets->pdata[spoor_art_cell_get_sheet (cell)], self->sheet))
        g_hash_table_add (marked, GUINT_TO_POINTER (spoor_art_cell_get_tile (cell)));
    }
  for (int i = 0; get_subject (self) == NULL && i < block->columns * block->rows; i++)
    g_hash_table_add (marked, GUINT_TO_POINTER (block->first +
                                                i / block->columns * spoor_sheet_count_columns (self->sheet) +
                                                i % block->columns));
  return marked;
}

/* A look that no way gives, such as one from another sheet's Wang set, goes by a layout of its sort. */
static int
find_joining (const LookEditor *self, const SpoorSkin *skin, const SpoorSkinLook *look)
{
  int akin = 0;

  for (int i = 1; look->join != SPOOR_JOIN_NONE; i++)
    {
      SpoorLookRecipe recipe = list_joinings (self, i, NULL);

      if (recipe.layout == NULL && recipe.wang_set == NULL)
        break;
      if (spoor_look_follows (look, skin->sheets, &recipe))
        return i;
      if (akin == 0 && recipe.layout != NULL && recipe.layout->join == look->join)
        akin = i;
    }
  return akin;
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  LookEditor *self = (LookEditor *) panel;
  const SpoorSkin *skin = spoor_art_get_skin (spoor_session_get_level (panel->session)->art);
  const SpoorJoinLayout *layout;
  const SpoorSkinLook *look;
  g_autofree char *hint = NULL;
  SpoorLookKey key;

  if (self->sheet == NULL)
    return;
  show_subjects (self);
  key = get_subject (self) != NULL ? get_key (self) : (SpoorLookKey){ 0 };
  look = get_subject (self) != NULL ? spoor_skin_find (skin, &key) : NULL;
  if (look != NULL && look != self->known)
    self->options.joining = find_joining (self, skin, look);
  self->known = look;
  show_options (self, get_subject (self));
  layout = list_joinings (self, self->options.joining, NULL).layout;
  hint = give_hint (get_subject (self), layout);
  gtk_label_set_text (self->hint, hint);
  gtk_widget_set_visible (self->reset, get_subject (self) != NULL);
  spoor_panel_enable (panel, "reset", look != NULL);
  spoor_sheet_view_show (adw_bin_get_child (self->view), self->sheet, mark_tiles (self, skin, look), layout);
}

static void
on_subject_chosen (LookEditor *self)
{
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->icons);

  if (self->base.is_updating || selected == NULL || !gtk_widget_get_mapped (self->base.widget))
    return;
  self->chosen = gtk_flow_box_child_get_index (selected->data);
  self->options = (Options){ .is_above = self->options.is_above };
  self->known = NULL;
  spoor_panel_refresh (&self->base);
}

static void
clear (SpoorPanel *panel)
{
  g_clear_pointer (&((LookEditor *) panel)->sheet, spoor_sheet_unref);
  g_ptr_array_unref (((LookEditor *) panel)->subjects);
}

GtkWidget *
spoor_look_editor_new (SpoorSession *session, const SpoorSkinKind *kind)
{
  static const SpoorPanelChild children[] = {
    SPOOR_PANEL_CHILD (LookEditor, view),  SPOOR_PANEL_CHILD (LookEditor, hint),
    SPOOR_PANEL_CHILD (LookEditor, icons), SPOOR_PANEL_CHILD (LookEditor, forms),
    SPOOR_PANEL_CHILD (LookEditor, reset), { NULL }
  };
  static const GActionEntry actions[] = { { "reset", reset }, { NULL } };
  static const SpoorPanelType type = {
    "skin/look-editor.ui", sizeof (LookEditor), children,      "look", actions,
    SPOOR_CHANGED_LEVEL,   .update = update,    .clear = clear
  };
  LookEditor *self = (LookEditor *) spoor_panel_of (spoor_panel_new (&type, session));

  self->kind = kind;
  self->subjects = g_ptr_array_new ();
  self->form = spoor_form_add (self->forms, "", fields, on_option_changed, self);
  adw_bin_set_child (self->view, spoor_sheet_view_new (session, on_picked, self));
  g_signal_connect_swapped (self->icons, "selected-children-changed", G_CALLBACK (on_subject_chosen), self);
  return self->base.widget;
}

void
spoor_look_editor_show (GtkWidget *editor, SpoorArtSheet *sheet)
{
  LookEditor *self = (LookEditor *) spoor_panel_of (editor);
  g_autoptr (SpoorArtSheet) old = self->sheet;

  self->sheet = spoor_sheet_ref (sheet);
  if (old != NULL && !spoor_sheet_is_same (old, sheet))
    {
      self->decoration.columns = 0;
      self->options.joining = 0;
      self->known = NULL;
    }
  spoor_panel_refresh (&self->base);
}
