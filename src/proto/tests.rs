use proptest::prelude::*;
use prost::Message;

use super::{
    Event, GameRecord, GameSettings, Player, PlayerState, event::Kind, events, game, json, record,
    settings, stored,
};
use crate::rules::{self, Faults, Happening, replay::replay, testing};

fn check(settings: &GameSettings) -> Result<rules::Settings, Faults> {
    Faults::gather(|faults| settings::check(settings, 0, faults))
}

fn check_json(settings: &str) -> Result<rules::Settings, Faults> {
    check(&json::parse(settings).unwrap())
}

proptest! {
    #![proptest_config(testing::seeded(100))]

    #[test]
    fn a_record_written_and_read_back_replays_to_the_same_game(table in testing::table()) {
        let written = GameRecord::default()
            .with_format_version(table.game.format() as i32)
            .with_events(table.events.iter().map(events::write).collect::<Vec<_>>())
            .with_event_count(table.events.len() as i32);
        let events = record::read(&json::parse(&json::print(&written)?)?)?;
        prop_assert_eq!(&events, &table.events);
        prop_assert_eq!(replay(&events), Ok(table.game));
    }

    #[test]
    fn stored_updates_keep_a_copy_of_the_game_right_after_every_event(table in testing::table()) {
        let Happening::Created(created) = &table.events[0].happening else { unreachable!() };
        let mut played = rules::Game::new(created.clone(), table.events[0].time);
        let mut players = Vec::new();
        for event in &table.events[1..] {
            let removed = played.seat_removed_by(&event.happening);
            played.apply(event);
            let written = events::write(event);
            let update = game::write_update(&played, &event.happening, removed);
            let body = stored::encode(&written, Some(&update));
            prop_assert_eq!(&Event::decode(body.clone())?, &written);
            let (_, bare) = stored::split(body);
            prop_assert_eq!(stored::split(bare), (Default::default(), written.encode_to_vec().into()));

            if update.removed_seat > 0 {
                players.remove(update.removed_seat as usize - 1);
            }
            if let Some(Kind::GameStarted(started)) = &written.kind {
                players.sort_by_key(|state: &PlayerState| {
                    started.turn_order.iter().position(|id| *id == state.player.as_ref().unwrap().player_id)
                });
            }
            if let Some(Kind::PlayerJoined(joined)) = written.kind {
                players.push(PlayerState { player: joined.player, ..PlayerState::default() });
            }
            for (seat, state) in update.players {
                let known = &mut players[seat as usize - 1];
                *known = PlayerState { player: known.player.take(), ..state };
            }
            prop_assert_eq!(&players, &game::write(&played, "", "").players);
        }
    }

    #[test]
    fn settings_from_a_reply_can_be_sent_back(sent in testing::refereed_settings()) {
        prop_assert_eq!(check(&settings::write(&sent)), Ok(sent));
    }
}

#[test]
fn a_preset_from_a_reply_can_be_sent_back() {
    for preset in rules::PRESETS.map(|preset| preset.name) {
        let sent = check_json(&format!(r#"{{"board": {{"preset": "{preset}"}}}}"#)).unwrap();
        assert_eq!(check(&settings::write(&sent)), Ok(sent));
    }
}

#[test]
fn a_setting_past_its_limit_is_refused_by_its_path() {
    // The path, the last value that is allowed, and the first that is not.
    let limits = [
        ("seats", "100", "101"),
        ("seats", "1", "-1"),
        ("min_own_rolls", "100000", "100001"),
        ("min_own_rolls", "0", "-1"),
        ("clock.end_time", r#""1970-01-01T00:00:00Z""#, r#""1969-12-31T23:59:59Z""#),
        ("rules.start_square", "1", "2"),
        ("rules.max_rolls", "100000", "100001"),
        ("rules.max_rolls_per_turn", "100", "101"),
        ("rules.finish", "3", "4"),
        ("rules.roll_again", "2", "-1"),
        ("rules.forfeit", "3", "4"),
        ("rules.entry_rolls[0]", "[1]", "[0]"),
        ("dice.count", "10", "11"),
        ("dice.sides", "1000", "1001"),
        ("dice.sides", "2", "1"),
        ("dice.script[1]", "[1, 6]", "[1, 7]"),
        ("dice.weights[0]", "[1000000, 1, 1, 1, 1, 1]", "[1000001, 1, 1, 1, 1, 1]"),
        ("clock.turn_timeout", r#""0.1s""#, r#""0.099s""#),
        ("clock.lobby_timeout", r#""2592000s""#, r#""2592000.000000001s""#),
        ("clock.bot_delay", r#""0s""#, r#""-1s""#),
        ("clock.on_turn_timeout", "3", "4"),
        ("clock.on_lobby_timeout", "3", "4"),
        ("leaderboard", r#""a b""#, r#""a\nb""#),
    ];
    for (path, allowed, refused) in limits {
        let with = |value: &str| {
            let names = path.split('[').next().unwrap().rsplit('.');
            check_json(
                &names.fold(value.to_owned(), |json, name| format!(r#"{{"{name}":{json}}}"#)),
            )
        };
        assert_eq!(with(allowed).err(), None, "{path}");
        let faults = with(refused).expect_err(path);
        assert_eq!(faults.iter().map(|fault| &fault.field).collect::<Vec<_>>(), [path]);
    }
}

#[test]
fn a_players_fields_are_measured_in_bytes() {
    let read = |player: &Player| Faults::gather(|faults| game::read_player(player, faults));
    let longest = Player::default().with_player_id("é".repeat(64)).with_entropy("\n".repeat(256));
    assert_eq!(read(&longest).unwrap().display_name, longest.player_id);

    let too_much = Player::default()
        .with_player_id("é".repeat(65))
        .with_display_name("\u{1b}[2J")
        .with_entropy("x".repeat(257));
    let faults = read(&too_much).unwrap_err();
    let fields: Vec<_> = faults.iter().map(|fault| &fault.field).collect();
    assert_eq!(fields, ["player_id", "display_name", "entropy"]);
}
