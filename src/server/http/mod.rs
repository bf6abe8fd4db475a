//! What any web server needs: listening, knowing the client, limits, reading requests and wording errors.

#[cfg(not(target_family = "wasm"))]
pub mod addresses;
pub mod client;
pub mod cookies;
pub mod error;
pub mod extract;
#[cfg(not(target_family = "wasm"))]
pub mod guard;
pub mod limits;
#[cfg(not(target_family = "wasm"))]
pub mod listen;
#[cfg(not(target_family = "wasm"))]
pub mod peer;
pub mod queue;
#[cfg(not(target_family = "wasm"))]
pub mod socket;
pub mod state;
pub mod tasks;
#[cfg(not(target_family = "wasm"))]
pub mod unread;
