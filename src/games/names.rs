//! Hands out friendly names, in a game where people do not choose their own.

use std::borrow::Cow;

use rand::seq::SliceRandom;

use super::{Access, Token};
use crate::{
    language::say,
    rules::{Command, Game, Names, Player},
};

/// The command, with a name of the service's if it is a join that must have one.
pub fn as_admitted<'a>(
    game: &Game,
    command: &'a Command,
    token: Option<&Token>,
) -> Cow<'a, Command> {
    let is_invited = || token.is_some_and(|token| token.access() == Some(Access::Join));
    match command {
        Command::Join(player)
            if game.settings().names == Some(Names::Generated) && is_invited() =>
        {
            Cow::Owned(Command::Join(Player { display_name: free_name(game), ..player.clone() }))
        }
        _ => Cow::Borrowed(command),
    }
}

fn free_name(game: &Game) -> String {
    let language = game.settings().language();
    let list = say!(language, "names-friendly");
    let mut names = Vec::from_iter(list.lines().map(str::trim));
    names.shuffle(&mut rand::rng());
    let numbered = (2..=game.seats().len() + 1).flat_map(|number| {
        names
            .iter()
            .map(move |name| say!(language, "names-numbered", name = *name, number = number))
    });
    let mut all = names.iter().map(|name| name.to_string()).chain(numbered);
    all.find(|name| game.check_name(name).is_ok()).unwrap_or_default()
}
