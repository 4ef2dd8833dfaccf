#include "app/import/dialog.h"

#include "app/import/meaning-list.h"
#include "base/system/job.h"
#include "formats/guess/guess.h"

typedef struct
{
  SpoorPanel base;
  AdwWindowTitle *title;
  GtkButton *accept;
  GtkStack *pages;
  AdwStatusPage *failure;
  AdwBin *list;
  SpoorCanvas *canvas;
  GtkDropDown *levels;
  GtkLabel *summary;
  GtkLabel *fault;
  GtkLabel *notes;
  GtkWidget *doubt;
  GtkWidget *art_row;
  GtkSwitch *art;

  SpoorImportAccepted accepted;
  SpoorMeanings meanings;
  SpoorJob job;
  SpoorPack *pack; /* the latest that could be made */
  GArray *marks;
  SpoorMapPart part;
  bool is_accepted; /* it closes when the job is done */
} Dialog;

static guint
get_map_index (const Dialog *self)
{
  return MIN (gtk_drop_down_get_selected (self->levels), self->meanings.mapping->source->maps->len - 1);
}

static void
draw (cairo_t *cr, const SpoorCamera *camera, gpointer data)
{
  const Dialog *self = data;
  SpoorScene scene;

  if (self->pack == NULL)
    return;
  scene = spoor_scene_of (spoor_pack_get_level (self->pack, get_map_index (self)), SPOOR_SCENE_EDIT);
  scene.marks = self->marks;
  scene.high_contrast = adw_style_manager_get_high_contrast (adw_style_manager_get_default ());
  spoor_scene_draw (&scene, camera, cr);
}

static void
on_part_selected (SpoorMapPart part, gpointer data)
{
  Dialog *self = data;

  self->part = part;
  g_array_set_size (self->marks, 0);
  if (part.layer >= 0)
    spoor_import_mark (self->meanings.mapping->source, get_map_index (self), part.layer, part.symbol,
                       self->marks);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
on_pointer (Dialog *self, const SpoorPointer *pointer)
{
  const SpoorSource *source = self->meanings.mapping->source;
  int symbol;

  if (pointer->phase != SPOOR_POINTER_PRESS)
    return;

  /* Another click goes on to what lies below. */
  symbol = spoor_import_find_symbol (source, get_map_index (self), pointer->at, self->part.symbol);
  spoor_meaning_list_select (
      adw_bin_get_child (self->list),
      (SpoorMapPart){ symbol >= 0 ? (int) spoor_source_get_symbol (source, symbol)->layer : -1, symbol });
}

static void
show_fault (Dialog *self, const char *text)
{
  gtk_label_set_text (self->fault, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->fault), text != NULL);
}

