//! The whole web game as a CGI program: a request in the environment, a page on standard output.
//!
//! It never looks at its arguments, because Apache fills them from the query (RFC 3875 §4.4).

use std::env;
use std::ffi::OsString;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    // Variables are taken as bytes, since a server passes on whatever a client sent.
    let variable = |name: &str| env::var_os(name).map(OsString::into_encoded_bytes);
    let [method, query, gateway] = ["REQUEST_METHOD", "QUERY_STRING", "GATEWAY_INTERFACE"].map(variable);
    let is_piped = method.is_none() && query.is_none() && gateway.is_none() && !io::stdin().is_terminal();
    let query = match if is_piped { piped_query() } else { Ok(query.unwrap_or_default()) } {
        Ok(query) => query,
        Err(error) => return fail("read the query", &error),
    };
    let method = method.as_deref().filter(|method| !method.is_empty()).unwrap_or(b"GET");
    // Unlike SCRIPT_NAME, REQUEST_URI is the path from before any rewrite.
    let [languages, host, path, https, scheme] =
        ["HTTP_ACCEPT_LANGUAGE", "HTTP_HOST", "REQUEST_URI", "HTTPS", "REQUEST_SCHEME"]
            .map(|name| variable(name).unwrap_or_default());

    let output = guess::Request::new(method, &query)
        .header("Accept-Language", &languages)
        .header("Host", &host)
        .path(&path)
        .https(https.eq_ignore_ascii_case(b"on") || scheme == b"https")
        .on_this_host()
        .respond()
        .into_cgi();

    // The output ends in a newline, so the line buffer hands all of it to one write.
    match io::stdout().write_all(output.as_bytes()) {
        // A closed pipe only means that the client has left.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => fail("write the page", &error),
        _ => ExitCode::SUCCESS,
    }
}

/// The first line of standard input, or enough of it to show that it is too long.
fn piped_query() -> io::Result<Vec<u8>> {
    let line = guess::input::characters().take_while(|c| !matches!(c, Ok('\n' | '\r')));
    line.take(guess::LONGEST_QUERY + 1).collect::<io::Result<String>>().map(String::into_bytes)
}

fn fail(action: &str, error: &io::Error) -> ExitCode {
    // Unlike eprintln!, this does not panic if standard error is closed too.
    let _ = writeln!(io::stderr(), "guess-cgi: cannot {action}: {error}");
    ExitCode::FAILURE
}
