// Fetches the engine's network, which the application asks for in the middle of its work.

/** @returns {Uint8Array | undefined} Nothing if it cannot be had now. */
export function fetchNetwork() {
  // A worker may wait for its answer, and the application cannot go on without it.
  const request = new XMLHttpRequest();
  request.open("GET", new URL("network.nnue", import.meta.url), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}
