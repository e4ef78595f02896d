use super::*;

fn join(id: &str) -> Command {
    Command::Join(Player::human(id))
}

fn start() -> Command {
    Command::Start { entropy: String::new() }
}

fn timed(action: LobbyTimeout) -> Table {
    lobby(|game| {
        (game.seats, game.manual_start) = (4, true);
        game.clock.lobby_timeout = Some(Duration::from_secs(60));
        game.clock.on_lobby_timeout = action;
    })
}

fn ids(table: &Table) -> Vec<&str> {
    table.game.seats().iter().map(|seat| seat.player.id.as_str()).collect()
}

#[test]
fn the_last_seat_starts_the_game_in_the_order_of_joining() {
    let mut table = lobby(|game| game.seats = 3);
    for command in [join("ann"), join("bob"), Command::Leave("ann".into()), join("ann")] {
        table.run(&command).unwrap();
    }
    assert_eq!(table.run(&join("bob")), Err(Refusal::PlayerExists("bob".into())));
    let roll = Command::Roll("ann".into());
    assert_eq!(table.run(&roll), Err(Refusal::NotStarted { seated: 2, seats: 3 }));

    let turn_order = vec!["bob".into(), "ann".into(), "cy".into()];
    let started = Happening::Started { turn_order, entropy: String::new(), mix: None };
    assert_eq!(table.run(&join("cy")), Ok(vec![Happening::Joined(Player::human("cy")), started]));
    assert_eq!(table.run(&join("di")), Err(Refusal::Started { seats: 3 }));
    let not_yet = Refusal::NotYourTurn { player: "ann".into(), current: "bob".into() };
    assert_eq!(table.run(&roll), Err(not_yet));
}

#[test]
fn a_manual_start_needs_a_player_and_waits_even_when_full() {
    let mut table = lobby(|game| (game.seats, game.manual_start) = (1, true));
    assert_eq!(table.run(&start()), Err(Refusal::NoPlayers));
    table.run(&join("ann")).unwrap();
    assert_eq!(table.run(&join("bob")), Err(Refusal::Full { seats: 1 }));
    table.run(&start()).unwrap();
    assert_eq!(table.game.state(), State::Running);
}

#[test]
fn a_game_that_was_started_early_does_not_blame_its_seats() {
    let mut table = lobby(|game| game.seats = 3);
    table.run(&join("ann")).unwrap();
    table.run(&start()).unwrap();
    assert_eq!(table.run(&join("bob")), Err(Refusal::TooLate));
    assert_eq!(table.run(&start()), Err(Refusal::NotWaiting));
}

#[test]
fn the_end_time_cancels_a_lobby_unless_its_own_clock_runs_out_first() {
    let minute = |minutes| Time(0) + Duration::from_mins(minutes);
    for (end, deadline) in [(1, 1), (3, 2)] {
        let mut table = lobby(|game| {
            game.clock.lobby_timeout = Some(Duration::from_mins(2));
            game.clock.end_time = Some(minute(end));
        });
        table.run(&join("ann")).unwrap();
        assert_eq!(table.game.deadline(), Some(minute(deadline)));
        assert!(table.game.is_out_of_time(minute(end)) && !table.game.is_out_of_time(minute(0)));
        table.run(&Command::TimeUp).unwrap();
        assert_eq!(table.game.result().unwrap().reason, EndReason::Cancelled);
        assert_eq!((table.game.deadline(), table.game.is_out_of_time(minute(9))), (None, false));
    }
}

#[test]
fn a_lobby_outlives_its_last_player_and_keeps_its_deadline() {
    let mut table = timed(LobbyTimeout::Cancel);
    table.run(&join("ann")).unwrap();
    table.run(&Command::Leave("ann".into())).unwrap();
    assert_eq!(table.game.state(), State::Waiting);
    assert_eq!(table.game.deadline(), Some(table.game.created() + Duration::from_secs(60)));
}

#[test]
fn a_lobby_that_times_out_takes_its_action() {
    let actions: [(_, _, &[_]); 3] = [
        (LobbyTimeout::Cancel, State::Finished, &["bot-2"]),
        (LobbyTimeout::Start, State::Running, &["bot-2"]),
        (LobbyTimeout::FillWithBots, State::Running, &["bot-2", "bot-1", "bot-3", "bot-4"]),
    ];
    for (action, state, players) in actions {
        let mut table = timed(action);
        table.run(&join("bot-2")).unwrap();
        table.run(&Command::Timeout).unwrap();
        assert_eq!((table.game.state(), &ids(&table)[..]), (state, players));
        assert_eq!(replay::replay(&table.events), Ok(table.game));
    }
}

#[test]
fn a_lobby_of_bots_alone_is_cancelled_whatever_the_action() {
    for action in [LobbyTimeout::Start, LobbyTimeout::FillWithBots] {
        let mut table = timed(action);
        table.run(&Command::Join(Player::bot("hal"))).unwrap();
        table.run(&Command::Timeout).unwrap();
        assert_eq!(table.game.result().unwrap().reason, EndReason::Cancelled);
    }
}

#[test]
fn a_person_who_joins_past_the_first_links_allowance_needs_format_3_and_the_lobbys_bots_do_not() {
    let mut table = timed(LobbyTimeout::FillWithBots);
    table.run(&join("ann")).unwrap();
    for _ in 1..limits::JOINS {
        table.run(&join("bob")).unwrap();
        table.run(&Command::Leave("bob".into())).unwrap();
    }
    let mut with_bob = table.game.clone();
    with_bob.record(Happening::Joined(Player::human("bob")), table.game.updated());
    assert_eq!(with_bob.format(), 3);

    table.run(&Command::Timeout).unwrap();
    assert_eq!(ids(&table), ["ann", "bot-1", "bot-2", "bot-3"]);
    assert_eq!(table.game.format(), 1);
    assert_eq!(replay::replay(&table.events), Ok(table.game));
}
