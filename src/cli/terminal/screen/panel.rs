//! The players, beside the board.

use crossterm::style::{ContentStyle, Stylize};
use unicode_width::UnicodeWidthStr;

use super::{dice, line::Line, palette, tty::Size};
use crate::{
    boards::drawing,
    cli::terminal::{session::Odds, words},
    language::{Language, say},
    rules::{Game, safe_name},
};

/// Under the name, clear of the piece.
const INDENT: usize = 5;
const PERCENT_WIDTH: usize = 5;

/// A heading for the figures, the players, and the latest throw's `faces` if there is room for them.
pub fn draw(
    game: &Game,
    current: Option<usize>,
    odds: &Odds,
    faces: &[u32],
    language: Language,
    room: Size,
) -> Vec<Line> {
    let has_dice = room.height > 2 * game.seats().len() + dice::HEIGHT;
    let height = room.height.saturating_sub(1 + if has_dice { dice::HEIGHT } else { 0 });
    let heading = match height / game.seats().len().max(1) {
        0 | 1 => say!(language, "terminal-heading-square"),
        _ if odds.is_empty() => String::new(),
        _ => say!(language, "terminal-heading-chance"),
    };
    let heading = " ".repeat(room.width.saturating_sub(heading.width())) + &heading;
    let mut lines = vec![Line::styled(heading, ContentStyle::new().dim())];
    lines.extend(players(game, current, odds, Size { height, ..room }, language));
    if has_dice {
        lines.extend(dice::draw(faces, room.width));
    }
    lines
}

/// Each player gets as many lines as there is room for. Where even one is too many, the list
/// follows the seat that is `current`.
fn players(
    game: &Game,
    current: Option<usize>,
    odds: &Odds,
    room: Size,
    language: Language,
) -> Vec<Line> {
    let players = game.players();
    let marks = drawing::marks(&players);
    let lines_each = (room.height / players.len().max(1)).clamp(1, 4);

    let entry = |seat: usize| {
        let (state, is_current) = (&players[seat], current == Some(seat));
        let chance = odds.get(state.player.id.as_str()).copied();
        let style = if is_current { ContentStyle::new().bold() } else { ContentStyle::new() };
        let name = Line::plain(if is_current { "▶" } else { " " })
            .and(format!(" {} ", marks[seat]), palette::piece(seat))
            .and(format!(" {}", safe_name(&state.player.display_name)), style);
        let figure = match chance {
            _ if lines_each == 1 => state.square.to_string(),
            Some(chance) => words::percent(chance),
            None => String::new(),
        };
        let heading = match figure.as_str() {
            "" => name,
            _ => name
                .fit(room.width.saturating_sub(PERCENT_WIDTH))
                .then(Line::plain(format!("{figure:>PERCENT_WIDTH$}"))),
        };
        let indented = |line| Line::plain(" ".repeat(INDENT)).then(line);
        let bar = chance.map(|chance| bar(chance, room.width.saturating_sub(INDENT), seat));
        let whereabouts = Line::plain(drawing::whereabouts(state, language));
        [heading, indented(whereabouts), bar.map(indented).unwrap_or_default(), Line::default()]
            .into_iter()
            .take(lines_each)
    };
    let first = current.unwrap_or(0).saturating_sub(room.height / 2);
    let first = first.min(players.len().saturating_sub(room.height));
    (first..players.len()).flat_map(entry).take(room.height).collect()
}

fn bar(chance: f64, width: usize, seat: usize) -> Line {
    let filled = ((chance * width as f64).round() as usize).min(width);
    Line::styled("━".repeat(filled), ContentStyle::new().with(palette::player(seat)))
        .and("┈".repeat(width - filled), ContentStyle::new().dim())
}
