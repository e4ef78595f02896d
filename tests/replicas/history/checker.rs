//! Judges one tenant's history, in which every game has been played to its end.
//!
//! Whatever was seen must fit a [`Branch`] that the store had at the time. So only what a standby
//! or a backup lacked may be lost, and nothing of another game or tenant can pass.

use std::collections::{BTreeMap, BTreeSet};

use snakeladder::proto::{EndReason, EndedGame, Event, event::Kind};

use super::{
    branch::{Branch, people, result},
    erasures, feed_checker,
    record::{Answer, Call, End, History, Moment, Reading, Stream},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Violation {
    /// A game's events are not numbered 1, 2, 3, ... up to its end.
    Gap,
    /// An answered call was not stored, or an event is gone that no standby or backup lacked.
    Lost,
    /// The history has what no call accounts for, such as a retry that was carried out again.
    Unasked,
    Stale,
    /// A read or a refusal fits no state that the game was in.
    Untrue,
    EarlyDeadline,
    Stream,
    /// That of results.
    Feed,
    EventFeed,
    Webhook,
    Leaderboard,
    /// It took too long, or left the player's name.
    Erasure,
}

/// With where it is.
pub type Finding = (Violation, String);

pub fn check(history: &History) -> Vec<Finding> {
    let mut by_game = BTreeMap::<&str, Play>::new();
    for game in history.games.keys().chain(history.losses.iter().flat_map(|loss| loss.games.keys()))
    {
        by_game.entry(game).or_default();
    }
    for call in &history.calls {
        by_game.entry(&call.game).or_default().calls.push(call);
    }
    for stream in &history.streams {
        by_game.entry(&stream.game).or_default().streams.push(stream);
    }
    let games = by_game.into_iter().filter_map(|(game, play)| {
        let checked = Play { branches: Branch::all_of(game, history), ..play }.check();
        checked.err().map(|(violation, what)| (violation, format!("{game}: {what}")))
    });
    let across_games = [check_feed, feed_checker::check, check_leaderboard, erasures::check];
    games.chain(across_games.into_iter().filter_map(|check| check(history).err())).collect()
}

pub fn ensure(
    holds: bool,
    violation: Violation,
    what: impl std::fmt::Debug,
) -> Result<(), Finding> {
    if holds { Ok(()) } else { Err((violation, format!("{what:?}"))) }
}

/// All that is known of one game.
#[derive(Default)]
struct Play<'a> {
    branches: Vec<Branch<'a>>,
    calls: Vec<&'a Call>,
    streams: Vec<&'a Stream>,
}

