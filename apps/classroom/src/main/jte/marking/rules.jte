@import org.nimarena.marking.VariantRules
@param VariantRules rules
<div class="rules">
  <p>${rules.description()} <b>${rules.ending()}</b></p>
  <ul class="muted">
    @for(VariantRules.Setting setting : rules.settings())
    <li><code>${setting.text()}</code>${setting.meaning().isEmpty() ? "" : ": " + setting.meaning()}</li>
    @endfor
  </ul>
  @if(rules.example() != null)
  <p class="example">${rules.example().notation()} For example, in <code>${rules.example().position()}</code> the move <code>${rules.example().move()}</code> leaves <code>${rules.example().after()}</code>.</p>
  @endif
</div>
