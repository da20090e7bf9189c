// Inlined into each page and kept to old syntax, so that it can speak when nothing else runs.
import { key, startSpeech } from "./speech";

(function () {
  var self = /** @type {HTMLScriptElement} */ (document.currentScript);
  var speech = startSpeech(self.dataset.root);
  function speak() {
    speech.show(speech.language, speech.words);
  }
  document.addEventListener("DOMContentLoaded", speak);

  /** @param {string} message Its key. @returns {void} */
  function fail(message) {
    var status = document.getElementById("launch-status");
    var retry = document.getElementById("launch-retry");
    if (!status || !retry) return document.addEventListener("DOMContentLoaded", fail.bind(null, message));
    status.dataset.say = message;
    speak();
    retry.hidden = false;
    retry.onclick = function () {
      location.reload();
    };
    document.body.setAttribute("data-screen", "launch");
    document.body.setAttribute("data-failed", "");
    /** @type {HTMLElement} */ (retry.parentNode).hidden = false;
  }

  var LOAD_FAILED = key("launch.failed");
  var TOO_OLD = key("launch.tooOld");
  // Of the oldest browsers promised, Chrome was the last with color-mix, Firefox with :has and Safari with these sheets.
  var STYLES = "(color: color-mix(in srgb, red, red)) and selector(:has(a))";
  if (!window.CSS || !CSS.supports(STYLES) || !document.adoptedStyleSheets) return fail(TOO_OLD);
  // A browser this new lacks WebAssembly only when told to, as in an iPhone's Lockdown Mode.
  if (!window.WebAssembly) return fail(key("launch.noWasm"));

  var wasm = fetch(self.dataset.wasm || "");
  var script = document.createElement("script");
  var failToLoad = fail.bind(null, LOAD_FAILED);
  wasm.catch(failToLoad);
  window.launch = { wasm: wasm, failToLoad: failToLoad, speech: speech };
  window.addEventListener("error", function (event) {
    if (event.error instanceof WebAssembly.RuntimeError) fail(key("launch.crashed"));
    // A script that arrives but cannot be parsed raises no error on its own element.
    else if (event.error instanceof SyntaxError && event.filename === script.src) fail(TOO_OLD);
  });
  script.type = "module";
  script.src = self.dataset.main || "";
  script.onerror = failToLoad;
  document.head.appendChild(script);
})();
