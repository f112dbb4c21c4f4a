// Adds the slider, blink and pixel zoom to each entry of the report.
"use strict";

const ZOOM_PIXELS = 15;
const ZOOM_SCALE = 12;
const BLINK_MS = 400;

function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function addComparison(tools, expected, actual) {
  const figure = add(tools, "figure");
  add(figure, "figcaption", { textContent: "expected | actual" });
  const wipe = add(figure, "div", { className: "wipe" });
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
function addZoom(tools, image) {
  const figure = add(tools, "figure");
  add(figure, "figcaption", { textContent: `${image.alt}, zoomed` });
  const side = ZOOM_PIXELS * ZOOM_SCALE;
  const context = add(figure, "canvas", { width: side, height: side }).getContext("2d");
  const readout = add(figure, "output", { textContent: "Point at a picture" });
  const half = (ZOOM_PIXELS - 1) / 2;
  context.imageSmoothingEnabled = false;
  context.strokeStyle = "#0ff";
  return (x, y) => {
    context.clearRect(0, 0, side, side);
    context.drawImage(image, x - half, y - half, ZOOM_PIXELS, ZOOM_PIXELS, 0, 0, side, side);
    readout.textContent = `${x},${y}: ${context.getImageData(side / 2, side / 2, 1, 1).data.join(" ")}`;
    context.strokeRect(half * ZOOM_SCALE - 0.5, half * ZOOM_SCALE - 0.5, ZOOM_SCALE + 1, ZOOM_SCALE + 1);
  };
}

for (const section of document.querySelectorAll("section")) {
  const images = [...section.querySelectorAll("img")];
  const tools = add(section, "div", { className: "tools" });
  const [expected, actual] = [".expected", ".actual"].map((role) => section.querySelector(role));
  if (expected && actual) {
    addComparison(tools, expected, actual);
  }
  const zooms = images.map((image) => addZoom(tools, image));
  section.onmousemove = ({ target, clientX, clientY }) => {
    if (target.tagName === "IMG") {
      const box = target.getBoundingClientRect();
      const scale = target.naturalWidth / box.width;
      zooms.forEach((zoom) => zoom(Math.floor((clientX - box.left) * scale), Math.floor((clientY - box.top) * scale)));
    }
  };
}
