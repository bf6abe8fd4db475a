//! Taking over the terminal, and giving it back however the program ends.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use crossterm::{
    cursor::Show,
    event::{DisableMouseCapture, EnableMouseCapture},
    execute,
    terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
};

/// The terminal is ours while this lives.
pub struct Takeover {
    is_signalled: Arc<AtomicBool>,
}

impl Takeover {
    pub fn begin() -> io::Result<Takeover> {
        let is_signalled = Arc::new(AtomicBool::new(false));
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&is_signalled))?;
        }
        // Otherwise a panic's message would vanish with the alternate screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        let takeover = Takeover { is_signalled };
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        Ok(takeover)
    }

    /// Whether the system has asked the program to stop.
    pub fn must_end(&self) -> bool {
        self.is_signalled.load(Ordering::Relaxed)
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        give_back();
    }
}

/// A terminal that is gone needs no restoring, so failures are of no interest.
fn give_back() {
    execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, Show).ok();
    disable_raw_mode().ok();
}
