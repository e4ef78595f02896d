//! Tests the checker: a sound history passes, and each way of breaking it is named.

use std::time::{Duration, SystemTime};

use snakeladder::proto::{event::Kind, *};

use super::{
    checker::{Violation, check},
    record::{Answer, Call, End, Fork, History, Loss, Reading, Stream},
};

pub const SECOND: Duration = Duration::from_secs(1);

// Places in the calls of `sound`.
const BOB_SEATED: usize = 2;
pub const ANN_ROLLS: usize = 3;
const READ: usize = 4;
const ANN_REFUSED: usize = 5;

pub fn roll(player: &str, next: &str) -> DiceRolled {
    DiceRolled::default().with_player_id(player).with_next_player_id(next)
}

/// Ann rolls, the clock rolls for Bob, and Ann wins. Event n is at second n.
fn events(result: &GameResult) -> Vec<Event> {
    let clock =
        Clock::default().with_turn_timeout(prost_types::Duration::try_from(SECOND).unwrap());
    let joined = |id| PlayerJoined::default().with_player(Player::default().with_player_id(id));
    let kinds = [
        Kind::GameCreated(Box::new(
            GameCreated::default().with_settings(GameSettings::default().with_clock(clock)),
        )),
        Kind::PlayerJoined(joined("ann")),
        Kind::PlayerJoined(joined("bob")),
        Kind::GameStarted(GameStarted::default().with_turn_order(["ann".into(), "bob".into()])),
        Kind::DiceRolled(roll("ann", "bob")),
        Kind::DiceRolled(roll("bob", "ann").with_automatic(true)),
        Kind::DiceRolled(roll("ann", "")),
        Kind::GameFinished(GameFinished::default().with_result(result.clone())),
    ];
    let event = |(kind, sequence): (Kind, i32)| {
        let time = SystemTime::UNIX_EPOCH + SECOND * sequence as u32;
        Event::default().with_sequence(sequence).with_time(time).with_kind(kind)
    };
    kinds.into_iter().zip(1..).map(event).collect()
}

/// The same game twice, as `a` and `b`. Its calls follow one another.
pub fn sound() -> History {
    let result = GameResult::default().with_reason(EndReason::Won).with_winner_id("ann");
    let answers = [
        Answer::Created,
        Answer::Seated { player: "ann".into() },
        Answer::Seated { player: "bob".into() },
        Answer::Rolled { sequence: 5, roll: roll("ann", "bob") },
        Answer::Read { sequence: 5, turn: "bob".into() },
        Answer::Refused { player: "ann".into(), after_silence: false },
        Answer::Read { sequence: 5, turn: "bob".into() },
        Answer::Rolled { sequence: 7, roll: roll("ann", "") },
    ];
    let entry = |rank, player, wins| {
        let entry = LeaderboardEntry::default().with_rank(rank).with_player_id(player);
        entry.with_wins(wins).with_games(2)
    };
    let leaderboard = vec![entry(1, "ann", 2), entry(2, "bob", 0)];
    let mut history =
        History { readings: vec![Reading::default(); 2], leaderboard, ..History::default() };
    for game in ["a", "b"] {
        history.calls.extend(answers.iter().zip(0..).map(|(answer, at)| Call {
            game: game.into(),
            began: SECOND * (2 * at),
            ended: SECOND * (2 * at + 1),
            answer: answer.clone(),
        }));
        let seen = events(&result).into_iter().map(|event| (SECOND * 99, event)).collect();
        history.streams.push(Stream {
            game: game.into(),
            after: 0,
            began: SECOND,
            opened: Some(SECOND),
            events: seen,
            ended: SECOND * 99,
            end: End::Ok,
        });
        history.games.insert(game.into(), events(&result));
        for reading in &mut history.readings {
            reading.results.push(EndedGame::default().with_uid(game).with_result(result.clone()));
        }
    }
    history
}

pub fn game(history: &mut History) -> &mut Vec<Event> {
    history.games.get_mut("a").unwrap()
}

#[track_caller]
fn assert_found(violation: Violation, damage: impl FnOnce(&mut History)) {
    let mut history = sound();
    damage(&mut history);
    assert_eq!(check(&history).first().map(|(first, _)| *first), Some(violation));
}

#[test]
fn a_sound_history_passes() {
    assert_eq!(check(&sound()), []);
}

