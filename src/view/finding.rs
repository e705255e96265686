//! One finding, as blocks: what is wrong, what was seen, the program's steps, and the edit or the advice.

use super::{
    advice,
    block::{Block, Picture},
    catalogue,
    messages::Lang,
    source, steps,
};
use crate::{
    board::Move,
    explain::limit::MoveLimit,
    judge::{
        diagnosis::{Confidence, Fact, FileProof, Finding, LONGEST_SOURCE, Loss, Rows, Step, TooHighReason, WrongRow},
        language::Language,
        report::Report,
        runner::Source,
        trial::Verdict,
    },
    say,
};

/// Between two lines of a region, so many others are shown to keep the code readable.
const LINES_BETWEEN: usize = 2;

pub struct Context<'a> {
    pub source: Option<&'a Source>,
    /// `None` for a source that did not compile, and for a stage.
    pub report: Option<&'a Report>,
    pub lang: Lang,
}

impl<'a> Context<'a> {
    pub fn of_source(source: Option<&'a Source>, lang: Lang) -> Self {
        Self { source, report: None, lang }
    }

    fn limit(&self) -> MoveLimit {
        self.report.map_or(MoveLimit(Some(5)), |report| report.move_limit)
    }
}

/// What is wrong, in a few words.
pub fn title(fact: &Fact, limit: MoveLimit, lang: Lang) -> String {
    let id = match *fact {
        Fact::WrongRow(WrongRow { error, .. }) => return lang.attribute("fault-row", error.id()),
        Fact::WrongDepth { made } => return say!(lang, "fault-depth", made = made, limit = limit),
        Fact::NotReset { ref names } if !names.is_empty() => {
            return say!(lang, "fault-not-reset", names = names.join(", "));
        }
        Fact::Error { id: Some(id), .. } => return lang.attribute("error", id),
        Fact::Error { .. } => "error",
        Fact::PrintsTiles { .. } => "prints-tiles",
        Fact::LongLoop { is_stuck: false, .. } => "long-loop",
        Fact::Misread { .. } => "misread",
        Fact::WrongBoard { .. } => "board",
        Fact::WrongCopy { .. } => "copy",
        Fact::TwoMoves { .. } => "two-moves",
        Fact::WrongStart { .. } => "start",
        Fact::LostWay { how: Loss::Skips(None), .. } => "not-tried",
        Fact::LostWay { how: Loss::Stops | Loss::TakenFor { .. }, .. } => "cut-off",
        Fact::NotReported { .. } => "not-reported",
        Fact::Unexplained { .. } => return say!(lang, "nothing-found"),
        Fact::TooHigh(..) => return say!(lang, "too-high"),
        _ => return fact.id(limit.0).map(|id| say!(lang, id)).unwrap_or_default(),
    };
    lang.attribute("fault", id)
}

/// An edit or a line only adds blocks at the end, so that a terminal can print the rest before it is known.
pub fn blocks(finding: &Finding, context: &Context) -> Vec<Block> {
    let Finding { fact, lines, region, function, confidence, edits, .. } = finding;
    let (lang, text) = (context.lang, context.source.map_or("", |source| &source.text));
    let title = title(fact, context.limit(), lang);
    let heading = match (fact, function) {
        (Fact::Unexplained { .. } | Fact::TooHigh(..), _) => Block::Heading { is_finding: false, text: title },
        (Fact::Known(_), _) => Block::Heading { is_finding: true, text: say!(lang, "cause-likely", title = title) },
        (_, Some(function)) => {
            Block::Heading { is_finding: true, text: say!(lang, "cause-in", title = title, function = function) }
        }
        (_, None) => Block::Heading { is_finding: true, text: say!(lang, "cause-seen", title = title) },
    };
    let mut blocks = vec![heading];
    blocks.extend(finding.follows_edits.then(|| Block::paragraph(say!(lang, "follows-edits"))));
    blocks.extend(evidence(fact, context));
    if !finding.steps.is_empty() {
        blocks.extend(steps(&finding.steps, region, text, lang));
    } else if lines.is_empty() && !region.is_empty() && region.len() <= 15 && !is_told_by_edits(fact) {
        blocks.extend([Block::paragraph(say!(lang, "region-title"))].into_iter().chain(source::quote(text, region)));
    }
    if *confidence != Confidence::Mended && finding.steps.is_empty() {
        blocks.extend(source::quote(text, lines));
    }
    blocks.extend(advice_on(fact, context));
    if *confidence == Confidence::Mended {
        blocks.push(Block::paragraph(say!(lang, if edits.is_empty() { "line-hint" } else { "line-edit" })));
        blocks.extend(edits.iter().flat_map(|edit| source::difference(edit, text)));
        blocks.extend(lines.iter().filter(|_| edits.is_empty()).flat_map(|&line| source::quote(text, &[line])));
    }
    blocks
}

