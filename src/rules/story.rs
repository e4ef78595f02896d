//! What happened, in words. The feed, the streams and the terminal all take their sentences from here.

use std::sync::Arc;

use rpds::{ListSync, RedBlackTreeMapSync};

use super::{
    Board, EndReason, Event, GameResult, Happening, Player, PlayerId, Resolved, Rolled, Sequence,
    Settings, Square, Step, StepKind, safe_name, safe_text,
};

/// Puts one game's events into words, in any order, once it has been introduced to their players.
#[derive(Clone)]
pub struct Narrator {
    settings: Arc<Settings>,
    /// Each player's joins, latest first: someone who leaves can return under another name.
    people: RedBlackTreeMapSync<PlayerId, ListSync<Person>>,
}

struct Person {
    joined_at: Sequence,
    name: String,
    is_bot: bool,
}

impl Narrator {
    pub fn new(settings: Arc<Settings>) -> Self {
        Self { settings, people: RedBlackTreeMapSync::new_sync() }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn introduce(&mut self, player: &Player, joined_at: Sequence) {
        let person =
            Person { joined_at, name: safe_name(&player.display_name), is_bot: player.bot };
        let earlier = self.people.get(&player.id).cloned().unwrap_or_default();
        self.people.insert_mut(player.id.clone(), earlier.push_front(person));
    }

    /// One line, which is safe to print. `is_tied` is [`super::Game::is_tied`].
    pub fn tell(&self, event: &Event, is_tied: bool) -> String {
        sentence(&event.happening, &Scene { narrator: self, sequence: event.sequence, is_tied })
    }

    /// Whether a tie would change the event's sentence. Finding that out can take a replay.
    pub fn asks_for_tie(event: &Event) -> bool {
        let Happening::Finished(result) = &event.happening else { return false };
        matches!(result.reason, EndReason::RollLimit | EndReason::Stopped | EndReason::TimeUp)
    }
}

/// What the narrator knows at one event.
struct Scene<'a> {
    narrator: &'a Narrator,
    sequence: Sequence,
    is_tied: bool,
}

impl Scene<'_> {
    fn person(&self, id: &PlayerId) -> Option<&Person> {
        self.narrator.people.get(id)?.iter().find(|person| person.joined_at <= self.sequence)
    }

    fn name(&self, id: &PlayerId) -> String {
        self.person(id).map_or_else(|| safe_name(id.as_str()), |person| person.name.clone())
    }
}

/// The text on a square as one line, unless it has none.
pub fn note_in_words(board: &Board, square: Square) -> Option<String> {
    let words: Vec<_> = board.note_on(square)?.text.split_whitespace().collect();
    (!words.is_empty()).then(|| safe_text(&words.join(" ")))
}

fn sentence(happening: &Happening, scene: &Scene<'_>) -> String {
    let name = |id| scene.name(id);
    match happening {
        Happening::Created(_) => "The game is created.".to_owned(),
        Happening::Joined(player) => format!("{} joins.", safe_name(&player.display_name)),
        Happening::Left { player, timed_out, steps, .. } => {
            let how = if *timed_out { "runs out of time and is out" } else { "leaves" };
            format!("{} {how}.{}", name(player), aftermath(steps, scene))
        }
        Happening::Started { .. } => "The game starts.".to_owned(),
        Happening::Rolled(rolled) => roll(rolled, scene),
        Happening::Resolved(resolved) => verdict(resolved, scene),
        Happening::Granted { player, count: 1 } => format!("{} gets a roll.", name(player)),
        Happening::Granted { player, count } => format!("{} gets {count} rolls.", name(player)),
        Happening::Skipped { player, requested, steps, .. } => {
            let how = if *requested { "is skipped" } else { "runs out of time and loses the turn" };
            format!("{} {how}.{}", name(player), aftermath(steps, scene))
        }
        Happening::Undone { next, .. } => format!("{}'s roll is taken back.", name(next)),
        Happening::Imported { .. } => "The game is loaded from a record.".to_owned(),
        Happening::Finished(result) => ending(result, scene),
    }
}

