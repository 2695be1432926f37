@import org.nimarena.reports.ReportView
@param ReportView view
<section id="settings">
  <h2>Settings</h2>
  <div class="card">
    <p id="isolation">${view.isolation()}</p>
    @if(view.command().isEmpty())
    <p>No command repeats this run; tournament.json holds its settings.</p>
    @else
    <p>This command plays the same games again:</p>
    <pre id="command" tabindex="0">${view.command()}</pre>
    <details><summary>In PowerShell</summary><pre tabindex="0">${view.windowsCommand()}</pre></details>
    @endif
    <dl class="settings">
      @for(var setting : view.settings().entrySet())
      <dt>${setting.getKey()}</dt>
      <dd>${setting.getValue().isEmpty() ? "none" : ""}@for(String value : setting.getValue())<code>${value}</code> @endfor</dd>
      @endfor
    </dl>
  </div>
</section>
