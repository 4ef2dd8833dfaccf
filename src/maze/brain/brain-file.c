#include <glib/gi18n-lib.h>

#include "base/file-limits.h"
#include "base/json-parse.h"
#include "core/level.h"
#include "maze/brain/rules.h"
#include "maze/level/tile-file.h"

static const char *const shape_words[] = { "lines", "cone", "none", NULL };
static const char *const pick_words[] = { "next", "random", NULL };
static const char *const newer_rule_keys[] = { "tile", "turns", NULL };
static const char *const newer_brain_keys[] = { "harmless", "ignores", "modes", "transitions",
                                                "colour",   "outline", NULL };

const char *const spoor_veer_words[] = { "forward", "left", "right", "back", NULL };
const char *const spoor_trigger_words[] = { "turn", "touch", "ambush", NULL };

static void
read_target (SpoorRule *rule, const SpoorValue *value)
{
  const char *words[SPOOR_N_TARGETS + 1] = { NULL };
  SpoorTargetType types[SPOOR_N_TARGETS];
  guint count = 0;

  if (value->node == NULL)
    return;
  if (JSON_NODE_HOLDS_ARRAY (value->node))
    {
      rule->target = SPOOR_TARGET_TILE;
      rule->tile = spoor_value_tile (value);
      return;
    }
  for (SpoorTargetType type = 0; type < SPOOR_N_TARGETS; type++)
    if (spoor_targets[type].name != NULL)
      {
        words[count] = spoor_targets[type].name;
        types[count++] = type;
      }
  rule->target = types[spoor_value_word (value, words, 0)];
  spoor_value_need_version (value, spoor_targets[rule->target].since);
}

/* One that is listed again could never be the first to fit. */
static void
read_turns (SpoorRule *rule, const SpoorValue *array)
{
  guint listed = 0;

  for (guint i = 0; i < spoor_value_length (array, SPOOR_MAX_RULES); i++)
    {
      SpoorValue element = spoor_value_element (array, i);
      SpoorVeer veer = spoor_value_word (&element, spoor_veer_words, SPOOR_VEER_FORWARD);

      if (!(listed >> veer & 1))
        rule->turns[rule->n_turns++] = veer;
      listed |= 1 << veer;
    }
}

static SpoorActionType
read_action (const SpoorValue *value)
{
  const char *words[SPOOR_N_ACTIONS + 1] = { NULL };

  for (SpoorActionType type = 0; type < SPOOR_N_ACTIONS; type++)
    words[type] = spoor_actions[type].name;
  spoor_value_require (value);
  return spoor_value_word (value, words, SPOOR_DO_WAIT);
}

static void
read_rule (GArray *rules, const SpoorValue *object)
{
  static const char *const keys[] = { "name",    "when", "do",    "target", "ahead",
                                      "partner", "pick", "pause", NULL };
  g_autofree char *unnamed = g_strdup_printf ("Rule %u", rules->len + 1);
  SpoorValue action = spoor_value_member (object, "do");
  SpoorValue target = spoor_value_member (object, "target");
  SpoorValue turns = spoor_value_member_since (object, "turns", 2);
  SpoorRule *rule = spoor_rules_add (rules, spoor_read_text (object, "name", unnamed), read_action (&action));

  spoor_value_need_version (&action, spoor_actions[rule->action].since);
  rule->when = spoor_read_conditions (object, "when", SPOOR_SCOPE_BRAIN);
  read_target (rule, &target);
  rule->tile_type = g_strdup (spoor_read_text_since (object, "tile", 2));
  rule->ahead = spoor_read_int (object, "ahead", -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE, 0);
  rule->partner = g_strdup (spoor_read_text (object, "partner", NULL));
  rule->pick = spoor_read_word (object, "pick", pick_words, SPOOR_PICK_NEXT);
  rule->pause = spoor_read_int (object, "pause", 1, SPOOR_MAX_PERIOD, 1);
  read_turns (rule, &turns);
  rule->unknown = spoor_read_unknown_or_newer (object, keys, newer_rule_keys);
}

static void
read_rules (GArray *rules, const SpoorValue *array)
{
  for (guint i = 0; i < spoor_value_length (array, SPOOR_MAX_RULES); i++)
    {
      SpoorValue element = spoor_value_element (array, i);

      read_rule (rules, &element);
    }
}

static int
read_angle (const SpoorValue *value)
{
  int angle = spoor_value_int (value, 0, 360, 90);

  for (gsize i = 0; i < G_N_ELEMENTS (spoor_cone_angles); i++)
    if (angle == spoor_cone_angles[i])
      return angle;
  spoor_value_fail (value, _ ("expected one of: %s"), "60, 90, 120, 180, 360");
  return 90;
}

