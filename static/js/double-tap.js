// A double tap on a submit button acts once, and its second half does not land on whatever the first brought up.
// This is no module: it must run before the page is drawn, and modules run later.
{
  const SHIELD_MS = 500;
  // A page is not told when its reader stops a load, so after this long a form can be sent again.
  const PATIENCE_MS = 10_000;
  const TAP = "kinroll-tap";

  let lastTap = null;
  let sentAt = -Infinity;

  // Covers the place that was tapped, for a moment.
  function shield(tap) {
    if (!tap) return;
    const cover = document.createElement("div");
    cover.className = "tap-shield";
    cover.style.left = `${tap.x}px`;
    cover.style.top = `${tap.y}px`;
    document.documentElement.append(cover);
    setTimeout(() => cover.remove(), SHIELD_MS);
  }

  function leaveTapForNextPage() {
    try {
      sessionStorage.setItem(TAP, JSON.stringify(lastTap));
    } catch {
      // Without storage, the next page has no shield.
    }
  }

  function takeTapOfLastPage() {
    try {
      const tap = JSON.parse(sessionStorage.getItem(TAP));
      sessionStorage.removeItem(TAP);
      return tap;
    } catch {
      return null;
    }
  }

  function noteTap(event) {
    const byKeyboard = event.detail === 0;
    lastTap = byKeyboard ? null : { x: event.clientX, y: event.clientY };
  }

  function refuseSecondSend(event) {
    const pageIsSending = Date.now() - sentAt < PATIENCE_MS;
    if (!pageIsSending && !event.target.classList.contains("htmx-request")) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("click", noteTap, { capture: true });
  addEventListener("submit", refuseSecondSend, { capture: true });

  addEventListener("submit", (event) => {
    if (event.defaultPrevented || event.target.getAttribute("method") === "dialog") return;
    sentAt = Date.now();
    leaveTapForNextPage();
  });

  addEventListener("htmx:afterSwap", ({ detail }) => {
    if (detail.requestConfig.triggeringEvent?.type === "submit") shield(lastTap);
  });

  // A reader who is asked whether to leave may choose to stay. The question itself takes any second tap.
  addEventListener("beforeunload", (event) => {
    setTimeout(() => {
      if (event.defaultPrevented) sentAt = -Infinity;
    });
  });

  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) sentAt = -Infinity;
  });

  shield(takeTapOfLastPage());
}
