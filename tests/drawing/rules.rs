//! The rules in words.

use snakeladder::proto::*;

use crate::common::{Service, request_id, seconds};

async fn instructions(service: &Service, settings: GameSettings) -> Vec<String> {
    let (caller, id) = (service.caller(), request_id());
    caller.create(&id, settings, &["ann", "bob"]).await;
    let request = GetGameRequest::default().with_game_id(id).with_with_instructions(true);
    caller.games().get_game(request).await.unwrap().into_inner().instructions
}

#[tokio::test]
async fn they_tell_of_the_clocks_the_questions_and_the_order() {
    let service = Service::start().await;
    let settings = GameSettings::default;
    let asking = |challenges| Rules::default().with_challenges(challenges);
    let turn_clock = |length, action| {
        settings().with_clock(
            Clock::default().with_turn_timeout(seconds(length)).with_on_turn_timeout(action),
        )
    };
    let race = asking(Challenges::EverySquare).with_free_play(true);
    let lesson =
        Clock::default().with_duration(seconds(1200.0)).with_pause_after_failure(seconds(1.5));
    let past = prost_types::Timestamp::date_time(2021, 5, 17, 14, 30, 0).unwrap();
    let entry = Rules::default().with_entry_rolls([2, 7, 12]);

    let cases = [
        (turn_clock(90.0, TurnTimeout::Roll), "90 seconds for each roll. After that, it is rolled"),
        (turn_clock(3600.0, TurnTimeout::Skip), "1 hour for each roll. After that, you miss"),
        (
            turn_clock(172_800.0, TurnTimeout::Remove),
            "2 days for each roll. After that, you are out",
        ),
        (
            turn_clock(60.0, TurnTimeout::Roll).with_rules(asking(Challenges::Jumps)),
            "1 minute for each question",
        ),
        (settings().with_rules(race.clone()).with_clock(lesson), "lasts 20 minutes"),
        (settings().with_rules(race.clone()).with_clock(lesson), "wait 1.5 seconds"),
        (settings().with_rules(race), "Wherever you land, answer"),
        (settings().with_rules(asking(Challenges::Jumps)), "snake's head, and answer"),
        (settings().with_rules(asking(Challenges::Jumps)), "a right answer climbs"),
        (settings().with_clock(Clock::default().with_end_time(past)), "on 2021-05-17 at 14:30 UTC"),
        (settings().with_random_order(true), "drawn by lot"),
        (
            settings().with_rules(entry).with_dice(Dice::default().with_count(2)),
            "a total of 2, 7 or 12 to",
        ),
    ];
    let plain = instructions(&service, settings()).await;
    assert_eq!(
        plain,
        [
            "Start off the board.",
            "Take turns to roll a die, and move on by that many squares.",
            "Land at the foot of a ladder, and climb it.",
            "Land on a snake's head, and slide to its tail.",
            "The first to land exactly on 100 wins. If you roll too many, stay put.",
        ]
    );
    for (settings, words) in cases {
        let said = instructions(&service, settings).await;
        assert!(said.iter().any(|sentence| sentence.contains(words)), "{words}: {said:#?}");
    }
}
