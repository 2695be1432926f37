@import java.util.List
@import org.nimarena.pages.Figures
@import org.nimarena.reports.Report
@import org.nimarena.reports.ReportView
@import org.nimarena.text.Words
@param ReportView view
!{Report report = view.report();}
!{List<ReportView.Table> tables = view.tables();}
!{String level = Figures.level(report.confidence());}
<h1>${report.title()}</h1>
<p class="lead">${Words.count(report.standings().size(), "bot")} &middot; ${Words.count(report.variants().size(), "variant")} &middot; ${Words.count(report.games(), "game")} &middot; seed ${report.seed()}</p>
@if(report.partial())
<p class="note warning" id="partial">${view.partial().orElseThrow()}</p>
@endif

<nav class="toolbar needs-script no-print" aria-label="This report">
  <label hidden="${tables.size() == 1}">Variant
    <select id="variant" autocomplete="off">
      @for(ReportView.Table table : tables)
      <option>${table.name()}</option>
      @endfor
    </select>
  </label>
  <a href="#standings">Standings</a>
  @if(report.inRounds())
  <a href="#rounds">Rounds</a>
  @endif
  <a href="#head-to-head">Head to head</a>
  <a href="#games">Games</a>
  <a href="#accuracy">Accuracy</a>
  <a href="#bots">Bots</a>
  <a href="#terms">Terms</a>
  <a href="#settings">Settings</a>
</nav>

<div id="standings">
  @for(int i = 0; i < tables.size(); i++)
  <section class="scope">
    @template.report.standings(table = tables.get(i), level = level)
    @if(i == 0 && tables.size() > 1)
    @template.report.byVariant(view = view)
    @endif
  </section>
  @endfor
</div>
@if(report.inRounds())
@template.report.rounds(report = report)
@endif
<noscript><p class="note">The head-to-head map, the replays and the bots' cards need JavaScript. Their figures are in report.json.</p></noscript>

<section id="head-to-head" class="needs-script">
  <h2>Head to head <span class="muted scope-name"></span></h2>
  <p class="lead">Each cell is the row's win rate against the column, in bold where it is clearly not even, and blank where the two never met. Choose one to see its games.</p>
  <p class="note" id="heat-limit" hidden></p>
  <div class="controls">
    <span class="heat-key">Row loses <i aria-hidden="true"></i> Row wins</span>
    <button type="button" id="heat-zoom" class="no-print" aria-pressed="false" hidden>Show names and numbers</button>
  </div>
  <div class="scroll" id="heat"></div>
  <p id="heat-readout" class="no-print" aria-live="polite"></p>
</section>

<section id="games" class="needs-script no-print">
  <h2>Games <span class="muted scope-name"></span></h2>
  <p class="lead">A sample, ${Figures.count(view.sampledGames())} of ${Words.count(report.games(), "game")}: first losses, thrown-away wins and each kind of fault. @if(view.gamesAreSaved())<code>nimarena replay</code> shows any other.@else The others were not saved.@endif</p>
  <div class="controls">
    <label>Bot <select id="games-bot" autocomplete="off"></select></label>
    <label>against <select id="games-opponent" autocomplete="off"></select></label>
  </div>
  <p id="pairing" class="note" hidden></p>
  <div class="replay">
    <div class="card" id="viewer"></div>
    <ul id="game-list" aria-label="Sampled games"></ul>
  </div>
</section>

<section id="accuracy" class="needs-script">
  <h2>Accuracy by distance from the end <span class="muted scope-name"></span></h2>
  <p class="lead">How often each bot kept a win that it held, by the turns that the game had left. <span id="accuracy-limit"></span></p>
  <div class="card">
    <div id="accuracy-legend" role="group" aria-label="Bots shown"></div>
    <div id="accuracy-chart" role="img" aria-label="A line chart. Its figures are on each bot's card."></div>
  </div>
</section>

<section id="bots" class="needs-script">
  <h2>Bots <span class="muted scope-name"></span></h2>
  <div class="cards" id="bot-cards"></div>
  <div class="controls no-print"><button type="button" id="all-cards" hidden>Show every bot</button></div>
</section>

@template.report.terms(level = level, scored = report.scoring() != null)
@template.report.settings(view = view)
