//! Each limit on a field: what is at it is taken, and what is past it is refused by name.

use snakeladder::proto::*;

use crate::common::*;

type Make = fn(i32) -> CreateGameRequest;

fn game(settings: GameSettings) -> CreateGameRequest {
    CreateGameRequest::default().with_settings(settings)
}

fn plain() -> GameSettings {
    GameSettings::default()
}

fn dice(dice: Dice) -> CreateGameRequest {
    game(plain().with_dice(dice))
}

fn rules(rules: Rules) -> CreateGameRequest {
    game(plain().with_rules(rules.with_roll_again(RollAgain::OnMax)))
}

fn seated(player: Player) -> CreateGameRequest {
    game(plain()).with_players([player])
}

fn labelled(labels: impl IntoIterator<Item = (String, String)>) -> CreateGameRequest {
    let mut request = game(plain());
    request.labels.extend(labels);
    request
}

fn text(bytes: i32) -> String {
    "x".repeat(bytes as usize)
}

fn days(count: i32) -> prost_types::Duration {
    seconds(f64::from(count) * 86_400.0)
}

fn fading_snake(until_turn: i32) -> Board {
    let snake = Jump::default().with_from_square(9).with_to_square(2).with_until_turn(until_turn);
    Board::default().with_squares(20).with_jumps([snake])
}

const LIMITS: [(&str, i32, Make); 22] = [
    ("squares", 10_000, |n| game(plain().with_board(Board::default().with_squares(n)))),
    ("seats", 100, |n| game(plain().with_seats(n))),
    ("count", 10, |n| dice(Dice::default().with_count(n))),
    ("sides", 1_000, |n| dice(Dice::default().with_sides(n))),
    ("weights", 1_000_000, |n| dice(Dice::default().with_weights([n, 1, 1, 1, 1, 1]))),
    ("script", 10_000, |n| dice(Dice::default().with_script(vec![1; n as usize]))),
    ("seed", 256, |n| dice(Dice::default().with_seed(text(n)))),
    ("game_id", 128, |n| game(plain()).with_game_id(text(n))),
    ("request_id", 128, |n| game(plain()).with_request_id(text(n))),
    ("leaderboard", 128, |n| game(plain().with_leaderboard(text(n)))),
    ("player_id", 128, |n| seated(player(&text(n)))),
    ("display_name", 256, |n| seated(player("ann").with_display_name(text(n)))),
    ("entropy", 256, |n| seated(player("ann").with_entropy(text(n)))),
    ("labels", 16, |n| labelled((0..n).map(|at| (at.to_string(), text(1))))),
    ("labels", 128, |n| labelled([(text(n), text(1))])),
    ("labels", 256, |n| labelled([(text(1), text(n))])),
    ("turn_timeout", 30, |n| game(plain().with_clock(Clock::default().with_turn_timeout(days(n))))),
    ("bot_delay", 30, |n| game(plain().with_clock(Clock::default().with_bot_delay(days(n))))),
    ("forfeit_after", 10, |n| rules(Rules::default().with_forfeit_after(n))),
    ("max_rolls_per_turn", 100, |n| rules(Rules::default().with_max_rolls_per_turn(n))),
    ("max_rolls", 100_000, |n| rules(Rules::default().with_max_rolls(n))),
    ("until_turn", 1_000, |n| game(plain().with_board(fading_snake(n)))),
];

#[tokio::test]
async fn a_field_may_reach_its_limit_and_one_more_is_refused_with_the_limit_named() {
    let service = Service::start().await;
    let mut games = service.caller().games();
    for (field, limit, make) in LIMITS {
        games.create_game(make(limit)).await.unwrap();
        let refused = games.create_game(make(limit + 1)).await;
        assert!(faulty_fields(&refused)[0].contains(field), "{field}: {refused:?}");
        let message = refused.unwrap_err().message().replace(',', "");
        let mut numbers = message.split(|character: char| !character.is_ascii_digit());
        assert!(numbers.any(|number| number == limit.to_string()), "{message}");
    }
}
