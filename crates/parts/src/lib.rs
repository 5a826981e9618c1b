//! Parts of the engine that few projects need, such as a grammar. The build moves all that is reached
//! only through a [`Part`] into a module of its own. Natively they are simply linked in.
//!
//! Using a part never fails. Where a browser's worker lacks one, it halts, and the page loads the
//! part and asks a new worker the same. So no result depends on what had been loaded.

#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub use wasm_split_helpers as splitting;

/// Made by [`part!`].
pub struct Part<T> {
    /// As in the name of its file.
    pub name: &'static str,
    pub get: fn() -> T,
}

/// `part!(java: Tables = tables())` is the [`Part`] `java`.
#[cfg(not(target_family = "wasm"))]
#[macro_export]
macro_rules! part {
    ($name:ident: $kind:ty = $value:expr) => {
        $crate::Part::<$kind> { name: stringify!($name), get: || $value }
    };
}

/// `part!(java: Tables = tables())` is the [`Part`] `java`.
#[cfg(target_family = "wasm")]
#[macro_export]
macro_rules! part {
    ($name:ident: $kind:ty = $value:expr) => {{
        #[$crate::splitting::wasm_split($name, wasm_split_path = $crate::splitting)]
        fn get() -> $kind {
            $value
        }
        $crate::Part { name: stringify!($name), get: || $crate::at_once(get()) }
    }};
}

/// The worker's loader answers before it returns, so there is never anything to wait for.
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub fn at_once<T>(loading: impl Future<Output = T>) -> T {
    use std::task::{Context, Poll, Waker};

    let mut loading = std::pin::pin!(loading);
    loop {
        if let Poll::Ready(part) = loading.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return part;
        }
    }
}
