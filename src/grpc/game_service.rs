//! `GameService`. A handler checks what the caller may touch, then the fields, and hands over.

use std::mem::take;

use tonic::Request;

use super::{
    Answer, Handlers, Replies, answer,
    codec::Encoded,
    generated::game_service_server::GameService,
    guests,
    paging::{self, Scope},
    referee::{Call, conclusion},
    replies,
    requests::{self, check, receipt, secret_receipt, split},
};
use crate::{
    access::Caller,
    error::Error,
    games::{
        Access, Address, CommandRequest, EventStream, Following, Freshness, GameIdentity, Held,
        Next, Seated, Token,
    },
    maintenance::Erased,
    proto::{
        analysis::read_pass_probability,
        event::Kind,
        fields::{Fields, WireEnum},
        game::read_player_field,
        *,
    },
    rules::{Command, PlayerId, State},
    store::{Filter, GameKey, Label},
};

#[tonic::async_trait]
impl GameService for Handlers {
    async fn create_game(&self, request: Request<CreateGameRequest>) -> Answer<CreateGameResponse> {
        let (caller, mut request) = split(request);
        let (tenant, cost) = (caller.tenant.clone(), requests::cost(&request.settings));
        let is_guest = caller.is_guest();
        let read = self.check_with_settings(&caller, cost, move |faults| {
            if is_guest {
                guests::check(&request, faults);
            }
            let name = requests::game_name(&request.game_id, faults);
            let settings = requests::settings(&request.settings, request.players.len(), faults);
            let players = requests::players(&request.players, &settings, faults);
            let receipt = if is_guest { secret_receipt } else { receipt };
            let receipt = receipt(&take(&mut request.request_id), "", &request, faults);
            faults.labels(&request.labels);
            (GameIdentity { tenant, name, receipt }, settings, request.labels, players)
        });
        let (identity, settings, labels, players) = read.await?;
        let Seated { game, tokens } =
            self.games.create(identity, settings, labels, players).await?;
        let host = is_guest.then(|| Token::for_game(&game.row, Access::Host, None));
        let host_token = host.map(|token| token.encode()).unwrap_or_default();
        answer(CreateGameResponse { game: Some(game.to_proto()), seat_tokens: tokens, host_token })
    }

    async fn join_game(&self, request: Request<JoinGameRequest>) -> Answer<JoinGameResponse> {
        let (caller, mut request) = split(request);
        let (game_id, request_id) = (take(&mut request.game_id), take(&mut request.request_id));
        let address = caller.game(&game_id)?;
        let receipt = if caller.token().is_some() { secret_receipt } else { receipt };
        let (person, order) = check(|faults| {
            requests::game_id(&game_id, faults);
            let player = read_player_field(&request.player, faults);
            let receipt = receipt(&request_id, player.id.as_str(), &request, faults);
            let person = (!player.bot).then(|| player.id.clone());
            (
                person,
                CommandRequest { command: Command::Join(player), receipt, expected_sequence: None },
            )
        })?;
        let (game, joined) = self.games.play(address, &order).await?;
        let token = person.map(|id| Token::for_seat(&game.row, &id, joined.sequence as u32, 0));
        let seat_token = token.map(|token| token.encode()).unwrap_or_default();
        answer(JoinGameResponse { game: Some(game.to_proto()), seat_token })
    }

    async fn roll_dice(&self, request: Request<RollDiceRequest>) -> Answer<RollDiceResponse> {
        let (caller, mut request) = split(request);
        let (game_id, request_id) = (take(&mut request.game_id), take(&mut request.request_id));
        let (address, player) = (caller.game(&game_id)?, request.player_id.as_str().into());
        let order = check(|faults| {
            requests::game_id(&game_id, faults);
            faults.id("player_id", &request.player_id);
            CommandRequest {
                command: Command::Roll(player),
                receipt: receipt(&request_id, &request.player_id, &request, faults),
                expected_sequence: requests::expected_sequence(request.expected_sequence, faults),
            }
        })?;
        let (game, event) = self.games.play(address, &order).await?;
        let (sequence, result) = conclusion(&game.game, &event);
        let Some(Kind::DiceRolled(roll)) = event.kind else {
            return Err(Error::Internal("a roll did not begin with dice_rolled".into()).into());
        };
        answer(RollDiceResponse { roll: Some(roll), sequence, result })
    }

