//! The whole web game as a CGI program: a request in the environment and on standard input, a page on standard output.
//!
//! It never looks at its arguments, because Apache fills them from the query (RFC 3875 §4.4).

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let query = match guess::input::piped_query() {
        Ok(piped) => piped.unwrap_or_else(|| variable("QUERY_STRING")),
        Err(error) => return fail("read the query", &error),
    };
    let method = variable("REQUEST_METHOD");

    let page = guess::Request::new(if method.is_empty() { b"GET" } else { &method }, &query)
        .body(body)
        .header("Accept-Language", &variable("HTTP_ACCEPT_LANGUAGE"))
        .header("Host", &variable("HTTP_HOST"))
        .header("X-Forwarded-Proto", &variable("HTTP_X_FORWARDED_PROTO"))
        .path(&path())
        .https(variable("HTTPS").eq_ignore_ascii_case(b"on") || variable("REQUEST_SCHEME") == b"https")
        .on_this_host()
        .respond();

    // The output ends in a newline, so the line buffer hands all of it to one write.
    match io::stdout().write_all(page.into_cgi().as_bytes()) {
        // A closed pipe only means that the client has left.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => fail("write the page", &error),
        _ => ExitCode::SUCCESS,
    }
}

/// `CONTENT_LENGTH` bytes and no more, since a server need not end the input after them (RFC 3875 §4.2).
fn body() -> io::Result<Vec<u8>> {
    let length = String::from_utf8_lossy(&variable("CONTENT_LENGTH")).parse().map_err(io::Error::other)?;
    if length > guess::LONGEST_QUERY {
        return Err(ErrorKind::FileTooLarge.into());
    }
    // As a file, because `Stdin` has a buffer, and would read ahead to fill it.
    #[cfg(unix)]
    let input = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?;
    #[cfg(windows)]
    let input = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned()?;
    let mut body = vec![0; length];
    File::from(input).read_exact(&mut body)?;
    Ok(body)
}

/// `REQUEST_URI` is the path from before any rewrite, but RFC 3875 promises only `SCRIPT_NAME`, which has lost its escapes.
fn path() -> Vec<u8> {
    let requested = variable("REQUEST_URI");
    if !requested.is_empty() {
        return requested;
    }
    String::from_utf8_lossy(&variable("SCRIPT_NAME")).replace('%', "%25").replace('?', "%3F").into_bytes()
}

/// As bytes, since a server passes on whatever a client sent.
fn variable(name: &str) -> Vec<u8> {
    env::var_os(name).map(OsString::into_encoded_bytes).unwrap_or_default()
}

fn fail(action: &str, error: &io::Error) -> ExitCode {
    // Unlike eprintln!, this is one write, and does not panic if standard error is closed too.
    let _ = io::stderr().write_all(format!("guess-cgi: cannot {action}: {error}\n").as_bytes());
    ExitCode::FAILURE
}
