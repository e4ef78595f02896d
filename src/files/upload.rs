//! A board or a deck that comes in a call, from a caller who may be a guest.

use super::{
    Hints,
    board::{self, Reading},
    deck,
    message::{Audience, Refusal, message},
    text::encoding_named,
};
use crate::{
    language::Language,
    proto::{ReadBoardResponse, ReadDeckRequest, ReadDeckResponse},
    rules::Faults,
};

const MAX_MIB: usize = 2;

/// All that can be checked without reading the file.
pub fn check_upload(
    file: &[u8],
    encoding: &str,
    sheet: &str,
    language: Language,
    faults: &mut Faults,
) -> Hints {
    if file.len() > MAX_MIB << 20 {
        faults
            .add("file", Audience::Page(language).say(&message!("files-too-large", max = MAX_MIB)));
    }
    let encoding = (!encoding.is_empty()).then(|| encoding_named(encoding));
    Hints {
        squares: None,
        encoding: encoding.and_then(|named| named.map_err(|why| faults.add("encoding", why)).ok()),
        sheet: (!sheet.is_empty()).then(|| sheet.to_owned()),
    }
}

/// An unfinished board is given with its warnings, so that an editor can open what it saved.
pub fn read_uploaded_board(
    file: &[u8],
    hints: &Hints,
    language: Language,
) -> Result<ReadBoardResponse, Faults> {
    let Reading { board, deck, remarks, warnings } =
        board::parse(file, hints, language).map_err(|refusal| faults(refusal, language))?;
    let remarks = Audience::Page(language).say_each(warnings.iter().chain(&remarks));
    Ok(ReadBoardResponse { board: Some(board), remarks, deck })
}

pub fn read_uploaded_deck(
    request: &ReadDeckRequest,
    hints: &Hints,
    language: Language,
) -> Result<ReadDeckResponse, Faults> {
    let (deck, remarks) =
        deck::parse(&request.file, hints, language).map_err(|refusal| faults(refusal, language))?;
    let remarks = Audience::Page(language).say_each(&remarks);
    let csv = request.with_csv.then(|| deck::deck_as_csv(&deck, language)).transpose();
    let csv = csv.map_err(|error| Faults::one("with_csv", error))?.unwrap_or_default();
    Ok(ReadDeckResponse { deck: Some(deck), remarks, csv })
}

fn faults(Refusal(messages): Refusal, language: Language) -> Faults {
    let mut faults = Faults::default();
    messages.iter().for_each(|it| faults.add("file", Audience::Page(language).say(it)));
    faults
}
