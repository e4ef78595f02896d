//! `GameService`. A handler checks what the caller may touch, then the fields, and hands over.

use std::mem::take;

use bytes::Bytes;

use super::{
    Answer, Handlers, Incoming, Replies, accepted_language, answer,
    codec::Encoded,
    commands::{self, CommandMessage},
    create,
    generated::game_service_server::GameService,
    paging::{self, Scope},
    replies,
    requests::{self, address, check, idempotency_key},
};
use crate::{
    access::Caller,
    error::Error,
    games::{EventStream, Export, Extras, Following, Freshness, GameIdentity, Next, Seated, Token},
    maintenance::Erased,
    proto::{
        analysis::read_pass_probability,
        fields::{Fields, WireEnum},
        game::read_player_field,
        stored, *,
    },
    rules::{PlayerId, State, instructions},
    store::{Filter, GameKey, Label},
};

#[tonic::async_trait]
impl GameService for Handlers {
    async fn create_game(
        &self,
        request: Incoming<CreateGameRequest>,
    ) -> Answer<CreateGameResponse> {
        let (caller, creation) = self.read(request, create::cost, create::check).await?;
        answer(self.create(&caller, creation).await?)
    }

    async fn join_game(&self, request: Incoming<JoinGameRequest>) -> Answer<JoinGameResponse> {
        self.play(request).await
    }

    async fn roll_dice(&self, request: Incoming<RollDiceRequest>) -> Answer<RollDiceResponse> {
        self.play(request).await
    }

    async fn batch(&self, request: Incoming<BatchRequest>) -> Answer<BatchResponse> {
        answer(self.run_batch(request).await?)
    }

    async fn resolve_challenge(
        &self,
        request: Incoming<ResolveChallengeRequest>,
    ) -> Answer<ResolveChallengeResponse> {
        self.play(request).await
    }

    async fn get_question(
        &self,
        request: Incoming<GetQuestionRequest>,
    ) -> Answer<GetQuestionResponse> {
        let (caller, request) = self.decode(request).await?;
        answer(self.question(&caller, &request).await?)
    }

    async fn answer_question(
        &self,
        request: Incoming<AnswerQuestionRequest>,
    ) -> Answer<AnswerQuestionResponse> {
        self.play(request).await
    }

    async fn get_marks(&self, request: Incoming<GetMarksRequest>) -> Answer<GetMarksResponse> {
        let (caller, request) = self.decode(request).await?;
        answer(self.marks(&caller, &request).await?)
    }

    async fn summarize_marks(
        &self,
        request: Incoming<SummarizeMarksRequest>,
    ) -> Answer<SummarizeMarksResponse> {
        let (caller, request) = self.decode(request).await?;
        answer(self.summary(&caller, &request).await?)
    }

    async fn export_marks(
        &self,
        request: Incoming<ExportMarksRequest>,
    ) -> Answer<ExportMarksResponse> {
        let language = accepted_language(&request);
        let (caller, request) = self.decode(request).await?;
        answer(self.table(&caller, &request, language).await?)
    }

    async fn accept_answer(
        &self,
        request: Incoming<AcceptAnswerRequest>,
    ) -> Answer<AcceptAnswerResponse> {
        let (caller, request) = self.decode(request).await?;
        answer(self.accept(&caller, &request).await?)
    }

    async fn grant_rolls(
        &self,
        request: Incoming<GrantRollsRequest>,
    ) -> Answer<GrantRollsResponse> {
        self.play(request).await
    }

    async fn skip_turn(&self, request: Incoming<SkipTurnRequest>) -> Answer<SkipTurnResponse> {
        self.play(request).await
    }

    async fn end_game(&self, request: Incoming<EndGameRequest>) -> Answer<EndGameResponse> {
        self.play(request).await
    }

    type StreamEventsStream = Replies<Encoded>;

    async fn stream_events(
        &self,
        request: Incoming<StreamEventsRequest>,
    ) -> Answer<Replies<Encoded>> {
        let language = accepted_language(&request);
        let (caller, request) = self.decode(request).await?;
        let address = caller.game(&request.game_id)?;
        let following = check(|faults| {
            requests::game_id(&request.game_id, faults);
            if request.after_time.is_some() && request.after_sequence == 0 {
                faults.add("after_time", "needs after_sequence, since it is that event's time");
            }
            Following {
                after: faults.natural("after_sequence", request.after_sequence),
                after_time: request.after_time.map(|time| faults.time("after_time", Some(time))),
                heartbeat: requests::heartbeat(request.heartbeat, faults),
                until_latest: request.until_latest,
                with_text: request.with_text,
                language,
            }
        })?;
        let events = Box::new(self.games.stream_events(address, following).await?);
        replies(
            (events, request.with_update),
            |(mut events, with_update): (Box<EventStream>, bool)| async move {
                let reply = match events.next().await? {
                    Next::Item(body) => {
                        let (update, event) = stored::split(body);
                        let rest = if with_update { update } else { Bytes::new() };
                        Encoded { text: events.tell(&event).await?, message: Some(event), rest }
                    }
                    Next::Quiet => Encoded::default(),
                    Next::End => return Ok(None),
                };
                Ok(Some((reply, (events, with_update))))
            },
        )
    }

