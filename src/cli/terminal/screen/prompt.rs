//! The last line of the screen: whose turn it is, and the keys that do something now.

use std::time::{SystemTime, UNIX_EPOCH};

use crossterm::style::{ContentStyle, Stylize};

use super::{entry::Entry, line::Line};
use crate::{
    cli::terminal::{
        Session,
        part::{Cue, Need},
    },
    language::{Language, say},
    rules::{Game, State, Time},
};

const MIN_STATUS_WIDTH: usize = 16;
const MAX_STATUS_WIDTH: usize = 34;

/// A key, the id of the message that says what it does, and whether it does that now.
type Key = (&'static str, &'static str, bool);

pub fn playing(session: &Session, cue: Option<Cue>, can_scroll: bool, width: usize) -> Line {
    let (game, language) = (&session.game, session.part.language);
    let ours = session.cue_for_person().map(|cue| cue.need);
    let is_asked = matches!(ours, Some(Need::Verdict { .. }));
    let named = |message, seat| say!(language, message, name = session.name_at(seat));
    let status = match (game.state(), cue.map(|cue| (cue.need, cue.seat))) {
        (State::Finished, _) => return Line::default(),
        _ if !session.is_connected => return Line::plain(say!(language, "terminal-reconnecting")),
        (State::Waiting, _) => say!(language, "terminal-lobby"),
        (_, Some((_, seat))) if is_asked => named("terminal-ask-verdict", seat),
        (_, Some((Need::Verdict { .. }, seat))) => named("terminal-awaits-verdict", seat),
        (_, Some((Need::Answer { .. }, seat))) => named("terminal-to-answer", seat),
        (_, Some((Need::Roll, seat))) => named("terminal-to-roll", seat),
        (_, Some((Need::Grant, seat))) => named("terminal-no-roll", seat),
        (_, None) => say!(language, "terminal-free-play"),
    } + &countdown(game, language);
    let (is_player, is_running) = (session.part.is_player(), game.state() == State::Running);
    let keys = [
        ("Enter", "terminal-key-roll", ours == Some(Need::Roll)),
        ("y", "terminal-key-yes", is_asked),
        ("n", "terminal-key-no", is_asked),
        ("+", "terminal-key-grant", ours == Some(Need::Grant)),
        ("g", "terminal-key-start", is_player && !is_running),
        ("u", "terminal-key-undo", is_player && is_running && game.settings().rules.allow_undo),
        ("←↑↓→", "terminal-key-scroll", can_scroll),
        ("s", "terminal-key-save", true),
        ("q", "terminal-key-quit", true),
    ];
    let keys = key_list(keys, language);
    let room = room_beside(&keys, width).min(MAX_STATUS_WIDTH);
    Line::plain(status).fit(room).then(keys)
}

pub fn answering(session: &Session, entry: &Entry, can_scroll: bool, width: usize) -> Line {
    let language = session.part.language;
    let keys = [
        ("Enter", "terminal-key-answer", true),
        ("↑↓", "terminal-key-scroll", can_scroll),
        ("/s", "terminal-key-save", true),
        ("/q", "terminal-key-quit", true),
    ];
    let keys = Line::plain(countdown(&session.game, language)).then(key_list(keys, language));
    let room = room_beside(&keys, width);
    let typed = format!("> {}_", entry.shown(room.saturating_sub("> _".len())));
    Line::plain(typed).fit(room).then(keys)
}

pub fn quitting(language: Language) -> Line {
    let keys = [
        ("s", "terminal-key-save-and-quit", true),
        ("q", "terminal-key-quit-anyway", true),
        ("n", "terminal-key-play-on", true),
    ];
    Line::plain(say!(language, "terminal-unsaved")).then(key_list(keys, language))
}

fn room_beside(keys: &Line, width: usize) -> usize {
    width.saturating_sub(keys.width()).max(width.min(MIN_STATUS_WIDTH))
}

fn key_list(keys: impl IntoIterator<Item = Key>, language: Language) -> Line {
    let keys = keys.into_iter().filter(|(.., applies)| *applies);
    keys.fold(Line::default(), |line, (key, action, _)| {
        line.and(format!("  {key}"), ContentStyle::new().bold())
            .and(format!(" {}", say!(language, action)), ContentStyle::new().dim())
    })
}

/// By this machine's clock, which may be a little off the server's.
fn countdown(game: &Game, language: Language) -> String {
    let is_bots_turn = game.current_player().is_some_and(|player| player.bot);
    let Some(deadline) = game.deadline().filter(|_| !is_bots_turn) else { return String::new() };
    let now = Time(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let (message, count) = match deadline.since(now).as_secs_f64().ceil() as u64 {
        seconds @ ..=300 => ("terminal-seconds-left", seconds),
        seconds @ ..=7_200 => ("terminal-minutes-left", seconds.div_ceil(60)),
        seconds @ ..=172_800 => ("terminal-hours-left", seconds.div_ceil(3_600)),
        seconds => ("terminal-days-left", seconds.div_ceil(86_400)),
    };
    format!(" {}", say!(language, message, count = count))
}
