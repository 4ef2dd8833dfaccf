#include "app/widgets/level-form.h"

#include "app/widgets/form.h"

typedef struct
{
  SpoorPanel base;
  SpoorForm *level;
  SpoorForm *pack;
} LevelForm;

static const SpoorFormField level_fields[] = {
  { SPOOR_FORM_TEXT, offsetof (SpoorLevel, name), N_ ("Name"), N_ ("What the level is called") },
  { SPOOR_FORM_TEXT, offsetof (SpoorLevel, author), N_ ("Author"), N_ ("Who made the level") },
  { SPOOR_FORM_PARAGRAPH, offsetof (SpoorLevel, hint), N_ ("Hint"),
    N_ ("Shown to the player as the level starts") },
  { SPOOR_FORM_PARAGRAPH, offsetof (SpoorLevel, objective), N_ ("Objective"),
    N_ ("What the player is told to do, in place of the sentence that follows from the goal") },
  { SPOOR_FORM_SEED, offsetof (SpoorLevel, seed), N_ ("Seed"), N_ ("Decides every roll of the dice") },
  { SPOOR_FORM_PROPERTIES, offsetof (SpoorLevel, properties), N_ ("Properties"),
    N_ ("Any JSON object, for your own engine") },
  { 0 },
};

static const SpoorFormField pack_fields[] = {
  { SPOOR_FORM_TEXT, offsetof (SpoorPack, name), N_ ("Pack name"),
    N_ ("Shown on the player’s title screen") },
  { SPOOR_FORM_TEXT, offsetof (SpoorPack, author), N_ ("Pack author"), N_ ("Who made the pack") },
  { SPOOR_FORM_PARAGRAPH, offsetof (SpoorPack, introduction), N_ ("Introduction"),
    N_ ("Shown to the player before the first level") },
  { SPOOR_FORM_PARAGRAPH, offsetof (SpoorPack, ending), N_ ("Ending"),
    N_ ("Shown to the player after the last level") },
  { 0 },
};

static void
on_level_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  SpoorPanel *panel = data;
  g_autoptr (SpoorLevel) level = spoor_level_copy (spoor_session_get_level (panel->session));

  spoor_form_store (form, field, level);
  spoor_document_commit_level (panel->document, level, _ (field->title), field);
}

static void
on_pack_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  SpoorPanel *panel = data;
  g_autoptr (SpoorPack) pack = spoor_pack_copy (spoor_document_get_pack (panel->document));

  spoor_form_store (form, field, pack);
  spoor_document_commit_pack (panel->document, pack, spoor_document_get_level_index (panel->document),
                              _ (field->title), field);
}

static void
init (SpoorPanel *panel)
{
  LevelForm *self = (LevelForm *) panel;

  self->level = spoor_form_new (_ ("Level"), level_fields, on_level_changed, self);
  self->pack = spoor_form_new (_ ("Pack"), pack_fields, on_pack_changed, self);
  gtk_box_append (GTK_BOX (panel->widget), GTK_WIDGET (self->level));
  gtk_box_append (GTK_BOX (panel->widget), GTK_WIDGET (self->pack));
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  LevelForm *self = (LevelForm *) panel;
  const SpoorPack *pack = spoor_document_get_pack (panel->document);

  spoor_form_show (self->level, spoor_session_get_level (panel->session));
  spoor_form_show (self->pack, pack);
  gtk_widget_set_visible (GTK_WIDGET (self->pack), !spoor_pack_is_level (pack));
}

GtkWidget *
spoor_level_form_new (SpoorSession *session)
{
  static const SpoorPanelType type = { "widgets/column.ui", sizeof (LevelForm),
                                       .watches = SPOOR_CHANGED_DOCUMENT, init, update };

  return spoor_panel_new (&type, session);
}
