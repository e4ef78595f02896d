//! The bar chart of `docs/performance.md`. It brings its own background, to suit any page.

use crate::support::report::{number, whole};

const WIDTH: usize = 780;
const MARGIN: usize = 24;
const LEGEND_TOP: usize = 72;
const TOP: usize = 104;
const ROW: usize = 30;
const BARS_LEFT: usize = 340;
const LONGEST_BAR: f64 = 345.0;

const TITLE: &str = "Rolls a second";
const SUBTITLE: &str = "Whole games of two players, on two cores.";
/// Each entry has its left edge.
const LEGEND: [(Class, usize, &str); 3] = [
    (Class::Ours, MARGIN, "snakeladder: on disk, then shown"),
    (Class::Durable, 282, "A peer: on disk, then shown"),
    (Class::Volatile, 508, "A peer: stored later, or never"),
];
const STYLE: &str = "
    text { font: 14px system-ui, sans-serif; fill: #1f2328 }
    .title { font-size: 18px; font-weight: 600 }
    .heading { font-weight: 600 }
    .note { font-size: 13px; fill: #59636e }
    .card { fill: #ffffff; stroke: #d1d9e0 }
    .ours { fill: #1f9d55 }
    .durable { fill: #8c959f }
    .volatile { fill: none; stroke: #8c959f; stroke-width: 1.5 }
    @media (prefers-color-scheme: dark) {
      text { fill: #f0f6fc }
      .note { fill: #9198a1 }
      .card { fill: #0d1117; stroke: #3d444d }
    }";

#[derive(Clone, Copy)]
pub enum Class {
    Ours,
    /// A peer that syncs a roll before it shows it.
    Durable,
    /// A peer that can lose a roll that it has shown.
    Volatile,
}

impl Class {
    fn name(self) -> &'static str {
        match self {
            Self::Ours => "ours",
            Self::Durable => "durable",
            Self::Volatile => "volatile",
        }
    }
}

pub struct Bar {
    pub name: &'static str,
    pub games: usize,
    pub value: f64,
    pub class: Class,
}

/// The bars are grouped by the number of games, and all have one scale.
pub fn draw(mut bars: Vec<Bar>) -> String {
    bars.sort_by(|a, b| a.games.cmp(&b.games).then(b.value.total_cmp(&a.value)));
    let scale = LONGEST_BAR / bars.iter().map(|bar| bar.value).fold(0.0, f64::max);
    let (mut body, mut top) = (LEGEND.map(legend_entry).concat(), TOP);
    for group in bars.chunk_by(|a, b| a.games == b.games) {
        body += &heading(top, group[0].games);
        for bar in group {
            top += ROW;
            body += &row(top, bar, scale);
        }
        top += ROW + MARGIN / 2;
    }
    let (height, card_width, card_height) = (top, WIDTH - 1, top - 1);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" role="img">
  <title>{TITLE}</title>
  <style>{STYLE}
  </style>
  <rect class="card" x="0.5" y="0.5" width="{card_width}" height="{card_height}" rx="8"/>
  <text class="title" x="{MARGIN}" y="36">{TITLE}</text>
  <text class="note" x="{MARGIN}" y="58">{SUBTITLE}</text>
{body}</svg>
"#
    )
}

fn legend_entry((class, left, text): (Class, usize, &str)) -> String {
    let (class, text_left, baseline) = (class.name(), left + 18, LEGEND_TOP + 11);
    format!(
        r#"  <rect class="{class}" x="{left}" y="{LEGEND_TOP}" width="12" height="12" rx="2"/>
  <text class="note" x="{text_left}" y="{baseline}">{text}</text>
"#
    )
}

fn heading(top: usize, games: usize) -> String {
    let (baseline, games) = (top + 16, whole(games));
    format!(
        r#"  <text class="heading" x="{MARGIN}" y="{baseline}">{games} games at once</text>
"#
    )
}

fn row(top: usize, Bar { name, value, class, .. }: &Bar, scale: f64) -> String {
    let length = (value * scale).ceil() as usize;
    let (baseline, figure_left) = (top + 16, BARS_LEFT + length + 8);
    let (class, figure) = (class.name(), number(*value));
    format!(
        r#"  <text x="{MARGIN}" y="{baseline}">{name}</text>
  <rect class="{class}" x="{BARS_LEFT}" y="{top}" width="{length}" height="22" rx="2"/>
  <text x="{figure_left}" y="{baseline}">{figure}</text>
"#
    )
}
