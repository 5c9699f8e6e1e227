//! Apache where the administrator has only a folder.

use std::fs;

use super::servers::assert_plays;
use super::site::{PROJECT, Server, Site};
use crate::support::daemon::fetch;
use crate::support::{S42, get};

/// A host's own configuration, which knows nothing of the game.
const HOST: &str = "LoadModule dir_module ${modules}/mod_dir.so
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
    let without_cgi = site.apache_with("none", HOST);
    assert_eq!(fetch(&format!("{}guess.cgi", without_cgi.url), "").status, 403, "it must not be a download");
}

#[test]
#[ignore = "needs apache2 and make"]
fn a_host_that_forbids_cgi_logs_the_manuals_line() {
    let site = uploaded();
    let apache = site.apache_with("cgid", &HOST.replace("Indexes Options", "Indexes Options=Indexes"));
    assert_eq!(fetch(&apache.url, "").status, 500);
    site.assert_logged_as_in_the_manual(&apache, "Option ExecCGI not allowed here");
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
