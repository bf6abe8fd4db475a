//! The network that comes with the program. docs/training.md tells how it was made.

use std::sync::OnceLock;

use super::Network;

#[cfg(not(target_family = "wasm"))]
pub static FILE: &[u8] = include_bytes!("built-in.nnue");

/// The web app fetches that file when it is first needed, since the first game must not wait for it.
#[cfg(target_family = "wasm")]
pub static FETCH: OnceLock<fn() -> Option<Vec<u8>>> = OnceLock::new();

impl Network {
    /// None only in the web app, while the file cannot be fetched.
    pub fn built_in() -> Option<&'static Network> {
        static NETWORK: OnceLock<Network> = OnceLock::new();
        NETWORK.get().or_else(|| {
            #[cfg(not(target_family = "wasm"))]
            let network = Network::from_bytes(FILE)?;
            #[cfg(target_family = "wasm")]
            let network = Network::from_bytes(&FETCH.get()?()?)?;
            Some(NETWORK.get_or_init(|| network))
        })
    }
}
