//! The instruction sets that the kernels can use.

use fearless_simd::Level;

/// The best of this machine. With the feature `all-kernels`, a benchmark can name another in `MAXTILE_VECTORS`.
pub fn chosen() -> Level {
    #[cfg(feature = "all-kernels")]
    if let Ok(wanted) = std::env::var("MAXTILE_VECTORS") {
        return all().find(|(name, _)| *name == wanted).expect("this machine lacks those vectors").1;
    }
    Level::new()
}

/// Each that this machine has, with its name, from the best.
#[cfg(any(test, feature = "all-kernels"))]
pub fn all() -> impl Iterator<Item = (&'static str, Level)> {
    let best = Level::new();
    let levels = [
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("avx512", best.as_avx512().map(Level::Avx512)),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("avx2", best.as_avx2().map(Level::Avx2)),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("sse4.2", best.as_sse4_2().map(Level::Sse4_2)),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("sse2", best.as_sse2().map(Level::Sse2)),
        #[cfg(target_arch = "aarch64")]
        ("neon", best.as_neon().map(Level::Neon)),
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
        ("native", Some(best)),
        #[cfg(feature = "all-kernels")]
        ("portable", Some(Level::fallback())),
    ];
    levels.into_iter().filter_map(|(name, level)| Some((name, level?)))
}
