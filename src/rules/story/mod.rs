//! What happened, in words. The feed, the streams and the terminal all take their sentences from here.

mod line;
mod scene;

use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

use rpds::{ListSync, RedBlackTreeMapSync};

use self::scene::Scene;
use super::{
    Board, EndReason, Event, Happening, Player, PlayerId, Resolved, Rolled, Sequence, Settings,
    Square, safe_name, safe_text,
};
use crate::language::Language;

/// Puts one game's events into words, in any order, once it has been introduced to their players.
#[derive(Clone)]
pub struct Narrator {
    settings: Arc<Settings>,
    /// The game's own. Finding it takes longer than telling an event.
    language: Language,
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
        Self { language: settings.language(), settings, people: RedBlackTreeMapSync::new_sync() }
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

    /// One line, which is safe to print, in `language` or else in the game's own. `is_tied` is
    /// [`super::Game::is_tied`].
    pub fn tell_in(&self, language: Option<Language>, event: &Event, is_tied: bool) -> String {
        let (sequence, language) = (event.sequence, language.unwrap_or(self.language));
        Scene { narrator: self, sequence, language, is_tied }.tell(&event.happening)
    }

    /// Whether a tie would change the event's sentence. Finding that out can take a replay.
    pub fn asks_for_tie(event: &Event) -> bool {
        let Happening::Finished(result) = &event.happening else { return false };
        matches!(result.reason, EndReason::RollLimit | EndReason::Stopped | EndReason::TimeUp)
    }

    /// The name of each player whom the event mentions, by id. They are as safe to print as a line.
    pub fn display_names(&self, event: &Event) -> BTreeMap<String, String> {
        let mut names = BTreeMap::new();
        for_each_player(&event.happening, |id| {
            if !names.contains_key(id.as_str()) {
                names.insert(id.as_str().to_owned(), self.name(id, event.sequence).into_owned());
            }
        });
        names
    }

    fn person(&self, id: &PlayerId, at: Sequence) -> Option<&Person> {
        self.people.get(id)?.iter().find(|person| person.joined_at <= at)
    }

    fn name(&self, id: &PlayerId, at: Sequence) -> Cow<'_, str> {
        let known = self.person(id, at).map(|person| person.name.as_str().into());
        known.unwrap_or_else(|| safe_name(id.as_str()).into())
    }
}

/// The text on a square as one line, unless it has none.
pub fn note_in_words(board: &Board, square: Square) -> Option<String> {
    let words: Vec<_> = board.note_on(square)?.text.split_whitespace().collect();
    (!words.is_empty()).then(|| safe_text(&words.join(" ")))
}

/// Visits each player whom an event mentions, some more than once.
fn for_each_player<'a>(happening: &'a Happening, mut visit: impl FnMut(&'a PlayerId)) {
    match happening {
        Happening::Created(_) | Happening::Imported { .. } => {}
        Happening::Joined(Player { id: player, .. }) | Happening::Granted { player, .. } => {
            visit(player);
        }
        Happening::Started { turn_order, .. } => turn_order.iter().for_each(visit),
        Happening::Rolled(Rolled { player, next, steps, .. })
        | Happening::Resolved(Resolved { player, next, steps, .. })
        | Happening::Left { player, next, steps, .. }
        | Happening::Skipped { player, next, steps, .. } => {
            steps.iter().map(|step| &step.player).chain([player]).chain(next).for_each(visit);
        }
        Happening::Undone { players, next, .. } => {
            players.iter().map(|state| &state.player.id).chain([next]).for_each(visit);
        }
        Happening::Finished(result) => result.ranking.iter().chain(&result.winner).for_each(visit),
    }
}
