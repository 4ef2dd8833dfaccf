#include "app/maze/logic/condition-editor.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/outline.h"
#include "maze/explain/world.h"

#define N_PARAMETERS (SPOOR_PARAMETER_TYPES + 1)
#define AT(member) offsetof (View, member)
#define VALUE(parameter) AT (values[parameter])

struct SpoorConditionEditor
{
  SpoorSession *session;
  const SpoorConditionPlace *place;
  gpointer data;
  SpoorOutline *outline;
  SpoorForm *form;
  SpoorConditions conditions;

  /* The condition that waits for a new counter's name, and the one that it replaces. */
  SpoorCondition pending;
  int replaced;
};

/* A condition with a field for each sort of parameter. It owns its names. */
typedef struct
{
  int values[N_PARAMETERS];
  int off;
  int shift;
  char *counter;
  char *type;
  GStrv types;
} View;

static const char *const flags[] = { N_ ("No"), N_ ("Yes"), NULL };

static const SpoorFormField fields[] = {
  { SPOOR_FORM_NAME, AT (counter), N_ ("Counter"), N_ ("The counter to ask about") },
  { SPOOR_FORM_INT, VALUE (SPOOR_PARAMETER_COUNTER), N_ ("Value"), N_ ("What the counter is compared with"),
    0, SPOOR_MAX_COUNT },
  { SPOOR_FORM_INT, VALUE (SPOOR_PARAMETER_TILES), N_ ("Distance"), N_ ("In tiles, as the crow flies"), 0,
    SPOOR_MAX_RANGE },
  { SPOOR_FORM_INT, VALUE (SPOOR_PARAMETER_TURN), N_ ("Turn number"),
    N_ ("Counted from the start of the game"), 0, SPOOR_MAX_PERIOD },
  { SPOOR_FORM_INT, VALUE (SPOOR_PARAMETER_CYCLE), N_ ("Turns on"), N_ ("How long it holds each time"), 0,
    SPOOR_MAX_PERIOD },
  { SPOOR_FORM_INT, AT (off), N_ ("Then off for"), N_ ("How long it then fails"), 0, SPOOR_MAX_PERIOD },
  { SPOOR_FORM_INT, AT (shift), N_ ("Shifted by"), N_ ("How many turns into the cycle the game starts"),
    -SPOOR_MAX_PERIOD, SPOOR_MAX_PERIOD },
  { SPOOR_FORM_CHOICE, VALUE (SPOOR_PARAMETER_FLAG), N_ ("It must be so"),
    N_ ("With No, the condition is its opposite"), .choices = flags },
  { SPOOR_FORM_INT, VALUE (SPOOR_PARAMETER_TURNS), N_ ("Turns"), N_ ("How many turns must have passed"), 0,
    SPOOR_MAX_PERIOD },
  { SPOOR_FORM_INT, VALUE (SPOOR_PARAMETER_NUMBER), N_ ("Number"), N_ ("What it is compared with"), 0,
    SPOOR_MAX_PERIOD },
  { SPOOR_FORM_INT, VALUE (SPOOR_PARAMETER_PERCENT), N_ ("Times in 100"), N_ ("How often the dice allow it"),
    0, 100, .step = 5 },
  { SPOOR_FORM_NAME, AT (type), N_ ("Tile"), N_ ("The type of tile to ask about") },
  { SPOOR_FORM_NAMES, AT (types), N_ ("Tiles"), N_ ("The types of tile to ask about") },
  { 0 },
};

/* By field. */
static const SpoorParameterType parameters[] = {
  SPOOR_PARAMETER_COUNTER, SPOOR_PARAMETER_COUNTER, SPOOR_PARAMETER_TILES,   SPOOR_PARAMETER_TURN,
  SPOOR_PARAMETER_CYCLE,   SPOOR_PARAMETER_CYCLE,   SPOOR_PARAMETER_CYCLE,   SPOOR_PARAMETER_FLAG,
  SPOOR_PARAMETER_TURNS,   SPOOR_PARAMETER_NUMBER,  SPOOR_PARAMETER_PERCENT, SPOOR_PARAMETER_TYPE,
  SPOOR_PARAMETER_TYPES,
};

G_STATIC_ASSERT (G_N_ELEMENTS (parameters) + 1 == G_N_ELEMENTS (fields));

