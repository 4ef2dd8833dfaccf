#include "render/maze/lanes.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "maze/play/trace.h"
#include "maze/play/workspace.h"
#include "render/maze/overlays/pen.h"
#include "render/shapes.h"

#define RULER_HEIGHT 18
#define PLAYER_HEIGHT 16
#define ENEMY_HEIGHT 21
#define RULE_STRIPE 5 /* under an enemy's modes */
#define LEGEND_HEIGHT 22
#define RIGHT_MARGIN 6
#define TEXT_SIZE 11.5
#define MARK_SIZE 4.5
#define DIFFERENCE 0xFF7800

static const struct
{
  SpoorMazeEventType type;
  const char *title;
} marks[] = {
  { SPOOR_EVENT_SIGHTED, N_ ("Sighting") },     { SPOOR_EVENT_HEARD, N_ ("Noise") },
  { SPOOR_EVENT_CAUGHT, N_ ("Catch") },         { SPOOR_EVENT_SWITCHED, N_ ("Role switch") },
  { SPOOR_EVENT_ALARMED, N_ ("Alarm") },        { SPOOR_EVENT_EFFECT, N_ ("Effect") },
  { SPOOR_EVENT_REFUSED, N_ ("Refused") },      { SPOOR_EVENT_COUNTED, N_ ("Counter") },
  { SPOOR_EVENT_TOGGLED, N_ ("Tiles change") },
};

SpoorColour
spoor_mode_colour (guint index)
{
  static const SpoorColour colours[] = { 0x8CCB9B, 0xF2D06B, 0xF5A966, 0xF2857F,
                                         0x8DB8F2, 0xB9B4C9, 0xD3A0E8, 0x7FD6D2 };

  return colours[index % G_N_ELEMENTS (colours)];
}

static bool
has_world_lane (const SpoorLanes *lanes)
{
  return lanes->level->n_counters > 0 || spoor_maze_get_types (lanes->level, SPOOR_TILE_CONDITIONAL) != 0;
}

static double
get_player_top (guint player)
{
  return RULER_HEIGHT + player * PLAYER_HEIGHT;
}

static double
get_enemy_top (const SpoorLanes *lanes, guint enemy)
{
  return get_player_top (spoor_maze_count_actors (lanes->level, SPOOR_PLAYER) + has_world_lane (lanes)) +
         (enemy - lanes->first_enemy) * ENEMY_HEIGHT;
}

static double
get_bottom (const SpoorLanes *lanes)
{
  return get_enemy_top (lanes, lanes->first_enemy + lanes->n_enemies);
}

int
spoor_lanes_get_height (const SpoorLanes *lanes)
{
  return (int) get_bottom (lanes) + LEGEND_HEIGHT;
}

static double
get_turn_width (const SpoorLanes *lanes)
{
  return MAX (lanes->width - SPOOR_LANES_NAME_WIDTH - RIGHT_MARGIN, 1) / lanes->span;
}

static double
get_x (const SpoorLanes *lanes, double time)
{
  return SPOOR_LANES_NAME_WIDTH + (time - lanes->first) * get_turn_width (lanes);
}

double
spoor_lanes_get_time (const SpoorLanes *lanes, double x)
{
  return lanes->first + (x - SPOOR_LANES_NAME_WIDTH) / get_turn_width (lanes);
}

int
spoor_lanes_find_enemy (const SpoorLanes *lanes, double y)
{
  double top = get_enemy_top (lanes, lanes->first_enemy);

  return y >= top && y < get_bottom (lanes) ? (int) (lanes->first_enemy + (y - top) / ENEMY_HEIGHT) : -1;
}

int
spoor_lanes_get_enemy_of (const SpoorEvent *event)
{
  switch (event->type)
    {
    case SPOOR_EVENT_CAUGHT:
    case SPOOR_EVENT_MET:
      return event->subject;
    case SPOOR_EVENT_EFFECT:
      return event->flags & SPOOR_EVENT_BY_ENEMY ? event->actor : -1;
    case SPOOR_EVENT_MOVED:
    case SPOOR_EVENT_TOOK:
    case SPOOR_EVENT_REFUSED:
    case SPOOR_EVENT_ACTED:
    case SPOOR_EVENT_COUNTED:
    case SPOOR_EVENT_TOGGLED:
      return -1;
    default:
      return event->actor;
    }
}

