//! The routes. A handler reads its request, minds the limits, and calls the application.

mod advice;
mod analysis;
mod classes;
mod editor;
mod explain;
#[cfg(not(target_family = "wasm"))]
mod files;
mod games;
mod homework;
#[cfg(not(target_family = "wasm"))]
mod host;
mod learners;
mod lessons;
mod library;
#[cfg(not(target_family = "wasm"))]
mod live;
#[cfg(not(target_family = "wasm"))]
mod pages;
mod pupils;
#[cfg(not(target_family = "wasm"))]
mod puzzle_files;
mod puzzles;
mod review;
mod search;
mod seats;
mod tournaments;

use axum::Router;

use super::http::state::Server;

/// What the web app has too.
pub fn for_one_device() -> Router<Server> {
    Router::new()
        .merge(games::routes())
        .merge(seats::routes())
        .merge(review::routes())
        .merge(library::routes())
        .merge(search::routes())
        .merge(advice::routes())
        .merge(learners::routes())
        .merge(explain::routes())
        .merge(analysis::routes())
        .merge(lessons::routes())
        .merge(puzzles::routes())
        .merge(editor::routes())
        .merge(pupils::routes())
        .merge(homework::routes())
}

#[cfg(not(target_family = "wasm"))]
pub fn router(server: Server) -> Router {
    use shakhy_app::domain::ErrorKind;

    use super::http::{error::HttpError, guard::guard, unread::close_if_unread};

    for_one_device()
        .merge(pages::routes())
        .merge(host::routes())
        .merge(files::routes())
        .merge(puzzle_files::routes())
        .merge(live::routes())
        .merge(classes::routes())
        .merge(pupils::room_routes())
        .merge(homework::coach_routes())
        .merge(tournaments::routes())
        .fallback(pages::missing)
        .method_not_allowed_fallback(async || HttpError::from(ErrorKind::WrongMethod.because("http-wrong-method")))
        .layer(axum::middleware::from_fn_with_state(server.clone(), guard))
        .layer(axum::middleware::from_fn(close_if_unread))
        .with_state(server)
}
