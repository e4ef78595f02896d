//! `CreateGame` and `PlayAgain`, from the request to the reply.

use std::mem::take;

use super::{
    Handlers, guests,
    requests::{self, idempotency_key, secret_idempotency_key},
};
use crate::{
    access::Caller,
    error::Result,
    games::{Access, GameIdentity, Seated, Setup, Token},
    proto::{
        self, CreateGameRequest, CreateGameResponse, PlayAgainRequest, PlayAgainResponse,
        fields::Fields,
    },
    rules::{Faults, Player, Refusal, Settings, limits, quiz::Deck},
};

pub struct Creation {
    pub identity: GameIdentity,
    setup: Setup,
}

pub fn cost(request: &CreateGameRequest) -> u64 {
    requests::cost(&request.settings)
}

pub fn check(caller: &Caller, mut request: CreateGameRequest) -> Result<Creation> {
    requests::check(|faults| {
        if caller.is_guest() {
            guests::check(&request, faults);
        }
        let name = requests::game_name(&request.game_id, faults);
        let (settings, deck) = settings_and_deck(&request, faults);
        let players = players(&request.players, &settings, faults);
        let key = if caller.is_guest() { secret_idempotency_key } else { idempotency_key };
        let key = key(&take(&mut request.request_id), "", &request, faults);
        faults.labels(&request.labels);
        let identity = GameIdentity { tenant: caller.tenant.clone(), name, key };
        Creation { identity, setup: Setup { settings, labels: request.labels, players, deck } }
    })
}

fn settings_and_deck(request: &CreateGameRequest, faults: &mut Faults) -> (Settings, Option<Deck>) {
    let players = request.players.len();
    let Some(deck) = &request.deck else {
        return (requests::settings(&request.settings, players, faults), None);
    };
    let mut settings = request.settings.clone().unwrap_or_default();
    let deck = faults.under("deck", |faults| {
        let deck = proto::quiz::read_deck(deck, faults);
        proto::quiz::fit(&mut settings, &deck, faults);
        deck
    });
    (requests::settings(&Some(settings), players, faults), Some(deck))
}

fn players(players: &[proto::Player], settings: &Settings, faults: &mut Faults) -> Vec<Player> {
    let (seats, is_free) = (settings.seats, settings.rules.free_play);
    if players.len() > seats {
        let (given, most) = (players.len(), *limits::seats(is_free).end());
        let message =
            format!("has {given} players for {seats} seats; settings.seats goes to {most}");
        faults.add("players", message);
    }
    let mut read: Vec<Player> = Vec::new();
    for (index, player) in players.iter().enumerate().take(seats) {
        faults.under(format_args!("players[{index}]"), |faults| {
            let player = proto::game::read_player(player, faults);
            if !player.id.as_str().is_empty() && read.iter().any(|other| other.id == player.id) {
                faults.add(
                    "player_id",
                    format!("{} is given twice; each needs their own", player.id),
                );
            }
            if player.bot && is_free {
                faults.add("bot", Refusal::BotInFreePlay);
            }
            read.push(player);
        });
    }
    read
}

impl Handlers {
    pub(super) async fn create(
        &self,
        caller: &Caller,
        creation: Creation,
    ) -> Result<CreateGameResponse> {
        let Creation { identity, setup } = creation;
        let Seated { game, tokens } = self.games.create(identity, setup, caller.address).await?;
        let host = caller.is_guest().then(|| Token::for_game(&game.row, Access::Host, None));
        let host_token = host.map(|token| token.encode()).unwrap_or_default();
        Ok(CreateGameResponse { game: Some(game.to_proto()), seat_tokens: tokens, host_token })
    }

    pub(super) async fn follow(
        &self,
        caller: &Caller,
        request: &PlayAgainRequest,
    ) -> Result<PlayAgainResponse> {
        let Seated { game, tokens } =
            self.games.play_again(requests::address(caller, &request.game_id)?).await?;
        let host_token = Token::first_for_game(&game.row, Access::Host, None).encode();
        Ok(PlayAgainResponse { game: Some(game.to_proto()), seat_tokens: tokens, host_token })
    }
}
