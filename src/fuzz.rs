//! Ways in to the parsers, for the targets in `fuzz/`. A normal build has none of this.
//!
//! Each takes any bytes, panics if its parser breaks a promise, and says whether it accepted them.

pub use crate::{
    files::fuzz::{board_files, deck_files, records},
    grpc::fuzz::cursors,
    http::fuzz::{frames, requests},
};

/// A seat token or a game token has one spelling.
pub fn tokens(input: &[u8]) -> bool {
    use crate::games::Token;

    let text = String::from_utf8_lossy(input);
    let Some(token) = Token::decode(&text) else { return false };
    assert!(Token::has_token_prefix(&text));
    assert_eq!(token.encode(), text);
    true
}

#[cfg(test)]
mod tests {
    use std::fs;

    use proptest::{
        collection::vec,
        prelude::*,
        sample::{Index, select},
        test_runner::TestRunner,
    };

    use crate::rules::testing;

    /// What often stands at the edge of a parser's case.
    const PIECES: [&[u8]; 16] = [
        b"",
        b"0",
        b"9",
        b"-",
        b"4294967296",
        b"1e9",
        b",",
        b"\"",
        b"\n",
        b"{",
        b"]",
        b"A",
        b"\0",
        b"\x7f",
        b"\xff",
        b"\xc3\xa9",
    ];

    /// Runs a target on its seeds, and on seeds with a few pieces replaced. A seed is one that the
    /// parser accepts, unless its name begins with `refused`.
    fn check(name: &str, target: fn(&[u8]) -> bool) {
        let files = fs::read_dir(format!("fuzz/seeds/{name}")).unwrap();
        let mut paths = Vec::from_iter(files.map(|file| file.unwrap().path()));
        paths.sort();
        let seeds = Vec::from_iter(paths.iter().map(|path| fs::read(path).unwrap()));
        for (path, seed) in paths.iter().zip(&seeds) {
            let is_bad = path.file_name().unwrap().to_string_lossy().starts_with("refused");
            assert_eq!(target(seed), !is_bad, "{}", path.display());
        }

        let edits = vec((any::<Index>(), 0..3_usize, select(&PIECES[..])), 1..4);
        let damaged = (select(seeds), edits).prop_map(|(mut input, edits)| {
            for (at, removed, piece) in edits {
                let start = at.index(input.len() + 1);
                input.splice(start..input.len().min(start + removed), piece.iter().copied());
            }
            input
        });
        let run = |input: Vec<u8>| {
            target(&input);
            Ok(())
        };
        TestRunner::new(testing::seeded(500)).run(&damaged, run).unwrap();
    }

    macro_rules! targets {
        ($($name:ident),*) => {$(
            #[test]
            fn $name() {
                check(stringify!($name), super::$name);
            }
        )*};
    }

    targets!(board_files, cursors, deck_files, frames, records, requests, tokens);
}
