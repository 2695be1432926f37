"use strict";

/** A plot in its <figure>: the caption, the chart, and a button that saves it. */
const Figure = (() => {
  function download(picture) {
    const name = picture.title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 100).replace(/^-|-$/g, "");
    const href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(PlotSvg.text(picture))}`;
    Page.element("a", { href, download: `${name}.svg` }).click();
  }

  /**
   * The figure holds a <figcaption> and a <div>. `picture` returns what Plot draws, with a title, and is called afresh
   * each time. Returns a function that brings the figure up to date.
   */
  function mount(figure, picture) {
    const caption = figure.querySelector("figcaption");
    const click = () => download(picture());
    figure.append(Page.element("button", { type: "button", class: "download quiet no-print", click }, "Download SVG"));
    const draw = Chart.mount(figure.querySelector("div"), picture);
    return () => {
      caption.textContent = picture().title;
      Page.wrapNames(caption);
      draw();
    };
  }

  return { mount };
})();
