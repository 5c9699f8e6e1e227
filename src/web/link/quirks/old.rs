//! How earlier releases spelled things.

use crate::game::{Finish, Score, unmask};
use crate::web::link::PageKey;
use crate::web::link::fields::Fields;

/// An invitation said `helped` of its sender, who lost if it has no `finish`.
pub fn helped_sender(fields: &Fields, finish: Option<Finish>) -> Option<Score> {
    let is_old = fields.is_on("helped") && fields.page == Some(PageKey::Invite);
    is_old.then_some(Score { finish: finish.unwrap_or(Finish::Lost), had_hints: true })
}

/// A form whose button had no name held the secret masked after an error.
pub fn typed_secret(fields: &Fields, number: u64) -> u64 {
    unmask(number).filter(|_| !fields.has_any(&["then"])).unwrap_or(number)
}
