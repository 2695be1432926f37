@param org.nimarena.lesson.Lesson lesson
<h1 class="visually-hidden">The game of Nim</h1>
<nav class="parts needs-script no-print" aria-label="Parts of the lesson">
  <a href="#play">Play</a>
  <a href="#secret">The secret</a>
  <a href="#proof">Why it works</a>
  <a href="#practice">Practice</a>
</nav>
<noscript>
  <p class="note no-print">The boards need JavaScript; the text and the worksheet don't. In Nim, two players take turns
    to take one or more objects from one row, and whoever takes the last object wins.</p>
</noscript>
@template.lesson.play()
@template.lesson.secret()
@template.lesson.proof()
<section id="practice" class="part needs-script no-print">
  <div class="heading">
    <div>
      <h2 tabindex="-1">Your move</h2>
      <p class="lead">Make a winning move on each board, or say that there is none.</p>
    </div>
    <div class="controls">
      <button type="button" id="print">Print the worksheet</button>
      <button type="button" id="print-answers">Print the answers</button>
    </div>
  </div>
  <div id="exercises"></div>
</section>
@template.lesson.sheet(lesson = lesson, answered = false)
@template.lesson.sheet(lesson = lesson, answered = true)
