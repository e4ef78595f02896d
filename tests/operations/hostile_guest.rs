//! A class plays from one loopback address while another does all that it can to stop the lesson.

use std::{net::Ipv4Addr, time::Duration};

use futures_util::{
    StreamExt,
    future::{join_all, try_join_all},
    stream,
};
use hyper::body::Incoming;
use snakeladder::proto::{ErrorReason as Reason, *};
use tokio::{net::TcpSocket, sync::Notify, time::sleep};
use tonic::transport::Endpoint;

use crate::{
    common::*,
    guests::{create, revoke},
    support::{wire::*, *},
    writing::{archive, ods, repeated, rows, xlsx_parts},
};

const OTHER_ADDRESS: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 2);
const MAX_MEMORY_MIB: u64 = 512;
const SQUARES: i32 = 200;

fn free_play(settings: GameSettings) -> GameSettings {
    settings.with_seats(1000).with_rules(Rules::default().with_free_play(true))
}

fn with_long_names(id: String) -> Player {
    player(&format!("{id:x<128}")).with_display_name("n".repeat(256)).with_entropy("e".repeat(256))
}

/// A game, and a caller who is its host.
async fn host(guest: &Caller, settings: GameSettings, players: Vec<Player>) -> (String, Caller) {
    let request = CreateGameRequest::default().with_settings(settings).with_players(players);
    let made = create(guest, request).await.unwrap();
    (made.game.unwrap().uid, guest.with_key(&made.host_token))
}

struct Pest {
    guest: Caller,
    /// It reads no reply's messages.
    stalled: Wire,
}

impl Pest {
    async fn at(service: &Service) -> Self {
        let endpoint = Endpoint::from_shared(format!("http://{}", service.address)).unwrap();
        let channel = endpoint.local_address(Some(OTHER_ADDRESS.into())).connect_lazy();
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind((OTHER_ADDRESS, 0).into()).unwrap();
        let stalled = Wire::over(socket.connect(service.address).await.unwrap(), 1).await;
        Self { guest: Caller::over(channel), stalled }
    }

    async fn create_games_of_bots(&self) {
        let clock = Clock::default().with_bot_delay(seconds(5.0));
        let request = CreateGameRequest::default()
            .with_settings(GameSettings::default().with_clock(clock))
            .with_players(players(&["bot-1", "bot-2"]));
        let calls = stream::iter(0..2500).map(|_| create(&self.guest, request.clone()));
        let outcomes: Vec<_> = calls.buffered(64).collect().await;
        assert_eq!(reason(outcomes.last().unwrap()), Reason::RateLimited);
    }

    /// Two bots fall down the longest chain of snakes that is allowed, and climb to its top again.
    async fn start_bots_on_a_chain(&self) -> (String, Caller) {
        let chain = |length: i32| {
            let jump = |from, to| Jump::default().with_from_square(from).with_to_square(to);
            let snakes = (11..9 + length).map(|from| jump(from + 1, from));
            let jumps = Vec::from_iter(snakes.chain([jump(1, 9 + length), jump(11, 0)]));
            let board = Board::default().with_squares(20 + length);
            let way_out = [jump(2, 10 + length)];
            GameSettings::default()
                .with_board(board.with_jumps([&jumps[..], &way_out].concat()))
                .with_dice(Dice::default().with_script([1]))
                .with_rules(Rules::default().with_chain_jumps(true))
        };
        let bots = Vec::from_iter((0..2).map(|n| with_long_names(format!("bot-{n}"))));
        let request = CreateGameRequest::default().with_settings(chain(9000));
        let refusal = create(&self.guest, request.with_players(bots.clone())).await;
        assert_eq!(faulty_fields(&refusal), ["settings.board.jumps"]);
        host(&self.guest, chain(100), bots).await
    }

    async fn start_game_among_bots(&self) -> (String, Caller) {
        let bots = (1..100).map(|n| with_long_names(format!("bot-{n}-")));
        let settings = scripted(100, &[1]).with_rules(Rules::default().with_allow_undo(true));
        host(&self.guest, settings, [player("ann")].into_iter().chain(bots).collect()).await
    }