static void
show_level (Dialog *self)
{
  const SpoorMazeLevel *level = (SpoorMazeLevel *) spoor_pack_get_level (self->pack, get_map_index (self));
  guint n_players = spoor_maze_count_actors (level, SPOOR_PLAYER);
  guint n_enemies = spoor_maze_count_actors (level, SPOOR_ENEMY);
  g_autofree char *size = g_strdup_printf (_ ("%d × %d Tiles"), level->grid.width, level->grid.height);
  g_autofree char *players =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u Player", "%u Players", n_players), n_players);
  g_autofree char *enemies =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u Enemy", "%u Enemies", n_enemies), n_enemies);
  g_autofree char *summary = g_strjoin (" · ", size, players, enemies, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *fault = spoor_level_can_run (&level->base, &error)
                               ? NULL
                               : g_strdup_printf (_ ("To finish here or in the editor: %s"), error->message);

  gtk_label_set_text (self->summary, summary);
  show_fault (self, fault);
  spoor_canvas_set_level (self->canvas, &level->base);
  on_part_selected (self->part, self);
  if (self->meanings.theme == level->settings.theme)
    return;
  self->meanings.theme = level->settings.theme;
  spoor_meaning_list_refresh (adw_bin_get_child (self->list));
}

static void
on_level_chosen (Dialog *self)
{
  if (self->pack == NULL)
    return;
  show_level (self);
  spoor_canvas_fit (self->canvas);
}

static void
show_notes (Dialog *self, const GPtrArray *notes)
{
  g_autoptr (GString) text = g_string_new (notes->len == 0 ? _ ("Nothing is left out.") : "");

  for (guint i = 0; i < notes->len; i++)
    g_string_append_printf (text, i > 0 ? "\n• %s" : "• %s", (const char *) notes->pdata[i]);
  gtk_label_set_text (self->notes, text->str);
}

static void
on_imported (gpointer result, gpointer owner)
{
  const SpoorImporter *importer = result;
  Dialog *self = owner;
  GtkWindow *dialog = GTK_WINDOW (self->base.widget);

  if (self->is_accepted && importer->pack != NULL)
    {
      gtk_widget_set_visible (self->base.widget, FALSE);
      self->accepted (SPOOR_WINDOW (gtk_window_get_transient_for (dialog)), importer);
      gtk_window_destroy (dialog);
      return;
    }
  self->is_accepted = false;
  spoor_panel_enable (&self->base, "accept", importer->pack != NULL);
  show_notes (self, importer->notes);
  gtk_widget_set_visible (self->doubt, spoor_mapping_rests_on_pattern (self->meanings.mapping));
  if (importer->pack == NULL)
    {
      show_fault (self, importer->error->message);
      return;
    }
  g_clear_pointer (&self->pack, spoor_pack_unref);
  self->pack = spoor_pack_ref (importer->pack);
  show_level (self);
}

static void
start_import (Dialog *self)
{
  static const SpoorJobType job = { spoor_importer_run, spoor_importer_free, NULL, on_imported };

  spoor_job_start (&self->job, &job, spoor_importer_new_for_mapping (self->meanings.mapping), self);
}

static void
on_mapping_changed (gpointer data)
{
  Dialog *self = data;

  spoor_meaning_list_refresh (adw_bin_get_child (self->list));
  spoor_panel_enable (&self->base, "guess", true);
  start_import (self);
}

static void
on_art_switched (Dialog *self)
{
  self->meanings.mapping->has_art = gtk_switch_get_active (self->art);
  start_import (self);
}

static void
offer_art (Dialog *self, const SpoorSource *source)
{
  bool has_any = false;

  for (guint i = 0; i < source->maps->len; i++)
    has_any |= spoor_source_get_map (source, i)->art != NULL &&
               spoor_source_get_map (source, i)->art->sheets->len > 0;
  gtk_widget_set_visible (self->art_row, has_any);
  gtk_switch_set_active (self->art, self->meanings.mapping->has_art);
  g_signal_connect_swapped (self->art, "notify::active", G_CALLBACK (on_art_switched), self);
}

static void
list_levels (Dialog *self, const SpoorSource *source)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint i = 0; i < source->maps->len; i++)
    gtk_string_list_append (names, ((const SpoorMap *) source->maps->pdata[i])->name);
  gtk_drop_down_set_model (self->levels, G_LIST_MODEL (names));
  gtk_widget_set_visible (GTK_WIDGET (self->levels), source->maps->len > 1);
  g_signal_connect_swapped (self->levels, "notify::selected", G_CALLBACK (on_level_chosen), self);
}

static void
on_read (gpointer result, gpointer owner)
{
  SpoorImporter *importer = result;
  Dialog *self = owner;

  if (importer->mapping == NULL)
    {
      g_autofree char *markup = g_markup_escape_text (importer->error->message, -1);

      adw_status_page_set_description (self->failure, markup);
      gtk_stack_set_visible_child_name (self->pages, "failure");
      return;
    }
  self->meanings.mapping = g_steal_pointer (&importer->mapping);
  self->meanings.pictures = g_steal_pointer (&importer->pictures);
  offer_art (self, self->meanings.mapping->source);
  list_levels (self, self->meanings.mapping->source);
  adw_bin_set_child (self->list, spoor_meaning_list_new (self->base.session, &self->meanings));
  spoor_panel_enable (&self->base, "guess", importer->is_remembered);
  gtk_stack_set_visible_child_name (self->pages, "choices");
  on_imported (importer, self);
  spoor_canvas_fit (self->canvas);
  gtk_widget_grab_focus (GTK_WIDGET (self->accept));
}

static void
guess (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Dialog *self = data;
  g_autoptr (SpoorMapping) old = self->meanings.mapping;

  self->meanings.mapping = spoor_mapping_guess (old->source);
  self->meanings.mapping->has_art = old->has_art;
  on_mapping_changed (self);
  spoor_panel_enable (&self->base, "guess", false);
}

