//! A game's rules in words, for the web page and the printed sheet alike.

use super::{Board, DiceSet, Finish, Forfeit, RollAgain, Rules, Settings, Special, Square};

/// A sentence or two for each rule that this game has, in the order in which they come up.
pub fn instructions(
    Settings { board, rules, dice, .. }: &Settings,
    _: crate::language::Language,
) -> Vec<String> {
    let mut said = vec![turns(rules, dice)];
    if rules.earned_rolls {
        said.push("Each turn costs a roll that you have earned.".into());
    }
    said.extend(entry(rules));
    said.extend(squares(board, rules));
    said.extend(luck(rules, dice));
    if rules.capture {
        said.push("Land on another piece, and it goes back to the start.".into());
    }
    said.push(finish(board.last(), rules, dice));
    if rules.max_rolls < Rules::default().max_rolls {
        said.push(format!("After {} rolls in all, whoever is ahead wins.", rules.max_rolls));
    }
    said
}

fn turns(rules: &Rules, dice: &DiceSet) -> String {
    let start = if rules.start == Square::OFF_BOARD { "off the board" } else { "on square 1" };
    let loaded = if dice.weights.is_empty() { "" } else { "loaded " };
    let sides = if dice.sides == 6 { String::new() } else { format!(" with {} sides", dice.sides) };
    let dice = match dice.count {
        1 => format!("a {loaded}die{sides}"),
        count => format!("{count} {loaded}dice{sides}"),
    };
    let when = if rules.free_play { "Whenever you like," } else { "Take turns to" };
    format!("Start {start}. {when} roll {dice}, and move on by that many squares.")
}

fn entry(rules: &Rules) -> Option<String> {
    let totals: Vec<_> = rules.entry_rolls.iter().map(u32::to_string).collect();
    let totals = match totals.split_last()? {
        (only, []) => only.clone(),
        (last, others) => format!("{} or {last}", others.join(", ")),
    };
    let then = if rules.entry_places_only { " That roll moves you one square only." } else { "" };
    Some(format!("You must roll {totals} to leave the start.{then}"))
}

fn squares(board: &Board, rules: &Rules) -> impl Iterator<Item = String> {
    let (jumps, notes) = (board.jumps(), board.notes());
    let has = |wanted| board.specials().iter().any(|(_, special)| *special == wanted);
    let is_chain = jumps.iter().any(|jump| board.jump_from(jump.to).is_some());
    let asks_on_jump = notes.iter().any(|it| it.challenge && board.jump_from(it.square).is_some());
    let sentences = [
        (jumps.iter().any(|jump| !jump.is_snake()), "Land at the foot of a ladder, and climb it."),
        (
            jumps.iter().any(|jump| jump.is_snake()),
            "Land on a snake's head, and slide to its tail.",
        ),
        (
            is_chain && rules.chain_jumps,
            "If that takes you to another ladder or snake, take it too.",
        ),
        (is_chain && !rules.chain_jumps, "Take only one ladder or snake for each roll."),
        (
            jumps.iter().any(|jump| jump.until_turn.is_some()),
            "A ladder or snake marked “to turn 3” works in your first 3 turns only, and so on.",
        ),
        (has(Special::Booster), "Stop on a lightning bolt, and roll again."),
        (has(Special::MissTurn), "Stop on a pause sign, and miss your next turn."),
        (has(Special::Shield), "Stop on a shield, and the next snake cannot take you."),
        (
            notes.iter().any(|note| !note.challenge),
            "Come to a square with a note, and read it out.",
        ),
        (
            notes.iter().any(|note| note.challenge),
            "Land on a question mark, and answer. If you are wrong, go back to where you were.",
        ),
        (
            asks_on_jump,
            "On a ladder or a snake, a right answer climbs or escapes it. A wrong one stays at \
             the ladder's foot, or slides down the snake.",
        ),
    ];
    sentences.into_iter().filter(|(applies, _)| *applies).map(|(_, sentence)| sentence.to_owned())
}

fn luck(rules: &Rules, dice: &DiceSet) -> impl Iterator<Item = String> {
    let again = match rules.roll_again {
        RollAgain::Never => None,
        RollAgain::OnMax => Some(format!("Roll {}, and roll again.", dice.count * dice.sides)),
        RollAgain::OnDoubles => Some("Roll the same on every die, and roll again.".to_owned()),
    };
    let cost = match rules.forfeit {
        Forfeit::Turn => "you go back to where your turn began",
        Forfeit::Roll => "the last does not count",
        Forfeit::Restart => "you go back to the start",
    };
    let forfeit = (rules.forfeit_after)
        .map(|count| format!("Do that {count} times in a row, and your turn ends: {cost}."));
    let cap = rules.max_rolls_per_turn.map(|most| match most {
        1 => "Nobody rolls more than once in a turn.".to_owned(),
        _ => format!("Nobody rolls more than {most} times in a turn."),
    });
    [again, forfeit, cap].into_iter().flatten()
}

fn finish(last: Square, rules: &Rules, dice: &DiceSet) -> String {
    let goal = match rules.finish {
        Finish::Exact => format!("land exactly on {last} wins. If you roll too many, stay put."),
        Finish::Bounce => {
            format!("land exactly on {last} wins. If you roll too many, bounce back.")
        }
        Finish::Pass => format!("reach or pass {last} wins."),
    };
    let near = if rules.finish == Finish::Exact && dice.count > 1 {
        format!(" With fewer than {} squares to go, roll one die.", dice.count)
    } else {
        String::new()
    };
    let places = if rules.play_for_places { " The others play on for their places." } else { "" };
    format!("The first to {goal}{near}{places}")
}
