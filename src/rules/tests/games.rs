//! The runner for known answers, which are short games written out call by call.

use super::*;

pub struct Case {
    pub name: &'static str,
    /// Changes [`track`].
    pub settings: fn(&mut Draft),
    /// Each call, and what it must lead to.
    ///
    /// A call is `timeout`, `bell`, `undo`, `end` or `cancel`; or `join`, `leave`, `pass`, `fail`,
    /// `grant`, `skip` or `roll`, and then a player. With none of these, whoever is next rolls. Its
    /// numbers are the faces that it throws. The players are `p0`, `p1`, ..., and `bot PLAYER`, as
    /// a first line with no outcome, makes one of them a bot.
    pub calls: &'static [(&'static str, &'static str)],
}

pub fn play(cases: &[Case]) {
    for Case { name, settings, calls } in cases {
        let faces = |call: &'static str| call.split(' ').filter_map(|word| word.parse().ok());
        let mut draft = track(settings);
        draft.dice.script = calls.iter().flat_map(|(call, _)| faces(call)).collect();
        let bot = calls[0].0.strip_prefix("bot ");
        let is_bot = |seat| bot == Some(&format!("p{seat}"));
        let mut table = Table::seated(check(draft).expect(name), SECRET, is_bot);

        for (index, (call, expected)) in calls.iter().enumerate().skip(bot.iter().count()) {
            let outcome = match table.run(&command(call, &table.game)) {
                Ok(happenings) => happenings.iter().map(tell).collect::<Vec<_>>().join(" / "),
                Err(refusal) => format!("{refusal:?}"),
            };
            assert_eq!(outcome, *expected, "{name}: call {index}, {call:?}");
        }
        assert_eq!(replay::replay(&table.events), Ok(table.game), "{name}");
    }
}

fn command(call: &str, game: &Game) -> Command {
    let mut words = call.split(' ');
    match (words.next().unwrap(), words.next().map(PlayerId::from)) {
        ("timeout", _) => Command::Timeout,
        ("bell", _) => Command::TimeUp,
        ("undo", _) => Command::Undo,
        ("end", _) => Command::End,
        ("cancel", _) => Command::Cancel,
        ("join", Some(player)) => Command::Join(Player::human(player.as_str())),
        ("leave", Some(player)) => Command::Leave(player),
        (verdict @ ("pass" | "fail"), Some(player)) => {
            Command::Resolve { player, passed: verdict == "pass", roll_number: None }
        }
        ("grant", Some(player)) => Command::Grant { player, count: 1 },
        ("skip", Some(player)) => Command::Skip(player),
        ("roll", Some(player)) => Command::Roll(player),
        _ => Command::Roll(game.current_player().expect("a running game").id.clone()),
    }
}

fn tell(happening: &Happening) -> String {
    match happening {
        Happening::Rolled(rolled) if rolled.rolls_again => {
            format!("{}; again", tell_steps(&rolled.player, None, &rolled.steps, None))
        }
        Happening::Rolled(Rolled { player, steps, next, .. }) => {
            tell_steps(player, None, steps, next.as_ref())
        }
        Happening::Joined(player) => format!("{} joins", player.id.as_str()),
        Happening::Left { player, timed_out, next, steps } => {
            let verb = if *timed_out { "is removed" } else { "leaves" };
            tell_steps(player, Some(verb), steps, next.as_ref())
        }
        Happening::Resolved(Resolved { player, passed, steps, next, rolls_again, .. }) => {
            let verb = if *passed { "passes" } else { "fails" };
            let again = PlayerId::from("again");
            tell_steps(player, Some(verb), steps, rolls_again.then_some(&again).or(next.as_ref()))
        }
        Happening::Granted { player, count } => format!("{} gets {count}", player.as_str()),
        Happening::Skipped { player, next, steps, .. } => {
            tell_steps(player, Some("is skipped"), steps, next.as_ref())
        }
        Happening::Undone { roll_number, players, next } => {
            let squares: Vec<_> = players.iter().map(|player| player.square.number()).collect();
            format!("roll {roll_number} undone to {squares:?}; {}", next.as_str())
        }
        Happening::Finished(GameResult { reason, winner, ranking, .. }) => {
            assert_eq!(winner.as_ref(), ranking.first());
            let ranking: Vec<_> = ranking.iter().map(PlayerId::as_str).collect();
            format!("{reason:?} [{}]", ranking.join(" "))
        }
        other => format!("{other:?}"),
    }
}

/// As in `p0 Move 0→3, Booster 3; p1`. A step names its player only if that is somebody else.
fn tell_steps(
    player: &PlayerId,
    verb: Option<&str>,
    steps: &[Step],
    next: Option<&PlayerId>,
) -> String {
    let steps = steps.iter().map(|Step { kind, player: whose, from, to }| {
        let whose = if whose == player { String::new() } else { format!("{} ", whose.as_str()) };
        let squares = if from == to { to.to_string() } else { format!("{from}→{to}") };
        format!("{whose}{kind:?} {squares}")
    });
    let parts: Vec<_> = verb.map(str::to_owned).into_iter().chain(steps).collect();
    let next = next.map(|next| format!("; {}", next.as_str())).unwrap_or_default();
    format!("{} {}{next}", player.as_str(), parts.join(", "))
}
