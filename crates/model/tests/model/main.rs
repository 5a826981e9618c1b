//! Exchanges from end to end, against scripts and against mocks of the providers.

#![allow(clippy::unwrap_used)]

mod chat_site;
mod driver;
mod exchange;
mod mocks;
mod providers;
mod shell;
