@param org.nimarena.league.web.Frame frame
@param java.util.List<org.nimarena.league.store.Log.Line> page
@template.league.staff(frame = frame, heading = "The log", body = @`
<div class="scroll">
  <table id="log" class="people">
    <thead><tr><th scope="col">Who, and when</th><th scope="col">What</th></tr></thead>
    <tbody>
      @for(var line : page)
      !{String[] parts = line.text().split("\n", 2);}
      <tr><th scope="row">${line.who()}<br><small class="muted">${frame.time(line.time())}</small></th><td class="typed">@if(parts.length == 1)${parts[0]}@else<details><summary>${parts[0]}</summary><pre>${parts[1]}</pre></details>@endif</td></tr>
      @endfor
    </tbody>
  </table>
</div>
@if(!page.isEmpty() && page.get(page.size() - 1).number() > 1)
<p><a href="${frame.url("/instructor/log", "before", page.get(page.size() - 1).number())}">Earlier</a></p>
@endif
`)