    async fn resolve_challenge(
        &self,
        request: Request<ResolveChallengeRequest>,
    ) -> Answer<ResolveChallengeResponse> {
        let (game, event) = self.referee(request).await?;
        let (sequence, result) = conclusion(&game.game, &event);
        let Some(Kind::ChallengeResolved(resolved)) = event.kind else {
            return Err(Error::Internal("a verdict began with another event".into()).into());
        };
        answer(ResolveChallengeResponse { resolved: Some(resolved), sequence, result })
    }

    async fn grant_rolls(&self, request: Request<GrantRollsRequest>) -> Answer<GrantRollsResponse> {
        let (game, event) = self.referee(request).await?;
        answer(GrantRollsResponse { sequence: conclusion(&game.game, &event).0 })
    }

    async fn skip_turn(&self, request: Request<SkipTurnRequest>) -> Answer<SkipTurnResponse> {
        answer(SkipTurnResponse { game: Some(self.referee(request).await?.0.to_proto()) })
    }

    async fn end_game(&self, request: Request<EndGameRequest>) -> Answer<EndGameResponse> {
        answer(EndGameResponse { game: Some(self.referee(request).await?.0.to_proto()) })
    }

    type StreamEventsStream = Replies<Encoded>;

    async fn stream_events(
        &self,
        request: Request<StreamEventsRequest>,
    ) -> Answer<Replies<Encoded>> {
        let (caller, request) = split(request);
        let address = caller.game(&request.game_id)?;
        let following = check(|faults| {
            requests::game_id(&request.game_id, faults);
            Following {
                after: faults.natural("after_sequence", request.after_sequence),
                heartbeat: requests::heartbeat(request.heartbeat, faults),
                until_latest: request.until_latest,
                with_text: request.with_text,
            }
        })?;
        let events = Box::new(self.games.stream_events(address, following).await?);
        replies(events, |mut events: Box<EventStream>| async move {
            let reply = match events.next().await? {
                Next::Item(event) => {
                    Encoded { text: events.tell(&event).await?, message: Some(event) }
                }
                Next::Quiet => Encoded::default(),
                Next::End => return Ok(None),
            };
            Ok(Some((reply, events)))
        })
    }

    async fn get_game(&self, request: Request<GetGameRequest>) -> Answer<GetGameResponse> {
        let (caller, request) = split(request);
        let game = self.games.open(address(&caller, &request.game_id)?, Freshness::Current).await?;
        answer(GetGameResponse { game: Some(game.to_proto()) })
    }

    async fn list_games(&self, request: Request<ListGamesRequest>) -> Answer<ListGamesResponse> {
        let (Caller { tenant, .. }, request) = split(request);
        let state = request.state.to_string();
        let labels = request.labels.iter().flat_map(|(key, value)| [key.as_str(), value]);
        let query = ["games", &state, &request.player_id].into_iter().chain(labels);
        let scope = Scope::new(&tenant, &Vec::from_iter(query));
        let read_key = |place: &[u8]| Some(GameKey(i64::from_be_bytes(place.try_into().ok()?)));
        let (state, size, before) = check(|faults| {
            faults.optional_id("player_id", &request.player_id);
            faults.labels(&request.labels);
            (
                State::from_wire("state", request.state, faults),
                paging::page_size(request.page_size, faults),
                scope.open("page_token", &request.page_token, faults, read_key),
            )
        })?;
        let player = (!request.player_id.is_empty()).then(|| PlayerId::from(&*request.player_id));
        if !request.labels.is_empty() && !self.backfill.finish().await? {
            let work = "work on labels, which are still being indexed after an upgrade,";
            return Err(Error::Overloaded(work.into()).into());
        }
        let labels = &Label::all(&tenant, &request.labels);
        let filter = Filter { tenant: &tenant, state, player: player.as_ref(), labels };
        let (games, last) = self.games.list(filter, before, size).await?;
        let next_page_token = last.map(|key| scope.seal(&key.0.to_be_bytes())).unwrap_or_default();
        answer(ListGamesResponse { games, next_page_token })
    }

