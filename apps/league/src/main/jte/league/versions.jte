@import org.nimarena.league.web.Frame
@import org.nimarena.marking.Mark
@param Frame frame
@param java.util.List<org.nimarena.league.workbench.OwnVersion> versions
<div class="scroll">
  <table id="versions">
    <thead><tr><th scope="col">Version</th><th scope="col">Status</th><th scope="col" class="number">Practice mark</th></tr></thead>
    <tbody>
      @for(var own : versions)
      !{var version = own.version();}
      <tr>
        <th scope="row">
          <a href="${frame.url("/me/versions/" + version.id())}">${own.number()}. ${version.file()}</a>
          @if(!own.note().isEmpty())
          <small>${own.note()}</small>
          @endif
          <small class="muted">${frame.time(version.uploaded())}</small>
          @if(own.number() > 1)
          <small><a href="${frame.url("/me/versions/" + version.id() + "/difference")}" class="changes">What changed</a></small>
          @endif
        </th>
        <td>${own.version().withdrawn() ? "withdrawn" : own.status().text()}<small class="muted">${own.result()}</small></td>
        <td class="number">${version.score() == null ? "" : Mark.text(version.score())}</td>
      </tr>
      @endfor
    </tbody>
  </table>
</div>
