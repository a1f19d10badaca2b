"use strict";
const byId = (id) => document.getElementById(id);
const { frames, rows, chances } = JSON.parse(byId("data").textContent);
const shapes = [...byId("shapes").children];
const lines = [...byId("log").querySelectorAll("p")];
const last = frames.length - 1;
let now = 0;
let timer = null;

function fill(table, numbers) {
  table.replaceChildren();
  for (const number of numbers) {
    const row = table.insertRow();
    for (const text of rows[number]) row.insertCell().textContent = text;
  }
}

function show(step) {
  lines[now].removeAttribute("aria-current");
  now = Math.max(0, Math.min(step, last));
  const frame = frames[now];
  byId("pieces").replaceChildren(...frame.shapes.map((number) => shapes[number].cloneNode(true)));
  fill(byId("heroes"), frame.heroes);
  fill(byId("goals"), frame.goals);
  byId("slider").value = now;
  const horde = frame.horde ? `. The horde: ${frame.horde}` : "";
  byId("moment").textContent = (frame.round ? `Round ${frame.round}, ${frame.danger}` : "Setup") + horde;
  if (byId("curve")) showChance(Math.max(frame.round, 1));
  lines[now].setAttribute("aria-current", "step");
  // Not scrollIntoView, which would also scroll a report or notebook that holds this page.
  byId("log").scrollTop = lines[now].offsetTop - byId("log").clientHeight / 2;
  if (now === last) pause();
}

function showChance(round) {
  byId("this-round").setAttribute("x", round - 1);
  byId("chance").textContent = chances[round] ? `${chances[round - 1]} → ${chances[round]} in round ${round}` : "";
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function playOrPause() {
  if (timer) return pause();
  if (now === last) show(0);
  timer = setInterval(() => show(now + 1), 600);
  byId("play").textContent = "Pause";
}

function go(step) {
  pause();
  show(step);
}

const startOf = (round) => (round > frames[last].round ? last : frames.findIndex((frame) => frame.round >= round));
const controls = {
  "back": () => go(now - 1),
  "forward": () => go(now + 1),
  "last-round": () => go(now ? startOf(frames[now - 1].round) : 0),
  "next-round": () => go(startOf(frames[now].round + 1)),
  "play": playOrPause,
};
const keys = {
  "ArrowLeft": controls["back"],
  "ArrowRight": controls["forward"],
  "PageUp": controls["last-round"],
  "PageDown": controls["next-round"],
  "Home": () => go(0),
  "End": () => go(last),
  " ": playOrPause,
};

if (frames.length) {
  for (const [id, action] of Object.entries(controls)) byId(id).onclick = action;
  byId("slider").oninput = (event) => go(Number(event.target.value));
  lines.forEach((line, step) => (line.onclick = () => go(step)));
  for (const button of document.querySelectorAll("[data-round]")) {
    const { round, step } = button.dataset;
    button.onclick = () => go(step ? Number(step) : startOf(Number(round)));
  }
  byId("curve")?.querySelector("svg").addEventListener("click", (event) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    go(startOf(Math.max(1, Math.ceil(((event.clientX - left) / width) * (chances.length - 1)))));
  });
  document.onkeydown = (event) => {
    const pressesButton = event.key === " " && event.target.tagName === "BUTTON";
    if (!keys[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  };
  show(0);
}
