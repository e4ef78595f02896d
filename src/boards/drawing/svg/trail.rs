//! The latest move: a ring where a piece was, a line along its way, and a frame where it stopped.

use std::fmt::{self, Formatter};

use super::{Grid, corner, jumps::anchor};
use crate::{
    boards::drawing::Theme,
    rules::{Square, Step, StepKind},
};

pub fn draw(out: &mut Formatter<'_>, grid: Grid<'_>, steps: &[Step], theme: &Theme) -> fmt::Result {
    let Some(first) = steps.first() else { return Ok(()) };
    let last = steps.iter().rfind(|step| step.player == first.player).unwrap_or(first);
    let way = fmt::from_fn(|out| {
        for step in steps.iter().filter(|step| step.from != step.to) {
            write!(out, "M")?;
            for (x, y) in squares_of(step).into_iter().map(|square| anchor(grid, square)) {
                write!(out, "{x} {y} ")?;
            }
        }
        Ok(())
    });
    let ((x, y), (left, top)) = (anchor(grid, first.from), corner(grid, last.to));

    writeln!(
        out,
        r#"<g class="sl-move" color="{}" fill="none" stroke-linecap="round">"#,
        theme.accent
    )?;
    // The first, broader line sets the second off from whatever it crosses.
    for (colour, width) in [(theme.square.to_string().as_str(), 15), ("currentColor", 9)] {
        writeln!(
            out,
            r#"<g stroke="{colour}" stroke-width="{width}"><path d="{way}" stroke-dasharray="4 18"/><rect x="{}" y="{}" width="96" height="96" rx="10"/></g>"#,
            left + 2,
            top + 2,
        )?;
    }
    let fill = theme.square;
    writeln!(
        out,
        r#"<circle cx="{x}" cy="{y}" r="15" fill="{fill}" stroke="currentColor" stroke-width="8"/></g>"#
    )
}

/// A piece that walks passes every square on its way. Any other step goes straight.
fn squares_of(&Step { kind, from, to, .. }: &Step) -> Vec<Square> {
    match kind {
        StepKind::Move | StepKind::Bounce | StepKind::SentBack => {
            from.min(to).through(from.max(to)).collect()
        }
        _ => vec![from, to],
    }
}
