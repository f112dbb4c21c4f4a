// Adds the filter to the report, and the slider, blink and pixel zoom to each entry as it nears the screen.
"use strict";

const ZOOM_COLUMNS = 21;
const ZOOM_ROWS = 11;
const ZOOM_SCALE = 16;
const BLINK_MS = 400;
const LONG_STEP = 10;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function addComparison(pictures, expected, actual) {
  const figure = add(pictures, "figure");
  add(figure, "figcaption", { textContent: "Expected | actual" });
  const wipe = add(figure, "div", { className: "frame" });
  wipe.append(actual.cloneNode(), expected.cloneNode());
  const slider = add(figure, "input", { type: "range", value: 50, title: "Slide between expected and actual" });
  const blink = add(figure, "button", { textContent: "Blink" });
  let timer = 0;
  const show = () => (wipe.lastChild.style.clipPath = `inset(0 ${100 - slider.value}% 0 0)`);
  slider.oninput = show;
  blink.onclick = () => {
    clearInterval(timer);
    timer = timer ? 0 : setInterval(() => show((slider.value = slider.value > 0 ? 0 : 100)), BLINK_MS);
    blink.textContent = timer ? "Stop" : "Blink";
  };
  show();
}

// Returns a function that centres the zoom on a pixel.
function addZoom(image) {
  const figure = image.closest("figure");
  const marker = add(image.parentNode, "span", { className: "marker" });
  const [width, height] = [ZOOM_COLUMNS * ZOOM_SCALE, ZOOM_ROWS * ZOOM_SCALE];
  const context = add(figure, "canvas", { width, height }).getContext("2d", { willReadFrequently: true });
  const readout = add(figure, "output");
  const [left, top] = [(ZOOM_COLUMNS - 1) / 2, (ZOOM_ROWS - 1) / 2];
  Object.assign(context, { imageSmoothingEnabled: false, strokeStyle: "#5fd7ff", lineWidth: 2 });
  return (x, y) => {
    marker.style.left = `${((x + 0.5) / image.naturalWidth) * 100}%`;
    marker.style.top = `${((y + 0.5) / image.naturalHeight) * 100}%`;
    context.clearRect(0, 0, width, height);
    context.drawImage(image, x - left, y - top, ZOOM_COLUMNS, ZOOM_ROWS, 0, 0, width, height);
    const codes = context.getImageData(width / 2, height / 2, 1, 1).data;
    const doubt = codes[3] < 255 ? "about " : ""; // a canvas premultiplies, which loses bits
    const isInside = x < image.naturalWidth && y < image.naturalHeight;
    readout.textContent = `${x},${y}: ${isInside ? `${doubt}(${codes.join(", ")})` : "outside"}`;
    context.strokeRect(left * ZOOM_SCALE - 1, top * ZOOM_SCALE - 1, ZOOM_SCALE + 2, ZOOM_SCALE + 2);
  };
}

function addZooms(section, images) {
  const zooms = images.map(addZoom);
  const size = ["naturalWidth", "naturalHeight"].map((side) => Math.max(...images.map((image) => image[side])));
  const worst = section.dataset.worst && section.dataset.worst.split(",").map(Number);
  let at;
  const moveTo = (place) => {
    at = place.map((value, axis) => Math.max(0, Math.min(Math.floor(value), size[axis] - 1)));
    zooms.forEach((zoom) => zoom(...at));
  };
  for (const image of images) {
    const frame = Object.assign(image.parentNode, { tabIndex: 0 });
    image.draggable = false;
    frame.onpointerdown = frame.onpointermove = ({ buttons, clientX, clientY }) => {
      if (buttons === 1) {
        const box = image.getBoundingClientRect();
        moveTo([clientX - box.left, clientY - box.top].map((value) => (value * image.naturalWidth) / box.width));
      }
    };
    frame.onkeydown = (event) => {
      if (ARROWS[event.key] && !event.altKey) {
        event.preventDefault();
        moveTo(at.map((value, axis) => value + ARROWS[event.key][axis] * (event.shiftKey ? LONG_STEP : 1)));
      }
    };
  }
  const controls = Object.assign(document.createElement("div"), { className: "controls" });
  (section.querySelector(".legend") || section.querySelector(".pictures")).after(controls);
  if (worst) {
    add(controls, "button", { textContent: `Zoom on the worst pixel, ${worst}`, onclick: () => moveTo(worst) });
  }
  add(controls, "span", { textContent: "Click a picture, or tab to it and use the arrow keys. Shift takes long steps." });
  moveTo(worst || size.map((side) => side / 2));
}

function loaded(image) {
  image.loading = "eager";
  return image.naturalWidth || new Promise((resolve) => (image.onload = resolve));
}

async function addTools(section) {
  const images = [...section.querySelectorAll("img")];
  const [expected, actual] = [".expected", ".actual"].map((role) => section.querySelector(role));
  await Promise.all(images.map(loaded));
  if (expected && actual) {
    addComparison(section.querySelector(".pictures"), expected, actual);
  }
  if (images.length) {
    addZooms(section, images);
  }
}

// A scene is shown if its outcome is ticked and its name has every word.
function addFilter(filter) {
  const search = filter.querySelector("[type=search]");
  const passed = document.getElementById("passed");
  const scenes = [...document.querySelectorAll("[data-outcome]")].map((element) => ({
    element,
    name: element.querySelector("h2, figcaption").textContent.toLowerCase(),
  }));
  filter.oninput = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    const outcomes = [...filter.querySelectorAll(":checked")].map((box) => box.value);
    for (const { element, name } of scenes) {
      element.hidden = !outcomes.includes(element.dataset.outcome) || !words.every((word) => name.includes(word));
    }
    if (passed) {
      passed.hidden = !passed.querySelector("figure:not([hidden])");
    }
    const shown = scenes.filter(({ element }) => !element.hidden).length;
    filter.querySelector("output").textContent = `${shown} of ${scenes.length} shown`;
  };
  document.onkeydown = (event) => {
    if (event.key === "/" && event.target !== search) {
      event.preventDefault();
      search.focus();
    }
  };
  window.onpageshow = filter.oninput; // by then the browser has put back what was typed
  filter.oninput();
}

const nearScreen = new IntersectionObserver(
  (changes) => {
    for (const { target } of changes.filter((change) => change.isIntersecting)) {
      nearScreen.unobserve(target);
      addTools(target);
    }
  },
  { rootMargin: "100%" }
);
document.querySelectorAll("section").forEach((section) => nearScreen.observe(section));
document.querySelectorAll("#filter").forEach(addFilter);
