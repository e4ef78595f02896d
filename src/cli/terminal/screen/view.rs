//! What goes where: the board and the players, then the latest events, then the keys.

use std::collections::VecDeque;

use crossterm::style::{ContentStyle, Stylize};

use super::{
    board::Window,
    entry::Entry,
    line::{Line, wrap},
    panel, prompt,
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
    language::say,
    rules::{Event, Happening, Resolved, Rolled, Square, State, StepKind, note_in_words},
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
    pub entry: Entry,
    /// It stays until the next roll from this keyboard, so that there is time to read it.
    pub verdict: Option<String>,
    story: VecDeque<String>,
    /// Of the latest roll that stands.
    faces: Vec<u32>,
    /// The squares that the latest roll touched.
    trail: Vec<Square>,
    /// The column and row to keep in sight on a board that does not fit. `None`: the start.
    focus: Option<(u32, u32)>,
    /// As last drawn. Near an edge it is not the focus, and scrolling goes on from here.
    middle: (u32, u32),
    /// How many rows are scrolled off the top of a question that is taller than the screen.
    rows_scrolled: Option<usize>,
}

impl View {
    pub fn show(&mut self, event: &Event, session: &Session) {
        let (game, happening) = (&session.game, &event.happening);
        self.note(session.tell(event));
        if let Happening::Rolled(rolled) = happening {
            self.faces = rolled.faces.to_vec();
            self.verdict.take_if(|_| session.part.plays_for(&rolled.player));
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
                self.verdict = None;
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
        if let Some(scrolled) = &mut self.rows_scrolled {
            *scrolled = scrolled.saturating_add_signed(rows as isize);
            return;
        }
        let (column, row) = self.middle;
        self.middle = (column.saturating_add_signed(columns), row.saturating_add_signed(rows));
        self.focus = Some(self.middle);
    }

    /// No larger than `size`.
    pub fn frame(&mut self, session: &Session, size: Size) -> Vec<Line> {
        let (game, board) = (&session.game, &session.game.settings().board);
        let cue = session.part.focus(game, &session.questions);
        let mut pinned = self.pinned(session, cue);
        // The board gives way to a long note or question, which must be read in full.
        let height_of = |text: Option<&String>| text.map_or(0, |text| rows(text, size.width).len());
        let story_height = if session.questions.has_deck {
            let room = Size { height: size.height.saturating_sub(1), ..size };
            pinned = self.scrolled(pinned.as_deref(), room);
            height_of(pinned.as_ref()) + 1
        } else if board.notes().is_empty() {
            0
        } else {
            height_of(pinned.as_ref().or(self.story.back())).min(MAX_STORY_HEIGHT)
        };
        let room = Size {
            width: size.width.saturating_sub(PANEL_WIDTH),
            height: size.height.saturating_sub(story_height.max(STORY_HEIGHT) + 1),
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
            session.part.language,
            Size { width, height: room.height },
        );
        let squares = window.draw(&game.players(), &self.trail, session.part.language);
        let height = squares.len().max(players.len());
        let (mut squares, mut players) = (squares.into_iter(), players.into_iter());
        let mut side_by_side = || {
            let (left, right) = (squares.next(), players.next());
            left.unwrap_or_default().fit(board_width).then(right.unwrap_or_default())
        };
        let mut frame: Vec<_> = (0..height.min(room.height)).map(|_| side_by_side()).collect();

        let height =
            size.height.saturating_sub(frame.len() + 1).min(MAX_STORY_HEIGHT.max(story_height));
        frame.extend(self.latest(pinned, Size { width: size.width, height }));
        frame.push(if self.asks_to_save {
            prompt::quitting(session.part.language)
        } else if self.entry.is_open() {
            prompt::answering(session, &self.entry, self.rows_scrolled.is_some(), size.width)
        } else {
            prompt::playing(session, cue, !window.is_whole(), size.width)
        });
        frame.into_iter().map(|line| line.cut(size.width)).collect()
    }

    /// What stays under the events for as long as it holds: an invitation, a question or a verdict.
    fn pinned(&self, session: &Session, cue: Option<Cue>) -> Option<String> {
        let (game, language) = (&session.game, session.part.language);
        let question = cue.and_then(|cue| {
            let Need::Verdict { .. } = cue.need else { return session.question(cue) };
            let square = game.position().contestants[cue.seat].piece.square;
            let (name, note) =
                (session.name_at(cue.seat), note_in_words(&game.settings().board, square)?);
            Some(say!(language, "terminal-question", name = name, question = note))
        });
        match (game.state(), &self.verdict, question) {
            (State::Waiting, ..) => {
                Some(words::invitation(game, &session.join_command(), language))
            }
            (_, Some(verdict), Some(question)) => Some(format!("{verdict}\n{question}")),
            (_, verdict, question) => question.or_else(|| verdict.clone()),
        }
    }

    /// The part of a deck's text that is in sight.
    fn scrolled(&mut self, text: Option<&str>, room: Size) -> Option<String> {
        let rows = rows(text.unwrap_or_default(), room.width);
        let hidden = rows.len().saturating_sub(room.height);
        self.rows_scrolled = (hidden > 0).then(|| self.rows_scrolled.unwrap_or(0).min(hidden));
        text.map(|_| rows[self.rows_scrolled.unwrap_or(0)..].join("\n"))
    }

    /// Exactly as high as `room`, with the newest line in bold at the bottom.
    fn latest(&self, pinned: Option<String>, room: Size) -> Vec<Line> {
        let newest_first = self.story.iter().chain(&pinned).rev().enumerate();
        let rows = newest_first.flat_map(|(age, text)| {
            let style = if age == 0 { ContentStyle::new().bold() } else { ContentStyle::new() };
            rows(text, room.width)
                .into_iter()
                .take(room.height)
                .rev()
                .map(move |row| Line::styled(row, style))
        });
        let mut rows: Vec<_> = rows.take(room.height).collect();
        rows.resize(room.height, Line::default());
        rows.reverse();
        rows
    }
}

fn rows(text: &str, width: usize) -> Vec<&str> {
    text.lines().flat_map(|line| wrap(line, width)).collect()
}
