/* The tile type that is chosen for painting. A piece of the kit joins the level at its first change. */
#include "app/maze/logic/effect-editor.h"
#include "app/maze/logic/look-pictures.h"
#include "app/maze/logic/sharing-note.h"
#include "app/maze/world/parts.h"
#include "edit/maze/type-sentences.h"
#include "render/maze/icons.h"

#define AT(member) offsetof (SpoorTileType, member)

typedef struct
{
  SpoorPanel base;
  GtkDrawingArea *icon;
  GtkLabel *title;
  GtkWidget *remove;
  GtkLabel *about;
  GtkWidget *built_in;
  GtkBox *forms;
  SpoorPanel *sharing;
  SpoorForm *looks;
  SpoorForm *nature;
  SpoorForm *sides;
  SpoorConditionEditor *active;
  SpoorConditionEditor *needs;
  SpoorEffectEditor *effects;
  SpoorTileType *shown;
} TileEditor;

static const char *const audiences[] = { N_ ("Everyone"), N_ ("Players only"), N_ ("Enemies only"), NULL };
static const char *const sides[] = { N_ ("Open both ways"), N_ ("A thin wall"), N_ ("A way in only"),
                                     N_ ("A way out only"), NULL };

static const SpoorFormField look_fields[] = {
  { SPOOR_FORM_TEXT, AT (name), N_ ("Tile name"), N_ ("Every use of it follows a new name") },
  { SPOOR_FORM_NAME, AT (picture), N_ ("Picture"), N_ ("Changes the art, never the rules") },
  { SPOOR_FORM_COLOUR, AT (colour), N_ ("Colour"), N_ ("Changes the art, never the rules") },
  { 0 },
};

static const SpoorFormField nature_fields[] = {
  { SPOOR_FORM_CHOICE, AT (like), N_ ("Acts like"),
    N_ ("Who may enter it, whether it blocks sight, and what taking it gives") },
  { SPOOR_FORM_CHOICE, AT (only), N_ ("It is there for"), N_ ("To the others it is floor"),
    .choices = audiences },
  { SPOOR_FORM_FLAG, AT (taken), N_ ("A player takes it"), N_ ("It becomes floor when a player enters") },
  { SPOOR_FORM_FLAG, AT (portal), N_ ("It is a portal"),
    N_ ("A step onto it arrives on the next tile of this type") },
  { SPOOR_FORM_FLAG, AT (repeat), N_ ("Effects repeat"),
    N_ ("They also run on each turn that a player stays on it") },
  { 0 },
};

static const SpoorFormField side_fields[] = {
  { SPOOR_FORM_CHOICE, AT (sides[SPOOR_UP]), N_ ("Up"), N_ ("How this side can be crossed"),
    .choices = sides },
  { SPOOR_FORM_CHOICE, AT (sides[SPOOR_DOWN]), N_ ("Down"), N_ ("How this side can be crossed"),
    .choices = sides },
  { SPOOR_FORM_CHOICE, AT (sides[SPOOR_LEFT]), N_ ("Left"), N_ ("How this side can be crossed"),
    .choices = sides },
  { SPOOR_FORM_CHOICE, AT (sides[SPOOR_RIGHT]), N_ ("Right"), N_ ("How this side can be crossed"),
    .choices = sides },
  { 0 },
};

static void
refuse_for_room (SpoorSession *session)
{
  spoor_session_notice (session, _ ("The level has no room for another tile type or counter"));
}

/* Returns a copy of the level that has the chosen type, or NULL if there is no room. */
static SpoorMazeLevel *
copy_with_chosen (SpoorSession *session, SpoorTerrain *terrain)
{
  g_autoptr (SpoorMazeLevel) level = spoor_session_copy_maze (session);

  *terrain = spoor_maze_editor_adopt_chosen (spoor_session_get_maze_editor (session), level);
  if (*terrain != SPOOR_NO_TERRAIN)
    return g_steal_pointer (&level);
  refuse_for_room (session);
  return NULL;
}

