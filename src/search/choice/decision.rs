//! The work on one goal, which can be put aside and taken up again.

use super::{
    estimate::{Estimate, estimate},
    plan::{Engine, Plan, SINGLE_BOARD, needs_estimate, plan, threads_for},
};
use crate::{
    board::{Board, Move},
    kernel::{Packed, Rank, value_of},
    search::{
        engines::{Batched, Beam, BreadthFirst, OnTile, depth_first},
        options::Strategy,
        pruning::{Goal, Mass, Node},
        runtime::{Context, Halt},
        solution::Stop,
    },
};

/// Of an effort, the beam may take this share.
const BEAM_SHARE: f64 = 0.25;

/// What is proven about a goal. A search that gives up has no answer at all.
pub enum Answer {
    /// `first` says that no list is shorter, or as short and earlier in order.
    Yes {
        moves: Vec<Move>,
        first: bool,
    },
    No,
}

pub struct Decision<'a> {
    pub goal: Goal,
    strategy: Strategy,
    context: &'a Context<'a>,
    beam: Option<Beam<'a>>,
    proof: Proof<'a>,
}

enum Proof<'a> {
    RuledOut,
    Open(Box<Levels<'a>>),
    /// Only the beam is left.
    OutOfMemory,
}

struct Levels<'a> {
    top: BreadthFirst<'a>,
    below: Option<Estimate>,
    is_full: bool,
}

impl<'a> Decision<'a> {
    /// The board must not hold the target yet. With an `aim`, a beam guesses first, and goes on past
    /// the goal up to that rank.
    pub fn new(board: &Board, goal: Goal, aim: Option<Rank>, strategy: Strategy, context: &'a Context) -> Self {
        let Some(root) = Mass::of(board).spare(goal).map(Node::root) else {
            return Self { goal, strategy, context, beam: None, proof: Proof::RuledOut };
        };
        let start = Packed::new(board);
        let beam = aim.map(|aim| Beam::new(start.clone(), root, goal, aim, context));
        let proof = BreadthFirst::new(start, root, goal, context)
            .map_or(Proof::OutOfMemory, |top| Proof::Open(Box::new(Levels { top, below: None, is_full: false })));
        Self { goal, strategy, context, beam, proof }
    }

    /// Works until there is an answer.
    pub fn finish(&mut self, on_tile: OnTile) -> Result<Answer, Stop> {
        // With no bound on the effort, only a lack of memory leaves a goal open.
        self.attempt(f64::INFINITY, on_tile)?.ok_or(Stop::Memory)
    }

    /// Works until there is an answer, or the next step would cost more than `effort`.
    pub fn attempt(&mut self, effort: f64, on_tile: OnTile) -> Result<Option<Answer>, Stop> {
        if matches!(self.proof, Proof::RuledOut) {
            return Ok(Some(Answer::No));
        }
        let target = value_of(self.goal.target);
        self.context
            .update_progress(|progress| (progress.target, progress.depth, progress.fraction) = (target, 0, None));
        let most_guesses = effort * BEAM_SHARE / SINGLE_BOARD;
        loop {
            let plan = self.plan();
            // The first guess comes before any limit, so that even a search stopped at once has a result.
            let guesses = plan.as_ref().map_or(f64::INFINITY, |plan| plan.guesses);
            if let Some(beam) = &mut self.beam
                && let Some(moves) = beam.search(guesses.min(most_guesses), on_tile)?
            {
                return Ok(Some(Answer::Yes { moves, first: false }));
            }
            self.context.check()?;
            let can_guess = self.beam.as_ref().is_some_and(Beam::can_widen);
            match plan {
                // A step waits for its guesses, or cheap levels above a hopeless tree would take the beam's time.
                Some(plan) if plan.cost <= effort && (guesses <= most_guesses || !can_guess) => {
                    if let Some(answer) = self.step(&plan)? {
                        return Ok(Some(answer));
                    }
                }
                None if !can_guess => return Err(Stop::Memory),
                _ => return Ok(None),
            }
        }
    }

    /// Works for as long as breadth-first search is the engine of choice.
    pub fn attempt_breadth_first(&mut self) -> Result<Option<Answer>, Stop> {
        while let Some(plan) = self.plan().filter(|plan| plan.engine == Engine::BreadthFirst) {
            if let Some(answer) = self.step(&plan)? {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    /// `None` if no proof is possible. Its memory then goes to the beam.
    fn plan(&mut self) -> Option<Plan> {
        let Proof::Open(levels) = &self.proof else { return None };
        let plan = plan(&levels.top, levels.below, self.strategy, levels.is_full, self.context);
        if plan.is_none() {
            self.proof = Proof::OutOfMemory;
            self.beam.iter_mut().for_each(|beam| beam.is_blocked = false);
        }
        plan
    }

    fn step(&mut self, plan: &Plan) -> Result<Option<Answer>, Stop> {
        let (Proof::Open(levels), context) = (&mut self.proof, self.context) else { return Ok(None) };
        if plan.engine == Engine::BreadthFirst {
            return levels.advance(context);
        }
        let (top, threads) = (&levels.top, threads_for(plan.cost, &levels.top, context));
        let expected = levels.below.filter(|_| plan.engine == Engine::Batched);
        let found = match expected.and_then(|below| Batched::new(top, below.boards, threads, context)) {
            Some(search) => search.run()?,
            None => depth_first(top, threads, context)?,
        };
        Ok(Some(found.map_or(Answer::No, |moves| Answer::Yes { moves, first: false })))
    }
}

impl Levels<'_> {
    fn advance(&mut self, context: &Context) -> Result<Option<Answer>, Stop> {
        match self.top.advance() {
            Ok(Some(moves)) => return Ok(Some(Answer::Yes { moves, first: true })),
            Ok(None) if self.top.is_exhausted() => return Ok(Some(Answer::No)),
            Ok(None) => {
                context.update_progress(|progress| progress.depth = self.top.depth);
                self.below =
                    needs_estimate(&self.top).then(|| estimate(&self.top, &mut context.counter())).transpose()?;
            }
            Err(Halt::Full) => self.is_full = true,
            Err(Halt::Stopped(stop)) => return Err(stop),
        }
        Ok(None)
    }
}
