//! Reading a request's body, query and token, each within its limit.

use std::{error::Error, future::poll_fn, iter::successors, pin::Pin};

use axum::{
    body::HttpBody,
    extract::{FromRequest, FromRequestParts, Query, Request},
    http::{header, request::Parts},
};
use serde::de::DeserializeOwned;
use shakhy_app::{
    domain::{
        self,
        ErrorKind::{self, BadRequest},
    },
    present::text::{JsonPlace, excerpt},
    service::Caller,
};

use super::{
    client::Client,
    cookies,
    error::{HttpError, Result},
    limits,
    tasks::within,
};

/// A body that is one JSON object of at most `LIMIT` bytes. An empty body counts as `{}`.
pub struct Body<T, const LIMIT: usize = { limits::BODY_BYTES }>(pub T);

impl<T: DeserializeOwned, const LIMIT: usize, S: Sync> FromRequest<S> for Body<T, LIMIT> {
    type Rejection = HttpError;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let too_large = || ErrorKind::TooLarge.because("http-too-large").with("limit", LIMIT);
        let bytes = read_body(request.into_body(), LIMIT, too_large).await?;
        let json = match bytes.trim_ascii() {
            [] => b"{}",
            // Serde would read a list as the fields in order.
            [b'{', ..] => bytes.as_slice(),
            _ => return Err(BadRequest.because("http-no-object").into()),
        };
        let read = serde_json::from_slice(json);
        Ok(Body(read.map_err(|fault| missing_field(&fault).unwrap_or_else(|| bad_json(&fault, json)))?))
    }
}

fn bad_json(fault: &serde_json::Error, json: &[u8]) -> domain::Error {
    let JsonPlace { line, column, near } = JsonPlace::of(fault, json);
    let error = BadRequest.because(if fault.is_data() { "http-bad-field" } else { "http-no-json" });
    error.with("line", line).with("column", column).with("near", near)
}

/// What is missing has no place to show, and Serde gives its name only within an English sentence.
fn missing_field(fault: &dyn Error) -> Option<domain::Error> {
    let cause = successors(Some(fault), |&fault| fault.source()).last()?.to_string();
    Some(
        BadRequest
            .because("http-missing-field")
            .with("field", cause.strip_prefix("missing field `")?.split_once('`')?.0),
    )
}

/// The whole body, if it has at most `limit` bytes and comes in time.
pub async fn read_body(
    mut body: axum::body::Body,
    limit: usize,
    too_large: impl FnOnce() -> domain::Error,
) -> Result<Vec<u8>> {
    let reading = async {
        let mut bytes = Vec::new();
        while let Some(frame) = poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await {
            let data = frame.map_err(|_| BadRequest.because("http-broken-body"))?.into_data().unwrap_or_default();
            if bytes.len() + data.len() > limit {
                return Err(too_large().into());
            }
            bytes.extend_from_slice(&data);
        }
        Ok(bytes)
    };
    within(limits::PATIENCE, reading).await.ok_or_else(|| BadRequest.because("http-too-slow"))?
}

/// The query string's fields.
pub struct Params<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Params<T> {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Params<T>> {
        let unread =
            || BadRequest.because("http-bad-query").with("query", excerpt(parts.uri.query().unwrap_or_default(), 200));
        Ok(Params(Query::try_from_uri(&parts.uri).map_err(|fault| missing_field(&fault).unwrap_or_else(unread))?.0))
    }
}

impl<S: Sync> FromRequestParts<S> for Client {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Client> {
        Ok(parts.extensions.get().copied().ok_or_else(domain::Error::interrupted)?)
    }
}

/// The client as the application knows it, with what follows `Authorization: Bearer` and the browser's secret.
pub struct Asking(pub Caller);

impl<S: Sync> FromRequestParts<S> for Asking {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Asking> {
        let Client { lang, is_host, .. } = Client::from_request_parts(parts, state).await?;
        let value = parts.headers.get(header::AUTHORIZATION).map(|value| String::from_utf8_lossy(value.as_bytes()));
        let words = value.as_deref().and_then(|value| value.trim().split_once(' '));
        let token = words.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let token = token.map(|(_, token)| token.trim().to_owned());
        Ok(Asking(Caller { lang, is_host, token, device: cookies::device(&parts.headers) }))
    }
}
