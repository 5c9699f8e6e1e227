//! Apache where the administrator has only a folder.

use std::fs;
use std::io::Read;
use std::process::Command;

use super::servers::assert_plays;
use super::site::{PROJECT, Server, Site, run};
use crate::support::daemon::{connect, fetch, post};
use crate::support::{S42, get, win_by_links};

/// A host's own configuration, which knows nothing of the game.
const HOST: &str = "LoadModule autoindex_module ${modules}/mod_autoindex.so
LoadModule dir_module ${modules}/mod_dir.so
LoadModule mime_module ${modules}/mod_mime.so
LoadModule rewrite_module ${modules}/mod_rewrite.so
TypesConfig /dev/null
DocumentRoot @FOLDER@/public_html
<Directory @FOLDER@/public_html>
    Require all granted
    AllowOverride AuthConfig FileInfo Indexes Options
</Directory>
";

fn uploaded() -> Site {
    let mut site = Site::new();
    let folder = format!("{}/public_html/guess", site.folder);
    fs::create_dir_all(&folder).unwrap();
    fs::rename(site.executable(), format!("{folder}/guess.cgi")).unwrap();
    fs::copy(format!("{PROJECT}/cgi-bin/.htaccess"), format!("{folder}/.htaccess")).unwrap();
    site.path = "/guess/";
    site
}

#[test]
#[ignore = "needs apache2 and make"]
fn the_shipped_htaccess_is_all_that_a_shared_host_needs() {
    let site = uploaded();
    for module in ["cgid", "cgi"] {
        assert_plays(&site.apache_with(module, HOST).url);
    }
}

#[test]
#[ignore = "needs apache2 and make"]
fn a_host_with_no_cgi_module_offers_no_download_and_only_that_host_needs_auth_config() {
    let site = uploaded();
    let no_auth_config = HOST.replace("AuthConfig ", "");
    for (lines, status, logged) in
        [(HOST, 403, "AH01630: client denied by server configuration"), (&no_auth_config, 500, "Require not allowed")]
    {
        let apache = site.apache_with("none", lines);
        assert_fails_as_in_the_manual(&site, &apache, status, logged);
        assert_eq!(fetch(&format!("{}guess.cgi", apache.url), "").status, status, "it must not be a download");
    }
    assert_plays(&site.apache_with("cgid", &no_auth_config).url);
}

/// A host that allows these overrides, and has these further lines for the folder.
fn host(site: &Site, overrides: &str, lines: &str) -> Server {
    site.apache_with("cgid", &HOST.replace("AuthConfig FileInfo Indexes Options", &format!("{overrides}\n{lines}")))
}

fn delete_from_htaccess(site: &Site, directive: &str) {
    let file = format!("{}/public_html/guess/.htaccess", site.folder);
    let text = fs::read_to_string(&file).unwrap();
    fs::write(file, String::from_iter(text.split_inclusive('\n').filter(|line| !line.starts_with(directive)))).unwrap();
}

#[track_caller]
fn assert_fails_as_in_the_manual(site: &Site, apache: &Server, status: u16, line: &str) {
    assert_eq!(fetch(&apache.url, "").status, status);
    site.assert_logged_as_in_the_manual(apache, line);
}

#[track_caller]
fn assert_offers_a_download(apache: &Server) {
    let mut answer = Vec::new();
    connect(&apache.url, b"GET /guess/guess.cgi HTTP/1.0\r\n\r\n").read_to_end(&mut answer).unwrap();
    assert!(answer.starts_with(b"HTTP/1.1 200") && answer.windows(8).any(|bytes| bytes == b"\r\n\r\n\x7FELF"));
}

#[test]
#[ignore = "needs apache2 and make"]
fn a_host_that_forbids_options_plays_without_that_line_if_it_has_cgi_on() {
    let (site, debians) = (uploaded(), "FileInfo AuthConfig Limit Indexes");
    let limited = host(&site, "FileInfo Indexes Options=Indexes", "");
    assert_fails_as_in_the_manual(&site, &limited, 500, "Option ExecCGI not allowed here");
    let apache = host(&site, debians, "");
    assert_fails_as_in_the_manual(&site, &apache, 500, "Options not allowed here");
    delete_from_htaccess(&site, "Options");
    assert_fails_as_in_the_manual(&site, &apache, 403, "Options ExecCGI is off in this directory");
    assert_plays(&host(&site, debians, "Options +ExecCGI").url);
}

