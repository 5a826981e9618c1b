//! Ties each request to the type of its reply, so that the compiler checks both sides.
//!
//! The asker holds a [`Typed`] request, whose `T` is what comes back. Only the enum inside travels.
//! Each of its variants ends in an [`Expected`], through which the engine has to reply.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use crate::StoredEntry;

/// Declares an enum of requests, and for each variant a function of the same name that makes the
/// [`Typed`] request. Variants after `else` get no function.
macro_rules! requests {
    (
        $(#[$about:meta])*
        $typed:ident($any:ident) {
            $($(#[$doc:meta])* $name:ident($($field:ident: $kind:ty),*) -> $reply:ty;)*
        }
        $(else { $($other:tt)* })?
    ) => {
        $(#[$about])*
        pub type $typed<T> = $crate::Typed<$any, T>;

        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub enum $any {
            $($name($($kind,)* #[serde(skip)] $crate::Expected<$reply>),)*
            $($($other)*)?
        }

        $(impl $typed<$reply> {
            $(#[$doc])*
            #[expect(non_snake_case)]
            pub fn $name($($field: $kind),*) -> Self {
                Self::new($any::$name($($field,)* Default::default()))
            }
        })*
    };
}
pub(crate) use requests;

/// A request of the enum `Any` whose reply is a `T`.
pub struct Typed<Any, T>(Any, Expected<T>);

impl<Any, T> Typed<Any, T> {
    pub(crate) fn new(request: Any) -> Self {
        Self(request, Expected::default())
    }

    pub fn into_any(self) -> Any {
        self.0
    }
}

impl<Any: Clone, T> Clone for Typed<Any, T> {
    fn clone(&self) -> Self {
        Self::new(self.0.clone())
    }
}

#[derive(Clone, Debug)]
pub struct Expected<T>(PhantomData<fn() -> T>);

impl<T> Default for Expected<T> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<T: Serialize> Expected<T> {
    pub fn with(self, reply: T) -> Json {
        Json(serde_json::to_string(&reply))
    }
}

/// A reply of the type that its request names.
pub struct Json(serde_json::Result<String>);

impl Json {
    pub fn of_choices(choices: &(impl Remembered + Serialize)) -> Self {
        Self(serde_json::to_string(choices))
    }

    /// The same reply as a [`Learned`].
    pub fn learned(self, entries: &[StoredEntry]) -> Self {
        Self(self.0.and_then(|reply| {
            Ok(format!(r#"{{"entries":{},"reply":{reply}}}"#, serde_json::to_string(entries)?))
        }))
    }

    pub fn text(self) -> serde_json::Result<String> {
        self.0
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Learned<T> {
    /// For the page to store before it shows the reply.
    pub entries: Vec<StoredEntry>,
    pub reply: T,
}

/// Stands for `learntrace_workspace::Choices`, which lies above this crate.
pub trait Remembered {}
