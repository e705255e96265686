//! The known mistakes. Where several fit, the earlier one is named first.
//!
//! To add one, write its slide in `slides.rs` or its search in `searches.rs`, and an entry here.
//! If the tests then find that the exported sets let it pass, run `hunt.rs`.

use super::{
    searches::{self as search, Search},
    slides::{self as slide, Slide},
};

pub struct Mistake {
    pub id: &'static str,
    pub title: &'static str,
    /// What to look for in the code.
    pub advice: &'static str,
    pub flaw: Flaw,
}

/// Each holds the ways in which people write the mistake.
pub enum Flaw {
    /// Tried in all directions, in each one alone, and in pairs.
    Slide(&'static [Slide]),
    /// The numbers of moves played instead of the given one.
    Limit(fn(u32) -> Vec<Option<u32>>),
    Search(&'static [Search]),
    /// A search whose result depends on the order of the directions. It is tried in all 24.
    OrderedSearch(&'static [Search]),
    /// The same, and a second list of those that are as good as right with few moves.
    Cut(&'static [Search], &'static [Search]),
}

/// It is also named where none of its models fits.
pub const NOT_RESTORED: Mistake = Mistake {
    id: "not-restored",
    title: "the board is not restored between moves",
    advice: "Each of the four moves must start from the same board. Look for a board changed in place and not put \
             back, for one global backup that deeper calls overwrite, and for a shallow copy (`b[:]`, `clone()`, \
             `[...b]`) that shares its rows.",
    flaw: Flaw::OrderedSearch(&search::IN_PLACE),
};

pub const CATALOGUE: &[Mistake] = &[
    Mistake {
        id: "too-few-moves",
        title: "the search stops too early",
        advice: "Look at the depth test and the value that the depth starts from. The board after the last move must \
                 be counted too, and a bound must allow a doubling for every move left.",
        flaw: Flaw::Limit(|moves| (moves.saturating_sub(9)..moves).rev().map(Some).collect()),
    },
    Mistake {
        id: "too-many-moves",
        title: "the search plays too many moves",
        advice: "Look at the depth test (`>` for `==`?) and the value that the depth starts from. Check too that -k \
                 is the limit of your problem: 5 for 12100, 10 for 12094.",
        flaw: Flaw::Limit(|moves| (moves + 1..=moves + 5).map(Some).chain([None]).collect()),
    },
    NOT_RESTORED,
    Mistake {
        id: "zero-when-stuck",
        title: "it prints 0 when no move changes the board",
        advice: "If moves that change nothing are skipped, a locked board never reaches the place where the maximum is \
                 read. Read it on every board, the starting one included.",
        flaw: Flaw::Search(&[search::counting_only_changed_boards]),
    },
    Mistake {
        id: "ignores-start",
        title: "only tiles made by a merge are counted",
        advice: "The largest tile may be on the board from the start. Update the answer while reading the input too.",
        flaw: Flaw::Search(&[search::counting_only_made_tiles::<0>, search::counting_only_made_tiles::<1>]),
    },
    Mistake {
        id: "no-repeat",
        title: "a direction is never played twice running",
        advice: "A second slide the same way merges what the first one made. Skip a move only if it changes nothing.",
        flaw: Flaw::Search(&[
            search::never_repeating::<false>,
            search::never_repeating::<true>,
            search::always_turning::<false>,
            search::always_turning::<true>,
        ]),
    },
    Mistake {
        id: "no-reversal",
        title: "a move is never followed by its opposite",
        advice: "The opposite move does not undo a move: it merges again, and at the other wall. Allow it.",
        flaw: Flaw::Search(&[search::never_reversing::<false>, search::never_reversing::<true>]),
    },
    Mistake {
        id: "missing-direction",
        title: "not all four directions are played",
        advice: "Look at the bounds of the loop over the directions. Look for two cases that slide the same way, \
                 and for a rotation that only transposes or mirrors the board.",
        flaw: Flaw::OrderedSearch(&[search::without_directions::<1>, search::without_directions::<2>]),
    },
    Mistake {
        id: "stops-at-no-op",
        title: "a move that changes nothing ends the loop over the directions",
        advice: "Look for `return` or `break` where `continue` is meant.",
        flaw: Flaw::OrderedSearch(&[search::leaving_at_a_no_op]),
    },
    Mistake {
        id: "greedy",
        title: "only the move that looks best is followed",
        advice: "A move that gains nothing now can prepare a larger merge later. Try all four at every step.",
        flaw: Flaw::OrderedSearch(&[
            search::greedy_by_largest::<false>,
            search::greedy_by_largest::<true>,
            search::greedy_by_merges::<false>,
            search::greedy_by_merges::<true>,
            search::greedy_by_both::<false>,
            search::greedy_by_both::<true>,
            search::greedy_by_score::<false>,
            search::greedy_by_score::<true>,
        ]),
    },
    Mistake {
        id: "merges-twice",
        title: "a tile merges twice in one move",
        advice: "A tile made by a merge is finished for that move. Mark it, or step past it, before the next comparison.",
        flaw: Flaw::Slide(&[
            slide::made_tile_takes_the_next,
            slide::made_tile_rolls_on,
            slide::made_tile_takes_the_nearer,
            slide::repeats_until_still,
        ]),
    },
    Mistake {
        id: "wrong-end",
        title: "of three equal tiles, the far pair merges",
        advice: "Scan each line from the wall that the tiles slide to. For right and down, the loop runs backwards.",
        flaw: Flaw::Slide(&[slide::pairs_from_the_far_end]),
    },
    Mistake {
        id: "skips-pair",
        title: "a pair of equal tiles is passed over",
        advice: "After two unequal tiles, go on by one: the second may still merge with the third, as in 4 2 2. After a \
                 merge, go on by exactly two.",
        flaw: Flaw::Slide(&[slide::pairs_by_position, slide::skips_a_tile_after_a_merge, slide::stops_after_a_merge]),
    },
    Mistake {
        id: "gaps-not-closed",
        title: "gaps between tiles are not closed",
        advice: "Tiles merge across empty cells, and a merge leaves a new gap. Collect the tiles of a line first, \
                 merge them, and write them back from the wall.",
        flaw: Flaw::Slide(&[
            slide::merges_before_closing,
            slide::leaves_holes_after_merging,
            slide::never_closes,
            slide::moves_one_cell,
        ]),
    },
    Mistake {
        id: "visited-ignores-depth",
        title: "a visited set ignores the depth",
        advice: "A board first met deep in the search can be met again with more moves left. Store the depth with the \
                 board, or search breadth-first.",
        flaw: Flaw::OrderedSearch(&[
            search::visiting_once::<true>,
            search::visiting_once::<false>,
            search::visiting_once_with_bound::<false, true>,
            search::visiting_once_with_bound::<false, false>,
            search::visiting_once_with_bound::<true, true>,
            search::visiting_once_with_bound::<true, false>,
        ]),
    },
    Mistake {
        id: "unsound-bound",
        title: "a cut drops a line that would win",
        advice: "A line that is behind can still double its largest tile on every move left. Cut only if largest × \
                 2^(moves left) does not beat the best, or if the move changed nothing.",
        flaw: Flaw::Cut(
            &[
                search::bound_by_depth::<1>,
                search::bound_of_few_doublings::<0>,
                search::bound_one_doubling_short,
                search::bound_by_depth::<0>,
                search::linear_bound,
                search::needing_merges::<1>,
                search::needing_merges::<2>,
                search::needing_growth::<1>,
                search::needing_growth::<2>,
                search::needing_growth::<3>,
            ],
            &[
                search::bound_by_depth::<2>,
                search::bound_of_few_doublings::<1>,
                search::needing_growth::<4>,
                search::needing_growth::<5>,
            ],
        ),
    },
];
