use super::limits;
use crate::rules::Faults;

/// The dice that a game is played with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DiceSet {
    pub count: u32,
    pub sides: u32,
    /// One for each face, or empty if all faces are equally likely.
    pub weights: Vec<u32>,
    /// Empty unless the throws come from a seed.
    pub seed: String,
    /// Empty unless the faces are given in advance.
    pub script: Vec<u32>,
}

impl Default for DiceSet {
    fn default() -> Self {
        Self { count: 1, sides: 6, weights: Vec::new(), seed: String::new(), script: Vec::new() }
    }
}

impl DiceSet {
    /// Whether anyone who reads the settings knows every throw.
    pub fn is_foreseeable(&self) -> bool {
        !self.seed.is_empty() || !self.script.is_empty()
    }

    pub fn weight(&self, face: u32) -> u32 {
        self.weights.get(face as usize - 1).copied().unwrap_or(1)
    }

    /// The faces that chance can turn up, in order.
    pub fn faces(&self) -> impl DoubleEndedIterator<Item = u32> {
        (1..=self.sides).filter(|face| self.weight(*face) > 0)
    }

    /// Whether a throw may hold `face`. A script is not bound by the weights.
    pub fn can_show(&self, face: u32) -> bool {
        (1..=self.sides).contains(&face) && (self.weight(face) > 0 || !self.script.is_empty())
    }

    pub(super) fn normalize(&mut self, faults: &mut Faults) {
        let (given, sides) = (self.weights.len(), self.sides);
        if given > 0 && given != sides as usize {
            let message = format!("has {given} weights for {sides} sides; give one for each face");
            faults.add("weights", message);
            self.weights.clear();
        } else if given > 0 && self.weights.iter().all(|weight| *weight == self.weights[0]) {
            if self.weights[0] == 0 {
                faults.add("weights", "are all 0; give at least one face a weight");
            }
            self.weights.clear();
        }
        if self.script.len() > limits::SCRIPT_FACES {
            let (given, most) = (self.script.len(), limits::SCRIPT_FACES);
            faults.add("script", format!("has {given} faces; the limit is {most}"));
        }
        if !self.seed.is_empty() && !self.script.is_empty() {
            faults.add("seed", "cannot go with script; leave out one of them");
        }
    }
}