static void
accept (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Dialog *self = data;

  self->is_accepted = true;
  spoor_panel_enable (&self->base, "accept", false);
  start_import (self);
}

static void
clear (SpoorPanel *panel)
{
  Dialog *self = (Dialog *) panel;

  g_clear_pointer (&self->meanings.mapping, spoor_mapping_free);
  g_clear_pointer (&self->meanings.pictures, spoor_pictures_free);
  g_clear_pointer (&self->pack, spoor_pack_unref);
  g_array_unref (self->marks);
}

/* The list and the job point into this dialog, and might outlive it. */
static void
on_unrealize (Dialog *self)
{
  spoor_job_cancel (&self->job);
  adw_bin_set_child (self->list, NULL);
}

/* A window that has just opened has no size yet. */
static void
fit_within (GtkWindow *dialog, GtkWindow *parent)
{
  int width = gtk_widget_get_width (GTK_WIDGET (parent));
  int height = gtk_widget_get_height (GTK_WIDGET (parent));

  if (width == 0)
    gtk_window_get_default_size (parent, &width, &height);
  gtk_window_set_default_size (dialog, CLAMP (width - 60, 900, 1180), CLAMP (height - 60, 540, 780));
}

void
spoor_import_dialog_show (SpoorWindow *window,
                          const char *path,
                          const char *linked_map,
                          SpoorImportAccepted accepted)
{
  static const SpoorPanelChild children[] = {
    SPOOR_PANEL_CHILD (Dialog, title),  SPOOR_PANEL_CHILD (Dialog, accept),
    SPOOR_PANEL_CHILD (Dialog, pages),  SPOOR_PANEL_CHILD (Dialog, failure),
    SPOOR_PANEL_CHILD (Dialog, list),   SPOOR_PANEL_CHILD (Dialog, canvas),
    SPOOR_PANEL_CHILD (Dialog, levels), SPOOR_PANEL_CHILD (Dialog, summary),
    SPOOR_PANEL_CHILD (Dialog, fault),  SPOOR_PANEL_CHILD (Dialog, notes),
    SPOOR_PANEL_CHILD (Dialog, doubt),  SPOOR_PANEL_CHILD (Dialog, art_row),
    SPOOR_PANEL_CHILD (Dialog, art),    { NULL }
  };
  static const GActionEntry actions[] = { { "guess", guess }, { "accept", accept }, { NULL } };
  static const SpoorPanelType type = { "import/dialog.ui", sizeof (Dialog), children,
                                       "import",           actions,         .clear = clear };
  static const SpoorJobType job = { spoor_importer_run, spoor_importer_free, NULL, on_read };
  g_autoptr (GtkWidget) dialog =
      g_object_ref_sink (spoor_panel_new (&type, spoor_window_get_session (window)));
  g_autofree char *name = g_filename_display_basename (path);
  Dialog *self = (Dialog *) spoor_panel_of (dialog);
  SpoorPack *linked =
      linked_map != NULL ? spoor_document_get_pack (spoor_session_get_document (self->base.session)) : NULL;
  SpoorImporter *importer = spoor_importer_new_for_path (path, linked, linked_map);

  importer->wants_pictures = true;
  self->accepted = accepted;
  self->meanings =
      (SpoorMeanings){ .changed = on_mapping_changed, .selected = on_part_selected, .data = self };
  self->marks = spoor_marks_new ();
  self->part = (SpoorMapPart){ -1, -1 };
  adw_window_title_set_subtitle (self->title, name);
  if (linked_map != NULL)
    {
      gtk_button_set_label (self->accept, _ ("_Update"));
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->accept),
                                   _ ("Take In the Map’s Changes, and Keep Your Own"));
    }
  spoor_panel_enable (&self->base, "accept", false);
  spoor_panel_enable (&self->base, "guess", false);
  spoor_canvas_set_draw_func (self->canvas, draw, self);
  g_signal_connect_swapped (self->canvas, "pointer", G_CALLBACK (on_pointer), self);
  g_signal_connect_swapped (dialog, "unrealize", G_CALLBACK (on_unrealize), self);
  spoor_job_start (&self->job, &job, importer, self);
  fit_within (GTK_WINDOW (dialog), GTK_WINDOW (window));
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (window));
  gtk_window_present (GTK_WINDOW (dialog));
}
