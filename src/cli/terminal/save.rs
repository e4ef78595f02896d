//! Saving a game, so that a failure leaves the file as it was.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use tempfile::NamedTempFile;

use super::{Calls, calls::call, tame};
use crate::{
    cli::remote::refused,
    proto::{self, ExportGameRequest},
};

#[derive(Clone, Default)]
pub struct SaveFile {
    /// `None` until the first save picks a name.
    path: Option<PathBuf>,
    pub on_exit: bool,
}

impl SaveFile {
    /// Written when the player asks.
    pub fn on_request(path: Option<PathBuf>) -> Self {
        Self { path, on_exit: false }
    }

    /// Written on the way out too. It is tried now, while there is no game to lose.
    pub fn on_exit(path: PathBuf) -> anyhow::Result<Self> {
        draft_for(&path).with_context(|| cannot_save(&path))?;
        Ok(Self { path: Some(path), on_exit: true })
    }

    /// Unless one was named, the first that does not overwrite another game.
    pub fn path(&mut self) -> PathBuf {
        let mut names = (1..).map(|number| PathBuf::from(format!("snakeladder-{number}.json")));
        let unused = || names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
        self.path.get_or_insert_with(unused).clone()
    }
}

/// Gives the line that tells the player.
pub async fn save(calls: Calls, uid: String, path: PathBuf) -> anyhow::Result<String> {
    let request = ExportGameRequest::default().with_game_id(uid);
    let export = call!(calls.export_game(request)).await.map_err(refused);
    let record = export.with_context(|| cannot_save(&path))?.record.unwrap_or_default();
    tokio::task::spawn_blocking(move || {
        write(&path, &proto::json::print(&record)?).with_context(|| cannot_save(&path))?;
        Ok(tame(&format!("Saved to {}.", path.display())))
    })
    .await?
}

fn write(path: &Path, json: &str) -> io::Result<()> {
    let (mut draft, target) = draft_for(path)?;
    writeln!(draft, "{json}")?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

/// An empty file that can take the place of the one that `path` leads to, and that place.
fn draft_for(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&target).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other("it is not a plain file"));
    }
    let create = |draft: &Path| fs::File::create_new(draft);
    let draft = tempfile::Builder::new().make_in(target.parent().unwrap_or(&target), create)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok((draft, target))
}

fn cannot_save(path: &Path) -> String {
    format!("cannot save to {}", path.display())
}
