"use strict";

// Plays the scenes. Frames follow one another by themselves; a scene's last frame waits for the presenter.
(() => {
  const part = (id) => document.getElementById(id);
  const stage = part("stage");
  const SPEEDS = [0.5, 1, 2, 4, 8];
  let scene = -1;
  let frame = 0;
  let speed = 1;
  let paused = false;
  let draw = null;
  let timer = 0;

  function go(toScene, toFrame) {
    if (!Scenes[toScene]) return;
    if (toScene !== scene) {
      scene = toScene;
      stage.replaceChildren();
      stage.className = `scene-${Scenes[scene].kind}`;
      draw = Scenes[scene].open(stage);
      history.replaceState({ scene }, ""); // So that a reload doesn't start the show again.
    }
    frame = Math.min(toFrame, Scenes[scene].last);
    draw(frame);
    Cast.fit(stage);
    wind();
  }

  function wind() {
    clearTimeout(timer);
    part("pause").setAttribute("aria-pressed", paused);
    part("speed").textContent = `${SPEEDS[speed]}×`;
    if (!paused && frame < Scenes[scene].last) {
      timer = setTimeout(() => go(scene, frame + 1), Scenes[scene].hold(frame) / SPEEDS[speed]);
    }
  }

  function setPaused(now) {
    paused = now;
    wind();
  }

  /** To the scene's next moment or its end, and from there to the next scene. */
  function next() {
    const { last, stops } = Scenes[scene];
    let to = frame + 1;
    while (to < last && !stops?.(to)) to++;
    paused = false;
    if (frame < last) go(scene, to);
    else go(scene + 1, 0);
  }

  function back() {
    if (frame > 0) go(scene, 0);
    else go(scene - 1, Infinity);
  }

  function step(by) {
    setPaused(true);
    if (frame + by < 0) go(scene - 1, Infinity);
    else if (frame + by > Scenes[scene].last) go(scene + 1, 0);
    else go(scene, frame + by);
  }

  /** Past the games of this tie, or of the one that is next. */
  function skip() {
    const to = Scenes.findIndex((each, index) => index > scene && !["game", "moment"].includes(each.kind));
    paused = false;
    go(to, 0);
  }

  function changeSpeed(by) {
    speed = Math.max(0, Math.min(SPEEDS.length - 1, speed + by));
    wind();
  }

  function blank() {
    if (document.body.classList.toggle("blank")) setPaused(true);
  }

  const fullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.());

  const buttons = {
    back,
    "step-back": () => step(-1),
    pause: () => setPaused(!paused),
    step: () => step(1),
    next,
    slower: () => changeSpeed(-1),
    faster: () => changeSpeed(1),
    skip,
    "full-screen": fullScreen,
  };

  // A clicker sends Page Up and Page Down; its other buttons send F5, and B or a full stop.
  const keys = {
    pagedown: next,
    enter: next,
    pageup: back,
    backspace: back,
    " ": () => (frame < Scenes[scene].last ? buttons.pause() : next()),
    arrowright: buttons.step,
    arrowleft: buttons["step-back"],
    arrowup: buttons.faster,
    arrowdown: buttons.slower,
    home: () => go(0, 0),
    s: skip,
    f: fullScreen,
    f5: fullScreen,
    b: blank,
    ".": blank,
  };

  /** A key that is held down must not run on to a result, so it steps no further than its scene's end. */
  function mayRepeat(action) {
    return action === buttons.step ? frame < Scenes[scene].last : [buttons["step-back"], buttons.faster, buttons.slower].includes(action);
  }

  function press(event) {
    const action = keys[event.key.toLowerCase()];
    const isForAButton = event.target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key);
    if (!action || isForAButton || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (event.repeat && !mayRepeat(action)) return;
    if (document.body.classList.contains("blank")) blank();
    else action();
  }

  part("controls").append(part("theme"));
  // A click leaves no focus on a button, which would take Space and Enter for itself.
  part("controls").addEventListener("mousedown", (event) => event.preventDefault());
  for (const [id, action] of Object.entries(buttons)) part(id).addEventListener("click", action);
  stage.addEventListener("click", next);
  document.addEventListener("keydown", press);
  go(Scenes[history.state?.scene] ? history.state.scene : 0, 0);
})();
