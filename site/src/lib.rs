//! What `assets/site/worker.js` calls: the application and its routes, on the browser's storage.
#![cfg(target_family = "wasm")]

mod clock;
mod database;
mod files;

use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use axum::http::{Request, Response, header};
use shakhy::Local;
use shakhy_app::{
    domain::{ErrorKind, Result, puzzles},
    lock,
    present::text::Lang,
    service::{App, ComputerTask, Event, ReviewRun},
};
use shakhy_engine::{Engine, insides::network::built_in};
use wasm_bindgen::prelude::*;

use clock::Clock;
use database::Database;

#[wasm_bindgen]
pub struct Site {
    database: Database,
    clock: Arc<Clock>,
    /// A database that does not open says why in every answer, and a backup can still replace it.
    running: Result<Running>,
    engine: Option<Engine>,
}

struct Running {
    /// It lasts as long as the worker.
    app: &'static App,
    routes: Local,
    review: Option<ReviewRun<'static>>,
    tasks: Arc<Mutex<VecDeque<Arc<ComputerTask>>>>,
    is_changed: Arc<AtomicBool>,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    pub status: u16,
    pub kind: String,
    pub body: Vec<u8>,
}

#[wasm_bindgen(raw_module = "./network.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchNetwork)]
    fn fetch_network() -> Option<Vec<u8>>;
}

#[wasm_bindgen]
pub fn give_puzzles(csv: String) {
    puzzles::FETCHED_CSV.get_or_init(|| csv);
}

impl Running {
    fn start(app: App) -> Running {
        let (app, tasks, is_changed) =
            (Arc::new(app), Arc::<Mutex<VecDeque<_>>>::default(), Arc::<AtomicBool>::default());
        let heard = (tasks.clone(), is_changed.clone());
        app.listen(move |event| match event {
            Event::ComputerToAct(task) => lock(&heard.0).push_back(Arc::clone(task)),
            _ => heard.1.store(true, Ordering::Relaxed),
        });
        Running { routes: Local::new(app.clone()), app: Box::leak(Box::new(app)), review: None, tasks, is_changed }
    }
}

#[wasm_bindgen]
impl Site {
    /// It fails while another worker has the storage, and where the browser gives none.
    pub async fn open() -> std::result::Result<Site, JsError> {
        built_in::FETCH.get_or_init(|| fetch_network);
        let (database, clock) = (Database::acquire().await?, Arc::new(Clock::new()));
        let running = database.open().map(|store| Running::start(App::new(store, clock.clone(), None)));
        Ok(Site { database, clock, running, engine: None })
    }

    /// After a backup has been restored, the worker must start anew.
    pub fn answer(&mut self, method: &str, uri: &str, lang: &str, token: &str, body: Vec<u8>) -> Answer {
        let lang = Lang::from_tag(lang).unwrap_or(Lang::En);
        let request = Request::builder().method(method).uri(uri).header(header::AUTHORIZATION, token).body(body);
        let request = request.map_err(|_| ErrorKind::BadRequest.because("http-malformed"));
        let (head, body) = request
            .and_then(|it| self.route(lang, it))
            .unwrap_or_else(|error| Local::refusal(lang, error))
            .into_parts();
        let kind = head.headers.get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok()).unwrap_or_default();
        Answer { status: head.status.as_u16(), kind: kind.to_owned(), body }
    }

    /// Does a little of what happens with nobody asking, and tells whether there is more.
    pub fn work(&mut self) -> bool {
        let Ok(running) = &mut self.running else { return false };
        running.app.tick();
        let task = lock(&running.tasks).pop_front();
        if let Some(task) = task {
            let engine = self.engine.get_or_insert_with(|| Engine::new(Engine::DEFAULT_MEGABYTES));
            self.clock.while_busy(|| task.think(engine));
            return true;
        }
        running.review = running.review.take().or_else(|| running.app.begin_review()).and_then(ReviewRun::step);
        running.review.is_some()
    }

    /// Whether a game has changed since this was last asked.
    pub fn take_change(&self) -> bool {
        self.running.as_ref().is_ok_and(|running| running.is_changed.swap(false, Ordering::Relaxed))
    }
}

impl Site {
    fn route(&mut self, lang: Lang, request: Request<Vec<u8>>) -> Result<Response<Vec<u8>>> {
        if request.method() == "POST" && request.uri().path() == "/api/backup" {
            return self.database.restore(request.body()).map(|()| Response::default());
        }
        let running = self.running.as_mut().map_err(|error| error.clone())?;
        match files::answer(running.app, &self.database, lang, &request) {
            Some(answer) => answer,
            None => Ok(running.routes.answer(lang, request)),
        }
    }
}
