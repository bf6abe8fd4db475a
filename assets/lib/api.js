// Requests to the server that gave us the page.

import { lang, t } from "./i18n.js";

/** A request that was refused, or that got no answer (`status` 0). `message` is fit to show. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {any} body
   */
  constructor(status, body) {
    super(body?.refused?.message ?? (status ? t("ui-server-fault", { status }) : t("ui-no-answer")));
    this.status = status;
    this.body = body;
    /** @type {string} */
    this.reason = body?.refused?.reason ?? "no_answer";
  }
}

/**
 * The address of a route, in the page's language.
 * @param {string} path
 */
export function route(path) {
  const url = new URL(path, location.origin);
  url.searchParams.set("lang", lang);
  return url;
}

/** @typedef {{ token?: string, signal?: AbortSignal }} Options */

/**
 * Gives the answer as JSON if it is JSON, else as text. Throws an `ApiError`, unless the caller's signal aborted it.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] A `Blob` is sent as it is, anything else as JSON.
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, { token, signal } = {}) {
  const headers = new Headers();
  const raw = body === undefined || body instanceof Blob;
  if (!raw) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  let response;
  let answer;
  try {
    response = await fetch(route(path), { method, headers, signal, body: raw ? body : JSON.stringify(body) });
    const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
    answer = await (isJson ? response.json() : response.text());
  } catch (error) {
    throw signal?.aborted ? error : new ApiError(0, null);
  }
  if (!response.ok) throw new ApiError(response.status, answer);
  return answer;
}

/** @type {(path: string, options?: Options) => Promise<any>} */
export const get = (path, options) => request("GET", path, undefined, options);

/** @type {(path: string, body?: unknown, options?: Options) => Promise<any>} */
export const post = (path, body = {}, options) => request("POST", path, body, options);

/**
 * What to tell the user about something that was thrown.
 * @param {unknown} error
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
