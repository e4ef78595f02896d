//! The scores that the dice can make, and how likely each is.

use crate::rules::{Score, Settings, Square};

/// The chance of passing a challenge, unless the caller knows better.
pub const DEFAULT_PASS_PROBABILITY: f64 = 0.5;

/// The odds of a game's dice and verdicts. It knows the faces and their weights, and no seed or
/// script.
pub struct Throws<'a> {
    pub settings: &'a Settings,
    pub pass_probability: f64,
    of_one_die: Scores,
    of_all_dice: Scores,
}

pub struct Scores {
    pub chances: Vec<(Score, f64)>,
    /// The running sum of the chances.
    cumulative: Vec<f64>,
}

impl<'a> Throws<'a> {
    pub fn new(settings: &'a Settings, pass_probability: f64) -> Self {
        Self {
            settings,
            pass_probability,
            of_one_die: Scores::new(settings, 1),
            of_all_dice: Scores::new(settings, settings.dice.count as usize),
        }
    }

    /// What [`Self::new`] costs.
    pub fn cost(settings: &Settings) -> usize {
        (settings.dice.count * settings.dice.sides).pow(2) as usize
    }

    /// Each verdict that a challenge can get, and its chance.
    pub fn verdicts(&self) -> impl Iterator<Item = (bool, f64)> + use<> {
        let both = [(true, self.pass_probability), (false, 1.0 - self.pass_probability)];
        both.into_iter().filter(|(_, chance)| *chance > 0.0)
    }

    pub fn from(&self, square: Square) -> &Scores {
        if self.settings.dice_count(square) == 1 { &self.of_one_die } else { &self.of_all_dice }
    }
}

impl Scores {
    /// Ten dice have too many throws to list. Only those whose faces are all alike can be lucky,
    /// so these are scored one by one, and the mixed ones are counted by their total.
    fn new(settings: &Settings, count: usize) -> Self {
        let Settings { dice, rules, .. } = settings;
        let all_weights: f64 = dice.faces().map(|face| f64::from(dice.weight(face))).sum();
        let chance_of = |face| (face as usize, f64::from(dice.weight(face)) / all_weights);
        let die: Vec<_> = dice.faces().map(chance_of).collect();

        let totals = count * dice.sides as usize + 1;
        let (mut alike, mut mixed) = (die.clone(), vec![0.0; totals]);
        for thrown in 1..count {
            let earlier = std::mem::replace(&mut mixed, vec![0.0; totals]);
            for &(face, chance) in &die {
                for (sum, earlier) in mixed[face..].iter_mut().zip(&earlier) {
                    *sum += earlier * chance;
                }
                for &(other, earlier) in alike.iter().filter(|(other, _)| *other != face) {
                    mixed[other * thrown + face] += earlier * chance;
                }
            }
            alike.iter_mut().zip(&die).for_each(|((_, all), (_, one))| *all *= one);
        }

        let (mut chances, mut plain) = (Vec::new(), mixed);
        for (face, chance) in alike {
            match Score::of(&vec![face as u32; count], dice, rules.roll_again) {
                score if score.lucky => chances.push((score, chance)),
                score => plain[score.total as usize] += chance,
            }
        }
        let possible = (0..).zip(plain).filter(|(_, chance)| *chance > 0.0);
        chances.extend(possible.map(|(total, chance)| (Score { total, lucky: false }, chance)));

        let cumulative = chances.iter().scan(0.0, |sum, (_, chance)| {
            *sum += chance;
            Some(*sum)
        });
        Self { cumulative: cumulative.collect(), chances }
    }

    /// The score that a `draw`, uniform from 0 to 1, stands for.
    pub fn pick(&self, draw: f64) -> Score {
        let index = self.cumulative.partition_point(|sum| *sum <= draw);
        self.chances[index.min(self.chances.len() - 1)].0
    }
}
