#include "app/widgets/form.h"

#include <math.h>

#include "app/widgets/panel.h"
#include "app/widgets/spin.h"
#include "base/file-limits.h"
#include "base/json-parse.h"
#include "base/system/file.h"

typedef struct
{
  SpoorForm *form;
  const SpoorFormField *field;
  GtkWidget *row;
  GtkWidget *control;
  GtkCheckButton *check;
  SpoorNameRow *names;
} Entry;

struct _SpoorForm
{
  GtkBox parent;
  GtkLabel *title;
  const SpoorFormField *fields;
  Entry *entries;
  SpoorFormChanged changed;
  gpointer data;
  bool is_showing;
};

G_DEFINE_FINAL_TYPE (SpoorForm, spoor_form, GTK_TYPE_BOX)

static void
spoor_form_dispose (GObject *object)
{
  SPOOR_FORM (object)->is_showing = true;
  G_OBJECT_CLASS (spoor_form_parent_class)->dispose (object);
}

static void
spoor_form_finalize (GObject *object)
{
  g_free (SPOOR_FORM (object)->entries);
  G_OBJECT_CLASS (spoor_form_parent_class)->finalize (object);
}

static void
spoor_form_class_init (SpoorFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = spoor_form_dispose;
  G_OBJECT_CLASS (klass)->finalize = spoor_form_finalize;
}

static void
spoor_form_init (SpoorForm *self)
{
  self->title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "section");
  gtk_widget_add_css_class (GTK_WIDGET (self->title), "heading");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->title));
}

/* Returns the entry's JSON object as it would be saved, or NULL if it is empty or has an error. */
static char *
read_properties (const Entry *entry, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry->control))));
  g_autoptr (JsonNode) node = *text == '{' ? spoor_json_parse_text (text, error) : NULL;

  if (node != NULL)
    return spoor_json_to_text (node);
  if (*text != '\0' && *text != '{')
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("type JSON, such as {\"gold\": 3}"));
  return NULL;
}

/* `reason` is NULL if there is nothing wrong. */
static void
show_refusal (const Entry *entry, const char *reason)
{
  g_autofree char *title =
      reason != NULL ? g_strdup_printf (_ ("Not kept: %s"), reason) : g_strdup (_ (entry->field->title));

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (entry->row), title);
  (reason != NULL ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (entry->row, "error");
}

static bool
check_properties (const Entry *entry)
{
  g_autoptr (GError) error = NULL;

  g_free (read_properties (entry, &error));
  show_refusal (entry, error != NULL ? error->message : NULL);
  return error == NULL;
}

static void
on_changed (gpointer data)
{
  const Entry *entry = data;
  bool is_valid = entry->field->type != SPOOR_FORM_PROPERTIES || check_properties (entry);

  if (is_valid && !entry->form->is_showing)
    entry->form->changed (entry->form, entry->field, entry->form->data);
}

static void
build_number (Entry *entry)
{
  const SpoorFormField *field = entry->field;
  bool is_seed = field->type == SPOOR_FORM_SEED;

  entry->control =
      spoor_spin_new (field->min, is_seed ? (double) SPOOR_MAX_SEED : field->max,
                      field->step > 0 ? field->step : 1, field->type == SPOOR_FORM_NUMBER ? 3 : 0);
  if (is_seed)
    g_object_set (entry->control, "width-chars", 12, "max-width-chars", 12, NULL);
  else if (field->type == SPOOR_FORM_NUMBER)
    g_object_set (entry->control, "width-chars", 6, "max-width-chars", 6, NULL);
  g_signal_connect_swapped (entry->control, "value-changed", G_CALLBACK (on_changed), entry);
  if (field->type != SPOOR_FORM_OPTIONAL_INT)
    return;
  entry->check = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  spoor_widget_set_name (entry->check, _ (field->title));
  g_object_bind_property (entry->check, "active", entry->control, "sensitive", G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (entry->check, "toggled", G_CALLBACK (on_changed), entry);
  adw_action_row_add_prefix (ADW_ACTION_ROW (entry->row), GTK_WIDGET (entry->check));
}

static void
build_choice (Entry *entry)
{
  g_autoptr (GtkStringList) choices = gtk_string_list_new (NULL);

  for (const char *const *choice = entry->field->choices; choice != NULL && *choice != NULL; choice++)
    gtk_string_list_append (choices, _ (*choice));
  entry->row = entry->control = adw_combo_row_new ();
  adw_combo_row_set_model (ADW_COMBO_ROW (entry->row), G_LIST_MODEL (choices));
  g_signal_connect_swapped (entry->row, "notify::selected", G_CALLBACK (on_changed), entry);
}

static GtkTextBuffer *
get_buffer (const Entry *entry)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (entry->control));
}