static bool
has_lane (const SpoorLanes *lanes, int enemy)
{
  return enemy >= (int) lanes->first_enemy && enemy < (int) (lanes->first_enemy + lanes->n_enemies);
}

/* The players' lanes come first, then the world's, then the enemies'. Returns −1 for one that is not shown.
 */
static int
find_lane (const SpoorLanes *lanes, const SpoorEvent *event)
{
  int enemy = spoor_lanes_get_enemy_of (event);

  if (enemy >= 0)
    return has_lane (lanes, enemy) ? SPOOR_MAX_PLAYERS + 1 + enemy - (int) lanes->first_enemy : -1;
  return event->type == SPOOR_EVENT_COUNTED || event->type == SPOOR_EVENT_TOGGLED
             ? (int) spoor_maze_count_actors (lanes->level, SPOOR_PLAYER)
             : event->actor;
}

static double
get_middle (const SpoorLanes *lanes, int lane)
{
  return lane <= SPOOR_MAX_PLAYERS
             ? get_player_top (lane) + PLAYER_HEIGHT / 2.0
             : get_enemy_top (lanes, lanes->first_enemy + lane - SPOOR_MAX_PLAYERS - 1) + ENEMY_HEIGHT / 2.0 +
                   0.5;
}

bool
spoor_lanes_is_event_at (const SpoorLanes *lanes, const SpoorEvent *event, double y)
{
  int lane = find_lane (lanes, event);

  return lane >= 0 && fabs (y - get_middle (lanes, lane)) <=
                          (lane <= SPOOR_MAX_PLAYERS ? PLAYER_HEIGHT : ENEMY_HEIGHT) / 2.0;
}

static const SpoorConduct *
get_conduct (const SpoorLanes *lanes, const SpoorEvent *event)
{
  return &((const SpoorMazeWorkspace *) spoor_timeline_get_workspace (lanes->timeline))
              ->roles[event->actor]
              .modes[event->role][event->mode]
              .conduct;
}

/* Returns the text's width. */
static double
draw_text (cairo_t *cr, const char *text, double x, double middle, double limit, bool bold)
{
  g_autoptr (PangoLayout) layout = spoor_text_layout (cr, text, TEXT_SIZE, bold);
  PangoRectangle size;

  pango_layout_set_width (layout, (int) (limit * PANGO_SCALE));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_get_pixel_extents (layout, NULL, &size);
  cairo_move_to (cr, x, round (middle - size.height / 2.0));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return size.width;
}

static void
draw_name (const SpoorLanes *lanes, cairo_t *cr, SpoorActorType type, guint index, double middle)
{
  g_autofree char *name =
      type == SPOOR_PLAYER
          ? spoor_maze_name_actor (lanes->level, type, index)
          : g_strdup_printf ("%u  %s", index + 1, spoor_maze_get_enemy_title (lanes->level, index));
  bool is_studied = type == SPOOR_ENEMY && (int) index == lanes->focus;

  spoor_path_circle (cr, 7, middle, 4);
  spoor_set_colour (cr, type == SPOOR_PLAYER ? spoor_player_colour (index) : spoor_enemy_colour (index), 1);
  cairo_fill_preserve (cr);
  spoor_set_colour (cr, 0x000000, 0.35);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  spoor_set_colour (cr, lanes->ink, is_studied ? 0.95 : 0.7);
  draw_text (cr, name, 16, middle, SPOOR_LANES_NAME_WIDTH - 22, is_studied);
}

static void
draw_ruler (const SpoorLanes *lanes, cairo_t *cr)
{
  int step = spoor_choose_tick (get_turn_width (lanes), 18 + 7 * log10 (lanes->first + lanes->span) + 12);

  spoor_set_colour (cr, lanes->ink, 0.6);
  for (int turn = MAX ((int) (lanes->first / step), 1) * step; turn <= lanes->first + lanes->span;
       turn += step)
    {
      g_autofree char *number = g_strdup_printf ("%d", turn);

      spoor_draw_text (cr, (SpoorPoint){ get_x (lanes, turn - 0.5), RULER_HEIGHT / 2.0 }, number,
                       TEXT_SIZE - 1, false);
    }
}