/// Whether an edit may follow, which must not change what has been printed.
fn is_told_by_edits(fact: &Fact) -> bool {
    !matches!(fact, Fact::Error { .. } | Fact::Misread { .. } | Fact::NoInput | Fact::NoOutput)
}

pub fn steps(steps: &[Step], region: &[usize], text: &str, lang: Lang) -> [Block; 2] {
    let steps = steps::chosen(steps, steps::MOST_ON_A_PAGE);
    let mut lines =
        Vec::from_iter(steps.iter().map(|step| step.line).chain(region.iter().copied().filter(|_| region.len() <= 15)));
    lines.sort_unstable();
    lines.extend(
        lines
            .clone()
            .windows(2)
            .filter(|pair| pair[1] - pair[0] <= LINES_BETWEEN + 1)
            .flat_map(|pair| pair[0]..pair[1]),
    );
    lines.sort_unstable();
    lines.dedup();
    [Block::paragraph(say!(lang, "steps-title")), Block::Steps { steps, code: source::numbered(text, &lines) }]
}

fn evidence(fact: &Fact, context @ &Context { lang, report, .. }: &Context) -> Vec<Block> {
    let failure = report.and_then(|report| report.failure.as_ref());
    let picture = |id, rows: &Rows, right: &Rows| Picture::compared(lang.attribute("picture", id), rows, right);
    let plain = |id, rows: &Rows| picture(id, rows, rows);
    let said = |text| vec![Block::paragraph(text)];
    let shown = |text, boards| vec![Block::paragraph(text), Block::Boards { boards }];
    match fact {
        Fact::MissingModule { module } => said(say!(lang, "seen-missing-module", module = module)),
        Fact::CppInCFile => said(say!(lang, "seen-cpp")),
        Fact::ReadsFile { name, proof: FileProof::RightWithFile } => {
            said(say!(lang, "seen-right-with-file", name = name))
        }
        Fact::ReadsFile { name, proof: FileProof::FailsToOpen } => said(say!(lang, "seen-fails-to-open", name = name)),
        Fact::ReadsFile { name, proof: FileProof::IgnoresInput } => said(say!(lang, "seen-ignores-input", name = name)),
        Fact::WritesFile { name } => said(say!(lang, "seen-writes-file", name = name)),
        Fact::ReadsCaseCount => said(say!(lang, "seen-case-count")),
        Fact::WrongLabel => said(say!(lang, "seen-case-label")),
        Fact::NotReset { .. } => said(say!(lang, "seen-not-reset")),
        Fact::NotOneNumber { holds_answer: true } => said(say!(lang, "seen-answer-and-more")),
        Fact::NotOneNumber { holds_answer: false } => said(say!(lang, "seen-not-one-number")),
        Fact::PrintsTiles { is_row } => {
            let stage = if *is_row { "row" } else { "play" };
            vec![
                Block::paragraph(lang.attribute("seen-tiles", stage)),
                Block::CommandHint { text: lang.attribute("check-stage", stage) },
            ]
        }
        Fact::Flood => said(say!(lang, "seen-flood")),
        Fact::NoOutput => said(say!(lang, "seen-no-output")),
        Fact::NoInput => vec![Block::CommandHint { text: say!(lang, "begin-with-start") }],
        Fact::Varies { other } => said(say!(lang, "seen-varies", other = other.chars().take(40).collect::<String>())),
        Fact::TooSlow(advice) => {
            let near = report
                .filter(|report| report.is_near_time_limit)
                .map(|_| Block::paragraph(say!(lang, "near-limit.failed")));
            near.into_iter().chain(advice::blocks(advice, context.limit(), lang)).collect()
        }
        Fact::Error { said, .. } => Vec::from_iter((!said.is_empty()).then(|| Block::Verbatim { text: said.clone() })),
        Fact::LongLoop { is_stuck: true, .. } => said(say!(lang, "seen-stuck")),
        Fact::LongLoop { turns, .. } => {
            said(say!(lang, "seen-long-loop", turns = super::words::grouped(*turns as u64)))
        }
        Fact::Misread { input, held } => {
            shown(say!(lang, "seen-misread"), vec![plain("input", input), picture("yours", held, input)])
        }
        Fact::WrongRow(row) => {
            let [before, rules, yours] = [&row.before, &row.rules, &row.yours].map(|cells| vec![cells.clone()]);
            let boards = vec![plain("before", &before), plain("rules", &rules), picture("yours", &yours, &rules)];
            shown(lang.attribute("seen-row", &row.direction.to_string()), boards)
        }
        Fact::WrongBoard { before, yours, rules, is_input } => {
            let nearest = rules.iter().map(|rules| plain("nearest", rules));
            let boards = [plain("before", before)].into_iter().chain(nearest).chain([picture(
                "yours",
                yours,
                rules.as_ref().unwrap_or(yours),
            )]);
            shown(say!(lang, if *is_input { "seen-board" } else { "seen-board-later" }), boards.collect())
        }
        Fact::WrongCopy { board, copy } => {
            shown(say!(lang, "seen-copy"), vec![plain("original", board), picture("copy", copy, board)])
        }
        Fact::TwoMoves { boards: [before, first, second] } => shown(
            say!(lang, "seen-two-moves"),
            vec![plain("before", before), plain("first", first), plain("second", second)],
        ),
        Fact::WrongStart { expected, found } => {
            shown(say!(lang, "seen-start"), vec![plain("start", expected), picture("yours", found, expected)])
        }
        Fact::WrongDepth { made } => [
            said(say!(lang, "seen-depth", made = *made, limit = context.limit())),
            catalogue::other_problem(MoveLimit(Some(*made as u32)), lang),
        ]
        .concat(),
        Fact::LostWay { made, board, rest, tile, how } => {
            let first = lang.attribute("once-more", &rest[0].to_string());
            let way = say!(
                lang,
                "seen-way",
                made = *made,
                count = rest.len(),
                rest = Move::spell(rest),
                first = &*first,
                tile = *tile
            );
            let (loss, earlier) = match how {
                Loss::Stops => (say!(lang, "seen-stops"), None),
                Loss::Skips(_) => (say!(lang, "seen-skips", first = first), None),
                Loss::TakenFor { board: earlier, made: Some(made) } if earlier == board => {
                    (say!(lang, "seen-met-before", made = *made), None)
                }
                Loss::TakenFor { board: earlier, .. } => {
                    (say!(lang, "seen-taken-for"), Some(picture("earlier", earlier, board)))
                }
            };
            shown(format!("{way} {loss}"), [plain("yours", board)].into_iter().chain(earlier).collect())
        }
        Fact::NotReported { made, board, tile, printed } => shown(
            say!(lang, "seen-not-reported", made = *made, tile = *tile, printed = *printed),
            vec![plain("yours", board)],
        ),
        Fact::Known(known) => failure.map(|failure| catalogue::known(known, failure, lang)).unwrap_or_default(),
        Fact::Unexplained { counts, is_too_long } => {
            let seen = failure.map(|failure| catalogue::observation(&failure.trial, *counts, lang));
            seen.into_iter()
                .chain(is_too_long.then(|| say!(lang, "source-too-long", limit = LONGEST_SOURCE)))
                .map(Block::paragraph)
                .collect()
        }
        Fact::TooHigh(tile, reason) => said(too_high(*tile, reason, context.limit(), lang)),
    }
}

