// Inlined into each page and kept to old syntax, so that it can speak when nothing else runs.
(function () {
  /** @param {string} message */
  function fail(message) {
    var status = document.getElementById("launch-status");
    var retry = document.getElementById("launch-retry");
    if (!status || !retry) return;
    status.textContent = message;
    retry.hidden = false;
    retry.onclick = function () {
      location.reload();
    };
    document.body.setAttribute("data-screen", "launch");
    document.body.setAttribute("data-failed", "");
  }

  var LOAD_FAILED = "The game did not load. Check your connection and try again.";
  var modern = window.WebAssembly && window.CSS && CSS.supports("container-type", "size") && CSS.supports("scale", "1");
  if (!modern) {
    fail("This browser is too old for the game. It needs Safari 16.4, Chrome 111, Firefox 115 or newer.");
    return;
  }

  var self = /** @type {HTMLScriptElement} */ (document.currentScript);
  var wasm = fetch(self.dataset.wasm || "");
  var script = document.createElement("script");
  var failToLoad = fail.bind(null, LOAD_FAILED);
  wasm.catch(failToLoad);
  window.launch = { wasm: wasm, failToLoad: failToLoad };
  window.addEventListener("error", function (event) {
    if (event.error instanceof WebAssembly.RuntimeError)
      fail("Something went wrong. Try again to carry on from your last save.");
  });
  script.type = "module";
  script.src = self.dataset.main || "";
  script.onerror = failToLoad;
  document.head.appendChild(script);
})();
