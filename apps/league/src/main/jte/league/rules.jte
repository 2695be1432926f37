@import org.nimarena.league.web.Frame
@import org.nimarena.marking.AssignmentKeys
@import org.nimarena.settings.TournamentKeys
@import org.nimarena.text.Units
@param Frame frame
@param org.nimarena.league.web.PublicPages.Rules page
!{var assignment = page.assignment();}
@template.league.frame(frame = frame, heading = "Rules", body = @`
<p class="lead">To work on your own machine, take the <a href="${frame.url("/handout.zip")}">handout</a>: the program, starters and a tutorial.</p>
@template.league.materials(frame = frame, materials = page.materials())
<ul>
  <li>A bot has ${Units.timeText(assignment.get(TournamentKeys.MOVE_TIME))} for a move when it is marked, ${Units.timeText(assignment.contestSettings().get(TournamentKeys.MOVE_TIME))} in the games for its rank, and ${assignment.get(TournamentKeys.MEMORY) >> 20} MB.</li>
  <li>You may upload ${assignment.get(AssignmentKeys.UPLOADS_PER_DAY)} times in 24 hours. Your newest version that passes its check counts.</li>
  @if(assignment.due().isPresent())
  <li>It is due at ${frame.time(assignment.due().get())}.${assignment.get(AssignmentKeys.LATE_UNTIL).map(until -> " Late work is taken until " + frame.time(until) + ". It loses " + assignment.get(AssignmentKeys.LATE_PENALTY).toPlainString() + "% of its mark, and is not ranked.").orElse("")}</li>
  @endif
  @if(assignment.get(AssignmentKeys.FREEZE).isPresent())
  <li>The standings freeze at ${frame.time(assignment.get(AssignmentKeys.FREEZE).get())}.</li>
  @endif
  <li>Marks here are for practice. The real ones are worked out in the same way, on other positions.</li>
</ul>
<h2>Your rank: against other bots</h2>
<p>${page.ranking()}</p>
<div class="cards">
  @for(var section : page.contest())
  @template.league.variant(section = section)
  @endfor
</div>
<h2>Your mark: against the solver</h2>
<div class="cards">
  @for(var section : page.marked())
  @template.league.variant(section = section)
  @endfor
</div>
`)