    async fn start_game(&self, request: Request<StartGameRequest>) -> Answer<StartGameResponse> {
        let (caller, mut request) = split(request);
        let (game_id, request_id) = (take(&mut request.game_id), take(&mut request.request_id));
        let order = check(|faults| {
            requests::game_id(&game_id, faults);
            faults.text("entropy", &request.entropy);
            let receipt = receipt(&request_id, "", &request, faults);
            let command = Command::Start { entropy: request.entropy };
            CommandRequest { command, receipt, expected_sequence: None }
        })?;
        answer(StartGameResponse { game: self.play(caller.game(&game_id)?, order).await? })
    }

    async fn leave_game(&self, request: Request<LeaveGameRequest>) -> Answer<LeaveGameResponse> {
        let (caller, mut request) = split(request);
        let (game_id, request_id) = (take(&mut request.game_id), take(&mut request.request_id));
        let (address, player) = (caller.game(&game_id)?, request.player_id.as_str().into());
        let order = check(|faults| {
            requests::game_id(&game_id, faults);
            faults.id("player_id", &request.player_id);
            let receipt = receipt(&request_id, &request.player_id, &request, faults);
            let leave =
                if request.only_while_waiting { Command::LeaveLobby } else { Command::Leave };
            CommandRequest { command: leave(player), receipt, expected_sequence: None }
        })?;
        answer(LeaveGameResponse { game: self.play(address, order).await? })
    }

    async fn cancel_game(&self, request: Request<CancelGameRequest>) -> Answer<CancelGameResponse> {
        let (caller, mut request) = split(request);
        let (game_id, request_id) = (take(&mut request.game_id), take(&mut request.request_id));
        let order = check(|faults| {
            requests::game_id(&game_id, faults);
            let receipt = receipt(&request_id, "", &request, faults);
            CommandRequest { command: Command::Cancel, receipt, expected_sequence: None }
        })?;
        answer(CancelGameResponse { game: self.play(caller.game(&game_id)?, order).await? })
    }

    async fn delete_game(&self, request: Request<DeleteGameRequest>) -> Answer<DeleteGameResponse> {
        let (caller, request) = split(request);
        self.games.delete(address(&caller, &request.game_id)?).await?;
        answer(DeleteGameResponse {})
    }

    async fn undo_roll(&self, request: Request<UndoRollRequest>) -> Answer<UndoRollResponse> {
        let (caller, mut request) = split(request);
        let (game_id, request_id) = (take(&mut request.game_id), take(&mut request.request_id));
        let order = check(|faults| {
            requests::game_id(&game_id, faults);
            CommandRequest {
                command: Command::Undo,
                receipt: receipt(&request_id, "", &request, faults),
                expected_sequence: requests::expected_sequence(request.expected_sequence, faults),
            }
        })?;
        answer(UndoRollResponse { game: self.play(caller.game(&game_id)?, order).await? })
    }

    async fn export_game(&self, request: Request<ExportGameRequest>) -> Answer<Encoded> {
        let (caller, request) = split(request);
        let record = self.games.export(address(&caller, &request.game_id)?).await?;
        answer(Encoded { message: Some(record.into()), ..Encoded::default() })
    }

    async fn import_game(&self, request: Request<ImportGameRequest>) -> Answer<ImportGameResponse> {
        let (Caller { tenant, .. }, mut request) = split(request);
        let identity = check(|faults| {
            if request.record.is_none() {
                faults.add("record", "is required; ExportGame gives one");
            }
            let name = requests::game_name(&request.game_id, faults);
            let receipt = receipt(&take(&mut request.request_id), "", &request, faults);
            GameIdentity { tenant, name, receipt }
        })?;
        let record = request.record.unwrap_or_default();
        let Seated { game, tokens } = self.games.import(identity, record).await?;
        answer(ImportGameResponse { game: Some(game.to_proto()), seat_tokens: tokens })
    }