static char *
read_paragraph (const Entry *entry)
{
  char *text;

  g_object_get (get_buffer (entry), "text", &text, NULL);
  return text;
}

static gboolean
resize_once (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_resize (view);
  return G_SOURCE_REMOVE;
}

/* A text view learns its height while it is laid out, when GTK 4.18 no longer hears of it. */
static void
on_text_height_changed (GtkWidget *view)
{
  gtk_widget_add_tick_callback (view, resize_once, NULL, NULL);
}

static void
build_paragraph (Entry *entry)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkGesture *click = gtk_gesture_click_new ();

  entry->control =
      g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (entry->control)), "notify::upper",
                           G_CALLBACK (on_text_height_changed), entry->control, G_CONNECT_SWAPPED);
  gtk_text_buffer_set_enable_undo (get_buffer (entry), FALSE);
  g_signal_connect_swapped (get_buffer (entry), "end-user-action", G_CALLBACK (on_changed), entry);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", _ (entry->field->title), "xalign", 0.0F,
                                "css-classes", (const char *[]){ "dim-label", "caption", NULL }, NULL));
  gtk_box_append (GTK_BOX (box), entry->control);
  entry->row =
      g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", box, "focusable", FALSE, "activatable", FALSE, NULL);
  gtk_widget_add_css_class (entry->row, "paragraph");
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (gtk_widget_grab_focus), entry->control);
  gtk_widget_add_controller (entry->row, GTK_EVENT_CONTROLLER (click));
}

static void
build_entry (Entry *entry)
{
  const SpoorFormField *field = entry->field;

  if (field->type == SPOOR_FORM_TEXT || field->type == SPOOR_FORM_PROPERTIES)
    {
      entry->row = entry->control = adw_entry_row_new ();
      gtk_editable_set_enable_undo (GTK_EDITABLE (entry->row), FALSE);
      g_signal_connect_swapped (entry->row, "changed", G_CALLBACK (on_changed), entry);
    }
  else if (field->type == SPOOR_FORM_PARAGRAPH)
    build_paragraph (entry);
  else if (field->type == SPOOR_FORM_CHOICE)
    build_choice (entry);
  else if (field->type >= SPOOR_FORM_NAME)
    {
      entry->names =
          spoor_name_row_new (_ (field->title), field->type == SPOOR_FORM_NAMES, on_changed, entry);
      entry->row = entry->control = spoor_name_row_get_widget (entry->names);
    }
  else
    {
      entry->row = g_object_new (ADW_TYPE_ACTION_ROW, "focusable", FALSE, NULL);
      if (field->type == SPOOR_FORM_FLAG)
        {
          entry->control = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
          adw_action_row_set_activatable_widget (ADW_ACTION_ROW (entry->row), entry->control);
          g_signal_connect_swapped (entry->control, "notify::active", G_CALLBACK (on_changed), entry);
        }
      else
        build_number (entry);
      adw_action_row_add_suffix (ADW_ACTION_ROW (entry->row), entry->control);
    }
  g_object_set (entry->row, "use-markup", FALSE, "title", _ (field->title), "tooltip-text",
                field->tooltip != NULL ? _ (field->tooltip) : NULL, NULL);
  spoor_widget_set_name (entry->control, _ (field->title));
}

