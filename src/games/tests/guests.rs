//! The bounds on guests' games.

use std::net::IpAddr;

use bytesize::{GIB, MIB};
use tokio::time::{advance, sleep};

use super::*;
use crate::{
    rules::{Refusal, limits},
    server::Options,
};

const DAY: Duration = Duration::from_hours(24);

impl World {
    fn guests(&self, storage: u64) -> Replica {
        self.replica_with(Tenant::guests().as_str(), storage).at(1)
    }
}

impl Replica {
    fn at(&self, host: u16) -> Self {
        let address = IpAddr::from([0x2001, 0xdb8, 0, host, 0, 0, 0, 1]);
        Self { guest: Some(address.into()), ..self.clone() }
    }

    async fn try_create(&self, settings: &GameSettings) -> Result<String> {
        let (identity, settings) = (self.identity(None), checked(settings));
        let players = vec![Player::human("ann"), Player::human("bob")];
        Ok(self.create(identity, Setup::plain(settings, players), self.guest).await?.game.id())
    }

    /// Plays as many commands as `next` gives in one write, since one for each would take minutes.
    async fn play_at_once(&self, id: &str, mut next: impl FnMut(&change::Change) -> Vec<Command>) {
        let held = self.open(self.address(id), Freshness::Current).await.unwrap();
        let mut change = change::Change::to(&held, self.now());
        while let commands @ [_, ..] = &next(&change)[..] {
            commands.iter().for_each(|command| change.play(command, None).unwrap());
        }
        self.commit(held.locked, change).await.unwrap();
    }

    fn run_sweeps(&self) -> AbortOnDropHandle<()> {
        let retain = Options::default().guest_retain;
        AbortOnDropHandle::new(tokio::spawn(self.retention().sweep_guests(retain)))
    }
}

/// Its first event has 100 KB.
fn wordy_game() -> GameSettings {
    let note = |square| proto::Note::default().with_square(square).with_text("x".repeat(500));
    let board = proto::Board::default().with_squares(300);
    long_game().with_board(board.with_notes(Vec::from_iter((101..=300).map(note))))
}

fn with_long_name(mut player: Player) -> Player {
    (player.display_name, player.entropy) = ("n".repeat(256), "e".repeat(256));
    player
}

fn open_lobby() -> GameSettings {
    long_game().with_seats(100).with_manual_start(true)
}

async fn which_exist<const N: usize>(replica: &Replica, names: [&str; N]) -> [bool; N] {
    let mut exist = [false; N];
    for (name, exists) in names.into_iter().zip(&mut exist) {
        *exists = replica.get(name).await.is_ok();
    }
    exist
}