    async fn find_game(&self, request: Request<FindGameRequest>) -> Answer<FindGameResponse> {
        let (caller, mut request) = split(request);
        let (tenant, cost) = (caller.tenant.clone(), requests::cost(&request.settings));
        let read = self.check_with_settings(&caller, cost, move |faults| {
            faults.optional_id("pool", &request.pool);
            let settings = requests::settings(&request.settings, 0, faults);
            if settings.rules.free_play {
                let message = "cannot go with FindGame; create the game, and let players join it";
                faults.add("settings.rules.free_play", message);
            }
            let player = read_player_field(&request.player, faults);
            let request_id = take(&mut request.request_id);
            let receipt = receipt(&request_id, player.id.as_str(), &request, faults);
            (GameIdentity { tenant, name: None, receipt }, request.pool, settings, player)
        });
        let (identity, pool, settings, player) = read.await?;
        let asks_as_bot = player.bot;
        let (game, token) = self.matchmaker.find(identity, &pool, settings, player).await?;
        // A player who was waiting already is whatever the earlier call said.
        let seat = game.game.seats().iter().find(|seat| Some(seat.joined_at) == token.seat());
        let is_bot = seat.map_or(asks_as_bot, |seat| seat.player.bot);
        let seat_token = if is_bot { String::new() } else { token.encode() };
        answer(FindGameResponse { game: Some(game.to_proto()), seat_token })
    }

    async fn get_odds(&self, request: Request<GetOddsRequest>) -> Answer<GetOddsResponse> {
        let (caller, request) = split(request);
        let address = address(&caller, &request.game_id)?;
        let passing = check(|faults| read_pass_probability(request.pass_probability, faults))?;
        answer(self.games.odds(address, passing).await?)
    }

    async fn erase_player(
        &self,
        request: Request<ErasePlayerRequest>,
    ) -> Answer<ErasePlayerResponse> {
        let (Caller { tenant, .. }, ErasePlayerRequest { player_id }) = split(request);
        check(|faults| faults.id("player_id", &player_id))?;
        let Erased { games, done } = self.eraser.erase(&tenant, &player_id.as_str().into()).await?;
        answer(ErasePlayerResponse { games: games as i32, done })
    }

    async fn issue_seat_token(
        &self,
        request: Request<IssueSeatTokenRequest>,
    ) -> Answer<IssueSeatTokenResponse> {
        let (caller, IssueSeatTokenRequest { game_id, player_id }) = split(request);
        check(|faults| {
            requests::game_id(&game_id, faults);
            faults.id("player_id", &player_id);
        })?;
        let (address, player) = (caller.game(&game_id)?, player_id.as_str().into());
        let token = self.games.issue_token(address, &player).await?;
        answer(IssueSeatTokenResponse { seat_token: token.encode() })
    }

    async fn issue_game_token(
        &self,
        request: Request<IssueGameTokenRequest>,
    ) -> Answer<IssueGameTokenResponse> {
        let (caller, request) = split(request);
        answer(IssueGameTokenResponse { token: self.issue(&caller, &request).await?.encode() })
    }

    async fn revoke_game_tokens(
        &self,
        request: Request<RevokeGameTokensRequest>,
    ) -> Answer<RevokeGameTokensResponse> {
        let (caller, request) = split(request);
        self.revoke(&caller, &request).await?;
        answer(RevokeGameTokensResponse {})
    }
}

impl Handlers {
    async fn referee(&self, request: Request<impl Call>) -> Result<(Held, Event), Error> {
        let (caller, request) = split(request);
        let (game_id, order) = check(|faults| request.read(faults))?;
        self.games.play(caller.game(&game_id)?, &order).await
    }

    async fn play(
        &self,
        address: Address<'_>,
        order: CommandRequest,
    ) -> Result<Option<Game>, Error> {
        Ok(Some(self.games.play(address, &order).await?.0.to_proto()))
    }
}

/// For a request whose only field is the game.
fn address<'a>(caller: &'a Caller, game_id: &'a str) -> Result<Address<'a>, Error> {
    let address = caller.game(game_id)?;
    check(|faults| requests::game_id(game_id, faults))?;
    Ok(address)
}
