// Conveniences only: every page also works as plain forms and links.
(() => {
  const $ = (selector, root = document) => root.querySelector(selector);
  const on = (type, handler) => document.addEventListener(type, handler);
  const isPreview = (detail) => detail.requestConfig?.elt.hasAttribute("data-preview");
  const isPoll = (detail) => detail.requestConfig?.elt.hasAttribute("data-poll");

  // A morph must not close what the reader opened.
  Idiomorph.defaults.ignoreActiveValue = true;
  Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, node) => !(name === "open" && node.tagName === "DETAILS");

  function announce(text) {
    $("#announcer").textContent = text;
  }

  // Failed requests.
  function trouble(detail, reason) {
    const saving = detail.requestConfig.verb === "post" && !isPreview(detail);
    $("#trouble").hidden = false;
    $("#trouble-text").textContent = saving ? `Not saved. ${reason} What you typed is still here.` : reason;
    $("#trouble-login").hidden = detail.xhr.status !== 401;
  }
  on("htmx:beforeSwap", ({ detail }) => {
    const { xhr } = detail;
    const plain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    if (xhr.status < 400 || (detail.shouldSwap && !plain)) return void ($("#trouble").hidden = true);
    detail.shouldSwap = false;
    trouble(detail, plain ? xhr.responseText : `The server could not do that (error ${xhr.status}).`);
  });
  for (const type of ["htmx:sendError", "htmx:timeout"]) {
    on(type, ({ detail }) => trouble(detail, "The server cannot be reached. Check your connection."));
  }
  // Logging in again in another tab replaces the token that this page was given.
  const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
  on("htmx:configRequest", ({ detail }) => {
    if (detail.verb === "post" && csrfToken()) detail.parameters.csrfmiddlewaretoken = csrfToken();
  });

  // Previews, and edits that are not saved yet.
  let edits = 0;
  const unsaved = new Set();
  const unsavedText = () => [...unsaved].some((form) => form.isConnected);
  on("input", ({ target }) => {
    const form = target.closest("[data-guard]");
    if (!form) return;
    edits += 1;
    // One answer only: picking an option drops what was written in.
    if (target.type === "radio") target.closest("fieldset")?.querySelectorAll("[data-own]").forEach((box) => (box.value = ""));
    if (target.matches("textarea") || form.dataset.guard === "all") unsaved.add(form);
    const preview = $("[data-preview]", form);
    if (preview && !target.matches("textarea, [type=text]:not([data-counts])")) htmx.trigger(preview, "refresh");
  });
  on("htmx:beforeRequest", (event) => {
    const { detail } = event;
    detail.requestConfig.edits = edits;
    const busy = isPoll(detail) && (document.hidden || $("details[open] form, :popover-open", detail.target));
    const saving = isPreview(detail) && detail.target.closest("form.htmx-request");
    const leaving = detail.requestConfig.verb === "get" && !isPoll(detail) && unsavedText();
    if (busy || saving || (leaving && !confirm("Leave this step without saving your text?"))) event.preventDefault();
  });
  on("htmx:beforeSwap", ({ detail }) => {
    if (!isPreview(detail) || detail.requestConfig.edits === edits) return;
    // The form has moved on, and this answer would undo the latest keystrokes.
    detail.shouldSwap = false;
    htmx.trigger(detail.requestConfig.elt, "refresh");
  });
  on("submit", (event) => {
    const { target, submitter } = event;
    if (target.hasAttribute("hx-post")) return;
    if (submitter?.dataset.confirm && !confirm(submitter.dataset.confirm)) return event.preventDefault();
    unsaved.delete(target);
    const token = $("[name=csrfmiddlewaretoken]", target);
    if (token && csrfToken()) token.value = csrfToken();
  });
  addEventListener("beforeunload", (event) => unsavedText() && event.preventDefault());

  // After a step is swapped in, focus goes to what is new.
  function centreCurrentStep() {
    const step = $(".steps [aria-current]");
    const strip = step?.closest("ol");
    if (strip) strip.scrollLeft = step.offsetLeft - (strip.clientWidth - step.offsetWidth) / 2;
  }
  on("htmx:afterSettle", ({ detail }) => {
    if (detail.target.id !== "builder") return;
    const builder = $("#builder");
    const fault = $(".fault", builder)?.closest("[tabindex]");
    const rolled = $(".just-rolled", builder)?.closest("[tabindex]");
    if (detail.xhr.status >= 400 && $("textarea", builder)) unsaved.add($("[data-guard]", builder));
    document.title = builder.dataset.title;
    centreCurrentStep();
    announce(builder.dataset.announce);
    if (fault || rolled) (fault || rolled).focus();
    else {
      scrollTo(0, 0);
      $("h1", builder).focus({ preventScroll: true });
    }
  });
  centreCurrentStep();
  $(".fault")?.closest("[tabindex]")?.focus();

  on("click", async ({ target }) => {
    if (target.dataset.raise) document.getElementById(target.dataset.raise).nextElementSibling.click();
    const button = target.closest("button");
    if (!button) return;
    if (button.dataset.step) {
      const input = $("input", button.parentElement);
      input.stepUp(Number(button.dataset.step));
      input.dispatchEvent(new Event("input", { bubbles: true }));
    } else if (button.dataset.copy) {
      const source = $(button.dataset.copy);
      source.select();
      // The clipboard API needs https, which a home network lacks.
      await (navigator.clipboard?.writeText(source.value) ?? document.execCommand("copy"));
      button.textContent = "Copied";
      announce("Copied");
    } else if (button.hasAttribute("data-back")) {
      history.back();
    } else if (button.hasAttribute("data-dismiss")) {
      $("#trouble").hidden = true;
    }
  });
})();
