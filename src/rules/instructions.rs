//! A game's rules in words, for the web page and the printed sheet alike.

use std::time::Duration;

use super::{
    Challenges, DiceSet, Finish, Forfeit, RollAgain, Rules, Settings, Special, Square, TurnTimeout,
};
use crate::language::{self, Language, say};

/// A sentence or two for each rule that this game has, in the order in which they come up.
pub fn instructions(settings: &Settings, language: Language) -> Vec<String> {
    let parts = [turns, squares, questions, luck, finish, clocks];
    parts.into_iter().flat_map(|part| part(settings, language)).flatten().collect()
}

/// The sentences on one subject, with `None` for each that does not apply.
type Sentences = Vec<Option<String>>;

fn turns(
    Settings { rules, dice: dice_set, random_order, .. }: &Settings,
    language: Language,
) -> Sentences {
    let DiceSet { count: dice, sides, ref weights, .. } = *dice_set;
    let start = match rules.start {
        Square::OFF_BOARD => "rules-start-off-board",
        _ => "rules-start-on-first",
    };
    let roll = if rules.free_play { "rules-free-play" } else { "rules-take-turns" };
    let entry = either(&rules.entry_rolls, language);
    let places_only = entry.is_some() && rules.entry_places_only;
    vec![
        Some(say!(language, start)),
        random_order.then(|| say!(language, "rules-random-order")),
        Some(say!(language, roll, dice = dice)),
        (sides != 6).then(|| say!(language, "rules-sides", dice = dice, sides = sides)),
        (!weights.is_empty()).then(|| say!(language, "rules-loaded", dice = dice)),
        rules.earned_rolls.then(|| say!(language, "rules-earned-rolls")),
        entry.map(|totals| say!(language, "rules-entry", dice = dice, totals = totals)),
        places_only.then(|| say!(language, "rules-entry-places-only")),
    ]
}

fn either(numbers: &[u32], language: Language) -> Option<String> {
    Some(match numbers.split_last()? {
        (only, []) => only.to_string(),
        (last, others) => {
            let others = language.list(others.iter().map(u32::to_string));
            say!(language, "rules-either", others = others, last = last)
        }
    })
}

fn squares(Settings { board, rules, .. }: &Settings, language: Language) -> Sentences {
    let jumps = board.jumps();
    let has = |wanted| board.specials().iter().any(|(_, special)| *special == wanted);
    let is_chain = jumps.iter().any(|jump| board.jump_from(jump.to).is_some());
    let sentences = [
        (jumps.iter().any(|jump| !jump.is_snake()), "rules-ladders"),
        (jumps.iter().any(|jump| jump.is_snake()), "rules-snakes"),
        (is_chain && rules.chain_jumps, "rules-chained-jumps"),
        (is_chain && !rules.chain_jumps, "rules-single-jumps"),
        (jumps.iter().any(|jump| jump.until_turn.is_some()), "rules-expiring-jumps"),
        (has(Special::Booster), "rules-boosters"),
        (has(Special::MissTurn), "rules-miss-turn"),
        (has(Special::Shield), "rules-shields"),
        (board.notes().iter().any(|note| !note.challenge), "rules-notes"),
    ];
    sentences.map(|(applies, id)| applies.then(|| say!(language, id))).into()
}

fn questions(settings: &Settings, language: Language) -> Sentences {
    let Settings { board, rules, clock, .. } = settings;
    let is_everywhere = rules.challenges == Challenges::EverySquare;
    let on_marks = !is_everywhere && board.notes().iter().any(|note| note.challenge);
    let on_a_jump = board.jumps().iter().any(|jump| settings.is_challenge(jump.from));
    let on_all_jumps = on_a_jump && rules.challenges == Challenges::Jumps;
    let pause =
        Some(clock.pause_after_failure).filter(|it| !it.is_zero() && settings.has_challenges());
    vec![
        is_everywhere.then(|| say!(language, "rules-questions-everywhere")),
        on_marks.then(|| say!(language, "rules-questions-on-marks")),
        on_all_jumps.then(|| say!(language, "rules-questions-on-jumps")),
        on_a_jump.then(|| say!(language, "rules-answers-on-jumps")),
        pause.map(|pause| say!(language, "rules-pause", time = in_words(pause, language))),
    ]
}

fn luck(Settings { rules, dice, .. }: &Settings, language: Language) -> Sentences {
    let again = match rules.roll_again {
        RollAgain::Never => None,
        RollAgain::OnMax => {
            Some(say!(language, "rules-again-on-max", total = dice.count * dice.sides))
        }
        RollAgain::OnDoubles => Some(say!(language, "rules-again-on-doubles")),
    };
    let forfeit = match rules.forfeit {
        Forfeit::Turn => "rules-forfeit-turn",
        Forfeit::Roll => "rules-forfeit-roll",
        Forfeit::Restart => "rules-forfeit-restart",
    };
    vec![
        again,
        rules.forfeit_after.map(|count| say!(language, forfeit, count = count)),
        rules.max_rolls_per_turn.map(|count| say!(language, "rules-rolls-in-turn", count = count)),
        rules.capture.then(|| say!(language, "rules-capture")),
    ]
}

fn finish(Settings { board, rules, dice, .. }: &Settings, language: Language) -> Sentences {
    let goal = match rules.finish {
        Finish::Exact => "rules-finish-exact",
        Finish::Bounce => "rules-finish-bounce",
        Finish::Pass => "rules-finish-pass",
    };
    let drops_dice = rules.finish == Finish::Exact && dice.count > 1;
    let is_short = rules.max_rolls < Rules::default().max_rolls;
    vec![
        Some(say!(language, goal, square = board.last().number())),
        drops_dice.then(|| say!(language, "rules-one-die-near-end", count = dice.count)),
        rules.play_for_places.then(|| say!(language, "rules-places")),
        is_short.then(|| say!(language, "rules-roll-limit", count = rules.max_rolls)),
    ]
}

fn clocks(settings: &Settings, language: Language) -> Sentences {
    let clock = &settings.clock;
    let with_time = |id, length| say!(language, id, time = in_words(length, language));
    let on_timeout = match clock.on_turn_timeout {
        TurnTimeout::Roll => "rules-timeout-rolls",
        TurnTimeout::Skip => "rules-timeout-skips",
        TurnTimeout::Remove => "rules-timeout-removes",
    };
    let for_a_question = clock.turn_timeout.filter(|_| settings.has_challenges());
    let end = clock.end_time.map(|end| language::date_and_hour(end.second()));
    vec![
        clock.turn_timeout.map(|length| with_time(on_timeout, length)),
        for_a_question.map(|length| with_time("rules-timeout-fails", length)),
        clock.duration.map(|length| with_time("rules-duration", length)),
        end.map(|(date, hour)| say!(language, "rules-end-time", date = date, hour = hour)),
    ]
}

/// In the largest unit that makes it a whole number.
fn in_words(length: Duration, language: Language) -> String {
    let seconds = length.as_millis() as f64 / 1000.0;
    let units = [(86_400.0, "rules-days"), (3_600.0, "rules-hours"), (60.0, "rules-minutes")];
    let whole = units.into_iter().find(|(unit, _)| seconds >= *unit && seconds % unit == 0.0);
    let (unit, id) = whole.unwrap_or((1.0, "rules-seconds"));
    say!(language, id, count = seconds / unit)
}