/* Returns its unknown keys. */
static char *
read_sight (SpoorSight *sight, const SpoorValue *object)
{
  static const char *const keys[] = { "shape",          "angle",       "range", "every",
                                      "every_tracking", "tracks_exit", NULL };
  SpoorValue shape = spoor_value_member (object, "shape");
  SpoorValue angle = spoor_value_member (object, "angle");

  if (!spoor_value_is_object (object) || !spoor_value_require (&shape))
    return NULL;
  sight->shape = spoor_value_word (&shape, shape_words, SPOOR_SIGHT_LINES);
  spoor_value_need_version (&shape, sight->shape == SPOOR_SIGHT_NONE ? 2 : 1);
  sight->angle = read_angle (&angle);
  sight->range = spoor_read_int (object, "range", 0, SPOOR_MAX_RANGE, SPOOR_NO_RANGE);
  sight->every = spoor_read_int (object, "every", 1, SPOOR_MAX_PERIOD, 1);
  sight->every_tracking = spoor_read_int (object, "every_tracking", 1, SPOOR_MAX_PERIOD, sight->every);
  sight->tracks_exit = spoor_read_bool (object, "tracks_exit", false);
  return spoor_read_unknown (object, keys);
}

static void
read_order (SpoorDirection order[SPOOR_N_DIRECTIONS], const SpoorValue *array)
{
  SpoorDirections named = 0;
  guint length = spoor_value_length (array, SPOOR_N_DIRECTIONS);

  for (guint i = 0; i < length; i++)
    {
      SpoorValue element = spoor_value_element (array, i);

      order[i] = spoor_value_word (&element, spoor_direction_words, SPOOR_UP);
      named |= 1 << order[i];
    }
  if (array->node != NULL && spoor_directions_count (named) != SPOOR_N_DIRECTIONS)
    spoor_value_fail (array, _ ("expected up, down, left and right, once each"));
}

static void
read_speed_up (SpoorBrain *brain, const SpoorValue *object)
{
  static const char *const keys[] = { "after", "speed", NULL };
  SpoorValue after = spoor_value_member (object, "after");
  SpoorValue speed = spoor_value_member (object, "speed");
  SpoorSpeedUp speed_up;

  spoor_value_require (&after);
  spoor_value_require (&speed);
  speed_up.after = spoor_value_int (&after, 0, SPOOR_MAX_PERIOD, 0);
  speed_up.speed = spoor_value_int (&speed, 0, SPOOR_MAX_SPEED, 0);
  speed_up.unknown = spoor_read_unknown (object, keys);
  g_array_append_val (brain->speed_ups, speed_up);
}

/* Returns a member of a mode, and notes whether the mode has it. */
static SpoorValue
get_part (SpoorBrainMode *mode, const SpoorValue *object, const char *key, SpoorModeParts part)
{
  SpoorValue value = spoor_value_member (object, key);

  mode->has |= value.node != NULL ? part : 0;
  return value;
}

static void
read_mode_parts (SpoorBrainMode *mode, const SpoorValue *object)
{
  static const char *const keys[] = { "name",     "speed",   "sight", "hearing", "order", "rules",
                                      "harmless", "ignores", "mood",  "place",   NULL };
  SpoorValue speed = get_part (mode, object, "speed", SPOOR_MODE_SPEED);
  SpoorValue sight = get_part (mode, object, "sight", SPOOR_MODE_SIGHT);
  SpoorValue hearing = get_part (mode, object, "hearing", SPOOR_MODE_HEARING);
  SpoorValue order = get_part (mode, object, "order", SPOOR_MODE_ORDER);
  SpoorValue rules = get_part (mode, object, "rules", SPOOR_MODE_RULES);
  SpoorValue harmless = get_part (mode, object, "harmless", SPOOR_MODE_HARMLESS);
  SpoorValue ignores = get_part (mode, object, "ignores", SPOOR_MODE_IGNORES);
  SpoorValue place = spoor_value_member (object, "place");

  mode->speed = spoor_value_int (&speed, 0, SPOOR_MAX_SPEED, mode->speed);
  mode->unknown_sight = read_sight (&mode->sight, &sight);
  mode->hearing = spoor_value_int (&hearing, 0, SPOOR_MAX_RANGE, mode->hearing);
  read_order (mode->order, &order);
  read_rules (mode->rules, &rules);
  mode->harmless = spoor_value_bool (&harmless, false);
  mode->ignores = spoor_value_names (&ignores, SPOOR_MAX_TILE_TYPES);
  mode->mood = g_strdup (spoor_read_text (object, "mood", NULL));
  if (place.node != NULL)
    mode->place = spoor_value_tile (&place);
  mode->unknown = spoor_read_unknown (object, keys);
}

