//! What a person reads follows their language, and what a script reads does not.

use unicode_width::UnicodeWidthStr;

use crate::{
    common::{command, maxtile, run},
    solve::{COMMANDS, SAMPLE},
};

fn has_hangul(text: &str) -> bool {
    text.contains(|character| ('가'..='힣').contains(&character))
}

fn has_english(text: &str) -> bool {
    let is_word = |word: &&str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let prose = text.lines().filter(|line| !line.contains("maxtile "));
    prose
        .map(|line| line.split(' ').collect::<Vec<_>>())
        .any(|words| words.windows(3).any(|run| run.iter().all(is_word)))
}

#[test]
fn the_flag_overrules_the_variables_which_count_in_their_order() {
    for (words, variables, is_korean) in [
        ("validate", "LANG=ko_KR.UTF-8", true),
        ("validate", "LANG=kok_IN", false),
        ("validate", "LANG=ko_KR LC_MESSAGES=C", false),
        ("validate", "LC_MESSAGES=en_US LC_ALL=ko_KR.eucKR", true),
        ("validate", "LANG=ko LC_ALL=", true),
        ("validate", "LC_ALL=ko_KR MAXTILE_LANG=en", false),
        ("--lang ko validate", "MAXTILE_LANG=en", true),
        ("validate --lang=en", "MAXTILE_LANG=ko", false),
        ("--moves x --lang ko", "", true),
    ] {
        let variables = variables.split(' ').filter_map(|variable| variable.split_once('='));
        let ran = run(command(words).envs(variables), "21\n");
        assert_eq!(has_hangul(&ran.stderr), is_korean, "{words}: {ran:?}");
    }
    assert!(maxtile("--lang fr", SAMPLE).stderr.contains("en, ko"));
}

#[test]
fn every_help_page_is_whole_in_its_language_and_fits_80_columns() {
    for name in COMMANDS.iter().chain(&[""]) {
        for (lang, words) in
            [("en", format!("{name} -h")), ("ko", format!("{name} --help")), ("ko", format!("help {name}"))]
        {
            let ran = run(command(&words).env("COLUMNS", "80").env("MAXTILE_LANG", lang), "");
            let page = &ran.stdout;
            assert!(
                ran.status == 0 && page.contains("--lang") && page.lines().all(|line| line.width() <= 80),
                "{ran:?}"
            );
            assert_eq!((has_hangul(page), has_english(page)), (lang == "ko", lang == "en"), "{page}");
            assert_eq!(["Usage", "Options", "default"].iter().any(|word| page.contains(word)), lang == "en", "{page}");
        }
    }
}

#[test]
fn errors_and_notes_are_korean() {
    for (words, input) in [
        ("--moves", ""),
        ("--threads 0", ""),
        ("--jsn", ""),
        ("--json --json", ""),
        ("chek", ""),
        ("check", ""),
        ("play --bare --json L", ""),
        ("play X", ""),
        ("generate --family x", ""),
        ("missing.txt", ""),
        ("explain samples", ""),
        ("export samples", ""),
        ("submission -k unlimited", ""),
        ("validate", "2\n3\t 2 2\r\n"),
        ("--target 4096", SAMPLE),
        ("", "1\n2\n=> 4\n"),
    ] {
        let [english, korean] = ["en", "ko"].map(|lang| maxtile(&format!("--lang {lang} {words}"), input));
        assert_eq!(english.said(), korean.said(), "{words}");
        assert!(
            has_hangul(&korean.stderr) && !has_english(&korean.stderr) && !has_hangul(&english.stderr),
            "{korean:?}"
        );
    }
}

#[test]
fn a_script_reads_the_same_in_both_languages() {
    for words in
        ["--shortest", "--target 16", "--json", "validate", "play --steps LU", "generate --seed 1", "completions fish"]
    {
        let [english, korean] = ["en", "ko"].map(|lang| maxtile(&format!("{words} --lang {lang}"), SAMPLE));
        assert_eq!((0, &english.stdout[..]), korean.said(), "{words}");
    }
}
