/* A generated level, shown while its recipe is chosen. */
#include "analysis/generator.h"
#include "app/analysis/features.h"
#include "app/window/dialog.h"
#include "base/file-limits.h"
#include "base/system/job.h"
#include "edit/pack-edits.h"
#include "view/dialogs.h"

#define LAST_ORDER "last-generated"
#define SHUFFLED_SEEDS 100000

typedef struct
{
  const SpoorGenerator *generator;
  SpoorRecipe recipe;
} Order;

typedef struct
{
  SpoorLevel *level; /* or NULL */
  char *caption;
} Product;

typedef struct
{
  SpoorPanel base;
  GtkButton *create;
  GtkDropDown *games;
  GtkLabel *about;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSpinButton *difficulty;
  GtkSpinButton *seed;
  SpoorCanvas *preview;
  GtkSpinner *spinner;
  GtkLabel *caption;
  GPtrArray *generators;
  Order order;
  SpoorLevel *level; /* in the preview; it is the order's once the job is over */
  SpoorJob job;
  bool adds_to_pack;
  bool is_wanted; /* Create was pressed before the level was ready */
} GeneratorDialog;

static gpointer
produce (gpointer input, GCancellable *cancellable)
{
  const Order *order = input;
  g_autoptr (GError) error = NULL;
  SpoorLevel *level = spoor_generate (order->generator, &order->recipe, cancellable, &error);
  g_autoptr (GArray) win = level != NULL ? spoor_run_get_moves (level->runs->pdata[0], level) : NULL;
  Product *product = g_new (Product, 1);

  product->level = level;
  product->caption =
      win != NULL ? g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "It comes with a winning run of %u turn",
                                                  "It comes with a winning run of %u turns", win->len),
                                     win->len)
                  : g_strdup_printf (_ ("Could not generate: %s"), error->message);
  return product;
}

static void
free_product (gpointer data)
{
  Product *product = data;

  g_clear_pointer (&product->level, spoor_level_unref);
  g_free (product->caption);
  g_free (product);
}

static void
hand_over (GeneratorDialog *self)
{
  SpoorWindow *window = spoor_dialog_get_parent (&self->base);
  g_autoptr (SpoorPack) pack = spoor_pack_new_single (self->level);
  g_autoptr (GError) error = NULL;
  bool adds_to_pack = self->adds_to_pack;

  g_object_set_data_full (G_OBJECT (window), LAST_ORDER, g_memdup2 (&self->order, sizeof self->order),
                          g_free);
  spoor_dialog_close (&self->base);
  if (!adds_to_pack)
    spoor_window_open_pack (window, pack, &(SpoorOrigin){ .is_unsaved = true });
  else if (!spoor_document_add_levels (spoor_session_get_document (spoor_window_get_session (window)),
                                       pack->levels, &error))
    spoor_tell (GTK_WIDGET (window), _ ("Could Not Add the Level"), error->message);
}

static void
show_progress (GeneratorDialog *self, const char *caption)
{
  bool is_busy = spoor_job_is_running (&self->job);

  gtk_label_set_text (self->caption, caption);
  gtk_spinner_set_spinning (self->spinner, is_busy);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), is_busy);
  gtk_widget_set_opacity (GTK_WIDGET (self->preview), is_busy ? 0.5 : 1);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
  spoor_panel_enable (&self->base, "create", is_busy || self->level != NULL);
}

static void
on_produced (gpointer result, gpointer owner)
{
  GeneratorDialog *self = owner;
  Product *product = result;

  g_clear_pointer (&self->level, spoor_level_unref);
  self->level = g_steal_pointer (&product->level);
  if (self->level != NULL)
    spoor_canvas_set_level (self->preview, self->level);
  spoor_canvas_fit (self->preview);
  show_progress (self, product->caption);
  free_product (product);
  if (self->is_wanted && self->level != NULL)
    hand_over (self);
}

static void
place_order (GeneratorDialog *self)
{
  static const SpoorJobType type = { produce, g_free, free_product, on_produced };

  if (self->base.is_updating)
    return;
  self->is_wanted = false;
  self->order.recipe = (SpoorRecipe){ (guint64) gtk_spin_button_get_value (self->seed),
                                      { gtk_spin_button_get_value_as_int (self->width),
                                        gtk_spin_button_get_value_as_int (self->height) },
                                      gtk_spin_button_get_value_as_int (self->difficulty) };
  spoor_job_start (&self->job, &type, g_memdup2 (&self->order, sizeof self->order), self);
  show_progress (self, _ ("Generating…"));
}

static void
show_number (GtkSpinButton *spin, double value, double least, double most)
{
  gtk_adjustment_configure (gtk_spin_button_get_adjustment (spin), value, least, most, 1, 10, 0);
}