static void
read_mode (SpoorBrain *brain, const SpoorValue *object)
{
  SpoorValue name = spoor_value_member (object, "name");

  spoor_value_require (&name);
  if (spoor_brain_find_mode (brain, spoor_value_text (&name, "")) != SPOOR_NO_MODE)
    spoor_value_fail (&name, _ ("another mode is called “%s” already"), spoor_value_text (&name, ""));
  read_mode_parts (spoor_brain_add_mode (brain, spoor_value_text (&name, "")), object);
}

static void
read_transition (SpoorBrain *brain, const SpoorValue *object)
{
  static const char *const keys[] = { "from", "to", "on", "when", "effects", NULL };
  SpoorValue from = spoor_value_member (object, "from");
  SpoorValue to = spoor_value_member (object, "to");
  SpoorTransition *transition = spoor_brain_add_transition (brain, spoor_value_text (&to, ""));

  spoor_value_require (&to);
  transition->from = spoor_value_names (&from, SPOOR_MAX_MODES);
  transition->on = spoor_read_word (object, "on", spoor_trigger_words, SPOOR_ON_TURN);
  transition->when = spoor_read_conditions (object, "when", SPOOR_SCOPE_BRAIN);
  transition->effects = spoor_read_effects (object);
  transition->unknown = spoor_read_unknown (object, keys);
}

static void
read_each (SpoorBrain *brain, SpoorValue array, guint limit, void (*read) (SpoorBrain *, const SpoorValue *))
{
  for (guint i = 0; i < spoor_value_length (&array, limit); i++)
    {
      SpoorValue element = spoor_value_element (&array, i);

      read (brain, &element);
    }
}

SpoorBrain *
spoor_brain_read (const SpoorValue *object, const char *name)
{
  static const char *const keys[] = { "title",   "about", "speed", "speed_ups", "order",
                                      "hearing", "sight", "rules", NULL };
  SpoorBrain *brain = spoor_brain_new (name);
  SpoorValue order = spoor_value_member (object, "order");
  SpoorValue sight = spoor_value_member (object, "sight");
  SpoorValue rules = spoor_value_member (object, "rules");
  SpoorValue harmless = spoor_value_member_since (object, "harmless", 2);
  SpoorValue ignores = spoor_value_member_since (object, "ignores", 2);
  SpoorValue colour = spoor_value_member_since (object, "colour", 2);

  spoor_set_text (&brain->title, spoor_read_text (object, "title", ""));
  spoor_set_text (&brain->about, spoor_read_text (object, "about", ""));
  brain->speed = spoor_read_int (object, "speed", 0, SPOOR_MAX_SPEED, 100);
  read_each (brain, spoor_value_member (object, "speed_ups"), SPOOR_MAX_SPEED_UPS, read_speed_up);
  read_order (brain->order, &order);
  brain->hearing = spoor_read_int (object, "hearing", 0, SPOOR_MAX_RANGE, 0);
  brain->unknown_sight = read_sight (&brain->sight, &sight);
  read_rules (brain->rules, &rules);
  brain->harmless = spoor_value_bool (&harmless, false);
  brain->ignores = spoor_value_names (&ignores, SPOOR_MAX_TILE_TYPES);
  read_each (brain, spoor_value_member_since (object, "modes", 2), SPOOR_MAX_MODES, read_mode);
  read_each (brain, spoor_value_member_since (object, "transitions", 2), SPOOR_MAX_TRANSITIONS,
             read_transition);
  brain->colour = spoor_value_colour (&colour);
  brain->outline = g_strdup (spoor_read_text_since (object, "outline", 2));
  brain->unknown = spoor_read_unknown_or_newer (object, keys, newer_brain_keys);
  return brain;
}

