//! A list with no headings: a jump on each line, and perhaps a title above them.

use super::{
    entry::{self, Entry},
    line::{Line, area},
    sketch::Sketch,
    words::Kind,
};
use crate::{
    files::{
        cell::{is_number, number},
        grid::{Row, Sheet, is_error},
        message::{Message, Result, message, quoted, refuse, require},
        report::Place,
        vocabulary::plain,
    },
    rules::JumpDraft,
};

struct Listed {
    row: usize,
    jump: JumpDraft,
    /// Whether its line or its section calls it a snake or a ladder.
    has_kind: bool,
}

/// `size` is the one that the person gave.
pub fn read(sheet: &Sheet, size: Option<i32>, sketch: &mut Sketch) -> Result<()> {
    let label = sketch.report.sheet_label.clone();
    let row_at = |number| Place::Row(label.clone(), number);
    let place_of = |number| if sheet.name.is_some() { row_at(number) } else { Place::Line(number) };
    let (mut section, mut title, mut listed) = (None, None, Vec::<Listed>::new());
    for row in &sheet.rows {
        let (line, place, mut headings) = (Line::of(row), place_of(row.number), None);
        sketch.read_row(&place, |sketch| {
            if line.is_blank() || line.read_property(&place, sketch)? {
            } else if let Some(kind) = line.section() {
                section = Some(kind);
            } else if listed.is_empty() && is_title(row, &line) {
                // Of several titles, the one that is most like headings is kept.
                title.take_if(|(_, earlier): &mut (_, Line)| earlier.cells <= line.cells);
                title.get_or_insert((row.number, line));
            } else {
                headings = title.take().filter(|(_, title)| could_be_headings(title, &line));
                (0..row.cells.len()).try_for_each(|column| row.check(column))?;
                let (entry, has_kind) = jump(&line, section)?;
                listed.extend(entry.jump.map(|jump| Listed { row: row.number, jump, has_kind }));
                sketch.add(&place, entry)?;
            }
            Ok(())
        });
        if let Some((number, headings)) = headings {
            return Err(unknown_headings(&row_at(number), &headings));
        }
    }
    match (listed.first(), title) {
        _ if sketch.report.has_faults() => {}
        (Some(first), _) => {
            let size = size.or(sketch.size.get().map(|(_, size)| size));
            sketch.read_row(&place_of(first.row), |_| check_first_pair(first, &listed[1..], size));
        }
        (None, Some((row, title))) if title.cells > 1 => {
            return Err(unknown_headings(&row_at(row), &title));
        }
        (None, _) => refuse!("files-board-no-jumps"),
    }
    sketch.keep_preset_if_unchanged();
    Ok(())
}

/// Two squares, and perhaps a word for the kind. Also gives whether the kind is known.
pub fn jump(line: &Line, section: Option<Kind>) -> Result<(Entry, bool)> {
    let (mut squares, mut kinds) = (Vec::new(), Vec::from_iter(section));
    for word in &line.words {
        match (Kind::named(word), word.to_lowercase().as_str(), squares.len()) {
            (Some(kind), ..) => kinds.push(kind),
            (_, "from", 0) | (_, "to", 1) => {}
            _ if word.contains(char::is_alphabetic) && !is_number(word) => {
                refuse!("files-board-list-word", text = quoted(word))
            }
            _ => squares.push(number(word)?),
        }
    }
    let (shown, has_kind) = (quoted(&line.text), !kinds.is_empty());
    match squares[..] {
        [from, to] => Ok((entry::pair(from, to, kinds)?, has_kind)),
        [] => refuse!("files-board-list-no-number", text = shown),
        [only] => refuse!("files-board-list-one-number", text = shown, number = only),
        _ => refuse!("files-board-list-many-numbers", text = shown),
    }
}

/// Whether it is plainly prose, and not a jump gone wrong such as `snake n/a 26`.
fn is_title(row: &Row, Line { text, words, .. }: &Line) -> bool {
    if row.cells.iter().any(|cell| cell.flaw.is_some()) || words.iter().any(|it| is_error(it)) {
        return false;
    }
    match runs_of_digits(text).count() {
        0 => true,
        _ if text.starts_with(char::is_numeric) => false,
        1 if !words.iter().any(|word| is_number(word)) => words.len() > 1,
        1 if row.filled().any(is_number) => false,
        1 => words.iter().filter(|word| Kind::named(word).is_none()).count() > 2,
        2 if words.iter().any(|word| area(word).is_some()) => true,
        _ => words.iter().any(|word| is_date(word)),
    }
}

fn is_date(word: &str) -> bool {
    runs_of_digits(word).count() >= 3 && runs_of_digits(word).any(|run| run.len() == 4)
}

fn runs_of_digits(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_numeric()).filter(|run| !run.is_empty())
}

/// Headings in words that we do not know may put the end of a jump before its start.
fn could_be_headings(title: &Line, first: &Line) -> bool {
    const TOPICS: [&str; 6] = ["board", "game", "class", "jumps", "snakes", "ladders"];
    let is_on_topic = title.words.iter().any(|word| TOPICS.contains(&plain(word).as_str()));
    let has_word_for_each = title.cells >= first.cells && title.words.len() == first.words.len();
    title.cells > 1 && first.cells > 1 || has_word_for_each && !is_on_topic
}

fn unknown_headings(place: &Place, headings: &Line) -> Message {
    place.says(message!("files-board-unknown-headings", headings = quoted(&headings.text)))
}

/// Many programs begin a file with two counts, or with the rows and columns. `size` is the
/// board's, if it is known.
fn check_first_pair(first: &Listed, rest: &[Listed], size: Option<i32>) -> Result<()> {
    let highest = rest.iter().map(|Listed { jump, .. }| jump.from.max(jump.to)).max();
    let Some(highest) = highest.filter(|_| !first.has_kind) else { return Ok(()) };
    let (one, other, count) = (first.jump.from, first.jump.to, rest.len() as i32);
    let (low, high, area) = (one.min(other), one.max(other), one.saturating_mul(other));

    let snakes = rest.iter().filter(|Listed { jump, .. }| jump.to < jump.from).count() as i32;
    let are_counts = low.saturating_add(high) == count && [low, high, 0, count].contains(&snakes);
    let is_size_and_count =
        low == count && count > 1 && high > highest && size.is_none_or(|it| it == high);

    let stands_apart = count > 1 && rest[0].row > first.row + 1 && rest[1].row == rest[0].row + 1;
    let fills_grid =
        highest > area / 2 && high.abs_diff(low) <= 3 || area <= 100 && highest > area / 4 * 3;
    let are_sides = (2..=100).contains(&low)
        && high <= low * 2
        && highest <= area
        && size.map_or(stands_apart || fills_grid, |size| size == area);

    let is_unlike_the_rest = count > 1 && rest.iter().all(|jump| jump.has_kind);
    let is_in_doubt = are_counts || are_sides || is_size_and_count || is_unlike_the_rest;
    require!(!is_in_doubt, "files-board-list-first-pair", one = one, other = other);
    Ok(())
}
