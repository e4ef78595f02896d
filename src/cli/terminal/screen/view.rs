//! What goes where: the board and the players, then the latest events, then the keys.

use std::{
    collections::VecDeque,
    time::{SystemTime, UNIX_EPOCH},
};

use crossterm::style::{ContentStyle, Stylize};

use super::{
    board::Window,
    line::{Line, wrap},
    panel,
    tty::Size,
};
use crate::{
    boards::drawing::Grid,
    cli::terminal::{
        Session,
        part::{Cue, Need},
        session::Odds,
        words,
    },
    rules::{
        Event, Game, Happening, Resolved, Rolled, Square, State, StepKind, Time, note_in_words,
    },
};

/// With these, the classic board fills 80 by 24.
const PANEL_WIDTH: usize = 20;
const STORY_HEIGHT: usize = 3;

const MAX_PANEL_WIDTH: usize = 34;
const MAX_STORY_HEIGHT: usize = 8;

#[derive(Default)]
pub struct View {
    pub odds: Odds,
    /// The player wants to quit a game that is not saved.
    pub asks_to_save: bool,
    story: VecDeque<String>,
    /// Of the latest roll that stands.
    faces: Vec<u32>,
    /// The squares that the latest roll touched.
    trail: Vec<Square>,
    /// The column and row to keep in sight on a board that does not fit. `None`: the start.
    focus: Option<(u32, u32)>,
    /// As last drawn. Near an edge it is not the focus, and scrolling goes on from here.
    middle: (u32, u32),
}

impl View {
    pub fn show(&mut self, event: &Event, session: &Session) {
        let (game, happening) = (&session.game, &event.happening);
        self.note(session.tell(event));
        if let Happening::Rolled(rolled) = happening {
            self.faces = rolled.faces.to_vec();
        }
        let (mover, resting) = match happening {
            Happening::Rolled(Rolled { player, steps, to, .. })
            | Happening::Resolved(Resolved { player, steps, to, .. }) => {
                let own = steps
                    .iter()
                    .filter(|step| step.player == *player && step.kind != StepKind::TurnMissed);
                self.trail = own.map(|step| step.to).collect();
                (player, *to)
            }
            Happening::Undone { next, .. } => {
                self.trail.clear();
                self.faces.clear();
                (next, game.position().mover().piece.square)
            }
            _ => return,
        };
        // Players keep their own pieces in sight, and a watcher whichever moved.
        if session.part.plays_for(mover) || !session.part.is_player() {
            self.focus = Some(Grid::of(&game.settings().board).place(resting));
        }
    }

    pub fn note(&mut self, line: String) {
        if self.story.len() == MAX_STORY_HEIGHT {
            self.story.pop_front();
        }
        self.story.push_back(line);
    }

    pub fn scroll(&mut self, columns: i32, rows: i32) {
        let (column, row) = self.middle;
        self.middle = (column.saturating_add_signed(columns), row.saturating_add_signed(rows));
        self.focus = Some(self.middle);
    }

    /// No larger than `size`.
    pub fn frame(&mut self, session: &Session, size: Size) -> Vec<Line> {
        let (game, board) = (&session.game, &session.game.settings().board);
        let cue = session.part.focus(game);
        let pinned = pinned(session, cue);
        // The board gives way to a long note, which must be read in full.
        let newest = pinned.as_ref().or(self.story.back()).filter(|_| !board.notes().is_empty());
        let story_height = newest.map_or(0, |line| wrap(line, size.width).len());
        let room = Size {
            width: size.width.saturating_sub(PANEL_WIDTH),
            height: size
                .height
                .saturating_sub(story_height.clamp(STORY_HEIGHT, MAX_STORY_HEIGHT) + 1),
        };
        let focus = self.focus.unwrap_or_else(|| Grid::of(board).place(Square::FIRST));
        let window = Window::new(board, room, focus);
        self.middle = window.middle();

        let board_width = window.size().width + 1;
        let width = size.width.saturating_sub(board_width).min(MAX_PANEL_WIDTH);
        let players = panel::draw(
            game,
            cue.map(|cue| cue.seat),
            &self.odds,
            &self.faces,
            Size { width, height: room.height },
        );
        let squares = window.draw(&game.players(), &self.trail);
        let height = squares.len().max(players.len());
        let (mut squares, mut players) = (squares.into_iter(), players.into_iter());
        let mut side_by_side = || {
            let (left, right) = (squares.next(), players.next());
            left.unwrap_or_default().fit(board_width).then(right.unwrap_or_default())
        };
        let mut frame: Vec<_> = (0..height.min(room.height)).map(|_| side_by_side()).collect();

        let height = size.height.saturating_sub(frame.len() + 1).min(MAX_STORY_HEIGHT);
        frame.extend(self.latest(pinned, Size { width: size.width, height }));
        frame.push(if self.asks_to_save {
            let keys = [("s", "save and quit"), ("q", "quit anyway"), ("n", "play on")];
            Line::plain("This game is not saved.").then(key_list(keys))
        } else {
            prompt(session, cue, window.is_whole(), size.width)
        });
        frame.into_iter().map(|line| line.cut(size.width)).collect()
    }