#[test]
#[ignore = "needs apache2 and make"]
fn a_host_that_forbids_indexes_plays_at_the_files_own_address() {
    let site = uploaded();
    let apache = host(&site, "AuthConfig FileInfo Options", "");
    assert_fails_as_in_the_manual(&site, &apache, 500, "DirectoryIndex not allowed here");
    delete_from_htaccess(&site, "DirectoryIndex");
    assert_plays(&format!("{}guess.cgi", apache.url));
}

#[test]
#[ignore = "needs apache2 and make"]
fn a_host_that_forbids_handlers_plays_without_that_line_if_it_has_its_own() {
    let (site, overrides) = (uploaded(), "AuthConfig Indexes Options");
    let apache = host(&site, overrides, "");
    assert_fails_as_in_the_manual(&site, &apache, 500, "AddHandler not allowed here");
    delete_from_htaccess(&site, "AddHandler");
    assert_offers_a_download(&apache);
    assert_plays(&host(&site, overrides, "AddHandler cgi-script .cgi").url);
}

#[test]
#[ignore = "needs apache2 and make"]
fn a_host_that_refuses_post_plays_but_takes_no_set_up_form() {
    let site = uploaded();
    let module = "LoadModule allowmethods_module ${modules}/mod_allowmethods.so\n";
    for (rule, status, logged) in [
        ("<LimitExcept GET>\nRequire all denied\n</LimitExcept>", 403, "AH01630"),
        ("AllowMethods GET", 405, "AH01623: client method denied"),
    ] {
        let apache = site.apache_with("cgid", &format!("{HOST}{module}<Location />\n{rule}\n</Location>\n"));
        win_by_links(|query| fetch(&apache.url, query));
        let form = fetch(&apache.url, "page=setup");
        assert_eq!(post(&apache.url, &form.action(), &form.submit(&[])).status, status);
        site.assert_logged_as_in_the_manual(&apache, logged);
    }
}

#[test]
#[ignore = "needs apache2 and make"]
fn a_file_uploaded_in_text_mode_fails_until_it_is_uploaded_again() {
    let site = uploaded();
    let (apache, file) = (site.apache_with("cgid", HOST), format!("{}/public_html/guess/guess.cgi", site.folder));
    let whole = fs::read(&file).unwrap();
    // From Windows, each CR LF arrives as LF.
    let is_kept = |&(place, &byte): &(usize, &u8)| byte != b'\r' || whole.get(place + 1) != Some(&b'\n');
    let damaged: Vec<u8> = whole.iter().enumerate().filter(is_kept).map(|(_, &byte)| byte).collect();
    let upload = |bytes: &[u8]| {
        // By another process, so that no test's child inherits it open, which would make it busy.
        fs::write(format!("{}/sent", site.folder), bytes).unwrap();
        run(Command::new("install").arg(format!("{}/sent", site.folder)).arg(&file));
    };
    upload(&damaged);
    assert_fails_as_in_the_manual(&site, &apache, 500, "End of script output before headers");
    // The other way round, each LF arrives as CR LF.
    let widened = |bytes: &[u8]| bytes.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..]);
    upload(&widened(&whole));
    assert_eq!(fetch(&apache.url, "").status, 500);
    // Linux itself refuses it only if its header held an LF, as the count of segments does in a build that has ten.
    const COUNT_OF_SEGMENTS: usize = 56;
    let mut of_ten_segments = whole.clone();
    of_ten_segments[COUNT_OF_SEGMENTS] = b'\n';
    upload(&widened(&of_ten_segments));
    assert_fails_as_in_the_manual(&site, &apache, 500, "(8)Exec format error: AH01241");
    upload(&whole);
    assert_plays(&apache.url);
}

#[test]
#[ignore = "needs apache2 and make"]
fn without_the_htaccess_a_host_shows_no_game_but_plays_from_its_own_cgi_bin() {
    let (site, bare) = (uploaded(), uploaded());
    fs::remove_file(format!("{}/public_html/guess/.htaccess", bare.folder)).unwrap();
    for (site, overrides) in [(&site, "None"), (&bare, "All")] {
        let apache = host(site, overrides, "");
        assert_fails_as_in_the_manual(site, &apache, 403, "AH01276");
        assert_offers_a_download(&apache);
        assert_eq!(fetch(&host(site, overrides, "Options +Indexes").url, "").text("h1"), "Index of /guess");
    }

    site.install();
    let own =
        "ScriptAlias /cgi-bin/ @FOLDER@/cgi-bin/\n<Directory @FOLDER@/cgi-bin>\nRequire all granted\n</Directory>\n";
    let apache = site.apache_with("cgid", own);
    assert_plays(&format!("http://127.0.0.1:{}{}", apache.port, site.file));
}