#[test]
fn a_refusal_that_calls_a_running_game_over_is_found() {
    let mut history = sound();
    history.calls[ANN_REFUSED].answer = Answer::Over;
    assert_eq!(check(&history), []);
    // Until a failover took it back, the game had no end.
    let fork = Fork { events: game(&mut history)[..5].to_vec(), kept: 5 };
    history.losses.push(Loss { at: SECOND * 12, games: [("a".into(), fork)].into() });
    assert_eq!(check(&history).first().map(|(first, _)| *first), Some(Violation::Untrue));
}

#[test]
fn a_missing_event_or_end_is_found() {
    assert_found(Violation::Gap, |history| _ = game(history).remove(5));
    assert_found(Violation::Gap, |history| _ = game(history).pop());
}

#[test]
fn an_answered_call_that_was_not_stored_is_found() {
    assert_found(Violation::Lost, |history| _ = history.games.remove("a"));
    assert_found(Violation::Lost, |history| history.calls.push(history.calls[ANN_ROLLS].clone()));
    assert_found(Violation::Lost, |history| {
        history.calls[BOB_SEATED].answer = Answer::Seated { player: "cy".into() };
    });
    assert_found(Violation::Lost, |history| {
        game(history)[4].kind = Some(Kind::DiceRolled(roll("ann", "bob").with_faces([6])));
    });
}

#[test]
fn a_retry_that_was_carried_out_twice_is_found() {
    assert_found(Violation::Unasked, |history| _ = history.calls.remove(ANN_ROLLS));
    assert_found(Violation::Unasked, |history| _ = history.calls.remove(BOB_SEATED));
    assert_found(Violation::Unasked, |history| history.calls.retain(|call| call.game != "a"));
}

#[test]
fn an_attempt_that_got_no_answer_excuses_one_roll() {
    let mut history = sound();
    history.calls[ANN_REFUSED].answer =
        Answer::Refused { player: "ann".into(), after_silence: true };
    history.calls.remove(7);
    assert_eq!(check(&history), []);
    history.calls.remove(ANN_ROLLS);
    assert_eq!(check(&history)[0].0, Violation::Unasked);
}

#[test]
fn a_stale_read_is_found() {
    assert_found(Violation::Stale, |history| {
        history.calls[READ].answer = Answer::Read { sequence: 4, turn: "ann".into() };
    });
    assert_found(Violation::Stale, |history| {
        history.streams[0].events[5].0 = history.calls[ANN_ROLLS].ended;
    });
    assert_found(Violation::Stale, |history| history.streams[0].events[4].0 = Duration::ZERO);
}

#[test]
fn an_answer_that_was_never_true_is_found() {
    assert_found(Violation::Untrue, |history| {
        history.calls[READ].answer = Answer::Read { sequence: 5, turn: "ann".into() };
    });
    assert_found(Violation::Untrue, |history| {
        history.calls[ANN_REFUSED].answer =
            Answer::Refused { player: "bob".into(), after_silence: false };
    });
}

#[test]
fn an_early_deadline_is_found() {
    assert_found(Violation::EarlyDeadline, |history| game(history)[5].time = game(history)[4].time);
}

#[test]
fn a_watcher_who_saw_anything_else_is_found() {
    assert_found(Violation::Stream, |history| _ = history.streams[0].events.remove(2));
    assert_found(Violation::Stream, |history| _ = history.streams[0].events.pop());
    assert_found(Violation::Stream, |history| history.streams[0].events.swap(1, 2));
    assert_found(Violation::Stream, |history| {
        let events = &mut history.streams[0].events;
        events.insert(2, events[2].clone());
    });
}

#[test]
fn a_result_that_is_skipped_repeated_changed_or_out_of_order_is_found() {
    assert_found(Violation::Feed, |history| {
        history.readings.iter_mut().for_each(|r| _ = r.results.pop())
    });
    assert_found(Violation::Feed, |history| history.readings[0].results.extend_from_within(..1));
    assert_found(Violation::Feed, |history| history.readings[0].results[0].result = None);
    assert_found(Violation::Feed, |history| history.readings[1].results.reverse());
}

#[test]
fn a_miscounted_leaderboard_is_found() {
    assert_found(Violation::Leaderboard, |history| history.leaderboard[0].wins += 1);
    assert_found(Violation::Leaderboard, |history| history.leaderboard[1].games -= 1);
    assert_found(Violation::Leaderboard, |history| history.leaderboard[1].rank = 1);
    assert_found(Violation::Leaderboard, |history| _ = history.leaderboard.pop());
}
