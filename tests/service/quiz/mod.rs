//! Games that mark themselves.

mod answering;
mod keeping;
mod marks;
mod secrecy;

use snakeladder::proto::*;
use tonic::Status;

use crate::common::*;

/// Its answer is its text in capitals, with `!` after it.
fn question(text: &str) -> Question {
    Question::default().with_text(text).with_answers([key(text)])
}

fn key(text: &str) -> String {
    format!("{}!", text.to_uppercase())
}

fn quiz(settings: GameSettings, questions: impl Into<Vec<Question>>) -> CreateGameRequest {
    let deck = Deck::default().with_questions(questions);
    let settings = settings.with_seats(2);
    CreateGameRequest::default()
        .with_settings(settings)
        .with_players(players(&["ann", "bob"]))
        .with_deck(deck)
}

/// Creates it as `g`.
async fn create(caller: &Caller, request: CreateGameRequest) -> Result<CreateGameResponse, Status> {
    Ok(caller.games().create_game(request.with_game_id("g")).await?.into_inner())
}

async fn ask(caller: &Caller, game_id: &str, id: &str) -> Result<AskedQuestion, Status> {
    let request = GetQuestionRequest::default().with_game_id(game_id).with_player_id(id);
    Ok(caller.games().get_question(request).await?.into_inner().question.unwrap())
}

fn answering(game_id: &str, id: &str, roll_number: i32, answer: &str) -> AnswerQuestionRequest {
    let request = AnswerQuestionRequest::default().with_game_id(game_id).with_player_id(id);
    request.with_roll_number(roll_number).with_answer(answer)
}

async fn send(
    caller: &Caller,
    request: AnswerQuestionRequest,
) -> Result<AnswerQuestionResponse, Status> {
    Ok(caller.games().answer_question(request).await?.into_inner())
}

/// Rolls, and answers the question that comes. Without an `answer`, it gives the right one.
async fn play(caller: &Caller, game_id: &str, id: &str, answer: Option<&str>) -> AskedQuestion {
    let asked = caller.roll(game_id, id).await.unwrap().question.unwrap();
    let answer = answer.map_or_else(|| key(&asked.text), str::to_owned);
    send(caller, answering(game_id, id, asked.roll_number, &answer)).await.unwrap();
    asked
}

async fn judge(host: &Caller, game_id: &str, id: &str, passed: bool) {
    let request = ResolveChallengeRequest::default().with_game_id(game_id).with_player_id(id);
    host.games().resolve_challenge(request.with_passed(passed)).await.unwrap();
}

/// They are read two at a time.
async fn marks_of(caller: &Caller, game_id: &str) -> Result<Vec<Mark>, Status> {
    let mut request = GetMarksRequest::default().with_game_id(game_id).with_page_size(2);
    let mut marks = Vec::new();
    loop {
        let page = caller.games().get_marks(request.clone()).await?.into_inner();
        marks.extend(page.marks);
        if page.next_page_token.is_empty() {
            return Ok(marks);
        }
        request.page_token = page.next_page_token;
    }
}

async fn accept(host: &Caller, roll_number: i32, withdraw: bool) -> Result<i32, Status> {
    let request = AcceptAnswerRequest::default().with_game_id("g").with_roll_number(roll_number);
    Ok(host.games().accept_answer(request.with_withdraw(withdraw)).await?.into_inner().count)
}
