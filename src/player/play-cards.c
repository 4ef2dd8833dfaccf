/* All that the play view says: the lines round the canvas, and the card of each phase. */
#include "core/problem.h"
#include "player/play-view-private.h"
#include "player/speaker.h"

#define MOST_FAULTS 5

/* The card's buttons, in the order of the template. */
typedef enum
{
  OFFER_PROCEED = 1 << 0,
  OFFER_NEXT = 1 << 1,
  OFFER_RESTART = 1 << 2,
  OFFER_UNDO = 1 << 3,
  OFFER_PLAYERS = 1 << 4,
  OFFER_LEAVE = 1 << 5,
  OFFER_DEBUG = 1 << 6,
  OFFER_REPORT = 1 << 7,
} Offers;

static void
set_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

static SpoorLevel *
get_level (SpoorPlayView *self)
{
  return self->game != NULL ? spoor_game_get_level (self->game)
                            : spoor_pack_get_level (self->pack, self->level_index);
}

void
spoor_play_cards_show_level (SpoorPlayView *self)
{
  const SpoorLevel *level = get_level (self);
  g_autofree char *goal = spoor_game_kind_for (level)->describe_goal (level);
  g_autofree char *controls = spoor_game_kind_for (level)->describe_controls (level);

  set_text (self->goal, goal);
  set_text (self->hint, level->hint);
  set_text (self->controls, controls);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->controls), controls);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, goal,
                                  -1);
}

void
spoor_play_cards_show_gauges (SpoorPlayView *self)
{
  g_autoptr (GArray) gauges = self->game != NULL ? spoor_game_list_gauges (self->game) : NULL;

  spoor_scoreboard_show (self->scoreboard, get_level (self), gauges);
  spoor_play_actions_update (self);
}

static void
fill_card (SpoorPlayView *self, const char *heading, const char *body, const char *note, Offers offers)
{
  bool is_first = true;
  guint bit = 1;

  offers &= ~(self->progress == NULL ? OFFER_LEAVE : OFFER_DEBUG);
  if (self->seats.count < 2)
    offers &= ~OFFER_PLAYERS;
  if (self->level_index + 1 == self->pack->levels->len)
    offers &= ~OFFER_NEXT;
  set_text (self->card_heading, heading);
  set_text (self->card_body, body);
  set_text (self->card_note, note);
  for (GtkWidget *button = gtk_widget_get_first_child (self->card_buttons); button != NULL;
       button = gtk_widget_get_next_sibling (button), bit <<= 1)
    {
      gtk_widget_set_visible (button, (offers & bit) != 0);
      gtk_widget_remove_css_class (button, "suggested-action");
      if (is_first && offers & bit)
        {
          gtk_widget_add_css_class (button, "suggested-action");
          is_first = false;
        }
    }
}

static void
show_faults (SpoorPlayView *self)
{
  g_autoptr (GPtrArray) faults = spoor_level_find_faults (get_level (self));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (faults->len, MOST_FAULTS); i++)
    g_string_append_printf (text, i > 0 ? "\n%s" : "%s", ((const SpoorProblem *) faults->pdata[i])->message);
  fill_card (self, _ ("This Level Cannot Be Played Yet"), text->str, NULL, OFFER_NEXT | OFFER_LEAVE);
}

static void
show_join_screen (SpoorPlayView *self)
{
  const char *const invitations[] = { _ ("Press an arrow"), _ ("Press W, A, S or D"),
                                      _ ("Press I, J, K or L"), _ ("Press 8, 4, 5 or 6") };
  const char *const key_sets[] = { _ ("✓ Arrows"), _ ("✓ W A S D"), _ ("✓ I J K L"), _ ("✓ Keypad") };
  guint n_playing = self->progress != NULL ? spoor_seats_count_playing (&self->seats) : self->seats.count;
  g_autofree char *start = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "Start with %u Player", "Start with %u Players", n_playing), n_playing);
  g_autoptr (GArray) gauges = spoor_gauges_new ();

  for (guint seat = 0; seat < MIN (self->seats.count, SPOOR_MAX_SEATS); seat++)
    {
      g_autofree char *title = g_strdup_printf (_ ("Player %u"), seat + 1);

      spoor_gauges_add (gauges, (int) seat, title, "%s",
                        !self->seats.has_joined[seat]            ? invitations[seat]
                        : self->seats.pads[seat] != SPOOR_NO_PAD ? _ ("✓ Gamepad")
                                                                 : key_sets[seat]);
    }
  spoor_scoreboard_show (self->card_seats, get_level (self), gauges);
  gtk_widget_set_visible (GTK_WIDGET (self->card_seats), TRUE);
  gtk_button_set_label (self->proceed_button, start);
  fill_card (self, _ ("Who Is Playing?"), _ ("Join with your keys, or with any button of a gamepad."), NULL,
             OFFER_PROCEED | OFFER_LEAVE);
}

