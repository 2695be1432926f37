"use strict";

/**
 * Draws rates as SVG, for a page or for a file. A picture is {curves, xAxis, yLabel, fit}, with its axis as Axis takes it. The rates run
 * from 0 to 100%, or with `fit` only as far as the points and their intervals do. A curve is {name, look, points}, where look is its number
 * from 0, and a point is {x, rate, interval, label}. The interval may be left out. A point whose x is null holds at every x, and is drawn
 * as a level line.
 */
const Plot = (() => {
  const FONT_SIZE = 13;
  const MARGIN = { left: 68, right: 24, below: 46 };
  const TICK_STEPS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20];
  const HUES = 8;
  const DASHES = ["none", "10 5", "3 4", "12 4 3 4"];

  /** The percentages that get a line. The first and the last are the ends of the axis. */
  function rateTicks({ curves, fit }) {
    const rates = curves.flatMap(({ points }) => points.flatMap(({ rate, interval }) => (interval ? [interval.low, interval.high] : [rate])));
    if (!fit || rates.length === 0) return [0, 25, 50, 75, 100];
    const [least, most] = [100 * Math.min(...rates, 0.999), 100 * Math.max(...rates)];
    const step = TICK_STEPS.find((each) => (most - least) / each <= 5);
    const first = Math.floor(least / step);
    const steps = Math.max(1, Math.ceil(most / step) - first);
    return Array.from({ length: steps + 1 }, (_, n) => Number(((first + n) * step).toFixed(1)));
  }

  function shape(tag, attributes, ...children) {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) {
      made.setAttribute(name, typeof value === "number" ? Number(value.toFixed(2)) : value);
    }
    made.append(...children.flat(Infinity));
    return made;
  }

  /** Neighbours differ in dash as well as in hue. `paint` turns the name of a colour of the theme into a colour. */
  function pen(look, paint) {
    const dashes = DASHES[(look + Math.floor(look / HUES)) % DASHES.length];
    return { stroke: paint(`series-${(look % HUES) + 1}`), fill: "none", "stroke-width": 2, "stroke-dasharray": dashes };
  }

  function axes({ xAxis, yLabel }, { place, ticks }, percents, y, { left, right, top, bottom }, paint) {
    const rule = (x1, y1, x2, y2) => shape("line", { x1, y1, x2, y2, stroke: paint("line") });
    const label = (attributes, words) => shape("text", { "text-anchor": "middle", ...attributes }, words);
    return [
      percents.map((n) => [rule(left, y(n / 100), right, y(n / 100)), label({ x: left - 7, y: y(n / 100) + 4, "text-anchor": "end" }, `${n}%`)]),
      ticks.map((tick) => [rule(place(tick), top, place(tick), bottom), label({ x: place(tick), y: bottom + 17 }, xAxis.format(tick))]),
      label({ x: (left + right) / 2, y: bottom + 38 }, xAxis.label),
      label({ transform: `translate(18 ${(top + bottom) / 2}) rotate(-90)` }, yLabel),
    ];
  }

  const along = (points, y, read) => points.map((point) => `${point.at.toFixed(2)},${y(read(point)).toFixed(2)}`);

  /** A band needs width, so the points of a curve that has only one x get whiskers instead. */
  function intervals({ points, stroke }, y) {
    if (!points[0].interval) return [];
    if (points[0].at === points.at(-1).at) {
      return points.map(({ at, interval }) => shape("line", { x1: at, x2: at, y1: y(interval.low), y2: y(interval.high), stroke }));
    }
    const outline = [...along(points, y, (point) => point.interval.high), ...along(points, y, (point) => point.interval.low).reverse()];
    return shape("polygon", { points: outline.join(" "), fill: stroke, "fill-opacity": 0.15 });
  }

  function line({ points, stroke, style }, y) {
    const dots = points.filter(({ x }) => x !== null).map(({ at, rate }) => shape("circle", { cx: at, cy: y(rate), r: 3.2, fill: stroke }));
    return shape("g", {}, shape("polyline", { points: along(points, y, (point) => point.rate).join(" "), ...style }), dots);
  }

  /** Returns the layers of the drawing, the y at which it ends, and each point with its place as `at` and `height`. */
  function draw(picture, { width, top, height, paint }) {
    const box = { left: MARGIN.left, right: width - MARGIN.right, top, bottom: top + height };
    const xs = picture.curves.flatMap(({ points }) => points.map(({ x }) => x)).filter((x) => x !== null);
    const axis = Axis.layOut(xs, picture.xAxis, box.left, box.right);
    const percents = rateTicks(picture);
    const share = (rate) => (100 * rate - percents[0]) / (percents.at(-1) - percents[0]);
    const y = (rate) => top + ((1.03 - share(rate)) / 1.06) * height;
    const placed = (point) => (point.x === null ? [box.left, box.right] : [axis.place(point.x)]).map((at) => ({ ...point, at, height: y(point.rate) }));
    const curves = picture.curves.map(({ look, points }) => {
      const style = pen(look, paint);
      return { points: points.flatMap(placed).sort((a, b) => a.at - b.at), style, stroke: style.stroke };
    });
    const layers = [
      shape("g", { class: "axes" }, axes(picture, axis, percents, y, box, paint)),
      shape("g", { class: "intervals" }, curves.map((curve) => intervals(curve, y))),
      shape("g", { class: "curves" }, curves.map((curve) => line(curve, y))),
    ];
    return { layers, bottom: box.bottom + MARGIN.below, points: curves.flatMap((curve) => curve.points) };
  }

  return { FONT_SIZE, MARGIN, shape, pen, draw };
})();
