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
    cli::terminal::{Session, session::Odds, story, tame},
    rules::{Game, Happening, Square, State, StepKind, Time},
};

/// With these, the classic board fills 80 by 24.
const PANEL_WIDTH: usize = 20;
const STORY_HEIGHT: usize = 3;

const MOST_PANEL_WIDTH: usize = 34;
const MOST_STORY_HEIGHT: usize = 8;

#[derive(Default)]
pub struct View {
    pub odds: Odds,
    story: VecDeque<String>,
    /// The squares that the latest roll touched.
    trail: Vec<Square>,
    /// The column and row to keep in sight on a board that does not fit. `None`: the start.
    focus: Option<(u32, u32)>,
    /// As last drawn. Near an edge it is not the focus, and scrolling goes on from here.
    middle: (u32, u32),
}

impl View {
    pub fn show(&mut self, happening: &Happening, session: &Session) {
        let game = &session.game;
        self.note(story::tell(happening, game));
        let (mover, resting) = match happening {
            Happening::Rolled(rolled) => {
                let own = rolled.steps.iter().filter(|step| {
                    step.player == rolled.player && step.kind != StepKind::TurnMissed
                });
                self.trail = own.map(|step| step.to).collect();
                (&rolled.player, rolled.to)
            }
            Happening::Undone { next, .. } => {
                self.trail.clear();
                (next, game.position().mover().token.square)
            }
            _ => return,
        };
        // Players keep their own tokens in sight, and a watcher whichever moved.
        if session.part.plays_for(mover) || !session.part.is_player() {
            self.focus = Some(Grid::of(&game.settings().board).place(resting));
        }
    }

    pub fn note(&mut self, line: String) {
        if self.story.len() == MOST_STORY_HEIGHT {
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
        let room = Size {
            width: size.width.saturating_sub(PANEL_WIDTH),
            height: size.height.saturating_sub(STORY_HEIGHT + 1),
        };
        let focus = self.focus.unwrap_or_else(|| Grid::of(board).place(Square::FIRST));
        let window = Window::new(board, room, focus);
        self.middle = window.middle();

        let board_width = window.size().width + 1;
        let width = size.width.saturating_sub(board_width).min(MOST_PANEL_WIDTH);
        let players = panel::draw(game, &self.odds, Size { width, height: room.height });
        let squares = window.draw(&game.players(), &self.trail);
        let height = squares.len().max(players.len());
        let (mut squares, mut players) = (squares.into_iter(), players.into_iter());
        let mut side_by_side = || {
            let (left, right) = (squares.next(), players.next());
            left.unwrap_or_default().fit(board_width).then(right.unwrap_or_default())
        };
        let mut frame: Vec<_> = (0..height.min(room.height)).map(|_| side_by_side()).collect();

        let height = size.height.saturating_sub(frame.len() + 1).min(MOST_STORY_HEIGHT);
        frame.extend(self.latest(session, Size { width: size.width, height }));
        frame.push(prompt(session, window.is_whole(), size.width));
        frame.into_iter().map(|line| line.cut(size.width)).collect()
    }

    /// Exactly as high as `room`, with the newest line in bold at the bottom.
    fn latest(&self, session: &Session, room: Size) -> Vec<Line> {
        let invitation = (session.game.state() == State::Waiting)
            .then(|| story::invitation(&session.game, &session.game_id));
        let newest_first = self.story.iter().chain(&invitation).rev().enumerate();
        let rows = newest_first.flat_map(|(age, text)| {
            let style = if age == 0 { ContentStyle::new().bold() } else { ContentStyle::new() };
            let rows = wrap(text, room.width).into_iter().take(room.height);
            rows.rev().map(move |row| Line::styled(row, style))
        });
        let mut rows: Vec<_> = rows.take(room.height).collect();
        rows.resize(room.height, Line::default());
        rows.reverse();
        rows
    }
}

/// Whose turn it is, and the keys that do something now.
fn prompt(session: &Session, sees_whole_board: bool, width: usize) -> Line {
    let (game, is_player) = (&session.game, session.part.is_player());
    let status = match (game.state(), game.current_player()) {
        (State::Finished, _) => return Line::default(),
        _ if !session.is_connected => return Line::plain("Reconnecting… (q quits)"),
        (_, Some(player)) => format!("{} to roll{}", tame(&player.display_name), countdown(game)),
        (_, None) => format!("In the lobby{}", countdown(game)),
    };
    let is_running = game.state() == State::Running;
    let keys = [
        ("Enter", "roll", session.our_player().is_some() && !session.part.automatic),
        ("g", "start now", is_player && !is_running),
        ("u", "undo", is_player && is_running && game.settings().rules.allow_undo),
        ("←↑↓→", "scroll", !sees_whole_board),
        ("s", "save", true),
        ("q", "quit", true),
    ];
    let keys = keys.iter().filter(|(_, _, applies)| *applies);
    let keys = keys.fold(Line::default(), |line, (key, action, _)| {
        line.and(format!("  {key}"), ContentStyle::new().bold())
            .and(format!(" {action}"), ContentStyle::new().dim())
    });
    let room = width.saturating_sub(keys.width()).clamp(width.min(16), MOST_PANEL_WIDTH);
    Line::plain(status).fit(room).then(keys)
}

/// By this machine's clock, which may be a little off the server's.
fn countdown(game: &Game) -> String {
    let is_bots_turn = game.current_player().is_some_and(|player| player.bot);
    let Some(deadline) = game.deadline().filter(|_| !is_bots_turn) else { return String::new() };
    let now = Time(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    format!(" ({:.0} s)", deadline.since(now).as_secs_f64().ceil())
}
