//! What an answer costs against a plain roll, with 1,000 pupils in one race.
//!
//! A cost is the server's CPU time for each command, so neither the disk nor this program hides it.
//! The commands come in batches, where the least is spent on anything else.

mod support;

use snakeladder::proto::{batch_command::Command, batch_result::Result as Outcome, *};
use support::{
    Server,
    common::{Caller, players, roll_command},
    median, micros, process,
    report::{self, Target},
    request_id,
};

const PUPILS: usize = 1_000;
const ROUNDS: usize = 5;
/// The questions that each pupil answers in a round. All rounds together stay within `max_rolls`.
const QUESTIONS_IN_ROUND: usize = 18;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    support::switches([]);
    let server = Server::start().await;
    let caller = server.caller();
    let ids = Vec::from_iter((0..PUPILS).map(|pupil| format!("pupil-{pupil}")));
    for size in [10, 1_000] {
        let (plain, quiz) =
            (race(&caller, &ids, None).await, race(&caller, &ids, Some(deck(size))).await);
        let mut rounds = Vec::new();
        for _ in 0..ROUNDS {
            let mut spent = [0.0; 3];
            // The three take turns, so that a busy machine slows all alike.
            for _ in 0..QUESTIONS_IN_ROUND {
                run(&server, ids.iter().map(|id| roll_command(&plain, id)), &mut spent[0]).await;
                let rolls = ids.iter().map(|id| roll_command(&quiz, id));
                let asked = run(&server, rolls, &mut spent[1]).await;
                run(&server, asked.into_iter().map(|it| answer(&quiz, it)), &mut spent[2]).await;
            }
            rounds.push(spent.map(|total| total / (PUPILS * QUESTIONS_IN_ROUND) as f64));
        }
        let cost = |kind: usize| median(rounds.iter().map(|round| round[kind]));
        report::heading(&format!("1,000 pupils and a deck of {}", report::whole(size)));
        report::figure("a roll in a race with no deck", cost(0), "µs");
        report::figure("a roll that brings a question", cost(1), "µs");
        report::figure("a typed answer", cost(2), "µs");
        let ratio = median(rounds.iter().map(|[roll, _, answer]| answer / roll));
        report::judged("an answer against a roll with no deck", ratio, "×", Target::AtMost(1.5));
    }
}

fn deck(size: usize) -> Deck {
    let question = |number: usize| {
        let question = Question::default().with_text(format!("What is twice {number}"));
        question.with_answers([(2 * number).to_string()]).with_explanation("Add it to itself.")
    };
    Deck::default().with_questions(Vec::from_iter((0..size).map(question)))
}

/// Nobody can reach the end of its board.
async fn race(caller: &Caller, ids: &[String], deck: Option<Deck>) -> String {
    let settings = GameSettings::default()
        .with_board(Board::default().with_squares(10_000))
        .with_rules(Rules::default().with_free_play(true));
    let players = players(&Vec::from_iter(ids.iter().map(String::as_str)));
    let mut request = CreateGameRequest::default().with_settings(settings).with_players(players);
    request.deck = deck;
    caller.games().create_game(request).await.unwrap().into_inner().game.unwrap().uid
}

/// Three answers in four are right.
fn answer(game_id: &str, rolled: Outcome) -> Command {
    let Outcome::RollDice(rolled) = rolled else { panic!("{rolled:?}") };
    let (player_id, asked) = (rolled.roll.unwrap().player_id, rolled.question.unwrap());
    let number: i32 = asked.text.rsplit(' ').next().unwrap().parse().unwrap();
    let typed = 2 * number + i32::from(rand::random_ratio(1, 4));
    let request = AnswerQuestionRequest::default().with_game_id(game_id).with_player_id(player_id);
    let request = request.with_roll_number(asked.roll_number).with_answer(typed.to_string());
    Command::AnswerQuestion(request.with_request_id(request_id()))
}

/// Adds the batch's microseconds of CPU to `spent`.
async fn run(
    server: &Server,
    commands: impl Iterator<Item = Command>,
    spent: &mut f64,
) -> Vec<Outcome> {
    let before = process::cpu(server.pid());
    let results = server.caller().batch(commands).await.unwrap();
    *spent += micros(process::cpu(server.pid()) - before);
    assert!(
        !results.iter().any(|result| matches!(result, Outcome::Failure(_))),
        "a command failed"
    );
    results
}
