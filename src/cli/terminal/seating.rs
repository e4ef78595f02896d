//! The three ways into a game. Each gives the game, and the ids of those who play here.

use std::path::Path;

use anyhow::{Context, bail};
use tonic::Code;

use crate::{
    cli::{
        calls::{Calls, call, fresh_id},
        flag_names::refused_by_flag,
        remote::refused,
    },
    files,
    language::{Language, say},
    proto::{
        CreateGameRequest, Game, GameState, ImportGameRequest, JoinGameRequest, Player,
        StartGameRequest,
    },
    rules::quoted,
};

type Seated = anyhow::Result<(Game, Vec<String>)>;

/// Free play starts at once, since the others can join it while it runs.
pub async fn create(calls: &Calls, request: CreateGameRequest) -> Seated {
    let request = request.with_request_id(fresh_id());
    let ours = request.players.iter().filter(|player| !player.bot);
    let ours = ours.map(|player| player.player_id.clone()).collect();
    let rules = request.settings.as_ref().and_then(|settings| settings.rules.as_ref());
    let is_free = rules.is_some_and(|rules| rules.free_play);
    let game =
        call!(calls.create_game(request)).await.map_err(refused_by_flag)?.game.unwrap_or_default();
    if is_free && game.state() == GameState::Waiting {
        let start = StartGameRequest::default().with_game_id(&game.uid).with_request_id(fresh_id());
        // Others may have filled it, and so started it, first.
        let started = call!(calls.start_game(start)).await.ok().and_then(|reply| reply.game);
        return Ok((started.unwrap_or(game), ours));
    }
    Ok((game, ours))
}

/// Everyone in the record who is not a bot plays here.
pub async fn resume(calls: &Calls, path: &Path, language: Language) -> Seated {
    let request = ImportGameRequest::default()
        .with_record(files::read_record(path)?)
        .with_request_id(fresh_id());
    let reply = call!(calls.import_game(request)).await.map_err(refused);
    let failure = || say!(language, "terminal-cannot-resume", file = path.to_string_lossy());
    let game = reply.with_context(failure)?.game.unwrap_or_default();
    let ours = people(&game).map(|player| player.player_id.clone()).collect();
    Ok((game, ours))
}

/// A name that has a seat takes it up again, which is all that a seat token can do.
pub async fn join(calls: &Calls, game_id: String, names: &[String], language: Language) -> Seated {
    let mut game = calls.game(&game_id).await.map_err(refused)?;
    if names.is_empty() {
        bail!("{}; {}", say!(language, "terminal-join-needs-name"), who_is_seated(&game, language));
    }
    let mut ours = Vec::new();
    for name in names {
        let by_id = people(&game).find(|player| player.player_id == *name);
        if let Some(seated) = by_id.or_else(|| people(&game).find(|it| it.display_name == *name)) {
            ours.push(seated.player_id.clone());
            continue;
        }
        let request = JoinGameRequest::default()
            .with_game_id(&game.uid)
            .with_player(person(name))
            .with_request_id(fresh_id());
        game = match call!(calls.join_game(request)).await {
            Ok(reply) => reply.game.unwrap_or_default(),
            Err(status) if status.code() == Code::InvalidArgument => {
                return Err(refused_by_flag(status));
            }
            Err(status) => {
                let refusal = say!(language, "terminal-cannot-join", name = quoted(name));
                bail!("{refusal}: {}; {}", refused(status), who_is_seated(&game, language))
            }
        };
        ours.push(name.clone());
    }
    Ok((game, ours))
}

/// Brings entropy, so that the server alone does not choose the dice.
pub(super) fn person(name: &str) -> Player {
    Player::default().with_player_id(name).with_entropy(fresh_id())
}

fn people(game: &Game) -> impl Iterator<Item = &Player> {
    game.players.iter().filter_map(|state| state.player.as_ref()).filter(|player| !player.bot)
}

fn who_is_seated(game: &Game, language: Language) -> String {
    let names: Vec<_> = people(game).map(|player| quoted(&player.display_name)).collect();
    if names.is_empty() {
        say!(language, "terminal-nobody-seated")
    } else {
        say!(language, "terminal-seated", names = language.list(names))
    }
}