/// What to write. With `--hint`, only for what is no part of the problem itself.
fn advice_on(fact: &Fact, context @ &Context { lang, report, .. }: &Context) -> Vec<Block> {
    let hides_fix = report.is_some_and(|report| report.hides_fix);
    let advice = |id: Option<&str>| Vec::from_iter(id.map(|id| Block::paragraph(lang.attribute(id, "advice"))));
    match fact {
        Fact::Error { id, .. } => Vec::from_iter(id.map(|id| Block::paragraph(lang.attribute("error-advice", id)))),
        Fact::Known(known) if !hides_fix => advice(Some(known.id)),
        Fact::Unexplained { .. } if report.is_some_and(|report| report.verdict() == Verdict::WrongAnswer) => {
            to_play(context)
        }
        Fact::WrongRow(WrongRow { error, .. }) if !hides_fix => {
            vec![Block::paragraph(lang.attribute("rule-row", error.id()))]
        }
        Fact::WrongStart { .. } if !hides_fix => advice(Some("not-restored")),
        Fact::LostWay { how: Loss::Skips(_) | Loss::TakenFor { .. }, .. } if !hides_fix => advice(fact.id(None)),
        Fact::Known(_)
        | Fact::WrongRow(_)
        | Fact::WrongStart { .. }
        | Fact::LostWay { .. }
        | Fact::NotReported { .. } => Vec::new(),
        Fact::WrongDepth { .. }
        | Fact::TooSlow(_)
        | Fact::PrintsTiles { .. }
        | Fact::LongLoop { is_stuck: false, .. } => Vec::new(),
        _ => advice(fact.id(None)),
    }
}