impl Play<'_> {
    fn check(&self) -> Result<(), Finding> {
        self.check_branches()?;
        self.check_seats()?;
        self.check_rolls()?;
        for call in &self.calls {
            // A call that spans a loss may have been answered from either side of it.
            let verdicts = self.during(call).map(|branch| self.check_answer(call, branch));
            verdicts.reduce(Result::or).expect("the branches cover all time")?;
        }
        self.branches.iter().try_for_each(Branch::check_deadlines)?;
        self.streams
            .iter()
            .try_for_each(|stream| ensure(self.explains(stream), Violation::Stream, stream))
    }

    fn stored(&self) -> &Branch<'_> {
        self.branches.last().expect("every game has a branch")
    }

    fn during(&self, call: &Call) -> impl Iterator<Item = &Branch<'_>> {
        self.branches.iter().filter(|branch| branch.overlaps(call.began, call.ended))
    }

    fn check_branches(&self) -> Result<(), Finding> {
        ensure(!self.branches[0].events.is_empty(), Violation::Lost, "the whole game")?;
        for [old, new] in self.branches.array_windows() {
            let kept = &old.events[..new.inherited];
            ensure(new.events.starts_with(kept), Violation::Lost, kept)?;
            ensure(kept.is_empty() == new.events.is_empty(), Violation::Unasked, new.events)?;
        }
        for Branch { events, .. } in &self.branches {
            let is_numbered = events.iter().zip(1..).all(|(event, at)| event.sequence == at);
            ensure(is_numbered, Violation::Gap, events)?;
        }
        let stored = self.stored().events;
        ensure(stored.is_empty() || result(stored).is_some(), Violation::Gap, stored)
    }

    /// Here and for rolls, a lost event needs no call: its caller's retry may have gone elsewhere.
    fn check_seats(&self) -> Result<(), Finding> {
        let stored = self.stored().events;
        ensure(stored.is_empty() || !self.calls.is_empty(), Violation::Unasked, "the whole game")?;
        let mut unasked: BTreeSet<_> = people(stored).map(|person| &person.player_id).collect();
        for call in &self.calls {
            if let Answer::Seated { player } = &call.answer {
                ensure(
                    self.during(call).any(|branch| branch.seats(player)),
                    Violation::Lost,
                    call,
                )?;
                unasked.remove(player);
            }
        }
        ensure(unasked.is_empty(), Violation::Unasked, unasked)
    }

    fn check_rolls(&self) -> Result<(), Finding> {
        // Each roll that a caller made, once, with the branches that have it.
        let mut unclaimed = Vec::new();
        for (at, branch) in self.branches.iter().enumerate() {
            for (index, event) in branch.events.iter().enumerate().skip(branch.inherited) {
                if let Some(Kind::DiceRolled(roll)) = &event.kind
                    && !roll.automatic
                {
                    let later = self.branches[at + 1..].iter();
                    let heirs = later.take_while(|later| index < later.inherited).count();
                    unclaimed.push((event.sequence, roll, &self.branches[at..=at + heirs]));
                }
            }
        }
        // The dice repeat after a loss, so a call that spans one may fit two rolls. It picks last.
        let mut calls = self.calls.clone();
        calls.sort_by_key(|call| self.during(call).count());
        let mut may_roll_yet = Vec::new();
        for call in calls {
            match &call.answer {
                Answer::Rolled { sequence, roll } => {
                    let found = unclaimed.iter().rposition(|(at, stored, branches)| {
                        (at, *stored) == (sequence, roll)
                            && branches.iter().any(|branch| branch.overlaps(call.began, call.ended))
                    });
                    ensure(found.map(|at| unclaimed.remove(at)).is_some(), Violation::Lost, call)?;
                }
                Answer::Refused { player, after_silence: true } => may_roll_yet.push(player),
                _ => {}
            }
        }
        unclaimed.retain(|(_, _, branches)| branches.iter().any(|each| each.until == Moment::MAX));
        for (_, roll, _) in unclaimed {
            let excuse = may_roll_yet.iter().position(|player| **player == roll.player_id);
            ensure(excuse.map(|at| may_roll_yet.remove(at)).is_some(), Violation::Unasked, roll)?;
        }
        Ok(())
    }

    fn check_answer(&self, call: &Call, branch: &Branch) -> Result<(), Finding> {
        let floor = self.shown_before(call.began, branch);
        let is_true = match &call.answer {
            Answer::Rolled { sequence, .. } => {
                return ensure(*sequence > floor, Violation::Stale, call);
            }
            Answer::Read { sequence, turn } => {
                ensure(*sequence >= floor, Violation::Stale, call)?;
                branch.turn_at(*sequence) == Some(turn)
            }
            Answer::Refused { player, .. } => {
                let later = self.answered_from(branch).filter(|later| later.began > call.ended);
                let ceiling = later.filter_map(|later| later.answer.sequence()).min();
                let mut meanwhile =
                    floor..=ceiling.unwrap_or(branch.events.len() as i32).max(floor);
                meanwhile.any(|at| branch.turn_at(at).is_some_and(|turn| turn != player))
            }
            // Only after a loss does the workload ask for one seat under two request ids.
            Answer::AlreadySeated { player } => self.branches.len() > 1 && branch.seats(player),
            Answer::Over => result(branch.events).is_some(),
            Answer::NoSuchGame => branch.events.is_empty(),
            Answer::Created | Answer::Seated { .. } => !branch.events.is_empty(),
        };
        ensure(is_true, Violation::Untrue, call)
    }

    /// The calls that no other branch can have answered.
    fn answered_from(&self, branch: &Branch) -> impl Iterator<Item = &Call> {
        self.calls.iter().copied().filter(|call| branch.covers(call.began, call.ended))
    }

    /// The latest event of the branch that it began with, or that anyone had been shown.
    fn shown_before(&self, moment: Moment, branch: &Branch) -> i32 {
        let answered = self.answered_from(branch).filter(|call| call.ended < moment);
        let streamed = self.streams.iter().flat_map(|stream| &stream.events);
        let streamed = streamed.filter(|(seen, event)| *seen < moment && branch.has(event));
        let streamed = streamed.map(|(_, event)| event.sequence);
        let shown = answered.filter_map(|call| call.answer.sequence()).chain(streamed);
        shown.fold(branch.inherited.max(1) as i32, i32::max)
    }

    /// Whether one branch has all that the stream showed, and accounts for its end.
    fn explains(&self, stream: &Stream) -> bool {
        let shown = || stream.events.iter().map(|(_, event)| event);
        let is_in_order =
            shown().zip(stream.after + 1..).all(|(event, at)| event.sequence == at as i32);
        // An open stream whose watcher has lost events must not go on in a later branch.
        let can_follow = |branch: &&Branch| {
            stream.opened.is_none_or(|opened| branch.from <= opened)
                || stream.after <= branch.inherited
        };
        let branches =
            self.branches.iter().filter(|each| each.overlaps(stream.began, stream.ended));
        let mut fitting =
            branches.take_while(can_follow).filter(|branch| shown().all(|event| branch.has(event)));
        is_in_order
            && fitting.any(|branch| match stream.end {
                End::Ok => {
                    stream.position() == branch.events.len() && result(branch.events).is_some()
                }
                End::Broken => stream.position() <= branch.events.len(),
                End::OutOfRange if stream.opened.is_some() => branch.until <= stream.ended,
                End::OutOfRange => branch.from > Moment::ZERO && stream.after > branch.inherited,
                End::NotFound => branch.events.is_empty(),
            })
    }
}

