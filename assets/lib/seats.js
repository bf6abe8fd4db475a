// The seat tokens that this browser holds.

import { recall, remember } from "./storage.js";

const MOST_GAMES = 200;

/** By game, the latest first. @returns {[id: string, tokens: string[]][]} */
const held = () => recall("seats", []);

export const myGames = () => held().map(([id]) => id);

/** @param {string} id */
export const tokensFor = (id) => held().find(([game]) => game === id)?.[1] ?? [];

/**
 * @param {string} id
 * @param {(string | null)[]} tokens Added to those that are kept already.
 */
export function keepTokens(id, tokens) {
  const kept = [...new Set([...tokens, ...tokensFor(id)])].filter(Boolean).slice(0, 4);
  if (kept.length) remember("seats", [[id, kept], ...held().filter(([game]) => game !== id)].slice(0, MOST_GAMES));
}

/**
 * Ties this tab to one seat, so that two tabs of one browser can play each other.
 * @param {string} id
 * @param {string | null} token
 */
export function pinToken(id, token) {
  try {
    if (token) sessionStorage.setItem(`shakhy.seat.${id}`, token);
  } catch {
    // Without storage, tabs share no tokens either.
  }
}

/** @param {string} id */
export function pinnedToken(id) {
  try {
    return sessionStorage.getItem(`shakhy.seat.${id}`);
  } catch {
    return null;
  }
}
