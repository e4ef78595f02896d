//! Judges a history in which every game has been played to its end.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::{Duration, SystemTime},
};

use snakeladder::proto::{EndReason, Event, GameResult, Player, event::Kind};

use super::record::{Answer, Call, History, Moment, Watcher};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Violation {
    /// A game's events are not numbered 1, 2, 3, ... up to its end.
    Gap,
    /// An answered call is not in the history.
    Lost,
    /// The history has what no call accounts for, such as a retry that was carried out again.
    Unasked,
    Stale,
    /// A read or a refusal fits no state that the game was in.
    Untrue,
    EarlyDeadline,
    Watcher,
    Feed,
    Leaderboard,
}

/// With where it is.
pub type Finding = (Violation, String);

pub fn check(history: &History) -> Vec<Finding> {
    let mut by_game = BTreeMap::<&str, Play>::new();
    for (game, events) in &history.games {
        by_game.entry(game).or_default().events = events;
    }
    for call in &history.calls {
        by_game.entry(&call.game).or_default().calls.push(call);
    }
    for watcher in &history.watchers {
        by_game.entry(&watcher.game).or_default().watchers.push(watcher);
    }
    let games = by_game.iter().filter_map(|(game, play)| {
        play.check().err().map(|(violation, what)| (violation, format!("{game}: {what}")))
    });
    games.chain(check_feed(history).err()).chain(check_leaderboard(history).err()).collect()
}

fn ensure(holds: bool, violation: Violation, what: impl std::fmt::Debug) -> Result<(), Finding> {
    if holds { Ok(()) } else { Err((violation, format!("{what:?}"))) }
}

/// All that is known of one game.
#[derive(Default)]
struct Play<'a> {
    events: &'a [Event],
    calls: Vec<&'a Call>,
    watchers: Vec<&'a Watcher>,
}

impl Play<'_> {
    fn check(&self) -> Result<(), Finding> {
        ensure(!self.events.is_empty(), Violation::Lost, "the whole game")?;
        let is_numbered = self.events.iter().zip(1..).all(|(event, at)| event.sequence == at);
        ensure(is_numbered && result(self.events).is_some(), Violation::Gap, self.events)?;
        self.check_seats()?;
        self.check_rolls()?;
        self.calls.iter().try_for_each(|call| self.check_freshness(call))?;
        self.check_deadlines()?;
        self.watchers.iter().try_for_each(|watcher| {
            let seen = watcher.events.iter().map(|(_, event)| event);
            ensure(seen.eq(self.events), Violation::Watcher, watcher)
        })
    }

    fn answers(&self) -> impl Iterator<Item = &Answer> {
        self.calls.iter().map(|call| &call.answer)
    }

    fn check_seats(&self) -> Result<(), Finding> {
        ensure(!self.calls.is_empty(), Violation::Unasked, "the whole game")?;
        let joined: BTreeSet<_> = people(self.events).map(|person| &person.player_id).collect();
        let seated = self.answers().filter_map(|answer| match answer {
            Answer::Seated { player } => Some(player),
            _ => None,
        });
        let seated: BTreeSet<_> = seated.collect();
        ensure(seated.is_subset(&joined), Violation::Lost, seated.difference(&joined))?;
        ensure(joined.is_subset(&seated), Violation::Unasked, joined.difference(&seated))
    }

    fn check_rolls(&self) -> Result<(), Finding> {
        let mut stored = BTreeMap::new();
        for event in self.events {
            if let Some(Kind::DiceRolled(roll)) = &event.kind
                && !roll.automatic
            {
                stored.insert(event.sequence, roll);
            }
        }
        let mut may_roll_yet = Vec::new();
        for answer in self.answers() {
            match answer {
                Answer::Rolled { sequence, roll } => {
                    ensure(stored.remove(sequence) == Some(roll), Violation::Lost, answer)?;
                }
                Answer::Refused { player, after_silence: true } => may_roll_yet.push(player),
                _ => {}
            }
        }
        for roll in stored.values() {
            let excuse = may_roll_yet.iter().position(|player| **player == roll.player_id);
            ensure(excuse.map(|at| may_roll_yet.remove(at)).is_some(), Violation::Unasked, roll)?;
        }
        Ok(())
    }

    fn check_freshness(&self, call: &Call) -> Result<(), Finding> {
        let floor = self.shown_before(call.began);
        match &call.answer {
            Answer::Rolled { sequence, .. } => ensure(*sequence > floor, Violation::Stale, call),
            Answer::Read { sequence, turn } => {
                ensure(*sequence >= floor, Violation::Stale, call)?;
                ensure(self.turn_at(*sequence) == Some(turn), Violation::Untrue, call)
            }
            Answer::Refused { player, .. } => {
                let later = self.calls.iter().filter(|later| later.began > call.ended);
                let ceiling = later.filter_map(|later| later.answer.sequence()).min();
                let mut meanwhile = floor..=ceiling.unwrap_or(self.events.len() as i32).max(floor);
                ensure(
                    meanwhile.any(|at| self.turn_at(at) != Some(player)),
                    Violation::Untrue,
                    call,
                )
            }
            Answer::Created | Answer::Seated { .. } => Ok(()),
        }
    }

    /// The latest event that anyone had been shown.
    fn shown_before(&self, moment: Moment) -> i32 {
        let answered = self.calls.iter().filter(|call| call.ended < moment);
        let watched = self.watchers.iter().flat_map(|watcher| &watcher.events);
        let watched = watched.filter(|(seen, _)| *seen < moment).map(|(_, event)| event.sequence);
        answered.filter_map(|call| call.answer.sequence()).chain(watched).max().unwrap_or(1)
    }

    fn turn_at(&self, sequence: i32) -> Option<&str> {
        Some(match self.events.get(sequence as usize - 1)?.kind.as_ref()? {
            Kind::GameStarted(start) => &start.turn_order[0],
            Kind::DiceRolled(roll) => &roll.next_player_id,
            _ => "",
        })
    }

    /// A deadline that fired twice would take the next player's turn early.
    fn check_deadlines(&self) -> Result<(), Finding> {
        let Some(Kind::GameCreated(created)) = &self.events[0].kind else { return Ok(()) };
        let timeout = created.settings.as_ref().and_then(|all| all.clock.as_ref()?.turn_timeout);
        let timeout = timeout.map_or(Duration::MAX, |timeout| timeout.try_into().unwrap());
        let time = |event: &Event| SystemTime::try_from(event.time.unwrap()).unwrap();
        self.events.array_windows().try_for_each(|[before, event]| match &event.kind {
            Some(Kind::DiceRolled(roll))
                if roll.automatic && people(self.events).any(|p| p.player_id == roll.player_id) =>
            {
                let waited = time(event).duration_since(time(before)).unwrap_or_default();
                ensure(waited >= timeout, Violation::EarlyDeadline, event)
            }
            _ => Ok(()),
        })
    }
}

