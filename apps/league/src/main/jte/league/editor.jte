@param org.nimarena.league.web.Frame frame
@param org.nimarena.league.web.StudentPages.Editor page
@template.league.frame(frame = frame, heading = "Edit your bot", assets = java.util.List.of("ace.js", "editor.js"), body = @`
<p class="lead">Or begin again from the starter in <a href="/me/edit?starter=MyBot.java">Java</a>, <a href="/me/edit?starter=my_bot.py">Python</a>, <a href="/me/edit?starter=my_bot.c">C</a> or <a href="/me/edit?starter=my_bot.cpp">C++</a>.</p>
<form method="post" action="/me/edit" id="source-form">
  @template.league.token(frame = frame)
  <div class="fields">
    <label>File <input name="file" value="${page.file()}" required></label>
    <button class="primary" id="send">Upload</button>
  </div>
  <%-- The class keeps page.js from splitting the text into elements, which would empty the field. --%>
  <textarea class="jointed" name="source" aria-label="Source" spellcheck="false">${"\n" + page.source()}</textarea>
  <div id="editor" hidden></div>
</form>
`)
