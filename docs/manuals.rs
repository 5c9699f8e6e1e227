//! Writes the manual pages and shell completions of `guess` and `hl` into the `share` folder that is named.
//! `make terminal` runs it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

fn main() -> io::Result<()> {
    let share = PathBuf::from(env::args_os().nth(1).ok_or_else(|| io::Error::other("name a folder"))?);
    for mut command in guess::cli::definitions() {
        let name = command.get_name().to_owned();
        write(&share.join(format!("man/man6/{name}.6")), manual(command.clone())?.as_bytes())?;
        for (shell, file) in [
            (Shell::Bash, format!("bash-completion/completions/{name}")),
            (Shell::Zsh, format!("zsh/site-functions/_{name}")),
            (Shell::Fish, format!("fish/vendor_completions.d/{name}.fish")),
        ] {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command, &name, &mut script);
            write(&share.join(file), &script)?;
        }
    }
    Ok(())
}

/// One page, with a section for each subcommand in place of a page for each.
fn manual(command: Command) -> io::Result<String> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let today = jiff::Timestamp::now().strftime("%F").to_string();
    let man = Man::new(command.clone()).section("6").date(today).manual("Games");
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned();
    for subcommand in command.get_subcommands() {
        let (part, mut text) = (Man::new(subcommand.clone()), Vec::new());
        part.render_description_section(&mut text)?;
        part.render_options_section(&mut text)?;
        let heading = format!(".SH \"{} {}\"", command.get_name(), subcommand.get_name()).to_uppercase();
        page += &String::from_utf8_lossy(&text).replace(".SH DESCRIPTION", &heading).replace(".SH OPTIONS\n", "");
    }
    let mut notes = Vec::new();
    man.render_extra_section(&mut notes)?;
    Ok(page + &String::from_utf8_lossy(&notes).replace(".SH EXTRA", ".SH NOTES"))
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    fs::write(path, bytes)
}
