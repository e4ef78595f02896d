//! The SVG as pixels, for chats that show nothing else.

mod fonts;
mod typeset;

use std::ops::RangeInclusive;

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::Tree,
};
use unicode_segmentation::UnicodeSegmentation;

use super::{Grid, Look, Scene, players, svg};
use crate::{
    language::{Language, say},
    rules::{Board, Faults, PlayerState},
};

pub const PNG_WIDTH: RangeInclusive<u32> = 200..=4_000;
pub const DEFAULT_PNG_WIDTH: u32 = 800;

/// It bounds the memory.
const MAX_HEIGHT: u32 = 6_400;
// Telegram refuses a photo beyond these two.
const MAX_WIDTH_AND_HEIGHT: u32 = 10_000;
const MAX_RATIO: u32 = 20;
/// The time to draw grows with the length of all jumps together, here in squares.
const MAX_JUMP_LENGTH: u32 = 10_000;
const MAX_GRAPHEMES_IN_REMARK: usize = 20;

pub struct Png {
    pub file: Vec<u8>,
    /// A sentence for each thing that no font could draw.
    pub remarks: Vec<String>,
}

/// Makes one PNG.
pub struct Rasterizer<'a> {
    /// How to draw the SVG: as was asked, or in English if no font has the language.
    pub look: Look<'a>,
    width: u32,
    /// The language of the remarks.
    asked: Language,
    remarks: Vec<String>,
}

impl<'a> Rasterizer<'a> {
    /// `width` is within [`PNG_WIDTH`].
    pub fn new(mut look: Look<'a>, width: u32) -> Self {
        let (asked, mut remarks) = (look.language, Vec::new());
        if !say!(asked, "picture-title").graphemes(true).all(is_drawable) {
            look.language = Language::ENGLISH;
            remarks.push(say!(asked, "picture-no-font-for-language"));
        }
        Self { look, width, asked, remarks }
    }

    pub fn scene(mut self, scene: Scene<'_>) -> Result<Png, Faults> {
        let mut players = scene.players.to_vec();
        for seat in players::named(scene.players) {
            self.rename(&mut players[seat]);
        }
        let svg = svg(Scene { players: &players, ..scene }, self.look);
        self.document(scene.board, &svg)
    }

    /// A name in a script that no font has would be a row of boxes, like every other such name. A
    /// sign that none has is left out.
    fn rename(&mut self, state: &mut PlayerState) {
        let name = players::name(state);
        let (kept, lost): (String, String) = name.graphemes(true).partition(|it| is_drawable(it));
        if lost.is_empty() {
            return;
        }
        let shown = if lost.contains(char::is_alphanumeric) || kept.trim().is_empty() {
            say!(self.look.language, "picture-player", number = state.piece)
        } else {
            kept.trim().to_owned()
        };
        self.remarks.push(say!(
            self.asked,
            "picture-no-font-for-name",
            name = name,
            shown = &shown
        ));
        state.player.display_name = shown;
    }

    /// `svg` is a picture or a page of `board`.
    pub fn document(mut self, board: &Board, svg: &str) -> Result<Png, Faults> {
        if jump_length(board) > MAX_JUMP_LENGTH {
            let limit =
                format!("a PNG's snakes and ladders may span {MAX_JUMP_LENGTH} squares in all");
            return Err(Faults::one("format", format!("{limit}; draw this board as SVG")));
        }
        let (tree, missing) = typeset::tree(svg);
        if !missing.is_empty() {
            let some = Vec::from_iter(missing.into_iter().take(MAX_GRAPHEMES_IN_REMARK)).join(" ");
            self.remarks.push(say!(self.asked, "picture-no-font-for-text", characters = some));
        }
        let file = encode(pixels(&tree, self.width)).expect("writing to memory");
        Ok(Png { file, remarks: self.remarks })
    }
}

fn is_drawable(grapheme: &str) -> bool {
    fonts::font_for(grapheme).is_some()
}

pub(super) fn heights(width: u32) -> RangeInclusive<u32> {
    width.div_ceil(MAX_RATIO)..=MAX_HEIGHT.min(MAX_WIDTH_AND_HEIGHT - width).min(width * MAX_RATIO)
}

/// A picture that would be too high or too flat lies between clear margins.
fn pixels(tree: &Tree, width: u32) -> Pixmap {
    let (size, (lowest, highest)) = (tree.size(), heights(width).into_inner());
    let scale = (width as f32 / size.width()).min(highest as f32 / size.height());
    let height = ((size.height() * scale).round() as u32).clamp(lowest, highest);
    let left = (width as f32 - size.width() * scale) / 2.0;
    let top = ((height as f32 - size.height() * scale) / 2.0).trunc();

    let mut pixels = Pixmap::new(width, height).expect("a size within the limits");
    let placing = Transform::from_scale(scale, scale).post_translate(left, top);
    resvg::render(tree, placing, &mut pixels.as_mut());
    pixels
}

fn jump_length(board: &Board) -> u32 {
    let grid = Grid::of(board);
    let ends = board.jumps().iter().map(|jump| (grid.place(jump.from), grid.place(jump.to)));
    ends.map(|(from, to)| from.0.abs_diff(to.0).max(from.1.abs_diff(to.1))).sum()
}

/// At the default level, compressing would take longer than drawing.
fn encode(pixels: Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.take_demultiplied())?;
    writer.finish()?;
    Ok(file)
}
