"use strict";

/** Frames a Plot as an SVG file that stands alone: on white, with its title and legend, and text as text. */
const PlotSvg = (() => {
  const WIDTH = 640;
  const PLOT_HEIGHT = 300;
  const [LEFT, RIGHT] = [Plot.MARGIN.left, WIDTH - Plot.MARGIN.right];
  const LINE_HEIGHT = 19;
  const FONT = "Helvetica, Arial, sans-serif";
  const { shape } = Plot;

  /** Reads colours as the light theme has them, whichever the page is in. */
  function onPaper(read) {
    const root = document.documentElement;
    const chosen = root.dataset.theme;
    root.dataset.theme = "light";
    const value = read();
    if (chosen) root.dataset.theme = chosen;
    else delete root.dataset.theme;
    return value;
  }

  function widthOf(words, font = `${Plot.FONT_SIZE}px`) {
    const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font: `${font} ${FONT}` });
    return pen.measureText(words).width;
  }

  /** SVG has no line breaking of its own. */
  function titleLines(title) {
    const lines = [""];
    for (const word of title.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`.trim();
      if (lines.at(-1) !== "" && widthOf(longer, "bold 14px") > WIDTH - 32) lines.push(word);
      else lines[lines.length - 1] = longer;
    }
    return lines;
  }

  /** The entries flow in rows from `top`. Returns them, and the room that they take. */
  function legend(curves, top) {
    let [x, y, right] = [LEFT, top, 0];
    const entries = curves.map((curve) => {
      const width = 40 + widthOf(curve.name);
      if (x > LEFT && x + width > RIGHT) [x, y] = [LEFT, y + LINE_HEIGHT];
      const entry = [
        shape("line", { x1: x, x2: x + 34, y1: y - 4, y2: y - 4, ...Plot.pen(curve.look, Page.colour) }),
        shape("text", { x: x + 40, y }, curve.name),
      ];
      right = Math.max(right, x + width);
      x += width + 20;
      return entry;
    });
    return { entries, right, bottom: y };
  }

  function draw(picture) {
    const title = titleLines(picture.title);
    const top = 14 + title.length * LINE_HEIGHT;
    const { layers, bottom } = Plot.draw(picture, { width: WIDTH, top, height: PLOT_HEIGHT, paint: Page.colour });
    const key = legend(picture.curves, bottom + 18);
    const [width, height] = [Math.ceil(Math.max(WIDTH, key.right + 16)), key.bottom + 14];
    const heading = (line, n) => shape("text", { x: 16, y: 22 + n * LINE_HEIGHT, "font-size": 14, "font-weight": "bold" }, line);
    return shape(
      "svg",
      { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT, "font-size": Plot.FONT_SIZE, fill: Page.colour("ink") },
      shape("title", {}, picture.title),
      shape("rect", { width, height, fill: Page.colour("card") }),
      shape("g", { class: "title" }, title.map(heading)),
      layers,
      shape("g", { class: "legend" }, key.entries),
    );
  }

  /** The file's text, for a picture as Figure describes it. */
  const text = (picture) => new XMLSerializer().serializeToString(onPaper(() => draw(picture)));

  return { text };
})();
