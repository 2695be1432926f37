@param org.nimarena.league.web.WorkPages.Work work
@for(var file : work.files().entrySet())
<h3>${file.getKey()}</h3>
<pre class="source" tabindex="0">${file.getValue()}</pre>
@endfor
