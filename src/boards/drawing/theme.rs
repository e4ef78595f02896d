//! The colours that pictures share with the web page, whose style sheet defines them.

use std::{collections::BTreeMap, fmt, sync::LazyLock};

use crate::rules::{Faults, quoted};

const STYLE_SHEET: &str = include_str!("../../../web/src/styles/theme.css");

static DEFINITIONS: LazyLock<Vec<Definition>> = LazyLock::new(|| {
    let first_block = STYLE_SHEET.lines().take_while(|line| *line != "}");
    let declarations = first_block.filter_map(|line| line.trim().strip_prefix("--theme-"));
    declarations.map(|line| Definition::read(line).expect("a name and a colour")).collect()
});

struct Definition {
    name: &'static str,
    /// The name that sets its whole series, if one does.
    series: Option<&'static str>,
    colour: Colour,
}

impl Definition {
    /// Reads `goal: #ffc933;` or `tint-1: var(--theme-tint, #bbfbd1);`.
    fn read(declaration: &'static str) -> Option<Self> {
        let (name, value) = declaration.trim_end_matches([')', ';']).split_once(": ")?;
        let (series, colour) = match value.strip_prefix("var(--theme-") {
            Some(both) => both.split_once(", ").map(|(series, colour)| (Some(series), colour))?,
            None => (None, value),
        };
        Some(Self { name, series, colour: Colour::read(colour)? })
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.series)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const BLACK: Self = Self([0; 3]);

    /// Reads `#rgb` or `#rrggbb`.
    fn read(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#')?.chars().map(|digit| Some(digit.to_digit(16)? as u8));
        match digits.take(7).collect::<Option<Vec<_>>>()?[..] {
            [red, green, blue] => Some(Self([red, green, blue].map(|digit| digit * 17))),
            ref digits @ [_, _, _, _, _, _] => {
                Some(Self([0, 2, 4].map(|at| digits[at] * 16 + digits[at + 1])))
            }
            _ => None,
        }
    }

    /// With `share` of `other` mixed in.
    pub fn with(self, share: f64, other: Self) -> Self {
        let mix =
            |at: usize| f64::from(self.0[at]) * (1.0 - share) + f64::from(other.0[at]) * share;
        Self([0, 1, 2].map(|at| mix(at).round() as u8))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[derive(Clone)]
pub struct Theme {
    pub background: Colour,
    pub text: Colour,
    pub accent: Colour,
    pub frame: Colour,
    pub square: Colour,
    pub number: Colour,
    pub goal: Colour,
    pub ladder: Colour,
    pub tints: Vec<Colour>,
    pub snakes: Vec<Colour>,
    pub pieces: Vec<Colour>,
}

impl Theme {
    /// The usual colours, with a caller's in place of some.
    pub fn read(given: &BTreeMap<String, String>, faults: &mut Faults) -> Self {
        let mut chosen = BTreeMap::new();
        for (name, colour) in given {
            let field = format!("theme[{}]", quoted(name));
            if !DEFINITIONS.iter().flat_map(Definition::names).any(|known| known == name) {
                let names =
                    Vec::from_iter(DEFINITIONS.iter().map(|it| it.series.unwrap_or(it.name)));
                let names = Vec::from_iter(names.chunk_by(PartialEq::eq).map(|same| same[0]));
                faults.add(field, format!("is not a theme's colour; use {}", names.join(", ")));
            } else if let Some(colour) = Colour::read(colour) {
                chosen.insert(name.as_str(), colour);
            } else {
                faults.add(field, format!("must be a colour like #1a7f5a, not {}", quoted(colour)));
            }
        }
        Self::with(&chosen)
    }

    fn with(chosen: &BTreeMap<&str, Colour>) -> Self {
        let all = |stem: &str| -> Vec<_> {
            let definitions = DEFINITIONS.iter().filter(|it| it.name.starts_with(stem));
            let choice = |it: &Definition| it.names().find_map(|name| chosen.get(name).copied());
            definitions.map(|it| choice(it).unwrap_or(it.colour)).collect()
        };
        Self {
            background: all("background")[0],
            text: all("text")[0],
            accent: all("accent")[0],
            frame: all("frame")[0],
            square: all("square")[0],
            number: all("number")[0],
            goal: all("goal")[0],
            ladder: all("ladder")[0],
            tints: all("tint-"),
            snakes: all("snake-"),
            pieces: all("piece-"),
        }
    }
}