fn people(events: &[Event]) -> impl Iterator<Item = &Player> {
    events.iter().filter_map(|event| match &event.kind {
        Some(Kind::PlayerJoined(joined)) => joined.player.as_ref().filter(|player| !player.bot),
        _ => None,
    })
}

fn result(events: &[Event]) -> Option<&GameResult> {
    match &events.last()?.kind {
        Some(Kind::GameFinished(finished)) => finished.result.as_ref(),
        _ => None,
    }
}

fn check_feed(History { readers, games, .. }: &History) -> Result<(), Finding> {
    let ended: Vec<_> = games.iter().map(|(uid, events)| (uid, result(events))).collect();
    readers.iter().try_for_each(|reader| {
        let mut read: Vec<_> =
            reader.iter().map(|game| (&game.uid, game.result.as_ref())).collect();
        read.sort_by_key(|(uid, _)| *uid);
        ensure(read == ended, Violation::Feed, "a reader did not get each game's result once")?;
        ensure(*reader == readers[0], Violation::Feed, "two readers got different orders")
    })
}

fn check_leaderboard(history: &History) -> Result<(), Finding> {
    let mut totals = BTreeMap::<&str, (i32, i32)>::new();
    for events in history.games.values().filter(|events| people(events).count() >= 2) {
        let Some(result) = result(events).filter(|end| end.reason() != EndReason::Cancelled) else {
            continue;
        };
        for person in people(events) {
            let (wins, games) = totals.entry(&person.player_id).or_default();
            *wins += i32::from(result.winner_id == person.player_id);
            *games += 1;
        }
    }
    let rank = |wins| 1 + totals.values().filter(|(more, _)| *more > wins).count() as i32;
    let mut recount: Vec<_> =
        totals.iter().map(|(player, &(wins, games))| (rank(wins), *player, wins, games)).collect();
    recount.sort();
    let entries = history.leaderboard.iter();
    let listed: Vec<_> = entries.map(|e| (e.rank, &*e.player_id, e.wins, e.games)).collect();
    ensure(listed == recount, Violation::Leaderboard, (&listed, &recount))
}