static void
write_rule (const SpoorRule *rule, SpoorWriter *writer)
{
  const char *turns[SPOOR_N_VEERS + 1] = { NULL };

  spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
  spoor_write_text (writer, "name", rule->name);
  spoor_write_conditions (writer, "when", &rule->when);
  spoor_write_text (writer, "do", spoor_actions[rule->action].name);
  if (rule->target == SPOOR_TARGET_TILE)
    spoor_write_tile (writer, "target", rule->tile);
  spoor_write_text_if_any (writer, "target", spoor_targets[rule->target].name);
  if (rule->tile_type != NULL)
    spoor_write_text (writer, "tile", rule->tile_type);
  if (rule->ahead != 0)
    spoor_write_int (writer, "ahead", rule->ahead);
  if (rule->partner != NULL)
    spoor_write_text (writer, "partner", rule->partner);
  if (rule->pick != SPOOR_PICK_NEXT)
    spoor_write_text (writer, "pick", pick_words[rule->pick]);
  if (rule->pause != 1)
    spoor_write_int (writer, "pause", rule->pause);
  for (guint i = 0; i < rule->n_turns; i++)
    turns[i] = spoor_veer_words[rule->turns[i]];
  if (rule->n_turns > 0)
    spoor_write_names (writer, "turns", turns);
  spoor_write_unknown_or_newer (writer, rule->unknown, newer_rule_keys);
  spoor_write_end (writer);
}

static void
write_rules (const GArray *rules, SpoorWriter *writer)
{
  spoor_write_array (writer, "rules", SPOOR_LAYOUT_LINES);
  for (guint i = 0; i < rules->len; i++)
    write_rule (spoor_rules_get (rules, i), writer);
  spoor_write_end (writer);
}

static void
write_sight (const SpoorSight *sight, const char *unknown, SpoorWriter *writer)
{
  spoor_write_object (writer, "sight", SPOOR_LAYOUT_INLINE);
  spoor_write_text (writer, "shape", shape_words[sight->shape]);
  if (sight->shape == SPOOR_SIGHT_CONE || sight->angle != 90)
    spoor_write_int (writer, "angle", sight->angle);
  if (sight->range != SPOOR_NO_RANGE)
    spoor_write_int (writer, "range", sight->range);
  if (sight->every != 1)
    spoor_write_int (writer, "every", sight->every);
  if (sight->every_tracking != sight->every)
    spoor_write_int (writer, "every_tracking", sight->every_tracking);
  if (sight->tracks_exit)
    spoor_write_bool (writer, "tracks_exit", true);
  spoor_write_unknown (writer, unknown);
  spoor_write_end (writer);
}

static void
write_speed_ups (const SpoorBrain *brain, SpoorWriter *writer)
{
  if (brain->speed_ups->len == 0)
    return;
  spoor_write_array (writer, "speed_ups", SPOOR_LAYOUT_INLINE);
  for (guint i = 0; i < brain->speed_ups->len; i++)
    {
      const SpoorSpeedUp *speed_up = &g_array_index (brain->speed_ups, SpoorSpeedUp, i);

      spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
      spoor_write_int (writer, "after", speed_up->after);
      spoor_write_int (writer, "speed", speed_up->speed);
      spoor_write_unknown (writer, speed_up->unknown);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
}

static void
write_order (const SpoorDirection order[SPOOR_N_DIRECTIONS], SpoorWriter *writer)
{
  spoor_write_array (writer, "order", SPOOR_LAYOUT_INLINE);
  for (int i = 0; i < SPOOR_N_DIRECTIONS; i++)
    spoor_write_direction (writer, NULL, order[i]);
  spoor_write_end (writer);
}

static void
write_mode (const SpoorBrainMode *mode, SpoorWriter *writer)
{
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_LINES);
  spoor_write_text (writer, "name", mode->name);
  spoor_write_text_if_any (writer, "mood", mode->mood);
  if (spoor_tile_exists (mode->place))
    spoor_write_tile (writer, "place", mode->place);
  if (mode->has & SPOOR_MODE_SPEED)
    spoor_write_int (writer, "speed", mode->speed);
  if (mode->has & SPOOR_MODE_ORDER)
    write_order (mode->order, writer);
  if (mode->has & SPOOR_MODE_SIGHT)
    write_sight (&mode->sight, mode->unknown_sight, writer);
  if (mode->has & SPOOR_MODE_HEARING)
    spoor_write_int (writer, "hearing", mode->hearing);
  if (mode->has & SPOOR_MODE_HARMLESS)
    spoor_write_bool (writer, "harmless", mode->harmless);
  if (mode->has & SPOOR_MODE_IGNORES)
    spoor_write_names (writer, "ignores", (const char *const *) mode->ignores);
  if (mode->has & SPOOR_MODE_RULES)
    write_rules (mode->rules, writer);
  spoor_write_unknown (writer, mode->unknown);
  spoor_write_end (writer);
}