#[test]
#[ignore = "needs apache2 and make"]
fn an_htaccess_with_a_byte_order_mark_fails_until_it_is_saved_without() {
    let site = uploaded();
    let (apache, file) = (site.apache_with("cgid", HOST), format!("{}/public_html/guess/.htaccess", site.folder));
    let text = fs::read_to_string(&file).unwrap().replace('\n', "\r\n");
    fs::write(&file, format!("\u{FEFF}{text}")).unwrap();
    assert_fails_as_in_the_manual(&site, &apache, 500, r"Invalid command '\xef\xbb\xbf#'");
    fs::write(&file, text).unwrap();
    assert_plays(&apache.url);
}

#[test]
#[ignore = "needs apache2 and make"]
fn a_parents_catch_all_rewrite_hides_the_game_until_it_spares_folders() {
    let site = uploaded();
    let write = |file: &str, text: &str| fs::write(format!("{}/public_html/{file}", site.folder), text).unwrap();
    let catch_all = |condition: &str| {
        format!("RewriteEngine On\nRewriteCond %{{REQUEST_FILENAME}} !-f\n{condition}\nRewriteRule ^ /home.html [L]\n")
    };
    write("home.html", "<h1>Home</h1>");
    write(".htaccess", &catch_all(""));
    let apache = site.apache_with("cgid", HOST);
    assert_eq!(fetch(&apache.url, "").text("h1"), "Home");
    assert!(!site.log(&apache).contains(":error]"));
    assert_plays(&format!("{}guess.cgi", apache.url));
    write(".htaccess", &catch_all("RewriteCond %{REQUEST_FILENAME} !-d"));
    assert_plays(&apache.url);

    // Why the shipped file does not switch rewriting off.
    write(".htaccess", "RewriteEngine On\nRewriteRule ^ https://127.0.0.1%{REQUEST_URI} [R=301,L]\n");
    assert_eq!(fetch(&apache.url, "").status, 301);
    write("guess/.htaccess", &format!("{}RewriteEngine Off\n", include_str!("../../../cgi-bin/.htaccess")));
    assert_eq!(fetch(&apache.url, "").status, 200);
}

#[test]
#[ignore = "needs apache2, libapache2-mod-evasive and make"]
fn mod_evasive_refuses_a_class_until_it_has_the_manuals_counts() {
    let site = uploaded();
    // The intervals are longer than the usual second, so that the test does not depend on the speed of the machine.
    let evasive = "LoadModule evasive20_module ${modules}/mod_evasive20.so\n\
                   DOSLogDir @FOLDER@\nDOSPageInterval 600\nDOSSiteInterval 600\n";
    let refusals = |apache: &Server| (0..175).filter(|_| fetch(&apache.url, S42).status == 403).count();
    let usual = site.apache_with("cgid", &[HOST, evasive].concat());
    assert!(refusals(&usual) > 100);
    site.assert_logged_as_in_the_manual(&usual, "client denied by server configuration");
    site.assert_logged_as_in_the_manual(&usual, "evasive20");
    assert!(!site.log(&usual).contains("AH01630"));
    assert_eq!(
        refusals(&site.apache_with("cgid", &[HOST, evasive, "DOSPageCount 1000\nDOSSiteCount 1000\n"].concat())),
        0
    );
}

#[test]
#[ignore = "needs apache2 and make"]
fn a_game_survives_a_redirect_that_escapes_its_query_again() {
    let site = uploaded();
    let apache = site.apache_with("cgid", &format!("{HOST}RewriteEngine on\nRewriteRule ^/old /new?moved=1 [R,QSA]\n"));
    let query = get(&format!("name=Zo%C3%AB&{S42}&picked=50,30")).submit(&[("pick", "42")]);
    let moved = fetch(&format!("http://127.0.0.1:{}/old", apache.port), &query);
    let again = moved.header("Location").unwrap().split_once('?').unwrap().1;
    assert!(again.contains("%252C"), "{again}");
    fetch(&apache.url, again).is("won").says("Zoë").says("3 guesses");
}
