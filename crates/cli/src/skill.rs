//! `learntrace skill install`.

use std::{fs, path::Path};

use learntrace_base::{Notice, Phrase};

use crate::shell::{harmless, notice, print, unopened};

const SKILL: &str = include_str!("../skill/SKILL.md");

pub fn install(skills: &Path, replaces: bool) -> Result<(), Notice> {
    // The format wants the folder to have the skill's name.
    let folder = if skills.ends_with("learntrace")
        && skills.parent().is_some_and(|it| it.ends_with("skills"))
    {
        skills.to_owned()
    } else {
        skills.join("learntrace")
    };
    let path = folder.join("SKILL.md");
    if !replaces && fs::read(&path).is_ok_and(|known| known != SKILL.as_bytes()) {
        return Err(notice(&path, Phrase::new("terminal-skill-differs")));
    }
    let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&path, SKILL));
    written.map_err(|error| unopened(&path, &error))?;
    print(&(harmless(&path.display().to_string()) + "\n"));
    Ok(())
}