fn roll(rolled: &Rolled, scene: &Scene<'_>) -> String {
    let is_bot = scene.person(&rolled.player).is_some_and(|person| person.is_bot);
    let who = match scene.name(&rolled.player) {
        name if rolled.automatic && !is_bot => format!("Out of time, {name}"),
        name => name,
    };
    let faces: Vec<_> = rolled.faces.iter().map(u32::to_string).collect();
    let deeds = deeds(None, &rolled.steps, rolled.rolls_again, scene);
    format!("{who} rolls {}: {deeds}", faces.join("+"))
}

fn verdict(resolved: &Resolved, scene: &Scene<'_>) -> String {
    let Resolved { player, passed, from, to, steps, automatic, rolls_again, .. } = resolved;
    let lateness = if *automatic { "Out of time, " } else { "" };
    let verb = if *passed { "passes" } else { "fails" };
    let stay = (from == to).then(|| format!("stays on {to}"));
    let deeds = deeds(stay, steps, *rolls_again, scene);
    format!("{lateness}{} {verb} the challenge: {deeds}", scene.name(player))
}

fn deeds(first: Option<String>, steps: &[Step], rolls_again: bool, scene: &Scene<'_>) -> String {
    let told = steps.iter().filter_map(|step| deed(step, scene));
    let again = rolls_again.then(|| "rolls again".to_owned());
    let deeds: Vec<_> = first.into_iter().chain(told).chain(again).collect();
    format!("{}.{}", deeds.join(", "), aftermath(steps, scene))
}

/// What a step says of the player who rolled.
fn deed(step: &Step, scene: &Scene<'_>) -> Option<String> {
    let to = match step.to {
        Square::OFF_BOARD => "the start".to_owned(),
        square => square.to_string(),
    };
    let settings = &scene.narrator.settings;
    Some(match step.kind {
        StepKind::Move => format!("moves to {to}"),
        StepKind::Bounce => format!("bounces back to {to}"),
        StepKind::Overshoot => {
            let needed = settings.board.last().number().saturating_sub(step.to.number());
            format!("too many, needs {needed} to finish")
        }
        StepKind::NotEntered => {
            let totals: Vec<_> = settings.rules.entry_rolls.iter().map(u32::to_string).collect();
            format!("needs {} to enter", totals.join(" or "))
        }
        StepKind::Snake => format!("slides down a snake to {to}"),
        StepKind::Ladder => format!("climbs a ladder to {to}"),
        StepKind::ShieldGained => "picks up a shield".to_owned(),
        StepKind::ShieldUsed => "stops a snake with the shield".to_owned(),
        StepKind::Booster => "finds a booster".to_owned(),
        StepKind::MissTurn => "will miss a turn".to_owned(),
        StepKind::Capture => format!("sends {} back to {to}", scene.name(&step.player)),
        StepKind::Forfeit if step.from == step.to => "one lucky throw too many".to_owned(),
        StepKind::Forfeit => format!("one lucky throw too many, goes back to {to}"),
        StepKind::Finish => "finishes".to_owned(),
        StepKind::Note => format!("finds \"{}\"", note_in_words(&settings.board, step.to)?),
        StepKind::Challenge => "is challenged".to_owned(),
        StepKind::SentBack => format!("goes back to {to}"),
        StepKind::TurnMissed => return None,
    })
}

/// Who is passed over on the way to the next player.
fn aftermath(steps: &[Step], scene: &Scene<'_>) -> String {
    let missed = steps.iter().filter(|step| step.kind == StepKind::TurnMissed);
    missed.map(|step| format!(" {} misses a turn.", scene.name(&step.player))).collect()
}

fn ending(result: &GameResult, scene: &Scene<'_>) -> String {
    let Some(winner) = &result.winner else { return "The game is cancelled.".to_owned() };
    let winner = scene.name(winner);
    let lead = if scene.is_tied { "level but seated earlier" } else { "furthest ahead" };
    match result.reason {
        EndReason::OthersLeft => format!("{winner} wins: the others have left."),
        EndReason::RollLimit => format!("{winner} wins: {lead} when the rolls ran out."),
        EndReason::Stopped => format!("{winner} wins: {lead} when the game was stopped."),
        EndReason::TimeUp => format!("{winner} wins: {lead} when the time was up."),
        EndReason::Won | EndReason::Cancelled => format!("{winner} wins!"),
    }
}
