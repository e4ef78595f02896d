//! Board files and saved games, as people bring them.

/// `source` is a preset's name or a file's path. `squares` is the size, where the file has none.
pub fn read_board(source: &str, squares: Option<i32>) -> anyhow::Result<crate::proto::Board> {
    Ok(crate::proto::Board::default().with_preset(source).with_squares(squares.unwrap_or(0)))
}

pub fn read_record(path: &std::path::Path) -> anyhow::Result<crate::proto::GameRecord> {
    Ok(crate::proto::json::parse(&std::fs::read_to_string(path)?)?)
}
