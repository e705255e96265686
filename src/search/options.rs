use std::{
    fmt,
    num::NonZeroUsize,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

/// The exact search that proves an answer. All strategies give the same answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Breadth-first while that meets enough boards twice to pay for its table, then depth-first.
    #[default]
    Auto,
    /// Depth-first branch and bound, on all threads and in little memory.
    DepthFirst,
    /// Level by level with a set of visited boards, on one thread.
    BreadthFirst,
}

/// The state of a running search.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The largest tile found so far.
    pub max_tile: u64,
    /// No larger tile can be made.
    pub upper_bound: u64,
    /// The boards visited so far.
    pub positions: u64,
    /// The time since the search began.
    pub elapsed: Duration,
    /// The tile that the search now tries to make or to rule out.
    pub target: u64,
    /// The number of moves up to which all boards have been seen for that tile.
    pub depth: u32,
    /// How much of the search for that tile is done, from 0 to 1, once its size is known.
    pub fraction: Option<f64>,
}

type Callback = Arc<dyn Fn(&Progress) + Send + Sync>;

/// What to search for, and within which limits. The default is five moves, on all cores.
///
/// ```
/// use std::time::Duration;
/// use maxtile::Options;
/// let options = Options::new().moves(20).time_limit(Duration::from_secs(10)).memory(256 << 20);
/// ```
#[derive(Clone)]
#[must_use]
pub struct Options {
    pub(super) move_limit: Option<u32>,
    pub(super) strategy: Strategy,
    pub(super) shortest: bool,
    pub(super) threads: Option<NonZeroUsize>,
    pub(super) time_limit: Option<Duration>,
    pub(super) position_limit: Option<u64>,
    pub(super) memory: u64,
    pub(super) cancel: Option<Arc<AtomicBool>>,
    pub(super) on_progress: Option<Callback>,
}

impl Options {
    /// The memory that a search may take unless told otherwise: 1 GiB.
    pub const DEFAULT_MEMORY: u64 = 1 << 30;

    /// The default options.
    pub fn new() -> Self {
        Self {
            move_limit: Some(5),
            strategy: Strategy::Auto,
            shortest: false,
            threads: None,
            time_limit: None,
            position_limit: None,
            memory: Self::DEFAULT_MEMORY,
            cancel: None,
            on_progress: None,
        }
    }

    /// Allows at most this many moves.
    pub fn moves(self, limit: u32) -> Self {
        Self { move_limit: Some(limit), ..self }
    }

    /// Allows any number of moves.
    pub fn unlimited_moves(self) -> Self {
        Self { move_limit: None, ..self }
    }

    /// Chooses the exact search.
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    /// Also proves that no shorter list of moves makes the answer. Of the shortest lists, the first
    /// in the order `L`, `R`, `U`, `D` is given, whatever the strategy, threads and processor.
    pub fn shortest(self, shortest: bool) -> Self {
        Self { shortest, ..self }
    }

    /// Uses at most this many threads. 0 means one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZeroUsize::new(threads), ..self }
    }

    /// Stops the search after this time.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Stops the search soon after it has made this many boards, as [`Solution::positions`] counts them.
    ///
    /// On one thread the solution then depends on the board and the options alone, not on the
    /// machine or its load. A time limit beside this one can only stop the search sooner.
    ///
    /// [`Solution::positions`]: crate::Solution::positions
    pub fn positions(self, limit: u64) -> Self {
        Self { position_limit: Some(limit), ..self }
    }

    /// Keeps the search's tables within this many bytes, or 256 KiB if that is more.
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Stops the search when another thread, or a signal handler, sets `flag`.
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Calls `callback` about ten times a second, from one of the search's threads at a time.
    pub fn on_progress(self, callback: impl Fn(&Progress) + Send + Sync + 'static) -> Self {
        Self { on_progress: Some(Arc::new(callback)), ..self }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("move_limit", &self.move_limit)
            .field("strategy", &self.strategy)
            .field("shortest", &self.shortest)
            .field("threads", &self.threads)
            .field("time_limit", &self.time_limit)
            .field("position_limit", &self.position_limit)
            .field("memory", &self.memory)
            .finish_non_exhaustive()
    }
}
