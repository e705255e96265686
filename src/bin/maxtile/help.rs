//! The help pages. Their words come from the catalogue, and only when a page is asked for.

use clap::{Arg, Command, builder::PossibleValue};
use maxtile::{
    judge::boards::Family,
    say,
    view::{messages::Lang, style::padded},
};
use unicode_width::UnicodeWidthStr;

const FAMILY_COLUMN: usize = 13;

/// The program with a description for each of its commands and flags.
pub fn described(mut program: Command, lang: Lang) -> Command {
    // This adds the deferred flags, and clap's own.
    program.build();
    page(program, lang).mut_subcommands(|command| page(command, lang))
}

/// The ways to call a command, after their heading.
pub fn usage(command: &mut Command, lang: Lang) -> String {
    let (heading, style) = (say!(lang, "help-usage"), *command.get_styles().get_usage());
    let rendered = command.render_usage().to_string();
    let ways: Vec<_> = rendered.lines().map(|line| line.trim_start_matches("Usage:").trim()).collect();
    format!("{style}{heading}{style:#} {}", ways.join(&format!("\n {}", " ".repeat(heading.width()))))
}

fn page(mut command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let style = *command.get_styles().get_header();
    let sections = [
        ("help-commands", "{subcommands}", command.has_subcommands()),
        ("help-arguments", "{positionals}", command.get_positionals().next().is_some()),
        ("help-options", "{options}", name != "help"),
    ];
    let sections: String = (sections.into_iter().filter(|&(_, _, is_there)| is_there))
        .map(|(heading, list, _)| format!("\n\n{style}{}:{style:#}\n{list}", say!(lang, heading)))
        .collect();
    let template = format!("{{about-with-newline}}\n{}{sections}{{after-help}}", usage(&mut command, lang));
    let (about, examples) = match name.as_str() {
        "start" => (say!(lang, "help-start"), say!(lang, "help-start.examples")),
        _ => (lang.attribute("help-about", &name), lang.attribute("help-examples", &name)),
    };
    command
        .about(about)
        .after_help(if name == "generate" { format!("{}\n\n{examples}", families(lang)) } else { examples })
        .help_template(template)
        .mut_args(|argument| flag(argument, &name, lang))
}

fn flag(argument: Arg, command: &str, lang: Lang) -> Arg {
    let id = argument.get_id().as_str();
    let message = match (command, id) {
        ("start", "language" | "stage" | "limit" | "save" | "force") => "help-start",
        ("explain", "tree" | "strategy" | "no_cuts") => "help-tree",
        _ => "help-flag",
    };
    let mut help = vec![say!(lang, &[message, id].join("."), command = command)];
    let takes_values = argument.get_action().takes_values();
    if takes_values {
        let values = argument.get_possible_values();
        // The families have a list of their own.
        if !values.is_empty() && id != "family" {
            let names: Vec<_> = values.iter().map(PossibleValue::get_name).collect();
            help.push(say!(lang, "usage-values", values = names.join(", ")));
        }
        let default = argument.get_default_values().first();
        help.extend(default.map(|value| say!(lang, "help-default", value = value.to_string_lossy())));
    }
    argument.help(help.join(" ")).long_help(None).hide_default_value(takes_values).hide_possible_values(takes_values)
}

fn families(lang: Lang) -> String {
    let line = |family: Family| {
        format!("\n  {}{}", padded(family.name(), FAMILY_COLUMN), lang.attribute("family", family.name()))
    };
    say!(lang, "help-families") + &Family::ALL.map(line).concat()
}
