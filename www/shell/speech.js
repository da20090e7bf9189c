// Chooses the page's language and fetches its catalogue. It is part of the launch script, and kept to old syntax,
// so that even a failure to launch is told in the player's language.
import { launchWords } from "site:content";

/** @typedef {Record<string, string>} Words */
/** @typedef {{language: string, text: string, words: Words}} Catalogue */

/** How long a slow config.json may keep the page from choosing among the languages that it was built with. */
var CONFIG_PATIENCE_MS = 1500;

/** The few words that the launch screen needs when no file arrives, by language. @type {Record<string, Words>} */
var built = launchWords;

/** Marks a catalogue's key in a script, so that a test can find it. @param {string} name */
export function key(name) {
  return name;
}

/**
 * A file that people edit in place. Unlike `fetch`, this obeys a byte order mark, as Windows' editors write.
 * @param {string} url @returns {Promise<string>}
 */
function editedText(url) {
  return new Promise(function (resolve, reject) {
    var request = new XMLHttpRequest();
    request.open("GET", url);
    request.setRequestHeader("Cache-Control", "no-cache");
    request.timeout = 20000;
    request.onloadend = function () {
      if (request.status === 200) resolve(request.responseText);
      else reject(new Error(url + " did not load"));
    };
    request.send();
  });
}

/** By dotted keys. Translation tools leave a line empty until it is done. @param {object} group @param {string} path @param {Words} words */
function flatten(group, path, words) {
  Object.entries(group).forEach(function (entry) {
    var key = path + entry[0];
    var value = entry[1];
    if (value === "") return;
    if (typeof value === "string") words[key] = value;
    else if (value && value.constructor === Object) flatten(value, key + ".", words);
    else throw new Error(key + " is neither text nor a group");
  });
  return words;
}

/** The first of `offered` that suits any of `tags`: es-MX gets es. @param {(string | null)[]} tags @param {string[]} offered */
function choose(tags, offered) {
  for (var place = 0; place < tags.length; place++) {
    var tag = String(tags[place]).toLowerCase().replace("_", "-");
    var family = tag.split("-")[0];
    var suiting = offered.filter(function (each) {
      return each.toLowerCase().split("-")[0] === family;
    });
    var exact = suiting.filter(function (each) {
      return each.toLowerCase() === tag;
    });
    if (suiting.length) return exact[0] || (suiting.indexOf(family) < 0 ? suiting[0] : family);
  }
}

/** The link's language, the setting, and then the browser's list. */
function wanted() {
  var tags = [(/[?&]lang=([\w-]+)/.exec(location.search) || [])[1]];
  try {
    tags.push(localStorage["pinbloom:language"]);
  } catch {
    // The browser's list still serves.
  }
  return tags.concat(navigator.languages, "en");
}

/** @param {string | undefined} root Where the site's catalogues are. A page with none stays in English. */
export function startSpeech(root) {
  var speech = {
    root: root,
    offered: Object.keys(built),
    language: "en",
    /** The language last asked for, which may still be on its way. */
    asked: "",
    /** @type {Words} */
    words: {},
    /** What the apps read: see `words` in words.ts. @type {string[]} */
    parts: [],
    editedText: editedText,
    config: Promise.resolve(""),
    /** @type {Promise<Catalogue | undefined>} */
    first: Promise.resolve(undefined),
    /** @param {string} text */
    read: function (text) {
      return flatten(JSON.parse(text), "", {});
    },
    /** The site's language for a tag, or for the player. @param {string} [tag] */
    choose: function (tag) {
      return choose(tag ? [tag] : wanted(), speech.offered) || (tag ? speech.language : speech.offered[0]);
    },
    /** @param {string} language @returns {Promise<Catalogue>} */
    load: function (language) {
      return editedText(root + "locales/" + language + ".json").then(function (text) {
        return { language: language, text: text, words: speech.read(text) };
      });
    },
    /** Puts the page's own text, outside any app, into a language. @param {string} language @param {Words} words */
    show: function (language, words) {
      speech.language = document.documentElement.lang = language;
      speech.words = words;
      [].forEach.call(document.querySelectorAll("[data-say]"), function (/** @type {HTMLElement} */ element) {
        var key = String(element.dataset.say);
        element.textContent = words[key] || built.en[key];
      });
      var manifest = /** @type {HTMLLinkElement | null} */ (document.querySelector("[rel=manifest]"));
      if (manifest)
        manifest.href = "manifest" + (built[language] && language !== "en" ? "-" + language : "") + ".webmanifest";
    },
  };
  if (!root) return speech;
  var guess = speech.choose();
  speech.show(guess, built[guess]);
  speech.config = editedText(root + "config.json");
  speech.first = new Promise(function (/** @type {(value?: unknown) => void} */ settle) {
    setTimeout(settle, CONFIG_PATIENCE_MS);
    speech.config
      .then(function (text) {
        var listed = JSON.parse(text).languages;
        if (listed[0]) speech.offered = listed.map(String);
      })
      .then(settle, settle);
  })
    .then(function () {
      return speech.load(speech.choose());
    })
    .then(
      function (catalogue) {
        speech.show(catalogue.language, catalogue.words);
        return catalogue;
      },
      function (error) {
        console.warn("A catalogue in locales/ cannot be read, and was left out whole: " + error.message);
        return undefined;
      },
    );
  return speech;
}
