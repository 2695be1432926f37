"use strict";

/** The embedded results of one variant, or of all, and the words for them. */
const Results = (() => {
  const { percent } = Page;
  const number = new Intl.NumberFormat("en");

  const count = (n, noun) => `${number.format(n)} ${noun}${n === 1 ? "" : "s"}`;

  function scope({ variants, cards, heat }) {
    const places = new Map(cards.map((card, place) => [card.bot, place]));

    /** The results of the bot in place a against the one in place b; null if they didn't meet. */
    function score(a, b) {
      const [upper, lower] = a < b ? [a, b] : [b, a];
      const stored = a !== b && lower < heat.size && heat.scores[heat.cells[(lower * (lower - 1)) / 2 + upper]];
      if (!stored) return null;
      let [won, split, lost, low, high, winsAsFirst, unfinished, repeats] = stored;
      const pairs = won + split + lost;
      if (a > b) {
        winsAsFirst = pairs - (2 * won + split - winsAsFirst);
        [won, lost, low, high] = [lost, won, 1 - high, 1 - low];
      }
      const wins = 2 * won + split;
      return { won, split, lost, pairs, wins, rate: wins / (2 * pairs), low, high, winsAsFirst, unfinished, repeats };
    }

    /** A pairing in words, briefly or in full; empty if nothing is known of it. */
    function describe(bot, opponent, inFull) {
      const found = places.has(bot) && places.has(opponent) && score(places.get(bot), places.get(opponent));
      if (!found) return "";
      const { won, split, lost, pairs, wins, rate, low, high, winsAsFirst, unfinished, repeats } = found;
      if (pairs === 0) return `${bot} and ${opponent} finished no opening from both seats.`;
      return [
        `${bot} won ${number.format(wins)} of ${count(2 * pairs, "game")} against ${opponent}:`,
        `${percent(rate)} (interval ${percent(low)} to ${percent(high)}).`,
        inFull && `It won ${number.format(winsAsFirst)} moving first and ${number.format(wins - winsAsFirst)} moving second.`,
        inFull && `Of ${count(pairs, "opening")} it won ${number.format(won)} from both seats,`,
        inFull && `split ${number.format(split)} and lost ${number.format(lost)}.`,
        inFull && unfinished > 0 && `Left out as unfinished: ${count(unfinished, "opening")}.`,
        repeats && "They only repeated the same two games, so this is about that start alone.",
      ].filter(Boolean).join(" ");
    }

    return { variants, cards, places, heatSize: heat.size, score, describe };
  }

  return { scopes: Page.data("scopes").map(scope), count, percent };
})();
