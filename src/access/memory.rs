//! The memory that large requests and replies may take between them.

use std::sync::Arc;

use super::caller::Group;
use crate::{
    error::Result,
    workers::{Permit, Pool},
};

/// The whole budget for large messages, and so the most that one of them can be charged.
pub const MAX_CHARGE_BYTES: usize = 256 << 20;
/// Messages up to this length have a budget of their own, so that imports leave room for games.
const MAX_MEDIUM_BYTES: usize = 512 << 10;
const MEDIUM_BUDGET_BYTES: usize = 64 << 20;
const GUESTS_BUDGET_BYTES: usize = 64 << 20;

pub struct Budgets {
    large: Arc<Pool<Group>>,
    medium: Arc<Pool<Group>>,
    /// For all of their messages. They take nothing from the other two.
    guests: Arc<Pool<Group>>,
}

impl Budgets {
    pub fn new() -> Arc<Self> {
        Arc::new(Self {
            large: Pool::shared(MAX_CHARGE_BYTES, "bytes of memory for large messages"),
            medium: Pool::shared(MEDIUM_BUDGET_BYTES, "bytes of memory for medium-sized messages"),
            guests: Pool::shared(GUESTS_BUDGET_BYTES, "bytes of memory for guests' messages"),
        })
    }

    pub fn charge(self: &Arc<Self>, group: Group) -> Charge {
        Charge { budgets: self.clone(), group, permit: None }
    }
}

/// The memory of one message. It starts at nothing, and is given back when this is dropped.
pub struct Charge {
    budgets: Arc<Budgets>,
    group: Group,
    permit: Option<Permit<Group>>,
}

impl Charge {
    pub fn is_guests(&self) -> bool {
        self.group.is_guests()
    }

    /// Raises the charge to `memory`, for a message that is known to be `length` bytes or more.
    pub fn raise_to(&mut self, memory: usize, length: usize) -> Result<()> {
        let Budgets { large, medium, guests } = &*self.budgets;
        let (large, medium) = if self.is_guests() { (guests, guests) } else { (large, medium) };
        let is_large = length > MAX_MEDIUM_BYTES || memory > MEDIUM_BUDGET_BYTES / 4;
        match &mut self.permit {
            Some(permit) if !is_large || permit.is_from(large) => permit.grow_to(memory)?,
            permit => {
                let budget = if is_large { large } else { medium };
                *permit = Some(budget.take(self.group.clone(), memory)?);
            }
        }
        Ok(())
    }
}
