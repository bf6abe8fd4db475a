//! Answering a request whose body was not read to its end, as with most refusals.

use std::{
    future::poll_fn,
    pin::Pin,
    sync::{Arc, Mutex},
    task::{Context, Poll, ready},
};

use axum::{
    body::{Body, Bytes, HttpBody},
    extract::Request,
    http::{HeaderValue, header},
    middleware::Next,
    response::Response,
};
use hyper::body::Frame;
use shakhy_app::lock;
use tokio::time::{Instant, timeout_at};

use super::limits::{DRAINED_BYTES, PATIENCE};

/// Left to itself, hyper hangs up on such a request with no warning. The client then loses the answer if it is still
/// sending, or else its next request.
pub async fn close_if_unread(request: Request, next: Next) -> Response {
    if request.body().is_end_stream() {
        return next.run(request).await;
    }
    let (deadline, (head, body)) = (Instant::now() + PATIENCE, request.into_parts());
    let unread = Arc::new(Mutex::new(Some(body)));
    let mut response = next.run(Request::from_parts(head, Body::new(SharedBody(unread.clone())))).await;
    if let Some(rest) = lock(&unread).take() {
        response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        tokio::spawn(timeout_at(deadline, drain(rest)));
    }
    response
}

async fn drain(mut body: Body) {
    let mut length = 0;
    while length <= DRAINED_BYTES
        && let Some(Ok(frame)) = poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await
    {
        length += frame.data_ref().map_or(0, Bytes::len);
    }
}

/// A body that outlives its handler. It is `None` once it has been read to its end.
struct SharedBody(Arc<Mutex<Option<Body>>>);

impl HttpBody for SharedBody {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Result<Frame<Bytes>, axum::Error>>> {
        let mut unread = lock(&self.0);
        let Some(body) = &mut *unread else { return Poll::Ready(None) };
        let frame = ready!(Pin::new(body).poll_frame(context));
        if frame.is_none() {
            *unread = None;
        }
        Poll::Ready(frame)
    }
}
