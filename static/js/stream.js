// Listens to a campaign's stream, and opens it again whenever it is lost.
// It reads with fetch, since EventSource hides the comments by which a buffering proxy is told from a quiet campaign.

// The server speaks at once, and then every 15 seconds.
const FIRST_WORD_MS = 5_000;
const LONGEST_SILENCE_MS = 40_000;
const SHORTEST_WAIT_MS = 1_000;
const LONGEST_WAIT_MS = 60_000;

export class Stream {
  live = false;
  #url;
  #onChange;
  #request = null;
  #timer = null;
  #wait = SHORTEST_WAIT_MS;

  constructor(url, onChange) {
    this.#url = url;
    this.#onChange = onChange;
  }

  async open() {
    this.close();
    const request = new AbortController();
    this.#request = request;
    this.#giveUpIn(FIRST_WORD_MS);
    let worthRetrying = true;
    try {
      worthRetrying = await this.#read(request.signal);
    } catch {
      // Lost, or given up on. The page polls until the next try.
    }
    if (this.#request !== request) return;
    this.close();
    if (worthRetrying) this.#retry();
  }

  close() {
    clearTimeout(this.#timer);
    this.#request?.abort();
    this.#request = null;
    this.#setLive(false);
  }

  async #read(signal) {
    const response = await fetch(this.#url, { signal, cache: "no-store", redirect: "manual" });
    // A server with no streams answers 204, and one who has left the campaign gets 404.
    if (response.status !== 200) return response.status >= 429;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      const messages = (unread + piece.value).split("\n\n");
      unread = messages.pop();
      // Something may have changed while the stream was closed.
      const changed = !this.live || messages.some((message) => message.startsWith("data:"));
      this.#setLive(true);
      this.#wait = SHORTEST_WAIT_MS;
      this.#giveUpIn(LONGEST_SILENCE_MS);
      if (changed) this.#onChange();
    }
    return true;
  }

  #setLive(live) {
    this.live = live;
    document.body.toggleAttribute("data-live", live);
  }

  #giveUpIn(ms) {
    clearTimeout(this.#timer);
    const request = this.#request;
    this.#timer = setTimeout(() => request.abort(), ms);
  }

  #retry() {
    this.#timer = setTimeout(() => this.open(), this.#wait);
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT_MS);
  }
}
