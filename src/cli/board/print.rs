//! `board print`: a board on one page, with its title, its notes and its rules in words.

use std::process::ExitCode;

use clap::ValueEnum;

use super::output::Output;
use crate::{
    cli::{
        deck,
        flag_names::by_flag,
        settings::{BoardSource, RuleFlags, unless_settings},
    },
    files::Hints,
    proto::{self, Page, pictures::Style},
    rules::Faults,
};

#[derive(clap::Args)]
#[command(mut_arg("board", unless_settings))]
pub struct Args {
    #[command(flatten)]
    source: BoardSource,
    /// A file of questions to print as cards, with an answer key [default: the board's, if it has answers]
    #[arg(long, value_name = "FILE", requires = "output")]
    deck: Option<String>,
    /// The heading [default: Snakes and Ladders]
    #[arg(long)]
    title: Option<String>,
    /// The size of the page
    #[arg(long, value_enum, ignore_case = true, default_value_t = Paper::A4)]
    paper: Paper,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum Paper {
    A4 = proto::Paper::A4 as isize,
    Letter = proto::Paper::Letter as isize,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let language = args.source.language();
    let (board, own_deck) = args.source.open()?.map(|file| (file.board, file.deck)).unzip();
    let deck = args.deck.map(|file| deck::read(&file, &Hints::default(), language)).transpose()?;
    let settings = args.rules.settings(board)?;
    let title = args.title.unwrap_or_default();
    let page = Page {
        paper: args.paper as i32,
        title,
        rules: settings.rules,
        dice: settings.dice,
        deck: deck.or(own_deck.flatten()),
    };
    let request = args.output.request()?.with_page(page);
    let board = settings.board.unwrap_or_default();
    let picture = Faults::gather(|faults| {
        (
            Style::read(&request, Some(language), faults),
            proto::settings::check_board(&board, faults),
        )
    });
    let picture = picture.and_then(|(style, board)| style.draw_board(&board));
    args.output.write(picture.map_err(by_flag)?)?;
    Ok(ExitCode::SUCCESS)
}
