//! A page with its status and headers.

use super::link::Link;
use crate::wording::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HttpStatus {
    Ok = 200,
    SeeOther = 303,
    BadRequest = 400,
    MethodNotAllowed = 405,
    ContentTooLarge = 413,
    UriTooLong = 414,
    ServerError = 500,
}

/// No script runs and nothing is fetched. Styles are inline so that a page is
/// one request, and the one image is the icon, which is inline for that reason too.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; base-uri 'none'";

/// The answer to one request, ready for any server to send.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Response {
    code: HttpStatus,
    language: Language,
    caching: &'static str,
    robots: &'static str,
    /// The header that its status calls for: `Location` or `Allow`.
    status_header: Option<(&'static str, String)>,
    /// The page's length, which HEAD reports without sending the page.
    length: String,
    body: String,
}

impl Response {
    /// One of endlessly many pages, none worth indexing.
    pub(super) fn new(language: Language, body: String) -> Self {
        let length = body.len().to_string();
        Self {
            code: HttpStatus::Ok,
            language,
            caching: "no-cache",
            robots: "noindex, nofollow",
            status_header: None,
            length,
            body,
        }
    }

    pub(super) fn with_status(self, code: HttpStatus) -> Self {
        Self { code, ..self }
    }

    pub(super) fn see_other(self, link: &Link) -> Self {
        let link = link.to_string();
        // Some clients take an empty query for none, keep the one that they sent, and so are redirected for ever.
        let location = if link == "?" { "?game=warmer".to_owned() } else { link };
        Self { status_header: Some(("Location", location)), ..self.with_status(HttpStatus::SeeOther) }
    }

    pub(super) fn allowing_only(self, methods: &str) -> Self {
        Self { status_header: Some(("Allow", methods.to_owned())), ..self.with_status(HttpStatus::MethodNotAllowed) }
    }

    /// For a page with a new secret. A shared cache would give everyone the same
    /// one, but the browser must keep it, or Back would draw another.
    pub(super) fn private(self) -> Self {
        Self { caching: "private, no-cache", ..self }
    }

    /// For the way into a game.
    pub(super) fn indexed_if(self, is_indexed: bool) -> Self {
        if is_indexed { Self { robots: "nofollow", ..self } } else { self }
    }

    pub(super) fn without_body(self) -> Self {
        Self { body: String::new(), ..self }
    }

    /// The HTTP status code.
    pub fn status(&self) -> u16 {
        self.code as u16
    }

    /// The headers, as names and values. Only `Location` can hold text from the request, percent-encoded.
    pub fn headers(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let always = [
            ("Content-Type", "text/html; charset=utf-8"),
            ("Content-Length", self.length.as_str()),
            ("Content-Language", self.language.code()),
            ("Vary", "Accept-Language"),
            ("Cache-Control", self.caching),
            ("Content-Security-Policy", POLICY),
            // Some hosts refuse a POST with no Referer. `same-origin` would repeat a long link in it.
            ("Referrer-Policy", "strict-origin"),
            ("X-Content-Type-Options", "nosniff"),
            ("X-Robots-Tag", self.robots),
        ];
        always.into_iter().chain(self.status_header.as_ref().map(|(name, value)| (*name, value.as_str())))
    }

    /// The HTML page, or nothing in answer to HEAD.
    pub fn body(&self) -> &str {
        &self.body
    }

    /// The same, without a copy.
    pub fn into_body(self) -> String {
        self.body
    }

    /// The whole response as a CGI program writes it (RFC 3875).
    pub fn into_cgi(mut self) -> String {
        let reason = match self.code {
            HttpStatus::Ok => "OK",
            HttpStatus::SeeOther => "See Other",
            HttpStatus::BadRequest => "Bad Request",
            HttpStatus::MethodNotAllowed => "Method Not Allowed",
            HttpStatus::ContentTooLarge => "Content Too Large",
            HttpStatus::UriTooLong => "URI Too Long",
            HttpStatus::ServerError => "Internal Server Error",
        };
        // busybox httpd reads Status only on the first line, and passes line ends on as they are.
        let mut head = format!("Status: {} {reason}\r\n", self.status());
        for (name, value) in self.headers() {
            head.extend([name, ": ", value, "\r\n"]);
        }
        self.body.insert_str(0, &(head + "\r\n"));
        self.body
    }
}