SpoorForm *
spoor_form_new (const char *title, const SpoorFormField *fields, SpoorFormChanged changed, gpointer data)
{
  SpoorForm *self = g_object_new (SPOOR_TYPE_FORM, NULL);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  guint count = 0;

  while (fields[count].title != NULL)
    count++;
  self->fields = fields;
  self->entries = g_new0 (Entry, count + 1);
  self->changed = changed;
  self->data = data;
  for (guint i = 0; i < count; i++)
    {
      self->entries[i] = (Entry){ self, &fields[i] };
      build_entry (&self->entries[i]);
      gtk_list_box_append (GTK_LIST_BOX (list), self->entries[i].row);
    }
  gtk_widget_add_css_class (list, "boxed-list");
  gtk_box_append (GTK_BOX (self), list);
  spoor_form_set_title (self, title);
  return self;
}

void
spoor_form_set_title (SpoorForm *form, const char *title)
{
  gtk_label_set_text (form->title, title != NULL ? title : "");
  gtk_widget_set_visible (GTK_WIDGET (form->title), title != NULL);
}

/* What is being typed stays as it is, so long as it means the same. */
static void
show_text (const Entry *entry, const char *text)
{
  g_autofree char *typed = entry->field->type == SPOOR_FORM_PROPERTIES ? read_properties (entry, NULL) : NULL;
  const char *shown = typed != NULL ? typed : gtk_editable_get_text (GTK_EDITABLE (entry->control));

  if (entry->field->type == SPOOR_FORM_TEXT)
    show_refusal (entry, NULL);
  if (!g_str_equal (shown, text != NULL ? text : ""))
    gtk_editable_set_text (GTK_EDITABLE (entry->control), text != NULL ? text : "");
}

static void
show_paragraph (const Entry *entry, const char *text)
{
  g_autofree char *shown = read_paragraph (entry);

  if (!g_str_equal (shown, text != NULL ? text : ""))
    gtk_text_buffer_set_text (get_buffer (entry), text != NULL ? text : "", -1);
}

static void
show_number (const Entry *entry, double number)
{
  if (entry->check != NULL)
    gtk_check_button_set_active (entry->check, number >= entry->field->min);
  if (number >= entry->field->min && number != gtk_spin_button_get_value (GTK_SPIN_BUTTON (entry->control)))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (entry->control), number);
}

static void
show_names (const Entry *entry, const void *value)
{
  const char *name = entry->field->type == SPOOR_FORM_NAME ? *(const char *const *) value : NULL;
  char colour[sizeof "#rrggbb"] = "";

  if (entry->field->type == SPOOR_FORM_COLOUR && *(const guint32 *) value != 0)
    g_snprintf (colour, sizeof colour, "#%06x", *(const guint32 *) value & 0xFFFFFF);
  spoor_name_row_show (entry->names, entry->field->type == SPOOR_FORM_NAMES
                                         ? *(const char *const *const *) value
                                         : (const char *const[]){ name != NULL ? name : colour, NULL });
}

guint32
spoor_form_read_colour (const char *name)
{
  return *name != '\0' ? g_ascii_strtoull (name + 1, NULL, 16) : 0;
}

static void
store_names (const Entry *entry, void *value)
{
  g_auto (GStrv) chosen = spoor_name_row_get_chosen (entry->names);
  const char *name = chosen[0] != NULL && *chosen[0] != '\0' ? chosen[0] : NULL;

  if (entry->field->type == SPOOR_FORM_NAME)
    spoor_set_text (value, name);
  else if (entry->field->type == SPOOR_FORM_COLOUR)
    *(guint32 *) value = spoor_form_read_colour (name != NULL ? name : "");
  else
    {
      g_strfreev (*(GStrv *) value);
      *(GStrv *) value = chosen[0] != NULL ? g_steal_pointer (&chosen) : NULL;
    }
}

void
spoor_form_show (SpoorForm *form, const void *source)
{
  form->is_showing = true;
  for (const Entry *entry = form->entries; entry->field != NULL; entry++)
    {
      const void *value = (const char *) source + entry->field->offset;
      SpoorFormType type = entry->field->type;

      if (type == SPOOR_FORM_TEXT || type == SPOOR_FORM_PROPERTIES)
        show_text (entry, *(const char *const *) value);
      else if (type == SPOOR_FORM_PARAGRAPH)
        show_paragraph (entry, *(const char *const *) value);
      else if (entry->names != NULL)
        show_names (entry, value);
      else if (type == SPOOR_FORM_FLAG)
        gtk_switch_set_active (GTK_SWITCH (entry->control), *(const bool *) value);
      else if (type == SPOOR_FORM_CHOICE)
        adw_combo_row_set_selected (ADW_COMBO_ROW (entry->control), *(const int *) value);
      else
        show_number (entry, type == SPOOR_FORM_NUMBER ? *(const double *) value
                            : type == SPOOR_FORM_SEED ? (double) *(const guint64 *) value
                                                      : *(const int *) value);
    }
  form->is_showing = false;
}