static void
commit (TileEditor *self, SpoorTileType *type, const char *label, gconstpointer merge_key)
{
  SpoorTerrain terrain;
  g_autoptr (SpoorMazeLevel) level = copy_with_chosen (self->base.session, &terrain);

  if (level == NULL || terrain < SPOOR_N_TERRAINS)
    return;
  type->letter = level->types[terrain]->letter;
  spoor_maze_put_type (level, type);
  spoor_document_commit_maze (self->base.document, level, label, merge_key);
}

static void
rename_type (TileEditor *self, const SpoorFormField *field, const char *name)
{
  SpoorMazeEditor *editor = spoor_session_get_maze_editor (self->base.session);
  g_autoptr (SpoorTileType) type = spoor_tile_type_copy (self->shown);

  /* The editor must have the new name by the time that it hears of the change. */
  self->base.is_updating = true;
  if (spoor_maze_find_type (spoor_session_get_maze (self->base.session), type->name) == SPOOR_NO_TERRAIN)
    commit (self, type, _ ("Rename"), NULL);
  if (g_str_equal (name, type->name) ||
      spoor_document_rename_definition (self->base.document, SPOOR_DEFINITION_TYPE, type->name, name, field))
    {
      spoor_set_text (&editor->piece, name);
      self->base.is_updating = false;
      self->base.missed |= SPOOR_CHANGED_LEVEL;
      spoor_editor_notify (&editor->base, NULL);
      return;
    }
  self->base.is_updating = false;
  self->base.missed = 0;
  spoor_form_refuse (self->looks, field, _ ("it needs a name of its own"));
}

static void
on_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  TileEditor *self = data;
  g_autoptr (SpoorTileType) type = spoor_tile_type_copy (self->shown);

  spoor_form_store (form, field, type);
  spoor_tile_type_derive (type);
  type->portal &= !spoor_tile_type_is (type, SPOOR_TILE_TAKEABLE);
  if (field->offset == AT (name))
    rename_type (self, field, type->name);
  else
    commit (self, type, _ (field->title), field);
}

static void
on_active_changed (const SpoorConditions *conditions,
                   const char *label,
                   gconstpointer merge_key,
                   gpointer data)
{
  g_autoptr (SpoorTileType) type = spoor_tile_type_copy (((TileEditor *) data)->shown);

  spoor_conditions_set (&type->active, conditions);
  commit (data, type, label, merge_key);
}

static void
on_needs_changed (const SpoorConditions *conditions,
                  const char *label,
                  gconstpointer merge_key,
                  gpointer data)
{
  g_autoptr (SpoorTileType) type = spoor_tile_type_copy (((TileEditor *) data)->shown);

  spoor_conditions_set (&type->needs, conditions);
  commit (data, type, label, merge_key);
}

static void
on_effects_changed (const SpoorEffects *effects, const char *label, gconstpointer merge_key, gpointer data)
{
  g_autoptr (SpoorTileType) type = spoor_tile_type_copy (((TileEditor *) data)->shown);

  spoor_effects_set (&type->effects, effects);
  commit (data, type, label, merge_key);
}

void
spoor_session_add_tile_type (SpoorSession *session, const SpoorTileType *model)
{
  g_autoptr (SpoorMazeLevel) level = spoor_session_copy_maze (session);
  g_autoptr (SpoorTileType) type =
      model != NULL ? spoor_tile_type_copy (model) : spoor_tile_type_new ('\0', "");
  g_autofree char *wanted = model != NULL
                                ? g_strdup_printf (_ ("%s (copy)"), spoor_tile_type_get_title (model))
                                : g_strdup (_ ("New tile"));

  g_free (type->name);
  type->name = spoor_maze_name_new (level, SPOOR_DEFINITION_TYPE, wanted);
  if (model == NULL || spoor_tile_type_is_built_in (model))
    type->colour = spoor_colour_choices[0].colour;
  spoor_maze_adopt_names_of_type (level, spoor_kit_get (), type);
  type->letter = spoor_maze_find_free_letter (level, '\0');
  if (spoor_maze_put_type (level, type) == SPOOR_NO_TERRAIN)
    {
      refuse_for_room (session);
      return;
    }
  spoor_document_commit_maze (spoor_session_get_document (session), level, _ ("New Tile"), NULL);
  spoor_maze_editor_choose_piece (spoor_session_get_maze_editor (session), type->name);
  spoor_session_reveal_tile (session);
}

