@param String level
@param boolean scored
<section id="terms">
  <h2>What the figures mean</h2>
  <dl class="card terms">
    <div><dt>Win rate</dt><dd>The share of its games that a bot won; two bots play each opening twice, swapping who moves first.</dd></div>
    <div><dt>${level} interval</dt><dd>The range of true values that fit these games; ranges made this way hold the truth about ${level} of the time.</dd></div>
    <div><dt>Rank</dt><dd>The place by win rate, shared by equal rates and by bots that never missed a win or forfeited; overall in a knockout or a Swiss tournament, the place by ties won; in a class or a ladder, the place by score.</dd></div>
    @if(scored)
    <div><dt>Score</dt><dd>A bot's share of the wins against the whole field, with each variant counted by its weight; where not all have met, the share that the ratings predict.</dd></div>
    @endif
    <div><dt>Could rank</dt><dd>The places that the games leave open.</dd></div>
    <div><dt>Elo</dt><dd>A rating in a field whose average is 1500; a lead of 400 points means ten wins to one.</dd></div>
    <div><dt>Moving first, moving second</dt><dd>The bot's win rate in the games that it began, and in those that its opponent began.</dd></div>
    <div><dt>Accuracy</dt><dd>Of a bot's <i>chances</i>, the turns on which it could force a win, the share on which its move kept that win.</dd></div>
    <div><dt>A random mover</dt><dd>The accuracy that choosing blindly would have had on the very same chances.</dd></div>
    <div><dt>Winnable games won</dt><dd>Of the games in which a bot had a chance, the share that it won.</dd></div>
    <div><dt>Turns left</dt><dd>How many turns the game really had left, counting both players' and this one, up to its last move, forfeit or move limit.</dd></div>
    <div><dt>Median move</dt><dd>Half of the bot's turns took no longer than this.</dd></div>
    <div><dt>Forfeits</dt><dd>Games that a bot lost by an illegal move, a timeout, a crash, running out of memory, or being retired for repeated timeouts.</dd></div>
  </dl>
</section>
