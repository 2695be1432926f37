@import java.util.List
@import java.util.Map
@param org.nimarena.league.web.Frame frame
@param org.nimarena.league.web.PlayPage.View page
@template.league.frame(frame = frame, heading = "Play a bot", assets = List.of("viewer.css", "viewer.js", "picker.js", "play.js"), data = Map.of("state", page.state()), body = @`
<form action="${frame.url("/play")}" class="fields" id="setup" autocomplete="off">
  <input type="hidden" name="assignment" value="${frame.assignment()}">
  <label>Game
    <select name="variant">
      @for(int index = 0; index < page.variants().size(); index++)
      <option value="${index}" selected="${index == page.variant()}">${page.variants().get(index).name()}</option>
      @endfor
    </select>
  </label>
  <label>Opponent
    <select name="opponent">
      @for(String opponent : page.opponents())
      <option value="${opponent}" selected="${opponent.equals(page.opponent())}">${opponent.equals("own") ? "your own bot" : opponent}</option>
      @endfor
    </select>
  </label>
  <button name="start" value="${page.start() + 1}">New game</button>
</form>
<noscript><p class="note">Playing needs JavaScript.</p></noscript>
<div class="card needs-script" id="viewer"></div>
<form action="${frame.url("/play/move", "variant", page.variant(), "opponent", page.opponent(), "start", page.start())}" id="your-move" class="needs-script" autocomplete="off">
  <div class="typed">
    <input name="move" aria-label="Your move" aria-describedby="how" required>
    <button class="primary">Play</button>
  </div>
  <p id="how" class="muted" role="status"></p>
</form>
<div id="choices" class="controls"></div>
<h2>The rules</h2>
${org.nimarena.pages.Page.part("marking/rules.jte", page.variants().get(page.variant()).rules())}
`)