    /// Gives a game with a long history, and the roll tokens of its 320 players.
    async fn issue_roll_tokens(&self) -> (String, Vec<String>) {
        let players = Vec::from_iter((0..320).map(|n| with_long_names(format!("{n}-"))));
        let (uid, host) = host(&self.guest, free_play(Default::default()), players.clone()).await;
        let issue = async |player: Player| {
            let request = IssueGameTokenRequest::default().with_game_id(&uid);
            let request = request.with_access(Access::Roll).with_player_id(player.player_id);
            host.games().issue_game_token(request).await.unwrap().into_inner().token
        };
        let tokens = stream::iter(players).then(issue).collect().await;
        (uid, tokens)
    }

    /// Opens 64 streams with each token, and gives those that it got.
    async fn stall_streams(&self, uid: &str, tokens: &[String]) -> Vec<http::Response<Incoming>> {
        let (request, mut streams) = (StreamEventsRequest::default().with_game_id(uid), Vec::new());
        for wire in tokens.iter().map(|token| self.stalled.with_key(token)) {
            let opening = (0..64).map(|_| wire.call("GameService/StreamEvents", message(&request)));
            streams.extend(join_all(opening).await.into_iter().flatten());
        }
        streams
    }

    /// Takes every free seat, and then leaves and joins by turns. Gives a player who is seated.
    async fn fill_seats(&self, uid: &str, link: &str) -> String {
        let (invited, mut last) = (self.guest.with_key(link), None);
        let mut ids = (0..).map(|n| format!("pest-{n}"));
        while let (id, Ok(joined)) = {
            let id = ids.next().unwrap();
            (id.clone(), invited.join(uid, &id).await)
        } {
            last = Some((id, joined.seat_token));
        }
        let (mut id, mut token) = last.unwrap();
        for next in ids.take(50) {
            self.guest.with_key(&token).leave(uid, &id).await.unwrap();
            (token, id) = (invited.join(uid, &next).await.unwrap().seat_token, next);
        }
        id
    }

    /// Each has a few kilobytes, and gigabytes of cells or of formats.
    async fn send_workbooks(&self) {
        let formats = format!(
            r#"<numFmts><numFmt numFmtId="200" formatCode="{}"/></numFmts><cellXfs>{}</cellXfs>"#,
            "0".repeat(1 << 20),
            r#"<xf numFmtId="200"/>"#.repeat(50_000)
        );
        for file in [
            ods(&repeated(1, &[(16_383, ""), (1, "")]).repeat(20_000)),
            archive(xlsx_parts(&[("One", rows(""))], &formats, "")),
        ] {
            let read =
                self.guest.boards().read_board(ReadBoardRequest::default().with_file(file)).await;
            assert_eq!(reason(&read), Reason::InvalidField);
        }
    }

    /// Keeps 100 of the heaviest analyses in flight.
    async fn analyze(&self) {
        let settings = GameSettings::default()
            .with_board(Board::default().with_squares(10_000))
            .with_rules(Rules::default().with_capture(true))
            .with_seats(100);
        let request = AnalyzeBoardRequest::default().with_settings(settings);
        let analyze = async |_| self.guest.boards().analyze_board(request.clone()).await;
        stream::iter(0..10_000).map(analyze).buffer_unordered(100).count().await;
    }
}

async fn roll_and_undo(uid: &str, host: &Caller) {
    host.roll(uid, "ann").await.unwrap();
    let is_anns_turn =
        async || (host.get(uid).await.unwrap().current_player_id == "ann").then_some(());
    eventually("the bots have rolled", is_anns_turn).await;
    for _ in 0..120 {
        let undone = host.games().undo_roll(UndoRollRequest::default().with_game_id(uid)).await;
        assert_eq!(reason(&undone), Reason::TooComplex);
    }
}

/// All that a school does besides rolling.
async fn use_the_rest(school: &Caller) {
    let request = CreateGameRequest::default().with_players(players(&["ann", "bob"]));
    let games = try_join_all((0..300).map(|_| create(school, request.clone()))).await.unwrap();
    let hosts =
        games.into_iter().map(|made| (school.with_key(&made.host_token), made.game.unwrap().uid));
    let hosts = Vec::from_iter(hosts);
    let mut streams =
        try_join_all(hosts.iter().map(|(host, uid)| host.watch(uid, 0))).await.unwrap();
    try_join_all(streams.iter_mut().map(Watcher::next)).await.unwrap();

    let (host, uid) = &hosts[0];
    host.games().get_odds(GetOddsRequest::default().with_game_id(uid)).await.unwrap();
    school.boards().analyze_board(AnalyzeBoardRequest::default()).await.unwrap();
    let file = ReadBoardRequest::default().with_file(&b"from,to\n3,22\n27,5\n"[..]);
    school.boards().read_board(file).await.unwrap();
}

