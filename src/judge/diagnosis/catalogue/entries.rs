//! The known mistakes. Where several fit, the earlier one is named first.
//!
//! To add one, write its slide in `slides.rs` or its search in `searches.rs`, an entry here, and its
//! title and advice in `locales`. If the tests then find that the exported sets let it pass, renew the traps.

use super::{
    mistake::{Flaw, Mistake},
    searches as search, slides as slide,
};

/// It is also named where none of its models fits.
pub const NOT_RESTORED: Mistake = Mistake {
    id: "not-restored",
    flaw: Flaw::ByLimit { any: &search::IN_PLACE, few: &search::ONE_MOVE_IN_PLACE, many: &[] },
};

/// So is this.
pub const ZERO_WHEN_STUCK: Mistake = Mistake {
    id: "zero-when-stuck",
    flaw: Flaw::Search(&[search::counting_only_changed_boards, search::counting_only_at_full_depth]),
};

pub const CATALOGUE: &[Mistake] = &[
    Mistake {
        id: "too-few-moves",
        flaw: Flaw::Limit(|moves| (moves.saturating_sub(9)..moves).rev().map(Some).collect()),
    },
    Mistake {
        id: "too-many-moves",
        flaw: Flaw::Limit(|moves| (moves + 1..=moves + 5).map(Some).chain([None]).collect()),
    },
    NOT_RESTORED,
    ZERO_WHEN_STUCK,
    Mistake {
        id: "ignores-start",
        flaw: Flaw::Search(&[search::counting_only_made_tiles::<0>, search::counting_only_made_tiles::<1>]),
    },
    Mistake {
        id: "no-repeat",
        flaw: Flaw::Search(&[
            search::never_repeating::<false>,
            search::never_repeating::<true>,
            search::always_turning::<false>,
            search::always_turning::<true>,
        ]),
    },
    Mistake {
        id: "no-reversal",
        flaw: Flaw::Search(&[search::never_reversing::<false>, search::never_reversing::<true>]),
    },
    Mistake {
        id: "missing-direction",
        flaw: Flaw::OrderedSearch(&[search::without_directions::<1>, search::without_directions::<2>]),
    },
    Mistake { id: "stops-at-no-op", flaw: Flaw::OrderedSearch(&[search::leaving_at_a_no_op]) },
    Mistake {
        id: "greedy",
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
        flaw: Flaw::Slide(&[
            slide::made_tile_takes_the_next,
            slide::made_tile_rolls_on,
            slide::made_tile_takes_the_nearer,
            slide::repeats_until_still,
        ]),
    },
    Mistake { id: "wrong-end", flaw: Flaw::Slide(&[slide::pairs_from_the_far_end]) },
    Mistake {
        id: "skips-pair",
        flaw: Flaw::Slide(&[slide::pairs_by_position, slide::skips_a_tile_after_a_merge, slide::stops_after_a_merge]),
    },
    Mistake {
        id: "gaps-not-closed",
        flaw: Flaw::Slide(&[
            slide::merges_before_closing,
            slide::leaves_holes_after_merging,
            slide::never_closes,
            slide::moves_one_cell,
        ]),
    },
    Mistake {
        id: "visited-ignores-depth",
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
        flaw: Flaw::ByLimit {
            any: &[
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
            few: &[],
            many: &[
                search::bound_by_depth::<2>,
                search::bound_of_few_doublings::<1>,
                search::needing_growth::<4>,
                search::needing_growth::<5>,
            ],
        },
    },
];
