//! Picks the vector instructions for the machine, and the set type for a board.

use fearless_simd::{Level, Simd};

use super::{General, Packed, RegionSet};

/// The vector instructions that the searches use.
#[derive(Clone, Copy, Debug)]
pub enum CodePath {
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Sse2(fearless_simd::Sse2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    Other(Level),
}

impl CodePath {
    /// Every path that this machine can run, the fastest first. There is always one.
    pub fn available() -> Vec<Self> {
        let level = Level::new();
        #[cfg(target_arch = "x86_64")]
        let paths = [level.as_avx2().map(Self::Avx2), level.as_sse2().map(Self::Sse2)];
        #[cfg(target_arch = "aarch64")]
        let paths = [level.as_neon().map(Self::Neon)];
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        let paths = [Some(Self::Other(level))];
        paths.into_iter().flatten().collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Self::Sse2(_) => "sse2",
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => "neon",
            #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
            Self::Other(_) => "portable",
        }
    }

    /// Runs `job` with the smallest set type that holds this many regions.
    pub fn with_sets<J: SetJob>(self, regions: usize, job: J) -> J::Output {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => sized(simd, regions, job),
            #[cfg(target_arch = "x86_64")]
            Self::Sse2(simd) => sized(simd, regions, job),
            #[cfg(target_arch = "aarch64")]
            Self::Neon(simd) => sized(simd, regions, job),
            #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
            Self::Other(level) => {
                fearless_simd::dispatch!(level, simd => sized(simd, regions, job))
            }
        }
    }
}

/// Work that can be done with any set type. A closure cannot be generic.
pub trait SetJob {
    type Output;

    fn run<R: RegionSet>(self, simd: R::Simd) -> Self::Output;
}

fn sized<S: Simd, J: SetJob>(simd: S, regions: usize, job: J) -> J::Output {
    match regions.div_ceil(256) {
        1 => job.run::<Packed<S, 1>>(simd),
        2 => job.run::<Packed<S, 2>>(simd),
        3 => job.run::<Packed<S, 3>>(simd),
        4 => job.run::<Packed<S, 4>>(simd),
        _ => job.run::<General<S>>(simd),
    }
}
