//! Where a picture goes, and in which format.

use std::{
    fs,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use clap::ValueEnum;

use crate::{
    cli::remark,
    proto::{RenderBoardRequest, RenderBoardResponse, RenderFormat},
    rules::safe_text,
};

#[derive(clap::Args)]
pub struct Output {
    /// The kind of picture [default: from the extension of --output, or else text; svg for a page]
    #[arg(long, value_enum)]
    pub format: Option<Format>,
    /// The width of a PNG, 200 to 4000 [default: 800]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(i32).range(1..))]
    width: Option<i32>,
    /// A colour in place of the usual one, such as snake=#1a7f5a; give the flag once for each
    #[arg(long, value_name = "NAME=COLOUR", value_parser = name_and_colour)]
    theme: Vec<(String, String)>,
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
            theme: self.theme.iter().cloned().collect(),
            ..RenderBoardRequest::default()
        })
    }

    pub fn write(&self, picture: RenderBoardResponse) -> anyhow::Result<()> {
        let RenderBoardResponse { lines, svg, png, cards, answer_key, remarks } = picture;
        remarks.iter().for_each(|text| remark(safe_text(text)));
        let bytes =
            if png.is_empty() { (lines.join("\n") + &svg + "\n").into_bytes() } else { png };
        let Some(path) = &self.output else {
            if !cards.is_empty() {
                remark("add --output FILE to get the question cards and their answers too");
            }
            return Ok(io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())?);
        };
        write_file(path, &bytes)?;
        for (ending, sheets) in [("-cards.html", cards), ("-answers.html", answer_key)] {
            if !sheets.is_empty() {
                let mut name = path.file_stem().unwrap_or_default().to_owned();
                name.push(ending);
                let path = path.with_file_name(name);
                write_file(&path, booklet(&sheets).as_bytes())?;
                remark(format_args!("also wrote {}", path.display()));
            }
        }
        Ok(())
    }
}

fn name_and_colour(text: &str) -> Result<(String, String), &'static str> {
    let (name, colour) = text.split_once('=').ok_or("write it as in snake=#1a7f5a")?;
    Ok((name.to_owned(), colour.to_owned()))
}

/// One document that a browser prints with a page for each sheet, which SVG itself cannot be.
fn booklet(sheets: &[String]) -> String {
    let style = "body{margin:0}svg{display:block}svg+svg{break-before:page}";
    format!(
        "<!doctype html>\n<meta charset=\"utf-8\">\n<style>{style}</style>\n{}\n",
        sheets.join("\n")
    )
}

fn write_file(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
