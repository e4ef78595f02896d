//! Which [format](crate::rules::FORMAT) brought each setting.
//!
//! The patterns here name every field and variant, so a new one does not compile until it has a
//! format. A field that is ignored has been there since format 1.

use super::{
    Board, Challenges, Clock, DiceSet, Finish, Forfeit, Jump, LobbyTimeout, Names, Note, RollAgain,
    Rules, Settings, Special, TurnTimeout,
};

impl Settings {
    /// The lowest format that has all of these settings.
    pub fn format(&self) -> u32 {
        let Self {
            board,
            rules,
            dice: DiceSet { count: _, sides: _, weights: _, seed: _, script: _ },
            seats: _,
            clock,
            leaderboard: _,
            manual_start: _,
            min_own_rolls,
            language,
            random_order,
            names,
        } = self;
        let own = match names {
            Some(Names::Unique | Names::Generated) => 3,
            None if *random_order || !language.is_empty() => 3,
            None if *min_own_rolls > 0 => 2,
            None => 1,
        };
        own.max(board.format()).max(rules.format()).max(clock.format())
    }
}

impl Board {
    fn format(&self) -> u32 {
        let Self { preset: _, last: _, columns: _, jumps, specials, notes } = self;
        let jumps = jumps.iter().map(|Jump { from: _, to: _, until_turn: _ }| 1);
        let specials = specials.iter().map(|(_, special)| match special {
            Special::Booster | Special::MissTurn | Special::Shield => 1,
        });
        // Format 2 counted the notes' limits in bytes.
        let all_fit = notes.iter().map(|note| note.text.len()).sum::<usize>() <= 100_000;
        let notes = notes.iter().map(
            |Note { square: _, text, challenge: _ }| {
                if all_fit && text.len() <= 500 { 2 } else { 3 }
            },
        );
        jumps.chain(specials).chain(notes).fold(1, u32::max)
    }
}

impl Rules {
    fn format(&self) -> u32 {
        let Self {
            finish: Finish::Exact | Finish::Bounce | Finish::Pass,
            start: _,
            entry_rolls: _,
            entry_places_only: _,
            roll_again: RollAgain::Never | RollAgain::OnMax | RollAgain::OnDoubles,
            forfeit_after: _,
            forfeit: Forfeit::Turn | Forfeit::Roll | Forfeit::Restart,
            max_rolls_per_turn: _,
            chain_jumps: _,
            capture: _,
            play_for_places: _,
            allow_undo: _,
            max_rolls: _,
            earned_rolls,
            free_play,
            challenges,
        } = *self;
        match challenges {
            Challenges::Jumps | Challenges::EverySquare => 3,
            Challenges::Notes if earned_rolls || free_play => 2,
            Challenges::Notes => 1,
        }
    }
}

impl Clock {
    fn format(&self) -> u32 {
        let Self {
            turn_timeout: _,
            on_turn_timeout: TurnTimeout::Roll | TurnTimeout::Skip | TurnTimeout::Remove,
            lobby_timeout: _,
            on_lobby_timeout:
                LobbyTimeout::Cancel | LobbyTimeout::Start | LobbyTimeout::FillWithBots,
            bot_delay: _,
            end_time,
            duration,
            pause_after_failure,
        } = self;
        if duration.is_some() || !pause_after_failure.is_zero() {
            return 3;
        }
        if end_time.is_some() { 2 } else { 1 }
    }
}