static void
new_type (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_session_add_tile_type (((SpoorPanel *) data)->session, NULL);
}

static void
copy_type (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_session_add_tile_type (((SpoorPanel *) data)->session, ((TileEditor *) data)->shown);
}

static void
remove_type (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TileEditor *self = data;
  const SpoorMazeLevel *level = spoor_session_get_maze (self->base.session);
  g_autofree char *name = g_strdup (self->shown->name);
  guint count = spoor_maze_count_tiles (level, spoor_type_set_of (spoor_maze_find_type (level, name)));

  spoor_document_remove_definition (self->base.document, SPOOR_DEFINITION_TYPE, name,
                                    _ ("Remove the Tile Type"));
  if (count > 0)
    spoor_session_notice (self->base.session,
                          g_dngettext (GETTEXT_PACKAGE, "%u tile became floor; Undo brings it back",
                                       "%u tiles became floor; Undo brings them back", count),
                          count);
}

static void
draw_icon (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TileEditor *self = data;

  if (self->shown != NULL)
    spoor_maze_draw_tile_icon (cr, spoor_session_get_maze (self->base.session), self->shown, width);
}

static void
add_forms (TileEditor *self)
{
  static const SpoorConditionPlace active = { N_ ("It Is There Only While"),
                                              N_ ("With no conditions, it is always there."),
                                              SPOOR_SCOPE_WORLD, SPOOR_OWNERS_LEVEL, on_active_changed };
  static const SpoorConditionPlace needs = { N_ ("To Enter, a Player Needs"),
                                             N_ ("With no conditions, nothing is needed."), SPOOR_SCOPE_WORLD,
                                             SPOOR_OWNERS_NO_ENEMY, on_needs_changed };
  GtkWidget *expander = g_object_new (GTK_TYPE_EXPANDER, "label", _ ("Sides"), NULL);
  const char *likes[SPOOR_N_TERRAINS + 1] = { NULL };

  for (SpoorTerrain terrain = 0; terrain < SPOOR_N_TERRAINS; terrain++)
    likes[terrain] = spoor_tile_type_get_title (&spoor_terrains[terrain]);
  self->sharing = spoor_sharing_note_new (self->base.session, SPOOR_DEFINITION_TYPE, self->forms);
  self->looks = spoor_form_add (self->forms, NULL, look_fields, on_changed, self);
  self->effects = spoor_effect_editor_new (self->base.session, on_effects_changed, self->forms, self);
  self->needs = spoor_condition_editor_new (self->base.session, &needs, self->forms, self);
  self->active = spoor_condition_editor_new (self->base.session, &active, self->forms, self);
  self->nature = spoor_form_add (self->forms, NULL, nature_fields, on_changed, self);
  self->sides = spoor_form_new (NULL, side_fields, on_changed, self);
  gtk_expander_set_child (GTK_EXPANDER (expander), GTK_WIDGET (self->sides));
  gtk_widget_add_css_class (expander, "section");
  gtk_box_append (self->forms, expander);
  spoor_form_offer_looks (self->looks, AT (picture), spoor_picture_choices, _ ("Automatic"));
  spoor_form_offer_looks (self->looks, AT (colour), spoor_colour_choices, _ ("Automatic"));
  spoor_form_set_pictures (self->looks, AT (picture), spoor_draw_tile_picture, self->base.session);
  spoor_form_set_pictures (self->looks, AT (colour), spoor_draw_tile_colour, self->base.session);
  spoor_form_set_choices (self->nature, AT (like), likes);
}