/// The few lines that turn a finished program into one for the stage `play`.
fn to_play(&Context { source, lang, .. }: &Context) -> Vec<Block> {
    let code = match source.map(|source| source.language) {
        Some(Language::Python | Language::PyPy) => {
            "for letter in input().strip():\n    board = move(board, \"LRUD\".index(letter))\nfor row in board:\n    print(*row)"
        }
        Some(Language::C | Language::Cpp) => {
            "for (char letter; scanf(\" %c\", &letter) == 1;) move(letter == 'L' ? 0 : letter == 'R' ? 1 : letter == 'U' ? 2 : 3);\nfor (int i = 0; i < n * n; i++) printf(\"%d%c\", board[i / n][i % n], (i + 1) % n ? ' ' : '\\n');"
        }
        Some(Language::Java) => {
            "for (char letter : reader.readLine().trim().toCharArray()) move(\"LRUD\".indexOf(letter));\nfor (int i = 0; i < n * n; i++) System.out.print(board[i / n][i % n] + ((i + 1) % n == 0 ? \"\\n\" : \" \"));"
        }
        Some(Language::JavaScript) => {
            "for (const letter of lines[n + 1].trim()) board = move(board, \"LRUD\".indexOf(letter));\nconsole.log(board.map((row) => row.join(\" \")).join(\"\\n\"));"
        }
        _ => "",
    };
    let lines = (!code.is_empty())
        .then(|| [Block::paragraph(say!(lang, "to-play.lines")), Block::Verbatim { text: code.into() }]);
    let command = Block::CommandHint { text: lang.attribute("check-stage", "play") };
    [Block::paragraph(say!(lang, "to-play"))].into_iter().chain(lines.into_iter().flatten()).chain([command]).collect()
}

fn too_high(tile: u64, reason: &TooHighReason, limit: MoveLimit, lang: Lang) -> String {
    match reason {
        TooHighReason::NotAPowerOfTwo => say!(lang, "too-high-no-tile", number = tile.to_string()),
        TooHighReason::AboveTileSum(sum) => say!(lang, "too-high-above-sum", tile = tile.to_string(), sum = *sum),
        TooHighReason::TakesMoves(way) => {
            say!(lang, "too-high-takes-moves", tile = tile, limit = limit, count = way.len(), moves = Move::spell(way))
        }
        TooHighReason::Never => say!(lang, "too-high-never", tile = tile),
        TooHighReason::NotWithinLimit => say!(lang, "too-high-not-within-limit", tile = tile, limit = limit),
    }
}
