//! Asks for memory ahead of its use, so that many reads wait together.

use fearless_simd::Simd;

/// Starts to load the cache lines of `value`, which should not straddle more than it must.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn prefetch<T>(simd: impl Simd, value: &T) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    const LINE: usize = 64;
    fearless_simd::kernel!(
        #[inline(always)]
        fn prefetch_line(_sse2: Sse2, address: *const i8) {
            _mm_prefetch::<_MM_HINT_T0>(address)
        }
    );
    if let Some(sse2) = simd.level().as_sse2() {
        let address = std::ptr::from_ref(value).cast::<i8>();
        for offset in (0..size_of::<T>()).step_by(LINE) {
            prefetch_line(sse2, address.wrapping_add(offset));
        }
    }
}

/// Stable Rust has no safe prefetch for other processors.
#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
pub fn prefetch<T>(_simd: impl Simd, _value: &T) {}
