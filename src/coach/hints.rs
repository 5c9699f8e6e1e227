//! How much help a game allows, and whether the player has it switched on.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Help {
    Nothing,
    /// What is left is shown, but no pick is suggested.
    Shading,
    #[default]
    Coach,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    pub allowed: Help,
    is_on: bool,
}

impl Hints {
    pub const fn new(allowed: Help, is_on: bool) -> Self {
        Self { allowed, is_on: is_on && !matches!(allowed, Help::Nothing) }
    }

    pub fn is_on(self) -> bool {
        self.is_on
    }

    pub fn switched(self) -> Self {
        Self::new(self.allowed, !self.is_on)
    }
}
