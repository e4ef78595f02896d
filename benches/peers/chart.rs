//! The bar chart of `docs/performance.md`. It brings its own background, to suit any page.

use crate::support::report::number;

const WIDTH: usize = 780;
const MARGIN: usize = 24;
const TOP: usize = 80;
const ROW: usize = 34;
const BARS_LEFT: usize = 340;
const LONGEST_BAR: f64 = 345.0;

const TITLE: &str = "Rolls a second";
const SUBTITLE: &str =
    "64 games at once, each roll sent to both players. snakeladder syncs every roll to disk first.";
const STYLE: &str = "
    text { font: 14px system-ui, sans-serif; fill: #1f2328 }
    .title { font-size: 18px; font-weight: 600 }
    .subtitle { font-size: 13px; fill: #59636e }
    .card { fill: #ffffff; stroke: #d1d9e0 }
    .ours { fill: #1f9d55 }
    .peer { fill: #8c959f }
    @media (prefers-color-scheme: dark) {
      text { fill: #f0f6fc }
      .subtitle { fill: #9198a1 }
      .card { fill: #0d1117; stroke: #3d444d }
    }";

pub struct Bar {
    pub name: &'static str,
    pub value: f64,
    pub is_ours: bool,
}

pub fn draw(mut bars: Vec<Bar>) -> String {
    bars.sort_by(|a, b| b.value.total_cmp(&a.value));
    let (height, scale) = (TOP + ROW * bars.len() + MARGIN / 2, LONGEST_BAR / bars[0].value);
    let rows: String = bars.iter().enumerate().map(|(at, bar)| row(at, bar, scale)).collect();
    let (card_width, card_height) = (WIDTH - 1, height - 1);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" role="img">
  <title>{TITLE}</title>
  <style>{STYLE}
  </style>
  <rect class="card" x="0.5" y="0.5" width="{card_width}" height="{card_height}" rx="8"/>
  <text class="title" x="{MARGIN}" y="36">{TITLE}</text>
  <text class="subtitle" x="{MARGIN}" y="58">{SUBTITLE}</text>
{rows}</svg>
"#
    )
}

fn row(at: usize, Bar { name, value, is_ours }: &Bar, scale: f64) -> String {
    let (top, length) = (TOP + ROW * at, (value * scale).ceil() as usize);
    let (baseline, figure_left) = (top + 16, BARS_LEFT + length + 8);
    let (class, figure) = (if *is_ours { "ours" } else { "peer" }, number(*value));
    format!(
        r#"  <text x="{MARGIN}" y="{baseline}">{name}</text>
  <rect class="{class}" x="{BARS_LEFT}" y="{top}" width="{length}" height="22" rx="2"/>
  <text x="{figure_left}" y="{baseline}">{figure}</text>
"#
    )
}
