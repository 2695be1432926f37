@import org.nimarena.league.FinalMarks
@import org.nimarena.marking.Mark
@param org.nimarena.league.web.Frame frame
@param org.nimarena.league.web.MarksPage.Marks page
@template.league.staff(frame = frame, heading = "Marks: " + frame.title(), body = @`
@template.league.live(frame = frame, path = "/instructor/marks", stamp = page.stamp(), body = @`
<div class="card" id="grading">
@if(!page.progress().isEmpty())
<p id="progress" role="status">It is being graded. ${page.progress()}</p>
@elseif(page.last().isEmpty())
<p>It has not been graded yet.</p>
@else
!{var last = page.last().get();}
<p id="graded">It was graded${last.date().map(date -> " on " + frame.time(date)).orElse("")}. ${last.changes().isEmpty() ? "Nothing has changed since." : ""}</p>
@if(!last.changes().isEmpty())
<p class="note warning" id="changed">These have changed since, so grade it again: ${String.join(", ", last.changes())}.</p>
@endif
<p class="controls" id="files">
  @for(String file : last.files())
  <a href="${frame.url("/instructor/files/" + file)}">${file}</a>
  @endfor
</p>
<p class="muted">Import gradebook.csv into your course system. That can't take feedback.zip, whose pages are named by id: students read theirs here, once you publish.</p>
@if(!last.review().isEmpty())
<h2>Review before you publish</h2>
<ul id="review">
  @for(var notice : last.review())
  <li><b>${notice.kind().heading()}:</b> ${notice.text()}</li>
  @endfor
</ul>
@endif
@endif
@for(String note : page.notes())
@if(note.startsWith("error: "))
<p class="note warning">${note}</p>
@endif
@endfor
@if(!page.notes().isEmpty())
<details><summary>What the grading said</summary><pre id="notes">${String.join("\n", page.notes())}</pre></details>
@endif
<p id="published">${!page.published() ? "Students see no final mark yet." : page.newerThanPublished() ? "Students see the marks of an earlier grading, until you publish again." : "Each student sees their final mark and their feedback."}</p>
@if(frame.staff().isInstructor())
<div class="controls">
  @template.league.form(frame = frame, failed = page.failed(), action = "/instructor/grade", body = @`<button class="${page.last().isEmpty() ? "primary" : null}" disabled="${!page.progress().isEmpty()}">Grade it${page.last().isEmpty() ? "" : " again"}</button>`)
  @template.league.form(frame = frame, failed = page.failed(), action = "/instructor/publish", body = @`<button disabled="${page.last().isEmpty()}">Publish</button>`)
  @if(page.published())
  @template.league.form(frame = frame, failed = page.failed(), action = "/instructor/unpublish", body = @`<button>Take the marks back</button>`)
  @endif
</div>
@endif
</div>
<p class="muted">A practice mark is from the league's own check. A final mark is from the last grading: on other questions, with the hidden variants, any penalty, bonus and hand mark. Choose a student to mark them by hand.</p>
!{String student = frame.url("/instructor/student");}
<div class="scroll">
  <table class="sortable people" id="marks">
    <thead><tr><th scope="col">Student</th><th scope="col" class="number">Practice mark</th><th scope="col" class="number">Final mark</th><th scope="col" class="number wide">Final rank</th><th scope="col" class="wide">By hand</th></tr></thead>
    <tbody>
@for(var line : page.lines())
<tr><th scope="row"><a href="${student}&amp;person=${line.person().number()}">${line.person().label()}</a><div class="narrow muted"><small>${line.byHand()}</small></div></th><td class="number">${line.practice().map(Mark::text).orElse("")}</td><td class="number">${line.graded().map(FinalMarks.Row::score).orElse("")}@if(line.graded().filter(FinalMarks.Row::late).isPresent()) <small class="bad">late</small>@endif</td><td class="number wide">${line.graded().map(FinalMarks.Row::rank).orElse("")}</td><td class="wide typed">${line.byHand()}</td></tr>
@endfor
    </tbody>
  </table>
</div>
`)
`)
