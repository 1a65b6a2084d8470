"use strict";
// The server draws the page. This swaps each drawing in, posts the forms, and keeps the
// connection up.
const main = document.querySelector("main");
const words = document.body.dataset;
const [state, warning, file] = ["state", "alert", "file"].map((id) => document.getElementById(id));
const address = (query) => `?lang=${document.documentElement.lang}${query}`;

const silence = 35000; // over two of the server's heartbeats
const doubleTap = 350;
let events, timer, failures = 0, posting = false, lastTap = -doubleTap;

// morph makes a node's children like a model's. It keeps those that stay, and with them
// the focus, what is typed or unfolded, and a picture until its successor has loaded.
function morph(node, model) {
  const alike = (a, b) => a.nodeName === b.nodeName && a.id === b.id;
  let old = node.firstChild;
  for (const wanted of [...model.childNodes]) {
    let match = old;
    while (wanted.id && match && !alike(match, wanted)) match = match.nextSibling;
    if (!match || !alike(match, wanted)) {
      node.insertBefore(wanted, old);
      continue;
    }
    while (old !== match) old = drop(old);
    if (wanted.nodeType === Node.ELEMENT_NODE) {
      for (const name of old.getAttributeNames()) if (name !== "open" && !wanted.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of wanted.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      morph(old, wanted);
    } else if (old.data !== wanted.data) {
      old.data = wanted.data;
    }
    old = old.nextSibling;
  }
  while (old) old = drop(old);
}

function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function show(html) {
  const question = () => document.getElementById("ballot")?.dataset.question;
  const turn = () => [main.querySelector("[name=turn]")?.value, main.querySelector(".reply")?.textContent].join();
  const [askedBefore, turnBefore] = [question(), turn()];
  const model = document.createElement("template");
  model.innerHTML = html;
  morph(main, model.content);
  if (turn() !== turnBefore) {
    for (const fold of document.querySelectorAll("#more, #fresh")) fold.removeAttribute("open");
    scrollTo(0, 0);
  }
  if (question() !== askedBefore) {
    warning.textContent = "";
    scrollTo(0, 0);
    if (question()) document.getElementById("ballot").scrollIntoView({ block: "nearest" });
  }
}

function setOffline(offline) {
  document.body.classList.toggle("offline", offline);
  if (offline || state.textContent === words.offline) state.textContent = offline ? words.offline : "";
}

// connect asks for events, of which the first is always the whole present state. A page
// that is out of sight asks for none, and catches up on its return.
function connect() {
  events?.close();
  clearTimeout(timer);
  if (document.hidden || !("live" in words)) return;
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(connect, silence);
  };
  heard();
  events = new EventSource(address("&events"));
  events.addEventListener("beat", heard);
  events.addEventListener("reload", () => location.reload());
  events.addEventListener("main", (event) => {
    heard();
    failures = 0;
    setOffline(false);
    show(event.data);
  });
  events.onerror = () => {
    events.close();
    clearTimeout(timer);
    setOffline(++failures > 1);
    // At random, so that a whole hall does not come back at one instant.
    timer = setTimeout(connect, Math.min(200 * 2 ** failures, 4000) * (0.5 + Math.random()));
  };
}

async function post(query, body, patience) {
  const request = new AbortController();
  const limit = setTimeout(() => request.abort(), patience);
  posting = true;
  warning.textContent = "";
  try {
    const answer = await fetch(address(query), { method: "POST", body, signal: request.signal });
    const ours = answer.headers.get("Content-Type")?.startsWith("text/plain"); // and not a proxy's
    if (answer.status === 205) location.reload();
    else if (!answer.ok) warning.textContent = ours ? await answer.text() : words.failed;
    else if (failures > 0) connect();
  } catch {
    warning.textContent = words.failed;
    connect();
  }
  clearTimeout(limit);
  posting = false;
}

main.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target, button = event.submitter ?? form.querySelector("button");
  // The guide may answer so fast that the second half of a double tap would make the next move.
  if (form.elements.turn && (posting || event.timeStamp - lastTap < doubleTap)) return;
  lastTap = event.timeStamp;
  const fields = new URLSearchParams(new FormData(form));
  fields.set(button.name, button.value);
  post("", fields, 10000);
});

main.addEventListener("click", (event) => {
  if (event.target.closest("#pick")) file.click();
});

file.addEventListener("change", async () => {
  const [picture] = file.files;
  if (picture?.size > file.dataset.most) {
    warning.textContent = file.dataset.refusal; // a browser that is still sending would not hear the server's
  } else if (picture) {
    state.textContent = words.sending;
    await post("&picture", picture, 180000);
  }
  state.textContent = file.value = "";
});

// A figure that was lost with the connection is asked for again.
const retry = (picture) => picture.isConnected && !picture.naturalWidth && picture.setAttribute("src", picture.getAttribute("src"));
main.addEventListener("error", (event) => setTimeout(retry, 2000, event.target), true);

warning.addEventListener("click", () => (warning.textContent = ""));
document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("pageshow", connect);
