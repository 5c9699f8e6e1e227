//! A page with its status and headers.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    Ok = 200,
    BadRequest = 400,
    MethodNotAllowed = 405,
    UriTooLong = 414,
    ServerError = 500,
}

/// What caches and crawlers may do with a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// The way into a game: worth indexing.
    Entrance,
    /// An entrance with a new secret. Cached, it would give everyone the same one.
    Drawn,
    /// One of endlessly many pages, none worth indexing.
    Game,
}

/// No script runs and nothing is fetched. Styles are inline so that a page is
/// one request, and the one image is the icon, which is inline for that reason too.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; base-uri 'none'";

/// The answer to one request, ready for any server to send.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Response {
    code: Code,
    reach: Reach,
    /// The page's length, which HEAD reports without sending the page.
    length: String,
    body: String,
}

impl Response {
    pub(super) fn new(code: Code, reach: Reach, body: String) -> Self {
        Self { code, reach, length: body.len().to_string(), body }
    }

    pub(super) fn without_body(self) -> Self {
        Self { body: String::new(), ..self }
    }

    /// The HTTP status code.
    pub fn status(&self) -> u16 {
        self.code as u16
    }

    /// The headers, as names and values. None holds text from the request.
    pub fn headers(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let always = [
            ("Content-Type", "text/html; charset=utf-8"),
            ("Content-Length", self.length.as_str()),
            ("Cache-Control", if self.reach == Reach::Drawn { "no-store" } else { "no-cache" }),
            ("Content-Security-Policy", POLICY),
            ("Referrer-Policy", "no-referrer"),
            ("X-Content-Type-Options", "nosniff"),
            ("X-Robots-Tag", if self.reach == Reach::Game { "noindex, nofollow" } else { "nofollow" }),
        ];
        always.into_iter().chain((self.code == Code::MethodNotAllowed).then_some(("Allow", "GET, HEAD")))
    }

    /// The HTML page, or nothing in answer to HEAD.
    pub fn body(&self) -> &str {
        &self.body
    }

    #[cfg(feature = "cli")]
    pub(crate) fn into_body(self) -> String {
        self.body
    }

    /// The whole response as a CGI program writes it (RFC 3875).
    pub fn into_cgi(mut self) -> String {
        let reason = match self.code {
            Code::Ok => "OK",
            Code::BadRequest => "Bad Request",
            Code::MethodNotAllowed => "Method Not Allowed",
            Code::UriTooLong => "URI Too Long",
            Code::ServerError => "Internal Server Error",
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
