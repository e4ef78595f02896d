//! Text with raised and lowered parts. Without them, 5² would read as 52.

use super::{Budget, Result};
use crate::files::grid::{Cell, Flaw};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Script {
    Normal,
    Raised,
    Lowered,
}

const RAISED: [&str; 2] =
    ["0123456789+-−=()abcdefghijklmnoprstuvwxyz°", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ°"];
const LOWERED: [&str; 2] =
    ["0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"];

/// Adds `text` to `cell`, in the characters that Unicode has for its script.
pub fn append(cell: &mut Cell, text: &str, script: Script, budget: &mut Budget) -> Result<()> {
    let [plain, shifted] = match script {
        Script::Normal => {
            budget.spend(text.len())?;
            cell.text.push_str(text);
            return Ok(());
        }
        Script::Raised => RAISED,
        Script::Lowered => LOWERED,
    };
    budget.spend(text.len() * plain.len())?;
    for character in text.chars() {
        let found = plain.chars().zip(shifted.chars()).find(|(plain, _)| *plain == character);
        if found.is_none() && !character.is_whitespace() {
            cell.flaw = Some(Flaw::RaisedText);
        }
        cell.text.push(found.map_or(character, |(_, shifted)| shifted));
    }
    Ok(())
}