static void
show_instructions (SpoorPlayView *self, const char *heading, const char *proceed, Offers offers)
{
  /* The line above the canvas may have had to cut the hint short. */
  const char *hint = get_level (self)->hint;
  g_autofree char *body =
      g_strconcat (gtk_label_get_text (self->goal), *hint != '\0' ? "\n\n" : "", hint, NULL);

  gtk_button_set_label (self->proceed_button, proceed);
  fill_card (self, heading, body, gtk_label_get_text (self->controls), OFFER_PROCEED | offers);
}

/* Returns a line about the level's best result, or NULL. */
static char *
record_result (SpoorPlayView *self, const SpoorResult *result)
{
  const SpoorRecord *best =
      self->progress != NULL ? spoor_progress_get_best (self->progress, self->level_index) : NULL;
  bool is_better = result->is_cleared && best != NULL && spoor_record_beats (result->record, *best);
  bool is_first = self->progress != NULL && result->is_cleared && best == NULL;
  g_autofree char *old = best != NULL ? self->game->kind->describe_record (get_level (self), *best) : NULL;
  g_autoptr (GError) error = NULL;

  if ((is_better || is_first) &&
      !spoor_progress_add (self->progress, self->level_index, result->record, &error))
    return g_strdup_printf (_ ("Your progress could not be saved. %s"), error->message);
  if (is_first && self->pack->levels->len > 1 &&
      spoor_progress_count_cleared (self->progress) == self->pack->levels->len)
    return g_strdup (_ ("You have cleared every level!"));
  if (old == NULL)
    return NULL;
  return is_better ? g_strdup_printf (_ ("A new best! The old one was %s."), old)
                   : g_strdup_printf (_ ("Best: %s"), old);
}

void
spoor_play_cards_record (SpoorPlayView *self)
{
  g_auto (SpoorResult) result = { 0 };

  if (self->is_recorded || self->game == NULL || !spoor_game_is_over (self->game))
    return;
  result = self->game->kind->get_result (self->game);
  g_free (self->record_note);
  self->record_note = record_result (self, &result);
  self->is_recorded = true;
}

static void
show_results (SpoorPlayView *self)
{
  g_auto (SpoorResult) result = self->game->kind->get_result (self->game);
  g_autoptr (GArray) gauges = spoor_game_list_gauges (self->game);
  Offers offers = OFFER_RESTART | OFFER_PLAYERS | OFFER_LEAVE | OFFER_DEBUG | OFFER_REPORT;

  for (guint i = gauges->len; i-- > 0;)
    if (g_array_index (gauges, SpoorGauge, i).seat == SPOOR_NO_SEAT)
      g_array_remove_index (gauges, i);
  spoor_scoreboard_show (self->card_seats, get_level (self), gauges);
  gtk_widget_set_visible (GTK_WIDGET (self->card_seats), gauges->len > 1);
  if (result.is_cleared)
    offers |= OFFER_NEXT;
  else if (spoor_game_allows_undo (self->game))
    offers |= OFFER_UNDO;
  fill_card (self, result.heading, result.body, self->record_note, offers);
  spoor_speaker_play (1U << (result.is_cleared ? SPOOR_SOUND_WIN : SPOOR_SOUND_LOSE));
}

void
spoor_play_cards_show (SpoorPlayView *self)
{
  gtk_widget_set_visible (self->card, self->phase >= SPOOR_PHASE_UNFINISHED);
  gtk_widget_set_visible (GTK_WIDGET (self->card_seats), FALSE);
  if (self->phase == SPOOR_PHASE_UNFINISHED)
    show_faults (self);
  else if (self->phase == SPOOR_PHASE_JOINING)
    show_join_screen (self);
  else if (self->phase == SPOOR_PHASE_READY)
    show_instructions (self, spoor_level_get_title (get_level (self)), _ ("Start"), 0);
  else if (self->phase == SPOOR_PHASE_PAUSED)
    show_instructions (self, _ ("Paused"), _ ("Resume"),
                       OFFER_RESTART | OFFER_PLAYERS | OFFER_LEAVE | OFFER_REPORT);
  else if (self->phase == SPOOR_PHASE_RESULTS)
    show_results (self);
}