    /// Exactly as high as `room`, with the newest line in bold at the bottom.
    fn latest(&self, pinned: Option<String>, room: Size) -> Vec<Line> {
        let newest_first = self.story.iter().chain(&pinned).rev().enumerate();
        let rows = newest_first.flat_map(|(age, text)| {
            let style = if age == 0 { ContentStyle::new().bold() } else { ContentStyle::new() };
            let rows: Vec<_> = text.lines().flat_map(|line| wrap(line, room.width)).collect();
            rows.into_iter().take(room.height).rev().map(move |row| Line::styled(row, style))
        });
        let mut rows: Vec<_> = rows.take(room.height).collect();
        rows.resize(room.height, Line::default());
        rows.reverse();
        rows
    }
}

/// What stays under the events for as long as it holds: a lobby's invitation, or an open question.
fn pinned(session: &Session, cue: Option<Cue>) -> Option<String> {
    let game = &session.game;
    match cue {
        Some(Cue { need: Need::Verdict { .. }, seat }) => {
            let question = note_in_words(
                &game.settings().board,
                game.position().contestants[seat].piece.square,
            )?;
            Some(format!("For {}: {question}", session.name_at(seat)))
        }
        _ => (game.state() == State::Waiting)
            .then(|| words::invitation(game, &session.join_command())),
    }
}

/// Whose turn it is, and the keys that do something now.
fn prompt(session: &Session, cue: Option<Cue>, sees_whole_board: bool, width: usize) -> Line {
    let (game, is_player) = (&session.game, session.part.is_player());
    let ours = session.cue().map(|cue| cue.need).filter(|_| !session.part.automatic);
    let is_asked = matches!(ours, Some(Need::Verdict { .. }));
    let status = match (game.state(), cue.map(|cue| (cue.need, session.name_at(cue.seat)))) {
        (State::Finished, _) => return Line::default(),
        _ if !session.is_connected => return Line::plain("Reconnecting… (q quits)"),
        (State::Waiting, _) => "In the lobby".to_owned(),
        (_, Some((_, name))) if is_asked => format!("Did {name} answer rightly?"),
        (_, Some((Need::Verdict { .. }, name))) => format!("{name} awaits a verdict"),
        (_, Some((Need::Roll, name))) => format!("{name} to roll"),
        (_, Some((Need::Grant, name))) => format!("{name} has no roll in hand"),
        (_, None) => "Free play".to_owned(),
    } + &countdown(game);
    let is_running = game.state() == State::Running;
    let keys = [
        ("Enter", "roll", ours == Some(Need::Roll)),
        ("y", "yes", is_asked),
        ("n", "no", is_asked),
        ("+", "grant one", ours == Some(Need::Grant)),
        ("g", "start now", is_player && !is_running),
        ("u", "undo", is_player && is_running && game.settings().rules.allow_undo),
        ("←↑↓→", "scroll", !sees_whole_board),
        ("s", "save", true),
        ("q", "quit", true),
    ];
    let keys = key_list(
        keys.into_iter().filter_map(|(key, action, applies)| applies.then_some((key, action))),
    );
    let room = width.saturating_sub(keys.width()).clamp(width.min(16), MAX_PANEL_WIDTH);
    Line::plain(status).fit(room).then(keys)
}

fn key_list(keys: impl IntoIterator<Item = (&'static str, &'static str)>) -> Line {
    keys.into_iter().fold(Line::default(), |line, (key, action)| {
        line.and(format!("  {key}"), ContentStyle::new().bold())
            .and(format!(" {action}"), ContentStyle::new().dim())
    })
}

/// By this machine's clock, which may be a little off the server's.
fn countdown(game: &Game) -> String {
    let is_bots_turn = game.current_player().is_some_and(|player| player.bot);
    let Some(deadline) = game.deadline().filter(|_| !is_bots_turn) else { return String::new() };
    let now = Time(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    match deadline.since(now).as_secs_f64().ceil() as u64 {
        seconds @ ..=300 => format!(" ({seconds} s)"),
        seconds @ ..=7_200 => format!(" ({} min)", seconds.div_ceil(60)),
        seconds @ ..=172_800 => format!(" ({} h)", seconds.div_ceil(3_600)),
        seconds => format!(" ({} days)", seconds.div_ceil(86_400)),
    }
}
