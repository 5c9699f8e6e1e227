//! The web game. A request goes one way: query → `Link` → `route` → page → `Response`.

mod address;
mod html;
pub mod link;
mod pages;
mod request;
mod response;
mod route;

pub use request::{Request, respond, respond_at};
pub use response::Response;
