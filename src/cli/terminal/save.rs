//! Saving a game, so that neither a failure nor another game costs the one that was in the file.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use tempfile::NamedTempFile;

use crate::{
    cli::{
        calls::{Calls, call},
        remote::refused,
    },
    files,
    language::{Language, say},
    proto::{self, ExportGameRequest, GameRecord},
    rules::safe_text,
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
    pub fn on_exit(path: PathBuf, language: Language) -> anyhow::Result<Self> {
        draft_for(&path).with_context(|| cannot_save(&path, language))?;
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
pub async fn save(
    calls: Calls,
    uid: String,
    path: PathBuf,
    language: Language,
) -> anyhow::Result<String> {
    let request = ExportGameRequest::default().with_game_id(uid);
    let export = call!(calls.export_game(request)).await.map_err(refused);
    let record = export.with_context(|| cannot_save(&path, language))?.record.unwrap_or_default();
    tokio::task::spawn_blocking(move || {
        let kept = write(&path, &record).with_context(|| cannot_save(&path, language))?;
        let name = |path: &Path| safe_text(&path.to_string_lossy());
        Ok(match kept {
            None => say!(language, "terminal-saved", file = name(&path)),
            Some(kept) => {
                say!(language, "terminal-saved-and-kept", file = name(&path), kept = name(&kept))
            }
        })
    })
    .await?
}

/// Gives the new name of the file that was there, if it had to be kept.
fn write(path: &Path, record: &GameRecord) -> io::Result<Option<PathBuf>> {
    let (mut draft, target) = draft_for(path)?;
    writeln!(draft, "{}", proto::json::print(record)?)?;
    draft.as_file().sync_all()?;
    let kept = would_lose(&target, record).then(|| keep(&target)).transpose()?;
    draft.persist(target)?;
    Ok(kept)
}

/// Whether the file holds anything but an earlier state of the same game.
fn would_lose(target: &Path, record: &GameRecord) -> bool {
    // A player's copy has no deck.
    let is_earlier = |old: GameRecord| {
        record.events.starts_with(&old.events) && (old.quiz.is_none() || record.quiz.is_some())
    };
    fs::metadata(target).is_ok_and(|old| old.len() > 0)
        && !files::read_record(target).is_ok_and(is_earlier)
}

/// Copies the file to the first name beside it that is free: `game.1.json`, `game.2.json`, ...
fn keep(path: &Path) -> io::Result<PathBuf> {
    let (mut copy, _) = draft_for(path)?;
    io::copy(&mut fs::File::open(path)?, &mut copy)?;
    copy.as_file().sync_all()?;
    let extension = path.extension().map_or("json".into(), |extension| extension.to_string_lossy());
    let mut names = (1..).map(|number| path.with_extension(format!("{number}.{extension}")));
    let name = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    copy.persist_noclobber(&name)?;
    Ok(name)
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

fn cannot_save(path: &Path, language: Language) -> String {
    say!(language, "terminal-cannot-save", file = path.to_string_lossy())
}