static void
show_forms (TileEditor *self, const SpoorTileType *type)
{
  bool is_taken = spoor_tile_type_is (type, SPOOR_TILE_TAKEABLE);

  if (self->looks == NULL)
    add_forms (self);
  spoor_sharing_note_show (self->sharing, type->name);
  spoor_form_show (self->looks, type);
  spoor_form_show (self->nature, type);
  spoor_form_show (self->sides, type);
  spoor_form_set_visible (self->nature, AT (taken),
                          !type->portal &&
                              !spoor_tile_type_is (&spoor_terrains[type->like], SPOOR_TILE_TAKEABLE));
  spoor_form_set_visible (self->nature, AT (portal), !is_taken);
  spoor_form_set_visible (self->nature, AT (repeat), type->repeat || (type->effects.len > 0 && !is_taken));
  spoor_condition_editor_show (self->active, &type->active);
  spoor_condition_editor_show (self->needs, &type->needs);
  spoor_effect_editor_show (self->effects, spoor_tile_type_get_trigger (type), &type->effects,
                            (type->only != SPOOR_FOR_ENEMIES ? SPOOR_CAST_PLAYER : 0) |
                                (type->only != SPOOR_FOR_PLAYERS && !is_taken ? SPOOR_CAST_ENEMY : 0));
}

static void
clear (SpoorPanel *panel)
{
  g_clear_pointer (&((TileEditor *) panel)->shown, spoor_tile_type_unref);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  TileEditor *self = (TileEditor *) panel;
  const SpoorMazeLevel *level = spoor_session_get_maze (panel->session);
  const SpoorTileType *type =
      spoor_maze_editor_get_chosen (spoor_session_get_maze_editor (panel->session), level);
  bool is_built_in = spoor_tile_type_is_built_in (type);
  g_autofree char *about = NULL;

  if (type == self->shown && !(changes & SPOOR_CHANGED_LEVEL))
    return;
  clear (panel);
  self->shown = spoor_tile_type_ref (type);
  about = spoor_tile_type_describe (type);
  gtk_label_set_text (self->title, spoor_tile_type_get_title (type));
  gtk_label_set_text (self->about, about);
  gtk_widget_queue_draw (GTK_WIDGET (self->icon));
  gtk_widget_set_visible (self->built_in, is_built_in);
  gtk_widget_set_visible (GTK_WIDGET (self->forms), !is_built_in);
  gtk_widget_set_visible (self->remove,
                          !is_built_in && spoor_maze_find_type (level, type->name) != SPOOR_NO_TERRAIN);
  if (!is_built_in)
    show_forms (self, type);
}

static void
init (SpoorPanel *panel)
{
  gtk_drawing_area_set_draw_func (((TileEditor *) panel)->icon, draw_icon, panel, NULL);
}

GtkWidget *
spoor_tile_editor_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (TileEditor, icon),
                                              SPOOR_PANEL_CHILD (TileEditor, title),
                                              SPOOR_PANEL_CHILD (TileEditor, remove),
                                              SPOOR_PANEL_CHILD (TileEditor, about),
                                              SPOOR_PANEL_CHILD (TileEditor, built_in),
                                              SPOOR_PANEL_CHILD (TileEditor, forms),
                                              { NULL } };
  static const GActionEntry actions[] = {
    { "new", new_type }, { "copy", copy_type }, { "remove", remove_type }, { NULL }
  };
  static const SpoorPanelType type = { "maze/world/tile-editor.ui",
                                       sizeof (TileEditor),
                                       children,
                                       "tile",
                                       actions,
                                       SPOOR_CHANGED_LEVEL | SPOOR_CHANGED_EDITOR,
                                       init,
                                       update,
                                       clear };

  return spoor_panel_new (&type, session);
}
