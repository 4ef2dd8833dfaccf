/* The window with no file: the examples, a new level of each game, and recent files. */
#include "app/widgets/row.h"
#include "app/window/parts.h"
#include "app/window/settings.h"
#include "player/bundled.h"
#include "view/style.h"
#include "view/thumbnail.h"

#define CARD_WIDTH 108
#define EXAMPLE_HEIGHT 96
#define TEMPLATE_HEIGHT 64

typedef struct
{
  SpoorPanel base;
  GtkFlowBox *examples;
  GtkFlowBox *templates;
  GtkWidget *recent_section;
  GtkListBox *recent;
} Welcome;

typedef struct
{
  SpoorLevel *level;
  int height;
  const char *title;
  const char *about;
  const char *name; /* for screen readers */
  const char *action;
  GVariant *target;
} Card;

static void
add_card (GtkFlowBox *box, const Card *card)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SPOOR_UI "window/card.ui");
  g_autoptr (GdkPaintable) thumbnail = spoor_thumbnail_new (card->level, CARD_WIDTH, card->height);
  GtkWidget *button = GTK_WIDGET (gtk_builder_get_object (builder, "root"));

  g_object_set (gtk_builder_get_object (builder, "picture"), "paintable", thumbnail, NULL);
  g_object_set (gtk_builder_get_object (builder, "title"), "label", card->title, NULL);
  g_object_set (gtk_builder_get_object (builder, "about"), "label", card->about, NULL);
  g_object_set (button, "action-target", card->target, "action-name", card->action, NULL);
  spoor_widget_set_title (button, card->name);
  gtk_flow_box_append (box, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

static void
add_cards (Welcome *self)
{
  g_autoptr (GPtrArray) examples = spoor_load_bundled_packs ();

  for (guint i = 0; i < examples->len; i++)
    {
      const SpoorPack *pack = examples->pdata[i];
      g_autofree char *about = g_strdup_printf (
          g_dngettext (GETTEXT_PACKAGE, "%u level", "%u levels", pack->levels->len), pack->levels->len);
      g_autofree char *name = g_strdup_printf (_ ("Open the %s Example"), spoor_pack_get_title (pack));

      add_card (self->examples,
                &(Card){ spoor_pack_get_level (pack, 0), EXAMPLE_HEIGHT, spoor_pack_get_title (pack), about,
                         name, "win.open-example", g_variant_new_uint32 (i) });
    }
  for (const SpoorEditorKind *const *kind = spoor_editor_kinds; *kind != NULL; kind++)
    for (const SpoorTemplate *template = (*kind)->templates; template->name != NULL; template ++)
      {
        g_autoptr (SpoorLevel) level = template->make (template);
        g_autofree char *name = g_strdup_printf (_ ("New Level: %s"), _ (template->title));

        add_card (self->templates, &(Card){ level, TEMPLATE_HEIGHT, _ (template->title), _ (template->about),
                                            name, "win.new", g_variant_new_string (template->name) });
      }
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  Welcome *self = (Welcome *) panel;
  g_auto (GStrv) paths = spoor_settings_list_recent ();
  guint count = g_strv_length (paths);

  if (gtk_widget_get_first_child (GTK_WIDGET (self->templates)) == NULL)
    add_cards (self);
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *name = g_filename_display_basename (paths[i]);
      g_autofree char *folder = g_path_get_dirname (paths[i]);
      g_autofree char *place = g_filename_display_name (folder);
      SpoorRow *row =
          spoor_rows_set (self->recent, i,
                          &(SpoorRowContent){ "document-open-recent-symbolic", name, place,
                                              .tooltip = _ ("Open this file"), .is_activatable = true });

      g_object_set (row, "action-target", g_variant_new_bytestring (paths[i]), "action-name",
                    "win.open-recent", NULL);
    }
  spoor_rows_trim (self->recent, count);
  gtk_widget_set_visible (self->recent_section, count > 0);
}

GtkWidget *
spoor_welcome_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = {
    SPOOR_PANEL_CHILD (Welcome, examples),
    SPOOR_PANEL_CHILD (Welcome, templates),
    SPOOR_PANEL_CHILD (Welcome, recent_section),
    SPOOR_PANEL_CHILD (Welcome, recent),
    { NULL },
  };
  static const SpoorPanelType type = { "window/welcome.ui", sizeof (Welcome), children,
                                       .watches = SPOOR_CHANGED_MODE, .update = update };

  return spoor_panel_new (&type, session);
}