fn check_feed(history: &History) -> Result<(), Finding> {
    let (cut, whole): (Vec<&Reading>, Vec<_>) =
        history.readings.iter().partition(|reading| reading.lost_cursor);
    let ended: Vec<_> = history.games.iter().map(|(uid, events)| (uid, result(events))).collect();
    let order = whole.first().map_or(&[][..], |reading| &reading.results);
    for Reading { results, .. } in whole {
        let mut read: Vec<_> =
            results.iter().map(|game| (&game.uid, game.result.as_ref())).collect();
        read.sort_by_key(|(uid, _)| *uid);
        ensure(read == ended, Violation::Feed, "a reader did not get each game's result once")?;
        ensure(results == order, Violation::Feed, "two readers got different orders")?;
    }

    let was_lost = |game: &EndedGame| {
        let mut forks = history.losses.iter().filter_map(|loss| loss.games.get(&game.uid));
        forks
            .any(|fork| result(&fork.events).is_some_and(|lost| Some(lost) == game.result.as_ref()))
    };
    cut.into_iter().try_for_each(|Reading { results, .. }| {
        let kept = results.iter().zip(order).take_while(|(read, stored)| read == stored).count();
        let lost = &results[kept..];
        ensure(!lost.is_empty(), Violation::Feed, "a good cursor was refused")?;
        let is_each_once =
            BTreeSet::from_iter(results.iter().map(|game| &game.uid)).len() == results.len();
        ensure(is_each_once && lost.iter().all(was_lost), Violation::Feed, lost)
    })
}

fn check_leaderboard(history: &History) -> Result<(), Finding> {
    let mut totals = BTreeMap::<&str, (i32, i32)>::new();
    let is_own_roll =
        |event: &Event| matches!(&event.kind, Some(Kind::DiceRolled(roll)) if !roll.automatic);
    let played = history.games.values().filter(|events| events.iter().any(is_own_roll));
    for events in played.filter(|events| people(events).count() >= 2) {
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
