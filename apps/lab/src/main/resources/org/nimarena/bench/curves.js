"use strict";

/** The benchmark's plots, and the controls that choose what they show. */
(() => {
  const { variants, measurements } = Page.data("bench");
  const distinct = (values) => [...new Set(values)];
  const [measure, variant, budget, fit] = ["measure", "variant", "budget", "fit"].map((id) => document.getElementById(id));
  const allSeries = distinct(measurements.map((row) => row.series));
  const budgets = distinct(measurements.map((row) => row.budget).filter((value) => value !== null)).sort((a, b) => a - b);
  const hidden = new Set();

  const number = (value) => value.toLocaleString("en", { maximumSignificantDigits: 6, notation: value < 1e6 ? "standard" : "compact" });
  const time = (micros) =>
    micros < 1e3 ? `${number(micros)} µs` : micros < 1e6 ? `${number(micros / 1e3)} ms` : `${number(micros / 1e6)} s`;
  const budgetKeys = (rows) => distinct(rows.map((row) => row.budgetKey).filter(Boolean));
  const budgetName = (rows) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(budgetKeys(rows));
  const budgetFormat = (rows) => (budgetKeys(rows).join() === "move-time" ? (millis) => time(millis * 1e3) : number);
  const measureName = () => measure.selectedOptions[0].text;
  const chosen = () => variants[variant.selectedIndex];
  const family = () => variants.filter((other) => other.family === chosen().family);
  const onChosen = () => measurements.filter((row) => row.variant === chosen().variant);

  /** A bot that was swept over other budgets than the chosen one is shown at the nearest below it, or else its least. */
  function isAtChosenBudget(row) {
    const own = measurements.filter((other) => other.series === row.series).map((other) => other.budget);
    const within = own.filter((value) => value <= budgets[budget.selectedIndex]);
    return row.budget === null || row.budget === (within.length > 0 ? Math.max(...within) : Math.min(...own));
  }

  const acrossBoards = () => measurements.filter((row) => family().some((other) => other.variant === row.variant) && isAtChosenBudget(row));

  const atChosenBudget = () => onChosen().filter(isAtChosenBudget);

  /** The budgets that these rows were run at; by bot, if they differ. */
  function budgetsShown(rows) {
    const swept = rows.filter((row) => row.budget !== null && !hidden.has(row.series));
    const shown = distinct(swept.map((row) => row.budget)).sort((a, b) => b - a);
    const bots = (value) => distinct(swept.filter((row) => row.budget === value).map((row) => row.series)).join(", ");
    const format = budgetFormat(swept);
    const each = shown.map((value) => (shown.length > 1 ? `${format(value)} (${bots(value)})` : format(value)));
    return shown.length > 0 ? ` at ${budgetName(swept)} ${each.join(" and ")}` : "";
  }

  /** A row's one point, at the given x, in the chosen measure. */
  const pointAt = (x) => (row) => [
    {
      x: x(row),
      ...(measure.value === "wins" ? { rate: row.winRate, interval: row.interval } : row.accuracy),
      label: `${row.bot} on ${row.variant}`,
    },
  ];

  const plots = {
    "by-budget": {
      caption: () => `${measureName()} against ${budgetName(onChosen())}, on ${chosen().variant}`,
      applies: () => distinct(onChosen().map((row) => row.budget).filter((value) => value !== null)).length > 1,
      rows: onChosen,
      points: pointAt((row) => row.budget),
      axis: () => ({ label: budgetName(onChosen()), format: budgetFormat(onChosen()), ticksAtPoints: true }),
    },
    "by-time": {
      caption: () => `${measureName()} against time, on ${chosen().variant}`,
      applies: () => onChosen().length > 0,
      rows: onChosen,
      points: pointAt((row) => Math.max(row.meanMicros, 0.01)),
      axis: () => ({ label: "mean time per move", format: time }),
    },
    "by-size": {
      caption: () => `${measureName()} against board size, in ${chosen().family}${budgetsShown(acrossBoards())}`,
      applies: () => distinct(family().map((other) => other.size)).length > 1,
      rows: acrossBoards,
      points: pointAt((row) => variants.find((other) => other.variant === row.variant).size),
      axis: () => ({ label: `${chosen().sizeUnit} at the start`, format: number, ticksAtPoints: true }),
    },
    "by-distance": {
      caption: () => `Accuracy against distance from the end, on ${chosen().variant}${budgetsShown(atChosenBudget())}`,
      applies: () => measure.value === "accuracy" && onChosen().some((row) => row.byDistance.length > 1),
      rows: atChosenBudget,
      points: (row) =>
        row.byDistance.map(({ from, to, accuracy }) => ({
          x: (from + to) / 2,
          ...accuracy,
          label: `${row.bot} at distance ${from === to ? from : `${from} to ${to}`}`,
        })),
      axis: () => ({ label: "moves left in a random game", format: number, ticksAtPoints: true, linear: true }),
    },
  };

  function curvesOf(plot) {
    const rows = plot.rows();
    return allSeries
      .map((name, look) => ({ name, look, points: rows.filter((row) => row.series === name).flatMap(plot.points) }))
      .filter((curve) => curve.points.length > 0 && !hidden.has(curve.name));
  }

  /** Returns a function that brings the figure up to date. */
  function mount([id, plot]) {
    const figure = document.getElementById(id);
    const draw = Figure.mount(figure, () => ({
      title: plot.caption(),
      curves: curvesOf(plot),
      xAxis: plot.axis(),
      yLabel: measureName().toLowerCase(),
      fit: fit.checked,
    }));
    return () => {
      figure.hidden = !plot.applies();
      draw();
    };
  }

  variant.append(...variants.map((each) => new Option(each.variant)));
  variant.selectedIndex = Math.floor(variants.length / 2);
  budget.append(...budgets.map((value) => new Option(budgetFormat(measurements)(value))));
  budget.selectedIndex = budgets.length - 1;
  document.getElementById("budget-name").textContent = budgetName(measurements);

  const figures = Object.entries(plots).map(mount);
  function refresh() {
    document.getElementById("budget-control").hidden = budgets.length < 2 || !(plots["by-size"].applies() || plots["by-distance"].applies());
    for (const verdicts of document.querySelectorAll(".verdicts")) verdicts.hidden = verdicts.dataset.variant !== chosen().variant;
    figures.forEach((update) => update());
  }
  document.getElementById("curves").addEventListener("change", refresh);
  Chart.legend(document.getElementById("legend"), allSeries, hidden);
  refresh();
})();
