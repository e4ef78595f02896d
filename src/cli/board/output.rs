//! Where a picture goes, and in which format.

use std::{
    fs,
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use anyhow::{Context, ensure};
use clap::ValueEnum;

use crate::proto::{RenderBoardRequest, RenderBoardResponse, RenderFormat};

#[derive(clap::Args)]
pub struct Output {
    /// The kind of picture [default: from the extension of --output, or else text; svg for a page]
    #[arg(long, value_enum)]
    pub format: Option<Format>,
    /// The width of a PNG, 200 to 4000 [default: 800]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(i32).range(1..))]
    width: Option<i32>,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text = RenderFormat::Text as isize,
    Svg = RenderFormat::Svg as isize,
    Png = RenderFormat::Png as isize,
}

impl Output {
    /// A request that lacks only its subject.
    pub fn request(&self) -> anyhow::Result<RenderBoardRequest> {
        let extension = self.output.as_ref().and_then(|path| path.extension()?.to_str());
        ensure!(
            !extension.is_some_and(|extension| extension.eq_ignore_ascii_case("pdf")),
            "--output cannot be a PDF; write an .svg file, and print that to PDF from a browser"
        );
        let format = self.format.or_else(|| Format::from_str(extension?, true).ok());
        let is_png = format == Some(Format::Png);
        ensure!(is_png || self.width.is_none(), "--width is for --format png only");
        ensure!(
            !is_png || self.output.is_some() || !io::stdout().is_terminal(),
            "a terminal cannot show a PNG; add --output board.png"
        );
        Ok(RenderBoardRequest {
            format: format.map_or(0, |format| format as i32),
            width: self.width.unwrap_or(0),
            ..RenderBoardRequest::default()
        })
    }

    pub fn write(
        &self,
        RenderBoardResponse { lines, svg, png, .. }: RenderBoardResponse,
    ) -> anyhow::Result<()> {
        let bytes =
            if png.is_empty() { (lines.join("\n") + &svg + "\n").into_bytes() } else { png };
        match &self.output {
            Some(path) => {
                fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
            }
            None => Ok(io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())?),
        }
    }
}