static void
draw_move (const SpoorLanes *lanes, cairo_t *cr, const SpoorEvent *event)
{
  SpoorPoint centre = { get_x (lanes, event->turn - 0.5),
                        get_player_top (event->actor) + PLAYER_HEIGHT / 2.0 };
  double reach = MIN (get_turn_width (lanes) * 0.36, 4);
  SpoorPoint way = { reach * spoor_direction_dx (event->subject),
                     reach * spoor_direction_dy (event->subject) };
  SpoorPoint tip = { centre.x + way.x, centre.y + way.y };

  spoor_set_colour (cr, lanes->ink, event->flags & SPOOR_EVENT_STEPPED ? 0.8 : 0.45);
  if (event->subject == SPOOR_DIRECTION_NONE || reach < 2)
    {
      cairo_rectangle (cr, centre.x - 0.75, centre.y - 0.75 + 3 * spoor_direction_dy (event->subject), 1.5,
                       1.5);
      cairo_fill (cr);
      return;
    }
  spoor_path_line (cr, (SpoorPoint){ centre.x - way.x, centre.y - way.y }, tip);
  spoor_path_arrow_head (cr, centre, tip, 3.2);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

/* The place of a decision's rule among the names, or -1. */
static int
find_rule (const SpoorLanes *lanes, const SpoorEvent *event)
{
  guint index;

  if (event->subject == SPOOR_NO_RULE ||
      !g_ptr_array_find_with_equal_func (
          (GPtrArray *) lanes->rules,
          spoor_rules_get (get_conduct (lanes, event)->rules, event->subject)->name, g_str_equal, &index))
    return -1;
  return (int) index;
}

static void
draw_decision (const SpoorLanes *lanes,
               cairo_t *cr,
               const SpoorEvent *event,
               double x,
               double width,
               bool *rules_shown)
{
  int rule = find_rule (lanes, event);
  double height = get_conduct (lanes, event)->name != NULL ? RULE_STRIPE - 1 : ENEMY_HEIGHT - 3;

  rules_shown[rule + 1] = true;
  spoor_set_colour (cr, rule >= 0 ? spoor_rule_colour (rule) : lanes->ink,
                    rule < 0                            ? 0.2
                    : event->turn > lanes->moment->turn ? 0.5
                                                        : 1);
  cairo_rectangle (cr, x, get_enemy_top (lanes, event->actor) + ENEMY_HEIGHT - 1 - height, width, height);
  cairo_fill (cr);
}

/* A mode, from one time to another. Its name is NULL for a brain that has none. */
static void
draw_mode (const SpoorLanes *lanes, cairo_t *cr, guint enemy, const char *name, double from, double to)
{
  const SpoorBrain *brain = spoor_maze_workspace_get_brain (
      (const SpoorMazeWorkspace *) spoor_timeline_get_workspace (lanes->timeline), enemy, (guint) from + 1);
  double left = get_x (lanes, MAX (from, lanes->first));
  double width = get_x (lanes, to) - left;
  double top = get_enemy_top (lanes, enemy) + 2;

  if (name == NULL || width <= 0)
    return;
  cairo_rectangle (cr, left, top, width > 4 ? width - 1 : width, ENEMY_HEIGHT - 3 - RULE_STRIPE);
  spoor_set_colour (cr, spoor_mode_colour (MAX (spoor_brain_find_mode (brain, name), 0)), 1);
  cairo_fill (cr);
  spoor_set_colour (cr, 0x17151F, 1);
  if (width > 40)
    draw_text (cr, name, left + 16, top + (ENEMY_HEIGHT - 3 - RULE_STRIPE) / 2.0, width - 18, false);
}

static void
draw_modes (const SpoorLanes *lanes, cairo_t *cr, const SpoorEvent *events, guint n_events, guint last)
{
  for (guint enemy = lanes->first_enemy; enemy < lanes->first_enemy + lanes->n_enemies; enemy++)
    {
      const char *name = lanes->first_modes[enemy - lanes->first_enemy];
      double from = floor (lanes->first);

      for (const SpoorEvent *event = events; event < events + n_events; event++)
        {
          double time = event->turn - (event->type != SPOOR_EVENT_REGROUPED);

          if (event->actor != enemy ||
              (event->type != SPOOR_EVENT_MODE && event->type != SPOOR_EVENT_REGROUPED &&
               event->type != SPOOR_EVENT_DECIDED) ||
              g_strcmp0 (get_conduct (lanes, event)->name, name) == 0)
            continue;
          draw_mode (lanes, cr, enemy, name, from, time);
          name = get_conduct (lanes, event)->name;
          from = time;
        }
      draw_mode (lanes, cr, enemy, name, from, last);
    }
}

/* An enemy's decisions of one turn are next to each other among its decisions, and share the turn's width. */
static void
draw_turn (const SpoorLanes *lanes, cairo_t *cr, guint turn, double width, bool *rules_shown)
{
  guint n_events;
  const SpoorEvent *events = spoor_timeline_get_events (lanes->timeline, turn, turn, &n_events);
  double gap = width > 5 ? 1 : 0;

  for (guint lane = 0; lane < lanes->n_enemies; lane++)
    {
      guint enemy = lanes->first_enemy + lane;
      guint count = 0;
      guint drawn = 0;

      for (guint i = 0; i < n_events; i++)
        count += events[i].type == SPOOR_EVENT_DECIDED && events[i].actor == enemy;
      for (guint i = 0; drawn < count; i++)
        {
          if (events[i].type == SPOOR_EVENT_DECIDED && events[i].actor == enemy)
            draw_decision (lanes, cr, &events[i], get_x (lanes, turn - 1) + drawn++ * (width - gap) / count,
                           (width - gap) / count, rules_shown);
        }
    }
  for (guint i = 0; i < n_events; i++)
    if (events[i].type == SPOOR_EVENT_MOVED)
      draw_move (lanes, cr, &events[i]);
}

static void
draw_mark (cairo_t *cr, guint type, double x, double y)
{
  if (type == SPOOR_EVENT_SIGHTED)
    spoor_path_circle (cr, x, y, MARK_SIZE - 1);
  else if (type == SPOOR_EVENT_EFFECT)
    spoor_path_star (cr, x, y, 4, MARK_SIZE + 1, 1.6);
  else if (type == SPOOR_EVENT_REFUSED)
    cairo_rectangle (cr, x - MARK_SIZE, y - 1.25, 2 * MARK_SIZE, 2.5);
  else if (type == SPOOR_EVENT_COUNTED)
    cairo_rectangle (cr, x - 1.25, y - MARK_SIZE + 1, 2.5, 2 * MARK_SIZE - 2);
  else if (type == SPOOR_EVENT_TOGGLED)
    cairo_rectangle (cr, x - 3, y - 3, 6, 6);
  else if (type == SPOOR_EVENT_ALARMED)
    SPOOR_POLYGON (cr, x - MARK_SIZE, y - MARK_SIZE + 1, x + MARK_SIZE, y - MARK_SIZE + 1, x, y + MARK_SIZE);
  else if (type == SPOOR_EVENT_CAUGHT)
    spoor_path_cross (cr, (SpoorPoint){ x, y }, MARK_SIZE - 1);
  else
    {
      cairo_move_to (cr, x, y - MARK_SIZE);
      cairo_line_to (cr, x + MARK_SIZE, type == SPOOR_EVENT_HEARD ? y + MARK_SIZE - 1 : y);
      cairo_line_to (cr, x, type == SPOOR_EVENT_HEARD ? y + MARK_SIZE - 1 : y + MARK_SIZE);
      cairo_line_to (cr, x - MARK_SIZE, type == SPOOR_EVENT_HEARD ? y + MARK_SIZE - 1 : y);
      cairo_close_path (cr);
    }
  spoor_set_colour (cr, 0x17151F, 1);
  cairo_set_line_width (cr, type == SPOOR_EVENT_CAUGHT ? 4.5 : 2.5);
  cairo_stroke_preserve (cr);
  spoor_set_colour (cr, 0xFFFFFF, 1);
  cairo_set_line_width (cr, 2);
  (type == SPOOR_EVENT_CAUGHT ? cairo_stroke : cairo_fill) (cr);
}

/* Returns the types that were marked, a bit for each. Marks that would pile up are drawn once. */
static guint
draw_marks (const SpoorLanes *lanes,
            cairo_t *cr,
            const SpoorEvent *events,
            guint n_events,
            double *clear_from)
{
  guint marked = 0;
  guint shown = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    marked |= 1U << marks[i].type;
  for (const SpoorEvent *event = events; event < events + n_events; event++)
    {
      int lane = marked >> event->type & 1 ? find_lane (lanes, event) : -1;
      double x = get_x (lanes, event->turn - 0.5);

      if (lane < 0 ||
          (x < clear_from[lane] && (event->type != SPOOR_EVENT_CAUGHT || get_turn_width (lanes) < 1)))
        continue;
      clear_from[lane] = x + 2 * MARK_SIZE;
      shown |= 1U << event->type;
      draw_mark (cr, event->type, x, get_middle (lanes, lane));
    }
  return shown;
}

/* More turns than have their events at hand: each chapter shows each enemy's commonest decision. */
static guint
draw_chapters (const SpoorLanes *lanes, cairo_t *cr, bool *rules_shown, double *clear_from)
{
  const SpoorDigest *digest = spoor_timeline_get_digest (lanes->timeline);
  g_autoptr (GArray) marked = g_array_new (FALSE, FALSE, sizeof (SpoorEvent));

  for (guint i = 0; i < digest->chapters->len; i++)
    {
      const SpoorChapter *chapter = spoor_digest_get_chapter (digest, i);
      g_autofree SpoorTally *commonest = g_new0 (SpoorTally, lanes->n_enemies + 1);
      double left = get_x (lanes, chapter->first_turn - 1);

      if (chapter->last_turn <= lanes->first || chapter->first_turn > lanes->first + lanes->span)
        continue;
      for (const SpoorTally *tally = chapter->tallies;
           tally != NULL && tally < chapter->tallies + chapter->n_tallies; tally++)
        if (tally->count == 0 || find_lane (lanes, &tally->last) < 0)
          continue;
        else if (tally->last.type != SPOOR_EVENT_DECIDED)
          g_array_append_vals (marked, &tally->last, 1);
        else if (tally->count > commonest[tally->last.actor - lanes->first_enemy].count)
          commonest[tally->last.actor - lanes->first_enemy] = *tally;
      for (const SpoorTally *tally = commonest; tally < commonest + lanes->n_enemies; tally++)
        if (tally->count > 0)
          {
            draw_mode (lanes, cr, tally->last.actor, get_conduct (lanes, &tally->last)->name,
                       chapter->first_turn - 1, chapter->last_turn);
            draw_decision (lanes, cr, &tally->last, left, get_x (lanes, chapter->last_turn) - left,
                           rules_shown);
          }
    }
  return draw_marks (lanes, cr, (const SpoorEvent *) marked->data, marked->len, clear_from);
}

static guint
draw_turns (const SpoorLanes *lanes, cairo_t *cr, bool *rules_shown, double *clear_from)
{
  guint last = MIN (spoor_timeline_get_length (lanes->timeline), (guint) ceil (lanes->first + lanes->span));
  guint stride = (guint) ceil (1 / get_turn_width (lanes)); /* a turn for each pixel is enough */
  guint n_events;
  const SpoorEvent *events =
      spoor_timeline_get_events (lanes->timeline, (guint) lanes->first + 1, last, &n_events);

  if (lanes->has_modes)
    draw_modes (lanes, cr, events, n_events, last);
  for (guint turn = (guint) lanes->first + 1; turn <= last; turn += stride)
    draw_turn (lanes, cr, turn, stride * get_turn_width (lanes), rules_shown);
  return draw_marks (lanes, cr, events, n_events, clear_from);
}

static double
get_cursor_time (const SpoorLanes *lanes)
{
  const SpoorMazeTrace *trace = (const SpoorMazeTrace *) lanes->moment->trace;
  const SpoorStepTrace *step;

  if (lanes->moment->step == SPOOR_WHOLE_TURN)
    return lanes->moment->turn;
  step = spoor_maze_trace_get_step (trace, lanes->moment->step);
  return lanes->moment->turn - 1 +
         (step->number + 0.5) / spoor_maze_trace_get_enemy (trace, step->enemy)->n_steps;
}

static void
draw_cursors (const SpoorLanes *lanes, cairo_t *cr)
{
  double x = round (get_x (lanes, lanes->difference - 1.0));

  if (lanes->difference != 0)
    {
      spoor_set_colour (cr, DIFFERENCE, 1);
      cairo_rectangle (cr, x - 1, RULER_HEIGHT - 3, 2, get_bottom (lanes) - RULER_HEIGHT + 5);
      cairo_rectangle (cr, x, RULER_HEIGHT - 3,
                       MAX (get_x (lanes, spoor_timeline_get_length (lanes->timeline)) - x, 0), 2);
      cairo_fill (cr);
    }
  x = round (get_x (lanes, get_cursor_time (lanes)));
  spoor_set_colour (cr, lanes->ink, 0.95);
  cairo_rectangle (cr, x - 1, RULER_HEIGHT - 3, 2, get_bottom (lanes) - RULER_HEIGHT + 5);
  cairo_move_to (cr, x - 4, RULER_HEIGHT - 6);
  cairo_line_to (cr, x + 4, RULER_HEIGHT - 6);
  cairo_line_to (cr, x, RULER_HEIGHT);
  cairo_fill (cr);
}

static void
draw_legend (const SpoorLanes *lanes, cairo_t *cr, const bool *rules_shown, guint marks_shown)
{
  double middle = get_bottom (lanes) + LEGEND_HEIGHT / 2.0 + 2;
  double x = 3;

  for (gsize n = 0; n < lanes->rules->len + G_N_ELEMENTS (marks) && x < lanes->width - 50; n++)
    {
      /* Where the lanes name the modes, the marks need the legend more than the rules do. */
      gsize i = (n + (lanes->has_modes ? lanes->rules->len : 0)) % (lanes->rules->len + G_N_ELEMENTS (marks));
      bool is_rule = i < lanes->rules->len;

      if (is_rule ? !rules_shown[i + 1] : !(marks_shown >> marks[i - lanes->rules->len].type & 1))
        continue;
      if (is_rule)
        {
          spoor_set_colour (cr, spoor_rule_colour (i), 1);
          spoor_path_rounded (cr, x, middle - 4.5, 9, 9, 2);
          cairo_fill (cr);
        }
      else
        draw_mark (cr, marks[i - lanes->rules->len].type, x + 4.5, middle);
      spoor_set_colour (cr, lanes->ink, 0.7);
      x += 25 + draw_text (cr, is_rule ? lanes->rules->pdata[i] : _ (marks[i - lanes->rules->len].title),
                           x + 14, middle, lanes->width - x - 14, false);
    }
}

void
spoor_lanes_draw (const SpoorLanes *lanes, cairo_t *cr)
{
  g_autofree bool *rules_shown = g_new0 (bool, lanes->rules->len + 1);
  g_autofree double *clear_from = g_new0 (double, SPOOR_MAX_PLAYERS + 1 + lanes->n_enemies);
  guint marks_shown;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < spoor_maze_count_actors (lanes->level, SPOOR_PLAYER); i++)
    draw_name (lanes, cr, SPOOR_PLAYER, i, get_player_top (i) + PLAYER_HEIGHT / 2.0);
  spoor_set_colour (cr, lanes->ink, 0.7);
  if (has_world_lane (lanes))
    draw_text (cr, _ ("World"), 16,
               get_middle (lanes, (int) spoor_maze_count_actors (lanes->level, SPOOR_PLAYER)),
               SPOOR_LANES_NAME_WIDTH - 22, false);
  for (guint i = lanes->first_enemy; i < lanes->first_enemy + lanes->n_enemies; i++)
    {
      draw_name (lanes, cr, SPOOR_ENEMY, i, get_enemy_top (lanes, i) + ENEMY_HEIGHT / 2.0);
      spoor_set_colour (cr, lanes->ink, 0.06);
      cairo_rectangle (cr, SPOOR_LANES_NAME_WIDTH, get_enemy_top (lanes, i) + 2,
                       lanes->span * get_turn_width (lanes), ENEMY_HEIGHT - 3);
      cairo_fill (cr);
    }

  cairo_save (cr);
  cairo_rectangle (cr, SPOOR_LANES_NAME_WIDTH - 4, 0, lanes->width, get_bottom (lanes) + 2);
  cairo_clip (cr);
  draw_ruler (lanes, cr);
  marks_shown = (lanes->span > spoor_timeline_get_reach (lanes->timeline) ? draw_chapters : draw_turns) (
      lanes, cr, rules_shown, clear_from);
  draw_cursors (lanes, cr);
  cairo_restore (cr);
  draw_legend (lanes, cr, rules_shown, marks_shown);
}
