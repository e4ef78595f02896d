//! A board file that comes in a call, from a caller who may be a guest.

use super::{
    board::{BETWEEN_FAULTS, Hints, Labels, Reading, parse_board},
    text::encoding_named,
};
use crate::{
    proto::{ReadBoardRequest, ReadBoardResponse},
    rules::{Faults, limits, safe_text},
};

const MAX_MIB: usize = 2;
/// The page's labels for the request's fields.
const LABELS: Labels =
    Labels {
        squares: "“Number of squares”", encoding: "“Encoding”", sheet: "“Name of the sheet”"
    };

/// All that can be checked without reading the file.
pub fn check_upload(request: &ReadBoardRequest, faults: &mut Faults) -> Hints {
    if request.file.len() > MAX_MIB << 20 {
        faults.add("file", format!("is larger than the limit of {MAX_MIB} MiB"));
    }
    let squares = faults.number_or("squares", request.squares, limits::SQUARES, 0) as i32;
    let encoding = (!request.encoding.is_empty()).then(|| encoding_named(&request.encoding));
    Hints {
        squares: (squares != 0).then_some(squares),
        encoding: encoding.and_then(|named| named.map_err(|why| faults.add("encoding", why)).ok()),
        sheet: (!request.sheet.is_empty()).then(|| request.sheet.clone()),
    }
}

/// An unfinished board is given with its warnings, so that an editor can open what it saved.
pub fn read_upload(file: &[u8], hints: &Hints) -> Result<ReadBoardResponse, Faults> {
    let Reading { board, remarks, warnings } =
        parse_board(file, hints, &LABELS).map_err(|error| {
            let mut faults = Faults::default();
            format!("{error:#}")
                .split(BETWEEN_FAULTS)
                .for_each(|it| faults.add("file", safe_text(it)));
            faults
        })?;
    let remarks = warnings.iter().chain(&remarks).map(|remark| safe_text(remark)).collect();
    Ok(ReadBoardResponse { board: Some(board), remarks, deck: None })
}
