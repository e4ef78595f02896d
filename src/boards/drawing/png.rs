//! The SVG as pixels, for chats that show nothing else.

use std::{
    ops::RangeInclusive,
    sync::{Arc, LazyLock},
};

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, fontdb},
};

use super::{Grid, font, svg};
use crate::rules::{Board, Faults, PlayerState, safe_name};

pub const PNG_WIDTH: RangeInclusive<u32> = 200..=4_000;
pub const DEFAULT_PNG_WIDTH: u32 = 800;

/// A picture that would be higher shrinks between clear margins, which bounds the memory.
const MAX_HEIGHT: f32 = 6_400.0;
/// The time to draw grows with the length of all jumps together, here in squares.
const MAX_JUMP_LENGTH: u32 = 10_000;
/// What a stock gRPC client accepts, less room for the rest of the reply.
const MAX_BYTES: usize = (4 << 20) - 1024;

static FONTS: LazyLock<usvg::FontdbResolver> = LazyLock::new(|| {
    usvg::FontdbResolver::new(|| {
        let mut fonts = fontdb::Database::new();
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(font::FILE)));
        fonts
    })
});

/// The picture of [`svg`], `width` pixels wide.
pub fn png(board: &Board, players: &[PlayerState], width: u32) -> Result<Vec<u8>, Faults> {
    let mut players = players.to_vec();
    for (seat, state) in players.iter_mut().enumerate() {
        state.player.display_name = drawable(&state.player.display_name, seat);
    }
    rasterize(board, &svg(board, &players), width)
}

/// A name in a script that the font lacks would be a row of boxes, like every other such name. An
/// emoji that it lacks is left out.
pub(super) fn drawable(name: &str, seat: usize) -> String {
    let name: String =
        safe_name(name).chars().filter(|it| font::has(*it) || it.is_alphanumeric()).collect();
    let lacks_initial =
        name.chars().find(|it| it.is_alphanumeric()).is_some_and(|it| !font::has(it));
    if lacks_initial || name.trim().is_empty() { format!("Player {}", seat + 1) } else { name }
}

/// `svg` is a picture or a page of `board`, and `width` is within [`PNG_WIDTH`].
pub fn rasterize(board: &Board, svg: &str, width: u32) -> Result<Vec<u8>, Faults> {
    if jump_length(board) > MAX_JUMP_LENGTH {
        let limit = format!("a PNG's snakes and ladders may span {MAX_JUMP_LENGTH} squares in all");
        return Err(Faults::one("format", format!("{limit}; draw this board as SVG")));
    }
    let resolvers = usvg::Resolvers { font: &*FONTS, ..usvg::Resolvers::default() };
    let tree =
        usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).expect("a valid picture");
    let size = tree.size();
    let scale = (width as f32 / size.width()).min(MAX_HEIGHT / size.height());
    let height = (size.height() * scale).round().max(1.0) as u32;
    let margin = (width as f32 - size.width() * scale) / 2.0;

    let mut pixels = Pixmap::new(width, height).expect("a size within the limits");
    let placing = Transform::from_scale(scale, scale).post_translate(margin, 0.0);
    resvg::render(&tree, placing, &mut pixels.as_mut());
    let file = encode(pixels).expect("writing to memory");
    if file.len() > MAX_BYTES {
        return Err(Faults::one("width", "makes a PNG of more than 4 MiB; ask for a narrower one"));
    }
    Ok(file)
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