static void
write_transition (const SpoorTransition *transition, SpoorWriter *writer)
{
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
  if (transition->from != NULL)
    spoor_write_names (writer, "from", (const char *const *) transition->from);
  spoor_write_text (writer, "to", transition->to);
  if (transition->on != SPOOR_ON_TURN)
    spoor_write_text (writer, "on", spoor_trigger_words[transition->on]);
  spoor_write_conditions (writer, "when", &transition->when);
  spoor_write_effects (writer, &transition->effects);
  spoor_write_unknown (writer, transition->unknown);
  spoor_write_end (writer);
}

static void
write_modes (const SpoorBrain *brain, SpoorWriter *writer)
{
  if (brain->modes->len > 0)
    {
      spoor_write_array (writer, "modes", SPOOR_LAYOUT_LINES);
      for (guint i = 0; i < brain->modes->len; i++)
        write_mode (spoor_brain_get_mode (brain, i), writer);
      spoor_write_end (writer);
    }
  if (brain->transitions->len > 0)
    {
      spoor_write_array (writer, "transitions", SPOOR_LAYOUT_LINES);
      for (guint i = 0; i < brain->transitions->len; i++)
        write_transition (spoor_brain_get_transition (brain, i), writer);
      spoor_write_end (writer);
    }
}

static bool
has_newer_parts (const SpoorBrain *brain)
{
  return brain->harmless || (brain->ignores != NULL && brain->ignores[0] != NULL) || brain->modes->len > 0 ||
         brain->transitions->len > 0 || brain->colour != 0 || brain->outline != NULL;
}

int
spoor_brain_get_version (const SpoorBrain *brain)
{
  int version = has_newer_parts (brain) ? 2 : 1;

  for (guint i = 0; i < brain->rules->len; i++)
    {
      const SpoorRule *rule = spoor_brain_get_rule (brain, i);

      version = MAX (version, MAX (spoor_actions[rule->action].since, spoor_targets[rule->target].since));
      version =
          MAX (version,
               rule->tile_type != NULL || rule->n_turns > 0 ? 2 : spoor_conditions_get_version (&rule->when));
    }
  return version;
}

void
spoor_brain_write (const SpoorBrain *brain, SpoorWriter *writer, const char *key)
{
  spoor_write_object (writer, key, SPOOR_LAYOUT_LINES);
  spoor_write_text_if_any (writer, "title", brain->title);
  spoor_write_text_if_any (writer, "about", brain->about);
  spoor_write_colour (writer, "colour", brain->colour);
  spoor_write_text_if_any (writer, "outline", brain->outline);
  spoor_write_int (writer, "speed", brain->speed);
  write_speed_ups (brain, writer);
  if (brain->order[0] != SPOOR_UP || brain->order[1] != SPOOR_DOWN || brain->order[2] != SPOOR_LEFT)
    write_order (brain->order, writer);
  if (brain->sight.shape != SPOOR_SIGHT_NONE)
    write_sight (&brain->sight, brain->unknown_sight, writer);
  if (brain->hearing != 0)
    spoor_write_int (writer, "hearing", brain->hearing);
  if (brain->harmless)
    spoor_write_bool (writer, "harmless", true);
  if (brain->ignores != NULL && brain->ignores[0] != NULL)
    spoor_write_names (writer, "ignores", (const char *const *) brain->ignores);
  if (brain->rules->len > 0 || brain->modes->len == 0)
    write_rules (brain->rules, writer);
  write_modes (brain, writer);
  spoor_write_unknown_or_newer (writer, brain->unknown, newer_brain_keys);
  spoor_write_end (writer);
}

SpoorBrain *
spoor_brain_parse (GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (JsonNode) root = spoor_json_parse (bytes, error);
  g_autoptr (SpoorBrain) brain = NULL;
  SpoorReadLog log = { 0 };
  SpoorValue object = spoor_value_root (&log, root);
  SpoorValue rules = spoor_value_member (&object, "rules");

  if (root == NULL)
    return NULL;
  if (rules.node == NULL && spoor_value_member (&object, "modes").node == NULL)
    spoor_value_fail (&rules, _ ("missing, so this is not a brain"));
  brain = spoor_brain_read (&object, name);
  if (log.error == NULL)
    return g_steal_pointer (&brain);
  g_propagate_error (error, log.error);
  return NULL;
}

char *
spoor_brain_to_text (const SpoorBrain *brain)
{
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();

  /* Its own file names no version, and is read as the newest. */
  spoor_writer_set_version (writer, SPOOR_FORMAT_VERSION);
  spoor_brain_write (brain, writer, NULL);
  return spoor_writer_take (writer);
}
