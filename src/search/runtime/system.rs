//! The clock and the memory of the platform. WebAssembly has the browser's clock, and no memory map.

use std::cell::Cell;

pub use web_time::Instant;

use crate::kernel::batch::Plane;

#[cfg(target_os = "linux")]
type Bytes = memmap2::MmapMut;
#[cfg(not(target_os = "linux"))]
type Bytes = Vec<u8>;

/// Huge pages make a search of ten moves a third faster: most of its time went to page faults.
const HUGE_PAGE: usize = 2 << 20;

/// The memory of one thread's batches, in one piece. A page costs nothing until it is used.
pub struct Arena(Bytes);

thread_local! {
    /// The system takes as long to clear a huge page as a search of ten moves takes, so one small arena is kept.
    static SPARE: Cell<Option<Arena>> = const { Cell::new(None) };
}

impl Arena {
    /// The size of an arena of so many planes, with room to align them.
    pub fn bytes(planes: usize) -> usize {
        let bytes = (planes + 1) * size_of::<Plane>();
        if bytes > HUGE_PAGE / 4 { bytes.next_multiple_of(HUGE_PAGE) } else { bytes }
    }

    fn new(planes: usize) -> Option<Self> {
        let bytes = zeroed(Self::bytes(planes))?;
        // Only a hint: a system without huge pages refuses it.
        #[cfg(target_os = "linux")]
        let _ = bytes.advise(memmap2::Advice::HugePage);
        Some(Self(bytes))
    }

    /// Lends `work` at least so many planes, which may hold anything. `None` if the system has no memory.
    pub fn lend<T>(planes: usize, work: impl FnOnce(&mut [Plane]) -> T) -> Option<T> {
        let spare = SPARE.take().filter(|spare| spare.0.len() >= Self::bytes(planes));
        let mut arena = spare.or_else(|| Self::new(planes))?;
        let result = work(bytemuck::pod_align_to_mut(&mut arena.0[..]).1);
        SPARE.set(Some(arena).filter(|arena| arena.0.len() <= 2 * HUGE_PAGE));
        Some(result)
    }
}

/// What Linux reports as available, within a container's limit. `None` on other systems.
pub fn free_memory() -> Option<usize> {
    let read = |path| std::fs::read_to_string(path).ok();
    let info = read("/proc/meminfo")?;
    let kibibytes = info.lines().find_map(|line| line.strip_prefix("MemAvailable:"))?;
    let free = kibibytes.trim_end_matches("kB").trim().parse::<usize>().ok()?.saturating_mul(1024);
    let container = read("/sys/fs/cgroup/memory.max").and_then(|bytes| bytes.trim().parse().ok());
    Some(free.min(container.unwrap_or(usize::MAX)))
}

/// The bytes of a table, which go back to the system when they are dropped. Linux's allocator would keep them, beside
/// what the search takes next.
pub enum Block {
    Small(Box<[u8]>),
    Large(Bytes),
}

impl Block {
    /// Asking the system for less would slow a short search.
    const LEAST_LARGE: usize = 256 << 10;

    pub fn new(size: usize) -> Option<Self> {
        if size < Self::LEAST_LARGE { Some(Self::Small(vec![0; size].into())) } else { zeroed(size).map(Self::Large) }
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Small(bytes) => bytes,
            Self::Large(bytes) => bytes,
        }
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        match self {
            Self::Small(bytes) => bytes,
            Self::Large(bytes) => bytes,
        }
    }
}

#[cfg(target_os = "linux")]
fn zeroed(size: usize) -> Option<Bytes> {
    Bytes::map_anon(size).ok()
}

#[cfg(not(target_os = "linux"))]
fn zeroed(size: usize) -> Option<Bytes> {
    // Only `vec!` gets pages that are zeroed when first used, but it cannot report a refusal.
    Bytes::new().try_reserve_exact(size).ok()?;
    Some(vec![0; size])
}
