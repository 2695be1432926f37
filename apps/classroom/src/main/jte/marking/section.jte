@import org.nimarena.marking.Mark
@import org.nimarena.text.Words
@param Mark.Section section
@if(!section.declined().isEmpty())
<p class="note warning">Your bot declined this variant: ${section.declined()}</p>
@endif
<div class="scroll">
  <table class="parts">
    <thead><tr><th scope="col">Part</th><th scope="col" class="number">Points</th><th scope="col">Why</th></tr></thead>
    <tbody>
      @for(Mark.Line line : section.lines())
      <tr><th scope="row">${line.part().title()}</th><td class="number">${Mark.text(line.earned())} of ${Mark.text(line.possible())}</td><td>${line.evidence()}</td></tr>
      @endfor
    </tbody>
  </table>
</div>
@if(section.miss() != null)
!{var miss = section.miss();}
<h3>The smallest position in which it threw away a win</h3>
<div class="card miss">
  <p>In marking game ${miss.game()} your bot was to move in <code>${miss.position()}</code>.</p>
  <div data-board="${section.board()}">${miss.position()}</div>
  <p>It played <b class="bad">${miss.played()}</b>, which loses to perfect play. A winning move is <b class="good">${miss.winningMove()}</b>.</p>
</div>
@elseif(section.declined().isEmpty() && section.faults().isEmpty())
<p class="note">Your bot never threw away a win.</p>
@endif
@for(Mark.Fault fault : section.faults())
<h3>Lost by ${fault.ending()} ${Words.count(fault.count(), "time")}, counting questions as well as games</h3>
<div class="card fault">
  <p>First in marking game ${fault.game()}, in <code>${fault.position()}</code>:</p>
  <p class="note warning">${fault.reason()}</p>
  @if(!fault.trace().isBlank())
  <pre>${fault.trace()}</pre>
  @endif
  @if(!fault.log().isBlank())
  <details><summary>The last that it printed</summary><pre>${fault.log()}</pre></details>
  @endif
</div>
@endfor