static void
clear_view (View *view)
{
  g_free (view->counter);
  g_free (view->type);
  g_strfreev (view->types);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (View, clear_view)

static View
view_condition (const SpoorCondition *condition)
{
  SpoorParameterType parameter = spoor_conditions[condition->type].parameter;
  View view = { .off = condition->off, .shift = condition->shift, .types = g_strdupv (condition->names) };

  view.values[parameter] = condition->value;
  *(parameter == SPOOR_PARAMETER_COUNTER ? &view.counter : &view.type) = g_strdup (condition->name);
  return view;
}

char *
spoor_capitalize (char *clause)
{
  g_autofree char *owned = clause;
  char first[8] = "";

  if (*clause == '\0')
    return g_steal_pointer (&owned);
  g_unichar_to_utf8 (g_unichar_totitle (g_utf8_get_char (clause)), first);
  return g_strconcat (first, g_utf8_next_char (clause), NULL);
}

void
spoor_conditions_set (SpoorConditions *conditions, const SpoorConditions *value)
{
  SpoorConditions copy = spoor_conditions_copy (value);

  spoor_conditions_clear (conditions);
  *conditions = copy;
}

/* Takes out the condition at an index, unless that is negative, and puts in another, unless that is NULL. */
static void
replace (SpoorConditionEditor *self,
         int index,
         const SpoorCondition *condition,
         const char *label,
         gconstpointer merge_key)
{
  g_auto (SpoorConditions) conditions = spoor_conditions_copy (&self->conditions);

  if (index >= 0 && (guint) index < conditions.len)
    spoor_conditions_remove (&conditions, index);
  if (condition != NULL)
    spoor_outline_set_open (self->outline, (int) spoor_conditions_put (&conditions, condition));
  self->place->changed (&conditions, label, merge_key, self->data);
}

static void
on_counter_made (const char *name, gpointer data)
{
  SpoorConditionEditor *self = data;
  SpoorCondition condition = self->pending;

  condition.name = (char *) name;
  replace (self, self->replaced, &condition, _ ("Change a Condition"), NULL);
}

static void
ask_for_counter (SpoorConditionEditor *self, int index, const SpoorCondition *condition)
{
  self->pending = (SpoorCondition){ condition->type, condition->value };
  self->replaced = index;
  spoor_outline_show (self->outline, self->conditions.len);
  spoor_ask_for_counter (self->session, GTK_WIDGET (self->outline), on_counter_made, self);
}

static void
on_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  SpoorConditionEditor *self = data;
  int index = spoor_outline_get_open (self->outline);
  g_auto (View) view = { 0 };
  SpoorCondition condition;

  if (index < 0)
    return;
  view = view_condition (&self->conditions.list[index]);
  spoor_form_store (form, field, &view);
  condition = (SpoorCondition){ self->conditions.list[index].type,
                                view.values[parameters[field - fields]],
                                view.off,
                                view.shift,
                                view.counter != NULL ? view.counter : view.type,
                                view.types };
  if (parameters[field - fields] == SPOOR_PARAMETER_CYCLE && condition.value + condition.off == 0)
    condition.off = 1;
  if (g_strcmp0 (view.counter, SPOOR_NEW_COUNTER) == 0)
    ask_for_counter (self, index, &condition);
  else
    replace (self, index, &condition, _ ("Change a Condition"), field);
}

/* A second condition of a type needs another counter. */
static const char *
suggest_counter (const SpoorConditionEditor *self, SpoorConditionType type)
{
  const SpoorMazeLevel *level = spoor_session_get_maze (self->session);

  for (guint i = level->n_counters; i-- > 0;)
    {
      bool is_free = self->place->owners >> level->counters[i]->each & 1;

      for (guint other = 0; other < self->conditions.len; other++)
        is_free &= self->conditions.list[other].type != type ||
                   g_strcmp0 (self->conditions.list[other].name, level->counters[i]->name) != 0;
      if (is_free)
        return level->counters[i]->name;
    }
  return NULL;
}

