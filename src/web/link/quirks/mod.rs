//! What the game reads but never writes. A reader can skip this corner.
//!
//! Whatever is here must stay for ever, since people store links. So think twice before adding to it.

pub mod mangled;
pub mod old;
