//! State that lasts as long as the page. Each area declares its own, and everything on screen is
//! derived from it.

use std::{ops::Deref, sync::OnceLock};

use leptos::prelude::Owner;

/// Made at its first use.
pub struct State<T>(OnceLock<T>);

impl<T> State<T> {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }
}

impl<T: Default> Deref for State<T> {
    type Target = T;

    fn deref(&self) -> &T {
        // Under an owner that never ends, or its signals would go with the view that used it first.
        self.0.get_or_init(|| Box::leak(Box::<Owner>::default()).with(T::default))
    }
}
