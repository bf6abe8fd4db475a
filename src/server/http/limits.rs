//! The limits on requests and connections, as docs/network.md states them. Counts and rates never apply to the host.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZero,
    sync::{Arc, Mutex},
    time::Duration,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use shakhy_app::{
    domain::{Error, ErrorKind, Result},
    lock,
};

use super::client::Client;

pub const BODY_BYTES: usize = 16 * 1024;
/// How much of an unwanted body is read and thrown away, so that its sender can finish and hear the answer.
pub const DRAINED_BYTES: usize = 32 << 20;
pub const HEAD_BYTES: usize = 64 * 1024;
pub const SOCKET_MESSAGE_BYTES: usize = 1024;
/// How long a client may take to send a head or a body, or to take a WebSocket's message.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// How long one HTTP connection may last. It ends those that never read their answer.
pub const CONNECTION_LIFE: Duration = Duration::from_secs(600);
pub const SCORESHEET_BYTES: usize = 1 << 20;
/// A list of names, a round's pairs, or homework in a code.
pub const LIST_BYTES: usize = 1 << 20;
/// Room for the tokens of all the games that a browser keeps.
pub const TOKENS_BYTES: usize = 64 * 1024;
/// Room for all connections and sockets, and for the host's.
pub const OPEN_FILES: u64 = 32_768;

/// One address may be a whole class behind a router.
pub struct Limits {
    pub requests: Rate,
    pub new_games: Rate,
    pub imports: Rate,
    pub new_analyses: Rate,
    /// Slow enough that nine digits cannot be guessed.
    pub invitation_codes: Rate,
    pub connections: Arc<Slots>,
    pub sockets: Arc<Slots>,
    /// Hints and proofs that run or wait.
    pub advice: Arc<Slots>,
    /// The analysis board's requests that run or wait.
    pub analysis: Arc<Slots>,
}

impl Limits {
    pub fn new() -> Limits {
        Limits {
            requests: Rate::new(4_000, Duration::from_millis(5)),
            new_games: Rate::new(120, Duration::from_secs(5)),
            imports: Rate::new(40, Duration::from_secs(60)),
            new_analyses: Rate::new(240, Duration::from_secs(5)),
            invitation_codes: Rate::new(120, Duration::from_secs(2)),
            connections: Slots::new(512, 8_192),
            sockets: Slots::new(256, 8_192),
            advice: Slots::new(40, 400),
            analysis: Slots::new(80, 400),
        }
    }

    /// Drops the addresses whose allowance is full again.
    pub fn forget_the_quiet(&self) {
        for Rate(limiter) in
            [&self.requests, &self.new_games, &self.imports, &self.new_analyses, &self.invitation_codes]
        {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

fn too_many() -> Error {
    ErrorKind::TooMany.because("http-too-many")
}

/// One IPv6 device has a whole /64 to choose from.
fn counted_as(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        plain => plain,
    }
}

/// How often one address may do something.
pub struct Rate(DefaultKeyedRateLimiter<IpAddr>);

impl Rate {
    fn new(at_once: u32, then_every: Duration) -> Rate {
        let (quota, at_once) = Quota::with_period(then_every).zip(NonZero::new(at_once)).expect("neither is zero");
        Rate(RateLimiter::keyed(quota.allow_burst(at_once)))
    }

    pub fn spend(&self, client: Client) -> Result<()> {
        let is_allowed = client.is_host || self.0.check_key(&counted_as(client.address)).is_ok();
        is_allowed.then_some(()).ok_or_else(too_many)
    }
}

/// How many of something one address, and all together, may have at once.
pub struct Slots {
    each: usize,
    all: usize,
    /// By address, and in all.
    taken: Mutex<(HashMap<IpAddr, usize>, usize)>,
}

/// Dropping it frees the slot.
pub struct Slot(Arc<Slots>, IpAddr);

impl Slots {
    fn new(each: usize, all: usize) -> Arc<Slots> {
        Arc::new(Slots { each, all, taken: Mutex::default() })
    }

    /// The host needs none.
    pub fn take(self: &Arc<Slots>, client: Client) -> Result<Option<Slot>> {
        (!client.is_host).then(|| self.take_for(client.address, false).ok_or_else(too_many)).transpose()
    }

    /// A proxy carries many addresses' connections, so only the total bounds it.
    pub fn take_for(self: &Arc<Slots>, address: IpAddr, is_proxy: bool) -> Option<Slot> {
        let address = counted_as(address);
        let (by_address, total) = &mut *lock(&self.taken);
        if *total >= self.all || !is_proxy && by_address.get(&address).is_some_and(|&count| count >= self.each) {
            return None;
        }
        *by_address.entry(address).or_default() += 1;
        *total += 1;
        Some(Slot(self.clone(), address))
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let (by_address, total) = &mut *lock(&self.0.taken);
        *total -= 1;
        if let Some(count @ 2..) = by_address.remove(&self.1) {
            by_address.insert(self.1, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slots_are_counted_by_address_and_in_all_and_come_back() {
        let slots = Slots::new(2, 3);
        let take = |address: &str| slots.take_for(address.parse().unwrap(), false);
        let first = [take("2001:db8::1").unwrap(), take("2001:db8::2").unwrap()];
        assert!(take("2001:db8::3").is_none(), "the same /64");
        let other = take("10.0.0.1").unwrap();
        assert!(take("10.0.0.2").is_none(), "the total");
        drop(first);
        assert!(take("2001:db8::3").is_some());
        drop(other);
        assert_eq!(*slots.taken.lock().unwrap(), (HashMap::new(), 0));
    }
}
