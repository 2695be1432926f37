@import org.nimarena.match.Retirement
@param java.util.List<String> variants
@if(!variants.isEmpty())
<p class="note warning" id="retired">Your bot ran out of time in ${Retirement.TIMEOUTS_IN_A_ROW} games in a row of ${String.join(" and of ", variants)}, so it is retired from the standings' games there and forfeits the rest. A new upload starts afresh.</p>
@endif
