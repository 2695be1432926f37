@import java.util.List
@import java.util.Map
@import org.nimarena.check.Trial
@import org.nimarena.league.store.Version
@import org.nimarena.league.web.Frame
@import org.nimarena.league.web.StudentPages
@import org.nimarena.league.workbench.DraftRunner
@import org.nimarena.league.workbench.RunQueue
@import org.nimarena.league.workbench.SourceText
@import org.nimarena.pages.Figures
@import org.nimarena.pages.Page
@param Frame frame
@param org.nimarena.league.web.WorkbenchPage.View page
!{var assets = List.of("viewer.css", "workbench.css", "ace.js", "ext-language_tools.js", "viewer.js", "picker.js", "tabs.js", "editor.js", "draft.js", "outcome.js", "run.js");}
!{var data = Map.of("start", page.start(), "starters", page.starters(), "starts", page.constants().starts());}
@template.league.frame(frame = frame, heading = "Workbench", assets = assets, data = data, body = @`
<noscript><p class="note">The workbench needs JavaScript. Without it, <a href="${frame.url("/me")}">upload a file</a>.</p></noscript>
<div id="workbench" class="needs-script">
<section id="code" aria-label="Your code">
  <div class="bar-of-file">
    <b id="file"></b>
    <span id="saved" class="muted" role="status"></span>
    <span id="starters" role="group" aria-label="Begin again from a starter"><span class="muted">Begin again in</span></span>
  </div>
  <div id="choice" class="note warning" role="alert" hidden></div>
  <div id="editor"></div>
  <form method="post" action="${frame.url("/me/edit")}" id="source-form" data-draft="${frame.url("/me/draft")}" data-most-bytes="${SourceText.MOST_BYTES}" autocomplete="off">
    @template.league.token(frame = frame)
    <input type="hidden" name="file">
    <input type="hidden" name="source">
    @if(page.open())
    <input name="note" maxlength="${StudentPages.LONGEST_NOTE}" placeholder="A note, if you like" aria-label="A note for this version">
    <button id="send">Upload for a mark</button>
    @else
    <p class="muted">You can still edit and run your bot.</p>
    @endif
  </form>
  <p class="keys muted">@if(page.deadline().isPresent() && frame.takesTimelyWork())You can upload until ${frame.time(page.deadline().get())}. @endif<span class="about-keys"><kbd>Ctrl+Enter</kbd> runs, <kbd>F8</kbd> goes to the first mistake, <kbd>Ctrl+F</kbd> finds, <kbd>Ctrl+Space</kbd> completes, and <kbd>Esc</kbd> leaves the editor.</span></p>
</section>

<section id="side">
  <div role="tablist" aria-label="Beside your code">
    <button type="button" role="tab" id="tab-run" aria-controls="run-panel">Run</button>
    <button type="button" role="tab" id="tab-rules" aria-controls="rules-panel">Rules</button>
    <button type="button" role="tab" id="tab-api" aria-controls="api-panel">API</button>
    <button type="button" role="tab" id="tab-versions" aria-controls="versions-panel">Versions</button>
  </div>

  <div role="tabpanel" id="run-panel" aria-labelledby="tab-run">
    <form method="post" action="${frame.url("/me/run")}" id="run" autocomplete="off">
      <div class="fields">
        <label class="grows">Game
          <select name="variant">
            @for(int index = 0; index < page.variants().size(); index++)
            <option value="${index}">${page.variants().get(index).name()} (${page.variants().get(index).purpose()})</option>
            @endfor
          </select>
        </label>
        <label>Run it on
          <select name="task">
            <option value="move">one position</option>
            <option value="game">one game</option>
            <option value="questions">${DraftRunner.QUESTIONS} questions</option>
          </select>
        </label>
      </div>
      <div class="fields" data-tasks="game">
        <label>Against
          <select name="opponent">
            @for(String opponent : DraftRunner.OPPONENTS)
            <option>${opponent}</option>
            @endfor
            @for(var own : page.versions())
            @if(own.version().state() == Version.State.ACCEPTED)
            <option value="${own.version().id()}">your version ${own.number()}</option>
            @endif
            @endfor
          </select>
        </label>
        <label>Your bot moves <select name="seat"><option value="0">first</option><option value="1">second</option></select></label>
      </div>
      <div class="fields">
        <label class="grows" data-tasks="move game">Position <input name="position" spellcheck="false" autocapitalize="off" size="10"></label>
        <button type="button" id="deal" data-tasks="move game">Deal</button>
        <label title="Another seed gives other questions and other random numbers">Seed <input name="seed" value="1" inputmode="numeric" size="3"></label>
        <button class="primary" id="go">Run</button>
      </div>
      <details data-tasks="move game" id="by-clicking">
        <summary>Set the position by clicking</summary>
        <p class="muted">Click an object to remove it and all after it.</p>
        <div id="setup-board" class="clickable"></div>
      </details>
    </form>
    <div id="outcome">
      <div id="summary" role="status"><p class="muted">A run is no upload, and nobody else sees it. It shows each move with what your bot printed, and whether it threw the win away. You may start ${RunQueue.RUNS_A_MINUTE} a minute. Each stops after ${Trial.LONGEST.toSeconds()} seconds, and keeps the last ${Figures.count(Trial.MOST_PRINTED_A_MOVE)} characters printed for a move.</p></div>
      <div class="controls" id="jumps" hidden>
        <button type="button" id="first-mistake">First mistake</button>
        <button type="button" id="run-here"></button>
      </div>
      <ol id="questions" aria-label="Questions" hidden></ol>
      <div class="card" id="viewer" hidden></div>
    </div>
  </div>

  <div role="tabpanel" id="rules-panel" aria-labelledby="tab-rules" tabindex="0" hidden>
    <div id="description">$unsafe{org.nimarena.league.web.Markdown.html(page.description())}</div>
    <p>Your mark comes from playing legally and in time, from finding a winning move where there is one, and from winning games that can be won. The <a href="${frame.url("/rules")}">rules page</a> has the weights and limits.</p>
    @for(var variant : page.variants())
    <h3>${variant.name()} <small class="muted">${variant.purpose()}</small></h3>
    ${Page.part("marking/rules.jte", variant.rules())}
    @endfor
  </div>

  <div role="tabpanel" id="api-panel" aria-labelledby="tab-api" tabindex="0" hidden>
    @template.league.reference(language = "java", topics = page.constants().api().java())
    @template.league.reference(language = "py", topics = page.constants().api().python())
    <p data-language="other">A bot in this language speaks the protocol, as its starter does. The <a href="${frame.url("/handout.zip")}">handout</a> describes that in <code>protocol.md</code>.</p>
  </div>

  <div role="tabpanel" id="versions-panel" aria-labelledby="tab-versions" hidden>
    @if(page.versions().isEmpty())
    <p>You have uploaded nothing yet. Your draft is saved as you type, but only an upload gets a mark.</p>
    @else
    @template.league.versions(frame = frame, versions = page.versions())
    @endif
  </div>
</section>
</div>
`)
