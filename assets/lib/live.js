// A WebSocket that finds out when it is dead, and comes back by itself.

import { route } from "./api.js";

const HEARTBEAT_MS = 4000;
const LONGEST_WAIT_MS = 3000;
const DELETED = 4404;

/**
 * @param {string} path
 * @param {object} listener
 * @param {() => unknown} listener.greeting Sent on connecting and as the heartbeat; the server answers each one.
 * @param {(message: any) => void} listener.onMessage
 * @param {(state: "online" | "offline" | "deleted") => void} listener.onState
 * @returns {() => void} Sends the greeting now.
 */
export function keepLive(path, { greeting, onMessage, onState }) {
  const url = route(path).href.replace(/^http/, "ws");
  /** @type {WebSocket | null} */
  let socket = null;
  let silentBeats = 0;
  let failures = 0;
  let retry = 0;

  const greet = () => socket?.readyState === WebSocket.OPEN && socket.send(JSON.stringify(greeting()));

  function connect() {
    clearTimeout(retry);
    silentBeats = 0;
    socket = new WebSocket(url);
    socket.onopen = greet;
    socket.onclose = ({ code }) => (code === DELETED ? stop() : lose());
    socket.onmessage = ({ data }) => {
      silentBeats = failures = 0;
      onState("online");
      onMessage(JSON.parse(data));
    };
  }

  function hangUp() {
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
    socket = null;
    clearTimeout(retry);
  }

  function lose() {
    hangUp();
    onState("offline");
    // The random part keeps a class from coming back in one wave.
    retry = setTimeout(connect, Math.min(250 * 2 ** failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2));
  }

  function stop() {
    clearInterval(heartbeat);
    listening.abort();
    onState("deleted");
  }

  const heartbeat = setInterval(() => {
    if (socket && ++silentBeats > 2) lose();
    else greet();
  }, HEARTBEAT_MS);

  const listening = new AbortController();
  const { signal } = listening;
  const wake = () => (socket ? greet() : connect());
  addEventListener("online", wake, { signal });
  addEventListener("offline", lose, { signal });
  addEventListener("pagehide", hangUp, { signal });
  addEventListener("pageshow", wake, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });

  connect();
  return greet;
}
