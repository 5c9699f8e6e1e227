//! The web game. A request goes one way: bytes → `Query` → `route` → page → words → `Response`.

mod address;
mod fields;
mod html;
mod link;
mod mend;
mod pages;
pub mod query;
mod request;
mod response;
mod route;

pub use request::{LONGEST_QUERY, Request, respond, respond_at};
pub use response::Response;
