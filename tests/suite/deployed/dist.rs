//! `make dist` and `make install-terminal`.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use super::servers::assert_plays;
use super::site::{PROJECT, Site, run};
use crate::support::pipe;

#[test]
#[ignore = "needs apache2, fish, make, mandoc and zsh"]
fn the_archive_and_the_prefix_hold_all_that_a_host_needs() {
    let site = Site::new();
    let folder = &site.folder;
    // An `install` that refuses the option to which macOS gives another meaning.
    let install = "#!/bin/sh\ncase \" $* \" in *' -D'*) exit 64;; esac\nexec /usr/bin/install \"$@\"\n";
    fs::write(format!("{folder}/install"), install).unwrap();
    fs::set_permissions(format!("{folder}/install"), Permissions::from_mode(0o755)).unwrap();
    let mut make = Command::new("make");
    make.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
    // Optimising the terminal programs would take minutes, and change nothing that is looked at here.
    make.envs([("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0"), ("CARGO_PROFILE_RELEASE_LTO", "off")]);
    make.envs([("CARGO_PROFILE_CGI_OPT_LEVEL", "3"), ("CARGO_PROFILE_CGI_LTO", "true")]);
    run(make.args([
        "-C",
        PROJECT,
        "dist",
        "install-terminal",
        &format!("DIST={folder}"),
        &format!("PREFIX={folder}/my prefix"),
    ]));
    // So that nobody installs those unoptimised programs.
    fs::remove_dir_all(format!("{PROJECT}/target/terminal")).unwrap();
    let shell = |script: &str| run(Command::new("bash").current_dir(folder).args(["-ec", script]));
    let name = concat!("guess-", env!("CARGO_PKG_VERSION"), "-*");
    shell(&format!("sha256sum -c {name}.tar.gz.sha256 && tar xf {name}.tar.gz && mv {name}/ unpacked"));
    assert_eq!(
        shell("cd unpacked && LC_ALL=C ls -A . cgi-bin | xargs"),
        ".: LICENSE bin cgi-bin share cgi-bin: .htaccess guess.cgi guess.conf\n"
    );
    shell("diff -r unpacked/bin 'my prefix/bin' && diff -r unpacked/share 'my prefix/share'");

    fs::rename(format!("{folder}/unpacked/cgi-bin/guess.cgi"), site.executable()).unwrap();
    assert_plays(&site.apache_with("cgid", &shell("cat unpacked/cgi-bin/guess.conf")).url);
    let output = pipe(&mut Command::new(format!("{folder}/my prefix/bin/hl")), "xhc");
    assert!(String::from_utf8(output.stdout).unwrap().contains("2 guesses"));

    shell("touch 'my prefix/bin/other'");
    super::site::make(&["uninstall-terminal", &format!("PREFIX={folder}/my prefix"), "CARGO=false"]);
    assert_eq!(shell("find 'my prefix' -type f"), "my prefix/bin/other\n");

    shell("mandoc -Tlint -Wwarning unpacked/share/man/man6/{guess,hl}.6");
    let manual = shell("mandoc -Thtml unpacked/share/man/man6/guess.6");
    assert!(
        ["--review", "--listen", "--difficulty", "Exit status"].iter().all(|word| manual.contains(word)),
        "{manual}"
    );
    for completion in [
        ". bash-completion/completions/guess; COMP_WORDS=(guess warmer --rev); COMP_CWORD=2; _guess guess --rev warmer; echo $COMPREPLY",
        "fish -c 'source fish/vendor_completions.d/guess.fish; complete -C \"guess warmer --rev\"'",
        "zsh -n zsh/site-functions/_guess && zsh -n zsh/site-functions/_hl && cat zsh/site-functions/_guess",
    ] {
        assert!(
            shell(&format!("cd unpacked/share; PATH=$PWD/../bin:$PATH; set +e; {completion}")).contains("--review"),
            "{completion}"
        );
    }
}
