//! A board or a deck that a command names.

use std::path::Path;

use anyhow::Context;

use super::{
    Hints,
    board::{self, Reading},
    deck,
    message::{Audience, Refusal, message},
    text,
};
use crate::{
    language::Language,
    proto::{Board, Deck},
    rules::PRESETS,
};

const MAX_MIB: u32 = 16;

pub struct BoardFile {
    pub board: Board,
    /// The board's questions, if the file has their answers.
    pub deck: Option<Deck>,
    /// A line for each thing that was assumed or left out, which the person should see.
    pub remarks: Vec<String>,
}

pub struct DeckFile {
    pub deck: Deck,
    /// As for a board.
    pub remarks: Vec<String>,
}

/// `source` is a preset's name or a file's path. An unfinished board is refused.
pub fn open_board(source: &str, hints: &Hints, language: Language) -> anyhow::Result<BoardFile> {
    let (audience, path) = (Audience::Command(language), Path::new(source));
    let open = || {
        let presets = PRESETS.map(|preset| preset.name);
        let reading = if presets.contains(&source) {
            board::of_preset(source, hints)
        } else if source != "-" && matches!(path.try_exists(), Ok(false)) {
            Err(message!("files-no-such-board", presets = presets.join(", ")).into())
        } else {
            board::parse(&text::read_bytes(path, MAX_MIB, audience)?, hints, language)
        };
        let Reading { board, deck, remarks, warnings } =
            reading.map_err(|it| audience.error(it))?;
        anyhow::ensure!(warnings.is_empty(), audience.error(Refusal(warnings)));
        Ok(BoardFile { board, deck, remarks: audience.say_each(&remarks) })
    };
    open().with_context(|| source.to_owned())
}

/// `source` is a file's path, or `-` for standard input.
pub fn open_deck(source: &str, hints: &Hints, language: Language) -> anyhow::Result<DeckFile> {
    let audience = Audience::Command(language);
    let open = || {
        let bytes = text::read_bytes(Path::new(source), MAX_MIB, audience)?;
        let (deck, remarks) =
            deck::parse(&bytes, hints, language).map_err(|it| audience.error(it))?;
        anyhow::Ok(DeckFile { deck, remarks: audience.say_each(&remarks) })
    };
    open().with_context(|| source.to_owned())
}