static void
add (guint type, gpointer data)
{
  static const int usual[N_PARAMETERS] = {
    [SPOOR_PARAMETER_TILES] = 5, [SPOOR_PARAMETER_TURN] = 20, [SPOOR_PARAMETER_CYCLE] = 10,
    [SPOOR_PARAMETER_FLAG] = 1,  [SPOOR_PARAMETER_TURNS] = 8, [SPOOR_PARAMETER_PERCENT] = 50
  };
  SpoorConditionEditor *self = data;
  const SpoorMazeLevel *level = spoor_session_get_maze (self->session);
  SpoorParameterType parameter = spoor_conditions[type].parameter;
  char *latest[] = { level->types[level->n_types - 1]->name, NULL };
  SpoorCondition condition = { type, usual[parameter] + (type == SPOOR_WHEN_AT_LEAST),
                               parameter == SPOOR_PARAMETER_CYCLE ? usual[parameter] : 0 };

  if (parameter == SPOOR_PARAMETER_COUNTER)
    condition.name = (char *) suggest_counter (self, type);
  else if (parameter == SPOOR_PARAMETER_TYPE)
    condition.name = latest[0];
  else if (parameter == SPOOR_PARAMETER_TYPES)
    condition.names = latest;
  if (parameter == SPOOR_PARAMETER_COUNTER && condition.name == NULL)
    ask_for_counter (self, -1, &condition);
  else
    replace (self, -1, &condition, _ ("Add a Condition"), NULL);
}

static void
remove_condition (guint index, gpointer data)
{
  replace (data, (int) index, NULL, _ ("Remove a Condition"), NULL);
}

static void
fill (SpoorRow *row, guint index, gpointer data)
{
  const SpoorCondition *condition = &((SpoorConditionEditor *) data)->conditions.list[index];
  g_autofree char *sentence = spoor_capitalize (spoor_condition_describe (condition));

  spoor_row_show (
      row, &(SpoorRowContent){ .title = sentence, .tooltip = _ (spoor_conditions[condition->type].about) });
}

static void
make_form (GtkBox *box, gpointer data)
{
  ((SpoorConditionEditor *) data)->form = spoor_form_add (box, NULL, fields, on_changed, data);
}

static void
show_open (guint index, gpointer data)
{
  SpoorConditionEditor *self = data;
  const SpoorMazeLevel *level = spoor_session_get_maze (self->session);
  g_auto (View) view = view_condition (&self->conditions.list[index]);

  spoor_form_offer_counters (self->form, AT (counter), level, self->place->owners);
  spoor_form_offer_types (self->form, AT (type), level);
  spoor_form_offer_types (self->form, AT (types), level);
  spoor_form_show (self->form, &view);
  for (gsize i = 0; i < G_N_ELEMENTS (parameters); i++)
    spoor_form_set_visible (self->form, fields[i].offset,
                            parameters[i] == spoor_conditions[self->conditions.list[index].type].parameter);
}

static void
free_editor (gpointer data)
{
  spoor_conditions_clear (&((SpoorConditionEditor *) data)->conditions);
  g_free (data);
}

SpoorConditionEditor *
spoor_condition_editor_new (SpoorSession *session,
                            const SpoorConditionPlace *place,
                            GtkBox *box,
                            gpointer data)
{
  static const SpoorOutlineType type = {
    N_ ("Add a Condition"), N_ ("Remove the Condition"), .fill = fill, make_form, show_open, add,
    remove_condition,       .limit = G_MAXUINT
  };
  SpoorConditionEditor *self = g_memdup2 (&(SpoorConditionEditor){ session, place, data }, sizeof *self);

  self->outline = spoor_outline_new (&type, _ (place->title), self);
  g_object_set_data_full (G_OBJECT (self->outline), "editor", self, free_editor);
  gtk_box_append (box, GTK_WIDGET (self->outline));
  return self;
}

void
spoor_condition_editor_show (SpoorConditionEditor *editor, const SpoorConditions *conditions)
{
  spoor_conditions_set (&editor->conditions, conditions);
  spoor_outline_clear_choices (editor->outline);
  for (SpoorConditionType type = 0; type < SPOOR_N_CONDITIONS; type++)
    if (spoor_conditions[type].scope <= editor->place->scope &&
        (spoor_conditions[type].parameter == SPOOR_PARAMETER_COUNTER ||
         spoor_conditions_find (conditions, type) == NULL))
      spoor_outline_add_choice (editor->outline, _ (spoor_conditions[type].title), type);
  spoor_outline_set_note (
      editor->outline, conditions->len == 0 && editor->place->none != NULL ? _ (editor->place->none) : NULL);
  spoor_outline_show (editor->outline, conditions->len);
}