#[tokio::test(start_paused = true)]
async fn a_game_is_deleted_thirty_days_after_its_last_event_and_leaves_no_result() {
    let world = World::new();
    let (guests, acme) = (world.guests(GIB), world.replica("acme"));
    for name in ["left", "ended", "played"] {
        guests.start(name, long_game()).await;
    }
    acme.start("old", long_game()).await;
    guests.command("ended", Command::Cancel).await.unwrap();
    let mut watching = guests.watch("left", 4).await.unwrap();
    let _sweeps = guests.run_sweeps();
    let wait = async |hours| {
        advance(Duration::from_hours(hours)).await;
        sleep(Duration::from_mins(15)).await;
    };

    wait(30 * 24 - 1).await;
    assert_eq!(which_exist(&guests, ["left", "ended", "played"]).await, [true; 3]);
    guests.roll("played", "ann").await.unwrap();
    wait(1).await;
    assert_eq!(which_exist(&guests, ["left", "ended", "played"]).await, [false, false, true]);
    assert!(matches!(next_event(&mut watching).await, Err(Error::GameNotFound(_))));
    assert_eq!(world.database.count("results WHERE body IS NOT NULL").await, 0);
    acme.get("old").await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn homework_is_kept_until_its_date_and_a_lifetime_more_and_costs_as_much() {
    let world = World::new();
    let guests = world.guests(GIB);
    let due = proto::fields::timestamp(guests.now() + 60 * DAY);
    let homework = long_game().with_clock(proto::Clock::default().with_end_time(due));
    guests.start("homework", homework).await;
    let held = guests.open(guests.address("homework"), Freshness::Current).await.unwrap();
    assert_eq!(held.footprint.cost.div_ceil(held.footprint.bytes), 3);
    drop(held);

    let _sweeps = guests.run_sweeps();
    for (days, exists) in [(59, true), (30, true), (2, false)] {
        advance(days * DAY).await;
        sleep(Duration::from_mins(15)).await;
        assert_eq!(which_exist(&guests, ["homework"]).await, [exists]);
    }
}

#[tokio::test(start_paused = true)]
async fn full_storage_refuses_new_games_on_every_replica_and_deletes_none_before_its_time() {
    let (world, wordy) = (World::new(), wordy_game());
    let (first, mut games) = (world.guests(16 * MIB), Vec::new());
    let refusal = loop {
        match first.at(games.len() as u16).try_create(&wordy).await {
            Ok(game) => games.push(game),
            Err(refusal) => break refusal,
        }
    };
    assert!(matches!(refusal, Error::GuestStorageFull));
    assert_eq!(games.len() / 5 * 5, 140, "seven eighths of 16 MiB, in games of 100 KB");

    let second = world.guests(16 * MIB).at(1000);
    let _sweeps = second.run_sweeps();
    advance(29 * DAY).await;
    sleep(Duration::from_mins(15)).await;
    // A sweep counts only the events, and so finds room for a game or two.
    let mut late = 0;
    while second.at(2000 + late).try_create(&wordy).await.is_ok() {
        late += 1;
    }
    assert!(late <= 2 && matches!(second.try_create(&wordy).await, Err(Error::GuestStorageFull)));
    assert_eq!(world.database.count("games").await, games.len() as i64 + i64::from(late));
    second.roll(&games[0], "ann").await.unwrap();

    advance(2 * DAY).await;
    sleep(Duration::from_mins(15)).await;
    second.try_create(&wordy).await.unwrap();
    assert_eq!(world.database.count("games").await, 2 + i64::from(late));
}

#[tokio::test(start_paused = true)]
async fn an_address_that_creates_all_it_may_and_keeps_its_games_alive_never_fills_the_storage() {
    let (world, wordy) = (World::new(), wordy_game());
    let (greedy, mut games) = (world.guests(32 * MIB), Vec::<String>::new());
    for day in 0..200 {
        for game in games.iter().skip(day % 25).step_by(25) {
            if let Ok(game) = greedy.get(game).await {
                _ = greedy.roll(&game.uid, &game.current_player_id).await;
            }
        }
        let refusal = loop {
            match greedy.try_create(&wordy).await {
                Ok(game) => games.push(game),
                Err(refusal) => break refusal,
            }
        };
        assert!(matches!(refusal, Error::AllowanceSpent { .. }), "{refusal} on day {day}");
        advance(DAY).await;
    }
    // A day's allowance keeps 30 days' worth alive, and then has nothing left for new games.
    assert!((40..100).contains(&games.len()), "{} games", games.len());
    greedy.at(2).try_create(&wordy).await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn an_address_that_may_start_no_more_games_plays_on_in_those_it_has() {
    let school = World::new().guests(256 * MIB);
    let game = school.try_create(&long_game()).await.unwrap();
    let Error::AllowanceSpent { retry_in, .. } = (loop {
        if let Err(refusal) = school.try_create(&long_game()).await {
            break refusal;
        }
    }) else {
        panic!("it was refused for another cause")
    };
    for player in ["ann", "bob"].repeat(20) {
        school.roll(&game, player).await.unwrap();
    }
    advance(retry_in + Duration::from_mins(10)).await;
    school.try_create(&long_game()).await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn a_visitor_who_joins_without_end_is_refused_and_nobody_else_is() {
    let class = World::new().guests(32 * GIB);
    class.start("game", open_lobby()).await;
    let (visitor, join) = (class.at(2), Command::Join(Player::human("pest")));
    // A join is charged when it is decided, and storing each would take half a minute.
    let (held, author) = (
        class.open(class.address("game"), Freshness::Current).await.unwrap(),
        visitor.address("game").author(),
    );
    let joins =
        (0..limits::JOINS).take_while(|_| class.played(&held, &join, author, class.now()).is_ok());
    assert!((6000..7500).contains(&joins.count()), "it stops short of the link's allowance");
    drop(held);
    let refusal = visitor.command("game", join).await.unwrap_err();
    assert!(refusal.to_string().contains("its share of this game"), "{refusal}");
    class.command("game", Command::Join(Player::human("cat"))).await.unwrap();
    visitor.try_create(&long_game()).await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn each_link_allows_as_many_joins_again() {
    let acme = World::new().replica("acme");
    acme.start("game", open_lobby()).await;
    let join = Command::Join(Player::human("cat"));
    acme.play_at_once("game", |change| match change.game.joins() {
        limits::JOINS => Vec::new(),
        _ => vec![join.clone(), Command::Leave("cat".into())],
    })
    .await;
    let refused = acme.command("game", join.clone()).await;
    assert!(matches!(refused, Err(Error::Refused(Refusal::TooManyJoins))));
    acme.revoke_game_tokens(acme.address("game"), &[Access::Join]).await.unwrap();
    acme.command("game", join).await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn a_guests_game_is_ended_at_its_limit_of_bytes_and_a_tenants_is_not() {
    let world = World::new();
    let players = Vec::from_iter((0..100).map(|n| with_long_name(Player::human(&n.to_string()))));
    let round = [Command::Roll("0".into()), Command::Undo];
    for (tenant, is_ended) in [(Tenant::guests(), true), ("acme".into(), false)] {
        let replica = world.replica(tenant.as_str());
        let rules = proto::Rules::default().with_allow_undo(true);
        replica.seat("game", long_game().with_seats(100).with_rules(rules), &players).await;
        replica
            .play_at_once("game", |change| match change.footprint.bytes < 16 * MIB - 150_000 {
                true => round.to_vec(),
                false => Vec::new(),
            })
            .await;

        // Another replica knows the size from the events alone.
        let (replica, mut played) = (world.replica(tenant.as_str()), 0);
        while played < 16 && replica.command("game", round[played % 2].clone()).await.is_ok() {
            played += 1;
        }
        assert_eq!((played > 2, played < 16), (true, is_ended));
        assert_eq!(replica.get("game").await.unwrap().result.is_some(), is_ended);
    }
}

#[tokio::test(start_paused = true)]
async fn the_clock_plays_a_guests_game_alone_only_for_what_was_paid() {
    let guests = World::new().guests(GIB);
    let _clock = guests.run_clock();
    let bots = Vec::from_iter((0..9).map(|n| Player::bot(&format!("{n:0>128}"))));
    guests.seat("alone", long_game().with_seats(9), &bots).await;
    let with_ann = [&[Player::human("ann")], &bots[..]].concat();
    guests.seat("attended", long_game().with_seats(10), &with_ann).await;
    for _ in 0..40 {
        guests.roll("attended", "ann").await.unwrap();
        sleep(Duration::from_secs(2)).await;
    }
    let (alone, attended) =
        (guests.get("alone").await.unwrap(), guests.get("attended").await.unwrap());
    assert_eq!(alone.result.unwrap().reason(), proto::EndReason::Stopped);
    assert!((200..300).contains(&alone.sequence), "{} events of 500 bytes", alone.sequence);
    assert_eq!((attended.result, attended.sequence), (None, 412));
}

#[tokio::test(start_paused = true)]
async fn an_address_has_a_bounded_memory_for_its_streams_and_large_events_take_more() {
    let guests = World::new().guests(GIB);
    guests.start("game", wordy_game()).await;
    for (after, expected) in [(3, 2000..2048), (0, 300..400)] {
        let mut streams = Vec::new();
        while let Ok(mut stream) = guests.watch("game", after).await
            && stream.next().await.is_ok()
        {
            streams.push(stream);
        }
        assert!(expected.contains(&streams.len()), "{} streams", streams.len());
        next_event(&mut guests.at(2).watch("game", 0).await.unwrap()).await.unwrap();
    }
}
