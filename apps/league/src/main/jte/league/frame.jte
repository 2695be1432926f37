@import gg.jte.Content
@import java.util.List
@import java.util.Map
@import org.nimarena.league.web.Frame
@import org.nimarena.pages.Page
@param Frame frame
@param String heading
@param Content body
@param List<String> assets = java.util.List.of()
@param Map<String, ?> data = java.util.Map.of()
!{Content menu = @`
  <nav>
    <a href="${frame.url("/")}">Standings</a>
    <a href="${frame.url("/rules")}">Rules</a>
    <a href="${frame.url("/play")}">Play</a>
    @if(!frame.pseudonym().isEmpty())
    <a href="${frame.url("/me")}">My bot</a>
    <a href="${frame.url("/me/edit")}">Workbench</a>
    @endif
    @if(frame.staff().isMember())
    <a href="${frame.url("/instructor")}">Staff</a>
    @endif
    @if(!frame.pseudonym().isEmpty())
    <a href="${frame.url("/me/leave")}" class="muted">Sign out</a>
    @elseif(frame.staff().isMember())
    <a href="${frame.url("/instructor/leave")}" class="muted">Sign out</a>
    @endif
  </nav>`;}
!{Content main = @`@template.league.assignments(frame = frame)
<h1>${heading}</h1>
@if(frame.uploading().isPresent())
@template.league.deadline(frame = frame, page = frame.uploading().get())
@endif
${body}`;}
${Page.served(heading.equals(frame.title()) ? heading : heading + " - " + frame.title(), menu, main, data, frame.assets(assets))}