    async fn get_game(&self, request: Incoming<GetGameRequest>) -> Answer<GetGameResponse> {
        let language = accepted_language(&request);
        let (caller, request) = self.decode(request).await?;
        let game = self.games.open(address(&caller, &request.game_id)?, Freshness::Current).await?;
        let settings = game.game.settings();
        let instructions = request
            .with_instructions
            .then(|| instructions(settings, language.unwrap_or_else(|| settings.language())));
        answer(GetGameResponse {
            game: Some(game.to_proto()),
            instructions: instructions.unwrap_or_default(),
        })
    }

    async fn list_games(&self, request: Incoming<ListGamesRequest>) -> Answer<ListGamesResponse> {
        let (Caller { tenant, .. }, request) = self.decode(request).await?;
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

    async fn start_game(&self, request: Incoming<StartGameRequest>) -> Answer<StartGameResponse> {
        self.play(request).await
    }

    async fn leave_game(&self, request: Incoming<LeaveGameRequest>) -> Answer<LeaveGameResponse> {
        self.play(request).await
    }

    async fn cancel_game(
        &self,
        request: Incoming<CancelGameRequest>,
    ) -> Answer<CancelGameResponse> {
        self.play(request).await
    }

    async fn delete_game(
        &self,
        request: Incoming<DeleteGameRequest>,
    ) -> Answer<DeleteGameResponse> {
        let (caller, request) = self.decode(request).await?;
        self.games.delete(address(&caller, &request.game_id)?).await?;
        answer(DeleteGameResponse {})
    }

    async fn undo_roll(&self, request: Incoming<UndoRollRequest>) -> Answer<UndoRollResponse> {
        self.play(request).await
    }

    async fn export_game(&self, request: Incoming<ExportGameRequest>) -> Answer<Encoded> {
        let language = accepted_language(&request);
        let (caller, request) = self.decode(request).await?;
        let is_host = caller.token().is_none_or(Token::is_host);
        let with_quiz = is_host && !request.without_answers;
        let extras = Extras { with_quiz, with_text: request.with_text, language };
        let Export { record, texts } =
            self.games.export(address(&caller, &request.game_id)?, extras).await?;
        answer(Encoded { message: Some(record.into()), rest: texts.into(), ..Encoded::default() })
    }

    async fn import_game(
        &self,
        request: Incoming<ImportGameRequest>,
    ) -> Answer<ImportGameResponse> {
        let read = self.read(
            request,
            |_| 0,
            |caller, mut request| {
                check(|faults| {
                    if request.record.is_none() {
                        faults.add("record", "is required; ExportGame gives one");
                    }
                    let name = requests::game_name(&request.game_id, faults);
                    let key = idempotency_key(&take(&mut request.request_id), "", &request, faults);
                    (
                        GameIdentity { tenant: caller.tenant.clone(), name, key },
                        request.record.unwrap_or_default(),
                    )
                })
            },
        );
        let (_, (identity, record)) = read.await?;
        let Seated { game, tokens } = self.games.import(identity, record).await?;
        answer(ImportGameResponse { game: Some(game.to_proto()), seat_tokens: tokens })
    }

    async fn find_game(&self, request: Incoming<FindGameRequest>) -> Answer<FindGameResponse> {
        let cost = |request: &FindGameRequest| requests::cost(&request.settings);
        let read = self.read(request, cost, |caller, mut request| {
            check(|faults| {
                faults.optional_id("pool", &request.pool);
                let settings = requests::settings(&request.settings, 0, faults);
                if settings.rules.free_play {
                    let message =
                        "cannot go with FindGame; create the game, and let players join it";
                    faults.add("settings.rules.free_play", message);
                }
                if settings.names.is_some() {
                    faults.add("settings.names", "cannot go with FindGame, which seats anyone");
                }
                let player = read_player_field(&request.player, faults);
                let request_id = take(&mut request.request_id);
                let key = idempotency_key(&request_id, player.id.as_str(), &request, faults);
                (
                    GameIdentity { tenant: caller.tenant.clone(), name: None, key },
                    request.pool,
                    settings,
                    player,
                )
            })
        });
        let (_, (identity, pool, settings, player)) = read.await?;
        let asks_as_bot = player.bot;
        let (game, token) = self.matchmaker.find(identity, &pool, settings, player).await?;
        // A player who was waiting already is whatever the earlier call said.
        let seat = game.game.seats().iter().find(|seat| Some(seat.joined_at) == token.seat());
        let is_bot = seat.map_or(asks_as_bot, |seat| seat.player.bot);
        let seat_token = if is_bot { String::new() } else { token.encode() };
        answer(FindGameResponse { game: Some(game.to_proto()), seat_token })
    }

    async fn get_odds(&self, request: Incoming<GetOddsRequest>) -> Answer<GetOddsResponse> {
        let (caller, request) = self.decode(request).await?;
        let address = address(&caller, &request.game_id)?;
        let passing = check(|faults| read_pass_probability(request.pass_probability, faults))?;
        answer(self.games.odds(address, passing).await?)
    }

    async fn erase_player(
        &self,
        request: Incoming<ErasePlayerRequest>,
    ) -> Answer<ErasePlayerResponse> {
        let (Caller { tenant, .. }, ErasePlayerRequest { player_id }) =
            self.decode(request).await?;
        check(|faults| faults.id("player_id", &player_id))?;
        let Erased { games, done } = self.eraser.erase(&tenant, &player_id.as_str().into()).await?;
        answer(ErasePlayerResponse { games: games as i32, done })
    }

    async fn issue_seat_token(
        &self,
        request: Incoming<IssueSeatTokenRequest>,
    ) -> Answer<IssueSeatTokenResponse> {
        let (caller, IssueSeatTokenRequest { game_id, player_id }) = self.decode(request).await?;
        let (address, player) = (caller.game(&game_id)?, player_id.as_str().into());
        check(|faults| {
            requests::game_id(&game_id, faults);
            faults.id("player_id", &player_id);
        })?;
        let token = self.games.issue_token(address, &player).await?;
        answer(IssueSeatTokenResponse { seat_token: token.encode() })
    }

    async fn issue_game_token(
        &self,
        request: Incoming<IssueGameTokenRequest>,
    ) -> Answer<IssueGameTokenResponse> {
        let (caller, request) = self.decode(request).await?;
        answer(self.issue(&caller, &request).await?)
    }

    async fn redeem_join_code(
        &self,
        request: Incoming<RedeemJoinCodeRequest>,
    ) -> Answer<RedeemJoinCodeResponse> {
        let (_, RedeemJoinCodeRequest { join_code }) = self.decode(request).await?;
        check(|faults| faults.id("join_code", &join_code))?;
        let token = self.games.redeem(&join_code).await?;
        answer(RedeemJoinCodeResponse {
            game_id: token.claims.game.to_string(),
            token: token.encode(),
        })
    }

    async fn play_again(&self, request: Incoming<PlayAgainRequest>) -> Answer<PlayAgainResponse> {
        let (caller, request) = self.decode(request).await?;
        answer(self.follow(&caller, &request).await?)
    }

    async fn get_next_game(
        &self,
        request: Incoming<GetNextGameRequest>,
    ) -> Answer<GetNextGameResponse> {
        let (caller, request) = self.decode(request).await?;
        let (uid, token) = self.games.next_game(address(&caller, &request.game_id)?).await?.unzip();
        answer(GetNextGameResponse {
            game_id: uid.map(|uid| uid.to_string()).unwrap_or_default(),
            token: token.flatten().map(|token| token.encode()).unwrap_or_default(),
        })
    }

    async fn revoke_game_tokens(
        &self,
        request: Incoming<RevokeGameTokensRequest>,
    ) -> Answer<RevokeGameTokensResponse> {
        let (caller, request) = self.decode(request).await?;
        let host = self.revoke(&caller, &request).await?;
        let host_token = host.map(|token| token.encode()).unwrap_or_default();
        answer(RevokeGameTokensResponse { host_token })
    }
}

impl Handlers {
    async fn play<M: CommandMessage>(&self, request: Incoming<M>) -> Answer<M::Reply> {
        let (caller, (game_id, request)) = self.read(request, |_| 0, commands::check).await?;
        let (game, first) = *self.games.play(caller.game(&game_id)?, &request).await?;
        answer(M::reply(&game, first)?)
    }
}
