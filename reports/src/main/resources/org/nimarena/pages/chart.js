"use strict";

/** A Plot on a page: in the theme's colours and type, as wide as its container, and with the figures of the point under the pointer. */
const Chart = (() => {
  const { element, percent } = Page;
  const REACH = 30;

  const themed = (name) => `var(--${name})`;
  const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

  function figuresOf({ label, rate, interval }) {
    return `${label}: ${percent(rate)}${interval ? ` (${percent(interval.low)} to ${percent(interval.high)})` : ""}`;
  }

  /** The point nearest to a place in the drawing, if one is near. Where a level line passes a point, the point wins. */
  function nearest(points, { x, y }) {
    const distance = (point) => Math.hypot(point.x === null ? REACH / 3 : point.at - x, point.height - y);
    return points.filter((point) => distance(point) < REACH).sort((a, b) => distance(a) - distance(b))[0];
  }

  /** `picture` returns what Plot draws, and is called afresh for each drawing. Returns a function that draws again. */
  function mount(container, picture) {
    const readout = element("p", { class: "readout", hidden: true });
    const show = (point) => Object.assign(readout, { hidden: !point, textContent: point ? figuresOf(point) : "" });
    let drawnWidth = 0;
    function draw() {
      drawnWidth = container.clientWidth;
      if (drawnWidth === 0) return;
      const width = (drawnWidth * Plot.FONT_SIZE) / (0.85 * rem());
      const height = Math.max(180, Math.min(width / 2.4, 260));
      const { layers, bottom, points } = Plot.draw(picture(), { width, top: 6, height, paint: themed });
      const svg = Plot.shape("svg", { viewBox: `0 0 ${width} ${bottom}`, "font-size": Plot.FONT_SIZE, fill: themed("muted") }, layers);
      const point = (event) => show(nearest(points, new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse())));
      svg.addEventListener("pointermove", point);
      svg.addEventListener("pointerdown", point);
      svg.addEventListener("mouseleave", () => show(null));
      container.replaceChildren(svg, show(null));
    }
    container.classList.add("chart");
    new ResizeObserver(() => container.clientWidth !== drawnWidth && requestAnimationFrame(draw)).observe(container);
    return draw;
  }

  /** Lists the curves' names in the order of their looks, each with a box that takes it out of the set `hidden` or puts it in. */
  function legend(container, names, hidden) {
    const entry = (name, look) => {
      const change = (event) => (event.target.checked ? hidden.delete(name) : hidden.add(name));
      const box = element("input", { type: "checkbox", autocomplete: "off", checked: !hidden.has(name), change });
      const swatch = Plot.shape("svg", { viewBox: "0 0 36 10" }, Plot.shape("line", { x1: 0, x2: 36, y1: 5, y2: 5, ...Plot.pen(look, themed) }));
      return element("label", {}, box, swatch, name);
    };
    container.classList.add("legend");
    container.replaceChildren(...names.map(entry));
    Page.wrapNames(container);
  }

  return { mount, legend };
})();