void
spoor_form_store (SpoorForm *form, const SpoorFormField *field, void *target)
{
  const Entry *entry = &form->entries[field - form->fields];
  double number =
      GTK_IS_SPIN_BUTTON (entry->control) ? gtk_spin_button_get_value (GTK_SPIN_BUTTON (entry->control)) : 0;
  void *value = (char *) target + field->offset;

  switch (field->type)
    {
    case SPOOR_FORM_TEXT:
      spoor_set_text (value, gtk_editable_get_text (GTK_EDITABLE (entry->control)));
      break;
    case SPOOR_FORM_PARAGRAPH:
      g_free (*(char **) value);
      *(char **) value = read_paragraph (entry);
      break;
    case SPOOR_FORM_PROPERTIES:
      g_free (*(char **) value);
      *(char **) value = read_properties (entry, NULL);
      break;
    case SPOOR_FORM_FLAG:
      *(bool *) value = gtk_switch_get_active (GTK_SWITCH (entry->control));
      break;
    case SPOOR_FORM_CHOICE:
      *(int *) value = (int) adw_combo_row_get_selected (ADW_COMBO_ROW (entry->control));
      break;
    case SPOOR_FORM_NAME:
    case SPOOR_FORM_NAMES:
    case SPOOR_FORM_COLOUR:
      store_names (entry, value);
      break;
    case SPOOR_FORM_NUMBER:
      *(double *) value = round (number * 1000) / 1000;
      break;
    case SPOOR_FORM_SEED:
      *(guint64 *) value = (guint64) number;
      break;
    case SPOOR_FORM_INT:
    case SPOOR_FORM_OPTIONAL_INT:
    default:
      *(int *) value = (int) lround (
          entry->check == NULL || gtk_check_button_get_active (entry->check) ? number : field->min - 1);
      break;
    }
}

static const Entry *
find_entry (SpoorForm *form, gsize offset)
{
  const Entry *entry = form->entries;

  while (entry->field->offset != offset)
    entry++;
  return entry;
}

void
spoor_form_set_visible (SpoorForm *form, gsize offset, bool visible)
{
  gtk_widget_set_visible (find_entry (form, offset)->row, visible);
}

void
spoor_form_set_choices (SpoorForm *form, gsize offset, const char *const *choices)
{
  GtkStringList *list =
      GTK_STRING_LIST (adw_combo_row_get_model (ADW_COMBO_ROW (find_entry (form, offset)->control)));
  guint same = 0;

  while (choices[same] != NULL && g_strcmp0 (choices[same], gtk_string_list_get_string (list, same)) == 0)
    same++;
  form->is_showing = true;
  gtk_string_list_splice (list, same, g_list_model_get_n_items (G_LIST_MODEL (list)) - same, choices + same);
  form->is_showing = false;
}

void
spoor_form_offer (SpoorForm *form, gsize offset, const char *const *names, const char *const *titles)
{
  spoor_name_row_offer (find_entry (form, offset)->names, names, titles);
}

void
spoor_form_set_pictures (SpoorForm *form, gsize offset, SpoorNameDraw draw, gpointer data)
{
  spoor_name_row_set_pictures (find_entry (form, offset)->names, draw, data);
}

void
spoor_form_refuse (SpoorForm *form, const SpoorFormField *field, const char *reason)
{
  show_refusal (&form->entries[field - form->fields], reason);
}

SpoorForm *
spoor_form_add (GtkBox *box,
                const char *title,
                const SpoorFormField *fields,
                SpoorFormChanged changed,
                gpointer data)
{
  SpoorForm *form = spoor_form_new (title, fields, changed, data);

  gtk_box_append (box, GTK_WIDGET (form));
  return form;
}