#[tokio::test]
async fn a_class_plays_to_the_end_while_another_address_does_its_worst() {
    // On SQLite, the store's memory is the process's too.
    let service = Setup::on_sqlite().flags(&["--allow-guests"]).start().await;
    let (school, pest) = (service.caller(), Pest::at(&service).await);
    let (uid, teacher) = host(&school, free_play(scripted(SQUARES, &[1])), Vec::new()).await;
    let link = game_token(&teacher, &uid, Access::Join).await.unwrap();
    let mut pupils = Vec::new();
    for id in (0..30).map(|n| format!("pupil-{n}")) {
        let device = service.caller();
        let device =
            device.with_key(&device.with_key(&link).join(&uid, &id).await.unwrap().seat_token);
        pupils.push((id, device));
    }
    let events = tokio::spawn(teacher.watch(&uid, 0).await.unwrap().rest());
    teacher.games().start_game(StartGameRequest::default().with_game_id(&uid)).await.unwrap();

    // These games come first, since the pest will soon be refused any more.
    let (crowd, roll_tokens) = pest.issue_roll_tokens().await;
    let (undone, undoer) = pest.start_game_among_bots().await;
    let (chained, its_host) = pest.start_bots_on_a_chain().await;
    let its_link = [game_token(&its_host, &chained, Access::Watch).await.unwrap()];
    let class_link = [link.clone()];
    let analyzing = Notify::new();
    let heavy_work = async {
        pest.send_workbooks().await;
        analyzing.notify_one();
        pest.analyze().await;
    };
    let lesson = async {
        let (.., seated, streams) = tokio::join!(
            analyzing.notified(),
            pest.create_games_of_bots(),
            roll_and_undo(&undone, &undoer),
            pest.fill_seats(&uid, &link),
            async {
                tokio::join!(
                    pest.stall_streams(&crowd, &roll_tokens),
                    pest.stall_streams(&chained, &its_link),
                    pest.stall_streams(&uid, &class_link),
                )
            },
        );
        use_the_rest(&school).await;
        revoke(&teacher, &uid, Access::Join).await.unwrap();
        teacher.leave(&uid, &seated).await.unwrap();
        let new_link = game_token(&teacher, &uid, Access::Join).await.unwrap();
        school.with_key(&new_link).join(&uid, "latecomer").await.unwrap();
        streams
    };
    let rounds = async {
        for _ in 1..SQUARES {
            try_join_all(pupils.iter().map(|(id, device)| device.roll(&uid, id))).await.unwrap();
            sleep(Duration::from_secs(1)).await;
        }
    };
    let finish = async {
        let _streams = tokio::select! {
            streams = lesson => streams,
            () = rounds => panic!("the pest is not done after {SQUARES} s"),
        };
        let (id, device) = &pupils[0];
        while device.roll(&uid, id).await.unwrap().result.is_none() {}
    };
    tokio::select! {
        () = finish => {}
        () = heavy_work => panic!("the analyses are not heavy"),
    }

    let last = events.await.unwrap().pop().unwrap();
    let Some(event::Kind::GameFinished(finished)) = last.kind else { panic!("{last:?}") };
    let result = finished.result.unwrap();
    assert_eq!((result.reason(), &*result.winner_id), (EndReason::Won, "pupil-0"));
    assert_eq!(its_host.get(&chained).await.unwrap().result.unwrap().reason(), EndReason::Stopped);
    let peak = memory_kib(service.pid(), "VmHWM") >> 10;
    let stored = std::fs::metadata(&service.setup.store).unwrap().len() >> 20;
    println!("peak memory: {peak} MiB; stored: {stored} MiB");
    assert!(peak < MAX_MEMORY_MIB && stored < 64);
    assert!(!service.log().contains("127.0.0.2"));
}
