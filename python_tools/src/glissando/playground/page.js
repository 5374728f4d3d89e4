// Gathers ink, and shows what the server makes of it. All text goes into the page as text.
const KEY = { width: 60, height: 78, gap: 3 };
const PAPER = { width: 600, height: 260 };
const GUIDE = { baseline: 165, height: 90 };
const WORD_GAP_MS = 700; // after so long a rest, a touch on the keys begins a new word

const $ = (id) => document.getElementById(id);
const menus = await (await fetch("menus")).json();
const fingers = new Map();
let strokes = [];
let scale = { x: 1, y: 1 }; // from the layout's units to the pad's
let began = 0;
let lifted = 0;
let turn = 0; // An answer to an earlier question is dropped.

const isWriting = () => menus.layouts[$("layout").value].length === 0;

function html(name, properties, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

function svg(name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return element;
}

function drawPaper() {
  scale = { x: 1, y: 1 };
  const line = (y) => svg("line", { x1: 15, x2: PAPER.width - 15, y1: y, y2: y });
  return [svg("rect", { ...PAPER, rx: 8 }), line(GUIDE.baseline - GUIDE.height), line(GUIDE.baseline)];
}

function drawKeys(keys) {
  scale = { x: KEY.width / keys[0].width, y: KEY.height / keys[0].height };
  return keys.flatMap((key) => {
    const [x, y] = [key.x * scale.x, key.y * scale.y];
    const [width, height] = [key.width * scale.x - 2 * KEY.gap, key.height * scale.y - 2 * KEY.gap];
    const face = svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 8 });
    return [face, svg("text", { x, y }, key.label)];
  });
}

function showLayout() {
  $("paper").replaceChildren(...(isWriting() ? drawPaper() : drawKeys(menus.layouts[$("layout").value])));
  const { x, y, width, height } = $("paper").getBBox();
  $("pad").setAttribute("viewBox", [x, y, width, height].join(" "));
  change([]);
}

function drawInk() {
  const points = ({ x, y }) => [0, ...x.keys()].map((i) => [x[i] * scale.x, y[i] * scale.y]).join(" ");
  $("ink").replaceChildren(...strokes.map((stroke) => svg("polyline", { points: points(stroke) })));
}

function follow(event) {
  const stroke = fingers.get(event.pointerId);
  if (!stroke) return;
  const toPad = $("pad").getScreenCTM().inverse();
  const missed = event.getCoalescedEvents?.() ?? [];
  for (const { clientX, clientY, timeStamp } of missed.length ? missed : [event]) {
    const point = new DOMPoint(clientX, clientY).matrixTransform(toPad);
    stroke.x.push(+(point.x / scale.x).toPrecision(5));
    stroke.y.push(+(point.y / scale.y).toPrecision(5));
    stroke.t.push(Math.round(timeStamp - began));
  }
  drawInk();
}

function press(event) {
  if (event.button !== 0) return;
  if (!isWriting() && !fingers.size && event.timeStamp - lifted > WORD_GAP_MS) strokes = [];
  if (!strokes.length) began = event.timeStamp;
  strokes.push({ x: [], y: [], t: [] });
  fingers.set(event.pointerId, strokes.at(-1));
  $("pad").setPointerCapture(event.pointerId);
  $("save").disabled = true;
  turn++;
  follow(event);
}

function lift(event) {
  if (event.type === "pointerup") follow(event);
  if (!fingers.delete(event.pointerId)) return;
  lifted = event.timeStamp;
  if (!fingers.size) change(strokes);
}

async function ask(action) {
  const choice = { layout: $("layout").value, language: $("language").value, field: $("field").value };
  const record = { strokes, context: $("context").value || null, guide: isWriting() ? GUIDE : null };
  if (action === "save") record.text = $("text").value.trim();
  try {
    const response = await fetch(action, { method: "POST", body: JSON.stringify({ choice, record }) });
    return { failed: !response.ok, ...(await response.json()) };
  } catch {
    return { failed: true, message: "The playground does not answer. Is it still running?" };
  }
}

function tell({ message = "", failed = false }) {
  Object.assign($("message"), { textContent: message, className: failed ? "error" : "" });
}

function candidateButton({ text, score, fits }) {
  const properties = { onclick: () => ($("text").value = text) };
  if (!fits) Object.assign(properties, { className: "misfit", title: "not in the lexicon or the field" });
  return html("button", properties, html("span", {}, text), html("small", {}, score.toFixed(1)));
}

function scoreRow([label, scores]) {
  const canvas = html("canvas", { width: scores.length, height: 1 });
  const pen = canvas.getContext("2d");
  pen.fillStyle = getComputedStyle(document.body).getPropertyValue(label ? "--accent" : "--muted");
  scores.forEach((score, frame) => {
    pen.globalAlpha = Math.sqrt(score);
    pen.fillRect(frame, 0, 1, 1);
  });
  return [html("span", {}, { "": "blank", " ": "space" }[label] ?? label), canvas];
}

async function change(ink) {
  strokes = ink;
  drawInk();
  const mine = ++turn;
  const answer = strokes.length ? await ask("read") : {};
  if (mine !== turn) return;
  const { candidates = [], scores = [], ms } = answer;
  $("candidates").replaceChildren(...candidates.map(candidateButton));
  $("scores").replaceChildren(...scores.flatMap(scoreRow));
  $("time").value = ms ? `${ms.toFixed(2)} ms` : "";
  $("text").value = candidates[0]?.text ?? "";
  $("save").disabled = !ms;
  tell(ms && !candidates.length ? { message: "Nothing fits this ink." } : answer);
}

const options = { layout: Object.keys(menus.layouts), language: menus.languages, field: menus.fields };
for (const [id, names] of Object.entries(options)) $(id).append(...names.map((name) => new Option(name, name)));
$("layout").onchange = showLayout;
$("language").onchange = $("field").onchange = $("context").oninput = () => change(strokes);
$("undo").onclick = () => change(strokes.slice(0, -1));
$("clear").onclick = () => change([]);
$("saving").onsubmit = async (event) => {
  event.preventDefault();
  tell(await ask("save"));
};
Object.assign($("pad"), { onpointerdown: press, onpointermove: follow, onpointerup: lift, onpointercancel: lift });
showLayout();