static void
show_order (GeneratorDialog *self, Order order)
{
  const SpoorGenerator *generator = order.generator;
  guint index = 0;

  self->order = order;
  self->base.is_updating = true;
  g_ptr_array_find (self->generators, generator, &index);
  gtk_drop_down_set_selected (self->games, index);
  gtk_label_set_text (self->about, _ (generator->about));
  show_number (self->width, order.recipe.size.width, generator->least.width, generator->most.width);
  show_number (self->height, order.recipe.size.height, generator->least.height, generator->most.height);
  show_number (self->difficulty, order.recipe.difficulty, SPOOR_MIN_DIFFICULTY, SPOOR_MAX_DIFFICULTY);
  show_number (self->seed, (double) order.recipe.seed, 0, (double) SPOOR_MAX_SEED);
  self->base.is_updating = false;
  place_order (self);
}

static void
on_game_chosen (GeneratorDialog *self)
{
  Order order = { self->generators->pdata[gtk_drop_down_get_selected (self->games)], self->order.recipe };

  order.recipe.size = order.generator->usual;
  if (!self->base.is_updating)
    show_order (self, order);
}

static void
create (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GeneratorDialog *self = data;
  GtkSpinButton *spins[] = { self->width, self->height, self->difficulty, self->seed };

  /* A number that is still being typed counts too. */
  for (gsize i = 0; i < G_N_ELEMENTS (spins); i++)
    gtk_spin_button_update (spins[i]);
  self->is_wanted = true;
  if (!spoor_job_is_running (&self->job))
    hand_over (self);
}

static void
shuffle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_spin_button_set_value (((GeneratorDialog *) data)->seed, g_random_int_range (1, SHUFFLED_SEEDS));
}

static void
draw_preview (cairo_t *cr, const SpoorCamera *camera, gpointer data)
{
  const SpoorLevel *level = ((GeneratorDialog *) data)->level;
  SpoorScene scene;

  if (level == NULL)
    return;
  scene = spoor_scene_of (level, SPOOR_SCENE_EDIT);
  spoor_scene_draw (&scene, camera, cr);
}

static void
init (SpoorPanel *panel)
{
  GeneratorDialog *self = (GeneratorDialog *) panel;
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  GtkSpinButton *spins[] = { self->width, self->height, self->difficulty, self->seed };

  self->generators = spoor_generators_list ();
  for (guint i = 0; i < self->generators->len; i++)
    gtk_string_list_append (titles, _ (((const SpoorGenerator *) self->generators->pdata[i])->title));
  gtk_drop_down_set_model (self->games, G_LIST_MODEL (titles));
  spoor_canvas_set_draw_func (self->preview, draw_preview, self);
  g_signal_connect_swapped (self->games, "notify::selected", G_CALLBACK (on_game_chosen), self);
  for (gsize i = 0; i < G_N_ELEMENTS (spins); i++)
    g_signal_connect_swapped (spins[i], "value-changed", G_CALLBACK (place_order), self);
}

static void
stop (SpoorPanel *panel)
{
  GeneratorDialog *self = (GeneratorDialog *) panel;

  panel->is_updating = true;
  g_signal_handlers_disconnect_by_data (self->games, self);
  spoor_job_cancel (&self->job);
  g_clear_pointer (&self->level, spoor_level_unref);
  g_clear_pointer (&self->generators, g_ptr_array_unref);
}

void
spoor_generator_dialog_open (SpoorWindow *window, bool adds_to_pack)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (GeneratorDialog, create),
                                              SPOOR_PANEL_CHILD (GeneratorDialog, games),
                                              SPOOR_PANEL_CHILD (GeneratorDialog, about),
                                              SPOOR_PANEL_CHILD (GeneratorDialog, width),
                                              SPOOR_PANEL_CHILD (GeneratorDialog, height),
                                              SPOOR_PANEL_CHILD (GeneratorDialog, difficulty),
                                              SPOOR_PANEL_CHILD (GeneratorDialog, seed),
                                              SPOOR_PANEL_CHILD (GeneratorDialog, preview),
                                              SPOOR_PANEL_CHILD (GeneratorDialog, spinner),
                                              SPOOR_PANEL_CHILD (GeneratorDialog, caption),
                                              { NULL } };
  static const GActionEntry actions[] = { { "create", create }, { "shuffle", shuffle }, { NULL } };
  static const SpoorDialogType type = { { "analysis/generator.ui", sizeof (GeneratorDialog), children,
                                          "generator", actions, .init = init },
                                        N_ ("Generate a Level"),
                                        900,
                                        560,
                                        false,
                                        stop };
  GeneratorDialog *self = (GeneratorDialog *) spoor_dialog_open (&type, window);
  const SpoorGenerator *first = self->generators->pdata[0];
  const Order *last = g_object_get_data (G_OBJECT (window), LAST_ORDER);
  Order order = last != NULL ? *last : (Order){ first, { 0, first->usual, SPOOR_DEFAULT_DIFFICULTY } };

  /* The next level of a series. */
  order.recipe.seed = (order.recipe.seed + 1) & SPOOR_MAX_SEED;
  self->adds_to_pack = adds_to_pack;
  if (adds_to_pack)
    gtk_button_set_label (self->create, _ ("_Add"));
  show_order (self, order);
  gtk_widget_grab_focus (GTK_WIDGET (self->games));
}
