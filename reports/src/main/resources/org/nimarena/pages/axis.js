"use strict";

/**
 * A chart's x axis, which is described as {label, format, ticksAtPoints, linear}. Unless it is linear, a wide range makes it
 * logarithmic.
 */
const Axis = (() => {
  const LOGARITHMIC_FROM = 20;

  /** Three to seven multiples of 1, 2 or 5 times a power of ten. */
  function roundNumbers([least, most]) {
    const power = 10 ** Math.floor(Math.log10((most - least) / 7));
    const step = [1, 2, 5, 10].map((times) => times * power).find((each) => (most - least) / each <= 7);
    const numbers = [];
    for (let n = Math.ceil(least / step); n * step <= most; n++) numbers.push(n * step + 0);
    return numbers;
  }

  function powersOfTen([least, most]) {
    const powers = [];
    for (let power = Math.ceil(Math.log10(least)); 10 ** power <= most; power++) powers.push(10 ** power);
    return powers;
  }

  /** Leaves out the ticks whose labels would run into the one before. */
  function spacedOut(values, place, gap) {
    let last = -Infinity;
    return values.filter((value) => {
      const fits = place(value) - last >= gap;
      if (fits) last = place(value);
      return fits;
    });
  }

  /** Lays the values out from `left` to `right`. Returns a function from a value to its place, and the values that get a tick. */
  function layOut(values, { ticksAtPoints, linear }, left, right) {
    const xs = values.length > 0 ? [...new Set(values)].sort((a, b) => a - b) : [1];
    const [least, most] = [xs[0], xs.at(-1)];
    const logarithmic = !linear && least > 0 && most / least >= LOGARITHMIC_FROM;
    const margin = (most - least) / 25 || Math.abs(most) / 2 || 1;
    const stretch = (most / least) ** (1 / 25);
    const range = logarithmic ? [least / stretch, most * stretch] : [least - margin, most + margin];
    const warp = logarithmic ? Math.log : (x) => x;
    const [from, to] = range.map(warp);
    const place = (x) => left + ((warp(x) - from) / (to - from)) * (right - left);
    const ticks = ticksAtPoints ? xs : logarithmic ? powersOfTen(range) : roundNumbers(range);
    return { place, ticks: spacedOut(ticks, place, 48) };
  }

  return { layOut };
})();
